"""Splits come from lists, label files and directory names, and never from an accidental name."""

import shutil
from pathlib import Path

import pytest

from lfip.data.dataset import Dataset
from tests.data.labels import (
    VOC_XML,
    YAML_PREFIX,
    YOLO_LINE,
    make_coco_for_images,
    make_cvat_xml,
    read_problems,
    read_splits,
    write_dataset_files,
)
from tests.helpers import write_file

CVAT_BOX = '<box label="cat" xtl="10" ytl="20" xbr="50" ybr="60"/>'


@pytest.mark.parametrize(
    ("stems_by_file", "expected_splits", "expected_reported"),
    [
        ({"all": "abcd", "train": "ab", "test": "c"}, {"train": "a b", "test": "c"}, ["d.jpg"]),
        ({"all": "abcd", "val": "c"}, {"train": "a b d", "val": "c"}, []),
        ({"train": "abc", "holdout": "d"}, {"train": "a b c", "holdout": "d"}, ["holdout.json"]),
        ({"train": "abc", "eval": "d"}, {"train": "a b c", "eval": "d"}, []),
    ],
)
@pytest.mark.parametrize("parent", [".", "my_train_data"])
def test_json_without_a_split_name_does_not_leak(
    parent, stems_by_file, expected_splits, expected_reported
):
    files = {
        f"{parent}/{name}.json": make_coco_for_images(*stems)
        for name, stems in stems_by_file.items()
    }
    directory = write_dataset_files(" ".join(f"{parent}/{stem}.jpg" for stem in "abcd"), files)
    assert read_splits(directory) == expected_splits
    assert list(dict(read_problems(directory))) == expected_reported


@pytest.mark.parametrize(
    ("train_directory", "test_directory"),
    [
        ("train/train_station", "test/train_station"),
        ("train/test_tubes", "test/test_tubes"),
        ("train/train", "test/train"),
        ("train/v1/train", "train/v1/test"),
        ("test/train", "test/test"),
        ("train/cats_train", "train/cats_test"),
    ],
)
def test_directory_with_a_sibling_split_determines_the_split(train_directory, test_directory):
    files = {f"{train_directory}/a.xml": VOC_XML, f"{test_directory}/b.xml": VOC_XML}
    directory = write_dataset_files(f"{train_directory}/a.jpg {test_directory}/b.jpg", files)
    assert read_splits(directory) == {"train": "a", "test": "b"}


@pytest.mark.parametrize("root", ["train", "test", "train/cats", "training_data"])
def test_directories_above_the_dataset_do_not_affect_image_lookup(root):
    splits = ("train", "test")
    write_dataset_files(
        " ".join(f"{root}/images/{split}/a.jpg" for split in splits),
        {f"{root}/annotations/instances_{s}.json": make_coco_for_images("a") for s in splits},
    )
    dataset = Dataset(Path(root).resolve())
    for split in splits:
        assert [sample.image.parent.name for sample in dataset.samples(split)] == [split]


CVAT_EXPORTS = {
    "darknet": {"obj_train_data/a.txt": YOLO_LINE, "train.txt": "a.jpg", "obj.names": "cat"},
    "yaml": {"obj_train_data/a.txt": YOLO_LINE, "data.yaml": YAML_PREFIX + "obj_train_data"},
    "coco": {"annotations/instances_Train.json": make_coco_for_images("a")},
    "xml": {"annotations.xml": make_cvat_xml(CVAT_BOX, "default")},
}


@pytest.mark.parametrize("label_format", CVAT_EXPORTS)
@pytest.mark.parametrize("paths", [["data"], ["train.zip", "test.zip"]])
def test_export_in_a_test_directory_is_not_trained_on(label_format, paths):
    for split in ("train", "test"):
        files = {f"data/{split}/{name}": text for name, text in CVAT_EXPORTS[label_format].items()}
        write_dataset_files(f"data/{split}/obj_train_data/a.jpg", files)
        shutil.make_archive(split, "zip", f"data/{split}")
    dataset = Dataset(paths)
    assert len(dataset.splits) == 2
    assert [sample.image.parts[-3][:4] for sample in dataset.samples("test")] == ["test"]


@pytest.mark.parametrize(
    "paths",
    [
        ["train/labels.json", "test/labels.json"],
        ["train", "test"],
        ["cats_train", "cats_test"],
    ],
)
def test_paths_passed_separately_keep_their_splits(paths):
    for path, stem in zip(paths, "ab", strict=True):
        directory = Path(path).parts[0]
        files = {f"{directory}/labels.json": make_coco_for_images(stem)}
        write_dataset_files(f"{directory}/{stem}.jpg", files)
    assert read_splits(*paths) == {"train": "a", "test": "b"}


@pytest.mark.parametrize("class_list", ["data.yaml", "classes.txt"])
def test_splits_may_link_to_one_image_directory(class_list):
    files = {f"data/labels/train/{stem}.txt": YOLO_LINE for stem in "abcde"}
    files["data/labels/val/f.txt"] = YOLO_LINE
    write_dataset_files(" ".join(f"all/{stem}.jpg" for stem in "abcdef"), files)
    yaml = YAML_PREFIX + "images/train\nval: images/val"
    write_file(Path("data", class_list), yaml if class_list == "data.yaml" else "cat")
    Path("data/images").mkdir()
    for split in ("train", "val"):
        Path("data/images", split).symlink_to(Path("all").resolve())
    assert read_splits("data") == {"train": "a b c d e", "val": "f"}
    assert read_problems("data") == []


def test_voc_list_of_names_that_end_in_a_digit_is_a_split():
    files = {"shot 1.xml": VOC_XML, "ImageSets/Main/test_a.txt": "shot 1"}
    files["ImageSets/Main/cat_test_a.txt"] = "shot 1 -1"
    write_dataset_files("shot.jpg", files)
    Path("shot.jpg").rename("shot 1.jpg")
    assert read_splits(".") == {"test_a": "shot 1"}
