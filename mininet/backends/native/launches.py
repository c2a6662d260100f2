"""Turns each launch into jobs: shared kernels, and kernels from the .c files."""

import math

from mininet.backends.codegen.dialect import KernelDescription
from mininet.backends.codegen.kernels import (
    describe,
    gathered_entry,
    pooling_by_channels,
    scatter_add,
)
from mininet.backends.native import elementwise, products, reductions
from mininet.backends.native.jobs import ELEMENT, C, Job, generated
from mininet.compiler import DOUBLE, Fused, Kernel, Launch, Multinomial, View, ops
from mininet.compiler.windows import Convolution, Pool, Unpool


def workspace(kernel: Kernel, threads: int) -> int:
    out = kernel.outputs[0]
    match kernel.op:
        case Convolution() as op:
            return products.workspace(op, out.dtype.itemsize, threads)
        case ops.Reduce() as op:
            return reductions.workspace(op, kernel.inputs[0].shape, out.nbytes)
        case Multinomial():
            return out.size * DOUBLE.itemsize
    return 0


def generate(launch: Launch, threads: int) -> list[Job]:
    op, inputs, outputs = launch.op, launch.inputs, launch.outputs
    arrays, out = [x for x in inputs if isinstance(x, View)], outputs[0]
    match op:
        case Fused() if out.size > 1:
            return [elementwise.job(op, inputs, outputs)]
        case ops.Matmul() | ops.BatchedMatmul():
            return [products.product(op, arrays[0], arrays[1], out, threads)]
        case Convolution():
            return products.convolution(op, [*arrays, out], launch.workspace, threads)
        case ops.Reduce():
            return reductions.reduce(op, arrays[0], out, launch.workspace)
        case ops.LogSoftmax():
            return [reductions.log_softmax(arrays[0], out)]
        case reductions.OneHotArgmax():
            return [reductions.one_hot_argmax(arrays[0], out)]
        case Multinomial(key):
            return [reductions.multinomial(key, inputs, out, launch.workspace)]
        case Pool() | Unpool():
            return [_pooling(op, arrays, outputs)]
        case ops.Gather(axis):
            size = math.prod(arrays[0].shape[axis + 1 :])
            source = f"in0 + {gathered_entry(axis, arrays[0], arrays[1], 'i')} * {size}"
            copy = f"__builtin_memcpy(out0 + i * {size}, {source}, {size} * sizeof *in0);"
            kernel = KernelDescription("Gather", out.size // size, [copy], inputs, outputs)
            return [generated(kernel, 2 * ELEMENT * out.nbytes // 4)]
        case ops.ScatterAdd(axis):
            kernel = scatter_add(C, axis, arrays, out, math.prod(out.shape[axis + 1 :]), threads)
            return [generated(kernel, 2 * ELEMENT * (out.size + arrays[0].size))]
    each = 400 if isinstance(op, ops.RowOrder) else 4
    return [generated(kernel, each * ELEMENT * kernel.count) for kernel in describe(C, launch)]


def _pooling(op: Pool | Unpool, inputs: list[View], outputs: tuple[View, ...]) -> Job:
    """An item is all the channels of one place."""
    out = outputs[0]
    kernel = pooling_by_channels(C, op, inputs, outputs, out.shape[3])
    work = 2 * ELEMENT * (out.size + inputs[0].size)
    return generated(kernel, work, files=("pooling",), real=C.type_name(out.dtype))
