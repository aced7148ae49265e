import numpy as np
import pytest

from lfip.utils.resize import resize_image


@pytest.mark.parametrize("width", [20, 64, 150])
def test_bilinear_resize_samples_at_pixel_centers(width):
    """SSD's released weights expect this: no half-pixel shift, and no low-pass filter."""
    row = np.random.default_rng(0).integers(256, size=64, dtype=np.uint8)
    centers = (np.arange(width) + 0.5) * 64 / width - 0.5
    resized = resize_image(np.tile(row[:, None], (8, 1, 3)), width, 8)
    assert resized[4, :, 0] == pytest.approx(np.interp(centers, np.arange(64), row), abs=1)


def test_bilinear_resize_by_four_keeps_a_line_in_any_column():
    for column in range(32):
        pixels = np.zeros((32, 32, 3), np.uint8)
        pixels[:, column] = 255
        assert resize_image(pixels, 8, 8)[4, column // 4, 0] == 64
