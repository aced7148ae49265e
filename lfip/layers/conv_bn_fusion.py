"""Fusing BatchNorm layers into their preceding convolutions."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.utils.fusion import fuse_conv_bn_eval

from lfip.layers.autograd_graph import count_uses
from lfip.layers.winograd import Conv2d


@torch.inference_mode(False)
def fuse_batch_norms(network: nn.Module, example: Tensor) -> None:
    """Fuse each BatchNorm that is the only consumer of a conv's output into that conv.

    Args:
        network: modified in place. It must not have been built under torch.inference_mode.
        example: an input of `network`, used to record_node the autograd graph.
    """
    for conv_name, norm_name in find_conv_norm_pairs(network.eval().requires_grad_(), example):
        conv: Any = network.get_submodule(conv_name)
        norm: Any = network.get_submodule(norm_name)
        network.set_submodule(conv_name, fuse_conv_bn_eval(conv, norm))
        # timm keeps the activation inside its norm layers.
        network.set_submodule(norm_name, getattr(norm, "act", nn.Identity()))
    network.requires_grad_(False)
    network.to(memory_format=torch.channels_last)


def find_conv_norm_pairs(network: nn.Module, example: Tensor) -> list[tuple[str, str]]:
    """Return the (conv, BatchNorm) names that can be fused. All weights must require gradients."""
    producers: dict[Any, str] = {}
    consumers: dict[Any, str] = {}
    names = {module: name for name, module in network.named_modules()}

    def record_node(module: nn.Module, inputs: tuple[Tensor, ...], output: Tensor) -> None:
        # Other subclasses may transform their weights in forward(), as weight standardization does.
        if type(module) in (nn.Conv2d, Conv2d):
            producers[output.grad_fn] = names[module]
        elif isinstance(module, nn.BatchNorm2d | nn.SyncBatchNorm):
            consumers[inputs[0].grad_fn] = names[module]

    hooks = [module.register_forward_hook(record_node) for module in names]
    with torch.enable_grad():
        use_counts = count_uses(network(example.clone()))
    for handle in hooks:
        handle.remove()
    fusable_nodes = [node for node in consumers if node in producers and use_counts[node] == 1]
    return [(producers[node], consumers[node]) for node in fusable_nodes]
