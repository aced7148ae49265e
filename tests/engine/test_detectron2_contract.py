"""The Detectron2 interfaces that docs/detectron2.md documents."""

import pickle
import re
from pathlib import Path

import pytest
import timm
import torch
from detectron2.config import get_cfg
from detectron2.data import build_detection_train_loader
from detectron2.engine import DefaultTrainer, hooks
from detectron2.modeling import build_model
from fvcore.common.param_scheduler import LinearParamScheduler

import lfip
from lfip import LfipError
from lfip.checkpoint.model_file import ModelFile
from lfip.config.unsupported_keys import (
    HOOK_KEYS,
    SCHEDULER_KEYS,
    TEST_LOADER_KEYS,
    TRAIN_LOADER_KEYS,
    reject_unsupported_keys,
    reject_unsupported_model_keys,
)
from lfip.data.catalog import register_samples
from lfip.data.dataset import Dataset
from lfip.engine.trainer import Trainer
from tests.helpers import ROOT, make_scene_inputs

TIMM_OVERRIDES = ["MODEL.BACKBONE.NAME", "build_timm_backbone", "MODEL.TIMM.NAME", "test_resnet"]
SMALL_OVERRIDES = [
    *("MODEL.BACKBONE.PRETRAINED", False, "MODEL.LFIP.NUM_CLASSES", 3, "MODEL.DEVICE", "cpu"),
    *("INPUT.SIZE", 64, "OUTPUT_DIR", ".", "SEED", 0),
    *("SOLVER.IMS_PER_BATCH", 2, "SOLVER.MAX_ITER", 4, "DATALOADER.NUM_WORKERS", 0),
    *("DATASETS.TRAIN", ("shapes",), "DATASETS.TEST", ()),
]
# Keys that only Detectron2's own loader reads.
STOCK_LOADER_OVERRIDES = ["INPUT.MIN_SIZE_TRAIN", (80,), "INPUT.CROP.ENABLED", True]
RESNET_OVERRIDES = [
    *("MODEL.BACKBONE.NAME", "build_resnet_backbone", "MODEL.RESNETS.DEPTH", 18),
    *("MODEL.RESNETS.RES2_OUT_CHANNELS", 64),
]


@pytest.fixture(autouse=True)
def registered_shapes(shapes):
    dataset = Dataset(shapes)
    register_samples("shapes", dataset.samples("val"), dataset.classes)


def make_config(*settings, name="lite"):
    cfg = get_cfg()
    lfip.add_lfip_config(cfg)
    cfg.merge_from_file(str(ROOT / "configs" / f"{name}.yaml"))
    cfg.merge_from_list([*TIMM_OVERRIDES, *SMALL_OVERRIDES, *settings])
    return cfg


def run_trainer(trainer, resume=False):
    """Train, and return the learning rate of each step."""
    rates = []
    record_hook = hooks.CallbackHook(
        before_step=lambda t: rates.append(t.optimizer.param_groups[0]["lr"])
    )
    trainer.register_hooks([record_hook])
    trainer.resume_or_load(resume)
    trainer.train()
    return rates


@pytest.mark.parametrize("name", ["lite", "voc_lfip300"])
def test_default_trainer_trains_from_imagenet_weights(name):
    source = timm.create_model("test_resnet")
    torch.save(source.state_dict(), "imagenet.pth")
    initialization = "MODEL.BACKBONE.PRETRAINED", True, "MODEL.BACKBONE.WEIGHTS", "imagenet.pth"
    trainer = DefaultTrainer(
        make_config(
            *STOCK_LOADER_OVERRIDES, *initialization, "MODEL.BACKBONE.FREEZE_AT", 2, name=name
        )
    )
    assert min(run_trainer(trainer)) > 0
    assert torch.equal(trainer.model.network.trunk.backbone.model.bn1.bias, source.bn1.bias)
    assert torch.equal(
        trainer.model.network.trunk.backbone.model.conv1[0].weight, source.conv1[0].weight
    )
    lfip_trainer = Trainer(make_config("MODEL.WEIGHTS", "model_final.pth", name=name))
    lfip_trainer.resume_or_load(False)
    torch.testing.assert_close(lfip_trainer.detector.state_dict(), trainer.model.state_dict())


def test_training_fails_if_imagenet_weights_are_unavailable():
    model = build_model(make_config("MODEL.BACKBONE.PRETRAINED", True))
    with pytest.raises(LfipError, match="Cannot fetch the ImageNet weights"):
        model(make_scene_inputs())
    model.load_state_dict(model.state_dict())
    assert model(make_scene_inputs())["loss_cls"] > 0


def test_trainer_uses_custom_train_loader():
    batches = []

    class CustomTrainer(Trainer):
        @classmethod
        def build_train_loader(cls, cfg):
            for batch in build_detection_train_loader(cfg):
                batches.append(batch)
                yield batch

    trainer = CustomTrainer(
        make_config(*STOCK_LOADER_OVERRIDES, "DATALOADER.NUM_WORKERS", -1, "VIS_PERIOD", 1)
    )
    run_trainer(trainer)
    assert len(batches) == 4
    assert trainer.step.batch is batches[-1]


@pytest.mark.parametrize(
    ("schedule", "expected"),
    [
        (lambda optimizer: torch.optim.lr_scheduler.StepLR(optimizer, 1, 0.5), [8, 4, 2, 1]),
        (lambda _: LinearParamScheduler(1, 0), [8, 6, 4, 2]),
    ],
)
def test_trainer_uses_and_resumes_custom_optimizer_and_scheduler(schedule, expected):
    class CustomTrainer(Trainer):
        @classmethod
        def build_optimizer(cls, cfg, model):
            return torch.optim.SGD(model.parameters(), lr=8e-4)

        @classmethod
        def build_lr_scheduler(cls, cfg, optimizer):
            return schedule(optimizer)

    cfg, expected = make_config("SOLVER.CHECKPOINT_PERIOD", 2), [rate / 1e4 for rate in expected]
    assert run_trainer(CustomTrainer(cfg)) == pytest.approx(expected)
    interrupted_trainer = CustomTrainer(cfg)
    Path("model_final.pth").unlink()
    interrupted_trainer.register_hooks([hooks.CallbackHook(after_step=lambda t: 1 / (t.iter - 1))])
    with pytest.raises(ZeroDivisionError):
        run_trainer(interrupted_trainer)
    assert run_trainer(CustomTrainer(cfg), resume=True) == pytest.approx(expected[2:])


def test_trainer_applies_warmup_and_step_decay():
    settings = "SOLVER.LR_SCHEDULER_NAME", "WarmupMultiStepLR", "SOLVER.STEPS", (3,)
    rates = run_trainer(
        Trainer(make_config(*settings, "SOLVER.WARMUP_ITERS", 2, "SOLVER.WARMUP_FACTOR", 0.5))
    )
    assert rates == pytest.approx([0.003, 0.0045, 0.006, 0.0003])


@pytest.mark.parametrize("name", ["lite", "voc_lfip300"])
@pytest.mark.parametrize("key", ["MODEL.WEIGHTS", "MODEL.BACKBONE.WEIGHTS"])
def test_detectron2_resnet_trains_from_pkl_weights(name, key):
    source = build_model(make_config(*RESNET_OVERRIDES)).network.trunk.backbone
    weights = {k: 0.5 * v.numpy() for k, v in source.state_dict().items()}
    Path("R-18.pkl").write_bytes(pickle.dumps({"model": weights, "__author__": "a test"}))
    initialization = (
        "MODEL.BACKBONE.PRETRAINED",
        True,
        "MODEL.BACKBONE.FREEZE_AT",
        2,
        key,
        "R-18.pkl",
    )
    run_trainer(
        Trainer(make_config(*RESNET_OVERRIDES, *initialization, "SOLVER.MAX_ITER", 1, name=name))
    )
    network = ModelFile.read("model.pth").build().network
    assert torch.equal(network.trunk.backbone.stem.conv1.weight, 0.5 * source.stem.conv1.weight)
    assert network.pixel_mean.tolist() == pytest.approx(get_cfg().MODEL.PIXEL_MEAN)
    assert not network.expects_rgb


def test_detectron2_fpn_backbone_requires_divisible_input_size():
    fpn = *RESNET_OVERRIDES, "MODEL.BACKBONE.NAME", "build_resnet_fpn_backbone"
    assert build_model(make_config(*fpn, name="voc_ssd300"))(make_scene_inputs())[
        "loss_cls"
    ].isfinite()
    with pytest.raises(LfipError, match="multiples of 32"):
        build_model(make_config(*fpn, "INPUT.SIZE", 300, name="voc_ssd300"))


def test_documented_custom_neck_trains_and_loads(shapes):
    page = (ROOT / "docs/detectron2.md").read_text()
    [code] = [code for code in re.findall(r"```python\n(.*?)```", page, re.S) if "NECK" in code]
    small = '"MODEL.TIMM.NAME": "test_resnet", "MODEL.BACKBONE.PRETRAINED": False, "INPUT.SIZE": 64'
    code = code.replace("overrides={", f"epochs=0.2, overrides={{{small}, ")
    Path("DATA").symlink_to(shapes)
    namespace = {}
    exec(code, namespace)
    assert isinstance(
        namespace["detector"].backend.model.network.trunk.top_down, namespace["Projections"]
    )


def test_default_trainer_fine_tunes_lite_fast():
    cfg = lfip.model_zoo.get_config("lite_fast.yaml")
    cfg.merge_from_list([*SMALL_OVERRIDES, *STOCK_LOADER_OVERRIDES])
    cfg.SOLVER.MAX_ITER = 1
    trainer = DefaultTrainer(cfg)
    run_trainer(trainer)
    key = "network.trunk.backbone.model.conv_stem.weight"
    expected = ModelFile.read("lite-fast").weights[key].float()
    assert torch.equal(trainer.model.state_dict()[key], expected)


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("INPUT.CROP.ENABLED", True),
        ("INPUT.MIN_SIZE_TRAIN", (64, 96)),
        ("INPUT.MIN_SIZE_TEST", 512),
        ("TEST.PRECISE_BN.ENABLED", True),
        ("SOLVER.WARMUP_METHOD", "constant"),
        ("MODEL.RPN.NMS_THRESH", 0.5),
        ("MODEL.ROI_HEADS.NUM_CLASSES", 3),
        ("MODEL.RESNETS.DEPTH", 101),
    ],
)
def test_trainer_rejects_unsupported_key(key, value):
    with pytest.raises(LfipError, match=f"{key} is set to"):
        Trainer(make_config(key, value))


@pytest.mark.parametrize("name", ["lite-voc", "format1/lite.pth", "format2/lite.pth"])
def test_stored_configs_set_no_unsupported_key(name):
    cfg = ModelFile.read(ROOT / "tests/released" / name if "/" in name else name).cfg
    reject_unsupported_model_keys(cfg)
    reject_unsupported_keys(cfg, TRAIN_LOADER_KEYS | TEST_LOADER_KEYS | SCHEDULER_KEYS | HOOK_KEYS)


def test_trainer_test_applies_test_time_augmentation(trained):
    model_file = ModelFile.read(trained.model)
    cfg, model = model_file.cfg, model_file.build()
    cfg.merge_from_list(["DATASETS.TEST", ("shapes",), "OUTPUT_DIR", ".", "MODEL.DEVICE", "cpu"])
    plain = Trainer.test(cfg, model)["bbox"]
    cfg.merge_from_list(["TEST.AUG.ENABLED", True, "TEST.AUG.MIN_SIZES", (96,)])
    augmented = Trainer.test(cfg, model)["bbox"]
    assert augmented["AP"] != plain["AP"]
    assert augmented["AP50"] > plain["AP50"] - 10
