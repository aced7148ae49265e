import dataclasses

import pytest

from lfip.data.analysis.object_sizes import select_input_shape
from tests.helpers import make_sample

SIZES = {"SIZE": 384, "SMALLEST_SIZE": 320, "LARGEST_SIZE": 896}


def make_samples(width, height, side):
    sample = make_sample([[0, 0, side, side]], [0])
    return [dataclasses.replace(sample, width=width, height=height)]


@pytest.mark.parametrize(
    ("width", "height", "side", "expected"),
    [
        (960, 960, 100, "384"),
        (960, 960, 500, "320"),
        (960, 960, 25, "768"),
        (960, 960, 5, "896"),
        (480, 480, 5, "480"),
        (100, 100, 2, "384"),
        (1920, 1080, 150, "512x288"),
        (1080, 1920, 150, "288x512"),
        (8000, 500, 200, "1568x96"),
    ],
)
def test_input_shape_follows_aspect_ratio_and_object_size(width, height, side, expected):
    assert str(select_input_shape(make_samples(width, height, side), SIZES)) == expected


def test_max_pixels_limits_the_input_shape():
    shapes = [
        select_input_shape(make_samples(960, 960, 5), SIZES, side**2) for side in (10, 512, 2000)
    ]
    assert list(map(str, shapes)) == ["320", "512", "896"]


def test_classes_are_weighted_equally():
    sample = make_sample([[0, 0, 160, 160]] * 30 + [[0, 0, 10, 10]], [0] * 30 + [1])
    assert select_input_shape([sample], SIZES) == (384, 384)
