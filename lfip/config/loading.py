"""Building a config from yaml files, overrides, or a model file."""

import filecmp
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import yaml
from detectron2.config import CfgNode, get_cfg
from detectron2.utils.file_io import PathManager
from iopath.common.file_io import g_pathmgr

from lfip.config.keys import add_lfip_config
from lfip.config.path_handler import ShippedModelHandler
from lfip.config.values import (
    AUTO_NUM_WORKERS,
    SCORE_THRESHOLD_ALIASES,
    copy_config_values,
    flatten_config,
    get_input_shape,
    get_num_workers,
    set_config_value,
)
from lfip.errors import LfipError, summarize_error
from lfip.model_zoo.shipped import get_shipped_config_path
from lfip.utils.device import get_default_device

# Sections that contain only LFIP's keys.
LFIP_SECTIONS = ("MODEL.LFIP.", "MODEL.TIMM.", "INPUT.AUGMENT.")

# iopath's telemetry prints a traceback on first use, in the version that Detectron2 0.6 pins.
for manager in (PathManager, g_pathmgr):
    manager.set_logging(False)
PathManager.register_handler(ShippedModelHandler(), allow_override=True)


def get_default_config() -> CfgNode:
    """Return Detectron2's default config with LFIP's keys added."""
    cfg = get_cfg()
    add_lfip_config(cfg)
    cfg.DATALOADER.NUM_WORKERS = AUTO_NUM_WORKERS
    return cfg


def get_lfip_keys() -> list[str]:
    """Return the keys that LFIP adds to Detectron2's."""
    return sorted(flatten_config(get_default_config()).keys() - flatten_config(get_cfg()).keys())


def load_config(path: str | Path, overrides: Sequence[Any] = ()) -> CfgNode:
    """Read a yaml file over LFIP's defaults.

    Args:
        path: the file, which may name another as its _BASE_.
        overrides: KEY, VALUE pairs in one list, which take precedence over the file.
    """
    if not Path(path).is_file():
        raise LfipError(f"{path}: no such config file.")
    cfg = get_default_config()
    with _wrap_config_errors(str(path)):
        cfg.merge_from_file(str(path), allow_unsafe=False)
    apply_overrides(cfg, overrides)
    cfg.DATALOADER.NUM_WORKERS = get_num_workers(cfg)
    return cfg


def get_keys_in_yaml(path: Path) -> set[str]:
    """Return the keys set by the yaml file `path` and its bases, excluding shipped configs."""
    shipped = get_shipped_config_path(path.stem)
    if not path.is_file() or (shipped.is_file() and filecmp.cmp(path, shipped, shallow=False)):
        return set()
    with _wrap_config_errors(str(path)):
        settings = flatten_config(yaml.safe_load(path.read_bytes()))
    base = settings.pop("_BASE_", None)
    inherited = get_keys_in_yaml(path.parent / Path(base).expanduser()) if base else set()
    return settings.keys() | inherited


def apply_overrides(cfg: CfgNode, overrides: Sequence[Any]) -> None:
    """Apply KEY VALUE pairs, as typed on a command line."""
    if len(overrides) % 2:
        raise LfipError(f"Settings come in KEY VALUE pairs; {overrides[-1]} has no value.")
    current = flatten_config(cfg)
    for key, value in zip(overrides[::2], overrides[1::2], strict=True):
        if key not in current:
            raise LfipError(f"{key} is not a config key.")
        if key in ("INPUT.SIZE", "INPUT.PIXEL_RANGE"):
            set_config_value(cfg, key, None)  # lets a value of another type replace the current one
        if key == "SOLVER.AMP.ENABLED":
            cfg.SOLVER.AMP.ENABLED = True  # makes yacs require a bool
        with _wrap_config_errors(f"{key} {value}"):
            # yacs would reject "1" for a float.
            cfg.merge_from_list([key, float(value) if type(current[key]) is float else value])
    cfg.INPUT.SIZE = get_input_shape(cfg).config_value


def restore_config(text: str, writer_keys: Collection[str], source: Path) -> CfgNode:
    """Parse the config stored in a model file, and reset its machine-specific values.

    Args:
        text: the config as yaml.
        writer_keys: the result of get_lfip_keys() in the version that wrote the file.
        source: the file's path, for error messages.
    """
    cfg, stored = get_default_config(), CfgNode(yaml.safe_load(text))
    unknown = sorted(flatten_config(stored).keys() - flatten_config(cfg).keys())
    # Ignoring an LFIP key could change the detections. Other keys are Detectron2's or the user's.
    if unsupported := [
        key for key in unknown if key in writer_keys or key.startswith(LFIP_SECTIONS)
    ]:
        raise LfipError(
            f"{source} sets {', '.join(unsupported)}, which this version of lfip does not "
            "know. Upgrade lfip."
        )
    cfg.set_new_allowed(True)
    cfg.merge_from_other_cfg(stored)
    cfg.set_new_allowed(False)
    cfg.INPUT.SIZE = get_input_shape(cfg).config_value
    cfg.MODEL.DEVICE, cfg.DATALOADER.NUM_WORKERS = get_default_device(), AUTO_NUM_WORKERS
    cfg.MODEL.WEIGHTS = cfg.MODEL.BACKBONE.WEIGHTS = ""
    # They had no effect in 0.2.0, so they must not change the detections of a stored model.
    copy_config_values(get_cfg(), cfg, SCORE_THRESHOLD_ALIASES)
    return cfg


@contextmanager
def _wrap_config_errors(source: str) -> Iterator[None]:
    """Re-raise yacs and yaml errors as an LfipError that names `source`."""
    try:
        yield
    except (
        KeyError,
        ValueError,
        TypeError,
        AttributeError,
        AssertionError,
        yaml.YAMLError,
    ) as error:
        cause = summarize_error(error).strip("'")
        raise LfipError(f"{source}: {cause}") from error
