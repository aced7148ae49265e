"""Validating and normalizing Detectron2's dataset dicts.

Detectron2 checks few fields, and most mistakes in the others give wrong scores without an error.
"""

import numbers
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from detectron2.structures import BoxMode

from lfip.errors import LfipError
from lfip.utils.concurrency import batch_items, map_in_threads
from lfip.utils.images import ImageError, read_image_info

DatasetDict = dict[str, Any]

ABSOLUTE_MODES = {BoxMode.XYXY_REL: BoxMode.XYXY_ABS, BoxMode.XYWH_REL: BoxMode.XYWH_ABS}
BOX_MODES = (*ABSOLUTE_MODES.values(), *ABSOLUTE_MODES)
# A coordinate up to this may be a fraction of the image; one above it is in pixels.
MAX_RELATIVE_COORDINATE = 1.5
HEADERS_PER_TASK = 256


def get_image_id(item: DatasetDict) -> int | str:
    """Return `image_id` as a Python value, which JSON accepts. It defaults to `file_name`."""
    image_id = item.get("image_id")
    if image_id is None:
        return str(item["file_name"])
    if isinstance(image_id, numbers.Real | str) and not isinstance(image_id, np.generic):
        return image_id  # type: ignore[return-value]
    return image_id.item() if hasattr(image_id, "item") else str(image_id)


def get_boxes_xyxy(annotations: Sequence[Mapping[str, Any]]) -> np.ndarray:
    """Return the boxes (N, 4) of `annotations` in XYXY format."""
    boxes = np.array([annotation["bbox"] for annotation in annotations], float).reshape(-1, 4)
    is_xywh = [a["bbox_mode"] in (BoxMode.XYWH_ABS, BoxMode.XYWH_REL) for a in annotations]
    boxes[is_xywh, 2:] += boxes[is_xywh, :2]
    return boxes


def normalize_dict(item: DatasetDict) -> DatasetDict:
    """Return a copy of a valid `item` with `get_image_id`'s id, and with all boxes in pixels."""
    item = {**item, "image_id": get_image_id(item)}
    annotations = item.get("annotations", ())
    if any(annotation["bbox_mode"] in ABSOLUTE_MODES for annotation in annotations):
        size = _get_declared_size(item) or read_image_info(Path(item["file_name"]))[:2]
        item["annotations"] = [
            {**a, "bbox": np.multiply(a["bbox"], size * 2).tolist(), "bbox_mode": mode}
            if (mode := ABSOLUTE_MODES.get(a["bbox_mode"])) is not None
            else a
            for a in annotations
        ]
    return item


def validate_dicts(
    dataset_name: str, dicts: Sequence[DatasetDict], num_classes: int | None
) -> None:
    """Raise an LfipError that names the first invalid image of a dataset.

    Args:
        dataset_name: the name in the catalog, for the message.
        dicts: the result of the dataset's loader.
        num_classes: the length of its `thing_classes`, if it has them.
    """
    items_by_id: dict[int | str, DatasetDict] = {}
    max_coordinates = {}  # of each image that has boxes in pixels
    for index, item in enumerate(dicts):
        if not isinstance(item, Mapping) or not isinstance(
            item.get("file_name"), str | os.PathLike
        ):
            raise LfipError(f'{dataset_name}: item {index} is not a dict with a "file_name".')
        try:
            if len(pixel_boxes := _validate_annotations(item.get("annotations", ()), num_classes)):
                max_coordinates[item["file_name"]] = pixel_boxes.max()
            _validate_unique_id(item, items_by_id.setdefault(get_image_id(item), item))
        except (ValueError, TypeError) as error:
            raise LfipError(f"{dataset_name}: {item['file_name']}: {error}.") from error
    if max_coordinates and max(max_coordinates.values()) <= MAX_RELATIVE_COORDINATE:
        raise LfipError(
            f"{dataset_name}: {next(iter(max_coordinates))}: bbox_mode is absolute, but all boxes "
            "of the dataset are fractions of the image. Use pixels, or a relative bbox_mode."
        )

    def validate_sizes(batch: list[DatasetDict]) -> None:
        for item in batch:
            _validate_size(dataset_name, item)

    list(map_in_threads(validate_sizes, batch_items(dicts, HEADERS_PER_TASK)))


def _validate_annotations(
    annotations: Sequence[Mapping[str, Any]], num_classes: int | None
) -> np.ndarray:
    """Raise ValueError for an invalid annotation. Return the XYXY boxes that are in pixels."""
    for annotation in annotations:
        for key in ("bbox", "bbox_mode", "category_id"):
            if key not in annotation:
                raise ValueError(f'an annotation has no "{key}"')
        box, mode, category = annotation["bbox"], annotation["bbox_mode"], annotation["category_id"]
        if mode not in BOX_MODES:
            raise ValueError(f"bbox_mode {mode!r} is not an axis-aligned BoxMode")
        if len(box) != 4:
            raise ValueError(f"bbox {box} does not have 4 coordinates")
        if category != int(category) or not 0 <= category < (num_classes or np.inf):
            bound = f" to {num_classes - 1}, the last of thing_classes" if num_classes else ""
            raise ValueError(f"category_id {category!r} is not an integer from 0{bound}")
    boxes = get_boxes_xyxy(annotations)
    is_relative = np.array([a["bbox_mode"] in ABSOLUTE_MODES for a in annotations], dtype=bool)
    for cause, is_invalid in {
        "is not finite": ~np.isfinite(boxes).all(axis=1),
        "has a negative width or height": (boxes[:, 2:] < boxes[:, :2]).any(axis=1),
        "is in pixels": is_relative & (boxes > MAX_RELATIVE_COORDINATE).any(axis=1),
    }.items():
        if is_invalid.any():
            annotation = annotations[is_invalid.argmax()]
            mode_name = BoxMode(annotation["bbox_mode"]).name
            raise ValueError(f"bbox {annotation['bbox']} with bbox_mode {mode_name} {cause}")
    return boxes[~is_relative]


def _validate_unique_id(item: DatasetDict, first: DatasetDict) -> None:
    """Raise ValueError unless `item` repeats `first`, the first item with its id, exactly.

    An exact repeat oversamples an image in training, and is scored once.
    """

    def get_content(entry: DatasetDict) -> tuple[Any, ...]:
        annotations = entry.get("annotations", ())
        categories = [annotation["category_id"] for annotation in annotations]
        return entry["file_name"], categories, get_boxes_xyxy(annotations).tolist()

    if item is not first and get_content(item) != get_content(first):
        raise ValueError(
            f"image_id {get_image_id(item)!r} is also that of an earlier dict, for "
            f"{first['file_name']}. Each image needs one dict, with a unique image_id"
        )


def _validate_size(dataset_name: str, item: DatasetDict) -> None:
    if (declared_size := _get_declared_size(item)) is None:
        return
    try:
        width, height, *_ = read_image_info(Path(item["file_name"]))
    except ImageError:
        return  # the mapper reports it, unless it is a custom mapper that can read the file
    if declared_size != (width, height):
        raise LfipError(
            f"{dataset_name}: {item['file_name']}: width and height are {declared_size[0]}×"
            f"{declared_size[1]}, but the image is {width}×{height} after EXIF orientation. "
            "Correct them, and scale the boxes to match the image."
        )


def _get_declared_size(item: DatasetDict) -> tuple[int, int] | None:
    width, height = item.get("width"), item.get("height")
    return (width, height) if width and height else None
