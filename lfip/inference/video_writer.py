"""H.264 encoding with a timestamp for each frame."""

from fractions import Fraction
from pathlib import Path

import av
import cv2
import numpy as np

from lfip.inference.video import Playback, to_file_url

TIME_BASE = Fraction(1, 90_000)
# A constant quantizer takes a third less time than rate control. The color matrix is the one that
# OpenCV's conversion uses.
X264_OPTIONS = {"preset": "ultrafast", "qp": "24", "colorspace": "smpte170m", "color_range": "tv"}
# frag_duration is in microseconds.
FRAGMENTED_MP4_OPTIONS = {
    "movflags": "+hybrid_fragmented",
    "frag_duration": "2000000",
    "flush_packets": "1",
}


class VideoWriter:
    """Writes H.264 in MP4, in a profile that browsers play.

    If `playback.is_live`, the file is fragmented, so it is playable even after SIGKILL.
    """

    def __init__(self, path: Path, width: int, height: int, playback: Playback) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        self._last_pts = -1
        options = FRAGMENTED_MP4_OPTIONS if playback.is_live else {"movflags": "+faststart"}
        self._container = av.open(to_file_url(path), "w", "mp4", options)
        frame_rate = Fraction(playback.frame_rate).limit_denominator(1001) or Fraction(1, 1001)
        self._stream = self._container.add_stream("libx264", frame_rate, X264_OPTIONS)
        # 4:2:0 chroma subsampling requires even dimensions.
        self._size = width + width % 2, height + height % 2
        encoder = self._stream.codec_context
        encoder.width, encoder.height = self._size
        encoder.pix_fmt, encoder.thread_type, encoder.time_base = "yuv420p", "AUTO", TIME_BASE
        self._frame_duration = round(1 / frame_rate / TIME_BASE)

    def write(self, pixels: np.ndarray, seconds: float) -> None:
        """Encode (H, W, 3) uint8 BGR `pixels`, to be displayed at `seconds`."""
        height, width = pixels.shape[:2]
        if (width + width % 2, height + height % 2) != self._size:
            pixels = cv2.resize(pixels, self._size)
        elif (width, height) != self._size:
            pixels = cv2.copyMakeBorder(pixels, 0, height % 2, 0, width % 2, cv2.BORDER_REPLICATE)
        planes = cv2.cvtColor(pixels, cv2.COLOR_BGR2YUV_I420)
        frame = av.VideoFrame.from_numpy_buffer(np.asarray(planes, np.uint8), "yuv420p")
        self._last_pts = max(round(seconds / TIME_BASE), self._last_pts + 1)
        frame.pts, frame.time_base = self._last_pts, TIME_BASE
        self._encode_frame(frame)

    def close(self) -> None:
        try:
            self._encode_frame(None)
        finally:
            self._container.close()

    def _encode_frame(self, frame: av.VideoFrame | None) -> None:
        for packet in self._stream.encode(frame):
            packet.duration = self._frame_duration  # the muxer uses it only for the last frame
            self._container.mux(packet)
