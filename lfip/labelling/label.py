"""Run a model over images and videos, and write its detections as a dataset."""

import heapq
import itertools
import os
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from lfip.data.formats.records import Label
from lfip.data.formats.split_names import DEFAULT_SPLIT
from lfip.data.writer import DatasetWriter, create_dataset_directory
from lfip.errors import LfipError, require_extra
from lfip.inference.backends.base import Backend
from lfip.inference.backends.build import open_backend
from lfip.inference.detector import Detector, parse_class_names
from lfip.inference.sources import Frame, SourcesLike, list_sources, read_frames
from lfip.labelling.keyframes import select_keyframes
from lfip.labelling.label_studio import build_task, write_tasks
from lfip.structures.boxes import Predictions
from lfip.utils.concurrency import batch_items, run_in_background
from lfip.utils.images import select_pixel_range
from lfip.visualization.colors import get_class_style
from lfip.visualization.html_page import BoxAnnotation, Page, build_figure

REVIEW_FILENAME = "review.html"
MAX_REVIEW_IMAGES = 60
# A near miss scores between this fraction of the threshold and the threshold.
NEAR_MISS_FRACTION = 0.5
# Per image: the near misses that are drawn, and the detections that add to its uncertainty.
MAX_UNCERTAIN_DETECTIONS = 5
# Equal to the uncertainty of one detection exactly at the threshold.
EMPTY_IMAGE_UNCERTAINTY = 1.0
# An open-vocabulary model's scores vary with the image as a whole, so by default a detection
# must also reach this fraction of its image's top score.
TOP_SCORE_FRACTION = 0.4


class LabelResult(NamedTuple):
    """The result of `lfip.label`.

    Attributes:
        folder: the dataset's directory.
        page: the review page, which shows the most uncertain images.
        images: the number of images.
        empty: the number of images without a box.
        boxes: the number of boxes, by class name.
        failures: a message for each source that could not be read.
    """

    folder: Path
    page: Path
    images: int
    empty: int
    boxes: dict[str, int]
    failures: list[str]


class _ImageRecord(NamedTuple):
    uncertainty: float
    path: Path  # relative to the dataset
    size: tuple[int, int]  # width, height
    source_name: str
    detections: Predictions
    near_misses: Predictions


def label_sources(
    source: SourcesLike,
    output_directory: Path,
    model: str | os.PathLike[str] | None,
    find: str | Sequence[str] | None,
    label_format: str,
    score: float | None,
    *,
    every: int,
    tile: bool,
    teacher: str | None,
    device: str | None,
) -> LabelResult:
    """Implement `lfip.label`, which documents the arguments.

    Raises:
        KeyboardInterrupt: after the images labelled so far are written. For a camera or stream,
            Ctrl-C is the normal end and the result is returned instead.
    """
    if (model is None) == (find is None):
        raise LfipError("Give exactly one of --model MODEL and --find NAME,NAME.")
    if teacher is not None and find is None:
        raise LfipError("--teacher requires --find, and cannot be combined with --model.")
    failures: list[str] = []
    sources = list_sources(source, failures)
    if not sources:
        raise LfipError("\n".join(failures) or "Give at least one image or video.")
    records: list[_ImageRecord] = []
    was_interrupted = False
    with create_dataset_directory(output_directory) as directory:
        backend = _open_labelling_backend(model, find, teacher, device)
        threshold, classes = Detector(backend, score).score, backend.info.classes
        top_score_fraction = TOP_SCORE_FRACTION if find is not None and score is None else 0
        description = f"Model-labelled by lfip with {backend.path.name}; no person has checked it."
        # The model's input and the copies in the dataset must have the same intensity mapping.
        pixel_range = backend.info.pixel_range or select_pixel_range(
            source.path
            for source in sources
            if source.kind == "image" and isinstance(source.address, Path)
        )
        frames = select_keyframes(read_frames(sources, failures, every, pixel_range))
        writer = DatasetWriter(directory, label_format, classes, description, pixel_range)

        def add_frame(result: tuple[Frame, Predictions]) -> None:
            frame, predictions = result
            min_score = max(threshold, top_score_fraction * predictions.scores.max(initial=0))
            records.append(_write_frame(writer, frame, predictions, min_score))

        detector = Detector(backend, NEAR_MISS_FRACTION * threshold)
        is_live = any(source.is_live for source in sources)
        # Batch in this thread: a prefetching thread could not be interrupted while it waits for
        # the next keyframe of a static scene.
        batch_size = 1 if is_live or tile else backend.batch_size
        results = itertools.chain.from_iterable(
            detector.predict_frames(batch, tile=tile)
            for batch in batch_items(frames, batch_size, lambda frame: frame.pixels.nbytes)
        )
        total = len(sources) if all(source.kind == "image" for source in sources) else None
        try:
            # Only the main thread is interrupted, so no image is written without its labels.
            with run_in_background(add_frame, lambda result: result[0].pixels.nbytes) as submit:
                for result in tqdm(results, total=total, unit="image", delay=1, disable=None):
                    submit(result)
        except KeyboardInterrupt:
            if not records:
                raise
            was_interrupted = True
        if not records:
            raise LfipError("\n".join(failures) or "The sources contain no frames.")
        records.sort(key=lambda record: -record.uncertainty)
        _write_labels(writer, directory, records, backend.path.name)

    counts = Counter(classes[index] for record in records for index in record.detections.classes)
    label_result = LabelResult(
        folder=output_directory,
        page=output_directory / REVIEW_FILENAME,
        images=len(records),
        empty=sum(not len(record.detections.boxes) for record in records),
        boxes={name: counts[name] for name in classes},
        failures=failures,
    )
    # The dataset is complete by now, so a failure or Ctrl-C here loses no labels.
    _write_review_page(label_result, records[:MAX_REVIEW_IMAGES], classes, description)
    if was_interrupted and not is_live:
        summary = f"Interrupted. {output_directory} has the images labelled so far: {len(records)}."
        raise KeyboardInterrupt("\n".join([*failures, summary]))
    return label_result


def _open_labelling_backend(
    model: str | os.PathLike[str] | None,
    find: str | Sequence[str] | None,
    teacher: str | None,
    device: str | None,
) -> Backend:
    if find is None:
        assert model is not None
        return open_backend(model, device=device)
    class_names = parse_class_names(find)
    require_extra("label", "torch", "torchvision", "transformers")
    from lfip.inference.backends.open_vocabulary import OpenVocabularyBackend

    return OpenVocabularyBackend(class_names, teacher, device)


def _write_frame(
    writer: DatasetWriter, frame: Frame, predictions: Predictions, threshold: float
) -> _ImageRecord:
    """Add `frame` to the dataset, with the predictions that reach `threshold` as its labels."""
    scores = predictions.scores
    detections = predictions.where(scores >= threshold)
    labels = [
        Label(writer.classes[index], (x1, y1, x2, y2))
        for (x1, y1, x2, y2), _, index in detections.iter_rows()
    ]
    address, (height, width) = frame.source.address, frame.pixels.shape[:2]
    if frame.number is None and isinstance(address, Path):
        path = writer.add_file(DEFAULT_SPLIT, address, (width, height), labels)
    else:
        path = writer.add_pixels(DEFAULT_SPLIT, frame.stem, frame.pixels, labels)
    is_considered = scores >= NEAR_MISS_FRACTION * threshold
    near_misses = predictions.where(is_considered & (scores < threshold))
    # A detection's uncertainty is 1 at the threshold and decreases on either side of it.
    ratios = scores[is_considered] / max(threshold, 1e-6)
    uncertainties = heapq.nlargest(MAX_UNCERTAIN_DETECTIONS, np.minimum(ratios, 1 / ratios) ** 2)
    return _ImageRecord(
        uncertainty=float(sum(uncertainties)) + (0 if labels else EMPTY_IMAGE_UNCERTAINTY),
        path=path,
        size=(width, height),
        # Datasets are shared, and a full path can identify the user.
        source_name=frame.source.path.name,
        detections=detections,
        near_misses=near_misses.where(slice(MAX_UNCERTAIN_DETECTIONS)),
    )


def _write_labels(
    writer: DatasetWriter, directory: Path, records: Sequence[_ImageRecord], model_name: str
) -> None:
    """Write the label files, the manifest and the Label Studio import files."""
    order = [{"image": record.path.as_posix(), "from": record.source_name} for record in records]
    writer.finish(model_labelled=True, least_certain_first=order)
    tasks = (
        build_task(record.path, record.size, record.detections, writer.classes, model_name)
        for record in records
    )
    write_tasks(directory, tasks, writer.classes)


def _write_review_page(
    result: LabelResult, records: Sequence[_ImageRecord], classes: Sequence[str], description: str
) -> None:
    # The palette is small, so assign it by descending class frequency.
    ranked_classes = (+Counter(result.boxes)).most_common()
    styles = {name: get_class_style(rank) for rank, (name, _) in enumerate(ranked_classes)}
    figures = []
    for record in records:
        annotations = [
            BoxAnnotation(
                styles[classes[index]] if is_label else "below-threshold",
                np.array(box),
                f"{classes[index]} {score:.2f}",
            )
            for predictions, is_label in ((record.detections, True), (record.near_misses, False))
            for box, score, index in predictions.iter_rows()
        ]
        figures.append(build_figure(result.folder / record.path, annotations, record.path.name))
    Page(result.page, "lfip label").write(
        "label.html", notice=description, result=result, figures=figures, class_styles=styles
    )
