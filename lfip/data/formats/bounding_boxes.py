"""Axis-aligned bounding boxes (x1, y1, x2, y2) of other shapes. The y axis points down."""

import itertools
import math
from collections.abc import Sequence

from lfip.data.formats.records import BoxXYXY

ROTATED_BOXES_WARNING = "rotated boxes are replaced by their axis-aligned bounding boxes"


def convert_cxcywh_to_xyxy(x: float, y: float, width: float, height: float) -> BoxXYXY:
    """Return the corners of the box with the center (`x`, `y`)."""
    return x - width / 2, y - height / 2, x + width / 2, y + height / 2


def compute_polygon_bounds(points: Sequence[float]) -> BoxXYXY:
    """Return the bounding box of `points`, a flat sequence x, y, x, y, ..."""
    return min(points[::2]), min(points[1::2]), max(points[::2]), max(points[1::2])


def compute_rotated_bounds(
    box: BoxXYXY, degrees: float, pivot: Sequence[float] | None = None
) -> BoxXYXY:
    """Return the bounding box of `box` rotated clockwise about `pivot` (default: its center)."""
    if not degrees:
        return box
    x1, y1, x2, y2 = box
    pivot_x, pivot_y = pivot or ((x1 + x2) / 2, (y1 + y2) / 2)
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    points = []
    for x, y in ((x1, y1), (x2, y1), (x2, y2), (x1, y2)):
        dx, dy = x - pivot_x, y - pivot_y
        points += [pivot_x + dx * cos - dy * sin, pivot_y + dx * sin + dy * cos]
    return compute_polygon_bounds(points)


def compute_ellipse_bounds(
    x: float, y: float, radius_x: float, radius_y: float, degrees: float
) -> BoxXYXY:
    """Return the bounding box of an ellipse rotated about its center (`x`, `y`)."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    width = 2 * math.hypot(radius_x * cos, radius_y * sin)
    height = 2 * math.hypot(radius_x * sin, radius_y * cos)
    return convert_cxcywh_to_xyxy(x, y, width, height)


def compute_rle_bounds(counts: str | Sequence[int], mask_height: int) -> BoxXYXY:
    """Return the bounding box of a COCO run-length encoded mask; zeros if the mask is empty.

    The mask is not decoded, and pycocotools is not used because the light install lacks it.

    Args:
        counts: alternating lengths of background and foreground runs in column-major order, as
            a list or as COCO's compressed string.
        mask_height: the number of rows.
    """
    lengths = _decompress_run_lengths(counts) if isinstance(counts, str) else counts
    offsets = list(itertools.accumulate(lengths))
    points: list[float] = []
    for start, end in zip(offsets[::2], offsets[1::2], strict=False):
        if end > start:
            (x1, y1), (x2, y2) = divmod(start, mask_height), divmod(end - 1, mask_height)
            if x2 > x1:  # The run wraps around, so it includes the last row and the first.
                y1, y2 = 0, mask_height - 1
            points += [x1, y1, x2 + 1, y2 + 1]
    return compute_polygon_bounds(points or [0, 0])


def _decompress_run_lengths(text: str) -> list[int]:
    """Decode signed little-endian varints with 5 data bits per character.

    From the fourth on, each value is the difference from the run length two positions earlier.
    """
    lengths: list[int] = []
    value = shift = 0
    for char in text:
        chunk = ord(char) - ord("0")
        if not 0 <= chunk < 64 or shift > 64:
            raise ValueError("the segmentation is not a valid compressed RLE")
        value |= (chunk & 0x1F) << shift
        shift += 5
        if not chunk & 0x20:  # no continuation bit
            if chunk & 0x10:  # sign bit
                value -= 1 << shift
            lengths.append(value + (lengths[-2] if len(lengths) > 2 else 0))
            value = shift = 0
    return lengths
