"""False positives, false negatives and likely label errors at one score threshold."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from lfip.evaluation.matching import MATCH_IOU, UNMATCHED, find_overlaps, match_greedily
from lfip.structures.boxes import Predictions
from lfip.structures.sample import Sample

# The class of an unmatched detection's label, and of an unmatched object's detection.
BACKGROUND = -1
# A detection is confident if its score reaches this quantile of the true positives' scores.
CONFIDENT_QUANTILE = 0.3
# A box is isolated if its IoU with every other box is below this.
ISOLATION_IOU = 0.2
# A label is suspect if it is isolated from all detections that reach this fraction of the
# confident score, and the miss rate of its class is at most MAX_MISS_RATE.
WEAK_SCORE_FRACTION = 0.2
MAX_MISS_RATE = 0.2


class ImageErrors(NamedTuple):
    """The matching of D detections to the N objects of one image.

    Attributes:
        predictions: the detections that score at least the threshold.
        true_positive, false_positive: (D,) bool. A detection of an ignored object is neither.
        false_negative: (N,) bool.
        confusion: counts by (labelled class, predicted class); either may be BACKGROUND.
    """

    sample: Sample
    predictions: Predictions
    true_positive: np.ndarray
    false_positive: np.ndarray
    false_negative: np.ndarray
    confusion: Counter[tuple[int, int]]


class LabelIssue(NamedTuple):
    """A label that may be incorrect or missing.

    Attributes:
        box, score, predicted_class: of the detection; or the label's box, 0 and BACKGROUND.
        object_index: the label's index in `sample`, or None for a missing label.
    """

    sample: Sample
    box: np.ndarray
    score: float
    predicted_class: int
    object_index: int | None


def find_errors(sample: Sample, predictions: Predictions, threshold: float) -> ImageErrors:
    """Match the detections from `threshold` up at IoU 0.5: within classes, then across classes."""
    predictions = predictions.where(predictions.scores >= threshold)
    overlaps = find_overlaps(predictions.boxes, sample.boxes, sample.crowd, MATCH_IOU)
    is_same_class = predictions.classes[overlaps.detections] == sample.classes[overlaps.objects]
    is_ignored = sample.ignored[overlaps.objects]

    def match_pairs(is_eligible: np.ndarray) -> np.ndarray:
        pairs = overlaps.where(is_eligible)
        is_reusable = np.zeros(len(sample.boxes), dtype=bool)
        return match_greedily(pairs, pairs.ious[:, None], is_reusable, len(predictions.boxes))[:, 0]

    matches = match_pairs(is_same_class & ~is_ignored)
    true_positive = matches != UNMATCHED
    false_positive, false_negative = ~true_positive, ~sample.ignored
    false_positive[overlaps.detections[is_same_class & is_ignored]] = False
    false_negative[matches[true_positive]] = False

    are_errors = false_positive[overlaps.detections] & false_negative[overlaps.objects]
    matches = np.where(true_positive, matches, match_pairs(are_errors & ~is_same_class))
    is_undetected = false_negative.copy()
    is_undetected[matches[matches != UNMATCHED]] = False
    is_counted = true_positive | false_positive
    labelled_classes = np.append(sample.classes, BACKGROUND)[matches[is_counted]]  # UNMATCHED is -1
    confusion = Counter(
        zip(labelled_classes.tolist(), predictions.classes[is_counted].tolist(), strict=True)
    )
    confusion.update((index, BACKGROUND) for index in sample.classes[is_undetected].tolist())
    return ImageErrors(
        sample, predictions, true_positive, false_positive, false_negative, confusion
    )


def rank_by_false_negatives(images: Sequence[ImageErrors]) -> list[ImageErrors]:
    """Return the images that have false negatives, by descending count."""
    with_errors = (image for image in images if image.false_negative.any())
    return sorted(with_errors, key=lambda image: -image.false_negative.sum())


def rank_by_false_positives(images: Sequence[ImageErrors]) -> list[ImageErrors]:
    """Return the images that have false positives, by their descending highest score."""
    with_errors = (image for image in images if image.false_positive.any())
    return sorted(with_errors, key=lambda i: -i.predictions.scores[i.false_positive].max())


def find_label_issues(
    images: Sequence[ImageErrors], all_predictions: Sequence[Predictions]
) -> list[LabelIssue]:
    """Return the likely label errors.

    First come confident detections with no label or with a label of another class, by descending
    score. Then come labels without even a weak detection, of classes that are rarely missed.

    Args:
        images: the result of `find_errors` for each image.
        all_predictions: each image's detections, including those below the threshold.
    """
    scores = np.concatenate([image.predictions.scores[image.true_positive] for image in images])
    if not len(scores):
        return []
    confident_score = np.quantile(scores, CONFIDENT_QUANTILE)
    issues = [issue for image in images for issue in _find_contradictions(image, confident_score)]
    issues.sort(key=lambda issue: -issue.score)
    object_counts, miss_counts = Counter[int](), Counter[int]()
    for image in images:
        object_counts.update(image.sample.classes.tolist())
        miss_counts.update(image.sample.classes[image.false_negative].tolist())
    for image, predictions in zip(images, all_predictions, strict=True):
        sample, is_undetected = image.sample, image.false_negative.copy()
        boxes = predictions.boxes[predictions.scores >= WEAK_SCORE_FRACTION * confident_score]
        is_undetected[find_overlaps(boxes, sample.boxes, sample.crowd, ISOLATION_IOU).objects] = (
            False
        )
        for index in np.flatnonzero(is_undetected).tolist():
            class_index = sample.classes[index]
            if miss_counts[class_index] <= MAX_MISS_RATE * object_counts[class_index]:
                issues.append(LabelIssue(sample, sample.boxes[index], 0, BACKGROUND, index))
    return issues


def compute_precision_and_recall(images: Sequence[ImageErrors], num_classes: int) -> np.ndarray:
    """Return each class's precision and recall (num_classes, 2); NaN where undefined."""
    true_positives, false_positives, false_negatives = np.zeros((3, num_classes))
    for image in images:
        np.add.at(true_positives, image.predictions.classes[image.true_positive], 1)
        np.add.at(false_positives, image.predictions.classes[image.false_positive], 1)
        np.add.at(false_negatives, image.sample.classes[image.false_negative], 1)
    with np.errstate(invalid="ignore"):
        precision = true_positives / (true_positives + false_positives)
        return np.c_[precision, true_positives / (true_positives + false_negatives)]


def _find_contradictions(image: ImageErrors, min_score: float) -> list[LabelIssue]:
    """Return the confident false positives that are isolated, or on a miss of another class."""
    sample = image.sample
    detections = image.predictions.where(
        image.false_positive & (image.predictions.scores >= min_score)
    )
    overlaps = find_overlaps(detections.boxes, sample.boxes, sample.crowd, ISOLATION_IOU)
    conflicts = overlaps.where(
        (overlaps.ious >= MATCH_IOU)
        & image.false_negative[overlaps.objects]
        & (sample.classes[overlaps.objects] != detections.classes[overlaps.detections])
    )
    conflicting_objects = dict(
        zip(conflicts.detections.tolist(), conflicts.objects.tolist(), strict=True)
    )
    overlapping_rows = set(overlaps.detections.tolist())
    return [
        LabelIssue(sample, box, float(score), int(class_index), conflicting_objects.get(row))
        for row, (box, score, class_index) in enumerate(zip(*detections, strict=True))
        if row in conflicting_objects or row not in overlapping_rows
    ]
