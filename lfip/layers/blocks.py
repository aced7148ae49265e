"""Basic building blocks."""

from collections import OrderedDict

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from lfip.layers.winograd import Conv2d


def build_conv_bn(
    in_channels: int,
    out_channels: int,
    kernel_size: int,
    *,
    stride: int = 1,
    padded: bool = True,
    relu: bool = True,
) -> nn.Sequential:
    """Build a conv without bias, a BatchNorm and an optional ReLU. `padded` means same padding."""
    conv = Conv2d(
        in_channels,
        out_channels,
        kernel_size,
        stride,
        kernel_size // 2 if padded else 0,
        bias=False,
    )
    nn.init.kaiming_normal_(conv.weight, mode="fan_out")
    layers = OrderedDict[str, nn.Module](conv=conv, bn=nn.BatchNorm2d(out_channels))
    if relu:
        layers["relu"] = nn.ReLU(inplace=True)
    return nn.Sequential(layers)


class L2Norm(nn.Module):
    """SSD's L2 normalization over the channels of (B, C, H, W), with a learned scale."""

    def __init__(self, channels: int, scale: float = 20.0) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.full((channels,), scale))

    def forward(self, x: Tensor) -> Tensor:
        return (F.normalize(x.float(), dim=1) * self.weight[:, None, None]).to(x.dtype)
