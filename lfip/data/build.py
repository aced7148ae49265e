"""Data loaders. A training batch depends only on the seed and the iteration, so runs can resume."""

import functools
import itertools
import math
import signal
import sys
from collections.abc import Callable, Iterator
from typing import Any

import cv2
import numpy as np
import torch
from detectron2.config import CfgNode
from detectron2.data import DatasetFromList, MapDataset
from detectron2.data.samplers import InferenceSampler, RepeatFactorTrainingSampler
from detectron2.utils import comm
from torch.utils.data import DataLoader, Dataset

from lfip.config import get_choice, get_input_shape, get_num_workers
from lfip.config.unsupported_keys import (
    TEST_LOADER_KEYS,
    TRAIN_LOADER_KEYS,
    reject_unsupported_keys,
)
from lfip.data.catalog import compute_fingerprint, load_dataset_dicts
from lfip.data.dataset_mapper import Example, TrainMapper, map_for_test, to_example
from lfip.errors import LfipError
from lfip.structures.batch import Batch, collate_batch
from lfip.utils.device import get_inference_batch_size
from lfip.utils.pixel_formats import parse_pixel_range

# Used only without workers, since each worker would hold a separate copy of the cache.
IMAGE_CACHE_BYTES = 2**30
# Seed components that make the epoch order and the augmentation independent random streams.
ORDER_STREAM = 0
AUGMENT_STREAM = 1
WORKER_EXIT_TIMEOUT_SECONDS = 60
TTA_BATCH_SIZE = 4
REPEAT_FACTOR_SAMPLER = "RepeatFactorTrainingSampler"


class EpochSampler:
    """An infinite sequence of shuffled epochs, indexed by position.

    Unlike Detectron2's samplers it has random access, so a resumed run replays nothing. That needs
    epochs of a constant length, so repeat factors are rounded by systematic sampling.
    """

    def __init__(self, repeat_factors: np.ndarray) -> None:
        """
        Args:
            repeat_factors: (N,) the expected occurrences of each example per epoch, at least 1.
        """
        cumulative = repeat_factors.cumsum(dtype=float)
        self.epoch_length = math.ceil(cumulative[-1])
        self._boundaries = cumulative[:-1] * (self.epoch_length / cumulative[-1])
        self._cache_key, self._cached_indices = (-1, -1), np.empty(0, int)

    def get_index(self, seed: int, position: int) -> int:
        """Return the example index at `position` in the sequence of `seed`."""
        epoch, offset = divmod(position, self.epoch_length)
        if self._cache_key != (seed, epoch):
            rng = np.random.default_rng([seed, ORDER_STREAM, epoch])
            points = rng.permutation(self.epoch_length) + rng.random()
            self._cached_indices = self._boundaries.searchsorted(points, side="right")
            self._cache_key = seed, epoch
        return int(self._cached_indices[offset])


class TrainLoader(Dataset):
    """An infinite iterable of this rank's batches of DATASETS.TRAIN.

    Attributes:
        examples: the training images and their labels.
        fingerprint: a hash of the images and labels.
        mosaic_weights: (N,) the relative probability that each example is added to a mosaic.
    """

    def __init__(self, cfg: CfgNode) -> None:
        reject_unsupported_keys(cfg, TRAIN_LOADER_KEYS)
        dicts = load_dataset_dicts(cfg.DATASETS.TRAIN)
        examples = [to_example(item, cfg.MODEL.LFIP.NUM_CLASSES) for item in dicts]
        if not any((example.classes >= 0).any() for example in examples):
            raise LfipError(f"DATASETS.TRAIN {list(cfg.DATASETS.TRAIN)} has no objects.")
        if cfg.DATALOADER.FILTER_EMPTY_ANNOTATIONS:
            examples = [example for example in examples if (example.classes >= 0).any()]
        self.fingerprint = compute_fingerprint(dicts)
        self.sampler = EpochSampler(_compute_repeat_factors(cfg, examples))
        self.mosaic_weights = _compute_inverse_frequencies(examples) ** cfg.INPUT.AUGMENT.BALANCE
        self._cumulative_weights = self.mosaic_weights.cumsum()
        # Serialized into one buffer, since reference counting would copy objects into each worker.
        self.examples = DatasetFromList(examples, copy=False, serialize=True)
        self.cfg, self.num_workers = cfg, get_num_workers(cfg)
        self.mapper = TrainMapper(cfg, 0 if self.num_workers else IMAGE_CACHE_BYTES)
        self.rank, self.world_size = comm.get_rank(), comm.get_world_size()
        seed = cfg.SEED if cfg.SEED >= 0 else int(comm.shared_random_seed())
        self.set_start(0, seed, lambda iteration: iteration / cfg.SOLVER.MAX_ITER)

    def set_start(self, iteration: int, seed: int, get_progress: Callable[[int], float]) -> None:
        """Set the state from which the next iterator starts.

        Args:
            iteration: the iteration of the first batch.
            seed: the run's seed.
            get_progress: maps an iteration to the completed fraction of the run, which is compared
                with INPUT.AUGMENT.MOSAIC_UNTIL.
        """
        self.start_iter, self.seed, self.get_progress = iteration, seed, get_progress

    def __iter__(self) -> Iterator[Batch]:
        augment = self.cfg.INPUT.AUGMENT
        mosaic_until = augment.MOSAIC_UNTIL if augment.GEOMETRY == "jitter" else 0
        iterations = itertools.count(self.start_iter)
        loader = DataLoader(
            self,
            batch_size=None,
            sampler=((i, self.get_progress(i) < mosaic_until) for i in iterations),
            pin_memory=self.cfg.MODEL.DEVICE.startswith("cuda"),
            **_get_worker_options(self.num_workers),
        )
        for batch in loader:
            if isinstance(batch, LfipError):
                raise batch
            yield batch

    def __getitem__(self, key: tuple[int, bool]) -> Batch | LfipError:
        iteration, is_mosaic_enabled = key
        batch_size = self.cfg.SOLVER.IMS_PER_BATCH
        start = iteration * batch_size
        positions = range(start + self.rank, start + batch_size, self.world_size)
        try:
            inputs = [self._load_input(position, is_mosaic_enabled) for position in positions]
        except LfipError as error:
            # DataLoader would add a traceback to the message of an error raised in a worker.
            return LfipError(str(error))
        return collate_batch(inputs, self.mapper.shape)

    def __getstate__(self) -> dict[str, Any]:
        """Omit `get_progress`, which is not picklable and which spawned workers do not use."""
        return self.__dict__ | {"get_progress": None}

    def sample_mosaic_indices(self, index: int, rng: np.random.Generator) -> list[int]:
        """Sample the three other examples of a mosaic that contains example `index`."""
        if not self.cfg.INPUT.AUGMENT.BALANCE:
            return rng.integers(len(self.examples), size=3).tolist()
        cumulative = self._cumulative_weights
        return cumulative.searchsorted(rng.random(3) * cumulative[-1]).tolist()

    def _load_input(self, position: int, is_mosaic_enabled: bool) -> dict[str, Any]:
        rng = np.random.default_rng([self.seed, AUGMENT_STREAM, position])
        indices = [self.sampler.get_index(self.seed, position)]
        if is_mosaic_enabled and rng.random() < self.cfg.INPUT.AUGMENT.MOSAIC:
            indices += self.sample_mosaic_indices(indices[0], rng)
            rng.shuffle(indices)
        return self.mapper([self.examples[index] for index in indices], rng)


def build_test_loader(cfg: CfgNode, dataset_name: str) -> DataLoader:
    """Build a loader of this rank's shard of a registered dataset, without its annotations."""
    reject_unsupported_keys(cfg, TEST_LOADER_KEYS)
    dicts = [
        {key: value for key, value in item.items() if key != "annotations"}
        for item in load_dataset_dicts([dataset_name])
    ]
    # Test-time augmentation resizes each view from the original image.
    is_tta = cfg.TEST.AUG.ENABLED
    mapper = functools.partial(
        map_for_test,
        shape=None if is_tta else get_input_shape(cfg),
        pixel_range=parse_pixel_range(cfg.INPUT.PIXEL_RANGE),
    )
    device = torch.device(cfg.MODEL.DEVICE)
    return DataLoader(
        MapDataset(DatasetFromList(dicts, copy=False), mapper),
        batch_size=TTA_BATCH_SIZE if is_tta else get_inference_batch_size(device),
        sampler=InferenceSampler(len(dicts)),
        collate_fn=list if is_tta else _collate_into_shared_storage,
        **_get_worker_options(get_num_workers(cfg)),
    )


def _collate_into_shared_storage(inputs: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Make the images views of one tensor: each storage from a worker holds a file descriptor."""
    pixels = torch.stack([item["image"].permute(1, 2, 0) for item in inputs]).permute(0, 3, 1, 2)
    return [item | {"image": image} for item, image in zip(inputs, pixels, strict=True)]


def _get_worker_options(num_workers: int) -> dict[str, Any]:
    options: dict[str, Any] = {"num_workers": num_workers, "worker_init_fn": _initialize_worker}
    if num_workers and sys.platform == "linux":
        # Under any other start method, each worker would import torch again.
        options["multiprocessing_context"] = "fork"
    return options


def _compute_repeat_factors(cfg: CfgNode, examples: list[Example]) -> np.ndarray:
    """Return each example's repeat factor under DATALOADER.SAMPLER_TRAIN, as (N,)."""
    name = get_choice(cfg, "DATALOADER.SAMPLER_TRAIN", ["TrainingSampler", REPEAT_FACTOR_SAMPLER])
    threshold = cfg.DATALOADER.REPEAT_THRESHOLD
    if (name == REPEAT_FACTOR_SAMPLER) != (threshold > 0):
        raise LfipError(
            f"DATALOADER.SAMPLER_TRAIN is {name} and DATALOADER.REPEAT_THRESHOLD is {threshold}. "
            f"Repeat factor sampling needs both {REPEAT_FACTOR_SAMPLER} and a threshold above 0."
        )
    if name != REPEAT_FACTOR_SAMPLER:
        return np.ones(len(examples))
    dicts = [
        {"annotations": [{"category_id": c} for c in set(example.classes.tolist()) if c >= 0]}
        for example in examples
    ]
    factors = RepeatFactorTrainingSampler.repeat_factors_from_category_frequency(dicts, threshold)
    # Versions of Detectron2 after 0.6 can omit the square root.
    return factors.numpy() ** (1 if cfg.DATALOADER.get("REPEAT_SQRT", True) else 2)


def _compute_inverse_frequencies(examples: list[Example]) -> np.ndarray:
    """Return 1 / the object count of each example's rarest class, as (N,).

    An example without objects gets the value of the most frequent class.
    """
    classes_by_example = [example.classes[example.classes >= 0] for example in examples]
    counts = np.bincount(np.concatenate(classes_by_example))
    max_count = counts.max()
    return 1 / np.array([counts[classes].min(initial=max_count) for classes in classes_by_example])


def _initialize_worker(_: int) -> None:
    cv2.setNumThreads(0)
    # SIGINT and SIGTERM also reach the workers, which must keep running until the trainer has
    # saved its checkpoint. The alarm terminates an orphaned worker.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: signal.alarm(WORKER_EXIT_TIMEOUT_SECONDS))
