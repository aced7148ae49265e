"""An exponential moving average (EMA) of the weights."""

import copy

from detectron2.engine import HookBase
from torch import Tensor
from torch.optim.swa_utils import get_ema_multi_avg_fn

from lfip.modeling import LFIP

# The decay is at most step / (step + DECAY_WARMUP_STEPS), so that the initial weights do not
# dominate the average in a short run.
DECAY_WARMUP_STEPS = 15


class EMAHook(HookBase):
    """Maintains `ema_model`, a copy of the model with the EMA of its parameters and buffers.

    timm's ModelEmaV3 computes the same average, but takes 6 times as long for `lite`: at each step
    it rebuilds both state dicts and copies each integer buffer with a separate kernel.
    """

    def __init__(self, model: LFIP, decay: float) -> None:
        """
        Args:
            model: the model being trained.
            decay: the decay per step after the warmup.
        """
        self.model, self.ema_model, self.decay = model, copy.deepcopy(model).eval(), decay
        self._tensors = _get_float_tensors(model)
        self._ema_tensors = _get_float_tensors(self.ema_model)

    def before_train(self) -> None:
        if self.trainer.start_iter == 0:
            self.ema_model.load_state_dict(self.model.state_dict())

    def after_step(self) -> None:
        step = self.trainer.iter
        decay = min(self.decay, step / (step + DECAY_WARMUP_STEPS))
        get_ema_multi_avg_fn(decay)(self._ema_tensors, self._tensors, None)


def _get_float_tensors(model: LFIP) -> list[Tensor]:
    return [tensor for tensor in model.state_dict().values() if tensor.is_floating_point()]
