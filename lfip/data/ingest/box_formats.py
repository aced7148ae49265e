"""Correcting label files that use another box format than they should, or repeat boxes."""

from collections.abc import Sequence

import numpy as np

from lfip.data.formats.bounding_boxes import convert_cxcywh_to_xyxy
from lfip.data.formats.problems import Problem, ProblemKind
from lfip.data.formats.records import MAX_NORMALIZED_COORDINATE, BoxFormat, Record
from lfip.errors import LfipError
from lfip.utils.images import QUARTER_TURNS, ImageError, read_image_info

# A box may exceed its image by this fraction of a side.
BOUNDS_TOLERANCE = 0.02
# The fraction and count of invalid boxes that indicate a wrong format, not labelling errors.
MIN_INVALID_FRACTION = 0.2
MIN_INVALID_COUNT = 3
# A center that is read as a corner moves a box outside only if the box is near the border.
MIN_CENTER_EVIDENCE_FRACTION = 0.05
# With fewer boxes, inverted corners are not evidence of a wrong format.
MIN_BOX_COUNT = 10
MAX_INSPECTED_IMAGES = 500


def normalize_box_formats(records: Sequence[Record], problems: list[Problem]) -> None:
    """Detect the actual box format of `records` and update their entries in place.

    Args:
        records: those of one multi-image label file, or of one directory of per-image files.
        problems: receives a Problem for each correction.
    """
    labelled_records = [record for record in records if record.entry.labels]
    for _, file, entry in labelled_records:
        unique_labels = list({label[:4]: label for label in entry.labels}.values())
        if len(unique_labels) < len(entry.labels):
            entry.labels = unique_labels
            problems.append(Problem(file.path, ProblemKind.DUPLICATE_BOXES))
    pixel_records = [record for record in labelled_records if not record.entry.is_normalized]
    if not pixel_records:
        return
    boxes, first_file = _stack_boxes(pixel_records), pixel_records[0].file
    if first_file.box_format is BoxFormat.XYXY:
        _reject_inverted_boxes(pixel_records, boxes)
    elif _is_xyxy_read_as_xywh(pixel_records, boxes):
        for _, _, entry in pixel_records:
            entry.labels = [
                label._replace(box=(x1, y1, x2 - x1, y2 - y1), area=np.nan)
                for label in entry.labels
                for x1, y1, x2, y2 in [label.box]
            ]
        problems.append(Problem(first_file.path, ProblemKind.CORNER_BOXES))
    elif first_file.box_format is not BoxFormat.XYWH and _is_cxcywh_read_as_xywh(
        pixel_records, boxes
    ):
        for _, _, entry in pixel_records:
            entry.labels = [
                label._replace(box=convert_cxcywh_to_xyxy(x1, y1, x2 - x1, y2 - y1))
                for label in entry.labels
                for x1, y1, x2, y2 in [label.box]
            ]
        problems.append(Problem(first_file.path, ProblemKind.CENTER_BOXES))
    all_normalized = (
        _stack_boxes(pixel_records).max() <= MAX_NORMALIZED_COORDINATE and (boxes % 1).any()
    )
    for _, file, entry in pixel_records:
        values = [value for label in entry.labels for value in label.box]
        if max(values) <= MAX_NORMALIZED_COORDINATE and (
            all_normalized or any(value % 1 for value in values)
        ):
            entry.is_normalized = True
            problems.append(Problem(file.path, ProblemKind.NORMALIZED_BOXES))


def _stack_boxes(records: Sequence[Record]) -> np.ndarray:
    return np.array([label.box for record in records for label in record.entry.labels])


def _is_xyxy_read_as_xywh(records: Sequence[Record], boxes: np.ndarray) -> bool:
    """Return whether the values that were read as (width, height) are really (x2, y2)."""
    last_values = boxes[:, 2:] - boxes[:, :2]
    if (last_values >= boxes[:, :2]).all(axis=1).mean() < 0.98:
        return False
    declared_areas = np.array([label.area for record in records for label in record.entry.labels])
    xywh_areas, xyxy_areas = last_values.prod(axis=1), (last_values - boxes[:, :2]).prod(axis=1)
    matches_xyxy = np.isclose(declared_areas, xyxy_areas, rtol=0.02, atol=0)
    matches_xywh = np.isclose(declared_areas, xywh_areas, rtol=0.02, atol=0)
    if (matches_xyxy & ~matches_xywh).mean() > 0.5:
        return True
    bounds = _stack_coordinate_bounds(records)
    outside_count = (boxes[: len(bounds), 2:] > bounds).any(axis=1).sum()
    if not (last_values[: len(bounds)] <= bounds).all():
        return False
    if outside_count >= max(MIN_INVALID_FRACTION * len(bounds), MIN_INVALID_COUNT):
        return True
    if records[0].file.box_format is BoxFormat.UNKNOWN and (xyxy_areas != xywh_areas).any():
        if outside_count:
            return True
        raise LfipError(
            f"{records[0].file.path}: the boxes are valid both as x, y, width, height and as two "
            "corners. Use four columns: x, y, w, h or xmin, ymin, xmax, ymax."
        )
    return False


def _is_cxcywh_read_as_xywh(records: Sequence[Record], boxes: np.ndarray) -> bool:
    """Return whether the values that were read as the top-left corner are really the center."""
    half_sizes = (boxes[:, 2:] - boxes[:, :2]) / 2
    # A real corner is often closer to the top or left border than half the box size.
    if (boxes[:, :2] >= 0.95 * half_sizes).all(axis=1).mean() < 0.98:
        return False
    bounds = _stack_coordinate_bounds(records)
    boxes, half_sizes = boxes[: len(bounds)], half_sizes[: len(bounds)]
    outside_count = (boxes[:, 2:] > bounds).any(axis=1).sum()
    centered_outside_count = (boxes[:, :2] + half_sizes > bounds).any(axis=1).sum()
    min_count = max(MIN_CENTER_EVIDENCE_FRACTION * len(bounds), MIN_INVALID_COUNT)
    return bool(outside_count >= min_count and 20 * centered_outside_count < outside_count)


def _stack_coordinate_bounds(records: Sequence[Record]) -> np.ndarray:
    """Return the (N, 2) largest valid coordinates for the boxes of the first `records`."""
    return np.concatenate(
        [
            np.tile(_get_coordinate_bounds(record), (len(record.entry.labels), 1))
            for record in records[:MAX_INSPECTED_IMAGES]
        ]
    )


def _get_coordinate_bounds(record: Record) -> np.ndarray:
    """Return the largest valid (x, y) for the boxes of `record`, in any EXIF orientation."""
    if (
        max(value for label in record.entry.labels for value in label.box)
        <= 2 * MAX_NORMALIZED_COORDINATE
    ):
        return np.full(2, 1 + BOUNDS_TOLERANCE)
    try:
        info = read_image_info(record.image)
    except ImageError:
        return np.full(2, np.inf)
    width, height = info.width, info.height
    if all(record.entry.declared_size):
        width, height = map(round, record.entry.declared_size)
    size = [max(width, height)] * 2 if info.orientation in QUARTER_TURNS else [width, height]
    return (1 + BOUNDS_TOLERANCE) * np.array(size)


def _reject_inverted_boxes(records: Sequence[Record], boxes: np.ndarray) -> None:
    is_inverted = (boxes[:, 2:] < boxes[:, :2]).any(axis=1)
    if len(boxes) >= MIN_BOX_COUNT and is_inverted.mean() >= MIN_INVALID_FRACTION:
        file = records[0].file
        raise LfipError(
            f"{file.path.parent if file.per_image else file.path}: {is_inverted.sum()} of "
            f"{len(boxes)} boxes have xmax < xmin or ymax < ymin. Either the last two values are "
            "width and height, or the corners are swapped.\nRewrite them as xmin, ymin, xmax, "
            "ymax; in a CSV file, you can rename the columns to w and h instead."
        )
