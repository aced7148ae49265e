import itertools
import json
import shutil
import string
from pathlib import Path
from xml.etree import ElementTree

import cv2
import numpy as np
import pytest
import yaml

import lfip
from lfip.data.dataset import Dataset
from lfip.data.synthetic import draw_scene
from lfip.data.writer import FORMATS
from lfip.inference.backends.base import Backend, ModelInfo
from lfip.structures.input_shape import InputShape
from lfip.utils.images import write_image
from tests.helpers import write_file, write_noise_image

CLASSES = ["cat", '<b> & "猫"']


class StubBackend(Backend):
    """Detects one box, with the blue value as its score and the red value as its class."""

    def __init__(self):
        self.info = ModelInfo(CLASSES, InputShape(32, 32), (32, 32), 0.5)
        self.path, self.batch_size, self.runtime = Path("stub.pth"), 2, "test"

    def __call__(self, pixels):
        boxes = np.tile([0.1, 0.25, 0.5, 0.75], (len(pixels), 1, 1))
        return boxes, pixels[:, :1, 0, 0] / 255, (pixels[:, :1, 0, 2] > 127).astype(int)


@pytest.fixture
def image_directory(monkeypatch):
    monkeypatch.setattr("lfip.labelling.label.open_backend", lambda *_, **__: StubBackend())
    for name, color in {
        "confident": (250, 0, 0),
        "marginal score": (135, 0, 255),
        "miss": (100, 0, 0),
    }.items():
        write_image(Path(f"images/{name}.png"), np.full((80, 100, 3), color, np.uint8))
    return Path("images")


def read_objects(data):
    dataset = Dataset(data)
    return {
        sample.image.stem: [
            (dataset.classes[index], box)
            for index, box in zip(sample.classes, sample.boxes.round(1).tolist(), strict=True)
        ]
        for sample in dataset.samples("train")
    }


BOX = [10, 20, 50, 60]
EXPECTED = {"confident": [("cat", BOX)], "marginal score": [(CLASSES[1], BOX)], "miss": []}


@pytest.mark.parametrize("label_format", FORMATS)
def test_detections_read_back_as_a_model_labelled_dataset(image_directory, cli, label_format):
    cli("label", image_directory, "--model", "stub.pth", "--out", "out", "--format", label_format)
    assert read_objects("out") == EXPECTED
    check_result = lfip.check("out")
    assert (check_result["format"], check_result["problems"]) == (label_format, [])
    assert any("out is model-labelled" in note for note in check_result["notes"])


def test_review_page_is_sorted_by_uncertainty_and_escapes_names(image_directory):
    page = lfip.label(image_directory, "out", model="stub.pth").page.read_text("utf-8")
    assert page.index("miss.png") < page.index("marginal score.png") < page.index("confident.png")
    assert page.count('class="box below-threshold"') == 1
    assert "<b> &" not in page
    assert "&lt;b&gt; &amp;" in page


def test_score_sets_the_label_threshold(image_directory):
    result = lfip.label(image_directory, "out", model="stub.pth", score=0.9)
    assert (result.images, result.empty, result.boxes) == (3, 2, {"cat": 1, CLASSES[1]: 0})


def test_data_yaml_has_one_split_so_cvat_imports_each_image_once(image_directory):
    lfip.label(image_directory, "out", model="stub.pth")
    assert set(yaml.safe_load(Path("out/data.yaml").read_text("utf-8"))) == {"train", "names"}


def test_submitted_label_studio_tasks_read_back_as_labels(image_directory):
    lfip.label(image_directory, "out", model="stub.pth")
    view = ElementTree.parse("out/label-studio-import.xml")
    assert [label.get("value") for label in view.iter("Label")] == CLASSES
    tasks = json.loads(Path("out/label-studio-import.json").read_text())
    assert tasks[1]["data"] == {"image": "/data/local-files/?d=images/train/marginal%20score.png"}
    for task in tasks:
        task["annotations"] = task.pop("predictions")
    export = write_file(Path("out/corrected.json"), json.dumps(tasks))
    assert read_objects(export) == EXPECTED
    assert Dataset(export).notes == []


def test_existing_labels_are_not_overwritten(image_directory):
    source_labels = write_file(image_directory / "confident.txt", "0 0.5 0.5 0.2 0.2")
    lfip.label(image_directory, "out", model="stub.pth")
    corrected = write_file(Path("out/labels/train/confident.txt"), "1 0.5 0.5 0.2 0.2")
    for out in (image_directory, "out"):
        with pytest.raises(lfip.LfipError, match="not empty"):
            lfip.label(image_directory, out, model="stub.pth")
    assert (source_labels.read_text()[0], corrected.read_text()[0]) == ("0", "1")


def test_corrupt_image_is_reported_and_other_images_are_labelled(image_directory, cli):
    write_file(image_directory / "broken.jpg", "not an image")
    with pytest.raises(SystemExit, match=r"broken\.jpg"):
        cli("label", image_directory, "--model", "stub.pth", "--out", "out")
    assert read_objects("out") == EXPECTED


def test_video_yields_one_keyframe_per_scene(image_directory):
    video = cv2.VideoWriter("walk.avi", cv2.VideoWriter.fourcc(*"MJPG"), 5, (160, 120))
    rng = np.random.default_rng(0)
    for _ in range(3):
        scene = draw_scene(rng, 160, 120, 6)[0]
        for _ in range(10):
            video.write(cv2.add(scene, rng.integers(6, size=scene.shape, dtype=np.uint8)))
    video.release()
    lfip.label("walk.avi", "out", model="stub.pth")
    assert sorted(read_objects("out")) == ["walk_000000", "walk_000010", "walk_000020"]


def test_interrupt_keeps_the_images_labelled_so_far(image_directory, monkeypatch):
    def interrupt_after_two(frames):
        yield from itertools.islice(frames, 2)
        raise KeyboardInterrupt

    monkeypatch.setattr("lfip.labelling.label.select_keyframes", interrupt_after_two)
    with pytest.raises(KeyboardInterrupt, match="labelled so far: 2"):
        lfip.label(image_directory, "out", model="stub.pth")
    assert read_objects("out") == {name: EXPECTED[name] for name in ("confident", "marginal score")}
    assert len(json.loads(Path("out/label-studio-import.json").read_text())) == 2
    assert Path("out/review.html").exists()


def test_16_bit_images_share_one_pixel_range(image_directory):
    Path("thermal").mkdir()
    for name, high in {"cold": 30100, "hot": 30400}.items():
        pixels = np.full((40, 40), 30000, np.uint16)
        pixels[:20] = high
        cv2.imwrite(f"thermal/{name}.png", pixels)
    lfip.label("thermal", "out", model="stub.pth")
    assert read_objects("out") == {"cold": [], "hot": [(CLASSES[1], [4, 10, 20, 30])]}
    assert cv2.imread("out/images/train/cold.png").max() == 64


@pytest.fixture(scope="module")
def teacher(tmp_path_factory):
    """A tiny OWL-ViT with random weights, whose tokens are letters."""
    import torch
    import transformers

    directory, letters = tmp_path_factory.mktemp("teacher"), string.ascii_lowercase
    tokens = ["!", *letters, *(f"{x}</w>" for x in letters), "<|startoftext|>", "<|endoftext|>"]
    write_file(directory / "vocab.json", {token: number for number, token in enumerate(tokens)})
    write_file(directory / "merges.txt", "#version: 0.2\n")
    tokenizer = transformers.CLIPTokenizer.from_pretrained(directory, pad_token="!")
    transformers.OwlViTProcessor(transformers.OwlViTImageProcessor(), tokenizer).save_pretrained(
        directory
    )
    sizes = {
        "hidden_size": 16,
        "intermediate_size": 16,
        "num_hidden_layers": 1,
        "num_attention_heads": 2,
    }
    config = transformers.OwlViTConfig(
        text_config=sizes | {"vocab_size": len(tokens), "max_position_embeddings": 32},
        vision_config=sizes | {"image_size": 64, "patch_size": 16},
        projection_dim=16,
    )
    torch.manual_seed(0)
    model = transformers.OwlViTForObjectDetection(config)
    for weight in (*model.box_head.parameters(), *model.class_head.parameters()):
        torch.nn.init.normal_(weight, std=0.2)
    model.save_pretrained(directory)
    return directory


def test_open_vocabulary_backend_matches_the_transformers_forward_pass(teacher):
    import torch
    import transformers
    from torchvision.ops import box_convert

    from lfip.inference.backends.open_vocabulary import PROMPT_TEMPLATES, OpenVocabularyBackend

    names, pixels = ["hard hat", "vest"], draw_scene(np.random.default_rng(0), 200, 150, 3)[0]
    backend = OpenVocabularyBackend(names, str(teacher), "cpu")
    backend.dtype = torch.float32
    [boxes], [scores], [classes] = backend(backend.info.input_shape.resize_to_input(pixels)[None])
    inputs = transformers.OwlViTProcessor.from_pretrained(teacher)(
        text=[[prompt.format(name) for name in names for prompt in PROMPT_TEMPLATES]],
        images=pixels[..., ::-1].copy(),
        size={"height": 64, "width": 64},
        padding="longest",
        return_tensors="pt",
    )
    outputs = backend.model(**inputs)
    class_scores = outputs.logits[0].unflatten(1, (len(names), -1)).mean(dim=2).sigmoid()
    patch, name = divmod(int(class_scores.argmax()), len(names))
    expected_box = box_convert(outputs.pred_boxes[0, patch], "cxcywh", "xyxy").clamp(0, 1)
    assert (scores[0], classes[0]) == (pytest.approx(float(class_scores.max()), abs=1e-3), name)
    assert boxes[0] == pytest.approx(expected_box.numpy(), abs=1e-3)


def test_find_labels_images_by_class_name(teacher, cli):
    write_noise_image(Path("images/a.jpg"))
    cli("label", "images", "--find", "hard hat, vest,", "--teacher", teacher, "--out", "out")
    assert Dataset("out").classes == ["hard hat", "vest"]
    assert read_objects("out")["a"]
    with pytest.raises(SystemExit, match="--teacher DIRECTORY"):
        cli("label", "images", "--find", "vest", "--teacher", "missing", "--out", "other")
    with pytest.raises(SystemExit, match="requires --find"):
        cli("label", "images", "--model", "lite-voc", "--teacher", teacher, "--out", "other")


def test_teacher_input_is_resized_as_by_its_processor():
    import transformers

    from lfip.inference.backends.open_vocabulary import BicubicShape

    image = np.random.default_rng(0).integers(256, size=(150, 200, 3), dtype=np.uint8)
    processor = transformers.OwlViTImageProcessor(
        size={"height": 64, "width": 64}, do_rescale=False, do_normalize=False
    )
    expected = processor(image, return_tensors="np").pixel_values[0].transpose(1, 2, 0)
    assert np.abs(BicubicShape(64, 64).resize_to_input(image) - expected.astype(int)).max() <= 1


@pytest.mark.parametrize(
    ("defect", "message"),
    [
        ("owlv2", "model_type 'owlv2'"),
        ("missing tensor", "1 of its tensors .* box_head.dense0.weight"),
        ("wrong shape", "1 of its tensors .* box_head.dense0.weight"),
        ("truncated weights", "cannot load the model"),
        ("no vocabulary", "vocabulary files are missing"),
    ],
)
def test_incomplete_or_unsupported_teacher_is_refused(teacher, defect, message):
    from safetensors.torch import load_file, save_file

    directory = shutil.copytree(teacher, Path("teacher"))
    weights = load_file(teacher / "model.safetensors")
    if defect == "missing tensor":
        del weights["box_head.dense0.weight"]
    elif defect == "wrong shape":
        weights["box_head.dense0.weight"] = weights["box_head.dense0.weight"][:1]
    save_file(weights, weights_path := directory / "model.safetensors", {"format": "pt"})
    if defect == "owlv2":
        write_file(directory / "config.json", {"model_type": "owlv2"})
    elif defect == "truncated weights":
        write_file(weights_path, weights_path.read_bytes()[:-100])
    elif defect == "no vocabulary":
        for name in ("vocab.json", "merges.txt", "tokenizer.json"):
            (directory / name).unlink(missing_ok=True)
    with pytest.raises(lfip.LfipError, match=message):
        lfip.label(write_noise_image(Path("a.jpg")), "out", find="vest", teacher="teacher")
