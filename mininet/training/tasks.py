"""Compiles the programs of a run: a stage's start and step, evaluation and prediction.

Slots are named by what becomes of them: `params/` and `statistics/` last the whole run, `state/`
last a stage and are saved with it, `scratch/` are never saved, and `data/` are the cache's.
"""

from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from mininet.backends.base import Unsuited
from mininet.compiler import ops
from mininet.compiler.batch import Batch
from mininet.compiler.gradients import gradients
from mininet.compiler.micro_batches import in_passes
from mininet.compiler.ops import DOUBLE, INT, Updates, Value
from mininet.compiler.program import Program, Target, compile_program
from mininet.data.feed import Feed
from mininet.errors import suggest
from mininet.layers.net import Net
from mininet.layers.objectives import Objective, objective
from mininet.layers.parameters import Parameter
from mininet.layers.scope import SplitMetric
from mininet.schema.graph import is_machine
from mininet.schema.stages import Stage
from mininet.solvers.descent import Descent
from mininet.training.setup import Setup

STEP = ops.slot("state/step", (), INT)  # in the whole run
STAGE_STEP = ops.slot("state/stage_step", (), INT)
BATCH_NUMBER = ops.slot("scratch/batch_number", (), INT)
FAULT = ops.slot("scratch/fault", (), INT)
# Of the rows that a stage's metrics have added up. A whole split's weights add up to its rows.
WEIGHT_SEEN = ops.slot("state/weight_seen", (), DOUBLE)
OUTPUT = "scratch/output/"  # and the name of a layer

NO_FAULT = np.iinfo(np.int64).max
_CODES_PER_STEP = 1 << 20


@dataclass(frozen=True, eq=False)
class Task:
    programs: list[tuple[Program, int]]  # for each batch: in turn, each so many times
    feed: Feed
    metrics: dict[str, Value]  # the slots that add them up
    split_metrics: dict[str, SplitMetric] = field(default_factory=dict)  # their values are slots

    @cached_property
    def slots(self) -> dict[str, Value]:
        return {name: slot for each, _ in self.programs for name, slot in each.slots.items()}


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
    feed = setup.training_feed(stage)
    batch = Batch.for_training(feed.batch_size, setup.spec.model.seed, STEP, stage.rows_at_once)
    watch = Watcher()
    data, batch = feed.draw(STAGE_STEP, batch, setup.dtype)
    # A machine's stage changes nothing below it, batch norm's statistics included.
    alone = is_machine(setup.graph.layers[stage.objectives[0]])
    fixed = setup.graph.layers if alone else set(stage.written.freeze)
    wanted = [*stage.objectives, *stage.metrics]
    net = Net(setup.graph, wanted, data, batch, setup.dtype, watch, fixed)
    goal = objective(net, stage, STAGE_STEP)

    metrics, updates = _add_up(goal, batch, "state")
    if batch.weights:
        ones = ops.constant(1, DOUBLE, (batch.size,), rows=True)
        updates[WEIGHT_SEEN] = WEIGHT_SEEN + batch.total(ones)
    updates |= goal.updates | _descend(setup, stage, net, goal, watch)
    updates |= {STEP: STEP + 1, STAGE_STEP: STAGE_STEP + 1}

    def programs(updates: Updates) -> list[tuple[Program, int]]:
        return [
            (_compiled(setup, each, target), times) for each, times in in_passes(updates, batch)
        ]

    start = Task(programs(goal.start), feed, {}) if goal.start else None
    return Training(start, Task(programs(updates), feed, metrics), watch)


def evaluation(setup: Setup, stage: Stage, split: str, target: Target) -> Task:
    feed = setup.weighted_feed(stage, split)
    net = _one_pass(setup, feed, [*stage.objectives, *stage.metrics])
    metrics, updates = _add_up(objective(net, stage, STAGE_STEP), net.batch, "scratch")
    weights, handed = net.batch.weights or ops.constant(1, DOUBLE, (net.batch.size,)), {}
    for name, metric in _split_metrics(net, stage).items():
        values = enumerate([*metric.values, weights])
        slots = {ops.slot(f"{OUTPUT}{name}/{n}", x.shape, x.dtype): x for n, x in values}
        updates |= slots
        handed[name] = replace(metric, values=tuple(slots))
    return replace(_pass_task(setup, updates, feed, metrics, target), split_metrics=handed)


def prediction(setup: Setup, feed: Feed, layers: list[str], target: Target) -> Task:
    values = _one_pass(setup, feed, layers).values
    outputs = {ops.slot(OUTPUT + x, values[x].shape, setup.dtype): values[x] for x in layers}
    return _pass_task(setup, outputs, feed, {}, target)


def monitored_metric(setup: Setup, stage: Stage, task: Task) -> str:
    known = [*task.metrics, *_split_metrics(setup.outline, stage)]
    name = stage.written.monitor or known[0]
    if name not in known:
        message = f'stage "{stage.name}" has no metric "{name}". {suggest(name, known)}'
        raise setup.spec.error((*stage.route, "monitor"), message)
    return name


def _split_metrics(net: Net, stage: Stage) -> dict[str, SplitMetric]:
    own = ((name, net.scopes[name].split_metrics) for name in stage.metrics)
    return {f"{name}.{key}": metric for name, found in own for key, metric in found.items()}


def _one_pass(setup: Setup, feed: Feed, wanted: list[str]) -> Net:
    batch = Batch.for_split(feed.batch_size, setup.spec.model.seed, feed.rows, BATCH_NUMBER)
    return Net(setup.graph, wanted, *feed.draw(BATCH_NUMBER, batch, setup.dtype), setup.dtype)


def _compiled(setup: Setup, updates: Updates, target: Target) -> Program:
    try:
        return compile_program(updates, target)
    except Unsuited as error:
        place = setup.spec.place((*setup.graph.routes[error.layer], "conv", "algorithm"))
        raise Unsuited(f"{place}: {error}", error.layer) from None


def _pass_task(
    setup: Setup, updates: Updates, feed: Feed, metrics: dict[str, Value], target: Target
) -> Task:
    program = _compiled(setup, updates | {BATCH_NUMBER: BATCH_NUMBER + 1}, target)
    return Task([(program, 1)], feed, metrics)


def _add_up(goal: Objective, batch: Batch, kind: str) -> tuple[dict[str, Value], Updates]:
    totals = {name: ops.slot(f"{kind}/metrics/{name}", (), DOUBLE) for name in goal.metrics}
    sums = {name: batch.total(ops.cast(x, DOUBLE)) for name, x in goal.metrics.items()}
    return totals, {total: total + sums[name] for name, total in totals.items()}


def _descend(setup: Setup, stage: Stage, net: Net, goal: Objective, watch: Watcher) -> Updates:
    """New values for the parameters that the stage changes, and for the solver's state."""
    free = _free_parameters(setup, stage, net)
    if not (found := gradients(goal.value, list(free))):
        frozen = any(each.trained and each.slot not in free for each in net.parameters)
        remedy = "Freeze less." if frozen else "Put a layer with weights before the loss."
        problem = f'stage "{stage.name}" has nothing to train. {remedy}'
        raise setup.spec.error((*stage.route, "freeze"), problem)

    with ops.made_in(ops.Origin(phase="update")):
        descent = Descent(stage.solver, STAGE_STEP, setup.dtype)
        found = descent.clipped(found)
    changes = {}
    for slot, gradient in found.items():
        with ops.made_in(ops.Origin(free[slot].layer, "update")):
            factors = free[slot].settings.rate_factor, free[slot].decay_factor
            changes[slot] = descent.change(slot, gradient, *factors)

    updates = dict(descent.updates)
    changes = goal.adjust(changes)
    statistics = {slot: x for scope in net.scopes.values() for slot, x in scope.updates.items()}
    for slot in [*changes, *statistics]:
        _, layer, name = ops.slot_name(slot).split("/")
        with ops.made_in(ops.Origin(layer, "update")):
            new = statistics.get(slot) or descent.limited(slot + changes[slot])
            updates[slot] = watch(new, f'the {name} of layer "{layer}"')
    return updates


def _free_parameters(setup: Setup, stage: Stage, net: Net) -> dict[Value, Parameter]:
    frozen, outline = set(stage.written.freeze), setup.outline
    for name in frozen & net.machines.keys():
        if net.machines[name].deep:  # its parameters are its rbms'
            frozen |= set(setup.graph.layers[name].input)
    held = {key for name in frozen for key in outline.scopes[name].used}
    free = {
        each.slot: each
        for each in net.parameters
        if each.trained and not each.settings.frozen and ops.slot_name(each.slot) not in held
    }
    machine = net.machines.get(stage.objectives[0])
    if machine and stage.solver.sampler.centred:
        for x in [*machine.weights, *(bias for group in machine.groups for bias in group.biases)]:
            if x not in free:
                why = "frozen" if isinstance(x.op, ops.Slot) else "transposed"
                problem = f'centring moves every bias of "{machine.name}", but "{x.origin.layer}"'
                remedy = f"Remove `centred` or `{'freeze' if frozen else why}`."
                raise setup.spec.error((*stage.route, "freeze"), f"{problem} is {why}. {remedy}")
    return free
