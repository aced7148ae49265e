"""Keyframe selection: drop video frames that repeat a frame already selected."""

import math
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from functools import cached_property

import cv2
import numpy as np

from lfip.data.analysis.near_duplicates import are_near_duplicates, compute_thumbnail
from lfip.inference.sources import Frame, Source

# A frame must differ from this many previous keyframes, since an empty scene recurs.
HISTORY_LENGTH = 30
# The minimum interval between keyframes of one scene.
MIN_INTERVAL_SECONDS = 1.0
# The scene is the same if a smaller fraction of it changed, or if only the camera moved.
SCENE_CHANGE_FRACTION = 0.1
# In 8-bit intensity levels.
CHANGE_THRESHOLD = 24

# The coarse comparison is cheap, and finds objects above about 5% of the frame's sides.
COARSE_SIDE, MIN_COARSE_CHANGED_PIXELS = 96, 12
# The fine comparison finds objects of 3 pixels, with the longer side reduced to at most this.
FINE_SIDE = 960
# A translation up to this fraction of the longer side is camera shake.
MAX_SHAKE_FRACTION = 0.015
# A pixel may match any pixel within this radius, which absorbs jitter and compression artifacts.
COARSE_RADIUS, FINE_RADIUS = 1, 3
# A smaller group of changed pixels is noise.
MIN_FINE_REGION = np.ones((2, 2), np.uint8)


def select_keyframes(frames: Iterable[Frame]) -> Iterator[Frame]:
    """Yield every still image, and each video frame that differs from its video's keyframes."""
    selectors: dict[Source, _KeyframeSelector] = defaultdict(_KeyframeSelector)
    for frame in frames:
        if frame.seconds is None:
            yield frame
            continue
        # Cameras interleave, but files are read in sequence: free the previous file's history.
        for source in [s for s in selectors if s != frame.source and not s.is_live]:
            del selectors[source]
        if selectors[frame.source].update(frame.pixels, frame.seconds):
            yield frame


class _FramePyramid:
    """A BGR frame at the resolutions at which it is compared."""

    def __init__(self, pixels: np.ndarray) -> None:
        height, width = pixels.shape[:2]
        if (scale := FINE_SIDE / max(height, width)) < 1:
            size = math.ceil(width * scale), math.ceil(height * scale)
            pixels = cv2.resize(pixels, size, interpolation=cv2.INTER_AREA)
        self.fine = cv2.GaussianBlur(pixels, (3, 3), 0)
        self.coarse = cv2.resize(pixels, (COARSE_SIDE, COARSE_SIDE), interpolation=cv2.INTER_AREA)
        self.brightness = float(np.median(self.coarse[::4, ::4])) + 1

    @cached_property
    def half_size_gray(self) -> np.ndarray:
        return cv2.pyrDown(cv2.cvtColor(self.fine, cv2.COLOR_BGR2GRAY)).astype(np.float32)


class _KeyframeSelector:
    """The state of one video."""

    def __init__(self) -> None:
        self._keyframes: deque[_FramePyramid] = deque(maxlen=HISTORY_LENGTH)  # newest first
        self._last_seconds = -math.inf

    def update(self, pixels: np.ndarray, seconds: float) -> bool:
        """Return whether the next frame, BGR (H, W, 3) at time `seconds`, is a keyframe."""
        frame = _FramePyramid(pixels)
        is_recent = 0 <= seconds - self._last_seconds < MIN_INTERVAL_SECONDS
        if is_recent and _is_same_scene(frame, self._keyframes[0]):
            return False
        if not all(_has_changed(frame, keyframe) for keyframe in self._keyframes):
            return False
        self._keyframes.appendleft(frame)
        self._last_seconds = seconds
        return True


def _is_same_scene(first: _FramePyramid, second: _FramePyramid) -> bool:
    if _count_coarse_changes(first, second) < SCENE_CHANGE_FRACTION * COARSE_SIDE**2:
        return True
    return are_near_duplicates(compute_thumbnail(first.coarse), compute_thumbnail(second.coarse))


def _has_changed(first: _FramePyramid, second: _FramePyramid) -> bool:
    """Return whether two frames differ by more than noise, camera shake and exposure."""
    if first.fine.shape != second.fine.shape:
        return True
    if _count_coarse_changes(first, second) >= MIN_COARSE_CHANGED_PIXELS:
        return True
    gain = first.brightness / second.brightness
    if not _has_changed_region(first.fine, second.fine, gain):
        return False
    shift, _ = cv2.phaseCorrelate(first.half_size_gray, second.half_size_gray)
    dx, dy = (round(2 * offset) for offset in shift)
    height, width = first.fine.shape[:2]
    # On a plain background the shift is that of the moving object, hence the limit.
    if not 0 < max(abs(dx), abs(dy)) <= MAX_SHAKE_FRACTION * max(height, width):
        return True
    return _has_changed_region(
        _crop_overlap(first.fine, -dx, -dy), _crop_overlap(second.fine, dx, dy), gain
    )


def _crop_overlap(pixels: np.ndarray, dx: int, dy: int) -> np.ndarray:
    """Drop `dx` columns and `dy` rows: from the start if positive, from the end if negative."""
    return pixels[max(dy, 0) : min(dy, 0) or None, max(dx, 0) : min(dx, 0) or None]


def _count_coarse_changes(first: _FramePyramid, second: _FramePyramid) -> int:
    gain = first.brightness / second.brightness
    return cv2.countNonZero(_compute_change_mask(first.coarse, second.coarse, gain, COARSE_RADIUS))


def _has_changed_region(first: np.ndarray, second: np.ndarray, gain: float) -> bool:
    if min(first.shape[:2]) <= 2 * FINE_RADIUS:
        return False
    mask = _compute_change_mask(first, second, gain, FINE_RADIUS)
    # The match of a border pixel may lie outside the other image.
    mask = mask[FINE_RADIUS:-FINE_RADIUS, FINE_RADIUS:-FINE_RADIUS]
    return cv2.countNonZero(cv2.erode(mask, MIN_FINE_REGION, borderValue=0)) > 0


def _compute_change_mask(
    first: np.ndarray, second: np.ndarray, gain: float, radius: int
) -> np.ndarray:
    """Return a uint8 mask (H, W) of the pixels that have no match in the other image.

    Args:
        first, second: BGR images (H, W, 3).
        gain: the exposure of `first` divided by that of `second`.
        radius: the maximum distance of a match along each axis, in pixels.
    """
    # Brighten the darker image, so that highlights saturate in both.
    if gain < 1:
        first, second, gain = second, first, 1 / gain
    second = cv2.convertScaleAbs(second, alpha=gain)
    kernel = np.ones((2 * radius + 1, 2 * radius + 1), np.uint8)
    change = np.zeros_like(first)
    # Both directions, to find an object that has left as well as one that has entered.
    for image, other in ((first, second), (second, first)):
        change = cv2.max(change, cv2.subtract(image, cv2.dilate(other, kernel)))
        change = cv2.max(change, cv2.subtract(cv2.erode(other, kernel), image))
    return cv2.bitwise_not(cv2.inRange(change, (0, 0, 0), (CHANGE_THRESHOLD,) * 3))
