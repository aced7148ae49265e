"""Decoding of video files, network streams and cameras, with a timestamp for each frame."""

import time
from collections.abc import Generator, Iterator
from contextlib import closing, suppress
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import av
import cv2
import numpy as np
from av.container import InputContainer
from av.stream import Disposition

from lfip.errors import LfipError
from lfip.inference.container_layout import find_program_offsets
from lfip.inference.reader_threads import read_concurrently
from lfip.inference.video_display import DisplayConverter, deinterlace_frames
from lfip.inference.video_integrity import MIN_VIEW_FRACTION, IntegrityMonitor, count_pixels
from lfip.utils.images import MAX_FRAME_PIXELS
from lfip.utils.pixel_formats import PixelRange

NETWORK_TIMEOUT_SECONDS = 20
DEFAULT_FRAME_RATE = 25
INPUT_OPTIONS = {
    # Limits the frames that FFmpeg decodes while probing.
    "max_pixels": str(MAX_FRAME_PIXELS),
    # MPEG-TS: follow a change of packet identifier in concatenated files, and read past damage.
    "merge_pmt_versions": "1",
    "resync_size": str(2**30),
}
THUMBNAIL_DISPOSITIONS = Disposition.attached_pic | Disposition.timed_thumbnails
# These have no timestamps; FFmpeg assumes 25 frames per second.
MJPEG_FORMATS = ("mpjpeg", "mjpeg", "jpeg_pipe")
MAX_QUEUED_PACKETS = 1024


class Playback(NamedTuple):
    """Display properties of a video.

    Attributes:
        frame_rate: nominal frames per second, after frame skipping.
        is_live: whether the video is a camera or a stream of unknown duration.
    """

    frame_rate: float
    is_live: bool = False


class VideoFrame(NamedTuple):
    pixels: np.ndarray  # (H, W, 3) uint8 BGR, upright, with square pixels
    number: int  # zero-based
    seconds: float  # since the first frame
    playback: Playback


def read_video(
    address: Path | str, frame_step: int = 1, pixel_range: PixelRange = None
) -> Iterator[VideoFrame]:
    """Yield every `frame_step`th frame of a file or URL.

    `pixel_range` maps the values of 16-bit grayscale video to 8 bits.

    Raises:
        LfipError: after the decodable frames, if any part of the video was not read. The message
            does not contain `address`.
    """
    frame_count, problem, clock = 0, None, None
    path = address if isinstance(address, Path) and address.is_file() else None
    try:
        offsets = find_program_offsets(path) if path else []
        for url in _list_part_urls(address, offsets):
            with _open_container(url) as container:
                stream = _select_stream(container)
                has_known_length = container.duration and (container.size or 0) > 0
                is_live = isinstance(address, str) and not has_known_length
                playback = Playback(_get_frame_rate(stream) / frame_step, is_live)
                clock = clock or _MonotonicClock(_get_frame_rate(stream))
                monitor = IntegrityMonitor(container, stream)
                converter = DisplayConverter(stream, pixel_range)
                with closing(_decode_frames(container, stream, monitor, clock, is_live)) as frames:
                    for frame, seconds in deinterlace_frames(frames):
                        if frame_count % frame_step == 0:
                            pixels = converter.convert_frame(frame)
                            yield VideoFrame(pixels, frame_count, seconds, playback)
                        frame_count += 1
                problem = problem or monitor.describe_problem(
                    path, has_intact_ts_packets=bool(offsets)
                )
    except (av.FFmpegError, OSError) as error:
        # str(error) contains the address.
        stage = f"reading failed after {frame_count} frames" if frame_count else "unreadable video"
        raise LfipError(f"{stage} ({error.strerror})") from None
    if not frame_count:
        raise LfipError("no frame could be decoded")
    if problem:
        raise LfipError(problem)


def read_camera(camera_index: int, frame_step: int = 1) -> Iterator[VideoFrame]:
    """Yield every `frame_step`th frame of a local camera. Raise LfipError when it disconnects."""
    capture, frame_count, start_time = cv2.VideoCapture(camera_index), 0, 0.0
    frame_rate = max(capture.get(cv2.CAP_PROP_FPS), 0) or DEFAULT_FRAME_RATE
    playback = Playback(frame_rate / frame_step, is_live=True)
    try:
        while (result := capture.read())[0]:
            capture_time = time.monotonic()
            start_time = start_time if frame_count else capture_time
            if frame_count % frame_step == 0:
                yield VideoFrame(result[1], frame_count, capture_time - start_time, playback)
            frame_count += 1
    finally:
        capture.release()
    if not frame_count:
        raise LfipError("no such file, and no such camera")


def count_frames(path: Path) -> int:
    """Estimate the frame count from the header. Return 0 if it is unknown."""
    with suppress(av.FFmpegError, LfipError), _open_container(to_file_url(path)) as container:
        stream = _select_stream(container)
        seconds = (container.duration or 0) / av.time_base
        return stream.frames or round(seconds * _get_frame_rate(stream))
    return 0


def to_file_url(path: Path) -> str:
    """Return a `file:` URL, so that FFmpeg does not parse `a:b.mp4` as the protocol `a`."""
    return f"file:{path.resolve()}"


class _MonotonicClock:
    """Maps timestamps to seconds since the first frame, also if they are missing or restart."""

    def __init__(self, frame_rate: float) -> None:
        self._interval = 1 / frame_rate
        self._seconds = -self._interval
        self._origin: float | None = None

    def advance_to(self, timestamp: float | None) -> float:
        if timestamp is None:
            self._seconds += self._interval
            return self._seconds
        if self._origin is None or timestamp - self._origin <= self._seconds:
            self._origin = timestamp - (self._seconds + self._interval)
        seconds = timestamp - self._origin
        self._interval, self._seconds = seconds - self._seconds, seconds
        return seconds


def _list_part_urls(address: Path | str, offsets: list[int]) -> list[str]:
    """Return FFmpeg's URL for each part of `address`; the parts start at the byte `offsets`."""
    url = address if isinstance(address, str) else to_file_url(address)
    if len(offsets) < 2:
        return [url]
    # An end of 0 is the end of the file.
    return [f"subfile,,start,{start},end,{end},,:{url}" for start, end in pairwise([*offsets, 0])]


def _open_container(url: str) -> InputContainer:
    return av.open(url, options=INPUT_OPTIONS, timeout=NETWORK_TIMEOUT_SECONDS)


def _select_stream(container: InputContainer) -> av.VideoStream:
    """Return the main video stream, with its decoder configured."""
    streams = [s for s in container.streams.video if not s.disposition & THUMBNAIL_DISPOSITIONS]
    if not streams:
        raise LfipError("no video stream")
    # A phone may add a larger track with a few still images. A frame count of 0 is unknown.
    min_frame_count = max(MIN_VIEW_FRACTION * max(s.frames for s in streams), 2)
    streams = [s for s in streams if not 0 < s.frames < min_frame_count] or streams
    stream = max(streams, key=lambda s: (Disposition.default in s.disposition, count_pixels(s)))
    decoder = stream.codec_context
    if not decoder:
        raise LfipError("unsupported video codec")
    if count_pixels(stream) > MAX_FRAME_PIXELS:
        raise LfipError(
            f"the frame size {decoder.width}×{decoder.height} exceeds the limit of "
            f"{MAX_FRAME_PIXELS // 10**6} megapixels"
        )
    decoder.options = {"max_pixels": str(MAX_FRAME_PIXELS)}  # the size may change mid-stream
    return stream


def _decode_frames(
    container: InputContainer,
    stream: av.VideoStream,
    monitor: IntegrityMonitor,
    clock: _MonotonicClock,
    is_live: bool,
) -> Generator[tuple[av.VideoFrame, float], None, None]:
    """Yield each decodable frame of `stream` with its time in seconds."""
    format_name = container.format.name
    uses_arrival_time = is_live and format_name in MJPEG_FORMATS
    # Frame threading delays the output, which would separate a frame from its arrival time.
    stream.codec_context.thread_type = "SLICE" if uses_arrival_time else "AUTO"
    packets = ((packet, time.monotonic()) for packet in container.demux())
    if uses_arrival_time:
        # Demux in a thread, so that arrival times do not depend on the speed of inference.
        packets = read_concurrently([packets], MAX_QUEUED_PACKETS)
    with closing(packets):
        for packet, arrival_time in packets:
            monitor.add_packet(packet)
            if packet.stream is not stream:
                continue
            try:
                frames = stream.decode(packet)
            except av.FFmpegError:
                monitor.add_error()
                continue
            for frame in frames:
                timestamp = arrival_time if uses_arrival_time else _get_time(frame, format_name)
                seconds = clock.advance_to(timestamp)
                monitor.add_frame(frame, seconds)
                yield frame, seconds


def _get_time(frame: av.VideoFrame, format_name: str) -> float | None:
    # AVI stores no presentation timestamps, and those that FFmpeg generates are out of order.
    timestamp = frame.dts if format_name == "avi" else frame.pts
    return None if timestamp is None or not frame.time_base else float(timestamp * frame.time_base)


def _get_frame_rate(stream: av.VideoStream) -> float:
    if stream.container.format.name in ("h264", "hevc"):
        # The average rate of a raw bitstream is FFmpeg's default, not a measurement.
        return float(stream.guessed_rate or DEFAULT_FRAME_RATE)
    return float(stream.average_rate or stream.guessed_rate or DEFAULT_FRAME_RATE)
