import io
import os
import pickle
from collections import OrderedDict
from pathlib import Path

import numpy as np
import pytest
import torch

from lfip.modeling.backbone.weight_files import WeightsOnlyCheckpointer, load_torch_file

WEIGHT = np.arange(6, dtype=np.float32).reshape(2, 3)


class CreatesDirectoryWhenLoaded:
    def __reduce__(self):
        return os.mkdir, ("executed",)


def load_linear_layer(file_name):
    model = torch.nn.Sequential(OrderedDict(fc=torch.nn.Linear(3, 2, bias=False)))
    WeightsOnlyCheckpointer(model).load(file_name)
    return model.fc


@pytest.mark.parametrize("protocol", [2, 4, 5])
@pytest.mark.parametrize(
    "content",
    [
        {"model": OrderedDict({"fc.weight": WEIGHT}), "__author__": "a", "lr": np.float32(1)},
        {"model": {"fc.weight": torch.from_numpy(WEIGHT)}, "__author__": "a"},
        {"blobs": {"fc_w": WEIGHT, "fc_w_momentum": -WEIGHT}, "cfg": "text"},
        {"fc_w": WEIGHT},
    ],
    ids=["detectron2", "tensors", "caffe2 detector", "caffe2 backbone"],
)
def test_pkl_of_arrays_is_loaded(content, protocol):
    Path("weights.pkl").write_bytes(pickle.dumps(content, protocol))
    assert load_linear_layer("weights.pkl").weight.tolist() == WEIGHT.tolist()


@pytest.mark.parametrize(
    ("value", "message"),
    [(CreatesDirectoryWhenLoaded(), r"\.mkdir"), (np.array([None]), "dtype object")],
)
def test_pkl_with_other_objects_is_refused(value, message):
    Path("weights.pkl").write_bytes(pickle.dumps({"model": value}))
    with pytest.raises(pickle.UnpicklingError, match=message):
        load_linear_layer("weights.pkl")
    assert not Path("executed").exists()


@pytest.mark.parametrize("is_zip", [True, False])
@pytest.mark.parametrize("file_name", ["weights.pth", "weights.pyth"])
def test_torch_file_executes_no_code(file_name, is_zip):
    content = {"model": CreatesDirectoryWhenLoaded()}
    torch.save(content, file_name, _use_new_zipfile_serialization=is_zip)
    with pytest.raises(pickle.UnpicklingError):
        load_linear_layer(file_name)
    assert not Path("executed").exists()


def test_legacy_torch_file_keeps_dtypes_and_views_and_detects_truncation():
    matrix, stream = torch.from_numpy(WEIGHT), io.BytesIO()
    expected = {"view": matrix.T[1:], "half": matrix.half(), "all": matrix, "n": torch.tensor(7)}
    torch.save(expected, stream, _use_new_zipfile_serialization=False)
    torch.testing.assert_close(load_torch_file(io.BytesIO(stream.getvalue())), expected)
    with pytest.raises(EOFError):
        load_torch_file(io.BytesIO(stream.getvalue()[:-1]))
