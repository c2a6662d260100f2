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
# Stands in a missing cell. Unlike NaN, a kernel can turn it into 0 by multiplying.
HOLE = float(np.finfo(np.float32).min)
FOR_MISSING = "Or set `missing: FILL`, or for a Boltzmann machine, `missing: INFER`."


@dataclass(frozen=True)
class Summary:
    least: float
    greatest: float
    fingerprint: str
    cells: int  # those that are stored and not missing


@dataclass(frozen=True)
class RowSums:
    usual: float  # the mean of the sums that are not 0
    greatest: float


class Table:
    def __init__(self, source: Rows, has_holes: bool = False) -> None:
        """With `has_holes`, cells may be HOLE, and statistics and checks leave those out."""
        self.source, self.label, self.has_holes = source, source.label, has_holes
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
                remedy = "Replace it with a finite number, or remove the row."
                if math.isnan(low):
                    remedy += f" {FOR_MISSING}"
                raise InputError(f"{found}. {remedy}")
            least, greatest, count = min(least, low), max(greatest, high), count + values.size
            digest.update(values.data)
            places.update(np.asarray(cells).data)
        if self._by_entries:
            digest.update(places.digest())
        if count < (1 if self.has_holes else self.rows * self.row_size):
            least, greatest = min(least, 0), max(greatest, 0)
        return Summary(least, greatest, digest.hexdigest(), count)

    @property
    def lacks_cells(self) -> bool:
        return self.has_holes and self.summary.cells < self.rows * self.row_size

    def take(self, rows: Array) -> Array:
        """Return the rows with these numbers, flattened and in the cache's type."""
        return np.ascontiguousarray(self.source.take(rows), self.dtype).reshape(-1, self.row_size)

    def filled(self, rows: Array, value: float) -> Array:
        """Do as `take`, but with `value` in the missing cells."""
        found = self.take(rows)
        return np.where(found == HOLE, value, found) if self.has_holes else found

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
        total, unseen = np.zeros(size), np.full(size, self.rows if self._by_entries else 0)
        for values, cells in self._cells():
            if self._by_entries:
                np.add.at(total, cells % size, function(values.astype(float), cells % size))
                np.subtract.at(unseen, cells % size, 1)
            else:
                total += function(values.astype(float), everywhere).sum(axis=0)
        if self.has_holes:
            return np.asarray(total / np.maximum(self.rows - unseen, 1))
        return np.asarray((total + unseen * function(np.zeros(size), everywhere)) / self.rows)

    @cached_property
    def row_sums(self) -> RowSums:
        total, filled, greatest = 0.0, 0, 0.0
        for rows in self.source.numbered_pieces():
            if self.sparse:
                positions, _, values = self.source.entries(rows)
                sums = np.bincount(positions, values, len(rows))
            else:
                sums = self.filled(rows, 0).sum(axis=1, dtype=float)
            total, filled = total + sums.sum(), filled + int(np.count_nonzero(sums))
            greatest = max(greatest, sums.max())
        return RowSums(total / max(filled, 1), greatest)

    def label_fractions(self, classes: int) -> Array:
        """Return the fraction of rows in each class, for each label column in turn."""
        counts, starts = np.zeros(self.row_size * classes), np.arange(self.row_size) * classes
        if self.has_holes:
            for labels, cells in self._cells():
                np.add.at(counts, labels.astype(np.int64) + starts[cells % self.row_size], 1)
            # A column may have few labels or none, so each gets one more of the usual kind.
            grid = counts.reshape(-1, classes)
            grid += (grid.sum(axis=0) + 1) / (grid.sum() + classes)
            return np.ravel(grid / grid.sum(axis=1, keepdims=True))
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
            remedy = "Fix it, or remove `classes`."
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
            raise InputError(f"every weight in {self.label} is 0. Give some rows a weight above 0.")

    @cached_property
    def _first_fraction(self) -> str | None:
        return self.first_cell(lambda x: x != np.floor(x)) if self.dtype.kind == "f" else None

    @property
    def _by_entries(self) -> bool:
        return self.sparse or self.has_holes

    def _cells(self) -> Iterator[tuple[Array, Array]]:
        """Yield pieces of values with their flat positions, or of whole rows with the first."""
        for first, x in () if self.sparse else self.pieces():
            cells = np.flatnonzero(x != HOLE) if self.has_holes else np.zeros(1, np.int64)
            yield x.ravel()[cells] if self.has_holes else x, cells + first * self.row_size
        for rows in self.source.numbered_pieces() if self.sparse else ():
            positions, columns, values = self.source.entries(rows)
            cells = rows[positions] * self.row_size + columns
            order = np.argsort(cells, kind="stable")
            yield values[order].astype(self.dtype), cells[order]

    def first_cell(self, is_wrong: Callable[[Array], Array]) -> str | None:
        for values, cells in self._cells():
            if (wrong := is_wrong(values)).any():
                index = int(wrong.argmax())
                cell = cells[index] if self._by_entries else cells[0] + index
                row, column = divmod(int(cell), self.row_size)
                place = self.source.place(row) + (f", column {column}" * (self.row_size > 1))
                return f"{place} (counting from 0) is {values.flat[index]:g}"
        return None
