"""From offsets and logits to detections, in tensor operations that export to ONNX."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torchvision.ops import nms

from lfip.config.keys import DEFAULT_CANDIDATES, DEFAULT_DETECTIONS
from lfip.modeling.box_ops import batched_iou
from lfip.modeling.box_regression import BoxCoder
from lfip.structures.input_shape import InputShape, get_xyxy_scale

MAX_CANDIDATES = 3840  # TensorRT's limit on top-k
# Per object in an image: the preferred and minimum number of NMS candidates, and of detections.
CANDIDATES_PER_OBJECT = 15
MIN_CANDIDATES_PER_OBJECT = 4
DETECTIONS_PER_OBJECT = 2
# One NMS call compares all pairs. On a GPU that is cheaper than one kernel launch per image.
CANDIDATES_PER_CUDA_CALL = 8192
# NMS input is clipped to NMS_RANGE, so boxes shifted by different multiples of CLASS_OFFSET
# cannot overlap.
NMS_RANGE = (-1, 2)
CLASS_OFFSET = 4
# The top-left coordinate of the dummy box that replaces invalid rows in NMS.
DUMMY_BOX_COORDINATE = -9
# Only the top 1 / CANDIDATES_PER_VOTER of the candidates vote.
CANDIDATES_PER_VOTER = 4
# The weight of a detection's own box, which keeps the mean defined when no candidate votes.
SELF_VOTE_WEIGHT = 0.1
# The size of the largest IoU matrix per image. Detections are processed in chunks beyond it.
MAX_IOU_PAIRS = 2**22


class PostProcessor(nn.Module):
    """Maps offsets (B, A, 4) and logits (B, A, C) to boxes (B, N, 4), scores and classes (B, N).

    Boxes are XYXY, normalized to [0, 1]. Rows are sorted by descending score, and padded with
    scores of 0.
    """

    input_scale: Tensor

    def __init__(
        self,
        coder: BoxCoder,
        input_shape: InputShape,
        has_background: bool,
        score_threshold: float = 0.01,
        nms_threshold: float = 0.45,
        max_candidates: int = DEFAULT_CANDIDATES,
        max_detections: int = DEFAULT_DETECTIONS,
        voting_iou: float = 1.0,
    ) -> None:
        """
        Args:
            coder: decodes offsets to boxes in input pixels.
            input_shape: the network's input size.
            has_background: whether the logits are a softmax with the background at index 0.
            score_threshold: detections must score above this.
            nms_threshold: the IoU above which the lower-scoring box of a class is suppressed.
            max_candidates: the number of top (box, class) pairs per image that enter NMS.
            max_detections: the number of output rows, N.
            voting_iou: the IoU above which a candidate votes on a detection's box. 1 disables
                box voting.
        """
        super().__init__()
        self.coder, self.input_shape, self.has_background = coder, input_shape, has_background
        self.score_threshold, self.nms_threshold = score_threshold, nms_threshold
        self.max_candidates, self.max_detections = max_candidates, max_detections
        self.voting_iou = voting_iou
        scale = torch.from_numpy(get_xyxy_scale(input_shape.width, input_shape.height))
        self.register_buffer("input_scale", scale, persistent=False)

    def forward(self, offsets: Tensor, logits: Tensor) -> tuple[Tensor, ...]:
        return self.select_detections(*self.select_candidates(offsets, logits))

    def increase_detection_limits(self, object_count: int) -> None:
        """Raise the candidate and detection limits for images with `object_count` objects."""
        self.max_candidates, self.max_detections = compute_detection_limits(
            object_count, self.max_candidates, self.max_detections
        )

    def decode_predictions(self, offsets: Tensor, logits: Tensor) -> tuple[Tensor, Tensor]:
        """Return all normalized boxes (B, A, 4) and their class scores (B, A, num_classes)."""
        scores = logits.softmax(dim=2)[..., 1:] if self.has_background else logits.sigmoid()
        return self.coder.decode(offsets) / self.input_scale, scores

    def select_candidates(self, offsets: Tensor, logits: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Return each image's top K (box, class) pairs, sorted by descending score.

        Returns:
            Normalized, unclipped boxes (B, K, 4), scores (B, K) and classes (B, K).
        """
        logits = logits.float()
        # The top K pairs lie within the K boxes with the highest maximum score, so two small
        # top-k calls replace one large call.
        class_scores = logits.softmax(dim=2)[..., 1:] if self.has_background else logits
        _, num_boxes, num_classes = class_scores.shape
        box_indices = (
            class_scores.amax(dim=2).topk(min(self.max_candidates, num_boxes), dim=1).indices
        )
        pair_scores = gather_rows(class_scores, box_indices).flatten(1)
        scores, pair_indices = pair_scores.topk(
            min(self.max_candidates, num_boxes * num_classes), dim=1
        )
        box_indices = box_indices.gather(1, pair_indices // num_classes)
        boxes = self.coder.decode(gather_rows(offsets, box_indices), box_indices) / self.input_scale
        return (
            boxes,
            scores if self.has_background else scores.sigmoid(),
            pair_indices % num_classes,
        )

    def select_detections(
        self, boxes: Tensor, scores: Tensor, classes: Tensor
    ) -> tuple[Tensor, ...]:
        """Apply NMS, box voting and clipping to select_candidates' outputs."""
        detections = self.apply_nms(boxes, scores, classes)
        clipped_boxes = detections[0].clamp(0, 1)
        if self.voting_iou >= 1:
            return clipped_boxes, *detections[1:]
        voted_boxes = self.compute_voted_boxes(detections, (boxes, scores, classes)).clamp(0, 1)
        return self._resolve_duplicates(voted_boxes, clipped_boxes, *detections[1:])

    def apply_nms(self, boxes: Tensor, scores: Tensor, classes: Tensor) -> tuple[Tensor, ...]:
        """Apply the score threshold and per-class NMS to select_candidates' outputs.

        Returns:
            Unclipped boxes (B, N, 4), scores (B, N) and classes (B, N), sorted and padded.
        """
        is_valid = scores > self.score_threshold
        keep = compute_class_nms_mask(
            boxes.clamp(*NMS_RANGE),
            scores,
            classes,
            is_valid,
            self.nms_threshold,
            self.max_detections,
        )
        return select_top_k(
            boxes, scores * keep, classes, min(self.max_detections, scores.shape[1])
        )

    def compute_voted_boxes(
        self, detections: Sequence[Tensor], candidates: Sequence[Tensor]
    ) -> Tensor:
        """Return each detection's box (B, N, 4) as a weighted mean of overlapping candidates.

        A vote's weight falls continuously to 0 with its IoU and score, so rounding errors in
        another runtime are not amplified.

        Args:
            detections: apply_nms' outputs.
            candidates: select_candidates' outputs.
        """
        boxes, scores, _ = detections
        if self.voting_iou >= 1:
            return boxes
        voter_count = max(candidates[0].shape[1] // CANDIDATES_PER_VOTER, 1)
        voters = [x[:, :voter_count] for x in candidates]
        chunk_size = max(MAX_IOU_PAIRS // voter_count, 1)
        if boxes.shape[1] <= chunk_size:
            return self._average_votes(detections, voters)
        voted_boxes = boxes.clone()
        for start in range(0, int((scores > 0).sum(dim=1).max()), chunk_size):
            chunk = [x[:, start : start + chunk_size] for x in detections]
            voted_boxes[:, start : start + chunk_size] = self._average_votes(chunk, voters)
        return voted_boxes

    def _average_votes(self, detections: Sequence[Tensor], voters: Sequence[Tensor]) -> Tensor:
        boxes, scores, classes = detections
        voter_boxes, voter_scores, voter_classes = voters
        iou_weights = (batched_iou(boxes, voter_boxes) - self.voting_iou).relu() / (
            1 - self.voting_iou
        )
        same_class = classes[..., None] == voter_classes[:, None]
        weights = iou_weights * same_class * (voter_scores - voter_scores[:, -1:])[:, None]
        self_weight = SELF_VOTE_WEIGHT * scores[..., None].clamp(min=1e-6)  # padding scores 0
        total_weight = self_weight + weights.sum(2, keepdim=True)
        return (self_weight * boxes + weights @ voter_boxes) / total_weight

    def _resolve_duplicates(
        self, voted_boxes: Tensor, unvoted_boxes: Tensor, scores: Tensor, classes: Tensor
    ) -> tuple[Tensor, ...]:
        """Ensure that voting leaves no two boxes of a class with an IoU above `nms_threshold`.

        In order of score, each detection takes its voted box if that duplicates no earlier
        detection, else its unvoted box on the same condition, and is otherwise removed. This is
        one NMS over both boxes of each detection. It costs 0.1 AP on VOC, against 0.5 for an NMS
        over the voted boxes alone.
        """
        detection_count = scores.shape[1]
        boxes = torch.stack([voted_boxes, unvoted_boxes], dim=2).flatten(1, 2)
        ranks = torch.arange(2 * detection_count, 0, -1, device=scores.device).float()
        priorities = ranks.expand(scores.shape[0], -1)
        keep = compute_class_nms_mask(
            boxes,
            priorities,
            torch.stack([classes, classes], dim=2).flatten(1),
            torch.stack([scores, scores], dim=2).flatten(1) > 0,
            self.nms_threshold,
            2 * detection_count,
        )
        keep_voted, keep_unvoted = keep[:, 0::2], keep[:, 1::2]
        boxes = voted_boxes.where(keep_voted[..., None], unvoted_boxes)
        return select_top_k(boxes, scores * (keep_voted | keep_unvoted), classes, detection_count)


def select_top_k(boxes: Tensor, scores: Tensor, classes: Tensor, k: int) -> tuple[Tensor, ...]:
    """Return the `k` highest-scoring rows of boxes (B, K, 4), scores (B, K) and classes (B, K)."""
    scores, indices = scores.topk(k, dim=1)
    return gather_rows(boxes, indices), scores, classes.gather(1, indices)


def compute_class_nms_mask(
    boxes: Tensor,
    scores: Tensor,
    classes: Tensor,
    is_valid: Tensor,
    threshold: float,
    max_outputs: int,
) -> Tensor:
    """Run compute_nms_mask within each class, on the rows where `is_valid` (B, K) is True.

    `boxes` must lie within NMS_RANGE.
    """
    # The offset keeps classes from suppressing each other. Invalid rows become one dummy box,
    # which NMS discards cheaply and which keeps all shapes static.
    dummy_box = (torch.arange(4, device=boxes.device) // 2 + DUMMY_BOX_COORDINATE).float()
    nms_boxes = (boxes + CLASS_OFFSET * classes[..., None]).where(is_valid[..., None], dummy_box)
    return compute_nms_mask(nms_boxes, scores, threshold, max_outputs) & is_valid


def gather_rows(values: Tensor, indices: Tensor) -> Tensor:
    """Index `values` (B, A, D) with `indices` (B, K), giving (B, K, D)."""
    return values.gather(1, indices[..., None].expand(-1, -1, values.shape[2]))


@torch.library.custom_op("lfip::nms_mask", mutates_args=())
def compute_nms_mask(boxes: Tensor, scores: Tensor, threshold: float, max_outputs: int) -> Tensor:
    """Return a mask (B, K) of the boxes that NMS keeps in each image.

    As a single operator with a static output shape, it exports to ONNX's batched NMS.

    Args:
        boxes, scores: (B, K, 4) and (B, K).
        threshold: the IoU above which the lower-scoring box is suppressed.
        max_outputs: an implementation may stop after keeping this many boxes of an image.
    """
    batch_size, candidate_count = scores.shape
    chunk_size = max(CANDIDATES_PER_CUDA_CALL // candidate_count, 1) if boxes.is_cuda else 1
    if min(chunk_size, batch_size) > 1:
        # Images in one call are shifted along y only, so they cannot overlap another class.
        shift = CLASS_OFFSET * (torch.arange(batch_size, device=boxes.device) % chunk_size)
        boxes = boxes + shift[:, None, None] * (torch.arange(4, device=boxes.device) % 2)
    keep = scores.new_zeros(scores.shape, dtype=torch.bool)
    for chunk_boxes, chunk_scores, mask in zip(
        boxes.split(chunk_size), scores.split(chunk_size), keep.split(chunk_size), strict=True
    ):
        mask.view(-1)[nms(chunk_boxes.flatten(0, 1), chunk_scores.flatten(), threshold)] = True
    return keep


@compute_nms_mask.register_fake
def _(boxes: Tensor, scores: Tensor, threshold: float, max_outputs: int) -> Tensor:
    return scores.new_empty(scores.shape, dtype=torch.bool)


def compute_detection_limits(
    object_count: int, max_candidates: int, max_detections: int
) -> tuple[int, int]:
    """Return (max_candidates, max_detections), raised for images with `object_count` objects.

    A limit below its default was set deliberately, and is not changed.
    """
    if max_candidates >= DEFAULT_CANDIDATES:
        preferred = min(CANDIDATES_PER_OBJECT * object_count, MAX_CANDIDATES)
        max_candidates = max(max_candidates, preferred, MIN_CANDIDATES_PER_OBJECT * object_count)
    if max_detections >= DEFAULT_DETECTIONS:
        max_detections = max(max_detections, DETECTIONS_PER_OBJECT * object_count)
    return max_candidates, max_detections
