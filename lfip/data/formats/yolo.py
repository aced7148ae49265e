"""YOLO label files: one row per object, with a class index and normalized coordinates.

The meaning of extra columns can only be inferred from a whole dataset, so reading has two steps:
`parse_rows` for each file, then `read_labels` for all files that share a class list.
"""

import math
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import yaml

from lfip.data.formats.bounding_boxes import compute_polygon_bounds, convert_cxcywh_to_xyxy
from lfip.data.formats.records import (
    BoxXYXY,
    Entry,
    Label,
    LabelFile,
    LabelledImage,
    OmittedData,
    capture_entry_errors,
    check_box_count,
    is_number,
    parse_number,
)
from lfip.data.formats.split_names import filter_splits_by_role, get_training_splits
from lfip.data.formats.yolo_layout import (
    MAX_COORDINATE,
    RowLayout,
    has_trailing_track_ids,
    infer_box_layout,
    infer_long_layout,
    strip_track_id,
)
from lfip.errors import LfipError, summarize_error

IMAGE_DIRECTORY = "images/{split}"
# Marks a line of data.yaml that exists only because Ultralytics requires the key. It is a comment
# because CVAT treats every unknown key as a split. Released files contain this exact text.
PLACEHOLDER_COMMENT = "# a stand-in: the dataset has no such split"


LAYOUT_WARNINGS = {
    RowLayout.XYXY: "boxes are read as corners, because centers and sizes exceed the image",
    RowLayout.TRAILING_EXTRAS: "the columns after the box (a score or a track id) are ignored",
    RowLayout.LEADING_EXTRA: (
        "the second column is ignored as a score or track id, because only then are the boxes "
        "inside the image"
    ),
    RowLayout.INFERRED_KEYPOINTS: "the keypoints after the box are ignored",
}
OMITTED_DATA = {
    RowLayout.TRAILING_EXTRAS: OmittedData.ATTRIBUTES,
    RowLayout.LEADING_EXTRA: OmittedData.ATTRIBUTES,
    RowLayout.DECLARED_KEYPOINTS: OmittedData.KEYPOINTS,
    RowLayout.INFERRED_KEYPOINTS: OmittedData.KEYPOINTS,
    RowLayout.POLYGON: OmittedData.MASKS,
}
# The layout of rows with more than 4 values, for each `task` of data.yaml that determines it.
TASK_LAYOUTS = {
    "pose": RowLayout.DECLARED_KEYPOINTS,
    "segment": RowLayout.POLYGON,
    "obb": RowLayout.POLYGON,
}


class Rows(NamedTuple):
    """The numbers in one label file, by 1-based line number."""

    path: Path
    lines: dict[int, list[float]]


def matches_format(lines: list[str]) -> bool:
    """Return whether the first of the non-empty `lines` consists of at least 5 numbers."""
    tokens = _tokenize_line(lines[0])
    return len(tokens) >= 5 and all(map(is_number, tokens))


def parse_rows(path: Path, lines: Sequence[str]) -> Rows:
    """Parse the numbers in `lines`, all lines of `path`. Raises ValueError for other tokens."""
    check_box_count(path, path.stem, sum(1 for line in lines if line.strip()))
    rows = {}
    for line_number, line in enumerate(lines, start=1):
        try:
            if values := [parse_number(token) for token in _tokenize_line(line)]:
                rows[line_number] = values
        except ValueError as error:
            raise ValueError(f"line {line_number}: {summarize_error(error)}") from error
    return Rows(path, rows)


def read_labels(
    files: Sequence[Rows], classes: Mapping[int, str], task: str = ""
) -> list[LabelFile]:
    """Infer the row layout of one dataset, and convert its `files`.

    Args:
        files: the results of `parse_rows`.
        classes: the class names by index.
        task: the Ultralytics task that data.yaml declares, if any.

    Raises:
        LfipError: the rows may be either boxes or polygons.
    """
    rows = [row[1:] for file in files for row in file.lines.values()]
    box_layout = infer_box_layout([row for row in rows if len(row) == 4])
    long_rows = [row for row in rows if len(row) > 4]
    has_track_ids = has_trailing_track_ids(long_rows)
    long_layout = TASK_LAYOUTS.get(task) or infer_long_layout(long_rows, has_track_ids)
    if long_layout is None:
        # Detection datasets may contain polygons, so this task only resolves an ambiguity.
        if task != "detect":
            raise LfipError(_describe_ambiguous_rows(files))
        long_layout = RowLayout.TRAILING_EXTRAS
    class_names = list(dict.fromkeys(classes[index] for index in sorted(classes)))
    label_files = []
    for path, lines in files:
        entry, layouts = Entry([path.stem], is_normalized=True), set()
        for line_number, (class_index, *values) in lines.items():
            with capture_entry_errors(entry, f"line {line_number}: "):
                if class_index not in classes:
                    raise ValueError(
                        f"class {class_index:g} is not among the {len(classes)} named classes"
                    )
                layout = box_layout if len(values) <= 4 else long_layout
                box = _parse_box(strip_track_id(values) if has_track_ids else values, layout)
                entry.labels.append(Label(classes[int(class_index)], box))
                layouts.add(layout)
        for layout in layouts & OMITTED_DATA.keys():
            entry.omitted_data |= OMITTED_DATA[layout]
        warnings = [warning for layout, warning in LAYOUT_WARNINGS.items() if layout in layouts]
        label_files.append(LabelFile(path, "yolo", [entry], class_names, warnings, per_image=True))
    return label_files


def write_labels(
    directory: Path,
    splits: Mapping[str, Sequence[LabelledImage]],
    classes: Sequence[str],
    description: str,
) -> None:
    """Write `labels/SPLIT`, data.yaml and classes.txt under `directory`, omitting crowds."""
    class_indices = {name: index for index, name in enumerate(classes)}
    for split, images in splits.items():
        (directory / "labels" / split).mkdir(parents=True)
        for image in images:
            rows = (
                _format_row(class_indices[label.name], label.box, image)
                for label in image.labels
                if not label.crowd
            )
            (directory / "labels" / split / f"{image.path.stem}.txt").write_text("".join(rows))
    splits_by_key = {
        role: names[0]
        for role in ("train", "val", "test")
        if (names := filter_splits_by_role(splits, role))
    }
    splits_by_key |= {
        f"{split}_split"
        if split in ("names", "nc", "path", "download", "kpt_shape", "task")
        else split: split
        for split in splits
        if split not in splits_by_key.values()
    }
    paths = {key: IMAGE_DIRECTORY.format(split=split) for key, split in splits_by_key.items()}
    text = f"# {' '.join(description.split())}\n" + yaml.safe_dump(paths, sort_keys=False)
    text += yaml.safe_dump({"names": dict(enumerate(classes))}, allow_unicode=True)
    (directory / "data.yaml").write_text(text, "utf-8")
    (directory / "classes.txt").write_text("".join(f"{name}\n" for name in classes), "utf-8")


def count_losses(labels: Sequence[Label]) -> dict[str, int]:
    """Return how many `labels` lose information in this format, by cause."""
    written = [label for label in labels if not label.crowd]
    return {
        "Crowds omitted": len(labels) - len(written),
        "Difficult flags omitted": sum(label.difficult for label in written),
        "Mask areas omitted": sum(not math.isnan(label.area) for label in written),
    }


def add_placeholder_splits(directory: Path, splits: Sequence[str]) -> None:
    """Add `train` and `val` to data.yaml if `splits` lacks them; Ultralytics requires both.

    CVAT imports the images of a placeholder twice, so datasets meant for CVAT omit this step. A
    missing `train` never points to validation or test images: it gets an empty directory.
    """
    training_split = next(iter(get_training_splits(splits)), None)
    missing_roles = [role for role in ("train", "val") if not filter_splits_by_role(splits, role)]
    with (directory / "data.yaml").open("a", encoding="utf-8") as file:
        for role in missing_roles:
            path = IMAGE_DIRECTORY.format(
                split=training_split or ("train" if role == "train" else splits[0])
            )
            (directory / path).mkdir(exist_ok=True)
            file.write(f"{role}: {path}  {PLACEHOLDER_COMMENT}\n")


def _describe_ambiguous_rows(files: Sequence[Rows]) -> str:
    path, line_number, row = next(
        (path, line_number, row)
        for path, lines in files
        for line_number, row in lines.items()
        if len(row) > 5
    )
    return (
        f"{path}: line {line_number}: the {len(row) - 1} values after the class index may be a "
        "polygon, or a box followed by keypoints or other values.\nIn data.yaml, next to `names`, "
        "add `task: segment` for polygons, `task: pose` for keypoints, or `task: detect` for other "
        "values."
    )


def _tokenize_line(line: str) -> list[str]:
    """Split at whitespace and semicolons; commas are delimiters only if nothing else is."""
    line = line.partition("#")[0]
    tokens = [token.strip(",") for token in line.replace(";", " ").split()]
    return list(filter(None, tokens if len(tokens) > 1 else re.split(r"[,\s]", line)))


def _parse_box(values: list[float], layout: RowLayout) -> BoxXYXY:
    if len(values) < 4:
        raise ValueError(f"expected 5 numbers, got {len(values) + 1}")
    if layout is RowLayout.POLYGON and len(values) >= 6:
        coordinates = values[: len(values) // 2 * 2]  # An unpaired last value is a score.
    else:
        coordinates = values[1:5] if layout is RowLayout.LEADING_EXTRA else values[:4]
    if max(coordinates) > MAX_COORDINATE:
        raise ValueError("coordinates must be normalized to [0, 1], not pixels")
    if len(coordinates) > 4 or layout is RowLayout.XYXY:
        return compute_polygon_bounds(coordinates)
    return convert_cxcywh_to_xyxy(*coordinates)


def _format_row(class_index: int, box: BoxXYXY, image: LabelledImage) -> str:
    x1, y1, x2, y2 = np.divide(box, [image.width, image.height] * 2)
    return f"{class_index} {(x1 + x2) / 2:.7f} {(y1 + y2) / 2:.7f} {x2 - x1:.7f} {y2 - y1:.7f}\n"
