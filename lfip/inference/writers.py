"""The drawings and crops that `lfip predict` writes."""

import itertools
import os
import secrets
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, nullcontext, suppress
from pathlib import Path

import av
import numpy as np

from lfip.errors import LfipError
from lfip.inference.detector import FrameResult
from lfip.inference.sources import Frame, Source
from lfip.inference.video_writer import VideoWriter
from lfip.utils.file_io import atomic_path, build_filename, sanitize_filename
from lfip.utils.images import write_image
from lfip.utils.overwrite import OutputManifest, get_file_identity
from lfip.utils.paths import PREDICTIONS_MANIFEST
from lfip.utils.suffixes import WRITABLE_IMAGE_SUFFIXES
from lfip.visualization.drawing import draw_predictions

MAX_CLASS_DIRECTORY_BYTES = 180
WRITE_ERRORS = (LfipError, OSError, av.FFmpegError)


class OutputDirectory:
    """The directory for drawings and crops.

    Attributes:
        manifest: selects paths that replace only an unmodified output of the same input.
    """

    def __init__(self, path: Path, sources: Sequence[Source], failures: list[str]) -> None:
        self.path, self._failures = path, failures
        self._failed_sources: set[Source] = set()
        # The marker excludes the directory from later searches for inputs.
        self._marker_path = path / PREDICTIONS_MANIFEST
        if not path.exists() or not any(path.iterdir()):
            path.mkdir(parents=True, exist_ok=True)
            self._marker_path.touch()
        self.manifest = OutputManifest(path)
        files = [source.address for source in sources if isinstance(source.address, Path)]
        parents = [os.path.abspath(parent) for parent in {file.parent for file in files}]  # noqa: PTH100
        self._input_root = os.path.commonpath(parents) if parents else ""

    def get_output_path(self, source: Source) -> Path:
        """Return the path that mirrors `source` relative to the inputs' common directory."""
        if not isinstance(source.address, Path):
            return self.path / source.path
        return self.path / Path(os.path.abspath(source.address)).relative_to(self._input_root)  # noqa: PTH100

    def has_failed(self, source: Source) -> bool:
        return source in self._failed_sources

    @contextmanager
    def record_write_errors(self, source: Source) -> Iterator[None]:
        """Turn the first write error of `source` into a failure, so that the batch continues."""
        try:
            yield
        except WRITE_ERRORS as error:
            if not self.has_failed(source):
                self._failed_sources.add(source)
                cause = getattr(error, "strerror", None) or error
                self._failures.append(f"{source.name}: an output was not written ({cause})")

    def close(self) -> None:
        """Remove the marker if nothing else was written."""
        if list(itertools.islice(self.path.iterdir(), 2)) == [self._marker_path]:
            self._marker_path.unlink()


class DrawingWriter:
    """Writes each image and video with its detections drawn on it. Modifies the frame in place."""

    def __init__(self, directory: OutputDirectory, classes: Sequence[str]) -> None:
        self._directory, self._classes = directory, classes
        # Live sources interleave; at most one other video is open.
        self._videos: dict[Source, tuple[VideoWriter, ExitStack]] = {}
        self._current_source: Source | None = None

    def write(self, result: FrameResult) -> None:
        frame, source = result.frame, result.frame.source
        if not frame.playback.is_live and source != self._current_source:
            if self._current_source in self._videos:
                self._close_video(self._current_source)
            self._current_source = source
        if self._directory.has_failed(source):
            return
        drawing = draw_predictions(
            frame.pixels, result.predictions, self._classes, result.track_ids
        )
        with self._directory.record_write_errors(source):
            if frame.seconds is None:
                self._write_image(frame, drawing)
            else:
                self._write_video_frame(frame, drawing, frame.seconds)

    def close(self) -> None:
        for source in list(self._videos):
            self._close_video(source)

    def _write_image(self, frame: Frame, drawing: np.ndarray) -> None:
        path, origin = self._directory.get_output_path(frame.source), _get_origin(frame.source)
        suffix = path.suffix if path.suffix.lower() in WRITABLE_IMAGE_SUFFIXES else ".jpg"
        path = self._directory.manifest.select_path(
            path.with_name(_build_frame_filename(frame, suffix)), origin
        )
        write_image(path, drawing)
        self._directory.manifest.record_output(path, origin)

    def _write_video_frame(self, frame: Frame, drawing: np.ndarray, seconds: float) -> None:
        if frame.source not in self._videos:
            stack = ExitStack()
            self._videos[frame.source] = stack.enter_context(self._open_video(frame)), stack
        writer, stack = self._videos[frame.source]
        try:
            writer.write(drawing, seconds)
        except WRITE_ERRORS:
            del self._videos[frame.source]
            with stack:  # discards the temporary file
                raise

    @contextmanager
    def _open_video(self, frame: Frame) -> Iterator[VideoWriter]:
        manifest, origin = self._directory.manifest, _get_origin(frame.source)
        path = self._directory.get_output_path(frame.source).with_suffix(".mp4")
        path, (height, width) = manifest.select_path(path, origin), frame.pixels.shape[:2]
        # A live recording replaces no file, and must survive SIGKILL, so it is written in place.
        with (
            nullcontext(path) if frame.playback.is_live else atomic_path(path) as write_path,
            closing(VideoWriter(write_path, width, height, frame.playback)) as writer,
        ):
            yield writer
        manifest.record_output(path, origin)

    def _close_video(self, source: Source) -> None:
        with self._directory.record_write_errors(source):
            self._videos.pop(source)[1].close()


class CropWriter:
    """Writes each detection as crops/CLASS/IMAGE_N.jpg, or IMAGE_trackN.jpg if it is tracked."""

    def __init__(self, directory: OutputDirectory, classes: Sequence[str]) -> None:
        self._directory = directory
        self._class_directories = [
            directory.path / "crops" / sanitize_filename(name, MAX_CLASS_DIRECTORY_BYTES)
            for name in classes
        ]
        self._source: Source | None = None
        self._origin = ""

    def write(self, result: FrameResult) -> None:
        frame, manifest, track_ids = result.frame, self._directory.manifest, result.get_track_ids()
        if frame.source != self._source:
            self.close()
            self._source, self._origin = frame.source, f"crops:{_get_origin(frame.source)}"
        for row, (box, _, class_index) in enumerate(result.predictions.iter_rows()):
            ending = f"_{row + 1}.jpg" if track_ids[row] is None else f"_track{track_ids[row]}.jpg"
            left, top = np.floor(box[:2]).astype(int)
            right, bottom = np.ceil(box[2:]).astype(int)
            with self._directory.record_write_errors(frame.source):
                path = self._class_directories[class_index] / _build_frame_filename(frame, ending)
                path = manifest.select_path(path, self._origin)
                write_image(path, frame.pixels[top:bottom, left:right])
                manifest.record_output(path, self._origin)

    def close(self) -> None:
        """Delete an earlier run's crops of the current source that this run did not replace."""
        if self._source is not None and not self._directory.has_failed(self._source):
            self._directory.manifest.remove_stale_outputs(self._origin)


def _get_origin(source: Source) -> str:
    """Identify the input of an output. A URL's content may change, so its origin is unique."""
    if isinstance(source.address, Path):
        with suppress(OSError):
            return get_file_identity(source.address)
    return secrets.token_hex()


def _build_frame_filename(frame: Frame, ending: str) -> str:
    """Return `frame.stem + ending`; a long name is truncated before the frame number."""
    stem = frame.source.path.stem
    return build_filename(stem, frame.stem.removeprefix(stem) + ending)
