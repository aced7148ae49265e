"""A labelled image dataset, in any supported format and directory layout."""

import functools
import itertools
import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from lfip.data.analysis.near_duplicates import are_visually_identical
from lfip.data.formats.problems import Problem, ProblemKind, create_problem
from lfip.data.formats.records import OmittedData
from lfip.data.formats.split_names import filter_splits_by_role, get_split_role
from lfip.data.ingest.coordinates import CoordinateMapper
from lfip.data.ingest.discovery import find_sources
from lfip.data.ingest.display_paths import PathShortener
from lfip.data.ingest.reader import MISSING_LABEL_FILE, read_sources
from lfip.data.ingest.verification import verify_records
from lfip.errors import LfipError
from lfip.structures.sample import Sample, get_original_stem, have_same_objects
from lfip.utils.class_names import get_class_key
from lfip.utils.concurrency import batch_items, map_in_threads
from lfip.utils.paths import casefold_name, filter_images

PathLike = str | os.PathLike[str]
DataLike = PathLike | Sequence[PathLike]
# Verifying one small image takes less time than dispatching it to a thread.
IMAGES_PER_TASK = 16
MAX_PROBLEMS_IN_ERROR = 3


class Dataset:
    """Labels are parsed on construction. The images of a split are verified on first access.

    Attributes:
        classes: the class names, merged over all paths.
        format: the label format; several are joined by "+".
        notes: caveats for scores on this dataset.
    """

    def __init__(self, path: DataLike) -> None:
        """
        Args:
            path: a directory, zip, data.yaml or label file, or a list of them.
        """
        self.paths = list(map(Path, [path] if isinstance(path, str | os.PathLike) else path))
        if not self.paths:
            raise LfipError("At least one dataset path is required.")
        self.path = self.paths[0]
        self._archives: dict[Path, Path] = {}
        with self._restore_archive_paths_in_errors():
            sources = find_sources(self.paths, self._archives)
            contents = read_sources(sources)
        self.format, self.classes = contents.format, contents.classes
        self._model_labelled = contents.model_labelled
        self.notes = [
            f"{directory.resolve().name} is model-labelled. Unless people have corrected it, "
            "scores on it measure agreement with that model, not accuracy."
            for directory in dict.fromkeys(contents.model_labelled.values())
        ]
        self._splits, self._records = contents.splits, contents.records
        self._problems = dict.fromkeys(contents.problems)
        self._coordinate_mapper = CoordinateMapper(self._records)
        self._verified: dict[Path, Sample | None] = {}
        self._samples: dict[str, list[Sample]] = {}
        if not self._splits:
            reason = self._explain_empty_dataset(bool(sources.images or sources.nearby_images))
            raise LfipError(f"{self.path}: {reason}")

    @property
    def name(self) -> str:
        """The names of the dataset's directories or zips, joined by "+"."""
        names = (
            path.name if path.is_dir() or path.suffix.lower() == ".zip" else path.parent.name
            for path in map(Path.resolve, self.paths)
        )
        return "+".join(dict.fromkeys(names))

    @property
    def splits(self) -> list[str]:
        return list(self._splits)

    @property
    def problems(self) -> list[Problem]:
        """The problems in the labels, and in the images of the splits accessed so far."""
        return [self.restore_archive_paths(problem) for problem in self._problems]

    def resolve_split(self, name: str) -> str:
        """Return the dataset's name for the split `name`: `val` matches `valid` and `val2017`."""
        if name in self._splits:
            return name
        matches = filter_splits_by_role(self._splits, get_split_role(name))
        if not matches or not name.isalpha():
            raise LfipError(f"{self.path} has no split {name}; it has {', '.join(self.splits)}.")
        return matches[0]

    def get_image_paths(self, split: str) -> list[Path]:
        """Return the image files of `split` without verifying them."""
        return list(self._splits[split])

    def samples(self, split: str) -> list[Sample]:
        """Return the readable images of `split`, one of `splits`, with their objects."""
        if split not in self._samples:
            images = self._splits[split]
            self._verify_images([image for image in images if image not in self._verified])
            readable = list(filter(None, map(self._verified.get, images)))
            self._samples[split] = self._remove_redundant_copies(readable)
        return list(self._samples[split])

    def load_all_samples(self) -> list[Sample]:
        """Return the samples of all splits, without repeating those in several splits."""
        return list(dict.fromkeys(itertools.chain(*map(self.samples, self.splits))))

    def is_model_labelled(self, sample: Sample) -> bool:
        """Return whether a manifest marks the labels of `sample` as a model's predictions."""
        return sample.image in self._model_labelled

    def get_omitted_data(self, sample: Sample) -> OmittedData:
        """Return the kinds of data that the label files of `sample` have besides its boxes."""
        omitted = OmittedData.NONE
        for _, _, entry in self._records[sample.image]:
            omitted |= entry.omitted_data
            if entry.boxless_shape_count:
                omitted |= OmittedData.KEYPOINTS
        return omitted

    def find_unlabelled_images(self, split: str) -> list[Path]:
        """Return the images of `split` that are background because they have no label file."""
        images = self._splits[split]
        return [image for image in images if self._records[image][0].file is MISSING_LABEL_FILE]

    def get_problem_image(self, problem: Problem) -> Path | None:
        """Return a readable path of the image that `problem` concerns, if there is one."""
        if problem.image is not None:
            return problem.image
        file = problem.file
        for directory, archive in self._archives.items():
            if file.is_relative_to(archive):
                file = directory / file.relative_to(archive)
        if filter_images([file]):
            return file
        return next(iter(self._images_by_label_file.get(file, [])), None)

    def restore_archive_paths(self, problem: Problem) -> Problem:
        """Return `problem` with the path of each zip in place of its temporary directory."""
        if not self._archives:
            return problem
        # `image` and `related_image` keep their extracted paths, so that they can be opened.
        return replace(
            problem,
            file=Path(self._replace_archive_paths(str(problem.file))),
            parameters=tuple(
                (name, self._replace_archive_paths(value)) for name, value in problem.parameters
            ),
        )

    def shorten_paths(self, text: str) -> str:
        """Return `text` without absolute paths, for a page that may be shared."""
        return self._path_shortener.shorten_text(self._replace_archive_paths(text))

    def shorten_problem_paths(self, problem: Problem) -> Problem:
        """Return `problem` without absolute paths in its file and message."""
        return self._path_shortener.shorten_problem(problem)

    @functools.cached_property
    def _path_shortener(self) -> PathShortener:
        return PathShortener(self.paths)

    @functools.cached_property
    def _images_by_label_file(self) -> dict[Path, list[Path]]:
        images = defaultdict(list)
        for image, (preferred, *_) in self._records.items():
            images[preferred.file.path].append(image)
        return images

    def _verify_images(self, images: list[Path]) -> None:
        class_ids = {get_class_key(name): index for index, name in enumerate(self.classes)}

        def verify_batch(batch: list[Path]) -> list[tuple[Sample | None, list[Problem]]]:
            return [
                verify_records(self._records[image], class_ids, self._coordinate_mapper)
                for image in batch
            ]

        with self._restore_archive_paths_in_errors():
            batches = map_in_threads(verify_batch, batch_items(images, IMAGES_PER_TASK))
            results = itertools.chain.from_iterable(batches)
            for image, (sample, problems) in zip(images, results, strict=True):
                self._verified[image] = sample
                self._problems.update(dict.fromkeys(problems))

    def _remove_redundant_copies(self, samples: list[Sample]) -> list[Sample]:
        """Remove model-labelled copies of other images, and repeated exports of one image."""
        originals: dict[object, Sample] = {}
        redundant = set()
        for sample in sorted(samples, key=self.is_model_labelled):
            original = _find_original(sample, originals)
            same_content = originals.setdefault(sample.digest, sample)
            if self.is_model_labelled(sample) and not self.is_model_labelled(same_content):
                original = same_content
            if original is sample:
                continue
            if self.is_model_labelled(sample) and not self.is_model_labelled(original):
                problem = create_problem(
                    sample.image,
                    ProblemKind.SUPERSEDED_MODEL_LABELS,
                    related_image=original.image,
                    other_path=original.image,
                )
            elif have_same_objects(original, sample):
                problem = Problem(sample.image, ProblemKind.DUPLICATE_IMAGE)
            else:
                continue
            self._problems[problem] = None
            redundant.add(sample)
        return [sample for sample in samples if sample not in redundant]

    def _explain_empty_dataset(self, has_images: bool) -> str:
        problems = [problem for problem in self.problems if not filter_images([problem.file])]
        if problems:
            details = "\n".join(map(str, problems[:MAX_PROBLEMS_IN_ERROR]))
            return f"no image with readable labels was found.\n{details}"
        if not has_images:
            return "no images were found."
        return "no VOC, COCO, YOLO or other labels were found. `lfip label` can generate labels."

    def _replace_archive_paths(self, text: str) -> str:
        for directory, archive in self._archives.items():
            text = text.replace(str(directory), str(archive))
        return text

    @contextmanager
    def _restore_archive_paths_in_errors(self) -> Iterator[None]:
        try:
            yield
        except LfipError as error:
            error.args = (self._replace_archive_paths(str(error)),)
            raise


def _find_original(sample: Sample, originals: dict[object, Sample]) -> Sample:
    """Return the first sample with this stem and image, identical or re-encoded.

    `originals` is the index of the earlier samples, and is updated.
    """
    same_file_key = sample.digest, casefold_name(get_original_stem(sample.image))
    same_size_key = casefold_name(sample.image.stem), sample.width, sample.height
    same_file = originals.setdefault(same_file_key, sample)
    same_size = originals.setdefault(same_size_key, sample)
    if same_file is not sample or same_size is sample:
        return same_file
    return same_size if are_visually_identical(same_size.thumbnail, sample.thumbnail) else sample
