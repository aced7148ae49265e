"""AP50 on 4×4 mosaics of a split's images, with and without tiles, against single images.

python benchmarks/tiles.py MODEL DATA [SPLIT]
"""

import dataclasses
import sys
import tempfile
from pathlib import Path

import numpy as np

import lfip
from lfip.data.dataset import Dataset
from lfip.data.partition import select_evaluation_split
from lfip.evaluation.evaluate import evaluate_split
from lfip.structures.sample import Sample
from lfip.utils.concurrency import batch_items
from lfip.utils.images import read_image, write_image


def write_mosaic(samples: list[Sample], path: Path) -> Sample:
    """Arrange the images, unscaled, in a 4×4 grid whose cells fit the largest."""
    width, height = np.max([(sample.width, sample.height) for sample in samples], axis=0)
    pixels, boxes = np.full((4 * height, 4 * width, 3), 114, np.uint8), []
    for index, sample in enumerate(samples):
        x, y = width * (index % 4), height * (index // 4)
        pixels[y : y + sample.height, x : x + sample.width] = read_image(sample.image)
        boxes.append(sample.boxes + np.array([x, y, x, y]))
    write_image(path, pixels)
    names = "classes", "crowd", "difficult", "areas"
    fields = {name: np.concatenate([getattr(s, name) for s in samples]) for name in names}
    size = {"width": 4 * width, "height": 4 * height}
    return dataclasses.replace(samples[0], image=path, boxes=np.vstack(boxes), **size, **fields)


if __name__ == "__main__":
    backend, dataset = lfip.load(sys.argv[1]).backend, Dataset(sys.argv[2])
    split, single_images = select_evaluation_split(
        dataset, sys.argv[3] if len(sys.argv) > 3 else None
    )
    with tempfile.TemporaryDirectory() as directory:
        groups = enumerate(batch_items(single_images, 16))
        mosaics = [write_mosaic(group, Path(directory, f"{index}.bmp")) for index, group in groups]
        for name, samples, tile in (
            ("single images", single_images, False),
            ("mosaics, tiled", mosaics, True),
            ("mosaics, untiled", mosaics, False),
        ):
            scores = evaluate_split(backend, dataset, split, samples, tile=tile)
            print(f"{name}: AP50 {scores['AP50']:.1f}, AP {scores['AP']:.1f}")
