"""Build the optimizer from a config."""

from typing import Any

import torch
from detectron2.config import CfgNode
from detectron2.solver.build import get_default_optimizer_params, maybe_add_gradient_clipping

from lfip.config import get_choice
from lfip.modeling import LFIP
from lfip.solver.muon import Muon

ADAM_BETA2 = 0.99


def build_optimizer(cfg: CfgNode, model: LFIP) -> torch.optim.Optimizer:
    """Build SOLVER.OPTIMIZER for `model`.

    Detectron2's parameter groups are split further, to apply SOLVER.BACKBONE_LR_FACTOR and
    SOLVER.CLASSIFIER_LR_FACTOR.
    """
    solver = cfg.SOLVER
    scaled_subsets = [(model.get_backbone_parameters(), solver.BACKBONE_LR_FACTOR)]
    if solver.CLASSIFIER_LR_FACTOR != 1:
        scaled_subsets.append((model.get_classifier_parameters(), solver.CLASSIFIER_LR_FACTOR))
    unscaled = set(model.parameters()).difference(*(subset for subset, _ in scaled_subsets))
    groups: list[dict[str, Any]] = []
    for group in get_default_optimizer_params(
        model,
        solver.BASE_LR,
        solver.WEIGHT_DECAY,
        solver.WEIGHT_DECAY_NORM,
        solver.BIAS_LR_FACTOR,
        solver.WEIGHT_DECAY_BIAS,
    ):
        for subset, lr_factor in ((unscaled, 1), *scaled_subsets):
            if params := [parameter for parameter in group["params"] if parameter in subset]:
                groups.append(group | {"params": params, "lr": group["lr"] * lr_factor})
    return maybe_add_gradient_clipping(cfg, _create_optimizer(cfg, model, groups))


def _create_optimizer(
    cfg: CfgNode, model: LFIP, groups: list[dict[str, Any]]
) -> torch.optim.Optimizer:
    solver = cfg.SOLVER
    name = get_choice(cfg, "SOLVER.OPTIMIZER", ["SGD", "AdamW", "Muon"])
    if name == "SGD":
        return torch.optim.SGD(groups, momentum=solver.MOMENTUM, nesterov=solver.NESTEROV)
    betas = solver.MOMENTUM, ADAM_BETA2
    if name == "AdamW":
        return torch.optim.AdamW(groups, betas=betas, fused=True)
    return Muon(groups, model.get_hidden_conv_weights(), betas)
