"""Limit a run to SOLVER.MINUTES of wall time."""

import time
from typing import Any

from detectron2.engine import HookBase
from detectron2.utils import comm

from lfip.engine.hooks.validation import ValidationHook

# The cost of a validation image relative to a training image, until a validation has been timed.
VALIDATION_COST_RATIO = 0.6
# The time reserved for the last validation, relative to the previous one.
VALIDATION_MARGIN = 1.2
STEP_TIME_WINDOW_SIZE = 30
# The time reserved for writing the last checkpoint, the model and the report, and for exiting.
SHUTDOWN_SECONDS = 4.0
SHUTDOWN_SECONDS_PER_PARAMETER = 1.5e-7


class TimeBudgetHook(HookBase):
    """After each step, sets the trainer's `max_iter` to what the remaining time allows.

    Checkpoints store its state under the class name, so renaming it needs a migration.
    """

    def __init__(
        self,
        minutes: float,
        start_time: float,
        validation_hook: ValidationHook,
        validation_batch_count: float,
    ) -> None:
        """
        Args:
            minutes: the wall time of the whole run, including the time before it was resumed.
            start_time: the `time.monotonic()` at which this process started its part of the run.
            validation_hook: its last validation must also finish within `minutes`.
            validation_batch_count: the number of validation images / the training batch size.
        """
        self.budget_seconds, self.start_time = 60 * minutes, start_time
        self.validation_hook, self.validation_batch_count = validation_hook, validation_batch_count
        self._step_seconds = self._step_start_time = 0.0
        self._step_count = 0

    def before_train(self) -> None:
        parameter_count = sum(parameter.numel() for parameter in self.trainer.model.parameters())
        self._shutdown_seconds = SHUTDOWN_SECONDS + SHUTDOWN_SECONDS_PER_PARAMETER * parameter_count
        self.trainer.max_iter = self.trainer.start_iter + 1
        if self._step_seconds:
            self._update_max_iter(self.trainer.start_iter, min_remaining_steps=1)

    def before_step(self) -> None:
        self._step_start_time = time.monotonic()

    def after_step(self) -> None:
        self._step_count += 1
        # The second step has weight 1, which discards the first step and its warmup cost.
        weight = 1 / min(max(self._step_count - 1, 1), STEP_TIME_WINDOW_SIZE)
        duration = time.monotonic() - self._step_start_time
        self._step_seconds += weight * (duration - self._step_seconds)
        self._update_max_iter(self.trainer.iter + 1, min_remaining_steps=0)

    def _update_max_iter(self, completed_steps: int, min_remaining_steps: int) -> None:
        estimate = VALIDATION_COST_RATIO * self.validation_batch_count * self._step_seconds
        validation_seconds = VALIDATION_MARGIN * self.validation_hook.duration_seconds or estimate
        remaining_seconds = self.budget_seconds - (time.monotonic() - self.start_time)
        training_seconds = remaining_seconds - validation_seconds - self._shutdown_seconds
        remaining_steps = max(int(training_seconds / self._step_seconds), min_remaining_steps)
        self.trainer.max_iter = min(comm.all_gather(completed_steps + remaining_steps))

    def state_dict(self) -> dict[str, Any]:
        return {"spent": time.monotonic() - self.start_time, "step_seconds": self._step_seconds}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        self.start_time -= state["spent"]
        self._step_seconds = state["step_seconds"]
