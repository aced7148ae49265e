"""Step the learning rate scheduler."""

import warnings

from detectron2.engine import HookBase
from detectron2.solver import LRMultiplier
from fvcore.common.param_scheduler import ParamScheduler

from lfip.errors import LfipError
from lfip.solver.lr_scheduler import WarmupLRScheduler


class LRSchedulerHook(HookBase):
    """Advances the trainer's scheduler to the current iteration before each step.

    A resumed run replays the scheduler's steps, so its state is not saved.
    """

    def before_train(self) -> None:
        trainer = self.trainer
        warnings.filterwarnings("ignore", r"Detected call of `lr_scheduler.step\(\)` before")
        if isinstance(trainer.scheduler, ParamScheduler):
            trainer.scheduler = LRMultiplier(trainer.optimizer, trainer.scheduler, trainer.max_iter)
        if trainer.cfg.SOLVER.MINUTES and not isinstance(trainer.scheduler, WarmupLRScheduler):
            raise LfipError(
                "SOLVER.MINUTES changes max_iter during training, which a custom scheduler cannot "
                "follow. Set SOLVER.MAX_ITER instead."
            )

    def before_step(self) -> None:
        trainer, scheduler = self.trainer, self.trainer.scheduler
        if isinstance(scheduler, WarmupLRScheduler):
            scheduler.max_iter, scheduler.last_epoch = trainer.max_iter, trainer.iter - 1
        while scheduler.last_epoch < trainer.iter:
            scheduler.step()
        max_lr = max(group["lr"] for group in trainer.optimizer.param_groups)
        trainer.storage.put_scalar("lr", max_lr, smoothing_hint=False)
