import dataclasses
import itertools
import multiprocessing
import sys
from pathlib import Path

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from lfip import LfipError
from lfip.data.build import EpochSampler, TrainLoader, build_test_loader
from lfip.data.catalog import register_samples
from lfip.data.dataset import Dataset
from tests.helpers import make_sample, make_tiny_config

requires_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc and fork")
REPEAT_FACTOR_OVERRIDES = "DATALOADER.SAMPLER_TRAIN", "RepeatFactorTrainingSampler"


@pytest.fixture(scope="module")
def dataset(shapes):
    return Dataset(shapes)


def build_train_loader(samples, *overrides):
    register_samples("samples", samples, list("abc"))
    return TrainLoader(make_tiny_config("DATASETS.TRAIN", ("samples",), *overrides))


def relabel_samples(dataset, labels):
    """Return one sample for each list of class indices in `labels`."""
    return [
        dataclasses.replace(
            make_sample([[0, 0, 9, 9]] * len(classes), classes, image=sample.image),
            width=sample.width,
            height=sample.height,
        )
        for sample, classes in zip(dataset.samples("val"), labels, strict=False)
    ]


@pytest.mark.parametrize(
    "overrides", [(), (*REPEAT_FACTOR_OVERRIDES, "DATALOADER.REPEAT_THRESHOLD", 1)]
)
def test_a_batch_depends_only_on_the_seed_and_the_iteration(dataset, overrides):
    def load_batches(start, count, num_workers, seed=3):
        samples = dataset.samples("val")
        loader = build_train_loader(samples, "DATALOADER.NUM_WORKERS", num_workers, *overrides)
        loader.set_start(start, seed, lambda _: 0)
        return list(itertools.islice(loader, count))

    expected, resumed = load_batches(0, 3, num_workers=0), load_batches(2, 1, num_workers=1)
    assert expected[2].pixels.dtype == torch.uint8
    torch.testing.assert_close(expected[2][:3], resumed[0][:3])
    assert not torch.equal(expected[0].pixels, load_batches(0, 1, 0, seed=4)[0].pixels)


def test_geometry_none_only_resizes_each_image(dataset):
    samples = {str(sample.image): sample for sample in dataset.samples("val")}
    overrides = "INPUT.AUGMENT.GEOMETRY", "none", "INPUT.RANDOM_FLIP", "none", "INPUT.SIZE", "80x60"
    batch = next(iter(build_train_loader(list(samples.values()), *overrides)))
    assert batch.pixels.shape == (8, 60, 80, 3)
    for file_name, boxes, classes in zip(batch.files, batch.boxes, batch.classes, strict=True):
        assert boxes[classes >= 0].numpy() == pytest.approx(samples[file_name].boxes / 2, abs=1e-3)


def test_mosaics_oversample_images_with_a_rare_class(dataset):
    loader = build_train_loader(relabel_samples(dataset, [[0] * 15, [0, 1], []]))
    rng = np.random.default_rng(0)
    indices = np.concatenate([loader.sample_mosaic_indices(0, rng) for _ in range(1000)])
    assert np.bincount(indices) / 3000 == pytest.approx([1 / 6, 4 / 6, 1 / 6], abs=0.03)


def test_repeat_factor_sampler_repeats_images_with_a_rare_class(dataset):
    samples = relabel_samples(dataset, [[0, 1], *[[0]] * 8, []])
    overrides = "DATALOADER.REPEAT_THRESHOLD", 0.899, "INPUT.AUGMENT.MOSAIC", 0
    loader = build_train_loader(samples, *REPEAT_FACTOR_OVERRIDES, *overrides)
    file_names = [name for batch in itertools.islice(loader, 3) for name in batch.files]
    # Class 1 is in 10% of the images, so its factor is sqrt(0.9 / 0.1). This is two epochs.
    assert [file_names.count(str(sample.image)) for sample in samples] == [6, *[2] * 9]


@pytest.mark.parametrize("overrides", [REPEAT_FACTOR_OVERRIDES, ("DATALOADER.REPEAT_THRESHOLD", 1)])
def test_repeat_factor_sampler_and_threshold_require_each_other(dataset, overrides):
    with pytest.raises(LfipError, match="needs both"):
        build_train_loader(dataset.samples("val"), *overrides)


@given(st.lists(st.floats(1, 5), min_size=1, max_size=20), st.integers(0, 10**6))
def test_every_epoch_rounds_each_repeat_factor_to_a_neighboring_integer(factors, seed):
    sampler = EpochSampler(np.array(factors))
    length = sampler.epoch_length
    counts = np.bincount([sampler.get_index(seed, length + offset) for offset in range(length)])
    assert (np.abs(counts - np.array(factors) * length / sum(factors)) < 1 + 1e-9).all()
    assert counts.min() >= 1


@requires_linux
def test_a_test_batch_from_a_worker_holds_one_file_descriptor(dataset, monkeypatch):
    register_samples("samples", dataset.samples("train"), dataset.classes)
    monkeypatch.setattr("lfip.data.build.get_inference_batch_size", lambda _: 32)
    loader = build_test_loader(make_tiny_config("DATALOADER.NUM_WORKERS", 1), "samples")
    descriptor_count = len(list(Path("/proc/self/fd").iterdir()))
    batches = list(loader)
    assert sum(map(len, batches)) == 96
    assert len(list(Path("/proc/self/fd").iterdir())) - descriptor_count < 16


@requires_linux
def test_workers_inherit_imported_modules_under_the_spawn_start_method(dataset, monkeypatch):
    register_samples("samples", dataset.samples("val"), dataset.classes)
    # A worker that imported the module again would not have this patch.
    pixels = np.zeros((7, 7, 3), np.uint8)
    monkeypatch.setattr("lfip.data.dataset_mapper.read_image", lambda *_, **__: pixels)
    previous_method = multiprocessing.get_start_method()
    multiprocessing.set_start_method("spawn", force=True)
    try:
        batches = list(build_test_loader(make_tiny_config("DATALOADER.NUM_WORKERS", 1), "samples"))
    finally:
        multiprocessing.set_start_method(previous_method, force=True)
    assert {item["height"] for batch in batches for item in batch} == {7}
