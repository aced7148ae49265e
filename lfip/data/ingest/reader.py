"""Reading the files of one or more datasets into labelled images and splits.

Every image and label file results in either a Record or a Problem that explains its exclusion.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from lfip.data.formats.problems import Problem, ProblemKind, create_problem
from lfip.data.formats.records import Entry, LabelFile, Record, check_class_count
from lfip.data.ingest.box_formats import normalize_box_formats
from lfip.data.ingest.class_names import merge_class_lists
from lfip.data.ingest.discovery import Sources
from lfip.data.ingest.format_detection import classify_files
from lfip.data.ingest.image_index import ImageIndex, ImageQuery, create_lookup_problem
from lfip.data.ingest.layout import SplitLocator
from lfip.data.ingest.split_assignment import (
    ListedSplits,
    assign_splits,
    get_file_split,
    resolve_listed_splits,
)
from lfip.data.ingest.yolo_classes import read_yolo_labels
from lfip.errors import LfipError
from lfip.utils.paths import casefold_name

# If an image has equal labels in several formats, the first of these is used.
FORMAT_PRIORITY = (
    *("coco", "voc", "cvat", "labelme", "label-studio", "createml", "csv", "kitti", "yolo"),
    "",
)
# YOLO marks background images by omitting the label file. A larger fraction of missing files
# indicates unfinished labelling.
MAX_UNLABELLED_FRACTION = 0.2
# The `file` of the record of such a background image.
MISSING_LABEL_FILE = LabelFile(Path(), "yolo", [], per_image=True)


@dataclass
class DatasetContents:
    """The labels of one or more datasets, before any image is decoded.

    Attributes:
        splits: the images of each split.
        records: the records of each of those images, with the preferred one first.
        model_labelled: for each image that a model labelled, the directory of its manifest.
    """

    format: str
    classes: list[str]
    splits: dict[str, list[Path]]
    records: dict[Path, list[Record]]
    problems: list[Problem]
    model_labelled: dict[Path, Path]


def read_sources(sources: Sources) -> DatasetContents:
    """Parse the label files of `sources`, match them to images, and assign splits."""
    images = dict.fromkeys([*sources.images, *sources.nearby_images])
    index = ImageIndex(images)
    classified = classify_files(list(sources.label_files), index.stems)
    groups = _group_label_files([*classified.label_files, *read_yolo_labels(classified, sources)])
    locator = SplitLocator(
        sources.roots,
        [
            *(image.parent for image in images),
            *(file.path.parent if file.per_image else file.path for file, *_ in groups),
        ],
    )
    problems = [*sources.problems, *classified.problems]
    listed = resolve_listed_splits(sources.yamls, classified.split_lists, index, locator, problems)
    records: dict[Path, list[Record]] = defaultdict(list)
    invalid_records: list[Record] = []
    for group in groups:
        matched = _match_images(group, index, locator, problems)
        normalize_box_formats(
            [record for record in matched if not record.entry.error_message], problems
        )
        for record in matched:
            (invalid_records if record.entry.error_message else records[record.image]).append(
                record
            )
    records = {image: sorted(group, key=_get_priority) for image, group in records.items()}
    _report_invalid_records(invalid_records, records, problems)
    unlabelled = _find_unlabelled_images(sources, {*records, *(r.image for r in invalid_records)})
    _add_yolo_background(unlabelled, records, listed)
    problems += [
        Problem(image, ProblemKind.UNLABELLED_IMAGE) for image in unlabelled if image not in records
    ]

    splits = assign_splits(records, listed, sources, locator, problems)
    records = {image: records[image] for images in splits.values() for image in images}
    used_files = dict.fromkeys(preferred.file for preferred, *_ in records.values())
    problems += [
        create_problem(file.path, ProblemKind.LABEL_WARNING, label_warning=note)
        for file in used_files
        for note in file.warnings
    ]
    formats = {file.format for file in used_files if file.format and file is not MISSING_LABEL_FILE}
    class_lists = [classified.manifest_classes, *(file.classes for file in used_files)]
    classes = merge_class_lists(class_lists, records, problems)
    check_class_count(sources.roots[0], len(classes))
    return DatasetContents(
        format="+".join(sorted(formats)) or "yolo",
        classes=classes,
        splits=splits,
        records=records,
        problems=problems,
        model_labelled=_find_model_labelled(records, classified.model_labelled),
    )


def _group_label_files(files: Sequence[LabelFile]) -> list[list[LabelFile]]:
    """Group per-image files by directory and suffix. Each multi-image file is its own group."""
    groups = defaultdict(list)
    for file in files:
        groups[(file.path.parent, file.path.suffix) if file.per_image else file.path].append(file)
    return list(groups.values())


def _match_images(
    group: list[LabelFile], index: ImageIndex, locator: SplitLocator, problems: list[Problem]
) -> list[Record]:
    directory, split = group[0].path.parent, get_file_split(group[0], locator)
    entries = [(file, entry) for file in group for entry in file.entries]
    matches = index.find_images(
        [ImageQuery(directory, entry.image_names, entry.split or split) for _, entry in entries]
    )
    primary_files = {
        match.images[0]: file
        for (file, _), match in zip(entries, matches, strict=True)
        if match.images and match.is_primary_name
    }
    records = []
    for (file, entry), (images, is_primary_name) in zip(entries, matches, strict=True):
        name = file.path.stem if file.per_image else entry.image_names[0]
        if len(images) != 1:
            problems.append(create_lookup_problem(file.path, name, images))
        elif not is_primary_name and primary_files.setdefault(images[0], file) is not file:
            problems.append(
                create_problem(
                    file.path,
                    ProblemKind.SUPERSEDED_LABELS,
                    image=images[0],
                    label_file_name=primary_files[images[0]].path.name,
                    image_name=images[0].name,
                )
            )
        else:
            if entry.boxless_shape_count and not entry.labels and not entry.error_message:
                entry.error_message = "all shapes lack an area, as points and lines do"
            elif entry.boxless_shape_count:
                problems.append(Problem(file.path, ProblemKind.SHAPES_WITHOUT_BOXES))
            records.append(Record(images[0], file, entry))
    if not entries:
        problems.append(Problem(group[0].path, ProblemKind.NO_ENTRIES))
    return records


def _get_priority(record: Record) -> tuple[bool, int]:
    return not record.entry.labels, FORMAT_PRIORITY.index(record.file.format)


def _report_invalid_records(
    invalid_records: list[Record], records: dict[Path, list[Record]], problems: list[Problem]
) -> None:
    for image, file, entry in invalid_records:
        # An empty label file must not turn an image with invalid labels into background.
        if image in records and not any(record.entry.labels for record in records[image]):
            del records[image]
        parameters = {"label_error": entry.error_message}
        if image in records:
            kind = ProblemKind.SUPERSEDED_INVALID_LABELS
        elif entry.lacks_class_names:
            raise LfipError(f"{file.path.parent}: {entry.error_message}.")
        elif file.per_image:
            kind = ProblemKind.INVALID_LABEL_FILE
        else:
            kind = ProblemKind.INVALID_LABEL_ENTRY
            parameters["image_name"] = image.name
        problems.append(
            create_problem(file.path, kind, image=image, related_image=None, **parameters)
        )


def _find_unlabelled_images(sources: Sources, labelled_images: set[Path]) -> list[Path]:
    """Return the images without labels, except links to a file that has labels elsewhere."""
    images = [image for image in sources.images if image not in labelled_images]
    names = {image.name for image in images}
    targets = {image.resolve() for image in labelled_images if image.name in names}
    return [image for image in images if not targets or image.resolve() not in targets]


def _add_yolo_background(
    unlabelled: list[Path], records: dict[Path, list[Record]], listed: ListedSplits
) -> None:
    """Add `unlabelled` images as background if they are few in their split or directory."""

    def get_group(image: Path) -> object:
        return listed.first_splits.get(image) or image.parent

    if not unlabelled:
        return
    unlabelled_counts = Counter(map(get_group, unlabelled))
    labelled_counts = Counter(
        get_group(image) for image, (first, *_) in records.items() if first.file.format == "yolo"
    )
    for image in unlabelled:
        group = get_group(image)
        limit = MAX_UNLABELLED_FRACTION * (unlabelled_counts[group] + labelled_counts[group])
        if labelled_counts[group] and unlabelled_counts[group] <= max(limit, 1):
            records[image] = [Record(image, MISSING_LABEL_FILE, Entry([image.name]))]


def _find_model_labelled(
    records: Mapping[Path, object], manifests: Mapping[Path, frozenset[str] | None]
) -> dict[Path, Path]:
    model_labelled = {}
    for image in records if manifests else ():
        if directory := next(filter(manifests.__contains__, image.parents), None):
            names = manifests[directory]
            if names is None or casefold_name(image.relative_to(directory).as_posix()) in names:
                model_labelled[image] = directory
    return model_labelled
