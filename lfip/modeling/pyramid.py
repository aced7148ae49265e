"""The light featurized image pyramid: a shallow conv block on each downsampled image."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import torch.nn.functional as F
from detectron2.config import CfgNode, configurable
from torch import Tensor, nn

from lfip.config import get_choice
from lfip.errors import LfipError
from lfip.layers.blocks import build_conv_bn
from lfip.modeling.level import Level
from lfip.modeling.registries import PYRAMID_REGISTRY

DOWNSAMPLING_METHODS = ("max", "average", "bilinear")
# The standard deviation of a block's output with ATTENTION.NEUTRAL_START.
NEUTRAL_STD = 0.1


@PYRAMID_REGISTRY.register()
class ImagePyramid(nn.Module):
    """Maps a normalized image (B, 3, H, W) to {level index: feature map of that level's shape}."""

    @configurable
    def __init__(
        self, *, levels: Sequence[Level], blocks: Mapping[int, nn.Module], downsampling: str
    ) -> None:
        """
        Args:
            levels: all levels of the feature extractor.
            blocks: by level index, the convs from the downsampled image to the level's channels.
            downsampling: one of DOWNSAMPLING_METHODS.
        """
        super().__init__()
        self.levels, self.downsampling = levels, downsampling
        self.blocks = nn.ModuleDict({str(index): blocks[index] for index in sorted(blocks)})

    @classmethod
    def from_config(cls, cfg: CfgNode, levels: Sequence[Level]) -> dict[str, Any]:
        pyramid, attention = cfg.MODEL.LFIP.PYRAMID, cfg.MODEL.LFIP.ATTENTION
        block_count = min(len(pyramid.DEPTHS), len(pyramid.WIDTHS), len(levels))
        if not set(attention.LEVELS) <= set(range(block_count)):
            raise LfipError(
                f"MODEL.LFIP.ATTENTION.LEVELS must contain indices from 0 to {block_count - 1}."
            )
        blocks = {
            index: build_shallow_block(pyramid.DEPTHS[index], pyramid.WIDTHS[index], levels[index])
            for index in attention.LEVELS
        }
        if attention.NEUTRAL_START:
            for block in blocks.values():
                _initialize_output_mean(block, 1.0 if attention.MERGE == "product" else 0.0)
        downsampling = get_choice(cfg, "MODEL.LFIP.PYRAMID.DOWNSAMPLING", DOWNSAMPLING_METHODS)
        return {"levels": levels, "blocks": blocks, "downsampling": downsampling}

    def forward(self, image: Tensor) -> dict[int, Tensor]:
        features, halving_count = {}, 0
        for key, block in self.blocks.items():
            level = self.levels[int(key)]
            log2_stride = round(math.log2(max(level.step)))
            if log2_stride > halving_count:
                image = downsample_image(image, self.downsampling, log2_stride - halving_count)
                halving_count = log2_stride
            resized = image
            if image.shape[-2:] != level.cells:
                resized = F.interpolate(image, level.cells, mode="bilinear")
            features[int(key)] = block(resized)
        return features


def downsample_image(image: Tensor, downsampling: str, halving_count: int = 1) -> Tensor:
    """Halve the height and width of `image` (B, C, H, W) `halving_count` times, rounding up."""
    window = 2**halving_count
    if downsampling == "max" and image.shape[-2] % window == image.shape[-1] % window == 0:
        # One large window is equivalent, and 7× as fast in OpenVINO's int8.
        return F.max_pool2d(image, window)
    for _ in range(halving_count):
        height, width = image.shape[-2:]
        # The released weights expect an odd side to be padded; ceil_mode shifts the windows.
        padding = height % 2, width % 2
        if downsampling == "max":
            image = F.max_pool2d(image, 2, padding=padding)
        elif downsampling == "average":
            image = F.avg_pool2d(image, 2, padding=padding, count_include_pad=False)
        else:
            image = F.interpolate(image, ((height + 1) // 2, (width + 1) // 2), mode="bilinear")
    return image


def build_shallow_block(depth: int, width: int, level: Level) -> nn.Sequential:
    """Build the `depth` convs of bn(s): alternating 3x3 and 1x1, then a 1x1 projection with BN."""
    convs, channels = [], 3
    for index in range(depth - 1):
        convs.append(build_conv_bn(channels, width, 3 if index % 2 == 0 else 1))
        channels = width
    return nn.Sequential(*convs, build_conv_bn(channels, level.channels, 1, relu=False))


def _initialize_output_mean(block: nn.Module, mean: float) -> None:
    last_norm = list(block.modules())[-1]
    nn.init.constant_(last_norm.get_parameter("weight"), NEUTRAL_STD)
    nn.init.constant_(last_norm.get_parameter("bias"), mean)
