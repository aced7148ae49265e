import csv
import json
import runpy
import shutil
from pathlib import Path

import pytest

from lfip.checkpoint.model_file import ModelFile
from lfip.data.dataset import Dataset
from lfip.data.partition import hash_image
from tests.helpers import ROOT, TINY_OVERRIDES, start_python, wait_for_process

RUN = ROOT / "projects" / "LFIP" / "run.py"


def test_row_is_trained_on_trainval_evaluated_on_test_and_recorded(devkit, trained, cli):
    shutil.copy(ROOT / "projects/LFIP/results.csv", "results.csv")
    published = list(csv.DictReader(Path("results.csv").read_text().splitlines()))
    settings = (
        *TINY_OVERRIDES,
        "MODEL.WEIGHTS",
        trained.model,
        "SOLVER.BASE_LR",
        1e-4,
        "TEST.EVAL_PERIOD",
        2,
    )
    settings += "MODEL.LFIP.HEAD.CLASS_KERNEL", 1
    command = (
        RUN,
        "lite-224-no-pyramid",
        devkit,
        "--epochs",
        3,
        "--results",
        "results.csv",
        "--out",
        "run",
    )
    for _ in range(2):  # the second call resumes a finished run
        wait_for_process(start_python(*command, *settings))
    *kept, first, second = csv.DictReader(Path("results.csv").read_text().splitlines())
    assert first == second
    assert [{key: row[key] for key in published[0]} for row in kept] == published
    described = [first[key] for key in ("row", "recipe", "epochs", "steps", "device")]
    assert described == ["lite-224-no-pyramid", "own", "3", "4", "CPU"]

    on_test = json.loads(cli("eval", "run/model.pth", devkit, "--split", "test", "--json"))
    held_out = json.loads(cli("eval", "run/model.pth", devkit, "--json"))
    assert (held_out["split"], held_out["images"]) == ("held-out", 3)
    assert on_test["voc07_mAP"] > 70
    assert float(first["mAP"]) == pytest.approx(on_test["voc07_mAP"], abs=0.01)
    assert float(first["AP"]) == pytest.approx(on_test["AP"], abs=0.01)
    assert float(first["held_out_mAP"]) == pytest.approx(held_out["voc07_mAP"], abs=0.01)
    curve = dict(point.split(":") for point in first["held_out_AP50_by_step"].split())
    assert list(curve) == ["2", "4"]
    assert f"{held_out['AP50']:.1f}" in curve.values()

    cfg = ModelFile.read("run/model.pth").cfg
    assert cfg.DATASETS.TRAIN == ("VOCdevkit/trainval",)
    assert set(cfg.DATASETS.HELD_OUT) < set(map(hash_image, Dataset(devkit).samples("trainval")))


def test_short_row_uses_and_records_the_short_recipe(devkit):
    small = "INPUT.SIZE", 32, "MODEL.BACKBONE.PRETRAINED", False
    wait_for_process(
        start_python(
            RUN, "ssd300", devkit, "--short", "--epochs", 0.1, "--results", "r.csv", *small
        )
    )
    [row] = csv.DictReader(Path("r.csv").read_text().splitlines())
    assert (row["row"], row["recipe"]) == ("ssd300", "short")
    solver = ModelFile.read("output/ssd300-short-0.1-epochs-seed-0/model.pth").cfg.SOLVER
    assert (solver.OPTIMIZER, solver.IMS_PER_BATCH) == ("AdamW", 4)


def test_plot_has_one_line_per_run_of_the_selected_rows():
    header = "row,seed,settings,held_out_AP50_by_step\n"
    Path("r.csv").write_text(f"{header}a,0,,1:5.0 2:7.5\nb,0,,1:9.0\na,1,,1:6.0\n")
    plot_curves = runpy.run_path(str(RUN.with_name("plot_curves.py")))["plot_curves"]
    lines = plot_curves(Path("r.csv"), ["a"]).axes[0].lines
    assert [line.get_xydata().tolist() for line in lines] == [[[1, 5], [2, 7.5]], [[1, 6]]]
