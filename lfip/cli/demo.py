"""`make demo`: predict on a sample image; then train, evaluate and predict on synthetic data."""

import shlex

from matplotlib.cbook import get_sample_data

from lfip.cli.main import main
from lfip.data.synthetic import write_synthetic_dataset
from lfip.model_zoo.shipped import LITE_VOC
from lfip.utils.file_io import create_run_directory


def run_demo() -> None:
    directory = create_run_directory("demo")
    data, model = directory / "shapes", directory / "model.pth"
    sample_image = get_sample_data("grace_hopper.jpg", asfileobj=False)
    write_synthetic_dataset(data, {"train": 400, "val": 40, "test": 24}, width=400, height=300)
    for command in (
        ["predict", LITE_VOC, sample_image, "--out", directory / "photo"],
        ["train", data, "--minutes", 1, "--out", directory],
        ["eval", model, data, "--split", "test", "--out", directory / "test"],
        ["predict", model, data / "test" / "images", "--out", directory / "detections"],
    ):
        arguments = [str(argument) for argument in command]
        print(f"\n$ lfip {shlex.join(arguments)}", flush=True)
        main(arguments)


if __name__ == "__main__":
    run_demo()
