"""Run a .onnx file with onnxruntime."""

import os
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property, partial
from pathlib import Path

import numpy as np

from lfip.errors import LfipError
from lfip.inference.backends.base import Backend
from lfip.inference.backends.metadata import PRECISION_KEY, from_metadata
from lfip.process import get_cpu_count

# onnxruntime reads this on import. Loading a model must make no network request.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

import onnxruntime

LOG_SEVERITY_ERROR = 3
IMAGES_PER_CORE = 4


class OnnxBackend(Backend):
    """A small batch uses intra-op threads. A larger one runs one image per thread."""

    def __init__(self, path: Path) -> None:
        try:
            self.session = open_session(path)
        except Exception as error:  # onnxruntime's errors share no base class
            raise LfipError(
                f"{path}: invalid ONNX file; it may be truncated or corrupt."
            ) from error
        metadata = self.session.get_modelmeta().custom_metadata_map
        precision = metadata.get(PRECISION_KEY, "float32").strip('"')
        self.path, self.runtime = path, f"onnxruntime, {precision}, cpu"
        self.batch_size = 1 if get_cpu_count() == 1 else IMAGES_PER_CORE * get_cpu_count()
        self.info, self._absolute_path = from_metadata(metadata, path), path.absolute()

    def __call__(self, pixels: np.ndarray) -> tuple[np.ndarray, ...]:
        if len(pixels) <= max(get_cpu_count() // 2, 1):
            return tuple(self.session.run(None, {"images": pixels}))
        run = partial(self._single_thread_session.run, None)
        with ThreadPoolExecutor(get_cpu_count()) as pool:
            rows = pool.map(run, ({"images": image[None]} for image in pixels))
            return tuple(np.concatenate(output) for output in zip(*rows, strict=True))

    @cached_property
    def _single_thread_session(self) -> onnxruntime.InferenceSession:
        return open_session(self._absolute_path, threads=1)


def open_session(model: Path | bytes, threads: int | None = None) -> onnxruntime.InferenceSession:
    """Create a CPU session with `threads` intra-op threads, by default one per core."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads or get_cpu_count()
    options.log_severity_level = LOG_SEVERITY_ERROR
    # Between calls, idle threads would busy-wait on cores that video decoding and encoding need.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
