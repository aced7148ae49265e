"""Finding classes that a horizontal flip turns into each other, such as left and right arrows.

Each object is compared with the objects of other images, both unchanged and flipped. A flip
confuses an object if its nearest neighbor is of its own class, but that of its flipped copy is of
another class, by a clear margin.
"""

import math
from collections import Counter

import cv2
import numpy as np

from lfip.structures.input_shape import FilteredShape, get_xyxy_scale
from lfip.structures.sample import Sample
from lfip.utils.images import read_image, select_reduction

MAX_OBJECTS_PER_CLASS = 60
MAX_OBJECTS_PER_CLASS_AND_IMAGE = 3
MAX_IMAGES = 600
# All pairs of the selected objects are compared.
MAX_OBJECTS = 4000
PATCH_SHAPE = FilteredShape(32, 32)
# The edge descriptor of a patch is pooled to a grid with this many cells per side.
GRID_SIZE = 8
# A class is flip-sensitive if its net count of confused objects exceeds both this fraction of its
# objects and this many standard deviations of chance.
MIN_CONFUSED_FRACTION = 0.25
MIN_Z_SCORE = 2.5


def find_flip_sensitive_classes(samples: list[Sample]) -> list[int]:
    """Return the indices of the classes that flipping `samples` would confuse with others."""
    selected = _select_objects(samples)
    classes = np.concatenate(
        [np.empty(0, int), *(sample.classes[indices] for sample, indices in selected)]
    )
    if len(selected) < 2 or len(set(classes)) < 2:
        return []
    patches = [patch for sample, indices in selected for patch in _crop_patches(sample, indices)]
    image_ids = np.repeat(np.arange(len(selected)), [len(indices) for _, indices in selected])
    descriptors = np.stack([_compute_edge_descriptor(patch) for patch in patches])
    flipped_descriptors = np.stack([_compute_edge_descriptor(patch[:, ::-1]) for patch in patches])

    def compute_max_similarities(queries: np.ndarray) -> list[np.ndarray]:
        """Return each query's best similarity within its class, and outside it."""
        similarities = np.where(image_ids[:, None] == image_ids, -1, queries @ descriptors.T)
        is_same_class = classes[:, None] == classes
        masks = is_same_class, ~is_same_class
        return [np.where(mask, similarities, -1).max(axis=1) for mask in masks]

    same, other = compute_max_similarities(descriptors)
    flipped_same, flipped_other = compute_max_similarities(flipped_descriptors)
    is_confused = (same > other) & (flipped_other > np.maximum(flipped_same, (same + other) / 2))
    # Between similar classes, a flip corrects as many objects by chance as it confuses.
    is_corrected = (same < other) & (flipped_same > flipped_other)
    sensitive_classes = []
    for class_index in np.unique(classes):
        in_class = classes == class_index
        confused_count, corrected_count = is_confused[in_class].sum(), is_corrected[in_class].sum()
        threshold = max(
            MIN_CONFUSED_FRACTION * in_class.sum(),
            MIN_Z_SCORE * math.sqrt(confused_count + corrected_count),
        )
        if confused_count - corrected_count > threshold:
            sensitive_classes.append(int(class_index))
    return sensitive_classes


def _select_objects(samples: list[Sample]) -> list[tuple[Sample, list[int]]]:
    """Return a seeded random subset of `samples`, each with the indices of selected objects."""
    class_counts: Counter[int] = Counter()
    selected: list[tuple[Sample, list[int]]] = []
    remaining_count = MAX_OBJECTS
    for sample_index in np.random.default_rng(0).permutation(len(samples)):
        sample, indices = samples[sample_index], []
        for class_index in np.unique(sample.classes):
            limit = min(
                MAX_OBJECTS_PER_CLASS - class_counts[class_index], MAX_OBJECTS_PER_CLASS_AND_IMAGE
            )
            is_candidate = (sample.classes == class_index) & ~sample.crowd
            class_indices = np.flatnonzero(is_candidate)[: min(limit, remaining_count)].tolist()
            class_counts[class_index] += len(class_indices)
            remaining_count -= len(class_indices)
            indices += class_indices
        if indices:
            selected.append((sample, indices))
        if len(selected) == MAX_IMAGES or not remaining_count:
            break
    return selected


def _crop_patches(sample: Sample, indices: list[int]) -> list[np.ndarray]:
    boxes = sample.boxes[indices]
    max_reduction = (boxes[:, 2:] - boxes[:, :2]).min() / PATCH_SHAPE.width
    pixels = read_image(sample.image, select_reduction(max_reduction))
    height, width = pixels.shape[:2]
    boxes = boxes * get_xyxy_scale(width / sample.width, height / sample.height)
    starts = boxes[:, :2].astype(int).clip(0, [width - 1, height - 1])
    ends = np.maximum(np.rint(boxes[:, 2:]).astype(int), starts + 1)
    return [
        PATCH_SHAPE.resize_to_input(pixels[y1:y2, x1:x2])
        for x1, y1, x2, y2 in np.hstack([starts, ends])
    ]


def _compute_edge_descriptor(patch: np.ndarray) -> np.ndarray:
    """Return a unit vector of the positions and orientations of edges, independent of color."""
    gradient_y, gradient_x = np.gradient(patch.astype(np.float32), axis=(0, 1))
    # Squaring doubles the angle, which makes dark-to-light and light-to-dark edges equal.
    squared = np.square(gradient_x + 1j * gradient_y).sum(axis=2)
    edges = squared / np.sqrt(np.abs(squared) + 1e-6)
    channels = np.dstack([edges.real, edges.imag, np.abs(edges) - np.abs(edges).mean()])
    pooled = cv2.resize(channels, (GRID_SIZE, GRID_SIZE), interpolation=cv2.INTER_AREA).flatten()
    return pooled / (np.linalg.norm(pooled) + 1e-6)
