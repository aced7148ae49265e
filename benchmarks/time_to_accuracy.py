"""Time to a validation AP50: `lite` against torchvision's ssd300_vgg16, both from ImageNet.

python benchmarks/time_to_accuracy.py DATA [--ap50 85]

`lite` gets longer and longer runs until one reaches the score; its time is all of that call to
lfip.train, scoring and report included. The peer then trains for five times as long, with its
schedule fitted to that time, and its scoring is not counted.
"""

import argparse
import itertools
import math
import tempfile
import time

import torch
from common import build_torchvision_ssd, print_machine
from peer_data import build_peer_loader, run_peer_step

import lfip
from lfip.data.dataset import Dataset
from lfip.data.partition import Partition, partition_dataset
from lfip.evaluation.metrics import compute_scores
from lfip.modeling.backbone.vgg import VGG16
from lfip.structures.boxes import Predictions
from lfip.utils.images import read_image


def measure_lite_seconds(data: str, target: float) -> float:
    for epochs in (2, 3, 4, 6, 9, 14, 20, 30):
        start = time.monotonic()
        with tempfile.TemporaryDirectory() as directory:
            run = lfip.train(
                data, model="lite", epochs=epochs, out=directory, overrides=["SEED", 0]
            )
        ap50, seconds = run.scores["AP50"], time.monotonic() - start
        print(f"lite, {epochs} epochs: AP50 {ap50:.1f} in {seconds:.0f} s", flush=True)
        if ap50 >= target:
            return seconds
    raise SystemExit("lite did not reach the score.")


def train_and_score_peer(
    split: Partition, classes: list[str], seconds: float, learning_rate: float
) -> float:
    """Return AP50 with the Short-Run recipe: AdamW, cosine, small batches, frozen early stages."""
    device = "cuda" if torch.cuda.is_available() else "cpu"
    vgg = VGG16()
    vgg.load_imagenet_weights("")
    model = build_torchvision_ssd(len(classes), vgg).to(device, memory_format=torch.channels_last)
    model.backbone.features[:16].requires_grad_(False)
    backbone_parameters = [
        *model.backbone.features.parameters(),
        *model.backbone.extra[0].parameters(),
    ]
    head_parameters = list(set(model.parameters()) - set(backbone_parameters))
    optimizer = torch.optim.AdamW(
        [{"params": backbone_parameters}, {"params": head_parameters}], weight_decay=0.05
    )
    batches, start = (
        iter(build_peer_loader(split.train, 4, skip_ssd_augmentation=True)),
        time.monotonic(),
    )
    for _ in itertools.count():
        if (progress := (time.monotonic() - start) / seconds) >= 1:
            break
        factor = min(progress / 0.05 + 0.01, 1) * (1 + math.cos(math.pi * progress)) / 2
        for group, peak in zip(
            optimizer.param_groups, (learning_rate / 10, learning_rate), strict=True
        ):
            group["lr"] = peak * factor
        run_peer_step(model, optimizer, next(batches))
    predictions = []
    with torch.no_grad():
        for sample in split.validation:
            image = torch.from_numpy(read_image(sample.image)).flip(2).permute(2, 0, 1) / 255
            output = {k: v.cpu().numpy() for k, v in model.eval()([image.to(device)])[0].items()}
            predictions.append(Predictions(output["boxes"], output["scores"], output["labels"] - 1))
    return compute_scores(split.validation, predictions, classes).get_headline_scores()["AP50"]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data")
    parser.add_argument("--ap50", type=float, default=85)
    parser.add_argument("--peer-rates", type=float, nargs="+", default=[1e-3])
    args = parser.parse_args()
    print_machine()
    budget_seconds, dataset = 5 * measure_lite_seconds(args.data, args.ap50), Dataset(args.data)
    for learning_rate in args.peer_rates:
        ap50 = train_and_score_peer(
            partition_dataset(dataset), dataset.classes, budget_seconds, learning_rate
        )
        print(
            f"ssd300_vgg16, rate {learning_rate:g}: AP50 {ap50:.1f} after {budget_seconds:.0f} s",
            flush=True,
        )
