"""The data.yaml of a YOLO dataset: its classes, and the local image paths of its splits."""

import itertools
import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from lfip.data.formats.problems import Problem, ProblemKind, create_problem
from lfip.data.formats.records import (
    DATASET_MANIFEST,
    LabelError,
    check_class_count,
    wrap_label_errors,
)
from lfip.data.formats.split_names import find_split_in_path, get_split_role, is_split_name
from lfip.data.formats.yolo import IMAGE_DIRECTORY, PLACEHOLDER_COMMENT
from lfip.utils.class_names import normalize_class_name
from lfip.utils.file_io import read_text
from lfip.utils.paths import (
    SkippedDirectory,
    SkipReason,
    casefold_name,
    filter_images,
    split_foreign_path,
    walk_files,
)

DEFAULT_STEMS = ("data", "dataset")
MAX_YAML_BYTES = 2**24
MAX_YAML_DEPTH = 32
MAX_YAML_ALIASES = 1000
NULL_VALUES = ("", "null", "~", "None")
# A base loader keeps every scalar as a string, which preserves classes named `no` or `007`.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NAMES_KEY = re.compile(r"""^["']?names["']?\s*:""", re.MULTILINE)


@dataclass(eq=False)
class YoloYaml:
    """A parsed data.yaml.

    Attributes:
        classes: the class names by index; generated from `nc` if `has_class_names` is False.
        task: the value of `task`, or "pose" if the file has `kpt_shape`; empty if undeclared.
        splits: the image paths by split name; empty if the file lists no splits.
        image_list_paths: the text files of image paths that the splits refer to.
    """

    path: Path
    classes: dict[int, str]
    has_class_names: bool
    task: str
    splits: dict[str, list[Path]] = field(default_factory=dict)
    image_list_paths: list[Path] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    def find_label_directories(self) -> Iterator[Path]:
        """Yield each image directory, and the same path with `labels` instead of `images`."""
        directories = (image.parent for images in self.splits.values() for image in images)
        for directory in dict.fromkeys(directories):
            yield directory
            image_roots = (
                path
                for path in (directory, *directory.parents)
                if casefold_name(path.name) in ("images", "jpegimages")
            )
            if image_root := next(image_roots, None):
                for sibling in sorted(image_root.parent.iterdir()):
                    path = sibling / directory.relative_to(image_root)
                    if casefold_name(sibling.name) in ("labels", "annotations") and path.is_dir():
                        yield path


def matches_format(path: Path) -> bool:
    """Return whether the yaml file `path` has a default name or a top-level `names` key."""
    if casefold_name(path.stem) in DEFAULT_STEMS:
        return True
    with wrap_label_errors(path):
        # An unrelated yaml file in another encoding must not be an error.
        return _NAMES_KEY.search(read_text(path, errors="replace")) is not None


def read_yolo_yaml(path: Path, allowed_root: Path | None = None) -> YoloYaml:
    """Read the data.yaml `path`, and list the images of its splits.

    Args:
        path: the yaml file.
        allowed_root: if given, paths outside this directory, such as an extracted zip, are
            treated as missing.
    """
    with wrap_label_errors(path, MAX_YAML_BYTES):
        content = _load_yaml(path)
        classes = _parse_classes(path, content)
        task = "pose" if "kpt_shape" in content else content.get("task")
        task = task.lower() if isinstance(task, str) else ""
        config = YoloYaml(path, classes, bool(content.get("names")), task)
        references_by_key = {
            key: _parse_paths(key, value)
            for key, value in content.items()
            if (is_split_name(key) or _is_standard_path(key, value))
            and value
            and value not in NULL_VALUES
        }
        base_path = next(iter(_parse_paths("path", content.get("path", ""))), "")
    all_references = list(itertools.chain.from_iterable(references_by_key.values()))
    resolver = _PathResolver(config, base_path, allowed_root, all_references)
    for key, references in references_by_key.items():
        images = [
            image for reference in references for image in resolver.list_images(reference, key)
        ]
        config.splits[_select_split_name(config, key, references[0])] = list(dict.fromkeys(images))
    return config


def _load_yaml(path: Path) -> dict[str, Any]:
    """Parse `path` without its placeholder lines, within the limits on depth and aliases."""
    lines = read_text(path).split("\n")
    text = "\n".join("" if PLACEHOLDER_COMMENT in line else line for line in lines)
    depth = alias_count = 0
    try:
        for event in yaml.parse(text, _LOADER):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            alias_count += isinstance(event, yaml.AliasEvent)
            if depth > MAX_YAML_DEPTH:
                raise LabelError(path, f"nesting exceeds the limit of {MAX_YAML_DEPTH} levels")
            if alias_count > MAX_YAML_ALIASES:
                raise LabelError(path, f"aliases exceed the limit of {MAX_YAML_ALIASES}")
        content = yaml.load(text, _LOADER)
    except yaml.YAMLError as error:
        raise ValueError(" ".join(str(error).split())) from error
    return content if isinstance(content, dict) else {}


def _require_string(key: str, value: object) -> str:
    """Reject collections, whose string form grows exponentially with nested aliases."""
    if not isinstance(value, str):
        raise ValueError(f"`{key}` has a nested {type(value).__name__} where a string is expected")
    return value


def _parse_paths(key: str, value: object) -> list[str]:
    items = value if isinstance(value, list) else [value]
    return list(dict.fromkeys(_require_string(key, item) for item in items))


def _parse_classes(path: Path, content: dict[str, Any]) -> dict[int, str]:
    names, class_count = content.get("names"), content.get("nc")
    if not names and isinstance(class_count, str) and class_count.isdigit():
        check_class_count(path, int(class_count))
        return {index: f"class_{index}" for index in range(int(class_count))}
    if not names:
        raise LabelError(path, "the file has no `names` that list the classes")
    if isinstance(names, str):
        raise LabelError(path, "`names` must be a list, or a mapping from indices to names")
    check_class_count(path, len(names))
    items = names.items() if isinstance(names, dict) else enumerate(names)
    return {
        int(index): normalize_class_name(_require_string("names", name)) for index, name in items
    }


def _is_standard_path(key: str, value: object) -> bool:
    """Return whether `key: value` is a split as `yolo.write_labels` writes it."""
    splits = key, key.removesuffix("_split")
    return any(value == IMAGE_DIRECTORY.format(split=split) for split in splits)


def _select_split_name(config: YoloYaml, key: str, reference: str) -> str:
    """Prefer the name in the path, such as `valid`, if it has the same role as `key`."""
    parts = split_foreign_path(reference)
    name = find_split_in_path(parts)
    if parts and config.path.with_name(DATASET_MANIFEST).is_file():
        name = parts[-1]  # LFIP names each directory after its split.
    if name and get_split_role(name) == get_split_role(key) and name not in config.splits:
        return name
    return key


def _find_split_roles(parts: tuple[str, ...]) -> set[str | None]:
    return {get_split_role(part) for part in parts} - {None}


def _has_other_split(directory: Path, images: list[Path], role: str | None) -> bool:
    """Return whether a subdirectory with some of `images` names a split other than `role`."""
    subdirectories = {image.parent for image in images}
    return any(
        _find_split_roles(path.relative_to(directory).parts) - {role} for path in subdirectories
    )


class _PathResolver:
    """Resolves paths that may come from another machine, preferring those near the yaml file."""

    def __init__(
        self, config: YoloYaml, base_path: str, allowed_root: Path | None, references: list[str]
    ) -> None:
        self._config, self._allowed_root = config, allowed_root
        self._directory = directory = config.path.parent
        self._listings: dict[Path, dict[str, list[str]]] = {}
        base_parts = split_foreign_path(base_path)
        # Local bases are joined with each suffix of a path; declared bases with the whole path.
        self._local_bases = [
            directory,
            *(directory.joinpath(*base_parts[start:]) for start in range(len(base_parts))),
        ]
        if not Path(base_path).is_absolute() and ".." not in Path(base_path).parts:
            self._local_bases.insert(0, directory / base_path)
        self._declared_bases = [directory / base_path, directory]
        # Roboflow writes ../train/images for a directory that is next to the yaml file.
        if any(
            reference.startswith("../") and (directory / reference.removeprefix("../")).exists()
            for reference in references
        ):
            self._declared_bases = []

    def list_images(self, reference: str, key: str) -> list[Path]:
        """Return the images at `reference`: a directory, an image list or an image."""
        role = get_split_role(key)
        path = self._resolve_path(reference, self._local_bases, self._declared_bases)
        if path is not None and not path.is_dir():
            is_list = path.suffix.lower() == ".txt"
            return self._read_image_list(path) if is_list else filter_images([path])
        if path is not None:
            images = self._walk_images(path)
            # The suffix `images` of a missing /data/images may be the parent of every split.
            if self._is_exact_match(path, reference) or not _has_other_split(path, images, role):
                return images
        return self._find_images_by_role(reference, role)

    def _is_exact_match(self, path: Path, reference: str) -> bool:
        bases = *self._local_bases, *self._declared_bases
        return any(path == Path(os.path.normpath(base / reference.strip())) for base in bases)

    def _resolve_path(
        self, reference: str, local_bases: list[Path], declared_bases: list[Path]
    ) -> Path | None:
        parts = split_foreign_path(reference)
        # A suffix must keep a split name near the end: `images` is not `test/images`.
        split_indices = [index for index, part in enumerate(parts) if get_split_role(part)]
        ends_in_split = bool(split_indices) and split_indices[-1] >= len(parts) - 2

        def generate_suffixes(stop: int) -> Iterator[Path]:
            return (base.joinpath(*parts[start:]) for start in range(stop) for base in local_bases)

        candidates = itertools.chain(
            generate_suffixes(split_indices[-1] + 1 if ends_in_split else 1),
            (Path(os.path.normpath(base / reference.strip())) for base in declared_bases),
            generate_suffixes(0 if ends_in_split else len(parts)),
        )
        paths = filter(None, map(self._find_existing_path, candidates))
        return next(filter(self._is_allowed, paths), None)

    def _is_allowed(self, path: Path) -> bool:
        return self._allowed_root is None or path.resolve().is_relative_to(self._allowed_root)

    def _find_existing_path(self, path: Path) -> Path | None:
        """Return `path` as it is spelled on disk, ignoring Unicode normalization and case."""
        missing_names = []
        # Path.exists raises OSError on an overlong name in Python 3.12.
        while not os.path.exists(path) and path != path.parent:  # noqa: PTH110
            missing_names.append(path.name)
            path = path.parent
        for name in reversed(missing_names):
            matches = self._list_directory(path).get(casefold_name(name), [])
            if len(matches) > 1:
                nfc_name = unicodedata.normalize("NFC", name)
                matches = [m for m in matches if unicodedata.normalize("NFC", m) == nfc_name]
            if len(matches) != 1 or not (path := path / matches[0]).exists():
                return None
        return path

    def _list_directory(self, directory: Path) -> dict[str, list[str]]:
        """Return the entries of `directory`, grouped by `casefold_name`."""
        if directory not in self._listings:
            listing = self._listings[directory] = defaultdict(list)
            with suppress(OSError):
                for path in directory.iterdir():
                    listing[casefold_name(path.name)].append(path.name)
        return self._listings[directory]

    def _read_image_list(self, path: Path) -> list[Path]:
        self._config.image_list_paths.append(path)
        with wrap_label_errors(path):
            lines = filter(None, map(str.strip, read_text(path).splitlines()))
        local_bases = list(dict.fromkeys([path.parent, *self._local_bases]))
        declared_bases = list(dict.fromkeys([path.parent, *self._declared_bases]))
        images = []
        for line in lines:
            if image := self._resolve_path(line, local_bases, declared_bases):
                images.append(image)
            else:
                self._add_problem(path, ProblemKind.PATH_NOT_FOUND, reference=line)
        return filter_images(images)

    def _find_images_by_role(self, reference: str, role: str | None) -> list[Path]:
        """Find the images of a renamed directory, such as `val` for `valid`."""
        images = [
            image
            for image in self._walk_images(self._directory)
            if _find_split_roles(image.parent.relative_to(self._directory).parts) == {role}
        ]
        path = self._config.path
        if images:
            self._add_problem(
                path, ProblemKind.PATH_SUBSTITUTED, reference=reference, directory=images[0].parent
            )
        else:
            self._add_problem(path, ProblemKind.PATH_NOT_FOUND, reference=reference)
        return images

    def _walk_images(self, directory: Path) -> list[Path]:
        def report_skipped(skipped: SkippedDirectory) -> None:
            if skipped.reason is SkipReason.UNREADABLE:
                kind = ProblemKind.UNREADABLE_DIRECTORY
                self._add_problem(skipped.path, kind, read_error=skipped.cause)

        return filter_images(walk_files(directory, on_skip=report_skipped))

    def _add_problem(self, path: Path, kind: ProblemKind, **parameters: Any) -> None:
        self._config.problems.append(create_problem(path, kind, **parameters))
