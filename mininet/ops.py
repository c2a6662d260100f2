"""Ops for writing custom layers, which get gradients, fusion and every back end for free.

    @ops.layer
    def swish(layer, x, *, slope=1):
        return x * ops.sigmoid(x * slope)

A `Value` has a `shape`, whose first axis runs over the rows of a batch, and takes + - * and /
with NumPy's broadcasting. No op mixes rows, so a result never depends on the batch's size.
"""

import math
from collections.abc import Callable, Sequence
from typing import TypeVar

import numpy as np

from mininet.compiler import ops as _ops
from mininet.compiler import slices as _slices
from mininet.extensions import sequences as _sequences
from mininet.extensions.custom import FUNCTIONS as _FUNCTIONS
from mininet.extensions.custom import Layer
from mininet.extensions.expression import Value, applied, inner

__all__ = [
    "Layer", "Value", "concat", "cos", "cut", "exp", "gather", "layer", "less", "linear", "log",
    "log_softmax", "matmul", "maximum", "permute", "power", "reshape", "sigmoid", "softplus",
    "sqrt", "stop_gradient", "sum", "tanh",
]  # fmt: skip

_Function = TypeVar("_Function", bound=Callable[..., Value])


def layer(function: _Function) -> _Function:
    """Let a model use the function as `custom { kind: "its_name" }`, or as a `custom_loss`.

    The function is given a `Layer`, then the inputs, and each `setting` by keyword. It is called a
    few times as the model is compiled, and never as it runs.
    """
    _FUNCTIONS[function.__name__] = function
    return function


def _elementwise(name: str) -> Callable[[Value], Value]:
    def function(x: Value) -> Value:
        return applied(name, x)

    function.__name__ = name
    return function


exp, log, sqrt, cos = map(_elementwise, ["exp", "log", "sqrt", "cos"])
tanh, sigmoid, softplus = map(_elementwise, ["tanh", "sigmoid", "softplus"])


def power(x: Value, exponent: float) -> Value:
    return applied("power", x, float(exponent))


def maximum(x: Value | float, y: Value | float) -> Value:
    return applied("maximum", x, y)


def less(x: Value | float, y: Value | float) -> Value:
    """Return 1 where x < y, and 0 elsewhere."""
    return applied("less", x, y)


def stop_gradient(x: Value) -> Value:
    return Value(_ops.stop_gradient(inner(x)))


def linear(x: Value, weight: Value) -> Value:
    """Flatten each row, and multiply it by a weight of shape [out, in]."""
    if inner(weight).rows or len(weight.shape) != 2 or weight.shape[1] != math.prod(x.shape[1:]):
        problem = f"rows of {list(x.shape[1:])} do not suit a weight of {list(weight.shape)}"
        raise ValueError(problem)
    return Value(_ops.matmul(_ops.flatten(inner(x)), inner(weight), transpose_b=True))


def matmul(a: Value, b: Value) -> Value:
    """Multiply the matrices in the last two axes, broadcasting the others as NumPy's matmul does.

    `b` may be one matrix without rows, such as a parameter. It then multiplies each vector of `a`.
    """
    x, y = inner(a), inner(b)
    if len(y.shape) < 2 or x.shape[-1:] != y.shape[-2:-1]:
        raise ValueError(f"cannot multiply {list(x.shape)} by {list(y.shape)}")
    if len(y.shape) == 2 and not y.rows and len(x.shape) > x.rows:
        return Value(_sequences.times_matrix(x, y))
    axes = max(len(x.shape), len(y.shape), 3)
    if any(len(z.shape) < (axes if z.rows else 2) for z in (x, y)):
        shapes = f"{list(x.shape)} by {list(y.shape)}"
        raise ValueError(f"multiplying {shapes} would mix rows; give each row a matrix of its own")
    stack = np.broadcast_shapes(x.shape[:-2], y.shape[:-2])

    def stacked(z: _ops.Value) -> _ops.Value:
        whole = z + _ops.constant(0, z.dtype, (*stack, *z.shape[-2:]), x.rows or y.rows)
        return _ops.regroup(whole, (math.prod(stack), *z.shape[-2:]))

    return Value(
        _ops.regroup(_ops.matmul(stacked(x), stacked(y)), (*stack, x.shape[-2], y.shape[-1]))
    )


def permute(x: Value, order: Sequence[int]) -> Value:
    """Put the axes in that order. The rows must remain the first axis."""
    rank = len(inner(x).shape)
    axes = [int(axis) + rank * (axis < 0) for axis in order]
    if sorted(axes) != list(range(rank)) or (inner(x).rows and axes[0]):
        raise ValueError(
            f"cannot permute {x} to {list(order)}; list each axis once, the rows first"
        )
    return Value(_ops.permute(inner(x), axes))


def gather(table: Value, indices: Value) -> Value:
    """Return table[indices], for a table such as a parameter. An index out of range gives NaN."""
    if inner(table).rows or table.shape[0] > 2**24:
        raise ValueError(
            f"{table} cannot be a table: it must not have rows, nor over 2**24 entries"
        )
    return Value(_sequences.looked_up(inner(table), inner(indices)))


def sum(x: Value, axis: int = -1) -> Value:
    """Sum along `axis`, which is kept with length 1."""
    axis = _axis(x, axis)
    total = _ops.reduce("sum", inner(x), axis, axis + 1)
    return Value(_ops.reshape(total, (*x.shape[:axis], 1, *x.shape[axis + 1 :])))


def log_softmax(x: Value, axis: int = -1) -> Value:
    return Value(_ops.log_softmax(inner(x), _axis(x, axis)))


def reshape(x: Value, shape: Sequence[int]) -> Value:
    """Reshape `x`. The rows must remain the first axis."""
    moves_rows = inner(x).rows and shape[0] != x.shape[0]
    if min(shape) < 1 or math.prod(shape) != math.prod(x.shape) or moves_rows:
        raise ValueError(f"cannot reshape {x} to {list(shape)}; give every size, the rows first")
    return Value(_ops.reshape(inner(x), tuple(map(int, shape))))


def cut(x: Value, start: int, stop: int, axis: int = -1) -> Value:
    """Slice `x` along `axis`, as x[..., start:stop] does along the last."""
    axis = _axis(x, axis)
    if not (kept := range(x.shape[axis])[start:stop]):
        raise ValueError(f"{start} to {stop} leaves nothing of {x.shape[axis]}")
    return Value(_slices.cut(inner(x), axis, kept.start, len(kept)))


def concat(parts: Sequence[Value], axis: int = -1) -> Value:
    axis = _axis(parts[0], axis)
    forms = {(inner(x).rows, len(x.shape), *x.shape[:axis], *x.shape[axis + 1 :]) for x in parts}
    if len(forms) > 1:
        raise ValueError(f"cannot join {[list(x.shape) for x in parts]} along axis {axis}")
    return Value(_slices.concat(list(map(inner, parts)), axis))


def _axis(x: Value, axis: int) -> int:
    rank = len(inner(x).shape)
    if not -rank <= axis < rank or (inner(x).rows and axis % rank == 0):
        raise ValueError(f"axis {axis} of {list(x.shape)} is missing, or runs over the rows")
    return axis % rank
