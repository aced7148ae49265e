"""The shipped configs and pretrained models, with the API of `detectron2.model_zoo`.

PyTorch and Detectron2 are imported inside the functions, so that `import lfip` stays fast.
"""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from lfip.errors import LfipError, require_detectron2
from lfip.model_zoo.shipped import LITE_FAST, LITE_VOC, get_shipped_config_path, resolve_model_path

if TYPE_CHECKING:
    from detectron2.config import CfgNode

    from lfip.modeling import LFIP

__all__ = ["get", "get_checkpoint_url", "get_config", "get_config_file"]

_MODEL_BY_CONFIG = {"lite": LITE_VOC, "lite_fast": LITE_FAST}


def get_config_file(config_path: str) -> str:
    """Return the path of a shipped config.

    Args:
        config_path: its file name in configs/, such as "lite_fast.yaml".
    """
    path = get_shipped_config_path(config_path.removesuffix(".yaml"))
    if not path.is_file():
        directory = get_shipped_config_path("lite").parent
        names = ", ".join(sorted(file.name for file in directory.glob("[a-z]*.yaml")))
        raise LfipError(f"{config_path} is not in the model zoo, which has {names}.")
    return str(path)


def get_checkpoint_url(config_path: str) -> str:
    """Return the location of a config's trained weights, for MODEL.WEIGHTS.

    The weights are installed with the package, so this is a local path.
    """
    name = Path(get_config_file(config_path)).stem
    if name not in _MODEL_BY_CONFIG:
        names = " and ".join(f"{name}.yaml" for name in _MODEL_BY_CONFIG)
        raise LfipError(
            f"The model zoo has no trained weights for {config_path}, only for {names}."
        )
    return str(resolve_model_path(_MODEL_BY_CONFIG[name]))


def get_config(config_path: str, trained: bool = False) -> CfgNode:
    """Load a shipped config, and register LFIP's model with Detectron2.

    Args:
        config_path: as for `get_config_file`.
        trained: set MODEL.WEIGHTS to the trained weights, and INPUT.SIZE to the size that they
            were trained at.
    """
    require_detectron2("lfip.model_zoo.get_config")
    from lfip.checkpoint.model_file import ModelFile
    from lfip.config import load_config
    from lfip.data.catalog import replace_voc_loaders

    replace_voc_loaders()
    cfg = load_config(get_config_file(config_path))
    if trained:
        cfg.MODEL.WEIGHTS = get_checkpoint_url(config_path)
        cfg.INPUT.SIZE = ModelFile.read(cfg.MODEL.WEIGHTS).cfg.INPUT.SIZE
    return cfg


def get(config_path: str, trained: bool = False, device: str | None = None) -> LFIP:
    """Build a shipped config's model, in training mode, and load its weights.

    Args:
        config_path, trained: as for `get_config`. If `trained` is False, the model has the
            weights that training starts from: MODEL.WEIGHTS, or else ImageNet's for the backbone.
        device: overrides MODEL.DEVICE, which is a GPU if one is available.
    """
    cfg = get_config(config_path, trained)
    from detectron2.modeling import build_model

    from lfip.checkpoint.model_file import ModelFile

    if device is not None:
        cfg.MODEL.DEVICE = device
    model = build_model(cfg)
    if cfg.MODEL.WEIGHTS:
        ModelFile.read(cfg.MODEL.WEIGHTS).load_into(model)
    return model
