import json
import shutil
import zipfile
from pathlib import Path
from types import SimpleNamespace

import pytest
import torch

from lfip.checkpoint.model_file import ModelFile
from lfip.errors import LfipError, require_extra
from lfip.modeling import count_complexity
from lfip.utils.text_table import format_table
from tests.helpers import ROOT, make_tiny_config, start_python, wait_for_process


def test_check_json_prints_only_json(shapes, cli):
    result = json.loads(cli("check", shapes, "--json"))
    assert (result["format"], result["classes"]) == ("yolo", ["disc", "box", "triangle"])
    assert result["splits"]["val"]["images"] == 12
    assert "triangle" in cli("check", shapes)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["check", "missing"], "missing: no such file or directory"),
        (["train", "DATA", "--model", "yolo"], "not one of lite-fast, lite-voc, lite, lfip300"),
        (["train", "DATA", "--minutes", "0"], "above 0"),
        (["train", "DATA", "--train-split", "day"], "no split day"),
        (["eval", "missing.pth", "DATA"], "missing.pth: no such model"),
        (["predict", "MODEL", "DATA", "--score", "50"], "from 0 to 1"),
        (["export", "MODEL", "--out", "m.tflite"], "must end in"),
        (["export", "MODEL", "--out", "m.xml", "--int8", "missing"], "no images"),
        (["convert", "DATA", "--out", "copy"], "needs --format"),
        (["convert", "DATA", "--config", "c.yaml", "--out", "m.pth"], "not to a dataset"),
    ],
)
def test_invalid_input_exits_with_message(shapes, trained, cli, arguments, message):
    with pytest.raises(SystemExit, match=message):
        cli(
            *(
                {"DATA": shapes, "MODEL": trained.model}.get(argument, argument)
                for argument in arguments
            )
        )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["train", "data"], r"(?s)Training needs.*\[train\].*detectron2\.git"),
        (["export", "lite-voc", "--out", "m.onnx"], r"pip install .*\[export\]"),
        (["predict", "lite-voc", "a.jpg", "--size", "640"], r"(?s)--size.*\[train\]"),
        (["predict", "lite-voc", "a.jpg", "--track"], "pip install --no-deps 'trackers"),
        (["predict", "m.xml", "a.jpg"], r"pip install .*\[openvino\]"),
    ],
)
def test_missing_dependency_error_has_install_command(cli, monkeypatch, arguments, message):
    monkeypatch.setattr("lfip.utils.dependencies.find_spec", lambda _: None)
    for name in ("a.jpg", "m.xml"):
        Path(name).touch()
    with pytest.raises(SystemExit, match=message):
        cli(*arguments)


@pytest.mark.parametrize(
    ("origin", "command"),
    [
        ({"url": "file:///a/lfip.whl"}, "pip install 'lfip[train] @ file:///a/lfip.whl'"),
        ({"url": "file:///a", "dir_info": {"editable": True}}, "pip install -e 'file:///a[train]'"),
        (
            {"url": "file:///a", "vcs_info": {"vcs": "git", "commit_id": "c0ffee"}},
            "pip install 'lfip[train] @ git+file:///a@c0ffee'",
        ),
    ],
)
def test_extra_install_command_uses_install_origin(monkeypatch, origin, command):
    installed = SimpleNamespace(read_text=lambda _: json.dumps(origin))
    monkeypatch.setattr("importlib.metadata.distribution", lambda _: installed)
    with pytest.raises(LfipError) as error:
        require_extra("train", "missing_module")
    assert str(error.value).endswith(f"\n    {command}")


def test_convert_writes_model_from_detectron2_checkpoint(trained, cli):
    model_file = ModelFile.read(trained.model)
    torch.save({"model": model_file.weights, "iteration": 9}, "checkpoint.pth")
    Path("config.yaml").write_text(model_file.cfg.dump())
    options = "--config", "config.yaml", "--classes", "a, b,c", "--out", "model.pth"
    assert "3 classes" in cli("convert", "checkpoint.pth", *options)
    assert ModelFile.read(Path("model.pth")).classes == ["a", "b", "c"]


def test_bench_prints_parameters_and_flops_of_config(cli, monkeypatch):
    monkeypatch.setattr("lfip.inference.bench.measure_median_seconds", lambda _: 0.02)
    cfg = make_tiny_config()
    Path("config.yaml").write_text(cfg.dump())
    rows = [line.split() for line in cli("bench", "config.yaml").splitlines()]
    counts = count_complexity(cfg)
    parameters, flops = counts["parameters"]["total"], counts["flops"]["total"]
    assert ["1", "20.0", "50.0"] in rows
    assert rows[-1] == ["total", f"{parameters / 1e6:.3f}", f"{flops / 1e9:.3f}"]


def test_long_or_unprintable_cell_affects_only_its_row():
    lines = format_table([("a" * 500, 1.0), ("\x1b[2J", None)]).splitlines()
    assert lines == [f"{'a' * 500}  1.0", f"{'?[2J':<40}    -"]


def test_wheel_trains_outside_checkout(shapes):
    for name in ("lfip", "configs"):
        shutil.copytree(ROOT / name, Path("source", name))
    for name in ("pyproject.toml", "setup.py", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, "source")
    wait_for_process(
        start_python("-m", "pip", "wheel", "--no-deps", "--no-build-isolation", "./source")
    )
    with zipfile.ZipFile(next(Path().glob("*.whl"))) as wheel:
        wheel.extractall("site")
    script = (
        "import sys, lfip.configs; from lfip.cli.main import main;"
        "assert 'site/lfip/configs' in lfip.configs.__file__; main(sys.argv[1:])"
    )
    arguments = "train", shapes, "--epochs", 0.1, "INPUT.SIZE", 96
    wait_for_process(
        start_python("-c", script, *arguments, env={"PYTHONPATH": str(Path("site").resolve())})
    )
    assert "Starting from lite-fast" in Path("runs/train/log.txt").read_text()
    assert Path("runs/train/report.html").exists()
