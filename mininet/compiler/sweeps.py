"""Sweeps over the groups of units of a Boltzmann machine, kept as one op until lowering."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import ClassVar, NamedTuple, Protocol, Self

from mininet.compiler import ops
from mininet.compiler.draws import Noise
from mininet.compiler.ops import Composite, Operand, Value
from mininet.compiler.random import subkey


class Sampled(Protocol):
    """What a sweep needs of a type of unit. A `field` is the bias plus what neighbours send."""

    bounds: ClassVar[tuple[float, float]]

    @property
    def operands(self) -> tuple[Value, ...]:
        """What else their distribution depends on, such as each row's number of words."""

    def mean(self, field: Value) -> Value: ...

    def sample(self, field: Value, noise: Noise) -> Value: ...

    def with_operands(self, *operands: Value) -> Self: ...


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
    """Add to `field` `beta` times what a group receives from its neighbours in `states`."""
    for edge, weight in zip(edges, weights, strict=True):
        if edge.upper == group and edge.lower in states:
            from_below = ops.matmul(states[edge.lower], weight, transpose_b=True)
            field += from_below * edge.up_factor * beta
        if edge.lower == group and edge.upper in states:
            field += ops.matmul(states[edge.upper], weight) * edge.down_factor * beta
    return field


class Sender(NamedTuple):
    """A neighbour of a group. Both numbers are positions in a `Sweeps` op."""

    group: int
    edge: int
    below: bool
    factor: float


class GroupOperands(NamedTuple):
    """One group's operands. Each new state is multiplied by `mask`, and then `fill` is added."""

    state: Value
    field: Value
    mask: Value
    fill: Value
    own: tuple[Value, ...] = ()  # the units' own operands


class Operands(NamedTuple):
    step: Value
    first_row: Value
    beta: Value  # the inverse temperature
    groups: list[GroupOperands]
    weights: list[Value]  # one for each edge

    def flat(self) -> list[Value]:
        groups = (x for it in self.groups for x in (it.state, it.field, it.mask, it.fill, *it.own))
        return [self.step, self.first_row, self.beta, *groups, *self.weights]


@dataclass(frozen=True)
class Sweeps(Composite):
    """Updates each group in order, `count` times: by Gibbs sampling if keyed, or by mean field.

    Clamped groups take no part: their input is already in the fields. The results are the final
    states.
    """

    groups: tuple[int, ...]
    units: tuple[Sampled, ...]
    edges: tuple[Edge, ...]
    count: int
    keys: tuple[int, ...] | None

    def named(self, flat: Sequence[Value]) -> Operands:
        rest, groups = iter(flat[3:]), []
        for units in self.units:
            state, field, mask, fill, *own = islice(rest, 4 + len(units.operands))
            groups.append(GroupOperands(state, field, mask, fill, tuple(own)))
        return Operands(flat[0], flat[1], flat[2], groups, list(rest))

    def senders(self, i: int) -> list[Sender]:
        """Return the neighbours of the i-th group."""
        place, own, edges = self.groups.index, self.groups[i], list(enumerate(self.edges))
        below = [Sender(place(x.lower), n, True, x.up_factor) for n, x in edges if x.upper == own]
        above = [
            Sender(place(x.upper), n, False, x.down_factor) for n, x in edges if x.lower == own
        ]
        return below + above

    def new_state(self, given: Operands, i: int, field: Value, sweep: int) -> Value:
        """Return the new state of the i-th group, given its total field."""
        own = given.groups[i]
        units = self.units[i].with_operands(*own.own)
        if not self.keys:
            return units.mean(field) * own.mask + own.fill
        noise = Noise(subkey(self.keys[i], sweep), given.step, given.first_row)
        return units.sample(field, noise) * own.mask + own.fill

    def lower(self, *operands: Value) -> list[Value]:
        given = self.named(operands)
        states = {group: own.state for group, own in zip(self.groups, given.groups, strict=True)}
        for sweep in range(self.count):
            for i, group in enumerate(self.groups):
                field = given.groups[i].field
                field = add_neighbours(field, group, self.edges, given.weights, states, given.beta)
                states[group] = self.new_state(given, i, field, sweep)
        return list(states.values())
