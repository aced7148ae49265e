"""The interface to a backbone: LFIP's, or any in Detectron2's registry."""

import logging
from pathlib import Path
from typing import Any

import timm
import torch
from detectron2.modeling import Backbone
from torch import nn

from lfip.errors import LfipError, summarize_error
from lfip.modeling.backbone.weight_files import WeightsOnlyCheckpointer
from lfip.modeling.level import Level
from lfip.structures.input_shape import InputShape


class ImageNetBackbone(Backbone):
    """A backbone with known ImageNet weights, which expect RGB normalized by `mean` and `std`."""

    # For pixel values from 0 to 1.
    mean: tuple[float, ...]
    std: tuple[float, ...]

    def load_imagenet_weights(self, file: str) -> None:
        """Load ImageNet weights from `file` or, if it is empty, from Hugging Face."""
        raise NotImplementedError


def get_backbone_levels(backbone: Backbone, shape: InputShape) -> list[Level]:
    """Describe the feature maps that `backbone` outputs for an input of size `shape`."""
    multiple = backbone.size_divisibility
    if multiple and (shape.height % multiple or shape.width % multiple):
        raise LfipError(f"INPUT.SIZE is {shape}; this backbone needs multiples of {multiple}.")
    # Backbones round odd sizes differently, so measure the actual outputs.
    with torch.no_grad():
        features = backbone.eval()(torch.zeros(1, 3, *shape))
    backbone.train()
    strides = {name: spec.stride for name, spec in backbone.output_shape().items()}
    return [
        Level(x.shape[1], (x.shape[2], x.shape[3]), (strides[name],) * 2, normalised=False)
        for name, x in features.items()
    ]


def load_backbone_weights(backbone: Backbone, file: str) -> None:
    """Load ImageNet weights into any backbone. `file` is MODEL.BACKBONE.WEIGHTS."""
    if isinstance(backbone, ImageNetBackbone):
        backbone.load_imagenet_weights(file)
        return
    if not file:
        raise LfipError(
            f"{type(backbone).__name__} has no default ImageNet weights. Specify a file in "
            "MODEL.BACKBONE.WEIGHTS, such as\ndetectron2://ImageNetPretrained/MSRA/R-50.pkl, or "
            "set MODEL.BACKBONE.PRETRAINED False."
        )
    initial_parameters = [parameter.clone() for parameter in backbone.parameters()]
    try:
        WeightsOnlyCheckpointer(backbone).load(file)
    except Exception as error:  # downloading, unpickling and key matching raise different types
        raise LfipError(f"{file}: cannot load these weights ({summarize_error(error)})") from error
    # Detectron2 only logs a warning for tensors that match no parameter.
    if all(map(torch.equal, initial_parameters, backbone.parameters())):
        raise LfipError(f"{file}: none of its tensors fit this {type(backbone).__name__}.")


def load_pretrained_timm_model(name: str, file: str, **options: Any) -> nn.Module:
    """Create timm's model `name` with ImageNet weights from `file` or, if it is empty, the hub."""
    if file and not Path(file).is_file():
        raise LfipError(f"{file}: no such file of ImageNet weights.")
    # timm warns about the classifier weights, which a backbone does not use.
    logging.getLogger("timm.models").setLevel(logging.ERROR)
    source = {"file": file} if file else None
    try:
        return timm.create_model(name, pretrained=True, pretrained_cfg_overlay=source, **options)
    except Exception as error:  # the hub client and the file readers raise different types
        if file:
            raise LfipError(f"{file}: not weights of {name} ({summarize_error(error)})") from error
        raise LfipError(
            f"Cannot fetch the ImageNet weights timm/{name} from huggingface.co "
            f"({type(error).__name__}).\nConnect to the network, or download model.safetensors "
            "elsewhere and add: MODEL.BACKBONE.WEIGHTS FILE"
        ) from error
