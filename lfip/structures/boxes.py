"""Boxes as NumPy arrays of shape (N, 4), in XYXY format."""

from collections.abc import Iterator
from typing import NamedTuple, Self

import numpy as np


class Predictions(NamedTuple):
    """The detections in one image, by descending score."""

    boxes: np.ndarray  # (N, 4) XYXY
    scores: np.ndarray  # (N,)
    classes: np.ndarray  # (N,)

    def where(self, index: np.ndarray | slice) -> Self:
        """Return the detections that `index` selects: a boolean mask, indices or a slice."""
        return type(self)(self.boxes[index], self.scores[index], self.classes[index])

    def sort_by_score(self) -> Self:
        return self.where(np.argsort(-self.scores, kind="stable"))

    def iter_rows(self) -> Iterator[tuple[list[float], float, int]]:
        """Yield the box, score and class index of each detection as Python numbers."""
        return zip(self.boxes.tolist(), self.scores.tolist(), self.classes.tolist(), strict=True)


def compute_area(boxes: np.ndarray) -> np.ndarray:
    """Return the areas (N,) of `boxes` (N, 4)."""
    return (boxes[:, 2] - boxes[:, 0]) * (boxes[:, 3] - boxes[:, 1])


def compute_intersection(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Return the pairwise intersection areas (N, M) of `first` (N, 4) and `second` (M, 4)."""
    widths = np.minimum(first[:, 2:3], second[:, 2]) - np.maximum(first[:, 0:1], second[:, 0])
    heights = np.minimum(first[:, 3:4], second[:, 3]) - np.maximum(first[:, 1:2], second[:, 1])
    return np.maximum(widths, 0) * np.maximum(heights, 0)


def compute_iou(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Return the pairwise IoU (N, M) of `first` (N, 4) and `second` (M, 4)."""
    intersection = compute_intersection(first, second)
    union = compute_area(first)[:, None] + compute_area(second) - intersection
    return intersection / np.maximum(union, 1e-12)


def compute_label_positions(
    boxes: np.ndarray, label_sizes: np.ndarray, image_shape: tuple[int, ...]
) -> dict[int, tuple[int, int]]:
    """Position each text label above or below its box, without overlap. Earlier boxes go first.

    Args:
        boxes: (N, 4) in pixels.
        label_sizes: (N, 2) integer widths and heights.
        image_shape: (height, width).

    Returns:
        The top left (x, y) of each label by box index. Labels that do not fit are omitted.
    """
    is_occupied, positions = np.zeros(image_shape, dtype=bool), {}
    for index, (left, top, _, bottom) in enumerate(boxes.astype(int).tolist()):
        width, height = label_sizes[index].tolist()
        x = max(min(left, image_shape[1] - width), 0)
        for candidate_y in (top - height, bottom):
            y = max(min(candidate_y, image_shape[0] - height), 0)
            region = is_occupied[y : y + height, x : x + width]
            if not region.any():
                region[:], positions[index] = True, (x, y)
                break
    return positions
