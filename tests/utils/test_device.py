import pytest
import torch

from lfip.utils import device
from lfip.utils.device import configure_inference_kernels, limit_torch_threads


@pytest.mark.parametrize("deterministic", [False, True])
def test_inference_respects_and_restores_cudnn_settings(monkeypatch, deterministic):
    cudnn = torch.backends.cudnn
    monkeypatch.setattr(cudnn, "deterministic", deterministic)
    monkeypatch.setattr(cudnn, "benchmark", False)
    # Once the operators differ in precision, reading `allow_tf32` raises.
    monkeypatch.setattr(cudnn.rnn, "fp32_precision", "ieee")
    with configure_inference_kernels(torch.device("cuda"), torch.float32):
        assert (cudnn.benchmark, cudnn.conv.fp32_precision) == (not deterministic, "ieee")
    assert (cudnn.benchmark, cudnn.conv.fp32_precision) == (False, "tf32")


@pytest.mark.parametrize(("thread_count", "expected"), [(1, 1), (3, 2)])
def test_torch_threads_are_reduced_to_the_cpu_count(monkeypatch, thread_count, expected):
    monkeypatch.setattr(device, "get_cpu_count", lambda: 2)
    original_count = torch.get_num_threads()
    try:
        torch.set_num_threads(thread_count)
        limit_torch_threads()
        assert torch.get_num_threads() == expected
    finally:
        torch.set_num_threads(original_count)
