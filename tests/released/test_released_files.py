"""Files written by earlier releases, and their expected detections. Never regenerate them.

format1/ is from 0.1.0 (159de63) and format2/ from 0.2.0 (8e45f15).

format2/model_0000005.pth is from `lfip.train` with a 60-minute time budget, of which 50 had
elapsed at the start. format2/lite.pth is the best model of that run. shapes.zip is its synthetic
dataset, stored because resuming compares image hashes, which depend on the JPEG encoder.
"""

import json
import shutil
import zlib
from pathlib import Path

import numpy as np
import pytest
import torch

import lfip
from lfip.checkpoint.model_file import ModelFile

FORMAT_1 = Path(__file__).parent / "format1"
FORMAT_2 = Path(__file__).parent / "format2"
CHECKPOINT_NAME = "model_0000005.pth"


def read_expected_detections(directory, name):
    return json.loads((directory / "boxes.json").read_text())[name]


def assert_detections_match(model, expected, score=0.05, tolerance=0.02):
    detections = lfip.load(model, fp32=True, device="cpu", score=score)(FORMAT_1 / "scene.png")
    best = detections[: len(expected["scores"])]
    assert best.class_id.tolist() == expected["classes"]
    assert best.confidence == pytest.approx(expected["scores"], abs=tolerance / 100)
    assert best.xyxy == pytest.approx(np.array(expected["boxes"]), abs=tolerance)


@pytest.mark.parametrize("name", ["lite.pth", "lite.onnx", "lite.xml", CHECKPOINT_NAME])
@pytest.mark.parametrize("directory", [FORMAT_1, FORMAT_2], ids=lambda path: path.name)
def test_released_file_gives_its_original_detections(directory, name):
    assert_detections_match(directory / name, read_expected_detections(directory, name))
    assert lfip.load(directory / name).classes == ["disc", "box", "triangle"]


def generate_tensor(key, stored):
    """Regenerate a tensor from its stored shape, since a VGG file is too large to commit."""
    if isinstance(stored, list):
        return torch.tensor(stored)
    if not stored:
        return torch.tensor(0)
    shape = tuple(map(int, stored.split()))
    generator = torch.Generator().manual_seed(zlib.crc32(key.encode()))
    if len(shape) == 4:
        return torch.randn(shape, generator=generator) * (1 / np.prod(shape[1:])) ** 0.5
    return torch.rand(shape, generator=generator) / 2 + 0.5 * key.endswith(("weight", "var"))


@pytest.mark.parametrize("name", ["lfip300.json", "ssd300.json"])
def test_released_vgg_file_gives_its_original_detections(name):
    content = json.loads((FORMAT_1 / name).read_text())
    content["model"] = {
        key: generate_tensor(key, stored) for key, stored in content["model"].items()
    }
    torch.save(content, "vgg.pth")
    assert_detections_match("vgg.pth", read_expected_detections(FORMAT_1, name), score=0.01)


def test_format_1_checkpoint_resumes_to_the_original_result(shapes):
    Path("run").mkdir()
    shutil.copy(FORMAT_1 / CHECKPOINT_NAME, "run")
    lfip.train(shapes, out="run", resume=True, overrides=["MODEL.DEVICE", "cpu"])
    assert ModelFile.read("run/model_final.pth").trainer["iteration"] == 11
    expected = read_expected_detections(FORMAT_1, "finished run")
    assert_detections_match("run/model_final.pth", expected, tolerance=0.05)


def test_format_2_checkpoint_resumes_with_the_state_of_every_hook():
    shutil.unpack_archive(FORMAT_2 / "shapes.zip")
    Path("run").mkdir()
    shutil.copy(FORMAT_2 / CHECKPOINT_NAME, "run")
    shutil.copy(FORMAT_2 / "lite.pth", "run/model.pth")
    # Not migrated, so these keys are those of 0.2.0 whatever the hook classes are now named.
    stored = torch.load(FORMAT_2 / CHECKPOINT_NAME, weights_only=True)["trainer"]["hooks"]
    assert stored.keys() == {"TimeBudget", "History", "Validation"}

    def assert_budget_is_exhausted(epoch):
        assert epoch.progress == 1, "the elapsed time of the time budget was not restored"

    # The elapsed time exceeds `minutes`, so one iteration remains. The score threshold makes its
    # validation AP 0, which replaces model.pth only if the best score was not restored.
    result = lfip.train(
        "shapes",
        out="run",
        resume=True,
        minutes=50,
        overrides={"MODEL.LFIP.SCORE_THRESH_TEST": 0.999},
        on_epoch=assert_budget_is_exhausted,
    )

    final = ModelFile.read("run/model_final.pth")
    assert final.trainer["iteration"] == 6
    # Detectron2 only logs a warning for stored state that matches no hook's class name.
    migrated = ModelFile.read(FORMAT_2 / CHECKPOINT_NAME).trainer["hooks"]
    assert migrated.keys() == {"TimeBudgetHook", "HistoryHook", "ValidationHook"}
    assert migrated.keys() <= final.trainer["hooks"].keys()
    state = {key: value for hook in final.trainer["hooks"].values() for key, value in hook.items()}
    assert state["best_score"] == stored["Validation"]["best_score"]
    assert state["best_iteration"] == stored["Validation"]["best_iteration"]
    assert state["spent"] > stored["TimeBudget"]["spent"]
    history = ModelFile.read(result.model).history
    for name in ("AP", "AP50"):
        assert history[name] == [*stored["History"][name], (7, 0)]
    assert_detections_match(result.model, read_expected_detections(FORMAT_2, "lite.pth"))
