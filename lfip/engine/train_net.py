"""The function that train_net.py runs in each process."""

import logging
from argparse import Namespace
from pathlib import Path
from typing import Any

from detectron2.config import CfgNode
from detectron2.engine import default_setup
from detectron2.evaluation import verify_results
from detectron2.utils import comm
from detectron2.utils.logger import setup_logger

from lfip.checkpoint.checkpointer import load_last_valid_checkpoint
from lfip.checkpoint.model_source import ModelSource
from lfip.config import get_keys_in_yaml, load_config
from lfip.config.unsupported_keys import reject_unsupported_model_keys
from lfip.data.catalog import get_class_names, load_dataset_dicts
from lfip.engine.auto_config import pin_input_size
from lfip.engine.output_directory import (
    LOG_FILENAME,
    LOG_SIGNATURE,
    acquire_output_directory,
    broadcast_errors,
)
from lfip.engine.trainer import Trainer
from lfip.errors import LfipError
from lfip.utils.class_names import get_class_key
from lfip.utils.overwrite import require_replaceable

logger = logging.getLogger(__name__)


def main(args: Namespace, trainer_class: type[Trainer] = Trainer) -> dict[str, Any]:
    """Train or evaluate, and return the evaluation results.

    Args:
        args: from Detectron2's `default_argument_parser`.
        trainer_class: Trainer, or a subclass of it.
    """
    cfg = load_config(args.config_file, args.opts or [])
    run = _evaluate if args.eval_only else _train
    results = run(cfg, args, trainer_class)
    if results and comm.is_main_process():
        verify_results(cfg, results)
    return results


def _train(cfg: CfgNode, args: Namespace, trainer_class: type[Trainer]) -> dict[str, Any]:
    if "INPUT.SIZE" in {*(args.opts or [])[::2], *get_keys_in_yaml(Path(args.config_file))}:
        pin_input_size(cfg)
    directory = Path(cfg.OUTPUT_DIR)
    with broadcast_errors():
        # Detectron2's default_setup always appends to this file.
        require_replaceable(directory / LOG_FILENAME, "OUTPUT_DIR", LOG_SIGNATURE)
    with acquire_output_directory(directory, args.resume, "OUTPUT_DIR"):
        setup_logger(cfg.OUTPUT_DIR, comm.get_rank(), name="lfip")
        logger.info(f"Training {args.config_file} in {directory}.")
        if cfg.DATASETS.TEST:
            load_dataset_dicts(cfg.DATASETS.TEST)  # fail now instead of after training
        trainer = trainer_class(cfg)
        trainer.resume_or_load(args.resume)
        # This overwrites config.yaml, so it runs after the config has been validated.
        cfg.INPUT.PIXEL_RANGE = trainer.cfg.INPUT.PIXEL_RANGE
        default_setup(cfg, args)
        return trainer.train()


def _evaluate(cfg: CfgNode, args: Namespace, trainer_class: type[Trainer]) -> dict[str, Any]:
    reject_unsupported_model_keys(cfg)
    # A subdirectory, so that the training run's config and log are not modified.
    setup_cfg = cfg.clone()
    setup_cfg.OUTPUT_DIR = str(Path(cfg.OUTPUT_DIR, "inference"))
    default_setup(setup_cfg, args)
    setup_logger(setup_cfg.OUTPUT_DIR, comm.get_rank(), name="lfip")
    checkpoint = load_last_valid_checkpoint(Path(cfg.OUTPUT_DIR)) if args.resume else None
    if checkpoint is None and not cfg.MODEL.WEIGHTS:
        raise LfipError("--eval-only needs MODEL.WEIGHTS FILE, or --resume.")
    load_dataset_dicts(cfg.DATASETS.TEST)  # loading a COCO dataset sets its thing_classes
    classes = get_class_names(cfg.DATASETS.TEST, cfg.MODEL.LFIP.NUM_CLASSES)
    model_file = checkpoint or ModelSource(cfg.MODEL.WEIGHTS).load_weights(cfg, classes)
    cfg.INPUT.PIXEL_RANGE = cfg.INPUT.PIXEL_RANGE or model_file.cfg.INPUT.PIXEL_RANGE
    cfg.MODEL.BACKBONE.PRETRAINED = False  # avoids a download
    model = trainer_class.build_model(cfg)
    model_file.load_into(model)
    for index, name in enumerate(model_file.classes):
        if get_class_key(name) != get_class_key(classes[index]):
            raise LfipError(
                f"{model_file.path} does not fit the dataset: class {index} is {name!r} in the "
                f"model and {classes[index]!r} in the dataset. `lfip eval` matches classes by name."
            )
    return trainer_class.test(cfg, model)
