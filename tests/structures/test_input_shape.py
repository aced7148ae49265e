import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lfip import LfipError
from lfip.structures.input_shape import InputShape, get_xyxy_scale

shapes = st.builds(InputShape, st.integers(32, 300), st.integers(32, 300))


@pytest.mark.parametrize("size", ["640x384", " 640 X 384", "640×384", (384, 640), [384, 640]])
def test_text_is_width_first_and_a_pair_is_height_first(size):
    assert InputShape.parse(size) == InputShape(height=384, width=640)


@given(shapes)
def test_shape_round_trips_through_text_and_config_value(shape):
    assert InputShape.parse(str(shape)) == InputShape.parse(shape.config_value) == shape


@pytest.mark.parametrize("size", ["", "x", "640x", "-640", 640.5, (640,), (64, "a"), 31, "64x5000"])
def test_invalid_size_is_rejected(size):
    with pytest.raises(LfipError, match="--size"):
        InputShape.parse(size)


@given(shapes, st.integers(40, 400), st.integers(40, 400))
def test_scaled_box_matches_the_resized_object(shape, width, height):
    box = np.array([[width // 4, height // 5, width // 2, height - 3]])
    pixels = np.zeros((height, width, 3), np.uint8)
    pixels[box[0, 1] : box[0, 3], box[0, 0] : box[0, 2]] = 255
    ys, xs = np.nonzero(shape.resize_to_input(pixels)[..., 0] > 127)
    scaled_box = shape.scale_boxes(box, width, height)
    assert scaled_box[0] == pytest.approx([xs.min(), ys.min(), xs.max() + 1, ys.max() + 1], abs=1)
    normalized_box = scaled_box / get_xyxy_scale(shape.width, shape.height)
    assert normalized_box * get_xyxy_scale(width, height) == pytest.approx(box, abs=1e-3)


@given(st.integers(200, 3000), st.integers(0, 10**6))
def test_filtered_resize_preserves_intensity_and_position_of_thin_lines(width, seed):
    column = np.random.default_rng(seed).integers(width // 10, width * 9 // 10)
    pixels = np.zeros((50, width, 3), np.uint8)
    pixels[:, column] = 255
    row = InputShape(32, 200).with_resize_method("filtered").resize_to_input(pixels)[9, :, 0]
    assert row.sum() == pytest.approx(255 * 200 / width, rel=0.5)
    assert np.average(np.arange(200), weights=row) + 0.5 == pytest.approx(
        (column + 0.5) * 200 / width, abs=0.5
    )
