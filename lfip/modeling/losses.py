"""The losses. Both run in fp32 on a whole batch, without synchronizing with the device."""

from dataclasses import dataclass
from typing import NamedTuple, Protocol

import torch
import torch.nn.functional as F
from detectron2.config import CfgNode
from detectron2.utils import comm
from torch import Tensor

from lfip.modeling.box_ops import compute_giou
from lfip.modeling.box_regression import BoxCoder
from lfip.modeling.matcher import gather_matched_targets, match_by_alignment, match_by_overlap
from lfip.modeling.registries import LOSS_REGISTRY

# The number of hard negatives in an image without objects, where the ratio would select none.
NEGATIVES_PER_EMPTY_IMAGE = 16


class Targets(NamedTuple):
    """The ground truth of B images, padded to G objects as in Batch, for A default boxes."""

    boxes: Tensor  # (B, G, 4)
    classes: Tensor  # (B, G)
    ignored: Tensor  # (B, A): default boxes that must not be used as negatives


class Losses(NamedTuple):
    """Three scalars: classification loss, box loss, and the number of positives (for logging)."""

    classes: Tensor
    boxes: Tensor
    positives: Tensor


class Loss(Protocol):
    """Computes Losses from offsets (B, A, 4), logits (B, A, C) and Targets."""

    # True: the logits are a softmax with the background at index 0. False: one sigmoid per class.
    has_background: bool

    def __call__(self, offsets: Tensor, logits: Tensor, targets: Targets) -> Losses: ...


@LOSS_REGISTRY.register()
def multibox(cfg: CfgNode, coder: BoxCoder) -> Loss:
    return MultiboxLoss(coder, cfg.MODEL.LFIP.LOSS.MATCH_IOU, cfg.MODEL.LFIP.LOSS.NEGATIVE_RATIO)


@LOSS_REGISTRY.register()
def aligned(cfg: CfgNode, coder: BoxCoder) -> Loss:
    return AlignedLoss(coder, cfg.MODEL.LFIP.LOSS.TOP_K)


@dataclass
class MultiboxLoss:
    """SSD's loss: softmax with hard negative mining, and smooth L1 on the offsets.

    Attributes:
        coder: holds the default boxes.
        match_iou: the minimum IoU with an object at which a default box is positive.
        negative_ratio: the number of hard negatives per positive, in each image.
    """

    coder: BoxCoder
    match_iou: float = 0.5
    negative_ratio: int = 3
    has_background = True

    def __call__(self, offsets: Tensor, logits: Tensor, targets: Targets) -> Losses:
        defaults = self.coder.defaults
        matches = match_by_overlap(targets.boxes, targets.classes, defaults, self.match_iou)
        positive = matches >= 0
        boxes, classes = gather_matched_targets(targets.boxes, targets.classes, matches)
        target_offsets = self.coder.encode(boxes.where(positive[..., None], defaults))
        box_loss = F.smooth_l1_loss(offsets, target_offsets, reduction="none").sum(dim=2) * positive

        labels = (classes + 1) * positive
        cross_entropy = F.cross_entropy(logits.flatten(0, 1), labels.flatten(), reduction="none")
        cross_entropy = cross_entropy.view_as(labels)
        num_positives = positive.sum(dim=1, keepdim=True)
        num_negatives = (self.negative_ratio * num_positives).where(
            num_positives > 0, NEGATIVES_PER_EMPTY_IMAGE
        )
        negative_losses = cross_entropy * ~(positive | targets.ignored)
        sorted_losses = negative_losses.sort(dim=1, descending=True).values
        is_mined = torch.arange(len(defaults), device=defaults.device) < num_negatives
        class_loss = (cross_entropy * positive).sum() + (sorted_losses * is_mined).sum()

        normalizer = _compute_normalizer(num_positives.sum().float())
        return Losses(class_loss / normalizer, box_loss.sum() / normalizer, num_positives.sum())


@dataclass
class AlignedLoss:
    """Task-aligned loss: BCE against an IoU-based quality target, and GIoU weighted by it.

    Attributes:
        coder: holds the default boxes.
        top_k: the maximum number of positives per object.
    """

    coder: BoxCoder
    top_k: int = 10
    has_background = False

    def __call__(self, offsets: Tensor, logits: Tensor, targets: Targets) -> Losses:
        defaults, predicted = self.coder.defaults, self.coder.decode(offsets)
        with torch.no_grad():
            matches, quality = match_by_alignment(
                targets.boxes, targets.classes, defaults, predicted, logits.sigmoid(), self.top_k
            )
        positive = matches >= 0
        boxes, classes = gather_matched_targets(targets.boxes, targets.classes, matches)
        box_loss = 1 - compute_giou(predicted, boxes.where(positive[..., None], defaults))
        target_scores = torch.zeros_like(logits)
        target_scores.scatter_(2, classes.clamp(min=0)[..., None], quality[..., None])
        cross_entropy = F.binary_cross_entropy_with_logits(
            logits, target_scores, reduction="none"
        ).sum(dim=2)
        class_loss = (cross_entropy * (positive | ~targets.ignored)).sum()

        normalizer = _compute_normalizer(quality.sum())
        return Losses(
            class_loss / normalizer, (box_loss * quality).sum() / normalizer, positive.sum()
        )


def _compute_normalizer(count: Tensor) -> Tensor:
    """Return the normalizer that makes DDP's mean over ranks equal the global batch's loss."""
    if comm.get_world_size() > 1:
        torch.distributed.all_reduce(count)
    return count.clamp(min=1) / comm.get_world_size()
