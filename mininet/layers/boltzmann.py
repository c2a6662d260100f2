"""The rbm and dbm layers. Each is one node of the graph, and declares a Machine."""

from dataclasses import replace

from mininet.compiler import ops
from mininet.compiler.ops import Value
from mininet.compiler.sweeps import Edge
from mininet.errors import suggest
from mininet.layers.machine import Group, Machine, States
from mininet.layers.parameters import ZERO, MatchData, Share
from mininet.layers.scope import Scope
from mininet.layers.units import Binary
from mininet.schema import mininet_pb2 as pb

_SMALL_WEIGHTS = pb.Parameter(gaussian=0.01)


def rbm(scope: Scope, settings: pb.Rbm, *inputs: Value) -> Value:
    _refuse_repeats(scope)
    flat = [ops.flatten(x) for x in inputs]
    widths = [x.shape[1] for x in flat]
    groups, weights = [], []
    for index, (name, x) in enumerate(zip(scope.layer.input, flat, strict=True)):
        share = Share(name, sum(widths[:index]), sum(widths)) if len(flat) > 1 else None
        shape, units = (settings.units, widths[index]), Binary()
        weights.append(scope.parameter("weight", shape, _SMALL_WEIGHTS, share))
        start = MatchData(name, units) if name in scope.graph.data else ZERO
        bias = scope.parameter("visible_bias", shape[1:], start, share)
        groups.append(Group(name, units, (bias,), x))
    top = len(groups)
    groups.append(Group(scope.name, Binary(), (scope.parameter("bias", (settings.units,), ZERO),)))
    edges = [Edge(i, top, settings.up_factor, settings.down_factor) for i in range(top)]
    machine = scope.machines[scope.name] = Machine(scope.name, groups, edges, weights, scope.batch)

    # A factor of 2 is the same as two tied copies of the group that sends.
    field = machine.field(top, machine.visible)
    free_energy = ops.sum_each_row(groups[top].units.log_partition(field)) * -settings.down_factor
    for group, x in zip(groups, flat, strict=False):
        free_energy += ops.sum_each_row(group.units.energy(x, group.bias)) * settings.up_factor
    scope.outputs["free_energy"] = free_energy
    return groups[top].units.mean(field)


def dbm(scope: Scope, settings: pb.Dbm, *_: Value) -> Value:
    machine = scope.machines[scope.name] = _joined(scope, settings.mean_field_steps)
    number = {group.name: i for i, group in enumerate(machine.groups)}
    masks: States = {}
    for index, drop in enumerate(settings.dropout):
        place = ("dbm", "dropout", index)
        if drop.name not in number:
            raise scope.error(f'has no units "{drop.name}". {suggest(drop.name, number)}', *place)
        if (i := number[drop.name]) in masks:
            raise scope.error(f'drops "{drop.name}" twice. Keep one.', *place)
        masks[i] = scope.dropout_mask(f"mask/{drop.name}", machine.zeros(i), drop.rate)
    states = machine.mean_field(machine.visible, machine.mean_field_steps, masks)
    scope.outputs |= {name: states[number[name]] for name in scope.layer.input}
    return scope.outputs[scope.layer.input[-1]]


def _joined(scope: Scope, mean_field_steps: int) -> Machine:
    _refuse_repeats(scope)
    for index, name in enumerate(scope.layer.input):
        if name not in scope.machines or scope.machines[name].deep:
            problem = f'joins "{name}", which is not an rbm. List only rbms.'
            raise scope.error(problem, "input", index)

    groups: dict[str, Group] = {}
    edges, weights = [], []
    # The machines were made bottom up, so a hidden group is met before it is met as an input.
    for member in (m for name, m in scope.machines.items() if name in scope.layer.input):
        for group in member.groups:
            if known := groups.get(group.name):
                group = replace(known, biases=known.biases + group.biases)
            groups[group.name] = group
        number = [list(groups).index(group.name) for group in member.groups]
        edges += [Edge(number[edge.lower], number[edge.upper]) for edge in member.edges]
        weights += member.weights
    machine = Machine(
        scope.name, list(groups.values()), edges, weights, scope.batch, mean_field_steps, deep=True
    )

    first, second = machine.sides
    if apart := [name for i, name in enumerate(groups) if i not in first + second]:
        remedy = "Each rbm must read another of them directly, or share an input with one."
        raise scope.error(f'has no path from "{apart[-1]}" to its other layers. {remedy}', "input")
    for edge in edges:
        if (edge.lower in first) == (edge.upper in first):
            lower, upper = (machine.groups[i].name for i in (edge.lower, edge.upper))
            problem = f'cannot sample alternate layers: "{lower}" and "{upper}" close an odd loop.'
            raise scope.error(f"{problem} Remove that connection.", "input")
    return machine


def _refuse_repeats(scope: Scope) -> None:
    for index, name in enumerate(scope.layer.input):
        if name in scope.layer.input[:index]:
            raise scope.error(f'lists "{name}" twice. Keep one.', "input", index)
