"""Time and peak memory of `lfip check` as a dataset grows, against Ultralytics' scan.

python benchmarks/check_scale.py [--peer PYTHON_WITH_ULTRALYTICS] [IMAGES...]

Each measurement is a new process, including startup, on files in the page cache.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import cv2
import numpy as np

WIDTH, HEIGHT, BOXES_PER_IMAGE = 128, 96, 3
# A duplicate is a shifted and flipped copy of the previous image.
VALIDATION_PERIOD, DUPLICATE_PERIOD = 10, 7
LFIP_SCRIPT = "from lfip.cli.main import main; main()"
PEER_SCRIPT = """
import sys
from ultralytics.data import YOLODataset
from ultralytics.data.utils import check_det_dataset
data = check_det_dataset(sys.argv[1])
for split in ("train", "val"):
    YOLODataset(data[split], data=data, augment=False)
"""


def write_dataset(directory: Path, image_count: int) -> None:
    """Write a YOLO dataset of two-scale noise images, which are never similar by chance."""
    rng = np.random.default_rng(0)
    for kind in ("images", "labels"):
        for split in ("train", "val"):
            (directory / kind / split).mkdir(parents=True)
    (directory / "data.yaml").write_text("train: images/train\nval: images/val\nnames: [a, b, c]\n")
    pixels = None
    for image_index in range(image_count):
        if image_index % DUPLICATE_PERIOD == 1:
            pixels = cv2.resize(pixels[3:, :3:-1], (WIDTH, HEIGHT))
        else:
            layers = (rng.integers(128, size=(side, side, 3), dtype=np.uint8) for side in (4, 14))
            pixels = sum(cv2.resize(layer, (WIDTH, HEIGHT)) for layer in layers)
        split = "train" if image_index % VALIDATION_PERIOD else "val"
        cv2.imwrite(str(directory / "images" / split / f"{image_index}.jpg"), pixels)
        boxes = enumerate(rng.uniform(0.25, 0.5, (BOXES_PER_IMAGE, 4)).round(4).tolist())
        rows = "".join(f"{index} {x} {y} {w} {h}\n" for index, (x, y, w, h) in boxes)
        (directory / "labels" / split / f"{image_index}.txt").write_text(rows)


def measure_command(*command: str | Path) -> str:
    started, environment = time.monotonic(), os.environ | {"YOLO_OFFLINE": "true"}
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, env=environment)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{command[0]} failed.")
    cpu, wall = usage.ru_utime + usage.ru_stime, time.monotonic() - started
    return f"{cpu:.1f} CPU seconds, {wall:.1f} s wall, {usage.ru_maxrss / 1024:.0f} MiB"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("images", type=int, nargs="*", default=[10_000, 100_000])
    parser.add_argument("--peer")
    args = parser.parse_args()
    for image_count in args.images:
        with tempfile.TemporaryDirectory() as directory:
            write_dataset(Path(directory), image_count)
            print(
                image_count,
                "lfip check:",
                measure_command(sys.executable, "-c", LFIP_SCRIPT, "check", directory),
            )
            if args.peer:
                scan = measure_command(args.peer, "-c", PEER_SCRIPT, Path(directory, "data.yaml"))
                print(image_count, "Ultralytics:", scan, flush=True)
