"""The data held in RAM, within `main_memory`, and the unpacked copies of what exceeds it."""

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

from mininet.compiler.ops import Array, Shape
from mininet.data.rows import Contiguous, InFile, InMemory, Rows
from mininet.errors import InputError, RunError, Say, shown
from mininet.files import atomically

# A copy is the rows, then a JSON description, then that description's length in 8 bytes.
_COPY_VERSION = 1  # raise it when a reader comes to give other values for the same file
_ABANDONED_AFTER_SECONDS = 3600


@dataclass
class SequentialSource:
    """An array that can only be read from start to end. Nothing is read until `pieces` is."""

    label: str
    pieces: Iterable[Array]  # at least one, all of one type
    shape: Shape | None = None  # if None, that of the pieces laid end to end
    names: list[str] = field(default_factory=list)  # complete once the pieces have been read


class HostCache:
    def __init__(self, room: int, folder: str, announce: Say) -> None:
        self.room = room  # what is left of main_memory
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

    def keep(self, stream: SequentialSource, sources: Sequence[Path], options: object) -> Rows:
        """Unpacks the stream into RAM, or else into a file that later runs find.

        `sources` and `options` are all that its content depends on.
        """
        path = self._copy_path(sources, options)
        if path not in self._kept:
            self._kept[path] = _open_copy(stream.label, path) or self._unpack(stream, path)
        return self._kept[path]

    def hold(self, rows: Rows) -> None:
        """Reads into RAM those of the files behind an array that fit."""
        if isinstance(rows, InFile) and rows.held is None and rows.nbytes <= self.room:
            rows.held = rows.whole()
            self.room -= rows.nbytes
        for part in rows.parts:
            self.hold(part)

    def _unpack(self, stream: SequentialSource, path: Path) -> Rows:
        pieces = iter(stream.pieces)
        first = next(pieces)
        expected = math.prod(stream.shape or ()) * first.itemsize
        memory = bytearray()
        raw = (np.ascontiguousarray(x).ravel().view(np.uint8).data for x in chain([first], pieces))
        for piece in raw:
            if max(expected, len(memory) + len(piece)) > self.room:
                with _one_writer(path):
                    if not _open_copy(stream.label, path):
                        self._write_copy(path, stream, first, chain([memory, piece], raw), expected)
                copy = _open_copy(stream.label, path)
                if not copy:
                    raise self._unwritable(stream.label, "its copy there was removed at once")
                return copy
            memory += piece
        self.room -= len(memory)
        array = np.frombuffer(memory, first.dtype).reshape(_shape(stream, first, len(memory)))
        return InMemory(stream.label, array, stream.names)

    def _copy_path(self, sources: Sequence[Path], options: object) -> Path:
        """The name's first half says what it is a copy of, and the second of which content."""
        statuses = [(str(path), path.stat()) for path in sources]
        content = [(path, x.st_size, x.st_mtime_ns, x.st_ctime_ns) for path, x in statuses]
        halves = [(statuses[0][0], options), (_COPY_VERSION, content)]
        digests = [hashlib.sha256(ascii(half).encode()).hexdigest()[:20] for half in halves]
        return self.folder / f"{'-'.join(digests)}.rows"

    def _write_copy(
        self, path: Path, stream: SequentialSource, first: Array, pieces: Iterator[Any], needed: int
    ) -> None:
        self.announce(f"{stream.label} exceeds main_memory; unpacking it to {shown(path)}.")
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            self._remove_leftovers(path)
            if needed > (free := shutil.disk_usage(self.folder).free):
                raise self._unwritable(stream.label, f"it needs {needed:,} bytes of {free:,}")
            writer = f".{secrets.token_hex(4)}"
            with atomically(path, writer) as partial, partial.open("wb") as file:
                file.writelines(pieces)
                facts = {"shape": _shape(stream, first, file.tell()), "dtype": first.dtype.str}
                text = json.dumps(facts | {"names": stream.names, "source": stream.label}).encode()
                file.write(text + len(text).to_bytes(8, "little"))
        except (OSError, RunError) as error:
            cause = getattr(error.__cause__ or error, "strerror", None) or str(error)
            raise self._unwritable(stream.label, cause) from None

    def _remove_leftovers(self, path: Path) -> None:
        """Copies of what the source held before, and the remains of killed runs."""
        with suppress(OSError):  # another run may be doing the same
            for other in set(self.folder.glob(f"{path.name.partition('-')[0]}-*.rows")) - {path}:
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
    """Ranks all want the same copy at once. Where locks fail, each makes its own."""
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


def _shape(stream: SequentialSource, first: Array, nbytes: int) -> Shape:
    row_shape = first.shape[1:]
    return stream.shape or (nbytes // (math.prod(row_shape) * first.itemsize), *row_shape)


def _open_copy(label: str, path: Path) -> Rows | None:
    """None where there is no copy, or no whole one."""
    try:
        with path.open("rb") as file:
            file.seek(-8, os.SEEK_END)
            nbytes = file.seek(-8 - int.from_bytes(file.read(), "little"), os.SEEK_END)
            facts = json.loads(file.read()[:-8])
        copy = Contiguous(label, facts["shape"], np.dtype(facts["dtype"]), path, 0)
        copy.names = facts["names"]
    except (OSError, ValueError, KeyError, TypeError, OverflowError):
        return None
    copy.stamp = None  # another run may put an equal copy in its place
    return copy if copy.nbytes == nbytes else None
