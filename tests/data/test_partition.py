import shutil
from pathlib import Path

import pytest

from lfip import LfipError
from lfip.data.dataset import Dataset
from lfip.data.formats.records import DATASET_MANIFEST
from lfip.data.partition import partition_dataset, select_evaluation_split
from tests.data.labels import VOC_XML, YAML_PREFIX, YOLO_LINE, write_dataset_files
from tests.helpers import make_voc_xml, write_file, write_noise_image

OTHER_VOC_XML = make_voc_xml([("cat", (31, 21, 70, 60))])


def write_labelled_images(directory, stems):
    for stem in stems:
        write_noise_image(Path(directory, f"{stem}.jpg"))
        write_file(Path(directory, f"{stem}.xml"), VOC_XML)


def write_voc_lists(stems_by_split):
    for split, stems in stems_by_split.items():
        write_file(Path(f"ImageSets/Main/{split}.txt"), "\n".join(map(str, stems)))


def mark_model_labelled(directory, images=True):
    write_file(Path(directory, DATASET_MANIFEST), {"classes": ["cat"], "model_labelled": images})


def get_stems(samples):
    return {sample.image.stem for sample in samples}


def test_held_out_images_come_from_the_training_split():
    write_labelled_images("train", range(20))
    write_labelled_images("test", "ab")
    partition = partition_dataset(Dataset("."))
    assert (len(partition.train), len(partition.validation)) == (17, 3)
    assert get_stems(partition.train + partition.validation) == set(map(str, range(20)))
    assert "holding out 3" in partition.notes[0]


def test_evaluation_uses_held_out_images_if_present():
    write_labelled_images("seen", range(20))
    partition = partition_dataset(Dataset("seen"))
    write_labelled_images("seen", range(20, 40))
    write_labelled_images("new", range(9))
    _, samples = select_evaluation_split(Dataset("seen"), None, partition.held_out_hashes)
    assert get_stems(samples) == get_stems(partition.validation)
    assert len(select_evaluation_split(Dataset("new"), None, partition.held_out_hashes)[1]) == 9


@pytest.mark.parametrize("destination", ["train", "val"])
def test_held_out_images_do_not_displace_a_validation_split(destination):
    write_labelled_images("old", range(20))
    old = partition_dataset(Dataset("old"))
    write_labelled_images("new/train", "abc")
    write_labelled_images("new/val", "xyz")
    for sample in old.validation:
        for file in (sample.image, sample.image.with_suffix(".xml")):
            shutil.copy(file, f"new/{destination}")
        dataset = Dataset("new")
        assert select_evaluation_split(dataset, None, old.held_out_hashes)[0] == "val"
    fine_tuned = partition_dataset(dataset, held_out=old.held_out_hashes)
    assert (fine_tuned.validation_name, get_stems(fine_tuned.train)) == ("val", set("abc"))
    assert partition_dataset(dataset, held_out=fine_tuned.held_out_hashes) == fine_tuned


def test_held_out_images_displace_a_validation_split_that_was_trained_on():
    write_labelled_images(".", range(20))
    partition = partition_dataset(Dataset("."))
    omitted = int(partition.validation[0].image.stem)
    write_voc_lists({"trainval": range(20), "val": {*range(20)} - {omitted}})
    name, samples = select_evaluation_split(Dataset("."), None, partition.held_out_hashes)
    assert (name, get_stems(samples)) == ("held-out", get_stems(partition.validation))


@pytest.mark.parametrize(("image_count", "min_held_out_count"), [(25, 3), (80, 12)])
def test_held_out_images_stay_held_out_when_the_dataset_grows(image_count, min_held_out_count):
    write_labelled_images(".", range(20))
    old = partition_dataset(Dataset("."))
    write_labelled_images(".", range(20, image_count))
    dataset = Dataset(".")
    new = partition_dataset(dataset, held_out=old.held_out_hashes)
    assert get_stems(old.validation) <= get_stems(new.validation) - get_stems(new.train)
    assert min_held_out_count <= len(new.validation) <= min_held_out_count + 3
    assert partition_dataset(dataset, held_out=new.held_out_hashes) == new


@pytest.mark.parametrize("model_splits", [["train"], ["train", "val"]])
@pytest.mark.parametrize("human_count", [1, 10])
def test_model_labelled_images_are_not_used_for_validation(model_splits, human_count):
    write_labelled_images("people", range(human_count))
    for split in model_splits:
        write_labelled_images(f"model/{split}", [f"{split}{index}" for index in range(15)])
    mark_model_labelled("model")
    dataset = Dataset(["people", "model"])
    partition = partition_dataset(dataset)
    assert {sample.image.parts[0] for sample in partition.validation} == {"people"}
    assert sum(map(dataset.is_model_labelled, partition.train)) == 15
    evaluation_split = select_evaluation_split(dataset, None, partition.held_out_hashes)
    assert evaluation_split == ("held-out", partition.validation)
    assert partition_dataset(Dataset("model")).validation


def test_manifest_may_mark_individual_images():
    write_labelled_images("train", "abc")
    write_labelled_images("val", "xyz")
    mark_model_labelled(".", ["val/x.jpg", "train/a.jpg"])
    dataset = Dataset(".")
    partition = partition_dataset(dataset)
    assert (get_stems(partition.train), get_stems(partition.validation)) == (set("abc"), set("yz"))
    assert select_evaluation_split(dataset, None) == ("val", partition.validation)


def test_human_labels_supersede_a_model_labelled_copy():
    write_labelled_images("people", "abc")
    write_file(Path("model/renamed.xml"), OTHER_VOC_XML)
    shutil.copy("people/a.jpg", "model/renamed.jpg")
    mark_model_labelled("model")
    assert get_stems(Dataset(["model", "people"]).samples("train")) == set("abc")


@pytest.mark.parametrize(
    ("copy_labels", "expected"),
    [(VOC_XML, "abcz"), (OTHER_VOC_XML, "bc"), (make_voc_xml([]), "abc")],
)
def test_identical_images_with_different_labels_are_not_used(copy_labels, expected):
    write_labelled_images(".", "abc")
    shutil.copy("a.jpg", "z.jpg")
    write_file(Path("z.xml"), copy_labels)
    partition = partition_dataset(Dataset("."))
    assert get_stems(partition.train + partition.validation) == set(expected)


def test_two_label_sets_for_a_dataset_must_mark_the_same_objects():
    write_labelled_images("one", "abc")
    paths = list(shutil.copytree("one", Path("two")).glob("*.xml"))
    for path in paths:
        write_file(path, make_voc_xml([("cat", (16, 21, 50, 60))]))
    partition = partition_dataset(Dataset(["one", "two"]))
    assert [s.image.parts[0] for s in partition.train + partition.validation] == ["one"] * 3
    for path in paths:
        write_file(path, OTHER_VOC_XML)
    with pytest.raises(LfipError, match=r"3 of 3 images .* one/a\.jpg and two/a\.jpg"):
        partition_dataset(Dataset(["one", "two"]))


def test_augmented_copies_are_held_out_together():
    write_labelled_images(".", [f"p{index}_jpg.rf.{copy}" for index in range(7) for copy in "abc"])
    stems = get_stems(partition_dataset(Dataset(".")).validation)
    assert (len(stems), len({stem[:2] for stem in stems})) == (3, 1)


@pytest.mark.parametrize("split", ["valid", "test"])
def test_copies_of_evaluation_images_are_not_trained_on(split):
    for directory, stems in {"train": "abc", "valid": "rst", "test": "xyz"}.items():
        write_labelled_images(directory, stems)
    shutil.copy(min(Path(split).glob("*.jpg")), "train/a.jpg")
    assert get_stems(partition_dataset(Dataset(".")).train) == set("bc")


def test_test_split_inside_the_training_directory_is_not_used():
    stems = ["a", "b", "c", "test/x", "test/y"]
    files = {f"labels/{stem}.txt": YOLO_LINE for stem in stems}
    files["data.yaml"] = YAML_PREFIX + "images\ntest: images/test"
    directory = write_dataset_files(" ".join(f"images/{stem}.jpg" for stem in stems), files)
    partition = partition_dataset(Dataset(directory))
    assert get_stems(partition.train + partition.validation) == set("abc")


def test_training_on_trainval_does_not_validate_on_val():
    write_labelled_images(".", range(10))
    write_voc_lists({"trainval": range(10), "train": range(5), "val": range(5, 10)})
    assert partition_dataset(Dataset(".")).validation_name == "val"
    partition = partition_dataset(Dataset("."), "trainval")
    assert partition.validation_name == "held-out"
    assert not get_stems(partition.train) & get_stems(partition.validation)


def test_split_is_resolved_by_role():
    write_labelled_images("valid", "ab")
    assert Dataset(".").resolve_split("val") == "valid"
    with pytest.raises(LfipError, match="no split test; it has valid"):
        Dataset(".").resolve_split("test")
