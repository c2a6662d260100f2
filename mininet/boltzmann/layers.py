"""The rbm and dbm layers. Each is one node of the graph, and declares a Machine."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from mininet.boltzmann.contrastive import TrainableMachine
from mininet.boltzmann.holes import with_known_cells
from mininet.boltzmann.machine import Group, Machine, States, machines_of
from mininet.boltzmann.monitors import label_accuracies
from mininet.boltzmann.ordered import reconstructions
from mininet.boltzmann.stack import Evidence
from mininet.boltzmann.unit_settings import hidden_units, visible_units
from mininet.boltzmann.units import DoubleRectified, Real, ReplicatedSoftmax, Units, words_in
from mininet.compiler import Array, Edge, Shape, Value, ops
from mininet.data.feed import Input
from mininet.data.transforms import transformed_mean
from mininet.errors import listed, suggest
from mininet.layers.parameters import ZERO, ColumnRange, FromData, Start
from mininet.layers.scope import Scope
from mininet.schema import merged_for, pb

_SMALL_WEIGHTS = pb.Parameter(gaussian=0.01)
_STEPS_FOR_HOLES = 10  # of an rbm's mean field, if it infers missing cells
_SHAPE_OF_DRELU = ("log_scale", "skew", "gap")
_LEAST_DEVIATION = 0.01  # times the initial one; a constant column would drive it to zero


def rbm(scope: Scope, settings: pb.Rbm, *inputs: Value) -> Value:
    _refuse_repeats(scope)
    widths = [math.prod(x.shape[1:]) for x in inputs]
    groups, weights, edges, top = [], [], [], len(inputs)
    for index, (name, x) in enumerate(zip(scope.layer.input, inputs, strict=True)):
        columns = ColumnRange(name, sum(widths[:index]), sum(widths)) if len(inputs) > 1 else None
        shape = (settings.units, widths[index])
        weight = _input_parameter(scope, "weight", name, shape, _SMALL_WEIGHTS, columns)
        own = merged_for(name, settings.visible, pb.Units())
        factors = own.up_factor or settings.up_factor, own.down_factor or settings.down_factor
        edges.append(Edge(index, top, *factors))
        groups.append(with_known_cells(scope, _visible_group(scope, name, x, columns)))
        if isinstance(groups[-1].units, ReplicatedSoftmax):
            whole = columns and ColumnRange(name, 0, settings.units)
            bias = scope.parameter("word_bias", (settings.units,), ZERO, whole)
            weight += ops.reshape(bias, (settings.units, 1))  # so each word adds it once
        weights.append(weight)
    needs = {"log_deviation": "`learn_deviation: true`", "word_bias": "REPLICATED_SOFTMAX units"}
    needs |= dict.fromkeys(_SHAPE_OF_DRELU, "DRELU hidden units")
    groups.append(_hidden_group(scope))
    for field in filter(settings.HasField, needs):
        if field not in scope.asked:
            raise scope.wrong(field, f"has {field}, which needs {needs[field]}. Remove it.")

    machine = TrainableMachine(scope.name, groups, edges, weights, scope.batch)
    if machine.holed:
        machine = replace(machine, mean_field_steps=_STEPS_FOR_HOLES)
    scope.layer_objectives[scope.name] = machine
    scope.split_metrics |= label_accuracies(machine)
    states = machine.visible
    if machine.mean_field_steps:
        states = machine.mean_field(states, machine.mean_field_steps, known=machine.known)
    scope.outputs["free_energy"] = ops.cast(machine.free_energy(states), scope.dtype)
    return machine.mean(top, states)


def _hidden_group(scope: Scope) -> Group:
    shape = (scope.layer.rbm.units,)
    bias, units = scope.parameter("bias", shape, ZERO), hidden_units(scope)
    if isinstance(units, DoubleRectified):
        size, skew, gap = (scope.parameter(name, shape, ZERO) for name in _SHAPE_OF_DRELU)
        up, down = ops.apply("exp", size + skew), ops.apply("exp", size - skew)
        units = units.with_operands(up, down, gap)
    return Group(scope.name, units, (bias,))


def _input_parameter(
    scope: Scope, field: str, name: str, shape: Shape, start: Start, columns: ColumnRange | None
) -> Value:
    """Declare one input's parameter, with the settings in its `visible` block if it has any."""
    own = merged_for(name, scope.layer.rbm.visible, pb.Units())
    if not (columns and own.HasField(field)):
        return scope.parameter(field, shape, start, columns)
    whole = ColumnRange(name, 0, shape[-1])
    return scope.parameter(field, shape, start, whole, given=getattr(own, field))


def _visible_group(scope: Scope, name: str, x: Value, columns: ColumnRange | None) -> Group:
    units, settings = visible_units(scope, name, x)
    x = ops.flatten(x)
    matching = FromData(name, partial(_bias_for_mean, units, settings.deviation))
    start = matching if name in scope.graph.data else ZERO
    bias = _input_parameter(scope, "visible_bias", name, x.shape[1:], start, columns)
    group = Group(name, units, (bias,), x)
    if isinstance(units, Real) and settings.learn_deviation:
        first = pb.Parameter(constant=math.log(settings.deviation))
        deviation = ops.apply("exp", scope.parameter("log_deviation", x.shape[1:], first, columns))
        least = settings.deviation * _LEAST_DEVIATION
        return replace(group, deviation=ops.apply("maximum", deviation, least))
    if settings.deviation != 1:
        return replace(group, deviation=ops.constant(settings.deviation, x.dtype))
    if isinstance(units, ReplicatedSoftmax):
        usual = scope.statistic(f"words.{name}", (1,), FromData(name, _usual_words))
        usual = ops.constant(settings.words, x.dtype) if settings.words else usual
        return replace(group, units=units.with_operands(words_in(x)), usual_words=usual)
    lower = scope.layer_objectives.get(name)
    if isinstance(lower, Machine) and not lower.deep and lower.groups[-1].units == units:
        return replace(group, lower=lower)
    return group


def _bias_for_mean(units: Units, deviation: float, rows: Input, found: dict[str, Array]) -> Array:
    """Return the bias that gives these units the mean of the training rows."""
    mean = transformed_mean(rows.table, rows.settings, rows.shape, found)
    return units.bias_for(mean / deviation)


def _usual_words(rows: Input, _: object) -> Array:
    """Return the mean sum of the training rows that are not empty."""
    return np.full(1, rows.settings.row_sum or rows.table.row_sums.usual * rows.settings.scale)


def dbm(scope: Scope, settings: pb.Dbm, *_: Value) -> Value:
    machine, scope.members = _joined(scope, settings), scope.layer.input
    number = {group.name: i for i, group in enumerate(machine.groups)}
    inputs = {machine.groups[i].name: x for i, x in machine.visible.items()}
    masks: States = {}
    for index, drop in enumerate(settings.dropout):
        place = ("dbm", "dropout", index)
        if drop.name not in number:
            raise scope.error(f'has no units "{drop.name}". {suggest(drop.name, number)}', *place)
        if (i := number[drop.name]) in masks:
            raise scope.error(f'drops "{drop.name}" twice. Keep one.', *place)
        like = machine.zeros(i, next(iter(inputs.values())))
        mask = scope.plain_mask if settings.order else scope.dropout_mask
        masks[i] = mask(f"mask/{drop.name}", like, drop.rate)
    if settings.order:
        if sorted(settings.order) != sorted(scope.layer.input):
            problem = f"must list each of {listed(scope.layer.input)} once in `order`."
            raise scope.wrong("order", problem)
        order = tuple(number[name] for name in settings.order)
        machine = replace(machine, order=order, masks=masks)
    if settings.order and machine.known:
        raise scope.wrong("order", "has an `order`, and data with `missing`. Remove one of them.")
    scope.layer_objectives[scope.name] = machine
    scope.split_metrics |= label_accuracies(machine)
    for index, name in enumerate(settings.infer):
        if name not in inputs:
            problem = f'cannot infer "{name}", which is not one of its inputs.'
            raise scope.error(f"{problem} {suggest(name, inputs)}", "dbm", "infer", index)
    if inputs.keys() <= set(settings.infer):
        raise scope.wrong("infer", "infers all its inputs. Leave one to infer them from.")

    given = {number[name]: x for name, x in inputs.items() if name not in settings.infer}
    reading = (seen := Evidence.of(machine, given)).applied_to(machine)
    states = reading.mean_field(given, machine.mean_field_steps, masks, seen.known)
    scope.outputs |= {name: states[number[name]] for name in scope.layer.input}
    for name in settings.infer:
        i = number[name]
        scope.outputs[name] = machine.groups[i].data_of(reading.mean(i, states))
    for i, x in reconstructions(reading, states).items() if settings.order else ():
        scope.outputs.setdefault(machine.groups[i].name, machine.groups[i].data_of(x))
    if not settings.infer:
        scope.outputs.setdefault("free_energy", ops.cast(machine.free_energy(states), scope.dtype))
    return scope.outputs[scope.layer.input[-1]]


def _joined(scope: Scope, settings: pb.Dbm) -> TrainableMachine:
    _refuse_repeats(scope)
    machines = machines_of(scope)
    for index, name in enumerate(scope.layer.input):
        if name not in machines or machines[name].deep:
            problem = f'joins "{name}", which is not an rbm. List only rbms.'
            raise scope.error(problem, "input", index)
        if isinstance(machines[name].groups[-1].units, DoubleRectified):
            problem = f'joins "{name}", whose DRELU units are only for an rbm by itself.'
            raise scope.error(f"{problem} Choose another type, such as RECTIFIED.", "input", index)

    groups: dict[str, Group] = {}
    edges, weights = [], []
    # The rbms were made bottom up, so a group appears as hidden before it appears as an input.
    for member in (m for name, m in machines.items() if name in scope.layer.input):
        for group in member.groups:
            if known := groups.get(group.name):
                if not _alike(known, group):
                    problem = f'gives "{group.name}" another type of unit in "{member.name}".'
                    remedy = "Give them one type and one fixed deviation in every rbm."
                    raise scope.error(f"{problem} {remedy}", "input")
                group = replace(known, biases=known.biases + group.biases)
            groups[group.name] = group
        number = [list(groups).index(group.name) for group in member.groups]
        for edge in member.edges:
            factors = (edge.up_factor, edge.down_factor) if settings.order else ()
            edges.append(Edge(number[edge.lower], number[edge.upper], *factors))
        weights += member.weights
    joined, steps = list(groups.values()), settings.mean_field_steps
    machine = TrainableMachine(scope.name, joined, edges, weights, scope.batch, steps, deep=True)

    first, second = machine.sides
    if unreached := [name for i, name in enumerate(groups) if i not in first + second]:
        remedy = "Each rbm must read another of them directly, or share an input with one."
        problem = f'has no path from "{unreached[-1]}" to its other layers.'
        raise scope.error(f"{problem} {remedy}", "input")
    for edge in edges:
        if (edge.lower in first) == (edge.upper in first):
            lower, upper = (machine.groups[i].name for i in (edge.lower, edge.upper))
            problem = f'has "{lower}" and "{upper}" in a loop of odd length,'
            problem += " so it cannot sample alternate layers."
            raise scope.error(f"{problem} Remove that connection.", "input")
    return machine


def _alike(first: Group, second: Group) -> bool:
    if isinstance(first.units, ReplicatedSoftmax):
        return isinstance(second.units, ReplicatedSoftmax)
    deviations = {group.deviation and group.deviation.op for group in (first, second)}
    fixed = len(deviations) == 1 and not isinstance(deviations.pop(), ops.Map)
    return first.units == second.units and fixed


def _refuse_repeats(scope: Scope) -> None:
    for index, name in enumerate(scope.layer.input):
        if name in scope.layer.input[:index]:
            raise scope.error(f'lists "{name}" twice. Keep one.', "input", index)


LAYERS: dict[str, Callable[..., Value]] = {"rbm": rbm, "dbm": dbm}
