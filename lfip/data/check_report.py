"""The HTML page of `lfip check --out`."""

import itertools
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from lfip.data.analysis.leakage import Leak
from lfip.data.analysis.object_sizes import compute_short_sides, format_tiny_objects
from lfip.data.check import CheckResult
from lfip.data.formats.problems import Problem, group_problems
from lfip.structures.sample import Sample
from lfip.utils.images import ImageError
from lfip.visualization.colors import get_class_style
from lfip.visualization.html_page import BoxAnnotation, Page, build_figure

MAX_SAMPLE_FIGURES = 18
MAX_PAIRS_PER_LEAK = 4
MAX_PROBLEM_GROUPS = 200
MAX_PROBLEM_FIGURES = 90
MAX_FIGURES_PER_GROUP = 3
MAX_FILES_PER_GROUP = 30
SIZE_BIN_EDGES = (4, 8, 16, 32, 64, 128, 256)

Figure = dict[str, Any]


def write_check_report(result: CheckResult, output_directory: Path) -> Path:
    """Write the page for `result` in `output_directory`, and return its path."""
    page = Page.in_directory(output_directory, "lfip check", "check.html")
    summary, dataset = result.to_summary(), result.dataset
    summary["notes"] = list(map(dataset.shorten_paths, summary["notes"]))
    splits = {sample: name for name, samples in result.splits.items() for sample in samples}
    groups = group_problems(result.problems)
    page.write(
        "check.html",
        name=dataset.name,
        summary=summary,
        sample_figures=[
            _build_sample_figure(sample, dataset.classes, splits[sample])
            for sample in _select_examples(list(splits), len(dataset.classes))
        ],
        size_counts=_compute_size_histogram(result),
        size_advice=format_tiny_objects(summary["tiny_objects"]),
        leaks=[(leak, _build_leak_figures(leak, dataset.classes)) for leak in result.leaks],
        problem_groups=_build_problem_sections(result, groups[:MAX_PROBLEM_GROUPS]),
        hidden_group_count=max(len(groups) - MAX_PROBLEM_GROUPS, 0),
    )
    return page.path


def _build_sample_figure(sample: Sample, classes: Sequence[str], caption: str) -> Figure:
    annotations = [
        BoxAnnotation(get_class_style(index), box, classes[index])
        for box, index in zip(sample.boxes, sample.classes.tolist(), strict=True)
    ]
    return build_figure(sample.image, annotations, f"{caption} · {sample.image.name}")


def _build_leak_figures(leak: Leak, classes: Sequence[str]) -> list[Figure]:
    return [
        _build_sample_figure(sample, classes, split)
        for pair in leak.duplicates[:MAX_PAIRS_PER_LEAK]
        for sample, split in zip(pair, (leak.split, leak.training), strict=True)
    ]


def _build_problem_sections(
    result: CheckResult, groups: list[list[Problem]]
) -> list[dict[str, Any]]:
    dataset = result.dataset
    samples = {sample.image: sample for sample in dataset.load_all_samples()}
    sections, remaining_figure_count = [], MAX_PROBLEM_FIGURES
    for group in groups:
        figures = []
        for problem in group[: min(MAX_FIGURES_PER_GROUP, remaining_figure_count)]:
            image = dataset.get_problem_image(problem)
            if image in samples:
                figures.append(_build_sample_figure(samples[image], dataset.classes, "as read"))
            elif image is not None:
                with suppress(ImageError):
                    figures.append(build_figure(image, [], f"excluded · {image.name}"))
        related_image = group[0].related_image
        if figures and related_image in samples:
            figures.append(_build_sample_figure(samples[related_image], dataset.classes, "as read"))
        remaining_figure_count = max(remaining_figure_count - len(figures), 0)
        listed = list(map(dataset.shorten_problem_paths, group[:MAX_FILES_PER_GROUP]))
        sections.append(
            {
                "message": listed[0].message,
                "count": len(group),
                "files": [problem.file for problem in listed],
                "figures": figures,
            }
        )
    return sections


def _select_examples(samples: Sequence[Sample], num_classes: int) -> list[Sample]:
    """Select one sample of each class, rarest first, and fill up with random ones."""
    shuffled = [samples[index] for index in np.random.default_rng(0).permutation(len(samples))]
    box_counts, examples = np.zeros(num_classes, int), {}
    for sample in shuffled:
        np.add.at(box_counts, sample.classes, 1)
        examples.update(dict.fromkeys(sample.classes.tolist(), sample))
    rarest_first = [examples[index] for index in sorted(examples, key=box_counts.__getitem__)]
    return list(dict.fromkeys([*rarest_first, *shuffled[:MAX_SAMPLE_FIGURES]]))[:MAX_SAMPLE_FIGURES]


def _compute_size_histogram(result: CheckResult) -> dict[str, int]:
    bins = np.digitize(compute_short_sides(result.train_samples, result.shape), SIZE_BIN_EDGES)
    ranges = (f"{low} to {high}" for low, high in itertools.pairwise(SIZE_BIN_EDGES))
    labels = [f"under {SIZE_BIN_EDGES[0]}", *ranges, f"over {SIZE_BIN_EDGES[-1]}"]
    return dict(zip(labels, np.bincount(bins, minlength=len(labels)).tolist(), strict=True))
