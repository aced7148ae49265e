"""Conversion of decoded video frames to the pixels that a player displays."""

import itertools
import struct
import threading
from collections import deque
from collections.abc import Iterable, Iterator

import av
import av.filter
import cv2
import numpy as np
from av.video.reformatter import ColorPrimaries, ColorTrc, VideoReformatter

from lfip.utils.pixel_formats import PixelRange, to_bgr

HDR_TRANSFERS = (ColorTrc.SMPTE2084, ColorTrc.ARIB_STD_B67)  # PQ and HLG
WIDE_GAMUTS = (ColorPrimaries.BT2020, ColorPrimaries.SMPTE431, ColorPrimaries.SMPTE432)
# A pixel aspect ratio below the first is a rounding error, and one above the second is invalid.
MIN_STRETCH_FACTOR, MAX_STRETCH_FACTOR = 1.01, 4
# Shared by all videos, because building its 3D lookup table takes seconds.
_tone_mapper, _tone_mapper_lock = VideoReformatter(), threading.Lock()


def deinterlace_frames[T](
    frames: Iterable[tuple[av.VideoFrame, T]],
) -> Iterator[tuple[av.VideoFrame, T]]:
    """Yield one progressive frame for each frame, with the value that accompanies that frame."""

    def get_layout(item: tuple[av.VideoFrame, T]) -> tuple[bool, int, int, str]:
        frame = item[0]
        return bool(frame.interlaced_frame), frame.width, frame.height, frame.format.name

    for (is_interlaced, *_), run in itertools.groupby(frames, get_layout):
        if is_interlaced:
            yield from _apply_yadif(run)
        else:
            yield from run


def _apply_yadif[T](frames: Iterable[tuple[av.VideoFrame, T]]) -> Iterator[tuple[av.VideoFrame, T]]:
    graph = av.filter.Graph()
    values: deque[T] = deque()  # the filter's output lags by one frame
    for frame, value in frames:
        if not values:
            source = graph.add_buffer(
                width=frame.width,
                height=frame.height,
                format=frame.format,
                time_base=frame.time_base,
            )
            graph.link_nodes(source, graph.add("yadif"), graph.add("buffersink")).configure()
        graph.vpush(frame)
        values.append(value)
        if len(values) > 1:
            yield graph.vpull(), values.popleft()
    graph.vpush(None)
    yield graph.vpull(), values.popleft()


class DisplayConverter:
    """Applies the color metadata, crop, pixel aspect ratio and display matrix of one stream."""

    def __init__(self, stream: av.VideoStream, pixel_range: PixelRange) -> None:
        # The decoder applies the bitstream's crop, but not the container's.
        crop_data = stream.codec_context.coded_side_data.get("frame_cropping")
        self._crop_margins = struct.unpack_from("<4I", crop_data) if crop_data else (0, 0, 0, 0)
        # Only one side is enlarged, as in a browser, so that no detail is lost.
        ratio = float(stream.sample_aspect_ratio or 1)
        is_stretched = MIN_STRETCH_FACTOR <= max(ratio, 1 / ratio) <= MAX_STRETCH_FACTOR
        self._scale = (max(ratio, 1), max(1 / ratio, 1)) if is_stretched else None
        self._pixel_range = pixel_range
        self._reformatter = VideoReformatter()
        self._rotation: int | None = None
        self._is_transposed = False
        self._row_step = self._column_step = 1

    def convert_frame(self, frame: av.VideoFrame) -> np.ndarray:
        """Return upright SDR pixels as a (H, W, 3) uint8 BGR array."""
        # Reading `side_data` creates a reference cycle that keeps the frame in memory, so it is
        # not done for every frame.
        if frame.rotation != self._rotation:
            self._read_display_matrix(frame)
        pixels = self._convert_colors(frame)
        top, bottom, left, right = self._crop_margins
        if top + bottom < frame.height and left + right < frame.width:
            pixels = pixels[top : frame.height - bottom, left : frame.width - right]
        if self._scale:
            size = round(pixels.shape[1] * self._scale[0]), round(pixels.shape[0] * self._scale[1])
            pixels = cv2.resize(pixels, size, interpolation=cv2.INTER_LINEAR)
        if self._is_transposed:
            pixels = pixels.transpose(1, 0, 2)
        return np.ascontiguousarray(pixels[:: self._row_step, :: self._column_step])

    def _read_display_matrix(self, frame: av.VideoFrame) -> None:
        self._rotation = frame.rotation
        matrix = frame.side_data.get("DISPLAYMATRIX")
        # The stored pixel (x, y) is displayed at (a * x + c * y, b * x + d * y).
        a, b, _, c, d = (1, 0, 0, 0, 1) if matrix is None else memoryview(matrix).cast("i")[:5]
        self._is_transposed = abs(b) > abs(a)
        x_scale, y_scale = (c, b) if self._is_transposed else (a, d)
        self._column_step, self._row_step = -1 if x_scale < 0 else 1, -1 if y_scale < 0 else 1

    def _convert_colors(self, frame: av.VideoFrame) -> np.ndarray:
        if frame.format.name in ("gray16le", "gray16be"):  # thermal, depth and scientific cameras
            return to_bgr(frame.to_ndarray(format="gray16le"), self._pixel_range)
        if frame.color_trc in HDR_TRANSFERS or frame.color_primaries in WIDE_GAMUTS:
            with _tone_mapper_lock:
                return _tone_mapper.reformat(
                    frame,
                    format="bgr24",
                    dst_color_trc=ColorTrc.BT709,
                    dst_color_primaries=ColorPrimaries.BT709,
                ).to_ndarray()
        return self._reformatter.reformat(frame, format="bgr24").to_ndarray()
