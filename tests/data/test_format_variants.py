"""Tool-specific variants of YOLO, COCO and CVAT files, and the limits of the readers."""

import unicodedata
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from pycocotools import mask as coco_mask

from lfip import LfipError
from lfip.data.dataset import Dataset
from lfip.data.formats import coco, cvat, records, yolo
from lfip.data.formats.bounding_boxes import compute_rle_bounds
from lfip.data.formats.yolo_yaml import read_yolo_yaml
from tests.data.labels import (
    BOX,
    VOC_XML,
    YOLO_LINE,
    make_coco_document,
    make_coco_for_images,
    read_objects,
    read_splits,
    write_dataset_files,
)
from tests.helpers import write_file

# Each describes BOX.
YOLO_BOX = "0.3 0.5 0.4 0.5"
YOLO_POLYGON = "0.3 0.25 0.5 0.5 0.3 0.75 0.1 0.5"
YOLO_KEYPOINTS = f"{YOLO_BOX} 0.15 0.3 0.9 0.45 0.4 0.8 0.3 0.7 0.9"
RLE = {"size": [80, 100], "counts": [10 * 80 + 20, *[40, 40] * 39, 40, 50 * 80 + 20]}


def read_yolo_boxes(rows):
    parsed = yolo.parse_rows(Path("a.txt"), [f"0 {row}" for row in rows])
    [entry] = yolo.read_labels([parsed], {0: "cat"})[0].entries
    return np.array([label.box for label in entry.labels]) * [100, 80, 100, 80]


def read_coco_labels(document):
    entries = coco.read_labels(Path("labels.json"), document).entries
    return [label for entry in entries for label in entry.labels]


def read_yaml_splits(text):
    splits = read_yolo_yaml(write_file(Path("data.yaml"), f"names: [cat]\n{text}")).splits
    return {name: [image.stem for image in images] for name, images in splits.items()}


@pytest.mark.parametrize("shape", [YOLO_BOX, YOLO_POLYGON, YOLO_KEYPOINTS])
@pytest.mark.parametrize(
    "suffixes", [["0.87 1"] * 3, ["0.87 1", "0.9 2"], ["0.87 12", "0.4", "0.9 1"], ["1", "7"]]
)
def test_trailing_scores_and_track_ids_are_not_coordinates(shape, suffixes):
    boxes = read_yolo_boxes([f"{shape} {suffix}" for suffix in suffixes])
    assert boxes == pytest.approx(np.array([BOX] * len(suffixes)))


@pytest.mark.parametrize(
    "row", ["{} 0.87 1", "{} 0.87 0", "{} 0.87 -1", "{} 1 0.87", "1 {}", "7 {} 0.87"]
)
def test_single_tracker_row_is_a_box(row):
    assert read_yolo_boxes([row.format(YOLO_BOX)]) == pytest.approx(np.array([BOX]))


@pytest.mark.parametrize(
    ("task", "expected"), [("pose", BOX), ("detect", BOX), ("segment", [30, 40, 45, 56])]
)
def test_rows_that_may_be_boxes_or_polygons_require_a_task(task, expected):
    row = f"0 {YOLO_BOX} 0.35 0.7 0.45 0.6"
    directory = write_dataset_files("a.jpg", {"a.txt": row, "data.yaml": "names: [cat]"})
    with pytest.raises(LfipError, match=r"(?s)a\.txt: line 1: .*`task: segment`"):
        Dataset(directory)
    write_file(Path("data.yaml"), f"names: [cat]\ntask: {task}")
    assert read_objects(directory) == {"a.jpg": [("cat", expected)]}


@pytest.mark.parametrize(
    "rows",
    [
        ["0.4 0.4 0.6 0.4 0.5 0.6 0.4 0.4"],
        ["0.4 0.4 0.6 0.4 0.55 0.6 0.45 0.6"] * 8,
    ],
    ids=["closed", "convex"],
)
def test_central_polygons_of_equal_length_are_not_ambiguous(rows):
    assert read_yolo_boxes(rows)[0] == pytest.approx([40, 32, 60, 48])


def test_classes_may_have_different_keypoint_counts():
    boxes = read_yolo_boxes([f"{YOLO_BOX} 0.2 0.3 2", f"{YOLO_BOX} 0.2 0.3 1 0.4 0.6 2"])
    assert boxes == pytest.approx(np.array([BOX] * 2))


def test_last_vertex_on_the_image_border_is_not_a_track_id():
    boxes = read_yolo_boxes(["0.1 0.25 0.5 0.25 0.5 0.5 0.3 1", "0.1 0.25 0.5 0.25 0.3 0.75"])
    assert boxes == pytest.approx(np.array([[10, 20, 50, 80], BOX]))


@pytest.mark.parametrize("bbox", [None, [], [0, 0, 0, 0], [-1, -1, -1, -1]])
@pytest.mark.parametrize("segmentation", [RLE, [[10, 20, 50, 30, 30, 60]]])
def test_coco_box_without_area_is_computed_from_the_mask(bbox, segmentation):
    [label] = read_coco_labels(make_coco_document(bbox=bbox, segmentation=segmentation))
    assert list(label.box) == BOX


def test_rle_bounds_equal_those_of_pycocotools():
    rng = np.random.default_rng(0)
    for density in np.geomspace(0.0005, 0.9, 40):
        rle = coco_mask.encode(np.asfortranarray(rng.random((37, 53)) < density, np.uint8))
        x, y, width, height = coco_mask.toBbox(rle)
        assert compute_rle_bounds(rle["counts"].decode(), 37) == (x, y, x + width, y + height)


@pytest.mark.parametrize(("area", "expected"), [(-1, 1600), (0, 1600), (np.inf, 1600), (900, 900)])
def test_invalid_coco_area_is_replaced_by_the_box_area(area, expected):
    directory = write_dataset_files("a.jpg", {"labels.json": make_coco_document(area=area)})
    assert Dataset(directory).samples("train")[0].areas.tolist() == [expected]


@pytest.mark.parametrize(("flags", "expected"), [((1, 1), [False] * 2), ((1, 0), [True, False])])
def test_crowd_flag_is_ignored_only_if_every_annotation_has_it(flags, expected):
    document = make_coco_for_images("a", "b")
    for annotation, flag in zip(document["annotations"], flags, strict=True):
        annotation.update(iscrowd=flag, segmentation=RLE)
    assert [label.crowd for label in read_coco_labels(document)] == expected


def test_coco_categories_with_one_id_are_rejected():
    with pytest.raises(ValueError, match="several categories have the id 7"):
        read_coco_labels(make_coco_document(categories=[(7, "cat"), (7, "dog")]))


def test_deleted_voc_object_is_not_read():
    xml = VOC_XML.replace("<object>", "<object><deleted>1</deleted>")
    assert read_objects(write_dataset_files("a.jpg", {"a.xml": xml})) == {"a.jpg": []}


@pytest.mark.parametrize(
    ("header", "expected"), [("x,y", [60, 40, 100, 80]), ("left,top", [80, 60, 100, 80])]
)
def test_table_points_are_centers_if_only_centers_fit_the_images(header, expected):
    rows = [f"a.jpg,{x},60,40,40" for x in (80, 75, 70)]
    directory = write_dataset_files("a.jpg", {"l.csv": "\n".join([f"file,{header},w,h", *rows])})
    assert read_objects(directory)["a.jpg"][0] == ("object", expected)


def make_cvat_video_xml(*tracks):
    box = '<box frame="0" outside="0" xtl="10" ytl="20" xbr="50" ybr="60"/>'
    elements = "".join(
        f'<track label="{name}" subset="{subset}" task_id="{task_id}">{box}</track>'
        for task_id, (name, subset) in enumerate(tracks)
    )
    return f"<annotations>{elements}</annotations>"


def test_cvat_video_subsets_have_separate_frames():
    directory = write_dataset_files(
        "images/Train/frame_000000.PNG images/Test/frame_000000.PNG",
        {"annotations.xml": make_cvat_video_xml(("cat", "Train"), ("dog", "Test"))},
    )
    assert read_objects(directory, "Train") == {"frame_000000.PNG": [("cat", BOX)]}
    assert read_objects(directory, "Test") == {"frame_000000.PNG": [("dog", BOX)]}


def test_cvat_tasks_with_the_same_frame_in_one_subset_are_not_merged():
    root = ElementTree.fromstring(make_cvat_video_xml(("cat", "Train"), ("dog", "Train")))
    [entry] = cvat.read_labels(Path("annotations.xml"), root).entries
    assert "tasks 0 and 1" in entry.error_message


@pytest.mark.parametrize(("disk_form", "list_form"), [("NFD", "NFC"), ("NFC", "NFD")])
def test_yaml_paths_match_in_any_unicode_normalization(disk_form, list_form):
    stem = unicodedata.normalize(disk_form, "été/주차장")
    files = {
        f"labels/{stem}.txt": YOLO_LINE,
        "list.txt": unicodedata.normalize(list_form, "images/été/주차장.JPG"),
        "data.yaml": "names: [cat]\ntrain: list.txt",
    }
    write_dataset_files(f"images/{stem}.jpg", files)
    assert read_splits("data.yaml") == {"train": Path(stem).name}


@pytest.mark.parametrize(
    "train_path",
    ["images/train", "/missing/images", "../missing/train/batch/images", "train.txt", "[a, b]"],
)
def test_missing_train_path_is_never_replaced_by_test_images(train_path):
    write_dataset_files("images/test/a.jpg images/test/train_station/b.jpg images/val/c.jpg", {})
    assert read_yaml_splits(f"train: {train_path}\nval: images/val") == {"train": [], "val": ["c"]}


def test_foreign_train_path_resolves_to_the_training_subdirectory():
    write_dataset_files("images/train/a.jpg images/test/b.jpg", {})
    assert read_yaml_splits("train: /missing/images") == {"train": ["a"]}


def test_yaml_alias_is_resolved():
    write_dataset_files("images/a.jpg", {})
    assert read_yaml_splits("train: &all images\nval: *all") == {"train": ["a"], "val": ["a"]}


NESTED_ALIASES = "a0: &a0 x\n" + "".join(
    f"a{level}: &a{level} [{f'*a{level - 1},' * 10}]\n" for level in range(1, 13)
)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (NESTED_ALIASES + "names: [*a12]", "`names` has a nested list"),
        (NESTED_ALIASES + "names: [cat]\ntrain: *a12", "`train` has a nested list"),
        (NESTED_ALIASES + "names: [cat]\npath: *a12", "`path` has a nested list"),
        ("a: &a x\nnames: [" + "*a," * 1001 + "]", "limit of 1000"),
        ("names: " + "[" * 100, "limit of 32"),
        ("nc: 1000000000000", "limit of 100,000"),
    ],
    ids=range(6),
)
def test_yaml_beyond_a_limit_is_rejected(text, message):
    with pytest.raises(LfipError, match=message):
        read_yolo_yaml(write_file(Path("data.yaml"), text))


def test_too_many_boxes_or_classes_are_rejected(monkeypatch):
    with pytest.raises(LfipError, match=r"a\.txt: a has 50,001 boxes; the limit is 50,000"):
        yolo.parse_rows(Path("a.txt"), [YOLO_LINE] * 50_001)
    monkeypatch.setattr(records, "MAX_BOXES_PER_IMAGE", 1)
    monkeypatch.setattr(records, "MAX_CLASSES", 1)
    document = make_coco_document()
    document["annotations"] *= 2
    with pytest.raises(LfipError, match=r"a\.jpg has 2 boxes"):
        read_coco_labels(document)
    with pytest.raises(LfipError, match="2 classes"):
        read_coco_labels(make_coco_document(categories=[(7, "cat"), (8, "dog")]))
