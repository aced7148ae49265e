"""Muon (Jordan et al., 2024) for hidden convolutions, and AdamW for all other parameters."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor
from torch.optim.sgd import sgd
from torch.optim.swa_utils import get_ema_multi_avg_fn

# Jordan's quintic iteration, which maps every singular value to approximately 1.
NEWTON_SCHULZ_COEFFICIENTS = (3.4445, -4.7750, 2.0315)
NEWTON_SCHULZ_STEPS = 5
NEWTON_SCHULZ_EPS = 1e-9
# The RMS of a typical AdamW update, so that both optimizers can use one learning rate.
UPDATE_RMS = 0.2


class Muon(torch.optim.AdamW):
    """Updates hidden weights along their orthogonalized Nesterov momentum.

    The Muon optimizers of PyTorch and timm are not used because they orthogonalize only in bf16,
    which is slow on most CPUs. This one also processes all weights of one shape as a batch, since
    kernel launches dominate the cost on a GPU.
    """

    def __init__(
        self,
        params: list[dict[str, Any]],
        hidden_weights: Iterable[Tensor],
        betas: tuple[float, float],
    ) -> None:
        """
        Args:
            params: parameter groups, each with "lr" and "weight_decay".
            hidden_weights: the (out, in, height, width) weights in `params` that Muon updates.
            betas: AdamW's coefficients. The first is also Muon's momentum.
        """
        super().__init__(params, betas=betas)
        self.hidden_weights = set(hidden_weights)
        # With fused=True in the constructor, GradScaler would delegate skipping an overflowed
        # step to AdamW's kernel, and the Muon update would still be applied.
        for group in self.param_groups:
            group["fused"] = True

    @torch.no_grad()
    def step(self, closure: None = None) -> None:  # type: ignore[override]
        for group in self.param_groups:
            weights = [
                w for w in group["params"] if w in self.hidden_weights and w.grad is not None
            ]
            if weights:
                self._update_weights(weights, group)
            for weight in weights:
                weight.grad = None  # so that AdamW skips it
        super().step()

    def _update_weights(self, weights: list[Any], group: dict[str, Any]) -> None:
        for weight in weights:
            if not self.state[weight]:
                # AdamW expects a step count in every state that it loads.
                self.state[weight].update(step=torch.zeros(()), momentum=torch.zeros_like(weight))
        momenta = [self.state[weight]["momentum"] for weight in weights]
        gradients, beta = [weight.grad for weight in weights], group["betas"][0]
        get_ema_multi_avg_fn(beta)(momenta, gradients, None)
        # The Nesterov term overwrites the gradients.
        get_ema_multi_avg_fn(1 - beta)(gradients, momenta, None)
        # weight -= lr * (update + weight_decay * weight)
        sgd(
            weights,
            _compute_updates(gradients),
            [None] * len(weights),
            foreach=True,
            lr=group["lr"],
            weight_decay=group["weight_decay"],
            momentum=0,
            dampening=0,
            nesterov=False,
            maximize=False,
        )


def _compute_updates(gradients: list[Tensor]) -> list[Tensor]:
    """Orthogonalize each (out, in, height, width) gradient as a matrix with `out` rows."""
    indices_by_shape = defaultdict(list)
    for index, gradient in enumerate(gradients):
        indices_by_shape[gradient.shape].append(index)
    updates = list(gradients)
    for indices in indices_by_shape.values():
        channels_last = torch.stack([gradients[index].permute(0, 2, 3, 1) for index in indices])
        matrices = orthogonalize_matrices(channels_last.flatten(2))
        matrices *= UPDATE_RMS * max(matrices.shape[1:]) ** 0.5
        kernels = matrices.contiguous().view(channels_last.shape).permute(0, 1, 4, 2, 3)
        for index, update in zip(indices, kernels, strict=True):
            updates[index] = update
    return updates


def orthogonalize_matrices(matrices: Tensor) -> Tensor:
    """Approximate U @ V.T of the SVD of each matrix in (N, rows, columns), in the same dtype.

    timm's `zeropower_via_newtonschulz` gives the same result with more kernel launches and copies.
    """
    if matrices.shape[1] > matrices.shape[2]:
        return orthogonalize_matrices(matrices.mT).mT
    linear, cubic, quintic = NEWTON_SCHULZ_COEFFICIENTS
    x = matrices / (torch.linalg.matrix_norm(matrices, keepdim=True) + NEWTON_SCHULZ_EPS)
    for _ in range(NEWTON_SCHULZ_STEPS):
        gram = x @ x.mT
        polynomial = torch.baddbmm(gram, gram, gram, beta=cubic, alpha=quintic)
        x = torch.baddbmm(x, polynomial, x, beta=linear)
    return x
