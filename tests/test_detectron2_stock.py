"""Detectron2's own classes and models work in the environment that `make env` creates."""

import json
import subprocess
import sys
import sysconfig
from pathlib import Path

import cv2
import numpy as np
import pytest
import torch
from detectron2 import model_zoo
from detectron2.data import DatasetCatalog, MetadataCatalog
from detectron2.data.datasets import register_coco_instances
from detectron2.engine import DefaultPredictor, DefaultTrainer
from detectron2.evaluation import COCOEvaluator
from detectron2.modeling import build_model
from detectron2.structures import Boxes, Instances
from detectron2.utils.analysis import FlopCountAnalysis, parameter_count
from detectron2.utils.collect_env import collect_env_info
from detectron2.utils.visualizer import Visualizer

ROOT = Path(__file__).parent.parent
IMAGE_SIZE = 64
BOX_XYXY = [8.0, 8.0, 48.0, 48.0]


@pytest.fixture
def image():
    pixels = np.zeros((IMAGE_SIZE, IMAGE_SIZE, 3), np.uint8)
    pixels[8:48, 8:48] = 255
    return pixels


@pytest.fixture
def dataset_name(tmp_path, image):
    """Register a COCO dataset of one image with one object."""
    name = "stock_squares"
    cv2.imwrite(str(tmp_path / "1.png"), image)
    annotation = {
        "id": 1,
        "image_id": 1,
        "category_id": 1,
        "bbox": [8, 8, 40, 40],
        "area": 1600,
        "iscrowd": 0,
    }
    labels = {
        "info": {},
        "images": [{"id": 1, "file_name": "1.png", "width": IMAGE_SIZE, "height": IMAGE_SIZE}],
        "annotations": [annotation],
        "categories": [{"id": 1, "name": "square"}],
    }
    (tmp_path / "labels.json").write_text(json.dumps(labels))
    register_coco_instances(name, {}, str(tmp_path / "labels.json"), str(tmp_path))
    DatasetCatalog.get(name)  # sets the mapping from category IDs to class indices
    yield name
    DatasetCatalog.remove(name)
    MetadataCatalog.remove(name)


@pytest.fixture
def cfg(tmp_path):
    """Return the config of a small Faster R-CNN with random weights."""
    cfg = model_zoo.get_config("COCO-Detection/faster_rcnn_R_50_FPN_1x.yaml")
    cfg.OUTPUT_DIR, cfg.MODEL.WEIGHTS, cfg.MODEL.DEVICE = str(tmp_path), "", "cpu"
    cfg.MODEL.PIXEL_STD = [57.0, 57.0, 57.0]
    cfg.MODEL.RESNETS.DEPTH, cfg.MODEL.RESNETS.RES2_OUT_CHANNELS = 18, 64
    cfg.MODEL.FPN.OUT_CHANNELS = cfg.MODEL.ROI_BOX_HEAD.FC_DIM = 16
    cfg.MODEL.ROI_HEADS.NUM_CLASSES, cfg.MODEL.ROI_HEADS.SCORE_THRESH_TEST = 1, 0.0
    cfg.INPUT.MIN_SIZE_TRAIN, cfg.INPUT.MIN_SIZE_TEST = (IMAGE_SIZE,), IMAGE_SIZE
    cfg.SOLVER.IMS_PER_BATCH, cfg.SOLVER.MAX_ITER, cfg.SOLVER.STEPS = 1, 2, ()
    cfg.DATALOADER.NUM_WORKERS, cfg.DATASETS.TEST = 0, ()
    torch.manual_seed(0)
    return cfg


def create_predictions():
    return Instances(
        (IMAGE_SIZE, IMAGE_SIZE),
        pred_boxes=Boxes(torch.tensor([BOX_XYXY])),
        scores=torch.tensor([0.9]),
        pred_classes=torch.tensor([0]),
    )


def test_default_predictor_loads_checkpoint_of_default_trainer(cfg, dataset_name, image):
    cfg.DATASETS.TRAIN = cfg.DATASETS.TEST = (dataset_name,)
    trainer = DefaultTrainer(cfg)
    initial_weight = trainer.model.roi_heads.box_predictor.cls_score.weight.detach().clone()
    trainer.train()
    trained_weight = trainer.model.roi_heads.box_predictor.cls_score.weight
    assert not torch.equal(trained_weight, initial_weight)

    cfg.MODEL.WEIGHTS = str(Path(cfg.OUTPUT_DIR, "model_final.pth"))
    predictor = DefaultPredictor(cfg)
    assert torch.equal(predictor.model.roi_heads.box_predictor.cls_score.weight, trained_weight)
    assert len(predictor(image)["instances"]) > 0


def test_coco_evaluator_scores_exact_prediction_100(dataset_name, tmp_path):
    evaluator = COCOEvaluator(dataset_name, output_dir=str(tmp_path))
    evaluator.reset()
    evaluator.process([{"image_id": 1}], [{"instances": create_predictions()}])
    assert evaluator.evaluate()["bbox"]["AP"] == pytest.approx(100)


def test_visualizer_draws_predictions(image):
    output = Visualizer(image).draw_instance_predictions(create_predictions()).get_image()
    assert output.shape == image.shape
    assert not np.array_equal(output, Visualizer(image).get_output().get_image())


def test_analysis_counts_parameters_and_flops(cfg, image):
    model = build_model(cfg).eval()
    assert parameter_count(model)[""] == sum(tensor.numel() for tensor in model.parameters())
    flops = FlopCountAnalysis(model, [{"image": torch.from_numpy(image).permute(2, 0, 1)}])
    # A 7×7 convolution from 3 to 64 channels, with stride 2.
    expected = 7 * 7 * 3 * 64 * (IMAGE_SIZE // 2) ** 2
    assert flops.by_module()["model.backbone.bottom_up.stem.conv1"] >= expected
    assert flops.total() > expected


def test_environment_report_lists_pytorch_version():
    assert torch.__version__ in collect_env_info()


def test_torchscript_compiles_user_modules():
    with pytest.warns(FutureWarning):
        module = torch.jit.script(torch.nn.ReLU())
    assert isinstance(module, torch.jit.ScriptModule)


def test_detectron2_imports_without_importing_lfip():
    code = "import sys, detectron2.modeling; assert 'lfip' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_importing_lfip_installs_hook_without_startup_file():
    code = f"""
import importlib.util, sys
sys.path += [{str(ROOT)!r}, {sysconfig.get_path("purelib")!r}]
import lfip
assert importlib.util.find_spec("detectron2")
assert not {{"torch", "detectron2"}} & sys.modules.keys()
import detectron2.modeling
"""
    # -S skips .pth files, as when a checkout is used without being installed.
    subprocess.run([sys.executable, "-S", "-c", code], check=True)
