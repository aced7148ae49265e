"""Finding images that are tiles (slices) of one larger source image.

Overlapping tiles share pixels and objects, but are too far apart to be near-duplicates. Their
positions come from their file names or, failing that, from their content: the first column of a
tile also occurs in its left neighbor, and its first row in its upper neighbor.
"""

import functools
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from lfip.data.analysis.near_duplicates import THUMBNAIL_SIDE, stack_thumbnails
from lfip.data.formats.split_names import is_split_name
from lfip.structures.sample import Sample, get_original_stem
from lfip.utils.images import read_image, select_reduction
from lfip.utils.paths import get_natural_sort_key

# SAHI writes NAME_X1_Y1_X2_Y2, and the DOTA tools NAME__SIZE__X___Y.
_SAHI_PATTERN = re.compile(r"(.*)_(\d+)_(\d+)_(\d+)_(\d+)")
_DOTA_PATTERN = re.compile(r"(.*__[\d.]+)__(\d+)___(\d+)")
# Neighbors are searched among this many consecutive files.
WINDOW_SIZE = 1024
# A window is skipped if none of this many images has a neighbor, so other datasets cost little.
PROBE_COUNT = 16
CANDIDATES_PER_IMAGE = 3
# The shortest offset and overlap that are detected, as a fraction of a tile's side.
MIN_OVERLAP = 0.06
# Columns with a lower standard deviation, in gray levels, would match anywhere.
MIN_CONTRAST = 3
# The RMS difference relative to the contrast: of thumbnail columns, and of the whole overlap.
# Probes need a closer match, because each candidate pair is decoded.
MAX_COLUMN_ERROR = 0.5
MAX_PROBE_COLUMN_ERROR = 0.25
MAX_OVERLAP_ERROR = 0.25
MIN_GRADIENT_CORRELATION = 0.9
# Overlaps are verified at this height, in pixels.
VERIFICATION_SIDE = 128
# Measured positions are exact to this fraction of a tile's side.
POSITION_TOLERANCE = 0.02


class TileLocation(NamedTuple):
    """The XYXY `box` of a tile in the source image that `source_key` identifies."""

    source_key: object
    box: tuple[float, float, float, float]


def locate_tiles(samples: Sequence[Sample]) -> dict[Sample, TileLocation]:
    """Return the locations of those `samples` that are tiles."""
    locations = {s: location for s in samples if (location := _parse_tile_name(s))}
    unnamed = sorted(
        (sample for sample in samples if sample not in locations),
        key=lambda sample: get_natural_sort_key(_remove_split_directories(sample.image)),
    )
    neighbors = defaultdict(list)
    for axis in (0, 1):
        for first, second, distance in _iter_neighbors(unnamed, axis):
            offset = distance * np.eye(2)[axis]
            neighbors[first].append((second, offset))
            neighbors[second].append((first, -offset))
    for origin in neighbors:
        stack = [(origin, np.zeros(2))]
        while stack:
            sample, position = stack.pop()
            if sample not in locations:
                x, y = position
                locations[sample] = TileLocation(
                    origin, (x, y, x + sample.width, y + sample.height)
                )
                stack += [(other, position + offset) for other, offset in neighbors[sample]]
    return locations


def get_tile_group_keys(samples: Sequence[Sample]) -> dict[Sample, list[object]]:
    """Return keys for each of `samples`, such that tiles of one image are linked by equal keys.

    An overlap without texture is not detected. If the detected tiles show that the last one or two
    numbers in a file name are its position, the rest of the name identifies the source image.
    """
    locations = locate_tiles(samples)
    keys = {s: [locations[s].source_key] if s in locations else [] for s in samples}
    for number_count in (1, 2) if locations else ():
        groups = defaultdict(list)
        for sample in samples:
            groups[_remove_last_numbers(sample, number_count)].append(sample)
        if _match_source_images(list(groups.values()), locations):
            for name, group in groups.items():
                for sample in group:
                    keys[sample].append(name)
            break
    return keys


def find_overlapping_tiles(
    queries: Sequence[Sample], references: Sequence[Sample]
) -> dict[int, int]:
    """Map the index of each query that shares pixels with a reference to that reference's index."""
    locations = locate_tiles([*queries, *references])
    indices = defaultdict(list)
    for index, sample in enumerate(references):
        if sample in locations:
            indices[locations[sample].source_key].append(index)
    boxes = {key: np.array([locations[references[i]].box for i in indices[key]]) for key in indices}
    matches = {}
    for index, sample in enumerate(queries):
        if sample in locations and locations[sample].source_key in boxes:
            key, box = locations[sample]
            sizes = np.minimum(boxes[key][:, 2:], box[2:]) - np.maximum(boxes[key][:, :2], box[:2])
            overlaps = (sizes / (sample.width, sample.height)).min(axis=1)
            if overlaps.max() > POSITION_TOLERANCE:
                matches[index] = indices[key][overlaps.argmax()]
    return matches


def _remove_last_numbers(sample: Sample, number_count: int) -> tuple[object, ...]:
    """Return the directory and stem of `sample`, up to its last `number_count` numbers."""
    parts = re.split(r"(\d+)", get_original_stem(sample.image))
    prefix = parts[: -2 * number_count] or parts
    return _remove_split_directories(sample.image).parent, *prefix


def _match_source_images(groups: list[list[Sample]], locations: dict[Sample, TileLocation]) -> bool:
    """Return whether most of the tiles in `locations` confirm one source image per group."""
    source_sizes = Counter(location.source_key for location in locations.values())
    confirmed_count = 0
    for group in groups:
        counts = Counter(locations[sample].source_key for sample in group if sample in locations)
        if any(count == source_sizes[key] > len(group) / 2 for key, count in counts.items()):
            confirmed_count += counts.total()
    return len(groups) > 1 and 2 * confirmed_count > len(locations)


def _parse_tile_name(sample: Sample) -> TileLocation | None:
    stem = sample.image.stem
    match = _DOTA_PATTERN.fullmatch(stem) or _SAHI_PATTERN.fullmatch(stem)
    if match is None:
        return None
    x, y, *far_corner = map(int, match.groups()[1:])
    box = x, y, x + sample.width, y + sample.height
    if far_corner and tuple(far_corner) != box[2:]:
        return None
    return TileLocation((_remove_split_directories(sample.image).parent, match[1]), box)


def _iter_neighbors(samples: Sequence[Sample], axis: int) -> Iterator[tuple[Sample, Sample, float]]:
    """Yield (first, second, distance) where `second` starts `distance` pixels into `first`.

    `axis` is 0 for horizontal neighbors, which have equal heights, and 1 for vertical ones.
    """
    groups = defaultdict(list)
    for sample in samples:
        groups[sample.width if axis else sample.height].append(sample)
    for group in groups.values():
        step = WINDOW_SIZE // 2
        for start in range(0, max(len(group) - step, 1), step) if len(group) > 1 else ():
            window = _Window(group[start : start + WINDOW_SIZE], axis)
            indices = np.random.default_rng(0).permutation(len(window.samples))
            if any(window.iter_neighbors(indices[:PROBE_COUNT], MAX_PROBE_COLUMN_ERROR)):
                yield from window.iter_neighbors(indices, MAX_COLUMN_ERROR)


class _Window:
    """Images of one height. For `axis` 1 they are transposed, so neighbors are side by side."""

    def __init__(self, samples: Sequence[Sample], axis: int) -> None:
        self.samples, self._axis = samples, axis
        thumbnails = stack_thumbnails([sample.thumbnail for sample in samples]).astype(np.float32)
        columns = thumbnails if axis else thumbnails.swapaxes(1, 2)
        self._first_columns = columns[:, 0]
        # Half-pixel positions are added, since tile offsets are not whole thumbnail pixels.
        columns = columns[:, round(MIN_OVERLAP * THUMBNAIL_SIDE) :]
        self._columns = np.hstack([columns, (columns[:, 1:] + columns[:, :-1]) / 2])
        self._squared_norms = np.square(self._columns).sum(axis=2)
        self._load_image = functools.cache(functools.partial(_load_image, axis=axis))

    def iter_neighbors(
        self, indices: np.ndarray, max_error: float
    ) -> Iterator[tuple[Sample, Sample, float]]:
        """Yield the left neighbors of the images at `indices`, as _iter_neighbors does."""
        for index in indices:
            column, second = self._first_columns[index], self.samples[index]
            if column.std() < MIN_CONTRAST:
                continue
            errors = (self._squared_norms - 2 * self._columns @ column).min(axis=1)
            errors = (errors + column @ column) / (THUMBNAIL_SIDE * column.var())
            errors[index] = np.inf
            for candidate in np.argsort(errors)[:CANDIDATES_PER_IMAGE]:
                if errors[candidate] > max_error**2:
                    break
                first = self.samples[candidate]
                if offset := _measure_offset(self._load_image(first), self._load_image(second)):
                    height = first.width if self._axis else first.height
                    yield first, second, offset * height / VERIFICATION_SIDE


def _load_image(sample: Sample, axis: int) -> np.ndarray:
    """Return blurred gray levels, transposed if `axis` is 1, at a height of VERIFICATION_SIDE."""
    width, height = (sample.height, sample.width) if axis else (sample.width, sample.height)
    pixels = read_image(sample.image, select_reduction(height / VERIFICATION_SIDE / 2))
    gray = cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY)
    size = max(round(VERIFICATION_SIDE * width / height), 1), VERIFICATION_SIDE
    resized = cv2.resize(gray.T if axis else gray, size, interpolation=cv2.INTER_AREA)
    return cv2.GaussianBlur(resized.astype(np.float32), (0, 0), 1.2)


def _measure_offset(first: np.ndarray, second: np.ndarray) -> int | None:
    """Return the column of `first` at which `second` starts, or None if they do not overlap."""
    margin = max(round(MIN_OVERLAP * first.shape[1]), 4)
    if first.shape[1] < 2 * margin or second.shape[1] < margin:
        return None
    offset = int(cv2.matchTemplate(first, second[:, :margin], cv2.TM_SQDIFF).argmin())
    if offset < margin:  # frames from a fixed camera
        return None
    width = min(first.shape[1] - offset, second.shape[1])
    # The outermost columns are affected by the blur's border handling.
    left, right = first[:, offset + 1 : offset + width - 1], second[:, 1 : width - 1]
    if np.sqrt(np.square(left - right).mean()) > MAX_OVERLAP_ERROR * right.std():
        return None
    # Only horizontal gradients count: a horizon or a letterbox matches at any offset.
    left, right = np.diff(left).ravel(), np.diff(right).ravel()
    correlation = left @ right / max(np.linalg.norm(left) * np.linalg.norm(right), 1)
    return offset if correlation > MIN_GRADIENT_CORRELATION else None


def _remove_split_directories(path: Path) -> Path:
    """Return `path` without directories such as `train`, so that it sorts across splits."""
    return Path(*(name for name in path.parent.parts if not is_split_name(name)), path.name)
