"""Encoding boxes as offsets from the default boxes."""

import math
from collections.abc import Sequence

import torch
from torch import Tensor, nn

# Detectron2's upper bound on a width or height offset, which keeps exp() finite.
MAX_LOG_SCALE = math.log(1000 / 16)


class BoxCoder(nn.Module):
    """Converts between XYXY boxes in input pixels and offsets from the default boxes.

    The encoding is that of Detectron2's Box2BoxTransform, which does not broadcast, does not
    export with a dynamic batch size, and synchronizes with the device to validate its input.
    """

    defaults: Tensor
    weights: Tensor

    def __init__(self, defaults: Tensor, weights: Sequence[float]) -> None:
        """
        Args:
            defaults: the default boxes, (A, 4) XYXY.
            weights: the multipliers of the x, y, width and height offsets.
        """
        super().__init__()
        self.register_buffer("defaults", defaults, persistent=False)
        self.register_buffer("weights", torch.tensor(weights).float(), persistent=False)

    def encode(self, boxes: Tensor) -> Tensor:
        """Convert boxes (..., A, 4), one per default box, to offsets (..., A, 4)."""
        centers, sizes = _to_center_size(boxes)
        default_centers, default_sizes = _to_center_size(self.defaults)
        offsets = [(centers - default_centers) / default_sizes, (sizes / default_sizes).log()]
        return torch.cat(offsets, dim=-1) * self.weights

    def decode(self, offsets: Tensor, indices: Tensor | None = None) -> Tensor:
        """Convert offsets (..., N, 4) to fp32 boxes (..., N, 4).

        Args:
            offsets: the network's predictions.
            indices: (..., N), the default box of each offset. None means all, in order.
        """
        default_boxes = self.defaults if indices is None else self.defaults[indices]
        default_centers, default_sizes = _to_center_size(default_boxes)
        offsets = offsets.float() / self.weights
        centers = default_centers + default_sizes * offsets[..., :2]
        half_sizes = default_sizes * offsets[..., 2:].clamp(max=MAX_LOG_SCALE).exp() / 2
        return torch.cat([centers - half_sizes, centers + half_sizes], dim=-1)


def _to_center_size(boxes: Tensor) -> tuple[Tensor, Tensor]:
    return (boxes[..., :2] + boxes[..., 2:]) / 2, boxes[..., 2:] - boxes[..., :2]
