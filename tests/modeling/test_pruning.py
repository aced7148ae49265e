import pytest
import timm
import torch

from lfip import LfipError
from lfip.modeling import LFIP
from lfip.modeling.backbone.pruning import find_inverted_residuals, select_channels
from tests.helpers import make_scene_inputs, make_tiny_config

MOBILENET = "MODEL.TIMM.NAME", "mobilenetv3_small_050"
WIDTHS = [16, 16, 24, 32, 32, 24, 24, 48, 64, 64]


def test_pruning_unused_channels_preserves_block_output():
    torch.manual_seed(0)
    for block in find_inverted_residuals(timm.create_model(MOBILENET[1]).eval())[1:3]:
        indices = torch.arange(1, block.conv_pw.out_channels, 2)
        x = torch.randn(2, block.conv_pw.in_channels, 9, 9)
        with torch.no_grad():
            block.bn1.running_mean.normal_()
            block.bn2.bias.normal_()
            block.conv_pwl.weight[:, ::2] = 0
            if hasattr(block.se, "conv_reduce"):
                block.se.conv_reduce.weight[:, ::2] = 0
            expected = block(x)
            select_channels(block, indices)
            torch.testing.assert_close(block(x), expected)
        assert len(block.conv_dw.weight) == len(indices)


def test_hidden_widths_set_channel_count_of_each_block():
    model = LFIP(make_tiny_config(*MOBILENET, "MODEL.TIMM.HIDDEN_WIDTHS", WIDTHS))
    assert [len(block.conv_pw.weight) for block in find_inverted_residuals(model)] == WIDTHS
    assert sum(model(make_scene_inputs()).values()).isfinite()


@pytest.mark.parametrize("widths", [WIDTHS[1:], [0, *WIDTHS[1:]], [999, *WIDTHS[1:]]])
def test_invalid_hidden_widths_are_rejected(widths):
    with pytest.raises(LfipError, match="HIDDEN_WIDTHS"):
        LFIP(make_tiny_config(*MOBILENET, "MODEL.TIMM.HIDDEN_WIDTHS", widths))


def test_pruned_backbone_rejects_imagenet_weights():
    settings = "MODEL.TIMM.HIDDEN_WIDTHS", WIDTHS, "MODEL.BACKBONE.PRETRAINED", True
    with pytest.raises(LfipError, match="do not fit a pruned backbone"):
        LFIP(make_tiny_config(*MOBILENET, *settings))(make_scene_inputs())
