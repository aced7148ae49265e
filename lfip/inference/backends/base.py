"""The interface that every runtime implements."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from lfip.structures.input_shape import InputShape
from lfip.utils.pixel_formats import PixelRange

Curves = dict[str, list[tuple[int, float]]]


@dataclass(frozen=True)
class ModelInfo:
    """A model's metadata, independent of its file format.

    Attributes:
        classes: the class names, by index.
        input_shape: the size and method to which images are resized.
        tile_size: the (width, height) of a typical training image.
        score_threshold: the threshold with the highest F1 on the validation data, if measured.
        held_out: the hashes of the images that were held out from training.
        max_aspect_distortion: an image whose aspect ratio differs from that of `tile_size` by this
            factor is tiled as a panorama. 0 disables that.
        pixel_range: how 16- and 32-bit images are mapped to 8 bits.
    """

    classes: list[str]
    input_shape: InputShape
    tile_size: tuple[int, int]
    score_threshold: float | None = None
    held_out: Sequence[str] = ()
    max_aspect_distortion: float = 0.0
    pixel_range: PixelRange = None


class Backend:
    """One model in one runtime.

    Attributes:
        path: the model file.
        info: the model's metadata.
        runtime: the runtime's name, precision and device, for display.
        batch_size: the batch size with the highest throughput.
    """

    path: Path
    info: ModelInfo
    runtime: str
    batch_size: int

    def __call__(self, pixels: np.ndarray) -> tuple[np.ndarray, ...]:
        """Detect objects in `pixels`, a uint8 BGR batch (B, H, W, 3) at the input shape.

        Returns:
            Normalized xyxy boxes (B, N, 4), scores (B, N) and class indices (B, N), sorted by
            descending score and padded with scores of 0.
        """
        raise NotImplementedError

    def increase_detection_limits(self, object_count: int) -> None:
        """Raise the detection limits to fit `object_count` objects per image, if supported."""

    def get_training_curves(self) -> Curves:
        """Return the training curves as (iteration, value) pairs by name, if the file has them."""
        return {}

    def get_training_metadata(self) -> dict[str, str]:
        """Return a description of the training run for display, if the file has one."""
        return {}

    def compute_attention_maps(self, pixels: np.ndarray) -> list[tuple[np.ndarray, np.ndarray]]:
        """Return each level's saliency (h, w) before and after attention, for input (H, W, 3)."""
        return []
