"""Helpers for writing files safely: atomic replacement, backup names and strict JSON."""

import itertools
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from mininet.errors import RunError, shown


@contextmanager
def atomically(path: Path, writer: str = "") -> Iterator[Path]:
    """Yield a temporary path to write to, which replaces `path` once it is safely on disk.

    Processes that may write the same file at once must each give their own `writer` name.
    """
    partial = path.with_name(f".{path.name}{writer}.partial")
    try:
        partial.unlink(missing_ok=True)  # a killed run's leftover may link to a file that matters
        yield partial
        with partial.open("r+b") as file:
            os.fsync(file.fileno())
        partial.replace(path)
        _sync_folder(path.parent)
    except OSError as error:
        raise unwritable(path, error) from error
    finally:
        with suppress(OSError):
            partial.unlink()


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
    return RunError(f"cannot write {shown(path)}: {cause}. Check the disk's space and permissions.")
