"""Matching detections to ground-truth objects, by the COCO and the VOC rules.

The tests compare the results with pycocotools and with Detectron2's `voc_eval`. Unlike those, this
module gives the status of each detection, and stores only the pairs of boxes that overlap.

In the shapes, D is the number of detections in an image, N of objects, and P of overlapping pairs.
"""

import itertools
from typing import NamedTuple, Self

import numpy as np

from lfip.structures.boxes import Predictions, compute_area, compute_intersection
from lfip.structures.sample import Sample

FALSE_POSITIVE, TRUE_POSITIVE, IGNORED = 0, 1, 2
UNMATCHED = -1
MATCH_IOU = 0.5
IOU_THRESHOLDS = np.linspace(MATCH_IOU, 0.95, 10)
# The same values, rounded as in Detectron2's VOC evaluator instead of as in pycocotools.
VOC_IOU_THRESHOLDS = np.arange(50, 100, 5) / 100
AREA_NAMES = ("all", "small", "medium", "large")
AREA_RANGES = np.array([[0, 1e10], [0, 32**2], [32**2, 96**2], [96**2, 1e10]])
# The largest (detections, objects) matrix that is computed at once.
MAX_DENSE_PAIRS = 2**16


class Overlaps(NamedTuple):
    """Pairs of a detection and an object, sorted by detection and then by object. Each is (P,)."""

    detections: np.ndarray
    objects: np.ndarray
    ious: np.ndarray

    def where(self, index: np.ndarray) -> Self:
        """Return the pairs that a boolean mask or an index array selects."""
        return type(self)(*(column[index] for column in self))


def find_overlaps(
    boxes: np.ndarray, object_boxes: np.ndarray, is_crowd: np.ndarray, min_iou: float
) -> Overlaps:
    """Return the pairs whose IoU is at least `min_iou`, regardless of class.

    The detections of a crowded image are partitioned as in a k-d tree, and each part is compared
    only with the objects that it can overlap, so the cost is about linear in D + N + P.

    Args:
        boxes: (D, 4) XYXY detections.
        object_boxes: (N, 4) XYXY objects.
        is_crowd: (N,) bool. As in COCO, a crowd's "IoU" is the fraction of the detection inside it.
        min_iou: above 0.
    """
    areas = compute_area(boxes)
    union_areas = np.where(is_crowd, 0, compute_area(object_boxes))

    def compare_all(rows: np.ndarray | slice, columns: np.ndarray | slice) -> Overlaps:
        intersections = compute_intersection(boxes[rows], object_boxes[columns])
        unions = areas[rows, None] + union_areas[columns] - intersections * ~is_crowd[columns]
        ious = intersections / np.maximum(unions, 1e-12)
        indices = (ious >= min_iou).nonzero()
        return Overlaps(indices[0], indices[1], ious[indices])

    if len(boxes) * len(object_boxes) <= MAX_DENSE_PAIRS:
        return compare_all(slice(None), slice(None))
    parts, pending = [], [(np.arange(len(boxes)), np.arange(len(object_boxes)))]
    while pending:
        rows, columns = pending.pop()
        if len(rows) == 1 or len(rows) * len(columns) <= MAX_DENSE_PAIRS:
            part = compare_all(rows, columns)
            parts.append((rows[part.detections], columns[part.objects], part.ious))
            continue
        split_axis = np.ptp(boxes[rows], axis=0).argmax()
        for half in np.array_split(rows[boxes[rows, split_axis].argsort()], 2):
            bounds = np.r_[boxes[half, :2].min(axis=0), boxes[half, 2:].max(axis=0)]
            max_intersections = compute_intersection(bounds[None], object_boxes[columns])[0]
            min_unions = np.maximum(areas[half].min(), union_areas[columns])
            is_too_far = max_intersections < 0.999 * min_iou * min_unions  # 0.999 for rounding
            pending.append((half, columns[~is_too_far]))
    overlaps = Overlaps(*map(np.concatenate, zip(*parts, strict=True)))
    return overlaps.where(np.lexsort((overlaps.objects, overlaps.detections)))


def match_greedily(
    overlaps: Overlaps, priorities: np.ndarray, is_reusable: np.ndarray, detection_count: int
) -> np.ndarray:
    """Match each detection in turn to its available object of the highest priority.

    K independent matchings are computed at once. As in pycocotools, a tie goes to the later object.

    Args:
        overlaps: the candidate pairs. Detections are indexed by descending score.
        priorities: (P, K) non-negative. A pair with priority 0 is not matched.
        is_reusable: (N,) bool, the objects that remain available after a match.
        detection_count: D.

    Returns:
        (D, K) object indices, or UNMATCHED.
    """
    matches = np.full((detection_count, priorities.shape[1]), UNMATCHED)
    is_available = np.ones((len(is_reusable), priorities.shape[1]), dtype=bool)
    end = 0
    for detection, pairs in itertools.groupby(overlaps.detections.tolist()):
        start, end = end, end + len(list(pairs))
        objects = overlaps.objects[start:end][::-1]
        candidates = priorities[start:end][::-1] * is_available[objects]
        (columns,) = candidates.any(axis=0).nonzero()
        matched_objects = objects[candidates.argmax(axis=0)[columns]]
        matches[detection, columns] = matched_objects
        is_available[matched_objects, columns] = is_reusable[matched_objects]
    return matches


def compute_area_mask(areas: np.ndarray) -> np.ndarray:
    """Return a mask (N, 4) of the AREA_RANGES that contain each of `areas` (N,)."""
    return (areas[:, None] >= AREA_RANGES[:, 0]) & (areas[:, None] <= AREA_RANGES[:, 1])


def compute_scored_mask(sample: Sample) -> np.ndarray:
    """Return a mask (N, 4) of the objects that count toward recall in each of AREA_RANGES."""
    return compute_area_mask(sample.areas) & ~sample.ignored[:, None]


def compute_coco_statuses(sample: Sample, predictions: Predictions) -> np.ndarray:
    """Return each detection's status (D, 4, 10) for each of AREA_RANGES and IOU_THRESHOLDS."""
    overlaps = _find_same_class_overlaps(sample, predictions, sample.crowd)
    is_scored, ious = compute_scored_mask(sample), overlaps.ious[:, None, None]
    # A scored object takes precedence over an ignored one, whatever their IoUs.
    priorities = (ious + 2 * is_scored[overlaps.objects, :, None]) * (ious >= IOU_THRESHOLDS)
    shape = len(predictions.boxes), len(AREA_RANGES), len(IOU_THRESHOLDS)
    priorities = priorities.reshape(-1, shape[1] * shape[2])
    matches = match_greedily(overlaps, priorities, sample.crowd, shape[0]).reshape(shape)
    is_in_range = compute_area_mask(compute_area(predictions.boxes))
    statuses = np.empty(shape, dtype=np.int8)
    statuses[:] = np.where(is_in_range, FALSE_POSITIVE, IGNORED)[..., None]
    rows = overlaps.detections
    is_true_positive = is_scored[matches[rows], np.arange(len(AREA_RANGES))[:, None]]
    matched_statuses = np.where(is_true_positive, TRUE_POSITIVE, IGNORED)
    statuses[rows] = np.where(matches[rows] == UNMATCHED, statuses[rows], matched_statuses)
    return statuses


def compute_voc_statuses(sample: Sample, predictions: Predictions) -> np.ndarray:
    """Return each detection's status (D, 10) for each of VOC_IOU_THRESHOLDS.

    Unlike in COCO, a detection may match only the object with which its IoU is highest.
    """
    overlaps = _find_same_class_overlaps(sample, predictions, np.zeros_like(sample.crowd))
    overlaps = overlaps.where(np.lexsort((-overlaps.ious, overlaps.detections)))
    overlaps = overlaps.where(np.unique(overlaps.detections, return_index=True)[1])
    priorities = overlaps.ious[:, None] > VOC_IOU_THRESHOLDS
    matches = match_greedily(overlaps, priorities, sample.ignored, len(predictions.boxes))
    statuses = np.full(matches.shape, FALSE_POSITIVE, dtype=np.int8)
    is_matched = matches != UNMATCHED
    statuses[is_matched] = np.where(sample.ignored[matches[is_matched]], IGNORED, TRUE_POSITIVE)
    return statuses


def _find_same_class_overlaps(
    sample: Sample, predictions: Predictions, is_crowd: np.ndarray
) -> Overlaps:
    overlaps = find_overlaps(predictions.boxes, sample.boxes, is_crowd, MATCH_IOU)
    return overlaps.where(
        predictions.classes[overlaps.detections] == sample.classes[overlaps.objects]
    )
