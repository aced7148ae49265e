"""Migrate the content of a model file to the current format, one format version at a time."""

from collections.abc import Callable
from typing import Any

import yaml

Content = dict[str, Any]


def _migrate_format_1(content: Content) -> Content:
    config = yaml.safe_load(content["config"])
    backbone = config["MODEL"]["BACKBONE"]
    if backbone["NAME"] not in ("build_vgg16_backbone", "build_timm_backbone"):
        backbone["CHANNEL_ORDER"] = "RGB"  # format 1 gave RGB to every backbone
    # Format 1 had one implementation of each component. Explicit names let the defaults change.
    model = config["MODEL"]["LFIP"]
    model["NECK"] = {"NAME": "TopDown"}
    model["PYRAMID"]["NAME"] = "ImagePyramid"
    model["BOXES"]["NAME"] = "ssd_boxes"
    model["HEAD"]["NAME"] = "MultiboxHead"
    # It did not record who selected the input size, but selected only sizes in this range.
    size = config["INPUT"]["SIZE"]
    if model["TOP_DOWN_WIDTH"] and 0 < config["INPUT"]["SMALLEST_SIZE"] <= size <= 384:
        config["INPUT"]["LARGEST_SIZE"] = 384
    if trainer := content.get("trainer"):
        # It stored no data fingerprints, and saved after each validation instead of before.
        trainer["data"], trainer["seconds"] = {}, 0.0
        trainer["hooks"]["Validation"]["pending"] = False
    return content | {"config": yaml.safe_dump(config), "lfip_keys": [], "facts": {}}


def _migrate_format_2(content: Content) -> Content:
    config = yaml.safe_load(content["config"])
    # Format 2 scaled each 16-bit image by its bit depth.
    config["INPUT"].setdefault("PIXEL_RANGE", "bit-depth")
    # Detectron2 stores a hook's state under its class name, and only warns if no hook matches.
    new_names = {
        "History": "HistoryHook",
        "TimeBudget": "TimeBudgetHook",
        "Validation": "ValidationHook",
    }
    if trainer := content.get("trainer"):
        hook_states = trainer.get("hooks", {})
        trainer["hooks"] = {new_names.get(name, name): state for name, state in hook_states.items()}
    return content | {"config": yaml.safe_dump(config)}


# Keyed by the format version of the input.
MIGRATIONS: dict[int, Callable[[Content], Content]] = {1: _migrate_format_1, 2: _migrate_format_2}
FORMAT_VERSION = max(MIGRATIONS) + 1


def migrate_content(content: Content) -> Content:
    """Convert what `torch.load` returned for a file of any earlier format to FORMAT_VERSION."""
    for version in range(content["format"], FORMAT_VERSION):
        content = MIGRATIONS[version](content) | {"format": version + 1}
    return content
