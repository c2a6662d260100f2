"""Compiles the programs of a run: a stage's start and step, evaluation and prediction.

Slots are named by what becomes of them: `params/` and `statistics/` last the whole run, `state/`
last a stage and are saved with it, `scratch/` are never saved, and `data/` are the cache's.
"""

import copy
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from mininet.backends.base import Unsuited
from mininet.compiler import ops
from mininet.compiler.batch import Batch
from mininet.compiler.gradients import gradients, lower_differentiated
from mininet.compiler.micro_batches import in_passes
from mininet.compiler.ops import DOUBLE, INT, Updates, Value
from mininet.compiler.program import Program, Target, compile_program
from mininet.compiler.rewrite import ancestors
from mininet.data.feed import Feed
from mininet.errors import suggest
from mininet.layers.chains import chain_start
from mininet.layers.contrastive import data_states
from mininet.layers.net import Net
from mininet.layers.objective import Objective
from mininet.layers.parameters import Parameter
from mininet.layers.scope import SplitMetric
from mininet.schema import mininet_pb2 as pb
from mininet.schema.graph import is_machine
from mininet.schema.solver import solver_problems, sweep_phases
from mininet.schema.stages import Stage, overridden
from mininet.solvers.descent import Descent
from mininet.training.setup import Setup

STEP = ops.slot("state/step", (), INT)  # in the whole run
STAGE_STEP = ops.slot("state/stage_step", (), INT)
BATCH_NUMBER = ops.slot("scratch/batch_number", (), INT)
FAULT = ops.slot("scratch/fault", (), INT)
WEIGHT_SEEN = "weight_seen"
GAP = "free_energy_gap"  # a metric that the host makes from two passes
OUTPUT = "scratch/output/"  # and the name of a layer

NO_FAULT = np.iinfo(np.int64).max
_CODES_PER_STEP = 1 << 20


class Run(NamedTuple):
    program: Program
    times: int = 1
    batches: range = range(2**62)  # those that it is for


@dataclass(frozen=True, eq=False)
class Task:
    runs: list[Run]  # for each batch, in turn
    feed: Feed
    metrics: dict[str, Value] = field(default_factory=dict)  # the slots that add them up
    split_metrics: dict[str, SplitMetric] = field(default_factory=dict)  # their values are slots
    trains: bool = False  # and so the host reads nothing between its batches

    @cached_property
    def slots(self) -> dict[str, Value]:
        return {name: slot for run in self.runs for name, slot in run.program.slots.items()}


class Watcher:
    """Marks values whose first NaN or infinity the device should note in FAULT."""

    def __init__(self) -> None:
        self._subjects: list[str] = []
        self._stamp = STEP * _CODES_PER_STEP

    def __call__(self, value: Value, subject: str) -> Value:
        self._subjects.append(subject)
        return ops.watch(value, self._stamp, len(self._subjects) - 1, FAULT)

    def explain(self, fault: int) -> tuple[int, str]:
        """The step, counting from 1, and what was not finite."""
        step, code = divmod(fault, _CODES_PER_STEP)
        return step + 1, self._subjects[code]


@dataclass(frozen=True)
class Training:
    start: Task | None
    step: Task
    watcher: Watcher


def training(setup: Setup, stage: Stage, target: Target) -> Training:
    feed, watch, runs = setup.training_feed(stage), Watcher(), []
    net = _training_net(setup, stage, feed, watch)
    for solver, batches in sweep_phases(stage.solver, stage.objectives[0] in net.machines):
        goal = net.objective(replace(stage, solver=solver), STAGE_STEP)
        metrics, updates = add_up(goal.metrics, net.batch, "state")
        updates |= _weight_seen(net.batch) | goal.updates | _descend(setup, stage, net, goal, watch)
        updates |= {STEP: STEP + 1, STAGE_STEP: STAGE_STEP + 1}
        # Or the metrics would make again, whole, the sweeps that the gradient has in pieces.
        free = list(_free_parameters(setup, stage, net))
        lowered = lower_differentiated(list(updates.values()), goal.value, free)
        updates = dict(zip(updates, lowered, strict=True))
        runs += [run._replace(batches=batches) for run in _runs(setup, updates, net.batch, target)]
    step = Task(runs, feed, metrics, trains=True)
    return Training(_chain_start(setup, stage, feed, target), step, watch)


def _training_net(setup: Setup, stage: Stage, feed: Feed, watch: Watcher) -> Net:
    batch = Batch.for_training(feed.batch_size, setup.spec.model.seed, STEP, stage.rows_at_once)
    data, batch = feed.draw(STAGE_STEP, batch, setup.dtype)
    # A machine's stage changes nothing below it, batch norm's statistics included.
    alone = is_machine(setup.graph.layers[stage.objectives[0]])
    fixed = setup.graph.layers if alone else set(stage.written.freeze)
    wanted = [*stage.objectives, *stage.metrics]
    return Net(setup.graph, wanted, data, batch, setup.dtype, watch, fixed)


def _runs(setup: Setup, updates: Updates, batch: Batch, target: Target) -> list[Run]:
    return [Run(compiled(setup, each, target), times) for each, times in in_passes(updates, batch)]


def _chain_start(setup: Setup, stage: Stage, feed: Feed, target: Target) -> Task | None:
    sampler, name = stage.solver.sampler, stage.objectives[0]
    if name not in setup.outline.machines or sampler.method == pb.Sampler.CD:
        return None
    if sampler.chains:
        feed = replace(feed, batch_size=sampler.chains)
    net = _training_net(setup, stage, feed, Watcher())
    with ops.made_in(ops.Origin(name)):
        updates = chain_start(net.machines[name], data_states(net.machines[name], sampler), sampler)
    return Task(_runs(setup, updates, net.batch, target), feed)


def evaluation(setup: Setup, stage: Stage, split: str, target: Target) -> Task:
    feed = setup.weighted_feed(stage, split)
    net = one_pass(setup, feed, [*stage.objectives, *stage.metrics])
    metrics, updates = add_up(net.objective(stage, STAGE_STEP).metrics, net.batch, "scratch")
    weights, handed = net.batch.weights or ops.constant(1, DOUBLE, (net.batch.size,)), {}
    for name, metric in _split_metrics(net, stage).items():
        values = enumerate([*metric.values, weights])
        slots = {ops.slot(f"{OUTPUT}{name}/{n}", x.shape, x.dtype): x for n, x in values}
        updates |= slots
        handed[name] = replace(metric, values=tuple(slots))
    return replace(pass_task(setup, updates, feed, metrics, target), split_metrics=handed)


def prediction(setup: Setup, feed: Feed, layers: list[str], target: Target) -> Task:
    values = one_pass(setup, feed, layers).values
    return pass_task(setup, outputs({name: values[name] for name in layers}), feed, {}, target)


def glimpse(setup: Setup, stage: Stage, name: str, feed: Feed, target: Target) -> Task:
    """A machine's mean `free_energy` over a pass, and the mean of each group, by its number."""
    net = one_pass(setup, feed, [name])
    machine = net.machines[name]
    states = data_states(machine, stage.solver.sampler)
    means = {str(i): x for i, x in states.items()} | {"free_energy": machine.free_energy(states)}
    metrics, updates = add_up(means, net.batch, "scratch")
    return pass_task(setup, updates | _weight_seen(net.batch, "scratch"), feed, metrics, target)


def monitored_metric(setup: Setup, stage: Stage) -> str:
    net = copy.copy(setup.outline)  # as in validation, where a machine has more metrics
    net.machines = {
        name: replace(machine, batch=replace(machine.batch, training=False))
        for name, machine in setup.outline.machines.items()
    }
    known = [*net.objective(stage, STAGE_STEP).metrics, *_split_metrics(net, stage)]
    known += [f"{name}.{GAP}" for name in stage.objectives if name in net.machines]
    name = stage.written.monitor or known[0]
    if name not in known:
        message = f'stage "{stage.name}" has no metric "{name}". {suggest(name, known)}'
        raise setup.spec.error((*stage.route, "monitor"), message)
    return name


def _split_metrics(net: Net, stage: Stage) -> dict[str, SplitMetric]:
    own = ((name, net.scopes[name].split_metrics) for name in stage.metrics)
    return {f"{name}.{key}": metric for name, found in own for key, metric in found.items()}


def pass_batch(setup: Setup, feed: Feed) -> tuple[dict[str, Value], Batch]:
    """The feed's values, with stand-ins for the other data, which no result may depend on."""
    batch = Batch.for_split(feed.batch_size, setup.spec.model.seed, feed.rows, BATCH_NUMBER)
    data, batch = feed.draw(BATCH_NUMBER, batch, setup.dtype)
    for name in set(setup.graph.data_read_by(setup.graph.layers)) - data.keys():
        shape = (batch.size, *setup.outline.values[name].shape[1:])
        data[name] = ops.slot(f"absent/{name}", shape, setup.dtype, rows=True)
    return data, batch


def one_pass(setup: Setup, feed: Feed, wanted: list[str]) -> Net:
    return Net(setup.graph, wanted, *pass_batch(setup, feed), setup.dtype)


def outputs(values: dict[str, Value]) -> Updates:
    return {ops.slot(OUTPUT + name, x.shape, x.dtype): x for name, x in values.items()}


def compiled(setup: Setup, updates: Updates, target: Target) -> Program:
    try:
        return compile_program(updates, target)
    except Unsuited as error:
        place = setup.spec.place((*setup.graph.routes[error.layer], "conv", "algorithm"))
        raise Unsuited(f"{place}: {error}", error.layer) from None


def pass_task(
    setup: Setup, updates: Updates, feed: Feed, metrics: dict[str, Value], target: Target
) -> Task:
    program = compiled(setup, updates | {BATCH_NUMBER: BATCH_NUMBER + 1}, target)
    return Task([Run(program)], feed, metrics)


def add_up(metrics: dict[str, Value], batch: Batch, kind: str) -> tuple[dict[str, Value], Updates]:
    totals, updates = {}, {}
    for name, x in metrics.items():
        x = ops.cast(x, DOUBLE)
        added = batch.total(x) if x.rows else x * batch.total(_ones(batch))
        total = totals[name] = ops.slot(f"{kind}/metrics/{name}", added.shape, DOUBLE)
        updates[total] = total + added
    return totals, updates


def _weight_seen(batch: Batch, kind: str = "state") -> Updates:
    """Of the rows that the metrics have added up. A whole split's weights add up to its rows."""
    seen = ops.slot(f"{kind}/{WEIGHT_SEEN}", (), DOUBLE)
    return {seen: seen + batch.total(_ones(batch))} if batch.weights else {}


def _ones(batch: Batch) -> Value:
    return ops.constant(1, DOUBLE, (batch.size,), rows=True)


def _descend(setup: Setup, stage: Stage, net: Net, goal: Objective, watch: Watcher) -> Updates:
    """New values for the parameters that the stage changes, and for the solver's state."""
    free = _free_parameters(setup, stage, net)
    if not (found := gradients(goal.value, list(free))):
        frozen = any(each.trained and each.slot not in free for each in net.parameters)
        remedy = "Freeze less." if frozen else "Put a layer with weights before the loss."
        problem = f'stage "{stage.name}" has nothing to train. {remedy}'
        raise setup.spec.error((*stage.route, "freeze"), problem)

    with ops.made_in(ops.Origin(phase="update")):
        descents = _descents(setup, stage, free)
        found = Descent(stage.solver, STAGE_STEP, setup.dtype).clipped(found)
    changes = {}
    for slot, gradient in found.items():
        with ops.made_in(ops.Origin(free[slot].layer, "update")):
            factors = free[slot].settings.rate_factor, free[slot].decay_factor
            square = partial(watch, subject=f"the squared gradient of {_named(slot)}")
            changes[slot] = descents[slot].change(slot, gradient, *factors, square)

    distinct = dict.fromkeys(descents.values())
    updates = {slot: x for each in distinct for slot, x in each.updates.items()}
    changes = goal.adjust(changes)
    statistics = {slot: x for scope in net.scopes.values() for slot, x in scope.updates.items()}
    for slot in [*changes, *statistics]:
        with ops.made_in(ops.Origin(ops.slot_name(slot).split("/")[1], "update")):
            new = statistics.get(slot) or descents[slot].limited(slot + changes[slot])
            updates[slot] = watch(new, _named(slot))
    return updates


def _named(parameter: Value) -> str:
    _, layer, name = ops.slot_name(parameter).split("/")
    return f'the {name} of layer "{layer}"'


def _descents(setup: Setup, stage: Stage, free: dict[Value, Parameter]) -> dict[Value, Descent]:
    """Parameters with the same solver share its rate and momentum."""
    by_solver: dict[str, Descent] = {}
    for each in free.values():
        if (key := str(each.settings.solver)) not in by_solver:
            solver = overridden(stage.solver, each.settings.solver)
            for name, problem in solver_problems(solver):
                raise setup.spec.error((*each.route, "solver", name), problem)
            by_solver[key] = Descent(solver, STAGE_STEP, setup.dtype)
    return {slot: by_solver[str(each.settings.solver)] for slot, each in free.items()}


def _free_parameters(setup: Setup, stage: Stage, net: Net) -> dict[Value, Parameter]:
    frozen = setup.frozen_in(stage)
    held = {key for name in frozen for key in setup.outline.scopes[name].used}
    free = {
        each.slot: each
        for each in net.parameters
        if each.trained and not each.settings.frozen and ops.slot_name(each.slot) not in held
    }
    machine = net.machines.get(stage.objectives[0])
    if machine and stage.solver.sampler.centred:
        biases = (bias for group in machine.groups for bias in group.biases)
        for x in ancestors([*machine.weights, *biases]):
            if isinstance(x.op, ops.Slot) and x not in free:
                problem = f'centring moves every bias of "{machine.name}", but "{x.origin.layer}"'
                remedy = f"Remove `centred` or `{'freeze' if frozen else 'frozen'}`."
                raise setup.spec.error((*stage.route, "freeze"), f"{problem} is frozen. {remedy}")
    return free
