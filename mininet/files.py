"""Helpers for writing files safely: atomic replacement, backup names and strict JSON."""

import itertools
import json
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from mininet.errors import RunError, log, shown

T = TypeVar("T")
# Windows does not replace, move or delete a file that any program has open, nor move its folder.
OPEN_FILES_STAY = sys.platform == "win32"
_TRIES, _QUIET_TRIES, _PAUSE_SECONDS = 600, 20, 0.1


@contextmanager
def atomically(path: Path, writer: str = "") -> Iterator[Path]:
    """Yield a temporary path to write to, which replaces `path` once it is safely on disk.

    Processes that may write the same file at once must each give their own `writer` name.
    """
    partial = path.with_name(f".{path.name}{writer}.partial")
    try:
        # A killed run's leftover may link to a file that matters.
        patiently(partial, lambda: partial.unlink(missing_ok=True))
        yield partial
        with patiently(partial, lambda: partial.open("r+b")) as file:
            os.fsync(file.fileno())
        patiently(path, lambda: partial.replace(path))
        _sync_folder(path.parent)
    except OSError as error:
        raise unwritable(path, error) from error
    finally:
        with suppress(OSError):
            partial.unlink()


def patiently(path: Path, change: Callable[[], T]) -> T:
    """Make a change to a file. On Windows, wait up to a minute for its readers to close it."""
    for attempt in range(_TRIES if OPEN_FILES_STAY else 0):
        with suppress(PermissionError):
            return change()
        if attempt == _QUIET_TRIES:
            log.warning(f"waiting to write {shown(path)}. Close any program that has it open.")
        time.sleep(_PAUSE_SECONDS)
    return change()


def _sync_folder(folder: Path) -> None:
    """Sync a folder, so that a power cut cannot undo a rename yet keep a later deletion."""
    with suppress(OSError):  # Windows and some network file systems cannot sync a folder
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def strict_json(value: object) -> str:
    """Return the value as JSON. NaN and infinity, which JSON lacks, become null."""
    return json.dumps(json.loads(json.dumps(value, default=str), parse_constant=lambda _: None))


def spare_name(path: Path) -> Path:
    """Return the first of NAME.1, NAME.2 and so on that does not exist yet."""
    names = (path.with_name(f"{path.name}.{n}") for n in itertools.count(1))
    return next(name for name in names if not os.path.lexists(name))


def unwritable(path: Path, error: OSError) -> RunError:
    cause = os.strerror(error.errno) if error.errno else error
    remedy = "Check the disk's space and permissions."
    if OPEN_FILES_STAY and isinstance(error, PermissionError):
        remedy = "Close any program that has it open, and check its permissions."
    return RunError(f"cannot write {shown(path)}: {cause}. {remedy}")
