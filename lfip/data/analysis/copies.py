"""Identical image files that have different labels."""

from collections import defaultdict

from lfip.errors import LfipError
from lfip.structures.boxes import compute_iou
from lfip.structures.sample import Sample, get_original_stem, have_same_objects

# Two annotators' boxes mark the same object from this IoU on, as in evaluation.
MIN_IOU = 0.5


def group_identical_files(samples: list[Sample]) -> list[list[Sample]]:
    """Group `samples` by the content of their image files, preserving their order."""
    groups = defaultdict(list)
    for sample in samples:
        groups[sample.digest].append(sample)
    return list(groups.values())


def exclude_conflicting_copies(samples: list[Sample], notes: list[str]) -> list[Sample]:
    """Return `samples` without copies whose labels contradict each other, and append to `notes`.

    Copies that mark different objects are all excluded, since none is known to be correct. If they
    mark the same objects, one of each file name is kept. An empty copy counts as unlabelled.

    Raises:
        LfipError: if most images have contradictory labels.
    """
    groups = group_identical_files(samples)
    kept: set[Sample] = set()
    conflicts = []
    for group in groups:
        first, *others = [sample for sample in group if len(sample.boxes)] or group
        others = [other for other in others if _is_distinct_copy(first, other)]
        if conflict := next((other for other in others if not _match_objects(first, other)), None):
            conflicts.append(f"{first.image} and {conflict.image}")
        else:
            kept.update([first, *others])
    if 2 * len(conflicts) > len(groups):
        raise LfipError(
            f"{len(conflicts)} of {len(groups)} images occur twice with different labels, such as "
            f"{conflicts[0]}. Keep one set of labels for each image."
        )
    if excluded_count := len(samples) - len(kept):
        notes.append(
            f"Excluded {excluded_count} training images whose labels differ from those of an "
            "identical file; `lfip check` lists them."
        )
    return [sample for sample in samples if sample in kept]


def _is_distinct_copy(first: Sample, other: Sample) -> bool:
    has_same_name = get_original_stem(first.image) == get_original_stem(other.image)
    return not (has_same_name and _match_objects(first, other))


def _match_objects(first: Sample, second: Sample) -> bool:
    """Return whether each box of either sample overlaps one of its class in the other."""
    return have_same_objects(first, second) or all(
        (compute_iou(box[None], target.boxes[target.classes == class_index]) >= MIN_IOU).any()
        for source, target in ((first, second), (second, first))
        for box, class_index in zip(source.boxes, source.classes, strict=True)
    )
