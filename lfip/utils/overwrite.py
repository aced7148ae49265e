"""The rule for replacing files: LFIP replaces only a file that it wrote and nobody has modified.

There are two kinds of evidence that LFIP wrote a file. A file that people edit (a table, an
image, a log) is listed with its size and modification time in a hidden manifest. A file that only
programs write (an exported model, a report) contains a signature.
"""

import hashlib
import json
import logging
import os
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from lfip.errors import LfipError
from lfip.utils.file_io import (
    build_filename,
    contains_text,
    generate_numbered_paths,
    is_special_file,
    write_text,
)

logger = logging.getLogger(__name__)

MANIFEST_FILENAME = ".lfip-outputs"
# The manifest is append-only, and is rewritten once this many of its lines are superseded.
MAX_SUPERSEDED_LINES = 1000


class _Entry(NamedTuple):
    size: int
    mtime_ns: int
    origin_hash: str


class OutputManifest:
    """The files that earlier runs wrote under one directory, and the paths for this run's files.

    Each file has an `origin`: any text that identifies the input from which it was made, such as
    `get_file_identity(image)`. A file is replaced only by an output of the same origin. Origins
    are stored as hashes, so they may contain URLs and absolute paths.

    All paths given to the methods are under `directory`.
    """

    def __init__(self, directory: Path) -> None:
        self.directory = directory
        self._path = directory / MANIFEST_FILENAME
        self._entries = self._load_entries()
        self._names_by_origin = defaultdict(list)
        for name, entry in self._entries.items():
            self._names_by_origin[entry.origin_hash].append(name)
        self._reserved_paths: set[Path] = set()
        self._numbered_paths: dict[Path, Iterator[Path]] = {}

    def is_replaceable(self, path: Path, origin: str = "") -> bool:
        """Return whether `path` is absent, or an earlier run's unmodified output of `origin`."""
        if not os.path.lexists(path):
            return True
        return self._entries.get(self._get_name(path)) == _create_entry(path, origin)

    def has_entry(self, path: Path) -> bool:
        """Return whether an earlier run recorded `path`, even if it was modified since."""
        return self._get_name(path) in self._entries

    def select_path(self, path: Path, origin: str = "") -> Path:
        """Reserve and return `path` if it is replaceable, and otherwise a numbered variant of it.

        The cost is amortized constant, however many outputs request the same path.
        """
        candidates = self._numbered_paths.get(path) or generate_numbered_paths(path)
        selected_path = next(
            candidate
            for candidate in candidates
            if candidate not in self._reserved_paths and self.is_replaceable(candidate, origin)
        )
        if selected_path != path:
            self._numbered_paths[path] = candidates
        self._reserved_paths.add(selected_path)
        return selected_path

    def record_output(self, path: Path, origin: str = "") -> None:
        """Record a complete file, so that a later run may replace it."""
        name = self._get_name(path)
        self._entries.pop(name, None)
        self._reserved_paths.discard(path)
        line = _format_line(name, _create_entry(path, origin))
        with self._path.open("a", encoding="ascii") as stream:
            stream.write(line)

    def remove_stale_outputs(self, origin: str) -> None:
        """Delete the unmodified outputs of `origin` that this run has not written again."""
        for name in self._names_by_origin.pop(_hash_origin(origin), []):
            path = self.directory / name
            if name in self._entries and self.is_replaceable(path, origin):
                path.unlink(missing_ok=True)
                for parent in Path(name).parents[:-1]:
                    with suppress(OSError):  # not empty
                        (self.directory / parent).rmdir()

    def _get_name(self, path: Path) -> str:
        return path.relative_to(self.directory).as_posix()

    def _load_entries(self) -> dict[str, _Entry]:
        entries = {}
        lines = self._path.read_bytes().splitlines() if self._path.is_file() else []
        for line in lines:
            with suppress(ValueError, TypeError):  # a line truncated by a killed process
                name, *fields = json.loads(line)
                if not Path(name).is_absolute() and ".." not in Path(name).parts:
                    entries[name] = _Entry(*fields)
        if len(lines) - len(entries) > MAX_SUPERSEDED_LINES:
            write_text(self._path, "".join(_format_line(*item) for item in entries.items()))
        return entries


def get_file_identity(path: Path) -> str:
    """Return an origin for the outputs of `path`, which changes if the file is replaced."""
    status = path.stat()
    return f"{path.resolve()}:{status.st_size}:{status.st_mtime_ns}"


def is_replaceable(path: Path, signature: str | None = None) -> bool:
    """Return whether LFIP may write to `path`.

    Args:
        path: the output file. An absent or empty file, a pipe and a device are replaceable.
        signature: text that the command writes into every such file. If None, `path` must be
            unmodified since `record_output(path)`.
    """
    if not os.path.lexists(path) or is_special_file(path):
        return True
    if path.is_file() and not path.stat().st_size:
        return True
    if signature is not None:
        return contains_text(path, signature)
    return OutputManifest(path.parent).is_replaceable(path)


def require_replaceable(path: Path, option: str, signature: str | None = None) -> None:
    """Raise an LfipError that names `option` (such as "--csv") unless `is_replaceable`."""
    if not is_replaceable(path, signature):
        raise LfipError(
            f"{option} would overwrite {path}, which LFIP did not write or which was modified "
            f"since. Move that file, or choose another {option}."
        )


def select_output_path(path: Path, signature: str | None = None) -> Path:
    """Return the first of `path` and its numbered variants that `is_replaceable`."""
    candidates = generate_numbered_paths(path)
    return next(candidate for candidate in candidates if is_replaceable(candidate, signature))


def record_output(path: Path) -> None:
    """Record a complete file in the manifest of its directory."""
    OutputManifest(path.parent).record_output(path)


def back_up_file(path: Path, stem: str) -> Path:
    """Rename `path` to the first unused one of STEM.SUFFIX, STEM_2.SUFFIX, ...; return that."""
    candidates = generate_numbered_paths(path.with_stem(stem))
    return path.rename(next(backup for backup in candidates if not os.path.lexists(backup)))


@contextmanager
def acquire_output_file(path: Path, option: str, signature: str | None = None) -> Iterator[None]:
    """Lock a file that the block writes incrementally, and record it when the block ends.

    The incomplete file of a killed run is renamed, so it is kept and does not block a rerun.

    Args:
        path: the output file, which the block must close. Its directory is created.
        option: the option that named `path`, for error messages.
        signature: text that the command writes into every such file. A file that has it and is
            in no manifest, as after a copy or from release 0.2.0, is renamed too.

    Raises:
        LfipError: another run is writing `path`, or it is not replaceable.
    """
    if is_special_file(path):
        yield
        return
    import filelock  # slow to import

    path = path.resolve() if path.is_symlink() else path
    lock_path = path.parent / build_filename(f".{path.name}", ".lfip-lock")
    was_killed = lock_path.exists()
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        lock = filelock.FileLock(lock_path).acquire(timeout=0)
    except filelock.Timeout as error:
        raise LfipError(f"{option} {path} is in use by another run.") from error
    try:
        with lock:
            if path.is_file() and not is_replaceable(path):
                is_recorded = OutputManifest(path.parent).has_entry(path)
                if was_killed or (signature and not is_recorded and contains_text(path, signature)):
                    ending = "incomplete" if was_killed else "previous"
                    backup_path = back_up_file(path, f"{path.stem}_{ending}")
                    logger.warning(f"Renamed the {ending} {path} to {backup_path.name}.")
            require_replaceable(path, option)
            try:
                yield
            finally:
                if path.is_file():
                    record_output(path)
    finally:
        lock_path.unlink(missing_ok=True)


def _hash_origin(origin: str) -> str:
    return hashlib.sha1(origin.encode(errors="backslashreplace")).hexdigest()[:16]


def _create_entry(path: Path, origin: str) -> _Entry:
    status = path.lstat()
    return _Entry(status.st_size, status.st_mtime_ns, _hash_origin(origin))


def _format_line(name: str, entry: _Entry) -> str:
    return json.dumps([name, *entry]) + "\n"
