import os

import pytest

from lfip import process
from tests.helpers import write_file

V1_PERIOD = {"cpu/cpu.cfs_period_us": "100000\n"}


@pytest.mark.parametrize(
    ("membership", "files", "expected"),
    [
        ("0::/", {"cpu.max": "200000 100000\n"}, 2),
        ("0::/", {"cpu.max": "50000 100000\n"}, 1),
        ("0::/", {"cpu.max": "max 100000\n"}, 64),
        ("0::/pod/a", {"pod/cpu.max": "250000 100000", "pod/a/cpu.max": "800000 100000"}, 3),
        ("3:cpuset:/\n2:cpu,cpuacct:/docker/a", {"cpu/cpu.cfs_quota_us": "400000", **V1_PERIOD}, 4),
        ("2:cpu:/", {"cpu/cpu.cfs_quota_us": "-1", **V1_PERIOD}, 64),
        (None, {}, 64),
    ],
)
def test_cpu_count_respects_the_cgroup_quota(tmp_path, monkeypatch, membership, files, expected):
    for name, text in (files | ({"membership": membership} if membership else {})).items():
        write_file(tmp_path / name, text)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(64), raising=False)
    monkeypatch.setattr(process, "CGROUP_ROOT", tmp_path)
    monkeypatch.setattr(process, "CGROUP_MEMBERSHIP", tmp_path / "membership")
    assert process.get_cpu_count() == expected
