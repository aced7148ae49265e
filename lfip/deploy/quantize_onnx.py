"""Static int8 quantization in ONNX's QDQ format (QuantizeLinear and DequantizeLinear pairs)."""

import logging
import tempfile
from collections.abc import Collection, Sequence
from pathlib import Path

import numpy as np
import onnx

from lfip.deploy.sensitivity import SENSITIVITY_IMAGE_COUNT, find_sensitive_quantizers
from lfip.inference.backends.onnx_backend import open_session


def quantize_model(model: onnx.ModelProto, images: Sequence[np.ndarray]) -> onnx.ModelProto:
    """Return a copy of `model` with int8 convolutions, calibrated on `images`, each (H, W, 3)."""
    from onnxruntime import quantization

    class ImageReader(quantization.CalibrationDataReader):
        def __init__(self) -> None:
            self.inputs = ({"images": image[None]} for image in images)

        def get_next(self) -> dict[str, np.ndarray] | None:
            return next(self.inputs, None)

    with tempfile.TemporaryDirectory() as directory:
        path = Path(directory, "int8.onnx")
        onnx.save(model, path)
        # quantize_static recommends preprocessing that the exporter has already done.
        logging.disable(logging.WARNING)
        try:
            quantization.quantize_static(
                path,
                path,
                ImageReader(),
                op_types_to_quantize=["Conv", "Relu"],
                per_channel=True,
                # 7-bit weights: without VNNI, sums of products with 8-bit weights saturate.
                reduce_range=True,
                activation_type=quantization.QuantType.QUInt8,
                # Despite the name, this takes the plain mean of the per-image ranges, as NNCF
                # does. CalibMovingAverageConstant has no effect on a single calibration pass.
                extra_options={"CalibMovingAverage": True},
            )
        finally:
            logging.disable(logging.NOTSET)
        quantized = onnx.load(path)
    _tile_normalization_constants(quantized, width=images[0].shape[1])
    names = [node.name for node in quantized.graph.node if node.op_type == "QuantizeLinear"]
    batch = np.stack(images[:SENSITIVITY_IMAGE_COUNT])
    sensitive_names = find_sensitive_quantizers(
        names, lambda removed: _run_head(_remove_quantizers(quantized, removed), batch)
    )
    return _remove_quantizers(quantized, sensitive_names)


def _tile_normalization_constants(model: onnx.ModelProto, width: int) -> None:
    """Tile the pixel mean and standard deviation from (3, 1, 1) to (3, 1, `width`), in place.

    onnxruntime runs int8 graphs in NHWC layout, where broadcasting 3 values over the last axis
    takes a fifth of lite-fast's latency. Broadcasting whole rows is vectorized.
    """
    initializers = {tensor.name: tensor for tensor in model.graph.initializer}
    image_tensors = {"images"}
    for node in model.graph.node:
        if not node.input or node.input[0] not in image_tensors:
            continue
        if node.op_type in ("Cast", "Transpose", "Slice", "Gather", "Sub", "Div"):
            image_tensors.update(node.output)
        constant = initializers.get(node.input[-1])
        if node.op_type in ("Sub", "Div") and constant and constant.dims[-3:] == [3, 1, 1]:
            tiled = np.tile(onnx.numpy_helper.to_array(constant), width)
            constant.CopyFrom(onnx.numpy_helper.from_array(tiled, constant.name))
    # The stored shapes of those constants are stale; runtimes infer shapes again.
    del model.graph.value_info[:]


def _remove_quantizers(model: onnx.ModelProto, names: Collection[str]) -> onnx.ModelProto:
    """Return a copy without the named QuantizeLinear nodes and their DequantizeLinear nodes."""
    result = onnx.ModelProto()
    result.CopyFrom(model)
    initializers = {tensor.name: tensor for tensor in result.graph.initializer}
    float_inputs = {}
    for node in list(result.graph.node):
        if node.name in names:
            float_inputs[node.output[0]] = node.input[0]
            result.graph.node.remove(node)
        elif node.op_type == "DequantizeLinear" and node.input[0] in float_inputs:
            # A quantizer with zero point 0 clamps negative values and replaced a preceding Relu.
            zero_point = onnx.numpy_helper.to_array(initializers[node.input[2]])
            op_type = "Identity" if zero_point else "Relu"
            inputs = [float_inputs[node.input[0]]]
            node.CopyFrom(onnx.helper.make_node(op_type, inputs, node.output, node.name))
    # onnxruntime logs a warning for each unused initializer.
    for name in initializers.keys() - {name for node in result.graph.node for name in node.input}:
        result.graph.initializer.remove(initializers[name])
    return result


def _run_head(model: onnx.ModelProto, batch: np.ndarray) -> list[np.ndarray]:
    """Return the outputs of the final convolutions, which become the outputs of `model`."""
    conv_ancestors: set[str] = set()
    for node in reversed(model.graph.node):
        if node.op_type == "Conv" or not conv_ancestors.isdisjoint(node.output):
            conv_ancestors.update(node.input)
    output_names = [
        node.output[0]
        for node in model.graph.node
        if node.op_type == "Conv" and node.output[0] not in conv_ancestors
    ]
    del model.graph.output[:]
    model.graph.output.extend(onnx.ValueInfoProto(name=name) for name in output_names)
    return open_session(model.SerializeToString()).run(None, {"images": batch})
