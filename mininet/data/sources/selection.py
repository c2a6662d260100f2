"""Choosing rows: by an index file, and by holding some out for validation."""

import numpy as np

from mininet.compiler import Array
from mininet.compiler.random import site_key, subkeys
from mininet.data.rows import Rows, Selected, squeezed
from mininet.errors import InputError, Say

# Not the model's seed, so that runs with different seeds are validated on the same rows.
_HOLD_OUT_KEY = site_key(0, "hold out")


def row_numbers(label: str, index: Array, of: Rows) -> Array:
    """Return the row numbers that an index file selects, by number or with a boolean mask."""
    if len(squeezed(index.shape)) > 1:
        raise InputError(f"{label} is {index.shape}. Give one list of row numbers.")
    index, rows = index.ravel(), len(of)
    if index.dtype == bool:
        if len(index) != rows or not index.any():
            problem = f"{label} marks {index.sum():,} of {len(index):,} rows"
            raise InputError(f"{problem}, and {of.label} has {rows:,}. Mark some of those.")
        return np.flatnonzero(index)
    if len(index) == rows > 2 and set(np.unique(index)) <= {0, 1}:
        remedy = "Save a mask as booleans, or give row numbers."
        raise InputError(f"{label} is all 0 and 1, so it would repeat two rows. {remedy}")
    if len(wrong := np.flatnonzero(~((index >= 0) & (index < rows) & (index == np.floor(index))))):
        problem = f"{label}, row {wrong[0]} (counting from 0) is {index[wrong[0]]:g}"
        remedy = "Subtract 1 if they start at 1." if index.max() == rows else "Fix it."
        raise InputError(f"{problem}, but {of.label} has the rows 0 to {rows - 1}. {remedy}")
    return index.astype(np.int64)


def first(base: Rows, count: int) -> Rows:
    return Selected(base, count, lambda numbers: numbers)


def held_clusters(base: Rows, clusters: Array, amount: float, warn: Say) -> Array:
    """Mark the rows of whole clusters, taken in a random order while they fit into the amount."""
    wanted = room = _held_count(base, amount)
    sizes = np.bincount(clusters)
    held, numbers = np.zeros(len(sizes), bool), np.flatnonzero(sizes)
    for cluster in numbers[np.argsort(subkeys(_HOLD_OUT_KEY, numbers))].tolist():
        held[cluster] = sizes[cluster] <= room
        room -= sizes[cluster] * held[cluster]
    problem = f"{sizes.max():,} of the sequences of {base.label} form one cluster, so"
    if room == wanted:
        raise InputError(f"{problem} none can be held out. Raise `identity` or `hold_out`.")
    if room > wanted / 10:
        warn(f"{problem} {wanted - room:,} are held out, not {wanted:,}. Raise `identity`.")
    marks: Array = held[clusters]
    return marks


def _held_count(base: Rows, amount: float) -> int:
    count = int(amount) if amount >= 1 else max(1, round(amount * len(base)))
    if count >= len(base):
        problem = f"hold_out takes {count:,} of the {len(base):,} rows of {base.label}."
        raise InputError(f"{problem} Leave some to train on.")
    return count


def hold_out(base: Rows, amount: float, held: bool, marks: Array | None = None) -> Rows:
    """Return the held-out rows, or else the remaining ones, in their stored order.

    Unless `marks` says which, the rows are cut into equal stretches, and one random row of each is
    held out. So a file sorted by class gives up the same fraction of each class, and no list of
    rows is needed.
    """
    total, count = len(base), _held_count(base, amount)
    if marks is not None:
        if len(marks) != total:
            problem = f"{base.label} has {total:,} rows, but `hold_out_by` has {len(marks):,}."
            raise InputError(f"{problem} Row i of each must be the same example.")
        numbers = np.flatnonzero(marks == held)
        return Selected(base, len(numbers), numbers.__getitem__)

    def held_row(stretch: Array) -> Array:
        start, stop = stretch * total // count, (stretch + 1) * total // count
        draw = subkeys(_HOLD_OUT_KEY, stretch) >> np.uint64(1)  # so that it fits an int64
        row: Array = start + draw.astype(np.int64) % (stop - start)
        return row

    def kept_row(number: Array) -> Array:
        stretch = ((number + 1) * count - 1) // (total - count)  # earlier ones each lose a row
        row: Array = number + stretch + (number + stretch >= held_row(stretch))
        return row

    return Selected(base, count, held_row) if held else Selected(base, total - count, kept_row)
