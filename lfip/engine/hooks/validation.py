"""Evaluate during training, and write model.pth."""

import math
import time
from typing import Any

import torch
from detectron2.engine import HookBase
from detectron2.evaluation.testing import flatten_results_dict
from detectron2.utils import comm

from lfip.engine.hooks.history import HistoryHook

# A periodic validation is skipped if no more than this fraction of a period remains in the run.
MIN_REMAINING_PERIODS = 1 / 3


class ValidationHook(HookBase):
    """Evaluates the model periodically and at the end, and writes model.pth.

    It combines Detectron2's EvalHook and BestCheckpointer. The checkpoint is saved before the
    validation, so a run that resumes from that checkpoint starts by repeating the validation.

    Checkpoints store its state under the class name, so renaming it needs a migration.

    Attributes:
        results: the results of the latest validation, on rank 0.
        duration_seconds: the wall time of the latest validation.
        best_score, best_iteration: those of the weights in model.pth, on rank 0.
    """

    def __init__(self, period: int, keep_best: bool, history_hook: HistoryHook) -> None:
        """
        Args:
            period: in iterations; 0 evaluates only at the end.
            keep_best: whether model.pth holds the best weights instead of the last.
            history_hook: receives the scores.
        """
        self.period, self.keep_best, self.history_hook = period, keep_best, history_hook
        self.duration_seconds = 0.0
        self.results: dict[str, Any] = {}
        self.best_score, self.best_iteration = -math.inf, -1
        self._is_pending, self._validated_iteration = False, -1

    def is_due(self) -> bool:
        """Return whether a validation follows the current iteration."""
        iteration_count = self.trainer.iter + 1
        remaining = self.trainer.max_iter - iteration_count
        is_periodic = self.period > 0 and iteration_count % self.period == 0
        return remaining <= 0 or (is_periodic and remaining > MIN_REMAINING_PERIODS * self.period)

    def before_train(self) -> None:
        is_resumed = self.trainer.start_iter > 0
        if is_resumed and not all(comm.all_gather(self.trainer.model_path.exists())):
            self.best_score, self.best_iteration, self._is_pending = -math.inf, -1, True
        if self._is_pending:
            self._run_validation(self.trainer.start_iter - 1)

    def after_step(self) -> None:
        if self.is_due():
            self._run_validation(self.trainer.iter)

    def state_dict(self) -> dict[str, Any]:
        return {
            "best_score": self.best_score,
            "best_iteration": self.best_iteration,
            "pending": self.is_due() and self._validated_iteration != self.trainer.iter,
        }

    def load_state_dict(self, state: dict[str, Any]) -> None:
        self.best_score, self.best_iteration = state["best_score"], state["best_iteration"]
        self._is_pending = state["pending"]

    def _run_validation(self, iteration: int) -> None:
        trainer, is_main = self.trainer, comm.is_main_process()
        is_last = iteration + 1 >= trainer.max_iter
        if is_main and is_last and (not self.keep_best or self.best_iteration < 0):
            trainer.save_model(None)  # so that a model exists even if evaluation fails
        start_time = time.monotonic()
        if comm.get_world_size() > 1:
            # BatchNorm statistics differ by rank, and those of rank 0 are saved.
            for buffer in trainer.eval_model.buffers():
                torch.distributed.broadcast(buffer, src=0)
        self.results = trainer.test(trainer.cfg, trainer.eval_model, trainer.evaluators)
        self.duration_seconds = time.monotonic() - start_time
        if is_main:
            metrics = {name: float(v) for name, v in flatten_results_dict(self.results).items()}
            trainer.storage.put_scalars(**metrics, smoothing_hint=False)
            self.history_hook.add_scores(metrics, iteration)
            score = _get_selection_score(metrics)
            should_save = score >= self.best_score if self.keep_best else is_last
            if should_save:
                self.best_score, self.best_iteration = score, iteration
                trainer.save_model(metrics.get("best_f1/threshold"))
        self._is_pending, self._validated_iteration = False, iteration
        comm.synchronize()


def _get_selection_score(metrics: dict[str, float]) -> float:
    """Return the first AP of a COCO-protocol dataset, or else the first AP50, VOC's mAP."""
    # Only VOC results have per-class "AP50-CLASS" keys.
    voc_ap_names = {name.partition("/AP50-")[0] + "/AP" for name in metrics if "/AP50-" in name}
    for suffix in ("/AP", "/AP50"):
        for name, value in metrics.items():
            if name.endswith(suffix) and name not in voc_ap_names and not math.isnan(value):
                return value
    return 0.0
