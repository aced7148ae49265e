"""The feature maps before attention: backbone, neck and SSD's extra levels."""

from collections.abc import Sequence

import torch.nn.functional as F
from detectron2.modeling import Backbone
from torch import Tensor, nn

from lfip.layers.blocks import build_conv_bn
from lfip.modeling.level import Level
from lfip.structures.input_shape import InputShape

FIRST_EXTRA_STRIDE = 32


class FeatureExtractor(nn.Module):
    """Maps a normalized image (B, 3, H, W) to one pre-ReLU feature map per level."""

    def __init__(
        self,
        backbone: Backbone,
        neck: nn.Module,
        levels: Sequence[Level],
        extras: Sequence[Sequence[int]],
        shape: InputShape,
    ) -> None:
        """
        Args:
            backbone: returns its feature maps by name, finest first.
            neck: maps the list of those feature maps to a new list.
            levels: the neck's outputs.
            extras: [hidden channels, output channels, stride] of each level from stride 32 on.
                Levels that the neck already provides are skipped.
            shape: the input size.
        """
        super().__init__()
        self.backbone = backbone
        self.top_down = neck  # the attribute name is part of the state-dict keys
        self.extras = nn.ModuleList()
        self.levels = list(levels)
        provided_count = sum(min(level.step) >= FIRST_EXTRA_STRIDE for level in levels)
        for hidden_channels, out_channels, stride in extras[provided_count:]:
            self._add_extra_level(hidden_channels, out_channels, stride, shape)

    def forward(self, image: Tensor) -> list[Tensor]:
        features = list(self.top_down(list(self.backbone(image).values())))
        for extra in self.extras:
            features.append(extra(F.relu(features[-1])))
        return features

    def _add_extra_level(
        self, hidden_channels: int, out_channels: int, stride: int, shape: InputShape
    ) -> None:
        previous = self.levels[-1]
        (rows, columns), (stride_y, stride_x) = previous.cells, previous.step
        # A feature map that is too small for an unpadded 3x3 conv is downsampled instead.
        is_strided = stride == 2 or min(rows, columns) < 3
        if is_strided:
            cells = (rows + 1) // 2, (columns + 1) // 2
            step = min(2 * stride_y, shape.height), min(2 * stride_x, shape.width)
        else:
            cells = rows - 2, columns - 2
            step = shape.height / cells[0], shape.width / cells[1]
        bottleneck = build_conv_bn(previous.channels, hidden_channels, 1)
        stride = 2 if is_strided else 1
        output = build_conv_bn(
            hidden_channels, out_channels, 3, stride=stride, padded=is_strided, relu=False
        )
        self.extras.append(nn.Sequential(bottleneck, output))
        self.levels.append(Level(out_channels, cells, step, normalised=True))
