"""A training step of lfip300 as the trainer takes it, against the same network in plain fp32.

python benchmarks/train_step.py [--lite] [--batch 8] [KEY VALUE ...]

With --lite, a step of `lite-fast` against an unpruned `lite` with the pyramid,
a 3x3 class predictor and no frozen BN or depthwise conv.
"""

import argparse
import itertools
import multiprocessing
from concurrent.futures import ProcessPoolExecutor

import numpy as np
import torch
from common import disable_optimizations, measure_interleaved, print_machine
from detectron2.config import CfgNode
from detectron2.utils.events import EventStorage

from lfip.checkpoint.model_file import ModelFile
from lfip.config import get_input_shape, is_amp_enabled, load_config
from lfip.data.synthetic import draw_scene
from lfip.engine.train_loop import TrainStep
from lfip.model_zoo.shipped import LITE, get_shipped_config_path
from lfip.modeling import LFIP
from lfip.process import keep_freed_memory
from lfip.solver.build import build_optimizer
from lfip.structures.batch import Batch

UNOPTIMIZED_LITE = [
    *("MODEL.LFIP.ATTENTION.LEVELS", [0, 1, 2]),
    *("MODEL.LFIP.HEAD.CLASS_KERNEL", 3),
    *("MODEL.BACKBONE.FREEZE_SLOW", False),
]


def make_step(cfg: CfgNode, model: LFIP, batch: int, amp: bool) -> TrainStep:
    height, width = get_input_shape(cfg)
    scene = draw_scene(np.random.default_rng(0), width, height, 8)
    pixels, boxes, classes = (torch.from_numpy(np.stack([part] * batch)) for part in scene)
    batches = itertools.repeat(Batch(pixels, boxes.float(), classes, []))
    return TrainStep(model, model, batches, build_optimizer(cfg, model), amp)


def measure_vgg_step(optimized: bool, batch: int, overrides: list[str]) -> float:
    cfg = load_config(get_shipped_config_path("voc_lfip300"), ["SOLVER.BASE_LR", 1e-5, *overrides])
    model = LFIP(cfg, pretrained=False).to(cfg.MODEL.DEVICE)
    if optimized:
        keep_freed_memory()
        torch.backends.cudnn.benchmark = cfg.CUDNN_BENCHMARK
    else:
        disable_optimizations(model)
    step = make_step(cfg, model, batch, amp=optimized)
    with EventStorage():
        return measure_interleaved({"step": step.run_step}, rounds=1)["step"]


def compare_vgg_steps(batch: int, overrides: list[str]) -> list[float]:
    # One process each, since keep_freed_memory cannot be undone.
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(1, context, max_tasks_per_child=1) as pool:
        return [pool.submit(measure_vgg_step, t, batch, overrides).result() for t in (False, True)]


def compare_lite_steps(batch: int, overrides: list[str]) -> list[float]:
    keep_freed_memory()
    steps = {}
    for name, settings in {LITE: UNOPTIMIZED_LITE, "lite_fast": ["INPUT.SIZE", 384]}.items():
        cfg = load_config(
            get_shipped_config_path(name), ["SOLVER.BASE_LR", 1e-5, *settings, *overrides]
        )
        model = LFIP(cfg, pretrained=name == LITE).to(cfg.MODEL.DEVICE)
        if cfg.MODEL.WEIGHTS:
            ModelFile.read(cfg.MODEL.WEIGHTS).load_into(model)
        steps[name] = make_step(cfg, model, batch, is_amp_enabled(cfg)).run_step
    with EventStorage():
        return list(measure_interleaved(steps).values())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lite", action="store_true")
    parser.add_argument("--batch", type=int, default=8)
    parser.add_argument("overrides", nargs="*")
    args = parser.parse_args()
    print_machine()
    plain, optimized = (compare_lite_steps if args.lite else compare_vgg_steps)(
        args.batch, args.overrides
    )
    speedup = plain / optimized
    print(f"batch {args.batch}: plain {plain:.3f} s, optimized {optimized:.3f} s, {speedup:.2f}×")
