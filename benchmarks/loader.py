"""SSD's full augmentation on one core, against torchvision's preset, on small and large images.

python benchmarks/loader.py DATA
"""

import dataclasses
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np
import torch
from common import print_machine
from peer_data import build_peer_loader
from PIL import Image

from lfip.config import load_config
from lfip.data.build import TrainLoader
from lfip.data.catalog import register_samples
from lfip.data.dataset import Dataset
from lfip.data.dataset_mapper import TrainMapper
from lfip.model_zoo.shipped import get_shipped_config_path
from lfip.structures.sample import Sample
from lfip.utils.images import read_image

BATCH_SIZE = 8


def resize_sample(sample: Sample, width: int, height: int, path: Path) -> Sample:
    pixels = cv2.resize(read_image(sample.image), (width, height), interpolation=cv2.INTER_CUBIC)
    # Noise gives an upscaled image the file size, and so the decoding time, of a camera's JPEG.
    noise = np.random.default_rng(0).integers(12, size=pixels.shape, dtype=np.uint8)
    Image.fromarray(cv2.add(pixels, noise)[..., ::-1]).save(path, quality=90)
    boxes = sample.boxes * ([width / sample.width, height / sample.height] * 2)
    return dataclasses.replace(sample, image=path, width=width, height=height, boxes=boxes)


def measure_images_per_second(batches: Iterator, batch_count: int) -> float:
    start = time.perf_counter()
    for _ in range(batch_count):
        next(batches)
    return BATCH_SIZE * batch_count / (time.perf_counter() - start)


if __name__ == "__main__":
    print_machine()
    torch.set_num_threads(1)
    cv2.setNumThreads(0)
    torch.manual_seed(0)
    dataset = Dataset(sys.argv[1])
    originals = dataset.samples(dataset.splits[0])
    settings = ["DATASETS.TRAIN", ("benchmark",), "SOLVER.IMS_PER_BATCH", BATCH_SIZE]
    settings += ["DATALOADER.NUM_WORKERS", 0, "MODEL.LFIP.NUM_CLASSES", len(dataset.classes)]
    cfg = load_config(get_shipped_config_path("voc_lfip300"), settings)
    for width, height, image_count, batch_count in ((500, 375, 64, 50), (4000, 3000, 6, 5)):
        with tempfile.TemporaryDirectory() as directory:
            samples = [
                resize_sample(sample, width, height, Path(directory, f"{index}.jpg"))
                for index, sample in enumerate(originals[:image_count])
            ]
            register_samples("benchmark", samples, dataset.classes)
            batches = TrainLoader(cfg)
            batches.mapper = TrainMapper(cfg, cache_bytes=0)
            lfip_rate = measure_images_per_second(iter(batches), batch_count)
            peer_rate = measure_images_per_second(
                iter(build_peer_loader(samples, BATCH_SIZE)), batch_count
            )
        print(
            f"{width}×{height}: {lfip_rate:.1f} against {peer_rate:.1f} images/s, "
            f"{lfip_rate / peer_rate:.1f}×"
        )
