"""Text decoding, atomic writes and file names."""

import hashlib
import itertools
import json
import mmap
import os
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from lfip.errors import LfipError, summarize_error

MAX_FILENAME_BYTES = 255  # the limit of ext4, APFS and NTFS
# Hidden, so that a file left by a killed process is never read as an input.
PARTIAL_PREFIX = ".lfip-partial-"
RUNS_DIRECTORY = "runs"
# Characters that some file system rejects or that break a one-name-per-line list; a first
# character that hides the file or starts a comment; a last character that Windows drops.
_UNSAFE_CHARACTERS = re.compile(
    r'[\x00-\x1f\x7f\x85\u2028\u2029\ud800-\udfff\\/:*?"<>|]|^[.#\s]|[.\s]\Z'
)
_WINDOWS_DEVICE_NAME = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(?=\.|\Z)", re.IGNORECASE)


class EncodingError(LfipError, ValueError):
    """Bytes that cannot be decoded as text. `cause` is the message without the file's name."""

    def __init__(self, cause: str, path: Path | None = None) -> None:
        super().__init__(cause if path is None else f"{path}: {cause}")
        self.cause = cause


def decode_text(data: bytes, encoding: str | None = None, errors: str = "strict") -> str:
    """Decode UTF-8, UTF-16 or UTF-32, drop the byte order mark, and convert line ends to LF.

    A legacy code page is never guessed: detectors misread short texts such as class lists.

    Args:
        data: the content of a text file.
        encoding: the encoding that the file declares, if any, as XML does.
        errors: as for `bytes.decode`.

    Raises:
        EncodingError: `data` is not valid in that encoding.
    """
    try:
        text = data.decode(encoding or json.detect_encoding(data), errors)
    except LookupError as error:
        raise EncodingError(f"unknown encoding {encoding!r}; save it as UTF-8") from error
    except UnicodeDecodeError as error:
        line_number = data.count(b"\n", 0, error.start) + 1
        raise EncodingError(
            f"not {encoding or 'UTF-8'} text (line {line_number}); save it as UTF-8"
        ) from error
    return text.lstrip("\N{BYTE ORDER MARK}").replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path, errors: str = "strict") -> str:
    """Read a text file with `decode_text`. An EncodingError names `path`."""
    try:
        return decode_text(path.read_bytes(), errors=errors)
    except EncodingError as error:
        raise EncodingError(error.cause, path) from error


def is_special_file(path: Path) -> bool:
    """Return whether `path` is a pipe or a device, such as /dev/stdout."""
    return path.is_fifo() or path.is_char_device()


@contextmanager
def atomic_path(path: Path, *, sync: bool = True) -> Iterator[Path]:
    """Yield a temporary path, which is renamed to `path` if the block raises no exception.

    The temporary path has the suffix of `path`, for libraries that infer a format from it.

    Args:
        path: the destination. Missing parent directories are created.
        sync: flush the file to disk before the rename, so that it survives a power failure.

    Raises:
        LfipError: instead of an OSError, with the name of `path`.
    """
    temporary_path = path.parent / f"{PARTIAL_PREFIX}{secrets.token_hex(6)}{path.suffix[:16]}"
    try:
        if is_special_file(path):
            yield path
            return
        path.parent.mkdir(parents=True, exist_ok=True)
        yield temporary_path
        if sync:
            with temporary_path.open("r+b") as stream:
                os.fsync(stream.fileno())
        temporary_path.replace(path)
    except OSError as error:
        cause = error.strerror or summarize_error(error)
        raise LfipError(f"{path}: cannot write it ({cause}).") from error
    finally:
        with suppress(OSError):
            temporary_path.unlink()


@contextmanager
def atomic_write(path: Path, *, sync: bool = True) -> Iterator[BinaryIO]:
    """Yield a binary stream whose content replaces `path` as in `atomic_path`."""
    with atomic_path(path, sync=sync) as temporary_path, temporary_path.open("wb") as stream:
        yield stream


def write_text(path: Path, text: str, *, sync: bool = True) -> None:
    """Write `text` atomically as UTF-8. A lone surrogate becomes "?"."""
    with atomic_write(path, sync=sync) as stream:
        stream.write(text.encode(errors="replace"))


def remove_partial_files(directory: Path) -> None:
    """Delete the temporary files that a killed process left. The caller must hold a lock."""
    for path in directory.glob(f"{PARTIAL_PREFIX}*"):
        path.unlink(missing_ok=True)


def sanitize_filename(name: str, max_bytes: int = MAX_FILENAME_BYTES) -> str:
    """Return `name` as one visible path component that Linux, macOS and Windows accept.

    Unsafe characters become "_", and the end is truncated to `max_bytes` bytes of UTF-8.
    """
    name = _UNSAFE_CHARACTERS.sub("_", name)
    if _WINDOWS_DEVICE_NAME.match(name):
        name = f"_{name}"
    # Truncation can expose a new last character.
    return _UNSAFE_CHARACTERS.sub("_", _truncate_name(name, max_bytes)) or "_"


def build_filename(stem: str, ending: str) -> str:
    """Return `stem + ending`, with `stem` truncated so that the name fits MAX_FILENAME_BYTES."""
    return _truncate_name(stem, MAX_FILENAME_BYTES - len(os.fsencode(ending))) + ending


def _truncate_name(name: str, max_bytes: int) -> str:
    name = name[: max(max_bytes, 0)]
    while name and len(name.encode(errors="replace")) > max_bytes:
        name = name[:-1]
    return name


def generate_numbered_paths(path: Path) -> Iterator[Path]:
    """Yield STEM.SUFFIX, STEM_2.SUFFIX, STEM_3.SUFFIX and so on, truncating a long stem."""
    for number in itertools.count(1):
        ending = path.suffix if number == 1 else f"_{number}{path.suffix}"
        yield path.with_name(build_filename(path.stem, ending))


def create_run_directory(name: str) -> Path:
    """Create and return the first of runs/NAME, runs/NAME_2, ... that does not exist."""
    candidates = generate_numbered_paths(Path(RUNS_DIRECTORY, name))
    while True:
        with suppress(FileExistsError):
            (directory := next(candidates)).mkdir(parents=True)
            return directory


def hash_file(path: Path) -> bytes:
    """Return the SHA-1 digest of the file's content."""
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha1").digest()


def contains_text(path: Path, text: str) -> bool:
    """Return whether `path` is a file that contains the UTF-8 bytes of `text`."""
    if not path.is_file() or not path.stat().st_size:
        return False
    with path.open("rb") as stream, mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ) as data:
        return data.find(text.encode()) >= 0
