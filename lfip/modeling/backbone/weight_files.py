"""Read pickle-based weight files without executing code from them."""

import io
import pickle
from collections import OrderedDict
from typing import Any, BinaryIO

import numpy as np
import torch
from detectron2.checkpoint import DetectionCheckpointer
from torch import Tensor

ZIP_SIGNATURE = b"PK\x03\x04"


class UnsupportedObjectError(pickle.UnpicklingError):
    """A weight file holds something other than arrays and plain containers."""


class WeightsOnlyCheckpointer(DetectionCheckpointer):
    """A DetectionCheckpointer that loads only arrays and plain containers, from any file type."""

    def _load_file(self, filename: str) -> dict[str, Any]:
        with self.path_manager.open(filename, "rb") as stream:
            is_pickle = filename.endswith(".pkl")
            content = _ArrayUnpickler(stream).load() if is_pickle else load_torch_file(stream)
        if filename.endswith(".pyth"):
            weights = _omit_keys(content["model_state"], "num_batches_tracked")
            return {"model": weights, "__author__": "pycls", "matching_heuristics": True}
        if is_pickle and not {"model", "__author__"} <= content.keys():
            weights = _omit_keys(content.get("blobs", content), "_momentum")
            return {"model": weights, "__author__": "Caffe2", "matching_heuristics": True}
        return content if "model" in content else {"model": content}


def is_zip_stream(stream: BinaryIO) -> bool:
    """Return whether `stream` starts with a zip signature, and rewind it."""
    signature = stream.read(len(ZIP_SIGNATURE))
    stream.seek(0)
    return signature == ZIP_SIGNATURE


def load_torch_file(stream: BinaryIO) -> Any:
    """Load a file that any version of `torch.save` wrote, with its tensors on the CPU.

    `torch.load(weights_only=True)` no longer reads the format of PyTorch 1.5 and earlier, in which
    the authors' checkpoints are. That format is five pickles followed by the raw storages.
    """
    if is_zip_stream(stream):
        return torch.load(stream, map_location="cpu", weights_only=True)
    magic_number = _ArrayUnpickler(stream).load()
    if not isinstance(magic_number, int) or magic_number != torch.serialization.MAGIC_NUMBER:
        raise UnsupportedObjectError("it was not written by torch.save")
    for _ in ("protocol version", "system information"):
        _ArrayUnpickler(stream).load()
    unpickler = _ArrayUnpickler(stream)
    content = unpickler.load()
    for key in _ArrayUnpickler(stream).load():
        buffer = unpickler.storages.pop(key).view(torch.uint8).numpy()
        stream.seek(8, io.SEEK_CUR)  # the element count, which the pickle also has
        if stream.readinto(buffer) != buffer.nbytes:  # type: ignore[attr-defined]
            raise EOFError(f"storage {key} is truncated")
    if unpickler.storages:
        raise EOFError(f"{len(unpickler.storages)} storages are missing")
    return content


def _omit_keys(weights: dict[str, Any], suffix: str) -> dict[str, Any]:
    return {name: value for name, value in weights.items() if not name.endswith(suffix)}


def _create_numeric_dtype(type_code: str, *_: Any) -> np.dtype:
    """Refuse object dtypes, with which NumPy would interpret the file's bytes as pointers."""
    dtype = np.dtype(type_code, copy=True)
    if dtype.kind not in "biuf":
        raise UnsupportedObjectError(f"it has an array of dtype {dtype}, which is not numeric")
    return dtype


def _rebuild_tensor(storage: Tensor, offset: int, size: Any, stride: Any, *_: Any) -> Tensor:
    return storage.as_strided(size, stride, offset)


_ALLOWED_GLOBALS: dict[str, Any] = {
    "collections.OrderedDict": OrderedDict,
    "_codecs.encode": lambda text, _: text.encode("latin1"),  # bytes in protocol 2
    "numpy.dtype": _create_numeric_dtype,
    # Only ever an argument of _reconstruct, so it need not be callable.
    "numpy.ndarray": None,
    "numpy.core.multiarray._reconstruct": lambda *_: np.empty(0),
    "numpy.core.multiarray.scalar": lambda dtype, data: np.frombuffer(
        data.encode("latin1") if isinstance(data, str) else data, dtype
    )[0],
    "numpy.core.numeric._frombuffer": np._core.numeric._frombuffer,  # type: ignore[attr-defined]
    "torch._utils._rebuild_tensor": _rebuild_tensor,
    "torch._utils._rebuild_tensor_v2": _rebuild_tensor,
    "torch._utils._rebuild_parameter": lambda tensor, *_: tensor,
    "torch.storage._load_from_bytes": lambda data: load_torch_file(io.BytesIO(data)),
    "torch.BoolStorage": torch.bool,
    "torch.ByteStorage": torch.uint8,
    "torch.IntStorage": torch.int32,
    "torch.LongStorage": torch.int64,
    "torch.BFloat16Storage": torch.bfloat16,
    "torch.HalfStorage": torch.float16,
    "torch.FloatStorage": torch.float32,
    "torch.DoubleStorage": torch.float64,
}


class _ArrayUnpickler(pickle.Unpickler):
    """Resolves only `_ALLOWED_GLOBALS`.

    Attributes:
        storages: a 1-D tensor for each storage that the pickle refers to, for the caller to fill.
    """

    def __init__(self, stream: BinaryIO) -> None:
        # Python 2 wrote the Caffe2 files, and NumPy needs latin1 to decode their buffers.
        super().__init__(stream, encoding="latin1")
        self.storages: dict[str, Tensor] = {}

    def find_class(self, module: str, name: str) -> Any:
        qualified_name = f"{module}.{name}"
        # NumPy 2 renamed numpy.core, and the oldest files name storage types by device.
        key = qualified_name.replace("numpy._core.", "numpy.core.").replace("torch.cuda.", "torch.")
        if key not in _ALLOWED_GLOBALS:
            raise UnsupportedObjectError(
                f"it refers to {qualified_name}; only arrays and plain containers are loaded"
            )
        return _ALLOWED_GLOBALS[key]

    def persistent_load(self, persistent_id: Any) -> Tensor:
        if persistent_id[0] != "storage":
            raise UnsupportedObjectError("it holds a pickled module, not a state dict")
        _, dtype, key, _device, element_count, view = persistent_id
        if key not in self.storages:
            self.storages[key] = torch.empty(element_count, dtype=dtype)
        if view is not None:
            raise UnsupportedObjectError("it holds a view of a storage")
        return self.storages[key]
