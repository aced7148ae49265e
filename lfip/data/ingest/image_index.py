"""Resolving the image names in label files to image paths."""

import functools
import itertools
import os
import re
import statistics
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from lfip.data.formats.problems import Problem, ProblemKind, create_problem
from lfip.data.formats.split_names import get_split_role
from lfip.data.ingest.layout import LayoutKey, get_layout_key
from lfip.utils.paths import casefold_name, get_image_stem, split_foreign_path

# Directories of derived images that have the same names as the originals.
_DERIVED_DIRECTORY_PATTERN = re.compile("mask|segmentation|visuali[sz]|depth|thumb")
# Label Studio adds this prefix to the name of an uploaded file.
_UPLOAD_PREFIX_PATTERN = re.compile(r"^[0-9a-f]{8}(?:-|__)")
# More images with one stem, such as the frames of many videos, are first filtered by directory.
MAX_UNFILTERED_CANDIDATES = 16
# If more remain, the name is reported as ambiguous; ranking them all would take quadratic time.
MAX_RANKED_CANDIDATES = 256


class ImageQuery(NamedTuple):
    """A reference to an image in a label file or split list.

    Attributes:
        directory: the directory that `names` are relative to.
        names: alternative names of the image, best first, as in Entry.image_names.
        split: the image's split, which may be the name of a subdirectory.
    """

    directory: Path
    names: Sequence[str]
    split: str | None = None


class ImageMatch(NamedTuple):
    """The result of an ImageQuery.

    Attributes:
        images: the best candidates. Exactly one means success.
        is_primary_name: whether the query's first name matched, not a fallback.
    """

    images: list[Path]
    is_primary_name: bool


class _ExpectedPath(NamedTuple):
    directory: str
    name: str
    stem: str
    split: str | None = None
    is_primary_name: bool = True
    is_directory_explicit: bool = False


class ImageIndex:
    """Finds images by name in any directory layout. `stems` has their case-folded stems."""

    def __init__(self, images: Iterable[Path]) -> None:
        self._by_layout_key: dict[tuple[LayoutKey, str], list[Path]] = defaultdict(list)
        self._by_stem: dict[str, list[Path]] = defaultdict(list)
        self._by_directory_name: dict[str, dict[str, list[Path]]] = {}
        for image in images:
            directory, name = os.path.split(image)
            stem = casefold_name(get_image_stem(name))
            self._by_layout_key[get_layout_key(directory), stem].append(image)
            self._by_stem[stem].append(image)
        self.stems = self._by_stem.keys()

    def find_images(self, queries: Sequence[ImageQuery]) -> list[ImageMatch]:
        """Resolve all `queries` of one label file, or of one directory of per-image files."""
        expected_paths = [self._get_expected_path(query) for query in queries]
        # Once any image is in its expected directory, others must not come from elsewhere.
        confirmed_keys = {
            key
            for path in expected_paths
            if (key := get_layout_key(path.directory), path.stem) in self._by_layout_key
        }
        matches = [
            _select_best(path, self._get_candidates(path, confirmed_keys))
            for path in expected_paths
        ]
        # A match that is more distant in the tree than the others belongs to another dataset.
        depths = [
            1 + _count_common_parts(str(query.directory), os.path.split(images[0])[0])
            if images
            else 0
            for query, images in zip(queries, matches, strict=True)
        ]
        median_depth = statistics.median_low(list(filter(None, depths)) or [0])
        return [
            ImageMatch(
                images if depth >= median_depth or path.is_directory_explicit else [],
                path.is_primary_name,
            )
            for path, images, depth in zip(expected_paths, matches, depths, strict=True)
        ]

    def _get_expected_path(self, query: ImageQuery) -> _ExpectedPath:
        """Use the first variant of `query.names` whose stem any image has."""
        primary_stem = None
        for name in query.names:
            for *directories, file_name in _iter_name_variants(name):
                stem = casefold_name(get_image_stem(file_name))
                primary_stem = primary_stem or stem
                if stem not in self._by_stem:
                    continue
                if query.split and not any(
                    map(get_split_role, (*query.directory.parts[-2:], *directories))
                ):
                    directories.insert(0, query.split)
                return _ExpectedPath(
                    os.path.join(query.directory, *directories),  # noqa: PTH118, for speed
                    file_name,
                    stem,
                    query.split,
                    is_primary_name=name == query.names[0] or stem == primary_stem,
                    is_directory_explicit=".." in name or name[0] == "/",
                )
        return _ExpectedPath("", "", "")

    def _get_candidates(self, path: _ExpectedPath, confirmed_keys: set[LayoutKey]) -> list[Path]:
        key = get_layout_key(path.directory)
        if key in confirmed_keys:
            return self._by_layout_key.get((key, path.stem), [])
        candidates = self._by_stem.get(path.stem, [])
        if len(candidates) <= MAX_UNFILTERED_CANDIDATES:
            return candidates
        if path.stem not in self._by_directory_name:
            self._by_directory_name[path.stem] = defaultdict(list)
            for image in candidates:
                for name in set(get_layout_key(str(image.parent))):
                    self._by_directory_name[path.stem][name].append(image)
        # The rarest directory name is the most specific one.
        buckets = filter(None, map(self._by_directory_name[path.stem].get, reversed(key)))
        return min(buckets, key=len, default=candidates)


def create_lookup_problem(file: Path, name: str, images: list[Path]) -> Problem:
    """Report that `name`, referenced in `file`, matches zero or several `images`."""
    if images:
        return create_problem(
            file,
            ProblemKind.AMBIGUOUS_IMAGE,
            related_image=images[0],
            name=name,
            first_path=images[0],
            second_path=images[1],
        )
    return create_problem(file, ProblemKind.IMAGE_NOT_FOUND, name=name)


def _iter_name_variants(name: str) -> Iterator[tuple[str, ...]]:
    """Yield the parts of `name`: as written, URL-decoded, without upload prefix, without suffix."""
    if parts := split_foreign_path(name):
        yield parts
    if parts := split_foreign_path(unquote(name.rpartition("?d=")[2].partition("?")[0])):
        *directories, last = parts
        for file_name in (last, _UPLOAD_PREFIX_PATTERN.sub("", last), get_image_stem(last)):
            yield (*directories, file_name)


def _select_best(expected: _ExpectedPath, images: list[Path]) -> list[Path]:
    """Return those of `images` whose paths are the most similar to `expected`."""
    if not 2 <= len(images) <= MAX_RANKED_CANDIDATES:
        return images
    # Ancestors of all candidates are ignored: one named `train` would match any of them.
    directories = [str(image.parent) for image in images]
    common_depth = min(_count_common_parts(directories[0], other) for other in directories)
    start = min(common_depth, _count_common_parts(directories[0], expected.directory))

    def get_directory_names(*parts: str) -> set[str]:
        return {*map(casefold_name, parts), *get_layout_key("/".join(parts))}

    expected_names = get_directory_names(*Path(expected.directory).parts[start:])
    split_names = get_directory_names(expected.split or "")

    def compute_similarity(image: Path) -> tuple[bool, int, int, bool, bool]:
        names = get_directory_names(*image.parent.parts[common_depth:])
        return (
            image == Path(expected.directory, expected.name),
            len(names & expected_names),
            len(names & split_names),
            casefold_name(image.name) == casefold_name(expected.name),
            not _DERIVED_DIRECTORY_PATTERN.search(casefold_name(image.parent.name)),
        )

    scores = list(map(compute_similarity, images))
    best_score = max(scores)
    return [image for image, score in zip(images, scores, strict=True) if score == best_score]


@functools.lru_cache(maxsize=4096)
def _count_common_parts(first: str, second: str) -> int:
    pairs = zip(Path(first).parts, Path(second).parts, strict=False)
    return len(list(itertools.takewhile(lambda pair: pair[0] == pair[1], pairs)))
