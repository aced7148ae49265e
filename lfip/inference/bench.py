"""`lfip bench`: latency from a decoded image to final boxes, parameters and FLOPs."""

import os
import statistics
import tempfile
import time
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np

from lfip.data.synthetic import draw_scene
from lfip.errors import require_detectron2
from lfip.inference.backends.build import EXPORTED_SUFFIXES, open_backend
from lfip.inference.detector import Detector
from lfip.model_zoo.shipped import get_shipped_config_path, resolve_model_path
from lfip.process import keep_freed_memory
from lfip.structures.input_shape import SizeLike
from lfip.utils.images import ImageLike, read_image
from lfip.utils.precision import Precision
from lfip.utils.suffixes import YAML_SUFFIXES


def benchmark_model(
    model: str | os.PathLike[str],
    image: ImageLike | None = None,
    *,
    fp32: bool = False,
    device: str | None = None,
    size: SizeLike | None = None,
) -> dict[str, Any]:
    """Measure the latency of a model or an untrained config, and count parameters and FLOPs.

    Args:
        model: a model file, the name of a shipped model, or a yaml config, which is timed with
            random weights.
        image: as for benchmark_detector.
        fp32, device, size: as for `lfip.load`.

    Returns:
        benchmark_detector's result, with count_complexity's "parameters" and "flops". Counting
        needs Detectron2 and a config, so the light install and exported files omit them.
    """
    path = resolve_model_path(model)
    if path.suffix.lower() in YAML_SUFFIXES:
        with tempfile.TemporaryDirectory() as directory:
            model_path = Path(directory, "untrained.pth")
            _write_untrained_model(path, model_path)
            return benchmark_model(model_path, image, fp32=fp32, device=device, size=size)
    precision = Precision.FP32 if fp32 else Precision.FASTEST
    backend = open_backend(model, precision=precision, device=device, size=size)
    if backend.path.suffix.lower() == ".pth":
        keep_freed_memory()
    result = benchmark_detector(Detector(backend), image)
    if path.suffix.lower() in EXPORTED_SUFFIXES or find_spec("detectron2") is None:
        return result
    from lfip.checkpoint.model_file import ModelFile
    from lfip.modeling import count_complexity

    cfg = ModelFile.read(path).cfg
    cfg.INPUT.SIZE = result["input_size"]
    return result | count_complexity(cfg)


def benchmark_detector(detector: Detector, image: ImageLike | None = None) -> dict[str, Any]:
    """Measure the median latency at batch size 1 and at the backend's preferred batch size.

    Args:
        detector: the model to time.
        image: the input. The default is a synthetic scene.
    """
    synthetic_image = draw_scene(np.random.default_rng(0), 640, 480, 12)[0]
    pixels, backend = read_image(synthetic_image if image is None else image), detector.backend
    runs = []
    for batch_size in sorted({1, backend.batch_size}):
        seconds = (
            measure_median_seconds(partial(detector.predict_batch, [pixels] * batch_size))
            / batch_size
        )
        runs.append(
            {"batch": batch_size, "ms_per_image": 1000 * seconds, "images_per_second": 1 / seconds}
        )
    size = backend.info.input_shape.config_value
    return {"runtime": backend.runtime, "input_size": size, "runs": runs}


def measure_median_seconds(function: Callable[[], object], budget: float = 2.0) -> float:
    """Return the median time of 3 or more calls over about `budget` seconds, after one warm-up."""
    function()
    durations: list[float] = []
    while len(durations) < 3 or sum(durations) < budget:
        start = time.perf_counter()
        function()
        durations.append(time.perf_counter() - start)
    return statistics.median(durations)


def _write_untrained_model(config_path: Path, model_path: Path) -> None:
    require_detectron2("Benchmarking a config")
    from lfip.checkpoint.model_file import ModelFile
    from lfip.config import load_config
    from lfip.modeling import LFIP

    shipped_path = get_shipped_config_path(config_path.stem)
    if not config_path.exists() and not config_path.parent.name and shipped_path.is_file():
        config_path = shipped_path
    cfg = load_config(config_path)
    classes = [f"class_{index}" for index in range(cfg.MODEL.LFIP.NUM_CLASSES)]
    ModelFile(LFIP(cfg, pretrained=False).state_dict(), cfg, classes).write(model_path)
