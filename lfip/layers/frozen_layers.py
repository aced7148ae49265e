"""Fast training through frozen layers.

On a CPU, a MobileNet spends 20% of a step on BatchNorm and depthwise weight gradients.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn


def is_depthwise(module: nn.Module) -> bool:
    return isinstance(module, nn.Conv2d) and 1 < module.groups == module.out_channels


@contextmanager
def fuse_frozen_norms(model: nn.Module, pairs: Sequence[tuple[str, str]]) -> Iterator[None]:
    """Within the context, fuse each frozen BatchNorm in `pairs` into its conv.

    No parameter or buffer is modified.

    Args:
        model: contains the layers.
        pairs: the names of a conv and of the BatchNorm that is its only consumer.
    """
    layers: list[Any] = [tuple(map(model.get_submodule, pair)) for pair in pairs]
    for conv, norm in layers:
        conv.forward = partial(_run_fused_conv, conv, norm)
        # timm keeps the activation inside its norm layers.
        norm.forward = getattr(norm, "act", nn.Identity()).forward
    try:
        yield
    finally:
        for conv, norm in layers:
            del conv.forward, norm.forward


def _run_fused_conv(conv: Any, norm: Any, x: Tensor) -> Tensor:
    scale = norm.weight * (norm.running_var + norm.eps).rsqrt()
    mean = norm.running_mean if conv.bias is None else norm.running_mean - conv.bias
    weight, bias = (
        conv.weight * scale[:, None, None, None],
        norm.bias.addcmul(mean, scale, value=-1),
    )
    is_frozen = not (weight.requires_grad or bias.requires_grad)
    if is_frozen and x.is_cpu and x.dtype == torch.bfloat16 and _is_plain_depthwise(conv):
        return FrozenDepthwiseConv.apply(x, weight.to(x.dtype), bias.to(x.dtype), conv.stride)
    return F.conv2d(x, weight, bias, conv.stride, conv.padding, conv.dilation, conv.groups)


def _is_plain_depthwise(conv: Any) -> bool:
    has_same_padding = conv.padding == tuple((side - 1) / 2 for side in conv.kernel_size)
    has_unit_multiplier = is_depthwise(conv) and conv.in_channels == conv.out_channels
    return has_unit_multiplier and has_same_padding and conv.dilation == (1, 1)


class FrozenDepthwiseConv(torch.autograd.Function):
    """A frozen depthwise conv with same padding, whose backward pass is a forward conv.

    For bf16 on a CPU, PyTorch has an optimized kernel only for the forward pass.
    """

    @staticmethod
    def forward(ctx: Any, x: Tensor, weight: Tensor, bias: Tensor, stride: Any) -> Tensor:
        ctx.weight, ctx.stride, ctx.shape = weight, stride, x.shape
        ctx.padding = [side // 2 for side in weight.shape[2:]]
        return F.conv2d(x, weight, bias, stride, ctx.padding, groups=len(weight))

    @staticmethod
    def backward(ctx: Any, grad: Tensor) -> tuple[Tensor, None, None, None]:
        if ctx.stride != (1, 1):
            dilated_grad = torch.empty(
                ctx.shape, dtype=grad.dtype, memory_format=torch.channels_last
            )
            dilated_grad.zero_()[:, :, :: ctx.stride[0], :: ctx.stride[1]] = grad
            grad = dilated_grad
        flipped_weight = ctx.weight.flip(2, 3)
        return (
            F.conv2d(grad, flipped_weight, padding=ctx.padding, groups=len(flipped_weight)),
            None,
            None,
            None,
        )
