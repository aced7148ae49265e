"""Exceptions of evaluation, in a module that the CLI can import without NumPy."""

from typing import Any

from lfip.errors import LfipError


class ReportError(LfipError):
    """The report could not be written. `scores` is the result that would have been returned."""

    def __init__(self, message: str, scores: dict[str, Any]) -> None:
        super().__init__(message)
        self.scores = scores
