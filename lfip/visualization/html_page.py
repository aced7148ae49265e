"""Rendering HTML pages. Each is one file, with no scripts and no external resources."""

import base64
import unicodedata
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple, Self

import cv2
import jinja2
import numpy as np

from lfip.structures.boxes import compute_label_positions
from lfip.utils.file_io import write_text
from lfip.utils.images import read_image
from lfip.utils.overwrite import select_output_path
from lfip.visualization.colors import CLASS_COLORS, get_class_style
from lfip.visualization.fonts import truncate_label

# The longer side of a figure's SVG viewBox. The label metrics below are in the same units.
FIGURE_SIDE = 560
LABEL_HEIGHT = 21
CHARACTER_WIDTH = 9.2
WIDE_CHARACTER_WIDTH = 16
MAX_LABEL_LENGTH = 24
# In a crowded image, a label on every box would hide the objects.
MAX_IDENTICAL_LABELS = 3
JPEG_QUALITY = 78


class Page(NamedTuple):
    """The path of an HTML page, and the command that the page names as its generator."""

    path: Path
    command: str

    @classmethod
    def in_directory(cls, directory: Path, command: str, filename: str = "report.html") -> Self:
        """Return the page `filename`, or a numbered variant if `command` may not replace it."""
        signature = f'<meta name="generator" content="{command}">'
        return cls(select_output_path(directory / filename, signature), command)

    def write(self, template_name: str, **context: Any) -> None:
        """Render a file of `templates/` with the variables in `context`, and write atomically."""
        environment = jinja2.Environment(
            loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        environment.globals.update(class_colors=CLASS_COLORS, get_class_style=get_class_style)
        template = environment.get_template(template_name)
        write_text(self.path, template.render(command=self.command, **context))


class BoxAnnotation(NamedTuple):
    """A box in a figure: its CSS class, its XYXY coordinates in image pixels, and its label."""

    style: str
    box: np.ndarray
    text: str = ""


def build_figure(
    image_path: Path,
    annotations: Iterable[BoxAnnotation],
    caption: str,
    crop_box: np.ndarray | None = None,
    side: int = FIGURE_SIDE,
) -> dict[str, Any]:
    """Return one figure for the templates' `render_gallery` macro.

    Args:
        image_path: the image file.
        annotations: the boxes to draw. Earlier ones are on top, and their labels are placed first.
        caption: the text below the figure.
        crop_box: (4,) XYXY region to show. By default, the whole image.
        side: the longer side of the viewBox. A smaller side makes the labels relatively larger.
    """
    pixels, origin = read_image(image_path), np.zeros(4)
    if crop_box is not None:
        left, top, right, bottom = crop_box.round().astype(int).tolist()
        pixels, origin = pixels[top:bottom, left:right], np.array([left, top, left, top])
    scale = side / max(pixels.shape[:2])
    width, height = (max(round(length * scale), 1) for length in pixels.shape[1::-1])
    annotations = list(annotations)
    boxes = np.reshape([annotation.box for annotation in annotations], (-1, 4))
    boxes = ((boxes - origin) * scale).round().astype(int)
    is_visible = (boxes[:, 2:] >= 0).all(axis=1) & (boxes[:, :2] <= [width, height]).all(axis=1)
    visible = [annotations[i]._replace(box=boxes[i]) for i in np.flatnonzero(is_visible)]
    return {
        "data_url": encode_data_url(create_thumbnail(pixels, side)),
        "size": (width, height),
        "boxes": [(style, box.tolist()) for style, box, _ in reversed(visible)],
        "labels": _compute_label_layout(visible, (height, width)),
        "caption": caption,
    }


def create_thumbnail(pixels: np.ndarray, max_side: int) -> np.ndarray:
    """Downscale an (H, W, 3) image so that neither side exceeds `max_side`."""
    scale = min(max_side / max(pixels.shape[:2]), 1)
    width, height = (max(round(length * scale), 1) for length in pixels.shape[1::-1])
    return cv2.resize(pixels, (width, height), interpolation=cv2.INTER_AREA)


def encode_data_url(pixels: np.ndarray) -> str:
    """Return an (H, W, 3) BGR image as a JPEG `data:` URL."""
    encoded = cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY])[1]
    return "data:image/jpeg;base64," + base64.b64encode(encoded.tobytes()).decode()


def _compute_label_layout(
    annotations: list[BoxAnnotation], shape: tuple[int, int]
) -> list[tuple[Any, ...]]:
    """Return (style, text, x, y, width, height) for each label that fits in a figure of `shape`."""
    labeled, text_counts = [], Counter[str]()
    for style, box, text in annotations:
        text_counts[text] += 1
        if text and text_counts[text] <= MAX_IDENTICAL_LABELS:
            labeled.append(BoxAnnotation(style, box, truncate_label(text, MAX_LABEL_LENGTH)))
    sizes = np.array([(_estimate_text_width(item.text), LABEL_HEIGHT) for item in labeled])
    positions = compute_label_positions(np.array([item.box for item in labeled]), sizes, shape)
    return [
        (labeled[index].style, labeled[index].text, *position, *sizes[index])
        for index, position in positions.items()
    ]


def _estimate_text_width(text: str) -> int:
    wide_count = sum(unicodedata.east_asian_width(character) in "WF" for character in text)
    narrow_count = len(text) - wide_count
    return round(CHARACTER_WIDTH * (narrow_count + 0.7) + WIDE_CHARACTER_WIDTH * wide_count)
