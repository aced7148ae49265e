"""One training iteration."""

import math
import statistics
import time
from collections.abc import Iterable, Iterator
from typing import Any

import torch
from detectron2.engine import TrainerBase
from detectron2.utils import comm
from detectron2.utils.events import get_event_storage
from torch import nn

from lfip.errors import LfipError
from lfip.modeling import LFIP
from lfip.structures.batch import Batch
from lfip.utils.device import select_autocast_dtype


class TrainStep(TrainerBase):
    """Replaces Detectron2's SimpleTrainer and AMPTrainer, the second of which requires CUDA."""

    def __init__(
        self,
        detector: LFIP,
        model: nn.Module,
        data_loader: Iterable[Any],
        optimizer: torch.optim.Optimizer,
        amp: bool,
    ) -> None:
        """
        Args:
            detector: the model to train.
            model: `detector`, or its DDP wrapper.
            data_loader: iterated from the first step, so its start can be set until then.
            optimizer: over the model's parameters.
            amp: use mixed precision if it is faster on the device.
        """
        super().__init__()
        self.detector, self.model, self.optimizer = detector, model, optimizer
        self.data_loader = data_loader
        self.dtype = select_autocast_dtype(detector.device, training=True) if amp else torch.float32
        self.scaler = torch.amp.GradScaler(enabled=self.dtype == torch.float16)
        self.batch: Batch | list[dict[str, Any]] = []
        self._data_iterator: Iterator[Any] | None = None

    def run_step(self) -> None:
        start_time = time.perf_counter()
        if self._data_iterator is None:
            self._data_iterator = iter(self.data_loader)
        self.batch = next(self._data_iterator)
        data_time = time.perf_counter() - start_time
        device_type = self.detector.device.type
        with torch.autocast(device_type, self.dtype, enabled=self.dtype != torch.float32):
            losses = self.model(self.batch)
        self.optimizer.zero_grad()
        total = torch.stack(list(losses.values())).sum()
        self.scaler.scale(total).backward()
        self.scaler.unscale_(self.optimizer)
        self.scaler.step(self.optimizer)
        self.scaler.update()
        # The step's only device synchronization, after all of its kernels are queued.
        metrics = {"total_loss": total, **losses, "positives_per_image": self.detector.positives}
        values = torch.stack(list(metrics.values())).tolist()
        self._write_metrics(dict(zip(metrics, values, strict=True)), data_time)

    def stop_loading(self) -> None:
        """Release the loader's iterator, which terminates its workers."""
        self._data_iterator = None

    def _write_metrics(self, metrics: dict[str, float], data_time: float) -> None:
        invalid_files = [] if math.isfinite(metrics["total_loss"]) else self._get_file_names()
        gathered = comm.all_gather((metrics, data_time, invalid_files))
        metrics_by_rank, data_times, files_by_rank = zip(*gathered, strict=True)
        means = {name: statistics.fmean(rank[name] for rank in metrics_by_rank) for name in metrics}
        if not math.isfinite(means["total_loss"]):
            raise LfipError(
                f"The loss is not finite at iteration {self.iter}. Earlier checkpoints are kept; "
                "resume with a lower SOLVER.BASE_LR.\n"
                f"The images were: {', '.join(name for names in files_by_rank for name in names)}"
            )
        get_event_storage().put_scalars(**means, data_time=max(data_times))

    def _get_file_names(self) -> list[str]:
        if isinstance(self.batch, Batch):
            return self.batch.files
        return [item.get("file_name", "?") for item in self.batch]

    def state_dict(self) -> dict[str, Any]:
        return {"optimizer": self.optimizer.state_dict(), "scaler": self.scaler.state_dict()}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        # Only the moments are restored. Learning rates and weight decay follow the current config.
        moments, groups = state["optimizer"]["state"], self.optimizer.state_dict()["param_groups"]
        saved_groups = state["optimizer"]["param_groups"]
        if [group["params"] for group in groups] != [group["params"] for group in saved_groups]:
            raise LfipError(
                "Cannot resume: the optimizer's parameter groups differ from the checkpoint's. "
                "Undo the change to SOLVER.*_LR_FACTOR or SOLVER.WEIGHT_DECAY*."
            )
        self.optimizer.load_state_dict({"state": moments, "param_groups": groups})
        if state["scaler"]:
            self.scaler.load_state_dict(state["scaler"])
