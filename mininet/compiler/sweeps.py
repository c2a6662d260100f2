"""Sweeps over the groups of units of a Boltzmann machine, kept as one op until lowering."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol, Self

from mininet.compiler import ops
from mininet.compiler.draws import Noise
from mininet.compiler.ops import Composite, Operand, Value
from mininet.compiler.random import subkey


class Sampled(Protocol):
    """What a sweep needs of a type of unit. A `field` is the bias plus what neighbours send."""

    def mean(self, field: Value) -> Value: ...

    def sample(self, field: Value, noise: Noise) -> Value: ...

    def with_words(self, words: Value) -> Self:
        """Told how many words each row has, if they count words."""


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
    beta: Operand = 1,
) -> Value:
    """Adds `beta` times what a group receives from those of its neighbours in `states`."""
    for edge, weight in zip(edges, weights, strict=True):
        if edge.upper == group and edge.lower in states:
            field += (
                ops.matmul(states[edge.lower], weight, transpose_b=True) * edge.up_factor * beta
            )
        if edge.lower == group and edge.upper in states:
            field += ops.matmul(states[edge.upper], weight) * edge.down_factor * beta
    return field


@dataclass(frozen=True)
class Sweeps(Composite):
    """`count` times, updates the groups one after another: by mean field, or with keys by Gibbs.

    Operands: step, first row and inverse temperature; for each group in turn a state, a field, a
    mask, a fill and its rows' words; then a weight for each edge. A new state is multiplied by the
    mask, and has the fill added. Clamped groups take no part; what they send is in the fields.
    Results: the last state of each group.
    """

    groups: tuple[int, ...]
    units: tuple[Sampled, ...]
    edges: tuple[Edge, ...]
    count: int
    keys: tuple[int, ...] | None

    def lower(self, *operands: Value) -> list[Value]:
        step, first_row, beta, *rest = operands
        own = [rest[5 * i : 5 * i + 5] for i in range(len(self.groups))]
        weights = rest[5 * len(self.groups) :]
        states = {group: state for group, (state, *_) in zip(self.groups, own, strict=True)}
        for sweep in range(self.count):
            for i, (_, field, mask, fill, words) in enumerate(own):
                group, units = self.groups[i], self.units[i].with_words(words)
                field = add_neighbours(field, group, self.edges, weights, states, beta)
                if self.keys:
                    state = units.sample(field, Noise(subkey(self.keys[i], sweep), step, first_row))
                else:
                    state = units.mean(field)
                states[group] = state * mask + fill
        return list(states.values())
