"""`lfip eval`: scoring any backend on one split of a dataset."""

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from tqdm import tqdm

from lfip.data.analysis.leakage import Leak
from lfip.data.dataset import Dataset
from lfip.data.formats.problems import format_problems
from lfip.data.partition import find_training_leak, select_evaluation_split
from lfip.errors import LfipError
from lfip.evaluation.errors import ReportError
from lfip.evaluation.metrics import compute_scores
from lfip.evaluation.report import write_report
from lfip.inference.backends.base import Backend
from lfip.inference.detector import Detector
from lfip.structures.boxes import Predictions
from lfip.structures.sample import Sample
from lfip.utils.class_names import NO_MATCH, match_class_names
from lfip.visualization.html_page import Page

logger = logging.getLogger(__name__)

MAX_PROBLEM_LINES = 20
MAX_NAMES_IN_MESSAGE = 5


def evaluate_dataset(
    backend: Backend, dataset: Dataset, split: str | None, output_directory: Path | None, tile: bool
) -> dict[str, Any]:
    """Implement `lfip.evaluate`, which documents the arguments, for an open model and dataset."""
    split, samples = select_evaluation_split(dataset, split, backend.info.held_out)
    leak = find_training_leak(dataset, split, samples)
    log_problems(dataset)
    for warning in filter(None, (*dataset.notes, leak)):
        logger.warning(str(warning))
    report = None if output_directory is None else Page.in_directory(output_directory, "lfip eval")
    scores = evaluate_split(backend, dataset, split, samples, report, tile=tile, leak=leak)
    if report:
        logger.info(f"Report: {report.path}")
    return scores


def evaluate_split(
    backend: Backend,
    dataset: Dataset,
    split: str,
    samples: list[Sample],
    report: Page | None = None,
    *,
    tile: bool = False,
    predictions: list[Predictions] | None = None,
    leak: Leak | None = None,
) -> dict[str, Any]:
    """Return the scores as `lfip eval --json` prints them.

    Args:
        backend: the model. Its detection limits are raised to fit the most crowded sample.
        dataset, split: the dataset and the name of the split that `samples` come from.
        samples: the images to score.
        report: the HTML report to write, if any.
        tile: also predict on overlapping tiles.
        predictions: the detections in each sample, if they are already computed.
        leak: the overlap of `samples` with the training images, for the report.

    Raises:
        ReportError: `report` cannot be written.
    """
    if not samples:
        raise LfipError(f"{dataset.path}: the split {split} has no readable images.")
    if predictions is None:
        if not tile:
            backend.increase_detection_limits(max(len(sample.boxes) for sample in samples))
        predictions = predict_samples(backend, samples, dataset.classes, tile)
    scores = compute_scores(samples, predictions, dataset.classes, voc=dataset.format == "voc")
    summary = {**scores.to_summary(), "split": split, "images": len(samples)}
    if report is not None:
        try:
            write_report(report, backend, dataset, split, samples, predictions, scores, leak)
        except (LfipError, OSError) as error:
            raise ReportError(f"The report was not written: {error}", summary) from error
    return summary


def predict_samples(
    backend: Backend, samples: list[Sample], classes: Sequence[str], tile: bool = False
) -> list[Predictions]:
    """Return each sample's detections, unthresholded, with class indices into `classes`.

    The model's classes are matched to `classes` by name. Detections of the others are dropped.
    """
    model_classes = backend.info.classes
    class_map = np.array(match_class_names(model_classes, classes))
    matched_indices = set(class_map.tolist()) - {NO_MATCH}
    if not matched_indices:
        raise LfipError(
            f"{backend.path} has none of the dataset's classes: the model has "
            f"{_format_names(model_classes)}, and the dataset has {_format_names(classes)}."
        )
    if unmatched := [name for index, name in enumerate(classes) if index not in matched_indices]:
        logger.warning(
            f"The model has no class {_format_names(unmatched)}; those objects count as missed."
        )
    detector = Detector(backend, score=0, tile_panoramas=False)
    stream = detector.predict_images((sample.image for sample in samples), tile=tile)
    predictions = []
    for detections in tqdm(stream, total=len(samples), unit="image", leave=False, disable=None):
        remapped = detections._replace(classes=class_map[detections.classes])
        predictions.append(remapped.where(remapped.classes != NO_MATCH))
    return predictions


def log_problems(dataset: Dataset) -> None:
    """Log the problems of `dataset` as warnings, grouped by kind."""
    for line in format_problems(dataset.problems, MAX_PROBLEM_LINES):
        logger.warning(line)


def _format_names(names: Sequence[str]) -> str:
    ellipsis = ["..."] if len(names) > MAX_NAMES_IN_MESSAGE else []
    return ", ".join([*names[:MAX_NAMES_IN_MESSAGE], *ellipsis])
