"""The task list and labelling interface that Label Studio imports, for any label format."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from lfip.data.formats.label_studio import IMPORT_STEM
from lfip.structures.boxes import Predictions
from lfip.utils.file_io import write_text

# The URL prefix at which Label Studio serves the files under LOCAL_FILES_DOCUMENT_ROOT.
LOCAL_FILES_URL = "/data/local-files/?d="
# The `name` attributes of the interface's tags, to which each region refers.
IMAGE_TAG_NAME, BOXES_TAG_NAME = "image", "label"


def build_task(
    image: Path,
    size: tuple[int, int],
    detections: Predictions,
    classes: Sequence[str],
    model_name: str,
) -> dict[str, Any]:
    """Return the task of one image. Its boxes are predictions until a user submits them.

    Args:
        image: the path relative to the dataset.
        size: the image's width and height.
        detections: the detections, in pixels.
        classes: the class names, by index.
        model_name: stored as `model_version`.
    """
    width, height = size
    regions = [
        {
            "id": f"box{box_index}",
            "type": "rectanglelabels",
            "from_name": BOXES_TAG_NAME,
            "to_name": IMAGE_TAG_NAME,
            "original_width": width,
            "original_height": height,
            "score": round(score, 4),
            "value": {
                "x": 100 * x1 / width,
                "y": 100 * y1 / height,
                "width": 100 * (x2 - x1) / width,
                "height": 100 * (y2 - y1) / height,
                "rotation": 0,
                "rectanglelabels": [classes[index]],
            },
        }
        for box_index, ((x1, y1, x2, y2), score, index) in enumerate(detections.iter_rows())
    ]
    min_score = round(min(detections.scores.tolist(), default=0), 4)
    return {
        "data": {IMAGE_TAG_NAME: LOCAL_FILES_URL + quote(image.as_posix())},
        "predictions": [{"model_version": model_name, "score": min_score, "result": regions}],
    }


def write_tasks(directory: Path, tasks: Iterable[dict[str, Any]], classes: Sequence[str]) -> None:
    """Write `tasks` as JSON, and a labelling interface for `classes` as XML."""
    write_text(directory / f"{IMPORT_STEM}.json", json.dumps(list(tasks)))
    view = Element("View")
    SubElement(view, "Image", name=IMAGE_TAG_NAME, value=f"${IMAGE_TAG_NAME}")
    labels = SubElement(view, "RectangleLabels", name=BOXES_TAG_NAME, toName=IMAGE_TAG_NAME)
    for name in classes:
        SubElement(labels, "Label", value=name)
    ElementTree.indent(view)
    write_text(directory / f"{IMPORT_STEM}.xml", ElementTree.tostring(view, "unicode"))
