"""On the matrix units, binary units are drawn in the cells of their fields' product.

A half sweep is then one job and not three, and only a byte for each state is written.
The kernel is in amx_draws.c.
"""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import numpy as np

from mininet.backends.native import amx, elementwise, products
from mininet.backends.native.amx_products import (
    DIGITS,
    PROBABILITY_DEPTH,
    packed_bytes,
    product_in,
)
from mininet.backends.native.jobs import Job, Shared
from mininet.backends.native.kernel_cache import Code
from mininet.backends.native.launches import generate
from mininet.compiler import Argument, Fused, Launch, View, aligned


class Chains(NamedTuple):
    """The chains that a list of launches samples. A queue of tiles has up to `rows` at once."""

    weights: Mapping[View, View]  # from the view in the launches to the view in the arena
    rows: int
    queues: int = 1

    @property
    def depth(self) -> int:
        return max((max(x.shape) for x in self.weights), default=0)

    @property
    def packed_bytes(self) -> int:
        """The size of each of the two places between which a queue's packed states take turns."""
        return packed_bytes(self.rows, self.depth)

    def room(self, splits: amx.Splits) -> Shared:
        """Return where each queue has those two places, or else packs probabilities."""
        probabilities = DIGITS * packed_bytes(self.rows, min(self.depth, PROBABILITY_DEPTH))
        wanted = max(2 * self.packed_bytes, probabilities + aligned(self.rows, 64))
        step = min(wanted, amx.MOST_SHARED_BYTES // self.queues // 64 * 64)
        return Shared(splits.used, splits.used + step * self.queues, step)


def has_room(size: int) -> bool:
    return 2 * size <= amx.MOST_SHARED_BYTES


def grouped(launches: list[Launch], chains: Chains, threads: int) -> Iterator[range]:
    """Yield the place of each launch alone, or those of a run of products and their draws."""
    start = 0
    while start < len(launches):
        end = start
        while _can_fuse(launches, end, chains, threads):
            end += 2
        yield range(start, start := max(end, start + 1))


def _expression(launch: Launch) -> Any:
    """Return a fused launch's only result as nested tuples of a function and its arguments."""
    if not isinstance(op := launch.op, Fused) or len(op.results) > 1:
        return None
    terms: list[Any] = list(launch.inputs)
    for each in op.instructions:
        terms.append((each.function, *(terms[n] for n in each.arguments)))
    return terms[op.results[0]]


def _makes_bits(launch: Launch, states: View) -> bool:
    match _expression(launch):
        case "less", _, _:
            return launch.outputs == (states,)
    return False


def _draw_arguments(launch: Launch, product: View) -> list[Argument | int]:
    """Return the end of `Drawing` in amx_draws.c, or nothing if the launch is no such draw."""
    match _expression(launch):
        case "less", ("uniform", key, View() as step, View() as first_row), ("sigmoid", field):
            own: dict[str, Argument | int] = {"biases": 0, "beta": 0, "factor": np.float32(1)}
        case _:
            return []
    match field:
        case "add", View() as x, rest if x.shape[-1:] == (x.size,) == product.shape[1:]:
            own["biases"], field = x, rest
    match field:
        case "multiply", rest, View(size=1) as x:
            own["beta"], field = x, rest
    match field:
        case "multiply", rest, np.generic() as number:
            own["factor"], field = number, rest
    return [key, step, first_row, *own.values()] if field == product else []


def _can_fuse(launches: list[Launch], n: int, chains: Chains, threads: int) -> bool:
    """Return whether launch n multiplies bits that were just drawn, only for the next to draw."""
    if not 0 < n < len(launches) - 1 or not (product := product_in(launches[n])):
        return False
    before, draw, field = launches[n - 1], launches[n + 1], product.out
    if not (_makes_bits(before, product.states) and _draw_arguments(draw, field)):
        return False
    (out,), weights = draw.outputs, product.weights.view
    return (
        weights in chains.weights
        and not product.reversed
        and (threads == 1 or product.is_wide(threads))
        and product.rows <= chains.rows
        and has_room(chains.queues * chains.packed_bytes)
        and (out.shape, out.dtype) == (field.shape, field.dtype)
        and not amx.overlap(out, weights)  # which other cells may still be reading
        and _is_unread(field, launches, n + 2)
    )


def _is_unread(view: View, launches: list[Launch], start: int) -> bool:
    """Return whether the view's memory is reused, from that launch on, before anything reads it."""
    for launch in map(launches.__getitem__, range(start, len(launches))):
        if any(isinstance(x, View) and amx.overlap(view, x) for x in launch.inputs):
            return False
        if any(amx.overlap(view, x) for x in launch.outputs):
            return True
    return False


def jobs(launches: list[Launch], run: range, chains: Chains, splits: amx.Splits) -> list[Job]:
    found = {n: x for n in run[::2] if (x := product_in(launches[n]))}
    split = {n: splits.keep(x.weights.placed(chains.weights)) for n, x in found.items()}
    here = chains.room(splits)
    there = here._replace(start=here.start + chains.packed_bytes)
    made = []
    for n, product in found.items():
        (plain,), draw = generate(launches[n], 1), launches[n + 1]
        if n == run.start:  # the kinds of its rows are not needed, so they may lie anywhere
            made.append(amx.packing(product, split[n], [here, there], plain))
        if chains.queues == 1:  # more would each need partial sums of their own
            product = product.sliced(here.end, splits.used + amx.MOST_SHARED_BYTES)
        made += amx.slicing(product, split[n], [here], plain)
        assert isinstance(draw.op, Fused)
        only_packed = n + 2 in run and _is_unread(draw.outputs[0], launches, n + 3)
        numbers = [0, 0, 0] if only_packed else products.matrix(draw.outputs[0], False)
        operands = product.weights.operands(split[n], product)
        drawing = _draw_arguments(draw, product.out)
        arguments = [*operands, here, there, *numbers, product.band, *drawing]
        work = plain.work // amx.SPEEDUP + elementwise.work(draw.op, product.out.size)
        made.append(Job(Code("amx_draws", amx.FILES), product.cells, arguments, work))
        here, there = there, here
    return made
