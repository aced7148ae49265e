import dataclasses
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest
import torch

from lfip.checkpoint.model_file import ModelFile
from lfip.config import flatten_config
from lfip.engine import auto_batch
from lfip.engine.auto_config import build_config
from lfip.engine.options import TrainOptions
from lfip.model_zoo.shipped import resolve_model_path
from tests.helpers import LITE_CONFIG, ROOT, make_sample, write_file


def select_scales(sides, classes, model="lite", overrides=()):
    sample = make_sample([[0, 0, side, side] for side in sides], classes)
    partition = SimpleNamespace(train=[sample, make_sample([], [])], validation=[])
    return build_config(
        TrainOptions(model, overrides=overrides), partition, list("abc")
    ).INPUT.AUGMENT.SCALE


@pytest.mark.parametrize(
    ("sides", "classes", "expected"),
    [
        ([40], [0], (0.75, 1.3)),
        ([20, 21, 200, 210], [0, 0, 2, 2], (0.75, 1.3)),
        ([40, 90], [1, 1], (0.67, 1.5)),
        ([20, 21, 200, 210], [0, 2, 0, 2], (0.56, 1.8)),
    ],
)
def test_scale_range_follows_size_variance_within_a_class(sides, classes, expected):
    assert select_scales(sides, classes) == expected


def test_explicit_scale_range_is_kept():
    varied_objects = [20, 200], [0, 0]
    assert select_scales(*varied_objects, overrides=["INPUT.AUGMENT.SCALE", "(0.9, 1.1)"]) == (
        0.9,
        1.1,
    )
    assert select_scales(
        *varied_objects, model=str(ROOT / "projects/LFIP/configs/lite_224.yaml")
    ) == (0.5, 1.5)


def build_settings(model, image_count=1, **options):
    partition = SimpleNamespace(
        train=[make_sample([[0, 0, 90, 90]] * 150, [0] * 150)] * image_count, validation=[]
    )
    return flatten_config(build_config(TrainOptions(str(model), **options), partition, list("abc")))


def test_keys_in_a_config_file_override_automatic_values():
    write_file(
        Path("base.yaml"), f"_BASE_: {LITE_CONFIG}\nINPUT:\n  SIZE: 640\nSOLVER:\n  MAX_ITER: 7"
    )
    test_section = "{TILE_SIZE: [90, 80], EVAL_PERIOD: 3, DETECTIONS_PER_IMAGE: 210}"
    config_file = write_file(Path("custom.yaml"), f"_BASE_: base.yaml\nTEST: {test_section}")
    keys = (
        "INPUT.SIZE",
        "SOLVER.MAX_ITER",
        "TEST.TILE_SIZE",
        "TEST.EVAL_PERIOD",
        "TEST.DETECTIONS_PER_IMAGE",
    )
    assert [build_settings(config_file)[key] for key in keys] == [640, 7, (90, 80), 3, 210]
    assert [build_settings(LITE_CONFIG)[key] for key in keys] == [320, 75, (400, 400), 100, 300]
    assert build_settings(config_file)["MODEL.LFIP.NMS_CANDIDATES"] == 2250
    assert build_settings(config_file, epochs=16)["SOLVER.MAX_ITER"] == 2
    assert build_settings(config_file, overrides=["INPUT.SIZE", "640x384"])["INPUT.SIZE"] == (
        384,
        640,
    )


def test_small_objects_get_a_larger_input_with_a_smaller_batch_and_fewer_epochs(monkeypatch):
    monkeypatch.setattr(auto_batch, "get_cpu_count", lambda: 1)
    sample = dataclasses.replace(make_sample([[0, 0, 25, 25]], [0]), width=960, height=960)
    partition = SimpleNamespace(train=[sample] * 100, validation=[])

    def select_values(**options):
        overrides = ["MODEL.DEVICE", "cpu", "SOLVER.AMP.ENABLED", False]
        cfg = build_config(TrainOptions("lite", overrides=overrides, **options), partition, ["a"])
        return cfg.INPUT.SIZE, cfg.SOLVER.IMS_PER_BATCH, cfg.SOLVER.MAX_ITER

    assert select_values() == (768, 2, 95 * 100 / 2 / 2)
    assert select_values(minutes=4)[:2] == (512, 2)


@pytest.mark.parametrize(
    ("overrides", "expected"),
    [([], 320), *((["INPUT.SIZE", size], size) for size in (352, 384, 640))],
)
def test_fine_tuning_selects_the_size_again_unless_it_was_explicit(overrides, expected):
    wide = dataclasses.replace(make_sample([[0, 0, 20, 20]], [0]), width=1920, height=1080)
    partition = SimpleNamespace(train=[wide], validation=[])
    cfg = build_config(TrainOptions("lite", overrides=overrides), partition, ["a"])
    ModelFile({}, cfg, ["a"]).write(Path("first.pth"))
    cfg = build_config(TrainOptions("first.pth"), partition, ["a"])
    ModelFile({}, cfg, ["a"]).write(Path("second.pth"))
    for model in ("first.pth", "second.pth"):
        assert build_settings(model)["INPUT.SIZE"] == expected


def test_shipped_model_gives_the_same_config_by_name_and_by_path():
    by_name, by_path = (
        build_settings("lite-voc"),
        build_settings(shutil.copy(resolve_model_path("lite-voc"), "a.pth")),
    )
    assert {key for key in by_name if by_name[key] != by_path[key]} == {"MODEL.WEIGHTS"}
    for key in ("SOLVER.IMS_PER_BATCH", "MODEL.BACKBONE.FREEZE_AT", "INPUT.AUGMENT.SCALE"):
        assert by_path[key] == build_settings("lite")[key]


@pytest.mark.parametrize(
    ("image_count", "gibibytes", "overrides", "batch_size", "learning_rate"),
    [
        (200, 80, [], 8, 0.006),
        (900, 80, [], 32, 0.012),
        (9000, 80, [], 64, 0.006 * 8**0.5),
        (9000, 8, [], 16, 0.006 * 2**0.5),
        (9000, 80, ["SOLVER.IMS_PER_BATCH", 4], 4, 0.006),
        (9000, 80, ["SOLVER.BASE_LR", 0.001], 64, 0.001),
    ],
)
def test_gpu_batch_size_follows_dataset_size_and_memory(
    monkeypatch, image_count, gibibytes, overrides, batch_size, learning_rate
):
    properties = SimpleNamespace(total_memory=gibibytes * 2**30)
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 1)
    monkeypatch.setattr(torch.cuda, "get_device_properties", lambda _: properties)
    values = build_settings("lite", image_count, overrides=["MODEL.DEVICE", "cuda", *overrides])
    assert (values["SOLVER.IMS_PER_BATCH"], values["SOLVER.BASE_LR"]) == (
        batch_size,
        pytest.approx(learning_rate),
    )


@pytest.mark.parametrize(("size", "expected"), [(384, 320), (640, 640)])
def test_fine_tuning_a_format_1_file_keeps_a_size_outside_its_automatic_range(size, expected):
    content = torch.load(ROOT / "tests/released/format1/lite.pth", weights_only=True)
    content["config"] = content["config"].replace("  SIZE: 96", f"  SIZE: {size}")
    torch.save(content, "old.pth")
    assert build_settings("old.pth")["INPUT.SIZE"] == expected
