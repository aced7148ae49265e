"""Run a .xml or .onnx file with OpenVINO."""

import json
import threading
from functools import cache, cached_property
from pathlib import Path

import numpy as np

from lfip.errors import LfipError
from lfip.inference.backends.base import Backend
from lfip.inference.backends.metadata import from_metadata
from lfip.inference.backends.quiet_openvino import ov
from lfip.process import get_cpu_count

METADATA_KEY = "lfip"
# The rt_info key under which OpenVINO stores an ONNX file's metadata_props.
ONNX_METADATA_KEY = "framework"
BATCH_SIZE = 16


class OpenVinoBackend(Backend):
    """A single image uses all cores. A batch runs one image per inference stream."""

    def __init__(self, path: Path) -> None:
        is_onnx = path.suffix.lower() == ".onnx"
        try:
            self.model = get_core().read_model(path)
        except RuntimeError as error:
            if is_onnx:
                raise LfipError(
                    f"{path}: invalid ONNX file; it may be truncated or corrupt."
                ) from error
            raise LfipError(
                f"{path}: invalid OpenVINO model; it or {path.stem}.bin may be missing, "
                "truncated or corrupt."
            ) from error
        self.path, self.info = path, from_metadata(_read_metadata(self.model, is_onnx), path)
        is_int8 = any(op.get_type_name() == "FakeQuantize" for op in self.model.get_ops())
        self.runtime, self.batch_size = (
            f"OpenVINO, {'int8' if is_int8 else 'float32'}, cpu",
            BATCH_SIZE,
        )
        # Static shapes get faster kernels.
        self.model.reshape(list(self.info.input_shape.get_batch_shape()))
        self._lock = threading.Lock()

    def __call__(self, pixels: np.ndarray) -> tuple[np.ndarray, ...]:
        with self._lock:
            if len(pixels) == 1:
                return self._latency_request.infer(pixels, share_inputs=True).to_tuple()
            rows: list[list[np.ndarray]] = [[] for _ in pixels]
            for image, row in zip(pixels, rows, strict=True):
                self._throughput_queue.start_async(image[None], row, share_inputs=True)
            self._throughput_queue.wait_all()
        return tuple(np.concatenate(output) for output in zip(*rows, strict=True))

    @cached_property
    def _latency_request(self) -> ov.InferRequest:
        return compile_for_cpu(self.model, "LATENCY").create_infer_request()

    @cached_property
    def _throughput_queue(self) -> ov.AsyncInferQueue:
        queue = ov.AsyncInferQueue(compile_for_cpu(self.model, "THROUGHPUT"))
        queue.set_callback(
            lambda request, row: row.extend(t.data.copy() for t in request.output_tensors)
        )
        return queue


def _read_metadata(model: ov.Model, is_onnx: bool) -> dict[str, str]:
    key = ONNX_METADATA_KEY if is_onnx else METADATA_KEY
    if not model.has_rt_info(key):
        return {}
    entry = model.get_rt_info(key)
    if is_onnx:
        return {name: value.astype(str) for name, value in entry.astype(dict).items()}
    return json.loads(entry.astype(str))


@cache
def get_core() -> ov.Core:
    """Return the process's only Core, which is never destroyed.

    Each Core's CPU plugin installs an alternate signal stack, and restores the previous one when
    it is destroyed. Two Cores destroyed in creation order leave a freed stack installed, and the
    next signal, such as Ctrl-C, crashes the process.
    """
    return ov.Core()


def compile_for_cpu(model: ov.Model, hint: str) -> ov.CompiledModel:
    """Compile `model` with the performance `hint` "LATENCY" or "THROUGHPUT"."""
    settings = {
        "PERFORMANCE_HINT": hint,
        "INFERENCE_NUM_THREADS": get_cpu_count(),
        # The default is bf16 where the CPU has it, which is too imprecise for boxes and NMS.
        "INFERENCE_PRECISION_HINT": "f32",
    }
    return get_core().compile_model(model, "CPU", settings)
