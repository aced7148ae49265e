"""Removing absolute paths from text for HTML pages, which users share."""

import os
import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path, PureWindowsPath

from lfip.data.formats.problems import Problem, ProblemKind
from lfip.data.ingest.layout import skip_file_type_directory

# The directories of an absolute POSIX or Windows path inside a sentence.
_ABSOLUTE_DIRECTORY_PATTERN = re.compile(r"(?<![^\s'\"(])(?:[A-Za-z]:|\\)?[\\/](?:[^\s\\/]+[\\/])+")
# Their parameters are class names, which may look like paths, as Open Images' /m/01g317 does.
_CLASS_NAME_KINDS = (ProblemKind.MERGED_CLASS, ProblemKind.POSSIBLE_CLASS_TYPO)


class PathShortener:
    """Makes paths start at the name of their dataset, and abbreviates other absolute paths."""

    def __init__(self, dataset_paths: Iterable[Path]) -> None:
        prefixes = set()
        for path in dataset_paths:
            for absolute in (Path(os.path.abspath(path)), path.resolve()):  # noqa: PTH100
                is_root = path.is_dir() or path.suffix.lower() == ".zip"
                root = skip_file_type_directory(absolute if is_root else absolute.parent)
                prefixes.add(re.escape(f"{str(root.parent).rstrip(os.sep)}{os.sep}"))
        alternatives = "|".join(sorted(prefixes, key=len, reverse=True))
        self._prefix_pattern = re.compile(rf"(?<![^\s'\"(])(?:{alternatives})")

    def shorten_text(self, text: str) -> str:
        return _ABSOLUTE_DIRECTORY_PATTERN.sub("…/", self._prefix_pattern.sub("", text))

    def shorten_problem(self, problem: Problem) -> Problem:
        parameters = problem.parameters
        if problem.kind not in _CLASS_NAME_KINDS:
            parameters = tuple((name, self._shorten_value(value)) for name, value in parameters)
        file = Path(self._shorten_value(str(problem.file)))
        return replace(problem, file=file, parameters=parameters)

    def _shorten_value(self, value: str) -> str:
        """A value that is entirely a path may contain spaces."""
        path = PureWindowsPath(self._prefix_pattern.sub("", value))
        return f"…/{path.name}" if path.root else self.shorten_text(value)
