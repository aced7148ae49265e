"""`lfip convert` for checkpoints: those of Detectron2's trainer, and the authors'."""

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from detectron2.config import CfgNode
from detectron2.data import MetadataCatalog

from lfip.checkpoint.authors_checkpoint import convert_authors_checkpoint
from lfip.checkpoint.model_file import (
    ModelFile,
    is_detectron2_checkpoint,
    is_model_file,
    read_torch_file,
)
from lfip.config import load_config
from lfip.data.catalog import get_class_names
from lfip.errors import LfipError
from lfip.utils.class_names import normalize_class_name
from lfip.utils.overwrite import require_replaceable
from lfip.version import VERSION

logger = logging.getLogger(__name__)

# Stored in the output's `facts`, so that a later conversion may replace the file.
SIGNATURE = "lfip convert, version"


def convert_checkpoint(
    source: Path,
    output_path: Path,
    config_file: Path | None = None,
    classes: Sequence[str] | None = None,
) -> ModelFile:
    """Convert a checkpoint to a model file, and write it.

    Args:
        source: a checkpoint of Detectron2's DefaultTrainer, or one of the authors'.
        output_path: a .pth file. It may replace an earlier conversion, and no other file.
        config_file: the config with which a Detectron2 checkpoint was trained.
        classes: the class names. By default, those of the config's built-in datasets.
    """
    if output_path.suffix != ".pth":
        raise LfipError(
            f"--out {output_path} must end in .pth. `lfip export` writes other formats."
        )
    require_replaceable(output_path, "--out", SIGNATURE)
    content = read_torch_file(source)
    if is_model_file(content):
        raise LfipError(f"{source} is already an LFIP model file, and needs no conversion.")
    if config_file is not None:
        model_file = _convert_detectron2_checkpoint(content, source, load_config(config_file))
    elif is_detectron2_checkpoint(content):
        raise LfipError(f"{source} holds no config. Add --config with its run's config.yaml.")
    else:
        model_file = convert_authors_checkpoint(content, source)
    if classes is not None:
        model_file.classes = _validate_class_names(classes, len(model_file.classes))
    elif config_file is not None and not _has_class_names(model_file.cfg):
        logger.warning(
            f"The datasets of {config_file} are not built in, so the classes are named by their "
            "indices. Name them with --classes NAME,NAME."
        )
    model_file.facts = {"Converted from": source.name, "Converted with": f"{SIGNATURE} {VERSION}"}
    model_file.write(output_path)
    return model_file


def _convert_detectron2_checkpoint(content: dict[str, Any], path: Path, cfg: CfgNode) -> ModelFile:
    weights = content["model"] if is_detectron2_checkpoint(content) else content
    weights = {str(key).removeprefix("module."): value for key, value in weights.items()}
    # None means fp32 to Detectron2's trainer, and mixed precision to LFIP.
    cfg.SOLVER.AMP.ENABLED = bool(cfg.SOLVER.AMP.ENABLED)
    classes = get_class_names(_get_dataset_names(cfg), cfg.MODEL.LFIP.NUM_CLASSES)
    model_file = ModelFile(weights, cfg, classes, path=path)
    model_file.build()  # validates the keys and shapes
    return model_file


def _get_dataset_names(cfg: CfgNode) -> list[str]:
    """DATASETS.TEST is only a fallback: a config may inherit it from a base with other classes."""
    return list(cfg.DATASETS.TRAIN or cfg.DATASETS.TEST)


def _has_class_names(cfg: CfgNode) -> bool:
    return any(MetadataCatalog.get(name).get("thing_classes") for name in _get_dataset_names(cfg))


def _validate_class_names(classes: Sequence[str], num_classes: int) -> list[str]:
    try:
        names = [normalize_class_name(name) for name in classes]
    except ValueError as error:
        raise LfipError(f"--classes: {error}.") from error
    if not len(names) == len(set(names)) == num_classes:
        raise LfipError(f"--classes needs {num_classes} distinct names, in the model's order.")
    return names
