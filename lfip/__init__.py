"""LFIP-SSD for Detectron2. Imports are inside the functions, so that `import lfip` is fast."""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lfip import model_zoo
from lfip.errors import LfipError, require_detectron2
from lfip.utils.precision import Precision
from lfip.utils.torch_compat import install_import_hook
from lfip.version import VERSION

if TYPE_CHECKING:
    from detectron2.config import CfgNode

    from lfip.data.dataset import DataLike
    from lfip.engine.fit import TrainResult
    from lfip.engine.hooks.progress import Epoch
    from lfip.inference.detector import Detector
    from lfip.inference.sources import SourcesLike
    from lfip.labelling.label import LabelResult
    from lfip.structures.input_shape import SizeLike

__all__ = [
    "LfipError",
    "add_lfip_config",
    "check",
    "evaluate",
    "export",
    "label",
    "load",
    "model_zoo",
    "train",
]
__version__ = VERSION

# Approximately the start of the process, from which `lfip train --minutes` counts.
IMPORTED_AT = time.monotonic()

install_import_hook()


def add_lfip_config(cfg: CfgNode) -> None:
    """Add LFIP's keys to a Detectron2 config, and register its model for `build_model`."""
    require_detectron2()
    import lfip.modeling  # noqa: F401
    from lfip.config import keys
    from lfip.data.catalog import replace_voc_loaders

    keys.add_lfip_config(cfg)
    replace_voc_loaders()


def load(
    model: str | os.PathLike[str],
    *,
    score: float | None = None,
    fp32: bool = False,
    device: str | None = None,
    size: SizeLike | None = None,
) -> Detector:
    """Load a model as a Detector, which is called on an image or a list of images.

    Args:
        model: a .pth, .onnx or .xml file, "lite-voc" or "lite-fast".
        score: the score threshold. By default, the threshold stored in the model.
        fp32: disable reduced precision.
        device: "cpu", "cuda" or "cuda:N". By default, a GPU if one is available.
        size: for a .pth, another input size: a side, "WIDTHxHEIGHT" or (height, width).
    """
    from lfip.inference.backends.build import open_backend
    from lfip.inference.detector import Detector

    precision = Precision.FP32 if fp32 else Precision.FASTEST
    return Detector(open_backend(model, precision=precision, device=device, size=size), score)


def train(
    data: DataLike,
    *,
    model: str | os.PathLike[str] | None = None,
    epochs: float | None = None,
    minutes: float | None = None,
    size: SizeLike | None = None,
    batch: int | None = None,
    device: str | None = None,
    train_split: str | None = None,
    out: str | os.PathLike[str] | None = None,
    resume: bool = False,
    overrides: Mapping[str, Any] | Sequence[Any] = (),
    on_epoch: Callable[[Epoch], object] | None = None,
    started: float | None = None,
) -> TrainResult:
    """Train a model, as `lfip train` does. Options left as None are selected from the dataset.

    Args:
        data: a dataset's directory, zip, data.yaml or label file; or a list of them.
        model: a model's name, a yaml file, or a .pth to fine-tune.
        epochs, minutes: the training length. Give at most one of the two.
        size: the input size: a side, "WIDTHxHEIGHT" or (height, width).
        batch: the batch size, summed over all processes.
        device: "cpu", "cuda" or "cuda:N".
        train_split: the split to train on, if not `train`.
        out: the output directory. By default, a new one under runs/.
        resume: resume the run in `out`, or the latest run if `out` is None.
        overrides: config values: a dict, or KEY, VALUE pairs in one list.
        on_epoch: called after each epoch with an object that has `epoch`, `progress`, `loss` and
            `scores`.
        started: the time.monotonic() from which `minutes` count; by default, now.

    Returns:
        The paths `model` and `report`, the name of the validation `split`, and its `scores`.
    """
    started = time.monotonic() if started is None else started
    require_detectron2("Training")
    from lfip.engine.fit import run_training
    from lfip.engine.options import TrainOptions
    from lfip.structures.input_shape import InputShape

    option_overrides: list[Any] = []
    values_by_key = {
        "INPUT.SIZE": None if size is None else InputShape.parse(size).config_value,
        "SOLVER.IMS_PER_BATCH": batch,
        "MODEL.DEVICE": device,
    }
    for key, value in values_by_key.items():
        if value is not None:
            option_overrides += [key, value]
    if isinstance(overrides, Mapping):
        overrides = [item for pair in overrides.items() for item in pair]
    options = TrainOptions(
        None if model is None else str(model), epochs, minutes, [*option_overrides, *overrides]
    )
    return run_training(data, options, train_split, out, resume, started, on_epoch)


def check(
    data: DataLike, *, size: SizeLike | None = None, out: str | os.PathLike[str] | None = None
) -> dict[str, Any]:
    """Return the statistics and problems of datasets, as `lfip check --json` prints them.

    Args:
        data: as for `train`.
        size: the input size at which to count tiny objects. By default, the one `train` selects.
        out: a directory for an HTML page that shows the labels. Its path is returned as "page".
    """
    from lfip.data.check import check_dataset
    from lfip.data.dataset import Dataset

    result = check_dataset(Dataset(data), size)
    if out is None:
        return result.to_summary()
    from lfip.data.check_report import write_check_report

    return result.to_summary() | {"page": str(write_check_report(result, Path(out)))}


def evaluate(
    model: str | os.PathLike[str],
    data: DataLike,
    *,
    split: str | None = None,
    out: str | os.PathLike[str] | None = None,
    tile: bool = False,
    fp32: bool = False,
    device: str | None = None,
    size: SizeLike | None = None,
) -> dict[str, Any]:
    """Evaluate a model and return its metrics, as `lfip eval --json` prints them.

    Args:
        model, device, size: as for `load`.
        data: as for `train`.
        split: by default, the validation split.
        out: a directory for report.html. If None, no report is written.
        tile: also run on overlapping tiles, to detect small objects.
        fp32: disable reduced precision, even if the model was trained with it.
    """
    from lfip.data.dataset import Dataset
    from lfip.evaluation.evaluate import evaluate_dataset
    from lfip.inference.backends.build import open_backend

    precision = Precision.FP32 if fp32 else Precision.AS_TRAINED
    backend = open_backend(model, precision=precision, device=device, size=size, for_scoring=True)
    return evaluate_dataset(backend, Dataset(data), split, None if out is None else Path(out), tile)


def export(
    model: str | os.PathLike[str],
    out: str | os.PathLike[str],
    *,
    int8: str | os.PathLike[str] | None = None,
    size: SizeLike | None = None,
) -> dict[str, Any] | None:
    """Export a model to ONNX or OpenVINO. The file is written only if it passes verification.

    Args:
        model: a .pth file, "lite-voc" or "lite-fast".
        out: a .onnx or .xml file. An existing file is replaced only if it is an export.
        int8: a dataset or a directory of images with which to calibrate int8 quantization.
        size: the input size. By default, the model's.

    Returns:
        The metrics under "fp32" and "int8" if `int8` has labels of the model's classes, else None.
    """
    require_detectron2("Exporting", "export")
    from lfip.deploy.export import export_model

    return export_model(model, Path(out), int8, size)


def label(
    source: SourcesLike,
    out: str | os.PathLike[str],
    *,
    model: str | os.PathLike[str] | None = None,
    find: str | Sequence[str] | None = None,
    format: str = "yolo",
    score: float | None = None,
    every: int = 1,
    tile: bool = False,
    teacher: str | None = None,
    device: str | None = None,
) -> LabelResult:
    """Write a model's detections as a dataset, with an HTML page for reviewing them.

    Args:
        source: images, videos, directories, globs or URLs.
        out: a new or empty directory.
        model: as for `load`.
        find: instead of `model`, the class names for an open-vocabulary detector.
        format: "yolo", "coco" or "voc".
        score: the score threshold for a label. By default, the model's.
        every: use every Nth frame of a video. Near-duplicate frames are always skipped.
        tile: also run on overlapping tiles, to detect small objects.
        teacher: for `find`, another OWL-ViT model on Hugging Face, or a directory that holds one.
        device: as for `load`.
    """
    from lfip.labelling.label import label_sources

    return label_sources(
        source,
        Path(out),
        model,
        find,
        format,
        score,
        every=every,
        tile=tile,
        teacher=teacher,
        device=device,
    )
