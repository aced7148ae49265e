"""Detecting the format of each file from its content, and parsing it."""

import json
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from lfip.data.formats import coco, createml, cvat, kitti, label_studio, labelme, table, voc, yolo
from lfip.data.formats.problems import Problem, ProblemKind, create_problem
from lfip.data.formats.records import (
    DATASET_MANIFEST,
    MAX_DATASET_BYTES,
    MAX_LABEL_BYTES,
    Entry,
    LabelError,
    LabelFile,
    wrap_label_errors,
)
from lfip.data.formats.split_names import find_split_in_path, is_split_name
from lfip.data.formats.xml_parsing import parse_xml
from lfip.utils.class_names import normalize_class_name
from lfip.utils.file_io import read_text
from lfip.utils.paths import casefold_name, get_image_stem, split_foreign_path
from lfip.utils.suffixes import IMAGE_SUFFIXES

UNSUPPORTED_LABEL_SUFFIXES = (
    *(".tfrecord", ".record", ".mat", ".xlsx", ".xls"),
    *(".jsonl", ".ndjson", ".odgt", ".parquet"),
)
UNSUPPORTED_LABELS_REASON = "skipped: not a supported label format"
CLASS_LIST_NAMES = (
    "classes.txt",
    "_classes.txt",
    "labels.txt",
    "class_names.txt",
    "predefined_classes.txt",
)
# Matches whole names only: license_plates.json is a label file.
_DOCUMENTATION_PATTERN = re.compile(
    r"(readme(\..*)?|licen[cs]e|copying|requirements|labelmap)\.txt|notes\.json", re.IGNORECASE
)
_LABEL_FILE_STEM_PATTERN = re.compile("annot|instances|coco|label|train|val|test", re.IGNORECASE)


class SplitList(NamedTuple):
    """A text file that lists the images of a split, relative to `base_directory`."""

    path: Path
    split: str
    names: list[str]
    base_directory: Path


@dataclass
class ClassifiedFiles:
    """The parsed files of one or more datasets, by type.

    Attributes:
        yolo_rows: YOLO label files, which still need class names.
        class_lists: the class names by index, for each file such as classes.txt.
        manifest_classes: the classes in all manifests.
        model_labelled: for each directory with a manifest, the case-folded relative paths of its
            model-labelled images; None means all images.
    """

    label_files: list[LabelFile] = field(default_factory=list)
    yolo_rows: list[yolo.Rows] = field(default_factory=list)
    class_lists: dict[Path, dict[int, str]] = field(default_factory=dict)
    split_lists: list[SplitList] = field(default_factory=list)
    manifest_classes: list[str] = field(default_factory=list)
    model_labelled: dict[Path, frozenset[str] | None] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)


def classify_files(paths: Sequence[Path], image_stems: Collection[str]) -> ClassifiedFiles:
    """Parse every file that may contain labels, class names or a split list.

    Args:
        paths: files with one of LABEL_SUFFIXES.
        image_stems: case-folded. A file with an image's stem is that image's label file.
    """
    classifier = _FileClassifier(paths, image_stems)
    for path in paths:
        classifier.add_file(path)
    return classifier.result


class _FileClassifier:
    def __init__(self, paths: Sequence[Path], image_stems: Collection[str]) -> None:
        self.result = ClassifiedFiles()
        self._image_stems = image_stems
        self._instances_directories = {
            path.parent for path in paths if path.name.startswith(coco.INSTANCES_PREFIX)
        }
        self._darknet_splits = dict(
            pair for path in paths if path.suffix == ".data" for pair in _read_darknet_splits(path)
        )

    def add_file(self, path: Path) -> None:
        problems, is_per_image = self.result.problems, self._is_image_name(path.stem)
        is_ignored = (
            _DOCUMENTATION_PATTERN.fullmatch(path.name) or path.stem == label_studio.IMPORT_STEM
        )
        if path.suffix == ".data" or (is_ignored and not is_per_image):
            return
        if (
            path.suffix == ".json"
            and path.name.startswith(coco.OTHER_TASK_PREFIXES)
            and path.parent in self._instances_directories
        ):
            problems.append(Problem(path, ProblemKind.OTHER_COCO_TASK))
            return
        max_bytes = MAX_LABEL_BYTES if is_per_image or path.suffix == ".txt" else MAX_DATASET_BYTES
        try:
            with wrap_label_errors(path, max_bytes):
                is_supported = self._parse_file(path, is_per_image)
        except LabelError as error:
            if is_per_image:
                entry = Entry([path.stem], error_message=error.cause)
                self.result.label_files.append(LabelFile(path, "", [entry], per_image=True))
            elif _is_required(path):
                raise
            else:
                problems.append(
                    create_problem(path, ProblemKind.UNREADABLE_FILE, read_error=error.cause)
                )
            return
        if not is_supported:
            problems.append(
                create_problem(
                    path, ProblemKind.UNSUPPORTED_FILE, unsupported_reason=UNSUPPORTED_LABELS_REASON
                )
            )

    def _is_image_name(self, name: str) -> bool:
        return casefold_name(get_image_stem(name)) in self._image_stems

    def _parse_file(self, path: Path, is_per_image: bool) -> bool:
        """Add the content of `path` to `result`. Return False if its format is unsupported."""
        suffix = path.suffix.lower()
        if suffix == ".json":
            document = json.loads(read_text(path))
            if path.name == DATASET_MANIFEST:
                self._add_manifest(path, document)
                return True
            file = _parse_document(path, document, (coco, labelme, label_studio, createml))
        elif suffix == ".xml":
            file = _parse_document(path, parse_xml(path), (voc, cvat))
        elif suffix in (".csv", ".tsv"):
            file = table.read_labels(path, read_text(path))
        else:
            return self._parse_text_file(path, is_per_image)
        if file is not None:
            self.result.label_files.append(file)
        return file is not None

    def _add_manifest(self, path: Path, manifest: dict[str, Any]) -> None:
        self.result.manifest_classes += map(normalize_class_name, manifest["classes"])
        images = manifest.get("model_labelled") or []
        self.result.model_labelled[path.parent] = (
            frozenset(map(casefold_name, images)) if isinstance(images, list) else None
        )

    def _parse_text_file(self, path: Path, is_per_image: bool) -> bool:
        result, text = self.result, read_text(path)
        all_lines = text.splitlines()
        lines = [line for line in map(str.strip, all_lines) if line and not line.startswith("#")]
        is_yolo = bool(lines) and yolo.matches_format(lines)
        split = self._darknet_splits.get(path) or find_split_in_path([path.stem])
        if _is_class_list(path) and not is_yolo and (lines or not is_per_image):
            result.class_lists[path] = {
                index: normalize_class_name(name)
                for index, name in enumerate(all_lines)
                if name.strip()
            }
        elif "imagesets" in map(casefold_name, path.parts[-3:-1]):
            self._add_voc_split_list(path, all_lines)
        elif not lines and (is_per_image or not is_split_name(path.stem)):
            result.label_files.append(LabelFile(path, "", [Entry([path.stem])], per_image=True))
        elif is_yolo:
            result.yolo_rows.append(yolo.parse_rows(path, all_lines))
        elif lines and kitti.matches_format(lines):
            result.label_files.append(kitti.read_labels(path, lines))
        elif split and _is_image_list(path, lines):
            result.split_lists.append(SplitList(path, split, lines, path.parent))
        elif file := table.read_labels(path, text):
            result.label_files.append(file)
        elif is_per_image:
            # The YOLO reader reports which line is invalid.
            result.yolo_rows.append(yolo.parse_rows(path, all_lines))
        else:
            return False
        return True

    def _add_voc_split_list(self, path: Path, lines: list[str]) -> None:
        """Skip lists for other tasks than detection, and per-class lists such as cat_train.txt."""
        names = list(dict.fromkeys(filter(None, map(str.strip, lines))))
        is_per_class = "_" in path.stem and all(
            " " in name and name.split()[-1] in ("1", "0", "-1") and not self._is_image_name(name)
            for name in names
        )
        directory_name = casefold_name(path.parent.name)
        if directory_name in ("main", "imagesets") and not is_per_class:
            year_directory = path.parents[2 if directory_name == "main" else 1]
            self.result.split_lists.append(SplitList(path, path.stem, names, year_directory))


def _parse_document(path: Path, document: Any, formats: Sequence[Any]) -> LabelFile | None:
    """Parse a JSON or XML `document` with the first matching module in `formats`."""
    matches = (module for module in formats if module.matches_format(document))
    return next((module.read_labels(path, document) for module in matches), None)


def _is_required(path: Path) -> bool:
    """Return whether `path` appears to cover a whole split, which makes a parse error fatal."""
    if path.suffix.lower() in (".txt", ".names", ".labels"):
        return _is_class_list(path) or is_split_name(path.stem)
    if path.suffix == ".json" and casefold_name(path.parent.name) == "annotations":
        return True
    return path.name == DATASET_MANIFEST or bool(_LABEL_FILE_STEM_PATTERN.search(path.stem))


def _is_class_list(path: Path) -> bool:
    is_class_list_suffix = path.suffix.lower() in (".names", ".labels")
    return is_class_list_suffix or casefold_name(path.name) in CLASS_LIST_NAMES


def _is_image_list(path: Path, lines: list[str]) -> bool:
    if all(line.lower().endswith(IMAGE_SUFFIXES) for line in lines):
        return True
    return is_split_name(path.stem) and all(len(line.split()) == 1 for line in lines)


def _read_darknet_splits(path: Path) -> list[tuple[Path, str]]:
    """Return (list file, split) pairs from an obj.data file, whose `valid` may be a test.txt."""
    if path.stat().st_size > MAX_LABEL_BYTES:
        return []
    settings = (line.partition("=") for line in read_text(path, errors="replace").splitlines())
    splits = [
        (path.parent / split_foreign_path(value)[-1], key.strip())
        for key, _, value in settings
        if is_split_name(key.strip()) and split_foreign_path(value)
    ]
    return splits[::-1]  # in a dict, the first key that names a list then wins
