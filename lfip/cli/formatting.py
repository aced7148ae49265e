"""Formatting the commands' results for a terminal."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from lfip.data.formats.problems import Problem, format_problems
from lfip.utils.text_table import format_cell, format_table

MAX_PROBLEM_LINES = 200
MAX_FILENAMES_PER_PROBLEM = 5
SUMMARY_METRICS = ("AP", "AP50", "AP75", "APs", "APm", "APl", "voc07_mAP")


def format_scores(scores: dict[str, Any]) -> str:
    """Format the result of `lfip.evaluate`."""
    title = f"On {scores['split']} ({scores['images']} images), by the COCO protocol:"
    metrics = [f"{key} {format_cell(scores[key])}" for key in SUMMARY_METRICS if key in scores]
    rows = [
        (name, ap, scores["per_class_AP50"][name])
        for name, ap in scores["per_class"].items()
        if ap is not None
    ]
    return f"{title}\n{'  '.join(metrics)}\n\n{format_table([('class', 'AP', 'AP50'), *rows])}"


def format_check(summary: dict[str, Any], problems: Sequence[Problem]) -> str:
    """Format the result of `lfip.check`, with `problems` grouped by kind."""
    from lfip.data.analysis.object_sizes import format_tiny_objects

    splits, classes = summary["splits"].values(), summary["classes"]
    rows = [["", *summary["splits"]]]
    for key in ("images", "background_images", "boxes"):
        rows.append([key.replace("_", " "), *(split[key] for split in splits)])
    rows += [[f"  {name}", *(split["per_class"][name] for split in splits)] for name in classes]
    problem_lines = format_problems(problems, MAX_PROBLEM_LINES, MAX_FILENAMES_PER_PROBLEM)
    lines = [
        f"{summary['format'].upper()} format, {len(classes)} classes\n\n{format_table(rows)}\n",
        *summary["notes"],
        *(leak["message"] for leak in summary["leaks"]),
        format_tiny_objects(summary["tiny_objects"]),
        f"\nProblems: {len(problems) or 'none'}",
        *(f"  {line}" for line in problem_lines),
    ]
    if "page" in summary:
        lines.append(f"\nPage: {summary['page']}")
    return "\n".join(lines)


def format_predict(
    detection_count: int, image_count: int, threshold: float, directory: Path, *, has_video: bool
) -> str:
    """Format the totals of `lfip predict`."""
    # In a video, one object gives a detection in each frame.
    detections = _format_count(detection_count, "detection" if has_video else "object")
    images = _format_count(image_count, "frame" if has_video else "image")
    return f"{detections} in {images}, at a score of {threshold:.2f}. Drawn in {directory}"


def format_track_counts(counts: dict[str, int]) -> str:
    """Format the number of tracks of each class."""
    total = _format_count(sum(counts.values()), "distinct object")
    return f"{total}:\n{format_table(list(counts.items()))}" if counts else f"{total}."


def format_label(image_count: int, empty_count: int, box_counts: dict[str, int]) -> str:
    """Format the totals of `lfip label`."""
    title = f"Model-labelled {_format_count(image_count, 'image')}, with nothing found in"
    rows = [(name, count) for name, count in box_counts.items() if count]
    return f"{title} {empty_count}.\n{format_table([('class', 'boxes'), *rows])}"


def format_export(path: Path, scores_by_precision: dict[str, Any] | None) -> str:
    """Format the result of `lfip.export`."""
    title = f"Wrote {path}, and checked it against PyTorch."
    if scores_by_precision is None:
        return title
    fp32, int8 = scores_by_precision["fp32"], scores_by_precision["int8"]
    rows = [("fp32", fp32["AP"], fp32["AP50"]), ("int8", int8["AP"], int8["AP50"])]
    ap_drop = round(fp32["AP"] - int8["AP"], 1) or 0.0  # not -0.0
    table = format_table([("", "AP", "AP50"), *rows])
    return f"{title}\n{table}\nint8 costs {ap_drop:.1f} AP on {fp32['split']}."


def format_bench(result: dict[str, Any]) -> str:
    """Format the latencies of `benchmark_model`, and its parameters and FLOPs if it has them."""
    from lfip.structures.input_shape import InputShape

    input_shape = InputShape.parse(result["input_size"])
    title = f"{result['runtime']}, {input_shape} px, from a decoded image to boxes:"
    rows = [(run["batch"], run["ms_per_image"], run["images_per_second"]) for run in result["runs"]]
    text = f"{title}\n{format_table([('batch', 'ms/image', 'images/s'), *rows])}"
    if "parameters" not in result:
        return text
    component_rows = [
        (name.replace("_", " "), f"{count / 1e6:.3f}", f"{result['flops'][name] / 1e9:.3f}")
        for name, count in result["parameters"].items()
        if count or result["flops"][name]
    ]
    table = format_table([("component", "parameters (M)", "GFLOPs"), *component_rows])
    return f"{text}\n\nPer image, counting a multiply-add as one FLOP:\n{table}"


def _format_count(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count} {noun}s"
