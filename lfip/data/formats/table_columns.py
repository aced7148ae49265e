"""Determining the meaning of a label table's columns from their headers."""

import re
from collections import defaultdict
from dataclasses import dataclass

from lfip.data.formats.records import BoxFormat

# The normalized headers of each field, in order of preference.
FIELD_HEADERS = {
    "image": "filename image imagename imagepath imagefile file filepath path img imgname imgpath "
    "fname imageid imgid frame id name",
    "directory": "folder directory dir foldername dirname subfolder subdirectory",
    "class": "classname labelname categoryname class label category labels species tag object type "
    "classid categoryid labelid cls name",
    "x1": "xmin x1 left minx xtl bboxx bboxxmin",
    "y1": "ymin y1 top miny ytl bboxy bboxymin",
    "x2": "xmax x2 right maxx xbr bboxxmax",
    "y2": "ymax y2 bottom maxy ybr bboxymax",
    **{name: name for name in ("x", "y", "x0", "y0", "x3", "y3", "x4", "y4")},
    # If the corners are numbered from 0, x1 is not the left edge.
    "second_x": "x1",
    "second_y": "y1",
    "center_x": "xcenter xcentre centerx centrex cx xc",
    "center_y": "ycenter ycentre centery centrey cy yc",
    "box_width": "bboxwidth boxwidth bboxw w width",
    "box_height": "bboxheight boxheight bboxh h height",
    "box": "bbox box boundingbox",
    "image_width": "imagewidth imgwidth imgw width",
    "image_height": "imageheight imgheight imgh height",
    "split": "split subset set partition splitname datasplit datasetsplit",
    "crowd": "iscrowd crowd isgroupof",
    "difficult": "difficult isdifficult",
}
# The fields that define a box, in order of preference, and the name of their layout.
BOX_LAYOUTS = (
    (("x1", "y1", "x2", "y2", "x3", "y3", "x4", "y4"), "polygon"),
    (("x0", "y0", "second_x", "second_y", "x2", "y2", "x3", "y3"), "polygon"),
    (("x1", "y1", "x2", "y2"), "xyxy"),
    (("x0", "y0", "second_x", "second_y"), "xyxy"),
    (("center_x", "center_y", "box_width", "box_height"), "cxcywh"),
    (("x1", "y1", "box_width", "box_height"), "xywh"),
    (("x0", "y0", "box_width", "box_height"), "xywh"),
    (("x", "y", "box_width", "box_height"), "point_size"),
    (("box",), "packed"),
)
EMPTY_VALUES = frozenset(
    ("", "nan", "na", "n/a", "#n/a", "null", "none", "[]", "unspecified", "unassigned")
)


class ColumnError(Exception):
    """A column that makes the rows of a table ambiguous. The message names the column."""


@dataclass
class Columns:
    """The interpretation of a header row.

    Attributes:
        headers: the cells of the header row.
        indices: the column index of each field in FIELD_HEADERS, except the box fields.
        box_indices: the indices of the box columns, in the order of BOX_LAYOUTS.
        layout: the name of the box layout.
    """

    headers: list[str]
    indices: dict[str, int]
    box_indices: list[int]
    layout: str

    @property
    def box_format(self) -> BoxFormat:
        formats = {
            "xywh": BoxFormat.XYWH,
            "point_size": BoxFormat.POINT_SIZE,
            "packed": BoxFormat.UNKNOWN,
        }
        return formats.get(self.layout, BoxFormat.XYXY)

    @property
    def unused_indices(self) -> list[int]:
        used_indices = {*self.indices.values(), *self.box_indices}
        return [index for index in range(len(self.headers)) if index not in used_indices]

    def describe_column(self, index: int) -> str:
        """Return a reference to a column for messages, such as "column 3 ('width')"."""
        return f"column {index + 1} ({self.headers[index]!r})"


def parse_header(row: list[str]) -> Columns | None:
    """Interpret `row` as a header; return None if it has no image column or no box columns."""
    indices_by_header = defaultdict(list)
    for index, header in enumerate(row):
        indices_by_header[normalize_header(header)].append(index)
    candidates: dict[str, list[int]] = {}
    for field, headers in FIELD_HEADERS.items():
        image_indices = candidates.get("image", [])[:1]
        candidates[field] = [
            index
            for header in headers.split()
            for index in indices_by_header.get(header, [])
            if index not in image_indices
        ]
    for fields, layout in BOX_LAYOUTS:
        if not all(candidates[field] for field in ("image", *fields)):
            continue
        box_indices = [candidates[field][0] for field in fields]
        if "box_width" in fields:
            box_indices[2:] = _select_size_columns(row, box_indices, candidates)
        indices = {}
        for field in ("image", "directory", "class", "split", "crowd", "difficult"):
            if candidates[field]:
                indices[field] = candidates[field][0]
        for field in ("image_width", "image_height"):
            if remaining := [index for index in candidates[field] if index not in box_indices]:
                indices[field] = remaining[0]
        return Columns(row, indices, box_indices, layout)
    return None


def normalize_header(header: str) -> str:
    """Remove case, punctuation, a pixel unit, and the `.1` that pandas adds to a duplicate."""
    return re.sub(r"[\W_]", "", re.sub(r"\.\d$|[\s_(\[]+(px|pixels?)[)\]]?$", "", header.lower()))


def _select_size_columns(
    row: list[str], box_indices: list[int], candidates: dict[str, list[int]]
) -> list[int]:
    """Of repeated `width` and `height` columns, choose the pair that follows x and y."""
    adjacent = [max(box_indices[:2]) + 1, max(box_indices[:2]) + 2]
    selected = []
    for field in ("box_width", "box_height"):
        header = normalize_header(row[candidates[field][0]])
        duplicates = [i for i in candidates[field] if normalize_header(row[i]) == header]
        if len(duplicates) > 1:
            duplicates = [index for index in duplicates if index in adjacent]
        if len(duplicates) != 1:
            raise ColumnError(
                f"several columns are named {header!r}. Name them box_{header} and image_{header}."
            )
        selected += duplicates
    return selected
