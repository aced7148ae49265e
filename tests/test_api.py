"""The functions of `lfip` return what the commands print."""

import json
from pathlib import Path

import pytest

import lfip
from lfip.checkpoint.model_file import ModelFile
from tests.helpers import TINY_OVERRIDES


def test_version_matches_the_cli(cli, capsys):
    with pytest.raises(SystemExit):
        cli("--version")
    assert capsys.readouterr().out == f"lfip {lfip.__version__}\n"


def test_check_and_evaluate_match_the_cli(shapes, trained, cli):
    assert lfip.check(shapes) == json.loads(cli("check", shapes, "--json"))
    scores = lfip.evaluate(trained.model, shapes)
    assert not any(Path().iterdir())
    printed = json.loads(cli("eval", trained.model, shapes, "--json"))
    assert scores["AP50"] > 50
    assert scores.items() <= printed.items()


def test_train_accepts_dict_overrides_and_an_epoch_callback(shapes):
    overrides = dict(zip(TINY_OVERRIDES[::2], TINY_OVERRIDES[1::2], strict=True))
    overrides |= {"SOLVER.BASE_LR": 0.002, "MODEL.LFIP.ATTENTION.LEVELS": [], "SEED": 7}
    epochs = []
    result = lfip.train(shapes, epochs=3, batch=16, overrides=overrides, on_epoch=epochs.append)
    assert [(epoch.epoch, epoch.progress) for epoch in epochs] == [(1, 1 / 3), (2, 2 / 3), (3, 1)]
    assert epochs[0].loss > epochs[-1].loss > 0
    assert epochs[-1].scores["AP50"] == pytest.approx(result.scores["AP50"])
    cfg = ModelFile.read(result.model).cfg
    assert (cfg.SOLVER.BASE_LR, list(cfg.MODEL.LFIP.ATTENTION.LEVELS), cfg.SEED) == (0.002, [], 7)
    with pytest.raises(lfip.LfipError, match=r"SOLVER\.LR"):
        lfip.train(shapes, overrides={"SOLVER.LR": 0.1})
