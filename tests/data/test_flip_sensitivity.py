from pathlib import Path

import cv2
import numpy as np
import pytest

from lfip.config.values import describe_flips
from lfip.data.analysis.flip_sensitivity import find_flip_sensitive_classes
from lfip.data.dataset import Dataset
from lfip.data.partition import partition_dataset
from lfip.engine.auto_config import build_config
from lfip.engine.options import TrainOptions
from lfip.utils.images import write_image
from tests.helpers import write_file

ARROW = np.array([[0, 0.3], [0.5, 0.3], [0.5, 0], [1, 0.5], [0.5, 1], [0.5, 0.7], [0, 0.7]])
OUTLINES = {
    "right": ARROW,
    "left": [1, 0] + [-1, 1] * ARROW,
    "down": ARROW[:, ::-1],
    "up": [0, 1] + [1, -1] * ARROW[:, ::-1],
}


def create_arrow_dataset(*directions):
    """The classes are named a, b and so on, so only the pixels show their directions."""
    rng = np.random.default_rng(0)
    for index in range(30):
        pixels = cv2.resize(rng.integers(0, 255, (3, 3, 3), np.uint8), (100 * len(directions), 100))
        lines = []
        for position, label in enumerate(rng.permutation(len(directions))):
            size, corner = (
                rng.uniform(30, 70, 2),
                rng.uniform(0, 30, 2) + np.array([100 * position, 0]),
            )
            points = np.rint(corner + size * OUTLINES[directions[label]]).astype(np.int32)
            cv2.fillPoly(pixels, [points], rng.choice([0, 255], 3).tolist())
            box = np.r_[corner + size / 2, size] / np.tile(pixels.shape[1::-1], 2)
            lines.append(" ".join(map(str, [label, *box])))
        write_image(Path(f"arrows/images/{index}.jpg"), pixels)
        write_file(Path(f"arrows/labels/{index}.txt"), "\n".join(lines))
    write_file(Path("arrows/classes.txt"), "\n".join("abcd"[: len(directions)]))
    return Dataset("arrows")


@pytest.mark.parametrize(
    ("directions", "expected"),
    [
        (("left", "right"), [0, 1]),
        (("up", "left", "down", "right"), [1, 3]),
        (("up", "down"), []),
        # A flip changes "left", but not into another class of the dataset.
        (("left", "up"), []),
        # These are indistinguishable with or without flips.
        (("left", "left"), []),
    ],
)
def test_only_classes_that_mirror_each_other_are_found(directions, expected):
    assert (
        find_flip_sensitive_classes(create_arrow_dataset(*directions).load_all_samples())
        == expected
    )


def test_flip_sensitive_classes_disable_flips_unless_overridden():
    dataset = create_arrow_dataset("left", "right")
    cfg = build_config(TrainOptions("lite"), partition_dataset(dataset), dataset.classes)
    assert cfg.INPUT.RANDOM_FLIP == "none"
    assert describe_flips(cfg).startswith("none, since a, b ")
    options = TrainOptions("lite", overrides=["INPUT.RANDOM_FLIP", "horizontal"])
    assert (
        describe_flips(build_config(options, partition_dataset(dataset), dataset.classes))
        == "horizontal"
    )
