"""The environment scripts, run with the real solver against a conda channel on disk."""

import asyncio
import json

import pytest
import rattler

from scripts.create_env import remove_incompatible_environment, solve_conda_packages

RECENT_VERSION, OUTDATED_VERSION = "99.0", "2.10.0"


def write_channel(directory, pytorch_version):
    packages = [
        ("python", "3.14.1", "h0_cp314"),
        ("python", "3.14.2", "h0_cp314t"),
        ("python", "3.15.0", "h0_cp315"),
        ("pip", "1", "0"),
        ("font-ttf-noto-cjk", "1", "0"),
        ("pytorch", pytorch_version, "cpu_mkl"),
        ("pytorch", "100.0", "cuda130"),
        ("torchvision", RECENT_VERSION, "cpu_0"),
    ]
    records = {
        f"{name}-{version}-{build}.conda": {
            "name": name,
            "version": version,
            "build": build,
            "build_number": 0,
            "depends": [],
            "subdir": "noarch",
        }
        for name, version, build in packages
    }
    (directory / "noarch").mkdir(parents=True)
    (directory / "noarch" / "repodata.json").write_text(json.dumps({"packages.conda": records}))
    return directory.as_uri()


def solve_packages(directory, pytorch_version, cuda_version=None):
    virtual_packages = []
    if cuda_version is not None:
        name, version = rattler.PackageName("__cuda"), rattler.Version(cuda_version)
        virtual_packages.append(
            rattler.GenericVirtualPackage(name, version, rattler.BuildString("0"))
        )
    channel = write_channel(directory, pytorch_version)
    return asyncio.run(solve_conda_packages(channel, virtual_packages))


@pytest.mark.parametrize(
    ("pytorch_version", "cuda_version", "expected_build", "expected_message"),
    [
        (RECENT_VERSION, None, "cpu_mkl", None),
        (OUTDATED_VERSION, None, None, "Using PyPI's PyTorch"),
        (RECENT_VERSION, "13.0", None, None),
        (RECENT_VERSION, "12.9", None, "driver supports CUDA 12.9"),
    ],
)
def test_conda_provides_pytorch_only_without_driver_and_if_recent(
    tmp_path, capsys, pytorch_version, cuda_version, expected_build, expected_message
):
    records = solve_packages(tmp_path, pytorch_version, cuda_version)
    builds = {record.name.normalized: str(record.build) for record in records}
    assert builds["python"] == "h0_cp314"
    assert builds.get("pytorch") == expected_build
    output = capsys.readouterr().out
    assert expected_message in output if expected_message else not output


@pytest.mark.parametrize(
    ("installed_versions", "is_kept"),
    [
        ({"python": "3.14.0"}, True),
        ({"python": "3.12.9"}, False),
        ({"python": "3.14.0", "pytorch": "2.16.0"}, False),
        ({}, True),
    ],
)
def test_environment_is_removed_only_if_incompatible(tmp_path, installed_versions, is_kept):
    prefix = tmp_path / "prefix"
    for name in ("conda-meta", "lib", ".bootstrap"):
        (prefix / name).mkdir(parents=True)
    for name, version in installed_versions.items():
        record = {
            "name": name,
            "version": version,
            "build": "0",
            "build_number": 0,
            "subdir": "noarch",
        }
        record |= {"fn": f"{name}-{version}-0.conda", "url": tmp_path.as_uri(), "files": []}
        (prefix / "conda-meta" / f"{name}.json").write_text(json.dumps(record))
    remove_incompatible_environment(prefix, solve_packages(tmp_path / "channel", OUTDATED_VERSION))
    assert (prefix / "lib").exists() == is_kept
    assert (prefix / ".bootstrap").exists()
