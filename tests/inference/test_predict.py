import dataclasses
import json
import shutil
from pathlib import Path

import cv2
import numpy as np
import pytest
import supervision as sv
from detectron2.config import get_cfg
from detectron2.engine import DefaultPredictor
from detectron2.utils.visualizer import Visualizer
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import lfip
from lfip.data.dataset import Dataset
from lfip.data.synthetic import draw_scene
from lfip.evaluation.metrics import compute_scores
from lfip.inference.backends.base import ModelInfo
from lfip.inference.detector import Detector
from lfip.inference.tiles import compute_tile_grid, merge_tiles
from lfip.structures.boxes import Predictions, compute_iou
from lfip.structures.input_shape import InputShape
from tests.helpers import make_sample, start_python, wait_for_process, write_file
from tests.inference.clips import SQUARE_SIDE, SquareBackend, draw_squares


@pytest.fixture
def image_path(shapes):
    return shapes / "val" / "images" / "0000.jpg"


def test_all_input_types_give_equal_detections(trained, image_path):
    detector = lfip.load(trained.model, fp32=True)
    expected = detector(image_path)
    assert isinstance(expected, sv.Detections)
    assert len(expected)
    assert list(expected["class_name"]) == [detector.classes[i] for i in expected.class_id]
    with Image.open(image_path) as image:
        batch_results = detector(
            [str(image_path), image, cv2.imread(str(image_path)), image_path.read_bytes()] * 2
        )
    assert len(batch_results) == 8
    for predictions in batch_results:
        assert predictions.xyxy == pytest.approx(expected.xyxy, abs=0.01)
    assert detector([]) == []


def test_default_predictor_matches_detector_and_rejects_mismatched_weights(trained, image_path):
    cfg = get_cfg()
    lfip.add_lfip_config(cfg)
    cfg.merge_from_file(str(trained.model.with_name("config.yaml")))
    cfg.MODEL.WEIGHTS, pixels = str(trained.model), cv2.imread(str(image_path))
    instances = DefaultPredictor(cfg)(pixels)["instances"]
    detections = lfip.load(trained.model, score=0.2, fp32=True)(pixels)
    assert instances[instances.scores >= 0.2].pred_boxes.tensor.numpy() == pytest.approx(
        detections.xyxy, abs=0.01
    )
    assert (Visualizer(pixels).draw_instance_predictions(instances).get_image() != pixels).any()
    cfg.MODEL.LFIP.NUM_CLASSES = 5
    with pytest.raises(lfip.LfipError, match="do not fit"):
        DefaultPredictor(cfg)(pixels)
    cfg.MODEL.WEIGHTS = ""
    with pytest.raises(lfip.LfipError, match="no trained weights"):
        DefaultPredictor(cfg)(pixels)


def test_load_fuses_batch_norms_and_does_not_configure_malloc(trained):
    script = """
import ctypes, sys, torch, lfip
with torch.inference_mode():
    import lfip.modeling
    ctypes.CDLL = None
    model = lfip.load(sys.argv[1]).backend.model
assert not any(isinstance(module, torch.nn.BatchNorm2d) for module in model.modules())
"""
    wait_for_process(start_python("-c", script, trained.model))


def test_bf16_matches_fp32(trained, image_path, monkeypatch):
    fp32_detections = lfip.load(trained.model, fp32=True, score=0.1)(image_path)
    monkeypatch.setattr("lfip.utils.device.has_cpu_bf16", lambda: True)
    detector = lfip.load(trained.model, device="cpu", score=0.05)
    assert "bfloat16" in detector.backend.runtime
    assert compute_iou(fp32_detections.xyxy[:2], detector(image_path).xyxy).max(axis=1).min() > 0.8


def test_equal_names_do_not_collide_and_no_input_is_overwritten(trained, image_path, cli):
    for name in ("in/a/x.jpg", "in/b/x.jpg", "in/b/[x].jpg", "user/x.jpg"):
        write_file(Path(name), image_path.read_bytes())
    for _ in range(2):
        cli("predict", trained.model, "in", "--out", "in/out")
    drawn = {path.as_posix() for path in Path("in/out").rglob("*.jpg")}
    assert drawn == {"in/out/a/x.jpg", "in/out/b/x.jpg", "in/out/b/[x].jpg"}
    cli("predict", trained.model, "in/a/*.jpg", "--out", "in/a")
    cli("predict", trained.model, "in/a/x.jpg", "--out", "user")
    for directory in ("in/a", "user"):
        assert Path(directory, "x.jpg").read_bytes() == image_path.read_bytes()
        assert Path(directory, "x_2.jpg").read_bytes() != image_path.read_bytes()


def test_drawing_replaces_only_unmodified_drawing(trained, image_path, cli):
    for name in ("a.jpg", "b.jpg", "c.jpg"):
        shutil.copy(image_path, name)
    cli("predict", trained.model, "a.jpg", "b.jpg", "--out", "out")
    write_file(Path("out/b.jpg"), "edited")
    write_file(Path("out/c.jpg"), "user file")
    for _ in range(2):
        cli("predict", trained.model, "a.jpg", "b.jpg", "c.jpg", "--out", "out")
    assert sorted(path.stem for path in Path("out").glob("*.jpg")) == ["a", "b", "b_2", "c", "c_2"]
    assert (Path("out/b.jpg").read_text(), Path("out/c.jpg").read_text()) == (
        "edited",
        "user file",
    )


def test_unreadable_files_are_reported_and_batch_continues(trained, image_path, cli, capsys):
    write_file(Path("in/a.jpg"), "not an image")
    write_file(Path("in/b.mp4"), "not a video")
    shutil.copy(image_path, "in/c.jpg")
    with pytest.raises(SystemExit, match=r"(?s)missing\.jpg.*a\.jpg.*b\.mp4"):
        cli("predict", trained.model, "in", "missing.jpg", "--json")
    [record] = map(json.loads, capsys.readouterr().out.splitlines())
    assert record["file"] == "in/c.jpg"
    assert record["scores"] == sorted(record["scores"], reverse=True)
    assert len(record["boxes"]) == len(record["classes"]) > 0


def test_size_and_device_options_are_applied(trained, image_path, cli):
    def predict_boxes(*options):
        return json.loads(cli("predict", trained.model, image_path, "--json", *options))["boxes"]

    assert (
        predict_boxes()
        == predict_boxes("--device", "cpu", "--size", 96)
        != predict_boxes("--size", "128x96")
    )
    with pytest.raises(SystemExit, match="cuda:99 was asked for"):
        predict_boxes("--device", "cuda:99")


@given(st.integers(1, 3000), st.integers(1, 3000))
def test_tiles_cover_the_image(width, height):
    tiles = compute_tile_grid(width, height, ModelInfo([], InputShape(200, 300), (500, 400), None))
    covered = np.zeros((height, width), dtype=bool)
    for left, top, right, bottom in tiles[1:] if len(tiles) > 1 else tiles:
        covered[top:bottom, left:right] = True
    assert covered.all()
    assert tiles[0].tolist() == [0, 0, width, height] == [*tiles.min(0)[:2], *tiles.max(0)[2:]]


@given(st.integers(0, 10**6))
def test_merge_tiles_keeps_one_box_per_object(seed):
    _, boxes, classes = draw_scene(np.random.default_rng(seed), 900, 700, 60)
    tiles = compute_tile_grid(900, 700, ModelInfo([], InputShape(96, 96), (400, 400), None))
    tile_predictions = []
    for tile in tiles:
        origin = np.tile(tile[:2], 2)
        observed = boxes.clip(origin, np.tile(tile[2:], 2)) - origin
        predictions = Predictions(observed.astype(np.float32), np.full(len(observed), 0.9), classes)
        tile_predictions.append(predictions.where((observed[:, 2:] > observed[:, :2]).all(axis=1)))
    assert sorted(merge_tiles(tiles, tile_predictions).boxes.tolist()) == sorted(boxes.tolist())


@pytest.mark.parametrize(
    ("side", "box", "expected"),
    [
        (2000, [0, 50, 300, 350], 0.4),
        (700, [0, 50, 300, 350], 0.8),
        (4000, [100, 100, 600, 300], 0.8),
    ],
)
def test_small_full_image_box_inside_tile_is_penalized(side, box, expected):
    tiles = compute_tile_grid(side, side, ModelInfo([], InputShape(96, 96), (400, 400), None))
    predictions = Predictions(np.array([box], np.float32), np.array([0.8]), np.array([0]))
    tile_predictions = [predictions, *[predictions.where(slice(0))] * (len(tiles) - 1)]
    assert merge_tiles(tiles, tile_predictions).scores.tolist() == [expected]


@pytest.mark.parametrize("axis", [0, 1])
def test_panorama_is_tiled_above_max_aspect_distortion(axis):
    squares = [(31, 21, 0)], [], [(61, 9, 1), (11, 41, 2)]
    pixels = np.concatenate(
        [draw_squares(*tile_squares) for tile_squares in squares * 2], axis=axis
    )

    def count_exact_squares(max_aspect_distortion, **options):
        backend = SquareBackend()
        backend.info = dataclasses.replace(
            backend.info, max_aspect_distortion=max_aspect_distortion
        )
        predictions, ordinary_predictions = Detector(backend, 0.5, **options)(
            [pixels, draw_squares((5, 5, 0))]
        )
        assert (len(predictions), len(ordinary_predictions)) == (6, 1)
        return (
            np.abs(predictions.xyxy[:, 2:] - predictions.xyxy[:, :2] - SQUARE_SIDE).max(axis=1)
            < 0.01
        ).sum()

    assert count_exact_squares(3.0) == 6
    assert count_exact_squares(0.0) == count_exact_squares(3.0, tile_panoramas=False) == 0


def test_tiling_improves_ap50_on_small_objects(trained, shapes):
    samples = Dataset(shapes).samples("train")[:16]
    mosaic, boxes = np.zeros((480, 640, 3), np.uint8), []
    for index, sample in enumerate(samples):
        x, y = 160 * (index % 4), 120 * (index // 4)
        mosaic[y : y + 120, x : x + 160] = cv2.imread(str(sample.image))
        boxes += list(sample.boxes + np.array([x, y, x, y]))
    ground_truth = make_sample(boxes, np.concatenate([sample.classes for sample in samples]))
    detector = lfip.load(trained.model, score=0)
    untiled_ap50, tiled_ap50 = (
        compute_scores(
            [ground_truth], detector.predict_batch([mosaic], tile=tile), detector.classes
        ).get_headline_scores()["AP50"]
        for tile in (False, True)
    )
    assert tiled_ap50 > max(untiled_ap50 + 30, 60)
