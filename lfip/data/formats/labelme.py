"""LabelMe and compatible tools such as AnyLabeling: one JSON file per image."""

import math
from pathlib import Path
from typing import Any

from lfip.data.formats.bounding_boxes import compute_polygon_bounds, convert_cxcywh_to_xyxy
from lfip.data.formats.records import Entry, Label, LabelFile, OmittedData, parse_number
from lfip.utils.class_names import get_class_key, normalize_class_name
from lfip.utils.paths import split_foreign_path

ROTATED_TYPES = ("oriented_rectangle", "rotation")
POLYGON_TYPES = ("rectangle", "polygon", "mask", "quadrilateral", *ROTATED_TYPES)
# LabelMe reserves these labels for regions that are not objects.
RESERVED_LABELS = ("__ignore__", "_background_")


def matches_format(document: Any) -> bool:
    """Return whether the parsed JSON `document` is a LabelMe annotation."""
    return isinstance(document, dict) and isinstance(document.get("shapes"), list)


def read_labels(path: Path, document: dict[str, Any]) -> LabelFile:
    """Convert `document`, the parsed content of `path`, to a single entry."""
    image_path = str(document.get("imagePath") or "")
    size = (
        parse_number(document.get("imageWidth") or 0),
        parse_number(document.get("imageHeight") or 0),
    )
    # imagePath is stale after files are renamed, so the stem of `path` takes precedence.
    image_names = [path.stem + Path(*split_foreign_path(image_path)).suffix, path.stem, image_path]
    entry = Entry(image_names, declared_size=size)
    # Polygons with the same label and group_id are parts of one object.
    object_points: dict[tuple[str, int | str], list[float]] = {}
    for index, shape in enumerate(document["shapes"]):
        class_name = normalize_class_name(shape["label"])
        shape_type = get_class_key(shape.get("shape_type") or "polygon")
        points = [parse_number(value) for point in shape["points"] for value in point]
        if shape_type == "circle":
            diameter = 2 * math.dist(points[:2], points[2:])
            points = list(convert_cxcywh_to_xyxy(points[0], points[1], diameter, diameter))
        elif shape_type not in POLYGON_TYPES:
            entry.boxless_shape_count += 1
            continue
        if shape_type in ROTATED_TYPES:
            entry.omitted_data |= OmittedData.ROTATIONS
        elif shape_type != "rectangle":
            entry.omitted_data |= OmittedData.MASKS
        is_grouped = shape_type == "polygon" and shape.get("group_id") is not None
        if class_name not in RESERVED_LABELS:
            object_id = f"group {shape['group_id']}" if is_grouped else index
            object_points.setdefault((class_name, object_id), []).extend(points)
    entry.labels = [
        Label(class_name, compute_polygon_bounds(points))
        for (class_name, _), points in object_points.items()
    ]
    return LabelFile(path, "labelme", [entry], per_image=True)
