"""`lfip convert` and the dataset writer: round trips, reported losses and interrupted runs."""

import dataclasses
import tempfile
from pathlib import Path

import numpy as np
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from pycocotools.coco import COCO

from lfip import LfipError
from lfip.data import writer
from lfip.data.dataset import Dataset
from lfip.data.formats.records import DATASET_MANIFEST, Label
from lfip.data.writer import FORMATS, DatasetWriter, convert_dataset, create_dataset_directory
from lfip.structures.sample import Sample
from lfip.utils.images import read_image
from tests.data.labels import BOX, VOC_XML, make_coco_document, read_objects, write_dataset_files
from tests.helpers import write_file, write_noise_image

CLASSES = ["no", "猫 <&>", "007", "a: b", "unused"]
SPLITS = ["train", "valid", "val2", "trainval", "test_a", "test_b", "default", "night", "names"]
FILE_NAMES = [
    "a.jpg",
    "x/a.jpg",
    "A.png",
    "classes.jpg",
    "train.jpg",
    "shot 1.jpg",
    "é 1.5.JPEG",
    "50%25.png",
    "b.jpg.png",
]
annotations = st.fixed_dictionaries(
    {
        "category_id": st.integers(0, 3),
        "bbox": st.tuples(
            *[st.integers(0, 300).map(lambda value: value / 10)] * 2,
            *[st.integers(30, 300).map(lambda value: value / 10)] * 2,
        ),
        "iscrowd": st.booleans(),
        "area": st.sampled_from([None, 5.5]),
        "attributes": st.fixed_dictionaries({"difficult": st.booleans()}),
    }
)
# Each image has its annotations and whether it is model-labelled.
images = st.tuples(
    st.lists(annotations, max_size=3, unique_by=lambda item: item["bbox"]), st.booleans()
)
datasets = st.dictionaries(
    st.sampled_from(SPLITS),
    st.dictionaries(st.sampled_from(FILE_NAMES), images, min_size=1, max_size=3),
    min_size=1,
    max_size=3,
)


def write_coco_dataset(directory, splits):
    categories = [{"id": index, "name": name} for index, name in enumerate(CLASSES)]
    model_labelled = []
    for split, files in splits.items():
        document = {"images": [], "annotations": [], "categories": categories}
        for name, (objects, is_model_labelled) in files.items():
            write_noise_image(directory / split / name)
            document["images"].append({"id": name, "file_name": name})
            document["annotations"] += [{"image_id": name, **item} for item in objects]
            model_labelled += [f"{split}/{name}"] * is_model_labelled
        write_file(directory / f"instances_{split}.json", document)
    write_file(directory / DATASET_MANIFEST, {"classes": [], "model_labelled": model_labelled})


def apply_format_losses(sample, label_format):
    """Return the sample that a copy must contain, and the kinds of loss that must be listed."""
    if label_format == "coco":
        return sample, set()
    mask = ~sample.crowd if label_format == "yolo" else np.ones_like(sample.crowd)
    boxes, difficult = sample.boxes[mask], (sample.difficult | sample.crowd)[mask]
    expected = dataclasses.replace(
        sample,
        boxes=boxes,
        classes=sample.classes[mask],
        crowd=np.zeros_like(difficult),
        difficult=difficult & (label_format == "voc"),
        areas=(boxes[:, 2:] - boxes[:, :2]).prod(axis=1),
    )
    losses = {
        "Crowds": sample.crowd.any(),
        "Difficult": label_format == "yolo" and difficult.any(),
        "Mask": not np.allclose(expected.areas, sample.areas[mask]),
    }
    return expected, {name for name, is_lost in losses.items() if is_lost}


@pytest.mark.parametrize("label_format", FORMATS)
@settings(max_examples=15)
@given(datasets)
def test_round_trip_preserves_every_field_or_lists_its_loss(label_format, splits):
    with tempfile.TemporaryDirectory() as directory:
        write_coco_dataset(Path(directory, "source"), splits)
        original = Dataset(Path(directory, "source"))
        messages = convert_dataset(original, Path(directory, "copy"), label_format)
        copy = Dataset(Path(directory, "copy"))
        assert (copy.classes, copy.format) == (CLASSES, label_format)
        assert sorted(copy.splits) == sorted(splits)
        expected_losses = set()
        for split in splits:
            copies = {sample.digest: sample for sample in copy.samples(split)}
            assert len(copies) == len(splits[split])
            for sample in original.samples(split):
                expected, losses = apply_format_losses(sample, label_format)
                expected_losses |= losses
                actual = copies[sample.digest]
                assert copy.is_model_labelled(actual) == original.is_model_labelled(sample)
                for name in {field.name for field in dataclasses.fields(Sample)} - {"image"}:
                    value = getattr(expected, name)
                    if name in ("boxes", "areas"):
                        value = pytest.approx(value, abs=1e-3)
                    assert np.all(getattr(actual, name) == value), name
        assert {message.split()[0] for message in messages} == expected_losses
        assert copy.problems == []


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("l.json", make_coco_document(segmentation=[[10, 20, 50, 30, 30, 60]]), "masks"),
        ("l.json", make_coco_document(keypoints=[20, 30, 2]), "keypoints"),
        ("l.json", make_coco_document(attributes={"rotation": 30}), "rotated"),
        ("a.txt", "0 0.3 0.5 0.4 0.5 0.2 0.3 2", "keypoints"),
        ("a.txt", "0 0.1 0.25 0.5 0.25 0.3 0.75", "polygons"),
        ("a.xml", VOC_XML.replace("<object>", "<object><truncated>1</truncated>"), "attributes"),
    ],
)
def test_data_other_than_boxes_is_listed_as_lost(name, content, expected):
    files = {f"source/{name}": content, "source/classes.txt": "cat"}
    write_dataset_files("source/a.jpg", files)
    [message] = convert_dataset(Dataset("source"), Path("copy"), "coco")
    assert expected in message
    assert message.endswith(": 1.")


@pytest.mark.parametrize(
    ("split", "expected_train", "expected_val"),
    [("train", "images/train", "images/train"), ("test", "images/train", "images/test")],
)
def test_yolo_copy_has_the_keys_that_ultralytics_requires(split, expected_train, expected_val):
    write_dataset_files(f"data/{split}/a.png", {f"data/{split}/a.xml": VOC_XML})
    convert_dataset(Dataset("data"), Path("copy"), "yolo")
    content = yaml.safe_load(Path("copy/data.yaml").read_text())
    assert (content["train"], content["val"]) == (expected_train, expected_val)
    assert Dataset("copy").splits == [split]


def test_copy_applies_the_exif_orientation_and_overwrites_nothing(cli):
    exif = Image.Exif()
    exif[0x0112] = 6
    write_noise_image(Path("data/a.png"), exif=exif)
    write_file(Path("data/a.xml"), VOC_XML)
    assert "re-encoded" in cli("convert", "data", "--out", "copy", "--format", "coco")
    [annotation] = COCO("copy/annotations/instances_train.json").anns.values()
    assert annotation["bbox"] == pytest.approx([20, 10, 40, 40])
    with Image.open("copy/images/train/a.png") as image:
        assert np.array_equal(np.asarray(image)[..., ::-1], read_image("data/a.png"))
    with pytest.raises(SystemExit, match="not empty"):
        cli("convert", "data", "--out", "data", "--format", "voc")
    with pytest.raises(SystemExit, match="--format"):
        cli("convert", "data", "--out", "other")


def test_16_bit_images_share_one_mapping_to_8_bits():
    for name, maximum in (("dark", 30_500), ("bright", 32_000)):
        pixels = np.linspace(30_000, maximum, 8000).reshape(80, 100).astype(np.uint16)
        write_file(Path(f"data/{name}.xml"), VOC_XML)
        Image.fromarray(pixels).save(f"data/{name}.png")
    assert "to 8 bits" in convert_dataset(Dataset("data"), Path("copy"), "voc")[-1]
    dark, bright = (read_image(f"copy/JPEGImages/{name}.png") for name in ("dark", "bright"))
    assert np.ptp(dark) == pytest.approx(np.ptp(bright) / 4, abs=3)


@pytest.mark.parametrize("label_format", FORMATS)
def test_finish_after_an_interrupt_keeps_only_the_completed_images(label_format, monkeypatch):
    def copy_partially(source, destination):
        destination.write_bytes(source.read_bytes()[:100])
        raise KeyboardInterrupt

    write_dataset_files("a.jpg b.jpg", {})
    with create_dataset_directory(Path("copy")) as directory:
        dataset_writer = DatasetWriter(directory, label_format, ["cat"], "")
        dataset_writer.add_file("train", Path("a.jpg"), (100, 80), [Label("cat", BOX)])
        monkeypatch.setattr(writer.shutil, "copyfile", copy_partially)
        with pytest.raises(KeyboardInterrupt):
            dataset_writer.add_file("val", Path("b.jpg"), (100, 80), [])
        dataset_writer.finish()
    assert read_objects("copy") == {"a.jpg": [("cat", BOX)]}
    assert (Dataset("copy").splits, Dataset("copy").problems) == (["train"], [])


def test_staging_directory_of_a_killed_run_is_removed_but_a_live_one_is_locked():
    output_directory = Path("copy")
    write_file(output_directory / writer.STAGING_DIRECTORY / "stale.txt", "")
    write_file(output_directory / writer.LOCK_FILENAME, "")
    with create_dataset_directory(output_directory) as directory:
        write_file(directory / "new.txt", "")
        with pytest.raises(LfipError, match="in use"), create_dataset_directory(output_directory):
            pass
    assert [path.name for path in output_directory.iterdir()] == ["new.txt"]


def test_rerun_completes_a_dataset_that_was_killed_while_moving_into_place():
    write_dataset_files("copy/a.jpg", {f"copy/{writer.COMMITTED_DIRECTORY}/a.xml": VOC_XML})
    with pytest.raises(LfipError, match="not empty"), create_dataset_directory(Path("copy")):
        pass
    assert sorted(path.name for path in Path("copy").iterdir()) == ["a.jpg", "a.xml"]
