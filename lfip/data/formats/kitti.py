"""KITTI: one text file per image, with a class name and 14 numbers per object."""

from pathlib import Path

from lfip.data.formats.records import Entry, Label, LabelFile, is_number, parse_number
from lfip.utils.class_names import normalize_class_name

# Result files have a score as the 15th number.
VALUE_COUNTS = (14, 15)
BOX_COLUMNS = slice(3, 7)
IGNORED_CLASS = "DontCare"


def matches_format(lines: list[str]) -> bool:
    """Return whether the first of the non-empty `lines` is a KITTI object."""
    class_name, values = _split_line(lines[0])
    return bool(class_name) and len(values) in VALUE_COUNTS


def read_labels(path: Path, lines: list[str]) -> LabelFile:
    """Read the 2D boxes from `lines`, the non-empty lines of `path`."""
    labels, warnings = [], []
    for line in lines:
        class_name, values = _split_line(line)
        if len(values) not in VALUE_COUNTS:
            raise ValueError(f"expected 14 numbers after {class_name!r}, got {len(values)}")
        if class_name == IGNORED_CLASS:
            warnings = [f"{IGNORED_CLASS} regions are treated as background"]
            continue
        x1, y1, x2, y2 = map(parse_number, values[BOX_COLUMNS])
        labels.append(Label(normalize_class_name(class_name), (x1, y1, x2, y2)))
    return LabelFile(path, "kitti", [Entry([path.stem], labels)], warnings=warnings, per_image=True)


def _split_line(line: str) -> tuple[str, list[str]]:
    """Return the class name, which may contain spaces, and the remaining tokens."""
    tokens = line.split()
    start = next((index for index, token in enumerate(tokens) if is_number(token)), len(tokens))
    return " ".join(tokens[:start]), tokens[start:]
