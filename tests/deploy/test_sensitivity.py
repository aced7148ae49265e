import numpy as np
import pytest

from lfip.deploy.sensitivity import find_sensitive_quantizers


@pytest.mark.parametrize("expected", [[], ["q0"], ["q17", "q18", "q63"]])
def test_bisection_finds_exactly_the_quantizers_with_large_errors(expected):
    rng, names, calls = np.random.default_rng(0), [f"q{index}" for index in range(64)], []
    signal = rng.normal(size=2000)
    noise = {name: rng.normal(0, 0.2 if name in expected else 0.01, 2000) for name in names}

    def run_without(removed):
        calls.append(removed)
        return [signal + sum(noise[name] for name in names if name not in removed)]

    assert find_sensitive_quantizers(names, run_without) == expected
    assert len(calls) < len(names) * 2 / 3
