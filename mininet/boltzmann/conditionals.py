"""The exact distribution of one visible site of an rbm, given all the others."""

from mininet.boltzmann.machine import Machine, States
from mininet.boltzmann.units import Discrete, Units
from mininet.compiler import Value, ops

_MOST_CHOICES = 64  # each choice takes as much memory as the hidden layer


def has_few_choices(units: Units) -> bool:
    return isinstance(units, Discrete) and units.choices <= _MOST_CHOICES


def site_scores(rbm: Machine, states: States, index: int, site: Value) -> tuple[Value, Value]:
    """For one site per row, return each choice's log weight and the current choice, one-hot."""
    group, (top,), x = rbm.groups[index], rbm.hidden, states[index]
    units, hidden = group.units, rbm.groups[top]
    assert isinstance(units, Discrete)
    rows, width, size = x.shape[0], units.width, hidden.bias.size
    sites = x.shape[1] // width

    here = ops.reshape(ops.one_hot(site, sites, x.dtype), (rows, sites, 1))
    now = ops.reduce("sum", ops.reshape(x, (rows, sites, width)) * here, 1, 2)
    scores = ops.gather(ops.reshape(group.bias, (sites, width)), site)
    weight = ops.transpose(rbm.weights[index] * rbm.edges[index].up_factor)
    sent = ops.gather(ops.reshape(weight, (sites, width, size)), site)
    rest = rbm.field(top, states) - ops.reduce("sum", sent * _column(now), 1, 2)
    if width == 1:
        values = units.states(ops.position("column", (rows, units.choices)), x.dtype)
        now, scores, sent = ops.apply("equal", values, now), scores * values, sent * _column(values)

    fields = ops.regroup(ops.reshape(rest, (rows, 1, size)) + sent, (rows * units.choices, size))
    summed = ops.regroup(ops.sum_each_row(hidden.units.log_partition(fields)), scores.shape)
    return scores + summed, now


def _column(x: Value) -> Value:
    return ops.reshape(x, (*x.shape, 1))
