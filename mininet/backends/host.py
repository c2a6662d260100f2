"""The memory, processor and threads of the host machine."""

import ctypes
import os
import platform
import re
import sys
from pathlib import Path

from mininet.backends import cgroups
from mininet.backends.ranks.base import ALONE, Ranks

# RAM kept free for what no budget covers: pieces of files as they are read, staging, checkpoints.
_RESERVE = 128 << 20


def free_memory(ranks: Ranks = ALONE) -> int | None:
    """Return the bytes of RAM that one rank may use, or None if unknown."""
    known = [x // ranks.local_count for x in (_available(), cgroups.free_memory()) if x is not None]
    return max(min(known) - _RESERVE, min(known) // 2) if known else None


def _available() -> int | None:
    if sys.platform == "win32":
        status = (ctypes.c_uint64 * 8)(64)  # MEMORYSTATUSEX, which starts with its own size
        return int(status[2]) if ctypes.windll.kernel32.GlobalMemoryStatusEx(status) else None
    if available := _system_fact("/proc/meminfo", r"MemAvailable:\s*(\d+) kB"):
        return int(available) * 1024
    try:
        return os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    except (ValueError, OSError):
        return None


def processor() -> str:
    return _system_fact("/proc/cpuinfo", r"model name\s*: (.*)") or platform.machine()


def threads(ranks: Ranks = ALONE) -> int:
    """Return the thread count that BLAS's environment variables set, or else this rank's cores."""
    for name in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "OMP_NUM_THREADS"):
        if re.fullmatch(r"[1-9]\d*", os.environ.get(name, "")):
            return min(int(os.environ[name]), _cores())
    quota = (cgroups.cores() or _cores() * ranks.local_count) // ranks.local_count
    return max(1, min(quota, _cores() // ranks.on_these_cores))


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _system_fact(path: str, pattern: str) -> str | None:
    try:
        found = re.search(pattern, Path(path).read_text())
    except OSError:
        return None
    return found[1] if found else None
