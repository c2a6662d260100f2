"""A fast path: products of states and weights on Intel's matrix units. The kernels are in amx.c.

Only the kernels can tell whether an operand holds states, so they also get the plain product's
arguments. The split weights lie in the threads' shared scratch memory, outside the plan, so that
they take nothing from a budget that was set on another processor.
"""

import ctypes
import math
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from mininet.backends.native import products
from mininet.backends.native.jobs import ELEMENT, Job, Shared
from mininet.backends.native.kernel_cache import Code, KernelCache
from mininet.compiler import Launch, View, ops

REQUEST = Code("request_amx", ("threads",))
MOST_SHARED_BYTES = 64 << 20
# Outside tiles, each product splits its weights anew, which pays only for a large batch.
LEAST_ROWS = 256
LEAST_SIDE = 32

FILES = (*products.FILES, "amx")
_SQUARE, _SPAN, _STEP, _DIGITS, _MOST_DEPTH = 16, 32, 64, 3, 1 << 14  # as in amx.c


def requested(kernels: KernelCache) -> bool:
    """Ask the system for the matrix units, and return whether this process may use them."""
    return bool(ctypes.CFUNCTYPE(ctypes.c_int)(kernels.address(REQUEST))())


class _Weights(NamedTuple):
    """The operand that is split: `view`, or its transpose, with the inner dimension first."""

    view: View
    transposed: bool

    @property
    def shape(self) -> tuple[int, ...]:
        return self.view.shape[:: -1 if self.transposed else 1]

    @property
    def panels(self) -> int:
        return math.ceil(self.shape[1] / _SPAN)

    @property
    def split_bytes(self) -> int:
        steps = math.ceil(self.shape[0] / _STEP)
        return self.panels * _SPAN * (8 + _DIGITS * steps * _STEP)

    def operands(self, split: Shared, product: "_Product | None") -> list[View | Shared | int]:
        """Return the fields of `Operands` in amx.c. Without a product, there are no states."""
        states = products.matrix(product.states, product.reversed) if product else [0, 0, 0]
        rows = product.rows if product else 0
        return [*states, *products.matrix(*self), split, rows, *self.shape[::-1]]


class _Product(NamedTuple):
    """In a weight's gradient, the states are the right operand, so the product is `reversed`."""

    states: View
    weights: _Weights
    out: View
    reversed: bool

    @property
    def rows(self) -> int:
        return self.out.shape[self.reversed]


def _product_in(launch: Launch) -> _Product | None:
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
    fits = weights.shape[0] <= _MOST_DEPTH and weights.split_bytes <= MOST_SHARED_BYTES
    is_large = min(weights.shape) >= LEAST_SIDE
    return _Product(states, weights, out, op.transpose_a) if fits and is_large else None


def _split_job(weights: _Weights, split: Shared, product: _Product | None = None) -> Job:
    """With a product, the job first looks at its states."""
    arguments, work = weights.operands(split, product), 4 * ELEMENT * weights.view.size
    return Job(Code("split_weights", FILES), 2 * weights.panels, arguments, work)


def _product_job(product: _Product, split: Shared, plain: Job) -> Job:
    out = products.matrix(product.out, product.reversed)
    arguments = [*product.weights.operands(split, product), *out, plain.items, *plain.arguments]
    return replace(plain, code=Code("amx_product", FILES), arguments=arguments)


def use_matrix_units(jobs: list[Job], launch: Launch, threads: int) -> list[Job]:
    """Return the jobs to run in place of a launch's plain ones."""
    product = _product_in(launch)
    if not product or product.rows < _SQUARE * threads:
        return jobs
    if min(product.states.shape[0], product.rows) < LEAST_ROWS:
        return jobs
    split = Shared(0, product.weights.split_bytes)
    return [_split_job(product.weights, split, product), _product_job(product, split, *jobs)]


class Splits:
    """The weights of a tile's products. Each is split once, for all the tiles and sweeps."""

    def __init__(self, operands: dict[str, View]) -> None:
        self._operands = operands
        self._places: dict[_Weights, Shared] = {}

    def use(self, jobs: list[Job], launch: Launch) -> list[Job]:
        """Return the jobs to run in place of the plain ones of a launch in a tile."""
        product = _product_in(launch)
        if not product or not product.weights.view.slot:
            return jobs
        weights = product.weights._replace(view=self._operands[product.weights.view.slot])
        used = max((x.end for x in self._places.values()), default=0)
        split = self._places.get(weights, Shared(used, used + weights.split_bytes))
        if split.end > MOST_SHARED_BYTES:
            return jobs
        self._places[weights] = split
        return [_product_job(product, split, *jobs)]

    def jobs(self) -> list[Job]:
        return [_split_job(*x) for x in self._places.items()]
