"""The options of `lfip train`."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from detectron2.config import CfgNode

from lfip.checkpoint.model_source import ModelSource
from lfip.config import get_keys_in_yaml, load_config
from lfip.utils.device import get_default_device

# Prefixes of the keys that DATA and --out determine, even if a config file sets them.
IGNORED_YAML_KEYS = ("DATASETS.", "MODEL.LFIP.NUM_CLASSES", "OUTPUT_DIR")


@dataclass
class TrainOptions:
    """What the user specified. None selects a default that suits the data.

    Attributes:
        model: an architecture, a shipped model, a config file or a model file.
        epochs, minutes: the length of the run; at most one of them.
        overrides: config KEY, VALUE pairs in one flat list.
    """

    model: str | None = None
    epochs: float | None = None
    minutes: float | None = None
    overrides: Sequence[Any] = ()

    def __post_init__(self) -> None:
        # One ModelSource per name, so that a run reads each file once.
        self.get_source = functools.cache(ModelSource)

    @property
    def config_file(self) -> Path | None:
        return Path(self.model) if self.model and ModelSource(self.model).is_config_file else None

    @property
    def overrides_by_key(self) -> dict[str, Any]:
        return dict(zip(self.overrides[::2], self.overrides[1::2], strict=False))

    def get_explicit_keys(self) -> set[str]:
        """Return the keys that the user set, in the overrides or in a config file."""
        yaml_keys = get_keys_in_yaml(self.config_file) if self.config_file else set()
        applied_keys = {key for key in yaml_keys if not key.startswith(IGNORED_YAML_KEYS)}
        return applied_keys | self.overrides_by_key.keys()

    def get_device(self) -> str:
        """Return the run's MODEL.DEVICE, which is needed before its config can be built."""
        default = self._file_cfg.MODEL.DEVICE if self._file_cfg else get_default_device()
        return self.overrides_by_key.get("MODEL.DEVICE", default)

    def get_explicit_weights(self) -> ModelSource:
        """Return the source that the user named for the initial weights; its name may be empty."""
        default = self._file_cfg.MODEL.WEIGHTS if self._file_cfg else self.model or ""
        return self.get_source(str(self.overrides_by_key.get("MODEL.WEIGHTS", default)))

    @functools.cached_property
    def _file_cfg(self) -> CfgNode | None:
        return load_config(self.config_file) if self.config_file else None
