"""On the matrix units, binary units are drawn in the cells of their fields' product.

A half sweep is then one job and not three, and only a byte for each state is written.
The kernel is in amx_draws.c.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from mininet.backends.native import amx, elementwise, products
from mininet.backends.native.amx_products import (
    DIGITS,
    PROBABILITY_DEPTH,
    SQUARE,
    packed_bytes,
    product_in,
)
from mininet.backends.native.jobs import Job, Shared
from mininet.backends.native.kernel_cache import Code
from mininet.backends.native.launches import generate
from mininet.compiler import Fused, Launch, View, aligned

_MOST_INPUTS = 60  # so that the arguments fit MOST_DRAW_ARGUMENTS in amx_draws.c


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


def _draws_bits(launch: Launch) -> bool:
    if not isinstance(op := launch.op, Fused):
        return False
    functions = [x.function for x in op.instructions]
    is_one_comparison = op.results == (len(launch.inputs) + len(functions) - 1,)
    return is_one_comparison and functions[-1] == "less" and "watch" not in functions


def _can_fuse(launches: list[Launch], n: int, chains: Chains, threads: int) -> bool:
    """Return whether launch n multiplies bits that were just drawn, only for the next to draw."""
    if not 0 < n < len(launches) - 1 or not (product := product_in(launches[n])):
        return False
    before, draw, field = launches[n - 1], launches[n + 1], product.out
    if not (_draws_bits(before) and _draws_bits(draw) and before.outputs == (product.states,)):
        return False
    (out,), weights = draw.outputs, product.weights.view
    large = [x for x in draw.inputs if isinstance(x, View) and all(x.strides_within(out.shape))]
    return (
        weights in chains.weights
        and not product.reversed
        and (threads == 1 or product.is_wide(threads))
        and product.rows <= chains.rows
        and has_room(chains.queues * chains.packed_bytes)
        and large == [field]
        and (out.shape, out.dtype) == (field.shape, field.dtype)
        and len(draw.inputs) <= _MOST_INPUTS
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
        drawing = elementwise.cell_job(draw.op, draw.inputs, product.out, SQUARE)
        only_packed = n + 2 in run and _is_unread(draw.outputs[0], launches, n + 3)
        numbers = [0, 0, 0] if only_packed else products.matrix(draw.outputs[0], False)
        operands = product.weights.operands(split[n], product)
        call = [drawing.code, len(drawing.arguments), *drawing.arguments]
        arguments = [*operands, here, there, *numbers, product.band, *call]
        work = plain.work // amx.SPEEDUP + elementwise.work(draw.op, product.out.size)
        made.append(Job(Code("amx_draws", amx.FILES), product.cells, arguments, work))
        here, there = there, here
    return made
