"""Compiles the programs of a run: a stage's start and step, evaluation and prediction.

Slots are named by what becomes of them: `params/` and `statistics/` last the whole run, `state/`
last a stage and are saved with it, `scratch/` are never saved, and `data/` are the cache's.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from mininet.compiler import ops
from mininet.compiler.batch import Batch
from mininet.compiler.gradients import gradients
from mininet.compiler.micro_batches import in_passes
from mininet.compiler.ops import DOUBLE, INT, Value
from mininet.compiler.program import Program, Target, compile_program
from mininet.data.feed import Feed
from mininet.errors import suggest
from mininet.layers.net import Net
from mininet.layers.objectives import Objective, Updates, objective
from mininet.schema.stages import Stage
from mininet.solvers.methods import Descent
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
    net = Net(setup.graph, stage.objectives, data, batch, setup.dtype, watch)
    goal = objective(net, stage.objectives, stage.solver.sampler, STAGE_STEP)

    metrics, updates = _add_up(goal, batch, "state")
    if batch.weights:
        ones = ops.constant(1, DOUBLE, (batch.size,), rows=True)
        updates[WEIGHT_SEEN] = WEIGHT_SEEN + batch.total(ones)
    updates |= goal.updates | _descend(setup, stage, net, goal, watch)
    updates |= {STEP: STEP + 1, STAGE_STEP: STAGE_STEP + 1}

    def programs(updates: Updates) -> list[tuple[Program, int]]:
        return [(compile_program(each, target), times) for each, times in in_passes(updates, batch)]

    start = Task(programs(goal.start), feed, {}) if goal.start else None
    return Training(start, Task(programs(updates), feed, metrics), watch)


def evaluation(setup: Setup, stage: Stage, split: str, target: Target) -> Task:
    feed = setup.weighted_feed(stage, split)
    net = _one_pass(setup, feed, stage.objectives)
    goal = objective(net, stage.objectives, stage.solver.sampler, STAGE_STEP)
    metrics, updates = _add_up(goal, net.batch, "scratch")
    return _pass_task(updates, feed, metrics, target)


def prediction(setup: Setup, feed: Feed, layers: list[str], target: Target) -> Task:
    values = _one_pass(setup, feed, layers).values
    outputs = {ops.slot(OUTPUT + x, values[x].shape, setup.dtype): values[x] for x in layers}
    return _pass_task(outputs, feed, {}, target)


def monitored_metric(setup: Setup, stage: Stage, task: Task) -> str:
    name = stage.written.monitor or next(iter(task.metrics))
    if name not in task.metrics:
        message = f'stage "{stage.name}" has no metric "{name}". {suggest(name, task.metrics)}'
        raise setup.spec.error((*stage.route, "monitor"), message)
    return name


def _one_pass(setup: Setup, feed: Feed, wanted: list[str]) -> Net:
    batch = Batch.for_split(feed.batch_size, setup.spec.model.seed, feed.rows, BATCH_NUMBER)
    return Net(setup.graph, wanted, *feed.draw(BATCH_NUMBER, batch, setup.dtype), setup.dtype)


def _pass_task(updates: Updates, feed: Feed, metrics: dict[str, Value], target: Target) -> Task:
    program = compile_program(updates | {BATCH_NUMBER: BATCH_NUMBER + 1}, target)
    return Task([(program, 1)], feed, metrics)


def _add_up(goal: Objective, batch: Batch, kind: str) -> tuple[dict[str, Value], Updates]:
    totals = {name: ops.slot(f"{kind}/metrics/{name}", (), DOUBLE) for name in goal.metrics}
    sums = {name: batch.total(ops.cast(x, DOUBLE)) for name, x in goal.metrics.items()}
    return totals, {total: total + sums[name] for name, total in totals.items()}


def _descend(setup: Setup, stage: Stage, net: Net, goal: Objective, watch: Watcher) -> Updates:
    """New values for the parameters that the stage trains, and for the solver's state."""
    frozen, route = set(stage.written.freeze), (*stage.route, "freeze")
    for name in frozen & net.machines.keys():
        if net.machines[name].deep:  # its parameters are its rbms'
            frozen |= set(setup.graph.layers[name].input)
    machine = net.machines.get(stage.objectives[0])
    if machine and stage.solver.sampler.centred:
        for each in net.parameters:
            if each.layer in frozen and each.slot in machine.weights:
                problem = (
                    f'centring moves every bias of "{machine.name}", but "{each.layer}" is frozen.'
                )
                raise setup.spec.error(route, f"{problem} Remove `centred` or `freeze`.")

    descent = Descent(stage.solver, STAGE_STEP, setup.dtype)
    free = {each.slot: each for each in net.parameters if each.layer not in frozen}
    changes = {}
    for slot, gradient in gradients(goal.value, list(free)).items():
        with ops.in_layer(free[slot].layer):
            changes[slot] = descent.change(slot, gradient, free[slot].decays)
    if not changes:
        remedy = "Freeze fewer layers." if frozen else "Put a layer with weights before the loss."
        raise setup.spec.error(route, f'stage "{stage.name}" has nothing to train. {remedy}')

    updates = dict(descent.updates)
    for slot, change in goal.adjust(changes).items():
        _, layer, name = ops.slot_name(slot).split("/")
        with ops.in_layer(layer):
            updates[slot] = watch(slot + change, f'the {name} of layer "{layer}"')
    return updates
