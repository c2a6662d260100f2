"""Masks, which mark the cells of an input that are missing."""

import numpy as np

from mininet.compiler import Array
from mininet.data.rows import InMemory, Rows, squeezed
from mininet.errors import InputError


class NotANumber(Rows):
    """The mask of another array's NaNs."""

    def __init__(self, base: Rows) -> None:
        super().__init__(f"the NaNs of {base.label}", base.shape, np.dtype(bool))
        self._base = base

    def take(self, rows: Array) -> Array:
        found: Array = np.isnan(self._base.take(rows))
        return found


class Blanked(Rows):
    """A view of an array with zeros in its masked cells, so that their values are never used."""

    def __init__(self, base: Rows, mask: Rows) -> None:
        super().__init__(base.label, base.shape, base.dtype)
        self._base, self._mask = base, mask

    def take(self, rows: Array) -> Array:
        values = self._base.take(rows)
        missing = self._mask.take(rows).reshape(len(rows), -1) != 0
        blanked = np.where(missing, self.dtype.type(0), values.reshape(len(rows), -1))
        return blanked.reshape(values.shape)

    def place(self, row: int) -> str:
        return self._base.place(row)

    def name(self, row: int) -> str:
        return self._base.name(row)


def fitted(mask: Rows, to: Rows) -> Rows:
    """Return the mask with one row per data row, marking either its cells or the whole row."""
    shape, cells = squeezed(mask.shape), squeezed(to.shape[1:])
    by_row = len(mask) == len(to) and squeezed(mask.shape[1:]) in ([], cells, [to.row_size])
    size = len(mask) * mask.row_size
    for_all = shape in (cells, [to.row_size]) or (len(cells) == 1 and size == to.row_size)
    if by_row and for_all and len(mask.shape) == 1 < len(to):
        problem = f"{mask.label} is {mask.shape}, so it may mark the rows or the columns."
        raise InputError(f"{problem} Save it as ({len(to)}, 1) or as (1, {len(to)}).")
    flat_data = len(cells) == 1 and (len(mask), mask.row_size) == (len(to), to.row_size)
    if by_row or flat_data:
        return mask
    if not for_all:
        remedy = "Give a mask of that shape, one of a single row's, or one value for each row."
        raise InputError(f"{mask.label} is {mask.shape}, but {to.label} is {to.shape}. {remedy}")
    return InMemory(mask.label, np.broadcast_to(mask.whole().ravel(), (len(to), to.row_size)))
