"""Convert the authors' released checkpoints to model files."""

import re
from pathlib import Path
from typing import Any

import torch
from detectron2.data import MetadataCatalog
from torch import Tensor

from lfip.checkpoint.model_file import ModelFile
from lfip.config import load_config
from lfip.errors import LfipError
from lfip.model_zoo.shipped import get_shipped_config_path
from lfip.modeling import LFIP

AUTHORS_MEAN_BGR = [104.0, 117.0, 123.0]
# Keyed by the output channels of the first classifier: 6 anchors * (classes + background).
DATASETS_BY_CHANNELS = {6 * 21: ("voc", "voc_2007_test"), 6 * 81: ("coco", "coco_2017_val")}
KEY_PREFIX_PATTERNS = {
    r"base\.": "trunk.backbone.layers.",
    r"extras\.0\.single_branch\.": "trunk.extras.0.",
    r"extras\.2\.single_branch\.": "trunk.extras.1.",
    **{rf"extras\.{n}\.": f"trunk.extras.{n // 2}.{n % 2}." for n in range(4, 8)},
    **{rf"lfip\.lcb{n + 1}\.": f"pyramid.blocks.{n}." for n in range(4)},
    **{rf"fam{n + 1}\.bn\.": f"levels.{n}.attention.bn." for n in range(4)},
    **{rf"fam{n + 1}\.dsc\.": f"levels.{n}.fusion.down." for n in range(4)},
    **{rf"fam{n + 1}\.merge\.": f"levels.{n}.output." for n in range(4)},
    r"loc\.": "head.offsets.",
    r"conf\.": "head.logits.",
}


def convert_authors_checkpoint(content: dict[str, Any], path: Path) -> ModelFile:
    """Convert the authors' VOC or COCO checkpoint of LFIP-SSD300.

    Args:
        content: the state dict, from `read_torch_file`.
        path: its file, for error messages.
    """
    source_weights = {str(key).removeprefix("module."): value for key, value in content.items()}
    channel_count = len(source_weights.get("conf.0.bias", ()))
    if channel_count not in DATASETS_BY_CHANNELS:
        raise LfipError(f"{path}: not the authors' VOC or COCO checkpoint of LFIP-SSD300.")
    dataset, catalog_name = DATASETS_BY_CHANNELS[channel_count]
    cfg = load_config(get_shipped_config_path(f"{dataset}_lfip300"))
    cfg.MODEL.PIXEL_MEAN, cfg.MODEL.PIXEL_STD = AUTHORS_MEAN_BGR, [1.0, 1.0, 1.0]
    model = LFIP(cfg, pretrained=False)

    weights = {
        key: value
        for key, value in model.state_dict().items()
        if key.endswith(("num_batches_tracked", "pixel_mean", "pixel_std"))
    }
    for key, value in source_weights.items():
        # The VOC checkpoint has a fourth pyramid block that its network never runs.
        if not (dataset == "voc" and key.startswith("lfip.lcb4.")):
            weights[_convert_key(key)] = _convert_to_rgb(value)
    classes = MetadataCatalog.get(catalog_name).thing_classes
    model_file = ModelFile(weights, cfg, classes, path=path)
    model_file.load_into(model)  # validates the keys and shapes
    return model_file


def _convert_key(key: str) -> str:
    for pattern, replacement in KEY_PREFIX_PATTERNS.items():
        if re.match(pattern, key):
            return "network." + re.sub(pattern, replacement, key, count=1)
    return key


def _convert_to_rgb(weight: Tensor) -> Tensor:
    """Reverse the input channels of an (out, 3, height, width) convolution, which expects BGR."""
    return torch.flip(weight, [1]) if weight.ndim == 4 and weight.shape[1] == 3 else weight
