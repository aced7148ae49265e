import cv2
import numpy as np
import pytest

from lfip import LfipError
from lfip.utils.images import read_image, select_pixel_range
from lfip.utils.pixel_formats import parse_pixel_range

# Bands of 4 columns, from 0 to 255.
GRAY = np.tile(np.repeat(np.arange(0, 256, 17), 4), (16, 1))


def write_images(*arrays):
    names = [f"{index}.tif" for index in range(len(arrays))]
    for name, pixels in zip(names, arrays, strict=True):
        assert cv2.imwrite(name, pixels)
    return names


@pytest.mark.parametrize(
    ("dtype", "gain", "offset", "outlier"),
    [
        ("uint16", 1, 29300, 0),  # centikelvin, with a dead pixel
        ("uint16", 16, 0, 65535),  # 12 bits, with a hot pixel
        ("int16", 8, -1024, -32768),
        ("int32", 4, -1024, -9999),
        ("int32", 2**16, 2**16, 0),
        ("uint32", 2**24, 0, 0),
        ("float32", 0.1, 20, np.nan),
        ("float32", 2, -100, -3.4e38),
    ],
)
def test_high_depth_image_keeps_its_contrast(dtype, gain, offset, outlier):
    pixels = (GRAY * gain + offset).astype(dtype)
    pixels[8, 30] = outlier
    for source in (*write_images(pixels), pixels):
        assert np.abs(read_image(source)[:8, :, 0] - GRAY[:8]).max() <= 1


@pytest.mark.parametrize("fill_value", [0, 65535])
def test_padding_does_not_flatten_a_narrow_range(fill_value):
    pixels = np.pad(GRAY + 29300, 4, constant_values=fill_value).astype(np.uint16)
    assert np.abs(read_image(pixels)[4:-4, 4:-4, 0] - GRAY).max() <= 1


def test_objects_on_a_black_background_stay_visible():
    pixels = np.zeros((32, 32), np.uint16)
    pixels[:8, :8], pixels[-8:, -8:] = 60000, 61000
    assert np.array_equal(read_image(pixels)[..., 0], pixels >> 8)


def test_dataset_range_maps_a_value_to_one_gray_level_in_every_image():
    cold, warm = ((GRAY * gain + 29000).astype(np.uint16) for gain in (1, 4))
    names = write_images(*[cold] * 20, *[warm] * 5, cold * 2, GRAY.astype(np.uint8))
    pixel_range = select_pixel_range([*names, "missing.png"])
    assert pixel_range == (29000, 30020)
    for name, expected in ((names[0], GRAY / 4), (names[20], GRAY)):
        assert np.abs(read_image(name, pixel_range=pixel_range)[..., 0] - expected).max() <= 1
    # An image in other units is not clipped to white, and an 8-bit image is unchanged.
    for name in names[-2:]:
        assert np.abs(read_image(name, pixel_range=pixel_range)[..., 0] - GRAY).max() <= 1


def test_8_bit_dataset_has_no_range():
    assert select_pixel_range(write_images(GRAY.astype(np.uint8))) is select_pixel_range([]) is None


def test_bit_depth_range_gives_the_pixels_of_release_0_2():
    pixels = (GRAY + 29300).astype(np.uint16)
    assert np.array_equal(read_image(pixels, pixel_range="bit-depth")[..., 0], pixels >> 8)


@pytest.mark.parametrize("value", [np.nan, 0, -5, 1e20])
def test_constant_image_stays_constant(value):
    assert np.ptp(read_image(np.full((4, 4), value, np.float32))) == 0


@pytest.mark.parametrize("value", ["auto", 4096, (5, 5), (0, np.inf), (0, 1, 2), ("0", "1")])
def test_invalid_range_is_rejected(value):
    with pytest.raises(LfipError, match=r"INPUT\.PIXEL_RANGE"):
        parse_pixel_range(value)
