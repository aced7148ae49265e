"""Selecting validation images from a dataset that has no validation split."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from lfip.data.analysis.leakage import find_duplicates
from lfip.data.analysis.near_duplicates import group_near_duplicates
from lfip.data.analysis.tiles import get_tile_group_keys
from lfip.structures.sample import Sample, get_source_image_key
from lfip.utils.paths import get_natural_sort_key

HELD_OUT_FRACTION = 0.15
MAX_HELD_OUT_COUNT = 500


def split_holdout(samples: list[Sample]) -> tuple[list[Sample], list[Sample]] | None:
    """Split `samples` deterministically, keeping near-duplicates and tiles of one image together.

    Returns:
        The training and validation samples, or None if fewer than two distinct images have objects.
    """
    copy_groups = _group_samples(samples, _assign_copy_ids(samples))
    if sum(map(has_objects, copy_groups)) < 2:
        return None
    target_count = min(max(round(HELD_OUT_FRACTION * len(samples)), 1), MAX_HELD_OUT_COUNT)
    scenes = _group_by_scene(samples)
    held_out = _select_groups(scenes, target_count, len(samples))
    excluded: set[Sample] = set()
    if 2 * len(held_out) < target_count:
        held_out, excluded = _split_scene(max(scenes, key=len), copy_groups, target_count)
    train = [sample for sample in samples if sample not in held_out and sample not in excluded]
    return train, [sample for sample in samples if sample in held_out]


def select_leaking_samples(
    candidates: Sequence[Sample], validation: Sequence[Sample], train_count: int
) -> set[Sample]:
    """Return the `candidates` to exclude from training because they duplicate `validation`.

    All frames from a fixed camera are near-duplicates. So other matches than exact copies are
    excluded only while at least half of the `train_count` training images remain.
    """
    if not candidates or not validation:
        return set()
    copies, *other_matches = find_duplicates(candidates, validation)
    indices = set(copies)
    for matches in other_matches:
        if 2 * len(indices | matches.keys()) <= train_count:
            indices.update(matches)
    return {candidates[index] for index in indices}


def has_objects(samples: Iterable[Sample]) -> bool:
    """Return whether any of `samples` has a box."""
    return any(len(sample.boxes) for sample in samples)


def _assign_copy_ids(samples: list[Sample]) -> list[int]:
    """Return ids that are equal for identical files and for Roboflow's augmented copies."""
    ids: dict[bytes, int] = {}
    for index, sample in enumerate(samples):
        source_key = get_source_image_key(sample)
        copy_id = ids.get(sample.digest, ids.get(source_key, index))
        ids.setdefault(sample.digest, copy_id)
        ids.setdefault(source_key, copy_id)
    return [ids[sample.digest] for sample in samples]


def _group_by_scene(samples: list[Sample]) -> list[list[Sample]]:
    """Return the connected components of copies, tiles of one image and near-duplicates."""
    ordered = sorted(samples, key=lambda sample: get_natural_sort_key(sample.image))
    tile_keys = get_tile_group_keys(ordered)
    group_keys = [
        (copy_id, *tile_keys[sample])
        for sample, copy_id in zip(ordered, _assign_copy_ids(ordered), strict=True)
    ]
    scene_ids = group_near_duplicates([sample.thumbnail for sample in ordered], group_keys)
    return _group_samples(ordered, scene_ids.tolist())


def _group_samples(samples: list[Sample], group_ids: list[int]) -> list[list[Sample]]:
    """Return the groups in hash order, which is pseudorandom and independent of file paths."""
    groups = defaultdict(list)
    for sample, group_id in zip(samples, group_ids, strict=True):
        groups[group_id].append(sample)
    return sorted(groups.values(), key=lambda group: min(map(get_source_image_key, group)))


def _select_groups(groups: list[list[Sample]], target_count: int, total_count: int) -> set[Sample]:
    """Select about `target_count` images, leaving objects on both sides; none if impossible."""
    labelled_groups = list(filter(has_objects, groups))
    if len(labelled_groups) < 2:
        return set()
    small_groups = (group for group in labelled_groups if len(group) <= 2 * target_count)
    first = next(small_groups, None) or min(labelled_groups, key=len)
    if 2 * len(first) > total_count + 1:
        return set()
    reserved_for_training = next(group for group in reversed(labelled_groups) if group is not first)
    selected = set(first)
    for group in groups:
        fits = len(selected) < target_count and len(selected) + len(group) <= 2 * target_count
        if fits and group is not reserved_for_training:
            selected.update(group)
    return selected


def _split_scene(
    scene: list[Sample], copy_groups: list[list[Sample]], target_count: int
) -> tuple[set[Sample], set[Sample]]:
    """Split a `scene` that is most of the dataset, such as one video.

    Returns:
        Its last images, to hold out, and their duplicates among the rest, to exclude.
    """
    copies = {sample: group for group in copy_groups for sample in group}
    labelled = [sample for sample in scene if len(sample.boxes)]
    if len({id(copies[sample]) for sample in labelled}) < 2:
        return _select_groups(copy_groups, target_count, 2 * len(copies)), set()
    held_out = set(copies[labelled[-1]])
    reserved_for_training = next(sample for sample in labelled if sample not in held_out)
    for sample in reversed(scene):
        if len(held_out) < target_count and copies[sample] is not copies[reserved_for_training]:
            held_out.update(copies[sample])
    train = [sample for sample in scene if sample not in held_out]
    validation = [sample for sample in scene if sample in held_out]
    return held_out, select_leaking_samples(train, validation, len(train)) - {reserved_for_training}
