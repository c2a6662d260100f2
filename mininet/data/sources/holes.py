"""Rows with missing cells, for a data block that has `missing`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from mininet.compiler import Array
from mininet.data.readers import labels
from mininet.data.readers.request import Known
from mininet.data.rows import Entries, Rows
from mininet.data.table import HOLE, Table
from mininet.errors import InputError, listed
from mininet.schema import LayerGraph, merged_for, pb


@dataclass(frozen=True)
class _Meaning:
    mask: Rows | None  # marks further cells as missing
    whole_rows: bool  # word counts are missing only together, and an unstored count is 0
    class_values: Sequence[float] = ()  # the stored number of each class, if not its position


class _Holed(Rows):
    """A view of an array with HOLE in its missing cells. Its entries are the observed cells."""

    def __init__(self, base: Rows, meaning: _Meaning) -> None:
        super().__init__(base.label, base.shape, np.result_type(base.dtype, np.float32))
        self._base, self._meaning = base, meaning
        self.parts, self.columns = [base], base.columns
        self.most_entries = 0 if meaning.whole_rows else base.most_entries

    def take(self, rows: Array) -> Array:
        positions, columns, values = self.entries(rows)
        dense = np.full((len(rows), self.row_size), HOLE, self.dtype)
        dense[positions, columns] = values
        return dense.reshape(len(rows), *self.shape[1:])

    def entries(self, rows: Array) -> Entries:
        if self.most_entries:
            positions, columns, values = self._base.entries(rows)
        else:
            dense = self._base.take(rows).reshape(len(rows), -1)
            positions, columns = np.nonzero(self._observed(dense, rows))
            values = dense[positions, columns]
        kept = ~np.isnan(values)
        if (mask := self._meaning.mask) is not None:
            marks = mask.take(rows).reshape(len(rows), -1)
            kept &= marks[positions, columns % marks.shape[1]] == 0
        found = positions[kept], columns[kept], values[kept].astype(self.dtype)
        return self._numbered(found, rows) if self._meaning.class_values else found

    def place(self, row: int) -> str:
        return self._base.place(row)

    def name(self, row: int) -> str:
        return self._base.name(row)

    def _observed(self, dense: Array, rows: Array) -> Array:
        observed: Array = ~np.isnan(dense)
        if self._meaning.whole_rows:
            for row in rows[observed.any(axis=1) != observed.all(axis=1)][:1]:
                problem = f"{self.place(row)} (counting from 0) lacks only some of its word counts."
                raise InputError(f"{problem} Give 0 for those, or leave the whole row missing.")
            if self._base.most_entries:
                observed &= dense.any(axis=1, keepdims=True)
        return observed

    def _numbered(self, entries: Entries, rows: Array) -> Entries:
        (positions, columns, values), named = entries, self._meaning.class_values
        stored = np.array(named, self.dtype)
        order = np.argsort(stored)
        classes = order[np.searchsorted(stored[order], values).clip(max=len(named) - 1)]
        for n in np.flatnonzero(stored[classes] != values)[:1]:
            place = f"{self.place(rows[positions[n]])}, column {columns[n]} (counting from 0)"
            problem = f"is {values[n]:g}, but the classes are {listed(f'{x:g}' for x in named)}."
            raise InputError(f"{place} {problem} Fix it, or leave the cell missing.")
        return positions, columns, classes.astype(self.dtype)


def with_holes(
    rows: Rows, data: pb.Data, graph: LayerGraph, known: Known, mask: Rows | None, first: bool
) -> Rows:
    """Return the rows with their missing cells marked. The `first` file may name the classes."""
    meaning = _Meaning(mask, _counts_words(graph, data.name))
    if first and not rows.names and (rows.most_entries or data.classes):
        table = Table(_Holed(rows, meaning), has_holes=True)
        least, greatest = table.summary.least, table.summary.greatest
        if table.sparse and least == greatest:
            problem = f"{rows.label} stores only the value {least:g}, and its other cells would be"
            remedy = "If they are zeros, remove `missing`, or give a dense array with NaNs."
            raise InputError(f"{problem} missing. {remedy}")
        if least > 0 and greatest == data.classes and not data.class_names:  # as ratings are
            known.class_names = [str(n + 1) for n in range(data.classes)]
    names = () if rows.names else data.class_names or known.class_names
    return _Holed(rows, replace(meaning, class_values=labels.values_of(names)))


def _counts_words(graph: LayerGraph, name: str) -> bool:
    readers = (layer.rbm for layer in graph.layers.values() if name in layer.input)
    types = (merged_for(name, rbm.visible, pb.Units()).type for rbm in readers)
    return pb.Units.REPLICATED_SOFTMAX in types
