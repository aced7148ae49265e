"""Timing utilities and the torchvision baseline."""

import statistics
from collections.abc import Callable, Mapping

import numpy as np
import torch
from torchvision.models.detection import ssd300_vgg16

from lfip.inference.bench import measure_median_seconds
from lfip.layers.winograd import Conv2d
from lfip.modeling import LFIP
from lfip.process import get_cpu_count


def measure_interleaved(
    workloads: Mapping[str, Callable[[], object]], budget_seconds: float = 1.0, rounds: int = 3
) -> dict[str, float]:
    """Return the median seconds per call. Interleaving spreads background load evenly."""
    rounds_seconds = [
        {
            name: measure_median_seconds(_add_cuda_synchronization(workload), budget_seconds)
            for name, workload in workloads.items()
        }
        for _ in range(rounds)
    ]
    return {
        name: statistics.median(seconds[name] for seconds in rounds_seconds) for name in workloads
    }


def describe_machine() -> str:
    gpu = torch.cuda.get_device_name() if torch.cuda.is_available() else "no GPU"
    instruction_set = torch.backends.cpu.get_cpu_capability()
    return f"{get_cpu_count()} cores ({instruction_set}), {gpu}, PyTorch {torch.__version__}"


def print_machine() -> None:
    print(describe_machine())


def disable_optimizations(model: LFIP) -> LFIP:
    """Switch `model` to channels-first memory format and direct convolutions."""
    for module in model.modules():
        if isinstance(module, Conv2d):
            module.winograd = False
    model.network.to(memory_format=torch.contiguous_format)
    for part in (model.network.trunk, model.network.pyramid):
        part.register_forward_pre_hook(lambda _, inputs: (inputs[0].contiguous(),))
    return model


def build_torchvision_ssd(
    num_classes: int, backbone: torch.nn.Module | None = None
) -> torch.nn.Module:
    """Build ssd300_vgg16. If `backbone` is given, copy its convolution weights."""
    model = ssd300_vgg16(weights=None, weights_backbone=None, num_classes=num_classes + 1)
    if backbone is not None:
        source_convs, target_convs = (
            [m for m in network.modules() if isinstance(m, torch.nn.Conv2d)]
            for network in (backbone, model.backbone)
        )
        for source, target in zip(source_convs, target_convs, strict=False):
            target.load_state_dict(source.state_dict())
        model.transform.image_mean, model.transform.image_std = backbone.mean, backbone.std
    return model


def build_torchvision_detector(
    num_classes: int, device: str
) -> Callable[[list[np.ndarray]], object]:
    """Return a function from BGR images to ssd300_vgg16's boxes; channels-last fp16 on a GPU.

    Random weights would give its NMS too many candidates, so the background logit is raised until
    no score passes the threshold. This is its best case.
    """
    peer = build_torchvision_ssd(num_classes).eval().requires_grad_(False).to(device)
    on_gpu = device != "cpu"
    if on_gpu:
        peer.to(memory_format=torch.channels_last)
    for conv in peer.head.classification_head.module_list:
        conv.bias[:: num_classes + 1] += 1000

    def detect_images(images: list[np.ndarray]) -> object:
        tensors = [torch.from_numpy(i).to(device).flip(2).permute(2, 0, 1) / 255 for i in images]
        with torch.inference_mode(), torch.autocast("cuda", enabled=on_gpu):
            return [output["boxes"].cpu() for output in peer(tensors)]

    return detect_images


def _add_cuda_synchronization(workload: Callable[[], object]) -> Callable[[], object]:
    return (
        (lambda: (workload(), torch.cuda.synchronize())) if torch.cuda.is_available() else workload
    )
