"""Turns each launch into calls: shared kernels, and kernels from the .cl files."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from mininet.backends.codegen.dialect import KernelDescription
from mininet.backends.codegen.kernels import describe, pooling_by_channels
from mininet.backends.opencl import expressions, products, reductions
from mininet.backends.opencl.calls import OPENCL, Call, for_each
from mininet.backends.opencl.limits import Limits
from mininet.compiler import Fused, Launch, Multinomial, View, ops
from mininet.compiler.windows import Pool, Unpool

# Cuts an array into flat views, each of which lies in one buffer.
Split = Callable[[View], list[View]]


def generate(launch: Launch, limits: Limits, split: Split) -> list[Call]:
    op, inputs, outputs = launch.op, launch.inputs, launch.outputs
    arrays, out, passes = [x for x in inputs if isinstance(x, View)], outputs[0], 2
    match op:
        case products.TiledProducts():
            return products.calls(op, inputs, outputs, launch.workspace, limits)
        case ops.Reduce():
            return reductions.reduce(op, arrays[0], out, launch.workspace, limits)
        case ops.LogSoftmax():
            return [reductions.log_softmax(arrays[0], out, limits)]
        case Multinomial(key):
            return [reductions.multinomial(key, inputs, out, launch.workspace)]
        case Pool() | Unpool():
            kernel = pooling_by_channels(OPENCL, op, arrays, outputs, width=1)
            return [for_each(kernel, limits, math.prod(x.taps for x in op.window), "pooling")]
        case ops.Gather(0) if len(pieces := split(arrays[0])) > 1:
            return [for_each(x, limits, passes) for x in _gathers(arrays, pieces, out)]
        case Fused():
            op = expressions.typed(op, [x.dtype for x in inputs], limits)
            launch, passes = replace(launch, op=op), expressions.passes(op, inputs)
        case ops.ScatterAdd():
            passes = arrays[1].size  # each item looks through all the indices
    return [for_each(x, limits, passes) for x in describe(expressions.TYPED, launch)]


def _gathers(arrays: list[View], pieces: list[View], out: View) -> Iterator[KernelDescription]:
    """Describe a gather from a table that spans buffers, as one from each of its pieces."""
    table, rows = arrays
    size = math.prod(table.shape[1:])
    body = [
        f"const ulong at = (ulong)in1[i / {size}] * {size} + i % {size} - in2;",
        "if (at < in3) out0[i] = in0[at];",
    ]
    for piece in pieces:
        first = (piece.offset - table.offset) // table.dtype.itemsize
        inputs = (piece, rows, np.uint64(first), np.uint64(piece.size))
        yield KernelDescription("Gather", out.size, body, inputs, [out])
