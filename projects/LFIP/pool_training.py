"""Training one model on VOC and the pool, where each source dataset has separate classes."""

import dataclasses
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from detectron2.config import CfgNode
from torch import Tensor

from lfip.checkpoint.model_file import ModelFile
from lfip.data.build import TrainLoader
from lfip.data.catalog import register_samples
from lfip.data.dataset import Dataset
from lfip.data.partition import partition_dataset
from lfip.modeling import LFIP
from lfip.modeling.losses import Loss, Losses, Targets
from lfip.structures.sample import Sample

POOL_DATASET = "pool"
# VOC is repeated until it is this fraction of the images, as the shipped models have its classes.
VOC_FRACTION = 0.45
# A logit this low has no loss and no gradient as a negative.
MASKED_LOGIT = -30.0


def get_class_source(name: str) -> str:
    """Return SOURCE for a pool class, named SOURCE/CLASS, and an empty string for a VOC class."""
    return name.partition("/")[0] if "/" in name else ""


@dataclasses.dataclass
class SourceMaskedLoss:
    """Masks the classes of other source datasets, which an image may contain unlabelled.

    Attributes:
        loss: the wrapped loss.
        sources: (C,), the index of each class's source dataset.
    """

    loss: Loss
    sources: Tensor
    has_background = False

    def __call__(self, offsets: Tensor, logits: Tensor, targets: Targets) -> Losses:
        any_class = targets.classes.amax(dim=1, keepdim=True)
        is_same_source = (self.sources == self.sources[any_class.clamp(min=0)]) & (any_class >= 0)
        return self.loss(offsets, logits.where(is_same_source[:, None], MASKED_LOGIT), targets)


class PoolLoader(TrainLoader):
    """Builds each mosaic from one source dataset."""

    def __init__(self, cfg: CfgNode, class_sources: np.ndarray) -> None:
        super().__init__(cfg)
        classes = [self.examples[index].classes.max() for index in range(len(self.examples))]
        self.sources = class_sources[classes]

    def sample_mosaic_indices(self, index: int, rng: np.random.Generator) -> list[int]:
        candidates = np.flatnonzero(self.sources == self.sources[index])
        weights = self.mosaic_weights[candidates]
        return rng.choice(candidates, 3, p=weights / weights.sum()).tolist()


def read_pool(directory: Path, classes: list[str]) -> list[Sample]:
    """Return the samples of every dataset in `directory`, and append its classes to `classes`."""
    samples = []
    for path in sorted(filter(Path.is_dir, directory.iterdir())):
        dataset = Dataset(path)
        for sample in dataset.load_all_samples():
            samples.append(dataclasses.replace(sample, classes=sample.classes + len(classes)))
        classes += [f"{path.name}/{name}" for name in dataset.classes]
    return samples


class Pool(NamedTuple):
    """VOC and the pool, registered as one dataset.

    Attributes:
        classes: VOC's, and then the pool's.
        class_sources: (C,), the index of each class's source dataset.
        held_out: the images of VOC that are not trained on.
    """

    classes: list[str]
    class_sources: np.ndarray
    held_out: list[Sample]

    def install_masked_loss(self, model: LFIP) -> None:
        sources = torch.from_numpy(self.class_sources).to(model.device)
        model.loss = SourceMaskedLoss(model.loss, sources)


def register_pool(voc: Dataset, directory: Path, initial_model: ModelFile) -> Pool:
    """Register VOC and the pool as POOL_DATASET, without the held-out images of `initial_model`."""
    split, classes = (
        partition_dataset(voc, "trainval", initial_model.cfg.DATASETS.HELD_OUT),
        list(voc.classes),
    )
    pool_samples = read_pool(directory, classes)
    repeats = max(
        round(VOC_FRACTION / (1 - VOC_FRACTION) * len(pool_samples) / len(split.train)), 1
    )
    register_samples(POOL_DATASET, repeats * split.train + pool_samples, classes)
    _, class_sources = np.unique([get_class_source(name) for name in classes], return_inverse=True)
    return Pool(classes, class_sources, split.validation)
