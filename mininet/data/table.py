"""The rows of one input in one split, in their stored type, with statistics and checks of them."""

import hashlib
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from mininet.compiler import Array
from mininet.data.rows import Rows
from mininet.errors import InputError

# Maps (values, their column indices) to one result per value.
CellFunction = Callable[[Array, Array | slice], Array]


@dataclass(frozen=True)
class Summary:
    least: float
    greatest: float
    fingerprint: str


@dataclass(frozen=True)
class RowSums:
    usual: float  # the mean of the sums that are not 0
    greatest: float


class Table:
    def __init__(self, source: Rows) -> None:
        self.source, self.label = source, source.label
        self.rows, self.row_shape, self.row_size = len(source), source.shape[1:], source.row_size
        self.sparse = bool(source.most_entries) and self.row_size > 1
        # The type in the cache. Kernels cannot read bool, float16 or a foreign byte order.
        native = source.dtype.newbyteorder("=")
        self.dtype = np.dtype({"bool": "uint8", "float16": "float32"}.get(native.name, native.name))
        self.row_bytes = self.row_size * self.dtype.itemsize

    @cached_property
    def summary(self) -> Summary:
        """Read every row for the range and fingerprint, and refuse a value that is not finite."""
        digest = hashlib.sha256(f"{self.dtype.name} {self.rows}".encode())
        places = hashlib.sha256()
        least, greatest, count = math.inf, -math.inf, 0
        for values, cells in self._cells():
            if not values.size:
                continue
            low, high = float(values.min()), float(values.max())
            if not (math.isfinite(low) and math.isfinite(high)):
                found = self.first_cell(lambda x: ~np.isfinite(x))
                raise InputError(f"{found}. Replace it with a finite number, or remove the row.")
            least, greatest, count = min(least, low), max(greatest, high), count + values.size
            digest.update(values.data)
            places.update(np.asarray(cells).data)
        if self.sparse:
            digest.update(places.digest())
        if count < self.rows * self.row_size:
            least, greatest = min(least, 0), max(greatest, 0)
        return Summary(least, greatest, digest.hexdigest())

    def take(self, rows: Array) -> Array:
        """Return the rows with these numbers, flattened and in the cache's type."""
        return np.ascontiguousarray(self.source.take(rows), self.dtype).reshape(-1, self.row_size)

    def pieces(self) -> Iterator[tuple[int, Array]]:
        """Yield (first row number, rows) for each piece of a dense table, in bounded memory."""
        return ((int(rows[0]), self.take(rows)) for rows in self.source.numbered_pieces())

    @cached_property
    def mean(self) -> Array:
        return self.mean_of(lambda x, _: x)

    @cached_property
    def variance(self) -> Array:
        return self.mean_of(lambda x, columns: (x - self.mean[columns]) ** 2)

    def mean_of(self, function: CellFunction) -> Array:
        """Return the mean of `function` over each column."""
        size, everywhere = self.row_size, slice(None)
        total, unseen = np.zeros(size), np.full(size, self.rows if self.sparse else 0)
        for values, cells in self._cells():
            if self.sparse:
                np.add.at(total, cells % size, function(values.astype(float), cells % size))
                np.subtract.at(unseen, cells % size, 1)
            else:
                total += function(values.astype(float), everywhere).sum(axis=0)
        mean: Array = (total + unseen * function(np.zeros(size), everywhere)) / self.rows
        return mean

    @cached_property
    def row_sums(self) -> RowSums:
        total, filled, greatest = 0.0, 0, 0.0
        for rows in self.source.numbered_pieces():
            if self.sparse:
                positions, _, values = self.source.entries(rows)
                sums = np.bincount(positions, values, len(rows))
            else:
                sums = self.take(rows).sum(axis=1, dtype=float)
            total, filled = total + sums.sum(), filled + int(np.count_nonzero(sums))
            greatest = max(greatest, sums.max())
        return RowSums(total / max(filled, 1), greatest)

    def label_fractions(self, classes: int) -> Array:
        """Return the fraction of rows in each class, for each label column in turn."""
        counts, starts = np.zeros(self.row_size * classes), np.arange(self.row_size) * classes
        for _, piece in self.pieces():
            np.add.at(counts, (piece.astype(np.int64) + starts).ravel(), 1)
        return counts / self.rows

    def check_labels(self, classes: int, several: bool = False) -> None:
        if self.row_size != 1 and not several:
            problem = f"{self.label} is {self.source.shape}, but `classes` needs one label a row."
            remedy = "If the rows are one-hot already, remove `classes`; if each is several labels"
            remedy = "Set `row_axis: -1`" if self.rows == 1 else f"{remedy}, give their `shape`"
            raise InputError(f"{problem} {remedy}.")
        least, greatest = self.summary.least, self.summary.greatest
        if found := self._first_fraction:
            remedy = "Mend it, or remove `classes`."
            raise InputError(f"{found}, but labels are whole numbers. {remedy}")
        if least < 0 or greatest >= classes:
            found = self.first_cell(lambda x: (x < 0) | (x.astype(np.float64) >= classes))
            remedy = "Renumber the labels, or raise `classes`."
            if (least, greatest) == (1, classes):
                remedy = "Subtract 1 from every label."
            rule = f"labels start at 0, so `classes: {classes}` allows 0 to {classes - 1}"
            raise InputError(f"{found}, but {rule}. {remedy}")

    def check_letters(self, letters: str) -> None:
        wrong = self.summary.least < 0 or self.summary.greatest >= len(letters)
        found = self.first_cell(lambda x: (x < 0) | (x >= len(letters))) if wrong else None
        if found := found or self._first_fraction:
            raise InputError(f"{found}. Number the letters {letters} from 0, or give FASTA.")

    def check_mask(self) -> None:
        if found := self.first_cell(lambda x: (x != 0) & (x != 1)):
            raise InputError(f"{found}. A mask has 1 at the missing cells, and otherwise 0.")

    def check_weights(self) -> None:
        if self.row_size != 1:
            raise InputError(f"{self.label} is {self.source.shape}. Give one weight a row.")
        if self.summary.least < 0:
            raise InputError(f"{self.first_cell(lambda x: x < 0)}. Give weights of 0 or more.")
        if not self.summary.greatest:
            raise InputError(f"every weight in {self.label} is 0. Give some rows more.")

    @cached_property
    def _first_fraction(self) -> str | None:
        return self.first_cell(lambda x: x != np.floor(x)) if self.dtype.kind == "f" else None

    def _cells(self) -> Iterator[tuple[Array, Array]]:
        """Yield pieces of stored values with their flat positions (if dense, only the first)."""
        if not self.sparse:
            yield from ((x, np.array([first * self.row_size])) for first, x in self.pieces())
            return
        for rows in self.source.numbered_pieces():
            positions, columns, values = self.source.entries(rows)
            cells = rows[positions] * self.row_size + columns
            order = np.argsort(cells, kind="stable")
            yield values[order].astype(self.dtype), cells[order]

    def first_cell(self, is_wrong: Callable[[Array], Array]) -> str | None:
        for values, cells in self._cells():
            if (wrong := is_wrong(values)).any():
                index = int(wrong.argmax())
                cell = cells[index] if self.sparse else cells[0] + index
                row, column = divmod(int(cell), self.row_size)
                place = self.source.place(row) + (f", column {column}" * (self.row_size > 1))
                return f"{place} (counting from 0) is {values.flat[index]:g}"
        return None
