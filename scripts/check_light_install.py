"""Test the install without PyTorch, from a wheel and from a git URL, on each Python version.

Usage: python scripts/check_light_install.py VERSION...
"""

import argparse
import asyncio
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import rattler
from matplotlib.cbook import get_sample_data

from lfip.data.synthetic import write_synthetic_dataset

ROOT = Path(__file__).resolve().parent.parent
SOURCE_PATHS = (
    "lfip",
    "configs",
    "pyproject.toml",
    "setup.py",
    "README.md",
    "LICENSE",
    ".gitignore",
)
TRAINING_PACKAGES = {"torch", "detectron2", "transformers"}
RUNTIME_PACKAGES = {"3.14": "onnxruntime", "3.15": "openvino"}
ONNX_PATH = ROOT / "tests" / "released" / "format1" / "lite.onnx"


class VirtualEnvironment:
    """A new virtual environment of Python `version`, whose commands run in `directory`."""

    def __init__(self, directory: Path, version: str) -> None:
        self.directory, self.version = directory, version
        interpreter = install_interpreter(version, directory / "python")
        subprocess.run([interpreter, "-m", "venv", directory / "venv"], check=True)

    def run_command(self, command: str, *, expect_success: bool = True) -> str:
        """Return the standard output of `command`, or its standard error if it must fail."""
        print(f"[{self.version}] $ {command}", flush=True)
        script = f"unset PYTHONPATH; . venv/bin/activate; {command}"
        process = subprocess.run(
            script, shell=True, cwd=self.directory, capture_output=True, text=True
        )
        if (process.returncode == 0) != expect_success:
            sys.exit(f"{process.stdout}{process.stderr}\nUnexpected status {process.returncode}.")
        return process.stdout if expect_success else process.stderr

    def assert_output(self, command: str, expected: str, *, expect_success: bool = True) -> None:
        output = self.run_command(command, expect_success=expect_success)
        if expected not in output:
            sys.exit(f"{output}\nThe output does not contain {expected!r}.")


def install_interpreter(version: str, prefix: Path) -> Path:
    """Install Python `version` from conda-forge into `prefix` and return its executable."""
    specs = [f"python {version}.* *_cp{version.replace('.', '')}"]
    virtual_packages = rattler.VirtualPackage.detect()
    records = asyncio.run(rattler.solve(["conda-forge"], specs, virtual_packages=virtual_packages))
    asyncio.run(rattler.install(records, prefix, show_progress=False))
    return prefix / "bin" / "python"


def commit_working_tree(environment: VirtualEnvironment) -> Path:
    """Return a new git repository with a copy of the sources, including uncommitted changes."""
    repository = environment.directory / "source"
    repository.mkdir()
    for name in SOURCE_PATHS:
        copy = shutil.copytree if (ROOT / name).is_dir() else shutil.copy
        copy(ROOT / name, repository / name)
    options = "-c user.name=lfip -c user.email=lfip@example.com -c commit.gpgsign=false"
    environment.run_command(f"cd source && git init && git add . && git {options} commit -m Copy")
    return repository


def check_installed_packages(environment: VirtualEnvironment, source_url: str) -> None:
    """Check that one runtime predicts, and that `lfip train` suggests `source_url`."""
    rows = json.loads(environment.run_command("pip list --format json"))
    packages = {row["name"] for row in rows} - {"pip", "setuptools"}
    actual = packages & {*TRAINING_PACKAGES, *RUNTIME_PACKAGES.values()}
    if actual != (expected := {RUNTIME_PACKAGES[environment.version]}):
        sys.exit(f"The light install has {actual}, expected {expected}.")
    print(f"{len(packages)} packages")
    environment.assert_output("lfip predict lite-voc image.jpg --json --out drawn", '["person"]')
    environment.assert_output(
        "lfip train shapes", f"pip install 'lfip[train] @ {source_url}", expect_success=False
    )


def check_light_install(environment: VirtualEnvironment) -> None:
    directory = environment.directory
    run_command, assert_output = environment.run_command, environment.assert_output
    git_url = f"git+{commit_working_tree(environment).as_uri()}"
    shutil.copy(str(get_sample_data("grace_hopper.jpg", asfileobj=False)), directory / "image.jpg")
    shutil.copy(ONNX_PATH, directory)
    write_synthetic_dataset(directory / "shapes", {"train": 8, "val": 4}, width=160, height=120)

    run_command("pip wheel --no-deps ./source && pip install --no-compile lfip-*.whl")
    check_installed_packages(environment, next(directory.glob("*.whl")).as_uri())
    assert_output("python -c 'import sys; print(sys.meta_path)'", "TorchJitImportHook")
    assert_output("lfip check shapes", "YOLO format, 3 classes")
    assert_output("lfip convert shapes --out coco --format coco", "train 8, val 4")
    assert_output("lfip eval lite.onnx coco", "AP50")
    assert_output("lfip label image.jpg --model lite-fast --out labeled", "person")

    run_command(f"pip uninstall -y lfip && pip install {git_url}")
    check_installed_packages(environment, git_url)
    # The last line of the error message is the command that installs the tracker.
    message = run_command("lfip predict lite-voc image.jpg --track", expect_success=False)
    run_command(message.splitlines()[-1].strip())
    run_command("mkdir frames && cp image.jpg frames/1.jpg && cp image.jpg frames/2.jpg")
    assert_output("lfip predict lite-voc frames --track", "1 distinct object")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("versions", nargs="+", choices=RUNTIME_PACKAGES)
    for python_version in parser.parse_args().versions:
        with tempfile.TemporaryDirectory() as temporary_directory:
            check_light_install(
                VirtualEnvironment(Path(temporary_directory).resolve(), python_version)
            )
