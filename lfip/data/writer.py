"""Writing a dataset in YOLO, COCO or VOC format, for `lfip convert` and `lfip label`."""

import json
import math
import shutil
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import filelock
import numpy as np

from lfip.data.dataset import Dataset
from lfip.data.formats import coco, voc, yolo
from lfip.data.formats.records import DATASET_MANIFEST, Label, LabelledImage, OmittedData
from lfip.errors import LfipError, summarize_error
from lfip.structures.sample import Sample
from lfip.utils.file_io import sanitize_filename
from lfip.utils.images import is_plain_image, read_image, select_pixel_range, write_image
from lfip.utils.paths import casefold_name, get_image_stem
from lfip.utils.pixel_formats import PixelRange

FORMATS = {"yolo": yolo, "coco": coco, "voc": voc}
MAX_STEM_BYTES = 200
# Hidden entries of an output directory, which exist only while a run is in progress.
LOCK_FILENAME = ".lfip-dataset.lock"
STAGING_DIRECTORY = ".lfip-dataset-partial"
COMMITTED_DIRECTORY = ".lfip-dataset-complete"
# An object's area counts as a mask area if it differs from the box area by more than this.
AREA_RELATIVE_TOLERANCE = 1e-4
OMISSION_MESSAGES = {
    OmittedData.MASKS: "Images whose masks or polygons were reduced to boxes",
    OmittedData.ROTATIONS: "Images whose rotated boxes were made axis-aligned",
    OmittedData.KEYPOINTS: "Images whose keypoints or lines were omitted",
    OmittedData.ATTRIBUTES: "Images whose object attributes, scores or track ids were omitted",
}


class DatasetWriter:
    """Writes images as they are added, and their labels in `finish`.

    An exception, including KeyboardInterrupt, may interrupt `add_file` or `add_pixels`; `finish`
    then writes a consistent dataset of the completed images.

    Args:
        directory: an empty output directory.
        label_format: a key of FORMATS.
        classes: the class names, in index order.
        description: a sentence on the origin of the labels, which is stored in the files.
        pixel_range: how `add_file` maps 16- and 32-bit images to 8 bits; see `read_image`.

    Attributes:
        splits: the images added so far, by split name.
        reencoded_image_count: how many of the files given to `add_file` were not copied verbatim.
    """

    def __init__(
        self,
        directory: Path,
        label_format: str,
        classes: list[str],
        description: str,
        pixel_range: PixelRange = None,
    ) -> None:
        if label_format not in FORMATS:
            raise LfipError(
                f"--format is {label_format!r}; it must be one of {', '.join(FORMATS)}."
            )
        self.directory, self.format = directory, FORMATS[label_format]
        self.classes, self.description = classes, description
        self.pixel_range = pixel_range
        self.splits: dict[str, list[LabelledImage]] = {}
        self.reencoded_image_count = 0
        self._stem_counts: Counter[str] = Counter()
        self._paths_by_source: dict[Path, Path] = {}
        self._started_paths: set[Path] = set()

    def add_file(self, split: str, image: Path, size: tuple[int, int], labels: list[Label]) -> Path:
        """Copy `image`, or re-encode it upright in 8 bits if other tools would read it differently.

        Args:
            split: the split name. An image may be added to several splits.
            image: the source file.
            size: the (width, height) of the upright image.
            labels: its objects, in pixels of the upright image.

        Returns:
            The path of the copy, relative to `directory`.
        """
        if previous_path := self._paths_by_source.get(image):
            path = self._start_image(split, previous_path.name)
            if not (self.directory / path).exists():
                shutil.copyfile(self.directory / previous_path, self.directory / path)
        elif is_plain_image(image):
            path = self._start_image(split, self._allocate_stem(image.stem) + image.suffix.lower())
            shutil.copyfile(image, self.directory / path)
        else:
            suffix = ".jpg" if image.suffix.lower() in (".jpg", ".jpeg") else ".png"
            path = self._start_image(split, self._allocate_stem(image.stem) + suffix)
            write_image(self.directory / path, read_image(image, pixel_range=self.pixel_range))
            self.reencoded_image_count += 1
        self._paths_by_source[image] = path
        self.splits[split].append(LabelledImage(path, *size, labels))
        return path

    def add_pixels(self, split: str, stem: str, pixels: np.ndarray, labels: list[Label]) -> Path:
        """Write `pixels`, an (H, W, 3) BGR array, as a JPEG. Otherwise the same as `add_file`."""
        path = self._start_image(split, f"{self._allocate_stem(stem)}.jpg")
        write_image(self.directory / path, pixels)
        self.splits[split].append(LabelledImage(path, pixels.shape[1], pixels.shape[0], labels))
        return path

    def finish(self, **manifest_fields: Any) -> None:
        """Write the labels, and a manifest that includes `manifest_fields`."""
        self.splits = {split: images for split, images in self.splits.items() if images}
        completed_paths = {image.path for images in self.splits.values() for image in images}
        # An interrupted image has no labels, so it could be read as background.
        for path in self._started_paths - completed_paths:
            (self.directory / path).unlink(missing_ok=True)
        self.format.write_labels(self.directory, self.splits, self.classes, self.description)
        manifest = {"classes": self.classes, "about": self.description, **manifest_fields}
        (self.directory / DATASET_MANIFEST).write_text(json.dumps(manifest, indent=1))

    def _start_image(self, split: str, file_name: str) -> Path:
        """Create the image directory of `split`, and return the relative path of `file_name`."""
        path = Path(self.format.IMAGE_DIRECTORY.format(split=split), file_name)
        self._started_paths.add(path)
        self.splits.setdefault(split, [])
        (self.directory / path).parent.mkdir(parents=True, exist_ok=True)
        return path

    def _allocate_stem(self, stem: str) -> str:
        """Return a portable variant of `stem` that is unique in the dataset, ignoring case."""
        if get_image_stem(stem) != stem:
            stem = stem.replace(".", "_")
        base_stem = stem = sanitize_filename(stem, MAX_STEM_BYTES)
        while casefold_name(stem) in self._stem_counts:
            self._stem_counts[casefold_name(base_stem)] += 1
            stem = f"{base_stem}_{self._stem_counts[casefold_name(base_stem)]}"
        self._stem_counts[casefold_name(stem)] = 1
        return stem


@contextmanager
def create_dataset_directory(output_directory: Path) -> Iterator[Path]:
    """Yield a hidden staging directory, whose content moves to `output_directory` on success.

    The staging directory is inside `output_directory`, which may be a mount point or the working
    directory. That of a killed run is deleted.

    Raises:
        LfipError: `output_directory` is not empty, is locked by another run, or is not writable.
    """
    staging_directory = output_directory / STAGING_DIRECTORY
    lock_path = output_directory / LOCK_FILENAME
    try:
        if not (output_directory / COMMITTED_DIRECTORY).exists():
            _require_empty_directory(output_directory)
        output_directory.mkdir(parents=True, exist_ok=True)
        with filelock.FileLock(lock_path, timeout=0):
            try:
                _publish_committed_files(output_directory)
                _require_empty_directory(output_directory)
                shutil.rmtree(staging_directory, ignore_errors=True)
                staging_directory.mkdir()
                yield staging_directory
                staging_directory.rename(output_directory / COMMITTED_DIRECTORY)
                _publish_committed_files(output_directory)
            finally:
                shutil.rmtree(staging_directory, ignore_errors=True)
                with suppress(OSError):  # Windows deletes it on release.
                    lock_path.unlink()
    except filelock.Timeout as error:
        raise LfipError(f"--out {output_directory} is in use by another run.") from error
    except OSError as error:
        raise LfipError(
            f"--out {output_directory}: cannot write the dataset ({summarize_error(error)})."
        ) from error


def convert_dataset(dataset: Dataset, output_directory: Path, label_format: str) -> list[str]:
    """Write the usable images of `dataset` and their labels to the empty `output_directory`.

    Returns:
        One sentence for each kind of information that the copy does not preserve.
    """
    samples = dataset.load_all_samples()
    if not samples:
        raise LfipError(f"{dataset.path}: none of its labelled images can be read.")
    labels = {sample: _extract_labels(sample, dataset.classes) for sample in samples}
    model_labelled = set(filter(dataset.is_model_labelled, samples))
    description = "Converted by lfip."
    if model_labelled:
        description += f" {len(model_labelled)} of {len(samples)} images are model-labelled."
    pixel_range = select_pixel_range(sample.image for sample in samples)
    with create_dataset_directory(output_directory) as directory:
        writer = DatasetWriter(directory, label_format, dataset.classes, description, pixel_range)
        model_labelled_paths = set()
        for split in dataset.splits:
            for sample in dataset.samples(split):
                size = sample.width, sample.height
                path = writer.add_file(split, sample.image, size, labels[sample])
                if sample in model_labelled:
                    model_labelled_paths.add(path.as_posix())
        writer.finish(
            model_labelled=len(model_labelled) == len(samples) or sorted(model_labelled_paths)
        )
        if label_format == "yolo":
            yolo.add_placeholder_splits(directory, list(writer.splits))
    losses = writer.format.count_losses([label for group in labels.values() for label in group])
    omissions = Counter(kind for sample in samples for kind in dataset.get_omitted_data(sample))
    losses |= {message: omissions[kind] for kind, message in OMISSION_MESSAGES.items()}
    losses["Images re-encoded as upright 8-bit JPEG or PNG"] = writer.reencoded_image_count
    messages = [f"{cause}: {count}." for cause, count in losses.items() if count]
    if pixel_range is not None:
        low, high = pixel_range
        messages.append(f"16- and 32-bit images were mapped from {low:g}..{high:g} to 8 bits.")
    return messages


def _require_empty_directory(directory: Path) -> None:
    """Raise LfipError unless `directory` is absent or contains only another run's staging files."""
    ignored_names = LOCK_FILENAME, STAGING_DIRECTORY
    if directory.exists() and (
        not directory.is_dir()
        or any(path.name not in ignored_names for path in directory.iterdir())
    ):
        raise LfipError(
            f"--out {directory} is not empty, and existing files are never replaced. Choose a new "
            "or empty directory."
        )


def _publish_committed_files(output_directory: Path) -> None:
    """Move a complete dataset into place. This also resumes a move that was killed."""
    committed_directory = output_directory / COMMITTED_DIRECTORY
    if committed_directory.exists():
        for path in sorted(committed_directory.iterdir()):
            if not (output_directory / path.name).exists():
                path.rename(output_directory / path.name)
        committed_directory.rmdir()


def _extract_labels(sample: Sample, classes: list[str]) -> list[Label]:
    """Return the objects of `sample`. An area that equals the box area becomes NaN."""
    box_areas = (sample.boxes[:, 2:] - sample.boxes[:, :2]).prod(axis=1)
    is_box_area = np.isclose(sample.areas, box_areas, rtol=AREA_RELATIVE_TOLERANCE)
    areas = np.where(is_box_area, math.nan, sample.areas)
    columns = sample.classes, sample.boxes, sample.crowd, sample.difficult, areas
    rows = zip(*(column.tolist() for column in columns), strict=True)
    return [
        Label(classes[index], tuple(box), crowd, difficult, area)
        for index, box, crowd, difficult, area in rows
    ]
