"""Makes CuPy's folder of compiled kernels optional. CuPy itself recompiles a damaged entry."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from mininet.errors import cause_of, log

T = TypeVar("T")
_FOLDER, _IN_MEMORY = "CUPY_CACHE_DIR", "CUPY_CACHE_IN_MEMORY"


def prepare() -> None:
    """Call this before importing CuPy, which fails if it cannot make the folder."""
    try:
        folder = Path(os.environ.get(_FOLDER) or Path.home() / ".cupy/kernel_cache")
        folder.mkdir(parents=True, exist_ok=True)
    except (OSError, RuntimeError) as error:  # the second is for a user with no home
        _do_without(error)
        folder = Path()  # any that exists will do, since nothing is kept there
    os.environ[_FOLDER] = str(folder)


def optionally(compile_module: Callable[[], T]) -> T:
    """Compile with the cache, or if its files cannot be read or written, without it."""
    try:
        return compile_module()
    except OSError as error:
        _do_without(error)
        return compile_module()


def _do_without(error: Exception) -> None:
    if os.environ.get(_IN_MEMORY) != "1":
        os.environ[_IN_MEMORY] = "1"
        problem = f"compiled kernels cannot be kept ({cause_of(error)}), so runs start more slowly."
        log.warning(f"{problem} Set {_FOLDER} to a folder that you can write, on a disk with room.")
