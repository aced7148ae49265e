from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Event

import pytest
import torch

import lfip
from lfip.data.dataset import Dataset
from lfip.evaluation.evaluate import evaluate_split
from lfip.modeling import LFIP
from lfip.modeling.postprocessing import compute_nms_mask
from lfip.structures.batch import collate_batch
from tests.helpers import TINY_OVERRIDES, make_scene_inputs, make_tiny_config

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")


def test_batched_nms_matches_the_cpu():
    torch.manual_seed(0)
    top_left = torch.rand(20, 1000, 2)
    boxes, scores = torch.cat([top_left, top_left + 0.2], dim=2), torch.rand(20, 1000)
    on_gpu = compute_nms_mask(boxes.cuda(), scores.cuda(), 0.45, 200)
    # A pair whose IoU is at the threshold may round either way.
    assert (on_gpu.cpu() == compute_nms_mask(boxes, scores, 0.45, 200)).float().mean() > 0.999


@pytest.mark.parametrize("loss", ["multibox", "aligned"])
def test_loss_does_not_synchronize_the_device(loss):
    model = LFIP(make_tiny_config("MODEL.LFIP.LOSS.NAME", loss)).cuda()
    batch = collate_batch(make_scene_inputs(4), model.input_shape)
    torch.cuda.set_sync_debug_mode("error")
    try:
        losses = model(batch)
    finally:
        torch.cuda.set_sync_debug_mode("default")
    assert losses["loss_cls"].isfinite()


def test_mixed_precision_training_learns(shapes):
    cuda = "MODEL.DEVICE", "cuda", "SOLVER.AMP.ENABLED", "True", "DATALOADER.NUM_WORKERS", "2"
    assert (
        lfip.train(shapes, epochs=30, out=Path("run"), overrides=[*TINY_OVERRIDES, *cuda]).scores[
            "AP50"
        ]
        > 70
    )


@pytest.mark.parametrize("batch_size", [1, 4, 64])
def test_fp16_and_cuda_graphs_preserve_ap(trained, shapes, batch_size):
    backend, dataset = lfip.load(trained.model, device="cuda").backend, Dataset(shapes)
    backend.batch_size = batch_size
    scores = evaluate_split(backend, dataset, "val", dataset.samples("val"))
    assert scores["AP"] == pytest.approx(trained.scores["AP"], abs=1)


def test_fp32_matches_the_cpu_while_another_thread_uses_the_gpu(trained, shapes):
    image_path, done = shapes / "val" / "images" / "0000.jpg", Event()
    expected = lfip.load(trained.model, device="cpu", fp32=True)(image_path)
    detector = lfip.load(trained.model, device="cuda", fp32=True)

    def allocate_until_done():
        with torch.cuda.stream(torch.cuda.Stream()):
            while not done.wait(0.001):
                torch.empty(2**20, pin_memory=True).cuda()

    with ThreadPoolExecutor(1) as pool:
        future = pool.submit(allocate_until_done)
        try:
            detections = detector(image_path)
        finally:
            done.set()
        future.result()
    assert detections.xyxy == pytest.approx(expected.xyxy, abs=0.05)
