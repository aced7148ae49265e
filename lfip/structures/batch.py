"""Collating Detectron2's list of dicts into padded tensors, for batched matching."""

from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from lfip.structures.input_shape import InputShape

# Sentinel values of Batch.classes.
CROWD = -1
PADDING = -2


class Batch(NamedTuple):
    """B images with up to G objects each."""

    pixels: Tensor  # (B, H, W, 3), uint8, BGR
    boxes: Tensor  # (B, G, 4), XYXY in input pixels
    classes: Tensor  # (B, G)
    files: list[str]


def stack_pixels(inputs: list[dict[str, Any]], shape: InputShape) -> Tensor:
    """Resize each "image" (3, h, w) of `inputs` to `shape`, and stack to uint8 (B, H, W, 3)."""
    images = []
    for item in inputs:
        image = item["image"].permute(1, 2, 0).to(torch.uint8)
        if image.shape[:2] != shape:
            pixels = np.ascontiguousarray(image.cpu().numpy())
            image = torch.from_numpy(shape.resize_to_input(pixels)).to(image.device)
        images.append(image)
    return torch.stack(images)


def collate_batch(inputs: list[dict[str, Any]] | Batch, shape: InputShape) -> Batch:
    """Collate dicts with "image" and "instances" at the input size `shape`. Accepts a Batch."""
    if isinstance(inputs, Batch):
        return inputs
    max_object_count = max(1, *(len(item["instances"]) for item in inputs))
    boxes = torch.zeros(len(inputs), max_object_count, 4)
    classes = torch.full((len(inputs), max_object_count), PADDING)
    for index, item in enumerate(inputs):
        instances = item["instances"]
        height, width = instances.image_size
        scaled_boxes = shape.scale_boxes(instances.gt_boxes.tensor.cpu().numpy(), width, height)
        boxes[index, : len(instances)] = torch.from_numpy(scaled_boxes)
        classes[index, : len(instances)] = instances.gt_classes
    is_empty = (boxes[..., 2:] <= boxes[..., :2]).any(dim=2)
    classes[is_empty] = PADDING
    files = [item.get("file_name", "") for item in inputs]
    return Batch(stack_pixels(inputs, shape), boxes, classes, files)
