"""The analysis behind `lfip check`."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

import numpy as np
import yaml

from lfip.data.analysis.copies import group_identical_files
from lfip.data.analysis.leakage import Leak, find_leak
from lfip.data.analysis.object_sizes import select_input_shape, summarize_tiny_objects
from lfip.data.dataset import Dataset
from lfip.data.formats.problems import Problem, ProblemKind, create_problem
from lfip.data.formats.split_names import get_split_role, get_training_splits
from lfip.data.partition import partition_dataset
from lfip.errors import LfipError
from lfip.model_zoo.shipped import LITE, get_shipped_config_path
from lfip.structures.input_shape import InputShape, SizeLike
from lfip.structures.sample import Sample, have_same_objects


@dataclass
class CheckResult:
    """The result of check_dataset.

    Attributes:
        splits: the readable images of each split.
        train_samples: the images that `lfip train` would train on, at the input shape `shape`.
        notes: the notes that `lfip train` would log about its partition.
    """

    dataset: Dataset
    splits: dict[str, list[Sample]]
    train_samples: list[Sample]
    shape: InputShape
    notes: list[str]
    problems: list[Problem]
    leaks: list[Leak]

    def to_summary(self) -> dict[str, Any]:
        """Return the object that `lfip check --json` prints."""
        classes = self.dataset.classes
        return {
            "format": self.dataset.format,
            "classes": classes,
            "splits": {
                name: _summarize_split(samples, classes) for name, samples in self.splits.items()
            },
            "problems": [
                {"file": str(problem.file), "message": problem.message} for problem in self.problems
            ],
            "leaks": [
                {
                    "split": leak.split,
                    "images": leak.image_count,
                    "near_duplicates": len(leak.duplicates),
                    "message": str(leak),
                }
                for leak in self.leaks
            ],
            "notes": [*self.dataset.notes, *self.notes],
            "tiny_objects": summarize_tiny_objects(self.train_samples, self.shape),
        }


def check_dataset(dataset: Dataset, size: SizeLike | None = None) -> CheckResult:
    """Verify every image of `dataset`, and look for duplicates and leakage between its splits.

    Args:
        size: the input size at which to count tiny objects. The default is that of `lfip train`.
    """
    shape = None if size is None else InputShape.parse(size)
    splits = {name: dataset.samples(name) for name in dataset.splits}
    try:
        partition = partition_dataset(dataset)
        train_samples, notes = partition.train, partition.notes
    except LfipError as error:
        train_samples, notes = dataset.load_all_samples(), [f"`lfip train` would stop: {error}"]
    if shape is None:
        # Parsed as plain yaml, because `lfip check` must not require Detectron2.
        sizes = yaml.safe_load(get_shipped_config_path(LITE).read_bytes())["INPUT"]
        shape = select_input_shape(train_samples, sizes)
    duplicates = [
        *_find_images_in_two_splits(splits),
        *_find_conflicting_copies(dataset.load_all_samples()),
    ]
    problems = [*dataset.problems, *map(dataset.restore_archive_paths, duplicates)]
    return CheckResult(dataset, splits, train_samples, shape, notes, problems, _find_leaks(splits))


def _summarize_split(samples: list[Sample], classes: list[str]) -> dict[str, Any]:
    class_ids = np.concatenate([np.empty(0, int), *(sample.classes for sample in samples)])
    box_counts = np.bincount(class_ids, minlength=len(classes)).tolist()
    return {
        "images": len(samples),
        "boxes": len(class_ids),
        "background_images": sum(not len(sample.boxes) for sample in samples),
        "per_class": dict(zip(classes, box_counts, strict=True)),
    }


def _are_nested_splits(first: str, second: str) -> bool:
    roles = {get_split_role(first), get_split_role(second)}
    return roles in ({"trainval", "train"}, {"trainval", "val"})


def _find_images_in_two_splits(splits: dict[str, list[Sample]]) -> list[Problem]:
    copies: dict[bytes, dict[str, Sample]] = defaultdict(dict)
    problems = []
    for split, sample in ((name, sample) for name in splits for sample in splits[name]):
        for other_split, other in copies[sample.digest].items():
            if other_split != split and not _are_nested_splits(other_split, split):
                problems.append(
                    create_problem(
                        sample.image,
                        ProblemKind.IMAGE_IN_TWO_SPLITS,
                        related_image=other.image,
                        split=split,
                        other_split=other_split,
                        other_path=other.image,
                    )
                )
                break
        copies[sample.digest][split] = sample
    return problems


def _find_conflicting_copies(samples: list[Sample]) -> list[Problem]:
    return [
        create_problem(
            other.image,
            ProblemKind.CONFLICTING_DUPLICATE,
            related_image=first.image,
            other_path=first.image,
        )
        for first, *others in group_identical_files(samples)
        for other in others
        if not have_same_objects(first, other)
    ]


def _find_leaks(splits: dict[str, list[Sample]]) -> list[Leak]:
    leaks = [
        find_leak(name, samples, train_name, splits[train_name])
        for train_name in get_training_splits(splits)[:1]
        for name, samples in splits.items()
        if get_split_role(name) in ("val", "test") and not _are_nested_splits(name, train_name)
    ]
    return [leak for leak in leaks if leak]
