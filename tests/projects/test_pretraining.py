import argparse
import re
import shutil
from pathlib import Path

import pytest
import timm
import torch

from lfip import LfipError
from lfip.checkpoint.model_file import ModelFile
from lfip.data.dataset import Dataset
from lfip.modeling import LFIP
from lfip.modeling.backbone.pruning import find_inverted_residuals
from lfip.modeling.losses import Targets
from lfip.structures.batch import collate_batch
from tests.helpers import (
    ROOT,
    TINY_OVERRIDES,
    make_scene_inputs,
    make_tiny_config,
    start_python,
    wait_for_process,
)

PROJECT = ROOT / "projects" / "LFIP"
MOBILENET = "MODEL.TIMM.NAME", "mobilenetv3_small_050"
SETTINGS = TINY_OVERRIDES[2:]  # without the backbone's name, which comes with --start


with pytest.MonkeyPatch.context() as patch:
    patch.syspath_prepend(PROJECT)
    import pool_training
    import pretrain
    import prune


def test_pretraining_writes_a_pool_model_and_a_voc_model(devkit, trained, shapes):
    shutil.copytree(shapes, "pool/drawn")
    options = "--start", trained.model, "--minutes", 0.01, "--out", "run"
    command = PROJECT / "pretrain.py", devkit, "pool", *options, *SETTINGS, "SOLVER.BASE_LR", 1e-5
    output = wait_for_process(start_python(*command))
    initial_model, pool_model, voc_model = map(
        ModelFile.read, [trained.model, "run/model.pth", "run/voc.pth"]
    )
    assert sorted(voc_model.classes) == sorted(initial_model.classes)
    assert pool_model.classes == [
        *voc_model.classes,
        *(f"drawn/{name}" for name in initial_model.classes),
    ]
    assert float(re.search(r"([\d.]+) mAP", output)[1]) > 70


def test_pruned_model_can_be_pretrained(devkit, shapes):
    shutil.copytree(shapes, "pool/drawn")
    classes = list(Dataset(devkit).classes)
    pool_training.read_pool(Path("pool"), classes)
    cfg = make_tiny_config(*MOBILENET, "MODEL.LFIP.NUM_CLASSES", len(classes))
    unpruned = LFIP(cfg)
    ModelFile(unpruned.state_dict(), cfg, classes).write(Path("unpruned.pth"))
    options = "unpruned.pth", "pruned.pth", "--keep", 0.8, "--batches", 2
    wait_for_process(start_python(PROJECT / "prune.py", devkit, "pool", *options))
    options = (
        "--start",
        "pruned.pth",
        "--teacher",
        "unpruned.pth",
        "--minutes",
        0.01,
        "--out",
        "run",
    )
    wait_for_process(start_python(PROJECT / "pretrain.py", devkit, "pool", *options, *SETTINGS))
    widths = [
        sum(len(block.conv_pw.weight) for block in find_inverted_residuals(model))
        for model in (unpruned, ModelFile.read("run/voc.pth").build())
    ]
    assert widths[1] < 0.9 * widths[0]


def test_pretraining_refuses_a_setting_fixed_by_the_initial_model():
    with pytest.raises(LfipError, match=r"MODEL\.TIMM\.NAME cannot be set"):
        pretrain.main(argparse.Namespace(overrides=["SEED", "1", *MOBILENET]))


def test_loss_masks_the_classes_of_other_sources():
    model = LFIP(make_tiny_config())
    boxes = len(model.network.coder.defaults)
    logits = torch.zeros(2, boxes, 3, requires_grad=True)
    objects = torch.tensor([[[8.0, 8, 60, 60]]] * 2), torch.tensor([[0], [2]])
    targets = Targets(*objects, torch.zeros(2, boxes, dtype=torch.bool))
    loss = pool_training.SourceMaskedLoss(model.loss, torch.tensor([0, 0, 1]))
    loss(torch.zeros(2, boxes, 4), logits, targets).classes.backward()
    assert logits.grad.any(dim=1).tolist() == [[True, True, False], [False, False, True]]


def test_distillation_loss_is_zero_until_the_backbone_differs_from_the_teacher(trained):
    teacher = ModelFile.read(trained.model)
    student = teacher.build()
    pretrain.FeatureDistillation(student, teacher, weight=1)
    batch = collate_batch(make_scene_inputs(), student.input_shape)
    assert student(batch)["loss_imitation"] < 1e-6
    next(student.parameters()).data.neg_()
    assert student(batch)["loss_imitation"] > 0.1


def test_teacher_option_pulls_the_backbone_towards_the_teacher(devkit, trained, shapes):
    shutil.copytree(shapes, "pool/drawn")
    teacher, student = ModelFile.read(trained.model), ModelFile.read(trained.model)
    torch.manual_seed(0)
    for name, weight in student.weights.items():
        if ".backbone." in name and weight.ndim == 4:
            weight += 0.5 * weight.std() * torch.randn_like(weight)
    student.write(Path("student.pth"))

    def measure_feature_error(teacher_path, output_directory):
        options = {"start": "student.pth", "teacher": teacher_path, "imitation": 100}
        paths = {"voc": devkit, "pool": Path("pool"), "out": output_directory}
        overrides = [*SETTINGS, "SOLVER.MAX_ITER", 12, "SOLVER.IMS_PER_BATCH", 4]
        pretrain.main(argparse.Namespace(overrides=overrides, minutes=0.0, **paths, **options))
        model = ModelFile.read(output_directory / "model.pth").build()
        pretrain.FeatureDistillation(model, teacher, weight=1)
        return model(collate_batch(make_scene_inputs(), model.input_shape))["loss_imitation"]

    error_without_teacher = measure_feature_error(None, Path("control"))
    assert measure_feature_error(trained.model, Path("distilled")) < 0.8 * error_without_teacher


def test_duplicate_channel_is_pruned_first_without_changing_the_output():
    torch.manual_seed(0)
    block = find_inverted_residuals(timm.create_model(MOBILENET[1]).eval())[1]
    for conv in (block.conv_pw, block.conv_dw):
        conv.weight.data[5] = conv.weight.data[2]
    block.bn2.bias.data += 1
    pruner, x = prune.BlockPruner(block), torch.randn(8, block.conv_pw.in_channels, 16, 16)
    expected = block(x)
    expected.backward(torch.randn_like(expected))
    block._forward_hooks.clear()
    with torch.no_grad():
        first, *others = [channel for channel, _ in pruner.rank_channels()]
        assert first in (2, 5)
        pruner.prune_to(others)
        block.conv_pwl._forward_pre_hooks.clear()
        assert (block(x) - expected).std() < 0.01 * (expected - x).std()


def test_widths_follow_saliency_per_cost():
    saliencies = [[1.0] * 64, [1.0] * 64, [9.0] * 64]
    assert prune.select_widths(saliencies, costs=[1, 2, 2], fraction=0.8) == [64, 32, 64]
    with pytest.raises(LfipError, match="--keep"):
        prune.select_widths(saliencies, costs=[1, 2, 2], fraction=0.1)


def test_folding_input_normalization_changes_only_the_border():
    cfg = make_tiny_config(*MOBILENET)
    model, pixels = LFIP(cfg).eval(), torch.randint(256, (1, 96, 96, 3), dtype=torch.uint8)

    def run_stem(model):
        layers = model.network.trunk.backbone.model
        return layers.bn1(layers.conv_stem(model.network.normalize_image(pixels)))[..., 1:, 1:]

    with torch.no_grad():
        expected = run_stem(model)
        prune.fold_input_normalization(model, cfg)
        reopened = ModelFile(model.state_dict(), cfg, list("abc")).build()
        torch.testing.assert_close(run_stem(reopened), expected, atol=1e-4, rtol=1e-4)
