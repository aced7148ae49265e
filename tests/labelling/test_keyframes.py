from pathlib import Path

import cv2
import numpy as np
import pytest

from lfip.data.synthetic import draw_scene
from lfip.inference.sources import Frame, list_sources
from lfip.labelling.keyframes import select_keyframes
from tests.helpers import write_file


def select_indices(images, interval):
    [source] = list_sources(write_file(Path("video.mp4"), ""), [])
    frames = (Frame(source, image, index, index * interval) for index, image in enumerate(images))
    return [frame.number for frame in select_keyframes(frames)]


def make_scene(seed, width=320, height=240):
    return draw_scene(np.random.default_rng(seed), width, height, 6)[0]


def test_moving_object_yields_one_keyframe_per_second():
    images = np.repeat(make_scene(0)[None], 35, axis=0)
    for index, image in enumerate(images):
        image[100:120, 8 * index : 8 * index + 20] ^= 128
    assert select_indices(images, interval=0.1) == [0, 10, 20, 30]


@pytest.mark.parametrize(
    ("width", "height", "side", "contrast"), [(640, 480, 4, 60), (1920, 1080, 8, -60)]
)
def test_motion_of_a_small_object_is_detected(width, height, side, contrast):
    images = np.full((4, height, width, 3), 110, np.uint8)
    for index, image in enumerate(images):
        left = 21 + index * width // 20
        image[201 : 201 + side, left : left + side] = 110 + contrast
    assert select_indices(images, interval=1) == [0, 1, 2, 3]


def test_repeated_scene_is_dropped_despite_shake_exposure_and_noise():
    canvas = make_scene(0, 660, 500)
    scene = canvas[10:-10, 10:-10]
    noise = np.random.default_rng(0).normal(0, 8, scene.shape)
    repeats = [
        canvas[7:-13, 14:-6],
        cv2.convertScaleAbs(scene, alpha=0.7),
        (scene + noise).clip(0, 255).astype(np.uint8),
    ]
    assert select_indices([scene, make_scene(1, 640, 480), *repeats], interval=5) == [0, 1]


def test_interleaved_cameras_have_separate_histories():
    sources, scene = list_sources([0, 1], []), make_scene(0)
    frames = [Frame(source, scene, index, index) for index in range(3) for source in sources]
    assert [(frame.source.address, frame.number) for frame in select_keyframes(frames)] == [
        (0, 0),
        (1, 0),
    ]
