import json
import shutil
import sys
from pathlib import Path

import numpy as np
import pytest
import torch
from matplotlib.cbook import get_sample_data

import lfip
from lfip.checkpoint.model_file import ModelFile
from lfip.config import NETWORK_KEYS, flatten_config, load_config
from lfip.data.dataset import Dataset
from lfip.data.partition import partition_dataset
from lfip.engine.auto_config import build_config
from lfip.engine.options import TrainOptions
from lfip.inference.backends.metadata import to_metadata
from lfip.model_zoo.shipped import (
    SHIPPED_MODELS,
    get_shipped_config_path,
    get_shipped_graph_path,
    resolve_model_path,
)
from lfip.structures.boxes import compute_iou
from lfip.utils.images import read_image

PORTRAIT = get_sample_data("grace_hopper.jpg", asfileobj=False)
parametrize_shipped_models = pytest.mark.parametrize("name", SHIPPED_MODELS)


@parametrize_shipped_models
def test_shipped_model_detects_person_in_portrait(cli, name):
    detections = json.loads(cli("predict", name, PORTRAIT, "--json"))
    assert detections["classes"] == ["person"]
    assert compute_iou(np.array(detections["boxes"]), np.array([[0.0, 20, 512, 600]])).item() > 0.75


def test_shipped_files_total_under_12_mb():
    files = [*map(resolve_model_path, SHIPPED_MODELS), *map(get_shipped_graph_path, SHIPPED_MODELS)]
    assert sum(file.stat().st_size for file in files) < 12_000_000


@pytest.mark.parametrize(("name", "config"), [("lite-voc", "lite"), ("lite-fast", "lite_fast")])
def test_shipped_config_matches_stored_architecture(name, config):
    yaml_values = flatten_config(load_config(get_shipped_config_path(config)))
    for key, value in flatten_config(ModelFile.read(name).cfg).items():
        if key.startswith(NETWORK_KEYS):
            assert json.dumps(yaml_values[key]) == json.dumps(value), key


@parametrize_shipped_models
def test_shipped_graph_matches_pytorch(name):
    """On failure, regenerate the graph with projects/LFIP/ship.py."""
    graph, weights = (
        lfip.load(model, score=0.05, fp32=True, device="cpu")
        for model in (name, resolve_model_path(name))
    )
    assert "onnxruntime" in graph.backend.runtime
    assert to_metadata(graph.backend.info) == to_metadata(weights.backend.info)
    for pixels in (read_image(PORTRAIT), read_image(PORTRAIT)[:250, ::-1]):
        detections, expected = graph(pixels), weights(pixels)
        assert detections.class_id.tolist() == expected.class_id.tolist() != []
        assert detections.xyxy == pytest.approx(expected.xyxy, abs=0.1)
        assert detections.confidence == pytest.approx(expected.confidence, abs=1e-3)
    assert (
        get_shipped_graph_path(name).stat().st_size < resolve_model_path(name).stat().st_size / 10
    )


@pytest.mark.parametrize("link", [Path.hardlink_to, Path.symlink_to])
def test_shipped_graph_loads_weights_through_links(link):
    for directory in ("cache", "site"):
        Path(directory).mkdir()
    for file in (get_shipped_graph_path("lite-voc"), resolve_model_path("lite-voc")):
        link(Path("site", file.name), Path(shutil.copy(file, "cache")).resolve())
    assert list(lfip.load("site/lite-voc.onnx")(PORTRAIT)["class_name"]) == ["person"]


@parametrize_shipped_models
def test_openvino_runs_the_graph_when_onnxruntime_is_missing(name, monkeypatch):
    reference = lfip.load(name, score=0.05, device="cpu")
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    detector = lfip.load(name, score=0.05, device="cpu")
    assert "OpenVINO" in detector.backend.runtime
    assert to_metadata(detector.backend.info) == to_metadata(reference.backend.info)
    images = [read_image(PORTRAIT), read_image(PORTRAIT)[:250, ::-1]]
    for actual, expected in zip(detector(images), reference(images), strict=True):
        assert actual.class_id.tolist() == expected.class_id.tolist() != []
        assert actual.xyxy == pytest.approx(expected.xyxy, abs=0.1)
        assert actual.confidence == pytest.approx(expected.confidence, abs=1e-3)


def test_multithreaded_batch_matches_single_images(monkeypatch):
    monkeypatch.setattr("lfip.inference.backends.onnx_backend.get_cpu_count", lambda: 2)
    detector, pixels = lfip.load("lite-voc", device="cpu"), read_image(PORTRAIT)
    images = [pixels, pixels[:400], pixels[:, ::-1]]
    for image, detections in zip(images, detector(images), strict=True):
        assert detections.xyxy == pytest.approx(detector(image).xyxy, abs=0.01)


def test_default_training_starts_from_lite_fast_and_resumes(shapes):
    frozen = "SOLVER.BASE_LR", "0", "MODEL.LFIP.NORM", "FrozenBN", "SOLVER.MAX_ITER", "1"
    result = lfip.train(shapes, overrides=frozen, out="run")
    old, new = ModelFile.read("lite-fast").weights, ModelFile.read(result.model).weights
    changed = {key for key in old if not torch.equal(old[key].to(new[key].dtype), new[key])}
    assert changed == {key for key in old if ".head.logits." in key}
    lfip.train(shapes, model="lite-fast", overrides=[*frozen[:-1], "2"], out="run", resume=True)
    assert "resuming from iteration 1" in Path("run/log.txt").read_text()


@pytest.mark.parametrize(
    ("options", "weights"),
    [
        (TrainOptions(), "lite-fast"),
        (TrainOptions(overrides=["INPUT.SIZE", 640, "MODEL.BACKBONE.FREEZE_AT", 0]), "lite-fast"),
        (TrainOptions("lite"), ""),
        (TrainOptions(overrides=["MODEL.TIMM.NAME", "resnet18"]), ""),
        (TrainOptions(overrides=["MODEL.LFIP.ATTENTION.LEVELS", "[]"]), ""),
        (TrainOptions(overrides=["MODEL.BACKBONE.PRETRAINED", "False"]), ""),
    ],
)
def test_lite_fast_is_default_only_for_compatible_overrides(shapes, options, weights):
    dataset = Dataset(shapes)
    assert (
        weights == build_config(options, partition_dataset(dataset), dataset.classes).MODEL.WEIGHTS
    )


@pytest.mark.parametrize(
    ("weights", "is_pruned"), [("lite-fast", True), ("lite-voc", False), ("", False)]
)
def test_model_weights_override_selects_matching_architecture(shapes, weights, is_pruned):
    dataset, options = Dataset(shapes), TrainOptions(overrides=["MODEL.WEIGHTS", weights])
    cfg = build_config(options, partition_dataset(dataset), dataset.classes)
    assert (cfg.MODEL.WEIGHTS, bool(cfg.MODEL.TIMM.HIDDEN_WIDTHS)) == (weights, is_pruned)


def test_lite_fast_is_not_default_when_validating_on_its_training_images(shapes):
    dataset = Dataset(shapes)
    data = partition_dataset(dataset)
    voc_digest = bytes.fromhex(ModelFile.read("lite-fast").cfg.DATASETS.HELD_OUT[0])
    object.__setattr__(data.validation[0], "digest", voc_digest)
    assert build_config(TrainOptions(), data, dataset.classes).MODEL.WEIGHTS == ""
    assert build_config(TrainOptions("lite-voc"), data, dataset.classes).MODEL.WEIGHTS == "lite-voc"
