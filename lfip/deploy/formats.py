"""The operations on a graph that differ between ONNX and OpenVINO.

Imports are deferred, so that each format needs only its own packages.
"""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Protocol

import numpy as np

from lfip.inference.backends.checksum import compute_checksum
from lfip.inference.backends.metadata import CHECKSUM_KEY


class ExportFormat(Protocol):
    def convert_graph(self, onnx_model: Any) -> Any:
        """Return an `onnx.ModelProto` as this format's graph type."""

    def quantize_graph(self, graph: Any, images: Sequence[np.ndarray]) -> Any:
        """Return `graph` in int8, calibrated on uint8 BGR `images`, each (H, W, 3)."""

    def save_graph(self, graph: Any, metadata: Mapping[str, str], path: Path) -> None:
        """Write `graph` with `metadata` to `path`."""


class OnnxFormat:
    def convert_graph(self, onnx_model: Any) -> Any:
        return onnx_model

    def quantize_graph(self, graph: Any, images: Sequence[np.ndarray]) -> Any:
        from lfip.deploy.quantize_onnx import quantize_model

        return quantize_model(graph, images)

    def save_graph(self, graph: Any, metadata: Mapping[str, str], path: Path) -> None:
        import onnx

        onnx.helper.set_model_props(graph, dict(metadata))
        onnx.save(graph, path)


class OpenVinoFormat:
    def convert_graph(self, onnx_model: Any) -> Any:
        from lfip.inference.backends.openvino_backend import get_core

        return get_core().read_model(onnx_model.SerializeToString())

    def quantize_graph(self, graph: Any, images: Sequence[np.ndarray]) -> Any:
        from lfip.deploy.quantize_openvino import quantize_model

        return quantize_model(graph, images)

    def save_graph(self, graph: Any, metadata: Mapping[str, str], path: Path) -> None:
        from lfip.inference.backends.openvino_backend import METADATA_KEY
        from lfip.inference.backends.quiet_openvino import ov

        graph.set_rt_info(json.dumps(metadata), METADATA_KEY)
        ov.save_model(graph, path, compress_to_fp16=False)


EXPORT_FORMATS: dict[str, ExportFormat] = {".onnx": OnnxFormat(), ".xml": OpenVinoFormat()}


def save_with_checksum(graph: Any, metadata: Mapping[str, str], path: Path) -> None:
    """Write `graph` in the format of the suffix of `path`, adding a checksum to `metadata`."""
    export_format = EXPORT_FORMATS[path.suffix]
    # The checksum is computed from the serialized weights, and does not cover the metadata.
    export_format.save_graph(graph, metadata, path)
    checksum = json.dumps(compute_checksum(path))
    export_format.save_graph(graph, {**metadata, CHECKSUM_KEY: checksum}, path)
