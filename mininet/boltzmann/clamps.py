"""Hidden units that are held at given values while a machine is sampled."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from mininet.boltzmann.machine import Machine
from mininet.boltzmann.unit_settings import type_name
from mininet.boltzmann.units import Categorical, Discrete
from mininet.compiler import ops
from mininet.errors import InputError, suggest

Clamps = Mapping[tuple[int, int], float]  # by the numbers of the group and of the unit
_LARGEST = 1000


def checked_clamps(machine: Machine, given: Mapping[str, Any]) -> Clamps:
    """Read clamps by names such as "h.3", which is the fourth unit of layer h."""
    hidden, found = {machine.groups[i].name: i for i in machine.hidden}, {}
    for name, value in given.items():
        layer, _, unit = name.partition(".")
        if layer not in hidden:
            problem = f'cannot clamp "{name}": "{layer}" is not a hidden layer of "{machine.name}".'
            raise InputError(f"{problem} {suggest(layer, hidden)}")
        units, size = machine.groups[hidden[layer]].units, machine.groups[hidden[layer]].bias.size
        if not (unit.isascii() and unit.isdecimal() and len(unit) < 10 and int(unit) < size):
            remedy = f"Name one from {layer}.0 to {layer}.{size - 1}."
            raise InputError(f'"{name}" is not a unit. {remedy}')
        if isinstance(units, Categorical):
            raise InputError(
                f'"{layer}" is CATEGORICAL, so its units cannot be clamped one by one.'
            )
        try:
            (number,) = np.ravel(value).astype(float).tolist()
        except (TypeError, ValueError):
            raise InputError(f'"{name}" needs one number, as in --clamp {name}=1.') from None
        low, high = np.clip(units.bounds, -_LARGEST, _LARGEST)
        is_discrete = isinstance(units, Discrete)
        if not (number in (low, high) if is_discrete else low <= number <= high):
            remedy = f"{low:g} or {high:g}" if is_discrete else f"one from {low:g} to {high:g}"
            problem = f'"{name}" is {type_name(units)}, so {number:g} is not a valid state.'
            raise InputError(f"{problem} Give {remedy}.")
        found[hidden[layer], int(unit)] = number
    return found


def clamped(machine: Machine, clamps: Clamps) -> Machine:
    """Return the machine in which what the clamped units send is part of their neighbours' biases.

    Those units lose their weights, so a second call changes nothing.
    """
    groups, weights = list(machine.groups), list(machine.weights)
    for i in dict.fromkeys(group for group, _ in clamps):
        size, dtype = groups[i].bias.size, groups[i].bias.dtype
        place = ops.position("column", (1, size), rows=False)
        state, free = ops.constant(0, dtype, (1, size)), ops.constant(1, dtype, (1, size))
        for unit, value in ((unit, x) for (group, unit), x in clamps.items() if group == i):
            here = ops.cast(ops.apply("equal", place, unit), dtype)
            state, free = state + here * value, free - here
        for n, edge in enumerate(machine.edges):
            if i in (edge.lower, edge.upper):
                upward = edge.lower == i
                j, factor = (
                    (edge.upper, edge.up_factor) if upward else (edge.lower, edge.down_factor)
                )
                sent = ops.matmul(state, weights[n], transpose_b=upward) * factor
                bias = groups[j].bias + ops.reshape(sent, groups[j].bias.shape)
                groups[j] = replace(groups[j], biases=(bias,))
                weights[n] *= free if upward else ops.reshape(free, (size, 1))
    return replace(machine, groups=groups, weights=weights)
