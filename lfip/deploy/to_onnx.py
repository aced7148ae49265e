"""Conversion of `LFIP.detect`, from uint8 images to final detections, to an ONNX graph."""

import logging
import warnings
from typing import Any

import onnx
import torch
from onnxscript import opset18
from torch import Tensor, nn

from lfip.modeling import LFIP


class _DetectionModule(nn.Module):
    def __init__(self, model: LFIP) -> None:
        super().__init__()
        self.model = model

    def forward(self, images: Tensor) -> tuple[Tensor, ...]:
        return self.model.detect(images)


def convert_to_onnx(model: LFIP, *, keep_weights: bool = False) -> onnx.ModelProto:
    """Return the graph of `model.detect`, with a dynamic batch size.

    Its input is uint8 BGR `images` (B, H, W, 3). Its outputs are normalized xyxy `boxes`
    (B, N, 4), `scores` (B, N) and `classes` (B, N).

    Args:
        model: an fp32 model on the CPU.
        keep_weights: keep each weight's value and name; do not constant-fold it.
    """
    example = torch.zeros(model.input_shape.get_batch_shape(2), dtype=torch.uint8)
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore"):
        program = torch.onnx.export(
            _DetectionModule(model).eval(),
            (example,),
            input_names=["images"],
            output_names=["boxes", "scores", "classes"],
            dynamic_shapes=({0: "batch"},),
            custom_translation_table={torch.ops.lfip.nms_mask.default: _translate_nms_mask},
            opset_version=18,
            dynamo=True,
            verbose=False,
            optimize=not keep_weights,
        )
    assert program is not None
    if keep_weights:
        # The optimizer does not fold an initializer that is also a graph input.
        inputs = program.model.graph.inputs
        inputs.extend(program.model.graph.initializers.values())
        program.optimize()
        del inputs[1:]
    graph = program.model_proto
    # The exporter's metadata contains stack traces with local file paths.
    for part in (graph.graph, *graph.graph.node, *graph.graph.value_info, *graph.graph.initializer):
        del part.metadata_props[:]
    return graph


def _translate_nms_mask(boxes: Any, scores: Any, threshold: float, max_detections: int) -> Any:
    """Express `lfip::nms_mask` in ONNX: boxes (B, K, 4) and scores (B, K) to a mask (B, K)."""
    op: Any = opset18
    # The score threshold is -1, because OpenVINO returns spurious boxes when no score exceeds it.
    selected = op.NonMaxSuppression(
        boxes,
        op.Unsqueeze(scores, op.Constant(value_ints=[1])),
        op.Constant(value_ints=[max_detections]),
        op.Constant(value_floats=[threshold]),
        op.Constant(value_floats=[-1.0]),
    )
    indices = op.Gather(selected, op.Constant(value_ints=[0, 2]), axis=1)
    ones = op.Expand(op.Constant(value_float=1.0), op.Shape(indices, end=1))
    mask = op.ScatterND(op.ConstantOfShape(op.Shape(scores)), indices, ones)
    return op.Greater(mask, op.Constant(value_float=0.0))
