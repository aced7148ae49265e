"""A Detectron2 evaluator with the metrics of `lfip eval`."""

import json
import logging
import math
from collections import OrderedDict
from pathlib import Path
from typing import Any

import numpy as np
import torch
from detectron2.data import MetadataCatalog
from detectron2.evaluation import DatasetEvaluator
from detectron2.structures import Instances
from detectron2.utils import comm

from lfip.data.catalog import load_samples
from lfip.data.dataset_dicts import get_image_id
from lfip.evaluation.metrics import IOU50_INDEX, IOU75_INDEX, Scores, compute_scores
from lfip.evaluation.summary import format_class_table, format_coco_summary
from lfip.structures.boxes import Predictions
from lfip.utils.file_io import write_text

# A child of Detectron2's logger, so that the tables appear wherever its evaluation log does.
logger = logging.getLogger("detectron2.evaluation.lfip")

COCO_RESULTS_FILENAME = "coco_instances_results.json"


class Evaluator(DatasetEvaluator):
    """Scores any registered dataset, and returns the result keys of Detectron2's evaluators.

    A Pascal VOC dataset is scored by the VOC rules, so that "AP50" is the mAP of the literature,
    and any other by COCO's. COCO's summary and a per-class table are logged for both.

    Attributes:
        predictions: after `evaluate`, on rank 0, the detections in each image, in dataset order.
    """

    def __init__(
        self,
        dataset_name: str,
        output_dir: str | Path | None = None,
        *,
        with_threshold: bool = False,
    ) -> None:
        """
        Args:
            dataset_name: a name in Detectron2's DatasetCatalog.
            output_dir: the directory for the detections in COCO's results format.
            with_threshold: also return the operating point of the best F1, as "best_f1". Its
                threshold is a hyperparameter, so enable this only for validation data.
        """
        self.dataset_name = dataset_name
        self.samples = load_samples(dataset_name)
        self.metadata = MetadataCatalog.get(dataset_name)
        self.output_dir, self.with_threshold = output_dir, with_threshold
        self.is_voc = all(self.metadata.get(key) for key in ("dirname", "split", "year"))
        self.predictions: list[Predictions] = []
        self._predictions_by_id: dict[int | str, Predictions] = {}

    def reset(self) -> None:
        self._predictions_by_id = {}

    def process(self, inputs: list[dict[str, Any]], outputs: list[dict[str, Any]]) -> None:
        batch = _convert_to_predictions([output["instances"] for output in outputs])
        self._predictions_by_id.update(zip(map(get_image_id, inputs), batch, strict=True))

    def evaluate(self) -> dict[str, Any] | None:
        shards = comm.gather(self._predictions_by_id)
        if not comm.is_main_process():
            return None
        predictions_by_id = {key: value for shard in shards for key, value in shard.items()}
        # A custom test loader may omit images.
        image_ids = [image_id for image_id in self.samples if image_id in predictions_by_id]
        samples = [self.samples[image_id] for image_id in image_ids]
        self.predictions = [predictions_by_id[image_id] for image_id in image_ids]
        results = OrderedDict()
        # A dataset such as COCO's test-dev has no labels.
        if any(len(sample.boxes) for sample in samples):
            scores = compute_scores(samples, self.predictions, self._get_classes(), voc=self.is_voc)
            # Detectron2 documents `year` as an int, and users also pass a string.
            voc_ap = (
                scores.voc07_ap if "2007" in str(self.metadata.get("year")) else scores.voc10_ap
            )
            logger.info(f"COCO metrics on {self.dataset_name}:\n{format_coco_summary(scores)}")
            logger.info(f"Per-class metrics:\n{format_class_table(scores, voc_ap)}")
            results["bbox"] = (
                _build_coco_results(scores)
                if voc_ap is None
                else _build_voc_results(scores, voc_ap)
            )
            if self.with_threshold and scores.best_f1:
                results["best_f1"] = scores.best_f1._asdict()
        if self.output_dir is not None and not self.is_voc:
            self._write_detections(predictions_by_id, Path(self.output_dir, COCO_RESULTS_FILENAME))
        return results

    def _get_classes(self) -> list[str]:
        if names := self.metadata.get("thing_classes"):
            return list(names)
        max_index = max(sample.classes.max(initial=0) for sample in self.samples.values())
        return [str(index) for index in range(max_index + 1)]

    def _write_detections(
        self, predictions_by_id: dict[int | str, Predictions], path: Path
    ) -> None:
        id_map = self.metadata.get("thing_dataset_id_to_contiguous_id", {})
        category_ids = {index: int(category_id) for category_id, index in id_map.items()}
        # Detectron2's LVIS loader subtracts 1 from the category ids, and records no mapping.
        offset = int(self.metadata.get("evaluator_type") == "lvis")
        detections = [
            {
                "image_id": image_id,
                "category_id": category_ids.get(class_index, class_index + offset),
                "bbox": [x1, y1, x2 - x1, y2 - y1],
                "score": score,
            }
            for image_id, predictions in predictions_by_id.items()
            for (x1, y1, x2, y2), score, class_index in predictions.iter_rows()
        ]
        write_text(path, json.dumps(detections))


def _build_coco_results(scores: Scores) -> dict[str, float]:
    results = scores.get_headline_scores()
    for index, name in enumerate(scores.classes):
        results[f"AP-{name}"] = scores.get_headline_scores(index)["AP"]
    return {name: math.nan if value is None else value for name, value in results.items()}


def _build_voc_results(scores: Scores, voc_ap: np.ndarray) -> dict[str, float]:
    ap50 = voc_ap[:, IOU50_INDEX]
    metrics = {"AP": voc_ap, "AP50": ap50, "AP75": voc_ap[:, IOU75_INDEX]}
    results = {name: 100 * float(np.nanmean(values)) for name, values in metrics.items()}
    per_class = zip(scores.classes, (100 * ap50).tolist(), strict=True)
    return results | {f"AP50-{name}": value for name, value in per_class}


def _convert_to_predictions(batch: list[Instances]) -> list[Predictions]:
    """Copy `batch` to the host as one tensor, so that the device is synchronized only once."""
    boxes = torch.cat([instances.pred_boxes.tensor for instances in batch])
    scores = torch.cat([instances.scores for instances in batch])
    classes = torch.cat([instances.pred_classes for instances in batch])
    table = torch.column_stack([boxes, scores.float(), classes.float()]).cpu().numpy()
    ends = np.cumsum([len(instances) for instances in batch])
    return [
        Predictions(rows[:, :4], rows[:, 4], rows[:, 5].astype(np.int64)).sort_by_score()
        for rows in np.split(table, ends[:-1])
    ]
