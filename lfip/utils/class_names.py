"""Normalizing and comparing class names."""

import re
import unicodedata
from collections.abc import Sequence

MAX_CLASS_NAME_LENGTH = 500
NO_MATCH = -1
# ANSI color sequences, control characters other than whitespace, and lone surrogates.
_CONTROL_CODES = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1b\x7f\ud800-\udfff]")


def normalize_class_name(text: object) -> str:
    """Return `text` in Unicode NFC, with whitespace collapsed and control codes removed.

    Raises:
        ValueError: the result is empty, or longer than MAX_CLASS_NAME_LENGTH.
    """
    name = "" if text is None else " ".join(_CONTROL_CODES.sub("", str(text)).split())
    if not name:
        raise ValueError("a class has no name")
    if len(name) > MAX_CLASS_NAME_LENGTH:
        raise ValueError(
            f"the class name {name[:20]!r}... has {len(name)} characters; the limit is "
            f"{MAX_CLASS_NAME_LENGTH}"
        )
    return unicodedata.normalize("NFC", name)


def get_class_key(name: str) -> str:
    """Return the key by which class names are compared, which ignores case and a final period.

    Single characters keep their case, since "a" and "A" are distinct classes in OCR datasets.
    """
    normalized = unicodedata.normalize("NFKC", name)
    return normalized if len(normalized) == 1 else normalized.casefold().strip().removesuffix(".")


def match_class_names(source: Sequence[str], target: Sequence[str]) -> list[int]:
    """Return the index in `target` of each name in `source`, or NO_MATCH (-1).

    An exact match takes precedence over a match by `get_class_key`. For example,
    source ["Dog", "bird"] and target ["cat", "dog"] give [1, -1].
    """
    index_by_name = {name: index for index, name in enumerate(target)}
    index_by_key = {get_class_key(name): index for index, name in enumerate(target)}
    return [
        index_by_name.get(name, index_by_key.get(get_class_key(name), NO_MATCH)) for name in source
    ]
