"""Map Detectron2's dataset dicts to model inputs."""

from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from detectron2.config import CfgNode
from detectron2.structures import Boxes, Instances

from lfip.config import get_choice, get_input_shape
from lfip.data.dataset_dicts import DatasetDict, get_boxes_xyxy
from lfip.data.transforms.augmentation import (
    UNIT_BOX,
    GeometricTransform,
    sample_mosaic,
    sample_scale_jitter,
    sample_ssd_crop,
    shift_to_object,
)
from lfip.data.transforms.transform import (
    apply_transform,
    create_canvas,
    sample_color_matrix,
    select_decode_reduction,
)
from lfip.errors import LfipError
from lfip.structures.batch import CROWD
from lfip.structures.input_shape import InputShape, get_xyxy_scale
from lfip.utils.images import read_image, read_image_info
from lfip.utils.pixel_formats import PixelRange, parse_pixel_range


class Example(NamedTuple):
    """The fields of a dataset dict that training needs."""

    file_name: str
    width: int
    height: int
    boxes: np.ndarray  # (N, 4) XYXY, normalized by the image size
    classes: np.ndarray  # (N,) class indices, or CROWD


def to_example(dataset_dict: DatasetDict, num_classes: int) -> Example:
    """Convert a dataset dict, clipping its boxes to the image and dropping empty ones."""
    file_name, annotations = dataset_dict["file_name"], dataset_dict.get("annotations", [])
    width, height = dataset_dict.get("width"), dataset_dict.get("height")
    if not (width and height):
        width, height, *_ = read_image_info(Path(file_name))
    boxes = get_boxes_xyxy(annotations).astype(np.float32) / get_xyxy_scale(width, height)
    boxes = boxes.clip(0, 1)
    for annotation in annotations:
        if not 0 <= annotation["category_id"] < num_classes:
            raise LfipError(
                f"{file_name} has category_id {annotation['category_id']}, but "
                f"MODEL.LFIP.NUM_CLASSES is {num_classes} and class indices start at 0."
            )
    classes = np.array([CROWD if a.get("iscrowd") else a["category_id"] for a in annotations], int)
    nonempty = (boxes[:, 2:] > boxes[:, :2]).all(axis=1)
    return Example(file_name, width, height, boxes[nonempty], classes[nonempty])


class TrainMapper:
    """Maps one example to an augmented model input, or four examples to a mosaic."""

    def __init__(self, cfg: CfgNode, cache_bytes: int = 0) -> None:
        """
        Args:
            cfg: its INPUT section is used.
            cache_bytes: the capacity of the cache of decoded images.
        """
        self.shape, self.augment = get_input_shape(cfg), cfg.INPUT.AUGMENT
        self._input_cfg = cfg.INPUT
        self.geometry = get_choice(cfg, "INPUT.AUGMENT.GEOMETRY", ["ssd", "jitter", "none"])
        self.is_flip_enabled = (
            get_choice(cfg, "INPUT.RANDOM_FLIP", ["horizontal", "none"]) != "none"
        )
        self._cache: dict[tuple[str, int], np.ndarray] = {}
        self._free_cache_bytes = cache_bytes

    def __call__(self, examples: list[Example], rng: np.random.Generator) -> dict[str, Any]:
        """Return a dict with "file_name", "image" ((3, H, W) uint8 BGR) and "instances"."""
        canvas, boxes, classes = create_canvas(self.shape), [], []
        strength = self.augment.COLOUR
        transforms = self._sample_transforms(examples, rng)
        for example, transform in zip(examples, transforms, strict=True):
            transform = transform._replace(flip=transform.flip and self.is_flip_enabled)
            if self._should_focus(example, rng):
                transform = shift_to_object(rng, transform, _sample_box(rng, example))
            reduction = select_decode_reduction(
                transform, example.width, example.height, self.shape
            )
            color_matrix = sample_color_matrix(rng, strength) if strength else None
            pixels = self._read_image(example, reduction)
            transformed_boxes, keep = apply_transform(
                canvas, pixels, example.boxes, transform, self.shape, color_matrix
            )
            boxes.append(transformed_boxes[keep])
            classes.append(example.classes[keep])
        instances = Instances(
            tuple(self.shape),
            gt_boxes=Boxes(torch.from_numpy(np.concatenate(boxes))),
            gt_classes=torch.from_numpy(np.concatenate(classes)),
        )
        file_name = " + ".join(example.file_name for example in examples)
        return {"file_name": file_name, "image": _to_chw_tensor(canvas), "instances": instances}

    def _sample_transforms(
        self, examples: list[Example], rng: np.random.Generator
    ) -> list[GeometricTransform]:
        if len(examples) == 4:
            return sample_mosaic(rng, self.augment.SCALE)
        if self.geometry == "ssd":
            [example] = examples
            boxes = example.boxes[example.classes != CROWD]
            return [sample_ssd_crop(rng, boxes, example.width / example.height)]
        if self.geometry == "jitter":
            return [sample_scale_jitter(rng, self.augment.SCALE)]
        return [GeometricTransform(UNIT_BOX, flip=rng.random() < 0.5)]

    def _should_focus(self, example: Example, rng: np.random.Generator) -> bool:
        probability = self.augment.FOCUS if self.geometry == "jitter" else 0
        return probability > 0 and len(example.boxes) > 0 and rng.random() < probability

    def _read_image(self, example: Example, reduction: int) -> np.ndarray:
        if (pixels := self._cache.get((example.file_name, reduction))) is not None:
            return pixels
        # Read here, since the trainer sets PIXEL_RANGE after it has built the loader.
        pixel_range = parse_pixel_range(self._input_cfg.PIXEL_RANGE)
        pixels = read_image(example.file_name, reduction, pixel_range=pixel_range)
        if pixels.nbytes <= self._free_cache_bytes:
            self._free_cache_bytes -= pixels.nbytes
            self._cache[example.file_name, reduction] = pixels
        return pixels


def map_for_test(
    dataset_dict: DatasetDict, shape: InputShape | None, pixel_range: PixelRange
) -> dict[str, Any]:
    """Add "image", (3, H, W) uint8 BGR, and the original "height" and "width".

    The image is resized to `shape` unless that is None.
    """
    pixels = read_image(dataset_dict["file_name"], pixel_range=pixel_range)
    height, width = pixels.shape[:2]
    image = _to_chw_tensor(pixels if shape is None else shape.resize_to_input(pixels))
    return {**dataset_dict, "height": height, "width": width, "image": image}


def _sample_box(rng: np.random.Generator, example: Example) -> np.ndarray:
    """Sample a class uniformly among those in `example`, and then one of its boxes."""
    class_index = rng.choice(np.unique(example.classes))
    return rng.choice(example.boxes[example.classes == class_index])


def _to_chw_tensor(pixels: np.ndarray) -> torch.Tensor:
    return torch.from_numpy(pixels).permute(2, 0, 1)
