"""Report progress to the terminal and to an `on_epoch` callback."""

import statistics
import sys
from collections.abc import Callable
from typing import NamedTuple

from detectron2.engine import HookBase
from tqdm import tqdm

LOSS_WINDOW_SIZE = 20


class ProgressBarHook(HookBase):
    """Shows the step, the remaining time, the loss and the latest scores on standard error."""

    bar: tqdm | None = None

    def before_train(self) -> None:
        self.bar = tqdm(
            initial=self.trainer.start_iter,
            total=self.trainer.max_iter,
            bar_format="{percentage:3.0f}%|{bar}| step {n}/{total}, {remaining} left{postfix}",
            smoothing=0.03,
            dynamic_ncols=True,
            mininterval=0.2 if sys.stderr.isatty() else 30,
        )

    def after_step(self) -> None:
        loss = self.trainer.storage.history("total_loss").avg(LOSS_WINDOW_SIZE)
        status = f"loss {loss:.2f}"
        for name, score in reversed(self.trainer.history_hook.get_latest_scores().items()):
            status += f", {name} {score:.1f}"
        assert self.bar is not None
        self.bar.total = self.trainer.max_iter
        self.bar.set_postfix_str(status, refresh=False)
        self.bar.update()

    def after_train(self) -> None:
        # None if an earlier hook raised in before_train.
        if self.bar is not None:
            self.bar.close()


class Epoch(NamedTuple):
    """The argument of `on_epoch`.

    Attributes:
        epoch: starts at 1. The last epoch may be partial.
        progress: the completed fraction of the run.
        loss: the mean over the epoch's steps.
        scores: "AP" and "AP50" of the latest validation; empty before the first.
    """

    epoch: int
    progress: float
    loss: float
    scores: dict[str, float]


class EpochCallbackHook(HookBase):
    """Calls `callback` after every `image_count` training images, and after the last step."""

    def __init__(self, callback: Callable[[Epoch], object], image_count: int) -> None:
        self.callback, self.image_count = callback, image_count
        self._losses: list[float] = []

    def after_step(self) -> None:
        trainer, batch_size = self.trainer, self.trainer.cfg.SOLVER.IMS_PER_BATCH
        self._losses.append(trainer.storage.history("total_loss").latest())
        epochs_before = trainer.iter * batch_size // self.image_count
        epochs_after = (trainer.iter + 1) * batch_size // self.image_count
        progress = min((trainer.iter + 1) / trainer.max_iter, 1)
        if epochs_after > epochs_before or progress == 1:
            loss, scores = statistics.fmean(self._losses), trainer.history_hook.get_latest_scores()
            self._losses.clear()
            self.callback(Epoch(max(epochs_after, epochs_before + 1), progress, loss, scores))
