from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lfip.data.transforms import augmentation
from lfip.data.transforms.augmentation import (
    UNIT_BOX,
    GeometricTransform,
    sample_mosaic,
    sample_scale_jitter,
    sample_ssd_crop,
    shift_to_object,
)
from lfip.data.transforms.transform import (
    apply_transform,
    create_canvas,
    sample_color_matrix,
    select_decode_reduction,
)
from lfip.structures.boxes import compute_iou
from lfip.structures.input_shape import FilteredShape, InputShape

BOX = np.array([[0.2, 0.3, 0.5, 0.8]])
SAMPLERS = {
    "ssd": lambda rng: sample_ssd_crop(rng, BOX, 4 / 3),
    "jitter": lambda rng: sample_scale_jitter(rng, (0.5, 1.5)),
    "mosaic": lambda rng: sample_mosaic(rng, (0.5, 1.0))[rng.integers(4)],
}


@pytest.mark.parametrize("kind", SAMPLERS)
@pytest.mark.parametrize("shape", [InputShape(128, 128), FilteredShape(96, 160)])
@given(seed=st.integers(0, 10**6))
def test_transformed_box_matches_transformed_pixels(kind, shape, seed):
    pixels, canvas = np.zeros((300, 400, 3), np.uint8), create_canvas(shape)
    pixels[90:240, 80:200] = 255
    boxes, keep = apply_transform(
        canvas, pixels, BOX, SAMPLERS[kind](np.random.default_rng(seed)), shape
    )
    assert keep[0] or kind != "ssd"
    if keep[0]:
        ys, xs = np.nonzero(canvas[..., 0] > 127)
        assert boxes[0] == pytest.approx([xs.min(), ys.min(), xs.max() + 1, ys.max() + 1], abs=1)


@given(st.integers(0, 10**6), st.floats(0, 0.95), st.floats(0, 0.95))
def test_shift_to_object_shows_the_whole_object_with_minimal_padding(seed, x, y):
    rng, box = np.random.default_rng(seed), np.array([x, y, x + 0.05, y + 0.05])
    transform = sample_mosaic(rng, (0.2, 2.0))[rng.integers(4)]
    (start, end), (cell_start, cell_end) = np.reshape(
        shift_to_object(rng, transform, box)[:2], (2, 2, 2)
    )
    assert end - start == pytest.approx(transform.extent[2:] - transform.extent[:2])
    points = start + box.reshape(2, 2) * (end - start)
    assert (points > cell_start - 1e-9).all() and (points < cell_end + 1e-9).all()
    visible_size = np.minimum(end, cell_end) - np.maximum(start, cell_start)
    assert visible_size == pytest.approx(np.minimum(end - start, cell_end - cell_start))


@given(st.integers(0, 10**6))
def test_crop_needs_the_minimum_iou_with_one_box(seed):
    boxes = np.array([[0.1, 0.1, 0.7, 0.7], [0.95, 0.95, 1, 1]])
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(augmentation, "CROP_MIN_IOUS", (0.3,))
        crop = augmentation._sample_iou_crop(np.random.default_rng(seed), UNIT_BOX, boxes, 1)
    assert not np.array_equal(crop, UNIT_BOX)
    assert compute_iou(crop[None], boxes).max() >= 0.3


def test_color_matrix_is_the_identity_at_strength_0():
    assert sample_color_matrix(np.random.default_rng(0), 0) == pytest.approx(np.eye(3, 4))


def test_decode_reduction_never_causes_upsampling():
    assert (
        select_decode_reduction(GeometricTransform(UNIT_BOX), 4000, 3000, InputShape(300, 300)) == 8
    )
    assert (
        select_decode_reduction(GeometricTransform(3 * UNIT_BOX), 4000, 3000, InputShape(300, 300))
        == 2
    )
    assert (
        select_decode_reduction(GeometricTransform(UNIT_BOX), 500, 375, InputShape(300, 300)) == 1
    )


@pytest.mark.parametrize(
    ("changes", "strength", "expected_bgr"),
    [
        ((1, 0, 0, 0), 0.5, (56, 96, 176)),  # brightness + 16
        ((0, -1, 0, 0), 1, (20, 40, 80)),  # contrast * 0.5
        ((0, 0, -1, 0), 1, (70, 90, 130)),  # halfway to the luma, 99.4
        ((0, 0, -1, 0), 2, (99, 99, 99)),
        ((0, 0, 0, 1), 120 / 18, (160, 40, 80)),  # a hue rotation of 120° permutes the channels
        ((1, 1, 0, 0), 1, (108, 168, 255)),  # contrast applies after brightness, and saturates
    ],
)
def test_color_matrix_changes_a_pixel_by_known_amounts(changes, strength, expected_bgr):
    rng = SimpleNamespace(uniform=lambda *_: np.array(changes), random=np.zeros)
    shape, pixels = InputShape(32, 32), np.full((32, 32, 3), (40, 80, 160), np.uint8)
    canvas, color_matrix = create_canvas(shape), sample_color_matrix(rng, strength)
    apply_transform(canvas, pixels, BOX, GeometricTransform(UNIT_BOX), shape, color_matrix)
    assert tuple(canvas[0, 0]) == expected_bgr
