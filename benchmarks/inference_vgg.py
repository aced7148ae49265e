"""Latency of lfip300, image to boxes, against unoptimized PyTorch and torchvision's SSD.

python benchmarks/inference_vgg.py MODEL.pth IMAGE [--exported FILE ...] [--batch N]
"""

import argparse
from functools import partial

import numpy as np
import torch
from common import (
    build_torchvision_detector,
    build_torchvision_ssd,
    disable_optimizations,
    measure_interleaved,
    print_machine,
)

import lfip
from lfip.checkpoint.model_file import ModelFile
from lfip.utils.images import read_image
from lfip.utils.resize import resize_image


def build_peer_openvino_workloads(peer: torch.nn.Module, pixels: np.ndarray) -> dict:
    """Compile the peer's network without postprocessing, to isolate the runtime's speedup."""
    from lfip.inference.backends.quiet_openvino import ov  # isort: skip
    import nncf

    class Network(torch.nn.Module):
        def __init__(self) -> None:
            super().__init__()
            self.peer = peer

        def forward(self, image: torch.Tensor) -> dict:
            return self.peer.head(list(self.peer.backbone(image).values()))

    image = resize_image(pixels, 300, 300).transpose(2, 0, 1)[None].astype(np.float32, order="C")
    model = ov.convert_model(Network(), example_input=torch.from_numpy(image), input=image.shape)
    variants = {"fp32": model, "int8": nncf.quantize(model, nncf.Dataset([image]), subset_size=1)}
    settings = {"INFERENCE_PRECISION_HINT": "f32"}
    return {
        f"ssd300_vgg16, OpenVINO {name}, network only": partial(
            ov.compile_model(variant, "CPU", settings), image
        )
        for name, variant in variants.items()
    }


@torch.no_grad()
def main(args: argparse.Namespace) -> None:
    file, pixels = ModelFile.read(args.model), read_image(args.image)
    device, images = file.cfg.MODEL.DEVICE, [pixels] * args.batch
    plain = disable_optimizations(file.build()).to(device)
    run_peer = partial(build_torchvision_detector(len(file.classes), device), images)
    inputs = [{"image": torch.from_numpy(image).permute(2, 0, 1)} for image in images]
    workloads = {"LFIP, plain fp32 PyTorch": partial(plain, inputs), "ssd300_vgg16": run_peer}
    if args.exported:
        workloads |= build_peer_openvino_workloads(
            build_torchvision_ssd(len(file.classes)).eval(), pixels
        )
    for path in (args.model, *args.exported):
        detector = lfip.load(path, score=0.01)
        detector_input = images if args.batch > 1 else pixels
        workloads[f"LFIP, {detector.backend.runtime}"] = partial(detector, detector_input)
    outputs = plain.network(torch.from_numpy(resize_image(pixels, 300, 300))[None].to(device))
    workloads["resize, decode and NMS alone, PyTorch"] = lambda: [
        (resize_image(image, 300, 300), plain.postprocess(*outputs)) for image in images
    ]
    times = measure_interleaved(workloads)
    for name, seconds in times.items():
        speedup_over_plain, speedup_over_peer = (
            times[other] / seconds for other in list(workloads)[:2]
        )
        print(
            f"{name:48} {1000 * seconds / args.batch:8.2f} ms {args.batch / seconds:7.0f} images/s"
            f" {speedup_over_plain:6.2f}× plain {speedup_over_peer:6.2f}× ssd300_vgg16"
        )
    for path in args.exported:
        if path.endswith(".xml"):
            print(
                f"{path}: {measure_overhead_fraction(path, pixels):.1%} is resize, decode and NMS"
            )


def measure_overhead_fraction(path: str, pixels: np.ndarray) -> float:
    """Return the fraction of the latency spent in resizing and after the last convolution."""
    from lfip.inference.backends.quiet_openvino import ov

    settings = {"INFERENCE_PRECISION_HINT": "f32", "PERF_COUNT": "YES"}
    model = lfip.load(path).backend.model
    request = ov.Core().compile_model(model, "CPU", settings).create_infer_request()
    for _ in range(10):
        request.infer(resize_image(pixels, 300, 300)[None])
    nodes = request.profiling_info
    last = max(index for index, node in enumerate(nodes) if node.node_type == "Convolution")
    seconds = [node.real_time.total_seconds() for node in nodes]
    resize_seconds = measure_interleaved({"resize": partial(resize_image, pixels, 300, 300)}, 0.1)[
        "resize"
    ]
    return (sum(seconds[last + 1 :]) + resize_seconds) / (sum(seconds) + resize_seconds)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("image")
    parser.add_argument("--exported", nargs="+", default=[])
    parser.add_argument("--batch", type=int, default=1)
    print_machine()
    main(parser.parse_args())
