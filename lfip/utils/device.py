"""Device selection, and the settings that depend on the device."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import torch

from lfip.errors import LfipError
from lfip.process import get_cpu_count


def get_default_device() -> str:
    return "cuda" if torch.cuda.is_available() else "cpu"


def resolve_device(name: str) -> torch.device:
    """Parse "cpu", "cuda" or "cuda:N". Raise an LfipError if the device is not available."""
    try:
        device = torch.device(str(name))
    except RuntimeError as error:
        raise LfipError(f"{name!r} is not a device; give cpu, cuda or cuda:N.") from error
    gpu_count = torch.cuda.device_count()
    if device.type == "cuda" and (device.index or 0) >= gpu_count:
        available = f"only {gpu_count}" if gpu_count else "no GPU"
        raise LfipError(f"The device {name} was asked for, but PyTorch sees {available}.")
    return device


def limit_torch_threads() -> None:
    """Reduce PyTorch's thread count to `get_cpu_count()`; its default ignores a CPU quota."""
    if torch.get_num_threads() > get_cpu_count():
        torch.set_num_threads(get_cpu_count())


def has_cpu_bf16() -> bool:
    """Return whether the CPU has bf16 instructions. Emulated bf16 is much slower than fp32."""
    return torch.cpu._is_avx512_bf16_supported()  # there is no public API for this


def select_autocast_dtype(device: torch.device, *, training: bool) -> torch.dtype:
    """Return a 16-bit type if `device` runs it faster than fp32, and otherwise fp32."""
    if device.type == "cuda":
        # Training in bf16 needs no loss scaling; inference benefits from fp16's longer mantissa.
        has_bf16 = torch.cuda.is_bf16_supported(including_emulation=False)
        return torch.bfloat16 if training and has_bf16 else torch.float16
    return torch.bfloat16 if device.type == "cpu" and has_cpu_bf16() else torch.float32


def get_inference_batch_size(device: torch.device) -> int:
    """Return the batch size with the highest throughput on `device`."""
    return 4 if device.type == "cpu" else 64


@contextmanager
def configure_inference_kernels(device: torch.device, dtype: torch.dtype) -> Iterator[None]:
    """Within the context, enable cuDNN autotuning and, if `dtype` is fp32, disable TF32 convs."""
    if device.type != "cuda":
        yield
        return
    # Not cudnn.flags(): it reads allow_tf32, which raises once fp32_precision has been set.
    cudnn: Any = torch.backends.cudnn
    benchmark = cudnn.benchmark
    disable_tf32 = dtype == torch.float32 and cudnn.conv.fp32_precision == "tf32"
    cudnn.benchmark = benchmark or not cudnn.deterministic
    if disable_tf32:
        cudnn.conv.fp32_precision = "ieee"
    try:
        yield
    finally:
        cudnn.benchmark = benchmark
        if disable_tf32:
            cudnn.conv.fp32_precision = "tf32"
