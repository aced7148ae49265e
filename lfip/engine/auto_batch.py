"""Select the batch size and the input resolution limit for the training device."""

import math

import torch
from detectron2.config import CfgNode
from detectron2.utils import comm

from lfip.config import get_input_shape, is_amp_enabled
from lfip.process import get_cpu_count
from lfip.utils.device import has_cpu_bf16, resolve_device

MIN_STEPS_PER_EPOCH = 25
GPU_BYTES_PER_PIXEL = 2500  # training memory per input pixel
MAX_GPU_MEMORY_FRACTION = 0.5
MIN_BATCH_SIZE_PER_RANK = 2
# The training throughput of `lite`. Not measured at run time, so that the result is reproducible.
PIXELS_PER_CORE_SECOND = 1.6e6
BF16_SPEEDUP = 2
# A run that would process fewer images is more accurate at a lower resolution.
MIN_IMAGES_PER_RUN = 1500


def compute_pixel_budget(cfg: CfgNode, minutes: float) -> float:
    """Return the maximum pixels per input for a CPU run of `minutes`; infinite if that is 0."""
    if not minutes > 0 or resolve_device(cfg.MODEL.DEVICE).type != "cpu":
        return math.inf
    speedup = BF16_SPEEDUP if is_amp_enabled(cfg) and has_cpu_bf16() else 1
    total_pixels = 60 * minutes * PIXELS_PER_CORE_SECOND * get_cpu_count() * speedup
    return min(comm.all_gather(total_pixels / MIN_IMAGES_PER_RUN))


def select_cpu_batch_size(cfg: CfgNode) -> int:
    """Halve SOLVER.IMS_PER_BATCH on a CPU while each rank keeps SOLVER.FEWEST_BATCH_PIXELS.

    A short run gains more from additional steps than from a larger batch.
    """
    batch_size, world_size = cfg.SOLVER.IMS_PER_BATCH, comm.get_world_size()
    if cfg.SOLVER.FEWEST_BATCH_PIXELS and resolve_device(cfg.MODEL.DEVICE).type == "cpu":
        min_per_rank = cfg.SOLVER.FEWEST_BATCH_PIXELS / math.prod(get_input_shape(cfg))
        min_batch_size = world_size * max(min_per_rank, MIN_BATCH_SIZE_PER_RANK)
        while batch_size % (2 * world_size) == 0 and batch_size // 2 >= min_batch_size:
            batch_size //= 2
    return batch_size


def compute_batch_multiplier(cfg: CfgNode, image_count: int) -> int:
    """Return the power of 2 by which to multiply SOLVER.IMS_PER_BATCH; 1 except on a GPU.

    Kernel launches dominate the time of a small batch. The batch is limited by GPU memory, by
    SOLVER.LARGEST_GPU_BATCH and by MIN_STEPS_PER_EPOCH over `image_count` training images.
    """
    device = resolve_device(cfg.MODEL.DEVICE)
    if device.type != "cuda":
        return 1
    usable_bytes = MAX_GPU_MEMORY_FRACTION * torch.cuda.get_device_properties(device).total_memory
    memory_limit = usable_bytes / (GPU_BYTES_PER_PIXEL * math.prod(get_input_shape(cfg)))
    max_per_device = min(comm.all_gather(min(cfg.SOLVER.LARGEST_GPU_BATCH, memory_limit)))
    max_batch_size = min(max_per_device * comm.get_world_size(), image_count / MIN_STEPS_PER_EPOCH)
    multiplier = 1
    while 0 < 2 * multiplier * cfg.SOLVER.IMS_PER_BATCH <= max_batch_size:
        multiplier *= 2
    return multiplier
