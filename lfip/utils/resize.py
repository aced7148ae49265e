"""Image resizing that keeps thin objects."""

import math

import cv2
import numpy as np

# Above this shrink factor, bilinear sampling gives some pixels almost no weight.
MAX_UNFILTERED_SHRINK = 1.5


def resize_image(
    pixels: np.ndarray, width: int, height: int, *, antialias: bool = False
) -> np.ndarray:
    """Resize (H, W, C) pixels to (height, width, C), without keeping the aspect ratio.

    Args:
        antialias: give every source pixel weight, so that thin lines survive. Otherwise the
            interpolation is bilinear, as in SSD.
    """
    if not antialias:
        if pixels.shape[0] * pixels.shape[1] >= 16 * width * height:
            # A single bilinear step would skip most pixels, and with them thin objects.
            pixels = cv2.resize(pixels, (2 * width, 2 * height), interpolation=cv2.INTER_LINEAR)
        return cv2.resize(pixels, (width, height), interpolation=cv2.INTER_LINEAR)
    # cv2.INTER_AREA does the same in one call, but takes four to six times as long.
    while (size := pixels.shape[1::-1]) != (width, height):
        next_size = max(width, math.ceil(size[0] / 2)), max(height, math.ceil(size[1] / 2))
        # Exact halving already averages each pair of pixels.
        kernel_size = [
            3 if side > MAX_UNFILTERED_SHRINK * next_side and side != 2 * next_side else 1
            for side, next_side in zip(size, next_size, strict=True)
        ]
        if max(kernel_size) > 1:
            pixels = cv2.GaussianBlur(pixels, kernel_size, 0)
        pixels = cv2.resize(pixels, next_size, interpolation=cv2.INTER_LINEAR)
    return np.ascontiguousarray(pixels)
