"""CVAT XML: "CVAT for images", and the frames of "CVAT for video"."""

import re
from pathlib import Path
from xml.etree.ElementTree import Element

from lfip.data.formats.bounding_boxes import (
    ROTATED_BOXES_WARNING,
    compute_ellipse_bounds,
    compute_polygon_bounds,
    compute_rotated_bounds,
)
from lfip.data.formats.records import (
    BoxXYXY,
    Entry,
    Label,
    LabelFile,
    OmittedData,
    capture_entry_errors,
    parse_number,
)
from lfip.data.formats.xml_parsing import get_element_text
from lfip.utils.class_names import normalize_class_name

BOXLESS_LABEL_TYPES = ("tag", "points", "polyline", "skeleton")


def matches_format(root: Element) -> bool:
    """Return whether `root` is the root element of a CVAT export."""
    return root.tag == "annotations"


def read_labels(path: Path, root: Element) -> LabelFile:
    """Convert `root`, the parsed content of `path`, to one entry per image or video frame."""
    entries = []
    for image in root.findall("image"):
        size = parse_number(image.get("width") or 0), parse_number(image.get("height") or 0)
        entry = Entry([image.attrib["name"]], declared_size=size, split=image.get("subset") or None)
        for shape in image:
            _add_shape(entry, shape, shape.get("label"))
        entries.append(entry)
    classes = [
        normalize_class_name(get_element_text(label, "name"))
        for label in root.iterfind("meta/*/labels/label")
        if get_element_text(label, "type") not in BOXLESS_LABEL_TYPES
    ]
    has_rotation = any(parse_number(box.get("rotation") or 0) for box in root.iter("box"))
    warnings = [ROTATED_BOXES_WARNING] if has_rotation else []
    return LabelFile(path, "cvat", [*entries, *_read_video_frames(root)], classes, warnings)


def _read_video_frames(root: Element) -> list[Entry]:
    """Group the shapes of all tracks by subset and frame; each subset may count from frame 0."""
    task_subsets = {
        get_element_text(task, "id"): get_element_text(task, "subset")
        for task in root.iterfind("meta/project/tasks/task")
    }
    frames: dict[tuple[str | None, int], tuple[str, Entry]] = {}
    for track in root.findall("track"):
        task_id = track.get("task_id", "")
        subset = track.get("subset") or task_subsets.get(task_id) or None
        for shape in track:
            if shape.get("outside") == "1":
                continue
            frame_index = int(shape.attrib["frame"])
            first_task_id, entry = frames.setdefault(
                (subset, frame_index), (task_id, Entry([f"frame_{frame_index:06d}"], split=subset))
            )
            _add_shape(entry, shape, track.get("label"))
            if task_id != first_task_id:
                entry.error_message = (
                    f"tasks {first_task_id} and {task_id} use the same frame numbers; export "
                    'each task separately, or as "CVAT for images"'
                )
    return [entry for _, entry in frames.values()]


def _add_shape(entry: Entry, shape: Element, class_name: str | None) -> None:
    if shape.tag == "tag":  # an image-level label
        return
    with capture_entry_errors(entry):
        if (box := _parse_box(shape)) is None:
            entry.boxless_shape_count += 1
        else:
            entry.labels.append(Label(normalize_class_name(class_name), box))
            if shape.tag != "box":
                entry.omitted_data |= OmittedData.MASKS
            elif parse_number(shape.get("rotation") or 0):
                entry.omitted_data |= OmittedData.ROTATIONS
            # A shape with a `frame` belongs to a track, whose id is an attribute.
            if len(shape) or shape.get("occluded") == "1" or "frame" in shape.attrib:
                entry.omitted_data |= OmittedData.ATTRIBUTES


def _parse_box(shape: Element) -> BoxXYXY | None:
    def parse_attributes(*keys: str) -> list[float]:
        return [parse_number(shape.attrib[key]) for key in keys]

    degrees = parse_number(shape.get("rotation") or 0)
    if shape.tag == "box":
        x1, y1, x2, y2 = parse_attributes("xtl", "ytl", "xbr", "ybr")
        return compute_rotated_bounds((x1, y1, x2, y2), degrees)
    if shape.tag == "ellipse":
        x, y, radius_x, radius_y = parse_attributes("cx", "cy", "rx", "ry")
        return compute_ellipse_bounds(x, y, radius_x, radius_y, degrees)
    if shape.tag == "polygon":
        values = re.split("[,;]", shape.attrib["points"])
        return compute_polygon_bounds([parse_number(value) for value in values])
    if shape.tag == "mask":
        left, top, width, height = parse_attributes("left", "top", "width", "height")
        return left, top, left + width, top + height
    return None
