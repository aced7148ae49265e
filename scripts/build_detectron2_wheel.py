"""Repackage conda-forge's Detectron2 as a pure-Python wheel for any Python and PyTorch version.

Usage: python scripts/build_detectron2_wheel.py OUTPUT_DIRECTORY

Detectron2 is not on PyPI, and conda-forge's builds require Python 3.13 or earlier and an older
PyTorch. Only the compiled extension, `detectron2._C`, depends on those versions, so it is omitted.
"""

import argparse
import asyncio
import base64
import hashlib
import re
import tempfile
import zipfile
from pathlib import Path

import rattler
from rattler.package_streaming import download_and_extract

CHANNEL = "conda-forge"
VERSION = "0.6"
DIST_INFO = f"detectron2-{VERSION}.dist-info"
# Needed only for Caffe2 export and to format dumped LazyConfigs; black is pinned to a 2021 beta.
UNUSED_REQUIREMENTS = re.compile(rb"^Requires-Dist: (black|future|pydot)\b.*\n", re.MULTILINE)

WHEEL_METADATA = "Wheel-Version: 1.0\nGenerator: lfip\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
EXTENSION_STUB = '''"""Written by LFIP in place of Detectron2's compiled extension."""


def get_compiler_version():
    return "not available"


def get_cuda_version():
    return "not available"


def has_cuda():
    return False


def __getattr__(name):
    raise AttributeError(
        f"detectron2._C.{name} is unavailable: this Detectron2 has no compiled operators. "
        "To get them, build Detectron2 from source as described in LFIP's docs/install.md."
    )
'''
COCO_EVAL_FALLBACK = '''"""Written by LFIP: pycocotools replaces the compiled evaluator."""

from pycocotools.cocoeval import COCOeval as COCOeval_opt
'''
# (path, old text, new text). An entry has no effect on a build that does not contain its old text.
REPLACEMENTS = [
    # setuptools 82 removed pkg_resources.
    ("detectron2/model_zoo/model_zoo.py", b"import pkg_resources\n", b""),
    (
        "detectron2/model_zoo/model_zoo.py",
        b'pkg_resources.resource_filename(\n        "detectron2.model_zoo",',
        b"os.path.join(\n        os.path.dirname(__file__),",
    ),
    # PyTorch no longer includes Caffe2, and detectron2.utils.analysis imports this package.
    ("detectron2/export/__init__.py", b"from .api import *\n", b""),
]


async def download_package(channel: str, output_directory: Path) -> None:
    """Extract the latest build of Detectron2 `VERSION` in `channel` into `output_directory`."""
    # The builds for all platforms have the same Python files.
    results = await rattler.Gateway().query(
        [channel], ["linux-64"], [f"detectron2 =={VERSION}"], recursive=False
    )
    records = [record for result in results for record in result]
    if not records:
        raise SystemExit(f"error: channel {channel} has no build of detectron2 {VERSION}.")
    record = max(records, key=lambda record: record.build_number)
    print(f"Repackaging {record.file_name} without its compiled extension", flush=True)
    await download_and_extract(rattler.Client(), record.url, output_directory, record.sha256)


def read_portable_files(site_packages: Path) -> dict[str, bytes]:
    """Return Detectron2's sources, configs and metadata, keyed by path in `site_packages`."""
    paths = [
        *(site_packages / "detectron2").rglob("*"),
        *(site_packages / DIST_INFO).rglob("LICENSE*"),
        site_packages / DIST_INFO / "METADATA",
    ]
    return {
        path.relative_to(site_packages).as_posix(): path.read_bytes()
        for path in sorted(paths)
        if path.is_file() and path.suffix not in (".so", ".pyc")
    }


def patch_files(files: dict[str, bytes]) -> dict[str, bytes]:
    """Return `files` with no dependency on the extension or on packages that no longer exist."""
    files = files.copy()
    for path, old_text, new_text in REPLACEMENTS:
        files[path] = files[path].replace(old_text, new_text)
    return files | {
        "detectron2/_C.py": EXTENSION_STUB.encode(),
        "detectron2/evaluation/fast_eval_api.py": COCO_EVAL_FALLBACK.encode(),
        f"{DIST_INFO}/METADATA": UNUSED_REQUIREMENTS.sub(b"", files[f"{DIST_INFO}/METADATA"]),
        f"{DIST_INFO}/WHEEL": WHEEL_METADATA.encode(),
    }


def write_wheel(files: dict[str, bytes], wheel_path: Path) -> None:
    """Write `files`, and the RECORD file that lists them, to `wheel_path`."""
    record_lines = [f"{DIST_INFO}/RECORD,,\n"]
    with zipfile.ZipFile(wheel_path, "w", zipfile.ZIP_DEFLATED) as wheel:
        for name, content in files.items():
            wheel.writestr(name, content)
            digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode()
            record_lines.append(f"{name},sha256={digest.rstrip('=')},{len(content)}\n")
        wheel.writestr(f"{DIST_INFO}/RECORD", "".join(record_lines))


def build_wheel(output_directory: Path, channel: str = CHANNEL) -> Path:
    """Write the wheel into `output_directory` and return its path."""
    with tempfile.TemporaryDirectory() as package_directory:
        asyncio.run(download_package(channel, Path(package_directory)))
        site_packages = next(Path(package_directory).glob("lib/python*/site-packages"))
        files = patch_files(read_portable_files(site_packages))
    output_directory.mkdir(parents=True, exist_ok=True)
    wheel_path = output_directory / f"detectron2-{VERSION}-py3-none-any.whl"
    write_wheel(files, wheel_path)
    return wheel_path


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("output_directory", type=Path)
    print(build_wheel(parser.parse_args().output_directory))
