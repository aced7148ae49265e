from functools import partial
from types import SimpleNamespace

import pytest
import timm
import torch
import torch.nn.functional as F
from hypothesis import given
from hypothesis import strategies as st

from lfip import LfipError
from lfip.config import load_config
from lfip.layers.conv_bn_fusion import fuse_batch_norms
from lfip.layers.winograd import run_winograd_conv
from lfip.modeling import LFIP, NECK_REGISTRY
from lfip.modeling.fusion import PaperLevel, ReleasedLevel
from lfip.modeling.level import Level
from lfip.modeling.pyramid import DOWNSAMPLING_METHODS, downsample_image
from tests.helpers import ROOT, make_scene_inputs, make_tiny_config

RANDOM_WEIGHTS = "MODEL.BACKBONE.PRETRAINED", False
CONFIGS = sorted([*ROOT.glob("configs/[a-z]*.yaml"), *ROOT.glob("projects/LFIP/configs/*.yaml")])


def load_shipped_config(name, *overrides):
    return load_config(ROOT / "configs" / f"{name}.yaml", [*RANDOM_WEIGHTS, *overrides])


def build_meta_model(cfg):
    """Build on the meta device, which skips weight initialization and all arithmetic."""
    with torch.device("meta"):
        return LFIP(cfg)


def find_parameters_without_gradient(model, size):
    sum(model(make_scene_inputs(2, size)).values()).backward()
    return [name for name, p in model.named_parameters() if p.requires_grad and p.grad is None]


@pytest.mark.parametrize("path", CONFIGS, ids=lambda path: path.stem)
def test_every_trainable_parameter_gets_a_gradient(path):
    assert (
        find_parameters_without_gradient(
            build_meta_model(load_config(path, [*RANDOM_WEIGHTS, "INPUT.SIZE", "72x48"])), "72x48"
        )
        == []
    )


@pytest.mark.parametrize(
    ("name", "cells", "boxes", "million_parameters"),
    [
        ("voc_lfip300", [38, 19, 10, 5, 3, 1], 11_620, 54.11),
        ("coco_lfip300", [38, 19, 10, 5, 3, 1], 11_620, 62.78),
        ("voc_ssd300", [38, 19, 10, 5, 3, 1], 11_620, 26.52),
        ("voc_lfip512", [64, 32, 16, 8, 4, 2, 1], 32_756, 54.88),
        ("voc_lfip300_r50", [38, 19, 10, 5, 3, 1], 11_620, 33.29),
    ],
)
def test_paper_configs_have_expected_shapes_and_parameter_counts(
    name, cells, boxes, million_parameters
):
    network = build_meta_model(load_shipped_config(name)).network
    assert [level.cells for level in network.trunk.levels] == [(side, side) for side in cells]
    assert len(network.coder.defaults) == boxes
    assert sum(p.numel() for p in network.parameters()) / 1e6 == pytest.approx(
        million_parameters, abs=0.006
    )


def test_default_boxes_match_ssd():
    boxes = LFIP(load_shipped_config("voc_ssd300")).network.coder.defaults
    centers, sizes = (boxes[:, :2] + boxes[:, 2:]) / 2, boxes[:, 2:] - boxes[:, :2]
    assert centers[[0, 6, 6 * 38, -1]].flatten().tolist() == [4, 4, 12, 4, 4, 12, 150, 150]
    expected = [30, 30, 42.43, 42.43, 42.43, 21.21, 21.21, 42.43, 51.96, 17.32, 17.32, 51.96]
    assert sizes[:6].flatten().tolist() == pytest.approx(expected, abs=0.01)
    assert sizes[-2].tolist() == pytest.approx([300, 186.68], abs=0.01)


@pytest.mark.parametrize(
    ("backbone", "size"),
    [
        ("test_resnet", 75),
        ("test_convnext", 150),
        ("test_vit", 96),
        ("test_efficientnet", 97),
        ("test_resnet", "301x75"),
        ("test_vit", "64x160"),
    ],
)
def test_timm_backbones_support_arbitrary_input_sizes(backbone, size):
    names = "MODEL.BACKBONE.NAME", "build_timm_backbone", "MODEL.TIMM.NAME", backbone
    model = LFIP(
        load_shipped_config("coco_lfip300", *names, "INPUT.SIZE", size, "MODEL.LFIP.NUM_CLASSES", 3)
    )
    assert find_parameters_without_gradient(model, size) == []
    offsets, _ = model.network(torch.zeros(model.input_shape.get_batch_shape(2), dtype=torch.uint8))
    assert offsets.shape[1] == len(model.network.coder.defaults)


def test_lite_default_boxes_do_not_scale_with_input_size():
    small, large = (
        LFIP(make_tiny_config("INPUT.SIZE", s)).network.coder.defaults for s in (192, 384)
    )
    assert small[0].tolist() == large[0].tolist() == [-8, -8, 16, 16]


def test_disabling_attention_removes_only_pyramid_parameters():
    with_attention, without_attention = (
        LFIP(make_tiny_config("MODEL.LFIP.ATTENTION.LEVELS", levels)).state_dict().keys()
        for levels in ([0, 1, 2], [])
    )
    assert with_attention ^ without_attention == {
        key for key in with_attention if ".pyramid." in key
    }


@pytest.mark.parametrize(("neck", "has_top_down_path"), [("TopDown", True), ("Lateral", False)])
def test_only_top_down_neck_adds_coarser_levels(neck, has_top_down_path):
    levels = [Level(4, (4, 4), (8, 8), False), Level(6, (2, 2), (16, 16), False)]
    module = NECK_REGISTRY.get(neck)(levels=levels, width=5).eval()
    fine, coarse = torch.randn(1, 4, 4, 4), torch.randn(1, 6, 2, 2)
    outputs = module([fine, coarse])
    assert [x.shape[1] for x in outputs] == [5, 5]
    assert torch.equal(module([fine, -coarse])[0], outputs[0]) != has_top_down_path


def test_frozen_stages_keep_weights_and_statistics():
    backbone = (
        LFIP(make_tiny_config("MODEL.BACKBONE.FREEZE_AT", 2)).train().network.trunk.backbone.model
    )
    assert not backbone.bn1.training
    assert not any(p.requires_grad for p in backbone.layer1.parameters())
    assert all(p.requires_grad for p in backbone.layer2.parameters())


def test_imagenet_weights_load_from_local_file():
    source = timm.create_model("test_resnet")
    torch.save(source.state_dict(), "resnet.pth")
    backbone = LFIP(make_tiny_config()).network.trunk.backbone
    backbone.load_imagenet_weights("resnet.pth")
    assert torch.equal(backbone.model.layer3[0].conv1.weight, source.layer3[0].conv1.weight)


def test_vgg_loads_imagenet_convs_and_subsampled_classifier(monkeypatch):
    with torch.device("meta"):
        layout = timm.create_model("vgg16").state_dict()
    weights = {key: torch.rand(value.shape) for key, value in layout.items()}
    source = SimpleNamespace(state_dict=lambda: weights)
    monkeypatch.setattr("lfip.modeling.backbone.vgg.load_pretrained_timm_model", lambda *_: source)
    layers = LFIP(
        load_shipped_config("voc_ssd300", "MODEL.BACKBONE.PRETRAINED", True)
    ).network.trunk.backbone.layers
    for key in ("0.weight", "21.bias", "28.weight"):
        assert torch.equal(layers.get_parameter(key), weights[f"features.{key}"])
    fc6, fc7 = layers[31], layers[33]
    assert fc6.weight[5, 7, 1, 2] == weights["pre_logits.fc1.weight"][20, 7, 3, 6]
    assert fc7.weight[5, 7] == weights["pre_logits.fc2.weight"][20, 28]
    assert fc6.bias[5] == weights["pre_logits.fc1.bias"][20]
    assert fc7.bias[5] == weights["pre_logits.fc2.bias"][20]


def test_default_boxes_of_wide_input_are_row_major():
    boxes = LFIP(make_tiny_config("INPUT.SIZE", "96x64")).network.coder.defaults
    centers = (boxes[:, :2] + boxes[:, 2:]) / 2
    assert len(boxes) == 12 * 8 + 6 * 4 + 3 * 2
    assert centers[[0, 1, 12, 95, -1]].tolist() == [[4, 4], [12, 4], [4, 12], [92, 60], [80, 48]]


def test_pyramid_pads_odd_sides_at_both_ends():
    row = torch.arange(5.0).expand(1, 1, 5, 5)
    assert downsample_image(row, "max")[0, 0, 0].tolist() == [0, 2, 4]
    assert downsample_image(row, "average")[0, 0, 0].tolist() == [0, 1.5, 3.5]


@pytest.mark.parametrize("shape", [(64, 64), (75, 64), (64, 300)])
@pytest.mark.parametrize("downsampling", DOWNSAMPLING_METHODS)
def test_downsampling_by_8_equals_three_halvings(downsampling, shape):
    image, halve_image = (
        torch.randn(1, 3, *shape),
        partial(downsample_image, downsampling=downsampling),
    )
    assert torch.equal(
        downsample_image(image, downsampling, 3), halve_image(halve_image(halve_image(image)))
    )


def test_fusion_forms_match_their_equations():
    previous_level, level = Level(4, (8, 8), (8, 8), False), Level(6, (4, 4), (16, 16), False)
    f, s, previous = torch.randn(2, 6, 4, 4), torch.randn(2, 6, 4, 4), torch.randn(2, 4, 8, 8)
    released, paper = (
        ReleasedLevel(level, "product", previous_level),
        PaperLevel(level, "product", previous_level),
    )

    def normalize_batch(x):
        return F.batch_norm(x, None, None, training=True)

    def downsample_previous(module):
        return normalize_batch(
            F.conv2d(previous, module.fusion.down.conv.weight, stride=2, padding=1)
        )

    d = normalize_batch(
        F.conv2d(
            (normalize_batch(f) * s + downsample_previous(released)).relu(),
            released.output.conv.weight,
            padding=1,
        )
    )
    torch.testing.assert_close(released(f, s, previous), (d.relu(), d.relu()))
    m = F.conv2d((normalize_batch(f) * s).relu(), paper.conv.weight, padding=1)
    torch.testing.assert_close(
        paper(f, s, previous), ((downsample_previous(paper) + normalize_batch(m)).relu(), m)
    )


@given(st.integers(1, 3), st.integers(1, 13), st.integers(1, 13), st.booleans())
def test_winograd_matches_conv2d_forward_and_backward(batch, height, width, has_bias):
    torch.manual_seed(0)
    shapes = [(batch, 5, height, width), (7, 5, 3, 3), (7,)]
    x, weight, bias = inputs = [torch.randn(shape, requires_grad=True) for shape in shapes]
    bias, inputs = (bias, inputs) if has_bias else (None, inputs[:2])
    actual, expected = run_winograd_conv(x, weight, bias), F.conv2d(x, weight, bias, padding=1)
    upstream = torch.randn_like(expected)
    results = [(y, *torch.autograd.grad(y, inputs, upstream)) for y in (actual, expected)]
    torch.testing.assert_close(*results, atol=1e-3, rtol=1e-4)


@pytest.mark.parametrize(
    ("name", "form", "remaining_norm_count"),
    [("lite", "released", 0), ("voc_lfip300", "released", 2), ("voc_lfip300", "paper", 5)],
)
def test_batch_norm_fusion_preserves_outputs_and_skips_shared_inputs(
    name, form, remaining_norm_count
):
    network = LFIP(
        load_shipped_config(name, "INPUT.SIZE", 64, "MODEL.LFIP.FUSION.FORM", form)
    ).network
    pixels = torch.randint(256, (4, 64, 64, 3), dtype=torch.uint8)
    with torch.no_grad():
        network(pixels)
        expected = network.eval()(pixels)
        fuse_batch_norms(network, pixels[:1])
        torch.testing.assert_close(network(pixels), expected, atol=1e-3, rtol=1e-3)
    assert (
        sum(isinstance(m, torch.nn.BatchNorm2d) for m in network.modules()) == remaining_norm_count
    )


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("MODEL.LFIP.ATTENTION.MERGE", "times"),
        ("MODEL.LFIP.ATTENTION.LEVELS", "[7]"),
        ("MODEL.LFIP.NO_SUCH_KEY", "1"),
        ("MODEL.TIMM.NAME", "no_such_model"),
        ("MODEL.LFIP.HEAD.NAME", "Mine"),
        ("MODEL.BACKBONE.NAME", "Mine"),
        ("INPUT.SIZE", "big"),
        ("INPUT.SIZE", "100000"),
        ("INPUT.FORMAT", "RGB"),
    ],
)
def test_invalid_config_value_error_names_the_key(key, value):
    with pytest.raises(LfipError, match=key):
        LFIP(make_tiny_config("MODEL.LFIP.ATTENTION.LEVELS", [0], key, value))
