import json
import re
import shutil
from pathlib import Path

import pytest

import lfip
from lfip.checkpoint.model_file import ModelFile
from tests.helpers import TINY_OVERRIDES, write_file


def test_eval_matches_training_score_and_stored_threshold(trained, shapes, cli):
    scores = json.loads(cli("eval", trained.model, shapes, "--json", "--fp32"))
    assert scores["AP50"] > 70
    assert scores["AP"] == pytest.approx(trained.scores["AP"], abs=0.1)
    assert lfip.load(trained.model).score == pytest.approx(scores["best_f1"]["threshold"], abs=1e-3)


def test_classes_are_matched_by_name(trained, shapes, cli):
    shutil.copytree(shapes, "reordered")
    write_file(Path("reordered/data.yaml"), "val: val/images\nnames: [triangle, box, disc]")
    for path in Path("reordered/val/labels").iterdir():
        path.write_text(re.sub(r"(?m)^\d", lambda match: str(2 - int(match[0])), path.read_text()))
    scores = json.loads(cli("eval", trained.model, "reordered", "--json", "--fp32"))
    assert scores["per_class"] == pytest.approx(trained.scores["per_class"], abs=0.1)
    write_file(Path("reordered/data.yaml"), "val: val/images\nnames: [x, y, z]")
    with pytest.raises(SystemExit, match="none of the dataset's classes"):
        cli("eval", trained.model, "reordered")


def test_report_is_self_contained_escaped_and_has_no_absolute_paths(trained, shapes, cli):
    model_file, data = (
        ModelFile.read(trained.model),
        shutil.copytree(shapes, Path("data").resolve()),
    )
    model_file.classes[0] = "<script>alert(1)</script>"
    model_file.facts["Started from"] = "/home/alice/weights/start.pth"
    model_file.write(Path("model.pth"))
    names = json.dumps(model_file.classes)
    write_file(data / "data.yaml", f"train: train/images\nval: val/images\nnames: {names}")
    shutil.copy(next((data / "val/images").iterdir()), data / "train/images/duplicate.jpg")
    write_file(data / "val/labels/orphan.txt", "0 0.5 0.5 0.2 0.2")
    cli("eval", Path("model.pth").resolve(), data, "--out", "out")
    page = Path("out/report.html").read_text("utf-8")
    assert "<script" not in page
    assert "&lt;script&gt;alert(1)" in page
    assert {link[:5] for link in re.findall(r'(?:src|href)="([^"]*)', page)} == {"data:"}
    for text in ("Training loss", "Confusion", "Before and after", "orphan.txt", "start.pth"):
        assert text in page
    assert str(Path.cwd()) not in page
    assert "/home/alice" not in page


@pytest.mark.parametrize("options", [["--out", "runs/out"], []], ids=["--out", "default"])
def test_scores_are_printed_if_report_cannot_be_written(trained, shapes, cli, capsys, options):
    Path("runs").touch()  # a file, so that no directory can be created under it
    with pytest.raises(SystemExit, match=r"report was not written.*report\.html"):
        cli("eval", trained.model, shapes, "--json", *options)
    assert json.loads(capsys.readouterr().out)["AP50"] > 70


@pytest.mark.parametrize("amp", [True, False])
def test_training_and_eval_scores_are_equal_on_bf16_cpu(trained, shapes, cli, monkeypatch, amp):
    monkeypatch.setattr("lfip.utils.device.has_cpu_bf16", lambda: True)
    overrides = [*TINY_OVERRIDES, "SOLVER.AMP.ENABLED", amp, "SOLVER.MAX_ITER", 2]
    result = lfip.train(shapes, model=trained.model, overrides=overrides, out="run")
    output = cli("eval", result.model, shapes, "--json", "--device", "cpu", "--out", "run")
    assert json.loads(output) == result.scores
    assert ModelFile.read(result.model).history["AP"] == [(2, result.scores["AP"])]
    assert ("bfloat16" in Path("run/report_2.html").read_text()) == amp


def test_eval_replaces_only_report_from_eval(trained, shapes, cli):
    run = shutil.copytree(trained.model.parent, Path("run"))
    for _ in range(2):
        cli("eval", trained.model, shapes, "--out", run)
    assert (run / "report.html").read_bytes() == trained.report.read_bytes()
    assert sorted(path.name for path in run.glob("*.html")) == ["report.html", "report_2.html"]


def test_check_and_train_give_same_input_size_advice(shapes, cli):
    shutil.copytree(shapes, "data")
    for path in Path("data/val/labels").iterdir():
        path.write_text("0 0.5 0.5 0.01 0.01\n" * 9)
    write_file(Path("data/train/labels/0000.txt"), "0 0.5 0.5 0.01 0.01")
    [advice] = [line for line in cli("check", "data").splitlines() if "8 px" in line]
    cli("train", "data", "--out", "run", "SOLVER.MAX_ITER", 1)
    assert advice in Path("run/log.txt").read_text()
    assert "384x288" in advice
