import errno
import os
from pathlib import Path

import pytest
import torch
import yaml
from hypothesis import given
from hypothesis import strategies as st

import lfip
from lfip import LfipError
from lfip.checkpoint.model_file import ModelFile
from lfip.modeling import LFIP
from tests.helpers import make_tiny_config

FORMAT_1 = Path(__file__).parents[1] / "released/format1/lite.pth"


def test_model_file_contains_no_local_paths(trained):
    content = torch.load(trained.model, weights_only=True)
    assert str(trained.model.parent) not in content["config"]
    assert content["format"] == 3


class CreatesDirectoryWhenLoaded:
    def __reduce__(self):
        return os.mkdir, ("executed",)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ({"format": 1, "model": CreatesDirectoryWhenLoaded()}, "other than tensors"),
        ({"conv.weight": torch.zeros(1)}, "not an LFIP model"),
        ([1, 2], "not an LFIP model"),
        ({"format": 99}, "format 99.*Upgrade lfip"),
        ({"format": 1, "model": {}}, "damaged"),
        ({"model": {}, "iteration": 1}, "lfip convert other.pth --config"),
        ({"fam1.merge.conv.weight": torch.zeros(1)}, "lfip convert"),
    ],
)
def test_other_files_are_refused_and_run_no_code(content, message):
    torch.save(content, "other.pth")
    with pytest.raises(LfipError, match=message):
        lfip.load("other.pth")
    assert not Path("executed").exists()


def test_a_truncated_file_is_refused():
    Path("truncated.pth").write_bytes(FORMAT_1.read_bytes()[:-100])
    with pytest.raises(LfipError, match="truncated"):
        lfip.load("truncated.pth")


@pytest.mark.parametrize("is_format_1", [True, False])
@given(position=st.floats(0, 1, exclude_max=True), bit=st.integers(0, 7))
def test_a_flipped_bit_is_refused_or_changes_nothing(
    tmp_path_factory, trained, is_format_1, position, bit
):
    original_path = FORMAT_1 if is_format_1 else trained.model
    content, path = (
        bytearray(original_path.read_bytes()),
        tmp_path_factory.getbasetemp() / "flipped.pth",
    )
    content[int(position * len(content))] ^= 1 << bit
    path.write_bytes(content)
    try:
        flipped = ModelFile.read(path)
    except LfipError as error:
        assert "flipped.pth" in str(error)
    else:
        expected = ModelFile.read(original_path)
        torch.testing.assert_close(flipped.weights, expected.weights, atol=0, rtol=0)
        assert (flipped.cfg, flipped.classes) == (expected.cfg, expected.classes)


def write_file_with_new_key(model, section, is_lfip_key=False):
    content = torch.load(model, weights_only=True)
    node = config = yaml.safe_load(content["config"])
    for name in section.split("."):
        node = node[name]
    node["NEW"] = 1
    if is_lfip_key:
        content["lfip_keys"].append(f"{section}.NEW")
    torch.save(content | {"config": yaml.safe_dump(config)}, "newer.pth")
    return "newer.pth"


def test_an_unknown_lfip_key_is_refused_by_name(trained):
    with pytest.raises(LfipError, match=r"MODEL\.LFIP\.HEAD\.NEW.*Upgrade"):
        lfip.load(write_file_with_new_key(trained.model, "MODEL.LFIP.HEAD"))
    with pytest.raises(LfipError, match=r"INPUT\.NEW.*Upgrade"):
        lfip.load(write_file_with_new_key(trained.model, "INPUT", is_lfip_key=True))
    assert ModelFile.read(write_file_with_new_key(trained.model, "SOLVER")).cfg.SOLVER.NEW == 1


def test_a_stored_config_cannot_trigger_a_download():
    model_file = ModelFile.read(FORMAT_1)
    model_file.cfg.MODEL.TIMM.NAME = "hf-hub:timm/resnet18"
    with pytest.raises(LfipError, match="no model named"):
        model_file.build()


@pytest.mark.parametrize("loss", ["aligned", "multibox"])
def test_classes_with_matching_names_keep_their_classifier_weights(loss):
    settings = "MODEL.LFIP.LOSS.NAME", loss, "MODEL.LFIP.BOXES.RATIOS", [[2], [], []]
    cfg = make_tiny_config(*settings)
    old, new = (
        LFIP(cfg).eval(),
        LFIP(make_tiny_config(*settings, "MODEL.LFIP.NUM_CLASSES", 4)).eval(),
    )
    ModelFile(old.state_dict(), cfg, ["cat", "dog", "cow"]).load_into(new, ["Cow", "a", "cat", "b"])
    pixels = torch.randint(256, (1, 96, 96, 3), dtype=torch.uint8)
    before, after = old.network(pixels)[1], new.network(pixels)[1]
    torch.testing.assert_close(after[..., [-4, -2]], before[..., [-1, -3]])
    assert not torch.allclose(after[..., -3], before[..., -2])


def test_mismatched_weights_are_refused():
    model_file = ModelFile.read(FORMAT_1)
    model_file.cfg.MODEL.LFIP.NUM_CLASSES = 4
    with pytest.raises(LfipError, match="does not fit"):
        model_file.build()


def test_a_full_disk_leaves_the_old_file(monkeypatch):
    def raise_disk_full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    Path("model.pth").write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", raise_disk_full)
    with pytest.raises(LfipError, match=os.strerror(errno.ENOSPC)):
        ModelFile.read(FORMAT_1).write(Path("model.pth"))
    assert Path("model.pth").read_bytes() == b"old"
    assert [path.name for path in Path().iterdir()] == ["model.pth"]


def test_weights_with_another_channel_order_are_refused():
    cfg = make_tiny_config("MODEL.BACKBONE.CHANNEL_ORDER", "BGR")
    model_file = ModelFile(LFIP(cfg).state_dict(), cfg, list("abc"))
    with pytest.raises(LfipError, match="CHANNEL_ORDER BGR"):
        model_file.load_into(LFIP(make_tiny_config()))
