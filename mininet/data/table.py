"""The rows of one data file, in their stored type, and what one pass over them tells."""

import hashlib
import math
from collections.abc import Callable, Iterator

import numpy as np

from mininet.compiler.random import Array
from mininet.errors import InputError

_PIECE_ELEMENTS = 1 << 20


class Table:
    """Rows are numbered from 0 in messages, as NumPy numbers them."""

    def __init__(self, array: Array, label: str) -> None:
        self.label = label
        self.rows, self.row_shape = len(array), array.shape[1:]
        self.row_size = math.prod(self.row_shape)
        # The type in the cache. Kernels read neither of these two, nor a foreign byte order.
        native = array.dtype.newbyteorder("=")
        self.dtype = np.dtype({"bool": "uint8", "float16": "float32"}.get(native.name, native.name))
        self.row_bytes = self.row_size * self.dtype.itemsize
        self._array = array

        digest = hashlib.sha256(f"{self.dtype.name} {self.rows}".encode())
        self.least, self.greatest = math.inf, -math.inf
        for _, piece in self.pieces():
            least, greatest = float(piece.min()), float(piece.max())
            if not (math.isfinite(least) and math.isfinite(greatest)):
                found = self._first(lambda x: ~np.isfinite(x))
                raise InputError(f"{found}. Replace it with a finite number, or remove the row.")
            self.least, self.greatest = min(self.least, least), max(self.greatest, greatest)
            digest.update(piece.data)
        self.fingerprint = digest.hexdigest()

    def take(self, rows: Array | slice) -> Array:
        """Those rows, flat, in the cache's type."""
        return np.ascontiguousarray(self._array[rows], self.dtype).reshape(-1, self.row_size)

    def pieces(self) -> Iterator[tuple[int, Array]]:
        """(first row, rows), in bounded memory."""
        count = max(1, _PIECE_ELEMENTS // self.row_size)
        for first in range(0, self.rows, count):
            yield first, self.take(slice(first, first + count))

    def mean(self, classes: int) -> Array:
        """Of each column, or with `classes`, of the one-hot labels."""
        total = np.zeros(classes or self.row_size)
        for _, piece in self.pieces():
            if classes:
                total += np.bincount(piece.ravel().astype(np.int64), minlength=classes)
            else:
                total += piece.sum(axis=0, dtype=np.float64)
        return total / self.rows

    def check_labels(self, classes: int) -> None:
        if self.row_size != 1:
            problem = (
                f"{self.label} has {self.row_size} values a row, but `classes` needs one label."
            )
            raise InputError(f"{problem} If the rows are one-hot already, remove `classes`.")
        if self.dtype.kind == "f" and (found := self._first(lambda x: x != np.floor(x))):
            raise InputError(
                f"{found}, but labels are whole numbers. Mend it, or remove `classes`."
            )
        if self.least < 0 or self.greatest >= classes:
            found = self._first(lambda x: (x < 0) | (x.astype(np.float64) >= classes))
            remedy = "Renumber the labels, or raise `classes`."
            if (self.least, self.greatest) == (1, classes):
                remedy = "Subtract 1 from every label."
            rule = f"labels start at 0, so `classes: {classes}` allows 0 to {classes - 1}"
            raise InputError(f"{found}, but {rule}. {remedy}")

    def _first(self, is_wrong: Callable[[Array], Array]) -> str | None:
        for first, piece in self.pieces():
            if (wrong := is_wrong(piece)).any():
                row, column = divmod(int(wrong.argmax()), self.row_size)
                cell = f"row {first + row}" + (f", column {column}" if self.row_size > 1 else "")
                return f"{self.label}, {cell} (counting from 0) is {piece[row, column]:g}"
        return None
