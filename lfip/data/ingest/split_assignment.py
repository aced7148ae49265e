"""Assigning each labelled image to a split.

In order of precedence: a data.yaml, a split list, the label file, the directory names.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from lfip.data.formats.problems import Problem, ProblemKind, create_problem
from lfip.data.formats.records import LabelFile, Record
from lfip.data.formats.split_names import (
    DEFAULT_SPLIT,
    filter_splits_by_role,
    get_split_role,
    get_training_splits,
    is_split_name,
)
from lfip.data.formats.yolo_yaml import YoloYaml
from lfip.data.ingest.discovery import Sources
from lfip.data.ingest.format_detection import SplitList
from lfip.data.ingest.image_index import ImageIndex, ImageQuery, create_lookup_problem
from lfip.data.ingest.layout import LayoutKey, SplitLocator, get_layout_key

# The key of a dataset, and the name of a split in it.
SplitKey = tuple[LayoutKey, str]


@dataclass
class ListedSplits:
    """The splits that yaml files and split lists define, including unlabelled images.

    Attributes:
        images: the images of each split.
        first_splits: the first split that lists each image.
        yaml_paths: the yaml files that define splits. Unlisted images that take their class names
            from one of these are excluded.
    """

    images: dict[SplitKey, list[Path]] = field(default_factory=dict)
    first_splits: dict[Path, SplitKey] = field(default_factory=dict)
    yaml_paths: set[Path] = field(default_factory=set)


def resolve_listed_splits(
    yamls: Sequence[YoloYaml],
    split_lists: Sequence[SplitList],
    index: ImageIndex,
    locator: SplitLocator,
    problems: list[Problem],
) -> ListedSplits:
    """Find the images of the splits in `yamls` and `split_lists`, and append to `problems`."""
    listed = ListedSplits()

    def add_split(source: Path, directory: Path, split: str, images: Sequence[Path]) -> None:
        dataset_key = _get_directory_key(directory)
        if not images:
            listed.images.setdefault((dataset_key, split), [])
        for image in images:
            key = dataset_key, locator.override_split(split, source, image)
            listed.images.setdefault(key, []).append(image)
            listed.first_splits.setdefault(image, key)

    for yaml in yamls:
        for split, images in yaml.splits.items():
            add_split(yaml.path, yaml.path.parent, split, images)
            listed.yaml_paths.add(yaml.path)
    yaml_images = set(listed.first_splits)
    for path, split, names, base_directory in split_lists:
        images = []
        matches = index.find_images([ImageQuery(base_directory, [name]) for name in names])
        for name, match in zip(names, matches, strict=True):
            if len(match.images) == 1:
                images += match.images
            else:
                problems.append(create_lookup_problem(path, name, match.images))
        if yaml_images.isdisjoint(images):
            add_split(path, base_directory, split, images)
        else:
            problems.append(Problem(path, ProblemKind.SUPERSEDED_SPLIT_LIST))
    return listed


def get_file_split(file: LabelFile, locator: SplitLocator) -> str | None:
    """Return the split in the path of a multi-image label file; None for a per-image file."""
    return None if file.per_image else locator.find_split(file.path, is_file=True)


def get_dataset_key(record: Record) -> LayoutKey:
    """Return a key that distinguishes the dataset of `record` from the other datasets."""
    return _get_directory_key((record.image if record.file.per_image else record.file.path).parent)


def assign_splits(
    records: dict[Path, list[Record]],
    listed: ListedSplits,
    sources: Sources,
    locator: SplitLocator,
    problems: list[Problem],
) -> dict[str, list[Path]]:
    """Return the images of each split, merged over all datasets, and append to `problems`."""
    splits: dict[SplitKey, list[Path]] = defaultdict(list)
    for key, images in listed.images.items():
        splits[key] = [image for image in images if image in records]
    listed_directories = {image.parent for image in listed.first_splits}
    listed_directories |= {
        image.parent
        for image, (preferred, *_) in records.items()
        if preferred.file.class_list_path in listed.yaml_paths
    }
    files = dict.fromkeys(record.file for group in records.values() for record in group)
    file_splits = {file: get_file_split(file, locator) for file in files}
    unassigned = []
    for image in _sort_images(records, sources):
        if image in listed.first_splits:
            continue
        if image.parent in listed_directories:
            problems.append(Problem(image, ProblemKind.UNLISTED_IMAGE))
            continue
        preferred = records[image][0]
        names = [
            locator.override_split(entry.split, file.path, image)
            if entry.split
            else file_splits[file]
            for _, file, entry in records[image]
        ]
        if not any(names):
            label_directory = preferred.file.path.parent
            names = [locator.find_split(image.parent) or locator.find_split(label_directory)]
        for name in filter(None, dict.fromkeys(names)):
            splits[get_dataset_key(preferred), name].append(image)
        if not any(names):
            unassigned.append(preferred)
    _assign_default_splits(unassigned, records, file_splits, splits, problems)
    return _merge_datasets(splits, sources, problems)


def _sort_images(records: dict[Path, list[Record]], sources: Sources) -> list[Path]:
    """Order images as in their multi-image label files, and the rest as in their directories."""
    by_file = [image for image, (preferred, *_) in records.items() if not preferred.file.per_image]
    by_directory = filter(records.__contains__, (*sources.images, *sources.nearby_images))
    return list(dict.fromkeys([*by_file, *by_directory]))


def _assign_default_splits(
    unassigned: list[Record],
    records: dict[Path, list[Record]],
    file_splits: dict[LabelFile, str | None],
    splits: dict[SplitKey, list[Path]],
    problems: list[Problem],
) -> None:
    """Assign records without a split to training, unless they have a training split beside them."""
    training_files = {
        file for file, name in file_splits.items() if get_split_role(name or "") == "train"
    }
    training_directories = {file.path.parent for file in training_files}
    # Label sources that include a training split's images: their other images may be test images.
    superset_sources = {
        _get_label_source(record)
        for group in records.values()
        if any(
            file in training_files or get_split_role(entry.split or "") == "train"
            for _, file, entry in group
        )
        for record in group
    }
    for record in unassigned:
        name, path = DEFAULT_SPLIT, record.file.path
        if _get_label_source(record) in superset_sources:
            problems.append(Problem(record.image, ProblemKind.UNLISTED_IMAGE))
            continue
        if not record.file.per_image and path.parent in training_directories:
            name = path.stem
            problems.append(Problem(path, ProblemKind.UNNAMED_SPLIT))
        splits[get_dataset_key(record), name].append(record.image)


def _get_label_source(record: Record) -> Path:
    return record.file.path.parent if record.file.per_image else record.file.path


def _get_directory_key(directory: Path) -> LayoutKey:
    """Return a key that is equal for the directories of all splits of one dataset."""
    names = list(get_layout_key(str(directory)))
    while names and is_split_name(names[-1]):
        names.pop()
    return tuple(names)


def _merge_datasets(
    splits: dict[SplitKey, list[Path]], sources: Sources, problems: list[Problem]
) -> dict[str, list[Path]]:
    """Merge splits by role. Different names, such as `valid` and `val2017`, become the role's."""
    names_by_dataset = defaultdict(list)
    for (dataset_key, name), images in splits.items():
        if images:
            names_by_dataset[dataset_key].append(name)
    renames: dict[SplitKey, str] = {}
    for role in ("train", "val", "test"):
        keys = [
            (dataset_key, name)
            for dataset_key, names in names_by_dataset.items()
            for name in (
                get_training_splits(names)
                if role == "train"
                else filter_splits_by_role(names, role)
            )[:1]
        ]
        if len({name for _, name in keys}) > 1:
            renames |= dict.fromkeys(keys, role)
    merged: dict[str, dict[Path, None]] = defaultdict(dict)
    for key, images in splits.items():
        # Split names come from user files, and `lfip convert` uses them as directory names.
        name = re.sub(r"[^\w .-]|^\.", "_", renames.get(key, key[1]))
        merged[name].update(dict.fromkeys(images))
    for name in [name for name, images in merged.items() if not images]:
        del merged[name]
        problems.append(create_problem(sources.roots[0], ProblemKind.EMPTY_SPLIT, split=name))
    return {name: list(images) for name, images in merged.items()}
