import json
import tempfile
import unicodedata
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageOps

from lfip import LfipError
from lfip.data.check import check_dataset
from lfip.data.dataset import Dataset
from tests.data.labels import (
    BOX,
    ORIGINAL_SIZE,
    REGION,
    VOC_BOX,
    VOC_XML,
    YAML_PREFIX,
    YOLO_LINE,
    make_coco_document,
    make_cvat_xml,
    make_label_studio_json,
    make_labelme_document,
    read_objects,
    read_problems,
)
from tests.helpers import make_voc_xml, write_file, write_noise_image

LAYOUTS = {
    "devkit": (
        "VOC2007/JPEGImages/a.jpg",
        "train",
        {
            "VOC2007/Annotations/a.xml": VOC_XML,
            "VOC2007/ImageSets/Main/train.txt": "\ufeffa\r\n\r\n",
            "VOC2007/ImageSets/Main/cat_train.txt": "a  1\n",
        },
    ),
    "voc next to the image": (
        "valid/a.JPG",
        "valid",
        {"valid/a.XML": "\ufeff" + VOC_XML.replace("\n", "\r\n")},
    ),
    "voc sibling": ("my photos/a.b c.png", "train", {"my boxes/a.b c.xml": VOC_XML}),
    "voc by filename": ("other.jpg", "train", {"1.xml": VOC_XML}),
    "voc without a size": ("a.jpg", "train", {"a.xml": make_voc_xml([("cat", VOC_BOX)], (0, 0))}),
    "voc with few tags and a part": (
        "a.jpg",
        "train",
        {
            "a.xml": "<annotation><object><part><name>paw</name><bndbox><xmin>1</xmin>"
            "<ymin>1</ymin><xmax>5</xmax><ymax>5</ymax></bndbox></part>"
            "<name> cat </name><bndbox><ymax>60.0</ymax>"
            "<xmin>11</xmin><ymin> 21 </ymin><xmax>5e1</xmax></bndbox></object></annotation>",
        },
    ),
    "coco official": (
        "val2017/a.jpg",
        "val2017",
        {
            "annotations/instances_val2017.json": make_coco_document(),
        },
    ),
    "coco roboflow": ("test/a.jpg", "test", {"test/_annotations.coco.json": make_coco_document()}),
    "coco cvat": (
        "images/default/a.jpg",
        "default",
        {
            "annotations/instances_default.json": make_coco_document(),
        },
    ),
    "coco foreign path": (
        "img/a.jpg",
        "train",
        {"result.json": make_coco_document("C:\\Users\\x\\A.JPG")},
    ),
    "coco polygon": (
        "a.jpg",
        "train",
        {
            "labels.json": make_coco_document(
                bbox=[], segmentation=[[10, 20, 50, 30, 30, 60]], image_id="0"
            ),
        },
    ),
    "yolo images first": (
        "images/train/a.jpg",
        "train",
        {
            "labels/train/a.txt": YOLO_LINE,
            "data.yaml": YAML_PREFIX + "images/train",
        },
    ),
    "yolo split first": (
        "train/images/a.jpg",
        "train",
        {
            "train/labels/a.TXT": "\ufeff0\t0.3  0.5 0.4 0.5 \r\n\r\n",
            "data.yaml": "names:\n  0: cat\ntrain: ../train/images\ntest:\n",
        },
    ),
    "yolo foreign path": (
        "valid/images/a.jpg",
        "valid",
        {
            "valid/labels/a.txt": YOLO_LINE,
            "cats.yml": "path: /missing\nnames: [cat]\nval: D:\\data\\cats\\valid\\images",
        },
    ),
    "yolo list": (
        "images/кот 1.5.jpeg",
        "train",
        {
            "labels/кот 1.5.txt": "0 0.1 0.25 0.5 0.25 0.3 0.75",
            "list.txt": "./images/кот 1.5.jpeg\r\n",
            "data.yaml": YAML_PREFIX + "list.txt",
        },
    ),
    "yolo decimal commas": ("a.jpg", "train", {"a.txt": "0 0,3 0,5 0,4 0,5", "obj.names": "cat"}),
    "yolo comma delimiters": ("a.jpg", "train", {"a.txt": "0,0.3,0.5,0.4,0.5", "obj.names": "cat"}),
    "yolo semicolons and decimal commas": (
        "a.jpg",
        "train",
        {"a.txt": "0; 0,3; 0,5; 0,4; 0,5", "obj.names": "cat"},
    ),
    "yolo escaped name": (
        "images/pièce 1.jpg",
        "train",
        {
            "labels/0a1b2c3d-pi%C3%A8ce%201.txt": YOLO_LINE,
            "classes.txt": "cat",
            "notes.json": {},
        },
    ),
    "yolo doubled suffix": (
        "Images/a.jpg",
        "train",
        {
            "Annotations/a.jpg.txt": YOLO_LINE,
            "obj.names": "cat",
        },
    ),
    "yolo path of a parent": (
        "parts/images/train/a.jpg",
        "train",
        {
            "parts/labels/train/a.txt": YOLO_LINE,
            "data.yaml": "path: /content/parts\n" + YAML_PREFIX + "images/train",
        },
    ),
    "darknet": (
        "obj/a.jpg",
        "valid",
        {
            "obj/a.txt": YOLO_LINE,
            "obj.names": "cat",
            "test.txt": "/content/data/obj/a.jpg",
            "obj.data": "classes = 1\nvalid = data/test.txt\nnames = data/obj.names",
        },
    ),
    "voc in gbk": (
        "a.jpg",
        "train",
        {
            "a.xml": f'<?xml version="1.0" encoding="GBK"?>{VOC_XML}<!-- 猫 -->'.encode("gbk"),
        },
    ),
    "coco with split directories": ("val/a.jpg", "val", {"annotations.json": make_coco_document()}),
    "labelme": (
        "a.jpg",
        "train",
        {
            "a.json": make_labelme_document(
                {"shape_type": "rectangle", "points": [[50, 60], [10, 20]]}
            ),
        },
    ),
    "labelme circle": (
        "img/a.jpg",
        "train",
        {
            "ann/a.json": make_labelme_document(
                {"shape_type": "circle", "points": [[30, 40], [42, 56]]}
            ),
        },
    ),
    "labelme parts": (
        "a.jpg",
        "train",
        {
            "a.json": make_labelme_document(
                {"group_id": 1, "points": [[10, 20], [20, 20], [20, 30]]},
                {"group_id": 1, "points": [[40, 50], [50, 50], [50, 60]]},
            ),
        },
    ),
    "cvat": (
        "images/a.jpg",
        "train",
        {
            "annotations.xml": make_cvat_xml(
                '<tag label="day"/><box label="cat" xtl="10" ytl="20" xbr="50" ybr="60"/>'
            ),
        },
    ),
    "cvat project": (
        "images/Validation/a.jpg",
        "Validation",
        {
            "annotations.xml": make_cvat_xml(
                '<ellipse label="cat" cx="30" cy="40" rx="20" ry="20" rotation="30"/>', "Validation"
            ),
        },
    ),
    "cvat mask": (
        "a.jpg",
        "train",
        {
            "job.xml": make_cvat_xml(
                '<mask label="cat" rle="0" left="10" top="20" width="40" height="40"/>'
            ),
        },
    ),
    "cvat video": (
        "images/frame_000003.PNG",
        "train",
        {
            "annotations.xml": '<annotations><track label="cat"><polygon frame="3" outside="0" '
            'points="10,20;50,20;30,60"/><polygon frame="4" outside="1" points="0,0"/>'
            "</track></annotations>",
        },
    ),
    "label studio": (
        "photos/a b.jpg",
        "train",
        {
            "export.json": make_label_studio_json("/data/upload/1/0a1b2c3d-a%20b.jpg", [REGION]),
        },
    ),
    "label studio rotated": (
        "a.jpg",
        "train",
        {
            "export.json": make_label_studio_json(
                "/data/local-files/?d=x/a.jpg", [REGION | {"x": 50, "rotation": 90}]
            ),
        },
    ),
    "label studio min": (
        "a.jpg",
        "train",
        {
            "export.json": json.dumps(
                [{"image": "s3://cats/a.jpg?v=2", "label": [REGION | ORIGINAL_SIZE]}]
            ),
        },
    ),
    "createml": (
        "test/a.jpg",
        "test",
        {
            "test/_annotations.createml.json": json.dumps(
                [
                    {
                        "image": "a.jpg",
                        "annotations": [
                            {
                                "label": "cat",
                                "coordinates": {"x": 30, "y": 40, "width": 40, "height": 40},
                            },
                        ],
                    }
                ]
            ),
        },
    ),
    "kitti": (
        "training/image_2/000001.png",
        "training",
        {
            "training/label_2/000001.txt": "cat 0.00 0 -1.5 10 20 50 60 1 1 1 1 1 1 -1.5\n",
        },
    ),
    "csv tensorflow": (
        "images/a.jpg",
        "test",
        {
            "data/test_labels.csv": "filename,width,height,class,xmin,ymin,xmax,ymax\n"
            "a.jpg,100,80,cat,10,20,50,60",
        },
    ),
    "csv vott": (
        "a.jpg",
        "train",
        {
            "cats-export.csv": '"image","xmin","ymin","xmax","ymax","label"\r\n'
            '"a.jpg",10,20,50,60,"cat"',
        },
    ),
    "csv from a spreadsheet": (
        "a.jpg",
        "val",
        {
            "boxes.csv": "\ufeffMy cats;;\n;;\nFile Name;Label;X;Y;Width;Height;Split\n"
            "a;cat;10,0;20;40;40,0;val\n;;;\n",
        },
    ),
    "tsv with centers": (
        "7.jpg",
        "train",
        {
            "boxes.tsv": "image_id\tname\tx_center\ty_center\tw\th\n7\tcat\t30\t40\t40\t40",
        },
    ),
    "yolo with an nfd name": (
        unicodedata.normalize("NFD", "images/é.jpg"),
        "train",
        {
            "labels/é.txt": YOLO_LINE,
            "classes.txt": "cat\n",
        },
    ),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_yields_the_same_box(tmp_path, layout):
    image, split, files = LAYOUTS[layout]
    directory = write_noise_image(tmp_path / image).parent
    for name, content in files.items():
        write_file(tmp_path / name, content)
    for system_file in (".DS_Store", "._a.jpg", "._a.xml", "Thumbs.db", "__MACOSX/a.jpg"):
        write_file(directory / system_file, b"\0\5\26\7")
    assert Dataset(tmp_path).splits == [split]
    assert read_objects(tmp_path, split) == {Path(image).name: [("cat", BOX)]}
    assert read_problems(tmp_path) == []


xyxy_boxes = st.tuples(
    *[st.floats(-30, 120).map(lambda value: round(value, 1)).filter(lambda v: abs(v) > 3)] * 4
)


@given(
    st.lists(xyxy_boxes, min_size=1, max_size=5, unique=True),
    st.sampled_from(["voc", "coco", "yolo"]),
)
def test_boxes_are_clipped_and_empty_boxes_are_dropped_and_counted(boxes, label_format):
    with tempfile.TemporaryDirectory() as name:
        directory = write_noise_image(Path(name, "a.jpg")).parent
        boxes = [box for box in boxes if not {box[0], box[1], box[2], box[3]} & {0, 80, 100}]
        declared = np.array(boxes).reshape(-1, 4)
        sizes = declared[:, 2:] - declared[:, :2]
        if label_format == "voc":
            write_file(directory / "a.xml", make_voc_xml([("cat", box) for box in boxes]))
            declared[:, :2] -= 1
        elif label_format == "coco":
            document = make_coco_document()
            document["annotations"] = [
                make_coco_document(bbox=box)["annotations"][0]
                for box in np.c_[declared[:, :2], sizes].tolist()
            ]
            write_file(directory / "labels.json", document)
        else:
            rows = np.c_[declared[:, :2] + sizes / 2, sizes] / [100, 80, 100, 80]
            write_file(
                directory / "a.txt", "".join(f"0 {' '.join(map(str, r))}\n" for r in rows.tolist())
            )
            write_file(directory / "classes.txt", "cat")
        clipped = declared.clip(0, [100, 80, 100, 80])
        is_valid = (sizes > 0).all(axis=1) & (clipped[:, 2:] > clipped[:, :2]).all(axis=1)
        assert read_objects(directory) == {
            "a.jpg": [("cat", box) for box in clipped[is_valid].tolist()]
        }
        dropped_counts = [int(message.split()[1]) for _, message in read_problems(directory)]
        assert sum(dropped_counts) == (~is_valid).sum()


def test_coco_classes_are_matched_by_name_without_the_unused_supercategory(tmp_path):
    train = make_coco_document(categories=[(0, "pets"), (3, "dog"), (7, "cat")])
    for category, parent in zip(train["categories"], ["none", "pets", "pets"], strict=True):
        category["supercategory"] = parent
    for split, document in {
        "train": train,
        "valid": make_coco_document(categories=[(7, "dog")]),
    }.items():
        write_noise_image(tmp_path / split / "a.jpg")
        write_file(tmp_path / split / "_annotations.coco.json", document)
    assert Dataset(tmp_path).classes == ["dog", "cat"]
    assert read_objects(tmp_path, "train") == {"a.jpg": [("cat", BOX)]}
    assert read_objects(tmp_path, "valid") == {"a.jpg": [("dog", BOX)]}
    assert Dataset(tmp_path).samples("valid")[0].image.parent.name == "valid"


@pytest.mark.parametrize("label_format", ["voc", "coco"])
def test_missing_image_is_not_replaced_by_one_with_the_same_stem(tmp_path, label_format):
    for name in ("train/a", "valid/b"):
        write_noise_image(tmp_path / f"{name}.jpg")
    if label_format == "voc":
        for name, label in {"train/a": "cat", "train/b": "dog", "valid/b": "cat"}.items():
            write_file(tmp_path / f"{name}.xml", make_voc_xml([(label, VOC_BOX)]))
    else:
        train = make_coco_document()
        train["images"].append({"id": 1, "file_name": "b.jpg"})
        write_file(tmp_path / "train/labels.json", train)
        write_file(tmp_path / "valid/labels.json", make_coco_document("b.jpg"))
    assert read_objects(tmp_path, "train") == {"a.jpg": [("cat", BOX)]}
    assert read_objects(tmp_path, "valid") == {"b.jpg": [("cat", BOX)]}
    assert "no image was found for b" in read_problems(tmp_path)[0][1]


def test_yolo_prefers_the_yaml_directory_and_reports_labels_without_an_image(tmp_path):
    for directory, name in ((tmp_path, "unrelated"), (tmp_path / "dataset", "a")):
        write_noise_image(directory / f"train/images/{name}.jpg")
        write_file(directory / f"train/labels/{name}.txt", YOLO_LINE)
    write_file(tmp_path / "dataset/data.yaml", YAML_PREFIX + "../train/images")
    write_file(tmp_path / "dataset/train/labels/orphan.txt", YOLO_LINE)
    write_noise_image(tmp_path / "dataset/train/images/background.jpg")
    assert read_objects(tmp_path / "dataset") == {"a.jpg": [("cat", BOX)], "background.jpg": []}
    assert [file for file, _ in read_problems(tmp_path / "dataset")] == ["orphan.txt"]


def test_stale_data_yaml_does_not_hide_other_labels(tmp_path):
    write_noise_image(tmp_path / "train/a.jpg")
    write_file(tmp_path / "train/a.xml", VOC_XML)
    write_file(tmp_path / "data.yaml", YAML_PREFIX + "train")
    assert read_objects(tmp_path) == {"a.jpg": [("cat", BOX)]}


def test_yaml_class_names_remain_strings(tmp_path):
    write_noise_image(tmp_path / "images" / "a.jpg")
    write_file(tmp_path / "labels" / "a.txt", YOLO_LINE)
    write_file(tmp_path / "data.yaml", "train: images\nnames: [no, 007, 1.50]")
    assert Dataset(tmp_path / "data.yaml").classes == ["no", "007", "1.50"]


@pytest.mark.parametrize(
    ("label", "cause"),
    [
        ("0 0.3 0.5 0.4 wide", "line 1"),
        (YOLO_LINE + "4 0.3 0.5 0.4 0.5", "line 2: class 4"),
        ("0 30 40 40 40", "not pixels"),
        ("0 0.3 0.5 0.4", "5 numbers"),
        ("0 nan 0.5 0.4 0.5", "nan"),
        (f"{YOLO_LINE}# é".encode("cp1252"), "UTF-8"),
    ],
)
def test_image_with_unreadable_labels_is_reported_and_is_not_background(tmp_path, label, cause):
    for name, content in {"good": YOLO_LINE, "empty": "", "bad": label}.items():
        write_noise_image(tmp_path / f"{name}.jpg")
        write_file(tmp_path / f"{name}.txt", content)
    write_file(tmp_path / "classes.txt", "cat")
    assert read_objects(tmp_path) == {"good.jpg": [("cat", BOX)], "empty.jpg": []}
    [(file, message)] = read_problems(tmp_path)
    assert file == "bad.txt"
    assert cause in message


def test_check_reports_corrupt_files_leaked_images_and_tiny_objects(tmp_path):
    for name in ("train/a", "train/truncated", "train/bad", "valid/duplicate"):
        write_noise_image(tmp_path / f"{name}.jpg")
        write_file(tmp_path / f"{name}.xml", make_voc_xml([("cat", (11, 21, 12, 60))]))
    write_file(tmp_path / "train/truncated.jpg", (tmp_path / "train/a.jpg").read_bytes()[:2000])
    write_file(tmp_path / "valid/duplicate.jpg", (tmp_path / "train/a.jpg").read_bytes())
    write_file(tmp_path / "train/bad.xml", "<annotation><obj")
    write_file(tmp_path / "train/orphan.xml", VOC_XML)
    expected = ["bad.xml", "duplicate.jpg", "orphan.xml", "truncated.jpg"]
    assert sorted(dict(read_problems(tmp_path))) == expected
    result = check_dataset(Dataset(tmp_path), 300).to_summary()
    assert result["splits"]["train"]["images"] == 1
    assert result["tiny_objects"]["count"] == 2
    assert "--size 416" in result["tiny_objects"]["advice"]


@pytest.mark.parametrize("orientation", [5, 6, 7, 8])
def test_boxes_in_stored_coordinates_follow_the_exif_orientation(tmp_path, orientation):
    stored, exif = np.zeros((80, 100), np.uint8), Image.Exif()
    stored[10:60, 10:50], exif[0x0112] = 255, orientation
    Image.fromarray(stored).save(tmp_path / "a.png", exif=exif)
    with Image.open(tmp_path / "a.png") as image:
        x1, y1, x2, y2 = ImageOps.exif_transpose(image).getbbox()
    for box, size in [((11, 11, 50, 60), (100, 80)), ((x1 + 1, y1 + 1, x2, y2), (80, 100))]:
        write_file(tmp_path / "a.xml", make_voc_xml([("cat", box)], size))
        assert read_objects(tmp_path) == {"a.png": [("cat", [x1, y1, x2, y2])]}


def test_boxes_are_scaled_if_the_image_was_resized_after_labelling(tmp_path):
    write_noise_image(tmp_path / "a.jpg")
    write_file(tmp_path / "a.xml", make_voc_xml([("cat", (21, 41, 100, 120))], (200, 160)))
    assert read_objects(tmp_path) == {"a.jpg": [("cat", BOX)]}


def test_directory_without_labels_is_rejected(tmp_path):
    write_noise_image(tmp_path / "a.jpg")
    with pytest.raises(LfipError, match="no VOC"):
        Dataset(tmp_path)
    write_file(tmp_path / "a.txt", YOLO_LINE)
    with pytest.raises(LfipError, match=r"classes\.txt"):
        Dataset(tmp_path)
