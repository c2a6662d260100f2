"""Sparse matrices in compressed rows. They become dense only as a batch is put together."""

from collections.abc import Callable
from typing import Any

import numpy as np

from mininet.compiler import Array, Shape
from mininet.data.readers.request import Request
from mininet.data.rows import Entries, InMemory, Rows
from mininet.errors import InputError, import_extra
from mininet.schema.sizes import format_size


class Sparse(Rows):
    """A CSR matrix. Row i has the `values` and `indices` from `starts[i]` up to `starts[i + 1]`."""

    def __init__(self, label: str, shape: Shape, starts: Rows, indices: Rows, values: Rows) -> None:
        super().__init__(label, shape, values.dtype)
        self._starts, self._indices, self._values = starts, indices, values
        self.parts = [starts, indices, values]
        self.most_entries = max(1, self._check_structure())

    def take(self, rows: Array) -> Array:
        positions, columns, values = self.entries(rows)
        dense = np.zeros((len(rows), self.row_size), self.dtype)
        dense[positions, columns] = values
        return dense

    def entries(self, rows: Array) -> Entries:
        starts, counts = self._extents(rows)
        positions = np.repeat(np.arange(len(rows)), counts)
        stored = np.arange(len(positions)) + (starts - np.cumsum(counts) + counts)[positions]
        columns, values = self._indices.take(stored).astype(np.int64), self._values.take(stored)
        cells = positions * self.row_size + columns
        if (np.diff(cells) > 0).all():
            return positions, columns, values
        # As in SciPy, entries may come in any order, and those of one cell add up.
        cells, inverse = np.unique(cells, return_inverse=True)
        totals = np.zeros(len(cells), self.dtype)
        np.add.at(totals, inverse, values)
        return cells // self.row_size, cells % self.row_size, totals

    def _extents(self, rows: Array) -> tuple[Array, Array]:
        starts, stops = (self._starts.take(each).astype(np.int64) for each in (rows, rows + 1))
        return starts, stops - starts

    def _check_structure(self) -> int:
        """Refuse a malformed matrix, and return the largest number of entries in a row."""
        stored, most = len(self._values), 0
        self._require(len(self.shape) == 2 and min(self.shape) > 0, f"its shape is {self.shape}")
        shapes = [part.shape for part in self.parts]
        fitting = shapes == [(len(self) + 1,), (stored,), (stored,)]
        self._require(fitting, f"its indptr, indices and data have the shapes {shapes}")
        whole = all(part.dtype.kind in "iu" for part in (self._starts, self._indices))
        self._require(whole, "its indptr and indices are not whole numbers")
        for rows in self._starts.numbered_pieces():
            starts, counts = self._extents(rows[rows < len(self)])
            sound = (starts >= 0) & (counts >= 0) & (starts + counts <= stored)
            self._require(sound.all(), "its indptr is out of order")
            most = max(most, int(counts.max(initial=0)))
        for columns in map(self._indices.take, self._indices.numbered_pieces()):
            inside = columns.min() >= 0 and columns.max() < self.row_size
            self._require(inside, f"it has entries outside its {self.row_size:,} columns")
        return most

    def _require(self, holds: object, otherwise: str) -> None:
        if not holds:
            remedy = "Save it again with scipy.sparse.save_npz."
            raise InputError(f"{self.label} is not a valid sparse matrix: {otherwise}. {remedy}")


def from_scipy(request: Request, label: str, matrix: Any) -> Rows:
    request.check_type(label, matrix.dtype, matrix.shape)
    if matrix.ndim != 2:
        raise InputError(f"{label} is sparse and {matrix.shape}. Reshape it to rows and columns.")
    rows = (matrix.T if request.axes(label, matrix.shape)[0] else matrix).tocsr()
    parts = (InMemory(label, part) for part in (rows.indptr, rows.indices, rows.data))
    return Sparse(label, rows.shape, *parts)


def converted(request: Request, nbytes: int, load: Callable[[Any], Any]) -> Rows:
    """Load a sparse matrix in another format and convert it to CSR. `load` gets scipy.sparse."""
    if nbytes > request.host.room:
        problem = f"takes {format_size(nbytes)} to convert to rows, which main_memory lacks."
        remedy = "Raise --main-memory, or save it with scipy.sparse.save_npz(path, x.tocsr())."
        raise request.error(f"{problem} {remedy}")
    scipy_sparse = import_extra("scipy.sparse", "scipy", f"reading {request.label}")
    try:
        matrix = load(scipy_sparse)
        if hasattr(matrix, "check_format"):
            matrix.check_format()  # converting trusts the indices
    except InputError:
        raise
    except Exception as error:  # SciPy has no error type of its own
        raise request.error(f"is not a valid sparse matrix ({error}). Save it again.") from None
    request.host.room -= nbytes
    return from_scipy(request, request.label, matrix)
