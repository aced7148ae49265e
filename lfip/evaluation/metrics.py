"""Average precision and recall, precision-recall curves, and the threshold of the best F1."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from lfip.evaluation.matching import (
    AREA_RANGES,
    FALSE_POSITIVE,
    IGNORED,
    IOU_THRESHOLDS,
    TRUE_POSITIVE,
    compute_coco_statuses,
    compute_scored_mask,
    compute_voc_statuses,
)
from lfip.structures.boxes import Predictions
from lfip.structures.sample import Sample

COCO_RECALLS = np.linspace(0, 1, 101)
VOC07_RECALLS = np.arange(0, 1.1, 0.1)
SCORE_THRESHOLDS = np.arange(1, 100) / 100
# COCO's maxDets, per image and class: the limit for all metrics, and the lower ones for recall.
MAX_DETECTIONS = 100
RECALL_DETECTION_LIMITS = (1, 10)
# Indices into IOU_THRESHOLDS.
IOU50_INDEX, IOU75_INDEX = 0, 5


class OperatingPoint(NamedTuple):
    """Metrics at one score threshold and IoU 0.5, averaged so that all classes weigh equally."""

    threshold: float
    precision: float
    recall: float
    f1: float


@dataclass
class Scores:
    """Metrics of C classes, as fractions from 0 to 1. They are NaN where there are no objects.

    Attributes:
        classes: the class names.
        object_counts: (C,) without crowds and difficult objects.
        ap: (C, 4, 10) average precision for each of AREA_RANGES and IOU_THRESHOLDS.
        ar: (C, 4) recall for each of AREA_RANGES, averaged over IOU_THRESHOLDS.
        limited_ar: (C, 2) the same over all areas, for each of RECALL_DETECTION_LIMITS.
        precision_curves: (C, 2, 101) precision at COCO_RECALLS, for IoU 0.5 and 0.75.
        voc07_ap: (C, 10) VOC's 11-point AP for each IoU threshold, if requested.
        voc10_ap: (C, 10) the same for the all-point AP, in use since 2010, if requested.
        operating_points: (99, 4) an OperatingPoint for each of SCORE_THRESHOLDS.
        max_detections: MAX_DETECTIONS, or None if that limit was not applied.
    """

    classes: Sequence[str]
    object_counts: np.ndarray
    ap: np.ndarray
    ar: np.ndarray
    limited_ar: np.ndarray
    precision_curves: np.ndarray
    voc07_ap: np.ndarray | None
    voc10_ap: np.ndarray | None
    operating_points: np.ndarray
    max_detections: int | None

    @property
    def best_f1(self) -> OperatingPoint | None:
        """The middle one of the points with the highest F1; None if there is no true positive."""
        f1 = self.operating_points[:, 3]
        if not f1.any():
            return None
        indices = np.flatnonzero(f1 == f1.max())
        return OperatingPoint(*self.operating_points[indices[len(indices) // 2]].tolist())

    def get_headline_scores(self, class_index: int | None = None) -> dict[str, float | None]:
        """Return the AP metrics in percent, for one class or for all; None where undefined."""
        rows = slice(None) if class_index is None else slice(class_index, class_index + 1)
        ap = self.ap[rows]
        metrics = {"AP": ap[:, 0], "AP50": ap[:, 0, IOU50_INDEX], "AP75": ap[:, 0, IOU75_INDEX]}
        metrics |= {"APs": ap[:, 1], "APm": ap[:, 2], "APl": ap[:, 3]}
        if self.voc07_ap is not None:
            metrics["voc07_mAP"] = self.voc07_ap[rows, IOU50_INDEX]
        return {name: compute_mean_percent(values) for name, values in metrics.items()}

    def to_summary(self) -> dict[str, Any]:
        """Return the metrics as `lfip eval --json` prints them."""
        per_class = {name: self.get_headline_scores(i) for i, name in enumerate(self.classes)}
        return {
            **self.get_headline_scores(),
            "per_class": {name: metrics["AP"] for name, metrics in per_class.items()},
            "per_class_AP50": {name: metrics["AP50"] for name, metrics in per_class.items()},
            "best_f1": self.best_f1._asdict() if self.best_f1 else None,
        }


def compute_scores(
    samples: Sequence[Sample],
    predictions: Sequence[Predictions],
    classes: Sequence[str],
    voc: bool = False,
) -> Scores:
    """Score `predictions` against the labels of `samples`.

    Args:
        samples: the labelled images.
        predictions: the detections in each sample, by descending score.
        classes: the names of the class indices, which samples and predictions share.
        voc: also compute AP by the VOC rules.
    """
    # COCO's limit would cap the recall of an image that has more objects than that.
    is_limited = max(len(sample.boxes) for sample in samples) <= MAX_DETECTIONS
    confidences = np.concatenate([image.scores for image in predictions])
    class_indices = np.concatenate([image.classes for image in predictions])
    ranks = np.concatenate([_rank_within_class(image.classes) for image in predictions])
    statuses = np.concatenate(list(map(compute_coco_statuses, samples, predictions)))
    if is_limited:
        statuses[ranks >= MAX_DETECTIONS] = IGNORED
    if voc:
        voc_statuses = np.concatenate(list(map(compute_voc_statuses, samples, predictions)))
    order = np.lexsort((-confidences, class_indices))
    class_starts = class_indices[order].searchsorted(np.arange(len(classes) + 1))

    object_counts = np.zeros((len(classes), len(AREA_RANGES)), dtype=int)
    for sample in samples:
        np.add.at(object_counts, sample.classes, compute_scored_mask(sample))
    ap = np.full((*object_counts.shape, len(IOU_THRESHOLDS)), np.nan)
    ar = np.full(object_counts.shape, np.nan)
    limited_ar = np.full((len(classes), len(RECALL_DETECTION_LIMITS)), np.nan)
    precision_curves = np.full((len(classes), 2, len(COCO_RECALLS)), np.nan)
    voc07_ap, voc10_ap = np.full((2, len(classes), len(IOU_THRESHOLDS)), np.nan)
    point_sums = np.zeros((len(SCORE_THRESHOLDS), 3))
    scored_classes = np.flatnonzero(object_counts[:, 0])
    for index in scored_classes:
        rows, counts = order[class_starts[index] : class_starts[index + 1]], object_counts[index]
        class_statuses = np.ascontiguousarray(statuses[rows].transpose(1, 2, 0))  # (4, 10, rows)
        is_true_positive = class_statuses == TRUE_POSITIVE
        for area in np.flatnonzero(counts):
            curves = np.array(
                [
                    _interpolate_precision(s, counts[area], COCO_RECALLS)
                    for s in class_statuses[area]
                ]
            )
            ap[index, area] = curves.mean(axis=1)
            ar[index, area] = is_true_positive[area].sum(axis=1).mean() / counts[area]
            if area == 0:
                precision_curves[index] = curves[[IOU50_INDEX, IOU75_INDEX]]
        limited_ar[index] = [
            is_true_positive[0][:, ranks[rows] < limit].sum(axis=1).mean() / counts[0]
            for limit in RECALL_DETECTION_LIMITS
        ]
        point_sums += _compute_operating_points(
            confidences[rows], class_statuses[0, IOU50_INDEX], counts[0]
        )
        if voc:
            all_recalls = np.arange(1, counts[0] + 1) / counts[0]
            for voc_ap, recalls in (voc07_ap, VOC07_RECALLS), (voc10_ap, all_recalls):
                voc_ap[index] = [
                    _interpolate_precision(column, counts[0], recalls).mean()
                    for column in voc_statuses[rows].T
                ]
    return Scores(
        classes=classes,
        object_counts=object_counts[:, 0],
        ap=ap,
        ar=ar,
        limited_ar=limited_ar,
        precision_curves=precision_curves,
        voc07_ap=voc07_ap if voc else None,
        voc10_ap=voc10_ap if voc else None,
        operating_points=np.c_[SCORE_THRESHOLDS, point_sums / max(len(scored_classes), 1)],
        max_detections=MAX_DETECTIONS if is_limited else None,
    )


def compute_mean_percent(fractions: np.ndarray) -> float | None:
    """Return 100 times the mean of the `fractions` that are not NaN, or None if there are none."""
    defined = fractions[~np.isnan(fractions)]
    return 100 * float(defined.mean()) if len(defined) else None


def _rank_within_class(class_indices: np.ndarray) -> np.ndarray:
    """Return how many earlier elements equal each element: [5, 2, 5, 5] gives [0, 0, 1, 2]."""
    order = np.argsort(class_indices, kind="stable")
    ranks = np.empty(len(order), dtype=int)
    ranks[order] = np.arange(len(order)) - class_indices[order].searchsorted(class_indices[order])
    return ranks


def _interpolate_precision(
    statuses: np.ndarray, object_count: int, recalls: np.ndarray
) -> np.ndarray:
    """Return the maximum precision at or above each of `recalls`, for `statuses` in score order."""
    rows = np.flatnonzero(statuses == TRUE_POSITIVE)
    true_positives = np.arange(1, len(rows) + 1)
    precision = true_positives / (true_positives + np.cumsum(statuses == FALSE_POSITIVE)[rows])
    envelope = np.append(np.maximum.accumulate(precision[::-1])[::-1], 0)
    return envelope[np.searchsorted(true_positives / object_count, recalls)]


def _compute_operating_points(
    confidences: np.ndarray, statuses: np.ndarray, object_count: int
) -> np.ndarray:
    """Return one class's precision, recall and F1 (99, 3) at each of SCORE_THRESHOLDS."""
    true_positives, false_positives = (
        np.searchsorted(-confidences[statuses == status], -SCORE_THRESHOLDS, side="right")
        for status in (TRUE_POSITIVE, FALSE_POSITIVE)
    )
    positives = true_positives + false_positives
    precision = np.where(positives, true_positives / np.maximum(positives, 1), 1)
    f1 = 2 * true_positives / (positives + object_count)
    return np.stack([precision, true_positives / object_count, f1], axis=1)
