"""Boxes that were drawn on an image's stored pixels, ignoring its EXIF orientation."""

from collections.abc import Iterable

import numpy as np

from lfip.data.formats.records import Entry
from lfip.utils.images import QUARTER_TURNS, ImageInfo

# Boxes fit an image size if their coordinates do not exceed this multiple of it.
MAX_RELATIVE_EXTENT = 1.05
# The EXIF orientations that mirror each axis, after any transposition.
X_MIRRORED_ORIENTATIONS = (2, 3, 6, 7)
Y_MIRRORED_ORIENTATIONS = (3, 4, 7, 8)


def fits_size(entry: Entry, width: float, height: float) -> bool:
    """Return whether all boxes of `entry` lie within an image of this size."""
    max_x, max_y = MAX_RELATIVE_EXTENT * width, MAX_RELATIVE_EXTENT * height
    return all(label.box[2] <= max_x and label.box[3] <= max_y for label in entry.labels)


def detect_exif_ignored(entries: Iterable[tuple[Entry, ImageInfo]]) -> bool | None:
    """Return whether the tool that wrote `entries` ignored EXIF orientation, or None if unknown.

    The evidence comes from non-square images with a 90-degree rotation: which size their boxes
    fit or, failing that, which size their entries state.
    """
    box_votes = size_votes = 0
    for entry, info in entries:
        if info.orientation not in QUARTER_TURNS or info.width == info.height:
            continue
        fits_stored = fits_size(entry, info.height, info.width)
        if fits_stored != fits_size(entry, info.width, info.height):
            box_votes += 1 if fits_stored else -1
        elif all(entry.declared_size):
            size_votes += 1 if entry.declared_size == (info.height, info.width) else -1
    votes = box_votes or size_votes
    return votes > 0 if votes else None


def orient_boxes(boxes: np.ndarray, info: ImageInfo) -> np.ndarray:
    """Map (N, 4) XYXY `boxes` from the stored pixels of an image to its upright pixels."""
    boxes = boxes[:, [1, 0, 3, 2]] if info.orientation in QUARTER_TURNS else boxes.copy()
    if info.orientation in X_MIRRORED_ORIENTATIONS:
        boxes[:, [0, 2]] = info.width - boxes[:, [2, 0]]
    if info.orientation in Y_MIRRORED_ORIENTATIONS:
        boxes[:, [1, 3]] = info.height - boxes[:, [3, 1]]
    return boxes
