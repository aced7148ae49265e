"""Sample geometric augmentations. Each reduces to one GeometricTransform per image."""

from typing import NamedTuple

import numpy as np

from lfip.structures.boxes import compute_iou

UNIT_BOX = np.array([0.0, 0.0, 1.0, 1.0])

# SSD's augmentation. A minimum IoU of None keeps the whole image, and 0 accepts any crop.
CROP_MIN_IOUS = (None, 0.1, 0.3, 0.5, 0.7, 0.9, 0.0)
CROP_TRIALS = 50
ZOOM_OUT_RANGE = (1, 4)
CROP_SCALE_RANGE = (0.3, 1)  # of each side, relative to the zoomed-out canvas
CROP_ASPECT_RATIO_RANGE = (0.5, 2)

# Scale jitter multiplies each side by exp(uniform(-MAX_LOG_STRETCH, MAX_LOG_STRETCH)).
MAX_LOG_STRETCH = 0.1
MIN_VISIBLE_FRACTION = 0.25
MOSAIC_CENTER_RANGE = (0.3, 0.7)


class GeometricTransform(NamedTuple):
    """The position of an image in the output. Boxes are XYXY, normalized by the output size.

    Attributes:
        extent: (4,) the box of the whole image, which may extend beyond `cell`.
        cell: (4,) the region of the output to which the image is clipped.
        flip: whether the visible part is flipped horizontally.
        min_visible: the fraction of an object's area that must be visible for it to be kept.
            None selects SSD's rule, that its center must be visible.
    """

    extent: np.ndarray
    cell: np.ndarray = UNIT_BOX
    flip: bool = False
    min_visible: float | None = None


def sample_ssd_crop(
    rng: np.random.Generator, boxes: np.ndarray, aspect_ratio: float
) -> GeometricTransform:
    """Sample SSD's zoom-out, IoU crop and flip.

    Args:
        rng: the source of randomness.
        boxes: (N, 4) XYXY, normalized by the image size.
        aspect_ratio: the image's width / height.
    """
    canvas = UNIT_BOX
    if rng.random() < 0.5:
        side = rng.uniform(*ZOOM_OUT_RANGE)
        top_left = -rng.random(2) * (side - 1)
        canvas = np.concatenate([top_left, top_left + side])
    crop = _sample_iou_crop(rng, canvas, boxes, aspect_ratio)
    origin, size = np.tile(crop[:2], 2), np.tile(crop[2:] - crop[:2], 2)
    return GeometricTransform((UNIT_BOX - origin) / size, flip=rng.random() < 0.5)


def sample_scale_jitter(
    rng: np.random.Generator, scale_range: tuple[float, float], cell: np.ndarray = UNIT_BOX
) -> GeometricTransform:
    """Sample a log-uniform scale, a stretch, a translation and a flip within `cell`."""
    log_scale = rng.uniform(*np.log(scale_range))
    size = np.exp(log_scale + rng.uniform(-MAX_LOG_STRETCH, MAX_LOG_STRETCH, 2))
    top_left = cell[:2] + rng.random(2) * (cell[2:] - cell[:2] - size)
    extent = np.concatenate([top_left, top_left + size])
    return GeometricTransform(
        extent, cell, flip=rng.random() < 0.5, min_visible=MIN_VISIBLE_FRACTION
    )


def shift_to_object(
    rng: np.random.Generator, transform: GeometricTransform, box: np.ndarray
) -> GeometricTransform:
    """Resample the translation of `transform` so that `box` is visible in its cell.

    Args:
        rng: the source of randomness.
        transform: its scale, cell and flip are kept.
        box: (4,) XYXY, normalized by the image size.
    """
    cell, size = transform.cell, transform.extent[2:] - transform.extent[:2]
    # Between these top-left positions of the image, the box is inside the cell or covers it.
    start_aligned, end_aligned = cell[:2] - box[:2] * size, cell[2:] - box[2:] * size
    # Between these, the image covers the cell or is inside it.
    low, high = np.sort([cell[:2], cell[2:] - size], axis=0)
    start, end = start_aligned.clip(low, high), end_aligned.clip(low, high)
    top_left = start + rng.random(2) * (end - start)
    return transform._replace(extent=np.concatenate([top_left, top_left + size]))


def sample_mosaic(
    rng: np.random.Generator, scale_range: tuple[float, float]
) -> list[GeometricTransform]:
    """Split the output into four cells at a random point, and sample a scale jitter for each."""
    x, y = rng.uniform(*MOSAIC_CENTER_RANGE, 2)
    cells = np.array([[0, 0, x, y], [x, 0, 1, y], [0, y, x, 1], [x, y, 1, 1]])
    return [sample_scale_jitter(rng, scale_range, cell) for cell in cells]


def _sample_iou_crop(
    rng: np.random.Generator, canvas: np.ndarray, boxes: np.ndarray, aspect_ratio: float
) -> np.ndarray:
    """Return the first valid one of CROP_TRIALS random crops of `canvas`, or else `canvas`."""
    min_iou = CROP_MIN_IOUS[rng.integers(len(CROP_MIN_IOUS))]
    if min_iou is None:
        return canvas
    side = canvas[2] - canvas[0]
    sizes = rng.uniform(*CROP_SCALE_RANGE, (CROP_TRIALS, 2)) * side
    starts = canvas[:2] + rng.random((CROP_TRIALS, 2)) * (side - sizes)
    ends = starts + sizes
    ratios = aspect_ratio * sizes[:, 0] / sizes[:, 1]
    is_valid = (ratios >= CROP_ASPECT_RATIO_RANGE[0]) & (ratios <= CROP_ASPECT_RATIO_RANGE[1])
    if len(boxes):
        centers = (boxes[:, :2] + boxes[:, 2:]) / 2
        contains_center = ((centers > starts[:, None]) & (centers < ends[:, None])).all(axis=2)
        ious = compute_iou(np.hstack([starts, ends]), boxes)
        is_valid &= contains_center.any(axis=1) & (ious >= min_iou).any(axis=1)
    index = is_valid.argmax()
    return np.concatenate([starts[index], ends[index]]) if is_valid[index] else canvas
