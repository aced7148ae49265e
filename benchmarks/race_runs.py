"""One run of race.py: how the peer trains, and how either model is exported and scored."""

import contextlib
import io
import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

import lfip
from lfip.data.dataset import Dataset
from lfip.process import get_cpu_count
from lfip.utils.images import read_image

LFIP_NAME, PEER_NAME = "LFIP", "YOLO26n"
# With its defaults, which suit long runs on a GPU, the peer scores far lower.
PEER_SETTINGS = {
    "val": False,
    "cache": "ram",
    "warmup_epochs": 0.5,
    "close_mosaic": 1,
    "plots": False,
}
PEER_BATCH, LARGE_INPUT = 8, 640
DEFAULT_THRESHOLD, EVALUATION_THRESHOLD = 0.25, 0.001
PEER_CALIBRATION_IMAGES = 128


class Run(NamedTuple):
    """One training run. Only full-length runs are exported in int8."""

    name: str
    minutes: float
    directory: str
    is_full_length: bool
    data: str
    split: str
    peer_size: int
    peer_weights: str
    peer_data: str

    def read_results(self) -> dict[str, Any]:
        path = Path(f"{self.directory}.json")
        return json.loads(path.read_text()) if path.exists() else {}

    def update_results(self, **results: Any) -> None:
        Path(f"{self.directory}.json").write_text(json.dumps(self.read_results() | results))

    def get_model_path(self, int8: bool) -> Path:
        if self.name == LFIP_NAME:
            return Path(self.directory, "int8.xml" if int8 else "model.pth")
        return Path(self.directory, "weights", "last_int8_openvino_model" if int8 else "last.pt")

    @property
    def equal_input_model(self) -> Path:
        return Path(self.directory, "equal_input.xml")


def train_peer(run: Run) -> None:
    """Train the peer. Its time budget excludes startup, unlike that of `lfip train`."""
    from ultralytics import YOLO

    model, directory = YOLO(run.peer_weights), Path(run.directory)
    # By default it uses all of the machine's cores but one, whatever the CPU affinity.
    model.add_callback("on_train_start", lambda _: torch.set_num_threads(get_cpu_count()))
    batch = PEER_BATCH // 2 if run.peer_size >= LARGE_INPUT else PEER_BATCH
    model.train(
        data=run.peer_data,
        time=run.minutes / 60,
        # `time` sets the length. With epochs=100 it would choose MuSGD over AdamW, and
        # without bf16 each step would take six times as long.
        epochs=5,
        imgsz=run.peer_size,
        batch=batch,
        nbs=batch,
        device="cpu",
        project=directory.parent,
        name=directory.name,
        **PEER_SETTINGS,
    )


def open_detector(run: Run, int8: bool, score: float = DEFAULT_THRESHOLD) -> Callable[..., Any]:
    if run.name == LFIP_NAME:
        return lfip.load(run.get_model_path(int8), score=score, fp32=True)
    from ultralytics import YOLO

    model = YOLO(run.get_model_path(int8), task="detect")
    return lambda pixels: model(pixels, imgsz=run.peer_size, conf=score, verbose=False)[0]


def export_int8(run: Run) -> None:
    if run.name == LFIP_NAME:
        lfip.export(run.get_model_path(False), run.get_model_path(True), int8=run.data)
        equal_input_path = run.equal_input_model
        lfip.export(run.get_model_path(False), equal_input_path, int8=run.data, size=run.peer_size)
        return
    from ultralytics import YOLO

    fraction = min(PEER_CALIBRATION_IMAGES / len(Dataset(run.data).samples("train")), 1.0)
    options = {"data": run.peer_data, "split": "train", "fraction": fraction}
    YOLO(run.get_model_path(False)).export(format="openvino", int8=True, **options)


def compute_coco_scores(run: Run, int8: bool) -> list[float]:
    """Return AP, AP50 and AP75, computed by pycocotools."""
    import supervision as sv

    dataset, detector = Dataset(run.data), open_detector(run, int8, EVALUATION_THRESHOLD)
    samples, annotations, predictions = dataset.samples(run.split), [], []
    for image, sample in enumerate(samples):
        for box, label in zip(_convert_to_xywh(sample.boxes), sample.classes.tolist(), strict=True):
            fields = {"id": len(annotations) + 1, "area": box[2] * box[3], "iscrowd": 0}
            annotations.append({"image_id": image, "category_id": label, "bbox": box, **fields})
        boxes = detector(read_image(sample.image))
        boxes = boxes if run.name == LFIP_NAME else sv.Detections.from_ultralytics(boxes)
        rows = _convert_to_xywh(boxes.xyxy), boxes.class_id.tolist(), boxes.confidence.tolist()
        for box, label, score in zip(*rows, strict=True):
            predictions.append(
                {"image_id": image, "category_id": label, "bbox": box, "score": score}
            )
    with contextlib.redirect_stdout(io.StringIO()):
        ground_truth = COCO()
        ground_truth.dataset = {
            "images": [{"id": image} for image in range(len(samples))],
            "categories": [{"id": label} for label in range(len(dataset.classes))],
            "annotations": annotations,
        }
        ground_truth.createIndex()
        scorer = COCOeval(ground_truth, ground_truth.loadRes(predictions), "bbox")
        scorer.evaluate()
        scorer.accumulate()
        scorer.summarize()
    return (100 * scorer.stats[:3]).tolist()


def score_model(run: Run) -> None:
    if run.is_full_length:
        export_int8(run)
        run.update_results(int8_AP=compute_coco_scores(run, int8=True)[0])
    size = (
        lfip.load(run.get_model_path(False)).backend.info.input_shape
        if run.name == LFIP_NAME
        else 0
    )
    scores = dict(zip(("AP", "AP50", "AP75"), compute_coco_scores(run, int8=False), strict=True))
    run.update_results(size=str(size or run.peer_size), **scores)


def _convert_to_xywh(boxes_xyxy: np.ndarray) -> list[list[float]]:
    return np.hstack([boxes_xyxy[:, :2], boxes_xyxy[:, 2:] - boxes_xyxy[:, :2]]).tolist()


if __name__ == "__main__":
    {"train-peer": train_peer, "score": score_model}[sys.argv[1]](Run(*json.loads(sys.argv[2])))
