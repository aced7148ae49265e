"""Building the network and the loss from the components that a config names."""

from typing import Any

from detectron2.config import CfgNode, get_cfg
from detectron2.layers import ShapeSpec
from detectron2.modeling import BACKBONE_REGISTRY, Backbone

from lfip.config import get_choice, get_input_shape
from lfip.modeling.backbone.backbone import ImageNetBackbone, get_backbone_levels
from lfip.modeling.box_regression import BoxCoder
from lfip.modeling.feature_extractor import FeatureExtractor
from lfip.modeling.fusion import build_level
from lfip.modeling.losses import Loss
from lfip.modeling.network import Network
from lfip.modeling.registries import (
    BOX_GENERATOR_REGISTRY,
    HEAD_REGISTRY,
    LOSS_REGISTRY,
    NECK_REGISTRY,
    PYRAMID_REGISTRY,
    build_component,
)


def build_network_and_loss(cfg: CfgNode) -> tuple[Network, Loss]:
    """Build both together, because the loss determines whether the head has a background logit."""
    get_choice(cfg, "INPUT.FORMAT", ["BGR"])
    model_cfg, shape = cfg.MODEL.LFIP, get_input_shape(cfg)
    backbone = build_component(BACKBONE_REGISTRY, cfg, "MODEL.BACKBONE.NAME", ShapeSpec(channels=3))
    neck = build_component(
        NECK_REGISTRY, cfg, "MODEL.LFIP.NECK.NAME", get_backbone_levels(backbone, shape)
    )
    feature_extractor = FeatureExtractor(backbone, neck, neck.levels, model_cfg.EXTRAS, shape)
    levels = feature_extractor.levels
    boxes = build_component(BOX_GENERATOR_REGISTRY, cfg, "MODEL.LFIP.BOXES.NAME", levels)
    coder = BoxCoder(boxes.corners, model_cfg.BOXES.CODING_WEIGHTS)
    loss = build_component(LOSS_REGISTRY, cfg, "MODEL.LFIP.LOSS.NAME", coder)
    head = build_component(
        HEAD_REGISTRY, cfg, "MODEL.LFIP.HEAD.NAME", levels, boxes.per_cell, loss.has_background
    )
    network = Network(
        trunk=feature_extractor,
        pyramid=build_component(PYRAMID_REGISTRY, cfg, "MODEL.LFIP.PYRAMID.NAME", levels),
        levels=[build_level(cfg, levels, index) for index in range(len(levels))],
        head=head,
        coder=coder,
        **_get_normalization(cfg, backbone),
    )
    return network, loss


def _get_normalization(cfg: CfgNode, backbone: Backbone) -> dict[str, Any]:
    """Return Network's normalization arguments: from `cfg` (in BGR order), or the backbone's."""
    if isinstance(backbone, ImageNetBackbone):
        default_order = "RGB"
        mean, std = ([255 * value for value in rgb[::-1]] for rgb in (backbone.mean, backbone.std))
    else:
        default_order = "BGR"
        mean, std = get_cfg().MODEL.PIXEL_MEAN, get_cfg().MODEL.PIXEL_STD
    mean, std = cfg.MODEL.PIXEL_MEAN or mean, cfg.MODEL.PIXEL_STD or std
    order = get_choice(cfg, "MODEL.BACKBONE.CHANNEL_ORDER", ["", "RGB", "BGR"]) or default_order
    if order == "RGB":
        mean, std = mean[::-1], std[::-1]
    return {"expects_rgb": order == "RGB", "pixel_mean": mean, "pixel_std": std}
