import torch
from hypothesis import given
from hypothesis import strategies as st
from torchvision.ops import batched_nms, box_iou

from lfip.modeling.anchor_generator import compute_box_sizes, generate_default_boxes
from lfip.modeling.box_regression import BoxCoder
from lfip.modeling.level import Level
from lfip.modeling.postprocessing import PostProcessor, compute_detection_limits
from lfip.structures.input_shape import InputShape

SHAPE, LEVEL = InputShape(64, 144), Level(1, (4, 9), (16, 16), True)
CODER = BoxCoder(generate_default_boxes([LEVEL], compute_box_sizes([30], [[2]]), SHAPE), (5,) * 4)


@given(st.integers(0, 10**6), st.integers(1, 5), st.integers(1, 600), st.floats(0.01, 0.9))
def test_postprocessor_matches_top_k_then_per_class_nms(seed, classes, candidates, threshold):
    torch.manual_seed(seed)
    offsets, logits = torch.randn(2, 108, 4), 2 * torch.randn(2, 108, classes + 1)
    outputs = PostProcessor(CODER, SHAPE, True, threshold, 0.45, candidates, 50)(offsets, logits)
    for row, (actual_boxes, actual_scores, actual_classes) in enumerate(zip(*outputs, strict=True)):
        scores, pairs = logits[row].softmax(1)[:, 1:].flatten().sort(descending=True)
        pairs = pairs[:candidates][scores[:candidates] > threshold]
        boxes, labels = (
            CODER.decode(offsets[row])[pairs // classes] / torch.tensor([144, 64, 144, 64]),
            pairs % classes,
        )
        keep = batched_nms(boxes, scores[: len(pairs)], labels, 0.45)[:50]
        is_valid = actual_scores > 0
        torch.testing.assert_close(actual_scores[is_valid], scores[keep])
        torch.testing.assert_close(actual_boxes[is_valid], boxes[keep].clamp(0, 1))
        assert torch.equal(actual_classes[is_valid], labels[keep])


def test_detection_limits_increase_unless_set_below_default():
    assert compute_detection_limits(40, 1000, 200) == (1000, 200)
    assert compute_detection_limits(150, 1000, 200) == (2250, 300)
    assert compute_detection_limits(150, 500, 100) == (500, 100)


def test_voting_averages_overlapping_candidates_of_the_same_class():
    rows = [
        ([0.0, 0, 0.4, 0.4], 0.9, 0),
        ([0.0, 0, 0.4, 0.3], 0.6, 0),  # an IoU of 0.75: half a vote
        ([0.0, 0, 0.4, 0.36], 0.5, 1),
        ([0.0, 0, 0.4, 0.1], 0.4, 0),
        *[([0.9, 0.9, 1, 1], 0.0, 0)] * 16,
    ]
    candidates = [torch.tensor([column]) for column in zip(*rows, strict=True)]
    unvoted, voted = (
        PostProcessor(CODER, SHAPE, False, max_detections=3, voting_iou=iou).select_detections(
            *candidates
        )
        for iou in (1.0, 0.5)
    )
    torch.testing.assert_close(unvoted[1:], voted[1:])
    torch.testing.assert_close(unvoted[0][0, :, 3], torch.tensor([0.4, 0.36, 0.1]))
    bottom = (0.99 * 0.4 + 0.3 * 0.3) / (0.99 + 0.3)
    torch.testing.assert_close(voted[0][0, :, 3], torch.tensor([bottom, 0.36, 0.1]))


def test_detection_keeps_its_unvoted_box_if_voting_would_create_a_duplicate():
    # NMS keeps the first two boxes (IoU 0.5). The third pulls both to an IoU above 0.55.
    rows = [
        ([0.0, 0, 0.4, 0.8], 0.9, 0),
        ([0.0, 0, 0.4, 0.4], 0.5, 0),
        ([0.0, 0, 0.4, 0.5], 0.45, 0),
        *[([0.9, 0.9, 1, 1], 0.0, 0)] * 17,
    ]
    candidates = [torch.tensor([column]) for column in zip(*rows, strict=True)]
    postprocess = PostProcessor(CODER, SHAPE, False, nms_threshold=0.55, voting_iou=0.5)
    voted = postprocess.compute_voted_boxes(postprocess.apply_nms(*candidates), candidates)[0]
    assert box_iou(voted[:1], voted[1:2]) > 0.55

    boxes, scores, _ = postprocess.select_detections(*candidates)
    torch.testing.assert_close(scores[0, :3], torch.tensor([0.9, 0.5, 0]))
    torch.testing.assert_close(boxes[0, :2], torch.stack([voted[0], candidates[0][0, 1]]))


@given(st.integers(0, 10**6), st.integers(1, 3), st.floats(0.3, 0.7))
def test_voting_leaves_no_duplicates(seed, num_classes, nms_threshold):
    torch.manual_seed(seed)
    offsets, logits = torch.randn(2, 108, 4), torch.randn(2, 108, num_classes)
    postprocess = PostProcessor(CODER, SHAPE, False, nms_threshold=nms_threshold, voting_iou=0.2)
    for boxes, scores, classes in zip(*postprocess(offsets, logits), strict=True):
        assert torch.equal(scores, scores.sort(descending=True).values)
        boxes, classes = boxes[scores > 0], classes[scores > 0]
        ious = box_iou(boxes, boxes) * (classes[:, None] == classes)
        assert ious.triu(diagonal=1).max() <= nms_threshold + 1e-4


def test_chunked_voting_matches_unchunked_voting(monkeypatch):
    torch.manual_seed(0)
    offsets, logits = torch.randn(2, 108, 4), torch.randn(2, 108, 2)
    postprocess = PostProcessor(CODER, SHAPE, False, voting_iou=0.3)
    expected = postprocess(offsets, logits)
    monkeypatch.setattr("lfip.modeling.postprocessing.MAX_IOU_PAIRS", 400)
    actual, is_valid = postprocess(offsets, logits), expected[1] > 0
    torch.testing.assert_close([x[is_valid] for x in actual], [x[is_valid] for x in expected])
