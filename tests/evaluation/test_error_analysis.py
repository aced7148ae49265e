import numpy as np
import pytest

from lfip.evaluation.error_analysis import (
    BACKGROUND,
    compute_precision_and_recall,
    find_errors,
    find_label_issues,
)
from lfip.structures.boxes import Predictions
from tests.helpers import make_sample

BOX, DISJOINT_BOX, SHIFTED_BOX = [0, 0, 100, 100], [200, 200, 300, 300], [50, 0, 150, 100]
CAT, DOG = 0, 1


def make_image(labels, detections, **flags):
    """Return a sample of (box, class) `labels`, and Predictions of (box, score, class) tuples."""
    sample = make_sample([box for box, _ in labels], [index for _, index in labels], **flags)
    boxes, scores, classes = ([row[column] for row in detections] for column in range(3))
    return sample, Predictions(np.reshape(boxes, (-1, 4)), np.array(scores), np.array(classes, int))


def find_all_errors(images):
    return [find_errors(sample, predictions, 0.3) for sample, predictions in images]


def test_precision_and_recall_are_per_class_at_threshold():
    images = [
        make_image(
            [(BOX, CAT), (DISJOINT_BOX, CAT)],
            [(BOX, 0.9, CAT), (BOX, 0.8, CAT), (DISJOINT_BOX, 0.2, CAT)],
        ),
        make_image([(BOX, CAT), (DISJOINT_BOX, DOG)], [(BOX, 0.9, CAT), (DISJOINT_BOX, 0.7, CAT)]),
        make_image([(BOX, CAT)], [(BOX, 0.9, CAT)], difficult=[True]),
    ]
    expected = np.array([[2 / 4, 2 / 3], [np.nan, 0], [np.nan, np.nan]])
    actual = compute_precision_and_recall(find_all_errors(images), 3)
    assert actual == pytest.approx(expected, nan_ok=True)


@pytest.mark.parametrize(
    ("labels", "detections", "expected"),
    [
        pytest.param([], [(BOX, 0.9, CAT)], [(CAT, None)], id="missing label"),
        pytest.param([(BOX, DOG)], [(BOX, 0.9, CAT)], [(CAT, 0)], id="wrong class"),
        pytest.param([(BOX, CAT)], [], [(BACKGROUND, 0)], id="no detection"),
        pytest.param([], [(BOX, 0.5, CAT)], [], id="low confidence"),
        pytest.param([(BOX, CAT)], [(BOX, 0.2, CAT)], [], id="weak detection"),
        pytest.param([(BOX, CAT)], [(SHIFTED_BOX, 0.9, CAT)], [], id="poor localization"),
        pytest.param([(BOX, DOG)], [], [], id="class with high miss rate"),
    ],
)
def test_label_issue_requires_confident_model(labels, detections, expected):
    images = [make_image([(BOX, CAT)], [(BOX, 0.8, CAT)])] * 10 + [make_image(labels, detections)]
    issues = find_label_issues(find_all_errors(images), [predictions for _, predictions in images])
    assert [(issue.predicted_class, issue.object_index) for issue in issues] == expected
