"""The report's heatmaps of feature saliency before and after attention and fusion."""

from pathlib import Path
from typing import Any

import cv2
import numpy as np

from lfip.inference.backends.base import Backend
from lfip.utils.images import read_image
from lfip.visualization.html_page import FIGURE_SIDE, create_thumbnail, encode_data_url

# The color scale spans these quantiles of each map.
HEATMAP_QUANTILES = (0.5, 0.995)
HEATMAP_OPACITY = 0.6
# In a map at least this large, the border cells are discarded: they mostly respond to padding.
MIN_SIDE_TO_TRIM = 8


def render_attention_maps(backend: Backend, image_path: Path) -> dict[str, Any]:
    """Return an image and its heatmaps as data URLs.

    Returns:
        "image", and "levels": a ((rows, columns), before, after) tuple for each feature level.
        "levels" is empty for an exported model.
    """
    pixels = read_image(image_path, pixel_range=backend.info.pixel_range)
    thumbnail = create_thumbnail(pixels, FIGURE_SIDE // 2)
    grayscale = cv2.cvtColor(cv2.cvtColor(thumbnail, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR)
    # Zero padding causes artifacts along a map's edges. A uniform image gives only those.
    resized = backend.info.input_shape.resize_to_input(pixels)
    uniform = np.full_like(resized, resized.mean(axis=(0, 1)))
    levels = []
    for maps, baselines in zip(
        *map(backend.compute_attention_maps, (resized, uniform)), strict=True
    ):
        heatmaps = (_render_heatmap(grayscale, *pair) for pair in zip(maps, baselines, strict=True))
        levels.append((maps[0].shape, *heatmaps))
    return {"image": encode_data_url(thumbnail), "levels": levels}


def _render_heatmap(background: np.ndarray, saliency: np.ndarray, baseline: np.ndarray) -> str:
    """Blend the excess of `saliency` over `baseline`, both (h, w), onto `background` (H, W, 3)."""
    saliency = np.sqrt((saliency**2 - baseline**2).clip(min=0))
    if min(saliency.shape) >= MIN_SIDE_TO_TRIM:
        saliency = np.pad(saliency[1:-1, 1:-1], 1, mode="minimum")
    upsampled = cv2.resize(saliency, background.shape[1::-1], interpolation=cv2.INTER_CUBIC)
    low, high = np.quantile(upsampled, HEATMAP_QUANTILES)
    intensity = (255 * ((upsampled - low) / (high - low + 1e-9)).clip(0, 1)).astype(np.uint8)
    colors = cv2.applyColorMap(intensity, cv2.COLORMAP_INFERNO)
    return encode_data_url(
        cv2.addWeighted(colors, HEATMAP_OPACITY, background, 1 - HEATMAP_OPACITY, 0)
    )
