"""CSV with one row per object, as TensorFlow scripts, VoTT, Kaggle and Open Images use it."""

import csv
import io
import itertools
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from lfip.data.formats.bounding_boxes import compute_polygon_bounds, convert_cxcywh_to_xyxy
from lfip.data.formats.records import (
    BoxXYXY,
    Entry,
    Label,
    LabelError,
    LabelFile,
    OmittedData,
    capture_entry_errors,
    is_number,
    parse_boolean,
)
from lfip.data.formats.split_names import get_split_role
from lfip.data.formats.table_checks import check_unused_columns, select_split_column
from lfip.data.formats.table_columns import EMPTY_VALUES, ColumnError, Columns, parse_header
from lfip.data.formats.table_numbers import (
    find_decimal_separators,
    is_ambiguous_number,
    parse_table_number,
)
from lfip.errors import LfipError
from lfip.utils.class_names import get_class_key, normalize_class_name

DELIMITERS = ",;\t|"
# A title and empty rows may precede the header.
MAX_HEADER_ROW = 20
SIZE_SAMPLE_ROWS = 1000
# The column order of keras-retinanet's files, which have no header.
DEFAULT_HEADER = ["image", "xmin", "ymin", "xmax", "ymax", "class"]
DEFAULT_CLASS = "object"
# The header of `lfip predict --csv`, whose rows are not labels.
PREDICTION_COLUMNS = ("file", "frame", "seconds", "track", "class", "score", "x1", "y1", "x2", "y2")

# The cells of each data row, by line number.
Rows = dict[int, list[str]]


def read_labels(path: Path, text: str) -> LabelFile | None:
    """Read `text`, the content of `path`. Return None if it is not a table of boxes.

    Raises:
        LabelError: the table is malformed.
        LfipError: a column or a number has several plausible interpretations.
    """
    for delimiter in DELIMITERS:
        reader = csv.reader(
            io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True
        )
        rows = ((reader.line_num, [cell.strip() for cell in row]) for row in reader)
        try:
            for line_number, row in itertools.islice(rows, MAX_HEADER_ROW):
                if tuple(row[: len(PREDICTION_COLUMNS)]) == PREDICTION_COLUMNS:
                    return None
                if columns := parse_header(row):
                    return _read_table(path, columns, rows, delimiter, [])
                if _matches_default_header(row) and (columns := parse_header(DEFAULT_HEADER)):
                    warning = f"no header; the columns are read as {', '.join(DEFAULT_HEADER)}"
                    all_rows = itertools.chain([(line_number, row)], rows)
                    return _read_table(path, columns, all_rows, delimiter, [warning])
        except csv.Error as error:
            raise LabelError(path, f"line {reader.line_num}: {error}") from error
        except ColumnError as error:
            raise LfipError(f"{path}: {error}") from error
    return None


def _matches_default_header(row: list[str]) -> bool:
    if len(row) != len(DEFAULT_HEADER):
        return False
    return all(map(is_number, row[1:5])) and not is_number(row[0]) and not is_number(row[5])


def _read_table(
    path: Path,
    columns: Columns,
    numbered_rows: Iterable[tuple[int, list[str]]],
    delimiter: str,
    warnings: list[str],
) -> LabelFile:
    rows = _collect_data_rows(path, columns, numbered_rows)
    aligned_rows = [row for row in rows.values() if not any(row[len(columns.headers) :])]
    select_split_column(columns, aligned_rows, get_split_role(path.stem) is not None)
    check_unused_columns(columns, aligned_rows)
    decimal_separator = _infer_decimal_separator(columns, rows, delimiter)
    if _has_box_sizes(columns, rows, decimal_separator):
        del columns.indices["image_width"], columns.indices["image_height"]
    if "class" not in columns.indices:
        warnings.append(f"no class column; every box is read as `{DEFAULT_CLASS}`")
    if unused_headers := list(filter(None, (columns.headers[i] for i in columns.unused_indices))):
        warnings.append(f"ignored columns: {', '.join(unused_headers)}")

    entries: dict[tuple[str, str | None], Entry] = {}
    split_spellings: dict[str, str] = {}
    for line_number, row in rows.items():
        cells = {field: row[index] for field, index in columns.indices.items()}
        image_name, split = cells["image"], cells.get("split", "")
        if cells.get("directory") and not re.search(r"[/\\]", image_name):
            image_name = f"{cells['directory']}/{image_name}"
        # `Train` and `train` are one split, under the first spelling.
        split = split_spellings.setdefault(get_class_key(split), split)
        key = image_name, None if split.lower() in EMPTY_VALUES else split
        if key not in entries:
            entries[key] = Entry([image_name], split=key[1])
        entry = entries[key]
        with capture_entry_errors(entry, f"line {line_number}: "):
            if any(row[len(columns.headers) :]):
                raise ValueError(
                    f"the row has {len(row)} cells, but the header has {len(columns.headers)}; "
                    f"quote values that contain {delimiter!r}"
                )
            if size := _parse_size(columns, row, decimal_separator):
                entry.declared_size = size
            # A row without a box denotes a background image.
            if box := _parse_box(columns, row, decimal_separator):
                class_name = normalize_class_name(cells.get("class", DEFAULT_CLASS))
                flags = (parse_boolean(cells.get(field)) for field in ("crowd", "difficult"))
                entry.labels.append(Label(class_name, box, *flags))
                if columns.layout == "polygon":
                    entry.omitted_data |= OmittedData.MASKS
    return LabelFile(
        path, "csv", list(entries.values()), warnings=warnings, box_format=columns.box_format
    )


def _collect_data_rows(
    path: Path, columns: Columns, numbered_rows: Iterable[tuple[int, list[str]]]
) -> Rows:
    """Pad the rows to the header's length; drop empty rows, unit rows and repeated headers."""
    rows = {}
    for line_number, row in numbered_rows:
        row.extend([""] * (len(columns.headers) - len(row)))
        if not row[columns.indices["image"]]:
            if any(map(is_number, row)):
                raise LabelError(path, f"line {line_number} has no image name")
        elif row[columns.box_indices[-1]][:1].isalpha() and (header := parse_header(row)):
            # Concatenated files repeat the header, possibly in another order.
            if (header.indices, header.box_indices) != (columns.indices, columns.box_indices):
                raise ColumnError(f"line {line_number} is a header with different columns.")
        else:
            rows[line_number] = row
    return rows


def _get_box_texts(columns: Columns, row: list[str]) -> list[str]:
    """Return the coordinates of the box in `row`; an empty list if it has no box."""
    texts = [row[index] for index in columns.box_indices]
    if all(text.lower() in EMPTY_VALUES for text in texts):
        return []
    if columns.layout != "packed":
        return texts
    packed = texts[0].strip("[]() ")
    # A comma inside a number is not a delimiter if spaces or semicolons already give 4 numbers.
    texts = re.split(r",?[;\s]+", packed)
    return texts if len(texts) == 4 else re.split(r"[,;\s]+", packed)


def _get_size_texts(columns: Columns, row: list[str]) -> list[str]:
    fields = "image_width", "image_height"
    return [row[columns.indices[field]] for field in fields if field in columns.indices]


def _parse_box(columns: Columns, row: list[str], decimal_separator: str) -> BoxXYXY | None:
    values = [parse_table_number(text, decimal_separator) for text in _get_box_texts(columns, row)]
    if not values:
        return None
    if columns.layout == "polygon":
        return compute_polygon_bounds(values)
    if len(values) != 4:
        raise ValueError(f"expected 4 box coordinates, got {len(values)}")
    if columns.layout == "cxcywh":
        return convert_cxcywh_to_xyxy(*values)
    x, y, third, fourth = values
    return (x, y, third, fourth) if columns.layout == "xyxy" else (x, y, x + third, y + fourth)


def _parse_size(
    columns: Columns, row: list[str], decimal_separator: str
) -> tuple[float, float] | None:
    try:
        width, height = (
            parse_table_number(text, decimal_separator) for text in _get_size_texts(columns, row)
        )
    except ValueError:
        return None
    return width, height


def _has_box_sizes(columns: Columns, rows: Rows, decimal_separator: str) -> bool:
    """Return whether the supposed image size columns repeat the size of each box."""
    matches = []
    for row in itertools.islice(rows.values(), SIZE_SAMPLE_ROWS):
        with suppress(ValueError):
            size = _parse_size(columns, row, decimal_separator)
            if size and (box := _parse_box(columns, row, decimal_separator)):
                error = max(abs(box[2] - box[0] - size[0]), abs(box[3] - box[1] - size[1]))
                # 1 px of tolerance for inclusive coordinates. A whole-image box shows nothing.
                if error > 1 or max(box[:2]) > 1:
                    matches.append(error <= 1)
    return 2 * sum(matches) > len(matches)


def _infer_decimal_separator(columns: Columns, rows: Rows, delimiter: str) -> str:
    """Decide whether a number such as 1,100 is 1.1 or 1100, from the rest of the table."""
    line_numbers = {
        text: line_number
        for line_number, row in reversed(rows.items())
        for text in (*_get_box_texts(columns, row), *_get_size_texts(columns, row))
    }
    ambiguous_texts = list(filter(is_ambiguous_number, line_numbers))
    if not ambiguous_texts:
        return "."
    if len(separators := find_decimal_separators(line_numbers)) == 1:
        return separators.pop()
    # Locales with a decimal comma do not use the comma as the delimiter.
    if delimiter == "," and all("." in text for text in ambiguous_texts):
        return "."
    point_errors, comma_errors = (
        _count_implausible_rows(columns, list(rows.values()), separator) for separator in ".,"
    )
    if point_errors != comma_errors:
        return "." if point_errors < comma_errors else ","
    text = min(ambiguous_texts, key=line_numbers.__getitem__)
    raise ColumnError(
        f"line {line_numbers[text]}: {text!r} could be {parse_table_number(text, text[-4]):g} or "
        f"{text.replace(text[-4], '')}. Save the table without thousands separators, and with a "
        "number of decimals other than 3."
    )


def _count_implausible_rows(
    columns: Columns, rows: Sequence[list[str]], decimal_separator: str
) -> int:
    """Count the rows with a side under 1 px, a fractional image size, or a box far outside it."""
    count = 0
    for row in rows:
        with suppress(ValueError):
            size = _parse_size(columns, row, decimal_separator)
            if size and not all(side.is_integer() for side in size):
                count += 1
            elif box := _parse_box(columns, row, decimal_separator):
                is_degenerate = min(box[2] - box[0], box[3] - box[1]) < 1
                is_outside = size is not None and 0 < 2 * max(size) < max(box)
                count += is_degenerate or is_outside
    return count
