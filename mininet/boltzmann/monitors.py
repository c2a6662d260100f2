"""The metrics of a Boltzmann machine, one number a row. They count only observed cells."""

from collections.abc import Iterable, Iterator
from functools import reduce
from operator import add

from mininet.boltzmann.conditionals import has_few_choices, site_scores
from mininet.boltzmann.machine import Machine, States, any_known
from mininet.boltzmann.stack import Evidence, completed, is_label
from mininet.boltzmann.units import Discrete
from mininet.compiler import DOUBLE, INT, Array, Value, ops
from mininet.layers.metrics import is_right
from mininet.layers.scope import SplitMetric


def reconstruction_error(machine: Machine, states: States) -> Value:
    """Return each row's squared distance from its reconstruction by the hidden means."""
    groups = machine.groups
    errors = [
        groups[i].data_of(machine.mean(i, states) - states[i]) * machine.known.get(i, 1)
        for i in machine.visible
    ]
    return reduce(add, (ops.sum_each_row(error * error) for error in errors))


def monitors(machine: Machine, states: States) -> dict[str, Value]:
    """Return all the metrics, given the data's mean field. Most are too slow for training steps."""
    visible = machine.visible
    found = {
        "reconstruction_error": reconstruction_error(machine, states),
        "free_energy": machine.free_energy(states),
    }
    plain_rbm = not (machine.deep or machine.has_factors or machine.holed)
    if plain_rbm and all(has_few_choices(machine.groups[i].units) for i in visible):
        found["pseudo_likelihood"] = _pseudo_likelihood(machine)
    found |= dict(_accuracies(machine, (i for i in visible if i not in machine.known)))
    return {f"{machine.name}.{name}": x for name, x in found.items()}


def label_accuracies(machine: Machine) -> dict[str, SplitMetric]:
    """Return the accuracy of each label that rows may lack, over the rows that have it."""

    def share(right: Array, known: Array, weights: Array) -> float:
        counts = known.ravel() * weights.ravel()
        return float(right.ravel() @ counts / (counts.sum() or 1))

    return {
        name: SplitMetric((right, any_known([known])), share)
        for i, known in machine.known.items()
        for name, right in _accuracies(machine, [i])
    }


def _accuracies(machine: Machine, groups: Iterable[int]) -> Iterator[tuple[str, Value]]:
    visible = machine.visible
    for i in groups:
        if is_label(machine, i) and (others := {j: x for j, x in visible.items() if j != i}):
            guess = completed(machine, Evidence.of(machine, others), machine.mean_field_steps)[i]
            yield f"{machine.groups[i].name}.accuracy", is_right(guess, visible[i])


def _pseudo_likelihood(rbm: Machine) -> Value:
    """Estimate each row's log pseudo-likelihood from one random site in each input."""
    states, terms = rbm.rounded(rbm.visible, "likelihood"), []
    states |= {i: states[i] * present for i, present in rbm.present.items()}
    for i, x in states.items():
        units = rbm.groups[i].units
        assert isinstance(units, Discrete)
        sites, each_row = x.shape[1] // units.width, ops.constant(0, DOUBLE, x.shape[:1], x.rows)
        site = ops.cast(rbm.noise(i, "site").uniform(each_row) * sites, INT)
        scores, now = site_scores(rbm, states, i, site)
        terms.append(ops.sum_each_row(ops.log_softmax(scores) * now) * sites)
        if i in rbm.present:
            here = ops.reshape(ops.one_hot(site, sites, x.dtype), (x.shape[0], sites, 1))
            present = ops.broadcast_like(rbm.present[i], x)
            present = ops.reshape(present, (x.shape[0], sites, units.width))
            terms[-1] *= ops.sum_each_row(present * here) * (1 / units.width)
    return reduce(add, terms)
