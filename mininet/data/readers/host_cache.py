"""The data held in RAM, within `main_memory`, and the unpacked copies of what exceeds it.

This cache, text labels and sparse rows are among the readers and not in data/sources, since readers
call them, and sources call readers.
"""

import hashlib
import json
import math
import os
import secrets
import shutil
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np

from mininet.compiler import Array, Shape
from mininet.data.readers.in_file import Contiguous, InFile
from mininet.data.rows import InMemory, Rows
from mininet.errors import InputError, RunError, Say, shown, unreadable
from mininet.files import atomically

# A copy is the rows, then a JSON description, then that description's length in 8 bytes.
_COPY_VERSION = 2  # raise it when a reader comes to give other values for the same file
_ABANDONED_AFTER_SECONDS = 3600
_LEAST_LINE_ROOM = 1 << 25


@dataclass
class SequentialSource:
    """An array that can only be read from start to end. Iterating over `pieces` reads it."""

    label: str
    pieces: Iterable[Array]  # at least one, all of one type
    shape: Shape | None = None  # None means the shape of the concatenated pieces
    names: list[str] = field(default_factory=list)  # complete once the pieces have been read
    warnings: list[str] = field(default_factory=list)  # likewise; a reused copy gives them again


class HostCache:
    def __init__(self, room: int, folder: str, announce: Say) -> None:
        self.room = room  # what is left of main_memory
        self.line_room = max(room, _LEAST_LINE_ROOM)  # what parsing one line of text may take
        # What has been decided about each text file, and by which data block.
        self.decided: dict[object, tuple[object, str]] = {}
        self._folder, self.announce = folder, announce
        self._kept: dict[Path, Rows] = {}

    @property
    def folder(self) -> Path:
        if self._folder:
            return Path(self._folder)
        try:
            return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "mininet")
        except RuntimeError:  # a container's user may have no home
            return Path(".cache", "mininet").absolute()

    def keep(self, source: SequentialSource, files: Sequence[Path], options: object) -> Rows:
        """Unpack the source into RAM, or if it does not fit, into a file that later runs reuse.

        Its content must depend only on `files` and `options`.
        """
        path = self._copy_path(files, options)
        if path not in self._kept:
            self._kept[path] = _open_copy(source, path) or self._unpack(source, path)
        return self._kept[path]

    def hold(self, rows: Rows) -> None:
        """Read the files behind an array into RAM, where they fit."""
        if isinstance(rows, InFile) and rows.held is None and rows.nbytes <= self.room:
            rows.held = InMemory(rows.label, rows.whole())
            self.room -= rows.nbytes
        for part in rows.parts:
            self.hold(part)

    def _unpack(self, source: SequentialSource, path: Path) -> Rows:
        pieces = iter(source.pieces)
        first = next(pieces)
        expected = math.prod(source.shape or ()) * first.itemsize
        memory = bytearray()
        raw = (np.ascontiguousarray(x).ravel().view(np.uint8).data for x in chain([first], pieces))
        for piece in raw:
            if max(expected, len(memory) + len(piece)) > self.room:
                with _one_writer(path):
                    if not _open_copy(source, path):
                        self._write_copy(path, source, first, chain([memory, piece], raw), expected)
                copy = _open_copy(source, path)
                if not copy:
                    raise self._unwritable(source.label, "its copy there was removed at once")
                return copy
            memory += piece
        self.room -= len(memory)
        array = np.frombuffer(memory, first.dtype).reshape(_shape(source, first, len(memory)))
        return InMemory(source.label, array, source.names)

    def _copy_path(self, files: Sequence[Path], options: object) -> Path:
        """Return a copy's path, named by two hashes: what it is a copy of, and which version."""
        try:
            statuses = [(str(path), path.stat()) for path in files]
        except OSError as error:
            raise InputError(unreadable(error.filename, error)) from None
        content = [(path, x.st_size, x.st_mtime_ns, x.st_ctime_ns) for path, x in statuses]
        halves = [(statuses[0][0], options), (_COPY_VERSION, content)]
        digests = [hashlib.sha256(ascii(half).encode()).hexdigest()[:20] for half in halves]
        return self.folder / f"{'-'.join(digests)}.rows"

    def _write_copy(
        self, path: Path, source: SequentialSource, first: Array, pieces: Iterator[Any], needed: int
    ) -> None:
        self.announce(f"{source.label} exceeds main_memory; unpacking it to {shown(path)}.")
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            self._remove_leftovers(path)
            if needed > (free := shutil.disk_usage(self.folder).free):
                raise self._unwritable(source.label, f"it needs {needed:,} bytes of {free:,}")
            writer = f".{secrets.token_hex(4)}"
            with atomically(path, writer) as partial, partial.open("wb") as file:
                file.writelines(pieces)
                facts = {"shape": _shape(source, first, file.tell()), "dtype": first.dtype.str}
                facts |= {"names": source.names, "warnings": source.warnings}
                text = json.dumps(facts | {"source": source.label}).encode()
                file.write(text + len(text).to_bytes(8, "little"))
        except (OSError, RunError) as error:
            cause = getattr(error.__cause__ or error, "strerror", None) or str(error)
            raise self._unwritable(source.label, cause) from None

    def _remove_leftovers(self, path: Path) -> None:
        """Delete copies of the source's earlier versions, and partial files of killed runs."""
        with suppress(OSError):  # another run may be doing the same
            for other in set(self.folder.glob(f"{origin(path)}-*.rows")) - {path}:
                other.unlink()
            for other in self.folder.glob(".*.rows.*.partial"):
                if other.stat().st_mtime < time.time() - _ABANDONED_AFTER_SECONDS:
                    other.unlink()

    def _unwritable(self, label: str, cause: str) -> InputError:
        problem = f"{label} exceeds main_memory and cannot be unpacked to {shown(self.folder)}"
        remedy = "Choose another --cache-dir, or raise --main-memory."
        return InputError(f"{problem}: {cause}. {remedy}")


@contextmanager
def _one_writer(path: Path) -> Iterator[None]:
    """Lock a copy, since all ranks want it at once. If locking fails, each writes its own."""
    with ExitStack() as held:
        if sys.platform != "win32":
            import fcntl

            with suppress(OSError):
                path.parent.mkdir(parents=True, exist_ok=True)
                lock = path.with_name(f".{path.name}.lock")
                file = os.open(lock, os.O_RDWR | os.O_CREAT | os.O_NOFOLLOW, 0o666)
                held.callback(os.close, file)
                fcntl.flock(file, fcntl.LOCK_EX)
                held.callback(lock.unlink, missing_ok=True)
        yield


def origin(copy: Path) -> str:
    """Return the part of a copy's name that says what it is a copy of, whatever the version."""
    return copy.name.partition("-")[0]


def _shape(source: SequentialSource, first: Array, nbytes: int) -> Shape:
    row_shape = first.shape[1:]
    return source.shape or (nbytes // (math.prod(row_shape) * first.itemsize), *row_shape)


def _open_copy(source: SequentialSource, path: Path) -> Rows | None:
    """Open an unpacked copy, or return None if it is missing or incomplete."""
    try:
        with path.open("rb") as file:
            file.seek(-8, os.SEEK_END)
            nbytes = file.seek(-8 - int.from_bytes(file.read(), "little"), os.SEEK_END)
            facts = json.loads(file.read()[:-8])
        copy = Contiguous(source.label, facts["shape"], np.dtype(facts["dtype"]), path, 0)
        copy.names, source.warnings[:] = facts["names"], facts["warnings"]
    except (OSError, ValueError, KeyError, TypeError, OverflowError):
        return None
    copy.stamp = None  # another run may put an equal copy in its place
    return copy if copy.nbytes == nbytes else None
