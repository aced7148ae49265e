"""The head, which predicts a box and class scores for each default box."""

import math
from collections.abc import Sequence
from typing import Any

import torch
from detectron2.config import CfgNode, configurable
from torch import Tensor, nn

from lfip.layers.blocks import build_conv_bn
from lfip.layers.winograd import Conv2d
from lfip.modeling.level import Level
from lfip.modeling.registries import HEAD_REGISTRY

# The initial foreground probability of sigmoid scores is 1 / BOXES_PER_OBJECT, as in RetinaNet.
# Without this prior, the background loss dominates the first iterations.
BOXES_PER_OBJECT = 100
# The standard deviation of a new predictor's outputs, for inputs of unit variance.
INITIAL_OUTPUT_STD = 0.2


class Head(nn.Module):
    """Maps a list of feature maps to offsets (B, A, 4) and logits (B, A, C).

    The A default boxes are ordered by level, row, column and box shape. If the loss has a
    background class, C is the number of classes plus one, and logit 0 is the background.

    Attributes:
        offsets: the final box regression layers.
        logits: the final classification layers. Dimension 0 of their tensors is ordered by default
            box and then by logit, so that fine-tuning can copy the rows of known classes.
    """

    offsets: nn.Module
    logits: nn.Module


@HEAD_REGISTRY.register()
class MultiboxHead(Head):
    """SSD's head: on each level, one 3x3 conv for the boxes and one for the classes."""

    offsets: nn.ModuleList
    logits: nn.ModuleList

    @configurable
    def __init__(
        self,
        *,
        channels: Sequence[int],
        boxes_per_cell: Sequence[int],
        num_classes: int,
        has_background: bool,
        depth: int = 0,
        class_kernel: int = 3,
        finest_class_tower_kernel: int = 3,
    ) -> None:
        """
        Args:
            channels, boxes_per_cell: one value per level.
            num_classes: excluding the background.
            has_background: True for a softmax with a background class, False for sigmoids.
            depth: the number of 3x3 convs in the tower before each predictor.
            class_kernel: the kernel size of the class predictors.
            finest_class_tower_kernel: the kernel size of the first level's class tower.
        """
        super().__init__()
        self.num_logits = num_classes + 1 if has_background else num_classes
        self.offset_towers = nn.ModuleList(_build_tower(width, depth, 3) for width in channels)
        self.logit_towers = nn.ModuleList(
            _build_tower(width, depth, finest_class_tower_kernel if level == 0 else 3)
            for level, width in enumerate(channels)
        )
        self.offsets, self.logits = nn.ModuleList(), nn.ModuleList()
        prior = 0.0 if has_background else -math.log(BOXES_PER_OBJECT * num_classes)
        for width, box_count in zip(channels, boxes_per_cell, strict=True):
            self.offsets.append(_build_predictor(width, box_count * 4, 3, bias=0.0))
            self.logits.append(
                _build_predictor(width, box_count * self.num_logits, class_kernel, bias=prior)
            )

    @classmethod
    def from_config(
        cls,
        cfg: CfgNode,
        levels: Sequence[Level],
        boxes_per_cell: Sequence[int],
        has_background: bool,
    ) -> dict[str, Any]:
        return {
            "channels": [level.channels for level in levels],
            "boxes_per_cell": boxes_per_cell,
            "num_classes": cfg.MODEL.LFIP.NUM_CLASSES,
            "has_background": has_background,
            "depth": cfg.MODEL.LFIP.HEAD.DEPTH,
            "class_kernel": cfg.MODEL.LFIP.HEAD.CLASS_KERNEL,
            "finest_class_tower_kernel": cfg.MODEL.LFIP.HEAD.FINEST_CLASS_TOWER_KERNEL,
        }

    def forward(self, features: list[Tensor]) -> tuple[Tensor, Tensor]:
        offsets = _predict_levels(self.offset_towers, self.offsets, features, 4)
        return offsets, _predict_levels(self.logit_towers, self.logits, features, self.num_logits)


def _build_tower(channels: int, depth: int, kernel_size: int) -> nn.Sequential:
    return nn.Sequential(*(build_conv_bn(channels, channels, kernel_size) for _ in range(depth)))


def _build_predictor(
    in_channels: int, out_channels: int, kernel_size: int, bias: float
) -> nn.Conv2d:
    conv = Conv2d(in_channels, out_channels, kernel_size, padding=kernel_size // 2)
    nn.init.normal_(conv.weight, std=INITIAL_OUTPUT_STD / math.sqrt(kernel_size**2 * in_channels))
    conv.bias = nn.Parameter(torch.full((out_channels,), bias))
    return conv


def _predict_levels(
    towers: nn.ModuleList, convs: nn.ModuleList, features: list[Tensor], values_per_box: int
) -> Tensor:
    """Run each level's tower and predictor, and concatenate to (B, A, values_per_box)."""
    outputs = [conv(tower(x)) for tower, conv, x in zip(towers, convs, features, strict=True)]
    flattened = [x.permute(0, 2, 3, 1).reshape(x.shape[0], -1, values_per_box) for x in outputs]
    return torch.cat(flattened, dim=1)
