"""Trains a machine whose groups of units are updated in a stated order.

Both phases take their statistics from means. Each group reads its neighbours' latest states.
"""

from functools import reduce
from operator import add

from mininet.boltzmann.machine import Machine, States
from mininet.boltzmann.units import Binary, Categorical
from mininet.compiler import DOUBLE, Updates, Value, apply, ops
from mininet.layers.objective import Objective
from mininet.schema import LayerGraph, merged_for, pb

_TINY = 1e-10  # avoids division by zero for an empty row, or a mean of 0 or 1


def objective(machine: Machine, data: States, sampler: pb.Sampler, step: Value) -> Objective:
    batch, updates = machine.batch, Updates()
    rebuilt = reconstructions(machine, data)
    if not batch.training:
        free_energy = {f"{machine.name}.free_energy": machine.free_energy(data)}
        metrics = _errors(machine, rebuilt) | _cross_entropies(machine, rebuilt) | free_energy
        return Objective(batch.mean(machine.free_energy(data)), metrics)

    if sampler.method == pb.Sampler.CD:
        start = data | {i: _sample(machine, i, data[i], "origin") for i in machine.hidden}
        rebuilt, means, _ = _sweeps(machine, start, sampler, step)
    else:
        chains = {i: _chain(machine, i, x) for i, x in data.items()}
        _, means, passed = _sweeps(machine, chains, sampler, step)
        updates |= {chain: passed[i] for i, chain in chains.items()}

    metrics, wanted = _errors(machine, rebuilt), dict(data)
    for i, group in enumerate(machine.groups):
        names = (group.name, "") if i in machine.hidden else (group.name,)
        if any(each.name in names for each in sampler.sparsity):
            aim = merged_for(group.name, sampler.sparsity, pb.Sparsity())
            excess = ops.slot(f"state/excess/{group.name}", group.bias.shape, group.bias.dtype)
            moved = (batch.mean(data[i]) - aim.target - excess) * aim.average_rate
            updates[excess] = excess + moved
            mean = updates[excess] + aim.target
            wanted[i] -= updates[excess] * aim.cost / apply("maximum", mean * (1 - mean), _TINY)
            metrics[f"{group.name}.activity"] = ops.reduce("sum", mean, 0, 1) / mean.size
    positive, negative = (machine.energy(_detached(machine, x), {}) for x in (wanted, means))
    return Objective(batch.mean(positive - negative), metrics, updates)


def chain_start(machine: Machine, data: States) -> Updates:
    means = data | reconstructions(machine, data)
    return {_chain(machine, i, x): _sample(machine, i, x, "origin") for i, x in means.items()}


def reconstructions(machine: Machine, states: States) -> States:
    return {i: machine.mean(i, states) * machine.masks.get(i, 1) for i in machine.visible}


def _chain(machine: Machine, group: int, like: Value) -> Value:
    return ops.slot(machine.chain_name(group), like.shape, like.dtype, rows=True)


def _sweeps(
    machine: Machine, passed: States, sampler: pb.Sampler, step: Value
) -> tuple[States, States, States]:
    """Return the first sweep's means, the last sweep's means, and the final states."""
    number = {group.name: i for i, group in enumerate(machine.groups)}
    usual_order = [machine.groups[i].name for i in (*machine.visible, *machine.order)]
    turns = sampler.turn or [pb.Sampler.Turn(name=name) for name in usual_order]
    passed, means, first = dict(passed), States(), States()
    for sweep in range(sampler.gibbs_steps):
        for turn in turns:
            i = number[turn.name]
            passed[i] = means[i] = machine.mean(i, passed) * machine.masks.get(i, 1)
            if turn.sample:
                passed[i] = _sample(machine, i, means[i], f"gibbs/{sweep}")
            if turn.sample and turn.sample_from:
                early = apply("less", ops.cast(step, DOUBLE), turn.sample_from)
                early = ops.cast(early, means[i].dtype)
                passed[i] = means[i] * early + passed[i] * (1 - early)
        first = first or dict(means)
    return first, means, passed


def _sample(machine: Machine, group: int, mean: Value, role: str) -> Value:
    """Sample a group from its mean, which may be masked. Gaussian units return the mean itself."""
    units, noise = machine.groups[group].units, machine.noise(group, role)
    if words := machine.words.get(group):
        return noise.multinomial(mean, words)
    return units.drawn_at(mean, noise)


def _detached(machine: Machine, states: States) -> States:
    return {i: ops.stop_gradient(_per_word(machine, i, x)) for i, x in states.items()}


def _per_word(machine: Machine, group: int, x: Value) -> Value:
    return x / (words + _TINY) if (words := machine.words.get(group)) else x


def _errors(machine: Machine, rebuilt: States) -> dict[str, Value]:
    errors = {}
    for i, x in machine.visible.items():
        error = machine.groups[i].data_of(_per_word(machine, i, rebuilt[i] - x))
        errors[f"{machine.groups[i].name}.reconstruction_error"] = ops.sum_each_row(error * error)
    return {f"{machine.name}.reconstruction_error": reduce(add, errors.values())} | errors


def _cross_entropies(machine: Machine, rebuilt: States) -> dict[str, Value]:
    found = {}
    for i, x in machine.visible.items():
        group, mean = machine.groups[i], rebuilt[i]
        if isinstance(group.units, Binary | Categorical):
            terms = x * apply("log", mean + _TINY)
            if isinstance(group.units, Binary):
                terms += (1 - x) * apply("log", apply("maximum", 1 - mean, _TINY))
            found[f"{group.name}.cross_entropy"] = -ops.sum_each_row(terms)
    return found


def value_named(graph: LayerGraph, name: str) -> str:
    """Resolve a user's name for a value. A dbm with an `order` stands in for its rbms."""
    layers = graph.layers
    for machine in (x for x in layers.values() if x.dbm.order):
        if name in machine.input:
            return f"{machine.name}.{name}"
        for read in (x for rbm in machine.input for x in layers[rbm].input):
            scaled = layers[read].input if layers.get(read, machine).HasField("scale") else ()
            if name in (f"{x}.reconstruction" for x in (read, *scaled)):
                return f"{machine.name}.{read}"
    return name
