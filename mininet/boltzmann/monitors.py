"""The metrics of a Boltzmann machine, one number a row."""

from functools import reduce
from operator import add

from mininet.boltzmann.conditionals import has_few_choices, site_scores
from mininet.boltzmann.machine import Machine, States
from mininet.boltzmann.stack import Evidence, inferred, is_label
from mininet.boltzmann.units import Discrete
from mininet.compiler import DOUBLE, INT, Value, ops
from mininet.layers.metrics import is_right


def reconstruction_error(machine: Machine, states: States) -> Value:
    """Return each row's squared distance from its reconstruction by the hidden means."""
    groups = machine.groups
    errors = [groups[i].data_of(machine.mean(i, states) - states[i]) for i in machine.visible]
    return reduce(add, (ops.sum_each_row(error * error) for error in errors))


def monitors(machine: Machine, states: States) -> dict[str, Value]:
    """Return all the metrics, given the data's mean field. Most are too slow for training steps."""
    visible = machine.visible
    found = {
        "reconstruction_error": reconstruction_error(machine, states),
        "free_energy": machine.free_energy(states),
    }
    plain_rbm = not (machine.deep or machine.has_factors)
    if plain_rbm and all(has_few_choices(machine.groups[i].units) for i in visible):
        found["pseudo_likelihood"] = _pseudo_likelihood(machine)
    for i, label in visible.items():
        if is_label(machine, i) and (others := {j: x for j, x in visible.items() if j != i}):
            guess = inferred(machine, Evidence(others), machine.mean_field_steps)[i]
            found[f"{machine.groups[i].name}.accuracy"] = is_right(guess, label)
    return {f"{machine.name}.{name}": x for name, x in found.items()}


def _pseudo_likelihood(rbm: Machine) -> Value:
    """Estimate each row's log pseudo-likelihood from one random site in each input."""
    states, terms = rbm.rounded(rbm.visible, "likelihood"), []
    for i, x in states.items():
        units = rbm.groups[i].units
        assert isinstance(units, Discrete)
        sites, each_row = x.shape[1] // units.width, ops.constant(0, DOUBLE, x.shape[:1], x.rows)
        site = ops.cast(rbm.noise(i, "site").uniform(each_row) * sites, INT)
        scores, now = site_scores(rbm, states, i, site)
        terms.append(ops.sum_each_row(ops.log_softmax(scores) * now) * sites)
    return reduce(add, terms)
