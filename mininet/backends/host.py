"""The memory, processor and threads of the host machine."""

import os
import platform
import re
from contextlib import suppress
from pathlib import Path

import psutil

from mininet.backends import cgroups
from mininet.backends.ranks.base import ALONE, Ranks

# RAM kept free for what no budget covers: pieces of files as they are read, staging, checkpoints.
_RESERVE = 128 << 20


def free_memory(ranks: Ranks = ALONE) -> int:
    """Return the bytes of RAM that one rank may use."""
    limits = (psutil.virtual_memory().available, cgroups.free_memory())
    share: int = min(x for x in limits if x is not None) // ranks.local_count
    return max(share - _RESERVE, share // 2)


def processor() -> str:
    with suppress(OSError):
        if found := re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text()):
            return found[1]
    return platform.machine()


def threads(ranks: Ranks = ALONE) -> int:
    """Return the thread count that BLAS's environment variables set, or else this rank's cores."""
    for name in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "OMP_NUM_THREADS"):
        if re.fullmatch(r"[1-9]\d*", os.environ.get(name, "")):
            return min(int(os.environ[name]), _cores())
    quota = (cgroups.cores() or _cores() * ranks.local_count) // ranks.local_count
    return max(1, min(quota, _cores() // ranks.on_these_cores))


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
