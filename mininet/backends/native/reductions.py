"""The jobs of the ops that read a whole axis. The kernels are in reductions.c."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from mininet.backends.native.jobs import ELEMENT, C, Job
from mininet.backends.native.kernel_cache import Code
from mininet.compiler import Argument, Op, Shape, Value, View, ops, storage
from mininet.compiler.rewrite import Inputs, rebuilt, remade

_STRIP = 256  # as in reductions.c
_FEW_LETTERS = 6  # with 8, transposing is as quick as letters.c
_ENOUGH_ITEMS = 32
_LEAST_SLICE = 1 << 15  # elements


@dataclass(frozen=True)
class OneHotArgmax(Op):
    """1 at the greatest value along the last axis, and 0 at the others."""


def fuse_one_hot_argmax(results: list[Value]) -> list[Value]:
    """A fast path for draws of letters. An expression is slow on rows as short as an alphabet."""

    def rule(value: Value, inputs: Inputs) -> Value:
        if value.op == ops.Map("copy") and inputs[0].op == ops.Map("equal"):
            columns, chosen = inputs[0].inputs[0], storage(inputs[0].inputs[1])
            if columns.op == ops.Map("column") and chosen.op == ops.Reduce("argmax", 2, 3):
                (x,) = chosen.inputs
                if (value.shape, value.dtype) == ((chosen.size, *x.shape[2:]), x.dtype):
                    return remade(value, (x,), op=OneHotArgmax())
        return remade(value, inputs)

    return rebuilt(results, rule)


def _code(name: str, x: View) -> Code:
    return Code(name, ("functions", "random", "matrices", "reductions"), C.type_name(x.dtype))


def _slices(op: ops.Reduce, shape: Shape) -> int:
    """Cut a long sum with few results into slices. The threads play no part, so nor in its bits."""
    outer, length, inner = ops.extents(shape, op.start, op.stop)
    wanted = _ENOUGH_ITEMS // (outer * math.ceil(inner / _STRIP))
    return (
        max(1, min(wanted, length * min(inner, _STRIP) // _LEAST_SLICE)) if op.kind == "sum" else 1
    )


def workspace(op: ops.Reduce, shape: Shape, result_bytes: int) -> int:
    slices = _slices(op, shape)
    return slices * result_bytes if slices > 1 else 0


def reduce(op: ops.Reduce, x: View, out: View, scratch: View) -> list[Job]:
    outer, length, inner = ops.extents(x.shape, op.start, op.stop)
    if op.kind == "argmax":
        return [Job(_code("argmax", x), outer, [x, out, length, inner, 1], 4 * ELEMENT * x.size)]
    if (slices := _slices(op, x.shape)) == 1:
        return [sum_job(x, out, outer, length, inner)]
    sums = replace(scratch, shape=(outer, slices, inner), dtype=x.dtype)
    return [
        sum_job(x, sums, outer, length, inner, slices),
        sum_job(sums, out, outer, slices, inner),
    ]


def sum_job(x: View, out: View, outer: int, length: int, inner: int, slices: int = 1) -> Job:
    items = outer * slices * math.ceil(inner / _STRIP)
    return Job(_code("sum", x), items, [x, out, length, inner, slices], ELEMENT * x.size)


def _along_last_axis(name: str, x: View, out: View, passes: int) -> Job:
    length, code = x.shape[-1], _code(name, x)
    if length <= _FEW_LETTERS:
        own, call = f"{name}_of_{length}", f"{name}_of_a_few, {length}, arguments, first, last"
        text = f"KERNEL({own}) {{ for_sites({call}); }}"
        code = Code(own, (*code.files, "letters"), code.real, text)
    return Job(code, x.size // length, [x, out, length, 1, 1], passes * ELEMENT * x.size)


def log_softmax(x: View, out: View) -> Job:
    return _along_last_axis("log_softmax", x, out, 8)


def one_hot_argmax(x: View, out: View) -> Job:
    return _along_last_axis("one_hot_argmax", x, out, 4)


def multinomial(key: int, inputs: Sequence[Argument], out: View, edges: View) -> Job:
    arguments: list[Argument | int] = [*inputs, out, edges, out.shape[1], np.uint64(key)]
    return Job(_code("multinomial", out), out.shape[0], arguments, 32 * ELEMENT * out.size)
