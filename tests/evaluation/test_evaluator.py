"""The Detectron2 evaluator, and the validation of the dataset dicts that it loads."""

import json
from pathlib import Path

import numpy as np
import pytest
import torch
from detectron2.data import DatasetCatalog, MetadataCatalog
from detectron2.data.datasets import register_coco_instances, register_pascal_voc
from detectron2.structures import Boxes, BoxMode, Instances
from PIL import Image

from lfip.data.catalog import load_dataset_dicts, register_samples
from lfip.errors import LfipError
from lfip.evaluation.evaluator import COCO_RESULTS_FILENAME, Evaluator
from tests.helpers import make_sample, make_voc_xml, write_file, write_noise_image

NAME = "evaluator_test"
BOX = [10, 20, 50, 60]


@pytest.fixture(autouse=True)
def unregister_dataset():
    yield
    DatasetCatalog.pop(NAME, None)
    MetadataCatalog.pop(NAME, None)


def evaluate_boxes(boxes, image_id=0):
    """Return the "bbox" results for `boxes` of class 0 in one image."""
    instances = Instances((400, 400), pred_boxes=Boxes(torch.tensor(boxes)))
    instances.scores = torch.linspace(1, 0.5, len(boxes))
    instances.pred_classes = torch.zeros(len(boxes), dtype=torch.long)
    evaluator = Evaluator(NAME, Path.cwd())
    evaluator.process([{"image_id": image_id}], [{"instances": instances}])
    return evaluator.evaluate()["bbox"]


def read_detections():
    return json.loads(Path(COCO_RESULTS_FILENAME).read_text())


def register_coco(boxes, area):
    document = {
        "images": [{"id": 0, "file_name": "a.jpg", "width": 400, "height": 400}],
        "categories": [{"id": 7, "name": "cat"}],
        "annotations": [
            {"id": index, "image_id": 0, "category_id": 7, "bbox": box, "area": area}
            for index, box in enumerate(boxes)
        ],
    }
    register_coco_instances(NAME, {}, str(write_file(Path("coco.json").resolve(), document)), ".")


def make_dict(file_name="a.jpg", annotation=None, **fields):
    """Write a 100×80 image, and return its dict with one annotation."""
    write_noise_image(Path(file_name))
    annotations = [
        {"bbox": BOX, "bbox_mode": BoxMode.XYXY_ABS, "category_id": 0, **(annotation or {})}
    ]
    defaults = {"image_id": 0, "width": 100, "height": 80, "annotations": annotations}
    return {"file_name": file_name, **defaults, **fields}


def register_dicts(*dicts, **metadata):
    DatasetCatalog.register(NAME, lambda: list(dicts))
    MetadataCatalog.get(NAME).set(thing_classes=["cat", "dog"], **metadata)


def test_150_exact_boxes_score_100_including_annotation_id_0():
    origins = [(x, y) for x in range(0, 150, 10) for y in range(0, 100, 10)]
    register_coco([[x, y, 9, 9] for x, y in origins], area=81)
    assert evaluate_boxes([[x, y, x + 9, y + 9] for x, y in origins])["AP"] == 100


@pytest.mark.parametrize(("area", "metric"), [(500, "APs"), (-1, "APl"), (0, "APl")])
def test_coco_size_range_uses_mask_area_if_known(area, metric):
    register_coco([[0, 0, 200, 200]], area)
    results = evaluate_boxes([[0, 0, 200, 200]])
    assert (results[metric], results["AP-cat"]) == (100, 100)
    assert read_detections()[0]["category_id"] == 7


def test_log_has_coco_summary_and_class_table(monkeypatch):
    messages = []
    monkeypatch.setattr("lfip.evaluation.evaluator.logger.info", messages.append)
    register_dicts(make_dict())
    evaluate_boxes([[60, 60, 90, 70], BOX])
    summary, table = (message.splitlines()[1:] for message in messages)
    values = [float(line.rpartition("=")[2]) for line in summary]
    assert values == [0.5, 0.5, 0.5, -1, 1, -1, 0, 1, 1, -1, 1, -1]
    assert [line.split() for line in table] == [
        ["class", "objects", "AP", "AP50", "AP75", "AR"],
        ["cat", "1", "50.0", "50.0", "50.0", "100.0"],
        ["dog", "0", "-", "-", "-", "-"],
    ]


def test_lvis_category_ids_are_written_from_1():
    register_dicts(make_dict(), evaluator_type="lvis")
    evaluate_boxes([BOX])
    assert read_detections()[0]["category_id"] == 1


@pytest.mark.parametrize(("year", "expected"), [(2007, 600 / 11), ("2007", 600 / 11), (2012, 50)])
def test_voc_metric_follows_year_with_decimal_coordinates_and_no_pose(year, expected):
    objects = [
        ("cat", (11.5, 21.5, 50.2, 60)),
        ("cat", (61, 1, 90, 30)),
        ("cat", (1, 1, 9, 9), True),
    ]
    write_file(Path("Annotations/a.xml"), make_voc_xml(objects).replace("<pose>x</pose>", ""))
    write_file(Path("ImageSets/Main/test.txt"), "a")
    register_pascal_voc(NAME, str(Path.cwd()), "test", year, ["cat"])
    results = evaluate_boxes([[10.5, 20.5, 50.2, 60]], image_id="a")
    assert results == pytest.approx(dict.fromkeys(["AP", "AP50", "AP75", "AP50-cat"], expected))


def test_registered_voc_images_may_have_any_suffix():
    paths = [Path("JPEGImages", name) for name in ("a.png", "b.1.JPG", "c d.jpeg")]
    for path in paths:
        write_noise_image(path)
        write_file(Path("Annotations", f"{path.stem}.xml"), make_voc_xml([("cat", BOX)]))
    write_file(Path("ImageSets/Main/test.txt"), "a\r\nb.1\r\nc d\r\n\r\n")
    register_pascal_voc(NAME, ".", "test", 2007, ["cat"])
    assert [Path(item["file_name"]) for item in load_dataset_dicts([NAME])] == paths


def test_reregistered_samples_replace_old_labels():
    for box in ([0.0, 0, 9, 9], [50.0, 50, 90, 90]):
        register_samples(NAME, [make_sample([box], [0])], ["cat"])
        assert evaluate_boxes([box])["AP"] == 100


@pytest.mark.parametrize(
    ("image_id", "expected"), [(np.int64(3), 3), (np.str_("a"), "a"), (None, "a.jpg")]
)
def test_image_id_is_written_as_json_value(image_id, expected):
    register_dicts(make_dict(image_id=image_id))
    [item] = load_dataset_dicts([NAME])
    assert evaluate_boxes([BOX], item["image_id"])["AP"] == 100
    assert read_detections()[0]["image_id"] == expected


@pytest.mark.parametrize(
    ("box", "mode", "fields"),
    [
        ([0.1, 0.25, 0.5, 0.75], BoxMode.XYXY_REL, {}),
        ([0.1, 0.25, 0.4, 0.5], BoxMode.XYWH_REL, {"width": None, "height": None}),
        (np.array([10, 20, 40, 40]), 1, {}),
    ],
)
def test_box_modes_are_converted_to_pixels(box, mode, fields):
    register_dicts(make_dict(annotation={"bbox": box, "bbox_mode": mode}, **fields))
    assert evaluate_boxes([BOX])["AP"] == 100


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"image_id": np.int64(1)}, "image_id 1 is also .* a.jpg"),
        ({"width": 200, "height": 160}, "200×160, but the image is 100×80"),
        ({"annotation": {"category_id": 2}}, "category_id 2 is not an integer from 0 to 1"),
        ({"annotation": {"bbox": [50, 20, 10, 10]}}, "XYXY_ABS has a negative width"),
        ({"annotation": {"bbox": [0, 0, np.nan, 9]}}, "not finite"),
        ({"annotation": {"bbox_mode": BoxMode.XYXY_REL}}, "XYXY_REL is in pixels"),
        ({"annotation": {"bbox_mode": BoxMode.XYWHA_ABS}}, "XYWHA_ABS"),
        ({"annotations": [{"bbox": BOX, "category_id": 0}]}, 'no "bbox_mode"'),
    ],
)
def test_invalid_dict_error_names_image(fields, message):
    register_dicts(make_dict(image_id=1), make_dict("b.jpg", **fields))
    with pytest.raises(LfipError, match=f"{NAME}: b.jpg: .*{message}"):
        load_dataset_dicts([NAME])


def test_fractions_with_absolute_box_mode_are_refused():
    register_dicts(make_dict(annotation={"bbox": [0.1, 0.2, 0.5, 1]}))
    with pytest.raises(LfipError, match=r"a\.jpg: .*fractions of the image"):
        load_dataset_dicts([NAME])


def test_repeated_dict_and_exif_size_are_valid_and_validated_once(monkeypatch):
    item, exif = make_dict(), Image.Exif()
    exif[0x0112] = 6  # the Orientation tag: rotated by 90 degrees
    write_noise_image(Path("a.jpg"), 80, 100, exif=exif)
    register_dicts(item, dict(item))
    assert len(load_dataset_dicts([NAME])) == 2
    monkeypatch.setattr("lfip.data.catalog.validate_dicts", pytest.fail)
    assert evaluate_boxes([BOX])["AP"] == 100
