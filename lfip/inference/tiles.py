"""Tiled inference: grids of overlapping tiles, and merging of their detections."""

import itertools
import math

import numpy as np

from lfip.inference.backends.base import ModelInfo
from lfip.structures.boxes import Predictions, compute_area, compute_intersection

MIN_TILE_OVERLAP = 0.3
# A tile spans at most this fraction of a side, so an image of the training size is also tiled.
MAX_TILE_FRACTION = 0.6
# A box within this fraction of the tile size from a tile's edge counts as truncated.
EDGE_MARGIN = 0.01
# Boxes from different tiles that overlap by more than this are duplicates.
MERGE_THRESHOLD = 0.5
# The score factor for a detection of an object that another tile shows better.
SCORE_PENALTY = 0.5
# An object under this fraction of the image's width and height is resolved better in a tile.
SMALL_OBJECT_FRACTION = 0.2
MAX_PANORAMA_TILES = 64  # approximate


def compute_tile_grid(width: int, height: int, info: ModelInfo) -> np.ndarray:
    """Return (T, 4) XYXY tiles. The first is the full image, for objects larger than a tile."""
    input_size = info.input_shape.width, info.input_shape.height
    # A tile is smaller than the network input only if the training images were.
    tile_size = [
        min(training_side, max(math.ceil(MAX_TILE_FRACTION * side), input_side))
        for side, training_side, input_side in zip(
            (width, height), info.tile_size, input_size, strict=True
        )
    ]
    return _build_grid(width, height, tile_size)


def is_panorama(width: int, height: int, info: ModelInfo) -> bool:
    """Return whether the aspect ratio is far from both the training images' and the input's."""
    reference_ratios = [
        info.tile_size[0] / info.tile_size[1],
        info.input_shape.width / info.input_shape.height,
    ]
    distortions = width / height / np.array(reference_ratios)
    return bool(0 < info.max_aspect_distortion < np.maximum(distortions, 1 / distortions).min())


def compute_panorama_grid(width: int, height: int, info: ModelInfo) -> np.ndarray:
    """Return (T, 4) XYXY tiles: the full image, then one row or column at the training aspect."""
    scale = min(width / info.tile_size[0], height / info.tile_size[1])
    min_side = max(width, height) / MAX_PANORAMA_TILES / (1 - MIN_TILE_OVERLAP)
    tile_size = [math.ceil(max(scale * side, min_side)) for side in info.tile_size]
    return _build_grid(width, height, tile_size)


def merge_tiles(
    tiles: np.ndarray, tile_predictions: list[Predictions], panorama: bool = False
) -> Predictions:
    """Return the deduplicated predictions in image coordinates, sorted by score.

    Args:
        tiles: (T, 4) XYXY; the first is the full image.
        tile_predictions: T predictions, each in its tile's coordinates.
        panorama: the full image was distorted, so tiles are preferred for objects of any size.
    """
    if len(tiles) == 1:
        return tile_predictions[0]
    views = [
        _map_to_image(predictions, tile, tiles, panorama)
        for predictions, tile in zip(tile_predictions, tiles, strict=True)
    ]
    keep = [np.ones(len(predictions.boxes), dtype=bool) for predictions, _ in views]
    # Only overlapping tiles can share an object, so the cost is linear in the image area.
    for i, j in np.argwhere(np.triu(compute_intersection(tiles, tiles) > 0, k=1)):
        (first, first_truncated), (second, second_truncated) = views[i], views[j]
        intersection = compute_intersection(first.boxes, second.boxes)
        first_area, second_area = compute_area(first.boxes)[:, None], compute_area(second.boxes)
        # A truncated box covers part of its object, so its own area replaces the union.
        divisor = first_area + second_area - intersection
        divisor = np.where(first_truncated[:, None], np.minimum(divisor, first_area), divisor)
        divisor = np.where(second_truncated, np.minimum(divisor, second_area), divisor)
        is_duplicate = intersection > MERGE_THRESHOLD * divisor
        is_duplicate &= first.classes[:, None] == second.classes
        is_first_higher = first.scores[:, None] >= second.scores
        keep[i] &= ~(is_duplicate & ~is_first_higher).any(axis=1)
        keep[j] &= ~(is_duplicate & is_first_higher).any(axis=0)
    kept = [predictions.where(mask) for (predictions, _), mask in zip(views, keep, strict=True)]
    return Predictions(*map(np.concatenate, zip(*kept, strict=True))).sort_by_score()


def _build_grid(width: int, height: int, tile_size: list[int]) -> np.ndarray:
    spans = []
    for side, length in zip((width, height), np.minimum(tile_size, (width, height)), strict=True):
        tile_count = math.ceil((side - length) / (length * (1 - MIN_TILE_OVERLAP))) + 1
        starts = np.linspace(0, side - length, tile_count).round()
        spans.append([(start, start + length) for start in starts])
    tiles = [(x1, y1, x2, y2) for (x1, x2), (y1, y2) in itertools.product(*spans)]
    return np.array(list(dict.fromkeys([(0, 0, width, height), *tiles])), dtype=int)


def _map_to_image(
    predictions: Predictions, tile: np.ndarray, tiles: np.ndarray, panorama: bool
) -> tuple[Predictions, np.ndarray]:
    """Return one tile's predictions in image coordinates, and a (N,) mask of truncated boxes.

    SCORE_PENALTY applies to truncated boxes, and to small full-image boxes inside some tile.
    """
    boxes = predictions.boxes + np.tile(tile[:2], 2).astype(np.float32)
    image_box = tiles[0]
    is_penalized = is_truncated = ~_is_inside_tiles(boxes, tile[None], image_box)
    if (tile == image_box).all():
        is_small = (boxes[:, 2:] - boxes[:, :2] < SMALL_OBJECT_FRACTION * image_box[2:]).all(axis=1)
        is_penalized = (is_small | panorama) & _is_inside_tiles(boxes, tiles[1:], image_box)
    scores = np.where(is_penalized, SCORE_PENALTY * predictions.scores, predictions.scores)
    return Predictions(boxes, scores, predictions.classes), is_truncated


def _is_inside_tiles(boxes: np.ndarray, tiles: np.ndarray, image_box: np.ndarray) -> np.ndarray:
    """Return a (N,) mask of the boxes inside some tile, EDGE_MARGIN from its interior edges."""
    margins = EDGE_MARGIN * (tiles[:, 2:] - tiles[:, :2])
    min_gaps = np.where(tiles == image_box, -np.inf, np.tile(margins, 2))
    gaps = (boxes[:, None] - tiles) * [1, 1, -1, -1]
    return np.any((gaps >= min_gaps).all(axis=2), axis=1)
