"""Check which settings and data have changed when a run resumes."""

import logging

from detectron2.config import CfgNode

from lfip.checkpoint.model_file import ModelFile
from lfip.checkpoint.model_source import ModelSource
from lfip.config import NETWORK_KEYS, flatten_config
from lfip.errors import LfipError

logger = logging.getLogger(__name__)

# Prefixes of the keys that define the weights, the optimizer state or the data order.
IMMUTABLE_KEYS = (
    *NETWORK_KEYS,
    "MODEL.BACKBONE.PRETRAINED",
    "MODEL.BACKBONE.FREEZE_AT",
    "MODEL.BACKBONE.FREEZE_SLOW",
    "MODEL.LFIP.NUM_CLASSES",
    "INPUT.SIZE",
    "SEED",
    "SOLVER.OPTIMIZER",
    "SOLVER.IMS_PER_BATCH",
    "SOLVER.AVERAGE_DECAY",
)
INITIAL_WEIGHT_KEYS = ("MODEL.WEIGHTS", "MODEL.BACKBONE.WEIGHTS")
IGNORED_KEYS = (
    *INITIAL_WEIGHT_KEYS,
    "MODEL.LFIP.ATTENTION.NEUTRAL_START",
    "DATASETS.HELD_OUT",
    "DATALOADER.NUM_WORKERS",
    "OUTPUT_DIR",
)
HINT = "Undo the change, or start a new run from those weights."


def get_initial_weight_names(cfg: CfgNode) -> dict[str, str]:
    """Return the file name for each of INITIAL_WEIGHT_KEYS, which a saved config omits."""
    values = flatten_config(cfg)
    return {key: ModelSource(values[key]).file_name for key in INITIAL_WEIGHT_KEYS}


def check_resumable(
    checkpoint: ModelFile, cfg: CfgNode, classes: list[str], fingerprints: dict[str, str]
) -> None:
    """Raise an LfipError for a change that invalidates `checkpoint`, and log other changes.

    Args:
        checkpoint: the checkpoint to resume from.
        cfg, classes: the current config and class names.
        fingerprints: the hashes of the "training" data and, with TEST.KEEP_BEST, the "validation"
            data.
    """
    prefix = f"Cannot resume {checkpoint.path}"
    if checkpoint.trainer is None:
        raise LfipError(f"{prefix}: it is a model file, not a checkpoint.")
    for key, name in get_initial_weight_names(cfg).items():
        if name and name != ModelSource(checkpoint.trainer["started_from"][key]).file_name:
            raise LfipError(f"{prefix}: it did not start from {key} {name}.")
    saved_values, saved_fingerprints = flatten_config(checkpoint.cfg), checkpoint.trainer["data"]
    immutable_keys: tuple[str, ...] = IMMUTABLE_KEYS
    if "training" not in fingerprints.keys() & saved_fingerprints.keys():
        immutable_keys += ("DATASETS.TRAIN",)  # only the name identifies the data
    for key, value in flatten_config(cfg).items():
        if key in IGNORED_KEYS or _are_equal(saved_values.get(key, value), value):
            continue
        if key.startswith(immutable_keys):
            raise LfipError(f"{prefix} with {key} {value}; it was {saved_values[key]}.\n{HINT}")
        logger.info(f"{key} changes from {saved_values[key]} to {value}.")
    if checkpoint.classes != classes:
        raise LfipError(f"{prefix}: the dataset's classes differ.\n{HINT}")
    for role, fingerprint in fingerprints.items():
        if role not in saved_fingerprints:
            logger.warning(f"{checkpoint.path} has no fingerprint of its {role} data to compare.")
        elif saved_fingerprints[role] != fingerprint:
            raise LfipError(
                f"{prefix}: the dataset's {role} images or labels have changed.\n{HINT}"
            )
    if set(checkpoint.cfg.DATASETS.HELD_OUT) != set(cfg.DATASETS.HELD_OUT):
        raise LfipError(f"{prefix}: the dataset's held-out images have changed.\n{HINT}")


def _are_equal(first: object, second: object) -> bool:
    """Compare config values, treating lists and tuples alike since yaml does not keep tuples."""
    if isinstance(first, list | tuple) and isinstance(second, list | tuple):
        return len(first) == len(second) and all(map(_are_equal, first, second))
    return first == second
