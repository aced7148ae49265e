"""The metric tables of the evaluation log."""

import numpy as np

from lfip.evaluation.matching import AREA_NAMES
from lfip.evaluation.metrics import (
    IOU50_INDEX,
    IOU75_INDEX,
    RECALL_DETECTION_LIMITS,
    Scores,
    compute_mean_percent,
)
from lfip.utils.text_table import format_table

ALL_IOUS = "0.50:0.95"


def format_coco_summary(scores: Scores) -> str:
    """Return the twelve lines of pycocotools' `COCOeval.summarize`, in its format.

    If COCO's limit of 100 detections was not applied, maxDets reads "all".
    """
    limit = scores.max_detections or "all"
    sized_areas = list(enumerate(AREA_NAMES))[1:]

    def format_line(
        metric: str,
        fractions: np.ndarray,
        iou: str = ALL_IOUS,
        area: str = "all",
        limit: int | str = limit,
    ) -> str:
        title, percent = f"Average {metric}", compute_mean_percent(fractions)
        value = -1 if percent is None else percent / 100
        return (
            f" {title:<18} (A{metric[0]}) @[ IoU={iou:<9} | area={area:>6} | maxDets={limit:>3} ]"
            f" = {value:.3f}"
        )

    lines = [
        format_line("Precision", scores.ap[:, 0]),
        format_line("Precision", scores.ap[:, 0, IOU50_INDEX], iou="0.50"),
        format_line("Precision", scores.ap[:, 0, IOU75_INDEX], iou="0.75"),
        *(format_line("Precision", scores.ap[:, index], area=name) for index, name in sized_areas),
        *(
            format_line("Recall", scores.limited_ar[:, index], limit=lower_limit)
            for index, lower_limit in enumerate(RECALL_DETECTION_LIMITS)
        ),
        *(format_line("Recall", scores.ar[:, i], area=name) for i, name in enumerate(AREA_NAMES)),
    ]
    return "\n".join(lines)


def format_class_table(scores: Scores, voc_ap: np.ndarray | None = None) -> str:
    """Return a table of each class's metrics in percent, with a column from `voc_ap` (C, 10)."""
    columns = {
        "AP": scores.ap[:, 0].mean(axis=1),
        "AP50": scores.ap[:, 0, IOU50_INDEX],
        "AP75": scores.ap[:, 0, IOU75_INDEX],
        "AR": scores.ar[:, 0],
    }
    if voc_ap is not None:
        columns["VOC AP50"] = voc_ap[:, IOU50_INDEX]
    percents = (100 * np.column_stack(list(columns.values()))).tolist()
    rows = [
        [name, count, *(value if count else None for value in values)]
        for name, count, values in zip(
            scores.classes, scores.object_counts.tolist(), percents, strict=True
        )
    ]
    return format_table([["class", "objects", *columns], *rows])
