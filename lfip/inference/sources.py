"""Input sources of a detector: images, videos, directories, globs, cameras and URLs."""

import glob
import itertools
import logging
import math
import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal, NamedTuple
from urllib.parse import unquote

import numpy as np

from lfip.errors import LfipError
from lfip.inference.reader_threads import read_concurrently
from lfip.inference.urls import REDACTED, URL_PREFIX, download_file, parse_url, redact_credentials
from lfip.inference.video import (
    NETWORK_TIMEOUT_SECONDS,
    Playback,
    count_frames,
    read_camera,
    read_video,
)
from lfip.utils.concurrency import map_in_threads
from lfip.utils.file_io import sanitize_filename
from lfip.utils.images import read_pages
from lfip.utils.paths import (
    SkippedDirectory,
    SkipReason,
    filter_by_suffix,
    get_natural_sort_key,
    walk_files,
)
from lfip.utils.pixel_formats import PixelRange
from lfip.utils.suffixes import IMAGE_SUFFIXES, VIDEO_SUFFIXES

logger = logging.getLogger(__name__)

SourceLike = str | os.PathLike[str] | int
SourcesLike = SourceLike | Sequence[SourceLike]
# The frame rate at which still images are tracked.
STILL_PLAYBACK = Playback(frame_rate=10)
# Browsers show an animation frame with at most this duration for 1 / STILL_PLAYBACK.frame_rate.
MIN_ANIMATION_SECONDS = 0.01
_DIGITS = re.compile(r"([0-9]+)")


class Source(NamedTuple):
    """One image or video.

    Attributes:
        address: a file, a URL including its credentials, or a camera index.
        name: the name in results and messages. It contains no credentials.
        path: the file; for a URL or camera, the base name of its output files.
    """

    kind: Literal["image", "video"]
    address: Path | str | int
    name: str
    path: Path

    @property
    def is_live(self) -> bool:
        """Whether it may never end. `Playback.is_live` is exact once the source is open."""
        return self.kind == "video" and not isinstance(self.address, Path)

    def __repr__(self) -> str:
        return f"Source({self.name!r})"


class Frame(NamedTuple):
    source: Source
    pixels: np.ndarray  # (H, W, 3) uint8 BGR
    number: int | None = None  # zero-based, in a video, an animation or a multi-page TIFF
    seconds: float | None = None  # in a video or an animation
    playback: Playback = STILL_PLAYBACK

    @property
    def stem(self) -> str:
        """The file name stem for outputs of this frame."""
        stem = self.source.path.stem
        return stem if self.number is None else f"{stem}_{self.number:06d}"


def list_sources(inputs: SourcesLike, failures: list[str]) -> list[Source]:
    """Expand `inputs` to distinct sources. Directories and globs are in natural order.

    A message is appended to `failures` for each input that is invalid or matches nothing.
    """
    if isinstance(inputs, bytes | np.ndarray):  # each element would be parsed as a camera index
        raise LfipError("A source is a path, URL or camera; call the detector on pixels or bytes.")
    sources: list[Source] = []
    for item in [inputs] if isinstance(inputs, str | os.PathLike | int) else inputs:
        text = str(item) if isinstance(item, int) else os.fspath(item)
        if URL_PREFIX.match(text.strip()):
            try:
                sources.append(_create_url_source(text.strip()))
            except LfipError as error:
                failures.append(str(error))
        elif isinstance(item, int) or (text.isdecimal() and not Path(text).exists()):
            sources.append(Source("video", int(text), f"camera {text}", Path(f"camera_{text}")))
        else:
            sources += map(_create_file_source, _find_files(text, failures))
    return list(_disambiguate_names(list(dict.fromkeys(sources))))


def sort_image_sequences(sources: Sequence[Source]) -> list[Source]:
    """Sort each run of images whose names differ only in numbers by those numbers.

    A shell expands `frames/*.png` to 1, 10, 11, 2, ..., which is not the order of the frames.
    """

    def get_pattern(source: Source) -> object:
        is_image_file = source.kind == "image" and isinstance(source.address, Path)
        return (source.path.parent, _DIGITS.sub("0", source.path.name)) if is_image_file else source

    return [
        source
        for _, run in itertools.groupby(sources, get_pattern)
        for source in sorted(run, key=lambda source: get_natural_sort_key(source.path.name))
    ]


def read_frames(
    sources: Sequence[Source], failures: list[str], every: int = 1, pixel_range: PixelRange = None
) -> Iterator[Frame]:
    """Return an iterator over each image, and every `every`th frame of each video.

    Live sources are read last and concurrently, so their frames interleave. A message is appended
    to `failures` for each source that was not read completely. `pixel_range` is the model's
    mapping of 16- and 32-bit values to 8 bits.
    """
    if every < 1:
        raise LfipError(f"--every must be at least 1, not {every}.")
    return _read_sources(sources, failures, every, pixel_range)


def estimate_frame_count(sources: Sequence[Source], every: int = 1) -> int | None:
    """Estimate how many frames `read_frames` yields. Return None if a length is unknown."""
    videos = [source for source in sources if source.kind == "video"]
    frame_counts = [0 if video.is_live else count_frames(video.path) for video in videos]
    if not all(frame_counts):
        return None
    return len(sources) - len(videos) + sum(math.ceil(count / every) for count in frame_counts)


def _find_files(text: str, failures: list[str]) -> list[Path]:
    def report_skipped(directory: SkippedDirectory) -> None:
        if directory.reason is SkipReason.UNREADABLE:
            failures.append(f"{directory.path}: unreadable directory ({directory.cause})")

    if os.path.isfile(text):  # noqa: PTH113
        return [Path(text)]
    matches = [text] if os.path.isdir(text) else glob.glob(text, recursive=True)  # noqa: PTH112, PTH207
    paths = itertools.chain.from_iterable(
        walk_files(path, on_skip=report_skipped) if path.is_dir() else [path]
        for path in map(Path, matches)
    )
    files = filter_by_suffix(paths, *IMAGE_SUFFIXES, *VIDEO_SUFFIXES)
    if not matches:
        failures.append(f"{redact_credentials(text)}: no such file or directory")
    elif not files:
        failures.append(f"{text}: contains no images or videos")
    # A directory's files stay contiguous, since they are one sequence for the tracker.
    return sorted(
        files,
        key=lambda file: (
            list(map(get_natural_sort_key, file.parts[:-1])),
            get_natural_sort_key(file.name),
        ),
    )


def _create_file_source(path: Path) -> Source:
    is_video = path.name.lower().endswith(VIDEO_SUFFIXES)
    return Source("video" if is_video else "image", path, str(path), path)


def _create_url_source(text: str) -> Source:
    url = parse_url(text)
    is_image = url.scheme in ("http", "https") and url.path.lower().endswith(IMAGE_SUFFIXES)
    filename = unquote(url.redacted_path.rpartition("/")[2]).replace(REDACTED, "")
    # In a host name, the part after the last dot is not a suffix.
    filename = filename or url.authority.replace(".", "_") or "stream"
    kind: Literal["image", "video"] = "image" if is_image else "video"
    return Source(kind, url.to_address(), url.to_display_name(), Path(sanitize_filename(filename)))


def _disambiguate_names(sources: list[Source]) -> Iterator[Source]:
    """Append #2, #3, ... to URLs that differ only in a redacted part, such as `?channel=2`."""
    name_counts: Counter[str] = Counter()
    for source in sources:
        name_counts[source.name] += 1
        count = name_counts[source.name]
        yield source if count == 1 else source._replace(name=f"{source.name}#{count}")


def _read_sources(
    sources: Sequence[Source], failures: list[str], every: int, pixel_range: PixelRange
) -> Iterator[Frame]:
    def read_source(source: Source) -> Iterator[Frame]:
        reader = _read_video_frames if source.kind == "video" else _read_image_frames
        return reader(source, every, pixel_range)

    def open_source(source: Source) -> tuple[Source, list[Frame], Iterator[Frame]]:
        """Decode the first frame now; an error is deferred to the returned iterator."""
        frames = read_source(source)
        try:
            return source, list(itertools.islice(frames, 1)), frames
        except LfipError as error:
            return source, [], _raise_on_iteration(error)

    def iterate_frames(source: Source, head: list[Frame], rest: Iterator[Frame]) -> Iterator[Frame]:
        try:
            while head:
                yield head.pop()
            yield from rest
        except LfipError as error:
            failures.append(f"{source.name}: {getattr(error, 'cause', error)}")
            if source.is_live and live_iterators:  # the run may not end for a long time
                logger.warning(failures[-1])

    live_iterators: list[Iterator[Frame]] = []
    ordered_sources = sorted(sources, key=lambda source: source.is_live)
    for kind, run in itertools.groupby(ordered_sources, lambda source: source.kind):
        map_sources = map_in_threads if kind == "image" else map
        for source, head, rest in map_sources(open_source, run):
            if head and head[0].playback.is_live:
                live_iterators.append(iterate_frames(source, head, rest))
            else:
                yield from iterate_frames(source, head, rest)
    if len(live_iterators) > 1:
        yield from read_concurrently(live_iterators, queue_size=len(live_iterators))
    else:
        yield from itertools.chain(*live_iterators)


def _raise_on_iteration(error: LfipError) -> Iterator[Frame]:
    yield from ()
    raise error


def _read_image_frames(source: Source, every: int, pixel_range: PixelRange) -> Iterator[Frame]:
    """Yield a still image, each page of a TIFF, or every `every`th frame of an animation."""
    if isinstance(source.address, Path):
        file: Path | bytes = source.address
    else:
        file = download_file(parse_url(str(source.address)), NETWORK_TIMEOUT_SECONDS)
    seconds = 0.0
    for page in read_pages(file, pixel_range):
        if page.number is None or page.duration_seconds is None:
            yield Frame(source, page.pixels, page.number)
            continue
        is_timed = page.duration_seconds > MIN_ANIMATION_SECONDS
        duration = page.duration_seconds if is_timed else 1 / STILL_PLAYBACK.frame_rate
        if page.number % every == 0:
            yield Frame(source, page.pixels, page.number, seconds, Playback(1 / duration / every))
        seconds += duration


def _read_video_frames(source: Source, every: int, pixel_range: PixelRange) -> Iterator[Frame]:
    if isinstance(source.address, int):
        frames = read_camera(source.address, every)
    else:
        frames = read_video(source.address, every, pixel_range)
    return (Frame(source, *frame) for frame in frames)
