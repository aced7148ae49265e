"""Selecting disjoint training and validation images, and the images to evaluate on."""

import logging
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from lfip.data.analysis.copies import exclude_conflicting_copies
from lfip.data.analysis.holdout import has_objects, select_leaking_samples, split_holdout
from lfip.data.analysis.leakage import Leak, find_leak
from lfip.data.dataset import Dataset
from lfip.data.formats.split_names import filter_splits_by_role, get_split_role, get_training_splits
from lfip.errors import LfipError
from lfip.structures.sample import Sample
from lfip.utils.file_io import hash_file

logger = logging.getLogger(__name__)

HELD_OUT = "held-out"
HASH_BYTES = 6
# `lfip eval` decodes the training split to detect leakage only up to this many images.
MAX_LEAK_CHECK_IMAGES = 10_000


class Partition(NamedTuple):
    """The images of a training run.

    Attributes:
        notes: explanations of the selection, for the user.
        held_out_hashes: the hash_image of each image withheld from the training split, for
            DATASETS.HELD_OUT. Passing them to partition_dataset reproduces this partition.
    """

    train_name: str
    train: list[Sample]
    validation_name: str
    validation: list[Sample]
    notes: list[str]
    held_out_hashes: Sequence[str] = ()


def partition_dataset(
    dataset: Dataset, train_split: str | None = None, held_out: Collection[str] = ()
) -> Partition:
    """Validate on the dataset's validation split, or else on images held out from training.

    Model-labelled images are used for validation only if no other image has objects.

    Args:
        dataset: its test images are never used.
        train_split: the split to train on, if not the default.
        held_out: DATASETS.HELD_OUT of the checkpoint that is resumed or the model that is
            fine-tuned. Those images are not trained on.
    """
    name = dataset.resolve_split(train_split) if train_split else get_default_train_split(dataset)
    notes = [
        f"The split {other} is not trained on; select it with --train-split."
        for other in filter_splits_by_role(dataset.splits, "train")
        if other != name and get_split_role(name) == "train"
    ]
    train = exclude_conflicting_copies(dataset.samples(name), notes)
    train = _exclude_test_images(dataset, name, train, notes)
    partition = _use_validation_split(dataset, name, train, set(held_out), notes)
    partition = partition or _hold_out_images(dataset, name, train, set(held_out), notes)
    if partition.held_out_hashes and not has_objects(partition.train):
        raise LfipError(
            f"{dataset.path}: all images with objects are held out, so none is left for training."
        )
    return partition


def select_evaluation_split(
    dataset: Dataset, split: str | None, held_out: Collection[str] = ()
) -> tuple[str, list[Sample]]:
    """Return the name and the samples of the split to evaluate a model on.

    Args:
        dataset: the model's training dataset, or any other.
        split: the user's choice. The default is the first that exists of the validation split, the
            model's held-out images, the test split and any other split.
        held_out: the model's DATASETS.HELD_OUT.
    """
    if held_out and split in (None, HELD_OUT):
        hashes = set(held_out)
        samples = _select_by_hash(dataset.load_all_samples(), hashes)
        if samples and (split == HELD_OUT or _should_use_held_out(dataset, samples, len(hashes))):
            return HELD_OUT, _prefer_human_labels(dataset, samples)
    if split:
        name = dataset.resolve_split(split)
        return name, dataset.samples(name)
    for name in filter_splits_by_role(dataset.splits, "val"):
        return name, _prefer_human_labels(dataset, dataset.samples(name))
    name = [*filter_splits_by_role(dataset.splits, "test"), *dataset.splits][0]
    return name, dataset.samples(name)


def find_training_leak(dataset: Dataset, split: str, samples: list[Sample]) -> Leak | None:
    """Compare `samples` of a validation or test `split` with the dataset's training split."""
    for name in get_training_splits(dataset.splits)[:1]:
        if (
            get_split_role(split) in ("val", "test")
            and len(dataset.get_image_paths(name)) <= MAX_LEAK_CHECK_IMAGES
        ):
            return find_leak(split, samples, name, dataset.samples(name))
    return None


def hash_image(sample: Sample) -> str:
    """Return the short content hash that identifies an image in a model file."""
    return sample.digest[:HASH_BYTES].hex()


def get_default_train_split(dataset: Dataset) -> str:
    """Return the split that `lfip train` uses without --train-split."""
    if candidates := get_training_splits(dataset.splits):
        return candidates[0]
    raise LfipError(
        f"{dataset.path} has no training split; it has {', '.join(dataset.splits)}. Select one "
        "with --train-split."
    )


def _exclude_test_images(
    dataset: Dataset, name: str, train: list[Sample], notes: list[str]
) -> list[Sample]:
    for test_name in filter_splits_by_role(dataset.splits, "test"):
        digests = _find_common_digests(train, dataset.get_image_paths(test_name))
        if remaining := [sample for sample in train if sample.digest not in digests]:
            _add_overlap_note(len(train) - len(remaining), name, test_name, notes)
            train = remaining
        elif train and test_name != name:
            notes.append(f"All images of {name} are also in {test_name}; do not evaluate on it.")
    return train


def _use_validation_split(
    dataset: Dataset, name: str, train: list[Sample], held_out: set[str], notes: list[str]
) -> Partition | None:
    """Return None if the dataset has no validation split that is usable with `train`."""
    validation_name = next(iter(filter_splits_by_role(dataset.splits, "val")), None)
    if validation_name is None:
        return None
    all_validation = dataset.samples(validation_name)
    eligible = set(_prefer_human_labels(dataset, [*train, *all_validation]))
    validation = [sample for sample in all_validation if sample in eligible]
    if unused_count := len(all_validation) - len(validation):
        notes.append(f"{unused_count} model-labelled images of {validation_name} are not used.")
    digests = {sample.digest for sample in validation}
    remaining = [sample for sample in train if sample.digest not in digests]
    # A split that mostly lies inside the training split, as val does in trainval, is not separate.
    shared = {s.digest for s in train if s in eligible} & digests
    if not remaining or 2 * len(shared) >= len(validation):
        return None
    _add_overlap_note(len(train) - len(remaining), name, validation_name, notes)
    previous = _select_by_hash(remaining, held_out)
    if previous:
        notes.append(f"{len(previous)} images of {name} stay held out, as for the initial model.")
    # The user's own split is respected, but a model may have labelled any image.
    model_labelled = [sample for sample in remaining if sample not in eligible]
    excluded = select_leaking_samples(model_labelled, validation, len(remaining))
    remaining = _subtract_samples(remaining, previous)
    excluded |= select_leaking_samples(remaining, previous, len(remaining))
    train = _exclude_duplicates(remaining, excluded, notes)
    hashes = list(map(hash_image, previous))
    return Partition(name, train, validation_name, validation, notes, hashes)


def _hold_out_images(
    dataset: Dataset, name: str, samples: list[Sample], held_out: set[str], notes: list[str]
) -> Partition:
    eligible = _prefer_human_labels(dataset, samples)
    previous = _select_by_hash(eligible, held_out)
    default = split_holdout(eligible)
    if default is None and len(eligible) < len(samples):
        default = [], eligible  # a single image with objects was labelled by people
    if default is None:
        raise LfipError(f"{dataset.path}: training needs at least two images with objects.")
    default_train, default_validation = default
    selected = set(previous)
    # Other images may have been trained on, so they are added only if these are too few.
    if 2 * len(previous) < len(default_validation) or not has_objects(previous):
        selected.update(default_validation)
    validation = [sample for sample in samples if sample in selected]
    # An image that is now model-labelled stays out of training, but is not validated on.
    withheld = [s for s in samples if s in selected or hash_image(s) in held_out]
    train = _subtract_samples(samples, withheld)
    unchecked, excluded = train, set()
    if validation == default_validation:
        # split_holdout has already separated the eligible images from their duplicates.
        excluded = set(eligible).difference(default_train, validation)
        unchecked = _subtract_samples(train, eligible)
    excluded |= select_leaking_samples(unchecked, validation, len(train))
    notes.append(
        f"There is no separate validation split: holding out {len(validation)} of the "
        f"{len(samples)} images of {name}, the same ones on every run."
    )
    if len(eligible) < len(samples):
        notes.append("Model-labelled images are trained on, but not held out.")
    train = _exclude_duplicates(train, excluded, notes)
    return Partition(name, train, HELD_OUT, validation, notes, list(map(hash_image, withheld)))


def _should_use_held_out(dataset: Dataset, samples: list[Sample], held_out_count: int) -> bool:
    """Return whether the model's held-out `samples` are the best default for evaluation."""
    hashes = set(map(hash_image, samples))
    has_majority = 2 * len(hashes) > held_out_count
    for name in filter_splits_by_role(dataset.splits, "val"):
        eligible = set(_prefer_human_labels(dataset, [*samples, *dataset.samples(name)]))
        validation_hashes = {hash_image(s) for s in dataset.samples(name) if s in eligible}
        # Only a split taken from the training images, as VOC's val is from trainval, contains
        # some of the held-out images but not all.
        was_trained_on = 0 < len(hashes & validation_hashes) < len(hashes)
        return has_majority and (was_trained_on or not validation_hashes)
    if not has_majority:
        logger.warning(
            f"{dataset.path} has {len(hashes)} of the {held_out_count} images that were held out "
            "from this model. If it also has some that were trained on, the scores are too high."
        )
    return has_majority


def _prefer_human_labels(dataset: Dataset, samples: list[Sample]) -> list[Sample]:
    """Return `samples` without the model-labelled ones, unless no other has objects."""
    human_labelled = [sample for sample in samples if not dataset.is_model_labelled(sample)]
    return human_labelled if has_objects(human_labelled) else samples


def _select_by_hash(samples: Iterable[Sample], hashes: set[str]) -> list[Sample]:
    return [sample for sample in samples if hash_image(sample) in hashes]


def _subtract_samples(samples: list[Sample], others: Iterable[Sample]) -> list[Sample]:
    excluded = set(others)
    return [sample for sample in samples if sample not in excluded]


def _find_common_digests(samples: list[Sample], images: list[Path]) -> set[bytes]:
    # Only files of the same size can be identical, so the others are not read.
    sizes = {sample.image.stat().st_size for sample in samples}
    candidates = (image for image in images if image.is_file() and image.stat().st_size in sizes)
    return set(map(hash_file, candidates)) & {sample.digest for sample in samples}


def _add_overlap_note(count: int, name: str, other_name: str, notes: list[str]) -> None:
    if count:
        notes.append(f"Excluded {count} images of {name} that are also in {other_name}.")


def _exclude_duplicates(
    train: list[Sample], duplicates: set[Sample], notes: list[str]
) -> list[Sample]:
    remaining = _subtract_samples(train, duplicates)
    if excluded_count := len(train) - len(remaining):
        notes.append(
            f"Excluded {excluded_count} training images that are near-duplicates or overlapping "
            "tiles of validation images."
        )
    return remaining
