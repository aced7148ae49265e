import io
import struct
import zlib
from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL import Image, TiffImagePlugin

from lfip import LfipError
from lfip.utils import images
from lfip.utils.images import read_image, read_pages, verify_image, write_image

GRAY = np.add.outer(4 * np.arange(24), 4 * np.arange(32)).astype(np.uint8)
RGB = np.dstack([GRAY, 255 - GRAY, GRAY // 2])
GRAY_BGR, BGR = np.dstack([GRAY] * 3), RGB[..., ::-1]


def encode_pages(pages, image_format="TIFF", **options):
    stream, (first, *others) = io.BytesIO(), map(Image.fromarray, pages)
    first.save(stream, image_format, save_all=True, append_images=others, **options)
    return stream.getvalue()


@pytest.mark.parametrize(
    ("name", "image", "expected", "tolerance"),
    [
        ("gray.png", Image.fromarray(GRAY), GRAY_BGR, 0),
        ("gray_alpha.png", Image.fromarray(GRAY).convert("LA"), GRAY_BGR, 0),
        ("16_bit.png", Image.fromarray(GRAY.astype(np.uint16) * 257), GRAY_BGR, 0),
        ("16_bit.tiff", Image.fromarray(GRAY.astype(np.uint16) * 257), GRAY_BGR, 0),
        ("big_endian.tiff", Image.fromarray((GRAY * np.uint16(257)).astype(">u2")), GRAY_BGR, 0),
        ("float.tiff", Image.fromarray(GRAY / np.float32(255)), GRAY_BGR, 0),
        ("palette.png", Image.fromarray(RGB).quantize(256, Image.Quantize.MEDIANCUT), BGR, 0),
        ("alpha.png", Image.fromarray(np.dstack([RGB, GRAY])), BGR, 0),
        ("cmyk.jpg", Image.fromarray(RGB).convert("CMYK"), BGR, 6),
        ("color.webp", Image.fromarray(RGB), BGR, 0),
        ("color.ppm", Image.fromarray(RGB), BGR, 0),
        ("color.jp2", Image.fromarray(RGB), BGR, 0),
        ("color.TIF", Image.fromarray(RGB), BGR, 0),
    ],
)
def test_path_pil_image_and_array_give_the_same_pixels(name, image, expected, tolerance):
    is_lossy_format = name.endswith(("jpg", "webp"))
    image.save(name, **({"quality": 100, "lossless": True} if is_lossy_format else {}))
    with Image.open(name) as opened:
        for source in (Path(name), name, opened, cv2.imread(name, cv2.IMREAD_UNCHANGED)):
            assert np.abs(read_image(source).astype(int) - expected).max() <= tolerance


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp", "tiff", "avif"])
@pytest.mark.parametrize(("orientation", "quarter_turns"), [(3, 2), (6, 1), (8, 3)])
def test_exif_orientation_is_applied(suffix, orientation, quarter_turns):
    exif = Image.Exif()
    exif[0x0112] = orientation
    path, options = Path(f"rotated.{suffix}"), {"quality": 100, "lossless": True}
    Image.fromarray(np.rot90(GRAY_BGR, quarter_turns)).save(
        path, exif=exif, **({} if suffix == "tiff" else options)
    )
    with Image.open(path) as opened:
        for source in (path, opened):
            assert np.abs(read_image(source).astype(int) - GRAY_BGR).max() <= 2
    assert verify_image(path)[0][:2] == (32, 24)


@pytest.mark.parametrize("bits", [8, 10, 12, 14, 16])
@pytest.mark.parametrize("name", ["gray.png", "color.png", "color.tif", "color.ppm", "color.jp2"])
def test_sensor_bit_depth_is_scaled_to_8_bits(name, bits):
    # OpenCV's JPEG 2000 encoder needs 32 rows.
    expected = np.tile(GRAY_BGR if "gray" in name else BGR, (2, 1, 1))
    stored = (expected[..., 0] if "gray" in name else expected).astype(np.uint16) << (bits - 8)
    lossless_options = [cv2.IMWRITE_JPEG2000_COMPRESSION_X1000, 1000] if "jp2" in name else []
    cv2.imwrite(name, stored, lossless_options)
    for source in (name, Path(name).read_bytes(), stored):
        assert np.array_equal(read_image(source), expected)
    assert np.array_equal(verify_image(Path(name))[1], expected)


@pytest.mark.parametrize("mode", ["RGBA", "LA"])
@pytest.mark.parametrize(("foreground", "expected"), [(0, 255 - GRAY_BGR), (255, GRAY_BGR)])
def test_content_in_the_alpha_channel_is_visible(mode, foreground, expected):
    pixels = np.dstack([np.full_like(RGB, foreground), GRAY])
    Image.fromarray(pixels).convert(mode).save("alpha.png")
    for source in ("alpha.png", pixels):
        assert np.array_equal(read_image(source), expected)


@pytest.mark.parametrize("progressive", [False, True])
@pytest.mark.parametrize("missing_bytes", [2, 40])
def test_slightly_truncated_jpeg_is_read_with_a_warning(missing_bytes, progressive):
    path, exif = Path("truncated.jpg"), Image.Exif()
    exif[0x0112] = 6
    Image.fromarray(np.tile(RGB, (8, 8, 1))).save(path, exif=exif, progressive=progressive)
    expected = read_image(path)
    path.write_bytes(path.read_bytes()[:-missing_bytes])
    assert np.abs(read_image(path).astype(int) - expected).mean() < 1
    assert "last bytes" in verify_image(path)[2]


@pytest.mark.parametrize("name", ["truncated.jpg", "truncated.avif", "truncated.webp"])
def test_truncated_file_is_reported(name):
    path = Path(name)
    Image.fromarray(np.tile(RGB, (8, 8, 1))).save(path)
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 3 // 4])
    for read in (read_image, verify_image):
        with pytest.raises(LfipError, match=f"{name}: (unreadable|not an image)"):
            read(path)


@pytest.mark.parametrize("image_format", ["TIFF", "GIF", "PNG", "WEBP", "AVIF"])
def test_every_page_is_read(image_format):
    expected = [GRAY, 255 - GRAY, GRAY // 2]
    options = {} if image_format == "TIFF" else {"duration": [100, 200, 300], "quality": 100}
    (path := Path("pages")).write_bytes(encode_pages(expected, image_format, **options))
    pixels, numbers, durations = zip(*read_pages(path), strict=True)
    assert np.abs(np.array(pixels, int)[..., 0] - expected).max() <= 6
    assert numbers == (0, 1, 2)
    assert durations == ((None,) * 3 if image_format == "TIFF" else (0.1, 0.2, 0.3))
    _, first_page, warning = verify_image(path)
    assert "first of its 3 pages" in warning
    assert np.array_equal(first_page, pixels[0])


def test_tiff_overviews_are_not_pages():
    overview = Image.fromarray(GRAY[::2, ::2])
    overview.encoderinfo = {"tiffinfo": {254: 1}}
    Image.fromarray(GRAY).save("a.tif", save_all=True, append_images=[overview])
    [page] = read_pages(Path("a.tif"))
    assert page.number is None and np.array_equal(page.pixels, GRAY_BGR)


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("options", [{}, {"compression": "tiff_lzw"}, {"big_tiff": True}])
def test_truncated_tiff_gives_its_intact_pages_and_an_error(options):
    expected = [np.full((4, 4), value, np.uint8) for value in (10, 20, 30)]
    content = encode_pages(expected, **options)
    for length in range(0, len(content), 5):
        values = []
        try:
            values.extend(page.pixels.mean() for page in read_pages(content[:length]))
        except LfipError:
            assert values == [10, 20, 30][: len(values)]
        else:
            assert values == [10, 20, 30], length


@pytest.mark.parametrize("channel_count", [1, 3])
def test_16_bit_pages_have_one_range_and_linear_parsing_cost(channel_count, monkeypatch):
    values = np.arange(1, 41, dtype=np.uint16) * 100
    cv2.imwritemulti("a.tif", [np.full((4, 4, channel_count), value) for value in values])
    loads, load = [], TiffImagePlugin.ImageFileDirectory_v2.load
    monkeypatch.setattr(
        TiffImagePlugin.ImageFileDirectory_v2, "load", lambda *args: loads.append(load(*args))
    )
    assert [page.pixels.max() for page in read_pages(Path("a.tif"))] == list(values >> 4)
    assert len(loads) < 10 * len(values)  # two passes, with a few loads per page in each


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize("side", [13_300, 60_000])
def test_pixel_limit_is_checked_in_the_header(side):
    png = encode_pages([GRAY], "PNG")
    header = b"IHDR" + struct.pack(">II", side, side) + png[24:29]
    with pytest.raises(LfipError, match="175 megapixels"):
        read_image(png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:])


def test_pixel_limit_applies_to_every_page(monkeypatch):
    monkeypatch.setattr(images, "MAX_PIXELS", 100)
    pages = read_pages(encode_pages([GRAY[:8, :8], GRAY]))
    assert next(pages).pixels.shape == (8, 8, 3)
    with pytest.raises(LfipError, match="megapixels"):
        next(pages)


def test_file_size_is_limited():
    with Path("huge.jpg").open("wb") as stream:
        stream.truncate(images.MAX_FILE_BYTES + 1)
    with pytest.raises(LfipError, match="1 GiB"):
        read_image("huge.jpg")


@pytest.mark.parametrize("array", [RGB / 255, RGB.transpose(2, 0, 1), RGB[None], RGB[:0]])
def test_invalid_array_is_rejected(array):
    with pytest.raises(LfipError, match="uint8"):
        read_image(array)


def test_encoder_failure_is_reported_and_writes_nothing():
    with pytest.raises(LfipError, match=r"a\.webp: cannot encode 20000×1"):
        write_image(Path("a.webp"), np.zeros((1, 20_000, 3), np.uint8))
    assert not any(Path().iterdir())
