"""Inferring the meaning of the values after the class index from all rows of a YOLO dataset."""

from enum import Enum, auto

import numpy as np

# How far a box may extend beyond the image, in normalized coordinates.
BOUNDS_TOLERANCE = 0.05
MAX_OUTLIER_FRACTION = 0.1
# With at least this many rows, boxes are unlikely to all lie inside the image by chance.
MIN_CONCLUSIVE_ROWS = 20
# A larger coordinate is assumed to be in pixels.
MAX_COORDINATE = 2
# Keypoints are unlikely to form convex polygons by chance if there are this many turns to check.
MIN_CONCLUSIVE_TURNS = 8
# With at least this many vertices, consecutive ones are much closer than the polygon's extent.
MIN_CONTOUR_VERTICES = 12


class RowLayout(Enum):
    """The meaning of the values after the class index."""

    CXCYWH = auto()
    XYXY = auto()
    TRAILING_EXTRAS = auto()  # a box, then a score, a track id or both
    LEADING_EXTRA = auto()  # a score or a track id, then a box, then possibly a score
    DECLARED_KEYPOINTS = auto()
    INFERRED_KEYPOINTS = auto()
    POLYGON = auto()


def _compute_outside_fraction(boxes: np.ndarray) -> float:
    """Return the fraction of normalized (N, 4) cxcywh `boxes` that extend beyond the image."""
    extents = np.abs(boxes[:, :2] - 0.5) + boxes[:, 2:4] / 2
    return float((extents > 0.5 + BOUNDS_TOLERANCE).any(axis=1).mean())


def infer_box_layout(rows: list[list[float]]) -> RowLayout:
    """Choose between CXCYWH and XYXY for `rows` of 4 values."""
    boxes = np.array(rows).reshape(-1, 4)
    is_valid_xyxy = (
        len(rows) and (boxes[:, 2:] > boxes[:, :2]).all() and boxes.max() <= 1 + BOUNDS_TOLERANCE
    )
    if is_valid_xyxy and _compute_outside_fraction(boxes) > max(
        2 * MAX_OUTLIER_FRACTION, 1 / len(rows)
    ):
        return RowLayout.XYXY
    return RowLayout.CXCYWH


def has_trailing_track_ids(rows: list[list[float]]) -> bool:
    """Return whether `rows` of more than 4 values end with a track id.

    A tracker omits the id of an unconfirmed detection. The ids 0 and 1 are also the coordinates
    of a vertex on the image border, so they count only if every row ends with an integer.
    """
    if all(map(_has_visibility_flags, rows)):
        return False
    last_integers = [
        row[-1] for row in rows if row[-1].is_integer() and max(row[:-1]) <= MAX_COORDINATE
    ]
    if any(not 0 <= value <= 1 for value in last_integers):
        return True
    return len(last_integers) == len(rows) and (len(rows) > 2 or max(map(len, rows)) <= 6)


def strip_track_id(values: list[float]) -> list[float]:
    return values[:-1] if len(values) > 4 and values[-1].is_integer() else values


def _has_visibility_flags(row: list[float]) -> bool:
    """Return whether a box is followed by (x, y, visibility) keypoints."""
    return len(row) > 4 and len(row) % 3 == 1 and all(flag in (0, 1, 2) for flag in row[6::3])


def infer_long_layout(rows: list[list[float]], has_track_ids: bool) -> RowLayout | None:
    """Infer the layout of `rows` of more than 4 values; None if it may be a box or a polygon."""
    if has_track_ids:
        rows = [strip_track_id(row) for row in rows]
    lengths = {len(row) for row in rows}
    if lengths <= {4, 5} and (has_track_ids or not rows):
        return RowLayout.TRAILING_EXTRAS
    # A score may follow the keypoints, but 8 values are a quadrilateral.
    if all(
        _has_visibility_flags(row if len(row) % 3 != 2 or len(row) == 8 else row[:-1])
        for row in rows
    ):
        return RowLayout.INFERRED_KEYPOINTS
    if len(lengths) > 1:
        return RowLayout.TRAILING_EXTRAS if lengths <= {5, 6} else RowLayout.POLYGON
    table = np.array(rows)
    boxes, extras = table[:, :4], table[:, 4:]
    are_boxes_inside = _compute_outside_fraction(boxes) <= MAX_OUTLIER_FRACTION
    is_integer_column = (table == table.round()).all(axis=0)
    if extras.shape[1] == 1:
        is_shifted = not are_boxes_inside and _compute_outside_fraction(table[:, 1:]) == 0
        if is_integer_column[0] or (is_shifted and len(rows) > 2):
            return RowLayout.LEADING_EXTRA
        return RowLayout.TRAILING_EXTRAS
    if extras.shape[1] == 2:
        if is_integer_column[0] and (table[:, 0].max() > 1 or len(rows) > 2):
            return RowLayout.LEADING_EXTRA
        # The order may be track id, score.
        has_id_column = is_integer_column[4] and (are_boxes_inside or extras[:, 0].max() > 1)
        if has_id_column or (are_boxes_inside and len(rows) >= MIN_CONCLUSIVE_ROWS):
            return RowLayout.TRAILING_EXTRAS
    if not are_boxes_inside or _are_oriented_boxes(table):
        return RowLayout.POLYGON
    if _are_keypoints(boxes, extras):
        return RowLayout.INFERRED_KEYPOINTS
    return RowLayout.POLYGON if _are_polygons(table) else None


def _are_polygons(table: np.ndarray) -> bool:
    """Return whether the rows of `table` are closed, convex or densely sampled outlines.

    If they were boxes with keypoints, the supposed second vertex would be a width and height.
    """
    vertex_count = table.shape[1] // 2
    if vertex_count < 4:
        return False
    vertices = table[:, : 2 * vertex_count].reshape(len(table), -1, 2)
    edges = np.roll(vertices, -1, axis=1) - vertices
    next_edges = np.roll(edges, -1, axis=1)
    turns = edges[..., 0] * next_edges[..., 1] - edges[..., 1] * next_edges[..., 0]
    is_outline = (edges[:, -1] == 0).all(axis=1)
    if len(table) * (vertex_count - 3) >= MIN_CONCLUSIVE_TURNS:
        is_outline |= (turns >= 0).all(axis=1) | (turns <= 0).all(axis=1)
    if vertex_count >= MIN_CONTOUR_VERTICES:
        extents = np.ptp(vertices, axis=1).max(axis=1)
        is_outline |= np.abs(edges[:, :2]).max(axis=(1, 2)) < extents / 3
    return bool(is_outline.mean() >= 1 - MAX_OUTLIER_FRACTION)


def _are_oriented_boxes(table: np.ndarray) -> bool:
    """Return whether the rows of `table` are quadrilaterals whose diagonals bisect each other."""
    if table.shape[1] not in (8, 9):
        return False
    residuals = table[:, 0:2] + table[:, 4:6] - table[:, 2:4] - table[:, 6:8]
    return bool(np.median(np.abs(residuals).max(axis=1)) < 0.01)


def _are_keypoints(boxes: np.ndarray, extras: np.ndarray) -> bool:
    """Return whether the (N, K) `extras` are points inside (N, 4) cxcywh `boxes`, on all sides.

    If the rows were polygons, the supposed box center would be a vertex, which the other
    vertices do not surround.
    """
    for stride in (2, 3):
        # One remaining value is a score.
        point_count, remainder = divmod(extras.shape[1], stride)
        if point_count and remainder <= 1:
            points = extras[:, : point_count * stride].reshape(len(extras), -1, stride)[..., :2]
            offsets = (points - boxes[:, None, :2]) / boxes[:, None, 2:].clip(1e-6)
            is_missing = (points == 0).all(axis=2)
            is_inside = (np.abs(offsets) <= 0.5 + BOUNDS_TOLERANCE).all(axis=2) | is_missing
            spans_center = (offsets.min(axis=1) < -BOUNDS_TOLERANCE) & (
                offsets.max(axis=1) > BOUNDS_TOLERANCE
            )
            if (
                is_inside.mean() >= 1 - MAX_OUTLIER_FRACTION
                and spans_center.all(axis=1).mean() > 0.5
            ):
                return True
    return False
