"""The output of the label readers, before verification against the images."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import Enum, Flag, auto
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import ParseError

from lfip.errors import LfipError, summarize_error
from lfip.utils.file_io import EncodingError

BoxXYXY = tuple[float, float, float, float]

# `lfip convert` and `lfip label` write this JSON file next to the labels. Its `model_labelled` is
# true if a model labelled every image, or else lists the relative paths of such images.
DATASET_MANIFEST = "lfip-dataset.json"
MAX_LABEL_BYTES = 2**26
# For a file that may contain the labels of a whole dataset.
MAX_DATASET_BYTES = 2**31
MAX_BOXES_PER_IMAGE = 50_000
MAX_CLASSES = 100_000
# Normalized coordinates stay below this value; the pixel coordinates of a real box exceed it.
MAX_NORMALIZED_COORDINATE = 1.05
BOOLEAN_VALUES = {
    **dict.fromkeys(("1", "1.0", "true", "t", "yes", "y"), True),
    # Open Images writes -1 for "unknown".
    **dict.fromkeys(("0", "0.0", "-1", "-1.0", "false", "f", "no", "n"), False),
    **dict.fromkeys(("", "none", "null", "nan", "na", "n/a", "unspecified"), False),
}


class BoxFormat(Enum):
    """How a file stores boxes. `Label.box` is always converted to (x1, y1, x2, y2)."""

    XYXY = auto()
    XYWH = auto()
    # The point is the top-left corner or the center; the boxes were read as XYWH.
    POINT_SIZE = auto()
    # The file does not specify it; the boxes were read as XYWH.
    UNKNOWN = auto()


class OmittedData(Flag):
    """The kinds of annotation data that readers reduce to boxes or ignore."""

    NONE = 0
    MASKS = auto()  # including polygons and ellipses
    ROTATIONS = auto()
    KEYPOINTS = auto()
    ATTRIBUTES = auto()  # including scores and track ids


class Label(NamedTuple):
    """One annotated object. `area` is the mask area in pixels, or NaN if unspecified."""

    name: str
    box: BoxXYXY
    crowd: bool = False
    difficult: bool = False
    area: float = math.nan


@dataclass(slots=True, eq=False)
class Entry:
    """The annotation of one image in one label file.

    Attributes:
        image_names: references to the image in order of preference: paths of any operating
            system, or URLs.
        labels: the objects; empty for a background image.
        declared_size: the (width, height) in the label file; 0 if unknown.
        is_normalized: whether coordinates are fractions of the image size instead of pixels.
        split: the split that the file assigns to the image, if any.
        boxless_shape_count: the number of shapes without a box, such as points and lines.
        omitted_data: what the label file contains besides `labels`.
        error_message: why the annotation is invalid; empty if it is valid.
        lacks_class_names: whether it is invalid because no file names its YOLO classes.
    """

    image_names: Sequence[str]
    labels: list[Label] = field(default_factory=list)
    declared_size: tuple[float, float] = (0, 0)
    is_normalized: bool = False
    split: str | None = None
    boxless_shape_count: int = 0
    omitted_data: OmittedData = OmittedData.NONE
    error_message: str = ""
    lacks_class_names: bool = False


@dataclass(slots=True, eq=False)
class LabelFile:
    """A parsed label file of any format.

    Attributes:
        format: the format name; empty for an empty or unreadable file.
        classes: the class names that the file declares, including unused ones.
        warnings: messages about unusual content.
        per_image: whether the format has one file per image, named after the image.
        box_format: how the file stores its boxes.
        applies_exif: whether the annotation tool is known to apply the EXIF orientation.
        class_list_path: for YOLO, the file that names the classes.

    Raises:
        LfipError: if the file exceeds MAX_BOXES_PER_IMAGE or MAX_CLASSES.
    """

    path: Path
    format: str
    entries: list[Entry]
    classes: Sequence[str] = ()
    warnings: Sequence[str] = ()
    per_image: bool = False
    box_format: BoxFormat = BoxFormat.XYXY
    applies_exif: bool = False
    class_list_path: Path | None = None

    def __post_init__(self) -> None:
        for entry in self.entries:
            check_box_count(self.path, entry.image_names[0], len(entry.labels))
        used_classes = {label.name for entry in self.entries for label in entry.labels}
        check_class_count(self.path, max(len(self.classes), len(used_classes)))


class Record(NamedTuple):
    """An entry of a label file, matched to its image."""

    image: Path
    file: LabelFile
    entry: Entry


class LabelledImage(NamedTuple):
    """The input of the writers: an image in the output directory, with labels in pixels."""

    path: Path  # relative to the dataset directory
    width: int
    height: int
    labels: list[Label]


class LabelError(LfipError):
    """An unreadable label file. Unlike other LfipErrors, it may exclude only that file."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path}: {cause}")
        self.cause = cause


def check_box_count(path: Path, image_name: str, box_count: int) -> None:
    """Raise LfipError if the label file `path` gives an image more than MAX_BOXES_PER_IMAGE."""
    if box_count > MAX_BOXES_PER_IMAGE:
        raise LfipError(
            f"{path}: {image_name} has {box_count:,} boxes; the limit is "
            f"{MAX_BOXES_PER_IMAGE:,} per image. Split the image into tiles."
        )


def check_class_count(path: Path, class_count: int) -> None:
    """Raise LfipError if the file `path` has more than MAX_CLASSES classes."""
    if class_count > MAX_CLASSES:
        raise LfipError(f"{path}: {class_count:,} classes exceed the limit of {MAX_CLASSES:,}.")


@contextmanager
def wrap_label_errors(path: Path, max_bytes: int = MAX_LABEL_BYTES) -> Iterator[None]:
    """Check the size of `path`, and convert I/O and parsing errors to a LabelError."""
    try:
        if path.stat().st_size > max_bytes:
            raise LabelError(path, f"the file is over the limit of {max_bytes >> 20} MiB")
        yield
    except EncodingError as error:
        raise LabelError(path, error.cause) from error
    except KeyError as error:
        raise LabelError(path, f"an entry has no {error}") from error
    except RecursionError as error:
        raise LabelError(path, "unreadable labels (nested too deeply)") from error
    except (
        OSError,
        ValueError,
        TypeError,
        LookupError,
        AttributeError,
        ArithmeticError,
        ParseError,
    ) as error:
        raise LabelError(path, f"unreadable labels ({summarize_error(error)})") from error


@contextmanager
def capture_entry_errors(entry: Entry, prefix: str = "") -> Iterator[None]:
    """Store a parsing error in `entry`, so that it excludes one image and not the whole file."""
    try:
        yield
    except KeyError as error:
        entry.error_message = f"{prefix}an object has no {error}"
    except (ValueError, TypeError, IndexError, ArithmeticError) as error:
        entry.error_message = f"{prefix}{summarize_error(error)}"


def parse_number(text: str | float) -> float:
    """Parse a finite number whose decimal separator is a point or a comma."""
    try:
        value = float(text.replace(",", ".") if isinstance(text, str) else text)
    except (ValueError, TypeError):
        raise ValueError(f"expected a number, got {text!r:.60}") from None
    if not math.isfinite(value):
        raise ValueError(f"{text} is not a finite number")
    return value


def is_number(text: str) -> bool:
    """Return whether `text` is a float whose decimal separator is a point or a comma."""
    try:
        float(text.replace(",", "."))
    except ValueError:
        return False
    return True


def parse_boolean(value: object) -> bool:
    """Parse 1 or 0, true or false, yes or no, in any letter case. Empty or None is False."""
    try:
        return BOOLEAN_VALUES[str(value).strip().lower()]
    except KeyError:
        raise ValueError(f"expected a boolean such as 0 or 1, got {value!r}") from None
