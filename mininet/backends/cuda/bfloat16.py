"""A rewrite for `precision: BFLOAT16`: products read bfloat16, and store their rows in it.

Slots, sums, softmax and the gradients of parameters stay float32, as does all arithmetic between a
kernel's loads and its stores.
"""

from functools import cache

import numpy as np

from mininet.backends.codegen.dialect import BFLOAT16
from mininet.compiler import AllReduce, Value, ops
from mininet.compiler.rewrite import Inputs, rebuilt, remade
from mininet.compiler.windows import Convolution


def in_bfloat16(results: list[Value]) -> list[Value]:
    @cache
    def narrowed(x: Value) -> Value:
        if x.dtype == BFLOAT16:
            return x
        if isinstance(x.op, ops.Reshape):
            return remade(x, (narrowed(x.inputs[0]),), BFLOAT16)
        if isinstance(x.op, ops.Transpose):  # it converts as it goes
            return remade(x, x.inputs, BFLOAT16)
        return _converted(x, BFLOAT16)

    def rule(value: Value, inputs: Inputs) -> Value:
        if isinstance(value.op, AllReduce):
            inputs = tuple(map(_in_old_type, inputs, value.inputs))
        exact = isinstance(value.op, ops.Reduce | ops.ScatterAdd | ops.LogSoftmax | ops.MultiOutput)
        if value.dtype != np.float32 or exact:
            return remade(value, inputs)
        if isinstance(value.op, ops.Matmul | ops.BatchedMatmul | Convolution):
            return remade(value, tuple(map(narrowed, inputs)), BFLOAT16 if value.rows else None)
        if isinstance(value.op, ops.Reshape):
            return remade(value, inputs, inputs[0].dtype)
        types = {x.dtype for x in inputs if _sets_precision(x, value)}
        return remade(value, inputs, BFLOAT16 if types == {BFLOAT16} else None)

    return list(map(_in_old_type, rebuilt(results, rule), results))


def _in_old_type(new: Value, old: Value) -> Value:
    return new if new.dtype == old.dtype else _converted(new, old.dtype)


def _converted(x: Value, dtype: ops.DType) -> Value:
    return remade(x, (x,), dtype, ops.Map("copy"))


def _sets_precision(x: Value, reader: Value) -> bool:
    """Return whether `x` decides `reader`'s type. Biases, constants and statistics do not."""
    broadcast = isinstance(reader.op, ops.Map) and x.size < reader.size
    return x.dtype.kind in "fV" and not broadcast and not isinstance(x.op, ops.Constant)
