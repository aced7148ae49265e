"""The learning rate schedule."""

import math
from typing import Any

import torch
from detectron2.config import CfgNode
from torch.optim.lr_scheduler import LRScheduler

from lfip.config import get_choice
from lfip.config.unsupported_keys import SCHEDULER_KEYS, reject_unsupported_keys

SCHEDULER_NAMES = ("WarmupMultiStepLR", "WarmupCosineLR")
COSINE_END_FACTOR = 0.01


def compute_lr_factor(solver: CfgNode, iteration: int, max_iter: int) -> float:
    """Return the learning rate at `iteration` as a fraction of the base learning rate.

    Args:
        solver: a config's SOLVER section.
        iteration: zero-based.
        max_iter: the length of the run, which a time budget may change between calls.
    """
    if solver.LR_SCHEDULER_NAME == "WarmupCosineLR":
        cosine = (1 + math.cos(math.pi * iteration / max_iter)) / 2
        factor = COSINE_END_FACTOR + (1 - COSINE_END_FACTOR) * cosine
    else:
        milestones = solver.STEPS or [round(f * max_iter) for f in solver.STEP_FRACTIONS]
        decay_count = sum(iteration >= milestone for milestone in milestones)
        factor = solver.FIRST_GAMMA * solver.GAMMA ** (decay_count - 1) if decay_count else 1.0
    warmup = solver.WARMUP_ITERS if solver.WARMUP_ITERS >= 0 else solver.WARMUP_FRACTION * max_iter
    if iteration < warmup:
        factor *= solver.WARMUP_FACTOR + (1 - solver.WARMUP_FACTOR) * iteration / warmup
    return factor


class WarmupLRScheduler(LRScheduler):
    """`compute_lr_factor` as a PyTorch scheduler. It is stateless, so `max_iter` may change."""

    def __init__(self, cfg: CfgNode, optimizer: torch.optim.Optimizer) -> None:
        get_choice(cfg, "SOLVER.LR_SCHEDULER_NAME", SCHEDULER_NAMES)
        reject_unsupported_keys(cfg, SCHEDULER_KEYS)
        self.solver, self.max_iter = cfg.SOLVER, cfg.SOLVER.MAX_ITER
        super().__init__(optimizer)

    def get_lr(self) -> list[Any]:
        factor = compute_lr_factor(self.solver, self.last_epoch, self.max_iter)
        return [base_lr * factor for base_lr in self.base_lrs]

    def state_dict(self) -> dict[str, Any]:
        return {"last_epoch": self.last_epoch}
