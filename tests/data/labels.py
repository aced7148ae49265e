"""Label files with one cat in a 100×80 image, and helpers that read them as a Dataset."""

import json
from pathlib import Path

import pytest

from lfip.data.check import check_dataset
from lfip.data.dataset import Dataset
from tests.helpers import make_voc_xml, write_file, write_noise_image

BOX, VOC_BOX, YOLO_LINE = [10, 20, 50, 60], [11, 21, 50, 60], "0 0.3 0.5 0.4 0.5\n"


def read_objects(path, split="train"):
    """Return the (class name, xyxy box) pairs of `split`, by image file name."""
    dataset = Dataset(path)
    return {
        sample.image.name: [
            (dataset.classes[label], pytest.approx(box.tolist(), abs=1e-3))
            for label, box in zip(sample.classes, sample.boxes, strict=True)
        ]
        for sample in dataset.samples(split)
    }


def read_problems(path):
    """Return the (file name, message) pairs that `lfip check` reports."""
    return [
        (Path(problem["file"]).name, problem["message"])
        for problem in check_dataset(Dataset(path), 300).to_summary()["problems"]
    ]


def make_coco_document(file_name="a.jpg", categories=((7, "cat"),), **annotation):
    return {
        "images": [{"id": 0, "file_name": file_name, "width": 100, "height": 80}],
        "categories": [{"id": index, "name": name} for index, name in categories],
        "annotations": [
            {"id": 0, "image_id": 0, "category_id": 7, "bbox": [10, 20, 40, 40], **annotation}
        ],
    }


def make_labelme_document(*shapes):
    return {
        "imagePath": "..\\old name.jpg",
        "shapes": [{"label": "cat", **shape} for shape in shapes],
    }


def make_cvat_xml(shapes, subset=""):
    image = f'<image name="a.jpg" subset="{subset}" width="100" height="80">{shapes}</image>'
    return f"<annotations>{image}</annotations>"


def make_label_studio_json(image, *annotations, **fields):
    results = [
        {"result": [{"value": region, **ORIGINAL_SIZE} for region in regions], **fields}
        for regions in annotations
    ]
    return json.dumps([{"id": 1, "data": {"image": image}, "annotations": results}])


ORIGINAL_SIZE = {"original_width": 100, "original_height": 80}
REGION = {"x": 10, "y": 25, "width": 40, "height": 50, "rectanglelabels": ["cat"]}
VOC_XML, YAML_PREFIX = make_voc_xml([("cat", VOC_BOX)]), "names: [cat]\ntrain: "


def write_dataset_files(images, files):
    """Write the space-separated `images` and the `files` under the working directory; return it."""
    for name in images.split():
        write_noise_image(Path(name))
    for name, content in files.items():
        write_file(Path(name), content)
    return Path()


def read_splits(*paths):
    """Return the space-separated image stems by split name."""
    dataset = Dataset(list(paths))
    return {name: " ".join(s.image.stem for s in dataset.samples(name)) for name in dataset.splits}


def make_coco_for_images(*names):
    document = make_coco_document()
    document["images"] = [{"id": name, "file_name": f"{name}.jpg"} for name in names]
    document["annotations"] = [document["annotations"][0] | {"image_id": name} for name in names]
    return document
