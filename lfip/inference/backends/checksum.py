"""Checksums of exported weights. Runtimes load corrupt weights without an error."""

import hashlib
from pathlib import Path

from lfip.errors import LfipError

# In protobuf's encoding: the tag of ModelProto.graph (field 7), and two wire types.
ONNX_GRAPH_TAG = 7 << 3 | 2
VARINT, LENGTH_DELIMITED = 0, 2


def get_weights_path(path: Path) -> Path:
    """Return the file that contains the weights of the .onnx or .xml model at `path`."""
    return path.with_suffix(".bin") if path.suffix.lower() == ".xml" else path


def compute_checksum(path: Path) -> str:
    """Return the SHA-256 of an OpenVINO model's .bin file, or of an ONNX file's `graph` field.

    The metadata is not covered, so users can add keys to it.
    """
    if (weights_path := get_weights_path(path)) == path:
        return hashlib.sha256(_find_onnx_graph(memoryview(path.read_bytes()))).hexdigest()
    with weights_path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def verify_checksum(path: Path, expected: str, key: str) -> None:
    """Raise LfipError unless the model at `path` has the checksum stored under metadata `key`."""
    if compute_checksum(path) != expected:
        raise LfipError(
            f"{get_weights_path(path)}: checksum mismatch; the weights are corrupt or belong to "
            "another export. Copy or export the model again. If you edited it on purpose, remove "
            f"{key} from its metadata."
        )


def _find_onnx_graph(data: memoryview) -> memoryview:
    """Return the bytes of the `graph` field. A prediction-only install has no `onnx` package."""
    while data:
        tag, data = _read_varint(data)
        if tag & 7 not in (VARINT, LENGTH_DELIMITED):
            break
        value, data = _read_varint(data)
        if tag == ONNX_GRAPH_TAG:
            return data[:value]
        if tag & 7 == LENGTH_DELIMITED:
            data = data[value:]
    return data


def _read_varint(data: memoryview) -> tuple[int, memoryview]:
    """Return the base-128 integer at the start of `data`, and the remaining bytes."""
    value = length = 0
    for length, byte in enumerate(data[:10], start=1):
        value |= (byte & 0x7F) << 7 * (length - 1)
        if byte < 0x80:
            break
    return value, data[length:]
