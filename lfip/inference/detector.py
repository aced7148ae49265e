"""The backend-independent detector: preprocessing, batching, tiling and tracking."""

from __future__ import annotations

from collections.abc import Generator, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple, overload

import numpy as np

from lfip.errors import LfipError
from lfip.inference.backends.base import Backend
from lfip.inference.sources import (
    Frame,
    Source,
    SourcesLike,
    list_sources,
    read_frames,
    sort_image_sequences,
)
from lfip.inference.tiles import compute_panorama_grid, compute_tile_grid, is_panorama, merge_tiles
from lfip.inference.tracking import UNTRACKED, Tracker
from lfip.structures.boxes import Predictions, compute_area
from lfip.structures.input_shape import get_xyxy_scale
from lfip.utils.class_names import get_class_key, normalize_class_name
from lfip.utils.concurrency import batch_items, map_in_threads, prefetch_batches
from lfip.utils.images import ImageLike, read_image

if TYPE_CHECKING:
    import supervision as sv

# The score threshold for a model that stores none.
DEFAULT_SCORE = 0.25


class ResizedImage(NamedTuple):
    """An image resized to the network input, with its original size."""

    pixels: np.ndarray
    width: int
    height: int
    panorama: np.ndarray | None = None  # the original pixels, if they need panorama tiling


class FrameResult(NamedTuple):
    """The N predictions for one image or frame and, with tracking, their (N,) track IDs."""

    frame: Frame
    predictions: Predictions
    track_ids: np.ndarray | None = None

    def get_track_ids(self) -> list[int | None]:
        """Return each prediction's track ID, or None if it has no track."""
        if self.track_ids is None:
            return [None] * len(self.predictions.boxes)
        return [None if value == UNTRACKED else value for value in self.track_ids.tolist()]


class Detector:
    """The result of `lfip.load`. Call it on an image or a list of images, or use `stream`.

    Attributes:
        classes: the class names, indexed by `class_id`.
        score: the minimum score of a reported detection.
    """

    def __init__(
        self, backend: Backend, score: float | None = None, *, tile_panoramas: bool = True
    ) -> None:
        """
        Args:
            backend: the model and its runtime.
            score: the score threshold. Defaults to the one stored in the model.
            tile_panoramas: tile images with an extreme aspect ratio. Validation during training
                does not.
        """
        if score is None:
            score = backend.info.score_threshold or DEFAULT_SCORE
        if not 0 <= score <= 1:
            raise LfipError(f"A score threshold must be from 0 to 1, not {score}.")
        self.backend, self.classes, self.score = backend, backend.info.classes, score
        self._class_names = np.array(self.classes)
        self._tile_panoramas = tile_panoramas
        self._tracker: Tracker | None = None

    @property
    def counts(self) -> dict[str, int]:
        """The number of distinct objects so far in the latest tracked stream, by class name."""
        counts = self._tracker.count_objects().most_common() if self._tracker else []
        return {self.classes[class_index]: count for class_index, count in counts}

    @overload
    def __call__(self, images: ImageLike, *, tile: bool = False) -> sv.Detections: ...
    @overload
    def __call__(self, images: list[ImageLike], *, tile: bool = False) -> list[sv.Detections]: ...
    def __call__(
        self, images: ImageLike | list[ImageLike], *, tile: bool = False
    ) -> sv.Detections | list[sv.Detections]:
        """Return the detections in an image, or in each image of a list, sorted by score.

        Args:
            images: a path, encoded bytes, a PIL image or a (H, W, 3) BGR array; or a list of them.
            tile: also run on overlapping tiles, for small objects in large images.
        """
        if isinstance(images, list | tuple):
            return list(map(self.to_detections, self.predict_images(images, tile=tile)))
        return self.to_detections(self.predict_batch([self._read_image(images)], tile=tile)[0])

    def stream(
        self,
        source: SourcesLike,
        *,
        classes: str | Sequence[str] | None = None,
        every: int = 1,
        track: bool = False,
        tile: bool = False,
    ) -> Iterator[sv.Detections]:
        """Yield the detections in each image or frame, as `lfip predict` does.

        The `metadata` of each has the keys "file", "frame", "seconds" and "image" (BGR).

        Args:
            source: an image, video, directory, glob, camera index or URL; or a list of them.
            classes: report only these class names.
            every: process every Nth frame of a video.
            track: set `tracker_id` (-1 until a track is confirmed), and update `counts`.
            tile: also run on overlapping tiles.

        Raises:
            LfipError: after the last result, if any source was not read completely.
        """
        failures: list[str] = []
        sources = list_sources(source, failures)
        for result in self.predict_sources(
            sources, failures, classes=classes, every=every, track=track, tile=tile
        ):
            frame, detections = result.frame, self.to_detections(result.predictions)
            detections.tracker_id = result.track_ids
            detections.metadata = {
                "file": frame.source.name,
                "frame": frame.number,
                "seconds": frame.seconds,
                "image": frame.pixels,
            }
            yield detections
        if failures:
            raise LfipError("\n".join(failures))

    def predict_sources(
        self,
        sources: Sequence[Source],
        failures: list[str],
        *,
        classes: str | Sequence[str] | None = None,
        every: int = 1,
        track: bool = False,
        tile: bool = False,
    ) -> Generator[FrameResult, None, None]:
        """Validate the options of `stream` now, and return a generator of the results.

        During iteration, `failures` receives a message for each source not read completely.
        """
        class_mask = self._build_class_mask(classes)
        tracker = Tracker(self.score) if track else None
        detector = Detector(self.backend, tracker.min_score) if tracker else self
        sources = sort_image_sequences(sources) if track else sources
        frames = read_frames(sources, failures, every, self.backend.info.pixel_range)
        self._tracker = tracker or self._tracker

        def generate_results() -> Generator[FrameResult, None, None]:
            # A live source's results must not wait for a batch to fill.
            batch_size = 1 if any(source.is_live for source in sources) else None
            pairs = detector.predict_frames(frames, tile=tile, batch_size=batch_size)
            for frame, predictions in pairs:
                selected = predictions.where(class_mask[predictions.classes])
                if tracker:
                    yield FrameResult(frame, *tracker.update(frame, selected))
                else:
                    yield FrameResult(frame, selected)

        return generate_results()

    def predict_frames(
        self, frames: Iterable[Frame], *, tile: bool = False, batch_size: int | None = None
    ) -> Iterator[tuple[Frame, Predictions]]:
        """Yield each frame with its predictions, while a thread decodes and resizes the next batch.

        `batch_size` defaults to the backend's.
        """
        pairs = ((frame, self._resize_image(frame.pixels)) for frame in frames)
        batch_size = 1 if tile else batch_size or self.backend.batch_size
        batches = batch_items(pairs, batch_size, lambda pair: pair[0].pixels.nbytes)
        for batch in prefetch_batches(batches):
            if tile:
                predictions = [self._predict_tiles(frame.pixels) for frame, _ in batch]
            else:
                predictions = self._predict_resized([image for _, image in batch])
            yield from zip((frame for frame, _ in batch), predictions, strict=True)

    def predict_images(
        self, images: Iterable[ImageLike], *, tile: bool = False
    ) -> Iterator[Predictions]:
        """Yield the predictions for each image, while threads decode the next ones."""
        if tile:
            yield from map(self._predict_tiles, map_in_threads(self._read_image, images))
            return
        batch_size = self.backend.batch_size
        resized_images = map_in_threads(
            lambda image: self._resize_image(self._read_image(image)), images, batch_size
        )
        for batch in batch_items(resized_images, batch_size):
            yield from self._predict_resized(batch)

    def predict_batch(
        self, images: Sequence[np.ndarray], *, tile: bool = False
    ) -> list[Predictions]:
        """Return the predictions for one batch of (H, W, 3) uint8 BGR images of any sizes."""
        if tile:
            return [self._predict_tiles(pixels) for pixels in images]
        return self._predict_resized([self._resize_image(pixels) for pixels in images])

    def to_detections(self, predictions: Predictions) -> sv.Detections:
        """Convert `predictions` to supervision's format, with a "class_name" field."""
        import supervision as sv  # slow to import, and not needed for JSON output

        return sv.Detections(
            xyxy=predictions.boxes,
            confidence=predictions.scores,
            class_id=predictions.classes,
            data={"class_name": self._class_names[predictions.classes]},
        )

    def _build_class_mask(self, names: str | Sequence[str] | None) -> np.ndarray:
        keys = [get_class_key(name) for name in self.classes]
        if names is None:
            return np.ones(len(keys), dtype=bool)
        requested_names = parse_class_names(names)
        if unknown_names := [name for name in requested_names if get_class_key(name) not in keys]:
            raise LfipError(
                f"The model has no class {unknown_names[0]!r}; it has {', '.join(self.classes)}."
            )
        return np.isin(keys, [get_class_key(name) for name in requested_names])

    def _read_image(self, image: ImageLike) -> np.ndarray:
        return read_image(image, pixel_range=self.backend.info.pixel_range)

    def _resize_image(self, pixels: np.ndarray) -> ResizedImage:
        (height, width), info = pixels.shape[:2], self.backend.info
        panorama = pixels if self._tile_panoramas and is_panorama(width, height, info) else None
        return ResizedImage(info.input_shape.resize_to_input(pixels), width, height, panorama)

    def _predict_resized(self, images: Sequence[ResizedImage]) -> list[Predictions]:
        predictions = self._run_backend(images)
        for index, image in enumerate(images):
            if image.panorama is not None:
                predictions[index] = self._predict_tiles(image.panorama, panorama=True)
        return predictions

    def _run_backend(self, images: Sequence[ResizedImage]) -> list[Predictions]:
        predictions = []
        outputs = self.backend(np.stack([image.pixels for image in images]))
        for image, normalized_boxes, scores, classes in zip(images, *outputs, strict=True):
            boxes = normalized_boxes * get_xyxy_scale(image.width, image.height)
            keep = (scores > 0) & (scores >= self.score) & (compute_area(normalized_boxes) > 0)
            predictions.append(Predictions(boxes, scores, classes).where(keep))
        return predictions

    def _predict_tiles(self, pixels: np.ndarray, panorama: bool = False) -> Predictions:
        height, width = pixels.shape[:2]
        compute_grid = compute_panorama_grid if panorama else compute_tile_grid
        tiles = compute_grid(width, height, self.backend.info)
        crops = (self._resize_image(pixels[y1:y2, x1:x2]) for x1, y1, x2, y2 in tiles)
        batches = batch_items(crops, self.backend.batch_size)
        tile_predictions = [item for batch in batches for item in self._run_backend(batch)]
        merged = merge_tiles(tiles, tile_predictions, panorama)
        return merged.where(merged.scores >= self.score)


def parse_class_names(names: str | Sequence[str]) -> list[str]:
    """Return the distinct, normalized class names in a list or a comma-separated string."""
    parts = names.split(",") if isinstance(names, str) else names
    try:
        normalized_names = [normalize_class_name(part) for part in parts if part.strip()]
    except ValueError as error:
        raise LfipError(f"Invalid class name: {error}") from error
    if not normalized_names:
        raise LfipError("Name at least one class.")
    return list({get_class_key(name): name for name in normalized_names}.values())
