import io
import tempfile
import tracemalloc
from contextlib import redirect_stdout
from pathlib import Path

import numpy as np
import pytest
from detectron2.evaluation.pascal_voc_evaluation import voc_eval
from hypothesis import given
from hypothesis import strategies as st
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from lfip.evaluation import matching
from lfip.evaluation.error_analysis import BACKGROUND, find_errors, find_label_issues
from lfip.evaluation.metrics import compute_scores
from lfip.evaluation.summary import format_coco_summary
from lfip.structures.boxes import Predictions, compute_area, compute_intersection, compute_iou
from tests.helpers import make_sample, make_voc_xml, write_file

CLASSES = ["a", "b", "c"]


def make_random_images(seed, flag_name):
    """Return 5 samples, with `flag_name` set on a fifth of the objects, and noisy predictions."""
    rng, samples, predictions = np.random.default_rng(seed), [], []
    for image_index in range(5):
        count = rng.integers(0 if image_index else 2, 9)
        origins = rng.integers(0, 90, (count, 2))
        boxes = np.c_[origins, origins + rng.integers(10, 150, (count, 2))]
        classes, flags = rng.integers(2, size=count), rng.random(count) < 0.2
        classes[:2], flags[:2] = [0, 1][:count], False
        samples.append(make_sample(boxes, classes, **{flag_name: flags}))
        predicted_boxes = np.r_[boxes, boxes, boxes, [[5, 5, 30, 30]]]
        predicted_boxes = predicted_boxes + rng.normal(0, 2, predicted_boxes.shape)
        predicted_classes = np.r_[classes, classes, rng.integers(3, size=count + 1)]
        scores = np.sort(rng.random(len(predicted_classes)))[::-1]
        predictions.append(Predictions(predicted_boxes, scores, predicted_classes))
    return samples, predictions


def convert_to_xywh(box):
    return [box[0], box[1], box[2] - box[0], box[3] - box[1]]


@given(st.integers(0, 10**6))
def test_coco_metrics_and_summary_equal_pycocotools(seed):
    samples, predictions = make_random_images(seed, "crowd")
    annotations = [
        {
            "image_id": i,
            "bbox": convert_to_xywh(box),
            "category_id": c,
            "iscrowd": crowd,
            "area": area,
        }
        for i, s in enumerate(samples)
        for box, c, crowd, area in zip(s.boxes, s.classes, s.crowd, s.areas, strict=True)
    ]
    ground_truth = COCO()
    ground_truth.dataset = {
        "images": [{"id": i} for i in range(len(samples))],
        "categories": [{"id": i} for i in range(3)],
        "annotations": [{"id": i, **item} for i, item in enumerate(annotations, start=1)],
    }
    ground_truth.createIndex()
    results = [
        {"image_id": i, "bbox": convert_to_xywh(box), "score": score, "category_id": class_index}
        for i, detections in enumerate(predictions)
        for box, score, class_index in zip(*detections, strict=True)
    ]
    oracle = COCOeval(ground_truth, ground_truth.loadRes(results), "bbox")
    oracle.evaluate()
    oracle.accumulate()
    with redirect_stdout(io.StringIO()) as summary:
        oracle.summarize()
    scores = compute_scores(samples, predictions, CLASSES)
    expected = [None if value < 0 else pytest.approx(100 * value) for value in oracle.stats[:6]]
    assert list(scores.get_headline_scores().values()) == expected
    lines = format_coco_summary(scores).splitlines()
    for line, expected_line, value in zip(
        lines, summary.getvalue().splitlines(), oracle.stats, strict=True
    ):
        prefix, _, printed_value = line.rpartition(" = ")
        assert expected_line.startswith(f"{prefix} = ")
        assert float(printed_value) == pytest.approx(value, abs=0.000501)


@given(st.integers(0, 10**6))
def test_voc_metrics_equal_detectron2(seed):
    samples, predictions = make_random_images(seed, "difficult")
    iou_index = seed % 10
    iou = (50 + 5 * iou_index) / 100
    voc_offset, expected = np.array([1, 1, 0, 0]), []
    with tempfile.TemporaryDirectory() as name:
        directory = Path(name)
        for index, sample in enumerate(samples):
            names = [CLASSES[class_index] for class_index in sample.classes]
            objects = zip(
                names, (sample.boxes + voc_offset).astype(int), sample.difficult, strict=True
            )
            write_file(directory / f"{index}.xml", make_voc_xml(list(objects)))
        ids_path = write_file(directory / "ids.txt", "\n".join(map(str, range(len(samples)))))
        for class_index in (0, 1):
            lines = [
                " ".join(map(str, [index, score, *(box + voc_offset)]))
                for index, image in enumerate(predictions)
                for box, score, _ in zip(*image.where(image.classes == class_index), strict=True)
            ]
            detections_path = write_file(directory / "detections.txt", "\n".join(lines))
            paths = map(str, [detections_path, directory / "{}.xml", ids_path])
            arguments = *paths, CLASSES[class_index]
            expected.append(
                [voc_eval(*arguments, iou, use_07_metric=flag)[2] for flag in (True, False)]
            )
    scores = compute_scores(samples, predictions, CLASSES, voc=True)
    assert np.c_[scores.voc07_ap[:2, iou_index], scores.voc10_ap[:2, iou_index]] == pytest.approx(
        np.array(expected)
    )


@pytest.mark.parametrize("min_iou", [0.2, 0.5])
@pytest.mark.parametrize("seed", range(3))
def test_partitioned_overlaps_equal_dense_matrix(monkeypatch, seed, min_iou):
    monkeypatch.setattr(matching, "MAX_DENSE_PAIRS", 50)
    rng = np.random.default_rng(seed)
    origins = rng.integers(0, 60, (400, 2))
    boxes = np.c_[origins, origins + 2 ** rng.integers(0, 7, (400, 2))].astype(float)
    detections, objects, is_crowd = boxes[:200], boxes[200:], rng.random(200) < 0.1
    crowd_ious = compute_intersection(detections, objects) / compute_area(detections)[:, None]
    ious = np.where(is_crowd, crowd_ious, compute_iou(detections, objects))
    expected = *np.nonzero(ious >= min_iou), ious[ious >= min_iou]
    actual = matching.find_overlaps(detections, objects, is_crowd, min_iou)
    np.testing.assert_allclose(actual, expected)


def test_crowded_image_with_many_classes_has_linear_cost(monkeypatch):
    pair_counts, peak_bytes = [], []

    def count_pairs(first, second):
        pair_counts[-1] += len(first) * len(second)
        return compute_intersection(first, second)

    monkeypatch.setattr(matching, "compute_intersection", count_pairs)
    for count in (300, 3000):
        origins = 10.0 * np.c_[np.divmod(np.arange(count), 70)]
        boxes, classes = np.c_[origins, origins + 8], np.arange(count) % (count // 100)
        sample, predictions = (
            make_sample(boxes, classes),
            Predictions(boxes, np.ones(count), classes),
        )
        pair_counts.append(0)
        tracemalloc.start()
        scores = compute_scores([sample], [predictions], list(map(str, range(count // 100))))
        issues = find_label_issues([find_errors(sample, predictions, 0.5)], [predictions])
        peak_bytes.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
        assert (scores.get_headline_scores()["AP"], issues) == (100, [])
    assert pair_counts[1] < 20 * pair_counts[0]
    assert peak_bytes[1] < 20 * peak_bytes[0]


def test_detection_limit_is_not_applied_above_100_objects():
    boxes = np.array([[x, y, x + 9, y + 9] for x in range(0, 150, 10) for y in range(0, 100, 10)])
    predictions = Predictions(boxes, np.linspace(1, 0.5, 150), np.zeros(150, int))
    scores = compute_scores([make_sample(boxes, [0] * 150)], [predictions], CLASSES)
    summary = scores.to_summary()
    assert summary["AP"] == pytest.approx(100)
    assert summary["per_class"]["b"] is None
    assert format_coco_summary(scores).splitlines()[8].endswith("maxDets=all ] = 1.000")


def test_no_detections_score_zero():
    predictions = Predictions(np.empty((0, 4)), np.empty(0), np.empty(0, int))
    sample = make_sample([[0, 0, 9, 9]], [0])
    summary = compute_scores([sample], [predictions], CLASSES, voc=True).to_summary()
    assert (summary["AP"], summary["voc07_mAP"], summary["best_f1"]) == (0, 0, None)


def test_best_f1_threshold_and_its_confusion_counts():
    boxes = np.array([[x, 0, x + 10, 10] for x in range(0, 120, 20)], dtype=float)
    sample = make_sample(boxes[:5], [0, 0, 1, 1, 0], difficult=[0, 0, 0, 0, 1])
    scores, classes = np.array([0.9, 0.8, 0.7, 0.6, 0.2]), np.array([0, 0, 0, 0, 2])
    predictions = Predictions(boxes[[0, 2, 4, 1, 5]], scores, classes)
    best = compute_scores([sample], [predictions], CLASSES).best_f1
    # At thresholds up to 0.6, class a has 2 true positives and 1 false; class b has no detections.
    assert best == pytest.approx((0.31, (2 / 3 + 1) / 2, 1 / 2, 0.8 / 2))
    errors = find_errors(sample, predictions, best.threshold)
    assert errors.confusion == {(0, 0): 2, (1, 0): 1, (1, BACKGROUND): 1}
    assert errors.false_negative.tolist() == [False, False, True, True, False]
