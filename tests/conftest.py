import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

os.environ["HF_HUB_OFFLINE"] = os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import lfip
from lfip.cli.main import main
from lfip.data.dataset import Dataset
from lfip.data.synthetic import write_synthetic_dataset
from tests.helpers import TINY_OVERRIDES, make_voc_xml, write_file

settings.register_profile(
    "quick",
    max_examples=40,
    deadline=None,
    derandomize=True,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def use_temporary_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def shapes(tmp_path_factory):
    directory = tmp_path_factory.mktemp("data") / "shapes"
    write_synthetic_dataset(directory, {"train": 96, "val": 12}, width=160, height=120)
    return directory


@pytest.fixture(scope="session")
def trained(shapes, tmp_path_factory):
    """The TrainResult of a tiny model trained on `shapes`."""
    return lfip.train(
        shapes, epochs=30, out=tmp_path_factory.mktemp("run"), overrides=TINY_OVERRIDES
    )


@pytest.fixture
def cli(capsys):
    """A function that runs `lfip` in this process and returns its standard output."""

    def run_cli(*arguments):
        capsys.readouterr()
        main([str(argument) for argument in arguments])
        return capsys.readouterr().out

    return run_cli


@pytest.fixture
def devkit(shapes):
    """A VOCdevkit directory with a subset of `shapes`."""
    dataset, voc_root = Dataset(shapes), Path("VOCdevkit/VOC2007")
    splits = {"trainval": dataset.samples("train")[:20], "test": dataset.samples("val")}
    for split, samples in splits.items():
        names = [f"{split}{index}" for index in range(len(samples))]
        write_file(voc_root / "ImageSets" / "Main" / f"{split}.txt", "\n".join(names))
        for name, sample in zip(names, samples, strict=True):
            classes = [dataset.classes[index] for index in sample.classes]
            objects = zip(classes, sample.boxes + (1, 1, 0, 0), strict=True)  # noqa: RUF005
            write_file(
                voc_root / "Annotations" / f"{name}.xml", make_voc_xml(list(objects), (160, 120))
            )
            write_file(voc_root / "JPEGImages" / f"{name}.jpg", sample.image.read_bytes())
    return voc_root.parent
