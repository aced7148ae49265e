"""The network, its losses and post-processing. Importing this package registers them."""

from lfip.modeling.anchor_generator import DefaultBoxes
from lfip.modeling.backbone.timm_backbone import build_timm_backbone
from lfip.modeling.backbone.vgg import build_vgg16_backbone
from lfip.modeling.complexity import count_complexity
from lfip.modeling.head import Head
from lfip.modeling.level import Level
from lfip.modeling.losses import Losses, Targets
from lfip.modeling.meta_arch import LFIP
from lfip.modeling.neck import Lateral, TopDown
from lfip.modeling.pyramid import ImagePyramid
from lfip.modeling.registries import (
    BOX_GENERATOR_REGISTRY,
    HEAD_REGISTRY,
    LOSS_REGISTRY,
    NECK_REGISTRY,
    PYRAMID_REGISTRY,
)
from lfip.modeling.test_time_augmentation import LFIPWithTTA

__all__ = [
    "BOX_GENERATOR_REGISTRY",
    "HEAD_REGISTRY",
    "LFIP",
    "LOSS_REGISTRY",
    "NECK_REGISTRY",
    "PYRAMID_REGISTRY",
    "DefaultBoxes",
    "Head",
    "ImagePyramid",
    "LFIPWithTTA",
    "Lateral",
    "Level",
    "Losses",
    "Targets",
    "TopDown",
    "build_timm_backbone",
    "build_vgg16_backbone",
    "count_complexity",
]
