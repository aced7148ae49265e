"""Pruning the hidden channels of inverted residual blocks (MobileNet, EfficientNet)."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn

from lfip.errors import LfipError


def find_inverted_residuals(model: nn.Module) -> list[Any]:
    """Return timm's blocks with expansion (conv_pw), depthwise and projection (conv_pwl) convs."""
    layer_names = ("conv_pw", "conv_dw", "conv_pwl")
    return [block for block in model.modules() if all(hasattr(block, name) for name in layer_names)]


def prune_channels(model: nn.Module, widths: Sequence[int]) -> None:
    """Truncate each inverted residual block of `model` to its number of channels in `widths`."""
    blocks = find_inverted_residuals(model)
    full_widths = [block.conv_pw.out_channels for block in blocks]
    if len(widths) != len(full_widths) or not all(
        0 < width <= limit for width, limit in zip(widths, full_widths, strict=True)
    ):
        raise LfipError(
            f"MODEL.TIMM.HIDDEN_WIDTHS is {list(widths)}, but this backbone's blocks have "
            f"{full_widths} channels. Specify one width per block, none larger, or []."
        )
    for block, width in zip(blocks, widths, strict=True):
        select_channels(block, torch.arange(width))


def select_channels(block: Any, indices: Tensor) -> None:
    """Prune an inverted residual block in place to the hidden channels `indices` (K,)."""
    producers, consumers = [block.conv_pw, block.bn1, block.conv_dw, block.bn2], [block.conv_pwl]
    if hasattr(block.se, "conv_reduce"):
        producers.append(block.se.conv_expand)
        consumers.append(block.se.conv_reduce)
    for layer in producers:
        for tensor in layer.state_dict(keep_vars=True).values():
            if tensor.ndim:
                tensor.data = tensor.data[indices]
        attribute = "out_channels" if isinstance(layer, nn.Conv2d) else "num_features"
        setattr(layer, attribute, len(indices))
    for conv in consumers:
        conv.weight.data, conv.in_channels = conv.weight.data[:, indices], len(indices)
    block.conv_dw.in_channels = block.conv_dw.groups = len(indices)
