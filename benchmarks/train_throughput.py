"""lfip300's training speed against torchvision's reference loop. For a GPU.

python benchmarks/train_throughput.py DATA [--batch 32] [--compile]
"""

import argparse
import itertools
import tempfile

import torch
from common import build_torchvision_ssd, measure_interleaved, print_machine
from detectron2.utils.events import EventStorage
from peer_data import build_peer_loader, run_peer_step

from lfip.config import load_config
from lfip.data.catalog import register_samples
from lfip.data.dataset import Dataset
from lfip.data.partition import partition_dataset
from lfip.engine.trainer import Trainer
from lfip.model_zoo.shipped import get_shipped_config_path


def measure_training_throughput(
    dataset: Dataset, batch_size: int, steps: int, compiled: bool = False
) -> dict[str, tuple[float, float]]:
    """Return (LFIP's, the peer's) images per second, with equal loader workers and without."""
    torch.backends.cudnn.benchmark = True
    samples = partition_dataset(dataset).train
    register_samples("data", samples, dataset.classes)
    with tempfile.TemporaryDirectory() as directory, EventStorage():
        settings = ["DATASETS.TRAIN", ("data",), "DATASETS.TEST", (), "OUTPUT_DIR", directory]
        settings += ["SOLVER.IMS_PER_BATCH", batch_size, "SOLVER.BASE_LR", 1e-5]
        settings += ["MODEL.LFIP.NUM_CLASSES", len(dataset.classes)]
        settings += ["MODEL.BACKBONE.PRETRAINED", False]
        trainer = Trainer(load_config(get_shipped_config_path("voc_lfip300"), settings))
        if compiled:
            trainer.detector.network.compile()
        peer = build_torchvision_ssd(len(dataset.classes))
        peer.to(trainer.detector.device, memory_format=torch.channels_last)
        optimizer = torch.optim.SGD(peer.parameters(), 1e-7, momentum=0.9, weight_decay=5e-4)
        peer_batches = iter(build_peer_loader(samples, batch_size, trainer.data_loader.num_workers))

        def measure_rates() -> tuple[float, float]:
            # Many steps per call, so that prefetched batches have little effect.
            workloads = {
                "lfip": lambda: [trainer.run_step() for _ in range(steps)],
                "peer": lambda: [
                    run_peer_step(peer, optimizer, next(peer_batches)) for _ in range(steps)
                ],
            }
            seconds = measure_interleaved(workloads, rounds=1)
            return steps * batch_size / seconds["lfip"], steps * batch_size / seconds["peer"]

        with_loading = measure_rates()
        trainer.step.stop_loading()
        trainer.data_loader = itertools.repeat(trainer.step.batch)
        peer_batches = itertools.repeat(next(peer_batches))
        return {"with loading": with_loading, "without loading": measure_rates()}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data")
    parser.add_argument("--batch", type=int, default=32)
    parser.add_argument("--steps", type=int, default=100, help="per timed call")
    parser.add_argument("--compile", action="store_true", help="use torch.compile on our network")
    args = parser.parse_args()
    print_machine()
    results = measure_training_throughput(Dataset(args.data), args.batch, args.steps, args.compile)
    for kind, (lfip_rate, peer_rate) in results.items():
        print(
            f"{kind}: {lfip_rate:.1f} against {peer_rate:.1f} images/s, "
            f"{lfip_rate / peer_rate:.2f}×"
        )
