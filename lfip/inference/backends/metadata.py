"""The metadata of an exported file: a mapping from keys to JSON text."""

import json
from collections.abc import Mapping
from pathlib import Path

from lfip.errors import LfipError, summarize_error
from lfip.inference.backends.base import ModelInfo
from lfip.inference.backends.checksum import verify_checksum
from lfip.structures.input_shape import InputShape
from lfip.utils.pixel_formats import parse_pixel_range

# Adding a key that readers may ignore does not change the version. Version 1 has no `resize`,
# and its `input_size` is always an integer.
FORMAT_VERSION = 2
FORMAT_KEY = "lfip_format"
PRECISION_KEY = "precision"
CHECKSUM_KEY = "weights_sha256"


def to_metadata(info: ModelInfo) -> dict[str, str]:
    """Serialize `info`; the inverse of `from_metadata`."""
    values = {
        FORMAT_KEY: FORMAT_VERSION,
        "classes": info.classes,
        "input_size": info.input_shape.config_value,
        "resize": info.input_shape.resize_method,
        "tile_size": info.tile_size,
        "score_threshold": info.score_threshold,
        "held_out": info.held_out,
        "most_squash": info.max_aspect_distortion,
        "pixel_range": info.pixel_range,
    }
    return {key: json.dumps(value) for key, value in values.items()}


def from_metadata(metadata: Mapping[str, str], path: Path) -> ModelInfo:
    """Parse the metadata of the model at `path`, and verify its checksum if it has one.

    Unknown keys are ignored, and missing optional keys get their defaults.
    """
    if FORMAT_KEY not in metadata:
        raise LfipError(f"{path}: not written by `lfip export` (its metadata has no {FORMAT_KEY}).")
    try:
        if int(metadata[FORMAT_KEY]) > FORMAT_VERSION:
            raise LfipError(
                f"{path} has export format {metadata[FORMAT_KEY]}, and this version of lfip reads "
                f"up to {FORMAT_VERSION}. Upgrade lfip."
            )
        if CHECKSUM_KEY in metadata:
            verify_checksum(path, json.loads(metadata[CHECKSUM_KEY]), CHECKSUM_KEY)
        shape = InputShape.parse(json.loads(metadata["input_size"]), f"{path}: input_size")
        return ModelInfo(
            classes=json.loads(metadata["classes"]),
            input_shape=shape.with_resize_method(json.loads(metadata.get("resize", '"bilinear"'))),
            tile_size=tuple(json.loads(metadata["tile_size"])),
            score_threshold=json.loads(metadata.get("score_threshold", "null")),
            held_out=json.loads(metadata.get("held_out", "[]")),
            max_aspect_distortion=json.loads(metadata.get("most_squash", "0")),
            pixel_range=parse_pixel_range(json.loads(metadata.get("pixel_range", '"bit-depth"'))),
        )
    except (KeyError, ValueError, TypeError) as error:
        raise LfipError(f"{path}: its metadata is corrupt ({summarize_error(error)}).") from error
