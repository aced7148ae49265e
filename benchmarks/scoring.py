"""Evaluation time, excluding inference, with 200 detections per image.

DETECTRON2_DATASETS=VOCdevkit python benchmarks/scoring.py
"""

import time

import numpy as np
import torch
from detectron2.data import MetadataCatalog
from detectron2.structures import Boxes, Instances

from lfip.data.dataset import Dataset
from lfip.evaluation.evaluator import Evaluator
from lfip.evaluation.metrics import compute_scores
from lfip.structures.boxes import Predictions
from lfip.structures.sample import Sample


def sample_predictions(sample: Sample, rng: np.random.Generator) -> Predictions:
    """Return 20 predictions near an object and of its class, and 180 random ones."""
    object_indices = rng.integers(len(sample.boxes), size=20)
    origins = rng.uniform(0, 300, (180, 2))
    random_boxes = np.c_[origins, origins + rng.uniform(10, 200, (180, 2))]
    boxes = np.r_[sample.boxes[object_indices] + rng.normal(0, 5, (20, 4)), random_boxes].astype(
        np.float32
    )
    classes = np.r_[sample.classes[object_indices], rng.integers(20, size=180)]
    return Predictions(boxes, np.sort(rng.random(200, dtype=np.float32))[::-1].copy(), classes)


if __name__ == "__main__":
    start = time.perf_counter()
    dataset = Dataset(MetadataCatalog.get("voc_2007_test").dirname)
    samples = dataset.samples("test")
    print(f"reading and checking {len(samples)} images: {time.perf_counter() - start:.1f} s")
    generator = np.random.default_rng(0)
    predictions = [sample_predictions(sample, generator) for sample in samples]

    start = time.perf_counter()
    eval_map = compute_scores(
        samples, predictions, dataset.classes, voc=True
    ).get_headline_scores()["voc07_mAP"]
    print(f"lfip eval, COCO and VOC: {time.perf_counter() - start:.1f} s, mAP {eval_map:.2f}")

    start, evaluator = time.perf_counter(), Evaluator("voc_2007_test")
    evaluator.reset()
    for sample, (boxes, scores, classes) in zip(samples, predictions, strict=True):
        instances = Instances((1, 1), pred_boxes=Boxes(torch.tensor(boxes)))
        instances.scores, instances.pred_classes = torch.tensor(scores), torch.tensor(classes)
        evaluator.process([{"image_id": sample.image.stem}], [{"instances": instances}])
    train_net_map = evaluator.evaluate()["bbox"]["AP50"]
    print(f"train_net.py, VOC: {time.perf_counter() - start:.1f} s, mAP {train_net_map:.2f}")
