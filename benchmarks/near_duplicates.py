"""Recall and false positive rate of the near-duplicate search.

python benchmarks/near_duplicates.py IMAGES

IMAGES is a directory of unrelated images, such as VOC's JPEGImages. The first 3,000 are searched
for transformed copies of 300 of them.
"""

import sys
from pathlib import Path

import cv2
import numpy as np

from lfip.data.analysis.near_duplicates import (
    compute_thumbnail,
    find_near_duplicates,
    group_near_duplicates,
)
from lfip.utils.images import read_image
from lfip.utils.paths import filter_images, walk_files

IMAGE_COUNT, COPY_COUNT = 3000, 300


def warp_image(
    pixels: np.ndarray, shift: float = 0, zoom: float = 1, degrees: float = 0
) -> np.ndarray:
    """Apply an affine transform. `shift` is a fraction of the side, along both axes."""
    height, width = pixels.shape[:2]
    warp = cv2.getRotationMatrix2D((width / 2, height / 2), degrees, zoom)
    warp[:, 2] += shift * width, shift * height
    return cv2.warpAffine(pixels, warp, (width, height), borderMode=cv2.BORDER_REFLECT)


TRANSFORMS = {
    "flipped": lambda pixels: cv2.flip(pixels, 1),
    "rotated 90 degrees": lambda pixels: cv2.rotate(pixels, cv2.ROTATE_90_CLOCKWISE),
    "30% darker": lambda pixels: cv2.convertScaleAbs(pixels, alpha=0.7),
    "shifted 2%": lambda pixels: warp_image(pixels, shift=0.02),
    "shifted 5%": lambda pixels: warp_image(pixels, shift=0.05),
    "shifted 10%": lambda pixels: warp_image(pixels, shift=0.1),
    "zoomed 20%": lambda pixels: warp_image(pixels, zoom=1.2),
    "rotated 10 degrees": lambda pixels: warp_image(pixels, degrees=10),
}

if __name__ == "__main__":
    originals, copies = [], {name: [] for name in TRANSFORMS}
    for index, file in enumerate(filter_images(walk_files(Path(sys.argv[1])))[:IMAGE_COUNT]):
        pixels = read_image(file)
        originals.append(compute_thumbnail(pixels))
        for name, transform in TRANSFORMS.items() if index < COPY_COUNT else ():
            copies[name].append(compute_thumbnail(transform(pixels)))
    groups = group_near_duplicates(originals)
    false_match_count = (np.bincount(groups)[groups] > 1).sum()
    print(f"unrelated: {false_match_count} of {len(originals)} have a false match")
    for name, thumbnails in copies.items():
        match_count = sum(
            copy_index == match_index
            for copy_index, match_index in find_near_duplicates(thumbnails, originals).items()
        )
        print(f"{name}: {match_count / len(thumbnails):.0%} recall")
