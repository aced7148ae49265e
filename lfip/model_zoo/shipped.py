"""Paths of the configs and pretrained models that are installed with the package."""

import os
from pathlib import Path

LITE = "lite"
LITE_VOC, LITE_FAST = "lite-voc", "lite-fast"
SHIPPED_MODELS = (LITE_FAST, LITE_VOC)


def get_shipped_config_path(name: str) -> Path:
    """Return the path of configs/`name`.yaml."""
    from importlib import resources  # slow to import, and `import lfip` loads this module

    return Path(str(resources.files("lfip.configs") / f"{name}.yaml"))


def get_shipped_graph_path(name: str | os.PathLike[str]) -> Path:
    """Return the path of the ONNX graph that runs a shipped model's weights without PyTorch."""
    return resolve_model_path(name).with_suffix(".onnx")


def resolve_model_path(model: str | os.PathLike[str]) -> Path:
    """Return the weights path if `model` names a shipped model, and otherwise `model` as a path."""
    return Path(__file__).with_name(f"{model}.pth") if model in SHIPPED_MODELS else Path(model)
