"""Selection of the calibration images, and comparison of an int8 model with fp32 on them."""

import logging
from collections.abc import Sequence
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

import numpy as np

from lfip.data.dataset import Dataset
from lfip.data.partition import get_default_train_split
from lfip.data.synthetic import draw_scene
from lfip.errors import LfipError
from lfip.inference.backends.base import Backend, ModelInfo
from lfip.inference.detector import Detector
from lfip.structures.boxes import Predictions, compute_iou
from lfip.utils.images import read_image
from lfip.utils.paths import filter_images, walk_files

logger = logging.getLogger(__name__)

MAX_CALIBRATION_IMAGES = 128
# Images without detections are left out of the calibration if this many others remain.
MIN_CALIBRATION_IMAGES = 8
# Detections are compared down to this fraction of the model's score threshold.
COMPARED_SCORE_FRACTION = 0.5
MATCH_IOU = 0.5
# lite-fast calibrated on VOC images reaches 0.85; on the same images at 1/6 brightness, 0.55.
MIN_AGREEMENT, WARNING_AGREEMENT = 0.5, 0.7
# If a smaller fraction of the images has a detection, synthetic scenes are compared too.
MIN_POSITIVE_FRACTION = 0.1
# Their detections have low, unstable scores. lite-fast reaches 0.5 to 0.65 after calibration on
# well-exposed images of any subject, and 0.17 after calibration on black frames.
MIN_SYNTHETIC_AGREEMENT = 0.35
SYNTHETIC_OBJECT_COUNTS = (2, 4, 8, 16) * 2
SYNTHETIC_TOP_K = 10
MIN_USEFUL_SPEEDUP = 1.1


class InferenceRun(NamedTuple):
    """A backend's unfiltered predictions for each image, and its lowest latency in seconds."""

    predictions: list[Predictions]
    latency: float


def load_calibration_images(data: Path, info: ModelInfo) -> tuple[Dataset | None, list[np.ndarray]]:
    """Return the dataset at `data`, or None if it has no labels, and the model's input images.

    The images are a seeded sample of the training split or, without labels, of all image files.
    """
    try:
        dataset = Dataset(data)
        paths = [sample.image for sample in dataset.samples(get_default_train_split(dataset))]
    except LfipError as error:
        dataset, paths = None, filter_images(walk_files(data) if data.is_dir() else [data])
        if paths:
            logger.info(f"AP is not measured, because --int8 is not a labelled dataset: {error}")
    if not paths:
        raise LfipError(f"--int8 {data} contains no images.")
    indices = np.random.default_rng(0).permutation(len(paths))[:MAX_CALIBRATION_IMAGES]
    images = (read_image(paths[index], pixel_range=info.pixel_range) for index in indices)
    return dataset, [info.input_shape.resize_to_input(image) for image in images]


class Calibration:
    """The calibration images and the fp32 model's predictions on them.

    Args:
        fp32_backend: the exported fp32 model, in the runtime that will run the int8 model.
        images: uint8 BGR arrays (H, W, 3) at the model's input shape.
    """

    def __init__(self, fp32_backend: Backend, images: Sequence[np.ndarray]) -> None:
        self._backend, self._images = fp32_backend, images
        self._reference = run_backend(fp32_backend, images)
        self._threshold = Detector(fp32_backend).score
        self._min_score = COMPARED_SCORE_FRACTION * self._threshold
        self._top_scores = np.array([row.scores[0] for row in self._reference.predictions])

    def select_images(self) -> list[np.ndarray]:
        """Return the images to calibrate on, by descending top score.

        An activation range is a mean over images, so blank frames would shrink it. The
        sensitivity analysis uses the first images.
        """
        order = np.argsort(-self._top_scores, kind="stable")
        positive_count = (self._top_scores >= self._min_score).sum()
        if positive_count >= MIN_CALIBRATION_IMAGES:
            order = order[:positive_count]
        return [self._images[index] for index in order]

    def verify_int8(self, int8_backend: Backend) -> None:
        """Log the agreement with fp32 and the speedup. Raise LfipError if the agreement is low."""
        run = run_backend(int8_backend, self._images)
        agreement = compute_agreement(
            self._reference.predictions, run.predictions, min_score=self._min_score
        )
        _require_agreement(agreement, MIN_AGREEMENT, "the calibration images")
        if (self._top_scores >= self._threshold).mean() < MIN_POSITIVE_FRACTION:
            self._verify_on_synthetic_scenes(int8_backend)
        else:
            logger.log(
                logging.WARNING if agreement < WARNING_AGREEMENT else logging.INFO,
                f"int8 has {agreement:.0%} agreement with fp32 on {len(self._images)} images.",
            )
        speedup = self._reference.latency / run.latency
        summary = f"On this CPU, int8 runs at {speedup:.1f} times the speed of fp32"
        if speedup >= MIN_USEFUL_SPEEDUP:
            logger.info(f"{summary}.")
        elif int8_backend.path.suffix.lower() == ".onnx":
            logger.warning(f"{summary}, so it only saves space. For speed, export to .xml.")
        else:
            logger.warning(f"{summary}, so it only saves space.")

    def _verify_on_synthetic_scenes(self, int8_backend: Backend) -> None:
        """Two models that detect nothing agree, so test on images with full contrast."""
        rng, (height, width) = np.random.default_rng(0), self._backend.info.input_shape
        scenes = [draw_scene(rng, width, height, count)[0] for count in SYNTHETIC_OBJECT_COUNTS]
        runs = (run_backend(backend, scenes) for backend in (self._backend, int8_backend))
        agreement = compute_agreement(*(run.predictions for run in runs), top_k=SYNTHETIC_TOP_K)
        _require_agreement(agreement, MIN_SYNTHETIC_AGREEMENT, "synthetic test images")
        logger.warning(
            f"The model detects objects in under {MIN_POSITIVE_FRACTION:.0%} of the calibration "
            "images, so int8 may be inaccurate. Give --int8 images that contain its classes."
        )


def run_backend(backend: Backend, images: Sequence[np.ndarray]) -> InferenceRun:
    """Run `backend` on each (H, W, 3) image at batch size 1."""
    predictions, latencies = [], []
    for image in images:
        start = perf_counter()
        outputs = backend(image[None])
        latencies.append(perf_counter() - start)
        predictions.append(Predictions(*(output[0] for output in outputs)))
    # The minimum excludes compilation and interference from other processes.
    return InferenceRun(predictions, min(latencies))


def compute_agreement(
    first: Sequence[Predictions],
    second: Sequence[Predictions],
    *,
    min_score: float = 0.0,
    top_k: int | None = None,
) -> float:
    """Return the fraction of two models' total detection score that the other model reproduces.

    A detection's match is the other model's highest-scoring box of its class above MATCH_IOU. It
    reproduces the lower of the two scores. For example, one box with scores 0.8 and 0.4 gives
    (0.4 + 0.4) / (0.8 + 0.4) = 0.67. Without detections the result is 1; with NaN it is 0.

    Args:
        first, second: each model's predictions for the same images, by descending score.
        min_score: ignore detections below this score, except as matches.
        top_k: ignore all but this many detections per image, except as matches.
    """
    reproduced = total = 0.0
    for pair in zip(first, second, strict=True):
        for source, target in (pair, pair[::-1]):
            if not (np.isfinite(source.boxes).all() and np.isfinite(source.scores).all()):
                return 0.0
            source = source.where(slice(top_k))
            source = source.where(source.scores >= min_score)
            is_match = compute_iou(source.boxes, target.boxes) > MATCH_IOU
            is_match &= source.classes[:, None] == target.classes
            match_scores = (is_match * target.scores).max(axis=1, initial=0)
            reproduced += np.minimum(source.scores, match_scores).sum()
            total += source.scores.sum()
    return float(reproduced / total) if total else 1.0


def _require_agreement(agreement: float, minimum: float, description: str) -> None:
    if agreement < minimum:
        raise LfipError(
            f"int8 has {agreement:.0%} agreement with fp32 on {description}; at least "
            f"{minimum:.0%} is required. No file was written.\nCalibrate on well-exposed images "
            "that contain the model's classes, or export without --int8."
        )
