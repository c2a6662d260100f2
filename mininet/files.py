"""Writing a file so that it appears whole or not at all, and keeping the one before it."""

import itertools
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from mininet.errors import RunError, shown


@contextmanager
def atomically(path: Path, writer: str = "") -> Iterator[Path]:
    """Gives a path to write to, which takes the place of `path` once it is safely on disk.

    Processes that may write the same file at once must each give a `writer` name of their own.
    """
    partial = path.with_name(f".{path.name}{writer}.partial")
    try:
        partial.unlink(missing_ok=True)  # what a kill left may be a link to a file that matters
        yield partial
        with partial.open("r+b") as file:
            os.fsync(file.fileno())
        partial.replace(path)
        _flush_names(path.parent)
    except OSError as error:
        raise unwritable(path, error) from error
    finally:
        with suppress(OSError):
            partial.unlink()


def _flush_names(folder: Path) -> None:
    """Or a power cut could undo the renaming, but not what is deleted after it."""
    with suppress(OSError):  # Windows and some network file systems cannot
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def strict_json(value: object) -> str:
    """JSON has no NaN or infinity, so they become null."""
    return json.dumps(json.loads(json.dumps(value, default=str), parse_constant=lambda _: None))


def spare_name(path: Path) -> Path:
    """The first of NAME.1, NAME.2 and so on that is not taken."""
    names = (path.with_name(f"{path.name}.{n}") for n in itertools.count(1))
    return next(name for name in names if not os.path.lexists(name))


def unwritable(path: Path, error: OSError) -> RunError:
    cause = os.strerror(error.errno) if error.errno else error
    return RunError(f"cannot write {shown(path)}: {cause}. Check the disk's space and permissions.")
