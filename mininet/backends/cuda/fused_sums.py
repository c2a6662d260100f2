"""A fast path that sums the columns of large elementwise expressions without storing them.

Sums that read the same array share one pass over it. A value that is cheap to compute again, such
as batch norm's centred input, is computed in each kernel that needs it.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from mininet.backends.codegen.dialect import indented, listed
from mininet.backends.codegen.expressions import vector_expression
from mininet.backends.cuda.reductions import block_width
from mininet.backends.cuda.steps import CUDA, THREADS, Call, Chip, call
from mininet.compiler import Argument, Fused, Shape, Value, View, ancestors, ops, storage
from mininet.compiler.fusion import fused_kernel
from mininet.compiler.rewrite import readers_of, remade

_MOST_SUMS = 3  # in a kernel; each takes registers
_MOST_OPS = 12  # to compute a value again
_MOST_ARRAYS = 2  # to read for that; with more, it is cheaper to store the value
_WATCH = ops.Map("watch")


@dataclass(frozen=True)
class FusedSums(ops.MultiOutput):
    """The sums down the columns of each of an expression's results."""

    expression: Fused
    shape: Shape
    columns: int
    blocks: int  # about how many to use

    @property
    def workspace(self) -> int:
        return self.blocks * len(self.expression.results) * min(self.columns, 256) * 4 + self._least

    def steps(
        self, inputs: Sequence[Argument], outputs: Sequence[View], scratch: View
    ) -> list[Call]:
        count, length = len(outputs), math.prod(self.shape) // self.columns
        arrays = [x for x in inputs if x.size == math.prod(self.shape)]
        pack = min(8, max((CUDA.vector_width(x.dtype, self.columns) for x in arrays), default=1))
        inner = self.columns // pack
        across = math.ceil(inner / (width := block_width(inner)))
        parts = max(1, min(self.blocks // across, length * width // (4 * THREADS)))
        partial = View(scratch.offset, (count, parts, self.columns), outputs[0].dtype)
        assert partial.nbytes <= scratch.nbytes

        wanted = replace(
            self.expression, results=tuple(self.expression.results[n] for n in self.picked)
        )
        lines = vector_expression(CUDA, wanted, inputs, self.shape, pack, self.columns)
        made = listed(f"made{n}" for n in range(count))
        sizes = listed([length, math.ceil(length / parts), inner, width])
        body = [
            "const auto terms = [&](unsigned i, unsigned column) {",
            *indented(lines),
            f"  return Pack<Pack<float, {pack}>, {count}>{{{made}}};",
            "};",
            f"sum_terms<{sizes}>(terms, packs<{pack}>(out0));",
        ]
        first = call("FusedSums", body, (across, parts), inputs, [partial], least_blocks=2)

        width = block_width(self.columns, 8)
        sizes = listed([parts, parts, self.columns, width])
        body = [
            f"float* const totals[] = {{{listed(f'out{n}' for n in range(count))}}};",
            f"const float* own = in0 + blockIdx.z * {parts * self.columns};",
            f"reduce<Sum<float>, {sizes}>(own, totals[blockIdx.z]);",
        ]
        grid = (math.ceil(self.columns / width), 1, count)
        return [first, call("Reduce", body, grid, [partial], outputs)]

    @property
    def _least(self) -> int:
        return len(self.expression.results) * self.columns * 4


def is_large(x: Value) -> bool:
    return x.rows and CUDA.vectors.least_elements <= x.size < 2**31


def is_long_sum(x: Value) -> bool:
    """Return whether x sums the leading axes of a large array, which leaves a row of columns."""
    if not (isinstance(x.op, ops.Reduce) and x.op.kind == "sum" and x.dtype == np.float32):
        return False
    return is_large(x.inputs[0]) and math.prod(x.inputs[0].shape[: x.op.start]) == 1


def fuse_sums(results: list[Value], chip: Chip) -> list[Value]:
    values = ancestors(results)
    sums = dict.fromkeys(filter(is_long_sum, values))
    if not (unstored := _unstored(results, values, list(sums))):
        return results

    def inside(roots: list[Value]) -> list[Value]:
        return [x for x in ancestors(roots, unstored.__contains__) if x in unstored]

    new: dict[Value, Value] = {}

    def again(roots: list[Value], watching: bool) -> tuple[list[Value], list[Value]]:
        """Compute the roots afresh from stored values. Also return all that this makes."""
        own: dict[Value, Value] = {}
        for x in inside(roots):
            inputs = tuple(own.get(y) or new[y] for y in x.inputs)
            own[x] = (
                remade(x, inputs)
                if watching or x.op != _WATCH
                else remade(x, inputs[:1], op=ops.Map("copy"))
            )
        return [own.get(x) or new[x] for x in roots], list(own.values())

    # Sums with equally many others before them cannot depend on each other.
    level: dict[Value, int] = {}
    for x in values:
        level[x] = max(map(level.__getitem__, x.inputs), default=0) + (x in sums)
    groups = _groups(list(sums), level, lambda x: ancestors([_summed(x)], unstored.__contains__))
    for x in sorted(values, key=lambda x: (level[x], x not in sums)):
        terms = list(map(_summed, groups.get(x, ())))
        if x in new or x in unstored or storage(x) in unstored:
            continue
        if len(terms) < 2 and not inside(terms):
            new[x] = remade(x, tuple(again(list(x.inputs), watching=True)[0]))
            continue
        with ops.made_in(x.origin):
            terms, made = again(terms, watching=False)
            copies = [ops.copy(y) for y in terms]
            kernel = fused_kernel(made + copies, set(copies))
            assert isinstance(kernel.op, Fused)
            op = FusedSums(kernel.op, terms[0].shape, x.size, 4 * chip.multiprocessors)
            new |= zip(groups[x], ops.multi_output(op, list(kernel.inputs), groups[x]), strict=True)
    return [new[x] for x in results]


def _summed(total: Value) -> Value:
    return storage(total.inputs[0])


def _unstored(results: list[Value], values: list[Value], sums: list[Value]) -> set[Value]:
    """Return the values that sums compute for themselves, as do their other readers."""
    readers, wanted = readers_of(results), set(sums)

    def for_a_sum(reader: Value) -> bool:
        through = isinstance(reader.op, ops.Reshape) and reader not in readers[reader]
        return reader in wanted or (through and all(map(for_a_sum, readers[reader])))

    def can_compute(x: Value, reader: Value) -> bool:
        fusable = isinstance(reader.op, ops.Map) and reader.shape == x.shape
        return reader is not x and (fusable or for_a_sum(reader))

    def is_map(x: Value) -> bool:
        return isinstance(x.op, ops.Map) and is_large(x)

    # A sum's kernel leaves out the checks for NaN, so another kernel must make them.
    elsewhere = set(ancestors(results, lambda x: x not in wanted or not is_map(_summed(x))))
    arrays: dict[Value, set[Value]] = {}  # for each value that need not be stored, those it reads
    cost: dict[Value, int] = {}
    for x in filter(is_map, values):
        own = [y for y in x.inputs if y.size == x.size]
        read = {z for y in own for z in arrays.get(y, {y})}
        work = 1 + sum(cost.get(y, 0) for y in set(own))
        cheap = len(read) <= _MOST_ARRAYS or len(set(readers[x])) == 1
        checked = x.op != _WATCH or x in elsewhere
        if cheap and checked and work <= _MOST_OPS and all(can_compute(x, y) for y in readers[x]):
            arrays[x], cost[x] = read, work
    return set(ancestors(map(_summed, sums), arrays.__contains__)) & arrays.keys()


def _groups(
    sums: list[Value], level: dict[Value, int], reads: Callable[[Value], list[Value]]
) -> dict[Value, list[Value]]:
    """Map each sum to those in its kernel, which have its level and shape, and a common array."""
    groups: dict[Value, list[Value]] = {}
    by_array: defaultdict[object, list[Value]] = defaultdict(list)
    for x in sums:
        keys = [(y, level[x], x.size, _summed(x).shape) for y in reads(x) if is_large(y)]
        groups[x] = next((by_array[key] for key in keys if 0 < len(by_array[key]) < _MOST_SUMS), [])
        groups[x].append(x)
        by_array |= dict.fromkeys(keys, groups[x])
    return groups
