"""Batched matching of default boxes to objects, without synchronizing with the device.

Shapes: B images, G objects (padded), A default boxes, C classes. Boxes are XYXY in input pixels.
A match is the index of an object, or -1.
"""

import torch
from detectron2.structures import Boxes, pairwise_ioa
from torch import Tensor

from lfip.modeling.box_ops import batched_iou
from lfip.structures.batch import CROWD

# alignment = score ** SCORE_POWER * IoU ** IOU_POWER
SCORE_POWER = 0.5
IOU_POWER = 6
# Lower bounds, so that predictions that do not overlap their object can still be ranked.
MIN_SCORE = 1e-9
MIN_IOU = 0.01
# In pixels. An object smaller than a cell of the finest level still gets centers in this radius.
MIN_CENTER_RADIUS = 6
# A default box is ignored if a crowd region covers more than this fraction of it.
CROWD_IOA_THRESHOLD = 0.5


def match_by_overlap(boxes: Tensor, classes: Tensor, defaults: Tensor, threshold: float) -> Tensor:
    """Match as SSD does: each object's best default box, and all with an IoU of `threshold`.

    Args:
        boxes, classes: (B, G, 4) and (B, G). Crowds and padding have negative classes.
        defaults: the default boxes, (A, 4).
        threshold: the minimum IoU at which a default box matches its best object.

    Returns:
        The matches, (B, A).
    """
    is_object = classes >= 0
    iou = batched_iou(boxes, defaults[None])
    best_iou, matches = iou.masked_fill_(~is_object[..., None], -1).max(dim=1)
    matches = matches.masked_fill(best_iou < threshold, -1)
    object_indices = torch.arange(classes.shape[1], device=classes.device).where(is_object, -1)
    forced = torch.full_like(matches, -1).scatter_reduce(
        1, iou.argmax(dim=2), object_indices, "amax"
    )
    return forced.where(forced >= 0, matches)


def match_by_alignment(
    boxes: Tensor, classes: Tensor, defaults: Tensor, predicted: Tensor, scores: Tensor, top_k: int
) -> tuple[Tensor, Tensor]:
    """Match by task alignment (TOOD, Feng et al., 2021).

    Each object selects the `top_k` default boxes centered inside it whose predictions have the
    highest alignment. The target score of the best one is the object's best IoU, and the others
    scale with their alignment: with equal scores and IoUs of 0.8 and 0.4, the targets are 0.8 and
    0.8 / 2**6.

    Args:
        boxes, classes: (B, G, 4) and (B, G). Crowds and padding have negative classes.
        defaults: the default boxes, (A, 4).
        predicted, scores: the network's boxes (B, A, 4) and probabilities (B, A, C).
        top_k: the maximum number of matches per object.

    Returns:
        The matches and their target scores, both (B, A).
    """
    eligible = _compute_center_mask(defaults, boxes) & (classes >= 0)[..., None]
    iou = batched_iou(boxes, predicted).clamp_(min=MIN_IOU)
    class_indices = classes.clamp(min=0)[..., None].expand(-1, -1, len(defaults))
    score = scores.mT.gather(1, class_indices).clamp_(min=MIN_SCORE)
    # PyTorch has optimized kernels only for exponents up to 3.
    alignment = score.pow_(SCORE_POWER) * iou.square().pow_(IOU_POWER / 2) * eligible
    alignment, top_indices = alignment.topk(min(top_k, len(defaults)), dim=2)
    iou = iou.gather(2, top_indices) * (alignment > 0)

    # A default box that several objects selected is assigned to the one with the highest IoU.
    indices, zeros = top_indices.flatten(1), scores.new_zeros(scores.shape[:2])
    best_iou = zeros.scatter_reduce(1, indices, iou.flatten(1), "amax").gather(1, indices)
    assigned = (iou == best_iou.view_as(iou)) & (iou > 0)
    alignment, iou = alignment * assigned, iou * assigned
    best_alignment = alignment.amax(dim=2, keepdim=True).clamp(min=1e-30)
    quality = alignment / best_alignment * iou.amax(dim=2, keepdim=True)
    object_indices = torch.arange(classes.shape[1], device=classes.device)[:, None].where(
        assigned, -1
    )
    matches = (zeros.long() - 1).scatter_reduce(1, indices, object_indices.flatten(1), "amax")
    return matches, zeros.scatter_reduce(1, indices, quality.flatten(1), "amax")


def compute_crowd_mask(boxes: Tensor, classes: Tensor, defaults: Tensor) -> Tensor:
    """Return a mask (B, A) of the default boxes that a crowd covers. They are not negatives.

    The arguments are those of match_by_overlap.
    """
    covered = pairwise_ioa(Boxes(boxes.flatten(0, 1)), Boxes(defaults)) > CROWD_IOA_THRESHOLD
    return (covered.unflatten(0, classes.shape) & (classes == CROWD)[..., None]).any(dim=1)


def gather_matched_targets(
    boxes: Tensor, classes: Tensor, matches: Tensor
) -> tuple[Tensor, Tensor]:
    """Return the box (B, A, 4) and class (B, A) of each match; arbitrary where it is -1."""
    index = matches.clamp(min=0)
    return boxes.gather(1, index[..., None].expand(-1, -1, 4)), classes.gather(1, index)


def _compute_center_mask(defaults: Tensor, boxes: Tensor) -> Tensor:
    """Return a mask (B, G, A): whether each default box's center lies inside each object."""
    x, y = ((defaults[:, :2] + defaults[:, 2:]) / 2).unbind(dim=1)
    centers = (boxes[..., :2, None] + boxes[..., 2:, None]) / 2
    radii = ((boxes[..., 2:, None] - boxes[..., :2, None]) / 2).clamp(min=MIN_CENTER_RADIUS)
    inside = (x - centers[:, :, 0]).abs() < radii[:, :, 0]
    inside &= (y - centers[:, :, 1]).abs() < radii[:, :, 1]
    return inside
