"""Layers that scale and shift each channel. In a flat row, each value is a channel."""

from mininet.compiler import Value, apply, ops
from mininet.layers.basic import add_bias
from mininet.layers.parameters import ONE, ZERO
from mininet.layers.scope import Scope
from mininet.schema import pb


def scale(scope: Scope, settings: pb.Scale, x: Value) -> Value:
    x = ops.channels_last(ops.with_channels(x))
    scaled = x * scope.parameter("weight", x.shape[-1:], ONE)
    return ops.channels_first(add_bias(scope, settings, scaled))


def bias(scope: Scope, settings: pb.Bias, x: Value) -> Value:
    x = ops.channels_last(ops.with_channels(x))
    return ops.channels_first(x + scope.parameter("bias", x.shape[-1:], ZERO))


def prelu(scope: Scope, settings: pb.Prelu, x: Value) -> Value:
    x = ops.channels_last(ops.with_channels(x))
    shape, above = (1,) if settings.shared else x.shape[-1:], apply("maximum", x, 0)
    below = (x - above) * scope.parameter("weight", shape, pb.Parameter(constant=0.25))
    return ops.channels_first(above + below)


def batch_norm(scope: Scope, settings: pb.BatchNorm, x: Value) -> Value:
    for name in () if settings.affine else filter(settings.HasField, ("weight", "bias")):
        raise scope.wrong(name, f"has both `{name}` and `affine: false`. Keep one.")

    if not (settings.average_rate or settings.HasField("count")):
        raise scope.wrong(
            "average_rate", "has average_rate 0, so its statistics would never change. Raise it."
        )

    x = ops.channels_last(ops.with_channels(x))
    centred, variance = _centred(scope, settings, x)
    factor = 1 / apply("sqrt", variance + settings.epsilon)
    if not settings.affine:
        return ops.channels_first(centred * factor)
    scaled = centred * (factor * scope.parameter("weight", x.shape[-1:], ONE))
    return ops.channels_first(scaled + scope.parameter("bias", x.shape[-1:], ZERO))


def _centred(scope: Scope, settings: pb.BatchNorm, x: Value) -> tuple[Value, Value]:
    """Return x minus its mean, and its variance. In training, also update the running averages."""
    batch, channels = scope.batch, x.shape[-1:]
    running_mean = scope.parameter("mean", channels, ZERO, trained=False)
    running_variance = scope.parameter("variance", channels, ONE, trained=False)
    count = settings.HasField("count") and scope.parameter("count", (1,), ZERO, trained=False)
    if scope.frozen or not batch.training:
        return x - running_mean, running_variance

    mean = batch.channel_means(x)
    centred = x - mean
    variance = batch.channel_means(centred * centred)
    rows = batch.real_rows(x.dtype)
    values = rows * (x.size // batch.size // channels[0])
    unbiased = variance * (values / apply("maximum", values - 1, 1))
    share, rate = rows / batch.count, ops.constant(settings.average_rate, x.dtype)
    if count:  # each micro-batch counts as a batch of its own
        keeps, later = 1 - settings.average_rate, batch.parts - 1 - batch.part(x.dtype)
        added = sum(keeps**part for part in range(batch.parts))
        scope.updates[count] = count * keeps**batch.parts + added
        share, rate = apply("power", keeps, later) / added, added / scope.updates[count]
    for running, found in [(running_mean, mean), (running_variance, unbiased)]:
        # Sum the micro-batches' contributions. Every rank has a copy, so divide by the ranks.
        whole = ops.reduce("sum", found * (share * (1 / batch.ranks)), 0, len(found.shape) - 1)
        scope.updates[running] = running + (whole - running) * rate
    return centred, variance
