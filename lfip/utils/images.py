"""Reading files, PIL images and arrays as upright 8-bit BGR pixels, and writing them."""

import io
import itertools
import math
import os
import struct
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from PIL import ExifTags, Image, ImageFile, ImageOps, UnidentifiedImageError
from PIL.TiffImagePlugin import SAMPLEFORMAT, TiffImageFile

from lfip.errors import LfipError, summarize_error
from lfip.utils import tiff
from lfip.utils.file_io import atomic_write
from lfip.utils.jpeg import repair_truncated_jpeg
from lfip.utils.pixel_formats import PixelRange, measure_extent, select_range, to_bgr

ImageLike = str | os.PathLike[str] | bytes | Image.Image | np.ndarray
_File = Path | bytes | io.BytesIO

# The EXIF orientations that swap an image's width and height.
QUARTER_TURNS = (5, 6, 7, 8)
JPEG_REDUCTIONS = (2, 4, 8)
MAX_PIXELS = 175_000_000
MAX_FRAME_PIXELS = 8192 * 8192  # lower for video, since a decoder holds many frames at once
MAX_FILE_BYTES = 2**30
# The number of images from which a dataset's pixel range is selected.
RANGE_SAMPLE_SIZE = 500
# The SOC and SIZ markers, which start a codestream, and the number of bytes searched for them.
JPEG2000_SIZE_MARKER, JPEG2000_HEADER_BYTES = b"\xff\x4f\xff\x51", 2**20
# What Pillow's plugins raise for a damaged file.
_DECODE_ERRORS = (
    OSError,
    SyntaxError,
    ValueError,
    EOFError,
    TypeError,
    LookupError,
    OverflowError,
    struct.error,
)

# Pillow warns from half of MAX_PIXELS upward, and about damage that ImageError reports.
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)
warnings.filterwarnings("ignore", "Corrupt EXIF|Truncated File Read", module="PIL.TiffImagePlugin")


class ImageError(LfipError):
    """An image that cannot be read. `cause` is the message without the file's name."""

    def __init__(self, path: Path | str, cause: str) -> None:
        super().__init__(f"{path}: {cause}")
        self.cause = cause


class ImageInfo(NamedTuple):
    """The size of the upright image, and the EXIF orientation (1 to 8) of the stored one."""

    width: int
    height: int
    orientation: int
    pages: int


class ImagePage(NamedTuple):
    """A still image, a page of a TIFF or a frame of an animation.

    Attributes:
        pixels: upright uint8 BGR, (H, W, 3).
        number: counted from 0; None if the file holds a single image.
        duration_seconds: how long an animation shows the frame; otherwise None.
    """

    pixels: np.ndarray
    number: int | None
    duration_seconds: float | None


def select_reduction(max_factor: float) -> int:
    """Return the largest JPEG reduction factor (1, 2, 4 or 8) that is at most `max_factor`."""
    return max((factor for factor in JPEG_REDUCTIONS if factor <= max_factor), default=1)


def read_image(
    source: ImageLike, reduction: int = 1, *, pixel_range: PixelRange = None
) -> np.ndarray:
    """Return the first page as upright uint8 BGR pixels of shape (H, W, 3).

    Args:
        source: a path, a file's content, a PIL image, or an array in BGR order.
        reduction: decode a JPEG at 1/2, 1/4 or 1/8 of its size, which is much faster.
        pixel_range: how 16- and 32-bit values map to 8 bits. Pass the model's.
    """
    if isinstance(source, np.ndarray):
        return to_bgr(source, pixel_range)
    if isinstance(source, Image.Image):
        return to_bgr(_convert_pil_image(source), pixel_range)
    file = source if isinstance(source, bytes) else Path(source)
    with _open_image(file) as image:
        return to_bgr(_decode_page(image, file, reduction)[0], pixel_range)


def read_pages(file: Path | bytes, pixel_range: PixelRange = None) -> Iterator[ImagePage]:
    """Yield every page or frame of an image file, in time linear in their number.

    All pages share one pixel range.

    Raises:
        ImageError: after the pages that precede the damaged one.
    """
    with _open_image(file) as image:
        is_multipage = _count_pages(image, limit=2) > 1
        if is_multipage and pixel_range is None and _is_high_depth(image):
            pixel_range = select_range(_measure_page_extents(file))
        for number, (page, page_file) in enumerate(_open_pages(image, file)):
            pixels = to_bgr(_decode_page(page, page_file)[0], pixel_range)
            duration_ms = page.info.get("duration") if is_multipage else None
            duration_seconds = None if duration_ms is None else duration_ms / 1000
            yield ImagePage(pixels, number if is_multipage else None, duration_seconds)


def read_image_info(path: Path) -> ImageInfo:
    """Read the size and orientation from the header, without decoding the pixels."""
    with _open_image(path) as image:
        return _get_image_info(image)


def verify_image(path: Path) -> tuple[ImageInfo, np.ndarray, str]:
    """Decode the first page completely, at a reduced size if the format allows it.

    Returns:
        The header's information; uint8 BGR pixels (h, w, 3) with sides of at least 32 unless the
        image is smaller; and a warning for the user, or "".
    """
    with _open_image(path) as image:
        info = _get_image_info(image)
        pixels, is_truncated = _decode_page(image, path, min(max(min(image.size) // 32, 1), 8))
        pixels = to_bgr(pixels)
    if info.pages > 1:
        return info, pixels, f"only the first of its {info.pages} pages or frames is read"
    warning = "the file is truncated, and is read without its last bytes"
    return info, pixels, warning if is_truncated else ""


def is_plain_image(path: Path) -> bool:
    """Return whether all tools read `path` alike: an intact, upright, opaque 8-bit JPEG or PNG."""
    with _open_image(path) as image:
        suffixes = {"JPEG": (".jpg", ".jpeg"), "PNG": (".png",)}.get(image.format or "", ())
        if (
            path.suffix.lower() not in suffixes
            or image.mode not in ("L", "RGB")
            or _is_high_depth(image)
            or image.has_transparency_data
            or _get_orientation(image) != 1
        ):
            return False
        _, is_truncated = _decode_page(image, path, 8)
        return not is_truncated


def select_pixel_range(paths: Iterable[str | os.PathLike[str]]) -> tuple[float, float] | None:
    """Return one pixel range for the 16- and 32-bit images among `paths`; None if there are none.

    At most RANGE_SAMPLE_SIZE evenly spaced files are opened, and unreadable ones are ignored.
    """
    candidates = [path for path in map(Path, paths) if path.suffix.lower() not in (".jpg", ".jpeg")]
    extents = []
    for path in candidates[:: math.ceil(len(candidates) / RANGE_SAMPLE_SIZE) or 1]:
        with suppress(ImageError), _open_image(path) as image:
            if _is_high_depth(image):
                extents.append(measure_extent(_decode_page(image, path)[0]))
    return select_range(extents) if extents else None


def write_image(path: Path, pixels: np.ndarray) -> None:
    """Write BGR pixels (H, W, 3) atomically, in the format that the suffix of `path` names."""
    is_encoded = False
    with suppress(cv2.error):
        is_encoded, encoded = cv2.imencode(path.suffix, pixels)
    if not is_encoded:
        size = f"{pixels.shape[1]}×{pixels.shape[0]}"
        raise LfipError(f"{path}: cannot encode {size} pixels as {path.suffix}.")
    # One run may write thousands of crops, and fsync would dominate their cost.
    with atomic_write(path, sync=False) as stream:
        stream.write(encoded.tobytes())


@contextmanager
def _open_image(file: Path | bytes) -> Iterator[Image.Image]:
    """Open `file` within the size limits. A decoding error in the block becomes an ImageError."""
    name = "The bytes" if isinstance(file, bytes) else file
    try:
        if (len(file) if isinstance(file, bytes) else file.stat().st_size) > MAX_FILE_BYTES:
            raise ImageError(name, f"the file is over the limit of {MAX_FILE_BYTES >> 30} GiB")
        with Image.open(io.BytesIO(file) if isinstance(file, bytes) else file) as image:
            _check_pixel_count(image)
            yield image
    except ImageError:
        raise
    except Image.DecompressionBombError as error:
        cause = f"the image has more than the limit of {MAX_PIXELS // 10**6} megapixels"
        raise ImageError(name, cause) from error
    except FileNotFoundError as error:
        raise ImageError(name, "no such image") from error
    except UnidentifiedImageError as error:
        raise ImageError(name, "not an image in a format that can be read") from error
    # Pillow's AVIF plugin raises RuntimeError.
    except (*_DECODE_ERRORS, RuntimeError, LfipError) as error:
        cause = getattr(error, "strerror", None) or summarize_error(error)
        raise ImageError(name, f"unreadable image ({cause})") from error


def _check_pixel_count(image: Image.Image) -> None:
    if image.width * image.height > MAX_PIXELS:
        raise Image.DecompressionBombError


def _open_pages(image: Image.Image, file: Path | bytes) -> Iterator[tuple[Image.Image, _File]]:
    """Yield each page, with the file to decode it from. It is valid until the next is yielded."""
    yield image, file
    page_count = 1
    try:
        for page, page_file in _open_later_pages(image, file):
            _check_pixel_count(page)
            yield page, page_file
            page_count += 1
    except _DECODE_ERRORS as error:
        raise LfipError(f"it is truncated or damaged after page {page_count}") from error


def _open_later_pages(
    image: Image.Image, file: Path | bytes
) -> Iterator[tuple[Image.Image, _File]]:
    if image.format == "TIFF":
        content = None
        with io.BytesIO(file) if isinstance(file, bytes) else file.open("rb") as stream:
            for page in itertools.islice(tiff.locate_pages(stream), 1, None):
                content = content or io.BytesIO(_read_content(file))
                tiff.isolate_page(content, page)
                yield TiffImageFile(content), content
    elif _is_animation(image):
        with suppress(EOFError):
            for index in itertools.count(1):
                image.seek(index)
                yield image, file


def _is_animation(image: Image.Image) -> bool:
    # A phone's JPEG (MPO) may hold a preview or a depth map as a second image.
    return image.format != "MPO" and getattr(image, "is_animated", False)


def _count_pages(image: Image.Image, limit: int | None = None) -> int:
    """Count the pages of a newly opened image, up to `limit`. A damaged page ends the count."""
    if not _is_animation(image):
        return 1
    if not isinstance(image, TiffImageFile):
        return limit or getattr(image, "n_frames", 1)
    assert image.fp is not None
    page_count = 0
    try:
        for _ in itertools.islice(tiff.locate_pages(image.fp), limit):
            page_count += 1
    except _DECODE_ERRORS:
        page_count += 1
    return page_count


def _measure_page_extents(file: Path | bytes) -> list[tuple[float, float] | None]:
    extents = []
    with suppress(ImageError), _open_image(file) as image:
        for page, page_file in _open_pages(image, file):
            extents.append(measure_extent(_decode_page(page, page_file)[0]))
    return extents


def _get_image_info(image: Image.Image) -> ImageInfo:
    orientation, (width, height) = _get_orientation(image), image.size
    # Pillow already reports a TIFF's upright size.
    if orientation in QUARTER_TURNS and image.format != "TIFF":
        width, height = height, width
    return ImageInfo(width, height, orientation, _count_pages(image))


def _get_orientation(image: Image.Image) -> int:
    # To find EXIF data after a PNG's pixels, Pillow decodes them, which hides their bit depth.
    if image.format == "PNG" and "exif" not in image.info and _has_16_bit_color(image):
        return 1
    orientation = image.getexif().get(ExifTags.Base.Orientation, 1)
    return orientation if orientation in range(1, 9) else 1


def _has_16_bit_color(image: Image.Image) -> bool:
    """Return whether an image that is not loaded yet has color channels of more than 8 bits."""
    tiles = getattr(image, "tile", None)
    if not tiles or image.mode not in ("RGB", "RGBA"):
        return False
    decoder_arguments = tiles[0][3]
    match image.format:
        case "PNG" | "TIFF":
            return ";16" in str(decoder_arguments)
        case "PPM":  # (raw mode, maximum value), unless the maximum is 255
            return isinstance(decoder_arguments, tuple) and decoder_arguments[-1] > 255
        case "JPEG2000":
            return _read_jpeg2000_bit_depth(image) > 8
    return False


def _read_jpeg2000_bit_depth(image: Image.Image) -> int:
    assert isinstance(image, ImageFile.ImageFile) and image.fp is not None
    image.fp.seek(0)
    size_segment = image.fp.read(JPEG2000_HEADER_BYTES).partition(JPEG2000_SIZE_MARKER)[2]
    return int.from_bytes(size_segment[38:39]) % 128 + 1  # the first component's Ssiz field


def _is_high_depth(image: Image.Image) -> bool:
    return image.mode.startswith(("I", "F")) or _has_16_bit_color(image)


def _decode_page(image: Image.Image, file: _File, reduction: int = 1) -> tuple[np.ndarray, bool]:
    """Return pixels as `_convert_pil_image` does, and whether they are from a truncated JPEG."""
    if _has_16_bit_color(image):
        # Pillow keeps only the high bytes, which are dark if a sensor fills 12 of the 16 bits.
        content = np.frombuffer(_read_content(file), np.uint8)
        if (pixels := cv2.imdecode(content, cv2.IMREAD_ANYDEPTH | cv2.IMREAD_COLOR)) is not None:
            return pixels, False
    if reduction > 1:
        image.draft(None, (max(image.width // reduction, 1), max(image.height // reduction, 1)))
    try:
        return _convert_pil_image(image), False
    except OSError:
        if image.format not in ("JPEG", "MPO"):
            raise
    return _convert_pil_image(repair_truncated_jpeg(_read_content(file))), True


def _read_content(file: _File) -> bytes:
    if isinstance(file, Path):
        return file.read_bytes()
    return file if isinstance(file, bytes) else file.getvalue()


def _convert_pil_image(image: Image.Image) -> np.ndarray:
    """Return upright gray (H, W) pixels at their own depth, or uint8 BGR or BGRA (H, W, C)."""
    image.load()
    # Pillow loads unsigned 32-bit integers as signed ones.
    is_unsigned = isinstance(image, TiffImageFile) and image.tag_v2.get(SAMPLEFORMAT, (1,))[0] == 1
    if _get_orientation(image) != 1:
        image = ImageOps.exif_transpose(image)
    if image.mode.startswith(("I", "F")):
        pixels = np.asarray(image)
        if image.mode.startswith("I;16"):
            return pixels.astype(np.uint16, copy=False)  # native byte order
        return pixels.view(np.uint32) if is_unsigned and image.mode == "I" else pixels
    if image.has_transparency_data:
        return cv2.cvtColor(np.asarray(image.convert("RGBA")), cv2.COLOR_RGBA2BGRA)
    if image.mode != "RGB":
        image = image.convert("RGB")
    return cv2.cvtColor(np.asarray(image), cv2.COLOR_RGB2BGR)
