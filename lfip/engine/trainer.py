"""A DefaultTrainer for LFIP."""

import copy
import inspect
import logging
import secrets
import time
import weakref
from collections import OrderedDict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import torch
from detectron2.config import CfgNode
from detectron2.engine import DefaultTrainer, HookBase, TrainerBase, default_writers, hooks
from detectron2.evaluation import DatasetEvaluator
from detectron2.modeling import build_model
from detectron2.utils import comm
from detectron2.utils.env import seed_all_rng
from detectron2.utils.events import EventStorage, EventWriter
from fvcore.common.history_buffer import HistoryBuffer
from torch import nn
from torch.nn.parallel import DistributedDataParallel

from lfip.checkpoint.checkpointer import Checkpointer, load_last_valid_checkpoint
from lfip.checkpoint.initial_weights import describe_default_weights, load_initial_weights
from lfip.checkpoint.model_file import ModelFile
from lfip.checkpoint.model_source import ModelSource
from lfip.config import get_input_shape, get_num_workers, is_amp_enabled, set_config_value
from lfip.config.unsupported_keys import (
    HOOK_KEYS,
    TEST_LOADER_KEYS,
    reject_unsupported_keys,
    reject_unsupported_model_keys,
)
from lfip.config.values import describe_flips
from lfip.data.build import TrainLoader, build_test_loader
from lfip.data.catalog import (
    compute_fingerprint,
    get_class_names,
    load_registered_dicts,
    replace_voc_loaders,
)
from lfip.engine.distributed import synchronize_batch_norms, wrap_ddp_model
from lfip.engine.hooks.checkpoint import CheckpointHook
from lfip.engine.hooks.ema import EMAHook
from lfip.engine.hooks.history import HistoryHook
from lfip.engine.hooks.lr_scheduler import LRSchedulerHook
from lfip.engine.hooks.time_budget import TimeBudgetHook
from lfip.engine.hooks.validation import ValidationHook
from lfip.engine.hooks.visualization import InputVisualizationHook
from lfip.engine.output_directory import MODEL_FILENAME, back_up_model, lock_output_directory
from lfip.engine.resume import check_resumable, get_initial_weight_names
from lfip.engine.train_loop import TrainStep
from lfip.errors import LfipError
from lfip.evaluation.evaluator import Evaluator
from lfip.modeling import LFIP, LFIPWithTTA
from lfip.modeling.test_time_augmentation import get_tta_shapes
from lfip.process import get_cpu_count, keep_freed_memory
from lfip.solver.build import build_optimizer
from lfip.solver.lr_scheduler import WarmupLRScheduler
from lfip.utils.device import configure_inference_kernels, limit_torch_threads, resolve_device
from lfip.utils.images import select_pixel_range
from lfip.version import VERSION

logger = logging.getLogger(__name__)

# Values kept per logged scalar. Detectron2's default is one million.
HISTORY_BUFFER_LENGTH = 2000


class Trainer(DefaultTrainer):
    """DefaultTrainer with LFIP's data loader, training step, schedule and checkpoints.

    Usage: `trainer = Trainer(cfg); trainer.resume_or_load(resume); trainer.train()`. Each `build_*`
    method may be overridden.

    Attributes:
        detector: the model being trained. `model` is the same object, or its DDP wrapper.
        eval_model: the model that is evaluated and saved: the EMA copy, or else `detector`.
    """

    iter: int

    def __init__(
        self,
        cfg: CfgNode,
        evaluators: list[DatasetEvaluator] | None = None,
        start_time: float | None = None,
        weights_source: ModelSource | None = None,
    ) -> None:
        """
        Args:
            cfg: is copied.
            evaluators: one for each of DATASETS.TEST. By default, from `build_evaluator`.
            start_time: the `time.monotonic()` from which SOLVER.MINUTES counts. By default, now.
            weights_source: MODEL.WEIGHTS, if the caller has already read it.
        """
        # DefaultTrainer's constructor starts the data loader before the resume iteration is known,
        # and in 0.6 requires CUDA for mixed precision and DDP.
        TrainerBase.__init__(self)
        self.start_time = time.monotonic() if start_time is None else start_time
        self.cfg = cfg = self.auto_scale_workers(cfg, comm.get_world_size())
        self._check_config()
        self.evaluators, self.max_iter = evaluators, cfg.SOLVER.MAX_ITER
        self._seconds_before_resume = 0.0
        self._is_pixel_range_automatic = cfg.INPUT.PIXEL_RANGE is None
        self._weights_source = weights_source or ModelSource(cfg.MODEL.WEIGHTS)
        self.model_path = Path(cfg.OUTPUT_DIR, MODEL_FILENAME)
        self.initial_weight_names = get_initial_weight_names(cfg)
        self.seed = cfg.SEED if cfg.SEED >= 0 else comm.all_gather(secrets.randbits(31))[0]
        limit_torch_threads()
        if resolve_device(cfg.MODEL.DEVICE).type == "cpu":
            keep_freed_memory()

        seed_all_rng(self.seed)
        replace_voc_loaders()
        data_loader = self.build_train_loader(cfg)
        self._load_dataset_metadata(data_loader)
        self.detector = self.build_model(cfg)
        # The ranks share the initial weights, but a custom data loader needs a seed per rank.
        seed_all_rng(self.seed + comm.get_rank())
        _check_solver_config(cfg, self.detector)
        if cfg.MODEL.LFIP.NORM == "SyncBN" and comm.get_world_size() > 1:
            synchronize_batch_norms(self.detector)
        decay = cfg.SOLVER.AVERAGE_DECAY
        self.ema_hook = EMAHook(self.detector, decay) if decay else None
        self.eval_model = self.ema_hook.ema_model if self.ema_hook else self.detector

        optimizer = self.build_optimizer(cfg, self.detector)
        model = wrap_ddp_model(self.detector)
        self.step = TrainStep(self.detector, model, data_loader, optimizer, is_amp_enabled(cfg))
        self._trainer = self.step  # DefaultTrainer delegates to this attribute
        self.scheduler = self.build_lr_scheduler(cfg, optimizer)
        self.checkpointer = Checkpointer(weakref.proxy(self))
        self.history_hook = HistoryHook()
        self.validation_hook = ValidationHook(
            cfg.TEST.EVAL_PERIOD, cfg.TEST.KEEP_BEST, self.history_hook
        )
        self.register_hooks(self.build_hooks())

    def build_hooks(self) -> list[HookBase | None]:
        reject_unsupported_keys(self.cfg, HOOK_KEYS)
        solver, is_main = self.cfg.SOLVER, comm.is_main_process()
        time_budget_hook = TimeBudgetHook(
            solver.MINUTES,
            self.start_time,
            self.validation_hook,
            self.test_image_count / solver.IMS_PER_BATCH,
        )
        return [
            # First, so that it times only the step.
            hooks.IterationTimer(),
            LRSchedulerHook(),
            # Before the hooks that save or evaluate the EMA weights.
            self.ema_hook,
            # Before the hooks that test for the last iteration, since it changes max_iter.
            time_budget_hook if solver.MINUTES else None,
            self.history_hook,
            # Before validation, which can be slow or fail.
            CheckpointHook(
                solver.CHECKPOINT_PERIOD, solver.CHECKPOINT_MINUTES, self.validation_hook.is_due
            ),
            self.validation_hook,
            InputVisualizationHook() if is_main and self.cfg.VIS_PERIOD > 0 else None,
            # Last, so that it writes this iteration's metrics and image.
            hooks.PeriodicWriter(self.build_writers()) if is_main else None,
        ]

    def build_writers(self) -> list[EventWriter]:
        # A time budget changes max_iter, so an ETA based on its initial value would be wrong.
        max_iter = None if self.cfg.SOLVER.MINUTES else self.max_iter
        return default_writers(self.cfg.OUTPUT_DIR, max_iter)

    def resume_or_load(self, resume: bool = True) -> None:
        """Resume from the last valid checkpoint in OUTPUT_DIR, or else load MODEL.WEIGHTS.

        Args:
            resume: False ignores the checkpoints.
        """
        directory = Path(self.cfg.OUTPUT_DIR)
        with lock_output_directory(directory):
            checkpoint = load_last_valid_checkpoint(directory) if resume else None
            if checkpoint is not None:
                self.resume_from(checkpoint)
            else:
                self.load_initial_weights()
                if comm.is_main_process():
                    back_up_model(self.model_path)
        if len(set(comm.all_gather(self.start_iter))) > 1:
            raise LfipError(f"To resume, {directory} must be on a file system shared by all ranks.")

    def resume_from(self, checkpoint: ModelFile) -> None:
        """Restore the weights and the training state, if `check_resumable` accepts them."""
        if self._is_pixel_range_automatic:
            set_config_value(self.cfg, "INPUT.PIXEL_RANGE", checkpoint.cfg.INPUT.PIXEL_RANGE)
        check_resumable(checkpoint, self.cfg, self.classes, self.fingerprints)
        assert checkpoint.trainer is not None
        checkpoint.load_into(self.eval_model)
        self.load_state_dict(checkpoint.trainer)
        self.start_iter = self.iter + 1
        if self.start_iter > self.max_iter and not self.cfg.SOLVER.MINUTES:
            raise LfipError(f"{checkpoint.path} is already past {self.max_iter} iterations.")
        logger.info(f"resuming from iteration {self.start_iter}")

    def load_initial_weights(self) -> None:
        """Initialize the weights of a run that does not resume."""
        load_initial_weights(self._weights_source, self.cfg, self.detector, self.classes)

    def train(self) -> dict[str, Any]:
        """Run the training loop. Unlike in TrainerBase, a hook may change `max_iter`.

        Returns:
            The results of the last validation.
        """
        self.iter = self.start_iter
        if isinstance(self.data_loader, TrainLoader):
            self.data_loader.set_start(self.iter, self.seed, lambda i: i / self.max_iter)
        with (
            lock_output_directory(Path(self.cfg.OUTPUT_DIR)),
            EventStorage(self.iter) as self.storage,
        ):
            self.storage.histories().default_factory = lambda: HistoryBuffer(HISTORY_BUFFER_LENGTH)
            try:
                self.before_train()
                while self.iter < self.max_iter:
                    self.before_step()
                    self.run_step()
                    self.after_step()
                    self.iter += 1
            finally:
                self.step.stop_loading()
                self.after_train()
        return self.validation_hook.results

    def get_elapsed_seconds(self) -> float:
        """Return the wall time of the run, including the time before it was resumed."""
        return self._seconds_before_resume + time.monotonic() - self.start_time

    def create_model_file(self, score_threshold: float | None = None) -> ModelFile:
        """Return the current `eval_model` as a model file, which shares its tensors."""
        weights = self.eval_model.state_dict()
        history, facts = self.history_hook.curves, self._describe_run()
        return ModelFile(weights, self.cfg, self.classes, score_threshold, history, facts=facts)

    def save_model(self, score_threshold: float | None) -> None:
        """Write model.pth with the current `eval_model` and a default `score_threshold`."""
        self.create_model_file(score_threshold).write(self.model_path)

    def state_dict(self) -> dict[str, Any]:
        state = TrainerBase.state_dict(self) | {
            "step": self.step.state_dict(),
            "seed": self.seed,
            "started_from": self.initial_weight_names,
            "data": self.fingerprints,
            "seconds": self.get_elapsed_seconds(),
        }
        if self.ema_hook:
            state["live_weights"] = self.detector.state_dict()
        return state

    def load_state_dict(self, state: dict[str, Any]) -> None:
        TrainerBase.load_state_dict(self, state)
        self.step.load_state_dict(state["step"])
        self.seed, self.initial_weight_names = state["seed"], state["started_from"]
        self._seconds_before_resume = state["seconds"]
        if self.ema_hook:
            self.detector.load_state_dict(state["live_weights"])

    @classmethod
    def build_model(cls, cfg: CfgNode) -> LFIP:
        model = build_model(cfg)
        logger.debug(f"Model:\n{model}")
        return model

    @classmethod
    def build_optimizer(cls, cfg: CfgNode, model: LFIP) -> torch.optim.Optimizer:
        return build_optimizer(cfg, model)

    @classmethod
    def build_lr_scheduler(cls, cfg: CfgNode, optimizer: torch.optim.Optimizer) -> Any:
        """Return a PyTorch scheduler that steps once per iteration, or an fvcore ParamScheduler."""
        return WarmupLRScheduler(cfg, optimizer)

    @classmethod
    def build_train_loader(cls, cfg: CfgNode) -> Iterable[Any]:
        """Return an infinite iterable of Batch, or of lists of {"image", "instances"} dicts."""
        return TrainLoader(cfg)

    @classmethod
    def build_test_loader(cls, cfg: CfgNode, dataset_name: str) -> Iterable[Any]:
        return build_test_loader(cfg, dataset_name)

    @classmethod
    def build_evaluator(cls, cfg: CfgNode, dataset_name: str) -> DatasetEvaluator:
        directory = Path(cfg.OUTPUT_DIR, "inference", dataset_name)
        return Evaluator(dataset_name, directory, with_threshold=cfg.TEST.KEEP_BEST)

    @classmethod
    def test(cls, cfg: CfgNode, model: nn.Module, evaluators: Any = None) -> OrderedDict[str, Any]:
        """Evaluate a copy of `model` that is prepared for inference as in `lfip eval`."""
        module: Any = model.module if isinstance(model, DistributedDataParallel) else model
        is_tta = cfg.TEST.AUG.ENABLED
        detector = LFIPWithTTA(cfg, module, cls.build_model) if is_tta else copy.deepcopy(module)
        detector = detector.prepare_for_inference(fp32=not is_amp_enabled(cfg))
        dicts = load_registered_dicts(cfg.DATASETS.TEST)
        max_objects = max((len(item.get("annotations", ())) for item in dicts), default=0)
        detector.increase_detection_limits(max_objects)
        with configure_inference_kernels(detector.device, detector.dtype):
            return super().test(cfg, detector, evaluators)

    @staticmethod
    def auto_scale_workers(cfg: CfgNode, num_workers: int) -> CfgNode:
        scaled = DefaultTrainer.auto_scale_workers(cfg, num_workers).clone()
        scaled.defrost()
        if cfg.SOLVER.WARMUP_ITERS < 0:
            # -1 selects WARMUP_FRACTION, and scaling would round it to 0.
            scaled.SOLVER.WARMUP_ITERS = -1
        scaled.DATALOADER.NUM_WORKERS = get_num_workers(cfg)
        scaled.INPUT.SIZE = get_input_shape(cfg).config_value
        if cfg.is_frozen():
            scaled.freeze()
        return scaled

    def _check_config(self) -> None:
        """Refuse now the settings that would otherwise fail only at the first validation."""
        reject_unsupported_model_keys(self.cfg)
        if inspect.getattr_static(self, "build_test_loader") is vars(Trainer)["build_test_loader"]:
            reject_unsupported_keys(self.cfg, TEST_LOADER_KEYS)
        if self.cfg.TEST.AUG.ENABLED:
            get_tta_shapes(self.cfg)

    def _describe_run(self) -> dict[str, str]:
        cfg, device = self.cfg, self.detector.device
        device_name = (
            torch.cuda.get_device_name(device)
            if device.type == "cuda"
            else f"a CPU ({get_cpu_count()} of its cores)"
        )
        initial_weights = self.initial_weight_names["MODEL.WEIGHTS"]
        return {
            "Trained on": ", ".join(cfg.DATASETS.TRAIN),
            "Started from": initial_weights or describe_default_weights(cfg),
            "Steps": f"{min(self.iter + 1, self.max_iter)}, at batch {cfg.SOLVER.IMS_PER_BATCH}",
            "Flips": describe_flips(cfg),
            "Time": f"{self.get_elapsed_seconds() / 60:.1f} minutes on {device_name}",
            "Trained with": f"lfip {VERSION}, PyTorch {torch.__version__}",
        }

    def _load_dataset_metadata(self, data_loader: Iterable[Any]) -> None:
        """Set `fingerprints`, `test_image_count`, `classes` and an automatic INPUT.PIXEL_RANGE."""
        datasets = self.cfg.DATASETS
        self.fingerprints: dict[str, str] = {}
        file_names: Iterable[str] = ()
        if isinstance(data_loader, TrainLoader):
            self.fingerprints["training"] = data_loader.fingerprint
            file_names = (example.file_name for example in data_loader.examples)
        elif train_dicts := load_registered_dicts(datasets.TRAIN):
            self.fingerprints["training"] = compute_fingerprint(train_dicts)
            file_names = (item["file_name"] for item in train_dicts)
        if self._is_pixel_range_automatic and (pixel_range := select_pixel_range(file_names)):
            set_config_value(self.cfg, "INPUT.PIXEL_RANGE", pixel_range)
            logger.info(f"INPUT.PIXEL_RANGE is {pixel_range}, from the training images.")
        test_dicts = load_registered_dicts(datasets.TEST)
        self.test_image_count = len(test_dicts)
        if self.cfg.TEST.KEEP_BEST:
            self.fingerprints["validation"] = compute_fingerprint(test_dicts)
        # Last, since loading a COCO dataset sets its thing_classes.
        dataset_names = [*datasets.TRAIN, *datasets.TEST]
        self.classes = get_class_names(dataset_names, self.cfg.MODEL.LFIP.NUM_CLASSES)


def _check_solver_config(cfg: CfgNode, model: LFIP) -> None:
    """Raise an LfipError for an invalid SOLVER.IMS_PER_BATCH or SOLVER.MAX_ITER."""
    batch_size, world_size = cfg.SOLVER.IMS_PER_BATCH, comm.get_world_size()
    if batch_size < 1 or batch_size % world_size:
        raise LfipError(
            f"SOLVER.IMS_PER_BATCH is {batch_size}; it must be a positive multiple of the number "
            f"of processes, {world_size}."
        )
    norm = cfg.MODEL.LFIP.NORM
    norm_batch_size = batch_size if norm == "SyncBN" else batch_size // world_size
    if norm != "FrozenBN" and norm_batch_size * model.get_min_feature_area() < 2:
        raise LfipError(
            f"SOLVER.IMS_PER_BATCH {batch_size} gives each process one image, which is too few for "
            "BN on a 1×1 feature map.\nIncrease it, or set MODEL.LFIP.NORM to SyncBN or FrozenBN."
        )
    if cfg.SOLVER.MAX_ITER < 1:
        raise LfipError("SOLVER.MAX_ITER must be at least 1.")
