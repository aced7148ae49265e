"""Registries of the components that a config selects by name.

Backbones are in Detectron2's BACKBONE_REGISTRY. An entry is a class or a function with the
signature given below. `levels` is a list of Level, finest first.
"""

from typing import Any

from detectron2.config import CfgNode
from detectron2.utils.registry import Registry

from lfip.config import flatten_config
from lfip.errors import LfipError

# (cfg, levels) -> a module that maps the list of backbone feature maps to a new list, and whose
# `levels` attribute describes its outputs.
NECK_REGISTRY = Registry("NECK")
# (cfg, levels) -> a module that maps the normalized image to {index: feature map of that level's
# shape}, for each index in MODEL.LFIP.ATTENTION.LEVELS.
PYRAMID_REGISTRY = Registry("PYRAMID")
# (cfg, levels) -> DefaultBoxes.
BOX_GENERATOR_REGISTRY = Registry("BOX_GENERATOR")
# (cfg, coder) -> a Loss.
LOSS_REGISTRY = Registry("LOSS")
# (cfg, levels, boxes_per_cell, has_background) -> a Head.
HEAD_REGISTRY = Registry("HEAD")


def build_component(registry: Registry, cfg: CfgNode, key: str, *arguments: Any) -> Any:
    """Call the entry of `registry` that the config key `key` names, with `cfg` and `arguments`."""
    name = flatten_config(cfg)[key]
    if name not in registry:
        choices = ", ".join(sorted(entry_name for entry_name, _ in registry))
        raise LfipError(
            f"{key} is {name!r}; it must be one of {choices}.\nFor a custom component, first "
            "import the module that registers it."
        )
    return registry.get(name)(cfg, *arguments)
