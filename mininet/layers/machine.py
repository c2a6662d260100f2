"""A Boltzmann machine as groups of units and the edges between them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from operator import add

from mininet.compiler import ops
from mininet.compiler.batch import Batch
from mininet.compiler.ops import Value
from mininet.compiler.sweeps import Edge, Sweeps, add_neighbours
from mininet.layers.units import Units

# Rows of values, by the number of their group.
States = dict[int, Value]


@dataclass(frozen=True)
class Group:
    name: str
    units: Units
    biases: tuple[Value, ...]  # one from each rbm that the group belongs to
    data: Value | None = None  # what a visible group is clamped to

    @cached_property
    def bias(self) -> Value:
        """The mean of the biases. Each gets the whole gradient, so it moves as one bias would."""
        count = len(self.biases)
        return ops.scale_gradient(reduce(add, self.biases) * (1 / count), count)


@dataclass(frozen=True)
class Machine:
    name: str
    groups: list[Group]  # each after those below it
    edges: list[Edge]
    weights: list[Value]
    batch: Batch
    mean_field_steps: int = 0
    deep: bool = field(default=False, kw_only=True)

    @property
    def visible(self) -> States:
        return {i: group.data for i, group in enumerate(self.groups) if group.data is not None}

    @property
    def hidden(self) -> list[int]:
        return [i for i, group in enumerate(self.groups) if group.data is None]

    @cached_property
    def sides(self) -> tuple[list[int], list[int]]:
        """Alternate layers: the side of the first hidden group, and the other."""
        side = {self.hidden[0]: 0}
        reached = list(side)
        for group in reached:
            for edge in self.edges:
                other = {edge.lower: edge.upper, edge.upper: edge.lower}.get(group)
                if other is not None and other not in side:
                    side[other] = 1 - side[group]
                    reached.append(other)
        first, second = ([i for i in sorted(side) if side[i] == which] for which in (0, 1))
        return first, second

    def field(self, group: int, states: Mapping[int, Value]) -> Value:
        return add_neighbours(self.groups[group].bias, group, self.edges, self.weights, states)

    def mean(self, group: int, states: Mapping[int, Value]) -> Value:
        return self.groups[group].units.mean(self.field(group, states))

    def sample(self, group: int, mean: Value, role: str) -> Value:
        noise = self.batch.uniform(self.name, f"{role}/{self.groups[group].name}", mean)
        return self.groups[group].units.sample(mean, noise)

    def mean_field(self, visible: States, steps: int, masks: States | None = None) -> States:
        """One pass upwards, then sweeps. Each mask multiplies its group's state throughout."""
        masks = masks or {}
        clamped = {i: state * masks.get(i, 1) for i, state in visible.items()}
        # On the way up, a group with a layer above it makes up for that with twice its input.
        inner = {edge.lower for edge in self.edges}
        edges = [replace(edge, up_factor=2) if edge.upper in inner else edge for edge in self.edges]
        states = dict(clamped)
        for i in self.hidden:
            total = add_neighbours(self.groups[i].bias, i, edges, self.weights, states)
            states[i] = self.groups[i].units.mean(total) * masks.get(i, 1)
        return states | self._sweep(states, clamped, masks, steps, sampling=False)

    def gibbs(self, states: States, steps: int) -> States:
        """Samples each side in turn. Only the second side's states are read."""
        return self._sweep(states, {}, {}, steps, sampling=True)

    def energy(self, states: States, offsets: States) -> Value:
        """Of each row. The weights see each group's state less its offset, where it has one."""
        centred = {i: x - offsets[i] if i in offsets else x for i, x in states.items()}
        terms = [group.units.energy(states[i], group.bias) for i, group in enumerate(self.groups)]
        for edge, weight in zip(self.edges, self.weights, strict=True):
            upward = ops.matmul(centred[edge.lower], weight, transpose_b=True)
            terms.append(-(centred[edge.upper] * upward))
        return reduce(add, map(ops.sum_each_row, terms))

    def reconstruction_error(self, states: States) -> Value:
        """Each row's squared distance from the visible means that its hidden means give."""
        errors = [self.mean(i, states) - states[i] for i in self.visible]
        return reduce(add, (ops.sum_each_row(error * error) for error in errors))

    def _sweep(
        self, states: States, clamped: States, masks: States, count: int, sampling: bool
    ) -> States:
        free = [i for side in self.sides for i in side if i not in clamped]
        groups = [self.groups[i] for i in free]
        inner = [n for n, edge in enumerate(self.edges) if edge.lower not in clamped]
        keys = tuple(self.batch.key(self.name, f"gibbs/{group.name}") for group in groups)
        op = Sweeps(
            tuple(free),
            tuple(group.units for group in groups),
            tuple(self.edges[n] for n in inner),
            count,
            keys if sampling else None,
        )
        starts = [states.get(i) or self.zeros(i) for i in free]
        unmasked = ops.constant(1, starts[0].dtype)
        operands = [self.batch.step, self.batch.first_row, *starts]
        operands += [self.field(i, clamped) for i in free]
        operands += [masks.get(i, unmasked) for i in free]
        operands += [self.weights[n] for n in inner]
        return dict(zip(free, ops.composite(op, operands, like=starts), strict=True))

    def zeros(self, group: int) -> Value:
        bias = self.groups[group].bias
        return ops.constant(0, bias.dtype, (self.batch.size, bias.size), rows=True)
