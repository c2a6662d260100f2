"""A Boltzmann machine as groups of units and the edges between them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from itertools import chain, islice
from operator import add

from mininet.boltzmann.units import ReplicatedSoftmax, Units
from mininet.compiler import DOUBLE, Batch, Edge, Noise, Value, ops
from mininet.compiler.sweeps import GroupOperands, Operands, Sweeps, add_neighbours
from mininet.layers.net import Net
from mininet.layers.scope import Scope

# A batch of states for each group, keyed by the group's number.
States = dict[int, Value]


@dataclass(frozen=True)
class Group:
    name: str
    units: Units
    biases: tuple[Value, ...]  # one from each rbm that the group belongs to
    # The rest is for visible groups.
    data: Value | None = None
    lower: "Machine | None" = None  # the rbm whose hidden units these are
    deviation: Value | None = None  # for real-valued units: state = data / deviation
    usual_words: Value | None = None  # the number of words assumed for a row that is not given
    known: Value | None = None  # if cells may be missing: 1 at the others, or one value for a row
    omits: bool = False  # whether a missing unit is no part of its row's machine, or is summed over

    @cached_property
    def bias(self) -> Value:
        """The mean of the biases. Each gets the whole gradient, so the mean moves like one bias."""
        count = len(self.biases)
        return ops.scale_gradient(reduce(add, self.biases) * (1 / count), count)

    def reshaped(self, change: Callable[[Value], Value]) -> "Group":
        """Return the group with each of its units' own parameters changed, if they have any."""
        own = list(map(change, self.units.parameters))
        return replace(self, units=self.units.with_operands(*own)) if own else self

    def state_of(self, data: Value) -> Value:
        return data / self.deviation if self.deviation else data

    def data_of(self, state: Value) -> Value:
        return state * self.deviation if self.deviation else state

    def own_energy(self, state: Value) -> Value:
        """Return the units' energy plus log(deviation), so that densities refer to the data."""
        energy = self.units.energy(state)
        return energy + ops.apply("log", self.deviation) if self.deviation else energy


@dataclass(frozen=True)
class Machine:
    name: str
    groups: list[Group]  # ordered bottom up
    edges: list[Edge]
    weights: list[Value]
    batch: Batch
    mean_field_steps: int = 0
    deep: bool = field(default=False, kw_only=True)
    beta: Value | None = field(default=None, kw_only=True)  # multiplies the weights
    order: tuple[int, ...] = field(default=(), kw_only=True)  # hidden groups' update order, if any
    masks: States = field(default_factory=dict, kw_only=True)  # dropout, if there is an order

    @property
    def visible(self) -> States:
        return {i: each.state_of(each.data) for i, each in enumerate(self.groups) if each.data}

    @property
    def hidden(self) -> list[int]:
        return [i for i, group in enumerate(self.groups) if group.data is None]

    @property
    def words(self) -> States:
        """The number of words in each row, for the groups that count words."""
        units = enumerate(group.units for group in self.groups)
        return {i: x.operands[0] for i, x in units if isinstance(x, ReplicatedSoftmax)}

    @property
    def known(self) -> States:
        return {i: group.known for i, group in enumerate(self.groups) if group.known}

    @property
    def present(self) -> States:
        """Ones at the units that each row's machine has, for the groups that omit some."""
        return {i: x for i, x in self.known.items() if self.groups[i].omits}

    @property
    def holed(self) -> States:
        """Ones at the observed cells, for the groups whose other cells are summed over."""
        return {i: x for i, x in self.known.items() if not self.groups[i].omits}

    @property
    def has_factors(self) -> bool:
        return any(edge.up_factor != 1 or edge.down_factor != 1 for edge in self.edges)

    @cached_property
    def sides(self) -> tuple[list[int], list[int]]:
        """The two sets of alternate layers. The first contains the first hidden group."""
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

    @cached_property
    def parameters(self) -> list[Value]:
        """The weights, each group's bias, and the units' own: all that the states depend on."""
        own = (x for group in self.groups for x in group.units.parameters)
        return [*self.weights, *(group.bias for group in self.groups), *own]

    def with_parameters(self, parameters: Sequence[Value]) -> "Machine":
        rest = iter(parameters)
        weights = list(islice(rest, len(self.edges)))
        groups = [replace(x, biases=(next(rest),)) for x in self.groups]
        groups = [x.reshaped(lambda _: next(rest)) for x in groups]
        return replace(self, groups=groups, weights=weights)

    def with_words(self, words: States) -> "Machine":
        groups = list(self.groups)
        for i, count in words.items():
            groups[i] = replace(groups[i], units=groups[i].units.with_operands(count))
        return replace(self, groups=groups)

    def heated(self, beta: Value, base: Mapping[int, Value] | None = None) -> "Machine":
        """Return the machine at inverse temperature `beta`. At 0, only `base` biases remain."""
        groups = list(self.groups)
        for i, group in enumerate(groups):
            bias = base[i] + (group.bias - base[i]) * beta if base else group.bias * beta
            groups[i] = replace(group, biases=(bias,))
        return replace(self, groups=groups, beta=beta)

    def replica(self) -> "Machine":
        """Return a copy whose gradients add up over ranks, for chains that are not batch rows."""
        groups = [replace(x, biases=tuple(map(ops.replica, x.biases))) for x in self.groups]
        groups = [x.reshaped(ops.replica) for x in groups]
        return replace(self, groups=groups, weights=list(map(ops.replica, self.weights)))

    def chain_name(self, group: int) -> str:
        """Return the name of the slot that holds a group's persistent chains."""
        return f"state/chains/{self.groups[group].name}"

    def noise(self, group: int, role: str) -> Noise:
        return self.batch.noise(self.name, f"{role}/{self.groups[group].name}")

    def zeros(self, group: int, like: Value) -> Value:
        """Return an all-zero state of the group, with as many rows as `like`."""
        bias = self.groups[group].bias
        return ops.constant(0, bias.dtype, (like.shape[0], bias.shape[-1]), like.rows)

    def field(self, group: int, states: Mapping[int, Value]) -> Value:
        bias = self.groups[group].bias
        return add_neighbours(bias, group, self.edges, self.weights, states, self.beta or 1)

    def mean(self, group: int, states: Mapping[int, Value]) -> Value:
        return self.groups[group].units.mean(self.field(group, states))

    def sample(self, group: int, field: Value, role: str) -> Value:
        return self.groups[group].units.sample(field, self.noise(group, role))

    def rounded(self, states: States, role: str) -> States:
        return {i: self.groups[i].units.rounded(x, self.noise(i, role)) for i, x in states.items()}

    def mean_field(
        self, given: States, steps: int, masks: States | None = None, known: States | None = None
    ) -> States:
        """Infer all means by one pass up, one pass down to what is not given, and `steps` sweeps.

        `known` has ones at the given cells of the groups that are given in part. A group that omits
        its other cells keeps them at zero. Each mask multiplies its group's state throughout. With
        a stated order, there are only the sweeps.
        """
        masks, known = masks or self.masks, known or {}
        given = {i: x * known.get(i, 1) * masks.get(i, 1) for i, x in given.items()}
        for i in (i for i, group in enumerate(self.groups) if group.omits):
            given.setdefault(i, self.zeros(i, next(iter(given.values()))))
            known = {j: x for j, x in known.items() if j != i}
        states, unsettled = dict(given), {i: 1 - x for i, x in known.items()}
        if self.order:
            return self._sweep(states, given, known, masks, steps, sampling=False)
        # An inner group gets input from only one side in these passes, so that input is doubled.
        inner = {edge.lower for edge in self.edges}.intersection(self.hidden)
        upward = [replace(e, up_factor=2) if e.upper in inner else e for e in self.edges]
        downward = [replace(e, down_factor=2) if e.lower in inner else e for e in self.edges]

        def mean(i: int, edges: list[Edge], senders: States) -> Value:
            group, zeros = self.groups[i], self.zeros(i, next(iter(given.values())))
            total = add_neighbours(group.bias, i, edges, self.weights, senders)
            return group.units.mean(total + zeros) * masks.get(i, 1)

        for i in self.hidden:
            if below := [e.lower for e in self.edges if e.upper == i and e.lower in states]:
                states[i] = mean(i, upward, states)
                if all(j in unsettled for j in below):
                    has_input = any_known(1 - unsettled[j] for j in below)
                    states[i], unsettled[i] = states[i] * has_input, 1 - has_input
        for i in reversed(range(len(self.groups))):
            if i in unsettled or i not in states:
                guess = mean(i, downward, {j: x for j, x in states.items() if j > i})
                states[i] = states[i] + guess * unsettled[i] if i in states else guess
        return self._sweep(states, given, known, masks, steps, sampling=False)

    def gibbs(
        self,
        states: States,
        steps: int,
        given: States | None = None,
        known: States | None = None,
        masks: States | None = None,
    ) -> States:
        """Run Gibbs sweeps, sampling each side in turn. Only the second side's states are read."""
        given, known = given or {}, known or {}
        states = states | {i: x for i, x in given.items() if i not in known}
        given = {i: x * known.get(i, 1) for i, x in given.items()}
        return self._sweep(states, given, known, masks or {}, steps, sampling=True)

    def energy(self, states: States, offsets: States) -> Value:
        """Return a value for each row whose gradient is that of its energy.

        In the weights' terms, a group's offset, if it has one, is subtracted from its state. Units
        with parameters of their own are summed out for those, since their means are not enough.
        """
        centred = {i: x - offsets[i] if i in offsets else x for i, x in states.items()}
        terms = [-(states[i] * group.bias) for i, group in enumerate(self.groups)]
        terms += [-x for x in self._couplings(centred)]
        for i, group in enumerate(self.groups):
            if group.units.parameters:
                terms.append(-group.units.log_partition(ops.stop_gradient(self.field(i, states))))
        return reduce(add, map(ops.sum_each_row, terms))

    def log_weight(self, states: States) -> Value:
        """Return each row's negative energy in float64, summing out the groups not in `states`.

        The summed-out groups must not be neighbours. The other groups' `own_energy` is left out.
        """
        terms = [x * self.groups[i].bias for i, x in states.items()]
        terms += [x * (self.beta or 1) for x in self._couplings(states)]
        absent = (i for i in range(len(self.groups)) if i not in states)
        terms += [self.groups[i].units.log_partition(self.field(i, states)) for i in absent]
        return total(terms)

    def free_energy(self, states: States) -> Value:
        """Return the visible states' free energy in float64.

        It is a mean-field bound for a dbm, and where missing cells are summed over.
        """
        kept, own = {i: states[i] for i in self.visible}, []
        for i, x in kept.items():
            own.append(_masked(self.groups[i].own_energy(x), self.groups[i].known))
        for i, known in self.holed.items():
            mean, energy = self._mean_and_free_energy(i, states)
            kept[i] = mean + (states[i] - mean) * known
            own.append(energy * (1 - known))
        if not self.deep:
            # A factor of 2 is the same as two tied copies of the group that sends.
            (top,), edge = self.hidden, self.edges[0]
            own += [-(x * self.groups[i].bias) for i, x in kept.items()]
            summed = total([self.groups[top].units.log_partition(self.field(top, kept))])
            return total(own) * edge.up_factor - summed * edge.down_factor
        for i in (i for i in self.sides[1] if i not in kept):
            kept[i], energy = self._mean_and_free_energy(i, states)
            own.append(energy)
        return total(own) - self.log_weight(kept)

    def _mean_and_free_energy(self, group: int, states: States) -> tuple[Value, Value]:
        """Return the units' means given their neighbours, and their own energy less entropy."""
        units, field = self.groups[group].units, self.field(group, states)
        return (mean := units.mean(field)), field * mean - units.log_partition(field)

    def _couplings(self, states: States) -> list[Value]:
        return [
            states[edge.upper] * ops.matmul(states[edge.lower], weight, transpose_b=True)
            for edge, weight in zip(self.edges, self.weights, strict=True)
            if edge.upper in states and edge.lower in states
        ]

    def _sweep(
        self,
        states: States,
        given: States,
        known: States,
        masks: States,
        count: int,
        sampling: bool,
    ) -> States:
        clamped = {i: x for i, x in given.items() if i not in known}
        stated = [*self.order, *self.visible] if self.order and not sampling else []
        free = [i for i in stated or chain(*self.sides) if i not in clamped]
        inner = [n for n, edge in enumerate(self.edges) if edge.lower not in clamped]
        like = next(iter(states.values()))
        zero, one = (ops.constant(number, like.dtype) for number in (0, 1))
        units = [self.groups[i].units for i in free]
        op = Sweeps(
            tuple(free),
            tuple(x.with_operands(*[one] * len(x.operands)) for x in units),  # an op holds no rows
            tuple(self.edges[n] for n in inner),
            count,
            tuple(self.noise(i, "gibbs").key for i in free) if sampling else None,
        )
        starts = [states.get(i) or self.zeros(i, like) for i in free]
        groups = []
        for i, start in zip(free, starts, strict=True):
            mask = masks.get(i, one) * (1 - known[i] if i in known else 1)
            fill, own = given.get(i, zero), self.groups[i].units.operands
            groups.append(GroupOperands(start, self.field(i, clamped), mask, fill, own))
        weights, beta = [self.weights[n] for n in inner], self.beta or one
        operands = Operands(self.batch.step, self.batch.first_row, beta, groups, weights)
        results = ops.multi_output(op, operands.flat(), like=starts)
        return states | dict(zip(free, results, strict=True))


def machines_of(net: Net | Scope) -> dict[str, Machine]:
    """Return the net's machines by layer, each after those below it."""
    return {name: x for name, x in net.layer_objectives.items() if isinstance(x, Machine)}


def total(terms: Iterable[Value]) -> Value:
    """Sum the terms over each row. Use float64, since differences of such sums are what matter."""
    sums = [ops.sum_each_row(ops.cast(x, DOUBLE)) for x in terms if x.op != ops.Constant(0)]
    return sum(sums, ops.constant(0, DOUBLE))


def _masked(x: Value, mask: Value | None) -> Value:
    return x * mask if mask and x.op != ops.Constant(0) else x


def any_known(known: Iterable[Value]) -> Value:
    """Return a [rows, 1] value that is 1 for rows with any known cell, and otherwise 0."""
    cells = reduce(add, map(ops.sum_each_row, known))
    return ops.reshape(ops.apply("less", 0, cells), (cells.shape[0], 1))
