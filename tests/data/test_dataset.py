"""Every file of a dataset is either used or reported with a reason."""

import os
import shutil
import unicodedata
import zipfile
from pathlib import Path

import pytest

from lfip import LfipError
from lfip.data.dataset import Dataset
from lfip.data.formats.problems import ProblemKind
from lfip.data.ingest import archives, image_index
from tests.data.labels import (
    BOX,
    REGION,
    VOC_BOX,
    VOC_XML,
    YAML_PREFIX,
    YOLO_LINE,
    make_coco_document,
    make_coco_for_images,
    make_label_studio_json,
    read_objects,
    read_problems,
    read_splits,
    write_dataset_files,
)
from tests.helpers import make_voc_xml, write_file, write_noise_image


def write_yolo_files(*stems, root="."):
    labels = {f"{root}/labels/{stem}.txt": YOLO_LINE for stem in stems}
    return write_dataset_files(" ".join(f"{root}/images/{stem}.jpg" for stem in stems), labels)


def read_problem_kinds(path):
    dataset = Dataset(path)
    dataset.load_all_samples()
    return {problem.file.name: problem.kind for problem in dataset.problems}


def test_datasets_are_merged_by_class_name_and_split_role():
    write_dataset_files(
        "one/train/a.jpg one/valid/b.jpg two/val2017/c.jpg two/train2017/d.jpg three/a.jpg",
        {
            "one/train/classes.txt": "Cat\ndog",
            "one/train/a.txt": YOLO_LINE,
            "one/valid/classes.txt": "dog\ncat",
            "one/valid/b.txt": YOLO_LINE,
            "two/annotations/instances_val2017.json": make_coco_for_images("c"),
            "two/annotations/instances_train2017.json": make_coco_for_images("d"),
            "three/a.xml": make_voc_xml([("cow", VOC_BOX)]),
        },
    )
    for paths in (["."], ["one", Path("two").resolve(), "three"]):
        assert Dataset(paths).classes == ["cat", "dog", "cow"]
        assert {name: sorted(stems.split()) for name, stems in read_splits(*paths).items()} == {
            "train": ["a", "a", "d"],
            "val": ["b", "c"],
        }
        assert read_objects(paths, "val") == {"b.jpg": [("dog", BOX)], "c.jpg": [("cat", BOX)]}
    assert read_splits("one/train", "one/valid") == {"train": "a", "valid": "b"}
    assert read_problems(".") == [("a.txt", "the class 'Cat' is read as 'cat'")]


def test_labels_do_not_match_an_image_of_another_dataset():
    files = {f"one/gt/{name}.xml": VOC_XML for name in "abc"} | {"two/d.xml": VOC_XML}
    directory = write_dataset_files("one/pics/a.jpg one/pics/b.jpg two/c.jpg two/d.jpg", files)
    assert read_splits(directory) == {"train": "a b d"}
    assert sorted(read_problem_kinds(directory)) == ["c.jpg", "c.xml"]


def test_repeated_image_names_rank_a_bounded_number_of_candidates(monkeypatch):
    candidate_counts, select_best = [], image_index._select_best

    def count_candidates(expected, images):
        candidate_counts.append(len(images))
        return select_best(expected, images)

    monkeypatch.setattr(image_index, "_select_best", count_candidates)
    images = [Path(f"video{index}/frames/0.jpg") for index in range(100)]
    index = image_index.ImageIndex(images)
    for image in images:
        [match] = index.find_images([image_index.ImageQuery(image.parents[1] / "gt", ["0"])])
        assert match.images == [image]
    assert max(candidate_counts) == 1


def test_equal_labels_are_used_once_and_conflicting_labels_raise():
    files = {"xml/a.xml": VOC_XML, "labels/a.txt": YOLO_LINE, "classes.txt": "cat"}
    directory = write_dataset_files("images/a.jpg", files | {"all.json": make_coco_document()})
    assert (read_objects(directory), read_problems(directory)) == ({"a.jpg": [("cat", BOX)]}, [])
    write_file(Path("xml/a.xml"), make_voc_xml([("cat", (21, 21, 50, 60))]))
    with pytest.raises(LfipError, match=r"(?s)all\.json and xml/a\.xml give a\.jpg.*name the"):
        read_objects(directory)
    assert read_objects("all.json") == {"a.jpg": [("cat", BOX)]}
    for paths in ("xml", ["xml", "images"]):
        assert read_objects(paths) == {"a.jpg": [("cat", [20, 20, 50, 60])]}


def test_dataset_exported_twice_is_used_once():
    files = {"voc/a.xml": VOC_XML, "coco/labels.json": make_coco_document()}
    directory = write_dataset_files("voc/a.jpg", files)
    shutil.copy("voc/a.jpg", "coco")
    assert read_splits(directory) == {"train": "a"}
    assert read_problem_kinds(directory) == {"a.jpg": ProblemKind.DUPLICATE_IMAGE}


def test_annotators_must_agree_and_a_cancelled_task_is_not_background():
    cancelled = make_label_studio_json("b.jpg", [], was_cancelled=True)
    directory = write_dataset_files("a.jpg b.jpg", {"b.json": cancelled})
    tasks = Path("tasks.json")
    write_file(tasks, make_label_studio_json("a.jpg", [REGION], [REGION | {"x": 10.5}]))
    assert read_objects(directory) == {"a.jpg": [("cat", BOX)]}
    assert "no annotation" in read_problems(directory)[0][1]
    write_file(tasks, make_label_studio_json("a.jpg", [REGION], [REGION | {"x": 30}]))
    with pytest.raises(LfipError, match=r"tasks\.json labels a\.jpg twice"):
        read_objects(directory)


def test_missing_splits_and_unlisted_images_are_reported():
    directory = write_yolo_files("train/a", "val/b", "spare/c")
    splits = "images/train\nval: images/valid\ntest: ../test/images"
    write_file(Path("data.yaml"), YAML_PREFIX + splits)
    assert read_splits(directory) == read_splits("data.yaml") == {"train": "a", "valid": "b"}
    assert {(problem.file.name, problem.kind) for problem in Dataset(directory).problems} >= {
        ("data.yaml", ProblemKind.PATH_NOT_FOUND),
        ("data.yaml", ProblemKind.PATH_SUBSTITUTED),
        ("c.jpg", ProblemKind.UNLISTED_IMAGE),
    }


def test_copied_yaml_refers_to_its_own_directory():
    for name in ("old", "new"):
        write_yolo_files(f"train/{name}", root=name)
    old = Path("old").resolve()
    for text in (f"path: {old}\n{YAML_PREFIX}images/train", f"{YAML_PREFIX}{old}/images/train"):
        assert read_splits(write_file(Path("new/data.yaml"), text).parent) == {"train": "new"}
        assert read_splits(write_file(Path("config/data.yaml"), text)) == {"train": "old"}


def test_conflicting_yamls_and_class_lists_raise():
    directory = write_yolo_files("train/a")
    write_file(Path("one.yaml"), YAML_PREFIX + "images/train")
    write_file(Path("two.yaml"), "names: [dog]\ntrain: images/train")
    with pytest.raises(LfipError, match=r"one\.yaml and two\.yaml"):
        Dataset(directory)
    Path("two.yaml").unlink()
    write_file(Path("labels/train/classes.txt"), "dog")
    with pytest.raises(LfipError, match=r"'cat' in one\.yaml, and 'dog' in .*classes\.txt"):
        Dataset(directory)
    assert Dataset("one.yaml").classes == ["cat"]


def test_class_count_is_used_only_without_class_names():
    directory = write_yolo_files("train/a")
    write_file(Path("data.yaml"), "nc: 2\ntrain: images/train")
    assert Dataset(directory).classes == ["class_0", "class_1"]
    write_file(Path("classes.txt"), "cat\ndog")
    assert Dataset(directory).classes == ["cat", "dog"]


@pytest.mark.parametrize("paths", [["a", "b"], ["."]])
@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a/classes.txt", "cat"),
        ("a/labels/train/classes.txt", "cat"),
        ("a/cfg/obj.names", "cat"),
        ("a/data.yaml", YAML_PREFIX + "images/train"),
    ],
)
def test_class_names_do_not_apply_to_another_dataset(paths, name, content):
    for root in "ab":
        write_yolo_files(f"train/{root}", root=root)
    write_file(Path(name), content)
    with pytest.raises(LfipError, match="b/labels/train: YOLO labels need"):
        Dataset(paths)


@pytest.mark.parametrize(
    ("roots", "class_list"),
    [
        (["train", "valid"], "train/labels/classes.txt"),
        (["cats_train", "cats_val"], "cats_train/classes.txt"),
        (["a", "b"], "cfg/obj.names"),
    ],
)
def test_class_names_apply_to_all_parts_of_their_dataset(roots, class_list):
    for root in roots:
        write_yolo_files(root, root=root)
    write_file(Path(class_list), "cat")
    for paths in (["."], [*roots, class_list]):
        assert [sample.classes.tolist() for sample in Dataset(paths).load_all_samples()] == [
            [0]
        ] * 2


@pytest.mark.parametrize(
    ("suffix", "missing_count", "is_background"),
    [("txt", 2, True), ("txt", 5, False), ("xml", 1, False)],
)
def test_only_a_few_missing_yolo_files_mean_background(suffix, missing_count, is_background):
    content = YOLO_LINE if suffix == "txt" else VOC_XML
    files = {f"{index}.{suffix}": content for index in range(missing_count, 10)}
    images = " ".join(f"{index}.jpg" for index in range(10))
    directory = write_dataset_files(images, files | {"classes.txt": "cat"})
    assert len(read_objects(directory)) == (10 if is_background else 10 - missing_count)
    assert len(read_problem_kinds(directory)) == (0 if is_background else missing_count)


def test_unused_files_are_reported():
    unused = ["annotations/stuff_train.json", "clip.mts", "more.zip", "train.tfrecord", "boxes.csv"]
    files = dict.fromkeys(
        [*unused, "runs/detect/predict/a.txt", "README.txt", "LICENSE.txt"], "a,b"
    )
    files["annotations/instances_train.json"] = make_coco_document()
    directory = write_dataset_files("train/a.jpg masks/a.png", files)
    expected = "a.png boxes.csv clip.mts more.zip predict stuff_train.json train.tfrecord"
    assert sorted(read_problem_kinds(directory)) == expected.split()


@pytest.mark.parametrize(
    "name", ["license_plates.json", "Licence.json", "readme_signs.json", "runs/labels.json"]
)
def test_label_files_are_not_skipped_for_their_names(name):
    directory = write_dataset_files(
        str(Path(name).with_name("a.jpg")), {name: make_coco_document()}
    )
    assert read_objects(directory) == {"a.jpg": [("cat", BOX)]}


def test_unreadable_directory_is_reported(monkeypatch):
    directory = write_dataset_files("a.jpg locked/b.jpg", {"a.xml": VOC_XML})
    scandir = os.scandir

    # File permissions do not apply to root, who runs the tests in a container.
    def deny_locked_directory(path):
        if Path(path).name == "locked":
            raise PermissionError(13, "Permission denied", path)
        return scandir(path)

    monkeypatch.setattr(os, "scandir", deny_locked_directory)
    assert read_problem_kinds(directory) == {"locked": ProblemKind.UNREADABLE_DIRECTORY}


@pytest.mark.parametrize(
    "files",
    [
        {"labels.json": make_coco_for_images("주차장")},
        {"주차장.xml": VOC_XML, "ImageSets/Main/train.txt": "주차장"},
        {"주차장.txt": YOLO_LINE, "classes.txt": "cat", "train.txt": "./주차장.jpg"},
    ],
)
def test_nfc_references_match_nfd_file_names(files):
    name = unicodedata.normalize("NFD", "주차장.jpg")
    assert read_objects(write_dataset_files(name, files)) == {name: [("cat", BOX)]}


def write_zip(members):
    with zipfile.ZipFile("set.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return Path("set.zip")


def test_zip_is_read_under_its_name_and_cannot_reference_outside_files(tmp_path_factory):
    outside = write_noise_image(tmp_path_factory.mktemp("outside") / "val" / "b.jpg")
    members = {
        "cats\\images\\train\\a.jpg": outside.read_bytes(),
        "cats/labels/train/a.txt": YOLO_LINE,
        "cats/data.yaml": f"{YAML_PREFIX}images/train\nval: {outside.parent}",
    }
    assert read_splits(write_zip(members)) == read_splits(".") == {"train": "a"}
    assert Dataset("set.zip").problems[0].file == Path("set.zip/cats/data.yaml")
    assert Dataset("set.zip").name == "set.zip"


@pytest.mark.parametrize("name", ["../a.txt", "/tmp/a.txt", "x/..\\..\\a.txt", "C:/a.txt"])
def test_zip_member_outside_the_archive_is_rejected(name):
    with pytest.raises(LfipError, match="outside the archive"):
        Dataset(write_zip({name: ""}))


def test_oversized_and_truncated_zips_are_rejected(monkeypatch):
    monkeypatch.setattr(archives, "ALWAYS_ALLOWED_BYTES", 1000)
    with pytest.raises(LfipError, match="over the limit"):
        Dataset(write_zip({"a.txt": " " * 10**6}))
    write_file(Path("set.zip"), Path("set.zip").read_bytes()[:-30])
    with pytest.raises(LfipError, match="cannot extract"):
        Dataset("set.zip")
