"""Listing the files of the dataset paths that the user passes."""

import os
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from lfip.data.formats import yolo_yaml
from lfip.data.formats.problems import Problem, ProblemKind, create_problem
from lfip.data.formats.records import DATASET_MANIFEST, LabelError
from lfip.data.formats.split_names import find_split_in_path, get_split_role, is_split_name
from lfip.data.formats.yolo_yaml import DEFAULT_STEMS, YoloYaml
from lfip.data.ingest.archives import extract_archive
from lfip.data.ingest.format_detection import (
    CLASS_LIST_NAMES,
    UNSUPPORTED_LABEL_SUFFIXES,
    UNSUPPORTED_LABELS_REASON,
)
from lfip.data.ingest.layout import remove_split_name, skip_file_type_directory
from lfip.errors import LfipError
from lfip.utils.paths import (
    SkippedDirectory,
    SkipReason,
    casefold_name,
    filter_by_suffix,
    filter_images,
    walk_files,
)
from lfip.utils.suffixes import LABEL_SUFFIXES, VIDEO_SUFFIXES, YAML_SUFFIXES

UNSUPPORTED_REASONS = {
    UNSUPPORTED_LABEL_SUFFIXES: UNSUPPORTED_LABELS_REASON,
    VIDEO_SUFFIXES: "skipped: a dataset consists of images; `lfip label` extracts video frames",
    (".zip",): "skipped: to read this zip too, pass it as another dataset path",
    (".tar", ".tgz", ".tar.gz", ".rar", ".7z"): "skipped: to read this archive, extract it",
}


@dataclass
class Sources:
    """The files of one or more datasets. The dicts with None values are ordered sets.

    Attributes:
        images: the images that must be either used or reported.
        nearby_images: the images around label files that were passed without their images.
        label_files: the files that may contain labels, class names or split lists.
        roots: the directories below which names determine splits.
        archives: the zip of each temporary directory.
    """

    images: dict[Path, None] = field(default_factory=dict)
    nearby_images: list[Path] = field(default_factory=list)
    label_files: dict[Path, None] = field(default_factory=dict)
    yamls: list[YoloYaml] = field(default_factory=list)
    roots: list[Path] = field(default_factory=list)
    archives: dict[Path, Path] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)


def find_sources(paths: Sequence[Path], archives: dict[Path, Path]) -> Sources:
    """List the files of `paths`, and extract any zips.

    Args:
        paths: directories, zips, data.yaml files and label files.
        archives: becomes Sources.archives, so the caller has it even if an error is raised.
    """
    sources = Sources(archives=archives)
    paths = _normalize_paths(paths)
    directories = {
        path: path if path.is_dir() else skip_file_type_directory(path.parent) for path in paths
    }
    split_directories = _find_split_paths([*map(skip_file_type_directory, directories.values())])
    _add_zips(sources, [path for path in filter_by_suffix(paths, ".zip") if path.is_file()])
    for path, directory in directories.items():
        if path.is_dir():
            _add_directory(sources, path)
        elif not path.exists():
            raise LfipError(f"{path}: no such file or directory.")
        elif filter_by_suffix([path], *YAML_SUFFIXES):
            _add_explicit_yaml(sources, path)
        elif filter_by_suffix([path], *LABEL_SUFFIXES):
            sources.label_files[path] = None
        elif filter_by_suffix([path], ".zip"):
            continue
        else:
            raise LfipError(f"{path}: expected a directory, a zip, a data.yaml or a label file.")
        # In `lfip train data/train data/valid`, the directory names are split names.
        outer = skip_file_type_directory(directory)
        is_split = len(paths) > 1 and outer in split_directories
        sources.roots.append(outer.parent if is_split else directory)
    if not sources.images or filter_by_suffix(paths, *LABEL_SUFFIXES):
        for directory in _get_image_search_directories(sources, directories):
            sources.nearby_images += filter_images(walk_files(directory))
    return sources


def _normalize_paths(paths: Sequence[Path]) -> list[Path]:
    """Keep paths relative for messages, unless they would not be comparable with each other."""
    normalized = [Path(os.path.normpath(path)) for path in paths]
    if len(paths) > 1 and any(path.is_absolute() or ".." in path.parts for path in normalized):
        normalized = [path.resolve() for path in normalized]
    return list(dict.fromkeys(normalized))


def _find_split_paths(paths: Sequence[Path]) -> set[Path]:
    """Return the `paths` named like `test`, or like `cats_test` if `cats_train` is among them."""
    roles = defaultdict(set)
    for path in paths:
        roles[remove_split_name(path.name)].add(get_split_role(path.name))
    return {
        path
        for path in paths
        if is_split_name(path.stem) or len(roles[remove_split_name(path.name)]) > 1
    }


def _get_image_search_directories(sources: Sources, directories: dict[Path, Path]) -> list[Path]:
    """Return the directories that may contain the images of label files passed without them."""
    # The images of `labels/train` are in `images/train`, so the search starts at its root.
    roots = set(sources.roots)
    starts = [
        directory.parent if path == directory and directory.parent in roots else directory
        for path, directory in directories.items()
        if not filter_by_suffix([path], ".zip")
    ]
    return list(dict.fromkeys(map(skip_file_type_directory, starts)))


def _list_files(sources: Sources, directory: Path) -> list[Path]:
    """List the files below `directory`, and report the subdirectories that are skipped."""
    split_links: dict[object, Path] = {}

    def get_role(path: Path) -> str | None:
        return get_split_role(find_split_in_path(path.relative_to(directory).parts) or "")

    def handle_skip(skipped: SkippedDirectory) -> None:
        path, first_path = skipped.path, skipped.first_path
        if skipped.reason is SkipReason.DETECTOR_OUTPUT:
            sources.problems.append(Problem(path, ProblemKind.DETECTOR_OUTPUT))
        elif first_path is None:
            sources.problems.append(
                create_problem(path, ProblemKind.UNREADABLE_DIRECTORY, read_error=skipped.cause)
            )
        elif first_path not in path.parents and get_role(path) not in (None, get_role(first_path)):
            split_links.setdefault((first_path, get_role(path)), path)

    files = list(walk_files(directory, on_skip=handle_skip))
    # If images/train and images/val link to one directory, its files belong to both.
    return files + [file for link in split_links.values() for file in walk_files(link)]


def _add_zips(sources: Sources, paths: list[Path]) -> None:
    split_paths = _find_split_paths(paths)
    for path in paths:
        directory = extract_archive(path)
        sources.archives[directory] = path
        sources.roots.append(directory.parent if path in split_paths else directory)
        _add_directory(sources, directory, confined_to=directory)


def _add_directory(sources: Sources, directory: Path, confined_to: Path | None = None) -> None:
    files = _list_files(sources, directory)
    zips = filter_by_suffix(files, ".zip")
    if zips and confined_to is None and not filter_images(files):
        _add_zips(sources, zips)
        files = [file for file in files if file.suffix.lower() != ".zip"]
    for suffixes, reason in UNSUPPORTED_REASONS.items():
        sources.problems += [
            create_problem(file, ProblemKind.UNSUPPORTED_FILE, unsupported_reason=reason)
            for file in filter_by_suffix(files, *suffixes)
        ]
    sources.images |= dict.fromkeys(filter_images(files))
    sources.label_files |= dict.fromkeys(filter_by_suffix(files, *LABEL_SUFFIXES))
    yamls_by_directory = defaultdict(list)
    for path in filter(yolo_yaml.matches_format, filter_by_suffix(files, *YAML_SUFFIXES)):
        yamls_by_directory[path.parent].append(path)
    for paths in yamls_by_directory.values():
        if yaml := _select_yaml(sources, paths, confined_to):
            _add_yaml(sources, yaml)


def _add_explicit_yaml(sources: Sources, path: Path) -> None:
    yaml = yolo_yaml.read_yolo_yaml(path)
    _add_yaml(sources, yaml)
    if not yaml.splits:
        files = _list_files(sources, path.parent)
        sources.images |= dict.fromkeys(filter_images(files))
        sources.label_files |= dict.fromkeys(filter_by_suffix(files, ".txt"))
    if (manifest := path.with_name(DATASET_MANIFEST)).is_file():
        sources.label_files[manifest] = None
    # A yaml that the user passes takes precedence over the class lists around it.
    for file in list(sources.label_files) if yaml.has_class_names else ():
        if casefold_name(file.name) in CLASS_LIST_NAMES and file.is_relative_to(path.parent):
            del sources.label_files[file]


def _select_yaml(sources: Sources, paths: list[Path], confined_to: Path | None) -> YoloYaml | None:
    """Among the yaml files of one directory, select data.yaml, or any one if all agree."""
    default_paths = [path for path in paths if casefold_name(path.stem) in DEFAULT_STEMS]
    yamls = []
    for path in default_paths or paths:
        try:
            yamls.append(yolo_yaml.read_yolo_yaml(path, confined_to))
        except LabelError as error:
            if len(paths) == 1 or default_paths:
                raise
            sources.problems.append(
                create_problem(path, ProblemKind.UNREADABLE_FILE, read_error=error.cause)
            )
    if not yamls:
        return None
    selected = yamls[0]
    for other in yamls[1:]:
        if (other.classes, other.splits) != (selected.classes, selected.splits):
            raise LfipError(
                f"{selected.path} and {other.path} define different classes or splits. Pass one "
                "of them instead of the directory."
            )
    if default_paths:
        sources.problems += [
            create_problem(path, ProblemKind.SUPERSEDED_YAML, yaml_name=selected.path.name)
            for path in paths
            if path not in default_paths
        ]
    return selected


def _add_yaml(sources: Sources, yaml: YoloYaml) -> None:
    """Add `yaml` with its images and label files, which may be outside its directory."""
    sources.yamls.append(yaml)
    sources.problems += yaml.problems
    for images in yaml.splits.values():
        sources.images |= dict.fromkeys(images)
    for directory in yaml.find_label_directories():
        try:
            files = filter_by_suffix(sorted(directory.iterdir()), ".txt")
        except OSError as error:
            # Its images must not become background.
            raise LfipError(
                f"{directory}: cannot list the directory ({error.strerror})."
            ) from error
        sources.label_files |= dict.fromkeys(file for file in files if file.name[0] != ".")
    for path in yaml.image_list_paths:
        sources.label_files.pop(path, None)
