"""Launch one process per device, and set up the process groups and the model for them."""

import gc
import os
import signal
import socket
import sys
import warnings
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any

import torch
import torch.distributed as dist
import torch.multiprocessing as mp
from detectron2.layers import NaiveSyncBatchNorm
from detectron2.utils import comm
from timm.layers import convert_sync_batchnorm
from torch import Tensor, nn
from torch.nn.parallel import DistributedDataParallel

from lfip.config import load_config
from lfip.errors import INTERRUPTED, LfipError, plain_errors
from lfip.modeling import LFIP
from lfip.process import get_cpu_count
from lfip.utils.device import resolve_device

# Detectron2's value. With NCCL's default of 10 minutes, the other ranks can time out while rank 0
# computes the metrics of a large dataset.
COLLECTIVE_TIMEOUT = timedelta(minutes=30)

# Detectron2 0.6 triggers this in every gather.
warnings.filterwarnings("ignore", "TypedStorage is deprecated")


def launch(main: Callable[[Any], Any], args: Namespace) -> None:
    """Run `main(args)` in the processes that Detectron2's flags or torchrun specify.

    Detectron2's own `launch` supports only CUDA in 0.6, and does not join torchrun's group.

    Args:
        main: a module-level function, since it is pickled.
        args: from Detectron2's `default_argument_parser`.
    """
    if not args.config_file:
        raise LfipError("--config-file is required, as in --config-file configs/voc_lfip300.yaml.")
    device = load_config(args.config_file, args.opts or []).MODEL.DEVICE
    if args.num_gpus * args.num_machines <= 1 or "WORLD_SIZE" in os.environ:
        with join_torchrun_group(device):
            main(args)
        return
    if args.num_machines > 1 and args.dist_url == "auto":
        raise LfipError(
            f"--dist-url auto works on one machine, and --num-machines is {args.num_machines}. "
            "Give every machine the address of machine 0, as in --dist-url tcp://HOST:29500."
        )
    if not 0 <= args.machine_rank < args.num_machines:
        raise LfipError(f"--machine-rank must be from 0 to {args.num_machines - 1}.")
    if _is_cuda(device) and (gpu_count := torch.cuda.device_count()) < args.num_gpus:
        raise LfipError(f"--num-gpus is {args.num_gpus}, but this machine has {gpu_count}.")
    url = _select_loopback_url() if args.dist_url == "auto" else args.dist_url
    try:
        with _forward_signals():
            mp.spawn(_run_rank, (main, args, device, url), nprocs=args.num_gpus)
    except mp.ProcessExitedException as error:
        if error.exit_code == INTERRUPTED:
            sys.exit(INTERRUPTED)
        raise LfipError(f"The run failed: {error}.") from error


@contextmanager
def join_torchrun_group(device: str) -> Iterator[None]:
    """Join the process group that torchrun's environment variables describe, if they do.

    Args:
        device: MODEL.DEVICE, which selects NCCL or Gloo.
    """
    if int(os.environ.get("WORLD_SIZE", 1)) == 1 or dist.is_initialized():
        yield
        return
    _init_process_groups(device, int(os.environ.get("LOCAL_RANK", 0)))
    yield
    _destroy_process_groups()


def wrap_ddp_model(model: LFIP) -> nn.Module:
    """Wrap `model` in DistributedDataParallel if there are several ranks."""
    if comm.get_world_size() == 1:
        return model
    # With device_ids, DDP would move the batch to the GPU, where reading its labels synchronizes.
    return DistributedDataParallel(model, broadcast_buffers=False)


def synchronize_batch_norms(model: LFIP) -> None:
    """Make each trainable BatchNorm compute statistics over all ranks, keeping its state keys."""
    is_cuda = model.device.type == "cuda"
    for name, module in list(model.named_modules()):
        if isinstance(module, nn.BatchNorm2d) and module.weight.requires_grad:
            sync_norm = convert_sync_batchnorm(module) if is_cuda else _CpuSyncBatchNorm(module)
            model.set_submodule(name, sync_norm)


class _CpuSyncBatchNorm(NaiveSyncBatchNorm):
    """Replaces PyTorch's SyncBatchNorm, which requires a GPU."""

    def __init__(self, norm: nn.BatchNorm2d) -> None:
        super().__init__(norm.num_features, norm.eps, norm.momentum)
        # timm's normalization layers include the activation.
        self.act = getattr(norm, "act", nn.Identity())
        self.load_state_dict(norm.state_dict())

    def forward(self, x: Tensor) -> Tensor:
        return self.act(super().forward(x))


def _is_cuda(device: str) -> bool:
    return resolve_device(device).type == "cuda"


def _init_process_groups(device: str, local_rank: int, **options: Any) -> None:
    """Create the global group, and the per-machine group of `comm.get_local_rank`."""
    if _is_cuda(device):
        torch.cuda.set_device(local_rank)
    backend = "nccl" if _is_cuda(device) else "gloo"
    dist.init_process_group(backend, timeout=COLLECTIVE_TIMEOUT, **options)
    # A machine's ranks are consecutive, but torchrun allows their number to differ by machine.
    first_ranks = comm.all_gather(comm.get_rank() - local_rank)
    ranks_by_machine = [
        [rank for rank, other in enumerate(first_ranks) if other == first_rank]
        for first_rank in sorted(set(first_ranks))
    ]
    # Detectron2 0.6 has no function that sets it.
    comm._LOCAL_PROCESS_GROUP, _ = dist.new_subgroups_by_enumeration(
        ranks_by_machine, timeout=COLLECTIVE_TIMEOUT
    )


def _destroy_process_groups() -> None:
    comm.synchronize()
    # Gloo's threads can abort the interpreter at exit. They stop only when their group has no
    # references, which the DDP wrapper and Detectron2's globals hold.
    gc.collect()
    comm._get_global_gloo_group.cache_clear()
    comm._LOCAL_PROCESS_GROUP = None
    dist.destroy_process_group()


def _run_rank(
    local_rank: int, main: Callable[[Any], Any], args: Namespace, device: str, url: str
) -> None:
    if not _is_cuda(device):
        torch.set_num_threads(max(get_cpu_count() // args.num_gpus, 1))
    rank = args.machine_rank * args.num_gpus + local_rank
    world_size = args.num_gpus * args.num_machines
    _init_process_groups(device, local_rank, init_method=url, world_size=world_size, rank=rank)
    with plain_errors():
        main(args)
    _destroy_process_groups()


def _select_loopback_url() -> str:
    with socket.create_server(("127.0.0.1", 0)) as server:
        return f"tcp://127.0.0.1:{server.getsockname()[1]}"


@contextmanager
def _forward_signals() -> Iterator[None]:
    """Forward SIGINT and SIGTERM to the ranks, and stay alive while they save a checkpoint."""

    def terminate_ranks(*_: object) -> None:
        for child in mp.active_children():
            child.terminate()

    previous_handlers = {
        signum: signal.signal(signum, terminate_ranks) for signum in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield
    finally:
        for signum, handler in previous_handlers.items():
            signal.signal(signum, handler)
