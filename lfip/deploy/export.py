"""`lfip export`: convert, verify and write a model as ONNX or OpenVINO."""

import json
import logging
import os
import shutil
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np

from lfip.data.dataset import Dataset
from lfip.data.partition import select_evaluation_split
from lfip.deploy.calibration import Calibration, load_calibration_images
from lfip.deploy.formats import EXPORT_FORMATS, save_with_checksum
from lfip.deploy.verification import create_test_batches, verify_fp32_graph
from lfip.errors import LfipError, require_extra
from lfip.evaluation.evaluate import evaluate_split, predict_samples
from lfip.inference.backends.base import Backend
from lfip.inference.backends.build import open_backend
from lfip.inference.backends.checksum import get_weights_path
from lfip.inference.backends.metadata import FORMAT_KEY, PRECISION_KEY, to_metadata
from lfip.inference.backends.torch_backend import TorchBackend
from lfip.model_zoo.shipped import resolve_model_path
from lfip.modeling.postprocessing import MAX_CANDIDATES
from lfip.structures.input_shape import SizeLike
from lfip.utils.class_names import NO_MATCH, match_class_names
from lfip.utils.file_io import atomic_path, contains_text
from lfip.utils.overwrite import require_replaceable
from lfip.utils.precision import Precision

logger = logging.getLogger(__name__)


def export_model(
    model: str | os.PathLike[str],
    output_path: Path,
    int8: str | os.PathLike[str] | None = None,
    size: SizeLike | None = None,
) -> dict[str, Any] | None:
    """Implement `lfip.export`, which documents the arguments and the result."""
    suffix = output_path.suffix.lower()
    if suffix not in EXPORT_FORMATS:
        raise LfipError(f"--out {output_path}: it must end in .onnx (ONNX) or .xml (OpenVINO).")
    modules = ["onnx", "onnxscript"]
    if suffix == ".xml":
        modules += ["openvino", "nncf"] if int8 else ["openvino"]
    require_extra("export", *modules)
    if suffix == ".onnx" and int8 and find_spec("onnxruntime") is None:
        raise LfipError(
            f"--out {output_path}: int8 ONNX export requires onnxruntime, which has no build for "
            "Python 3.15. Use Python 3.14, or export to .xml."
        )
    model_path = resolve_model_path(model)
    if model_path.is_file():
        _check_output_path(output_path, model_path)
    source = open_backend(model_path, precision=Precision.FP32, device="cpu", size=size)
    if not isinstance(source, TorchBackend):
        raise LfipError(f"{model_path} is already exported. Export its .pth file instead.")
    postprocess = source.model.postprocess
    postprocess.max_candidates = min(postprocess.max_candidates, MAX_CANDIDATES)
    dataset, images = load_calibration_images(Path(int8), source.info) if int8 else (None, [])

    with tempfile.TemporaryDirectory(prefix="lfip-export-") as directory:
        verified_path = _write_verified_graph(source, images, Path(directory), suffix)
        _copy_model(verified_path, output_path)
    return _evaluate_int8(source, open_backend(output_path), dataset) if dataset else None


def _check_output_path(output_path: Path, model_path: Path) -> None:
    """Raise LfipError if the export would replace anything but an earlier export."""
    weights_path = get_weights_path(output_path)
    if any(path.exists() and path.samefile(model_path) for path in (output_path, weights_path)):
        raise LfipError(f"--out {output_path} would overwrite the input {model_path} itself.")
    require_replaceable(output_path, "--out", signature=FORMAT_KEY)
    # A .bin file has no signature; that of its .xml file applies.
    if not contains_text(output_path, FORMAT_KEY):
        require_replaceable(weights_path, "--out")


def _write_verified_graph(
    source: TorchBackend, images: Sequence[np.ndarray], directory: Path, suffix: str
) -> Path:
    """Write the model under `directory`, in int8 if there are `images`, and return its path."""
    from lfip.deploy.to_onnx import convert_to_onnx

    def save_and_open(graph: Any, precision: str) -> Backend:
        metadata = to_metadata(source.info) | {PRECISION_KEY: json.dumps(precision)}
        save_with_checksum(graph, metadata, path := directory / f"{precision}{suffix}")
        return open_backend(path)

    export_format = EXPORT_FORMATS[suffix]
    graph = export_format.convert_graph(convert_to_onnx(source.model))
    backend = save_and_open(graph, "float32")
    verify_fp32_graph(source.model, backend, create_test_batches(source.info.input_shape, images))
    if images:
        calibration = Calibration(backend, images)
        graph = export_format.quantize_graph(graph, calibration.select_images())
        backend = save_and_open(graph, "int8")
        calibration.verify_int8(backend)
    return backend.path


def _copy_model(source_path: Path, output_path: Path) -> None:
    """Copy all files of a model before any is renamed, and rename the .xml file last."""
    sources = {
        output_path: source_path,
        get_weights_path(output_path): get_weights_path(source_path),
    }
    with ExitStack() as stack:
        for destination, source in sources.items():
            shutil.copyfile(source, stack.enter_context(atomic_path(destination)))


def _evaluate_int8(
    fp32_backend: Backend, int8_backend: Backend, dataset: Dataset
) -> dict[str, Any] | None:
    """Return the scores under "fp32" and "int8", or None if no class is in `dataset`."""
    matches = match_class_names(fp32_backend.info.classes, dataset.classes)
    if all(index == NO_MATCH for index in matches):
        logger.info("AP is not measured, because --int8 has none of the model's classes.")
        return None
    split, samples = select_evaluation_split(dataset, None, fp32_backend.info.held_out)
    scores = {}
    for precision, backend in (("fp32", fp32_backend), ("int8", int8_backend)):
        # Predict here, because evaluate_split would raise the detection limits of PyTorch only.
        predictions = predict_samples(backend, samples, dataset.classes)
        scores[precision] = evaluate_split(
            backend, dataset, split, samples, predictions=predictions
        )
    return scores
