"""A machine's metrics on a sample of its training rows: free-energy gap and saturation."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from mininet.boltzmann.contrastive import data_states
from mininet.boltzmann.machine import Machine, machines_of
from mininet.compiler import Array, Target
from mininet.data.feed import Feed
from mininet.runtime import CheckedModel, Task, tasks
from mininet.schema import Stage

GAP = "free_energy_gap"  # the mean free energy of a split minus that of the sample
LEAST_ROWS = 1000
_STUCK_WITHIN = 1e-3  # a unit is saturated if its mean over the data is this near a bound


def training_sample_task(
    model: CheckedModel, stage: Stage, name: str, feed: Feed, target: Target
) -> Task:
    """Return a task that averages `free_energy`, and each group's state under its number."""
    net = tasks.one_pass(model, feed, [name])
    machine = machines_of(net)[name]
    states = data_states(machine, stage.solver.sampler)
    means = {str(i): x for i, x in states.items()} | {"free_energy": machine.free_energy(states)}
    metrics, updates = tasks.add_up(means, net.batch, "scratch")
    updates |= tasks.weight_seen(net.batch, "scratch")
    return tasks.pass_task(model, updates, feed, metrics, target)


def free_energy_gap(name: str, split: dict[str, Any], sample: dict[str, Any]) -> dict[str, float]:
    return {f"{name}.{GAP}": split[f"{name}.free_energy"] - sample["free_energy"]}


def saturated(machine: Machine, means: Mapping[str, Array]) -> Iterator[tuple[str, str]]:
    """Yield the name of each hidden group whose units are mostly stuck, with a warning."""
    for i in machine.hidden:
        group, mean = machine.groups[i], means[str(i)]
        low, high = group.units.bounds
        stuck = int(((mean < low + _STUCK_WITHIN) | (mean > high - _STUCK_WITHIN)).sum())
        if stuck * 2 > len(mean):
            bounds = " or ".join(f"{x:g}" for x in (low, high) if np.isfinite(x))
            problem = f'{stuck:,} of the {len(mean):,} units of "{group.name}" are saturated'
            remedy = "Scale the inputs, or lower the learning rate or the starting parameters."
            yield group.name, f"{problem}: stuck at {bounds} whatever the row. {remedy}"
