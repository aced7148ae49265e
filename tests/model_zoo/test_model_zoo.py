import runpy
from pathlib import Path

import numpy as np
import pytest
import torch
from detectron2.engine import DefaultPredictor
from detectron2.utils.file_io import PathManager
from matplotlib.cbook import get_sample_data

from lfip import LfipError, model_zoo
from lfip.checkpoint.model_file import ModelFile
from lfip.utils.images import read_image, write_image
from tests.helpers import ROOT
from tests.inference.clips import read_clip, write_clip

PORTRAIT = get_sample_data("grace_hopper.jpg", asfileobj=False)
PERSON_CLASS = 14


@pytest.mark.parametrize(
    ("config", "name"), [("lite.yaml", "lite-voc"), ("lite_fast", "lite-fast")]
)
def test_get_returns_the_trained_model_at_its_input_size(config, name):
    model, expected = model_zoo.get(config, trained=True, device="cpu"), ModelFile.read(name)
    assert model_zoo.get_checkpoint_url(config) == str(expected.path)
    assert model.input_shape.config_value == expected.cfg.INPUT.SIZE
    torch.testing.assert_close(model.state_dict(), expected.weights, check_dtype=False)


def test_missing_config_and_missing_weights_list_the_alternatives():
    with pytest.raises(LfipError, match=r"voc_lfip300\.yaml"):
        model_zoo.get_config_file("faster_rcnn.yaml")
    with pytest.raises(LfipError, match=r"no trained weights.*lite_fast\.yaml"):
        model_zoo.get_config("voc_lfip300.yaml", trained=True)


@pytest.mark.parametrize("section", ["LFIP", "ROI_HEADS", "RETINANET"])
def test_default_predictor_loads_weights_by_name_and_applies_the_score_threshold(section):
    cfg = model_zoo.get_config("lite_fast.yaml")
    assert cfg.MODEL.WEIGHTS == "lite-fast"
    cfg.MODEL[section].SCORE_THRESH_TEST = 0.5
    instances = DefaultPredictor(cfg)(read_image(PORTRAIT))["instances"]
    assert instances.pred_classes.tolist() == [PERSON_CLASS]


@pytest.mark.parametrize("directory", ["lite-fast", "lite-fast-run"])
def test_paths_that_start_with_a_model_name_are_ordinary_paths(directory):
    PathManager.mkdirs(directory)
    with PathManager.open(f"{directory}/log.txt", "w") as stream:
        stream.write("text")
    assert PathManager.ls(directory) == ["log.txt"]
    assert Path(PathManager.get_local_path(f"{directory}/log.txt")).read_text() == "text"


def test_demo_draws_images_and_videos_above_the_threshold():
    main = runpy.run_path(str(ROOT / "projects/LFIP/demo.py"))["main"]
    pixels = np.ascontiguousarray(read_image(PORTRAIT)[::4, ::4])
    write_image(Path("image.png"), pixels)
    write_clip(Path("clip.mp4"), [pixels] * 2)

    def count_drawn_pixels(name):
        difference = read_image(Path("out", name)).astype(int) - pixels
        return (np.abs(difference).max(axis=2) > 50).sum()

    arguments = ["--model", "lite-fast", "--output", "out", "--input", "image.png"]
    main([*arguments, "clip.mp4"])
    assert len(read_clip(Path("out/clip.mp4"))) == 2
    drawn_count = count_drawn_pixels("image.jpg")
    main([*arguments, "--confidence-threshold", "0.999"])
    assert count_drawn_pixels("image.jpg") < drawn_count / 5
