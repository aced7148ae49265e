"""Detection of video data that FFmpeg skips or conceals without raising an error."""

from pathlib import Path

import av
import numpy as np
from av.container import InputContainer

from lfip.inference.container_layout import has_intact_ps_packets, read_declared_size

# The packets may end this long, plus two frame intervals, before the declared duration.
DURATION_TOLERANCE_SECONDS = 0.25
# In other formats the declared duration may be rounded or estimated, and too long by this fraction.
EXACT_DURATION_FORMATS, DURATION_TOLERANCE_FRACTION = ("matroska,webm", "flv", "avi", "asf"), 0.1
# By container format, the most bytes between consecutive packets that are framing and padding.
MAX_OVERHEAD_BYTES = {"matroska,webm": 256, "flv": 256, "asf": 4096}
# A frame interval this many times the previous one is a timestamp gap.
GAP_FACTOR = 1.5
# The most frames by which the decoder's output lags behind the demuxer.
MAX_DECODER_DELAY = 32
BROADCAST_FORMATS = ("mpegts", "hls", "rtsp", "rtp", "sdp")
# In concatenated MPEG-TS files, a keyframe follows a discontinuity within this many packets.
MAX_PACKETS_TO_KEYFRAME = 3
# Another video stream with less than this fraction of the pixels is a preview or a depth map, and
# one with less than this fraction of the frames holds still images.
MIN_VIEW_FRACTION = 0.25
# More data than both of these after the last packet of a transport stream is unread video.
MAX_TRAILER_BYTES, MAX_TRAILER_SECONDS = 8192, 1.0
# The most bytes that an index at the end of a file has for each frame.
MAX_INDEX_ENTRY_BYTES = 32


class IntegrityMonitor:
    """Observes the packets and frames of one video, and describes what could not be read."""

    def __init__(self, container: InputContainer, stream: av.VideoStream) -> None:
        self._container, self._stream, self._format = container, stream, container.format.name
        self._damage_seconds: float | None = None
        self._start_seconds: float | None = None
        self._seconds = self._frame_interval = self._end_seconds = 0.0
        self._packet_counts = [0] * len(container.streams)
        self._has_keyframe = False
        self._packet_position = self._end_position = 0
        self._frames_since_skip = MAX_DECODER_DELAY
        self._discontinuity_index: int | None = None

    def add_packet(self, packet: av.Packet) -> None:
        """Record a demuxed packet of any stream."""
        if not packet.size:
            return
        self._packet_counts[packet.stream_index] += 1
        timestamp = packet.dts if packet.pts is None else packet.pts
        if timestamp is not None and packet.time_base:
            end_seconds = float((timestamp + (packet.duration or 0)) * packet.time_base)
            self._end_seconds = max(self._end_seconds, end_seconds)
        self._update_position(packet)
        if packet.stream_index == self._stream.index:
            self._check_continuity(packet)

    def add_frame(self, frame: av.VideoFrame, seconds: float) -> None:
        """Record a decoded frame that is displayed at `seconds`."""
        if self._start_seconds is None:
            self._start_seconds = self._seconds = seconds
        interval = seconds - self._seconds
        # A gap alone is a variable frame rate, and skipped bytes alone are padding or an index.
        is_gap = 0 < GAP_FACTOR * self._frame_interval < interval
        if frame.is_corrupt or (is_gap and self._frames_since_skip < MAX_DECODER_DELAY):
            self.add_error()
        self._seconds, self._frame_interval = seconds, interval
        self._frames_since_skip += 1

    def add_error(self) -> None:
        """Record damage. A broadcast that is joined between keyframes is not damaged."""
        is_joining = not self._has_keyframe and self._format in BROADCAST_FORMATS
        if self._damage_seconds is None and not is_joining:
            self._damage_seconds = self._seconds

    def describe_problem(self, path: Path | None, *, has_intact_ts_packets: bool) -> str | None:
        """Return why the video was not read completely, if so. Call it after the last frame.

        Args:
            path: the video's file; None for a URL or a pipe.
            has_intact_ts_packets: whether `find_program_offsets` accepts `path`.
        """
        if self._is_truncated() and not (path and self._has_reached_declared_size(path)):
            return f"the video is truncated; only {self._seconds:.1f} seconds were read"
        if self._damage_seconds is not None:
            return f"frames are corrupt or missing, first near {self._damage_seconds:.1f} seconds"
        if self._format == "avi":
            missing_count = (
                len(self._stream.index_entries) - self._packet_counts[self._stream.index]
            )
            if missing_count > 0:
                return f"{missing_count} frames are missing"
        if self._format == "mpeg" and path and not has_intact_ps_packets(path):
            return "the program stream has corrupt or truncated packets"
        if self._format == "mpegts" and path:
            if not has_intact_ts_packets:
                return "the transport stream has corrupt or truncated packets"
            if self._has_unread_trailer():
                return f"the data after {self._seconds:.1f} seconds is in other streams"
        if unread_indices := self._find_unread_streams():
            return (
                f"only video stream {self._stream.index} was read; extract the next with "
                f"`ffmpeg -i FILE -map 0:{unread_indices[0]} -c copy OUTPUT`"
            )
        return None

    def _update_position(self, packet: av.Packet) -> None:
        # Laced packets share a position, and those that a parser has split off have none.
        if packet.pos is not None and packet.pos > self._packet_position:
            overhead = packet.pos - self._end_position if self._end_position else 0
            if overhead > MAX_OVERHEAD_BYTES.get(self._format, np.inf):
                self._frames_since_skip = 0
            self._packet_position = self._end_position = packet.pos
        self._end_position += packet.size + sum(data.data_size for data in packet.iter_sidedata())

    def _check_continuity(self, packet: av.Packet) -> None:
        index = self._packet_counts[packet.stream_index]
        if packet.is_keyframe:
            self._has_keyframe, self._discontinuity_index = True, None
        elif self._discontinuity_index == index - MAX_PACKETS_TO_KEYFRAME:
            self.add_error()
        if packet.is_corrupt:
            if self._format != "mpegts":
                self.add_error()
            elif self._discontinuity_index is None:
                self._discontinuity_index = index

    def _is_truncated(self) -> bool:
        container, stream = self._container, self._stream
        if "mp4" in self._format:
            # The sample table is exact, whereas the duration depends on edit lists.
            entries = stream.index_entries
            return bool(entries) and 0 < (container.size or 0) < entries[-1].pos + entries[-1].size
        if self._format == "avi":
            # FFmpeg scales the duration of a truncated AVI to its size, but not the frame count.
            declared_seconds = float(stream.frames * stream.time_base)
        elif container.duration_estimation_method == "stream":
            declared_seconds = (container.duration or 0) / av.time_base
        else:
            return False
        tolerance = DURATION_TOLERANCE_SECONDS + 2 * self._frame_interval
        if self._format not in EXACT_DURATION_FORMATS:
            tolerance += DURATION_TOLERANCE_FRACTION * declared_seconds
        # FLV declares a length; if it declares none, FFmpeg reports the end time as the duration.
        if self._format == "flv" and self._end_seconds > declared_seconds + tolerance:
            declared_seconds += (container.start_time or 0) / av.time_base
        return 0 < self._end_seconds < declared_seconds - tolerance

    def _has_reached_declared_size(self, path: Path) -> bool:
        """If so, the rest of the declared duration is that of a last frame that stays on screen."""
        entry_count = self._stream.frames + sum(
            len(s.index_entries) for s in self._container.streams
        )
        # The last packet's position and its padding each deviate by up to the overhead.
        overhead = 2 * MAX_OVERHEAD_BYTES.get(self._format, 0)
        max_size = self._end_position + overhead + MAX_INDEX_ENTRY_BYTES * entry_count
        return read_declared_size(path) == path.stat().st_size <= max_size

    def _has_unread_trailer(self) -> bool:
        """PyAV drops the packets of streams that first appear after the container is opened."""
        elapsed_seconds = self._seconds - (self._start_seconds or 0)
        bytes_per_second = self._end_position / max(elapsed_seconds, MAX_TRAILER_SECONDS)
        trailer_bytes = (self._container.size or 0) - self._end_position
        return trailer_bytes > max(MAX_TRAILER_BYTES, MAX_TRAILER_SECONDS * bytes_per_second)

    def _find_unread_streams(self) -> list[int]:
        """Return the indices of other camera views, such as a dashcam's rear camera."""
        if self._format in ("hls", "dash"):  # their streams are one view at several bit rates
            return []
        min_packet_count = max(MIN_VIEW_FRACTION * self._packet_counts[self._stream.index], 1)
        return [
            stream.index
            for stream in self._container.streams.video
            if stream.index != self._stream.index
            and self._packet_counts[stream.index] > min_packet_count
            and count_pixels(stream) > MIN_VIEW_FRACTION * count_pixels(self._stream)
        ]


def count_pixels(stream: av.VideoStream) -> int:
    """Return the pixels per frame, or 0 if the codec is unknown."""
    decoder = stream.codec_context
    return decoder.width * decoder.height if decoder else 0
