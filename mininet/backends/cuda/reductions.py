"""Divides a reduction among thread blocks. The kernels are in reduce.cu."""

import math
from dataclasses import replace

from mininet.backends.codegen.dialect import KernelDescription, wide
from mininet.backends.cuda.steps import CUDA, THREADS, Call, call, for_each
from mininet.compiler import DType, Shape, View, ops

_BLOCKS_TO_FILL_A_CARD = 1024
_LEAST_LOADS = 16  # for each thread, before a sum is worth a second launch
_SHORT_ROW = 32


def _pack(op: ops.Reduce, shape: Shape, dtype: DType) -> int:
    wanted = op.kind == "sum" and math.prod(shape) >= CUDA.vectors.least_elements
    return CUDA.vector_width(dtype, math.prod(shape[op.stop :])) if wanted else 1


def block_width(inner: int, most: int = 32) -> int:
    """Return how many neighbouring results one block makes."""
    return min(most, 1 << (inner - 1).bit_length())


def _parts(op: ops.Reduce, shape: Shape, dtype: DType) -> int:
    """Return how many parts to sum in. A long sum with few results would leave the card idle."""
    outer, length, inner = ops.extents(shape, op.start, op.stop)
    inner //= _pack(op, shape, dtype)
    blocks = outer * math.ceil(inner / block_width(inner))
    most = length * block_width(inner) // (THREADS * _LEAST_LOADS) if op.kind == "sum" else 1
    return max(1, min(most, _BLOCKS_TO_FILL_A_CARD // blocks))


def workspace(op: ops.Reduce, shape: Shape, dtype: DType) -> int:
    outer, _, inner = ops.extents(shape, op.start, op.stop)
    parts = _parts(op, shape, dtype)
    return outer * parts * inner * wide(dtype).itemsize if parts > 1 else 0


def steps(op: ops.Reduce, x: View, out: View, scratch: View) -> list[Call]:
    outer, length, inner = ops.extents(x.shape, op.start, op.stop)
    x, pack = replace(x, shape=(outer, length, inner)), _pack(op, x.shape, x.dtype)
    if op.kind == "argmax" and inner == 1 and _thread_a_row(outer, length):
        line = f"out0[i] = short_argmax<{length}>(in0 + i * {length});"
        return [for_each(KernelDescription("ArgMax", outer, [line], [x], [out]))]
    if not scratch.size:
        return [_reduce(op.kind, x, out, pack, parts=1, most_width=32)]
    parts = scratch.size // out.nbytes
    partial = View(scratch.offset, (outer, parts, inner), out.dtype)
    return [_reduce("sum", x, partial, pack, parts, 32), _reduce("sum", partial, out, 1, 1, 8)]


def log_softmax(x: View, out: View) -> Call:
    rows, length = out.size // out.shape[-1], out.shape[-1]
    if _thread_a_row(rows, length) and rows <= THREADS:  # one block, whose barrier would only cost
        line = f"short_log_softmax<{length}>(in0 + i * {length}, out0 + i * {length});"
        return for_each(KernelDescription("LogSoftmax", rows, [line], [x], [out]))
    if _thread_a_row(rows, length):
        line = f"many_short_log_softmaxes<{rows}, {length}>(in0, out0);"
        return call("LogSoftmax", [line], (math.ceil(rows / THREADS),), [x], [out])
    return call("LogSoftmax", [f"log_softmax<{length}>(in0, out0);"], (rows,), [x], [out])


def _thread_a_row(rows: int, length: int) -> bool:
    """Return whether rows are so short that a block for each would leave most threads idle."""
    return length <= (_SHORT_ROW if rows > _BLOCKS_TO_FILL_A_CARD else _SHORT_ROW // 2)


def _reduce(kind: str, x: View, out: View, pack: int, parts: int, most_width: int) -> Call:
    outer, length, inner = x.shape
    inner //= pack
    width, total, arguments = (
        block_width(inner, most_width),
        CUDA.type_name(wide(x.dtype)),
        "in0, out0",
    )
    if pack > 1:
        total, arguments = f"Pack<{total}, {pack}>", f"packs<{pack}>(in0), packs<{pack}>(out0)"
    partial = f"{'Sum' if kind == 'sum' else 'ArgMax'}<{total}>"
    sizes = f"{length}, {math.ceil(length / parts)}, {inner}, {width}"
    body = [f"reduce<{partial}, {sizes}>({arguments});"]
    return call("Reduce", body, (outer * math.ceil(inner / width), parts), [x], [out])
