"""COCO JSON: the official layout and the exports of Roboflow, CVAT and Label Studio."""

import json
import math
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from lfip.data.formats.bounding_boxes import (
    ROTATED_BOXES_WARNING,
    compute_polygon_bounds,
    compute_rle_bounds,
    compute_rotated_bounds,
)
from lfip.data.formats.records import (
    BoxFormat,
    BoxXYXY,
    Entry,
    Label,
    LabelFile,
    LabelledImage,
    OmittedData,
    capture_entry_errors,
    parse_boolean,
    parse_number,
)
from lfip.utils.class_names import normalize_class_name

INSTANCES_PREFIX = "instances_"
# The official download has these annotation files for the same images as the instances.
OTHER_TASK_PREFIXES = (
    "captions_",
    "person_keypoints_",
    "stuff_",
    "panoptic_",
    "image_info_",
    "labels_",
)
IMAGE_DIRECTORY = "images/{split}"
# The value of `info.contributor` in the files that LFIP writes.
CONTRIBUTOR = "lfip"


def matches_format(document: Any) -> bool:
    """Return whether the parsed JSON `document` contains COCO object annotations."""
    if not (isinstance(document, dict) and {"images", "annotations"} <= document.keys()):
        return False
    # Caption files have the same two keys.
    return "categories" in document or any("bbox" in item for item in document["annotations"])


def read_labels(path: Path, document: dict[str, Any]) -> LabelFile:
    """Convert `document`, the parsed content of `path`, to one entry per image."""
    # Ids are compared as strings, because some tools mix 7 and "7".
    class_names: dict[str, str] = {}
    for category in document["categories"]:
        class_name = normalize_class_name(category["name"])
        if class_names.setdefault(str(category["id"]), class_name) != class_name:
            raise ValueError(f"several categories have the id {category['id']}")
    has_prefix = path.name.startswith(INSTANCES_PREFIX)
    split = path.stem.removeprefix(INSTANCES_PREFIX) if has_prefix else None
    entries: dict[str, Entry] = {}
    for image in document["images"]:
        if str(image["id"]) in entries:
            raise ValueError(f"several images have the id {image['id']}")
        name = str(image.get("file_name") or image.get("coco_url") or image["file_name"])
        size = parse_number(image.get("width") or 0), parse_number(image.get("height") or 0)
        entries[str(image["id"])] = Entry([name], declared_size=size, split=split)

    warnings: dict[str, str] = {}
    for annotation in document["annotations"]:
        image_id = str(annotation["image_id"])
        if image_id not in entries:
            warnings.setdefault(
                "unlisted", f"annotations refer to unlisted images, such as image_id {image_id}"
            )
            continue
        with capture_entry_errors(entries[image_id], f"annotation {annotation.get('id')}: "):
            entries[image_id].labels.append(_parse_label(annotation, class_names))
            entries[image_id].omitted_data |= _find_omitted_data(annotation)
            if _get_attribute(annotation, "rotation"):
                warnings["rotated"] = ROTATED_BOXES_WARNING

    labels = [label for entry in entries.values() for label in entry.labels]
    if _has_spurious_crowd_flags(document, labels):
        warnings["crowd"] = "every annotation has iscrowd=1, so all are read as single objects"
        for entry in entries.values():
            entry.labels = [label._replace(crowd=False) for label in entry.labels]
    return LabelFile(
        path,
        "coco",
        list(entries.values()),
        classes=_list_classes(document["categories"], {label.name for label in labels}),
        warnings=list(warnings.values()),
        box_format=BoxFormat.XYWH,
        applies_exif=_is_label_studio_export(path, document),
    )


def write_labels(
    directory: Path,
    splits: Mapping[str, Sequence[LabelledImage]],
    classes: Sequence[str],
    description: str,
) -> None:
    """Write `annotations/instances_SPLIT.json` under `directory` for each split, as CVAT does."""
    category_ids = {name: index for index, name in enumerate(classes, start=1)}
    (directory / "annotations").mkdir(parents=True)
    for split, images in splits.items():
        image_records: list[dict[str, Any]] = []
        annotations: list[dict[str, Any]] = []
        for image_id, image in enumerate(images, start=1):
            size = {"width": image.width, "height": image.height}
            image_records.append({"id": image_id, "file_name": image.path.name, **size})
            for label in image.labels:
                ids = {"id": len(annotations) + 1, "image_id": image_id}
                annotations.append(ids | _build_annotation(label, category_ids[label.name]))
        document = {
            "info": {"description": description, "contributor": CONTRIBUTOR},
            "licenses": [],
            "categories": [{"id": index, "name": name} for name, index in category_ids.items()],
            "images": image_records,
            "annotations": annotations,
        }
        path = directory / "annotations" / f"{INSTANCES_PREFIX}{split}.json"
        path.write_text(json.dumps(document))


def count_losses(labels: Sequence[Label]) -> dict[str, int]:
    """Return how many `labels` lose information in this format, by cause. COCO loses none."""
    return {}


def _parse_label(annotation: dict[str, Any], class_names: Mapping[str, str]) -> Label:
    category_id = str(annotation.get("category_id"))
    if category_id not in class_names:
        raise ValueError(f"category_id {category_id} is not in `categories`")
    # Converters write 0 or -1 for an unknown area.
    area = float(annotation.get("area") or 0)
    return Label(
        class_names[category_id],
        _parse_box(annotation),
        crowd=parse_boolean(annotation.get("iscrowd")),
        difficult=_get_attribute(annotation, "difficult") is True,
        area=area if 0 < area < math.inf else math.nan,
    )


def _parse_box(annotation: dict[str, Any]) -> BoxXYXY:
    """Return `bbox`, or the bounds of `segmentation` if `bbox` is missing or has no area."""
    segmentation = annotation.get("segmentation")
    if annotation.get("bbox"):
        x, y, width, height = map(parse_number, annotation["bbox"])
        if (width > 0 and height > 0) or not (segmentation and any(segmentation)):
            degrees = parse_number(_get_attribute(annotation, "rotation") or 0)
            return compute_rotated_bounds((x, y, x + width, y + height), degrees)
    if not segmentation:
        raise ValueError("it has neither a bbox nor a segmentation")
    if isinstance(segmentation, dict):
        return compute_rle_bounds(segmentation["counts"], int(segmentation["size"][0]))
    polygons = segmentation if isinstance(segmentation[0], list) else [segmentation]
    return compute_polygon_bounds([parse_number(value) for part in polygons for value in part])


def _find_omitted_data(annotation: dict[str, Any]) -> OmittedData:
    omitted = OmittedData.NONE
    if annotation.get("segmentation") not in (None, [], [[]]):
        omitted |= OmittedData.MASKS
    if annotation.get("keypoints"):
        omitted |= OmittedData.KEYPOINTS
    attributes = annotation.get("attributes")
    for name, value in attributes.items() if isinstance(attributes, dict) else ():
        if value and name != "difficult":
            omitted |= OmittedData.ROTATIONS if name == "rotation" else OmittedData.ATTRIBUTES
    return omitted


def _get_attribute(annotation: dict[str, Any], name: str) -> Any:
    """Return a value from `attributes`, where CVAT stores the fields that COCO lacks."""
    attributes = annotation.get("attributes")
    return attributes.get(name) if isinstance(attributes, dict) else None


def _has_spurious_crowd_flags(document: dict[str, Any], labels: Sequence[Label]) -> bool:
    """Return whether `iscrowd` is set on every label, as mask exporters do to indicate RLE."""
    info = document.get("info")
    if isinstance(info, dict) and info.get("contributor") == CONTRIBUTOR:
        return False
    if not (labels and all(label.crowd for label in labels)):
        return False
    return len(labels) > 1 or isinstance(document["annotations"][0].get("segmentation"), dict)


def _list_classes(categories: list[dict[str, Any]], used_names: set[str]) -> list[str]:
    """Return the names in id order, without the unused supercategory that Roboflow lists."""
    unused_supercategories = {
        category.get("supercategory")
        for category in categories
        if category.get("supercategory") != category["name"]
    } - used_names
    return [
        normalize_class_name(category["name"])
        for category in sorted(categories, key=lambda category: str(category["id"]).zfill(20))
        if category["name"] not in unused_supercategories
    ]


def _is_label_studio_export(path: Path, document: dict[str, Any]) -> bool:
    has_ignore_key = any("ignore" in annotation for annotation in document["annotations"][:1])
    return "Label Studio" in str(document.get("info")) or (has_ignore_key and path.stem == "result")


def _build_annotation(label: Label, category_id: int) -> dict[str, Any]:
    x1, y1, x2, y2 = label.box
    annotation = {
        "category_id": category_id,
        "bbox": [round(value, 3) for value in (x1, y1, x2 - x1, y2 - y1)],
        "area": round((x2 - x1) * (y2 - y1) if math.isnan(label.area) else label.area, 3),
        "iscrowd": int(label.crowd),
        "segmentation": [],
    }
    if label.difficult:
        annotation["attributes"] = {"difficult": True}
    return annotation
