"""Rewrites a forward pass into ops that ONNX has, and refuses what no ONNX file can reproduce."""

import math
from collections.abc import Sequence

import numpy as np

from mininet.compiler import DOUBLE, Multinomial, Value, ancestors, apply, ops, slices
from mininet.compiler.ops import Constant, Map
from mininet.compiler.rewrite import Inputs, lower, rebuilt, remade, simplify
from mininet.errors import InputError

_ELSEWHERE = "Export layers that come before it, with --layer."
_STEEP_AT_ZERO = ("log", "sqrt", "power", "divide")


def refusal(value: Value, cause: str, remedy: str = _ELSEWHERE) -> InputError:
    return InputError(f'cannot export layer "{value.origin.layer}": {cause}. {remedy}')


def in_plain_ops(roots: Sequence[Value]) -> list[Value]:
    roots = lower(roots)
    values = ancestors(roots)
    for value in values:
        if value.op == Map("uniform") or isinstance(value.op, Multinomial):
            raise refusal(value, "it draws random numbers in prediction too")
        if value.sums_rows or (value.rows and value.shape[0] == 1):  # rows reshaped into one
            raise refusal(value, "its value for one row depends on the other rows of the batch")
    steep = (x for x in values if isinstance(x.op, Map) and x.op.function in _STEEP_AT_ZERO)
    magnified = set(ancestors(steep, through=lambda x: not x.op.contracts))

    def spelt_out(value: Value, inputs: Inputs) -> Value:
        if isinstance(value.op, ops.Crop):
            return _crop(value, *inputs)
        if value.op == Map("erfcx"):
            return _erfcx(*inputs)
        if value.op == Map("softplus") and value.dtype == DOUBLE:  # onnxruntime's is float32 only
            return _softplus(*inputs)
        if value.op == Map("sigmoid") and value in magnified:  # onnxruntime's is coarse near 0
            return 1 / (apply("exp", -inputs[0]) + 1)
        return remade(value, inputs)

    return simplify(rebuilt(roots, spelt_out))


def _softplus(x: Value) -> Value:
    small = apply("exp", -apply("maximum", x, -x))
    rounded = small + 1
    # ONNX has no log1p. The last term corrects the rounding error of small + 1.
    return apply("maximum", x, 0) + apply("log", rounded) + (small - (rounded - 1)) / rounded


def _crop(value: Value, x: Value, top: Value, left: Value, mirror: Value) -> Value:
    for axis, corner in enumerate((top, left), len(x.shape) - 2):
        assert isinstance(corner.op, Constant) and mirror.op == Constant(0)  # nothing is random
        start = int(corner.op.value)
        stop = start + value.shape[axis]
        first, last = max(start, 0), min(stop, x.shape[axis])
        x = slices.pad(slices.cut(x, axis, first, last - first), axis, first - start, stop - last)
    return x


def _erfcx(x: Value) -> Value:
    """Compute erfcx by Weideman's series. With ONNX's Erf, 1 - erf(x) rounds to zero for x > 4."""
    terms = 40 if x.dtype == DOUBLE else 18  # enough to leave only rounding
    scale = math.sqrt(terms / math.sqrt(2))
    angles = np.pi * np.arange(1 - 2 * terms, 2 * terms) / (2 * terms)
    squares = (scale * np.tan(angles / 2)) ** 2
    samples = np.exp(-squares) * (scale**2 + squares) / (2 * terms)

    size = apply("maximum", x, -x)
    inverse = 1 / (size + scale)
    ratio = (scale - size) * inverse
    last, *others = (float(samples @ np.cos(n * angles)) for n in range(terms, 0, -1))
    series = ops.constant(last, x.dtype)
    for coefficient in others:
        series = series * ratio + coefficient
    of_size = (series * inverse + 1 / math.sqrt(math.pi)) * inverse
    # Below zero it is 2 exp(x x) - erfcx(-x). The minimum keeps the unused exp finite.
    below = ops.minimum(x, 0)
    return of_size + apply("less", x, 0) * (apply("exp", below * below) - of_size) * 2
