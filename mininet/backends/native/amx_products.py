"""Finds the products that suit Intel's matrix units, and works out their sizes for amx.py."""

import math
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from mininet.backends.native import products
from mininet.backends.native.jobs import Shared
from mininet.compiler import Launch, Shape, View, aligned, ops

LEAST_SIDE = 32
LEAST_WIDE_ROWS = 16  # in a product that is shared by cells

SQUARE, _STEP, DIGITS, _MOST_DEPTH = 16, 64, 3, 1 << 16  # as in digits.c
_CELL_ROWS = 48  # as in amx.c
_WIDE_SHAPE = 1.6  # takes in all the chains that sweeps.py finds too few for tiles
_FEW_PANELS = 16  # with fewer, a thread does better to keep to some states than to some weights
_SHORT_DEPTH = 1024  # up to it, the L1 cache holds a cell's states
_BAND_BYTES = 1 << 20  # of split weights, which stay in a core's cache while the states pass
_DEEP, _SLICE_DEPTH = 8192, 4096  # a deeper product is summed in slices, which stay in that cache
PROBABILITY_DEPTH = 5440  # the most at which a thread's scratch memory holds 96 rows of digits


def split_bytes(depth: int, columns: int) -> int:
    panels = math.ceil(columns / SQUARE)
    return panels * (128 + DIGITS * SQUARE * aligned(depth, _STEP)) + aligned(panels, 64)


def packed_bytes(rows: int, depth: int) -> int:
    """Return the size of one digit of packed states."""
    return aligned(rows, SQUARE) * aligned(depth, _STEP)


def can_split(weights: list[Shape]) -> bool:
    """Return whether weights of these shapes can all be split in both directions."""
    return max(map(max, weights)) <= _MOST_DEPTH


class Weights(NamedTuple):
    """The operand that is split: `view`, or its transpose, with the inner dimension first."""

    view: View
    transposed: bool

    @property
    def shape(self) -> Shape:
        return self.view.shape[:: -1 if self.transposed else 1]

    @property
    def panels(self) -> int:
        return math.ceil(self.shape[1] / SQUARE)

    @property
    def split_bytes(self) -> int:
        return split_bytes(*self.shape)

    def placed(self, views: Mapping[View, View]) -> "Weights":
        return self._replace(view=views[self.view])

    def operands(
        self, split: Shared, product: "Product | None", may_drop_digit: bool = False
    ) -> list[View | Shared | int]:
        """Return `Operands` of digits.c. Only a product has states."""
        states = products.matrix(product.states, product.reversed) if product else [0, 0, 0]
        sizes = [product.rows if product else 0, *self.shape[::-1]]
        flags = [may_drop_digit, bool(product and product.most_digits > 1)]
        sums = product and product.partial_sums
        slicing: list[Shared | int] = [product.slices, sums] if product and sums else [0, 0]
        return [*states, *products.matrix(*self), split, *sizes, *flags, *slicing]


class Product(NamedTuple):
    """In a weight's gradient, the states are the right operand, so the product is `reversed`."""

    states: View
    weights: Weights
    out: View
    reversed: bool
    # Probabilities are rounded by a fixed amount, so only the fields of units may take them.
    is_field: bool = False
    partial_sums: Shared | None = None  # of the slices of a deep product

    @property
    def rows(self) -> int:
        return self.out.shape[self.reversed]

    @property
    def most_digits(self) -> int:
        """The digits that a state may take."""
        return DIGITS if self.is_field and self.weights.shape[0] <= PROBABILITY_DEPTH else 1

    @property
    def packed_bytes(self) -> int:
        return packed_bytes(self.rows, self.weights.shape[0]) * self.most_digits

    @property
    def pieces(self) -> int:
        """The rows or squares in which threads pack the states together."""
        squares = math.ceil(self.rows / SQUARE) * math.ceil(self.weights.shape[0] / _STEP)
        return squares if self.reversed else self.rows

    @property
    def cells(self) -> int:
        return self.weights.panels * math.ceil(self.rows / _CELL_ROWS)

    @property
    def slices(self) -> int:
        return math.ceil(self.weights.shape[0] / _SLICE_DEPTH)

    def sliced(self, start: int, end: int) -> "Product":
        """Give a deep product room for its partial sums, if they fit from `start` to `end`."""
        start = aligned(start, 64)
        sums = Shared(start, start + self.slices * self.rows * self.weights.panels * 4 * SQUARE)
        suits = self.weights.shape[0] > _DEEP and self.most_digits == 1 and sums.end <= end
        return self._replace(partial_sums=sums) if suits else self

    @property
    def band(self) -> int:
        """The panels that multiply a cell's states one after another."""
        depth = _SLICE_DEPTH if self.partial_sums else self.weights.shape[0]
        panels = self.weights.panels
        if packed_bytes(self.rows, depth) <= _BAND_BYTES // 2 and panels >= _FEW_PANELS:
            # All the states stay in the cache, so each thread keeps to its own weights. Those of
            # short panels take turns on a cell's states, and fill whole lines with what they draw.
            return _STEP // SQUARE if depth <= _SHORT_DEPTH else 1
        return max(1, _BAND_BYTES // packed_bytes(2 * SQUARE, depth))

    def is_wide(self, threads: int) -> bool:
        """Return whether threads should pack the states together, and then share the cells."""
        # Shared by rows, a product has every thread read all the weights, which is slower than
        # leaving some threads without a cell. In a gradient, each would also read others' states.
        is_tall = self.rows >= _WIDE_SHAPE * min(self.weights.shape)
        suits = self.reversed or not is_tall or self.weights.split_bytes > _BAND_BYTES
        return suits and self.rows >= LEAST_WIDE_ROWS and 2 * self.cells >= threads


def product_in(launch: Launch) -> Product | None:
    """Return the launch's product, if its type and sizes suit the matrix units."""
    op, (out, *_) = launch.op, launch.outputs
    if not isinstance(op, ops.Matmul) or out.dtype != np.float32:
        return None
    a, b = (x for x in launch.inputs if isinstance(x, View))
    if op.transpose_a and op.transpose_b:
        return None
    states, weights = (b, Weights(a, False)) if op.transpose_a else (a, Weights(b, op.transpose_b))
    suits = weights.shape[0] <= _MOST_DEPTH and min(weights.shape) >= LEAST_SIDE
    return Product(states, weights, out, op.transpose_a) if suits else None
