"""Mapping the boxes of a label file to the pixels of the upright image.

One image often does not show which pixels its boxes refer to. The other images that the same tool
labelled then decide.
"""

import functools
import threading
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import numpy as np

from lfip.data.formats.records import Entry, Record
from lfip.data.ingest.exif import detect_exif_ignored, fits_size, orient_boxes
from lfip.data.ingest.split_assignment import get_dataset_key
from lfip.errors import LfipError
from lfip.utils.images import QUARTER_TURNS, ImageError, ImageInfo, read_image_info

ASPECT_RATIO_TOLERANCE = 0.02
# Boxes refer to the smaller of two sizes if chance would put them in it with a lower probability.
MAX_COINCIDENCE_PROBABILITY = 1e-6
# Objects are often centered, so boxes that stay within this fraction of each side are no evidence.
CENTRAL_EXTENT = 0.8
# The fraction of images whose boxes may exceed the actual size through labelling errors.
MAX_OUTLIER_FRACTION = 0.02
ROTATED_NOTE = "its boxes are rotated with the image, according to the EXIF orientation"


class AmbiguousSizeError(Exception):
    """The declared size of an image is not its actual size, and the boxes could refer to either."""


class _ToolEvidence(NamedTuple):
    """What the labelled images of one format in one dataset show.

    Attributes:
        ignores_exif: whether the boxes refer to the stored pixels; None if unknown.
        declared_size_votes: the images whose boxes fit only the declared size, minus those whose
            boxes fit only the actual size.
        is_declared_size_outdated: whether too many images fit the smaller actual size for chance.
        is_declared_size_confirmed: whether too many fit the smaller declared size for chance.
        mismatch_fraction: the fraction of images whose declared size is not their actual size.
    """

    ignores_exif: bool | None
    declared_size_votes: int
    is_declared_size_outdated: bool
    is_declared_size_confirmed: bool
    mismatch_fraction: float


class CoordinateMapper:
    """Maps the boxes of any of `records`, which lists the records of each image. Thread-safe."""

    def __init__(self, records: Mapping[Path, Sequence[Record]]) -> None:
        self._records = records
        self._evidence: dict[object, _ToolEvidence] = {}

    def map_boxes(
        self, record: Record, boxes: np.ndarray, info: ImageInfo
    ) -> tuple[np.ndarray, str]:
        """Return the (N, 4) XYXY `boxes` of `record` in upright pixels, and a warning or "".

        Raises:
            AmbiguousSizeError: if the boxes of this image cannot be mapped.
            LfipError: if that affects most images of its dataset.
        """
        entry, actual_size = record.entry, (info.width, info.height)
        if entry.is_normalized or not len(boxes):
            return boxes * np.tile(actual_size, 2), ""
        width, height = entry.declared_size
        if not _has_size_mismatch(entry, info):
            size_shows_orientation = info.orientation in QUARTER_TURNS and width != height
            if info.orientation == 1 or size_shows_orientation or record.file.applies_exif:
                return boxes, ""
            return self._map_unknown_orientation(record, boxes, info)
        mismatch = (
            f"it declares {width:g}×{height:g} for {record.image.name}, which is "
            f"{info.width}×{info.height}"
        )
        if _declares_stored_size(entry, info):
            # Label Studio declares the stored size, but its boxes refer to the upright image.
            is_upright = (
                record.file.applies_exif or self._get_evidence(record).ignores_exif is False
            )
            fits_upright = fits_size(entry, *actual_size)
            if fits_size(entry, width, height) and not (is_upright and fits_upright):
                return orient_boxes(boxes, info), f"{mismatch}; {ROTATED_NOTE}"
        elif self._was_resized(record, info):
            scaled_boxes = boxes / np.tile(entry.declared_size, 2) * np.tile(actual_size, 2)
            return scaled_boxes, f"{mismatch}; its boxes are scaled to the actual size"
        return boxes, f"{mismatch}; its boxes are read as pixels of the actual image"

    def _map_unknown_orientation(
        self, record: Record, boxes: np.ndarray, info: ImageInfo
    ) -> tuple[np.ndarray, str]:
        ignores_exif, name = self._get_evidence(record).ignores_exif, record.image.name
        if ignores_exif:
            warning = f"the labelling tool used the stored pixels of {name}; {ROTATED_NOTE}"
            return orient_boxes(boxes, info), warning
        if ignores_exif is None:
            return boxes, (
                f"{name} has an EXIF rotation or mirror; its boxes are assumed to refer to the "
                "upright image (inspect them with `lfip check --out`)"
            )
        return boxes, ""

    def _was_resized(self, record: Record, info: ImageInfo) -> bool:
        """Return whether the boxes of `record` refer to its declared size, not the actual size."""
        width, height = record.entry.declared_size
        vote = _vote_for_declared_size(record.entry, info)
        if not vote:
            evidence = self._get_evidence(record)
            vote = -1 if evidence.is_declared_size_outdated else evidence.declared_size_votes
        if (height, width) == (info.width, info.height):
            # Boxes that need the swapped size mean an image rotated in an unknown direction.
            if vote > 0:
                raise AmbiguousSizeError
            return False
        if vote:
            return vote > 0
        if not fits_size(record.entry, width, height):
            return False
        if abs(width * info.height / (height * info.width) - 1) < ASPECT_RATIO_TOLERANCE:
            return True
        is_systematic = evidence.mismatch_fraction > 0.5
        is_enlarged = width <= info.width and height <= info.height
        if is_enlarged and (is_systematic or evidence.is_declared_size_confirmed):
            return True  # no box in the dataset uses the additional area
        if is_systematic:
            raise LfipError(
                f"{record.file.path} declares {width:g}×{height:g} for {record.image.name}, which "
                f"is {info.width}×{info.height}, and the boxes fit both sizes.\nRestore the "
                "original images or, if the boxes refer to the actual size, declare that size."
            )
        raise AmbiguousSizeError

    @functools.cached_property
    def _records_by_tool(self) -> dict[object, list[Record]]:
        records_by_tool = defaultdict(list)
        for image_records in self._records.values():
            for record in image_records:
                if record.entry.labels:
                    records_by_tool[_get_tool_key(record)].append(record)
        return records_by_tool

    def _get_evidence(self, record: Record) -> _ToolEvidence:
        key = _get_tool_key(record)
        with _EVIDENCE_LOCK:
            if key not in self._evidence:
                self._evidence[key] = _collect_evidence(self._records_by_tool[key])
        return self._evidence[key]


# At module level, so that a Dataset can be pickled.
_EVIDENCE_LOCK = threading.Lock()


def _get_tool_key(record: Record) -> object:
    return record.file.format, get_dataset_key(record)


def _collect_evidence(records: Iterable[Record]) -> _ToolEvidence:
    entries = []
    for image, _, entry in records:
        with suppress(ImageError):
            entries.append((entry, read_image_info(image)))
    mismatches = [
        (entry, info)
        for entry, info in entries
        if _has_size_mismatch(entry, info) and not _declares_stored_size(entry, info)
    ]
    # Identical boxes, as from a fixed camera, are not independent and count once.
    scales_by_box = {
        entry.labels[0].box: np.divide((info.width, info.height), entry.declared_size)
        for entry, info in mismatches
    }
    scales = np.array(list(scales_by_box.values()))
    votes = [_vote_for_declared_size(entry, info) for entry, info in mismatches]
    return _ToolEvidence(
        detect_exif_ignored(entries),
        sum(votes),
        votes.count(1) <= MAX_OUTLIER_FRACTION * len(votes) and _is_fit_significant(scales),
        _is_fit_significant(1 / scales),
        len(mismatches) / max(len(entries), 1),
    )


def _is_fit_significant(extents: np.ndarray) -> bool:
    """Return whether N random boxes are unlikely to lie within the (N, 2) relative `extents`."""
    return bool(np.minimum(extents / CENTRAL_EXTENT, 1).prod() < MAX_COINCIDENCE_PROBABILITY)


def _has_size_mismatch(entry: Entry, info: ImageInfo) -> bool:
    return min(entry.declared_size) > 0 and entry.declared_size != (info.width, info.height)


def _declares_stored_size(entry: Entry, info: ImageInfo) -> bool:
    return info.orientation in QUARTER_TURNS and entry.declared_size == (info.height, info.width)


def _vote_for_declared_size(entry: Entry, info: ImageInfo) -> int:
    """Return 1 if the boxes fit only the declared size, -1 if only the actual size, and else 0."""
    return fits_size(entry, *entry.declared_size) - fits_size(entry, info.width, info.height)
