"""Arrays whose rows are read from a file at each request."""

import math
import os
from abc import abstractmethod
from pathlib import Path

import numpy as np

from mininet.compiler import Array, DType, Shape
from mininet.data.readers.scattered import read_pieces
from mininet.data.rows import PIECE_BYTES, InMemory, Rows
from mininet.errors import InputError, shown, unreadable

MAX_DEFLATE_RATIO = 1032  # the most that gzip or zip can shrink anything

# A file's size and modification time, which show whether it has changed.
Stamp = tuple[int, int]


def stamp_of(status: os.stat_result) -> Stamp:
    return status.st_size, status.st_mtime_ns


def runs(numbers: Array) -> tuple[Array, Array]:
    """Return the first number and the length of each run of consecutive numbers."""
    edges = np.flatnonzero(np.diff(numbers, prepend=-2, append=-2) != 1)
    return numbers[edges[:-1]], np.diff(edges)


class InFile(Rows):
    """An array that is read from disk at each request, until the host cache holds it in RAM."""

    reads_well = True  # whether reading rows in random order is fast

    def __init__(self, label: str, shape: Shape, dtype: DType, path: Path) -> None:
        super().__init__(label, shape, dtype)
        self.path = path
        self.stamp: Stamp | None = stamp_of(path.stat())
        self.held: InMemory | None = None

    def take(self, rows: Array) -> Array:
        return self._read_rows(rows) if self.held is None else self.held.take(rows)

    def take_into(self, rows: Array, out: Array) -> None:
        if self.held is None:
            super().take_into(rows, out)
        else:
            self.held.take_into(rows, out)

    def slab_length(self, axis: int, room: int) -> int:
        """Return how many indices of an axis to read at a time, given `room` spare bytes."""
        return max(1, 4 * PIECE_BYTES * self.shape[axis] // self.nbytes)

    @abstractmethod
    def slab(self, axis: int, first: int, stop: int) -> Array:
        """Return the slice `first:stop` of the array along one axis."""

    @abstractmethod
    def _read_rows(self, rows: Array) -> Array: ...

    def _check_unchanged(self, status: os.stat_result) -> None:
        if self.stamp not in (None, stamp_of(status)):
            raise self._changed()

    def _changed(self) -> InputError:
        return InputError(f"{shown(self.path)} changed while it was being read. Start again.")


class Contiguous(InFile):
    """A row-major array at an offset in a file.

    It is read, not mapped: mapped pages would count as resident, and a lost file would be a crash.
    """

    def __init__(self, label: str, shape: Shape, dtype: DType, path: Path, offset: int) -> None:
        super().__init__(label, shape, dtype, path)
        self._offset = offset

    def slab(self, axis: int, first: int, stop: int) -> Array:
        before, length, after = self.shape[:axis], self.shape[axis], self.shape[axis + 1 :]
        firsts = np.arange(math.prod(before)) * length + first
        out = np.empty((*before, stop - first, *after), self.dtype)
        return self._read(firsts, np.full_like(firsts, stop - first), math.prod(after), out)

    def take_into(self, rows: Array, out: Array) -> None:
        if self.held is None and out.dtype == self.dtype:
            self._read(*runs(rows), self.row_size, out)
        else:
            super().take_into(rows, out)

    def _read_rows(self, rows: Array) -> Array:
        out = np.empty((len(rows), *self.shape[1:]), self.dtype)
        return self._read(*runs(rows), self.row_size, out)

    def _read(self, firsts: Array, counts: Array, unit: int, out: Array) -> Array:
        """Read runs of the array into `out`. `firsts` and `counts` count `unit` elements."""
        unit *= self.dtype.itemsize
        sizes, offsets = counts * unit, firsts * unit + self._offset
        try:
            with self.path.open("rb") as file:
                self._check_unchanged(os.fstat(file.fileno()))
                count = read_pieces(file, sizes, offsets, out.reshape(-1).view(np.uint8))
        except OSError as error:
            raise InputError(unreadable(self.path, error)) from None
        if count < out.nbytes:
            raise self._changed()
        return out
