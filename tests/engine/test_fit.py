import json
import os
import shutil
import signal
import time
from pathlib import Path
from unittest.mock import Mock

import cv2
import numpy as np
import pytest
import torch

import lfip
from lfip import LfipError
from lfip.checkpoint import model_source
from lfip.checkpoint.model_file import ModelFile
from lfip.data.dataset import Dataset
from lfip.data.partition import hash_image
from lfip.engine.hooks import time_budget
from lfip.engine.train_loop import TrainStep
from lfip.engine.trainer import Trainer
from tests.helpers import (
    TINY_OVERRIDES,
    start_python,
    wait_for_process,
    write_file,
    write_noise_image,
)

SHORT_RUN_OVERRIDES = [
    *TINY_OVERRIDES,
    "SOLVER.MAX_ITER",
    "12",
    "SOLVER.CHECKPOINT_PERIOD",
    "3",
    "TEST.EVAL_PERIOD",
    "4",
]


def run_short_training(data, *overrides, **options):
    return lfip.train(data, overrides=[*SHORT_RUN_OVERRIDES, *overrides], **options)


def read_final_weights(directory):
    checkpoint = ModelFile.read(Path(directory, "model_final.pth"))
    best = ModelFile.read(Path(directory, "model.pth"))
    return checkpoint.weights, checkpoint.trainer["live_weights"], best.weights


def call_before_step(monkeypatch, iteration, action):
    run_step = TrainStep.run_step

    def run_action_and_step(step):
        if step.iter == iteration:
            action(step)
        run_step(step)

    monkeypatch.setattr(TrainStep, "run_step", run_action_and_step)


@pytest.fixture(scope="module")
def uninterrupted(shapes, tmp_path_factory):
    return run_short_training(shapes, out=tmp_path_factory.mktemp("uninterrupted"))


@pytest.mark.parametrize("signum", [signal.SIGINT, signal.SIGTERM])
def test_a_stopped_run_resumes_to_the_same_weights(shapes, uninterrupted, monkeypatch, signum):
    with monkeypatch.context() as patch:
        call_before_step(patch, 4, lambda _: os.kill(os.getpid(), signum))
        with pytest.raises(KeyboardInterrupt, match="after 5 iterations"):
            run_short_training(shapes)
    lfip.train(shapes, resume=True)
    assert "resuming from iteration 5" in Path("runs/train/log.txt").read_text()
    torch.testing.assert_close(
        read_final_weights("runs/train"),
        read_final_weights(uninterrupted.model.parent),
        atol=0,
        rtol=0,
    )
    assert [path.name for path in Path("runs/train").glob("model_*")] == ["model_final.pth"]


def test_a_killed_run_resumes_from_the_last_valid_checkpoint(shapes):
    settings = [*SHORT_RUN_OVERRIDES, "SOLVER.MAX_ITER", "40", "SOLVER.CHECKPOINT_PERIOD", "1"]
    process = start_python("-m", "lfip", "train", shapes, "--out", "killed", *settings)
    while not any(Path("killed").glob("model_00000[1-3]?.pth")):
        assert process.poll() is None, process.stdout.read()
        time.sleep(0.01)
    process.kill()
    wait_for_process(process, succeeds=False)
    newest = Path("killed", Path("killed/last_checkpoint").read_text())
    newest.write_bytes(newest.read_bytes()[:1000])
    for directory in ("killed", "never started"):
        lfip.train(shapes, overrides=settings, out=directory, resume=True)
    assert "resuming from iteration" in Path("killed/log.txt").read_text()
    torch.testing.assert_close(
        read_final_weights("killed"), read_final_weights("never started"), atol=0, rtol=0
    )


@pytest.mark.parametrize("call_count", [1, 3], ids=["periodic", "last"])
def test_a_signal_during_validation_stops_immediately_and_loses_no_state(
    shapes, uninterrupted, monkeypatch, call_count
):
    calls, original_test = [], Trainer.test

    def send_signal_or_test(*arguments):
        calls.append(arguments)
        if len(calls) == call_count:
            os.kill(os.getpid(), signal.SIGTERM)
            pytest.fail("validation continued after SIGTERM")
        return original_test(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(Trainer, "test", staticmethod(send_signal_or_test))
        with pytest.raises(KeyboardInterrupt, match=f"after {4 * call_count} iterations"):
            run_short_training(shapes, out="run")
    assert run_short_training(shapes, out="run", resume=True).scores == uninterrupted.scores
    torch.testing.assert_close(
        read_final_weights("run"), read_final_weights(uninterrupted.model.parent), atol=0, rtol=0
    )
    assert ModelFile.read("run/model.pth").history == ModelFile.read(uninterrupted.model).history


def test_model_is_saved_if_the_last_validation_fails(shapes, monkeypatch):
    monkeypatch.setattr(Trainer, "test", staticmethod(lambda *_: 1 / 0))
    with pytest.raises(ZeroDivisionError):
        run_short_training(shapes, "TEST.EVAL_PERIOD", "0", out="run")
    final, _, saved = read_final_weights("run")
    torch.testing.assert_close(final, saved, atol=0, rtol=0)


@pytest.mark.parametrize(
    ("role", "change"),
    [
        ("training", lambda data: write_file(data / "train/labels/0000.txt", "0 0.5 0.5 0.2 0.2")),
        ("training", lambda data: (data / "train/images/0000.jpg").unlink()),
        ("training", lambda data: write_noise_image(data / "train/images/0000.jpg", 160, 120)),
        ("validation", lambda data: write_file(data / "val/labels/0000.txt", "")),
    ],
)
def test_resume_accepts_a_renamed_dataset_and_refuses_a_modified_one(shapes, role, change):
    run_short_training(shapes, "SOLVER.MAX_ITER", "1", out="run")
    moved = shutil.copytree(shapes, Path("elsewhere", "renamed"))
    run_short_training(moved, "SOLVER.MAX_ITER", "2", out="run", resume=True)
    change(moved)
    with pytest.raises(LfipError, match=f"{role} images or labels have changed"):
        run_short_training(moved, out="run", resume=True)


def test_two_runs_cannot_share_a_directory(shapes, monkeypatch):
    outputs = []

    def start_second_run(_):
        other = start_python(
            "-m", "lfip", "train", shapes, "--out", "run", "--resume", *SHORT_RUN_OVERRIDES
        )
        outputs.append(wait_for_process(other, succeeds=False))

    call_before_step(monkeypatch, 1, start_second_run)
    run_short_training(shapes, out="run")
    assert outputs == ["error: run is in use by another run.\n"]


def test_user_files_in_the_output_directory_are_not_modified(shapes):
    for name in ("config.yaml", "report.html", "log.txt"):
        write_file(Path("run", name), "user content")
    with pytest.raises(LfipError, match=r"overwrite run/config\.yaml"):
        run_short_training(shapes, out="run")
    Path("run/config.yaml").rename("run/custom.yaml")
    with pytest.raises(LfipError, match="multiple of"):
        run_short_training(shapes, "SOLVER.IMS_PER_BATCH", "0", out="run")
    assert run_short_training(shapes, out="run").report == Path("run/report_2.html")
    assert Path("run/report.html").read_text() == Path("run/log.txt").read_text() == "user content"
    assert Path("run/log_2.txt").read_text().count("training on train") == 2


def test_non_square_input_trains_and_its_shape_is_saved(shapes, cli):
    settings = [
        item
        for pair in zip(TINY_OVERRIDES[::2], TINY_OVERRIDES[1::2], strict=True)
        if pair[0] != "INPUT.SIZE"
        for item in pair
    ]
    cli("train", shapes, "--size", "96x64", "--epochs", 20, "--out", "run", *settings)
    assert lfip.load("run/model.pth").backend.info.input_shape == (64, 96)
    assert json.loads(cli("eval", "run/model.pth", shapes, "--json"))["AP50"] > 60
    assert "at 96x64 px" in Path("run/report.html").read_text()


def test_resume_without_a_checkpoint_backs_up_the_existing_model(shapes):
    write_file(Path("run/model.pth"), "existing model")
    run_short_training(shapes, out="run", resume=True)
    assert Path("run/earlier.pth").read_text() == "existing model"


def test_changed_settings_are_applied_or_refused(shapes):
    run_short_training(shapes, out="run")
    with pytest.raises(LfipError, match="holds an earlier run"):
        run_short_training(shapes, out="run")
    with pytest.raises(LfipError, match=r"INPUT\.SIZE 128; it was 96"):
        run_short_training(shapes, "INPUT.SIZE", "128", out="run", resume=True)
    with pytest.raises(LfipError, match="Cannot resume"):
        run_short_training(shapes, model="ssd300", out="run", resume=True)
    with pytest.raises(LfipError, match="did not start from"):
        run_short_training(shapes, model="run/model.pth", out="run", resume=True)
    run_short_training(
        shapes, "SOLVER.MAX_ITER", "14", "SOLVER.BASE_LR", "0.5", out="run", resume=True
    )
    state = ModelFile.read("run/model_final.pth").trainer
    assert state["iteration"] == 13
    assert state["step"]["optimizer"]["param_groups"][0]["initial_lr"] == 0.5


def test_a_loss_that_is_not_finite_stops_the_run_and_keeps_the_checkpoint(shapes, monkeypatch):
    call_before_step(monkeypatch, 7, lambda step: step.detector.network.pixel_std.zero_())
    with pytest.raises(LfipError, match=r"(?s)iteration 7.*images/\d+\.jpg"):
        run_short_training(shapes, out="run")
    saved = ModelFile.read(Path("run", Path("run/last_checkpoint").read_text()))
    assert all(tensor.isfinite().all() for tensor in saved.weights.values())


def test_time_budget_sets_max_iter(shapes, monkeypatch):
    class FakeClock:
        now = 0.0

        @classmethod
        def monotonic(cls):
            return cls.now

    run_step = TrainStep.run_step

    def run_five_second_step(step):
        FakeClock.now += 5
        run_step(step)

    monkeypatch.setattr(time_budget, "time", FakeClock)
    monkeypatch.setattr(TrainStep, "run_step", run_five_second_step)
    lfip.train(shapes, minutes=1, overrides=TINY_OVERRIDES, out="run", started=0.0)
    assert 45 <= FakeClock.now <= 55
    assert Path("run/report.html").exists()


def test_fine_tuning_on_other_classes_resets_only_the_classifier(trained, shapes, monkeypatch):
    read_torch_file = Mock(wraps=model_source.read_torch_file)
    monkeypatch.setattr(model_source, "read_torch_file", read_torch_file)
    write_file(Path("other.yaml"), f"path: {shapes}\ntrain: train\nval: val\nnames: [a, b, c]")
    no_update_overrides = (
        "SOLVER.BASE_LR",
        "0",
        "MODEL.LFIP.NORM",
        "FrozenBN",
        "SOLVER.MAX_ITER",
        "1",
    )
    result = lfip.train("other.yaml", model=trained.model, overrides=no_update_overrides, out="run")
    old, new = ModelFile.read(trained.model).weights, ModelFile.read(result.model).weights
    assert {k for k in old if not torch.equal(old[k], new[k])} == {
        k for k in old if ".head.logits." in k
    }
    assert "classifier is reset" in Path("run/log.txt").read_text()
    assert read_torch_file.call_count == 1


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        (["SOLVER.IMS_PER_BATCH", "1", "INPUT.SIZE", "32"], "too few for BN"),
        (["MODEL.LFIP.NUM_CLASSES", "7"], "has 3 classes"),
        (["SOLVER.BASE_RL", "1"], "not a config key"),
        (["SOLVER.BASE_LR"], "has no value"),
        (["MODEL.BACKBONE.PRETRAINED", "True"], "Cannot fetch the ImageNet weights"),
    ],
)
def test_invalid_settings_are_refused_before_training(shapes, overrides, message):
    with pytest.raises(LfipError, match=message):
        run_short_training(shapes, *overrides, out="run")
    assert not any(Path().glob("run/*.pth"))


def test_resume_without_an_output_directory_never_modifies_a_finished_run(shapes, monkeypatch):
    def train_until(max_iter, *overrides, **options):
        return run_short_training(shapes, "SOLVER.MAX_ITER", max_iter, *overrides, **options)

    finished = train_until(1).model
    expected_bytes = finished.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(Trainer, "build_model", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            train_until(2)
    assert train_until(2, resume=True).model == Path("runs/train_2/model.pth")
    assert "resuming" not in Path("runs/train_2/log.txt").read_text()

    # A refused run is not the latest run, and a finished run continues in a new directory.
    second_bytes = Path("runs/train_2/model.pth").read_bytes()
    with pytest.raises(LfipError, match="Cannot resume"):
        train_until(3, "SEED", 2, resume=True)
    extended = train_until(3, resume=True).model
    assert extended == Path("runs/train_3/model.pth")
    assert "resuming from iteration 2" in extended.with_name("log.txt").read_text()
    assert finished.read_bytes() == expected_bytes
    assert Path("runs/train_2/model.pth").read_bytes() == second_bytes


def test_pixel_range_of_16_bit_images_is_selected_and_used_for_training(monkeypatch):
    rng, batches = np.random.default_rng(0), []
    for index, split in enumerate(["train", "train", "val"]):
        pixels = rng.integers(29300, 29556, (64, 64), dtype=np.uint16)
        write_file(Path(f"data/{split}/images/{index}.png"), cv2.imencode(".png", pixels)[1].data)
        write_file(Path(f"data/{split}/labels/{index}.txt"), "0 0.5 0.5 0.4 0.4")
    write_file(Path("data/classes.txt"), "cell")
    call_before_step(monkeypatch, 1, lambda step: batches.append(step.batch))
    overrides = "SOLVER.MAX_ITER", 2, "INPUT.AUGMENT.GEOMETRY", "none"
    result = run_short_training("data", *overrides)
    assert (
        pytest.approx((29300, 29555), abs=30) == ModelFile.read(result.model).cfg.INPUT.PIXEL_RANGE
    )
    assert batches[0].pixels[0, ..., 0].float().std() > 20


def test_fine_tuning_does_not_train_on_the_models_held_out_images(trained, shapes, monkeypatch):
    samples, file_names = Dataset(shapes).samples("train")[:40], []
    model_file = ModelFile.read(trained.model)
    model_file.cfg.DATASETS.HELD_OUT = list(map(hash_image, samples))
    model_file.write(Path("initial.pth"))
    call_before_step(monkeypatch, 1, lambda step: file_names.extend(step.batch.files))
    result = lfip.train(shapes, model="initial.pth", overrides={"SOLVER.MAX_ITER": 2})
    assert file_names
    assert not any(str(sample.image) in "".join(file_names) for sample in samples)
    assert set(ModelFile.read(result.model).cfg.DATASETS.HELD_OUT) == set(map(hash_image, samples))
