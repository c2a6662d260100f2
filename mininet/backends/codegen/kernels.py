"""Describes the kernels of elementwise expressions, draws, copies, gathers and pooling.

Only shapes, types and our own function names reach the source. Constants are arguments, so all the
sweeps of a layer share a kernel, and a new learning rate needs no new compilation.
"""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from mininet.backends.codegen.dialect import Dialect, KernelDescription
from mininet.backends.codegen.expressions import fused, read
from mininet.compiler import Fused, Launch, View, ops
from mininet.compiler.random import grid_side
from mininet.compiler.slices import Concat, Slice
from mininet.compiler.windows import Pool, Unpool

_ENOUGH_THREADS = 1 << 16  # to keep a GPU busy


def describe(dialect: Dialect, launch: Launch) -> list[KernelDescription]:
    """Describe a launch's kernels. Each back end handles reductions, products and convolutions."""
    op, inputs, outputs = launch.op, launch.inputs, launch.outputs
    arrays, out = [x for x in inputs if isinstance(x, View)], outputs[0]
    count, row_size = out.size, math.prod(out.shape[1:])
    match op:
        case Fused():
            return [fused(dialect, op, inputs, outputs)]
        case Slice(axis, start):
            return [_copy(dialect, axis, arrays[0], start, out, 0)]
        case Concat(axis):
            starts = np.cumsum([0, *(x.shape[axis] for x in arrays)]).tolist()
            return [_copy(dialect, axis, x, 0, out, starts[n]) for n, x in enumerate(arrays)]
        case Pool() | Unpool():
            return [_pooling(dialect, op, arrays, outputs)]
        case ops.RowOrder(key, rows):
            number, ring = (read(dialect, x, f"in{n}", ()) for n, x in enumerate(inputs))
            side = 0 if key is None else grid_side(rows)
            inputs = (*inputs, np.uint64(key or 0), np.uint64(rows), np.uint32(side))
            body = [f"out0[i] = row_at({number} * {out.size} + i, {ring}, in2, in3, in4);"]
        case ops.Gather(axis):
            inner = math.prod(arrays[0].shape[axis + 1 :])
            width = dialect.vector_width(out.dtype, inner)
            count, each = count // width, inner // width
            result, table = (dialect.as_vectors(name, width) for name in ("out0", "in0"))
            entry = gathered_entry(axis, arrays[0], arrays[1], f"i / {each}")
            body = [f"{result}[i] = {table}[{entry} * {each} + i % {each}];"]
        case ops.ScatterAdd(axis):
            return [scatter_add(dialect, axis, arrays, out, 1, _ENOUGH_THREADS)]
        case ops.ReplaceRows():
            signed = dialect.type_name(ops.INT)
            index = dialect.cast.format(type=signed, value="i")
            body = [
                f"const {signed} at = {index} - in2[0] * {row_size};",
                f"out0[i] = at >= 0 && at < {inputs[1].size} ? in1[at] : in0[i];",
            ]
        case ops.Crop():
            sides = [math.prod(out.shape[1:-2]), *inputs[0].shape[-2:], *out.shape[-2:]]
            body = [f"out0[i] = {dialect.call('cropped', sides, 'i, in0, in1, in2, in3')};"]
        case ops.Transpose(start, middle):
            _, *swapped = ops.extents(inputs[0].shape, start, middle)
            body = [dialect.call("transpose", swapped, "i, in0, out0") + ";"]
        case _:
            raise NotImplementedError(op)
    return [KernelDescription(type(op).__name__, count, body, inputs, outputs)]


def gathered_entry(axis: int, table: View, indices: View, number: str) -> str:
    """Return the code for which of the table's entries goes to entry `number` of a Gather."""
    if not axis:
        return f"in1[{number}]"
    return f"({number} / {indices.size} * {table.shape[axis]} + in1[{number} % {indices.size}])"


def scatter_add(
    dialect: Dialect, axis: int, inputs: list[View], out: View, columns: int, items: int
) -> KernelDescription:
    """Describe a ScatterAdd as about that many items, each `columns` wide.

    An item owns some of the result's entries, and looks through all the indices for them. So there
    are no atomic sums, and the result does not depend on the number of threads.
    """
    outer, length, inner = ops.extents(out.shape, axis, axis + 1)
    strips, count, index = inner // columns, inputs[1].size, dialect.type_name(ops.INT)
    owners = 1 << max(0, min(length, items // (outer * strips)).bit_length() - 1)
    across = f"for ({index} c = first_column; c < first_column + {columns}; ++c)"
    total = f"out0[(block * {length} + at) * {inner} + c]"
    term = f"in0[(block * {count} + n) * {inner} + c]"
    term = dialect.cast.format(type=dialect.type_name(out.dtype), value=term)
    body = [
        f"const {index} first_column = i % {strips} * {columns};",
        f"const {index} owner = i / {strips} % {owners}, block = i / {strips * owners};",
        f"for ({index} at = owner; at < {length}; at += {owners}) {across} {total} = 0;",
        f"for ({index} n = 0; n < {count}; ++n) {{",
        f"  const {index} at = in1[n];",
        f"  if ((at & {owners - 1}) == owner) {across} {total} += {term};",
        "}",
    ]
    return KernelDescription("ScatterAdd", outer * owners * strips, body, inputs, [out])


def _copy(
    dialect: Dialect, axis: int, source: View, source_start: int, target: View, start: int
) -> KernelDescription:
    """Describe a copy along `axis`, whose length is that of the shorter of the two arrays."""
    outer, length, inner = ops.extents(source.shape, axis, axis + 1)
    along = [min(length, target.shape[axis]), length, source_start, target.shape[axis], start]
    width = dialect.vector_width(source.dtype, *(n * inner for n in along))
    sizes = [n * inner // width for n in along]
    copy = on_vectors(dialect, "copy_columns", sizes, width, outer * sizes[0], [source], [target])
    return replace(copy, title="Copy")


def _pooling(
    dialect: Dialect, op: Pool | Unpool, inputs: list[View], outputs: Sequence[View]
) -> KernelDescription:
    out = outputs[0]
    width = dialect.vector_width(out.dtype, out.shape[3])
    if isinstance(op, Pool):
        function = f"{op.kind}_pool"
    else:
        function = "max_unpool" if len(inputs) == 2 else "average_unpool"
    sizes = [dialect.window_constants(op.window), out.shape[3] // width]
    return on_vectors(dialect, function, sizes, width, out.size // width, inputs, outputs)


def pooling_by_channels(
    dialect: Dialect, op: Pool | Unpool, inputs: list[View], outputs: Sequence[View], width: int
) -> KernelDescription:
    """Describe a call of pooling.c, in which an item is `width` channels of one place."""
    out = outputs[0]
    if isinstance(op, Pool):
        name, is_max, indices = "pool", op.kind == "max", "out1" if outputs[1:] else "0"
    else:
        name, is_max, indices = "unpool", len(inputs) == 2, "in1" if inputs[1:] else "0"
    constants = [int(is_max), dialect.window_constants(op.window), out.shape[3], width]
    body = [dialect.call(name, constants, "i, in0, out0", indices) + ";"]
    return KernelDescription(name, out.size // width, body, inputs, outputs)


def on_vectors(
    dialect: Dialect,
    function: str,
    constants: Sequence[object],
    width: int,
    count: int,
    inputs: Sequence[View],
    outputs: Sequence[View],
) -> KernelDescription:
    """Describe a kernel that only calls a library function, with its arrays as vectors."""
    names = [*(f"in{n}" for n in range(len(inputs))), *(f"out{n}" for n in range(len(outputs)))]
    line = dialect.call(function, constants, "i", *(dialect.as_vectors(x, width) for x in names))
    return KernelDescription(function, count, [f"{line};"], inputs, outputs)
