"""Label Studio JSON and JSON-MIN: coordinates in percent of the EXIF-oriented image."""

from collections import defaultdict
from pathlib import Path
from typing import Any

from lfip.data.formats.bounding_boxes import (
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
from lfip.utils.class_names import normalize_class_name
from lfip.utils.suffixes import IMAGE_SUFFIXES

Region = dict[str, Any]
CLASS_NAME_KEYS = ("rectanglelabels", "polygonlabels", "ellipselabels", "labels")
# A region with none of these keys is an image-level label.
GEOMETRY_KEYS = {"x", "points", "rle"}
# The stem of the file that `lfip label` writes for Label Studio. It duplicates the other labels.
IMPORT_STEM = "label-studio-import"


def matches_format(document: Any) -> bool:
    """Return whether the parsed JSON `document` is a Label Studio task or a list of tasks."""
    tasks = document if isinstance(document, list) else [document]
    if not all(isinstance(task, dict) for task in tasks):
        return False
    return any(_is_full_format(task) or _get_json_min_regions(task) for task in tasks)


def read_labels(path: Path, document: Any) -> LabelFile:
    """Convert `document`, the parsed content of `path`, to one entry per annotation of a task."""
    entries = []
    for task in document if isinstance(document, list) else [document]:
        image_names = _get_image_names(task)
        annotations = _select_annotations(task)
        if not annotations:
            entries.append(Entry(image_names, error_message="the task has no annotation"))
        for regions in annotations:
            entry = Entry(image_names, is_normalized=True)
            with capture_entry_errors(entry, f"task {task.get('id')}: "):
                for region in regions:
                    _add_region(entry, region)
            entries.append(entry)
    return LabelFile(path, "label-studio", entries, applies_exif=True)


def _is_full_format(task: dict[str, Any]) -> bool:
    has_results = any(key in task for key in ("annotations", "completions", "predictions"))
    return isinstance(task.get("data"), dict) and has_results


def _get_json_min_regions(task: dict[str, Any]) -> list[Region]:
    items = (item for value in task.values() if isinstance(value, list) for item in value)
    return [item for item in items if isinstance(item, dict) and "original_width" in item]


def _get_image_names(task: dict[str, Any]) -> list[str]:
    data = task["data"] if _is_full_format(task) else task
    texts = [value for value in (*data.values(), task.get("file_upload")) if isinstance(value, str)]
    images = [text for text in texts if any(suffix in text.lower() for suffix in IMAGE_SUFFIXES)]
    return images or [str(data.get("image", f"task {task.get('id')}"))]


def _select_annotations(task: dict[str, Any]) -> list[list[Region]]:
    """Return the regions of each ground-truth annotation or, if none, of each completed one."""
    if not _is_full_format(task):
        regions = _get_json_min_regions(task)
        return [regions] if regions or "annotation_id" in task else []
    annotations = task.get("annotations") or task.get("completions") or []
    completed = [annotation for annotation in annotations if not annotation.get("was_cancelled")]
    ground_truth = [annotation for annotation in completed if annotation.get("ground_truth")]
    region_lists = []
    for annotation in ground_truth or completed:
        # A shape and its class may be two results with the same id.
        regions_by_id: dict[Any, Region] = defaultdict(dict)
        for index, result in enumerate(annotation["result"]):
            regions_by_id[result.get("id") or index].update(result, **result.get("value", {}))
        region_lists.append(list(regions_by_id.values()))
    return region_lists


def _add_region(entry: Entry, region: Region) -> None:
    if GEOMETRY_KEYS.isdisjoint(region):
        return
    if (box := _parse_box(region)) is None:
        entry.boxless_shape_count += 1
        return
    if "points" in region or "radiusX" in region:
        entry.omitted_data |= OmittedData.MASKS
    elif parse_number(region.get("rotation") or 0):
        entry.omitted_data |= OmittedData.ROTATIONS
    class_names = next((region[key] for key in CLASS_NAME_KEYS if region.get(key)), [None])
    entry.labels += [Label(normalize_class_name(name), box) for name in class_names]


def _parse_box(region: Region) -> BoxXYXY | None:
    """Return the normalized bounding box of `region`, or None for a point or a brush mask."""
    if "points" in region:
        return compute_polygon_bounds(
            [parse_number(value) / 100 for point in region["points"] for value in point]
        )
    if "height" not in region and "radiusX" not in region:
        return None
    # A rotation applies in pixel space, so the two axes need the same scale.
    degrees = parse_number(region.get("rotation") or 0)
    width, height = (
        parse_number(region[f"original_{side}"]) if degrees else 1 for side in ("width", "height")
    )
    x, y = parse_number(region["x"]) * width, parse_number(region["y"]) * height
    if "radiusX" in region:
        radii = parse_number(region["radiusX"]) * width, parse_number(region["radiusY"]) * height
        x1, y1, x2, y2 = compute_ellipse_bounds(x, y, *radii, degrees)
    else:
        right = x + parse_number(region["width"]) * width
        bottom = y + parse_number(region["height"]) * height
        x1, y1, x2, y2 = compute_rotated_bounds((x, y, right, bottom), degrees, pivot=(x, y))
    return x1 / width / 100, y1 / height / 100, x2 / width / 100, y2 / height / 100
