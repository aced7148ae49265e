"""Pascal VOC: one XML file per image."""

import math
from collections.abc import Mapping, Sequence
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from lfip.data.formats.bounding_boxes import (
    compute_polygon_bounds,
    compute_rotated_bounds,
    convert_cxcywh_to_xyxy,
)
from lfip.data.formats.records import (
    BOOLEAN_VALUES,
    MAX_NORMALIZED_COORDINATE,
    BoxXYXY,
    Entry,
    Label,
    LabelFile,
    LabelledImage,
    OmittedData,
    parse_number,
)
from lfip.data.formats.xml_parsing import get_element_text
from lfip.utils.class_names import normalize_class_name
from lfip.utils.paths import split_foreign_path

COORDINATE_TAGS = ("xmin", "ymin", "xmax", "ymax")
IMAGE_DIRECTORY = "JPEGImages"
# A 1 px side would be written as xmin == xmax, which readers treat as an empty box.
MIN_BOX_SIDE = 1.1


def matches_format(root: Element) -> bool:
    """Return whether `root` is the root element of a VOC annotation."""
    return root.tag == "annotation"


def read_labels(path: Path, root: Element) -> LabelFile:
    """Convert `root`, the parsed content of `path`, to one entry with 0-based coordinates."""
    width, height = (
        parse_number(get_element_text(root, f"size/{side}") or 0) for side in ("width", "height")
    )
    declared_names = split_foreign_path(get_element_text(root, "filename"))[-1:]
    # <filename> is stale after files are renamed, so the stem of `path` takes precedence.
    image_names = [path.stem + Path(*declared_names).suffix, path.stem, *declared_names]
    entry = Entry(image_names, declared_size=(width, height))
    for element in root.findall("object"):
        # The LabelMe web tool keeps deleted objects in the file.
        if not _parse_flag(element, "deleted"):
            entry.labels.append(_parse_label(element))
            entry.omitted_data |= _find_omitted_data(element)
    return LabelFile(path, "voc", [entry], per_image=True)


def write_labels(
    directory: Path,
    splits: Mapping[str, Sequence[LabelledImage]],
    classes: Sequence[str],
    description: str,
) -> None:
    """Write the devkit layout under `directory`, and the labelmap.txt that CVAT requires."""
    for name in ("Annotations", "ImageSets/Main"):
        (directory / name).mkdir(parents=True)
    for split, images in splits.items():
        image_list = "".join(f"{image.path.stem}\n" for image in images)
        (directory / "ImageSets" / "Main" / f"{split}.txt").write_text(image_list, "utf-8")
        for image in images:
            path = directory / "Annotations" / f"{image.path.stem}.xml"
            ElementTree.ElementTree(_build_document(image, description)).write(path, "utf-8")
    (directory / "labelmap.txt").write_text("".join(f"{name}:::\n" for name in classes), "utf-8")


def count_losses(labels: Sequence[Label]) -> dict[str, int]:
    """Return how many `labels` lose information in this format, by cause."""
    sides = [min(x2 - x1, y2 - y1) for x1, y1, x2, y2 in (label.box for label in labels)]
    return {
        "Crowds written as difficult objects": sum(label.crowd for label in labels),
        "Mask areas omitted": sum(not math.isnan(label.area) for label in labels),
        f"Boxes enlarged to {MIN_BOX_SIDE} px": sum(side < MIN_BOX_SIDE for side in sides),
    }


def _parse_label(element: Element) -> Label:
    class_name = normalize_class_name(get_element_text(element, "name"))
    coordinates = [get_element_text(element, f"bndbox/{tag}") for tag in COORDINATE_TAGS]
    polygon = element.find("polygon")
    if all(coordinates):
        x1, y1, x2, y2 = map(parse_number, coordinates)
    elif polygon is not None:
        points = [parse_number(node.text or "") for node in polygon.iter() if node.tag[0] in "xy"]
        x1, y1, x2, y2 = compute_polygon_bounds(points)
    elif element.find("robndbox") is not None:
        x1, y1, x2, y2 = _parse_rotated_box(element)
    else:
        raise ValueError(f"the object {class_name!r} has no complete bndbox")
    if x2 > x1 and y2 > y1 and max(x2, y2) > MAX_NORMALIZED_COORDINATE:
        # VOC coordinates are 1-based and inclusive.
        x1, y1 = x1 - 1, y1 - 1
    box = compute_rotated_bounds((x1, y1, x2, y2), _parse_cvat_rotation(element))
    return Label(class_name, box, difficult=_parse_flag(element, "difficult"))


def _parse_flag(element: Element, tag: str) -> bool:
    return BOOLEAN_VALUES.get(get_element_text(element, tag).lower(), False)


def _find_omitted_data(element: Element) -> OmittedData:
    omitted = OmittedData.NONE
    if element.find("polygon") is not None:
        omitted |= OmittedData.MASKS
    if element.find("robndbox") is not None or _parse_cvat_rotation(element):
        omitted |= OmittedData.ROTATIONS
    has_pose = get_element_text(element, "pose").lower() not in ("", "unspecified")
    if has_pose or _parse_flag(element, "truncated") or _parse_flag(element, "occluded"):
        omitted |= OmittedData.ATTRIBUTES
    return omitted


def _parse_rotated_box(element: Element) -> BoxXYXY:
    """Return the bounding box of roLabelImg's <robndbox>, whose angle is in radians."""
    x, y, width, height, angle = (
        parse_number(get_element_text(element, f"robndbox/{tag}"))
        for tag in ("cx", "cy", "w", "h", "angle")
    )
    return compute_rotated_bounds(convert_cxcywh_to_xyxy(x, y, width, height), math.degrees(angle))


def _parse_cvat_rotation(element: Element) -> float:
    for attribute in element.iterfind("attributes/attribute"):
        if get_element_text(attribute, "name") == "rotation":
            return parse_number(get_element_text(attribute, "value") or 0)
    return 0.0


def _build_document(image: LabelledImage, description: str) -> Element:
    root = Element("annotation")
    _add_children(root, folder=IMAGE_DIRECTORY, filename=image.path.name)
    _add_children(SubElement(root, "source"), annotation=description)
    _add_children(SubElement(root, "size"), width=image.width, height=image.height, depth=3)
    for label in image.labels:
        element, difficult = SubElement(root, "object"), int(label.difficult or label.crowd)
        _add_children(
            element, name=label.name, pose="Unspecified", truncated=0, difficult=difficult
        )
        x1, y1, x2, y2 = label.box
        box = x1 + 1, y1 + 1, max(x2, x1 + MIN_BOX_SIDE), max(y2, y1 + MIN_BOX_SIDE)
        texts = (f"{round(value, 2):.10g}" for value in box)
        _add_children(
            SubElement(element, "bndbox"), **dict(zip(COORDINATE_TAGS, texts, strict=True))
        )
    ElementTree.indent(root)
    return root


def _add_children(parent: Element, **children: object) -> None:
    for tag, value in children.items():
        SubElement(parent, tag).text = str(value)
