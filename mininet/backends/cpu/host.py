"""What this machine has."""

import ctypes
import os
import platform
import re
import sys
from pathlib import Path


def free_memory() -> int | None:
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


def threads() -> int:
    """How many threads BLAS starts."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    for name in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "OMP_NUM_THREADS"):
        if re.fullmatch(r"[1-9]\d*", os.environ.get(name, "")):
            return min(int(os.environ[name]), cores or 1)
    return cores or 1


def _system_fact(path: str, pattern: str) -> str | None:
    try:
        found = re.search(pattern, Path(path).read_text())
    except OSError:
        return None
    return found[1] if found else None
