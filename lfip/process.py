"""The CPU count and the memory allocator of this process."""

import ctypes
import functools
import math
import os
import platform
from contextlib import suppress
from pathlib import Path, PurePosixPath

# mallopt parameters, from glibc's malloc.h.
M_TRIM_THRESHOLD, M_MMAP_MAX = -1, -4
C_INT_MAX = 2**31 - 1
CGROUP_ROOT, CGROUP_MEMBERSHIP = Path("/sys/fs/cgroup"), Path("/proc/self/cgroup")


def get_cpu_count() -> int:
    """Return the number of CPUs that the affinity mask and the container's quota allow."""
    # os.process_cpu_count ignores quotas, and Python 3.12, on which training must run, lacks it.
    count = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return math.ceil(min(count or 1, _read_cpu_quota(CGROUP_ROOT, CGROUP_MEMBERSHIP)))


@functools.cache
def _read_cpu_quota(cgroup_root: Path, membership_path: Path) -> float:
    """Return the smallest quota, in CPUs, of this process's cgroup and its ancestors, or inf."""
    try:
        memberships = [line.split(":", 2) for line in membership_path.read_text().splitlines()]
    except OSError:  # not Linux
        return math.inf
    quotas = [math.inf]
    for _, controllers, name in memberships:
        if not controllers:  # cgroup v2
            mount_point, filenames = cgroup_root, ["cpu.max"]
        elif "cpu" in controllers.split(","):
            mount_point, filenames = cgroup_root / "cpu", ["cpu.cfs_quota_us", "cpu.cfs_period_us"]
        else:
            continue
        # A container may see its own cgroup at the mount point, whatever its name on the host.
        group = PurePosixPath(name.lstrip("/"))
        for directory in (mount_point / ancestor for ancestor in (group, *group.parents)):
            # An unlimited quota is "max" in v2, and -1 in v1.
            with suppress(OSError, ValueError):
                text = " ".join((directory / filename).read_text() for filename in filenames)
                quota, period = map(int, text.split())
                if quota > 0:
                    quotas.append(quota / period)
    return min(quotas)


def keep_freed_memory() -> None:
    """Make glibc reuse large blocks instead of returning them to the kernel.

    Otherwise every PyTorch step on a CPU takes a page fault for each page of its activations.
    The setting is process-wide and irreversible, so `lfip.load` does not call this.
    """
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(M_MMAP_MAX, 0)
        libc.mallopt(M_TRIM_THRESHOLD, C_INT_MAX)
