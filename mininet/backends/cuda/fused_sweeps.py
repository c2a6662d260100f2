"""A fast path for sweeps of any size: one kernel for each update of a group, on float16 states.

Units with no bounds could overflow float16. A cell that this spoils is made again in float32.
"""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import count
from typing import NamedTuple

import numpy as np

from mininet.backends.cuda import float16, tilings
from mininet.backends.cuda.float16 import Scaled
from mininet.backends.cuda.group_update import Expression, GroupUpdate
from mininet.backends.cuda.steps import Chip
from mininet.compiler import Fused, Kernel, Value, ancestors, ops, storage
from mininet.compiler.fusion import fused_kernel
from mininet.compiler.rewrite import Inputs, rebuilt, remade, simplify, substitute
from mininet.compiler.sweeps import Operands, Sender, Sweeps

# Rows times sweeps. With fewer, converting the weights costs more than it saves.
LEAST_WORK = 512
_SENT, _ARGMAX = ops.Slot("sent"), ops.Reduce("argmax", 2, 3)


class _Unsuitable(Exception):
    """These sweeps are left to the plain ops."""


class Product(NamedTuple):
    plain: Value  # states times weights, as a `Matmul`
    states: Scaled
    in_range: bool  # whether those states are sure to fit float16


def fuse_sweeps(results: list[Value], chip: Chip) -> list[Value]:
    if not any(isinstance(x.op, Sweeps) for x in ancestors(results)):
        return results
    made: dict[Value, list[Value]] = {}

    def rule(value: Value, inputs: Inputs) -> Value:
        if isinstance(value.op, ops.GetOutput) and value.inputs[0] in made:
            return made[value.inputs[0]][value.op.index]
        if isinstance(value.op, Sweeps):
            with suppress(_Unsuitable):
                made[value] = _Builder(value.op, value.op.named(inputs), chip).swept()
        return remade(value, inputs)

    return rebuilt(results, rule)


class _Builder:
    def __init__(self, op: Sweeps, given: Operands, chip: Chip) -> None:
        self._op, self._given, self._chip = op, given, chip
        starts = (own.state for own in given.groups)
        # Products read memory, which a constant does not have.
        self._states = [ops.copy(x) if isinstance(x.op, ops.Constant) else x for x in starts]
        self._halves = list(map(float16.unscaled, self._states))

    def swept(self) -> list[Value]:
        op, rows = self._op, self._states[0].shape[0]
        widest = max(x.halves.shape[1] for x in self._halves)
        sizes = [rows * widest, *(float16.scaled(x).halves.size for x in self._given.weights)]
        if not op.edges or self._states[0].dtype != np.float32 or max(sizes) >= 2**31:
            raise _Unsuitable
        sites = 1
        for sweep in range(op.count):
            for i in range(len(op.groups)):
                sites = max(sites, self._update(i, sweep))
        # Plain ops take several launches to draw sites, so those always gain.
        if rows * op.count < LEAST_WORK and sites == 1:
            raise _Unsuitable
        return self._states

    def _update(self, i: int, sweep: int) -> int:
        """Update a group, and return how many units each of its sites has."""
        op, given, like = self._op, self._given, self._states[i]
        senders = op.senders(i)
        if len({x.factor for x in senders}) > 1:
            raise _Unsuitable
        sent = sum_of_products(like)
        field = given.groups[i].field + sent * (senders[0].factor if senders else 1) * given.beta
        state, known = op.new_state(given, i, field, sweep), {sent, *given.flat()}
        products = [
            Product(self._product(x), self._halves[x.group], self._is_bounded(x.group))
            for x in senders
        ]
        self._halves[i], self._states[i] = update_group(
            state, known, products, self._is_bounded(i), self._chip
        )
        update = self._states[i].inputs[0].op
        assert isinstance(update, GroupUpdate)
        return update.site

    def _is_bounded(self, i: int) -> bool:
        return bool(np.isfinite(self._op.units[i].bounds).all())

    def _product(self, sender: Sender) -> Value:
        """Return what the sender sends, as a plain product."""
        matrix, tied = float16.stored(self._given.weights[sender.edge])
        return ops.matmul(self._states[sender.group], matrix, transpose_b=sender.below != tied)


def sum_of_products(like: Value) -> Value:
    """Return the placeholder that `update_group` replaces."""
    return ops.slot(_SENT.name, like.shape, like.dtype, like.rows)


def update_group(
    state: Value, known: Collection[Value], products: list[Product], bounded: bool, chip: Chip
) -> tuple[Scaled, Value]:
    """Make `state` in one kernel, in float16 and in float32.

    `state` is an expression of the `known` values, among which is the `sum_of_products`.
    """
    last, cell = _elementwise(state, known)
    on_sites, site, before = ("", 1, cell) if cell.op == _SENT else _on_sites(cell)
    first, sent = _elementwise(before, known) if on_sites else (last, cell)
    if sent.op != _SENT:
        raise _Unsuitable

    depths = [x.states.halves.shape[1] for x in products]
    tiling = tilings.choose_tiling(state.shape, site, depths, chip) if depths else None
    factors = _own_factors if tiling else partial(_through_cublas, chip=chip)
    operands = [x for product in products for x in factors(product)]
    exact = [] if all(x.in_range for x in products) else [x.plain for x in products]
    operands += [x for product in exact for x in product.inputs]

    def expression(kernel: Kernel, cell: Value) -> Expression:
        assert isinstance(kernel.op, Fused)
        numbers = count(len(operands))
        operands.extend(x for x in kernel.inputs if x is not cell)
        return Expression(
            kernel.op, tuple(None if x is cell else next(numbers) for x in kernel.inputs)
        )

    update = GroupUpdate(
        state.shape,
        bounded,
        tiling or tilings.without_products(state.shape, site, chip),
        products=len(products) if tiling else 0,
        given_products=0 if tiling else len(products),
        exact_products=tuple(map(_transposes_weights, exact)),
        first=expression(first, sent),
    )
    if on_sites:
        update = replace(update, site=site, on_sites=on_sites, last=expression(last, cell))
    like = float16.unscaled(sent)
    halves, state = ops.multi_output(update, operands, [like.halves, sent])
    return like._replace(halves=halves), state


def _own_factors(product: Product) -> list[Value]:
    plain, states, _ = product
    weights, scale = float16.scaled(plain.inputs[1], transposed=not _transposes_weights(plain))
    return [states.halves, weights, scale * states.scale]


def _through_cublas(product: Product, chip: Chip) -> list[Value]:
    plain, states, _ = product
    weights, scale = float16.scaled(plain.inputs[1])
    depth, turned = states.halves.shape[1], _transposes_weights(plain)
    parts = tilings.parts_for_cublas(plain.shape, depth, chip)
    op = float16.PaddedProduct((False, turned), depth // parts)
    shape = (parts, plain.shape[0], weights.shape[not turned])
    return [Value(op, (states.halves, weights), shape, plain.dtype), scale * states.scale]


def _transposes_weights(product: Value) -> bool:
    return product.op == ops.Matmul(False, True)


def _elementwise(result: Value, known: Collection[Value]) -> tuple[Kernel, Value]:
    """Return the elementwise work that ends in `result`, and the one new array that it reads."""

    def inside(x: Value) -> bool:
        return x not in known and isinstance(x.op, ops.Map) and x.shape == result.shape

    result = ops.copy(result)  # so that there is at least one op
    kernel = fused_kernel(list(filter(inside, ancestors([result], inside))), {result})
    new = [
        x
        for x in kernel.inputs
        if x.op == _SENT or not (x in known or isinstance(x.op, ops.Constant))
    ]
    if len(new) != 1:
        raise _Unsuitable
    return kernel, new[0]


def _on_sites(x: Value) -> tuple[str, int, Value]:
    """Return the method of `Tile` that makes x, the units of a site, and what the method reads."""
    method, whole = "log_softmax", storage(x)
    if not isinstance(whole.op, ops.LogSoftmax):
        found = ancestors([x], lambda y: isinstance(y.op, ops.Map | ops.Reshape))
        method, whole = "one_hot_argmax", found[0]  # the earliest
        if whole.op != _ARGMAX:
            raise _Unsuitable
        bare = ops.slot("chosen", whole.shape, whole.dtype, whole.rows)
        usual = ops.flatten(ops.one_hot(bare, whole.inputs[0].shape[-1], x.dtype))
        if len(set(simplify([substitute([x], {whole: bare})[x], usual]))) > 1:
            raise _Unsuitable
    site, before = whole.inputs[0].shape[-1], storage(whole.inputs[0])
    if site > tilings.WIDEST_SITE or before.shape != x.shape:
        raise _Unsuitable
    return method, site, before
