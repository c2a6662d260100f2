"""Ops for writing custom layers, which get gradients, fusion and both back ends for free.

    @ops.layer
    def swish(layer, x, *, slope=1):
        return x * ops.sigmoid(x * slope)

A `Value` has a `shape`, whose first axis runs over the rows of a batch, and takes + - * and /
with NumPy's broadcasting. No op mixes rows, so a result never depends on the batch's size.
"""

import math
from collections.abc import Callable, Sequence
from typing import TypeVar

from mininet.compiler import ops as _ops
from mininet.compiler import slices as _slices
from mininet.layers.custom import FUNCTIONS as _FUNCTIONS
from mininet.layers.custom import Layer
from mininet.layers.expression import Value, applied, inner

__all__ = [
    "Layer", "Value", "concat", "cos", "cut", "exp", "layer", "less", "linear", "log",
    "log_softmax", "maximum", "power", "reshape", "sigmoid", "softplus", "sqrt", "stop_gradient",
    "sum", "tanh",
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


def sum(x: Value, axis: int = -1) -> Value:
    """Sum along `axis`, which is kept with length 1."""
    axis = _axis(x, axis)
    total = _ops.reduce("sum", inner(x), axis, axis + 1)
    return Value(_ops.reshape(total, (*x.shape[:axis], 1, *x.shape[axis + 1 :])))


def log_softmax(x: Value) -> Value:
    """Return the log-softmax along the last axis."""
    _axis(x, -1)
    return Value(_ops.log_softmax(inner(x)))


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
