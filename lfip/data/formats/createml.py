"""Create ML JSON, as labelImg and Roboflow write it: box centers and sizes in pixels."""

from pathlib import Path
from typing import Any

from lfip.data.formats.bounding_boxes import convert_cxcywh_to_xyxy
from lfip.data.formats.records import Entry, Label, LabelFile, capture_entry_errors, parse_number
from lfip.utils.class_names import normalize_class_name

IMAGE_KEYS = ("image", "imagefilename")
ANNOTATION_KEYS = ("annotations", "annotation")


def matches_format(document: Any) -> bool:
    """Return whether the parsed JSON `document` is a Create ML annotation list."""
    if not (isinstance(document, list) and document and isinstance(document[0], dict)):
        return False
    has_image = isinstance(_get_first_value(document[0], IMAGE_KEYS), str)
    return has_image and isinstance(_get_first_value(document[0], ANNOTATION_KEYS), list)


def read_labels(path: Path, document: list[dict[str, Any]]) -> LabelFile:
    """Convert `document`, the parsed content of `path`, to one entry per image."""
    entries = []
    for item in document:
        entry = Entry([str(_get_first_value(item, IMAGE_KEYS))])
        with capture_entry_errors(entry):
            entry.labels += map(_parse_label, _get_first_value(item, ANNOTATION_KEYS))
        entries.append(entry)
    # labelImg writes one file per image.
    per_image = len(entries) == 1 and Path(entries[0].image_names[0]).stem == path.stem
    return LabelFile(path, "createml", entries, per_image=per_image)


def _parse_label(annotation: dict[str, Any]) -> Label:
    values = (parse_number(annotation["coordinates"][key]) for key in ("x", "y", "width", "height"))
    return Label(normalize_class_name(annotation["label"]), convert_cxcywh_to_xyxy(*values))


def _get_first_value(item: dict[str, Any], keys: tuple[str, ...]) -> Any:
    return next((item[key] for key in keys if key in item), None)
