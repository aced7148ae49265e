"""The network, from pixels to raw offsets and logits."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from lfip.modeling.box_regression import BoxCoder
from lfip.modeling.feature_extractor import FeatureExtractor
from lfip.modeling.head import Head


class Network(nn.Module):
    """Maps uint8 BGR images (B, H, W, 3) to offsets (B, A, 4) and logits (B, A, C)."""

    pixel_mean: Tensor
    pixel_std: Tensor

    def __init__(
        self,
        *,
        trunk: FeatureExtractor,
        pyramid: nn.Module,
        levels: Sequence[nn.Module],
        head: Head,
        coder: BoxCoder,
        expects_rgb: bool,
        pixel_mean: Sequence[float],
        pixel_std: Sequence[float],
    ) -> None:
        """
        Args:
            trunk: computes one feature map per level.
            pyramid: computes the image pyramid's feature map for each level with attention.
            levels: the attention and fusion module of each level.
            head: predicts offsets and logits from the outputs of `levels`.
            coder: holds the default boxes that the offsets are relative to.
            expects_rgb: whether the input convs expect RGB instead of BGR.
            pixel_mean, pixel_std: in that channel order, for pixel values from 0 to 255.
        """
        super().__init__()
        self.trunk, self.pyramid, self.head, self.coder = trunk, pyramid, head, coder
        self.levels = nn.ModuleList(levels)
        self.expects_rgb = expects_rgb
        # Persistent, because the weights are only valid with this normalization.
        self.register_buffer("pixel_mean", torch.tensor(pixel_mean, dtype=torch.float32))
        self.register_buffer("pixel_std", torch.tensor(pixel_std, dtype=torch.float32))

    @property
    def dtype(self) -> torch.dtype:
        """The dtype of the conv weights."""
        return next(self.head.logits.parameters()).dtype

    def forward(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        _, fused = self.compute_feature_maps(pixels)
        return self.head(fused)

    def compute_feature_maps(self, pixels: Tensor) -> tuple[list[Tensor], list[Tensor]]:
        """Compute each level's feature map (B, C, h, w) before and after attention and fusion.

        Args:
            pixels: uint8 BGR images (B, H, W, 3).
        """
        image = self.normalize_image(pixels)
        features, pyramid_features = self.trunk(image), self.pyramid(image)
        fused_features, previous = [], None
        for index, (level, feature) in enumerate(zip(self.levels, features, strict=True)):
            fused, previous = level(feature, pyramid_features.get(index), previous)
            fused_features.append(fused)
        return features, fused_features

    def cast_convs(self, dtype: torch.dtype) -> None:
        """Cast the convs to `dtype`. Image normalization and box decoding stay in fp32."""
        for component in (self.trunk, self.pyramid, self.levels, self.head):
            # The running variance of an unfused norm layer can overflow fp16.
            norms = [module for module in component.modules() if hasattr(module, "running_var")]
            fp32_states = [norm.state_dict() for norm in norms]
            component.to(dtype)
            for norm, state in zip(norms, fp32_states, strict=True):
                norm.float().load_state_dict(state)

    def normalize_image(self, pixels: Tensor) -> Tensor:
        """Convert uint8 BGR images (B, H, W, 3) to the normalized input (B, 3, H, W)."""
        planes = pixels.permute(0, 3, 1, 2)
        if self.expects_rgb:
            # Swap whole planes: reversing the channels per pixel takes milliseconds in OpenVINO.
            planes = torch.stack(planes.unbind(dim=1)[::-1], dim=1)
        image = (planes.float() - self.pixel_mean[:, None, None]) / self.pixel_std[:, None, None]
        return image.to(self.dtype)
