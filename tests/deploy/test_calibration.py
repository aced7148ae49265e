import logging
from pathlib import Path

import numpy as np
import pytest

import lfip
from lfip.deploy.calibration import Calibration, compute_agreement
from lfip.inference.backends.base import Backend, ModelInfo
from lfip.structures.boxes import Predictions
from lfip.structures.input_shape import InputShape

BOX = (0.1, 0.1, 0.5, 0.5)


class BrightnessBackend(Backend):
    """Detects one box whose score is the image's maximum, clipped as a quantizer would clip it."""

    def __init__(self, max_score=1.0):
        self.info = ModelInfo(["object"], InputShape(64, 64), (64, 64), 0.5)
        self.path, self.max_score = Path("model.onnx"), max_score

    def __call__(self, pixels):
        score = min(pixels.max() / 255, self.max_score)
        return np.array([[BOX]]), np.array([[score]]), np.array([[0]])


def make_images(*values):
    return [np.full((64, 64, 3), value, np.uint8) for value in values]


def make_predictions(score, box=BOX, label=0):
    return [Predictions(np.array([box]), np.array([score]), np.array([label]))]


@pytest.mark.parametrize(
    ("other", "expected"),
    [
        (make_predictions(0.8), 1),
        (make_predictions(0.4), 2 / 3),
        (make_predictions(0.1), 1 / 8),
        (make_predictions(0.8, label=1), 0),
        (make_predictions(0.8, box=(0.3, 0.3, 0.7, 0.7)), 0),
        (make_predictions(0.8, box=[np.nan] * 4), 0),
    ],
)
def test_agreement_is_the_symmetric_fraction_of_reproduced_score(other, expected):
    for pair in ((make_predictions(0.8), other), (other, make_predictions(0.8))):
        assert compute_agreement(*pair, min_score=0.2) == pytest.approx(expected)


def test_int8_that_loses_detections_on_the_calibration_images_is_refused():
    calibration = Calibration(BrightnessBackend(), make_images(255, 255))
    calibration.verify_int8(BrightnessBackend(max_score=0.9))
    with pytest.raises(lfip.LfipError, match="20% agreement with fp32 on the calibration images"):
        calibration.verify_int8(BrightnessBackend(max_score=0.2))


def test_int8_calibrated_on_dark_frames_is_tested_on_synthetic_images(caplog):
    calibration = Calibration(BrightnessBackend(), make_images(5, 6))
    with pytest.raises(lfip.LfipError, match="on synthetic test images"):
        calibration.verify_int8(BrightnessBackend(max_score=6 / 255))
    calibration.verify_int8(BrightnessBackend())
    assert "under 10% of the calibration images" in caplog.text


def test_blank_frames_are_excluded_only_if_enough_images_remain():
    for values, expected_count in (([0] * 20 + [200] * 8, 8), ([0] * 20 + [200], 21)):
        selected = Calibration(BrightnessBackend(), make_images(*values)).select_images()
        assert (len(selected), selected[0].max()) == (expected_count, 200)


@pytest.mark.parametrize(
    ("int8_seconds", "message"),
    [(1, "2.0 times the speed of fp32."), (2, "1.0 times the speed of fp32, so it only saves")],
)
def test_speedup_is_reported(int8_seconds, message, monkeypatch, caplog):
    timestamps = iter([0, 2, 0, int8_seconds])
    monkeypatch.setattr("lfip.deploy.calibration.perf_counter", lambda: next(timestamps))
    with caplog.at_level(logging.INFO, "lfip"):
        Calibration(BrightnessBackend(), make_images(255)).verify_int8(BrightnessBackend())
    assert message in caplog.text
