"""The exception for invalid input or configuration, and how commands report it."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from lfip.utils import dependencies

INTERRUPTED = 130  # the exit status that shells give after SIGINT


class LfipError(Exception):
    """Invalid input or configuration. The message names the file or setting, and the cause."""


def summarize_error(error: BaseException) -> str:
    """Return the first line of the message of `error`, or its type's name if it has none."""
    return (str(error).strip() or type(error).__name__).splitlines()[0]


def require_detectron2(task: str = "This", extra: str = "train") -> None:
    """Raise an LfipError with install commands if PyTorch or Detectron2 is missing.

    Args:
        task: the subject of the message, such as "Training".
        extra: the lfip extra that has the task's other dependencies.
    """
    commands = []
    if dependencies.find_missing_modules(*dependencies.TRAINING_MODULES):
        commands.append(dependencies.get_extra_command(extra))
    if dependencies.find_missing_modules("detectron2"):
        commands.append(dependencies.get_detectron2_command())
    if commands:
        raise LfipError("\n    ".join([f"{task} needs PyTorch and Detectron2. Run:", *commands]))


def require_extra(extra: str, *modules: str) -> None:
    """Raise an LfipError with the install command for `extra` if one of `modules` is missing."""
    if missing := dependencies.find_missing_modules(*modules):
        command = dependencies.get_extra_command(extra)
        raise LfipError(f"This needs {', '.join(missing)}. Run:\n    {command}")


def require_tracker() -> None:
    """Raise an LfipError with the install command if the `trackers` package is missing."""
    if dependencies.find_missing_modules("trackers", "rich"):
        command = dependencies.get_tracker_command()
        raise LfipError(f"Tracking needs `trackers`. Run:\n    {command}")


@contextmanager
def plain_errors() -> Iterator[None]:
    """Exit with a message instead of a traceback on LfipError, OSError and KeyboardInterrupt."""
    try:
        yield
    except BrokenPipeError:
        # The reader, such as `head`, closed the pipe. Flushing stdout at exit would raise again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except (LfipError, OSError) as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt as interrupt:
        print(str(interrupt) or "Interrupted.", file=sys.stderr)
        sys.exit(INTERRUPTED)
