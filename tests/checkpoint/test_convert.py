import zlib
from pathlib import Path

import numpy as np
import pytest
import torch
from detectron2.checkpoint import DetectionCheckpointer

import lfip
from lfip import LfipError
from lfip.checkpoint.convert import convert_checkpoint
from lfip.checkpoint.model_file import ModelFile
from lfip.config import load_config
from lfip.modeling import LFIP
from tests.helpers import ROOT, make_tiny_config, write_file


def get_authors_shapes(num_classes):
    """Return the tensor shapes of the released checkpoints, specified independently of LFIP."""
    shapes = {}

    def add_conv(name, in_channels, out_channels, kernel_size):
        shapes[f"{name}.weight"] = (out_channels, in_channels, kernel_size, kernel_size)
        shapes[f"{name}.bias"] = (out_channels,)

    def add_bn(name, width):
        for part in ("weight", "bias", "running_mean", "running_var"):
            shapes[f"{name}.bn.{part}"] = (width,)

    def add_conv_bn(name, in_channels, out_channels, kernel_size):
        shapes[f"{name}.conv.weight"] = (out_channels, in_channels, kernel_size, kernel_size)
        add_bn(name, out_channels)

    widths = [3, 64, 64, 128, 128, 256, 256, 256, *[512] * 6, 1024, 1024]
    for i, layer in enumerate([0, 2, 5, 7, 10, 12, 14, 17, 19, 21, 24, 26, 28, 31, 33]):
        add_conv(f"base.{layer}", widths[i], widths[i + 1], 1 if layer == 33 else 3)
    levels = [512, 1024, 512, 256, 256, 256]
    for i, (depth, width) in enumerate([(3, 128), (5, 256), (5, 128), (5, 64)]):
        for j in range(depth):
            add_conv_bn(f"lfip.lcb{i + 1}.{j}", width if j else 3, width, 1 if j % 2 else 3)
        add_conv_bn(f"lfip.lcb{i + 1}.{depth}", width, levels[i], 1)
        add_conv_bn(f"fam{i + 1}.merge", levels[i], levels[i], 3)
        if i:
            add_conv_bn(f"fam{i + 1}.dsc", levels[i - 1], levels[i], 3)
        if i < 2:
            add_bn(f"fam{i + 1}", levels[i])
    names = [f"{n}.single_branch.{j}" for n in (0, 2) for j in (0, 1)] + [4, 5, 6, 7]
    widths = [1024, 256, 512, 128, 256, 128, 256, 128, 256]
    for i, name in enumerate(names):
        add_conv_bn(f"extras.{name}", widths[i], widths[i + 1], 3 if i % 2 else 1)
    for i, num_anchors in enumerate([6, 6, 6, 6, 4, 4]):
        add_conv(f"loc.{i}", levels[i], 4 * num_anchors, 3)
        add_conv(f"conf.{i}", levels[i], (num_classes + 1) * num_anchors, 3)
    return shapes


def generate_tensor(key, shape):
    generator = torch.Generator().manual_seed(zlib.crc32(key.encode()))
    if len(shape) == 4:
        gain = 1 / 64 if shape[1] == 3 else 1
        return torch.randn(shape, generator=generator) * gain * (2 / np.prod(shape[1:])) ** 0.5
    return torch.rand(shape, generator=generator) / 2 + 0.5 * key.endswith(("weight", "var"))


@pytest.mark.parametrize(
    ("name", "num_classes", "prefix"), [("voc", 20, ""), ("coco", 80, "module.")]
)
def test_authors_weights_load_with_their_pixel_normalization(tmp_path, name, num_classes, prefix):
    source_weights = {
        key: generate_tensor(key, shape) for key, shape in get_authors_shapes(num_classes).items()
    }
    path = tmp_path / "authors.pth"
    content = {prefix + key: value for key, value in source_weights.items()}
    torch.save(content, path, _use_new_zipfile_serialization=False)
    converted = convert_checkpoint(path, Path("out.pth"))
    assert len(converted.classes) == num_classes

    # The config lacks the authors' pixel normalization, so it must be loaded with the weights.
    model = LFIP(load_config(ROOT / "configs" / f"{name}_lfip300.yaml"), pretrained=False).eval()
    converted.load_into(model)
    outputs = []
    model.network.trunk.backbone.layers[0].register_forward_hook(
        lambda _, __, output: outputs.append(output.clone())
    )
    pixels = torch.randint(256, (1, 300, 300, 3), dtype=torch.uint8)
    with torch.no_grad():
        model.network(pixels)
    image = (pixels - torch.tensor([104.0, 117.0, 123.0])).permute(0, 3, 1, 2)
    expected = torch.conv2d(
        image, source_weights["base.0.weight"], source_weights["base.0.bias"], padding=1
    )
    torch.testing.assert_close(outputs[0], expected, atol=1e-4, rtol=1e-4)
    target_weight = model.network.get_parameter("levels.3.fusion.down.conv.weight")
    assert torch.equal(target_weight, source_weights["fam4.dsc.conv.weight"])


def test_another_checkpoint_is_refused(tmp_path):
    torch.save({"conf.0.bias": torch.zeros(5)}, tmp_path / "other.pth")
    with pytest.raises(LfipError, match="not the authors'"):
        convert_checkpoint(tmp_path / "other.pth", Path("out.pth"))


def write_detectron2_checkpoint(model):
    """Write the two files of a DefaultTrainer run, and return their paths."""
    model_file = ModelFile.read(model)
    model_file.cfg.DATASETS.TRAIN = ("unregistered_train",)
    model_file.cfg.INPUT.MIN_SIZE_TRAIN = (96, 128)  # only the stock trainer reads it
    DetectionCheckpointer(model_file.build(), ".").save("model_final", iteration=9)
    return Path("model_final.pth"), write_file(Path("config.yaml"), model_file.cfg.dump())


def test_converted_detectron2_checkpoint_gives_the_same_detections(trained, shapes):
    source, config_file = write_detectron2_checkpoint(trained.model)
    assert convert_checkpoint(source, Path("out.pth"), config_file).classes == ["0", "1", "2"]
    classes = ModelFile.read(trained.model).classes
    convert_checkpoint(source, Path("out.pth"), config_file, classes)
    image = next((shapes / "val/images").iterdir())
    expected = lfip.load(trained.model, score=0.1)(image)
    assert len(expected) > 0
    assert lfip.load("out.pth", score=0.1)(image) == expected
    lfip.train(shapes, model="out.pth", overrides={"SOLVER.MAX_ITER": 1})


def test_invalid_conversions_are_refused_and_write_nothing(trained):
    source, config_file = write_detectron2_checkpoint(trained.model)
    other_cfg = make_tiny_config("MODEL.LFIP.TOP_DOWN_WIDTH", 16, "DATASETS.TRAIN", ("other",))
    other_config_file = write_file(Path("other.yaml"), other_cfg.dump())
    output_path = Path("out.pth")
    for arguments, message in [
        ((source, output_path), "Add --config"),
        ((source, output_path, other_config_file), "does not fit"),
        ((source, output_path, config_file, ["a", "b"]), "3 distinct names"),
        ((source, source, config_file), "did not write"),
        ((source, trained.model, config_file), "did not write"),
        ((trained.model, output_path), "already an LFIP model file"),
    ]:
        with pytest.raises(LfipError, match=message):
            convert_checkpoint(*arguments)
    assert not output_path.exists()
