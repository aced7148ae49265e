"""Drawing detections on an image."""

import functools
from collections.abc import Sequence

import cv2
import numpy as np

from lfip.structures.boxes import Predictions, compute_label_positions
from lfip.visualization.colors import get_class_color
from lfip.visualization.fonts import select_font, truncate_label

TEXT_COLOR = (255, 255, 255)
# LINE_WIDTH and FONT_SIZE apply to an image whose longer side is REFERENCE_SIDE, and scale with it.
REFERENCE_SIDE = 640
LINE_WIDTH = 2
FONT_SIZE = 12
MIN_SCALE = 0.9
FONT_WEIGHT = 500
MAX_NAME_LENGTH = 60
TEXT_CACHE_SIZE = 2048


def draw_predictions(
    pixels: np.ndarray,
    predictions: Predictions,
    class_names: Sequence[str],
    track_ids: np.ndarray | None = None,
) -> np.ndarray:
    """Draw boxes and labels in place, with the highest scores on top, and return `pixels`.

    Args:
        pixels: (H, W, 3) uint8 BGR image.
        predictions: N detections, sorted by descending score.
        class_names: the name of each class index.
        track_ids: (N,) the track of each detection; a negative id is not drawn.
    """
    scale = max(max(pixels.shape[:2]) / REFERENCE_SIDE, MIN_SCALE)
    font_size, labels = round(FONT_SIZE * scale), []
    for index, (_, score, class_index) in enumerate(predictions.iter_rows()):
        name = truncate_label(" ".join(class_names[class_index].split()), MAX_NAME_LENGTH)
        texts = [name, f"{score:.2f}"]
        if track_ids is not None and track_ids[index] >= 0:
            texts.insert(1, f"#{track_ids[index]}")
        color = get_class_color(class_index)
        labels.append([_render_text(text, font_size, color) for text in texts])
    for (x1, y1, x2, y2), _, class_index in reversed(list(predictions.iter_rows())):
        points = (round(x1), round(y1)), (round(x2), round(y2))
        cv2.rectangle(pixels, *points, get_class_color(class_index), round(LINE_WIDTH * scale))
    label_sizes = np.array(
        [(sum(patch.shape[1] for patch in patches), len(patches[0])) for patches in labels]
    )
    positions = compute_label_positions(predictions.boxes, label_sizes, pixels.shape[:2])
    for index, (x, y) in positions.items():
        label = np.hstack(labels[index])
        region = pixels[y : y + label.shape[0], x : x + label.shape[1]]
        region[:] = label[: region.shape[0], : region.shape[1]]
    return pixels


@functools.lru_cache(TEXT_CACHE_SIZE)
def _render_text(text: str, font_size: int, background: tuple[int, int, int]) -> np.ndarray:
    """Return an (H, W, 3) patch. It is cached because a video repeats its labels in each frame."""
    font, margin = select_font(text), font_size // 6
    width = cv2.getTextSize((0, 0), text, (0, 0), font, font_size, FONT_WEIGHT)[2]
    patch = np.full((round(1.35 * font_size), width + 2 * margin, 3), background, np.uint8)
    return cv2.putText(patch, text, (margin, font_size), TEXT_COLOR, font, font_size, FONT_WEIGHT)[
        1
    ]
