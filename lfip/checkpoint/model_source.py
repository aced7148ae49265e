"""Resolve the values of `--model` and MODEL.WEIGHTS."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from detectron2.config import CfgNode
from detectron2.utils.file_io import PathManager

from lfip.checkpoint.model_file import (
    ModelFile,
    is_detectron2_checkpoint,
    is_model_file,
    read_torch_file,
)
from lfip.model_zoo.shipped import LITE, SHIPPED_MODELS, resolve_model_path

PAPER_MODELS = ("lfip300", "lfip512", "ssd300", "ssd512")
ARCHITECTURE_NAMES = (LITE, *PAPER_MODELS)


def is_lite(cfg: CfgNode) -> bool:
    """Return whether `cfg` describes a network of the `lite` family, which has a top-down path."""
    return cfg.MODEL.LFIP.TOP_DOWN_WIDTH > 0


@dataclass(frozen=True)
class ModelSource:
    """A value of `--model` or MODEL.WEIGHTS. Its file is read on first use, and at most once.

    Attributes:
        name: an architecture, a shipped model, or the path or URL of a config, a model file, a
            Detectron2 checkpoint or .pkl backbone weights. May be empty.
    """

    name: str

    @property
    def is_architecture(self) -> bool:
        return self.name in ARCHITECTURE_NAMES

    @property
    def is_release_dependent(self) -> bool:
        """Whether a later release may use `name` for a different network."""
        return self.name in (LITE, *SHIPPED_MODELS)

    @property
    def is_config_file(self) -> bool:
        return Path(self.name).suffix.lower() in (".yaml", ".yml")

    @property
    def is_backbone_weights(self) -> bool:
        """Whether it is a .pkl file, as Detectron2's configs use for ImageNet weights."""
        return Path(self.name).suffix == ".pkl"

    @property
    def is_model_file(self) -> bool:
        """Whether it is an existing LFIP model file or checkpoint, or a shipped model."""
        if not self.name or self.is_architecture or self.is_config_file or self.is_backbone_weights:
            return False
        return self.path.is_file() and is_model_file(self._content)

    @property
    def file_name(self) -> str:
        """The last path component, by which a checkpoint records its initial weights."""
        return resolve_model_path(self.name).name

    @cached_property
    def path(self) -> Path:
        """The local file. A URL is downloaded."""
        return resolve_model_path(PathManager.get_local_path(self.name))

    @cached_property
    def model_file(self) -> ModelFile:
        """The parsed file, shared between callers. Any other kind of file raises an LfipError."""
        return ModelFile.from_content(self._content, self.path)

    def load_weights(self, cfg: CfgNode, classes: list[str]) -> ModelFile:
        """Return the model file, or a Detectron2 checkpoint completed with `cfg` and `classes`."""
        if is_detectron2_checkpoint(self._content):
            return ModelFile(self._content["model"], cfg, classes, path=self.path)
        return self.model_file

    @cached_property
    def _content(self) -> dict[str, Any]:
        return read_torch_file(self.path)
