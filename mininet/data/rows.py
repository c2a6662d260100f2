"""Arrays that give any of their rows on request: from RAM, or from one another."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import Any

import numpy as np

from mininet.compiler import Array, DType, Shape
from mininet.errors import InputError

PIECE_BYTES = 1 << 22  # read at a time, so that a pass over a file takes constant memory

# The cells that a sparse array stores: their rows, columns and values.
Entries = tuple[Array, Array, Array]


def on_host(label: str, given: Any) -> Array:
    """Convert an array from the user to a NumPy array. A CuPy array is copied to the host."""
    try:
        is_cupy = hasattr(given, "__cuda_array_interface__") and hasattr(given, "get")
        return np.asarray(given.get() if is_cupy else given)
    except (ValueError, TypeError, RuntimeError) as error:
        raise InputError(f"{label} do not make an array ({error}). Give a NumPy array.") from None


def squeezed(shape: Shape) -> list[int]:
    """Return the shape without its axes of length 1, which do not affect the order of values."""
    return [side for side in shape if side > 1]


def fits(stored: Shape, wanted: Shape) -> bool:
    """Return whether two shapes are equal, but for axes of 1 or one of them being flattened.

    Reshaping between any other two shapes would scramble the values.
    """
    first, second = squeezed(stored), squeezed(wanted)
    flat = min(len(first), len(second)) <= 1
    return first == second or (flat and math.prod(first) == math.prod(second))


class Rows(ABC):
    """An array that gives any of its rows on request. Rows count from 0, in messages too."""

    most_entries = 0  # the most entries in a row of a sparse array; 0 for a dense one
    names: Sequence[str] = ()  # the text labels that the values index, if any
    names_may_be_numbers = False  # true where the format does not tell text from numbers
    columns: Sequence[str] = ()  # the column names, if it is a table with a header
    parts: Sequence["Rows"] = ()  # the arrays that this one reads

    def __init__(self, label: str, shape: Shape, dtype: DType) -> None:
        self.label, self.shape, self.dtype = label, tuple(shape), dtype

    def __len__(self) -> int:
        return self.shape[0]

    @property
    def row_size(self) -> int:
        return math.prod(self.shape[1:])

    @property
    def nbytes(self) -> int:
        return len(self) * self.row_size * self.dtype.itemsize

    @abstractmethod
    def take(self, rows: Array) -> Array:
        """Return the rows with these numbers, in the order given."""

    def take_into(self, rows: Array, out: Array) -> None:
        """Write those rows to `out`, of [rows, row size]. This can spare a new array and a copy."""
        out[...] = self.take(rows).reshape(out.shape)

    def entries(self, rows: Array) -> Entries:
        """Return a sparse array's entries in these rows. An entry's row is a position in `rows`."""
        raise NotImplementedError

    def place(self, row: int) -> str:
        """Describe where the user would find a row, for an error message."""
        return f"{self.label}, row {row}"

    def name(self, row: int) -> str:
        """Return the name that the file gives a row, as FASTA does, or else its number from 1."""
        return str(row + 1)

    def numbered_pieces(self) -> Iterator[Array]:
        """Yield all the row numbers, in pieces small enough to read in bounded memory."""
        count = max(1, PIECE_BYTES // (8 * (self.most_entries * 4 or self.row_size)))
        for first in range(0, len(self), count):
            yield np.arange(first, min(first + count, len(self)))

    def whole(self) -> Array:
        array = np.empty(self.shape, self.dtype)
        for rows in self.numbered_pieces():
            array[rows[0] : rows[-1] + 1] = self.take(rows)
        return array


class InMemory(Rows):
    def __init__(self, label: str, array: Array, names: Sequence[str] = ()) -> None:
        super().__init__(label, array.shape, array.dtype)
        self.array, self.names = array, names

    def take(self, rows: Array) -> Array:
        return self.array[rows]

    def take_into(self, rows: Array, out: Array) -> None:
        flags = self.array.flags  # NumPy's `take` would first copy any other array whole
        if flags.c_contiguous and flags.aligned and self.dtype == out.dtype:
            self.array.reshape(len(self), -1).take(rows, 0, out, "clip")
        else:
            super().take_into(rows, out)


class Shards(Rows):
    """The concatenation of several arrays whose rows are of one size."""

    def __init__(self, label: str, shards: Sequence[Rows]) -> None:
        self.parts = shards
        self._starts = np.cumsum([0, *map(len, shards)])
        dtype = np.result_type(*{shard.dtype for shard in shards})
        super().__init__(label, (int(self._starts[-1]), *shards[0].shape[1:]), dtype)
        if all(shard.most_entries for shard in shards):
            self.most_entries = max(shard.most_entries for shard in shards)
        self.columns = shards[0].columns

    def take(self, rows: Array) -> Array:
        taken = np.empty((len(rows), *self.shape[1:]), self.dtype)
        for shard, positions, own in self._by_shard(rows):
            taken[positions] = shard.take(own).reshape(-1, *self.shape[1:])
        return taken

    def entries(self, rows: Array) -> Entries:
        found = [(positions, *shard.entries(own)) for shard, positions, own in self._by_shard(rows)]
        return (
            np.concatenate([positions[local] for positions, local, _, _ in found]),
            np.concatenate([columns for _, _, columns, _ in found]),
            np.concatenate([values for _, _, _, values in found]),
        )

    def place(self, row: int) -> str:
        ((shard, _, own),) = self._by_shard(np.array([row]))
        return shard.place(int(own[0]))

    def name(self, row: int) -> str:
        ((shard, _, own),) = self._by_shard(np.array([row]))
        return shard.name(int(own[0]))

    def _by_shard(self, rows: Array) -> Iterator[tuple[Rows, Array, Array]]:
        """Yield (shard, positions in `rows`, row numbers in the shard) for each shard in use."""
        order = np.argsort(rows, kind="stable")
        owners = np.searchsorted(self._starts, rows[order], side="right") - 1
        for first, stop in pairwise(np.flatnonzero(np.diff(owners, prepend=-1, append=-1))):
            owner, positions = owners[first], order[first:stop]
            yield self.parts[owner], positions, rows[positions] - self._starts[owner]


class Selected(Rows):
    """A selection of another array's rows. `pick` maps row numbers here to those in `base`."""

    def __init__(self, base: Rows, count: int, pick: Callable[[Array], Array]) -> None:
        super().__init__(base.label, (count, *base.shape[1:]), base.dtype)
        self._base, self._pick = base, pick
        self.parts = [base]
        self.most_entries, self.names = base.most_entries, base.names

    def take(self, rows: Array) -> Array:
        return self._base.take(self._pick(rows))

    def take_into(self, rows: Array, out: Array) -> None:
        self._base.take_into(self._pick(rows), out)

    def entries(self, rows: Array) -> Entries:
        return self._base.entries(self._pick(rows))

    def place(self, row: int) -> str:
        return self._base.place(int(self._pick(np.array([row]))[0]))

    def name(self, row: int) -> str:
        return self._base.name(int(self._pick(np.array([row]))[0]))


class Recoded(Rows):
    """A view of an array of small integers, in which each value `x` is replaced by `codes[x]`."""

    def __init__(self, base: Rows, codes: Array, names: Sequence[str] = ()) -> None:
        super().__init__(base.label, base.shape, codes.dtype)
        self._base, self._codes = base, codes
        self.parts = [base]
        self.names, self.columns = names, base.columns

    def take(self, rows: Array) -> Array:
        return self._codes[self._base.take(rows)]

    def place(self, row: int) -> str:
        return self._base.place(row)
