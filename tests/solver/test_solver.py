from types import SimpleNamespace

import pytest
import torch

from lfip.config import load_config
from lfip.engine.hooks.ema import EMAHook
from lfip.engine.trainer import Trainer
from lfip.modeling import LFIP
from lfip.solver.build import build_optimizer
from lfip.solver.lr_scheduler import compute_lr_factor
from lfip.solver.muon import Muon, orthogonalize_matrices
from tests.helpers import ROOT, make_scene_inputs, make_tiny_config


def compute_learning_rates(name, epochs, total_epochs, *overrides):
    solver = load_config(ROOT / "configs" / f"{name}.yaml", overrides).SOLVER
    steps = [round(epoch / total_epochs * solver.MAX_ITER) for epoch in epochs]
    return [solver.BASE_LR * compute_lr_factor(solver, step, solver.MAX_ITER) for step in steps]


@pytest.mark.parametrize("overrides", [(), ("SOLVER.MAX_ITER", 4000)])
@pytest.mark.parametrize(
    ("name", "first", "second", "total_epochs"),
    [("voc_lfip300", 150, 200, 250), ("coco_ssd512", 90, 120, 160)],
)
def test_paper_schedule_scales_with_max_iter(name, first, second, total_epochs, overrides):
    epochs = [3, 6, first - 1, first + 1, second - 1, second + 1]
    expected = [1e-3, 2e-3, 2e-3, 1e-4, 1e-4, 1e-5]
    assert compute_learning_rates(name, epochs, total_epochs, *overrides) == pytest.approx(
        expected, rel=0.01
    )


def test_steps_and_warmup_iters_override_the_fractions():
    overrides = "SOLVER.MAX_ITER", 100, "SOLVER.STEPS", (10,), "SOLVER.WARMUP_ITERS", 0
    assert compute_learning_rates("voc_lfip300", [0, 10, 99], 100, *overrides) == pytest.approx(
        [2e-3, 1e-4, 1e-4]
    )


@pytest.mark.parametrize("shape", [(8, 40), (40, 8)])
def test_orthogonalization_keeps_singular_vectors_and_equalizes_singular_values(shape):
    matrix = torch.randn(shape, generator=torch.Generator().manual_seed(0))
    left, _, right = torch.linalg.svd(matrix, full_matrices=False)
    singular_values = left.T @ orthogonalize_matrices(matrix[None])[0] @ right.T
    torch.testing.assert_close(singular_values, torch.eye(8), atol=0.35, rtol=0)
    torch.testing.assert_close(singular_values, singular_values.diag().diag(), atol=1e-4, rtol=0)


def test_the_recipe_scales_with_the_world_size():
    cfg = load_config(ROOT / "configs/voc_lfip300.yaml", ["SOLVER.REFERENCE_WORLD_SIZE", 1])
    solver = Trainer.auto_scale_workers(cfg, 4).SOLVER
    assert (solver.IMS_PER_BATCH, solver.BASE_LR, solver.MAX_ITER) == (128, 0.008, 32326)
    assert compute_lr_factor(solver, 0, solver.MAX_ITER) < 0.01


def test_the_cosine_schedule_at_known_points():
    solver = make_tiny_config("SOLVER.WARMUP_FRACTION", 0.1).SOLVER
    factors = [compute_lr_factor(solver, step, 600) for step in (0, 30, 200, 300, 600)]
    assert factors == pytest.approx([0.001, 0.5005 * 0.993906, 0.7525, 0.505, 0.01], rel=1e-5)


def apply_newton_schulz(*values):
    """Apply the iteration to a matrix's singular values, as an independent reference."""
    x = torch.tensor(values, dtype=torch.float64)
    x /= x.norm()
    for _ in range(5):
        x = 3.4445 * x - 4.775 * x**3 + 2.0315 * x**5
    return x.float()


def test_two_steps_of_muon_on_diagonal_gradients():
    first, second, bias = parameters = [
        torch.ones(2, 4, 1, 1),
        torch.ones(2, 4, 1, 1),
        torch.ones(1),
    ]
    group = {"params": parameters, "lr": 0.1, "weight_decay": 0.5}
    optimizer, expected = Muon([group], [first, second], (0.9, 0.99)), torch.ones(2, 4)
    # Momentum is 0.1 g1, then 0.09 g1 + 0.1 g2. The step follows 0.1 g + 0.9 momentum.
    for gradient, nesterov_term in (((3, 4), (0.57, 0.76)), ((-4, 1), (-0.517, 0.514))):
        first.grad = (torch.tensor(gradient)[:, None] * torch.eye(2, 4))[..., None, None]
        second.grad, bias.grad = 7 * first.grad, torch.ones(1)
        optimizer.step()
        direction = apply_newton_schulz(*nesterov_term)[:, None] * torch.eye(2, 4)
        expected = 0.95 * expected - 0.1 * 0.2 * 4**0.5 * direction
        for weight in (first, second):
            torch.testing.assert_close(weight.flatten(1), expected, atol=1e-4, rtol=0)
    # With a constant gradient, AdamW's step equals the learning rate.
    assert bias.item() == pytest.approx((0.95 - 0.1) * 0.95 - 0.1)


def test_muon_updates_hidden_convs_and_lr_factors_apply_by_module():
    cfg = make_tiny_config("SOLVER.BACKBONE_LR_FACTOR", 0.25, "SOLVER.CLASSIFIER_LR_FACTOR", 3)
    cfg.MODEL.LFIP.ATTENTION.LEVELS, cfg.SOLVER.BASE_LR = [0], 0.004
    model = LFIP(cfg)
    optimizer = build_optimizer(cfg, model)
    rates = {weight: group["lr"] for group in optimizer.param_groups for weight in group["params"]}
    for name, is_hidden, rate in [
        ("levels.0.output.conv", True, 0.004),
        ("head.logit_towers.0.0.conv", True, 0.004),
        ("head.logits.0", False, 0.012),
        ("head.offsets.0", False, 0.004),
        ("pyramid.blocks.0.0.conv", False, 0.004),
        ("trunk.backbone.model.layer2.0.conv1", False, 0.001),
    ]:
        weight = model.network.get_parameter(f"{name}.weight")
        assert (weight in optimizer.hidden_weights, rates[weight]) == (is_hidden, rate)


def test_ema_decay_warms_up_to_its_limit():
    model = torch.nn.BatchNorm2d(1)
    hook = EMAHook(model, decay=0.9)
    for step, value, expected in [(0, 8, 8), (5, 4, 5), (15, 1, 3), (10_000, 13, 4)]:
        model.weight.data[:] = model.running_mean[:] = value
        hook.trainer = SimpleNamespace(iter=step)
        hook.after_step()
        assert hook.ema_model.weight.item() == pytest.approx(expected)
        assert hook.ema_model.running_mean.item() == pytest.approx(expected)


def test_grad_scaler_skips_an_overflowed_muon_step():
    cfg = make_tiny_config()
    model, scaler = LFIP(cfg), torch.amp.GradScaler("cpu")
    optimizer = build_optimizer(cfg, model)
    scaler.scale(sum(model(make_scene_inputs()).values()) * torch.inf).backward()
    scaler.step(optimizer)
    assert all(parameter.isfinite().all() for parameter in model.parameters())
