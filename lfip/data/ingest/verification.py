"""Verifying the records of an image against its pixels and against each other."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from lfip.data.analysis.near_duplicates import compute_thumbnail
from lfip.data.formats.problems import Problem, ProblemKind, create_problem
from lfip.data.formats.records import Record
from lfip.data.ingest.coordinates import AmbiguousSizeError, CoordinateMapper
from lfip.errors import LfipError
from lfip.structures.sample import Sample, have_same_objects
from lfip.utils.class_names import get_class_key
from lfip.utils.file_io import hash_file
from lfip.utils.images import ImageError, ImageInfo, verify_image


def verify_records(
    records: Sequence[Record], class_ids: Mapping[str, int], mapper: CoordinateMapper
) -> tuple[Sample | None, list[Problem]]:
    """Decode one image and build its Sample, with clipped boxes in upright pixels.

    Args:
        records: the record of the image in each label file, with the preferred one first.
        class_ids: the index of each class, by get_class_key.
        mapper: converts the coordinates of the records.

    Returns:
        The sample, or None if the image is excluded, and the problems found.

    Raises:
        LfipError: if two of `records` disagree.
    """
    preferred, image = records[0], records[0].image
    try:
        info, pixels, warning = verify_image(image)
    except ImageError as error:
        return None, [create_problem(image, ProblemKind.UNREADABLE_IMAGE, read_error=error.cause)]
    problems = []
    if warning:
        problems.append(create_problem(image, ProblemKind.IMAGE_WARNING, image_warning=warning))
    record = preferred
    try:
        sample = _build_sample(record, info, class_ids, mapper, problems)
        for record in records[1:]:
            if not record.entry.labels and preferred.entry.labels and record.file.per_image:
                problems.append(Problem(record.file.path, ProblemKind.SUPERSEDED_EMPTY_LABELS))
            elif not have_same_objects(sample, _build_sample(record, info, class_ids, mapper, [])):
                raise LfipError(_describe_conflict(image, preferred.file.path, record.file.path))
    except AmbiguousSizeError:
        problem = create_problem(
            record.file.path,
            ProblemKind.AMBIGUOUS_IMAGE_SIZE,
            image=image,
            image_name=image.name,
            stated_size="{:g}×{:g}".format(*record.entry.declared_size),
            actual_size=f"{info.width}×{info.height}",
        )
        return None, [problem]
    return replace(sample, digest=hash_file(image), thumbnail=compute_thumbnail(pixels)), problems


def _build_sample(
    record: Record,
    info: ImageInfo,
    class_ids: Mapping[str, int],
    mapper: CoordinateMapper,
    problems: list[Problem],
) -> Sample:
    image, file, entry = record
    declared_boxes = np.array([label.box for label in entry.labels], dtype=np.float64).reshape(
        -1, 4
    )
    is_inverted = (declared_boxes[:, 2:] <= declared_boxes[:, :2]).any(axis=1)
    boxes, warning = mapper.map_boxes(record, declared_boxes, info)
    if warning:
        problems.append(
            create_problem(
                file.path, ProblemKind.COORDINATE_WARNING, image=image, coordinate_warning=warning
            )
        )
    boxes = boxes.clip(0, [info.width, info.height] * 2)
    box_sizes = boxes[:, 2:] - boxes[:, :2]
    is_valid = (box_sizes > 0).all(axis=1) & ~is_inverted
    if invalid_count := int((~is_valid).sum()):
        problems.append(
            create_problem(
                file.path,
                ProblemKind.INVALID_BOXES,
                image=image,
                box_count="1 box" if invalid_count == 1 else f"{invalid_count} boxes",
                image_name=image.name,
            )
        )
    labels = [label for label, keep in zip(entry.labels, is_valid, strict=True) if keep]
    # A declared area does not apply after a change of coordinates.
    areas = np.array([np.nan if warning or entry.is_normalized else label.area for label in labels])
    return Sample(
        image=image,
        width=info.width,
        height=info.height,
        boxes=boxes[is_valid],
        classes=np.array(
            [class_ids.get(get_class_key(label.name), -1) for label in labels], dtype=np.int64
        ),
        crowd=np.array([label.crowd for label in labels], dtype=bool),
        difficult=np.array([label.difficult for label in labels], dtype=bool),
        areas=np.where(np.isnan(areas), box_sizes[is_valid].prod(axis=1), areas),
    )


def _describe_conflict(image: Path, first_file: Path, second_file: Path) -> str:
    if first_file == second_file:
        return (
            f"{first_file} labels {image.name} twice, with different boxes, as two annotators "
            "would.\nKeep one annotation, or in Label Studio mark one as ground truth and export "
            "as JSON."
        )
    return (
        f"{first_file} and {second_file} give {image.name} different labels.\nInstead of the "
        "dataset directory, name the data.yaml, label files or label directory to use, or remove "
        "the others."
    )
