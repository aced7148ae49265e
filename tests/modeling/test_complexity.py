import json
from pathlib import Path

import pytest
import torch

from lfip.inference import bench
from lfip.modeling import LFIP, count_complexity
from tests.helpers import make_tiny_config

PYRAMID_OVERRIDES = "MODEL.LFIP.ATTENTION.LEVELS", [0], "MODEL.LFIP.TOP_DOWN_WIDTH", 128


@pytest.fixture
def fixed_latency(monkeypatch):
    monkeypatch.setattr(bench, "measure_median_seconds", lambda function: 0.01)


def test_counts_match_the_sum_over_conv_layers():
    cfg = make_tiny_config(*PYRAMID_OVERRIDES)
    network, flops = LFIP(cfg).network.eval(), []
    for module in network.modules():
        if isinstance(module, torch.nn.Conv2d):
            module.register_forward_hook(
                lambda conv, _, output: flops.append(output.numel() * conv.weight[0].numel())
            )
    network(torch.zeros(1, 96, 96, 3, dtype=torch.uint8))

    counts = count_complexity(cfg)
    assert counts["flops"]["total"] == sum(flops)
    assert counts["parameters"]["total"] == sum(p.numel() for p in network.parameters())
    # A 3x3, a 1x1 and a 1x1 conv on the 12x12 level, each with a BatchNorm.
    weight_count = 3 * 16 * 9 + 16 * 16 + 16 * 128
    assert counts["flops"]["pyramid"] == 12 * 12 * weight_count
    assert counts["parameters"]["pyramid"] == weight_count + 2 * (16 + 16 + 128)
    assert counts["flops"]["extras"] == 0


@pytest.mark.usefixtures("fixed_latency")
def test_bench_counts_an_untrained_config_at_the_requested_size(cli):
    Path("tiny.yaml").write_text(make_tiny_config().dump())
    result = json.loads(cli("bench", "tiny.yaml", "--size", 64, "--json"))
    expected = count_complexity(make_tiny_config("INPUT.SIZE", 64))
    assert {key: result[key] for key in expected} == expected
    assert result["runs"][0]["ms_per_image"] == 10


@pytest.mark.usefixtures("fixed_latency")
def test_bench_omits_counts_without_detectron2(monkeypatch):
    assert bench.benchmark_model("lite-fast", device="cpu")["parameters"]["total"] > 10**6
    monkeypatch.setattr(bench, "find_spec", lambda name: None)
    assert "flops" not in bench.benchmark_model("lite-fast", device="cpu")
