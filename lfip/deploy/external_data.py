"""An ONNX graph whose weights are external data at byte offsets in a .pth file.

A shipped model can thus run without PyTorch while its weights are stored once. torch.save stores
tensors uncompressed, and ONNX external data can be any byte range of a file in the same directory.
"""

import logging
from pathlib import Path

import onnx
import torch

from lfip.checkpoint.model_file import ModelFile
from lfip.deploy.to_onnx import convert_to_onnx
from lfip.inference.backends.metadata import to_metadata
from lfip.inference.backends.torch_backend import TorchBackend

ONNX_DTYPES = {torch.float16: onnx.TensorProto.FLOAT16, torch.float32: onnx.TensorProto.FLOAT}


def build_external_data_onnx(model_path: Path) -> onnx.ModelProto:
    """Return the graph. Save it in the directory of `model_path`; rebuild it if that changes."""
    file, content = ModelFile.read(model_path), model_path.read_bytes()
    # Suppress the warning for each initializer that keep_weights=True excludes from folding.
    logging.getLogger("onnx_ir").setLevel(logging.ERROR)
    graph = convert_to_onnx(file.build(), keep_weights=True)
    loading_nodes = []
    for tensor in graph.graph.initializer:
        name, weight = tensor.name, file.weights.get(tensor.name.removeprefix("model."))
        if weight is None:
            continue
        # Convolution weights are stored channels-last.
        order = sorted(range(weight.ndim), key=weight.stride().__getitem__, reverse=True)
        stored = weight.permute(order).contiguous()
        data = stored.numpy().tobytes()
        tensor.CopyFrom(
            onnx.TensorProto(
                name=f"{name}.stored", data_type=ONNX_DTYPES[weight.dtype], dims=stored.shape
            )
        )
        tensor.data_location = onnx.TensorProto.EXTERNAL
        for key, value in (
            ("location", model_path.name),
            ("offset", content.index(data)),
            ("length", len(data)),
        ):
            tensor.external_data.add(key=key, value=str(value))
        inverse_order = [order.index(axis) for axis in range(weight.ndim)]
        loading_nodes += [
            onnx.helper.make_node(
                "Cast", [tensor.name], [f"{name}.float"], to=onnx.TensorProto.FLOAT
            ),
            onnx.helper.make_node("Transpose", [f"{name}.float"], [name], perm=inverse_order),
        ]
    nodes = [*loading_nodes, *graph.graph.node]
    del graph.graph.node[:], graph.graph.value_info[:]
    graph.graph.node.extend(nodes)
    onnx.helper.set_model_props(graph, to_metadata(TorchBackend(model_path, device="cpu").info))
    return graph
