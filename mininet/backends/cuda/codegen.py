"""Turns each launch into steps, and writes their kernels from the templates in the .cu files.

Only shapes, types and our own function names reach the source. Constants are arguments, so all the
sweeps of a layer share a kernel, and a new learning rate needs no new compilation.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from importlib import resources

import numpy as np

from mininet.backends.cuda import reductions
from mininet.backends.cuda.cudnn import CudnnCall, CudnnConvolution
from mininet.backends.cuda.deepen import Deepen
from mininet.backends.cuda.expressions import fused, read
from mininet.backends.cuda.fft_convolution import FftConvolution
from mininet.backends.cuda.gemm_convolution import GemmConvolution
from mininet.backends.cuda.resident_sweeps import PackedWeights, ResidentSweeps
from mininet.backends.cuda.small_products import SmallProducts
from mininet.backends.cuda.steps import (
    Call,
    Exchange,
    Fft,
    Gemm,
    Matrix,
    call,
    for_each,
    lanes,
    listed,
    window_type,
)
from mininet.compiler import ops
from mininet.compiler.all_reduce import AllReduce
from mininet.compiler.draws import Multinomial
from mininet.compiler.fusion import Fused
from mininet.compiler.program import Launch, View
from mininet.compiler.random import grid_side
from mininet.compiler.slices import Concat, Slice
from mininet.compiler.windows import Pool, Unpool

Step = Call | Gemm | Fft | CudnnCall | Exchange

OPTIONS = ("--std=c++17",)
_LIBRARY = (
    "types",
    "random",
    "elementwise",
    "copies",
    "reduce",
    "windows",
    "planes",
    "small_products",
    "resident_sweeps",
)


def module_source(steps: Iterable[Step]) -> str:
    library = [resources.files(__package__).joinpath(f"{x}.cu").read_text() for x in _LIBRARY]
    return "\n".join([*library, *dict.fromkeys(x.source for x in steps if isinstance(x, Call))])


def generate(launch: Launch) -> Sequence[Step]:
    op, inputs, outputs = launch.op, launch.inputs, launch.outputs
    arrays, out = [x for x in inputs if isinstance(x, View)], outputs[0]
    count = out.size
    match op:
        case Fused():
            return [fused(op, inputs, outputs)]
        case SmallProducts() | ResidentSweeps() | PackedWeights() | Deepen():
            return [op.call(inputs, outputs)]
        case ops.Matmul(transpose_a, transpose_b):
            a, b = arrays
            factors = Matrix(a, a.shape[1], 0, transpose_a), Matrix(b, b.shape[1], 0, transpose_b)
            sizes = (out.shape[0], out.shape[1], a.size // out.shape[0])
            return [Gemm(*factors, Matrix(out, out.shape[1]), sizes, launch.workspace)]
        case GemmConvolution() | FftConvolution() | CudnnConvolution():
            by_role = dict(zip([op.makes, *op.operands], [out, *arrays], strict=False))
            return op.steps(by_role, launch.workspace, *arrays[2:])
        case AllReduce():
            return [Exchange(tuple(op.pairs(inputs, outputs)))]
        case ops.Reduce():
            return reductions.steps(op, arrays[0], out, launch.workspace)
        case ops.LogSoftmax():
            return [reductions.log_softmax(arrays[0], out)]
        case Multinomial(key):
            edges = replace(launch.workspace, shape=out.shape, dtype=ops.DOUBLE)
            body = [f"multinomial<{out.shape[1]}>(in0, in1, subkey(in4, *in2), *in3, out0, out1);"]
            return [
                call("Multinomial", body, out.shape[:1], [*arrays, np.uint64(key)], [out, edges])
            ]
        case Slice(axis, start):
            return [_copy_along(axis, arrays[0], start, out, 0)]
        case Concat(axis):
            starts = np.cumsum([0, *(x.shape[axis] for x in arrays)]).tolist()
            return [_copy_along(axis, x, 0, out, at) for x, at in zip(arrays, starts, strict=False)]
        case Pool() | Unpool():
            return [_pooling(op, arrays, outputs)]
        case ops.RowOrder(key, rows):
            number, ring = (read(x, f"in{n}", ()) for n, x in enumerate(inputs))
            side = 0 if key is None else grid_side(rows)
            inputs = (*inputs, np.uint64(key or 0), np.uint64(rows), np.uint32(side))
            body = [f"out0[i] = row_at({number} * {out.size} + i, {ring}, in2, in3, in4);"]
        case ops.Gather():
            pack = lanes(out.dtype, out.size // out.shape[0])
            count, width = out.size // pack, out.size // out.shape[0] // pack
            place = f"in1[i / {width}] * {width} + i % {width}"
            body = [f"packs<{pack}>(out0)[i] = packs<{pack}>(in0)[{place}];"]
        case ops.ReplaceRows():
            body = [
                f"const int64 at = int64(i) - in2[0] * {out.size // out.shape[0]};",
                f"out0[i] = at >= 0 && at < {inputs[1].size} ? in1[at] : in0[i];",
            ]
        case ops.Crop():
            sides = [math.prod(out.shape[1:-2]), *inputs[0].shape[-2:], *out.shape[-2:]]
            body = [f"out0[i] = cropped<{listed(sides)}>(i, in0, in1, in2, in3);"]
        case ops.Transpose(start, middle):
            _, *swapped = ops.extents(inputs[0].shape, start, middle)
            body = [f"transpose<{listed(swapped)}>(i, in0, out0);"]
        case _:
            raise NotImplementedError(op)
    return [for_each(type(op).__name__, count, body, inputs, outputs)]


def _copy_along(axis: int, source: View, source_start: int, target: View, start: int) -> Call:
    """As much as the shorter of the two has on that axis."""
    outer, length, inner = ops.extents(source.shape, axis, axis + 1)
    along = [min(length, target.shape[axis]), length, source_start, target.shape[axis], start]
    pack = lanes(source.dtype, *(n * inner for n in along))
    widths = [n * inner // pack for n in along]
    line = f"copy_columns<{listed(widths)}>(i, packs<{pack}>(in0), packs<{pack}>(out0));"
    return for_each("Copy", outer * widths[0], [line], [source], [target])


def _pooling(op: Pool | Unpool, inputs: list[View], outputs: Sequence[View]) -> Call:
    out = outputs[0]
    pack = lanes(out.dtype, out.shape[3])
    if isinstance(op, Pool):
        function = f"{op.kind}_pool"
    else:
        function = "max_unpool" if len(inputs) == 2 else "average_unpool"
    names = [*(f"in{n}" for n in range(len(inputs))), *(f"out{n}" for n in range(len(outputs)))]
    arguments = listed(f"packs<{pack}>({name})" for name in names)
    line = f"{function}<{window_type(op.window)}, {out.shape[3] // pack}>(i, {arguments});"
    return for_each(function, out.size // pack, [line], inputs, outputs)
