"""What the names of directories and files say about a dataset's structure and splits."""

import functools
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from lfip.data.formats.split_names import find_split_in_path, get_split_role, is_split_name
from lfip.utils.paths import casefold_name

# Directory names that state the type of their files, not which images they are about.
FILE_TYPE_DIRECTORIES = {
    *("images", "image", "img", "imgs", "jpegimages", "image_2", "data"),
    *("annotations", "annotation", "labels", "label", "label_2", "xml", "xmls"),
}

LayoutKey = tuple[str, ...]


@functools.lru_cache(maxsize=4096)
def get_layout_key(directory: str) -> LayoutKey:
    """Return a key that is equal for a label directory and its image directory.

    For example, `Cats/labels/valid` and `cats/val/images` both give ("cats", "val").
    """
    names = map(casefold_name, Path(directory).parts)
    return tuple(
        str(get_split_role(name)) if is_split_name(name) and name.isalpha() else name
        for name in names
        if name not in FILE_TYPE_DIRECTORIES
    )


def skip_file_type_directory(directory: Path) -> Path:
    """Return the parent of a directory such as `labels`, and any other directory unchanged."""
    # `data` is as often the name of a whole dataset.
    is_file_type = casefold_name(directory.name) in FILE_TYPE_DIRECTORIES - {"data"}
    return directory.parent if is_file_type else directory


def remove_split_name(name: str) -> str:
    """Return what `cats_train` and `cats_test` have in common."""
    return name.replace(find_split_in_path([name]) or "", "").casefold()


class _SplitNode(NamedTuple):
    """A directory or label file whose name contains the name of a split."""

    path: Path
    split: str
    sibling_key: tuple[Path | None, str]


class SplitLocator:
    """Finds the split of a path from the names below the dataset's root.

    A name is *confirmed* if a sibling differs from it only in the split, as `test` beside `train`
    does. Other names may contain a split's name by accident, as `test/train_station` does.
    """

    def __init__(self, roots: Iterable[Path], paths: Iterable[Path]) -> None:
        """
        Args:
            roots: only names below these directories count.
            paths: all image directories, label directories and multi-image label files.
        """
        self._roots = set(roots)
        self._nodes: dict[Path, list[_SplitNode]] = {}
        self._sibling_roles: dict[object, set[str | None]] = defaultdict(set)
        self._containers: set[Path] = set()
        for path in set(paths):
            nodes = self._get_nodes(path)
            self._containers.update(node.path for node in nodes[1:])
            for node in nodes:
                self._sibling_roles[node.sibling_key].add(get_split_role(node.split))

    def find_split(self, path: Path, is_file: bool = False) -> str | None:
        """Return the split of a directory, or of a multi-image label file if `is_file`."""
        confirmed = self._find_confirmed(path)
        for node in self._get_nodes(path):
            is_training = get_split_role(node.split) in ("train", "trainval")
            if node == confirmed:
                return node.split
            if confirmed is not None:
                is_explicit = is_split_name(node.path.name) or (is_file and node.path == path)
                if is_explicit and not is_training:
                    return node.split
            # In `training_data/{train,holdout}.json`, the directory is no split.
            elif not (is_training and node.path in self._containers):
                return node.split
        return None

    def override_split(self, split: str, source: Path, image: Path) -> str:
        """Return the split of an `image` that the file `source` assigns to `split`.

        CVAT names the only subset of each export `train` or `default`. If `source` and `image` are
        in a confirmed validation or test directory, that directory takes precedence.
        """
        if get_split_role(split) in ("val", "test"):
            return split
        node = self._find_confirmed(source.parent)
        if node is None or get_split_role(node.split) not in ("val", "test"):
            return split
        return node.split if self._find_confirmed(image.parent) == node else split

    def _find_confirmed(self, path: Path) -> _SplitNode | None:
        nodes = self._get_nodes(path)
        return next((n for n in nodes if len(self._sibling_roles[n.sibling_key]) > 1), None)

    def _get_nodes(self, path: Path) -> list[_SplitNode]:
        if path not in self._nodes:
            self._nodes[path] = list(self._iter_nodes(path))
        return self._nodes[path]

    def _iter_nodes(self, path: Path) -> Iterator[_SplitNode]:
        """Yield the nodes from `path` up to its nearest root."""
        ancestors = [path, *path.parents]
        depth = next((index for index, p in enumerate(ancestors) if p in self._roots), 0)
        for ancestor in ancestors[:depth]:
            name = ancestor.name
            if split := find_split_in_path([ancestor.stem]) or find_split_in_path([name]):
                # The children of all roots are siblings, as train.zip and test.zip are.
                parent = None if ancestor.parent in self._roots else ancestor.parent
                yield _SplitNode(ancestor, split, (parent, name.replace(split, "").casefold()))
