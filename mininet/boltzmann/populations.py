"""Populations of weighted chains, which follow a machine while its parameters change.

Log weights are [populations, chains], in float64. They start at an exact log Z and gain every
change in their chain's `log_weight`, so the mean of a population's weights estimates Z.
"""

import math
from collections.abc import Iterable

from mininet.boltzmann.machine import Machine, States, total
from mininet.compiler import DOUBLE, INT, Value, apply, ops

UNEVEN = 0.8  # a population is resampled when its effective size is below this share of its chains


def exact_start(machine: Machine, groups: Iterable[int], like: Value) -> tuple[States, Value]:
    """Draw chains from the machine without its weights. Also return that machine's log Z."""
    biases = [ops.reshape(group.bias, (1, group.bias.size)) for group in machine.groups]
    fields = {i: biases[i] + machine.zeros(i, like) for i in groups}
    log_z = total(x.units.log_partition(b) for x, b in zip(machine.groups, biases, strict=True))
    return {i: machine.sample(i, x, "start") for i, x in fields.items()}, ops.reshape(log_z, (1, 1))


def shares(log_weights: Value) -> Value:
    return apply("exp", ops.log_softmax(log_weights))


def log_mean(log_weights: Value) -> Value:
    """Return each population's estimate of log Z, as a column."""
    count = log_weights.shape[1]
    return _sums(log_weights - ops.log_softmax(log_weights)) * (1 / count) - math.log(count)


def deviation(x: Value, log_weights: Value) -> Value:
    """Return the weighted standard deviation of x in each population, as a column."""
    weights = shares(log_weights)
    centred = x - _sums(x * weights)
    return apply("sqrt", _sums(centred * centred * weights))


def resampled(log_weights: Value, uniform: Value, below: Value | float) -> tuple[Value, Value]:
    """Resample each population whose effective size is under the share `below` of its chains.

    Return each chain's parent, as a flat index, and the new log weights. The method is systematic
    resampling, which needs only one `uniform` draw for a population.
    """
    count, weights = log_weights.shape[1], shares(log_weights)
    place = ops.position("column", log_weights.shape, rows=False)
    first = ops.position("row", log_weights.shape, rows=False) * count

    def at(x: Value, index: Value) -> Value:
        found = ops.gather(ops.regroup(x, (x.size,)), ops.regroup(first + index, (x.size,)))
        return ops.regroup(found, x.shape)

    strides = [1 << n for n in range((count - 1).bit_length())]
    running = weights  # becomes the running sum
    for stride in strides:
        reaches = ops.cast(apply("less", stride - 1, place), DOUBLE)
        running += at(running, apply("maximum", place - stride, 0)) * reaches
    mark = (ops.cast(place, DOUBLE) + uniform) * (1 / count)
    parent = ops.constant(0, INT, place.shape)  # becomes the number of sums below the mark
    for stride in reversed(strides):
        passed = apply("less", at(running, ops.minimum(parent + (stride - 1), count - 1)), mark)
        parent = ops.minimum(parent + ops.cast(passed, INT) * stride, count - 1)

    due = apply("less", 1, _sums(weights * weights) * count * below)
    parent = first + place + (parent - place) * ops.cast(due, INT)
    evened = log_weights + (log_mean(log_weights) - log_weights) * due
    return ops.regroup(parent, (parent.size,)), evened


def _sums(x: Value) -> Value:
    return ops.regroup(ops.sum_each_row(x), (x.shape[0], 1))
