"""`make gpu-check`: the CUDA tests, two short runs that must learn, and speed against torchvision.

python benchmarks/gpu_check.py [--rehearse]

It generates its own data and needs no network. It ends with a table for docs/benchmarks.md, and
fails if a test fails or a run does not learn. --rehearse takes the same steps on the CPU, with
too few iterations for meaningful measurements.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from common import build_torchvision_detector, describe_machine, measure_interleaved
from train_throughput import measure_training_throughput

import lfip
from lfip.checkpoint.model_file import ModelFile
from lfip.config import load_config
from lfip.data.dataset import Dataset
from lfip.data.synthetic import draw_scene, write_synthetic_dataset
from lfip.model_zoo.shipped import get_shipped_config_path
from lfip.modeling import LFIP

ROOT = Path(__file__).resolve().parent.parent
# lfip300 from random weights, small enough to learn the shapes in a few hundred steps.
FROM_SCRATCH = {
    "MODEL.BACKBONE.PRETRAINED": False,
    "MODEL.BACKBONE.FREEZE_AT": 0,
    "INPUT.SIZE": 96,
    "SOLVER.IMS_PER_BATCH": 16,
}


class CheckSettings(NamedTuple):
    image_count: int
    # For each model: its steps, and the AP50 that it must reach.
    runs: dict[str, tuple[int, float]]
    inference_batches: tuple[int, ...]
    training_batch: int
    timed_steps: int


FULL = CheckSettings(400, {"lite-voc": (200, 85), "lfip300": (400, 60)}, (1, 64), 32, 40)
REHEARSAL = CheckSettings(32, {"lite-voc": (20, 30), "lfip300": (2, 0)}, (1,), 2, 1)


def run_cuda_tests() -> tuple[str, bool]:
    command = [sys.executable, "-m", "pytest", "-q", "tests/test_cuda.py"]
    process = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, text=True, check=False)
    print(process.stdout)
    return f"| CUDA tests | {process.stdout.splitlines()[-1]} | | |", process.returncode == 0


def run_short_training(data: Path, model: str, steps: int, min_ap50: float) -> tuple[str, bool]:
    settings = {"SEED": 0, "SOLVER.MAX_ITER": steps, "TEST.EVAL_PERIOD": 0}
    if model == "lfip300":
        settings |= FROM_SCRATCH
    start = time.monotonic()
    ap50 = lfip.train(data, model=model, out=data.parent / model, overrides=settings).scores["AP50"]
    result = f"{ap50:.1f} AP50 (needs {min_ap50}) in {time.monotonic() - start:.0f} s"
    return f"| `{model}`, {steps} steps on synthetic shapes | {result} | | |", ap50 >= min_ap50


def measure_inference(directory: Path, batches: tuple[int, ...]) -> list[str]:
    """Time decoded images to boxes on the host, with 20 classes and LFIP's NMS fully loaded."""
    cfg = load_config(get_shipped_config_path("voc_lfip300"))
    classes = [str(index) for index in range(cfg.MODEL.LFIP.NUM_CLASSES)]
    ModelFile(LFIP(cfg, pretrained=False).state_dict(), cfg, classes).write(
        directory / "random.pth"
    )
    detector = lfip.load(directory / "random.pth", score=0.01)
    peer = build_torchvision_detector(len(classes), cfg.MODEL.DEVICE)
    image, rows = draw_scene(np.random.default_rng(0), 500, 375, 6)[0], []
    for batch in batches:
        images = [image] * batch
        workloads = {"lfip": lambda i=images: detector(i), "peer": lambda i=images: peer(i)}
        seconds = measure_interleaved(workloads, rounds=1)
        title = f"inference, batch {batch}"
        rows.append(format_speed_row(title, batch / seconds["lfip"], batch / seconds["peer"]))
    return rows


def format_speed_row(title: str, lfip_rate: float, peer_rate: float) -> str:
    speedup = lfip_rate / peer_rate
    return f"| `lfip300` {title}, images/s | {lfip_rate:.1f} | {peer_rate:.1f} | {speedup:.2f}× |"


def main(settings: CheckSettings) -> None:
    start, checks = time.monotonic(), [run_cuda_tests()]
    with tempfile.TemporaryDirectory() as directory:
        data = Path(directory, "shapes")
        write_synthetic_dataset(
            data, {"train": settings.image_count, "val": settings.image_count // 8}, 500, 375
        )
        checks += [run_short_training(data, model, *run) for model, run in settings.runs.items()]
        speeds = measure_inference(Path(directory), settings.inference_batches)
        rates = measure_training_throughput(
            Dataset(data), settings.training_batch, settings.timed_steps
        )
        for kind, rate_pair in rates.items():
            speeds.append(
                format_speed_row(f"training {kind}, batch {settings.training_batch}", *rate_pair)
            )
    print(f"\n{describe_machine()}; {(time.monotonic() - start) / 60:.1f} minutes in all.\n")
    print("| Check | LFIP | torchvision `ssd300_vgg16` | Ratio |\n|---|---|---|---|")
    print(*(row for row, _ in checks), *speeds, sep="\n")
    if failed := [row for row, passed in checks if not passed]:
        sys.exit("\n".join(["\nFailed:", *failed]))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rehearse", action="store_true", help="briefly, on the CPU")
    if parser.parse_args().rehearse:
        os.environ["CUDA_VISIBLE_DEVICES"] = ""
        main(REHEARSAL)
    elif torch.cuda.is_available():
        main(FULL)
    else:
        build = f"CUDA {torch.version.cuda}" if torch.version.cuda else "the CPU alone"
        sys.exit(f"PyTorch sees no GPU; it was built for {build}. See docs/install.md.")
