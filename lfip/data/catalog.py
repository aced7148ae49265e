"""Registering and loading datasets in Detectron2's catalog."""

import functools
import hashlib
import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from detectron2.data import DatasetCatalog, MetadataCatalog
from detectron2.data.datasets import pascal_voc
from detectron2.structures import BoxMode
from detectron2.utils.file_io import PathManager

from lfip.data.dataset_dicts import DatasetDict, get_boxes_xyxy, normalize_dict, validate_dicts
from lfip.data.formats import voc
from lfip.data.formats.records import wrap_label_errors
from lfip.data.formats.xml_parsing import parse_xml
from lfip.errors import LfipError
from lfip.structures.boxes import compute_area
from lfip.structures.sample import Sample
from lfip.utils.file_io import read_text
from lfip.utils.suffixes import IMAGE_SUFFIXES

# By dataset name. A run loads each dataset several times, and validation reads every image header.
_validated_loaders: dict[str, Callable[[], list[DatasetDict]]] = {}


def register_samples(name: str, samples: list[Sample], classes: Sequence[str]) -> None:
    """Register a split of a `lfip.data.dataset.Dataset`, replacing any dataset of that name.

    Args:
        name: the name for DATASETS.TRAIN or DATASETS.TEST.
        samples: the result of `dataset.samples(split)`.
        classes: `dataset.classes`.
    """

    def load_dicts() -> list[DatasetDict]:
        return [_convert_to_dict(index, sample) for index, sample in enumerate(samples)]

    DatasetCatalog.pop(name, None)
    MetadataCatalog.pop(name, None)
    DatasetCatalog.register(name, load_dicts)
    MetadataCatalog.get(name).set(thing_classes=list(classes))
    _validated_loaders[name] = load_dicts  # Dataset has verified the samples


def replace_voc_loaders() -> None:
    """Replace the loaders of `register_pascal_voc`; that of Detectron2 0.6 fails on NumPy 2."""
    for name, loader in list(DatasetCatalog.items()):
        if getattr(loader, "__module__", None) == pascal_voc.__name__:
            DatasetCatalog.remove(name)
            DatasetCatalog.register(name, functools.partial(_load_voc_dicts, name))


def load_dataset_dicts(names: Sequence[str]) -> list[DatasetDict]:
    """Return the validated and normalized dicts of registered datasets, whose images must exist."""
    dicts = [item for name in names for item in _load_dicts(name)]
    if not dicts:
        raise LfipError(f"There are no images in the datasets {list(names)}.")
    if missing := [item["file_name"] for item in dicts if not Path(item["file_name"]).is_file()]:
        raise LfipError(f"{missing[0]}: no such image ({len(missing)} are missing in all).")
    return dicts


def load_registered_dicts(names: Sequence[str]) -> list[DatasetDict]:
    """Like `load_dataset_dicts`, but skip unregistered names, which a custom loader may handle."""
    registered_names = [name for name in names if name in DatasetCatalog]
    return load_dataset_dicts(registered_names) if registered_names else []


def load_samples(name: str) -> dict[int | str, Sample]:
    """Return the samples of a registered dataset by image id."""
    dicts, mask_areas = _load_dicts(name), _load_mask_areas(name)
    return {item["image_id"]: _convert_to_sample(item, mask_areas) for item in dicts}


def get_class_names(dataset_names: Sequence[str], num_classes: int) -> list[str]:
    """Return the `thing_classes` of registered datasets, or the class indices if none has them.

    Raises:
        LfipError: the datasets' classes differ, or their number is not `num_classes`.
    """
    classes_by_dataset = {
        name: list(classes)
        for name in dataset_names
        if (classes := MetadataCatalog.get(name).get("thing_classes"))
    }
    if not classes_by_dataset:
        return [str(index) for index in range(num_classes)]
    first_name, first_classes = next(iter(classes_by_dataset.items()))
    for name, classes in classes_by_dataset.items():
        if len(classes) != num_classes:
            raise LfipError(
                f"{name} has {len(classes)} classes, but MODEL.LFIP.NUM_CLASSES is {num_classes}."
            )
        if classes != first_classes:
            raise LfipError(f"{name} and {first_name} list different classes.")
    return first_classes


def compute_fingerprint(dicts: Sequence[DatasetDict]) -> str:
    """Return a hash of the images, their order and their labels, but not of their paths.

    An image is identified by its content hash if the dict has one, and otherwise by its file size.
    """
    digest = hashlib.sha256()
    for item in dicts:
        annotations = item.get("annotations", [])
        categories = [(int(a["category_id"]), bool(a.get("iscrowd"))) for a in annotations]
        image_key = item.get("digest") or Path(item["file_name"]).stat().st_size
        boxes = get_boxes_xyxy(annotations).round(2).tolist()
        digest.update(json.dumps([image_key, categories, boxes]).encode())
    return digest.hexdigest()


def _load_dicts(name: str) -> list[DatasetDict]:
    replace_voc_loaders()
    if name not in DatasetCatalog:
        raise LfipError(f"No dataset is registered as {name}.")
    try:
        dicts = list(DatasetCatalog.get(name))
    except FileNotFoundError as error:
        raise LfipError(
            f"{name}: {error.filename} does not exist.\nSet DETECTRON2_DATASETS to the "
            "directory that contains coco/, VOC2007/ and VOC2012/."
        ) from error
    if _validated_loaders.get(name) is not DatasetCatalog[name]:
        classes = MetadataCatalog.get(name).get("thing_classes")
        validate_dicts(name, dicts, None if classes is None else len(classes))
        _validated_loaders[name] = DatasetCatalog[name]
    return list(map(normalize_dict, dicts))


def _create_annotation(box: Sequence[float], category_id: int, **fields: Any) -> dict[str, Any]:
    return {"bbox": list(box), "bbox_mode": BoxMode.XYXY_ABS, "category_id": category_id, **fields}


def _convert_to_dict(image_id: int, sample: Sample) -> DatasetDict:
    columns = sample.boxes, sample.classes, sample.crowd, sample.difficult, sample.areas
    objects = zip(*(column.tolist() for column in columns), strict=True)
    return {
        "file_name": str(sample.image),
        "image_id": image_id,
        "width": sample.width,
        "height": sample.height,
        "digest": sample.digest.hex(),
        "annotations": [
            _create_annotation(box, category_id, iscrowd=int(crowd), difficult=difficult, area=area)
            for box, category_id, crowd, difficult, area in objects
        ],
    }


def _convert_to_sample(item: DatasetDict, mask_areas: dict[tuple[Any, ...], float]) -> Sample:
    annotations = item.get("annotations", [])
    boxes = get_boxes_xyxy(annotations)
    declared_areas = np.array(
        [a.get("area") or mask_areas.get((item["image_id"], *a["bbox"])) for a in annotations],
        float,
    )
    return Sample(
        image=Path(item["file_name"]),
        width=item.get("width", 0),
        height=item.get("height", 0),
        boxes=boxes,
        classes=np.array([annotation["category_id"] for annotation in annotations], int),
        crowd=np.array([annotation.get("iscrowd", 0) for annotation in annotations], bool),
        difficult=np.array([annotation.get("difficult", 0) for annotation in annotations], bool),
        # Some tools write 0 or -1 for an unknown area.
        areas=np.where(declared_areas > 0, declared_areas, compute_area(boxes)),
    )


def _load_mask_areas(name: str) -> dict[tuple[Any, ...], float]:
    """Return the areas by (image_id, *bbox). COCO's size ranges use them; Detectron2 drops them."""
    path = MetadataCatalog.get(name).get("json_file")
    if not path:
        return {}
    with PathManager.open(str(path), "rb") as stream:
        annotations = json.load(stream).get("annotations", [])
    return {(a["image_id"], *a["bbox"]): a["area"] for a in annotations if "area" in a}


def _load_voc_dicts(name: str) -> list[DatasetDict]:
    metadata = MetadataCatalog.get(name)
    root = Path(metadata.dirname)
    category_ids = {class_name: index for index, class_name in enumerate(metadata.thing_classes)}
    dicts = []
    lines = read_text(root / "ImageSets" / "Main" / f"{metadata.split}.txt").splitlines()
    for image_id in filter(None, map(str.strip, lines)):
        path = root / "Annotations" / f"{image_id}.xml"
        with wrap_label_errors(path):
            [entry] = voc.read_labels(path, parse_xml(path)).entries
        if unknown := [label.name for label in entry.labels if label.name not in category_ids]:
            raise LfipError(f"{path}: the class {unknown[0]!r} is not among those of {name}.")
        dicts.append(
            {
                "file_name": str(_find_voc_image(root / voc.IMAGE_DIRECTORY, image_id)),
                "image_id": image_id,
                "width": int(entry.declared_size[0]),
                "height": int(entry.declared_size[1]),
                "annotations": [
                    _create_annotation(
                        label.box, category_ids[label.name], difficult=label.difficult
                    )
                    for label in entry.labels
                ],
            }
        )
    return dicts


def _find_voc_image(directory: Path, image_id: str) -> Path:
    """Return the image with the stem `image_id` and any image suffix; by default the .jpg."""
    suffixes = (variant for suffix in IMAGE_SUFFIXES for variant in (suffix, suffix.upper()))
    paths = (directory / f"{image_id}{suffix}" for suffix in suffixes)
    return next(filter(Path.is_file, paths), directory / f"{image_id}.jpg")
