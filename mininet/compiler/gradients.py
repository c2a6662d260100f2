"""Reverse-mode differentiation: one rule for each op, and the walk that applies them."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import groupby

from mininet.compiler import ops, slices, windows
from mininet.compiler.draws import Multinomial
from mininet.compiler.ops import Value, apply
from mininet.compiler.rewrite import ancestors, lower

# (output gradient, output, *inputs) -> the gradients of the first inputs; the others get none.
MAP_RULES: dict[str, Callable[..., list[Value]]] = {
    "add": lambda g, y, a, b: [g, g],
    "subtract": lambda g, y, a, b: [g, -g],
    "multiply": lambda g, y, a, b: [g * b, g * a],
    "divide": lambda g, y, a, b: [g / b, -(g * y / b)],
    "power": lambda g, y, a, b: [g * b * apply("power", a, b - 1)],  # b is a constant
    "maximum": lambda g, y, a, b: [g * apply("less", b, y), g * apply("equal", b, y)],
    "negative": lambda g, y, x: [-g],
    "exp": lambda g, y, x: [g * y],
    "log": lambda g, y, x: [g / x],
    "sqrt": lambda g, y, x: [g / (2 * y)],
    "cos": lambda g, y, x: [g * apply("cos", x + math.pi / 2)],
    "tanh": lambda g, y, x: [g * (1 - y * y)],
    "sigmoid": lambda g, y, x: [g * y * (1 - y)],
    "softplus": lambda g, y, x: [g * apply("sigmoid", x)],
    "erfcx": lambda g, y, x: [g * (2 * x * y - 2 / math.sqrt(math.pi))],
    "copy": lambda g, y, x: [ops.cast(g, x.dtype)],
    "watch": lambda g, y, *_: [g],
}
_NO_GRADIENT = ("less", "equal", "uniform", "probit")  # the last two only make draws


def gradients(output: Value, wrt: Sequence[Value], seed: Value | None = None) -> dict[Value, Value]:
    """Return the gradient of sum(output * seed) for each slot in `wrt` that affects the output."""
    (output,) = lower_differentiated([output], output, wrt)
    active = _active(output, wrt)
    found = {output: seed or ops.constant(1, output.dtype, output.shape, output.rows)}
    # The gradients of a value's slices wait here, to be joined instead of each padded to the whole.
    pieces: defaultdict[Value, list[tuple[slices.Slice, Value]]] = defaultdict(list)

    def add(x: Value, gradient: Value) -> None:
        found[x] = found[x] + gradient if x in found else gradient

    for value in reversed(active):
        with ops.made_in(ops.Origin(value.origin.layer, "backward")):
            for whole in slices.assembled(pieces.pop(value, []), value.shape):
                add(value, whole)
            if value not in found or not value.inputs:
                continue
            if isinstance(value.op, slices.Slice):
                pieces[value.inputs[0]].append((value.op, found[value]))
                continue
            for x, gradient in zip(value.inputs, _rule(value, found[value]), strict=False):
                if x in active:
                    add(x, _unbroadcast(gradient, x))
    return {x: found[x] for x in wrt if x in found}


def lower_differentiated(roots: list[Value], output: Value, wrt: Sequence[Value]) -> list[Value]:
    """Lower only the composites that carry the output's gradient. Gibbs chains, say, stay whole."""
    return lower(roots, _active(output, wrt).__contains__)


def _passes_gradient(value: Value) -> bool:
    flat = isinstance(value.op, ops.Map) and value.op.function in _NO_GRADIENT
    stopped = value.op == ops.ScaleGradient(0) or isinstance(value.op, Multinomial)
    return value.dtype.kind == "f" and not flat and not stopped


def _active(output: Value, wrt: Sequence[Value]) -> dict[Value, None]:
    """Return the values on a differentiable path from `wrt` to the output, inputs first."""
    sources = set(wrt)
    active: dict[Value, None] = {}
    for value in ancestors([output], _passes_gradient):
        if value in sources or (_passes_gradient(value) and any(x in active for x in value.inputs)):
            active[value] = None
    return active


def _rule(y: Value, g: Value) -> list[Value]:
    x = y.inputs[0]
    match y.op:
        case ops.Map(function):
            return MAP_RULES[function](g, y, *y.inputs)
        case ops.Reshape():
            return [ops.regroup(g, x.shape)]
        case ops.Transpose() as op:
            back = op.inverse(len(x.shape))
            return [ops.transpose(g, back.start, back.middle)]
        case ops.Gather(axis):
            return [Value(ops.ScatterAdd(axis), (g, y.inputs[1]), x.shape, x.dtype, x.rows)]
        case slices.Concat(axis):
            return slices.split(g, axis, [each.shape[axis] for each in y.inputs])
        case ops.Crop():
            _, top, left, mirror = y.inputs
            mirrored = mirror * (2 * left + (g.shape[-1] - x.shape[-1]))
            return [ops.crop(g, x.shape[-2:], -top, mirrored - left, mirror)]
        case windows.Convolution() as op:
            known = dict(zip(op.operands, y.inputs, strict=True)) | {op.makes: g}
            return [windows.convolution_for(op, role, known) for role in op.operands]
        case windows.Pool():
            return [windows.unpool(y, g)]
        case ops.RankSum() | ops.Replica():
            return [ops.rank_sum(g)]
        case ops.ScaleGradient(factor):
            return [g * factor]
        case ops.Matmul(transpose_a, transpose_b) | ops.BatchedMatmul(transpose_a, transpose_b):
            a, b = y.inputs
            for_a = (b, g, transpose_b, True) if transpose_a else (g, b, False, not transpose_b)
            for_b = (g, a, True, transpose_a) if transpose_b else (a, g, not transpose_a, False)
            return [ops.matmul(*for_a), ops.matmul(*for_b)]
        case ops.Reduce("sum", start, stop):
            kept = x.shape[:start] + (1,) * (stop - start) + x.shape[stop:]
            return [ops.broadcast_like(ops.reshape(g, kept), x)]
        case ops.LogSoftmax():
            total = ops.reduce("sum", g, len(g.shape) - 1, len(g.shape))
            return [g - apply("exp", y) * ops.reshape(total, (*total.shape, 1))]
    raise NotImplementedError(f"{y.op} has no gradient")


def _unbroadcast(gradient: Value, x: Value) -> Value:
    """Sum the gradient over the axes along which x was broadcast."""
    if x.rows and x.shape[0] < gradient.shape[0]:
        # x treats a micro-batch as one row (see Batch.channel_means), so sum only within it.
        gradient = ops.regroup(gradient, (1, *gradient.shape))
    padded = (1,) * (len(gradient.shape) - len(x.shape)) + x.shape
    repeated = [have != full for have, full in zip(padded, gradient.shape, strict=True)]
    if gradient.rows and not x.rows:
        repeated[0] = True  # even in a batch of one row, so that the result is not taken for rows
    stop = len(padded)
    for summed, axes in groupby(reversed(repeated)):
        start = stop - len(list(axes))
        gradient = ops.reduce("sum", gradient, start, stop) if summed else gradient
        stop = start
    return ops.reshape(gradient, x.shape)
