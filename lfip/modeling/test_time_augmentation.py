"""Test-time augmentation (TEST.AUG): horizontal flips and several input sizes."""

import itertools
from collections.abc import Callable
from typing import Any, Self

import torch
from detectron2.config import CfgNode, get_cfg
from detectron2.modeling import build_model
from torch import Tensor, nn

from lfip.config import get_input_shape, set_config_value
from lfip.errors import LfipError
from lfip.modeling.box_ops import batched_iou
from lfip.modeling.meta_arch import LFIP, build_instances
from lfip.modeling.postprocessing import (
    MAX_IOU_PAIRS,
    compute_class_nms_mask,
    gather_rows,
    select_top_k,
)
from lfip.structures.batch import stack_pixels
from lfip.structures.input_shape import MAX_SIDE, MIN_SIDE, InputShape

# Multiples of INPUT.SIZE, used while TEST.AUG.MIN_SIZES has Detectron2's default (400 to 1200 px).
DEFAULT_SCALES = (0.8, 1.0, 1.2)
# Scaled sides are rounded to a multiple of the backbone's largest stride.
SIZE_DIVISIBILITY = 32


class LFIPWithTTA(nn.Module):
    """Runs an LFIP model on each view that TEST.AUG describes, and merges the detections.

    It has LFIP's inference interface. Pass images at their original resolution, since each view
    is resized from them.
    """

    def __init__(
        self, cfg: CfgNode, model: LFIP, build_model: Callable[[CfgNode], LFIP] = build_model
    ) -> None:
        """
        Args:
            cfg: the config of `model`.
            model: provides the weights, and is not modified. Its BatchNorms must not be fused.
            build_model: builds a model from a config. An LFIP model has a fixed input size, so
                one is built for each scale.
        """
        super().__init__()
        self.flip = cfg.TEST.AUG.FLIP
        self.models: Any = nn.ModuleList()
        for shape in get_tta_shapes(cfg):
            try:
                scaled_model = build_model(_scale_config(cfg, shape))
                scaled_model.load_state_dict(model.state_dict())
            except RuntimeError as error:
                raise LfipError(
                    f"TEST.AUG: the weights do not fit an input size of {shape}, as with a ViT's "
                    f"position embedding. Set TEST.AUG.MIN_SIZES [{min(model.input_shape)}] to "
                    "use only flips."
                ) from error
            self.models.append(scaled_model)
        self.to(model.device).eval()

    @property
    def device(self) -> torch.device:
        return self.models[0].device

    @property
    def dtype(self) -> torch.dtype:
        return self.models[0].dtype

    def prepare_for_inference(self, *, fp32: bool) -> Self:
        """Call LFIP.prepare_for_inference at each scale."""
        for model in self.models:
            model.prepare_for_inference(fp32=fp32)
        return self

    def increase_detection_limits(self, object_count: int) -> None:
        """Call LFIP.increase_detection_limits at each scale."""
        for model in self.models:
            model.increase_detection_limits(object_count)

    @torch.no_grad()
    def forward(self, inputs: list[dict[str, Any]]) -> list[dict[str, Any]]:
        """Map dicts with a BGR "image" (3, H, W) to one {"instances": ...} per image."""
        views = []
        for model in self.models:
            pixels = stack_pixels(inputs, model.input_shape).to(self.device)
            views.append(model.detect(pixels))
            if self.flip:
                boxes, scores, classes = model.detect(pixels.flip(2))
                x1, y1, x2, y2 = boxes.unbind(dim=2)
                views.append((torch.stack([1 - x2, y1, 1 - x1, y2], dim=2), scores, classes))
        merged = merge_views(views, self.models[0].postprocess.nms_threshold)
        return [{"instances": instances} for instances in build_instances(inputs, *merged)]


def get_tta_shapes(cfg: CfgNode) -> list[InputShape]:
    """Return the distinct input sizes of TEST.AUG, each with the aspect ratio of INPUT.SIZE.

    TEST.AUG.MIN_SIZES are the shorter sides, and TEST.AUG.MAX_SIZE limits the longer side.
    """
    shape, min_sizes = get_input_shape(cfg), list(cfg.TEST.AUG.MIN_SIZES)
    max_size = min(cfg.TEST.AUG.MAX_SIZE, MAX_SIDE)
    if not min_sizes or min(*min_sizes, max_size) < MIN_SIDE:
        raise LfipError(
            f"TEST.AUG.MIN_SIZES is {min_sizes} and TEST.AUG.MAX_SIZE is {cfg.TEST.AUG.MAX_SIZE}; "
            f"there must be at least one size, and each must be at least {MIN_SIDE}."
        )
    is_default = min_sizes == list(get_cfg().TEST.AUG.MIN_SIZES)
    shapes = set()
    for scale in DEFAULT_SCALES if is_default else [size / min(shape) for size in min_sizes]:
        multiple = SIZE_DIVISIBILITY if is_default and scale != 1 else 1
        sides = [round(side * scale / multiple) * multiple for side in shape]
        limit = min(max_size / max(sides), 1)
        shapes.add(InputShape(*(max(round(side * limit), MIN_SIDE) for side in sides)))
    return sorted(shapes)


def merge_views(views: list[tuple[Tensor, ...]], iou_threshold: float) -> tuple[Tensor, ...]:
    """Merge the detections of several views of the same images.

    NMS over all views selects the detections. Each takes the highest-scoring overlapping box of
    its class from every view. Its box is their score-weighted mean, and its score is their mean
    score, in which a view without such a box counts as 0.

    Args:
        views: for each view, PostProcessor's boxes (B, N, 4), scores (B, N) and classes (B, N).
        iou_threshold: the IoU above which two boxes of a class are the same object.

    Returns:
        Boxes, scores and classes in PostProcessor's format, with the largest N of any view.
    """
    max_detections = max(view[1].shape[1] for view in views)

    def suppress_duplicates(boxes: Tensor, scores: Tensor, classes: Tensor) -> tuple[Tensor, ...]:
        keep = compute_class_nms_mask(
            boxes, scores, classes, scores > 0, iou_threshold, max_detections
        )
        return select_top_k(boxes, scores * keep, classes, max_detections)

    boxes, scores, classes = suppress_duplicates(
        *(torch.cat(tensors, dim=1) for tensors in zip(*views, strict=True))
    )
    box_sum, score_sum = torch.zeros_like(boxes), torch.zeros_like(scores)
    chunk_size = max(MAX_IOU_PAIRS // max_detections, 1)
    for start, view in itertools.product(range(0, max_detections, chunk_size), views):
        rows, (view_boxes, view_scores, view_classes) = slice(start, start + chunk_size), view
        is_match = batched_iou(boxes[:, rows], view_boxes) > iou_threshold
        is_match &= classes[:, rows, None] == view_classes[:, None]
        match_scores, indices = (is_match * view_scores[:, None]).max(dim=2)
        box_sum[:, rows] += match_scores[..., None] * gather_rows(view_boxes, indices)
        score_sum[:, rows] += match_scores
    mean_boxes = box_sum / score_sum[..., None].clamp(min=1e-12)
    # Averaging can move two boxes onto each other.
    return suppress_duplicates(mean_boxes, score_sum / len(views) * (scores > 0), classes)


def _scale_config(cfg: CfgNode, shape: InputShape) -> CfgNode:
    """Return a copy of `cfg` with the input size `shape`."""
    scaled = cfg.clone()
    # The offsets were learned relative to default boxes of a fixed size in input pixels.
    reference_size = cfg.MODEL.LFIP.BOXES.REFERENCE_SIZE
    reference_size *= shape.mean_side / get_input_shape(cfg).mean_side
    set_config_value(scaled, "MODEL.LFIP.BOXES.REFERENCE_SIZE", reference_size)
    set_config_value(scaled, "INPUT.SIZE", shape.config_value)
    set_config_value(scaled, "MODEL.BACKBONE.PRETRAINED", False)
    return scaled
