"""Apply augmentations with one resize of the visible region, followed by the color transform."""

import math

import cv2
import numpy as np

from lfip.data.transforms.augmentation import GeometricTransform
from lfip.structures.boxes import compute_area
from lfip.structures.input_shape import InputShape
from lfip.utils.images import select_reduction

MEAN_COLOR = (104, 117, 123)  # BGR
# SSD's limits.
MAX_HUE_DEGREES = 18
MAX_BRIGHTNESS_DELTA = 32
_LUMA_WEIGHTS = np.array([0.114, 0.587, 0.299])
# The cross-product matrix of the unit vector along the gray axis, for Rodrigues' formula.
_GRAY_AXIS_CROSS = np.array([[0, -1, 1], [1, 0, -1], [-1, 1, 0]]) / math.sqrt(3)


def create_canvas(shape: InputShape) -> np.ndarray:
    """Return an (H, W, 3) uint8 image filled with MEAN_COLOR."""
    return np.tile(np.full((1, shape.width, 3), MEAN_COLOR, np.uint8), (shape.height, 1, 1))


def sample_color_matrix(rng: np.random.Generator, strength: float) -> np.ndarray:
    """Sample SSD's photometric distortion as one (3, 4) affine matrix on BGR pixels.

    Brightness, contrast, saturation and hue each change with probability 0.5. `strength` scales
    their ranges; 1 gives SSD's.
    """
    brightness, contrast, saturation, hue = strength * rng.uniform(-1, 1, 4) * (rng.random(4) < 0.5)
    angle, identity = math.radians(MAX_HUE_DEGREES * hue), np.eye(3)
    cosine, sine = math.cos(angle), math.sin(angle)
    hue_matrix = cosine * identity + sine * _GRAY_AXIS_CROSS + (1 - cosine) / 3
    saturation_matrix = _LUMA_WEIGHTS + (1 + saturation / 2) * (identity - _LUMA_WEIGHTS)
    offset = np.full((3, 1), MAX_BRIGHTNESS_DELTA * brightness)
    matrix = (1 + contrast / 2) * np.hstack([hue_matrix @ saturation_matrix, offset])
    return matrix.astype(np.float32)


def select_decode_reduction(
    transform: GeometricTransform, width: int, height: int, shape: InputShape
) -> int:
    """Return the largest JPEG reduction factor at which a `width` x `height` image is not
    upsampled by `transform` into an output of `shape`."""
    scaled_size = (transform.extent[2:] - transform.extent[:2]) * [shape.width, shape.height]
    return select_reduction(([width, height] / scaled_size).min())


def apply_transform(
    canvas: np.ndarray,
    pixels: np.ndarray,
    boxes: np.ndarray,
    transform: GeometricTransform,
    shape: InputShape,
    color_matrix: np.ndarray | None = None,
) -> tuple[np.ndarray, np.ndarray]:
    """Paste a transformed image into `canvas`, and transform its boxes.

    Args:
        canvas: (H, W, 3) uint8, modified in place.
        pixels: the source image, (h, w, 3) uint8.
        boxes: (N, 4) XYXY, normalized by the source size.
        transform: the position of the image in the canvas.
        shape: the canvas's shape, which determines the resize method.
        color_matrix: (3, 4), from `sample_color_matrix`.

    Returns:
        The (N, 4) XYXY boxes in canvas pixels, and an (N,) mask of those that are visible enough
        to keep.
    """
    extent, cell = transform.extent.reshape(2, 2), transform.cell.reshape(2, 2)
    source_size, canvas_size = np.array(pixels.shape[1::-1]), np.array(canvas.shape[1::-1])
    # The boxes are mapped with the rounded rectangles, so rounding does not misalign them.
    target = np.rint(extent.clip(cell[0], cell[1]) * canvas_size).astype(int)
    source = (target / canvas_size - extent[0]) / (extent[1] - extent[0]) * source_size
    source = np.rint(source).astype(int).clip(0, source_size)
    if (target[1] <= target[0]).any() or (source[1] <= source[0]).any():
        return boxes, np.zeros(len(boxes), dtype=bool)

    (left, top), (right, bottom) = target.tolist()
    crop = pixels[source[0, 1] : source[1, 1], source[0, 0] : source[1, 0]]
    patch = shape.resize(crop, right - left, bottom - top)
    if color_matrix is not None:
        patch = cv2.transform(patch, color_matrix)
    canvas[top:bottom, left:right] = cv2.flip(patch, 1) if transform.flip else patch

    scale = (target[1] - target[0]) / (source[1] - source[0])
    points = (boxes.reshape(-1, 2, 2) * source_size - source[0]) * scale + target[0]
    clipped = points.clip(target[0], target[1]).reshape(-1, 4)
    if transform.min_visible is None:
        centers = points.mean(axis=1)
        keep = ((centers > target[0]) & (centers < target[1])).all(axis=1)
    else:
        keep = compute_area(clipped) > transform.min_visible * compute_area(points.reshape(-1, 4))
    if transform.flip:
        clipped[:, [0, 2]] = left + right - clipped[:, [2, 0]]
    return clipped, keep
