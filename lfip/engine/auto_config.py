"""Build the config of `lfip train` from a model, its recipe, the dataset and the device.

A key that the user sets, on the command line or in a config file, is never changed.
"""

import logging
import math
from typing import Any

import numpy as np
from detectron2.config import CfgNode

from lfip.checkpoint.model_source import ARCHITECTURE_NAMES, PAPER_MODELS, ModelSource, is_lite
from lfip.config import (
    NETWORK_KEYS,
    apply_overrides,
    flatten_config,
    get_default_config,
    get_input_shape,
    get_keys_in_yaml,
    load_config,
    set_config_value,
)
from lfip.config.unsupported_keys import (
    HOOK_KEYS,
    MODEL_KEYS,
    SCHEDULER_KEYS,
    TEST_LOADER_KEYS,
    TRAIN_LOADER_KEYS,
)
from lfip.config.values import AUTO_NUM_WORKERS, copy_config_values, describe_flips
from lfip.data.analysis.flip_sensitivity import find_flip_sensitive_classes
from lfip.data.analysis.object_sizes import (
    compute_mean_image_size,
    select_input_shape,
    select_scale_range,
)
from lfip.data.partition import Partition, hash_image
from lfip.engine.auto_batch import (
    compute_batch_multiplier,
    compute_pixel_budget,
    select_cpu_batch_size,
)
from lfip.engine.options import TrainOptions
from lfip.errors import LfipError
from lfip.model_zoo.shipped import LITE, LITE_FAST, SHIPPED_MODELS, get_shipped_config_path
from lfip.modeling.postprocessing import compute_detection_limits

logger = logging.getLogger(__name__)

SHORT_RUN_CONFIG = "Short-Run"
# Prefixes of the keys that, if overridden, rule out lite-fast as the default initial weights.
INITIALIZATION_KEYS = (*NETWORK_KEYS, "MODEL.BACKBONE.PRETRAINED", "MODEL.BACKBONE.WEIGHTS")
# Prefixes of the keys that fine-tuning takes from the recipe instead of the model file.
RECIPE_KEYS = (
    "SOLVER.",
    "DATALOADER.",
    "TEST.",
    "INPUT.AUGMENT.",
    "INPUT.RESIZE",
    "INPUT.PIXEL_RANGE",
    "MODEL.BACKBONE.FREEZE_",
    "MODEL.LFIP.VOTING_IOU",
    "SEED",
    "VIS_PERIOD",
)

CHECKPOINT_MINUTES = 2.0
# The default length is EPOCHS_COEFFICIENT / sqrt(image_count) epochs, clipped to EPOCHS_RANGE.
EPOCHS_COEFFICIENT = 950
EPOCHS_RANGE = (12, 300)
# Lower limits, besides one epoch, on the number of training images between two validations.
MIN_IMAGES_PER_EVAL_PERIOD = 400
MIN_IMAGES_PER_VALIDATION_IMAGE = 10


def build_config(options: TrainOptions, partition: Partition, classes: list[str]) -> CfgNode:
    """Build the config of a new run on `partition`, whose class names are `classes`."""
    cfg = _load_model_config(options, partition)
    apply_overrides(cfg, options.overrides)
    explicit_keys = options.get_explicit_keys()
    if options.config_file and (ignored := get_keys_in_yaml(options.config_file) - explicit_keys):
        logger.info(f"DATA and --out override {', '.join(sorted(ignored))} in {options.model}.")

    def set_default(key: str, value: Any) -> None:
        if key not in explicit_keys:
            set_config_value(cfg, key, value)

    set_default("MODEL.LFIP.NUM_CLASSES", len(classes))
    set_default("DATALOADER.NUM_WORKERS", AUTO_NUM_WORKERS)
    set_default("SOLVER.CHECKPOINT_MINUTES", CHECKPOINT_MINUTES)
    set_default("TEST.KEEP_BEST", True)
    samples, base_shape = partition.train, get_input_shape(cfg)
    if "INPUT.SIZE" in explicit_keys:
        pin_input_size(cfg)
    elif cfg.INPUT.SMALLEST_SIZE:
        max_pixels = compute_pixel_budget(cfg, options.minutes or cfg.SOLVER.MINUTES)
        cfg.INPUT.SIZE = select_input_shape(samples, cfg.INPUT, max_pixels).config_value
    shape, augment = get_input_shape(cfg), cfg.INPUT.AUGMENT
    if "INPUT.RANDOM_FLIP" not in explicit_keys and cfg.INPUT.RANDOM_FLIP != "none":
        _disable_flips_if_sensitive(cfg, partition, classes)
    if augment.WIDEST_SCALE > 1:
        scale_range = select_scale_range(samples, shape, augment.SCALE, augment.WIDEST_SCALE)
        set_default("INPUT.AUGMENT.SCALE", scale_range)
    set_default("TEST.TILE_SIZE", compute_mean_image_size(samples))
    max_objects = max(len(sample.boxes) for sample in [*samples, *partition.validation])
    max_candidates, max_detections = compute_detection_limits(
        max_objects, cfg.MODEL.LFIP.NMS_CANDIDATES, cfg.TEST.DETECTIONS_PER_IMAGE
    )
    set_default("MODEL.LFIP.NMS_CANDIDATES", max_candidates)
    set_default("TEST.DETECTIONS_PER_IMAGE", max_detections)

    image_count = len(samples)
    # An explicit MAX_ITER counts iterations at the recipe's batch size.
    if explicit_keys.isdisjoint(["SOLVER.IMS_PER_BATCH", "SOLVER.MAX_ITER"]):
        multiplier = compute_batch_multiplier(cfg, image_count)
        set_default("SOLVER.IMS_PER_BATCH", multiplier * select_cpu_batch_size(cfg))
        set_default("SOLVER.BASE_LR", math.sqrt(multiplier) * cfg.SOLVER.BASE_LR)
    images_per_period = max(
        image_count,
        MIN_IMAGES_PER_EVAL_PERIOD,
        MIN_IMAGES_PER_VALIDATION_IMAGE * len(partition.validation),
    )
    set_default("TEST.EVAL_PERIOD", _count_iterations(cfg, images_per_period))
    # The input was enlarged for small objects, which are numerous per image, and it is slower.
    enlargement = max(shape.mean_side / base_shape.mean_side, 1)
    images_per_run = compute_default_epochs(image_count) * image_count / enlargement
    set_default("SOLVER.MAX_ITER", _count_iterations(cfg, images_per_run))
    _apply_length_options(cfg, options, image_count)
    return cfg


def build_resume_config(saved_cfg: CfgNode, options: TrainOptions, partition: Partition) -> CfgNode:
    """Apply `options` to a checkpoint's config. `check_resumable` refuses invalid changes later."""
    cfg = _copy_saved_config(saved_cfg)
    if options.model:
        explicit_keys = options.get_explicit_keys()
        # A run that an earlier release started keeps that release's network for the same name.
        is_release_dependent = options.get_source(options.model).is_release_dependent
        prefixes = ("MODEL.BACKBONE.NAME",) if is_release_dependent else NETWORK_KEYS
        for key, value in flatten_config(_load_model_config(options, partition)).items():
            if key in explicit_keys or key.startswith((*prefixes, "MODEL.WEIGHTS")):
                set_config_value(cfg, key, value)
    apply_overrides(cfg, options.overrides)
    _apply_length_options(cfg, options, len(partition.train))
    return cfg


def compute_default_epochs(image_count: int) -> float:
    """Return the default number of epochs: 60 for 250 images, and 20 for 2,250."""
    return float(np.clip(EPOCHS_COEFFICIENT / math.sqrt(image_count), *EPOCHS_RANGE))


def pin_input_size(cfg: CfgNode) -> None:
    """Record that the user set INPUT.SIZE, so that fine-tuning the trained model keeps it."""
    cfg.INPUT.LARGEST_SIZE = 0


def _copy_saved_config(saved_cfg: CfgNode) -> CfgNode:
    """Copy a model file's config, resetting the keys that only another trainer reads."""
    cfg = saved_cfg.clone()
    keys = TRAIN_LOADER_KEYS | TEST_LOADER_KEYS | SCHEDULER_KEYS | HOOK_KEYS | MODEL_KEYS
    copy_config_values(get_default_config(), cfg, tuple(keys))
    cfg.INPUT.MIN_SIZE_TEST = 0  # as in Base-LFIP.yaml, for DefaultPredictor
    return cfg


def _load_model_config(options: TrainOptions, partition: Partition) -> CfgNode:
    source = options.get_source(options.model or _select_default_model(options, partition))
    if source.is_config_file:
        return load_config(source.name)
    if source.name == LITE:
        return load_config(get_shipped_config_path(LITE))
    if source.name in PAPER_MODELS:
        return _load_short_run_config(f"voc_{source.name}")
    if source.path.is_file():
        return _build_fine_tuning_config(source)
    names = ", ".join([*SHIPPED_MODELS, *ARCHITECTURE_NAMES])
    raise LfipError(f"--model {source.name}: not a file, and not one of {names}.")


def _select_default_model(options: TrainOptions, partition: Partition) -> str:
    """Return lite-fast, unless the overrides conflict with it or it was trained on the images."""
    if any(str(key).startswith(INITIALIZATION_KEYS) for key in options.overrides_by_key):
        return LITE
    if "MODEL.WEIGHTS" in options.overrides_by_key:
        # A model file defines its architecture. Other weights are for the unpruned one.
        source = options.get_explicit_weights()
        return source.name if source.is_model_file else LITE
    # Its held-out images identify VOC 2007 trainval, on which validation scores would be inflated.
    voc_hashes = set(options.get_source(LITE_FAST).model_file.cfg.DATASETS.HELD_OUT)
    image_hashes = map(hash_image, [*partition.train, *partition.validation])
    return LITE_FAST if voc_hashes.isdisjoint(image_hashes) else LITE


def _load_short_run_config(name: str) -> CfgNode:
    cfg = load_config(get_shipped_config_path(name))
    cfg.merge_from_file(str(get_shipped_config_path(SHORT_RUN_CONFIG)))
    return cfg


def _build_fine_tuning_config(source: ModelSource) -> CfgNode:
    """Combine a model file's network, size, flips and precision with the recipe of its family."""
    cfg = _copy_saved_config(source.model_file.cfg)
    if is_lite(cfg):
        recipe = load_config(get_shipped_config_path(LITE))
    else:
        recipe = _load_short_run_config("voc_lfip300")
    recipe.SOLVER.AMP.ENABLED = cfg.SOLVER.AMP.ENABLED
    copy_config_values(recipe, cfg, RECIPE_KEYS)
    # At a given learning rate, the logits change faster with a larger kernel.
    cfg.SOLVER.CLASSIFIER_LR_FACTOR *= (
        recipe.MODEL.LFIP.HEAD.CLASS_KERNEL / cfg.MODEL.LFIP.HEAD.CLASS_KERNEL
    )
    if cfg.INPUT.LARGEST_SIZE:  # the size is not pinned, so it is selected again for the new data
        copy_config_values(recipe, cfg, ("INPUT.SIZE", "INPUT.SMALLEST_SIZE", "INPUT.LARGEST_SIZE"))
    else:
        cfg.INPUT.SMALLEST_SIZE = 0
    cfg.MODEL.WEIGHTS = source.name
    return cfg


def _disable_flips_if_sensitive(cfg: CfgNode, partition: Partition, classes: list[str]) -> None:
    if names := [classes[index] for index in find_flip_sensitive_classes(partition.train)]:
        cfg.INPUT.RANDOM_FLIP, cfg.INPUT.AUGMENT.MIRRORED_CLASSES = "none", names
        logger.info(f"Flips: {describe_flips(cfg)}.")


def _apply_length_options(cfg: CfgNode, options: TrainOptions, image_count: int) -> None:
    if options.epochs is not None and options.minutes is not None:
        raise LfipError("Give --epochs or --minutes, not both.")
    for name, value in (("epochs", options.epochs), ("minutes", options.minutes)):
        if value is not None and not 0 < value < math.inf:
            raise LfipError(f"--{name} must be above 0.")
    overrides = options.overrides_by_key
    if options.minutes is not None:
        cfg.SOLVER.MINUTES = float(options.minutes)
    elif options.epochs is not None:
        cfg.SOLVER.MINUTES = 0.0
        cfg.SOLVER.MAX_ITER = _count_iterations(cfg, options.epochs * image_count)
    elif "SOLVER.MAX_ITER" in overrides and "SOLVER.MINUTES" not in overrides:
        cfg.SOLVER.MINUTES = 0.0


def _count_iterations(cfg: CfgNode, image_count: float) -> int:
    # The trainer refuses a batch size below 1 later.
    return math.ceil(image_count / max(cfg.SOLVER.IMS_PER_BATCH, 1))
