"""3x3 convolution by Winograd's F(4x4, 3x3) (Lavin and Gray, 2016), as matrix products.

It needs a quarter of the multiplications. cuDNN does this automatically; PyTorch's CPU kernels do
not, and in fp32 they are compute-bound.
"""

from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn

# The measured break-even points. Pixels and elements are counted over the batch.
MIN_CHANNELS_TRAINING = 64
MIN_CHANNELS_INFERENCE = 128
MIN_PIXELS = 400
MIN_ELEMENTS = 200_000


@torch.inference_mode(False)  # inference tensors, created on import, could not be used to train
def _build_2d_transform(rows: list[list[float]]) -> Tensor:
    matrix = torch.tensor(rows, dtype=torch.float64)
    return torch.kron(matrix, matrix).float()


# fmt: off
_INPUT_TRANSFORM = _build_2d_transform([
    [4,  0, -5,  0, 1, 0],
    [0, -4, -4,  1, 1, 0],
    [0,  4, -4, -1, 1, 0],
    [0, -2, -1,  2, 1, 0],
    [0,  2, -1, -2, 1, 0],
    [0,  4,  0, -5, 0, 1],
])
_KERNEL_TRANSFORM = _build_2d_transform([
    [ 1 / 4,       0,      0],
    [-1 / 6,  -1 / 6, -1 / 6],
    [-1 / 6,   1 / 6, -1 / 6],
    [1 / 24,  1 / 12,  1 / 6],
    [1 / 24, -1 / 12,  1 / 6],
    [     0,       0,      1],
])
_OUTPUT_TRANSFORM = _build_2d_transform([
    [1, 1,  1, 1,  1, 0],
    [0, 1, -1, 2, -2, 0],
    [0, 1,  1, 4,  4, 0],
    [0, 1, -1, 8, -8, 1],
])
# fmt: on


class _ChannelProduct(torch.autograd.Function):
    """tiles @ kernels.mT. Autograd's default kernel gradient is transposed, and slow to copy."""

    @staticmethod
    def forward(ctx: Any, tiles: Tensor, kernels: Tensor) -> Tensor:
        ctx.save_for_backward(tiles, kernels)
        return tiles @ kernels.mT

    @staticmethod
    def backward(ctx: Any, grad: Tensor) -> tuple[Tensor | None, Tensor | None]:
        tiles, kernels = ctx.saved_tensors
        needs_tile_grad, needs_kernel_grad = ctx.needs_input_grad
        return (
            grad @ kernels if needs_tile_grad else None,
            grad.mT @ tiles if needs_kernel_grad else None,
        )


def run_winograd_conv(x: Tensor, weight: Tensor, bias: Tensor | None) -> Tensor:
    """Compute F.conv2d(x, weight, bias, padding=1).

    Args:
        x: (B, C, H, W).
        weight: (K, C, 3, 3).
        bias: (K,) or None.

    Returns:
        (B, K, H, W), in channels-last memory format.
    """
    batch, channels, height, width = x.shape
    rows, columns, filters = -(-height // 4), -(-width // 4), len(weight)
    padded = F.pad(x, (1, 4 * columns - width + 1, 1, 4 * rows - height + 1)).permute(0, 2, 3, 1)
    pixel_indices = torch.arange(padded.numel() // channels).view(padded.shape[:3])
    tile_indices = pixel_indices.unfold(1, 6, 4).unfold(2, 6, 4).permute(3, 4, 0, 1, 2).flatten()
    tiles = padded.reshape(-1, channels).index_select(0, tile_indices)
    tiles = (_INPUT_TRANSFORM @ tiles.view(36, -1)).view(36, -1, channels)
    kernels = weight.permute(0, 2, 3, 1).reshape(filters, 9, channels)
    kernels = torch.bmm(_KERNEL_TRANSFORM.expand(filters, 36, 9), kernels).transpose(0, 1)
    y = _OUTPUT_TRANSFORM @ _ChannelProduct.apply(tiles, kernels).view(36, -1)
    y = y.view(4, 4, batch, rows, columns, filters).permute(2, 3, 0, 4, 1, 5)
    y = y.reshape(batch, 4 * rows, 4 * columns, filters)[:, :height, :width]
    return (y.contiguous() if bias is None else y + bias).permute(0, 3, 1, 2)


class Conv2d(nn.Conv2d):
    """nn.Conv2d that uses Winograd's algorithm for inputs on which it is faster."""

    winograd = True

    def forward(self, x: Tensor) -> Tensor:
        if self._should_use_winograd(x):
            return run_winograd_conv(x, self.weight, self.bias)
        return super().forward(x)

    def _should_use_winograd(self, x: Tensor) -> bool:
        if torch.compiler.is_compiling() or not (self.winograd and x.is_cpu):
            return False
        geometry = (self.kernel_size, self.stride, self.padding, self.dilation, self.groups)
        if geometry != ((3, 3), (1, 1), (1, 1), (1, 1), 1):
            return False
        if x.dtype != torch.float32 or torch.is_autocast_enabled("cpu"):
            return False
        # The transforms must be amortized over enough channels and pixels. The gain is larger in
        # the backward pass.
        is_training = torch.is_grad_enabled() and self.weight.requires_grad
        min_channels = MIN_CHANNELS_TRAINING if is_training else MIN_CHANNELS_INFERENCE
        channels, pixels = min(self.in_channels, self.out_channels), x.numel() // self.in_channels
        return (
            channels >= min_channels and pixels >= MIN_PIXELS and channels * pixels >= MIN_ELEMENTS
        )
