"""Rejecting Detectron2 keys that are set but that LFIP's code does not read.

Detectron2 accepts any of its keys with any model, so an ablation of one that is never read would
appear to have no effect. Each check is called by the component that replaces the Detectron2 code
which reads its keys. A user who overrides that component can therefore still use them.
"""

from collections.abc import Mapping
from typing import Any

from detectron2.config import CfgNode, get_cfg

from lfip.config.values import flatten_config
from lfip.errors import LfipError

# Each table maps a key, or a prefix of keys, to the alternative that the error suggests.
TRAIN_LOADER_KEYS = {
    "INPUT.MIN_SIZE_TRAIN": "use INPUT.SIZE and INPUT.AUGMENT.SCALE",
    "INPUT.MAX_SIZE_TRAIN": "use INPUT.SIZE and INPUT.AUGMENT.SCALE",
    "INPUT.CROP.": "use INPUT.AUGMENT.GEOMETRY",
    "INPUT.MASK_FORMAT": "LFIP predicts only boxes",
    "DATASETS.PROPOSAL_FILES_TRAIN": "LFIP uses no proposals",
    "DATASETS.PRECOMPUTED_PROPOSAL_TOPK_TRAIN": "LFIP uses no proposals",
}
TEST_LOADER_KEYS = {
    "INPUT.MIN_SIZE_TEST": "use INPUT.SIZE",
    "INPUT.MAX_SIZE_TEST": "use INPUT.SIZE",
    "DATASETS.PROPOSAL_FILES_TEST": "LFIP uses no proposals",
    "DATASETS.PRECOMPUTED_PROPOSAL_TOPK_TEST": "LFIP uses no proposals",
}
SCHEDULER_KEYS = {
    "SOLVER.WARMUP_METHOD": "the warm-up is linear",
    "SOLVER.BASE_LR_END": "the cosine schedule ends at 1% of SOLVER.BASE_LR",
    "SOLVER.NUM_DECAYS": "use SOLVER.STEP_FRACTIONS",
    "SOLVER.RESCALE_INTERVAL": "the schedule includes the warm-up",
}
HOOK_KEYS = {"TEST.PRECISE_BN.": "use MODEL.LFIP.NORM or SOLVER.AVERAGE_DECAY"}
MODEL_KEYS = {
    "MODEL.ANCHOR_GENERATOR.": "use MODEL.LFIP.BOXES",
    "MODEL.ROI_": "LFIP is a one-stage detector; see MODEL.LFIP",
    "MODEL.RPN.": "LFIP is a one-stage detector; see MODEL.LFIP",
    "MODEL.PROPOSAL_GENERATOR.": "LFIP uses no proposals",
    "MODEL.LOAD_PROPOSALS": "LFIP uses no proposals",
    "MODEL.RETINANET.": "see MODEL.LFIP",
    "MODEL.MASK_ON": "LFIP predicts only boxes",
    "MODEL.KEYPOINT_ON": "LFIP predicts only boxes",
    "MODEL.SEM_SEG_HEAD.": "LFIP predicts only boxes",
    "MODEL.PANOPTIC_FPN.": "LFIP predicts only boxes",
    "TEST.KEYPOINT_OKS_SIGMAS": "LFIP predicts only boxes",
}
_RESNET_KEYS = {"MODEL.RESNETS.": "MODEL.BACKBONE.NAME is not one of Detectron2's ResNets"}
_FPN_KEYS = {"MODEL.FPN.": "MODEL.BACKBONE.NAME has no FPN; see MODEL.LFIP.TOP_DOWN_WIDTH"}
# The keys that each known backbone does not read. A custom backbone may read any.
_KEYS_BY_BACKBONE = {
    "build_vgg16_backbone": _RESNET_KEYS | _FPN_KEYS,
    "build_timm_backbone": _RESNET_KEYS | _FPN_KEYS,
    "build_resnet_backbone": _FPN_KEYS,
}
# Base-LFIP.yaml sets these for Detectron2's own components.
_BASE_VALUES = {
    "INPUT.MIN_SIZE_TEST": 0,
    "MODEL.RESNETS.OUT_FEATURES": ["res3", "res4", "res5"],
    "MODEL.FPN.IN_FEATURES": ["res3", "res4", "res5"],
}


def reject_unsupported_keys(cfg: CfgNode, alternatives: Mapping[str, str]) -> None:
    """Raise if `cfg` changes any of Detectron2's keys in `alternatives` from its default.

    Args:
        cfg: the config to check.
        alternatives: one of this module's tables.
    """
    values, problems = flatten_config(cfg), []
    for key, default in flatten_config(get_cfg()).items():
        prefix = next((prefix for prefix in alternatives if key.startswith(prefix)), None)
        value = _convert_tuples(values.get(key, default))
        if prefix is None or value in (_convert_tuples(default), _BASE_VALUES.get(key, default)):
            continue
        # LFIP's name for NUM_CLASSES, SCORE_THRESH_TEST and NMS_THRESH_TEST.
        equivalent = f"MODEL.LFIP.{key.rpartition('.')[2]}"
        has_equivalent = equivalent in values and not key.endswith(".NORM")
        hint = f"use {equivalent}" if has_equivalent else alternatives[prefix]
        problems.append(f"{key} is set to {values[key]}, which LFIP does not support: {hint}.")
    if problems:
        raise LfipError("\n".join(problems))


def reject_unsupported_model_keys(cfg: CfgNode) -> None:
    """Raise if `cfg` sets keys of other architectures, or of a backbone that it does not use."""
    reject_unsupported_keys(cfg, MODEL_KEYS | _KEYS_BY_BACKBONE.get(cfg.MODEL.BACKBONE.NAME, {}))


def _convert_tuples(value: Any) -> Any:
    """Replace tuples with lists recursively, as a round trip through yaml does."""
    return list(map(_convert_tuples, value)) if isinstance(value, list | tuple) else value
