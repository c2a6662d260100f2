"""Sweeps over the groups of units of a Boltzmann machine, kept as one op until lowering."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from mininet.compiler import ops
from mininet.compiler.ops import Composite, Value
from mininet.compiler.random import subkey


class Sampled(Protocol):
    """What a sweep needs of a type of unit. A `field` is the bias plus what neighbours send."""

    def mean(self, field: Value) -> Value: ...

    def sample(self, mean: Value, uniform: Value) -> Value: ...


@dataclass(frozen=True)
class Edge:
    """Joins two groups through a weight of shape [upper, lower]."""

    lower: int
    upper: int
    up_factor: float = 1
    down_factor: float = 1


def add_neighbours(
    field: Value,
    group: int,
    edges: Sequence[Edge],
    weights: Sequence[Value],
    states: Mapping[int, Value],
) -> Value:
    """Adds what a group receives from those of its neighbours that are in `states`."""
    for edge, weight in zip(edges, weights, strict=True):
        if edge.upper == group and edge.lower in states:
            field += ops.matmul(states[edge.lower], weight, transpose_b=True) * edge.up_factor
        if edge.lower == group and edge.upper in states:
            field += ops.matmul(states[edge.upper], weight) * edge.down_factor
    return field


@dataclass(frozen=True)
class Sweeps(Composite):
    """`count` times, updates the groups one after another: by mean field, or with keys by Gibbs.

    Operands: step, first row, then a state, a field and a mask for each group, then a weight for
    each edge. Clamped groups take no part; what they send is already in the fields.
    Results: the last state of each group.
    """

    groups: tuple[int, ...]
    units: tuple[Sampled, ...]
    edges: tuple[Edge, ...]
    count: int
    keys: tuple[int, ...] | None

    def lower(self, *operands: Value) -> list[Value]:
        step, first_row, *rest = operands
        n = len(self.groups)
        states = dict(zip(self.groups, rest[:n], strict=True))
        fields, masks, weights = rest[n : 2 * n], rest[2 * n : 3 * n], rest[3 * n :]
        for sweep in range(self.count):
            for i, (group, units) in enumerate(zip(self.groups, self.units, strict=True)):
                state = units.mean(add_neighbours(fields[i], group, self.edges, weights, states))
                if self.keys:
                    noise = ops.uniform(subkey(self.keys[i], sweep), step, first_row, state)
                    state = units.sample(state, noise)
                states[group] = state * masks[i]
        return list(states.values())
