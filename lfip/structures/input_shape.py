"""The network's input shape: parsing it, and resizing images and boxes to it.

An image is stretched over the whole input, as in SSD, so a box has the same normalized coordinates
in the input as in the image.
"""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np

from lfip.errors import LfipError
from lfip.utils.resize import resize_image

SizeLike = int | str | Sequence[int]

MIN_SIDE, MAX_SIDE = 32, 4096
_SIZE_PATTERN = re.compile(r"\s*(?P<width>\d{1,9})(?:\s*[x×]\s*(?P<height>\d{1,9}))?\s*", re.I)


class InputShape(NamedTuple):
    """The size of a network's input images, in pixels."""

    height: int
    width: int

    @classmethod
    def parse(cls, size: SizeLike, source: str = "--size") -> Self:
        """Parse and validate a size.

        Args:
            size: the side of a square, the text "WIDTHxHEIGHT", or a (height, width) pair.
                So "640x384" and (384, 640) are the same shape.
            source: the option or config key that holds `size`, for error messages.
        """
        sides: Sequence[object] = ()
        if isinstance(size, str):
            if match := _SIZE_PATTERN.fullmatch(size):
                sides = int(match["height"] or match["width"]), int(match["width"])
        elif isinstance(size, Sequence):
            sides = size
        else:
            sides = size, size
        integer_sides = [int(side) for side in sides if isinstance(side, int | np.integer)]
        if len(sides) != 2 or len(integer_sides) != 2:
            raise LfipError(f"{source} is {size!r}; give a side, or WIDTHxHEIGHT as in 640x384.")
        if min(integer_sides) < MIN_SIDE or max(integer_sides) > MAX_SIDE:
            raise LfipError(f"{source}: each side must be from {MIN_SIDE} to {MAX_SIDE}.")
        return cls(*integer_sides)

    def __str__(self) -> str:
        """Format the shape as a value of --size."""
        return str(self.width) if self.height == self.width else f"{self.width}x{self.height}"

    @property
    def config_value(self) -> int | tuple[int, int]:
        """The value for configs and JSON: the side of a square, or (height, width)."""
        return self.width if self.height == self.width else (self.height, self.width)

    @property
    def mean_side(self) -> float:
        """The side of the square with the same area."""
        return math.sqrt(self.height * self.width)

    def get_batch_shape(self, batch_size: int = 1) -> tuple[int, int, int, int]:
        """Return (B, H, W, 3), the shape of a network's uint8 BGR input."""
        return batch_size, self.height, self.width, 3

    def resize_to_input(self, pixels: np.ndarray) -> np.ndarray:
        """Resize an image (H, W, 3) to this shape."""
        return self.resize(pixels, self.width, self.height)

    @staticmethod
    def resize(pixels: np.ndarray, width: int, height: int) -> np.ndarray:
        """Resize (H, W, 3) to (height, width, 3) with this shape's method."""
        return resize_image(pixels, width, height)

    def with_resize_method(self, method: str) -> "InputShape":
        """Return the same size with `method`, a key of RESIZE_METHODS."""
        return RESIZE_METHODS[method](*self)

    @property
    def resize_method(self) -> str:
        """This shape's key in RESIZE_METHODS."""
        return next(name for name, kind in RESIZE_METHODS.items() if kind is type(self))

    def scale_boxes(self, boxes: np.ndarray, width: int, height: int) -> np.ndarray:
        """Scale XYXY `boxes` (N, 4) from an image of `width` and `height` to this shape."""
        return boxes * get_xyxy_scale(self.width / width, self.height / height)


class FilteredShape(InputShape):
    """An input shape whose resize is antialiased, so that thin lines survive."""

    @staticmethod
    def resize(pixels: np.ndarray, width: int, height: int) -> np.ndarray:
        return resize_image(pixels, width, height, antialias=True)


# By the value of INPUT.RESIZE.
RESIZE_METHODS = {"bilinear": InputShape, "filtered": FilteredShape}


def get_xyxy_scale(width: float, height: float) -> np.ndarray:
    """Return the factors (4,) that convert normalized XYXY boxes to pixels."""
    return np.array([width, height, width, height], dtype=np.float32)
