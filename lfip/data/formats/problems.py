"""Structured warnings about the files of a dataset."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum, unique
from pathlib import Path


@unique
class ProblemKind(Enum):
    """The cause of a problem. Each value is a message template for `Problem.parameters`."""

    UNSUPPORTED_FILE = "{unsupported_reason}"
    UNREADABLE_FILE = "{read_error}"
    UNREADABLE_DIRECTORY = "cannot list the directory ({read_error}); its files are excluded"
    DETECTOR_OUTPUT = "skipped: the directory contains detector output"
    OTHER_COCO_TASK = "skipped: annotations for a COCO task other than instances"
    SUPERSEDED_YAML = "skipped: {yaml_name} takes precedence"
    PATH_NOT_FOUND = "{reference} was not found"
    PATH_SUBSTITUTED = "{reference} was not found; using {directory} instead"

    IMAGE_NOT_FOUND = "no image was found for {name}; its labels are excluded"
    AMBIGUOUS_IMAGE = "{name} matches both {first_path} and {second_path}; its labels are excluded"
    UNREADABLE_IMAGE = "{read_error}; the image is excluded"
    UNLABELLED_IMAGE = (
        "the image has no labels and is excluded; to use it as background, give it an empty "
        "annotation"
    )
    AMBIGUOUS_IMAGE_SIZE = (
        "the declared size of {image_name} is {stated_size}, its actual size is {actual_size}, "
        "and the boxes fit both; the image is excluded"
    )
    IMAGE_WARNING = "{image_warning}"
    DUPLICATE_IMAGE = "duplicate of another image with the same labels; only one is used"
    CONFLICTING_DUPLICATE = "the image is identical to {other_path}, but their boxes differ"

    LABEL_WARNING = "{label_warning}"
    NO_ENTRIES = "the file lists no images"
    SUPERSEDED_LABELS = "excluded: {label_file_name} is the label file of {image_name}"
    SUPERSEDED_MODEL_LABELS = (
        "this model-labelled copy is excluded, because {other_path} has labels made by people"
    )
    SUPERSEDED_EMPTY_LABELS = "the file is empty; another label file is used for its image"
    SUPERSEDED_INVALID_LABELS = "{label_error}; another label file is used for its image"
    INVALID_LABEL_FILE = "{label_error}; its image is excluded"
    INVALID_LABEL_ENTRY = "{label_error}; {image_name} is excluded"

    SHAPES_WITHOUT_BOXES = "shapes without an area, such as points and lines, are ignored"
    DUPLICATE_BOXES = "duplicate boxes were removed"
    INVALID_BOXES = "dropped {box_count} of {image_name}: empty, inverted or outside the image"
    CORNER_BOXES = (
        "boxes are read as two corners (x1, y1, x2, y2), because x, y, width, height is "
        "inconsistent with the image sizes or object areas"
    )
    CENTER_BOXES = "x and y are read as box centers, because only then do the boxes fit the images"
    NORMALIZED_BOXES = "box coordinates are read as normalized fractions of the image, not pixels"
    COORDINATE_WARNING = "{coordinate_warning}"

    MISSING_CLASS_NAMES = "the file has no `names`; classes are named by index"
    MERGED_CLASS = "the class {name!r} is read as {canonical_name!r}"
    POSSIBLE_CLASS_TYPO = (
        "the class {rare_name!r} ({rare_count} boxes) may be a typo for {common_name!r} "
        "({common_count} boxes)"
    )

    UNLISTED_IMAGE = "no split lists the image; it is excluded"
    SUPERSEDED_SPLIT_LIST = "skipped: a yaml file already assigns these images to splits"
    UNNAMED_SPLIT = "the file names no split; it forms a separate split that is not trained on"
    EMPTY_SPLIT = "the split {split} has no labelled images"
    IMAGE_IN_TWO_SPLITS = "this image of {split} is also in {other_split}, as {other_path}"


# The kinds that exclude an image or its labels from the dataset.
EXCLUSION_KINDS = frozenset(
    {
        ProblemKind.UNREADABLE_DIRECTORY,
        ProblemKind.AMBIGUOUS_IMAGE_SIZE,
        ProblemKind.IMAGE_NOT_FOUND,
        ProblemKind.AMBIGUOUS_IMAGE,
        ProblemKind.UNREADABLE_IMAGE,
        ProblemKind.UNLABELLED_IMAGE,
        ProblemKind.SUPERSEDED_LABELS,
        ProblemKind.INVALID_LABEL_FILE,
        ProblemKind.INVALID_LABEL_ENTRY,
        ProblemKind.UNLISTED_IMAGE,
    }
)


@dataclass(frozen=True, slots=True)
class Problem:
    """A file that was excluded or read in an unusual way. `message` is for display only.

    Attributes:
        file: the affected file or directory.
        kind: the cause.
        parameters: (name, value) pairs for the message template of `kind`.
        image: the affected image, if `file` is a label file and only one image is affected.
        related_image: another image that is involved, such as the original of a duplicate.
    """

    file: Path
    kind: ProblemKind
    parameters: tuple[tuple[str, str], ...] = ()
    image: Path | None = field(default=None, compare=False)
    related_image: Path | None = field(default=None, compare=False)

    @property
    def message(self) -> str:
        return self.kind.value.format_map(dict(self.parameters))

    @property
    def is_exclusion(self) -> bool:
        return self.kind in EXCLUSION_KINDS

    def __str__(self) -> str:
        return f"{self.file}: {self.message}"


def create_problem(
    file: Path,
    kind: ProblemKind,
    *,
    image: Path | None = None,
    related_image: Path | None = None,
    **parameters: object,
) -> Problem:
    """Create a Problem whose `parameters` are the extra keyword arguments, as strings."""
    pairs = tuple(sorted((name, str(value)) for name, value in parameters.items()))
    return Problem(file, kind, pairs, image, related_image)


def group_problems(problems: Iterable[Problem]) -> list[list[Problem]]:
    """Group `problems` by `kind` and `parameters`, in input order but with exclusions first."""
    groups: dict[object, list[Problem]] = {}
    for problem in sorted(problems, key=lambda problem: not problem.is_exclusion):
        groups.setdefault((problem.kind, problem.parameters), []).append(problem)
    return list(groups.values())


def format_problems(
    problems: Iterable[Problem], max_lines: int, max_file_names: int = 3
) -> list[str]:
    """Return one line per group of `problems`, each naming up to `max_file_names` files.

    Groups after the first `max_lines` are summarized in one further line.
    """
    groups = group_problems(problems)
    lines = []
    for group in groups[:max_lines]:
        file_names = ", ".join(str(problem.file) for problem in group[:max_file_names])
        if len(group) > max_file_names:
            file_names = f"{len(group)} files ({file_names}, ...)"
        # File and class names may contain terminal escape sequences.
        line = f"{file_names}: {group[0].message}"
        lines.append("".join(char if char.isprintable() else "?" for char in line))
    if len(groups) > max_lines:
        lines.append(f"... and {len(groups) - max_lines} more; `lfip check --json` lists all.")
    return lines
