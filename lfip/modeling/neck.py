"""The neck, which combines the backbone's feature features."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import torch.nn.functional as F
from detectron2.config import CfgNode, configurable
from torch import Tensor, nn

from lfip.layers.blocks import build_conv_bn
from lfip.modeling.level import Level
from lfip.modeling.registries import NECK_REGISTRY


@NECK_REGISTRY.register()
class Lateral(nn.Module):
    """Projects each feature map to `width` channels with a 1x1 conv and BatchNorm."""

    @configurable
    def __init__(self, *, levels: Sequence[Level], width: int) -> None:
        """
        Args:
            levels: the backbone's outputs, finest first.
            width: the channels of every output. 0 makes this the identity, as in SSD.
        """
        super().__init__()
        self.levels, self.laterals = list(levels), nn.ModuleList()
        if not width:
            return
        self.levels = [replace(level, channels=width, normalised=True) for level in levels]
        self.laterals.extend(
            build_conv_bn(level.channels, width, 1, relu=False) for level in levels
        )
        for module in self.laterals.modules():
            if isinstance(module, nn.Conv2d):
                # PyTorch's default initialization is smaller than build_conv_bn's, which raises
                # the effective learning rate of a conv that precedes a BatchNorm.
                module.reset_parameters()

    @classmethod
    def from_config(cls, cfg: CfgNode, levels: Sequence[Level]) -> dict[str, Any]:
        return {"levels": levels, "width": cfg.MODEL.LFIP.TOP_DOWN_WIDTH}

    def forward(self, features: list[Tensor]) -> list[Tensor]:
        """Map each level's (B, C, H, W) to (B, width, H, W)."""
        if not self.laterals:
            return features
        return [lateral(x) for lateral, x in zip(self.laterals, features, strict=True)]


@NECK_REGISTRY.register()
class TopDown(Lateral):
    """FPN's top-down path: Lateral, after which each level adds the upsampled coarser level."""

    def forward(self, features: list[Tensor]) -> list[Tensor]:
        if not self.laterals:
            return features
        features = super().forward(features)
        for index in reversed(range(len(features) - 1)):
            upsampled = F.interpolate(features[index + 1], self.levels[index].cells)
            features[index] = features[index] + upsampled
        return features
