"""Sparse matrices in compressed rows. They become dense only as a batch is put together."""

from collections.abc import Sequence

import numpy as np

from mininet.compiler.ops import Array, Shape
from mininet.data.rows import Entries, Rows
from mininet.errors import InputError


class Sparse(Rows):
    """Row i has the `values` and `indices` from `starts[i]` up to `starts[i + 1]`."""

    def __init__(self, label: str, shape: Shape, starts: Rows, indices: Rows, values: Rows) -> None:
        super().__init__(label, shape, values.dtype)
        self._starts, self._indices, self._values = starts, indices, values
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

    def parts(self) -> Sequence[Rows]:
        return [self._starts, self._indices, self._values]

    def _extents(self, rows: Array) -> tuple[Array, Array]:
        starts, stops = (self._starts.take(each).astype(np.int64) for each in (rows, rows + 1))
        return starts, stops - starts

    def _check_structure(self) -> int:
        """Returns the most entries that a row has."""
        stored, most = len(self._values), 0
        self._require(len(self.shape) == 2 and min(self.shape) > 0, f"its shape is {self.shape}")
        shapes = [part.shape for part in self.parts()]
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
            raise InputError(f"{self.label} is not a sound sparse matrix: {otherwise}. {remedy}")
