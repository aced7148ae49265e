"""SSD's VGG-16: up to conv5_3 as in ImageNet, then fc6 and fc7 as convolutions."""

import torch.nn.functional as F
from detectron2.config import CfgNode
from detectron2.layers import ShapeSpec
from detectron2.modeling import BACKBONE_REGISTRY
from timm.data import IMAGENET_DEFAULT_MEAN, IMAGENET_DEFAULT_STD
from torch import Tensor, nn

from lfip.layers.winograd import Conv2d
from lfip.modeling.backbone.backbone import ImageNetBackbone, load_pretrained_timm_model

IMAGENET_WEIGHTS = "vgg16.tv_in1k"
STAGES = ((64, 2), (128, 2), (256, 3), (512, 3), (512, 3))  # (channels, conv count)
CONV4_3_INDEX = 21


class VGG16(ImageNetBackbone):
    """Maps an image (B, 3, H, W) to the outputs of conv4_3 and fc7, both before their ReLU.

    `layers` is numbered as in torchvision, timm and the authors' checkpoints.
    """

    mean, std = IMAGENET_DEFAULT_MEAN, IMAGENET_DEFAULT_STD

    def __init__(self, freeze_at: int = 0) -> None:
        """
        Args:
            freeze_at: the number of stages to freeze, from 0 to 5.
        """
        super().__init__()
        pools = [nn.MaxPool2d(2, ceil_mode=stage == 2) for stage in range(4)]
        pools.append(nn.MaxPool2d(3, stride=1, padding=1))
        layers: list[nn.Module] = []
        channels = 3
        for stage, ((width, conv_count), pool) in enumerate(
            zip(STAGES, pools, strict=True), start=1
        ):
            for _ in range(conv_count):
                layers += [Conv2d(channels, width, 3, padding=1), nn.ReLU(inplace=True)]
                channels = width
            layers.append(pool)
            if stage <= freeze_at:
                nn.ModuleList(layers).requires_grad_(False)
        fc6 = nn.Conv2d(512, 1024, 3, padding=6, dilation=6)
        self.layers = nn.Sequential(*layers, fc6, nn.ReLU(inplace=True), nn.Conv2d(1024, 1024, 1))
        for layer in self.layers:
            if isinstance(layer, nn.Conv2d):
                nn.init.kaiming_normal_(layer.weight)

    def output_shape(self) -> dict[str, ShapeSpec]:
        return {
            "conv4_3": ShapeSpec(channels=512, stride=8),
            "fc7": ShapeSpec(channels=1024, stride=16),
        }

    def forward(self, image: Tensor) -> dict[str, Tensor]:
        conv4_3 = self.layers[: CONV4_3_INDEX + 1](image)
        return {"conv4_3": conv4_3, "fc7": self.layers[CONV4_3_INDEX + 2 :](F.relu(conv4_3))}

    def load_imagenet_weights(self, file: str) -> None:
        source = load_pretrained_timm_model(IMAGENET_WEIGHTS, file).state_dict()
        weights = {
            key.removeprefix("features."): value
            for key, value in source.items()
            if key.startswith("features.")
        }
        # SSD subsamples the classifier: every fourth unit, and every third row and column of the
        # 7x7 kernel.
        weights["31.weight"] = source["pre_logits.fc1.weight"][::4, :, ::3, ::3]
        weights["31.bias"] = source["pre_logits.fc1.bias"][::4]
        weights["33.weight"] = source["pre_logits.fc2.weight"][::4, ::4]
        weights["33.bias"] = source["pre_logits.fc2.bias"][::4]
        self.layers.load_state_dict(weights)


@BACKBONE_REGISTRY.register()
def build_vgg16_backbone(cfg: CfgNode, input_shape: ShapeSpec) -> VGG16:
    """Build SSD's VGG-16, with random weights."""
    return VGG16(cfg.MODEL.BACKBONE.FREEZE_AT)
