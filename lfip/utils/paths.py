"""Listing directories, and comparing file names."""

import logging
import os
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from lfip.utils.suffixes import IMAGE_SUFFIXES

logger = logging.getLogger(__name__)

# Created by archivers, NAS devices and file systems.
SYSTEM_DIRECTORIES = {
    "__MACOSX",
    "@eaDir",
    "$RECYCLE.BIN",
    "System Volume Information",
    "lost+found",
}
# Hidden files with which `lfip train` and `lfip predict` mark their output directories.
RUN_MARKER, PREDICTIONS_MANIFEST = ".lfip-run", ".lfip-predictions"
# The output directories of Ultralytics and YOLOv5 have no marker.
_YOLO_OUTPUT = re.compile(
    r"(^|/)runs/((detect|segment|pose|obb|classify)/(train|val|predict|track|exp)"
    r"|(train|val|test)/exp)-?\d*$"
)


class SkipReason(Enum):
    DETECTOR_OUTPUT = auto()
    UNREADABLE = auto()
    ALREADY_VISITED = auto()


class SkippedDirectory(NamedTuple):
    """A directory whose files `walk_files` does not yield.

    Attributes:
        cause: for UNREADABLE, the operating system's message.
        first_path: for ALREADY_VISITED, the path under which its files were yielded.
    """

    path: Path
    reason: SkipReason
    cause: str = ""
    first_path: Path | None = None


def _warn_if_unreadable(skipped: SkippedDirectory) -> None:
    if skipped.reason is SkipReason.UNREADABLE:
        logger.warning(f"{skipped.path}: cannot list the directory ({skipped.cause}).")


def walk_files(
    root: Path, *, on_skip: Callable[[SkippedDirectory], object] = _warn_if_unreadable
) -> Iterator[Path]:
    """Yield every file under `root` in sorted order, except hidden and system files.

    Args:
        root: a directory. Symbolic links are followed, and each directory is visited once.
        on_skip: called for each directory that is skipped, other than hidden and system ones.
    """

    def report_error(error: OSError) -> None:
        on_skip(SkippedDirectory(Path(error.filename), SkipReason.UNREADABLE, str(error.strerror)))

    visited: dict[Path, Path] = {}
    for name, subdirectories, filenames in os.walk(root, onerror=report_error, followlinks=True):
        directory = Path(name)
        if directory != root and _is_detector_output(directory, filenames):
            on_skip(SkippedDirectory(directory, SkipReason.DETECTOR_OUTPUT))
            subdirectories.clear()
        elif (first_path := visited.setdefault(directory.resolve(), directory)) != directory:
            on_skip(SkippedDirectory(directory, SkipReason.ALREADY_VISITED, first_path=first_path))
            subdirectories.clear()
        else:
            subdirectories[:] = sorted(filter(_is_visible, subdirectories))
            yield from (directory / file for file in sorted(filter(_is_visible, filenames)))


def _is_visible(name: str) -> bool:
    return not name.startswith(".") and name not in SYSTEM_DIRECTORIES


def _is_detector_output(directory: Path, filenames: list[str]) -> bool:
    return (
        RUN_MARKER in filenames
        or PREDICTIONS_MANIFEST in filenames
        or ("args.yaml" in filenames and (directory / "weights").is_dir())  # an Ultralytics run
        or bool(_YOLO_OUTPUT.search(directory.as_posix()))
    )


def filter_by_suffix(files: Iterable[Path], *suffixes: str) -> list[Path]:
    """Return the files whose name ends in one of the lower-case `suffixes`, ignoring case."""
    return [file for file in files if file.name.lower().endswith(suffixes)]


def filter_images(files: Iterable[Path]) -> list[Path]:
    return filter_by_suffix(files, *IMAGE_SUFFIXES)


def casefold_name(name: str) -> str:
    """Return a key that ignores case and Unicode normalization, as Windows and macOS do."""
    return unicodedata.normalize("NFC", name).casefold()


def get_image_stem(name: str) -> str:
    """Remove the suffix of `name` if it is an image suffix: "a.jpg" gives "a", "a.1" stays."""
    return name.rpartition(".")[0] if name.lower().endswith(IMAGE_SUFFIXES) else name


def split_foreign_path(reference: str) -> tuple[str, ...]:
    """Split a POSIX or Windows path into components, without its drive, "." and ".."."""
    parts = reference.strip().replace("\\", "/").split("/")
    return tuple(part for part in parts if part not in ("", ".", "..") and not part.endswith(":"))


def get_natural_sort_key(path: str | Path) -> str:
    """Return a key that sorts frame_9 before frame_10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(24), str(path))
