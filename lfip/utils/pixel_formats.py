"""Conversion of any bit depth and channel layout to 8-bit BGR.

A 16- or 32-bit image is mapped linearly from a pixel range to 0..255. 8-bit images are unchanged.
"""

import math
from collections.abc import Sequence
from typing import Literal

import cv2
import numpy as np

from lfip.errors import LfipError

# (low, high): the stored values that map to 0 and to 256.
# None: `select_range` of each image. Models trained on 8-bit images have this.
# "bit-depth": the bit depth that holds each image's maximum, as in model files of release 0.2.0.
PixelRange = tuple[float, float] | Literal["bit-depth"] | None

# Cameras store 8, 10, 12 or 14 bits in 16.
SENSOR_BITS = (8, 10, 12, 14, 16)
# Values that span less than this fraction of their bit depth are stretched to full contrast.
MIN_SPAN_FRACTION = 0.25
# A dataset's typical range excludes this fraction of its images at each end. An image extends the
# range only if it is within OUTLIER_DISTANCE times the typical span of it.
OUTLIER_FRACTION, OUTLIER_DISTANCE = 0.05, 4
# Conventional markers of missing pixels in elevation models and orthomosaics.
NO_DATA_VALUES, MAX_MAGNITUDE = (-9999, -32767, -32768), 1e37
# These mark padding or saturation instead of content if the other pixels are at least the first
# fraction of the image, and span less than the second fraction of its values.
FILL_VALUES, MIN_CONTENT_FRACTION, MAX_FLAT_FRACTION = (0, 65535), 0.5, 0.125
# In gray levels. The alpha channel holds the image content if the color of the transparent pixels
# varies by less than the first, and differs from that of the opaque pixels by less than the second.
MAX_BACKGROUND_STD, MIN_FOREGROUND_CONTRAST = 8, 96


def parse_pixel_range(value: object) -> PixelRange:
    """Validate a value of INPUT.PIXEL_RANGE, or of an exported model's metadata."""
    match value:
        case None:
            return None
        case "bit-depth":
            return "bit-depth"
        case [int() | float() as low, int() | float() as high] if -math.inf < low < high < math.inf:
            return float(low), float(high)
    raise LfipError(
        f'INPUT.PIXEL_RANGE is {value!r}; it must be None, "bit-depth", or (low, high) with '
        "low < high."
    )


def to_bgr(pixels: np.ndarray, pixel_range: PixelRange = None) -> np.ndarray:
    """Convert gray or BGR pixels, with or without alpha, to uint8 of shape (H, W, 3).

    Args:
        pixels: (H, W) or (H, W, C) with C from 1 to 4. A type other than uint8 and uint16 must
            have one channel: a float color array may be normalized in any way.
        pixel_range: see PixelRange.
    """
    if pixels.ndim == 2:
        pixels = pixels[..., None]
    channel_count = pixels.shape[2] if pixels.ndim == 3 and pixels.size else 0
    is_unsigned = pixels.dtype in (np.uint8, np.uint16)
    if not (0 < channel_count <= (4 if is_unsigned else 1) and pixels.dtype.kind in "iuf"):
        raise LfipError(
            "An image array must be numbers of shape (height, width), or uint8 or uint16 of shape "
            f"(height, width, channels) in BGR order; this one is {pixels.dtype} of shape "
            f"{pixels.shape}."
        )
    color = _scale_to_uint8(_get_color_channels(pixels), pixel_range)
    if channel_count < 3:
        color = cv2.cvtColor(color, cv2.COLOR_GRAY2BGR)
    if channel_count in (2, 4):
        return _remove_alpha(color, _scale_to_uint8(pixels[..., -1], "bit-depth"))
    return color


def measure_extent(pixels: np.ndarray) -> tuple[float, float] | None:
    """Return the minimum and maximum of (H, W) or (H, W, C) pixels; None if all are missing.

    Alpha, padding, missing pixels and isolated pixels (hot or dead sensor elements) are ignored.
    """
    values = _get_color_channels(np.atleast_3d(pixels))
    if values.dtype != np.uint16:
        is_valid = (np.abs(values) < np.float64(MAX_MAGNITUDE)) & ~np.isin(values, NO_DATA_VALUES)
        if not is_valid.any():
            return None
        values = np.where(is_valid, values, values[is_valid].mean(dtype=float)).astype(np.float32)
    filtered = cv2.medianBlur(np.ascontiguousarray(values), 3)
    if filtered.min() == filtered.max():  # the content is only points and thin lines
        filtered = values
    low, high = float(filtered.min()), float(filtered.max())
    if low in FILL_VALUES or high in FILL_VALUES:
        content = filtered[(filtered != FILL_VALUES[0]) & (filtered != FILL_VALUES[1])]
        is_mostly_content = content.size >= MIN_CONTENT_FRACTION * filtered.size
        if is_mostly_content and 0 < np.ptp(content) < MAX_FLAT_FRACTION * (high - low):
            return float(content.min()), float(content.max())
    return low, high


def select_range(extents: Sequence[tuple[float, float] | None]) -> tuple[float, float]:
    """Return one pixel range for images with these results of `measure_extent`.

    It is the nominal range (0 to 1, or a sensor's bit depth) if the images fill enough of that,
    so that a 16-bit copy of an 8-bit image converts back exactly. For example, extents of
    (40, 3900) give (0, 4096), and a thermal camera's (29300, 29555) give (29300, 29555).
    """
    lows, highs = np.array([extent for extent in extents if extent] or [(0, 0)], float).T
    low = np.quantile(lows, OUTLIER_FRACTION, method="nearest")
    high = np.quantile(highs, 1 - OUTLIER_FRACTION, method="nearest")
    margin = OUTLIER_DISTANCE * (high - low) or math.inf
    low, high = lows[lows >= low - margin].min(), highs[highs <= high + margin].max()
    limits = [1, *(2**bits for bits in SENSOR_BITS)]
    limit = next((limit for limit in limits if high < limit or high == limit == 1), None)
    if limit and low >= 0 and (low == high or high - low >= MIN_SPAN_FRACTION * limit):
        return 0.0, float(limit)
    return float(low), float(high if high > low else low + max(abs(low), 1))


def _get_color_channels(pixels: np.ndarray) -> np.ndarray:
    return pixels[..., :3] if pixels.shape[2] >= 3 else pixels[..., :1]


def _scale_to_uint8(pixels: np.ndarray, pixel_range: PixelRange) -> np.ndarray:
    if pixels.dtype == np.uint8:
        return np.ascontiguousarray(pixels)
    minimum, maximum = pixels.min().item(), pixels.max().item()
    if pixel_range == "bit-depth":
        if isinstance(maximum, int) and minimum >= 0 and maximum < 2**16:
            bits = next(bits for bits in SENSOR_BITS if bits >= maximum.bit_length())
            return np.ascontiguousarray((pixels >> (bits - 8)).astype(np.uint8))
    elif pixel_range is not None:
        low, high = pixel_range
        # An image far outside the range has other units, and clipping would leave it blank.
        if not (minimum > high + (high - low) or maximum < low - (high - low)):
            return _apply_range(pixels, low, high)
    return _apply_range(pixels, *select_range([measure_extent(pixels)]))


def _apply_range(pixels: np.ndarray, low: float, high: float) -> np.ndarray:
    with np.errstate(over="ignore"):
        scaled = pixels.astype(np.promote_types(pixels.dtype, np.float32), order="C")
        scaled -= low
        scaled *= 256 / (high - low)
    # Unlike clip, fmax maps NaN to 0.
    return np.minimum(np.fmax(scaled, 0, out=scaled), 255, out=scaled).astype(np.uint8)


def _remove_alpha(color: np.ndarray, alpha: np.ndarray) -> np.ndarray:
    """Drop `alpha` or, if it holds the image content, composite `color` over white or black."""
    min_alpha, max_alpha, _, _ = cv2.minMaxLoc(alpha)
    if min_alpha == max_alpha:
        return color
    gray = cv2.cvtColor(color, cv2.COLOR_BGR2GRAY)
    is_opaque = alpha > (min_alpha + max_alpha) / 2
    background_std = cv2.meanStdDev(color, mask=(~is_opaque).view(np.uint8))[1].max()
    foreground_mean, background_mean = (
        cv2.mean(gray, mask=mask.view(np.uint8))[0] for mask in (is_opaque, ~is_opaque)
    )
    contrast = abs(foreground_mean - background_mean)
    if background_std >= MAX_BACKGROUND_STD or contrast >= MIN_FOREGROUND_CONTRAST:
        return color
    background = np.full_like(color, 255 if foreground_mean < 128 else 0)
    weight = alpha.astype(np.float32) / 255
    return cv2.blendLinear(color, background, weight, 1 - weight)
