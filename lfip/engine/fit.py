"""`lfip train`: train on a dataset, and write the model and its report."""

import logging
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any, NamedTuple

import torch
from detectron2.config import CfgNode
from detectron2.engine import hooks
from detectron2.utils import comm

from lfip.checkpoint.checkpointer import load_last_valid_checkpoint
from lfip.checkpoint.model_file import ModelFile
from lfip.config import get_input_shape
from lfip.data.analysis.leakage import find_leak
from lfip.data.analysis.object_sizes import format_tiny_objects, summarize_tiny_objects
from lfip.data.catalog import register_samples
from lfip.data.dataset import DataLike, Dataset
from lfip.data.partition import Partition, partition_dataset
from lfip.engine.auto_config import build_config, build_resume_config
from lfip.engine.distributed import join_torchrun_group
from lfip.engine.hooks.progress import Epoch, EpochCallbackHook, ProgressBarHook
from lfip.engine.options import TrainOptions
from lfip.engine.output_directory import (
    CONFIG_FILENAME,
    LOG_FILENAME,
    LOG_SIGNATURE,
    MODEL_FILENAME,
    acquire_output_directory,
    check_output_directory,
    copy_run,
    create_default_directory,
    find_latest_run,
    has_final_model,
)
from lfip.engine.trainer import Trainer
from lfip.errors import LfipError
from lfip.evaluation.evaluate import evaluate_split, log_problems
from lfip.evaluation.evaluator import Evaluator
from lfip.inference.backends.build import open_backend
from lfip.structures.boxes import Predictions
from lfip.utils.file_io import write_text
from lfip.utils.overwrite import select_output_path
from lfip.utils.precision import Precision
from lfip.visualization.html_page import Page

logger = logging.getLogger(__name__)


class TrainResult(NamedTuple):
    """The result of `lfip.train`.

    Attributes:
        model, report: the paths of model.pth and report.html.
        split: the name of the validation split.
        scores: on that split, as `lfip eval --json` prints them. Empty except on rank 0.
    """

    model: Path
    report: Path
    split: str
    scores: dict[str, Any]


def run_training(
    data: DataLike,
    options: TrainOptions,
    train_split: str | None,
    output_directory: str | os.PathLike[str] | None,
    resume: bool,
    start_time: float,
    on_epoch: Callable[[Epoch], object] | None,
) -> TrainResult:
    """Train, evaluate and write the report. `lfip.train` documents the arguments."""
    with join_torchrun_group(options.get_device()):
        output_directory = output_directory or options.overrides_by_key.get("OUTPUT_DIR")
        run_directory, checkpoint = _find_run(output_directory, resume)
        dataset = Dataset(data)
        partition = partition_dataset(dataset, train_split, _get_held_out(options, checkpoint))
        if not any(len(sample.boxes) for sample in partition.train):
            raise LfipError(f"{dataset.path}: the split {partition.train_name} has no objects.")
        if checkpoint is None:
            cfg = build_config(options, partition, dataset.classes)
        else:
            cfg = build_resume_config(checkpoint.cfg, options, partition)
        _register_partition(cfg, dataset, partition)
        context = nullcontext(run_directory) if run_directory else create_default_directory()
        with (
            context as directory,
            acquire_output_directory(directory, resume, "--out"),
            _log_to_directory(directory),
            _set_cudnn_benchmark(cfg.CUDNN_BENCHMARK),
        ):
            cfg.OUTPUT_DIR = str(directory)
            _log_dataset_summary(dataset, partition, cfg)
            split_name, samples = partition.validation_name, partition.validation
            if leak := find_leak(split_name, samples, partition.train_name, partition.train):
                logger.warning(str(leak))
            evaluator = Evaluator(cfg.DATASETS.TEST[0], with_threshold=True)
            trainer = Trainer(cfg, [evaluator], start_time, options.get_source(cfg.MODEL.WEIGHTS))
            if checkpoint is not None and checkpoint.path.parent != directory:
                _continue_finished_run(trainer, checkpoint)
            else:
                trainer.resume_or_load(resume)
            del checkpoint  # frees its tensors
            callback = EpochCallbackHook(on_epoch, len(partition.train)) if on_epoch else None
            predictions = _train(trainer, evaluator, callback)
            report, scores = Page.in_directory(directory, "lfip train"), {}
            if comm.is_main_process():
                backend = open_backend(
                    trainer.model_path, precision=Precision.AS_TRAINED, device=cfg.MODEL.DEVICE
                )
                scores = evaluate_split(
                    backend,
                    dataset,
                    split_name,
                    samples,
                    report,
                    predictions=predictions,
                    leak=leak,
                )
            comm.synchronize()
    return TrainResult(directory / MODEL_FILENAME, report.path, split_name, scores)


def _find_run(
    output_directory: str | os.PathLike[str] | None, resume: bool
) -> tuple[Path | None, ModelFile | None]:
    """Return the directory to train in (None for a new one) and the checkpoint to resume from."""
    if output_directory is not None:
        directory = Path(output_directory)
        check_output_directory(directory, resume, "--out")  # before the dataset is read
        return directory, load_last_valid_checkpoint(directory) if resume else None
    latest = find_latest_run() if resume else None
    if latest is None:
        return None, None
    # The run that the user means may have been killed before it created a directory, so a finished
    # model is replaced only in a directory that --out names.
    return None if has_final_model(latest) else latest, load_last_valid_checkpoint(latest)


def _get_held_out(options: TrainOptions, checkpoint: ModelFile | None) -> list[str]:
    """Return the hashes of the images held out from the resumed run or the fine-tuned model."""
    if checkpoint is not None:
        return checkpoint.cfg.DATASETS.HELD_OUT
    source = options.get_explicit_weights()
    return source.model_file.cfg.DATASETS.HELD_OUT if source.is_model_file else []


def _register_partition(cfg: CfgNode, dataset: Dataset, partition: Partition) -> None:
    """Register both splits in Detectron2's catalog, and set cfg.DATASETS."""
    cfg.DATASETS.HELD_OUT = list(partition.held_out_hashes)
    train_name = f"{dataset.name}/{partition.train_name}"
    validation_name = f"{dataset.name}/{partition.validation_name}"
    cfg.DATASETS.TRAIN, cfg.DATASETS.TEST = (train_name,), (validation_name,)
    register_samples(train_name, partition.train, dataset.classes)
    register_samples(validation_name, partition.validation, dataset.classes)


def _log_dataset_summary(dataset: Dataset, partition: Partition, cfg: CfgNode) -> None:
    logger.info(
        f"{dataset.name} ({dataset.format}), {len(dataset.classes)} classes: training on "
        f"{partition.train_name} ({len(partition.train)} images), validating on "
        f"{partition.validation_name} ({len(partition.validation)}), at {get_input_shape(cfg)} px, "
        f"on {cfg.MODEL.DEVICE}."
    )
    log_problems(dataset)
    for note in (*dataset.notes, *partition.notes):
        logger.warning(note)
    if unlabeled_paths := dataset.find_unlabelled_images(partition.train_name):
        logger.warning(
            f"{len(unlabeled_paths)} images have no label file and count as background, such as "
            f"{unlabeled_paths[0]}."
        )
    tiny_objects = summarize_tiny_objects(partition.train, get_input_shape(cfg))
    if tiny_objects["advice"]:
        logger.info(format_tiny_objects(tiny_objects))


def _continue_finished_run(trainer: Trainer, checkpoint: ModelFile) -> None:
    """Resume from a checkpoint of another directory, which is not modified."""
    source, target = checkpoint.path.parent, trainer.model_path.parent
    trainer.resume_from(checkpoint)
    logger.info(
        f"{source} has finished; continuing in {target}. --out {source} continues in place."
    )
    if comm.is_main_process():
        copy_run(checkpoint.path, target)
    comm.synchronize()


def _train(
    trainer: Trainer, evaluator: Evaluator, callback: EpochCallbackHook | None
) -> list[Predictions] | None:
    """Train, and return model.pth's validation predictions if this process computed them."""
    if not comm.is_main_process():
        trainer.train()
        return None
    write_text(Path(trainer.cfg.OUTPUT_DIR, CONFIG_FILENAME), trainer.cfg.dump())
    best_predictions = None

    def store_best_predictions(_: Trainer) -> None:
        nonlocal best_predictions
        if trainer.validation_hook.best_iteration == trainer.iter:
            best_predictions = evaluator.predictions

    trainer.register_hooks(
        [hooks.CallbackHook(after_step=store_best_predictions), ProgressBarHook(), callback]
    )
    trainer.train()
    if trainer.validation_hook.best_iteration < trainer.iter - 1:
        # The best weights are from an earlier iteration, but the report covers the whole run.
        best, final = ModelFile.read(trainer.model_path), trainer.create_model_file()
        best.history, best.facts = final.history, final.facts
        best.write(best.path)
    return best_predictions


@contextmanager
def _set_cudnn_benchmark(enabled: bool) -> Iterator[None]:
    previous = torch.backends.cudnn.benchmark
    torch.backends.cudnn.benchmark = enabled
    try:
        yield
    finally:
        torch.backends.cudnn.benchmark = previous


@contextmanager
def _log_to_directory(directory: Path) -> Iterator[None]:
    """Write rank 0's log to log.txt. The console shows only the lines of the "lfip" logger."""
    path = select_output_path(directory / LOG_FILENAME, LOG_SIGNATURE)
    file_handler = logging.FileHandler(path, encoding="utf-8", errors="replace", delay=True)
    file_handler.setFormatter(
        logging.Formatter("[%(asctime)s] %(name)s %(levelname)s: %(message)s")
    )
    loggers = map(logging.getLogger, ["lfip", "detectron2", "fvcore"])
    previous_states = {source: (source.level, source.handlers) for source in loggers}
    for source, (_, handlers) in previous_states.items():
        console = [logging.StreamHandler()] if source.name == "lfip" and not handlers else []
        source.handlers = [*handlers, *console, file_handler]
        source.setLevel(logging.INFO if comm.is_main_process() else logging.ERROR)
    try:
        yield
    finally:
        for source, (level, handlers) in previous_states.items():
            source.handlers = handlers
            source.setLevel(level)
        file_handler.close()
