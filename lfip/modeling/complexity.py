"""Parameter and FLOP counts of a network, in total and by component."""

from collections.abc import Callable
from typing import Any

import torch
from detectron2.config import CfgNode
from torch import nn
from torch.utils.flop_counter import FlopCounterMode

from lfip.config import get_input_shape
from lfip.modeling.build import build_network_and_loss

# The attribute path in Network of each component.
COMPONENT_PATHS = {
    "backbone": "trunk.backbone",
    "neck": "trunk.top_down",
    "extras": "trunk.extras",
    "pyramid": "pyramid",
    "attention_and_fusion": "levels",
    "head": "head",
}


def count_complexity(cfg: CfgNode) -> dict[str, dict[str, int]]:
    """Count the parameters and the FLOPs per image of the network that `cfg` describes.

    As in Detectron2 and fvcore, one multiply-add is one FLOP. Convolutions, matrix products and
    attention are counted; normalization, activations, pooling and post-processing are not. No
    weights are loaded.

    Returns:
        {"parameters": counts, "flops": counts}, where `counts` has each key of COMPONENT_PATHS
        and "total".
    """
    network, _ = build_network_and_loss(cfg)
    # The meta device propagates shapes without computing, and bypasses the Winograd convs.
    network.eval().requires_grad_(False).to("meta")
    counter = FlopCounterMode(display=False)
    parameters, flops = {}, dict.fromkeys(COMPONENT_PATHS, 0)

    def create_hook(name: str, sign: int) -> Callable[..., None]:
        def accumulate_flops(*_: Any) -> None:
            flops[name] += sign * (counter.get_total_flops() // 2)

        return accumulate_flops

    for name, path in COMPONENT_PATHS.items():
        component = network.get_submodule(path)
        parameters[name] = sum(parameter.numel() for parameter in component.parameters())
        for module in component if isinstance(component, nn.ModuleList) else [component]:
            module.register_forward_pre_hook(create_hook(name, -1))
            module.register_forward_hook(create_hook(name, 1))
    pixels = torch.zeros(get_input_shape(cfg).get_batch_shape(), dtype=torch.uint8, device="meta")
    with counter:
        network(pixels)
    return {
        "parameters": parameters | {"total": sum(parameters.values())},
        "flops": flops | {"total": sum(flops.values())},
    }
