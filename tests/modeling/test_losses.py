import pytest
import torch
import torch.nn.functional as F
from detectron2.modeling.box_regression import Box2BoxTransform
from hypothesis import given
from hypothesis import strategies as st
from torchvision.models.detection._utils import SSDMatcher
from torchvision.ops import box_iou, generalized_box_iou_loss

from lfip.modeling import LFIP
from lfip.modeling.anchor_generator import compute_box_sizes, generate_default_boxes
from lfip.modeling.box_ops import compute_giou
from lfip.modeling.box_regression import BoxCoder
from lfip.modeling.level import Level
from lfip.modeling.losses import MultiboxLoss, Targets
from lfip.modeling.matcher import match_by_alignment, match_by_overlap
from lfip.structures.batch import CROWD, PADDING
from lfip.structures.input_shape import InputShape
from tests.helpers import make_scene_inputs, make_tiny_config

LEVELS = [Level(1, (12, 12), (8, 8), True), Level(1, (3, 3), (32, 32), True)]
DEFAULTS = generate_default_boxes(
    LEVELS, compute_box_sizes([20, 50, 80], [[2], [2]]), InputShape(96, 96)
)
CODER, REFERENCE_CODER = BoxCoder(DEFAULTS, (10, 10, 5, 5)), Box2BoxTransform((10, 10, 5, 5))
batches = st.tuples(st.integers(0, 10**6), st.lists(st.integers(1, 6), min_size=1, max_size=3))


def make_random_targets(seed, counts):
    torch.manual_seed(seed)
    top_left = 60 * torch.rand(len(counts), 6, 2)
    boxes = torch.cat([top_left, top_left + 2 + 34 * torch.rand_like(top_left)], dim=2)
    classes = torch.randint(3, (len(counts), 6))
    return boxes, classes.where(torch.arange(6) < torch.tensor(counts)[:, None], PADDING)


@given(batches)
def test_batched_multibox_loss_matches_per_image_reference(batch):
    boxes, classes = make_random_targets(*batch)
    offsets, logits = torch.randn(2, len(boxes), len(DEFAULTS), 4)
    actual_matches = match_by_overlap(boxes, classes, DEFAULTS, 0.5)
    class_loss = box_loss = positives = 0
    for row, count in enumerate(batch[1]):
        matches = SSDMatcher(0.5)(box_iou(boxes[row, :count], DEFAULTS))
        assert torch.equal(actual_matches[row], matches)
        is_positive = matches >= 0
        target_offsets = REFERENCE_CODER.get_deltas(
            DEFAULTS[is_positive], boxes[row, matches[is_positive]]
        )
        box_loss += F.smooth_l1_loss(offsets[row, is_positive], target_offsets, reduction="sum")
        class_loss += F.cross_entropy(
            logits[row, is_positive], classes[row, matches[is_positive]] + 1, reduction="sum"
        )
        class_loss += (
            (-logits[row, ~is_positive].log_softmax(1)[:, 0])
            .topk(3 * is_positive.sum())
            .values.sum()
        )
        positives += is_positive.sum()
    targets = Targets(boxes, classes, torch.zeros_like(actual_matches, dtype=torch.bool))
    losses = MultiboxLoss(CODER)(offsets, logits, targets)
    torch.testing.assert_close(losses[:2], (class_loss / positives, box_loss / positives))


@given(st.integers(0, 10**6))
def test_decode_matches_detectron2_and_inverts_encode(seed):
    offsets = torch.randn(len(DEFAULTS), 4, generator=torch.Generator().manual_seed(seed))
    boxes = CODER.decode(offsets)
    torch.testing.assert_close(
        boxes, REFERENCE_CODER.apply_deltas(offsets, DEFAULTS), atol=1e-4, rtol=0
    )
    torch.testing.assert_close(CODER.encode(boxes), offsets, atol=1e-4, rtol=0)


@given(batches)
def test_giou_matches_torchvision(batch):
    first = make_random_targets(*batch)[0]
    second = first.roll(1, dims=1)
    torch.testing.assert_close(
        1 - compute_giou(first, second), generalized_box_iou_loss(first, second)
    )


def test_nested_small_object_gets_a_positive():
    boxes, classes = torch.tensor([[[20.0, 20, 50, 50], [30, 30, 38, 38]]]), torch.tensor([[0, 1]])
    assert set(match_by_overlap(boxes, classes, DEFAULTS, 0.5)[0].tolist()) == {-1, 0, 1}


@given(batches)
def test_aligned_matcher_skips_padding_and_respects_top_k(batch):
    boxes, classes = make_random_targets(*batch)
    predicted = CODER.decode(torch.randn(len(boxes), len(DEFAULTS), 4))
    scores = torch.rand(len(boxes), len(DEFAULTS), 3)
    matches, quality = match_by_alignment(boxes, classes, DEFAULTS, predicted, scores, 5)
    assert torch.equal(quality > 0, matches >= 0)
    assert quality.max() <= 1
    for row, count in enumerate(batch[1]):
        assert 0 <= matches[row].max() < count
        assert matches[row][matches[row] >= 0].bincount().max() <= 5


def test_aligned_matcher_computes_expected_quality_targets():
    boxes, classes = torch.tensor([[[0.0, 0, 100, 100]]]), torch.tensor([[1]])
    # Four default boxes are centered on the object. The last is outside, with a perfect prediction.
    defaults = torch.tensor([*[[40.0, 40, 60, 60]] * 4, [140, 40, 160, 60]])
    predicted = torch.tensor([[[0.0, 0, 100, bottom] for bottom in (80, 40, 80, 30, 100)]])
    scores = torch.tensor([[[0.9, score] for score in (0.64, 0.64, 0.16, 0.64, 0.99)]])
    matches, quality = match_by_alignment(boxes, classes, defaults, predicted, scores, top_k=3)
    assert matches.tolist() == [[0, 0, 0, -1, -1]]
    assert quality[0].tolist() == pytest.approx([0.8, 0.8 / 2**6, 0.8 / 2, 0, 0])


def test_aligned_matcher_resolves_conflicts_by_highest_iou():
    boxes, classes = torch.tensor([[[0.0, 0, 100, 100], [0, 0, 100, 60]]]), torch.tensor([[0, 0]])
    defaults = torch.tensor([[40.0, 40, 60, 60]] * 2)
    predicted = torch.tensor([[[0.0, 0, 100, 50], [0, 0, 100, 90]]])
    matches, quality = match_by_alignment(
        boxes, classes, defaults, predicted, torch.ones(1, 2, 1), 2
    )
    assert matches.tolist() == [[1, 0]]
    assert quality[0].tolist() == pytest.approx([5 / 6, 0.9])


@pytest.mark.parametrize("loss", ["multibox", "aligned"])
def test_empty_images_have_background_loss_and_crowds_have_none(loss):
    model = LFIP(make_tiny_config("MODEL.LFIP.LOSS.NAME", loss))
    inputs = make_scene_inputs(objects=1)
    for item in inputs:
        item["instances"].gt_boxes.tensor[:] = torch.tensor([5.0, 5, 5, 30])
    empty = model(inputs)
    assert 0 < empty["loss_cls"] < 1000
    assert empty["loss_box_reg"] == 0
    for item in inputs:
        item["instances"].gt_boxes.tensor[:] = torch.tensor([-99.0, -99, 200, 200])
        item["instances"].gt_classes[:] = CROWD
    assert model(inputs)["loss_cls"] == 0


@pytest.mark.parametrize("loss", ["multibox", "aligned"])
def test_loss_is_fp32_and_does_not_synchronize(loss):
    model = LFIP(make_tiny_config("MODEL.LFIP.LOSS.NAME", loss))
    with torch.autocast("cpu", torch.bfloat16):
        assert {value.dtype for value in model(make_scene_inputs()).values()} == {torch.float32}
    # The meta device has no values, so any synchronizing operation fails on it.
    offsets = torch.zeros(2, len(model.to("meta").network.coder.defaults), 4, device="meta")
    boxes, classes = (part.to("meta") for part in make_random_targets(0, [2, 3]))
    targets = Targets(boxes, classes, offsets[..., 0].bool())
    assert model.loss(offsets, offsets, targets).classes.is_meta
