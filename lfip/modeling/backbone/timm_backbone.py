"""Any timm model as a backbone."""

import math
from collections.abc import Sequence
from typing import Any, cast

import timm
import torch
import torch.nn.functional as F
from detectron2.config import CfgNode
from detectron2.layers import ShapeSpec
from detectron2.modeling import BACKBONE_REGISTRY
from torch import Tensor, nn

from lfip.config import get_input_shape
from lfip.errors import LfipError, summarize_error
from lfip.layers.autograd_graph import find_parameters
from lfip.layers.conv_bn_fusion import find_conv_norm_pairs
from lfip.layers.frozen_layers import fuse_frozen_norms, is_depthwise
from lfip.modeling.backbone.backbone import ImageNetBackbone, load_pretrained_timm_model
from lfip.modeling.backbone.pruning import prune_channels
from lfip.structures.input_shape import InputShape

STRIDES = (8, 16, 32)


class TimmBackbone(ImageNetBackbone):
    """Maps an image (B, 3, H, W) to the timm model's feature maps at strides 8, 16 and 32.

    A stride that the model lacks (a ViT has only one) is resampled from the nearest available.
    """

    def __init__(
        self,
        name: str,
        shape: InputShape,
        freeze_at: int = 0,
        freeze_slow: bool = False,
        hidden_widths: Sequence[int] = (),
    ) -> None:
        """
        Args:
            name: the model's name in timm.
            shape: the input size, which fixed-size models need at construction.
            freeze_at: n freezes all layers up to the feature map at stride 2**n.
            freeze_slow: also freeze every BN and depthwise conv.
            hidden_widths: the hidden channels of the inverted residual blocks, if pruned.
        """
        super().__init__()
        # A name with a source prefix (hf-hub:) would let a model file trigger a download.
        if ":" in name or not timm.is_model(name):
            raise LfipError(f"MODEL.TIMM.NAME: timm has no model named {name!r}.")
        self.name, self.shape = name, shape
        self.options: dict[str, Any] = {"features_only": True}
        try:
            if getattr(timm.get_pretrained_cfg(name), "fixed_input_size", False):
                self.options["img_size"] = shape.config_value
            self.model = cast(Any, timm.create_model(name, **self.options))
        except (RuntimeError, TypeError, AssertionError) as error:
            raise LfipError(
                f"timm cannot build {name} as a backbone: {summarize_error(error)}"
            ) from None
        self.is_pruned = bool(hidden_widths)
        if self.is_pruned:
            prune_channels(self.model, hidden_widths)
        self.mean, self.std = (self.model.pretrained_cfg[key] for key in ("mean", "std"))
        self.reductions = self.model.feature_info.reduction()
        self.channels = self.model.feature_info.channels()
        deepest_first = range(len(self.reductions))[::-1]
        self.feature_indices = {
            stride: min(deepest_first, key=lambda index: abs(self.reductions[index] - stride))
            for stride in STRIDES
        }
        self._freeze_parameters(freeze_at, freeze_slow)

    def output_shape(self) -> dict[str, ShapeSpec]:
        return {
            f"stride{stride}": ShapeSpec(channels=self.channels[index], stride=stride)
            for stride, index in self.feature_indices.items()
        }

    def forward(self, image: Tensor) -> dict[str, Tensor]:
        with fuse_frozen_norms(self.model, self.frozen_norm_pairs if self.training else []):
            outputs = self.model(image)
        features = {}
        for stride, index in self.feature_indices.items():
            feature = outputs[index]
            if getattr(self.model, "output_fmt", "NCHW") == "NHWC":
                feature = feature.permute(0, 3, 1, 2)
            if self.reductions[index] != stride:
                cells = [math.ceil(side / stride) for side in self.shape]
                feature = F.interpolate(feature, cells, mode="bilinear")
            features[f"stride{stride}"] = feature
        return features

    def load_imagenet_weights(self, file: str) -> None:
        if self.is_pruned:
            raise LfipError(
                "ImageNet's weights do not fit a pruned backbone. Start from a model file that "
                "has it, or set MODEL.TIMM.HIDDEN_WIDTHS to []."
            )
        source = load_pretrained_timm_model(self.name, file, **self.options)
        self.model.load_state_dict(source.state_dict())

    def _freeze_parameters(self, freeze_at: int, freeze_slow: bool) -> None:
        """Freeze the early stages, and parameters that no output uses (DDP rejects those)."""
        example = torch.zeros(1, 3, *self.shape)
        with torch.enable_grad():
            outputs = self.model.eval()(example)
        early_outputs = [
            output
            for output, stride in zip(outputs, self.reductions, strict=True)
            if stride <= 2**freeze_at
        ]
        trainable = find_parameters(outputs[index] for index in self.feature_indices.values())
        trainable -= find_parameters(early_outputs)
        self.frozen_norm_pairs = []
        if freeze_slow:
            self.frozen_norm_pairs = find_conv_norm_pairs(self.model, example)
            for module in self.model.modules():
                if isinstance(module, nn.BatchNorm2d) or is_depthwise(module):
                    trainable -= set(module.parameters())
        for parameter in self.model.train().parameters():
            parameter.requires_grad_(parameter in trainable)


@BACKBONE_REGISTRY.register()
def build_timm_backbone(cfg: CfgNode, _: ShapeSpec) -> TimmBackbone:
    """Build the timm model that MODEL.TIMM describes, with random weights."""
    backbone = cfg.MODEL.BACKBONE
    freeze_slow = backbone.FREEZE_SLOW and backbone.FREEZE_AT > 0 and backbone.PRETRAINED
    name, widths = cfg.MODEL.TIMM.NAME, cfg.MODEL.TIMM.HIDDEN_WIDTHS
    return TimmBackbone(name, get_input_shape(cfg), backbone.FREEZE_AT, freeze_slow, widths)
