"""A fast path: products of states and weights on Intel's matrix units. The kernels are in amx.c.

Only the kernels can tell whether an operand holds states, so they also get the plain product's
arguments. The split weights and packed states lie in the threads' shared scratch memory, outside
the plan, so that they take nothing from a budget that was set on another processor.
"""

import ctypes
import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from mininet.backends.native import products
from mininet.backends.native.jobs import ELEMENT, Job, Shared
from mininet.backends.native.kernel_cache import Code, KernelCache
from mininet.compiler import Launch, Shape, View, aligned, ops

REQUEST = Code("request_amx", ("threads",))
MOST_SHARED_BYTES = 64 << 20  # besides the split weights of the chains
# Splitting weights for a single product pays only for a large batch.
LEAST_ROWS = 256
LEAST_WIDE_BATCH = 96  # the same for a gradient that is shared by cells
LEAST_SHARE = 6  # of rows for each thread, in a product that is shared by rows
LEAST_WIDE_ROWS = 16  # in all, in one that is shared by cells
LEAST_SIDE = 32
# Dropping the weights' lowest digit changes a few draws in a million, which is far below the noise
# of sampling. With fewer chains, one changed draw shows in the gradient, so the digit is kept.
MANY_CHAINS = 128

FILES = (*products.FILES, "digits", "amx", "amx_draws")
SQUARE, _STEP, _DIGITS, _MOST_DEPTH = 16, 64, 3, 1 << 16  # as in digits.c
_CELL_ROWS = 48  # as in amx.c
_WIDE_SHAPE = 1.25  # takes in all the chains that sweeps.py finds too few for tiles
_FEW_PANELS = 16  # with fewer, a thread does better to keep to some states than to some weights
_BAND_BYTES = 1 << 20  # of split weights, which stay in a core's cache while the states pass
_PROBABILITY_DEPTH = 5440  # the most at which a thread's scratch memory holds 96 rows of digits


def requested(kernels: KernelCache) -> bool:
    """Ask the system for the matrix units, and return whether this process may use them."""
    return bool(ctypes.CFUNCTYPE(ctypes.c_int)(kernels.address(REQUEST))())


def _split_bytes(depth: int, columns: int) -> int:
    panels = math.ceil(columns / SQUARE)
    return panels * (128 + _DIGITS * SQUARE * aligned(depth, _STEP)) + aligned(panels, 64)


def packed_bytes(rows: int, depth: int) -> int:
    """Return the size of one digit of packed states."""
    return aligned(rows, SQUARE) * aligned(depth, _STEP)


def can_split(weights: list[Shape]) -> bool:
    """Return whether weights of these shapes can all be split in both directions."""
    return max(map(max, weights)) <= _MOST_DEPTH


class _Weights(NamedTuple):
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
        return _split_bytes(*self.shape)

    def placed(self, views: Mapping[View, View]) -> "_Weights":
        return self._replace(view=views[self.view])

    def operands(self, split: Shared, product: "_Product | None") -> list[View | Shared | int]:
        """Return `Operands` of digits.c, up to its flags. Only a product has states."""
        states = products.matrix(product.states, product.reversed) if product else [0, 0, 0]
        sizes = [product.rows if product else 0, *self.shape[::-1]]
        return [*states, *products.matrix(*self), split, *sizes]


class _Product(NamedTuple):
    """In a weight's gradient, the states are the right operand, so the product is `reversed`."""

    states: View
    weights: _Weights
    out: View
    reversed: bool
    # Probabilities are rounded by a fixed amount, so only the fields of units may take them.
    is_field: bool = False

    @property
    def rows(self) -> int:
        return self.out.shape[self.reversed]

    @property
    def most_digits(self) -> int:
        """The digits that a state may take."""
        return _DIGITS if self.is_field and self.weights.shape[0] <= _PROBABILITY_DEPTH else 1

    @property
    def pieces(self) -> int:
        """The rows or squares in which threads pack the states together."""
        squares = math.ceil(self.rows / SQUARE) * math.ceil(self.weights.shape[0] / _STEP)
        return squares if self.reversed else self.rows

    @property
    def cells(self) -> int:
        return self.weights.panels * math.ceil(self.rows / _CELL_ROWS)

    @property
    def band(self) -> int:
        """The panels that multiply a cell's states one after another."""
        depth, panels = self.weights.shape[0], self.weights.panels
        if packed_bytes(self.rows, depth) <= _BAND_BYTES // 2 and panels >= _FEW_PANELS:
            return 1  # all the states stay in the cache, so each thread keeps to its own weights
        return max(1, _BAND_BYTES // packed_bytes(2 * SQUARE, depth))

    def is_wide(self, threads: int) -> bool:
        """Return whether threads should pack the states together, and then share the cells."""
        # Shared by rows, a product has every thread read all the weights, which is slower than
        # leaving some threads without a cell. In a gradient, each would also read others' states.
        is_tall = self.rows >= _WIDE_SHAPE * min(self.weights.shape)
        suits = self.reversed or not is_tall or self.weights.split_bytes > _BAND_BYTES
        return suits and self.rows >= LEAST_WIDE_ROWS and 2 * self.cells >= threads


def product_in(launch: Launch) -> _Product | None:
    """Return the launch's product, if its type and sizes suit the matrix units."""
    op, (out, *_) = launch.op, launch.outputs
    if not isinstance(op, ops.Matmul) or out.dtype != np.float32:
        return None
    a, b = (x for x in launch.inputs if isinstance(x, View))
    if op.transpose_a and op.transpose_b:
        return None
    states, weights = (
        (b, _Weights(a, False)) if op.transpose_a else (a, _Weights(b, op.transpose_b))
    )
    suits = weights.shape[0] <= _MOST_DEPTH and min(weights.shape) >= LEAST_SIDE
    return _Product(states, weights, out, op.transpose_a) if suits else None


def _job(
    name: str, product: _Product, split: Shared, packed: list[Shared], plain: Job, items: int
) -> Job:
    """The arguments are `Product` of amx.c."""
    operands = [*product.weights.operands(split, product), False, product.most_digits > 1]
    out = products.matrix(product.out, product.reversed)
    places: Sequence[Shared | int] = packed or [0, 0]
    sharing = [product.pieces, product.band, items, plain.items]
    arguments = [*operands, *out, *places, *sharing, *plain.arguments]
    return Job(Code(name, FILES), items, arguments, plain.work)


def packing(product: _Product, split: Shared, packed: list[Shared], plain: Job) -> Job:
    job = _job("pack_together", product, split, packed, plain, product.pieces)
    return replace(job, work=4 * ELEMENT * product.states.size)


class Splits:
    """Places the split weights of a list of launches, and makes the jobs that split them.

    The weights of the chains are split once in each direction, and kept for all the tiles, sweeps
    and other products until a launch changes them.
    """

    def __init__(self, of_chains: Iterable[View], chains: int) -> None:
        self.of_chains, self.chains = set(of_chains), chains
        self._kept: dict[_Weights, Shared] = {}
        self._jobs: list[Job] = []

    @property
    def most_kept_bytes(self) -> int:
        return sum(_split_bytes(*x.shape) + _split_bytes(*x.shape[::-1]) for x in self.of_chains)

    def keep(self, weights: _Weights) -> Shared:
        """Return where the split weights will lie."""
        if weights not in self._kept:
            self._kept[weights] = self._split(weights, None)
        return self._kept[weights]

    def once(self, product: _Product) -> Shared | None:
        """Split weights for one product, if they fit and its states turn out to be of use."""
        fits = product.weights.split_bytes <= MOST_SHARED_BYTES
        return self._split(product.weights, product) if fits else None

    def packed(self, product: _Product, split: Shared) -> list[Shared]:
        """Return where threads can pack a product's states and note their kinds, if anywhere."""
        start = max(self.used, split.end)
        middle = start + packed_bytes(product.rows, product.weights.shape[0]) * product.most_digits
        end = middle + product.pieces
        fits = end - self.used <= MOST_SHARED_BYTES
        return [Shared(start, middle), Shared(middle, end)] if fits else []

    def before(self, launch: Launch) -> list[Job]:
        """Return the jobs to run before a launch, and forget the weights that it overwrites."""
        jobs, self._jobs = self._jobs, []
        for weights in list(self._kept):
            if any(overlap(weights.view, out) for out in launch.outputs):
                del self._kept[weights]
        return jobs

    @property
    def used(self) -> int:
        return max((x.end for x in self._kept.values()), default=0)

    def _split(self, weights: _Weights, product: _Product | None) -> Shared:
        split = Shared(self.used, self.used + weights.split_bytes)
        arguments = [*weights.operands(split, product), self.chains >= MANY_CHAINS, False]
        work = 4 * ELEMENT * weights.view.size
        self._jobs.append(Job(Code("split_weights", FILES), weights.panels, arguments, work))
        return split


def overlap(a: View, b: View) -> bool:
    return a.slot == b.slot and -a.nbytes < a.offset - b.offset < b.nbytes


def use_matrix_units(jobs: list[Job], launch: Launch, splits: Splits, threads: int) -> list[Job]:
    """Return the jobs to run in place of a launch's plain ones."""
    if not (product := product_in(launch)):
        return jobs
    is_wide, plain, split = product.is_wide(threads), jobs[0], None
    if product.rows < LEAST_SHARE * threads and not is_wide:
        return jobs
    least_batch = LEAST_WIDE_BATCH if is_wide and product.reversed else LEAST_ROWS
    if product.weights.view in splits.of_chains and not product.reversed:
        product, split = product._replace(is_field=True), splits.keep(product.weights)
    elif product.rows >= LEAST_ROWS and product.states.shape[0] >= least_batch:
        split = splits.once(product)
    if not split:
        return jobs
    if is_wide and (packed := splits.packed(product, split)):
        multiplying = _job("amx_cells", product, split, packed, plain, product.cells)
        return [packing(product, split, packed, plain), multiplying]
    return [_job("amx_product", product, split, [], plain, aligned(plain.items, threads))]


def use_in_tile(
    jobs: list[Job], launch: Launch, splits: Splits, sampled: Mapping[View, View]
) -> list[Job]:
    """The same for a launch in a tile. `sampled` has the places of the weights to split."""
    product = product_in(launch)
    if not product or product.weights.view not in sampled:
        return jobs
    split = splits.keep(product.weights.placed(sampled))
    product, (plain,) = product._replace(is_field=True), jobs
    return [_job("amx_product", product, split, [], plain, plain.items)]
