"""Reading and writing a config's values by their dotted names."""

import functools
import operator
from collections.abc import Mapping, Sequence
from typing import Any

import torch
from detectron2.config import CfgNode, get_cfg
from detectron2.utils import comm

from lfip.config.keys import DEFAULT_SIZE
from lfip.errors import LfipError
from lfip.process import get_cpu_count
from lfip.structures.input_shape import RESIZE_METHODS, InputShape

# A value of DATALOADER.NUM_WORKERS. No shipped yaml file sets it: Detectron2 would reject it.
AUTO_NUM_WORKERS = -1
CPU_CORES_PER_WORKER = 8
MAX_WORKERS_PER_GPU = 16
# Detectron2's demo.py and tutorial set the confidence threshold of any model through these keys.
SCORE_THRESHOLD_ALIASES = ("MODEL.RETINANET.SCORE_THRESH_TEST", "MODEL.ROI_HEADS.SCORE_THRESH_TEST")


def flatten_config(node: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    """Return all values of `node` by dotted key."""
    settings: dict[str, Any] = {}
    for key, value in node.items():
        if isinstance(value, Mapping):
            settings.update(flatten_config(value, f"{prefix}{key}."))
        else:
            settings[f"{prefix}{key}"] = value
    return settings


def set_config_value(cfg: CfgNode, key: str, value: Any) -> None:
    """Set the dotted `key` to `value`, without yacs' type check."""
    *sections, name = key.split(".")
    for section in sections:
        cfg = cfg[section]
    cfg[name] = value


def copy_config_values(source: CfgNode, target: CfgNode, prefixes: tuple[str, ...]) -> None:
    """Copy each key that starts with one of `prefixes` from `source` to `target`."""
    for key, value in flatten_config(source).items():
        if key.startswith(prefixes):
            set_config_value(target, key, value)


def get_choice(cfg: CfgNode, key: str, choices: Sequence[str]) -> str:
    """Return the value of the dotted `key`, or raise if it is not one of `choices`."""
    value = functools.reduce(operator.getitem, key.split("."), cfg)
    if value not in choices:
        choice_list = ", ".join(choice for choice in choices if choice)
        raise LfipError(f"{key} is {value!r}; it must be one of {choice_list}.")
    return value


def get_input_shape(cfg: CfgNode) -> InputShape:
    """Parse INPUT.SIZE and INPUT.RESIZE."""
    size = cfg.INPUT.SIZE
    shape = InputShape.parse(DEFAULT_SIZE if size is None else size, "INPUT.SIZE")
    return shape.with_resize_method(get_choice(cfg, "INPUT.RESIZE", list(RESIZE_METHODS)))


def get_score_threshold(cfg: CfgNode) -> float:
    """Return MODEL.LFIP.SCORE_THRESH_TEST, or a higher threshold set in one of its aliases."""
    values, defaults = flatten_config(cfg), flatten_config(get_cfg())
    thresholds = [values[key] for key in SCORE_THRESHOLD_ALIASES if values[key] != defaults[key]]
    return max([cfg.MODEL.LFIP.SCORE_THRESH_TEST, *thresholds])


def describe_flips(cfg: CfgNode) -> str:
    """Describe the flip augmentation, for logs and reports."""
    if mirrored := cfg.INPUT.AUGMENT.MIRRORED_CLASSES:
        return f"none, since {', '.join(mirrored)} would look like another class in a mirror"
    return cfg.INPUT.RANDOM_FLIP


def is_amp_enabled(cfg: CfgNode) -> bool:
    """Read SOLVER.AMP.ENABLED. None is True here, and False in Detectron2 (its AMP needs CUDA)."""
    return cfg.SOLVER.AMP.ENABLED is None or bool(cfg.SOLVER.AMP.ENABLED)


def get_num_workers(cfg: CfgNode) -> int:
    """Return the number of data loader workers per rank."""
    if cfg.DATALOADER.NUM_WORKERS != AUTO_NUM_WORKERS:
        return cfg.DATALOADER.NUM_WORKERS
    world_size = comm.get_world_size()
    if cfg.MODEL.DEVICE == "cpu":
        # Intra-op threads synchronize, so a worker that preempts one of them stalls all.
        return get_cpu_count() // world_size // CPU_CORES_PER_WORKER
    local_size = max(min(world_size, torch.cuda.device_count()), 1)
    return min(max(get_cpu_count() // local_size - 1, 1), MAX_WORKERS_PER_GPU)
