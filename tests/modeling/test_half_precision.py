import torch

from lfip.config import load_config
from lfip.modeling import LFIP
from tests.helpers import ROOT


def test_fp16_inference_keeps_a_batch_norm_variance_above_the_fp16_range(monkeypatch):
    monkeypatch.setattr(
        "lfip.modeling.meta_arch.select_autocast_dtype", lambda *_, **__: torch.float16
    )
    cfg = load_config(ROOT / "configs/voc_lfip300.yaml", ["INPUT.SIZE", 32])
    model = LFIP(cfg, pretrained=False).eval()
    norm = model.network.levels[0].attention.bn
    norm.running_var.fill_(1e6)
    model.prepare_for_inference(fp32=False)
    assert model.network.dtype == torch.float16
    assert norm(torch.full((1, 512, 1, 1), 2000, dtype=torch.float16)).unique().tolist() == [2]
