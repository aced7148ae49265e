"""A run's output directory: selecting it, locking it, and protecting other files in it."""

import logging
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import filelock
from detectron2.utils import comm

from lfip.checkpoint.checkpointer import (
    FINAL_CHECKPOINT_STEM,
    LAST_CHECKPOINT_FILENAME,
    list_checkpoints,
)
from lfip.errors import LfipError
from lfip.utils.file_io import (
    RUNS_DIRECTORY,
    atomic_path,
    create_run_directory,
    remove_partial_files,
)
from lfip.utils.overwrite import back_up_file, require_replaceable
from lfip.utils.paths import RUN_MARKER

logger = logging.getLogger(__name__)

DEFAULT_RUN_NAME = "train"
MODEL_FILENAME = "model.pth"
CONFIG_FILENAME = "config.yaml"
LOG_FILENAME = "log.txt"
LOCK_FILENAME = ".lfip-lock"
# The start of a logger's name, which follows the timestamp in the lines of a run's log.
LOG_SIGNATURE = "] lfip."


def check_output_directory(directory: Path, resume: bool, option: str) -> None:
    """Raise an LfipError if a run in `directory` would modify files that it did not write.

    Args:
        directory: need not exist.
        resume: whether the user asked to resume the run in it.
        option: the option that named `directory`, for error messages.
    """
    has_checkpoints = bool(list_checkpoints(directory))
    if not resume and (has_checkpoints or (directory / MODEL_FILENAME).exists()):
        raise LfipError(
            f"{directory} holds an earlier run. Add --resume, or choose another {option}."
        )
    # The marker identifies a run that was killed before its first checkpoint.
    if not (has_checkpoints or (directory / RUN_MARKER).exists()):
        for name in (CONFIG_FILENAME, LAST_CHECKPOINT_FILENAME, "metrics.json"):
            require_replaceable(directory / name, option)


@contextmanager
def acquire_output_directory(directory: Path, resume: bool, option: str) -> Iterator[None]:
    """Lock and check `directory` for a run. The arguments are those of `check_output_directory`."""
    with lock_output_directory(directory):
        with broadcast_errors():
            if comm.is_main_process():
                check_output_directory(directory, resume, option)
                (directory / RUN_MARKER).touch()
                remove_partial_files(directory)
        yield


@contextmanager
def lock_output_directory(directory: Path) -> Iterator[None]:
    """Hold a reentrant lock on `directory`, which the OS releases if the process is killed."""
    directory.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        with broadcast_errors():
            if comm.is_main_process():
                lock_path = directory.resolve() / LOCK_FILENAME
                try:
                    stack.enter_context(filelock.FileLock(lock_path, timeout=0, is_singleton=True))
                except filelock.Timeout as error:
                    raise LfipError(f"{directory} is in use by another run.") from error
        yield


@contextmanager
def create_default_directory() -> Iterator[Path]:
    """Create a new directory under runs/, and yield it on every rank.

    It is deleted if the run is refused before it starts, so that `find_latest_run` ignores it.
    """
    is_main = comm.is_main_process()
    directory = comm.all_gather(create_run_directory(DEFAULT_RUN_NAME) if is_main else None)[0]
    try:
        yield directory
    except LfipError:
        if is_main and not (directory / CONFIG_FILENAME).exists():
            shutil.rmtree(directory, ignore_errors=True)
        raise


def find_latest_run() -> Path | None:
    """Return the default output directory in which a run last started or saved a checkpoint."""
    paths = [
        path
        for directory in Path(RUNS_DIRECTORY).glob(f"{DEFAULT_RUN_NAME}*")
        for path in (*list_checkpoints(directory), *directory.glob(RUN_MARKER))
    ]
    return max(paths, key=lambda path: path.stat().st_mtime_ns).parent if paths else None


def has_final_model(directory: Path) -> bool:
    """Return whether the run in `directory` finished, or has a model and cannot be resumed."""
    checkpoints = list_checkpoints(directory)
    if not checkpoints:
        return (directory / MODEL_FILENAME).exists()
    return checkpoints[0].stem == FINAL_CHECKPOINT_STEM and any(directory.glob("report*.html"))


def copy_run(checkpoint_path: Path, directory: Path) -> None:
    """Copy a checkpoint, and the model file beside it, to `directory`."""
    for path in (checkpoint_path, checkpoint_path.with_name(MODEL_FILENAME)):
        if path.exists():
            with atomic_path(directory / path.name) as temporary_path:
                shutil.copyfile(path, temporary_path)


def back_up_model(model_path: Path) -> None:
    """Rename an existing model file, which a run that starts from iteration 0 would overwrite."""
    if model_path.exists():
        backup_path = back_up_file(model_path, "earlier")
        logger.warning(f"No checkpoint to resume from. Renamed {model_path} to {backup_path.name}.")


@contextmanager
def broadcast_errors() -> Iterator[None]:
    """Raise an LfipError on every rank if the block raises one on any rank."""
    message = ""
    try:
        yield
    except LfipError as error:
        message = str(error)
    if messages := list(filter(None, comm.all_gather(message))):
        raise LfipError(messages[0])
