"""An image with its verified labels."""

import hashlib
import os
from dataclasses import dataclass
from pathlib import Path

import numpy as np

# Two label files agree on a box if its coordinates differ by at most the sum of these: pixels, for
# rounding and VOC's 1-based indices, and a fraction of the image, for rounded normalized values.
TOLERANCE_PIXELS, TOLERANCE_FRACTION = 2.0, 0.002
COMPARISON_BATCH_SIZE = 128


@dataclass(frozen=True, eq=False, slots=True)
class Sample:
    """One readable image and its N objects, in the pixels of the upright image."""

    image: Path
    width: int
    height: int
    boxes: np.ndarray  # (N, 4) XYXY
    classes: np.ndarray  # (N,)
    crowd: np.ndarray  # (N,) bool
    difficult: np.ndarray  # (N,) bool
    areas: np.ndarray  # (N,)
    digest: bytes = b""  # of the image file
    thumbnail: bytes = b""  # for near-duplicate detection

    @property
    def ignored(self) -> np.ndarray:
        """(N,) bool: the objects whose detections are neither true nor false positives."""
        return self.crowd | self.difficult


def have_same_objects(first: Sample, second: Sample) -> bool:
    """Return whether two sets of labels of one image agree.

    Crowd and difficult objects need no counterpart, since some formats cannot hold them.
    """
    tolerance = TOLERANCE_PIXELS + TOLERANCE_FRACTION * max(first.width, first.height)
    return _contains_objects(first, second, tolerance) and _contains_objects(
        second, first, tolerance
    )


def _contains_objects(sample: Sample, query: Sample, tolerance: float) -> bool:
    """Return whether every object of `query` that is not ignored has a match in `sample`."""
    # Sorted by x1, a batch of queries needs to be compared only with a window of `sample`.
    order, query_order = np.argsort(sample.boxes[:, 0]), np.argsort(query.boxes[:, 0])
    query_order = query_order[~query.ignored[query_order]]
    lefts = sample.boxes[order, 0]
    for start in range(0, len(query_order), COMPARISON_BATCH_SIZE):
        batch = query_order[start : start + COMPARISON_BATCH_SIZE]
        boxes = query.boxes[batch]
        low = np.searchsorted(lefts, boxes[0, 0] - tolerance)
        high = np.searchsorted(lefts, boxes[-1, 0] + tolerance, side="right")
        window = order[low:high]
        is_match = (np.abs(boxes[:, None] - sample.boxes[window]) <= tolerance).all(axis=2)
        is_match &= query.classes[batch, None] == sample.classes[window]
        if not is_match.any(axis=1).all():
            return False
    return True


def get_original_stem(image: Path) -> str:
    """Return the stem of `image`, without the ".rf.HASH" that Roboflow appends."""
    return image.stem.partition(".rf.")[0]


def get_source_image_key(sample: Sample) -> bytes:
    """Return a hash shared by Roboflow's augmented copies of one image, or the file's digest."""
    if ".rf." in sample.image.name:
        return hashlib.sha1(os.fsencode(get_original_stem(sample.image))).digest()
    return sample.digest
