"""Prune a `lite` model, for pretrain.py to train further.

    python projects/LFIP/prune.py VOCdevkit POOL run/model.pth pruned.pth --keep 0.5

The backbone's hidden channels are removed in order of saliency per unit of latency. The remaining
weights are refitted to compensate (Optimal Brain Surgeon, Hassibi and Stork 1993).
"""

import argparse
import itertools
from collections import defaultdict
from pathlib import Path
from typing import Any

import torch
from detectron2.config import CfgNode
from pool_training import POOL_DATASET, PoolLoader, register_pool
from torch import Tensor, nn

from lfip.checkpoint.model_file import ModelFile
from lfip.data.dataset import Dataset
from lfip.errors import LfipError, plain_errors
from lfip.modeling import LFIP
from lfip.modeling.backbone.pruning import find_inverted_residuals, select_channels

BATCH_SIZE, MAX_POSITIONS_PER_BATCH = 8, 8192
# Widths stay multiples of the SIMD width.
WIDTH_MULTIPLE, MIN_WIDTH = 8, 32
# Relative to the variances. Squeeze-excitation has one position per image, so it needs more.
RIDGE, SQUEEZE_RIDGE = 1e-3, 0.1
# A convolution's cost per output value, in multiply-adds, fitted to an int8 profile.
EXPANSION_COST, DEPTHWISE_COST, COST_PER_TAP = 25, 40, 2.6
GRAY_MEAN, GRAY_STD = 114.0, 57.0


class Moments:
    """Accumulates the channel mean and covariance of (B, C, H, W) feature maps."""

    def __init__(self) -> None:
        self.sums: Any = 0
        self.area = 0

    def update(self, features: Tensor) -> None:
        self.area = features[0, 0].numel()
        rows = features.detach().movedim(1, -1).flatten(0, 2)
        rows = rows[torch.randperm(len(rows))[:MAX_POSITIONS_PER_BATCH]]
        rows = torch.cat([rows, torch.ones(len(rows), 1)], dim=1).double()
        self.sums += rows.T @ rows

    def compute_mean(self) -> Tensor:
        return self.sums[-1, :-1] / self.sums[-1, -1]

    def compute_covariance(self, ridge: float) -> Tensor:
        covariance = self.sums[:-1, :-1] / self.sums[-1, -1] - self.compute_mean().outer(
            self.compute_mean()
        )
        variances = covariance.diag()
        return covariance + torch.diag(ridge * variances + 1e-6 * variances.mean() + 1e-30)


class BlockPruner:
    """Prunes an inverted residual block by the moments of its activations and gradients."""

    def __init__(self, block: Any) -> None:
        self.block = block
        self.inputs: dict[nn.Module, Moments] = defaultdict(Moments)
        self.gradients = Moments()
        self.input_area = 0
        self.squeeze = getattr(block.se, "conv_reduce", None)
        for conv in filter(None, [block.conv_pwl, self.squeeze]):
            conv.register_forward_pre_hook(lambda conv, inputs: self.inputs[conv].update(inputs[0]))
        block.register_forward_hook(self._record_block)

    def _record_block(self, _block: nn.Module, inputs: tuple[Tensor], output: Tensor) -> None:
        self.input_area = inputs[0][0, 0].numel()
        output.register_hook(self.gradients.update)

    def estimate_channel_cost(self) -> float:
        """Return the cost of one hidden channel, in multiply-adds."""
        expansion, projection = self.block.conv_pw, self.block.conv_pwl
        depthwise = DEPTHWISE_COST + COST_PER_TAP * self.block.conv_dw.weight[0].numel()
        expansion_cost = self.input_area * (expansion.in_channels + EXPANSION_COST)
        return expansion_cost + self.inputs[projection].area * (depthwise + projection.out_channels)

    def rank_channels(self) -> list[tuple[int, float]]:
        """Return (channel index, increase in loss) for every hidden channel, in removal order."""
        projection, norm = self.block.conv_pwl, self.block.bn3
        inverse = self.inputs[projection].compute_covariance(RIDGE).inverse()
        scale = norm.weight / (norm.running_var + norm.eps).sqrt()
        weights = (scale[:, None] * projection.weight.flatten(1)).double()
        # In these units, the loss is equally sensitive to every output.
        sensitivity = self.gradients.area * self.gradients.compute_covariance(RIDGE)
        weights = torch.linalg.cholesky(sensitivity).T @ weights
        order, is_removed = [], torch.zeros(len(inverse), dtype=torch.bool)
        while not is_removed.all():
            saliencies = (weights.square().sum(dim=0) / inverse.diag()).masked_fill(
                is_removed, torch.inf
            )
            channel = int(saliencies.argmin())
            order.append((channel, float(saliencies[channel])))
            is_removed[channel] = True
            coefficients = inverse[channel] / inverse[channel, channel]
            weights -= weights[:, channel].outer(coefficients)
            inverse -= inverse[:, channel].outer(coefficients)
        return order

    def prune_to(self, channels: list[int]) -> None:
        kept = torch.tensor(sorted(channels))
        self.block.bn3.running_mean -= self._refit_conv(self.block.conv_pwl, kept, RIDGE)
        if self.squeeze:
            self.squeeze.bias += self._refit_conv(self.squeeze, kept, SQUEEZE_RIDGE)
        select_channels(self.block, kept)

    def _refit_conv(self, conv: Any, kept: Tensor, ridge: float) -> Tensor:
        """Refit a 1x1 convolution to the `kept` inputs by least squares. Return the bias change."""
        moments, old = self.inputs[conv], conv.weight.flatten(1).double()
        covariance = moments.compute_covariance(ridge)[kept]
        new = torch.linalg.solve(covariance[:, kept], covariance @ old.T).T
        conv.weight[:, kept, 0, 0] = new.float()
        return (old @ moments.compute_mean() - new @ moments.compute_mean()[kept]).float()


def select_widths(saliencies: list[list[float]], costs: list[float], fraction: float) -> list[int]:
    """Return the hidden width of each block.

    Args:
        saliencies: for each block, those of its channels in removal order.
        costs: the cost of one channel of each block.
        fraction: the fraction of the total cost to keep.
    """
    remaining = [list(block) for block in saliencies]

    def compute_total_cost() -> float:
        return sum(cost * len(block) for cost, block in zip(costs, remaining, strict=True))

    max_cost = fraction * compute_total_cost()
    while compute_total_cost() > max_cost:
        prunable = [
            index
            for index, block in enumerate(remaining)
            if len(block) - WIDTH_MULTIPLE >= MIN_WIDTH
        ]
        if not prunable:
            raise LfipError(f"--keep {fraction} would leave a block under {MIN_WIDTH} channels.")
        del remaining[
            min(prunable, key=lambda index: sum(remaining[index][:WIDTH_MULTIPLE]) / costs[index])
        ][:WIDTH_MULTIPLE]
    return list(map(len, remaining))


def fold_input_normalization(model: LFIP, cfg: CfgNode) -> None:
    """Fold the channel order and the per-channel mean and std into the first convolution.

    OpenVINO then needs no preprocessing pass. Only the effective padding value changes.
    """
    network: Any = model.network
    conv, norm = network.trunk.backbone.model.conv_stem, network.trunk.backbone.model.bn1
    weight_per_level = conv.weight / network.pixel_std[:, None, None]
    norm.running_mean -= weight_per_level.sum(dim=(2, 3)) @ (GRAY_MEAN - network.pixel_mean)
    conv.weight.copy_(
        GRAY_STD * (weight_per_level.flip(1) if network.expects_rgb else weight_per_level)
    )
    network.pixel_mean[:], network.pixel_std[:], network.expects_rgb = GRAY_MEAN, GRAY_STD, False
    cfg.MODEL.PIXEL_MEAN, cfg.MODEL.PIXEL_STD = 3 * [GRAY_MEAN], 3 * [GRAY_STD]
    cfg.MODEL.BACKBONE.CHANNEL_ORDER = "BGR"


def shrink_finest_class_tower(model: LFIP, cfg: CfgNode) -> None:
    """Sum its kernels into 1x1 ones, which the model gets when it is next built from `cfg`."""
    head: Any = model.network.head
    for layer in head.logit_towers[0]:
        layer.conv.weight.data = layer.conv.weight.sum(dim=(2, 3), keepdim=True)
    cfg.MODEL.LFIP.HEAD.FINEST_CLASS_TOWER_KERNEL = 1


def main(args: argparse.Namespace) -> None:
    file = ModelFile.read(args.model)
    pool = register_pool(Dataset(args.voc), args.pool, file)
    if file.classes != pool.classes:
        raise LfipError(f"{args.model}: not a model.pth that pretrain.py wrote for this pool.")
    model, cfg = file.build().train().requires_grad_(False), file.cfg.clone()
    cfg.DATASETS.TRAIN, cfg.SOLVER.IMS_PER_BATCH, cfg.SEED = (POOL_DATASET,), BATCH_SIZE, 0
    torch.manual_seed(cfg.SEED)
    pool.install_masked_loss(model)
    # Gradients then flow through every block, without computing other weight gradients.
    next(model.parameters()).requires_grad_()
    blocks = [BlockPruner(block) for block in find_inverted_residuals(model)]
    for batch in itertools.islice(PoolLoader(cfg, pool.class_sources), args.batches):
        torch.stack(list(model(batch).values())).sum().backward()

    with torch.no_grad():
        orders = [block.rank_channels() for block in blocks]
        saliencies = [[saliency for _, saliency in order] for order in orders]
        widths = select_widths(
            saliencies, [block.estimate_channel_cost() for block in blocks], args.keep
        )
        for block, order, width in zip(blocks, orders, widths, strict=True):
            block.prune_to([channel for channel, _ in order[-width:]])
        fold_input_normalization(model, file.cfg)
        shrink_finest_class_tower(model, file.cfg)
    file.weights, file.cfg.MODEL.TIMM.HIDDEN_WIDTHS = model.state_dict(), widths
    file.write(args.out)
    print(f"{args.out}: MODEL.TIMM.HIDDEN_WIDTHS {widths}")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("voc", metavar="VOC", help="a VOCdevkit that holds VOC2007 alone")
    parser.add_argument("pool", metavar="POOL", type=Path, help="a directory of datasets")
    parser.add_argument("model", metavar="MODEL", help="the model.pth that pretrain.py wrote")
    parser.add_argument("out", metavar="OUT.PTH", type=Path)
    parser.add_argument("--keep", type=float, required=True, help="a fraction of the blocks' cost")
    parser.add_argument("--batches", type=int, default=80, metavar="N", help="for the statistics")
    return parser.parse_args()


if __name__ == "__main__":
    with plain_errors():
        main(parse_arguments())
