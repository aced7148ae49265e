"""Boxes in unusual formats, sizes and orientations are mapped to the upright image."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageOps

from lfip import LfipError
from lfip.data.dataset import Dataset
from tests.data.labels import (
    BOX,
    VOC_BOX,
    VOC_XML,
    make_coco_document,
    make_cvat_xml,
    make_labelme_document,
    read_objects,
    read_problems,
    write_dataset_files,
)
from tests.helpers import make_voc_xml, write_file

YOLO_ROWS_BY_WARNING = {
    "score or a track": ["0.3 0.5 0.4 0.5 0.87"],
    "a track": ["0.3 0.5 0.4 0.5 0.87 12"],
    "keypoints after": ["0.3 0.5 0.4 0.5 0.2 0.3 2 0.9 0.9 0"],
    "keypoints": ["0.3 0.5 0.4 0.5 0.15 0.3 0.45 0.4 0.3 0.7"],
    "as corners": ["0.1 0.25 0.5 0.75", "0.1 0.1 0.9 0.9"],
    "second column": ["0.99 0.3 0.5 0.4 0.5", "0.98 0.5 0.5 0.3 0.3", "0.97 0.6 0.6 0.3 0.3"],
}


def write_yolo_rows(rows):
    files = {"a.txt": "\n".join(f"0 {row}" for row in rows), "obj.names": "cat"}
    return write_dataset_files("a.jpg", files)


@pytest.mark.parametrize("warning", YOLO_ROWS_BY_WARNING)
def test_nonstandard_yolo_rows_give_the_box_and_a_warning(warning):
    directory = write_yolo_rows(YOLO_ROWS_BY_WARNING[warning])
    assert read_objects(directory)["a.jpg"][0] == ("cat", BOX)
    assert warning in read_problems(directory)[0][1]


@pytest.mark.parametrize(
    "rows",
    [
        ["0.3 0.25 0.5 0.5 0.3 0.75 0.1 0.5"],
        ["0.3 0.25 0.5 0.5 0.1 0.75", "0.3 0.3 0.4 0.3 0.4 0.4 0.3 0.35"],
    ],
)
def test_polygons_and_oriented_boxes_give_no_warning(rows):
    directory = write_yolo_rows(rows)
    assert (read_objects(directory)["a.jpg"][0], read_problems(directory)) == (("cat", BOX), [])


@pytest.mark.parametrize(
    ("name", "content", "warning"),
    [
        ("l.json", make_coco_document(bbox=[10, 20, 50, 60], area=1600), "two corners"),
        ("l.json", make_coco_document(bbox=[0.1, 0.25, 0.4, 0.5]), "fractions"),
        ("l.json", make_coco_document(attributes={"rotation": 90}), "rotated"),
        ("a.xml", make_voc_xml([("cat", (0.1, 0.25, 0.5, 0.75))]), "fractions"),
        ("a.xml", make_voc_xml([("cat", VOC_BOX)] * 2), "duplicate boxes"),
        ("l.csv", "ImageID,LabelName,XMin,XMax,YMin,YMax\na,cat,0.1,0.5,0.25,0.75", "fractions"),
        ("l.csv", "a.jpg,10,20,50,60,cat", "no header"),
        (
            "a.txt",
            "cat 0 0 0 10 20 50 60 0 0 0 0 0 0 0\nDontCare 0 0 0 1 1 5 5 0 0 0 0 0 0 0",
            "DontCare",
        ),
        (
            "a.json",
            make_labelme_document(
                {"points": [[10, 20], [50, 60], [20, 30]]},
                {"shape_type": "point", "points": [[1, 1]]},
            ),
            "points and lines",
        ),
    ],
)
def test_nonstandard_labels_give_the_box_and_a_warning(name, content, warning):
    directory = write_dataset_files("a.jpg", {name: content})
    assert read_objects(directory) == {"a.jpg": [("cat", BOX)]}
    [(file, message)] = read_problems(directory)
    assert (file, warning in message) == (name, True)


def test_rotated_box_gives_its_axis_aligned_bounding_box():
    box = '<box label="cat" xtl="30" ytl="35" xbr="70" ybr="45" rotation="30"/>'
    directory = write_dataset_files("a.jpg", {"l.xml": make_cvat_xml(box)})
    assert read_objects(directory) == {"a.jpg": [("cat", [30.1795, 25.6699, 69.8205, 54.3301])]}


def test_bbox_column_is_read_only_if_its_format_is_unambiguous():
    table = 'image_id,width,height,bbox\na,100,80,"[50.0, 20, 40, 40]"'
    directory = write_dataset_files("a.jpg", {"l.csv": table})
    assert read_objects(directory) == {"a.jpg": [("object", [50, 20, 90, 60])]}
    write_file(Path("l.csv"), 'image_id,bbox\na,"[10, 20, 40, 40]"')
    with pytest.raises(LfipError, match=r"l\.csv.*four columns"):
        Dataset(directory)


def test_sizes_in_corner_columns_raise():
    rows = "".join(f"\na.jpg,cat,{5 * index},10,20,20" for index in range(12))
    with pytest.raises(LfipError, match="7 of 12 boxes have xmax < xmin"):
        Dataset(write_dataset_files("a.jpg", {"l.csv": "file,class,xmin,ymin,xmax,ymax" + rows}))


def write_declared_sizes(sizes, boxes):
    """Write one 100×80 image for each declared size and xyxy box."""
    for index, (size, (x1, y1, x2, y2)) in enumerate(zip(sizes, boxes, strict=True)):
        labels = make_voc_xml([("cat", (x1 + 1, y1 + 1, x2, y2))], size)
        write_dataset_files(f"{index:02d}.jpg", {f"{index:02d}.xml": labels})


SMALL_BOXES = [[index, 20, 50, 60] for index in range(12)]


@pytest.mark.parametrize(
    ("size", "boxes", "scale"),
    [
        pytest.param((400, 160), [[40, 40, 300, 120], BOX], (0.25, 0.5), id="downscaled"),
        pytest.param((50, 64), [BOX], (2, 1.25), id="upscaled"),
        pytest.param((50, 64), [[10, 20, 90, 60], BOX], (1, 1), id="placeholder size"),
        pytest.param((50, 40), [[10, 20, 90, 60], [5, 5, 20, 20]], (1, 1), id="boxes upscaled too"),
        pytest.param((400, 160), SMALL_BOXES, (1, 1), id="boxes downscaled too"),
        pytest.param((400, 320), SMALL_BOXES, (1, 1), id="same aspect ratio, boxes downscaled too"),
        pytest.param((80, 100), [BOX], (1, 1), id="width and height swapped"),
    ],
)
def test_boxes_are_scaled_if_they_refer_to_the_declared_size(size, boxes, scale):
    write_declared_sizes([size] * len(boxes), boxes)
    expected = [[("cat", (box * np.tile(scale, 2)).tolist())] for box in boxes]
    assert list(read_objects(".").values()) == expected


def test_boxes_that_fit_both_sizes_are_not_guessed():
    write_declared_sizes([(400, 160)], [BOX])
    with pytest.raises(LfipError, match=r"400×160 for 00\.jpg, which is 100×80"):
        read_objects(".")
    write_declared_sizes([(400, 160), (100, 80), (100, 80)], [BOX] * 3)
    assert list(read_objects(".")) == ["01.jpg", "02.jpg"]
    assert [file for file, _ in read_problems(".")] == ["00.xml"]


def test_single_smaller_declared_size_is_not_assumed_to_be_a_resize():
    write_declared_sizes([(50, 64), (100, 80), (100, 80)], [BOX] * 3)
    assert list(read_objects(".")) == ["01.jpg", "02.jpg"]


def write_oriented_image(name, orientation):
    """Write a 100×80 image with a white BOX and an EXIF `orientation`; return the upright box."""
    stored, exif = np.zeros((80, 100), np.uint8), Image.Exif()
    stored[20:60, 10:50], exif[0x0112] = 255, orientation
    Image.fromarray(stored).save(name, exif=exif)
    with Image.open(name) as image:
        return list(ImageOps.exif_transpose(image).getbbox())


def test_label_studio_boxes_are_upright_despite_the_declared_size():
    x1, y1, x2, y2 = write_oriented_image("a.png", 6)
    document = make_coco_document("a.png", bbox=[x1, y1, x2 - x1, y2 - y1], ignore=0)
    write_file(Path("result.json"), document)
    assert read_objects(".") == {"a.png": [("cat", [x1, y1, x2, y2])]}


@pytest.mark.parametrize("orientation", [2, 3, 4])
def test_mirrored_image_follows_the_convention_of_rotated_images(orientation):
    upright_box = write_oriented_image("a.png", orientation)
    write_file(Path("a.xml"), VOC_XML)
    assert read_objects(".")["a.png"] == [("cat", BOX)]
    assert "EXIF" in read_problems(".")[0][1]
    write_oriented_image("b.png", 6)
    write_file(Path("b.xml"), VOC_XML)
    assert read_objects(".")["a.png"] == [("cat", upright_box)]
