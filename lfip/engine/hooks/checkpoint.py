"""Save checkpoints periodically, and on SIGINT and SIGTERM."""

import logging
import signal
import threading
import time
from collections.abc import Callable
from types import FrameType
from typing import Any

from detectron2.engine import HookBase
from detectron2.utils import comm

from lfip.checkpoint.checkpointer import FINAL_CHECKPOINT_STEM

logger = logging.getLogger(__name__)


class CheckpointHook(HookBase):
    """Saves periodically, before each validation, and before stopping on SIGINT or SIGTERM.

    A signal during validation stops the run immediately, since the state is already saved.
    """

    def __init__(self, period: int, minutes: float, is_validation_due: Callable[[], bool]) -> None:
        """
        Args:
            period, minutes: the maximum iterations and time between checkpoints; 0 for no limit.
            is_validation_due: returns whether validation follows this step, as it does the last.
        """
        self.period, self.period_seconds = period, 60 * minutes
        self.is_validation_due = is_validation_due
        self._is_stop_requested = False
        self._previous_handlers: dict[int, Any] = {}

    def before_train(self) -> None:
        self._last_save_time = time.monotonic()
        # The number of completed iterations while a checkpoint has all of them, otherwise None.
        self._saved_count: int | None = self.trainer.start_iter or None
        if threading.current_thread() is threading.main_thread():
            for signum in (signal.SIGINT, signal.SIGTERM):
                self._previous_handlers[signum] = signal.signal(signum, self._handle_signal)

    def before_step(self) -> None:
        self._saved_count = None

    def after_step(self) -> None:
        iteration_count = self.trainer.iter + 1
        if self._is_stop_requested_on_any_rank() or self.is_validation_due():
            self._save_checkpoint()
            # This is also a barrier, which waits until rank 0 has written the file.
            if self._is_stop_requested_on_any_rank():
                raise _create_interrupt(iteration_count)
            self._saved_count = iteration_count
        elif self._has_period_elapsed(iteration_count):
            self._save_checkpoint()

    def after_train(self) -> None:
        for signum, handler in self._previous_handlers.items():
            signal.signal(signum, handler)

    def _has_period_elapsed(self, iteration_count: int) -> bool:
        if self.period > 0 and iteration_count % self.period == 0:
            return True
        return 0 < self.period_seconds < time.monotonic() - self._last_save_time

    def _is_stop_requested_on_any_rank(self) -> bool:
        return any(comm.all_gather(self._is_stop_requested))

    def _save_checkpoint(self) -> None:
        trainer = self.trainer
        is_last = trainer.iter + 1 >= trainer.max_iter
        trainer.checkpointer.save(FINAL_CHECKPOINT_STEM if is_last else f"model_{trainer.iter:07d}")
        self._last_save_time = time.monotonic()

    def _handle_signal(self, signum: int, frame: FrameType | None) -> None:
        if self._saved_count is not None:
            raise _create_interrupt(self._saved_count)
        self._is_stop_requested = True
        if signum == signal.SIGINT:
            logger.warning("Stopping after this step. Press Ctrl-C again to stop without saving.")
            signal.signal(signum, self._previous_handlers[signum])


def _create_interrupt(iteration_count: int) -> KeyboardInterrupt:
    return KeyboardInterrupt(
        f"Stopped and saved after {iteration_count} iterations. Add --resume to continue."
    )
