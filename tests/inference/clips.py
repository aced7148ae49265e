"""Videos of colored squares, and a backend that detects them by color."""

from fractions import Fraction

import av
import cv2
import numpy as np

from lfip.inference.backends.base import Backend, ModelInfo
from lfip.structures.input_shape import InputShape

SQUARE_SIDE, MAX_DETECTIONS = 16, 8
BLUE, GREEN, RED = range(3)


class SquareBackend(Backend):
    runtime, batch_size = "colors", 4

    def __init__(self):
        self.info = ModelInfo(["blue", "green", "red"], InputShape(64, 96), (96, 64))

    def __call__(self, pixels):
        outputs = np.zeros((len(pixels), MAX_DETECTIONS, 6), np.float32)
        for image, rows in zip(pixels, outputs, strict=True):
            squares = [
                (x / 96, y / 64, (x + width) / 96, (y + height) / 64, 0.9, color)
                for color in (BLUE, GREEN, RED)
                for x, y, width, height in _find_components(image[..., color] > 128)
            ][:MAX_DETECTIONS]
            rows[: len(squares)] = np.reshape(squares, (-1, 6))
        return outputs[..., :4], outputs[..., 4], outputs[..., 5].astype(int)


def _find_components(mask):
    return cv2.connectedComponentsWithStats(mask.view(np.uint8))[2][1:, :4]


def draw_squares(*squares, width=96, height=64):
    """Return a black BGR image with a square for each (x, y, color)."""
    pixels = np.zeros((height, width, 3), np.uint8)
    for x, y, color in squares:
        pixels[y : y + SQUARE_SIDE, x : x + SQUARE_SIDE, color] = 220
    return pixels


MOVING_FRAMES = [draw_squares((4 + 2 * step, 24, RED)) for step in range(12)]


def write_clip(
    path, frames, milliseconds=None, codec="libx264", display=(0,), muxer=None, **encoder_fields
):
    """Encode `frames` at 10 per second, or at the timestamps `milliseconds`.

    `display` is (rotation, hflip, vflip), and `muxer` is a dict of container options.
    """
    with av.open(f"file:{path}", "w", options=muxer) as container:
        stream = container.add_stream(codec, 10)
        height, width = frames[0].shape[:2]
        defaults = {"width": width, "height": height, "time_base": Fraction(1, 1000)}
        for name, value in (defaults | encoder_fields).items():
            setattr(stream.codec_context, name, value)
        stream.set_display_rotation(*display)
        for number, pixels in enumerate(frames):
            frame = av.VideoFrame.from_ndarray(pixels, "bgr24")
            frame.pts = milliseconds[number] if milliseconds else 100 * number
            frame.time_base = Fraction(1, 1000)
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
    return path


def read_clip(path):
    with av.open(f"file:{path}") as container:
        return list(container.decode(video=0))
