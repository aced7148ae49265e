"""Create the development environment without conda: python -m scripts.create_env PREFIX.

Python and the fonts come from conda-forge, Detectron2 from `build_detectron2_wheel`, and the other
packages from PyPI. The Makefile puts this script's own dependencies on PYTHONPATH.
"""

import asyncio
import os
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import rattler
from rattler.exceptions import SolverError

from scripts.build_detectron2_wheel import CHANNEL, build_wheel

ROOT = Path(__file__).resolve().parent.parent
BOOTSTRAP_DIRECTORY = ".bootstrap"
# PyPI's PyTorch is built for this CUDA version.
MIN_CUDA_VERSION = "13"
TRACKERS = "trackers>=2.6.1,<3"
FONT_PACKAGE = "font-ttf-noto-cjk"
# Modules that are slow to import without bytecode.
PRECOMPILED_MODULES = (
    "detectron2.engine",
    "matplotlib.figure",
    "onnxscript",
    "supervision",
    "timm",
    "torch._dynamo",
    "torch.utils.tensorboard",
)


def read_python_specs() -> list[str]:
    """Return the conda specs of the interpreter that .python-version names, pip and the fonts."""
    version = (ROOT / ".python-version").read_text().strip()
    # The build string excludes free-threaded builds, for which some dependencies have no wheel.
    return [f"python {version}.* *_cp{version.replace('.', '')}", "pip", FONT_PACKAGE]


def read_cpu_pytorch_specs() -> list[str]:
    """Return the conda specs of CPU builds of the PyTorch versions that pyproject.toml requires."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    min_versions = dict(
        requirement.split(">=") for requirement in project["optional-dependencies"]["train"]
    )
    return [
        f"pytorch >={min_versions['torch']} cpu*",
        f"torchvision >={min_versions['torchvision']} cpu*",
    ]


async def solve_conda_packages(
    channel: str, virtual_packages: Sequence[rattler.GenericVirtualPackage]
) -> list[rattler.RepoDataRecord]:
    """Return the packages to install from `channel` on a machine that has `virtual_packages`.

    They include a CPU build of PyTorch if there is no NVIDIA driver and `channel` has a recent
    enough one. Otherwise PyTorch comes from PyPI, whose Linux build requires the CUDA libraries.
    """
    specs = read_python_specs()
    versions = {package.name.normalized: package.version for package in virtual_packages}
    cuda_version = versions.get("__cuda")
    if cuda_version is None:
        cpu_specs = read_cpu_pytorch_specs()
        try:
            return await rattler.solve(
                [channel], [*specs, *cpu_specs], virtual_packages=virtual_packages
            )
        except SolverError:
            print(
                f"{channel} cannot provide {' and '.join(cpu_specs)}. Using PyPI's PyTorch, which "
                "also runs on a CPU but downloads 2.5 GB of CUDA libraries on Linux."
            )
    elif cuda_version < rattler.Version(MIN_CUDA_VERSION):
        print(
            f"warning: the NVIDIA driver supports CUDA {cuda_version}, but PyTorch requires CUDA "
            f"{MIN_CUDA_VERSION}. It will run on the CPU until the driver is updated."
        )
    return await rattler.solve([channel], specs, virtual_packages=virtual_packages)


def remove_incompatible_environment(prefix: Path, records: Sequence[rattler.PackageRecord]) -> None:
    """Empty `prefix` if `records` change its Python minor version or the source of its PyTorch.

    An update in place would leave packages from PyPI orphaned or partly overwritten.
    """
    installed = [rattler.PrefixRecord.from_path(path) for path in prefix.glob("conda-meta/*.json")]
    if installed and _get_compatibility_key(installed) != _get_compatibility_key(records):
        print(f"Replacing the environment in {prefix}: its Python or PyTorch build is outdated.")
        for path in prefix.iterdir():
            if path.is_symlink() or not path.is_dir():
                path.unlink()
            elif path.name != BOOTSTRAP_DIRECTORY:
                shutil.rmtree(path)


def _get_compatibility_key(records: Sequence[rattler.PackageRecord]) -> tuple[list[str], bool]:
    versions = {record.name.normalized: str(record.version) for record in records}
    return versions.get("python", "").split(".")[:2], "pytorch" in versions


def install_conda_packages(prefix: Path, records: list[rattler.RepoDataRecord]) -> None:
    asyncio.run(rattler.install(records, prefix, show_progress=False))


def run_command(*command: str | Path) -> None:
    """Run `command` in the repository root, and exit with its status if it fails."""
    # PYTHONPATH holds packages built for the bootstrap interpreter, which may be another version.
    excluded = ("PYTHONPATH", "PYTHONDONTWRITEBYTECODE")
    variables = {name: value for name, value in os.environ.items() if name not in excluded}
    if exit_code := subprocess.run(command, cwd=ROOT, env=variables).returncode:
        sys.exit(exit_code)


def install_python_packages(prefix: Path) -> None:
    """Install Detectron2, this checkout in editable mode with all extras, and the tracker."""
    uv_path = prefix / BOOTSTRAP_DIRECTORY / "bin" / "uv"
    install: list[str | Path] = [uv_path, "pip", "install", "--system-certs", "--python", prefix]
    # A Detectron2 that is already installed is kept if it has the compiled extension.
    is_compiled = any(prefix.glob("lib/python*/site-packages/detectron2/_C.*.so"))
    wheels = [] if is_compiled else [build_wheel(prefix / "wheels")]
    # Reinstalling lfip refreshes the startup hook that setup.py copies.
    editable = ["--reinstall-package", "lfip", "--editable", ".[train,export,openvino,label,dev]"]
    run_command(*install, *wheels, *editable, "rich>=15")
    # trackers requires opencv-python, which would overwrite opencv-python-headless.
    run_command(*install, "--no-deps", TRACKERS)
    # uv writes no bytecode, and PYTHONDONTWRITEBYTECODE may prevent it later. Importing compiles
    # only the modules in use, in a fraction of the time of compileall, and verifies the install.
    run_command(prefix / "bin" / "python", "-c", f"import {', '.join(PRECOMPILED_MODULES)}")


def create_environment(prefix: Path) -> None:
    """Create or update the environment in `prefix`."""
    detected = rattler.VirtualPackage.detect(rattler.VirtualPackageOverrides.from_env())
    virtual_packages = [package.into_generic() for package in detected]
    records = asyncio.run(solve_conda_packages(CHANNEL, virtual_packages))
    remove_incompatible_environment(prefix, records)
    print(f"Installing {len(records)} packages from {CHANNEL}")
    without_fonts = [record for record in records if record.name.normalized != FONT_PACKAGE]
    install_conda_packages(prefix, without_fonts)
    # The font archive takes 45 s of CPU time to decompress, so that overlaps with the other steps.
    with ThreadPoolExecutor(1) as executor:
        font_installation = executor.submit(install_conda_packages, prefix, records)
        install_python_packages(prefix)
        font_installation.result()


if __name__ == "__main__":
    create_environment(Path(sys.argv[1]).resolve())
