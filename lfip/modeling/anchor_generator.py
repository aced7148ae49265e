"""SSD's default boxes (anchors)."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import torch
from detectron2.config import CfgNode
from torch import Tensor

from lfip.config import get_input_shape
from lfip.errors import LfipError
from lfip.modeling.level import Level
from lfip.modeling.registries import BOX_GENERATOR_REGISTRY
from lfip.structures.input_shape import InputShape

BoxSize = tuple[float, float]


class DefaultBoxes(NamedTuple):
    """The return value of a box generator."""

    corners: Tensor  # (A, 4) XYXY in input pixels, ordered by level, row, column and box shape
    per_cell: list[int]  # the number of boxes per cell, for each level


@BOX_GENERATOR_REGISTRY.register()
def ssd_boxes(cfg: CfgNode, levels: Sequence[Level]) -> DefaultBoxes:
    """Generate the boxes that MODEL.LFIP.BOXES describes, centered on each cell of `levels`."""
    box_cfg, shape = cfg.MODEL.LFIP.BOXES, get_input_shape(cfg)
    if len(box_cfg.RATIOS) != len(levels) or len(box_cfg.SIZES) < len(levels):
        strides = ", ".join(f"{max(level.step):g}" for level in levels)
        raise LfipError(
            f"MODEL.LFIP.BOXES must list SIZES and RATIOS of {len(levels)} levels: the backbone "
            f"and MODEL.LFIP.EXTRAS produce feature maps at strides {strides}."
        )
    sizes = box_cfg.SIZES
    if box_cfg.REFERENCE_SIZE:
        sizes = [side * shape.mean_side / box_cfg.REFERENCE_SIZE for side in sizes]
    box_sizes = compute_box_sizes(sizes, box_cfg.RATIOS)
    return DefaultBoxes(generate_default_boxes(levels, box_sizes, shape), list(map(len, box_sizes)))


def compute_box_sizes(
    sizes: Sequence[float], ratios: Sequence[Sequence[float]]
) -> list[list[BoxSize]]:
    """Return, for each level, the (width, height) of the default boxes of one cell.

    For example, sizes [30, 120] and ratios [[4]] give 30×30, 60×60, 60×15 and 15×60.

    Args:
        sizes: the side of each level's smallest square. With one more size than there are
            levels, each level also gets a square at the geometric mean of its size and the next.
        ratios: the aspect ratios of each level. Each adds a wide and a tall box.
    """
    box_sizes = []
    for index, level_ratios in enumerate(ratios):
        size = sizes[index]
        level_sizes = [(size, size)]
        if len(sizes) > len(ratios):
            intermediate_size = math.sqrt(size * sizes[index + 1])
            level_sizes.append((intermediate_size, intermediate_size))
        for root in map(math.sqrt, level_ratios):
            level_sizes += [(size * root, size / root), (size / root, size * root)]
        box_sizes.append(level_sizes)
    return box_sizes


def generate_default_boxes(
    levels: Sequence[Level], box_sizes: list[list[BoxSize]], shape: InputShape
) -> Tensor:
    """Tile each level's `box_sizes` over its cells, for an input of size `shape`.

    Returns:
        (A, 4) XYXY boxes in input pixels, ordered by level, row, column and box shape.
    """
    boxes, input_size = [], torch.tensor([shape.width, shape.height])
    for level, level_sizes in zip(levels, box_sizes, strict=True):
        ys, xs = ((torch.arange(level.cells[axis]) + 0.5) * level.step[axis] for axis in (0, 1))
        # SSD clips centers and sizes, not corners.
        centers = torch.cartesian_prod(ys, xs).flip(1).minimum(input_size)[:, None]
        half_sizes = torch.tensor(level_sizes).minimum(input_size) / 2
        boxes.append(torch.cat([centers - half_sizes, centers + half_sizes], dim=2).flatten(0, 1))
    return torch.cat(boxes)
