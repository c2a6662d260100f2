"""Dense layers, softmax, noise and elementwise arithmetic."""

import math
from functools import partial, reduce

import numpy as np

from mininet.compiler import Value, apply, ops
from mininet.layers.parameters import XAVIER, ZERO
from mininet.layers.scope import Scope
from mininet.schema import kind_of, pb


def dense(scope: Scope, settings: pb.Dense, x: Value) -> Value:
    positions = x.shape[1:-1] if settings.last_axis else ()
    vectors = ops.regroup(x, (count := x.shape[0] * math.prod(positions), x.size // count))
    weight = scope.parameter("weight", (settings.units, vectors.shape[1]), XAVIER)
    made = add_bias(scope, settings, ops.matmul(vectors, weight, transpose_b=True))
    return ops.regroup(made, (x.shape[0], *positions, settings.units))


def add_bias(scope: Scope, settings: pb.Dense | pb.Conv | pb.Scale, x: Value) -> Value:
    """Add the layer's bias along the last axis, unless `use_bias` is false."""
    if settings.use_bias:
        return x + scope.parameter("bias", x.shape[-1:], ZERO)
    if settings.HasField("bias"):
        raise scope.wrong("bias", "has both `bias` and `use_bias: false`. Keep one.")
    return x


def softmax(scope: Scope, settings: pb.Softmax, x: Value) -> Value:
    x = ops.with_channels(x)
    axis = max((n for n in range(1, len(x.shape)) if x.shape[n] > 1), default=1)
    axis = scope.axis(settings.axis, x) if settings.HasField("axis") else axis
    return ops.log_softmax(x, axis) if settings.log else softmax_along(x, axis)


def softmax_along(x: Value, axis: int) -> Value:
    along_last = apply("exp", ops.log_softmax(ops.transpose(x, axis, axis + 1)))
    return ops.transpose(along_last, axis, len(x.shape) - 1)


def elu(x: Value, depth: float) -> Value:
    above = apply("maximum", x, 0)
    return above + (apply("exp", x - above) - 1) * depth


def hard_sigmoid(x: Value) -> Value:
    return ops.minimum(apply("maximum", x + 3, 0), 6) * (1 / 6)


def gelu(x: Value) -> Value:
    negative = apply("less", x, 0)
    sign = 1 - 2 * negative
    tail = apply("erfcx", x * sign * math.sqrt(0.5)) * apply("exp", x * x * -0.5) * 0.5
    return x * (1 - negative - sign * tail)


def clip(scope: Scope, settings: pb.Clip, x: Value) -> Value:
    if settings.HasField("min") and settings.HasField("max") and settings.min > settings.max:
        raise scope.wrong("min", "has its `min` above its `max`. Swap them.")
    x = apply("maximum", x, settings.min) if settings.HasField("min") else x
    return ops.minimum(x, settings.max) if settings.HasField("max") else x


def dropout(scope: Scope, settings: pb.Dropout, x: Value) -> Value:
    return x * scope.dropout_mask("mask", x, settings.rate)


def random_mask(scope: Scope, settings: pb.RandomMask, x: Value) -> Value:
    return x * scope.dropout_mask("mask", x, settings.rate, rescale=False)


def gaussian_noise(
    scope: Scope, settings: pb.GaussianNoise, x: Value, deviation: Value | None = None
) -> Value:
    means, factor = _fit_shapes(scope, x, deviation) if deviation else (x, ops.constant(1, x.dtype))
    if math.prod(np.broadcast_shapes(means.shape, factor.shape)) != x.size:
        raise scope.error("takes the means first and their deviations second. Swap them.", "input")
    if not (scope.batch.training or settings.always):
        return x
    noise = scope.batch.gaussian(scope.name, "noise", means) * settings.deviation * factor
    return x + ops.reshape(noise, x.shape)


def identity(scope: Scope, settings: pb.Plain, x: Value) -> Value:
    return x


def scale_gradient(scope: Scope, settings: pb.ScaleGradient, x: Value) -> Value:
    held = ops.stop_gradient(x)
    return held + (x - held) * settings.factor  # so earlier weights decay even at factor 0


def arithmetic(
    scope: Scope, settings: pb.Plain, first: Value, second: Value, *more: Value
) -> Value:
    """Combine the inputs with the elementwise function that has the same name as the layer kind."""
    return reduce(partial(apply, kind_of(scope.layer)), _fit_shapes(scope, first, second, *more))


def power(scope: Scope, settings: pb.Power, x: Value) -> Value:
    x = x * settings.scale + settings.shift
    if settings.exponent == 0:  # the general gradient would be 0 / 0 at zero
        x = ops.stop_gradient(x)
    return x if settings.exponent == 1 else apply("power", x, settings.exponent)


def _fit_shapes(scope: Scope, *inputs: Value) -> list[Value]:
    """Reshape the inputs to broadcast. Flat rows of the right size take the others' shape."""
    fullest = max(inputs, key=lambda x: (len(x.shape), x.size))
    fitted, shape = [], fullest.shape
    for index, x in enumerate(inputs):
        if len(x.shape) <= 2 and x.size == fullest.size:
            x = ops.reshape(x, fullest.shape)
        elif math.prod(x.shape[1:]) == 1 or x.shape == fullest.shape[:2]:  # per row or channel
            x = ops.reshape(x, x.shape + (1,) * (len(shape) - len(x.shape)))
        sides = zip(x.shape, shape, strict=False)
        if len(x.shape) != len(shape) or any(a != b and 1 not in (a, b) for a, b in sides):
            both = f"{scope.shown(inputs.index(fullest), fullest)} with {scope.shown(index, x)}"
            raise scope.error(f"cannot combine {both}. Make their shapes agree.", "input", index)
        shape = np.broadcast_shapes(x.shape, shape)
        fitted.append(x)
    return fitted
