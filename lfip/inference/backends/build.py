"""Select a runtime by the model file's suffix."""

import os
import shutil
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

from lfip.errors import LfipError, require_detectron2, require_extra
from lfip.inference.backends.base import Backend
from lfip.model_zoo.shipped import SHIPPED_MODELS, get_shipped_graph_path, resolve_model_path
from lfip.structures.input_shape import InputShape, SizeLike
from lfip.utils.precision import Precision

EXPORTED_SUFFIXES = (".onnx", ".xml")


def open_backend(
    model: str | os.PathLike[str],
    *,
    precision: Precision = Precision.FASTEST,
    device: str | None = None,
    size: SizeLike | None = None,
    for_scoring: bool = False,
) -> Backend:
    """Open a model in the runtime for its file type.

    Args:
        model: a .pth, .onnx or .xml file, "lite-voc" or "lite-fast".
        precision: applies to PyTorch; an exported file has a fixed precision.
        device: "cpu", "cuda" or "cuda:N". By default a GPU, if there is one.
        size: an input size that overrides the model's.
        for_scoring: prefer PyTorch, which can raise the detection limits and has training curves.
    """
    path = resolve_model_path(model)
    if not path.is_file():
        raise LfipError(f"{path}: no such model file.")
    shape = None if size is None else InputShape.parse(size)
    if model in SHIPPED_MODELS and shape is None and not _should_use_pytorch(device, for_scoring):
        path = get_shipped_graph_path(model)
    if path.suffix.lower() not in EXPORTED_SUFFIXES:
        if model in SHIPPED_MODELS:
            require_detectron2(f"With --size or on a GPU, {model}")
        require_detectron2("Unlike an exported model, a .pth file")
        from lfip.inference.backends.torch_backend import TorchBackend

        backend: Backend = TorchBackend(path, precision=precision, device=device, shape=shape)
    elif device in (None, "cpu"):
        backend = _open_exported_model(path)
    else:
        raise LfipError(f"{path}: lfip runs exported files on the CPU; use the .pth on a GPU.")
    if shape not in (None, backend.info.input_shape):
        raise LfipError(
            f"{path} was exported at --size {backend.info.input_shape}. For another size, use "
            "the .pth or export it again."
        )
    if _is_shipped_file(path):
        # They were trained on 8-bit images, before model files stored a pixel range.
        backend.info = replace(backend.info, pixel_range=None)
    return backend


def _is_shipped_file(path: Path) -> bool:
    return path.stem in SHIPPED_MODELS and path.parent.samefile(
        resolve_model_path(path.stem).parent
    )


def _should_use_pytorch(device: str | None, for_scoring: bool) -> bool:
    """Return whether to run a shipped model in PyTorch, without the slow import of torch."""
    if device not in (None, "cpu"):
        return True
    may_have_gpu = device is None and shutil.which("nvidia-smi") is not None
    return (for_scoring or may_have_gpu) and find_spec("detectron2") is not None


def _open_exported_model(path: Path) -> Backend:
    # onnxruntime has no build for Python 3.15, where OpenVINO runs ONNX files instead.
    if path.suffix.lower() == ".onnx" and find_spec("onnxruntime") is not None:
        from lfip.inference.backends.onnx_backend import OnnxBackend

        return OnnxBackend(path)
    require_extra("openvino", "openvino")
    from lfip.inference.backends.openvino_backend import OpenVinoBackend

    return OpenVinoBackend(path)
