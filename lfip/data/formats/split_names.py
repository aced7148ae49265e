"""Recognizing split names such as `train2017`, `valid` and `test-dev`."""

import functools
import re
from collections.abc import Iterable, Sequence

# The split of images to which nothing assigns one.
DEFAULT_SPLIT = "train"
_SPLIT_PATTERN = re.compile(
    r"(?<![a-z])(?:(?P<trainval>train_?val)|(?P<train>train(?:ing)?(?:_?set)?)"
    r"|(?P<val>(?:val(?:id(?:ation|ate)?)?|^eval(?:uation)?$|^dev$)(?:_?set)?)"
    r"|(?P<test>test(?:ing|-dev)?(?:_?set)?))\d*(?![a-z])",
    re.IGNORECASE,
)


@functools.lru_cache(maxsize=1024)
def get_split_role(name: str) -> str | None:
    """Return "train", "val", "trainval" or "test" if `name` contains a split name, else None."""
    match = _SPLIT_PATTERN.search(name)
    return match.lastgroup if match else None


def is_split_name(name: str) -> bool:
    """Return whether all of `name` is a split name: `valid`, but not `my_valid_images`."""
    return _SPLIT_PATTERN.fullmatch(name) is not None


def find_split_in_path(parts: Sequence[str]) -> str | None:
    """Return the split name in the last of the path components `parts` that contains one."""
    matches = (_SPLIT_PATTERN.search(part) for part in reversed(parts))
    return next((match.group() for match in matches if match), None)


def filter_splits_by_role(names: Iterable[str], role: str | None) -> list[str]:
    """Return the split `names` that have `role`, shortest first."""
    return sorted((name for name in names if role and get_split_role(name) == role), key=len)


def get_training_splits(names: Iterable[str]) -> list[str]:
    """Return the `names` usable for training: role train, then trainval, then no role."""
    names = list(names)
    return [
        *filter_splits_by_role(names, "train"),
        *filter_splits_by_role(names, "trainval"),
        *(name for name in names if get_split_role(name) is None),
    ]
