"""Object size statistics, and the input size and scale range selected from them."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from lfip.structures.input_shape import MAX_SIDE, InputShape
from lfip.structures.sample import Sample

# An object is tiny if its shorter side is below this many input pixels.
TINY_SIDE = 8
MAX_TINY_FRACTION = 0.05
# INPUT.SIZE is tuned for objects with this side, in input pixels.
REFERENCE_OBJECT_SIDE = 40
# Input sides are multiples of the largest stride.
SIZE_DIVISIBILITY = 32
# Above this input side, tiling is more effective.
MAX_RECOMMENDED_SIDE = 1280


def select_input_shape(
    samples: list[Sample], sizes: Mapping[str, Any], max_pixels: float = math.inf
) -> InputShape:
    """Select an input shape with the images' aspect ratio and a resolution for their objects.

    The side grows with the inverse square root of the object size, because a larger input also
    means fewer training steps and slower inference.

    Args:
        samples: the training images.
        sizes: a config's INPUT section, with SIZE, SMALLEST_SIZE and LARGEST_SIZE.
        max_pixels: the input area that the training budget allows.
    """
    default_shape = InputShape.parse(sizes["SIZE"], "INPUT.SIZE")
    if not any(len(sample.boxes) for sample in samples):
        return default_shape
    width, height = compute_mean_image_size(samples)
    object_side = _compute_typical_object_side(samples, default_shape)
    target_side = default_shape.mean_side * math.sqrt(REFERENCE_OBJECT_SIDE / object_side)
    # Upscaling beyond the image resolution adds no information.
    max_side = max(min(sizes["LARGEST_SIZE"], math.sqrt(width * height)), default_shape.mean_side)
    side = max(min(target_side, max_side, math.sqrt(max_pixels)), sizes["SMALLEST_SIZE"])
    stretch = math.sqrt(width / height)
    multiples = np.rint(np.array([side / stretch, side * stretch]) / SIZE_DIVISIBILITY)
    sides = (SIZE_DIVISIBILITY * multiples).clip(2 * SIZE_DIVISIBILITY, MAX_SIDE)
    return InputShape(*sides.astype(int).tolist())


def compute_mean_image_size(samples: list[Sample]) -> tuple[int, int]:
    """Return the geometric mean width and height of `samples`."""
    width, height = np.exp(np.log([(s.width, s.height) for s in samples]).mean(axis=0))
    return round(width), round(height)


def select_scale_range(
    samples: list[Sample], shape: InputShape, scales: tuple[float, float], max_factor: float
) -> tuple[float, float]:
    """Widen the range `scales` to the within-class spread of object sizes, up to `max_factor`.

    If sizes barely vary, as in microscopy, size distinguishes the classes and should be preserved.
    """
    log_sides = np.log(compute_short_sides(samples, shape))
    _, classes = np.unique(np.concatenate([s.classes for s in samples]), return_inverse=True)
    class_means = np.bincount(classes, log_sides) / np.bincount(classes)
    factor = min(math.exp(np.std(log_sides - class_means[classes])), max_factor)
    return min(scales[0], round(1 / factor, 2)), max(scales[1], round(factor, 2))


def summarize_tiny_objects(samples: list[Sample], shape: InputShape) -> dict[str, Any]:
    """Count the objects that are tiny at the input `shape`, as `lfip check --json` reports it."""
    sides = compute_short_sides(samples, shape)
    tiny_count = int((sides < TINY_SIDE).sum())
    advice = ""
    if tiny_count > MAX_TINY_FRACTION * len(sides):
        larger_shape = _scale_shape(shape, TINY_SIDE / np.quantile(sides, MAX_TINY_FRACTION))
        advice = f"Train with --size {larger_shape} (slower) to bring 95% of objects to 8 px."
        if max(larger_shape) > MAX_RECOMMENDED_SIDE:
            advice = "Cut the images into tiles for training, and predict with --tile."
    elif tiny_count:
        advice = "If these few matter, train with a larger --size."
    size = shape.width if shape.height == shape.width else list(shape)
    return {"count": tiny_count, "of": len(sides), "input_size": size, "advice": advice}


def format_tiny_objects(summary: dict[str, Any]) -> str:
    """Format the result of summarize_tiny_objects for `lfip check` and `lfip train`."""
    return (
        f"{summary['count']} of {summary['of']} training objects have a side under {TINY_SIDE} px "
        f"at an input size of {InputShape.parse(summary['input_size'])}. {summary['advice']}"
    ).strip()


def compute_short_sides(samples: list[Sample], shape: InputShape) -> np.ndarray:
    """Return the (N,) shorter sides of all objects, in pixels at the input `shape`."""
    return _compute_box_sizes(samples, shape).min(axis=1)


def _compute_box_sizes(samples: list[Sample], shape: InputShape) -> np.ndarray:
    scaled = [shape.scale_boxes(sample.boxes, sample.width, sample.height) for sample in samples]
    boxes = np.concatenate([np.empty((0, 4)), *scaled])
    return boxes[:, 2:] - boxes[:, :2]


def _compute_typical_object_side(samples: list[Sample], shape: InputShape) -> float:
    """Return the geometric mean of the per-class median sqrt(area): AP weights classes equally."""
    log_sides = np.log(_compute_box_sizes(samples, shape)).mean(axis=1)
    classes = np.concatenate([sample.classes for sample in samples])
    order = np.argsort(classes)
    by_class = np.split(log_sides[order], np.flatnonzero(np.diff(classes[order])) + 1)
    return math.exp(np.mean([np.median(class_sides) for class_sides in by_class]))


def _scale_shape(shape: InputShape, factor: float) -> InputShape:
    """Scale `shape` by at least `factor`, rounding up to multiples of SIZE_DIVISIBILITY."""

    def round_up(side: float) -> int:
        return SIZE_DIVISIBILITY * math.ceil(side / SIZE_DIVISIBILITY)

    long_side = round_up(round(max(shape) * factor, 2))
    return InputShape(*(round_up(side * long_side / max(shape)) for side in shape))
