"""Inference up and down a deep belief net: a machine and the rbms stacked below it.

A machine that reads only data is the simplest such stack.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from mininet.boltzmann.conditionals import has_few_choices, site_scores
from mininet.boltzmann.machine import Group, Machine, States, any_known, total
from mininet.boltzmann.units import Categorical, words_in
from mininet.compiler import Value, ops

SETTLING_SWEEPS = 50  # mean-field sweeps, where convergence matters more than time

# Each input's values and, if only some cells are given, a mask with ones at those cells.
Given = Mapping[str, tuple[Value, Value | None]]


@dataclass(frozen=True)
class Evidence:
    """The given visible states. For those given in part, `known` has ones at the given cells."""

    states: States
    known: States = field(default_factory=dict)

    @classmethod
    def of(cls, machine: Machine, states: States) -> "Evidence":
        """Return these states of a batch, with the cells that its data lacks marked as unknown."""
        return cls(states, {i: x for i, x in machine.known.items() if i in states})

    def applied_to(self, machine: Machine) -> Machine:
        """Return the machine with each row's word count, or the usual one where not given."""
        words = {}
        for i, like in machine.words.items():
            usual = machine.groups[i].usual_words
            assert usual
            words[i] = usual + ops.constant(0, like.dtype, like.shape, like.rows)
            if i in self.states:
                known = self.known.get(i, 1)  # word counts are known or missing by whole rows
                words[i] = words_in(self.states[i]) * known + words[i] * (1 - known)
        return machine.with_words(words)

    def laid_over(self, states: States) -> States:
        given = {
            i: x * self.known[i] + states[i] * (1 - self.known[i]) if i in self.known else x
            for i, x in self.states.items()
        }
        return states | given


def machines_in(machine: Machine) -> Iterator[Machine]:
    yield machine
    for group in machine.groups:
        if group.lower:
            yield from machines_in(group.lower)


def leaves(machine: Machine) -> list[Group]:
    """Return the visible groups at the bottom of the stack."""
    return [x for each in machines_in(machine) for x in each.groups if x.data and not x.lower]


def evidence(machine: Machine, given: Given) -> Evidence:
    """Infer the machine's own visible groups from the given leaves."""
    found = Evidence({})
    for i in machine.visible:
        group, known = machine.groups[i], None
        if group.lower and (below := evidence(group.lower, given)).states:
            found.states[i] = inferred(group.lower, below)[group.lower.hidden[0]]
            if below.known.keys() == below.states.keys():
                known = any_known(below.known.values())
        elif group.name in given:
            data, known = given[group.name]
            found.states[i] = group.state_of(ops.flatten(data))
        if known:
            found.known[i] = known
    return found


def inferred(machine: Machine, seen: Evidence, steps: int = SETTLING_SWEEPS) -> States:
    """Return every group's mean: by mean field, or exactly if an rbm lacks only a label."""
    machine = seen.applied_to(machine)
    lacking = [i for i in machine.visible if i not in seen.states or i in seen.known]
    lacking = [i for i in lacking if not machine.groups[i].omits]
    if not machine.deep and len(lacking) == 1 and is_label(machine, lacking[0]):
        return _with_label(machine, seen, lacking[0])
    steps = max(steps, machine.mean_field_steps) if machine.deep or lacking else 0
    return machine.mean_field(seen.states, steps, known=seen.known)


def completed(machine: Machine, seen: Evidence, steps: int = SETTLING_SWEEPS) -> States:
    """Do as `inferred`, but also give omitted units the means that they would have."""
    states, machine = inferred(machine, seen, steps), seen.applied_to(machine)
    guesses = {i: machine.mean(i, states) for i, x in enumerate(machine.groups) if x.omits}
    return seen.laid_over(states | guesses) if guesses else states


def is_label(machine: Machine, index: int) -> bool:
    units, size = machine.groups[index].units, machine.groups[index].bias.size
    return isinstance(units, Categorical) and units.categories == size and has_few_choices(units)


def _with_label(machine: Machine, seen: Evidence, label: int) -> States:
    like = next(iter(seen.states.values()))
    states = {i: machine.zeros(i, like) for i in machine.visible}
    states |= {i: x * seen.known.get(i, 1) for i, x in seen.states.items() if i != label}
    first_site = ops.constant(0, ops.INT, like.shape[:1], like.rows)
    scores, _ = site_scores(machine, states, label, first_site)
    states = seen.laid_over(states | {label: ops.apply("exp", ops.log_softmax(scores))})
    return machine.mean_field(states, 0)


def descend(machine: Machine, states: States, given: Given, sampling: bool) -> dict[str, Value]:
    """Pass states down the stack, as samples or as means, and return the leaves' values by name."""
    found = {}
    for i in machine.visible:
        group, lower = machine.groups[i], machine.groups[i].lower
        if not lower:
            found[group.name] = group.data_of(states[i])
            continue
        seen = evidence(lower, given)
        found |= descend(lower, _lower_states(lower, states[i], seen, sampling), given, sampling)
    return found


def _lower_states(rbm: Machine, hidden: Value, seen: Evidence, sampling: bool) -> States:
    rbm, above = seen.applied_to(rbm), {rbm.hidden[0]: hidden}
    if sampling:
        return seen.laid_over({i: rbm.sample(i, rbm.field(i, above), "down") for i in rbm.visible})
    return seen.laid_over({i: rbm.mean(i, above) for i in rbm.visible})


def log_weight_of_rows(machine: Machine) -> tuple[Value, States]:
    """Return each row's log-likelihood plus log Z, or a bound on it, and the states used.

    Each rbm below adds log p(v | h) - log q(h | v) at one draw of h. That is the log weight of v
    minus the log weight of h.
    """
    terms, visible = [], machine.rounded(machine.visible, "likelihood")
    for i in visible:
        if lower := machine.groups[i].lower:
            (weight, below), (top,) = log_weight_of_rows(lower), lower.hidden
            visible[i] = drawn = lower.sample(top, lower.field(top, below), "likelihood")
            own = total([machine.groups[i].own_energy(drawn)])
            term, known = weight - lower.log_weight({top: drawn}) + own, machine.groups[i].known
            terms.append(term * total([known]) if known else term)
    states = inferred(machine, Evidence.of(machine, visible))
    return sum(terms, -machine.free_energy(states)), states
