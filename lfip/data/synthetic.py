"""Synthetic images of labelled shapes, for the demo, benchmarks and tests."""

from pathlib import Path

import cv2
import numpy as np

from lfip.structures.boxes import compute_intersection
from lfip.utils.images import write_image

CLASSES = ("disc", "box", "triangle")


def draw_scene(
    rng: np.random.Generator, width: int, height: int, max_objects: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Draw up to `max_objects` non-overlapping shapes on a smooth random background.

    Returns:
        The (height, width, 3) BGR image, the (N, 4) XYXY boxes and the (N,) indices into CLASSES.
    """
    background = rng.integers(20, 110, (4, 5, 3), dtype=np.uint8)
    pixels = cv2.resize(background, (width, height), interpolation=cv2.INTER_CUBIC)
    boxes, classes = np.empty((0, 4), dtype=int), []
    max_side = min(width, height) / max(np.sqrt(max_objects), 2.5)
    for _ in range(10 * max_objects):
        size = (rng.uniform(0.4, 0.85) * max_side * rng.uniform(0.85, 1.15, 2)).astype(int) + 2
        x1, y1 = rng.integers(0, [width, height] - size).tolist()
        x2, y2 = x1 + int(size[0]), y1 + int(size[1])
        box = np.array([[x1, y1, x2, y2]])
        if len(boxes) == max_objects or compute_intersection(box, boxes).any():
            continue
        class_index, color = int(rng.integers(len(CLASSES))), rng.integers(130, 256, 3).tolist()
        polygon = _create_polygon(CLASSES[class_index], x1, y1, x2 - 1, y2 - 1)
        cv2.fillPoly(pixels, [polygon], color, cv2.LINE_AA)
        boxes = np.vstack([boxes, box])
        classes.append(class_index)
    return pixels, boxes, np.array(classes, dtype=int)


def write_synthetic_dataset(
    directory: Path, splits: dict[str, int], width: int, height: int
) -> None:
    """Write a deterministic YOLO dataset. `splits` maps each split to its image count."""
    rng = np.random.default_rng(0)
    for split, image_count in splits.items():
        (directory / split / "labels").mkdir(parents=True, exist_ok=True)
        for index in range(image_count):
            pixels, boxes, classes = draw_scene(rng, width, height, int(rng.integers(1, 7)))
            write_image(directory / split / "images" / f"{index:04d}.jpg", pixels)
            boxes_cxcywh = np.c_[(boxes[:, :2] + boxes[:, 2:]) / 2, boxes[:, 2:] - boxes[:, :2]]
            rows = np.c_[classes, boxes_cxcywh / [width, height, width, height]]
            np.savetxt(directory / split / "labels" / f"{index:04d}.txt", rows, fmt="%g")
    split_lines = "".join(f"{split}: {split}/images\n" for split in splits)
    (directory / "data.yaml").write_text(f"{split_lines}names: [{', '.join(CLASSES)}]\n")


def _create_polygon(shape: str, x1: int, y1: int, x2: int, y2: int) -> np.ndarray:
    if shape == "box":
        return np.array([[x1, y1], [x2, y1], [x2, y2], [x1, y2]], dtype=np.int32)
    if shape == "triangle":
        return np.array([[(x1 + x2) // 2, y1], [x2, y2], [x1, y2]], dtype=np.int32)
    center, radii = ((x1 + x2) // 2, (y1 + y2) // 2), ((x2 - x1) // 2, (y2 - y1) // 2)
    return np.array(cv2.ellipse2Poly(center, radii, 0, 0, 360, 5), dtype=np.int32)
