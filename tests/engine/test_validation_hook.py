import math

import pytest

from lfip.engine.hooks.validation import _get_selection_score


@pytest.mark.parametrize(
    ("metrics", "expected"),
    [
        ({"bbox/AP": 30, "bbox/AP50": 60, "bbox/AP-cat": 20}, 30),
        ({"bbox/AP": 30, "bbox/AP50": 60, "bbox/AP50-cat": 50}, 60),
        ({"first/bbox/AP": math.nan, "second/bbox/AP": 10}, 10),
        ({"accuracy": 90}, 0),
    ],
    ids=["coco", "voc", "undefined", "custom"],
)
def test_best_model_is_selected_by_the_primary_metric_of_the_protocol(metrics, expected):
    assert _get_selection_score(metrics) == expected
