import pytest
import torch
import torch.nn.functional as F
from torch import nn

from lfip.layers.frozen_layers import FrozenDepthwiseConv, is_depthwise
from lfip.modeling.backbone.timm_backbone import TimmBackbone
from lfip.structures.input_shape import InputShape


@pytest.fixture
def backbone():
    torch.manual_seed(0)
    backbone = TimmBackbone("mobilenetv3_small_050", InputShape(64, 96), 1, freeze_slow=True)
    for module in backbone.modules():
        if isinstance(module, nn.BatchNorm2d):
            module.eval()
            for tensor in (module.weight, module.bias, module.running_mean, module.running_var):
                tensor.data.uniform_(0.5, 1.5)
    return backbone


def compute_features_and_gradients(backbone, image):
    features = list(backbone(image).values())
    trainable = [p for p in backbone.parameters() if p.requires_grad]
    return [*features, *torch.autograd.grad(sum(x.square().mean() for x in features), trainable)]


def test_fused_frozen_norms_preserve_features_and_gradients(backbone):
    image = torch.randn(2, 3, 64, 96, dtype=torch.float64)
    with torch.profiler.profile(acc_events=True) as profile:
        fused = compute_features_and_gradients(backbone.double(), image)
    assert not [event for event in profile.key_averages() if "batch_norm" in event.key]
    backbone.frozen_norm_pairs = []
    torch.testing.assert_close(fused, compute_features_and_gradients(backbone, image))


def test_freeze_slow_freezes_only_norms_and_depthwise_convs(backbone):
    for module in backbone.model.blocks[1:].modules():
        if isinstance(module, nn.BatchNorm2d | nn.Conv2d):
            is_slow = isinstance(module, nn.BatchNorm2d) or is_depthwise(module)
            assert module.weight.requires_grad != is_slow


def test_bf16_backward_uses_frozen_depthwise_conv(backbone):
    image = torch.randn(2, 3, 64, 96)
    fp32_results = compute_features_and_gradients(backbone, image)
    with torch.profiler.profile(acc_events=True) as profile, torch.autocast("cpu"):
        bf16_results = compute_features_and_gradients(backbone, image)
    assert "FrozenDepthwiseConvBackward" in {event.key for event in profile.key_averages()}
    flat = [
        torch.cat([x.flatten().float() for x in result[3:]])
        for result in (fp32_results, bf16_results)
    ]
    assert F.cosine_similarity(*flat, dim=0) > 0.99


@pytest.mark.parametrize("kernel", [3, 5])
@pytest.mark.parametrize("stride", [(1, 1), (2, 2)])
@pytest.mark.parametrize("size", [(8, 8), (7, 10)])
def test_frozen_depthwise_gradient_matches_autograd(kernel, stride, size):
    torch.manual_seed(0)
    x, weight = torch.randn(2, 4, *size, requires_grad=True), torch.randn(4, 1, kernel, kernel)
    bias = torch.randn(4)
    actual = FrozenDepthwiseConv.apply(x, weight, bias, stride)
    expected = F.conv2d(x, weight, bias, stride, kernel // 2, groups=4)
    upstream = torch.randn_like(expected)
    torch.testing.assert_close(actual, expected)
    torch.testing.assert_close(*(torch.autograd.grad(y, x, upstream) for y in (actual, expected)))
