"""Build the pretraining pool: one small YOLO dataset for each row of pool.csv.

Usage: python projects/LFIP/pool.py SOURCES POOL

Repositories are cloned into SOURCES. Datasets that are already in POOL are skipped.
"""

import argparse
import csv
import random
import subprocess
import tempfile
from pathlib import Path

import cv2

from lfip.data.dataset import Dataset
from lfip.data.formats.records import Label
from lfip.data.writer import DatasetWriter, create_dataset_directory
from lfip.structures.sample import Sample, get_source_image_key
from lfip.utils.images import read_image, select_reduction

MAX_IMAGES = 1200
MAX_SIDE = 640


def clone_repository(url: str, commit: str, directory: Path) -> None:
    """Clone atomically, so that the next run retries an interrupted clone."""
    directory.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=directory.parent) as temporary:
        staging_path = Path(temporary, directory.name)
        subprocess.run(["git", "clone", "--quiet", "--no-checkout", url, staging_path], check=True)
        subprocess.run(
            ["git", "-C", staging_path, "checkout", "--quiet", "--detach", commit], check=True
        )
        staging_path.rename(directory)


def select_samples(dataset: Dataset) -> list[Sample]:
    """Return at most MAX_IMAGES samples with objects, one for each source image."""
    samples = sorted(dataset.load_all_samples(), key=lambda sample: sample.image)
    selected = list(
        {get_source_image_key(sample): sample for sample in samples if len(sample.boxes)}.values()
    )
    return random.Random(0).sample(selected, min(len(selected), MAX_IMAGES))


def add_sample(writer: DatasetWriter, sample: Sample, names: list[str]) -> None:
    scale = min(MAX_SIDE / max(sample.width, sample.height), 1)
    size = max(round(sample.width * scale), 1), max(round(sample.height * scale), 1)
    boxes = sample.boxes * ([size[0] / sample.width, size[1] / sample.height] * 2)
    labels = [
        Label(names[index], tuple(box))
        for index, box in zip(sample.classes.tolist(), boxes.tolist(), strict=True)
    ]
    if scale == 1:
        writer.add_file("train", sample.image, size, labels)
    else:
        reduction = select_reduction(1 / scale)
        pixels = cv2.resize(read_image(sample.image, reduction), size, interpolation=cv2.INTER_AREA)
        writer.add_pixels("train", sample.image.stem, pixels, labels)


def write_pool_dataset(source: Path, output_path: Path, description: str) -> str:
    """Write a sampled, downscaled copy of `source`. Return a one-line summary."""
    dataset = Dataset(source)
    selected = select_samples(dataset)
    class_indices = [index for sample in selected for index in sample.classes.tolist()]
    classes = [dataset.classes[index] for index in sorted(set(class_indices))]
    with create_dataset_directory(output_path) as directory:
        writer = DatasetWriter(directory, "yolo", classes, description)
        for sample in selected:
            add_sample(writer, sample, dataset.classes)
        writer.finish()
    counts = f"{len(selected)} images, {len(class_indices)} boxes, {len(classes)} classes"
    return f"{output_path.name}: {counts}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the pretraining pool from pool.csv.")
    parser.add_argument("sources", type=Path, help="the directory for the cloned repositories")
    parser.add_argument("pool", type=Path, help="the directory for the datasets")
    arguments = parser.parse_args()
    with Path(__file__).with_suffix(".csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    for row in rows:
        checkout, output_path = arguments.sources / row["repository"], arguments.pool / row["name"]
        if (output_path / "data.yaml").exists():
            continue
        if not checkout.exists():
            clone_repository(f"https://github.com/{row['repository']}.git", row["commit"], checkout)
        description = f"From {row['credit']} ({row['url']}), {row['licence']}. Downscaled."
        print(write_pool_dataset(checkout / row["folder"], output_path, description), flush=True)


if __name__ == "__main__":
    main()
