"""Compiles a stage's training step, and the program that initialises its state."""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from mininet.compiler import INT, Batch, Target, Updates, Value, ops
from mininet.compiler.gradients import gradients, lower_differentiated
from mininet.compiler.micro_batches import in_passes
from mininet.data.feed import Feed
from mininet.layers.net import Net
from mininet.layers.objective import Objective
from mininet.layers.parameters import Parameter
from mininet.runtime import tasks
from mininet.runtime.model import CheckedModel
from mininet.runtime.tasks import EVERY_BATCH, STAGE_STEP, STEP, Pass, Task
from mininet.schema import Stage, overridden, pb, solver_problems
from mininet.solvers.descent import Descent

FAULT = ops.slot("scratch/fault", (), INT)
NO_FAULT = np.iinfo(np.int64).max
_CODES_PER_STEP = 1 << 20


class Watcher:
    """Marks values whose first NaN or infinity the device should note in FAULT."""

    def __init__(self) -> None:
        self._subjects: list[str] = []
        self._stamp = STEP * _CODES_PER_STEP

    def __call__(self, value: Value, subject: str) -> Value:
        self._subjects.append(subject)
        return ops.watch(value, self._stamp, len(self._subjects) - 1, FAULT)

    def explain(self, fault: int) -> tuple[int, str]:
        """Decode a fault into its step, counting from 1, and the value that was not finite."""
        step, code = divmod(fault, _CODES_PER_STEP)
        return step + 1, self._subjects[code]


@dataclass(frozen=True)
class CompiledStage:
    stage: Stage
    step: Task
    start: Task | None  # sets the state that does not begin at zero
    watcher: Watcher
    validation: Task | None = None
    test: Task | None = None  # only the last stage is tested
    sample_metrics: Task | None = None  # metrics on training rows, to compare with validation
    monitor: str = ""

    @property
    def tasks(self) -> list[Task]:
        every = [self.step, self.start, self.validation, self.test, self.sample_metrics]
        return [task for task in every if task]

    def validate_every(self, solver: pb.Solver | None = None) -> int:
        """Return the steps between validations, under the stage's solver or another."""
        solver = solver or self.stage.solver
        return solver.validate_every or max(self.step.feed.batches, solver.report_every)

    @property
    def test_every(self) -> int:
        return self.stage.solver.test_every if self.test else 0


def compile_stage(model: CheckedModel, stage: Stage, feed: Feed, target: Target) -> CompiledStage:
    watch, passes = Watcher(), []
    net = _training_net(model, stage, feed, watch)
    own, free = net.layer_objectives.get(stage.objectives[0]), model.trainable(stage, net)
    for solver, batches in own.phases(stage.solver) if own else [(stage.solver, EVERY_BATCH)]:
        goal = net.objective(replace(stage, solver=solver), STAGE_STEP)
        metrics, updates = tasks.add_up(goal.metrics, net.batch, "state")
        updates |= tasks.weight_seen(net.batch) | goal.updates
        updates |= _descend(model, stage, net, goal, watch)
        updates |= {STEP: STEP + 1, STAGE_STEP: STAGE_STEP + 1}
        # Lower the same composites as the gradient did, or the metrics would compute them again.
        lowered = lower_differentiated(list(updates.values()), goal.value, list(free))
        updates = dict(zip(updates, lowered, strict=True))
        passes += [x._replace(batches=batches) for x in _passes(model, updates, net.batch, target)]
        if goal.periodic:
            updates, every = goal.periodic
            due = batches[-batches.start % every :: every]
            passes.append(Pass(tasks.compiled(model, updates, target), batches=due))
    step = Task(passes, feed, metrics, trains=True)
    if not (initial := own and own.initial_batch(stage.solver, feed.batch_size)):
        return CompiledStage(stage, step, None, watch)

    rows, in_micro_batches = initial
    feed = replace(feed, batch_size=rows)
    feed = replace(feed, micro_rows=0) if feed.shard and not in_micro_batches else feed
    net = _training_net(model, stage, feed, Watcher())
    with ops.made_in(ops.Origin(stage.objectives[0])):
        updates = net.layer_objectives[stage.objectives[0]].initial_state(stage.solver)
    start = Task(_passes(model, updates, net.batch, target), feed)
    shards = {ops.slot_name(x): feed.shard for x in updates if x.rows and feed.shard}
    return CompiledStage(stage, replace(step, shards=shards), start, watch)


def _training_net(model: CheckedModel, stage: Stage, feed: Feed, watch: Watcher) -> Net:
    batch = Batch.for_training(feed.batch_size, model.seed, STEP, feed.micro_rows)
    data, batch = feed.draw(STAGE_STEP, batch, model.dtype)
    # A layer with its own objective changes nothing below it, batch norm's statistics included.
    alone = stage.objectives[0] in model.shape_net.layer_objectives
    fixed = {name for name in model.graph.layers if alone or stage.freezes(name)}
    wanted = [*stage.objectives, *stage.metrics]
    return model.net(wanted, data, batch, watch=watch, frozen=fixed)


def _passes(model: CheckedModel, updates: Updates, batch: Batch, target: Target) -> list[Pass]:
    return [Pass(tasks.compiled(model, x, target), times) for x, times in in_passes(updates, batch)]


def _descend(
    model: CheckedModel, stage: Stage, net: Net, goal: Objective, watch: Watcher
) -> Updates:
    """Return new values for the parameters that the stage changes, and for the solver's state."""
    free = model.trainable(stage, net)
    if not (found := gradients(goal.value, list(free))):
        frozen = any(each.trained and each.slot not in free for each in net.parameters)
        remedy = "Freeze less." if frozen else "Put a layer with weights before the loss."
        problem = f'stage "{stage.name}" has nothing to train. {remedy}'
        raise model.spec.error((*stage.field_path, "freeze"), problem)

    with ops.made_in(ops.Origin(phase="update")):
        descents = _descents(model, stage, free)
        found = Descent(stage.solver, STAGE_STEP, model.dtype).clipped(found)
    changes = {}
    for slot, gradient in found.items():
        with ops.made_in(ops.Origin(free[slot].layer, "update")):
            factors = free[slot].settings.rate_factor, free[slot].decay_factor
            square = partial(watch, subject=f"the squared gradient of {_describe(slot)}")
            changes[slot] = descents[slot].change(slot, gradient, *factors, square)

    distinct = dict.fromkeys(descents.values())
    updates = {slot: x for each in distinct for slot, x in each.updates.items()}
    changes = goal.adjust(changes)
    statistics = {slot: x for scope in net.scopes.values() for slot, x in scope.updates.items()}
    for slot in [*changes, *statistics]:
        with ops.made_in(ops.Origin(ops.slot_name(slot).split("/")[1], "update")):
            new = statistics.get(slot) or descents[slot].limited(slot + changes[slot])
            updates[slot] = watch(new, _describe(slot))
    return updates


def _describe(parameter: Value) -> str:
    _, layer, name = ops.slot_name(parameter).split("/")
    return f'the {name} of layer "{layer}"'


def _descents(
    model: CheckedModel, stage: Stage, free: dict[Value, Parameter]
) -> dict[Value, Descent]:
    """Return each parameter's `Descent`. Equal solvers share one, with its rate and momentum."""
    by_solver: dict[str, Descent] = {}
    for each in free.values():
        if (key := str(each.settings.solver)) not in by_solver:
            solver = overridden(stage.solver, each.settings.solver)
            for name, problem in solver_problems(solver):
                raise model.spec.error((*each.field_path, "solver", name), problem)
            by_solver[key] = Descent(solver, STAGE_STEP, model.dtype)
    return {slot: by_solver[str(each.settings.solver)] for slot, each in free.items()}
