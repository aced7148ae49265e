"""Selecting the list of class names for each directory of YOLO label files."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from lfip.data.formats import yolo
from lfip.data.formats.problems import Problem, ProblemKind
from lfip.data.formats.records import Entry, LabelFile
from lfip.data.formats.split_names import is_split_name
from lfip.data.formats.yolo_yaml import YoloYaml
from lfip.data.ingest.discovery import Sources
from lfip.data.ingest.format_detection import ClassifiedFiles
from lfip.data.ingest.layout import remove_split_name, skip_file_type_directory
from lfip.errors import LfipError
from lfip.utils.class_names import get_class_key

MISSING_NAMES_MESSAGE = "YOLO labels need a data.yaml or classes.txt in their own dataset"


@dataclass(eq=False)
class _ClassList:
    path: Path
    classes: dict[int, str]
    yaml: YoloYaml | None = None

    @property
    def has_names(self) -> bool:
        """False for a yaml that has only a class count."""
        return self.yaml is None or self.yaml.has_class_names


def read_yolo_labels(files: ClassifiedFiles, sources: Sources) -> list[LabelFile]:
    """Convert `files.yolo_rows` to label files, each with the class names of its own dataset."""
    rows_by_directory: dict[Path, list[yolo.Rows]] = defaultdict(list)
    for rows in files.yolo_rows:
        rows_by_directory[rows.path.parent].append(rows)
    if not rows_by_directory:
        return []
    label_directories = {
        *rows_by_directory,
        *(file.path.parent for file in files.label_files if file.format),
    }
    class_lists = [
        *(_ClassList(yaml.path, yaml.classes, yaml) for yaml in sources.yamls),
        *(_ClassList(path, classes) for path, classes in files.class_lists.items()),
    ]
    index = _ClassListIndex(class_lists, label_directories, set(sources.roots))

    groups: dict[tuple[_ClassList, str], list[yolo.Rows]] = defaultdict(list)
    label_files = []
    for directory, directory_rows in rows_by_directory.items():
        if candidates := index.find_candidates(directory):
            _check_class_lists_agree(candidates, directory, directory_rows)
            related_lists = filter(None, (index.yamls_by_directory.get(directory), *candidates))
            task = next((c.yaml.task for c in related_lists if c.yaml and c.yaml.task), "")
            groups[candidates[0], task] += directory_rows
            continue
        for path, _ in directory_rows:
            entry = Entry([path.stem], error_message=MISSING_NAMES_MESSAGE, lacks_class_names=True)
            label_files.append(LabelFile(path, "", [entry], per_image=True))
    for (class_list, task), group_rows in groups.items():
        for file in yolo.read_labels(group_rows, class_list.classes, task):
            file.class_list_path = class_list.path
            label_files.append(file)
        if not class_list.has_names:
            files.problems.append(Problem(class_list.path, ProblemKind.MISSING_CLASS_NAMES))
    return label_files


class _ClassListIndex:
    """Finds the class lists that may apply to a label directory.

    The *scope* of a list is the root of the dataset that it belongs to. It never applies outside
    its scope, because another dataset may number its classes differently.
    """

    def __init__(
        self,
        class_lists: Sequence[_ClassList],
        label_directories: Collection[Path],
        roots: Collection[Path],
    ) -> None:
        self.yamls_by_directory: dict[Path, _ClassList] = {}
        self._by_directory: dict[Path, list[_ClassList]] = defaultdict(list)
        self._by_scope: dict[object, list[_ClassList]] = defaultdict(list)
        labelled = {ancestor for path in label_directories for ancestor in (path, *path.parents)}
        for class_list in class_lists:
            directory = class_list.path.parent
            if class_list.has_names:
                self._by_directory[directory].append(class_list)
            referenced = list(class_list.yaml.find_label_directories()) if class_list.yaml else []
            self.yamls_by_directory |= dict.fromkeys(referenced, class_list)
            scopes = {_find_scope(start, labelled, roots) for start in referenced or [directory]}
            for key in set(map(_get_scope_key, scopes)):
                self._by_scope[key].append(class_list)

    def find_candidates(self, directory: Path) -> list[_ClassList]:
        """Return the lists for `directory`, best first."""
        ancestors = directory, *directory.parents
        nearest = next(filter(None, map(self._by_directory.get, ancestors)), [])
        referrer = self.yamls_by_directory.get(directory)
        if referrer and referrer.has_names:
            yaml_directory = referrer.path.parent
            return [
                referrer,
                *(c for c in nearest if c.yaml is None and c.path.is_relative_to(yaml_directory)),
            ]
        keys = map(_get_scope_key, (*ancestors, None))
        in_scope = [class_list for key in keys for class_list in self._by_scope.get(key, [])]
        named = [class_list for class_list in in_scope if class_list.has_names]
        return nearest or named or ([referrer] if referrer else in_scope)


def _find_scope(start: Path, labelled: Collection[Path], roots: Collection[Path]) -> Path | None:
    """Return the dataset root around `start`, or None if no ancestor is in `labelled`."""
    scope = next((path for path in (start, *start.parents) if path in labelled), None)
    while scope is not None and scope not in roots:
        if not is_split_name(scope.name) and skip_file_type_directory(scope) == scope:
            break
        scope = scope.parent
    return scope


def _get_scope_key(scope: Path | None) -> object:
    """Return a key that is equal for `cats_train` and `cats_test`."""
    return scope and (scope.parent, remove_split_name(scope.name), bool(scope.name))


def _check_class_lists_agree(
    class_lists: list[_ClassList], directory: Path, files: list[yolo.Rows]
) -> None:
    """Raise LfipError if two of `class_lists` differ in a class that `files` use."""
    first, *others = class_lists
    used_indices = sorted({int(row[0]) for file in files for row in file.lines.values()})
    for other in others:
        for index in used_indices:
            first_name, other_name = first.classes.get(index), other.classes.get(index)
            if first_name and other_name and get_class_key(first_name) != get_class_key(other_name):
                remedy = (
                    f"Pass {first.path} instead of the directory"
                    if first.yaml
                    else "Put the correct list in that directory"
                )
                raise LfipError(
                    f"Class {index} of the labels in {directory} is {first_name!r} in "
                    f"{first.path}, and {other_name!r} in {other.path}.\n{remedy}, or delete the "
                    "incorrect list."
                )
