"""Extracting a dataset's zip archive."""

import atexit
import os
import shutil
import tempfile
import zipfile
import zlib
from pathlib import Path, PureWindowsPath

from lfip.errors import LfipError, summarize_error

MAX_EXTRACTED_BYTES = 2**37
MAX_FILE_COUNT = 2_000_000
# The compression ratio is limited only above ALWAYS_ALLOWED_BYTES. Images barely compress.
MAX_COMPRESSION_RATIO = 100
ALWAYS_ALLOWED_BYTES = 2**30


def extract_archive(path: Path) -> Path:
    """Extract the zip at `path` into a temporary directory of the same name, and return that.

    The directory is deleted when the process exits.
    """
    try:
        with _open_archive(path) as archive:
            members = [member for member in archive.infolist() if not member.is_dir()]
            _validate_members(path, members)
            directory = _create_temporary_directory() / path.name
            directory.mkdir()
            for member in members:
                target = directory.joinpath(*PureWindowsPath(member.filename).parts)
                if not member.filename.endswith("\\"):
                    target.parent.mkdir(parents=True, exist_ok=True)
                    with archive.open(member) as source, target.open("wb") as stream:
                        shutil.copyfileobj(source, stream)
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError) as error:
        raise LfipError(
            f"{path}: cannot extract the archive ({summarize_error(error)})."
        ) from error
    return directory


def _open_archive(path: Path) -> zipfile.ZipFile:
    # macOS and Linux write UTF-8 names without setting the UTF-8 flag.
    try:
        return zipfile.ZipFile(path, metadata_encoding="utf-8")
    except UnicodeDecodeError:
        return zipfile.ZipFile(path)


def _validate_members(path: Path, members: list[zipfile.ZipInfo]) -> None:
    if len(members) > MAX_FILE_COUNT:
        raise LfipError(f"{path}: the archive exceeds the limit of {MAX_FILE_COUNT:,} files.")
    for member in members:
        name = PureWindowsPath(member.filename)
        if name.anchor or ".." in name.parts:
            raise LfipError(f"{path}: the member {member.filename!r} points outside the archive.")
        if member.flag_bits & 1:
            raise LfipError(f"{path}: the archive is encrypted. Extract it first.")
    # The declared sizes are reliable, because zipfile never reads past them.
    size = sum(member.file_size for member in members)
    ratio_limit = max(ALWAYS_ALLOWED_BYTES, MAX_COMPRESSION_RATIO * path.stat().st_size)
    limit = min(MAX_EXTRACTED_BYTES, ratio_limit)
    prefix = f"{path}: the extracted size is {size / 2**30:.1f} GiB"
    if size > limit:
        raise LfipError(
            f"{prefix}, over the limit of {limit / 2**30:.0f} GiB for an archive of this size."
        )
    if size > shutil.disk_usage(tempfile.gettempdir()).free:
        raise LfipError(f"{prefix}, over the free space in {tempfile.gettempdir()}. Set TMPDIR.")


def _create_temporary_directory() -> Path:
    directory, owner_pid = Path(tempfile.mkdtemp(prefix="lfip-")).resolve(), os.getpid()

    def remove_directory() -> None:
        if os.getpid() == owner_pid:  # a forked child must not delete it
            shutil.rmtree(directory, ignore_errors=True)

    atexit.register(remove_directory)
    return directory
