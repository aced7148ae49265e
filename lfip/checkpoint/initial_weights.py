"""Load the initial weights of a new run."""

import logging

from detectron2.config import CfgNode

from lfip.checkpoint.model_source import ModelSource
from lfip.modeling import LFIP
from lfip.utils.class_names import NO_MATCH, match_class_names

logger = logging.getLogger(__name__)


def load_initial_weights(
    source: ModelSource, cfg: CfgNode, model: LFIP, classes: list[str]
) -> None:
    """Load MODEL.WEIGHTS. If it is empty, the backbone keeps the weights that it was built with.

    Args:
        source: the value of MODEL.WEIGHTS.
        cfg: the run's config.
        model: built from `cfg`.
        classes: the run's class names.
    """
    if source.is_backbone_weights:
        model.load_imagenet_weights(source.name)
        logger.info(f"Starting from the backbone weights in {source.name}.")
    elif source.name:
        model_file = source.load_weights(cfg, classes)
        model_file.load_into(model, classes)
        new_count = match_class_names(classes, model_file.classes).count(NO_MATCH)
        note = f" Its classifier is reset for the {new_count} of {len(classes)} new classes."
        logger.info(f"Starting from {source.name}.{note if new_count else ''}")
    else:
        model.require_initial_weights()
        logger.info(f"Starting from {describe_default_weights(cfg)}.")


def describe_default_weights(cfg: CfgNode) -> str:
    """Describe the initial weights of a run without MODEL.WEIGHTS."""
    return "ImageNet weights" if cfg.MODEL.BACKBONE.PRETRAINED else "random weights"
