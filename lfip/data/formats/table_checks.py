"""Checking that the columns that a table reader does not use cannot change a row's meaning."""

import re
from collections.abc import Sequence

from lfip.data.formats.records import BOOLEAN_VALUES, is_number
from lfip.data.formats.split_names import get_split_role, is_split_name
from lfip.data.formats.table_columns import (
    EMPTY_VALUES,
    FIELD_HEADERS,
    ColumnError,
    Columns,
    normalize_header,
)

Rows = Sequence[list[str]]

_TRUE_VALUES = frozenset(text for text, value in BOOLEAN_VALUES.items() if value)
_FALSE_VALUES = frozenset(("0", "0.0", "-0.0", "0,0", "false", "f", "no", "n"))
_EXCLUSION_WORDS = (
    r"ignored?|deleted?|removed?|excluded?|reject(ed)?|discard(ed)?|skip(ped)?|invalid"
    r"|false[ _-]?positive|dont[ _-]?care"
)
# Unsupported columns that can change the meaning of a row: a pattern for the normalized header,
# the values that have no effect, and the effect of any other value.
UNSUPPORTED_HEADERS = (
    (
        r"(bbox|box|obb|object)?(angle|rotation|rotate|rotated|rot|theta)(angle)?"
        r"(in)?(deg|degrees|rad|radians)?",
        _FALSE_VALUES,
        "rotate the box",
    ),
    (
        rf"(is|to)?({_EXCLUSION_WORDS}|negative|outside|lost|bad)(at|on|by|reason)?",
        _FALSE_VALUES,
        "exclude the row",
    ),
    (
        r"(is)?(keep|use|included?|accepted|approved|correct|active|present)|(review)?status",
        _TRUE_VALUES
        | {"ok", "valid", "done", "accepted", "approved", "verified", "complete", "completed"}
        | {"labeled", "labelled", "annotated", "reviewed", "finished"},
        "exclude the row",
    ),
    (r"(is|for|in)?(test|val|valid|validation|holdout)(set)?", _FALSE_VALUES, "assign a split"),
    (r"(is|for|in)?train(ing)?(set)?", _TRUE_VALUES, "assign a split"),
    (
        r"units?|(bbox|box|coord|coordinate)(units?|mode|format)|origin|scale(factor|x|y)?"
        r"|(tile|crop)?offset[xy]|[xy]offset|(tile|crop)[xy]",
        frozenset(("px", "pixel", "pixels", "topleft", "top-left", "1", "1.0", "0", "0.0")),
        "change the coordinate system",
    ),
)
# Values that have an effect under any header, and that effect.
UNSUPPORTED_VALUES = (
    (re.compile(rf"{_EXCLUSION_WORDS}|incorrect|wrong|duplicate"), "exclude the row"),
    (re.compile(r"mm|cm|inch(es)?|percent|%|[xc][xycwh]{3,5}"), "change the coordinate system"),
)
# If one of these varies among the rows of an image, the rows are not a single annotation.
PER_IMAGE_HEADERS = re.compile(
    r"(frame|page|slice|video|camera|sequence|scene|annotator|labell?er|rater|reviewer|rad|user"
    r"|worker|version|dataset)(id|name|index|idx|number|num|no)?|(image|img|file)?path"
)
# Flags that describe an object or image, which is a valid label with either value.
ATTRIBUTE_HEADERS = re.compile(
    r"occlu|truncat|depiction|inside|segmented|blur|visib|interpolat|generated|keyframe|moving"
    r"|crowd|night|pose|expression|illumination|reflect|gender|sex|attr|fold|index"
    r"|((?<!val)id|idx|count|num|number)$|^(unnamed\d*)?$"
)
CLASS_HEADER_WORDS = re.compile("class|categor|label(?!l?er)|target|species")
HOLDOUT_VALUE = re.compile(r"h[oe]ld[-_ ]?out", re.IGNORECASE)
# CVAT's name for the only subset of a task, and its synonyms.
UNSPLIT_VALUES = frozenset(("default", "all", "full"))
# A column with more distinct values is free text, even if one of them is a split name.
MAX_SPLIT_COUNT = 4
SCORE_HEADERS = ("score", "confidence", "conf")
# Text columns that are known not to contain classes.
METADATA_HEADERS = re.compile(
    r"source|pose|notes?|comments?|remarks?|.*(url|date|time|id|path|filename)"
)


def select_split_column(columns: Columns, rows: Rows, has_file_split: bool) -> None:
    """Find the split column by its values, and update `columns.indices`.

    Args:
        columns: the result of `parse_header`.
        rows: the data rows, each at least as long as the header.
        has_file_split: whether the table's file name contains a split name. It takes precedence
            over a directory column, which is stale after images are moved.

    Raises:
        ColumnError: several columns assign splits, or the split names are not recognized.
    """
    candidates = columns.unused_indices
    if "directory" in columns.indices and not has_file_split:
        candidates.append(columns.indices["directory"])
    for index in candidates:
        if _is_split_column(columns.headers[index], _collect_values(rows, index)):
            _check_equal_columns(columns, rows, index, columns.indices.setdefault("split", index))
    if "split" not in columns.indices:
        return
    index = columns.indices["split"]
    roles = {value: get_split_role(value) for value in sorted(_collect_values(rows, index))}
    if len(roles) == 1 and min(roles).lower() in UNSPLIT_VALUES:
        del columns.indices["split"]
    # Next to a training split, any other name is a separate split.
    elif None in roles.values() and "train" not in roles.values():
        value = next(value for value, role in roles.items() if role is None)
        raise ColumnError(
            f"{columns.describe_column(index)} has the value {value!r}. Use train, val and test "
            "in it, or delete it."
        )


def check_unused_columns(columns: Columns, rows: Rows) -> None:
    """Raise ColumnError if an unused column may change the meaning of one of `rows`."""
    used_indices = (*columns.indices.values(), *columns.box_indices)
    used_by_header = {normalize_header(columns.headers[index]): index for index in used_indices}
    box_rows = [row for row in rows if row[columns.box_indices[0]].lower() not in EMPTY_VALUES]
    for index in columns.unused_indices:
        header = normalize_header(columns.headers[index])
        if header and header in used_by_header:
            _check_equal_columns(columns, rows, index, used_by_header[header])
        elif effect := _find_effect(columns, box_rows, index):
            raise ColumnError(
                f"{columns.describe_column(index)} is not supported, and may {effect}. Delete the "
                "column, after applying it to the rows if necessary."
            )


def _collect_values(rows: Rows, index: int) -> set[str]:
    return {value for value in {row[index] for row in rows} if value.lower() not in EMPTY_VALUES}


def _is_split_column(header: str, values: set[str]) -> bool:
    """Return whether a column with the distinct `values` assigns splits."""
    roles = {get_split_role(value) for value in values if is_split_name(value)}
    # `valid` is also a review status, and `train` is also a class.
    if roles == {"val"} and normalize_header(header).endswith("status"):
        return False
    return len(roles) > 1 or (
        bool(roles) and all(is_split_name(v) or HOLDOUT_VALUE.fullmatch(v) for v in values)
    )


def _check_equal_columns(columns: Columns, rows: Rows, index: int, used_index: int) -> None:
    if any(row[index].lower() != row[used_index].lower() for row in rows):
        raise ColumnError(
            f"{columns.describe_column(used_index)} and {columns.describe_column(index)} have "
            "the same meaning but different values. Delete one of them."
        )


def _is_determined_by(columns: Columns, rows: Rows, index: int, *fields: str) -> bool:
    """Return whether rows with equal values in `fields` have equal values in column `index`."""
    key_indices = [columns.indices[field] for field in fields if field in columns.indices]
    values: dict[tuple[str, ...], str] = {}
    return all(
        values.setdefault(tuple(row[i] for i in key_indices), row[index]) == row[index]
        for row in rows
    )


def _find_effect(columns: Columns, rows: Rows, index: int) -> str | None:
    """Return how the unused column `index` may change the meaning of a row, if at all."""
    header = normalize_header(columns.headers[index])
    values = {value.lower() for value in _collect_values(rows, index)}
    for pattern, neutral_values, effect in UNSUPPORTED_HEADERS:
        if re.fullmatch(pattern, header) and not values <= neutral_values:
            return effect
    if header in SCORE_HEADERS and values & _FALSE_VALUES:
        return "exclude the rows in which it is 0"
    if PER_IMAGE_HEADERS.fullmatch(header):
        if _is_determined_by(columns, rows, index, "image", "directory", "split"):
            return "assign a split" if _may_assign_split(header, values) else None
        return "distinguish several images or annotations with the same image name"
    if "class" in columns.indices and header in FIELD_HEADERS["class"].split():
        return None
    if _may_assign_split(header, values):
        return "assign a split"
    for value_pattern, effect in UNSUPPORTED_VALUES:
        if any(map(value_pattern.fullmatch, values)):
            return effect
    if "class" not in columns.indices and len(values) > 1:
        is_categorical = not all(map(is_number, values)) and not METADATA_HEADERS.fullmatch(header)
        if is_categorical or CLASS_HEADER_WORDS.search(header):
            return "contain the classes, whose column must be named `class`"
    # A mark such as `x` in otherwise empty cells is a flag too.
    is_flag = values <= BOOLEAN_VALUES.keys() | {"x"} and header not in SCORE_HEADERS
    if is_flag and values and not ATTRIBUTE_HEADERS.search(header):
        is_redundant = _is_determined_by(columns, rows, index, "class")
        return None if is_redundant else "exclude rows or assign a split"
    return None


def _may_assign_split(header: str, values: set[str]) -> bool:
    has_split_name = len(values) <= MAX_SPLIT_COUNT and any(map(is_split_name, values))
    return len(values) > 1 and (has_split_name or header in FIELD_HEADERS["split"].split())
