import numpy as np
import onnx
import onnx.parser
import pytest

from lfip.deploy import quantize_onnx
from lfip.inference.backends.onnx_backend import open_session

GRAPH = """
<ir_version: 10, opset_import: ["" : 18]>
network (float[batch, 3, 8, 8] images) => (float[batch, 2, 8, 8] result) {
    wide = Conv(images, first)
    positive = Relu(wide)
    narrow = Conv(positive, second)
    result = Neg(narrow)
}
"""


def make_model(rng):
    model = onnx.parser.parse_model(GRAPH)
    for name, shape in {"first": (8, 3, 1, 1), "second": (2, 8, 1, 1)}.items():
        weight = rng.standard_normal(shape, np.float32)
        model.graph.initializer.append(onnx.numpy_helper.from_array(weight, name))
    return model


@pytest.mark.parametrize("removed_count", [0, 1, 2, 3])
def test_output_error_is_small_after_removing_quantizers(monkeypatch, removed_count):
    model = make_model(rng := np.random.default_rng(0))
    images = rng.uniform(-1, 1, (4, 3, 8, 8)).astype(np.float32)
    [expected] = open_session(model.SerializeToString()).run(None, {"images": images})

    monkeypatch.setattr(
        quantize_onnx, "find_sensitive_quantizers", lambda names, _: names[:removed_count]
    )
    quantized = quantize_onnx.quantize_model(model, list(images))
    [result] = open_session(quantized.SerializeToString()).run(None, {"images": images})
    assert (
        sum(node.op_type == "QuantizeLinear" for node in quantized.graph.node) == 3 - removed_count
    )
    assert np.abs(result - expected).mean() < 0.05 * expected.std()
    used_names = {name for node in quantized.graph.node for name in node.input}
    assert {tensor.name for tensor in quantized.graph.initializer} <= used_names


def test_activation_range_is_the_mean_of_the_per_image_ranges(monkeypatch):
    monkeypatch.setattr(quantize_onnx, "find_sensitive_quantizers", lambda *_: [])
    images = [np.full((3, 8, 8), maximum, np.float32) for maximum in (9, 1, 1, 1)]
    quantized = quantize_onnx.quantize_model(make_model(np.random.default_rng(0)), images)
    [scale] = [tensor for tensor in quantized.graph.initializer if tensor.name == "images_scale"]
    assert 255 * onnx.numpy_helper.to_array(scale) == pytest.approx(3)


def test_only_the_quantizer_of_a_tensor_with_unequal_channel_ranges_is_removed():
    rng = np.random.default_rng(0)
    model = make_model(rng)
    # Scale one hidden channel by 50, and compensate in the next convolution.
    first, second = (onnx.numpy_helper.to_array(t).copy() for t in model.graph.initializer)
    first[0] *= 50
    second[:, 0] /= 50
    for tensor, weight in zip(model.graph.initializer, (first, second), strict=True):
        tensor.CopyFrom(onnx.numpy_helper.from_array(weight, tensor.name))
    image = rng.uniform(-1, 1, (3, 8, 8)).astype(np.float32)
    quantized = quantize_onnx.quantize_model(model, [image] * 3)
    scales = {node.input[1] for node in quantized.graph.node if node.op_type == "QuantizeLinear"}
    assert scales == {"images_scale", "narrow_scale"}
