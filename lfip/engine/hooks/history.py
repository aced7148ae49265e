"""Record the loss and validation curves for the report."""

import statistics
from collections import defaultdict
from typing import Any

from detectron2.engine import HookBase

MAX_POINTS_PER_CURVE = 200
LOSS_NAMES = ("loss_cls", "loss_box_reg")
SCORE_NAMES = ("AP", "AP50")


class HistoryHook(HookBase):
    """Records the validation scores, and the losses averaged to about MAX_POINTS_PER_CURVE points.

    Checkpoints store its state under the class name, so renaming it needs a migration.
    """

    def __init__(self) -> None:
        self.curves: dict[str, list[tuple[int, float]]] = {}
        self._windows: dict[str, list[float]] = defaultdict(list)

    def after_step(self) -> None:
        trainer = self.trainer
        for name in LOSS_NAMES:
            window = self._windows[name]
            window.append(trainer.storage.history(name).latest())
            if len(window) >= trainer.max_iter / MAX_POINTS_PER_CURVE:
                self._add_point(name, trainer.iter, statistics.fmean(window))
                window.clear()

    def add_scores(self, metrics: dict[str, float], iteration: int) -> None:
        """Record the SCORE_NAMES among an evaluator's flattened `metrics`."""
        for name in SCORE_NAMES:
            if f"bbox/{name}" in metrics:
                self._add_point(name, iteration, metrics[f"bbox/{name}"])

    def get_latest_scores(self) -> dict[str, float]:
        """Return the scores of the latest validation; empty before the first."""
        return {name: self.curves[name][-1][1] for name in SCORE_NAMES if name in self.curves}

    def _add_point(self, name: str, iteration: int, value: float) -> None:
        self.curves.setdefault(name, []).append((iteration + 1, value))

    def state_dict(self) -> dict[str, Any]:
        return self.curves

    def load_state_dict(self, state: dict[str, Any]) -> None:
        self.curves = state
