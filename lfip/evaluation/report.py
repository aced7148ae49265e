"""The content of report.html."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from typing import Any

import numpy as np

from lfip.data.analysis.leakage import Leak
from lfip.data.dataset import Dataset
from lfip.data.formats.problems import format_problems
from lfip.evaluation.attention_maps import render_attention_maps
from lfip.evaluation.error_analysis import (
    BACKGROUND,
    ImageErrors,
    LabelIssue,
    compute_precision_and_recall,
    find_errors,
    find_label_issues,
    rank_by_false_negatives,
    rank_by_false_positives,
)
from lfip.evaluation.metrics import COCO_RECALLS, Scores
from lfip.inference.backends.base import Backend
from lfip.inference.detector import DEFAULT_SCORE
from lfip.structures.boxes import Predictions
from lfip.structures.sample import Sample
from lfip.version import VERSION
from lfip.visualization import charts
from lfip.visualization.colors import CLASS_COLORS
from lfip.visualization.html_page import BoxAnnotation, Page, build_figure

MAX_GALLERY_FIGURES = 12
MAX_FALSE_POSITIVES_PER_FIGURE = 8
MAX_ISSUE_FIGURES = 24
MAX_LISTED_ISSUES = 500
# A label issue is shown in a crop of this many times its box's longer side, at CROP_SIDE pixels.
CROP_CONTEXT_FACTOR = 4
CROP_SIDE = 340
MAX_ATTENTION_OBJECTS = 4
MAX_MATRIX_CLASSES = 24
MAX_PROBLEM_LINES = 200
# CSS classes of base.html.
TRUE_POSITIVE_STYLE = "true-positive"
FALSE_POSITIVE_STYLE = "false-positive"
FALSE_NEGATIVE_STYLE = "false-negative"


def write_report(
    page: Page,
    backend: Backend,
    dataset: Dataset,
    split: str,
    samples: Sequence[Sample],
    predictions: Sequence[Predictions],
    scores: Scores,
    leak: Leak | None,
) -> None:
    """Write the report on one model and one split. The arguments are as in `evaluate_split`.

    Reports are shared, so all text that may contain a path goes through `dataset.shorten_paths`.
    """
    threshold = scores.best_f1.threshold if scores.best_f1 else DEFAULT_SCORE
    images = [find_errors(*pair, threshold) for pair in zip(samples, predictions, strict=True)]
    classes, issues = scores.classes, find_label_issues(images, predictions)
    label_format = dataset.format.upper()
    metadata = {
        "Scored on": f"{dataset.name}/{split}, {len(samples)} images in {label_format} format",
        "Input size": f"{backend.info.input_shape} px",
        **backend.get_training_metadata(),
        "Scored with": f"lfip {VERSION}, {backend.runtime}, on {date.today()}",
    }
    warnings = filter(None, (*dataset.notes, leak))
    problems = map(dataset.shorten_problem_paths, dataset.problems)
    page.write(
        "report.html",
        backend=backend,
        dataset_name=dataset.name,
        split=split,
        image_count=len(samples),
        scores=scores,
        threshold=threshold,
        warnings=[dataset.shorten_paths(str(warning)) for warning in warnings],
        metadata={name: dataset.shorten_paths(str(value)) for name, value in metadata.items()},
        charts=_build_charts(scores, backend),
        chart_size=(charts.WIDTH, charts.HEIGHT),
        class_rows=_build_class_rows(scores, images),
        confusion_matrix=_build_confusion_matrix(images, classes),
        issue_count=len(issues),
        issue_figures=[_build_issue_figure(issue, classes) for issue in issues[:MAX_ISSUE_FIGURES]],
        issue_lines=[
            _format_issue(issue, classes) for issue in issues[MAX_ISSUE_FIGURES:MAX_LISTED_ISSUES]
        ],
        false_negative_figures=[
            _build_error_figure(image, classes, FALSE_NEGATIVE_STYLE)
            for image in rank_by_false_negatives(images)[:MAX_GALLERY_FIGURES]
        ],
        false_positive_figures=[
            _build_error_figure(image, classes, FALSE_POSITIVE_STYLE)
            for image in rank_by_false_positives(images)[:MAX_GALLERY_FIGURES]
        ],
        max_false_positives=MAX_FALSE_POSITIVES_PER_FIGURE,
        attention=render_attention_maps(
            backend, max(images, key=_score_attention_example).sample.image
        ),
        problem_lines=format_problems(problems, MAX_PROBLEM_LINES),
    )


def _build_pr_chart(precision_curves: dict[str, np.ndarray]) -> charts.Chart:
    series = {name: np.c_[COCO_RECALLS, curve] for name, curve in precision_curves.items()}
    return charts.build_line_chart(series, "recall", y_max=1)


def _build_charts(scores: Scores, backend: Backend) -> dict[str, charts.Chart]:
    """Return the charts by title."""
    indices = np.flatnonzero(scores.object_counts).tolist()
    curves = {scores.classes[index]: scores.precision_curves[index, 0] for index in indices}
    if len(curves) > len(CLASS_COLORS):
        mean_iou50, mean_iou75 = scores.precision_curves[indices].mean(axis=0)
        curves = {"mean of the classes": mean_iou50, "mean at IoU 0.75": mean_iou75}
    by_threshold = {
        name: scores.operating_points[:, [0, column]]
        for column, name in enumerate(["precision", "recall", "F1"], start=1)
    }
    charts_by_title = {
        "Precision and recall at IoU 0.5": _build_pr_chart(curves),
        "By score threshold": charts.build_line_chart(by_threshold, "threshold", y_max=1),
    }
    history = backend.get_training_curves()
    loss_keys = {"classification": "loss_cls", "box regression": "loss_box_reg"}
    if series := {name: history[key] for name, key in loss_keys.items() if key in history}:
        charts_by_title["Training loss"] = charts.build_line_chart(series, "step")
    if series := {key: history[key] for key in ("AP50", "AP") if len(history.get(key, ())) > 1}:
        charts_by_title["Validation during training"] = charts.build_line_chart(series, "step", 100)
    return charts_by_title


def _build_class_rows(scores: Scores, images: Sequence[ImageErrors]) -> list[tuple[Any, ...]]:
    """Return (name, object count, metrics in percent, curve points) for each class with objects."""
    percents = 100 * compute_precision_and_recall(images, len(scores.classes))
    rows = []
    for index in np.flatnonzero(scores.object_counts).tolist():
        metrics = [None if np.isnan(value) else value for value in percents[index]]
        metrics += scores.get_headline_scores(index).values()
        points = _build_pr_chart({"": scores.precision_curves[index, 0]}).lines[""]
        rows.append((scores.classes[index], scores.object_counts[index], metrics, points))
    return rows


def _build_confusion_matrix(
    images: Sequence[ImageErrors], classes: Sequence[str]
) -> dict[str, Any]:
    """The MAX_MATRIX_CLASSES classes with the most errors are listed; the others are merged."""
    confusion, error_counts = Counter[tuple[int, int]](), Counter[int]()
    for image in images:
        confusion.update(image.confusion)
    for (labelled, predicted), count in confusion.items():
        for class_index in {labelled, predicted} - {BACKGROUND}:
            error_counts[class_index] += count * (labelled != predicted)
    listed = sorted(class_index for class_index, _ in error_counts.most_common(MAX_MATRIX_CLASSES))
    has_others = len(error_counts) > len(listed)
    headings = [*(classes[index] for index in listed), *["(others)"] * has_others, "(background)"]
    rows = {class_index: row for row, class_index in enumerate(listed)} | {BACKGROUND: -1}
    counts = np.zeros((len(headings), len(headings)), dtype=int)
    for (labelled, predicted), count in confusion.items():
        counts[rows.get(labelled, len(listed)), rows.get(predicted, len(listed))] += count
    return {"headings": headings, "counts": counts.tolist(), "has_others": has_others}


def _format_issue(issue: LabelIssue, classes: Sequence[str]) -> str:
    label, prediction = "no label", "nothing"
    if issue.object_index is not None:
        label = f"labelled {classes[issue.sample.classes[issue.object_index]]}"
    if issue.predicted_class != BACKGROUND:
        prediction = f"{classes[issue.predicted_class]} {issue.score:.2f}"
    x, y = ((issue.box[:2] + issue.box[2:]) / 2).round().astype(int)
    return f"{label}; predicted {prediction} · {issue.sample.image.name} at {x}, {y}"


def _build_issue_figure(issue: LabelIssue, classes: Sequence[str]) -> dict[str, Any]:
    sample, box, annotations = issue.sample, issue.box, []
    if issue.predicted_class != BACKGROUND:
        text = f"{classes[issue.predicted_class]} {issue.score:.2f}"
        annotations.append(BoxAnnotation(FALSE_POSITIVE_STYLE, box, text))
    annotations += [
        BoxAnnotation(FALSE_NEGATIVE_STYLE, object_box, classes[sample.classes[index]])
        if index == issue.object_index
        else BoxAnnotation(TRUE_POSITIVE_STYLE, object_box)
        for index, object_box in enumerate(sample.boxes)
    ]
    image_size, box_side = np.array([sample.width, sample.height]), (box[2:] - box[:2]).max()
    crop_side = max(CROP_CONTEXT_FACTOR * box_side, image_size.max() / CROP_CONTEXT_FACTOR)
    crop_size = np.minimum(crop_side, image_size)
    origin = ((box[:2] + box[2:] - crop_size) / 2).clip(0, image_size - crop_size)
    caption, crop_box = _format_issue(issue, classes), np.r_[origin, origin + crop_size]
    return build_figure(sample.image, annotations, caption, crop_box, CROP_SIDE)


def _build_error_figure(
    image: ImageErrors, classes: Sequence[str], top_style: str
) -> dict[str, Any]:
    """Return the figure of an image's errors, with the boxes of `top_style` drawn on top."""
    sample, predictions = image.sample, image.predictions
    annotations = [
        BoxAnnotation(FALSE_NEGATIVE_STYLE, sample.boxes[index], classes[sample.classes[index]])
        for index in np.flatnonzero(image.false_negative)
    ]
    false_positives = predictions.where(
        np.flatnonzero(image.false_positive)[:MAX_FALSE_POSITIVES_PER_FIGURE]
    )
    annotations += [
        BoxAnnotation(FALSE_POSITIVE_STYLE, box, f"{classes[class_index]} {score:.2f}")
        for box, score, class_index in zip(*false_positives, strict=True)
    ]
    annotations += [
        BoxAnnotation(TRUE_POSITIVE_STYLE, box) for box in predictions.boxes[image.true_positive]
    ]
    annotations.sort(key=lambda annotation: annotation.style != top_style)
    counts = f"missed: {image.false_negative.sum()}, false positives: {image.false_positive.sum()}"
    return build_figure(sample.image, annotations, f"{counts} · {sample.image.name}")


def _score_attention_example(image: ImageErrors) -> tuple[bool, float]:
    """Return a sort key. Heatmaps are clearest with a few objects, all confidently detected."""
    has_few_objects = 0 < image.true_positive.sum() <= MAX_ATTENTION_OBJECTS
    error_count = image.false_negative.sum() + image.false_positive.sum()
    return has_few_objects, image.predictions.scores[image.true_positive].sum() - error_count
