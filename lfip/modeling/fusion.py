"""Feature attention and forward fusion: from a feature map f to the head's input d.

    the paper    m_k = conv(relu(bn(f_k) * bn(s_k)))                            equation 3
                 d_k = relu(bn(conv_stride2(m_k-1)) + bn(m_k))                  equation 4
    as released  d_k = relu(bn(conv(relu(bn(f_k) * bn(s_k) + bn(conv_stride2(d_k-1))))))

Each level module takes f (B, C, H, W), the pyramid's bn(s) of the same shape, and the state that
the previous level returned. It returns d (B, C, H, W) and the state for the next level.
"""

from collections.abc import Callable, Sequence

import torch
import torch.nn.functional as F
from detectron2.config import CfgNode
from torch import Tensor, nn

from lfip.config import get_choice
from lfip.layers.blocks import L2Norm, build_conv_bn
from lfip.modeling.level import Level

MERGE_FUNCTIONS: dict[str, Callable[[Tensor, Tensor], Tensor]] = {
    "product": torch.mul,
    "sum": torch.add,
    "concatenation": lambda f, s: torch.cat([f, s], dim=1),
}


class PlainLevel(nn.Module):
    """SSD's level without attention or fusion: a ReLU and, on conv4_3, L2 normalization."""

    def __init__(self, level: Level, l2_norm: bool) -> None:
        super().__init__()
        self.norm = L2Norm(level.channels) if l2_norm else nn.Identity()

    def forward(self, f: Tensor, s: None, previous: Tensor | None) -> tuple[Tensor, Tensor]:
        d = self.norm(F.relu(f))
        return d, d


class Attention(nn.Module):
    """Merges bn(f) with bn(s). With `merge` None, returns bn(f)."""

    def __init__(self, level: Level, merge: str | None) -> None:
        super().__init__()
        self.merge = merge
        self.bn = nn.Identity() if level.normalised else nn.BatchNorm2d(level.channels)
        self.channels = level.channels * (2 if merge == "concatenation" else 1)

    def forward(self, f: Tensor, s: Tensor) -> Tensor:
        return MERGE_FUNCTIONS[self.merge](self.bn(f), s) if self.merge else self.bn(f)


class ForwardFusion(nn.Module):
    """Downsamples the previous level to this level's shape with a stride-2 conv and BN."""

    def __init__(self, previous: Level, level: Level, channels: int) -> None:
        super().__init__()
        self.down = build_conv_bn(previous.channels, channels, 3, stride=2, relu=False)
        self.cells = level.cells

    def forward(self, previous: Tensor) -> Tensor:
        # Where the backbone rounds an odd side down, the conv outputs one extra row or column.
        x = self.down(previous)
        return x if x.shape[-2:] == self.cells else F.interpolate(x, self.cells)


class ReleasedLevel(nn.Module):
    """Attention and fusion as in the authors' checkpoints. See PaperLevel for the arguments."""

    def __init__(self, level: Level, merge: str | None, previous: Level | None) -> None:
        super().__init__()
        self.attention = Attention(level, merge)
        self.fusion = ForwardFusion(previous, level, self.attention.channels) if previous else None
        self.output = build_conv_bn(self.attention.channels, level.channels, 3)

    def forward(
        self, f: Tensor, s: Tensor | None, previous: Tensor | None
    ) -> tuple[Tensor, Tensor]:
        x = self.attention(f, s)
        d = self.output(F.relu(x if self.fusion is None else x + self.fusion(previous)))
        return d, d


class PaperLevel(nn.Module):
    """Attention and fusion as in the paper's equations 3 and 4."""

    def __init__(self, level: Level, merge: str | None, previous: Level | None) -> None:
        """
        Args:
            level: describes the feature map f.
            merge: a key of MERGE_FUNCTIONS, or None for a level without attention.
            previous: the next finer level, or None for a level without fusion.
        """
        super().__init__()
        self.attention = Attention(level, merge)
        self.fusion = ForwardFusion(previous, level, level.channels) if previous else None
        self.conv, self.bn = build_conv_bn(self.attention.channels, level.channels, 3, relu=False)

    def forward(
        self, f: Tensor, s: Tensor | None, previous: Tensor | None
    ) -> tuple[Tensor, Tensor]:
        m = self.conv(F.relu(self.attention(f, s)))
        return F.relu(self.bn(m) if self.fusion is None else self.bn(m) + self.fusion(previous)), m


LEVEL_CLASSES = {"released": ReleasedLevel, "paper": PaperLevel}


def build_level(cfg: CfgNode, levels: Sequence[Level], index: int) -> nn.Module:
    """Build the module of `levels[index]`, with the attention and fusion that `cfg` enables."""
    model_cfg, level = cfg.MODEL.LFIP, levels[index]
    has_attention = index in model_cfg.ATTENTION.LEVELS
    has_fusion = model_cfg.FUSION.ENABLED and index < len(model_cfg.PYRAMID.WIDTHS)
    if not (has_attention or has_fusion):
        return PlainLevel(level, l2_norm=index == 0 and not level.normalised)
    level_class = LEVEL_CLASSES[get_choice(cfg, "MODEL.LFIP.FUSION.FORM", list(LEVEL_CLASSES))]
    merge = (
        get_choice(cfg, "MODEL.LFIP.ATTENTION.MERGE", list(MERGE_FUNCTIONS))
        if has_attention
        else None
    )
    previous = levels[index - 1] if has_fusion and index > 0 else None
    return level_class(level, merge, previous)
