"""Read and write model files and checkpoints. docs/model-files.md specifies the format."""

import os
import pickle
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, BinaryIO, Self

import torch
import yaml
from detectron2.config import CfgNode
from torch import Tensor

from lfip.checkpoint.migrations import FORMAT_VERSION, migrate_content
from lfip.config import get_lfip_keys, restore_config
from lfip.errors import LfipError, summarize_error
from lfip.model_zoo.shipped import SHIPPED_MODELS, resolve_model_path
from lfip.modeling import LFIP
from lfip.modeling.backbone.weight_files import is_zip_stream, load_torch_file
from lfip.utils.file_io import atomic_write


@dataclass
class ModelFile:
    """The content of a .pth model file or checkpoint.

    Attributes:
        weights: the state dict of the LFIP meta-architecture.
        cfg: the config that builds the model.
        classes: the class names, in the model's order.
        score_threshold: the threshold with the best F1 on validation data, if it was measured.
        history: the (iteration, value) pairs of each logged metric.
        trainer: the state needed to resume training. None except in checkpoints.
        path: the file that was read, for error messages.
        facts: descriptions of the training run, which the report displays.
    """

    weights: dict[str, Tensor]
    cfg: CfgNode
    classes: list[str]
    score_threshold: float | None = None
    history: dict[str, list[tuple[int, float]]] = field(default_factory=dict)
    trainer: dict[str, Any] | None = None
    path: Path = Path("model.pth")
    facts: dict[str, str] = field(default_factory=dict)

    @classmethod
    def read(cls, path: str | os.PathLike[str]) -> Self:
        """Read a file of the current or an earlier format. `path` may name a shipped model."""
        path = resolve_model_path(path)
        return cls.from_content(read_torch_file(path), path)

    @classmethod
    def from_content(cls, content: dict[str, Any], path: Path) -> Self:
        """Parse and migrate the `content` that `read_torch_file(path)` returned."""
        if not is_model_file(content):
            raise LfipError(f"{path}: not an LFIP model file.{_get_conversion_hint(content, path)}")
        if content["format"] > FORMAT_VERSION:
            raise LfipError(
                f"{path} has format {content['format']}, and this version of lfip reads up to "
                f"{FORMAT_VERSION}. Upgrade lfip."
            )
        try:
            content = migrate_content(content)
            cfg = restore_config(content["config"], content["lfip_keys"], path)
            if path in map(resolve_model_path, SHIPPED_MODELS):
                cfg.INPUT.PIXEL_RANGE = None  # format 2, but known to be trained on 8-bit images
            return cls(
                weights=content["model"],
                cfg=cfg,
                classes=content["classes"],
                score_threshold=content["score_threshold"],
                history=content["history"],
                trainer=content.get("trainer"),
                path=path,
                facts=content["facts"],
            )
        except (KeyError, ValueError, TypeError, AttributeError, yaml.YAMLError) as error:
            raise LfipError(f"{path}: damaged model file ({summarize_error(error)}).") from error

    def write(self, path: Path) -> None:
        """Write the file atomically, in the current format."""
        cfg = self.cfg.clone()
        cfg.defrost()
        # Model files are shared, and paths can contain user names.
        cfg.OUTPUT_DIR = cfg.MODEL.WEIGHTS = cfg.MODEL.BACKBONE.WEIGHTS = ""
        content = {
            "format": FORMAT_VERSION,
            "model": {key: value.detach().cpu() for key, value in self.weights.items()},
            "config": cfg.dump(),
            "lfip_keys": get_lfip_keys(),
            "classes": list(self.classes),
            "score_threshold": self.score_threshold,
            "history": self.history,
            "facts": self.facts,
        }
        if self.trainer:
            content["trainer"] = self.trainer
        with atomic_write(path) as stream:
            _save_with_checksums(content, stream)

    def build(self) -> LFIP:
        """Build the model with these weights, in eval mode on the CPU."""
        model = LFIP(self.cfg, pretrained=False)
        self.load_into(model)
        return model.eval()

    def load_into(self, model: LFIP, classes: Sequence[str] | None = None) -> None:
        """Load the weights into `model`, or raise an LfipError if any tensor does not match.

        Args:
            model: a model with the same architecture.
            classes: the model's class names, if they differ from the file's. A class that the file
                has gets the file's classifier weights, and the others keep their initialization.
        """
        expected = model.state_dict()
        weights = dict(self.weights)
        if classes is not None and list(classes) != self.classes:
            weights |= model.transfer_classifier(self.weights, self.classes, classes)
        mismatched_keys = sorted(expected.keys() ^ weights.keys()) or [
            key for key in expected if expected[key].shape != weights[key].shape
        ]
        if mismatched_keys:
            raise LfipError(
                f"{self.path} does not fit the configured model: {len(mismatched_keys)} tensors "
                f"are missing, unexpected or of another shape, such as {mismatched_keys[0]}. Use "
                "the config that it was trained with."
            )
        channel_order = self.cfg.MODEL.BACKBONE.CHANNEL_ORDER
        if channel_order and model.network.expects_rgb != (channel_order == "RGB"):
            raise LfipError(f"{self.path} needs MODEL.BACKBONE.CHANNEL_ORDER {channel_order}.")
        model.load_state_dict(weights)


def is_model_file(content: dict[str, Any]) -> bool:
    """Return whether `content`, from `read_torch_file`, is an LFIP model file or checkpoint."""
    return isinstance(content.get("format"), int)


def is_detectron2_checkpoint(content: dict[str, Any]) -> bool:
    """Return whether `content`, from `read_torch_file`, was written by Detectron2's trainer."""
    return not is_model_file(content) and isinstance(content.get("model"), dict)


def read_torch_file(path: Path) -> dict[str, Any]:
    """Verify and load a dict that `torch.save` wrote, without executing code from it."""
    if not path.is_file():
        raise LfipError(f"{path}: no such model file.")
    with path.open("rb") as stream:
        try:
            if not _has_valid_checksums(stream):
                raise LfipError(f"{path}: damaged model file; its checksum does not match.")
            content = load_torch_file(stream)
        except LfipError:
            raise
        except pickle.UnpicklingError as error:
            cause = "it holds something other than tensors and plain containers"
            raise LfipError(f"{path}: not an LFIP model file; {cause}.") from error
        except Exception as error:  # the readers raise many types for a damaged file
            raise LfipError(f"{path}: the model file is damaged or truncated.") from error
    if not isinstance(content, dict):
        raise LfipError(f"{path}: not an LFIP model file.")
    return content


def _get_conversion_hint(content: dict[str, Any], path: Path) -> str:
    if is_detectron2_checkpoint(content):
        return (
            " Convert a checkpoint of Detectron2's trainer with:\n"
            f"    lfip convert {path} --config CONFIG.yaml --out MODEL.pth"
        )
    if any(str(key).endswith("fam1.merge.conv.weight") for key in content):
        return f" Convert the authors' checkpoint with:\n    lfip convert {path} --out MODEL.pth"
    return ""


def _has_valid_checksums(stream: BinaryIO) -> bool:
    """Check the CRC-32 of each zip member, which `torch.load` ignores. Legacy files have none."""
    if not is_zip_stream(stream):
        return True
    with zipfile.ZipFile(stream) as archive:
        corrupt_member = archive.testzip()
    stream.seek(0)
    return corrupt_member is None


def _save_with_checksums(content: dict[str, Any], stream: BinaryIO) -> None:
    previous_option = torch.serialization.get_crc32_options()
    torch.serialization.set_crc32_options(True)
    try:
        torch.save(content, stream)
    except RuntimeError as error:
        # PyTorch's zip writer wraps an OSError, such as ENOSPC, in a RuntimeError.
        raise (error.__context__ or error) from None
    finally:
        torch.serialization.set_crc32_options(previous_option)
