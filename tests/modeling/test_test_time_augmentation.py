import pytest
import torch

from lfip import LfipError
from lfip.checkpoint.model_file import ModelFile
from lfip.modeling import LFIP, LFIPWithTTA
from lfip.modeling.box_ops import batched_iou
from lfip.modeling.test_time_augmentation import get_tta_shapes, merge_views
from tests.helpers import make_scene_inputs, make_tiny_config


@pytest.mark.parametrize(
    ("overrides", "expected"),
    [
        (["INPUT.SIZE", 300], [(256, 256), (300, 300), (352, 352)]),
        (["INPUT.SIZE", (100, 200), "TEST.AUG.MIN_SIZES", (50, 150)], [(50, 100), (150, 300)]),
        (["TEST.AUG.MIN_SIZES", (64, 200, 300), "TEST.AUG.MAX_SIZE", 128], [(64, 64), (128, 128)]),
    ],
)
def test_shapes_follow_min_sizes_and_max_size(overrides, expected):
    assert get_tta_shapes(make_tiny_config(*overrides)) == expected


@pytest.mark.parametrize("min_sizes", [(), (8, 96)])
def test_invalid_min_sizes_are_rejected(min_sizes):
    with pytest.raises(LfipError, match="MIN_SIZES"):
        get_tta_shapes(make_tiny_config("TEST.AUG.MIN_SIZES", min_sizes))


def test_merge_averages_boxes_and_scores_within_each_class():
    views = [
        [([0.0, 0, 0.4, 0.4], 0.9, 0), ([0.0, 0, 0.4, 0.4], 0.8, 1)],
        [([0.0, 0, 0.4, 0.32], 0.3, 0), ([0.0, 0, 0.4, 0.4], 0.0, 1)],
    ]
    tensors = [tuple(torch.tensor([x]) for x in zip(*rows, strict=True)) for rows in views]
    boxes, scores, classes = merge_views(tensors, 0.5)
    assert boxes[0, :, 3].tolist() == pytest.approx([0.38, 0.4])
    assert scores[0].tolist() == pytest.approx([0.6, 0.4])
    assert classes[0].tolist() == [0, 1]


def test_flipped_and_scaled_views_map_back_to_the_original_image(trained):
    model_file = ModelFile.read(trained.model)
    model_file.cfg.MODEL.DEVICE = "cpu"
    model, inputs = model_file.build(), make_scene_inputs(size="160x120", objects=1)
    augmented = LFIPWithTTA(model_file.cfg, model).prepare_for_inference(fp32=True)
    assert len(augmented.models) == 3
    for item, output, plain in zip(inputs, augmented(inputs), model(inputs), strict=True):
        actual = output["instances"][:1]
        expected_boxes = item["instances"].gt_boxes.tensor
        assert batched_iou(actual.pred_boxes.tensor[None], expected_boxes[None]) > 0.7
        assert actual.scores != plain["instances"].scores[0]
        # A view that was mapped back incorrectly would contribute a score of 0.
        assert actual.scores > 0.6 * plain["instances"].scores[0]


def test_default_boxes_keep_their_pixel_size_at_each_scale():
    cfg = make_tiny_config("MODEL.LFIP.BOXES.REFERENCE_SIZE", 96, "TEST.AUG.MIN_SIZES", (128,))
    model = LFIP(cfg)
    [scaled] = LFIPWithTTA(cfg, model).models
    torch.testing.assert_close(scaled.network.coder.defaults[0], model.network.coder.defaults[0])


def test_backbone_with_a_fixed_input_size_is_rejected():
    cfg = make_tiny_config("MODEL.TIMM.NAME", "test_vit", "TEST.AUG.MIN_SIZES", (64,))
    with pytest.raises(LfipError, match=r"MIN_SIZES \[96\]"):
        LFIPWithTTA(cfg, LFIP(cfg))
