"""Recovering a JPEG file that lacks its last bytes."""

import io

import numpy as np
from PIL import Image

from lfip.errors import LfipError

END_OF_IMAGE, START_OF_SCAN = b"\xff\xd9", b"\xff\xda"
# A baseline JPEG may lack this fraction of its rows, or its last row of blocks.
MAX_MISSING_FRACTION, BLOCK_HEIGHT = 0.05, 16
# The number of scans in libjpeg's progressive encoding, by number of channels.
PROGRESSIVE_SCAN_COUNTS = {1: 6, 3: 10}
# The value that libjpeg gives to missing blocks.
MID_GRAY = 128


def repair_truncated_jpeg(content: bytes) -> Image.Image:
    """Decode a truncated JPEG to RGB, and fill each column's missing rows with its last pixel.

    Raises:
        LfipError: too much of the image is missing.
    """
    with Image.open(io.BytesIO(content + END_OF_IMAGE)) as image:
        pixels = np.array(image.convert("RGB"))
        is_gray = (pixels == MID_GRAY).all(axis=2)
        is_missing = is_gray[::-1].cumprod(axis=0, dtype=bool)[::-1]
        missing_rows = is_missing.sum(axis=0)
        if image.info.get("progressive"):
            expected_scan_count = PROGRESSIVE_SCAN_COUNTS.get(len(image.getbands()), 0)
            is_usable = content.count(START_OF_SCAN) >= expected_scan_count
        else:
            is_usable = missing_rows.mean() <= max(
                MAX_MISSING_FRACTION * image.height, BLOCK_HEIGHT
            )
        if not is_usable or missing_rows.max() == image.height:
            raise LfipError("the file is truncated, and much of the image is missing")
        last_pixels = pixels[image.height - 1 - missing_rows, np.arange(image.width)]
        repaired = Image.fromarray(np.where(is_missing[..., None], last_pixels, pixels))
        repaired.info = image.info
        return repaired
