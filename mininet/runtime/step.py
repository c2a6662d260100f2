"""Compiles a stage's training step, and the start of its chains."""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from mininet.boltzmann.chains import are_apart, chain_start
from mininet.boltzmann.contrastive import data_states
from mininet.compiler import ops
from mininet.compiler.batch import Batch
from mininet.compiler.gradients import gradients, lower_differentiated
from mininet.compiler.micro_batches import in_passes
from mininet.compiler.ops import INT, Updates, Value
from mininet.compiler.program import Target
from mininet.compiler.rewrite import ancestors
from mininet.data.feed import Feed
from mininet.layers.net import Net
from mininet.layers.objective import Objective
from mininet.layers.parameters import Parameter
from mininet.runtime.model import CheckedModel
from mininet.runtime.tasks import STAGE_STEP, STEP, Pass, Task, add_up, compiled, weight_seen
from mininet.schema import mininet_pb2 as pb
from mininet.schema.graph import is_machine
from mininet.schema.solver import solver_problems, sweep_phases
from mininet.schema.stages import Stage, overridden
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
        """The step, counting from 1, and what was not finite."""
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
    glimpse: Task | None = None  # of some training rows, if the objective is a machine
    monitor: str = ""

    @property
    def tasks(self) -> list[Task]:
        every = [self.step, self.start, self.validation, self.test, self.glimpse]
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
    for solver, batches in sweep_phases(stage.solver, stage.objectives[0] in net.machines):
        goal = net.objective(replace(stage, solver=solver), STAGE_STEP)
        metrics, updates = add_up(goal.metrics, net.batch, "state")
        updates |= weight_seen(net.batch) | goal.updates | _descend(model, stage, net, goal, watch)
        updates |= {STEP: STEP + 1, STAGE_STEP: STAGE_STEP + 1}
        # Or the metrics would make again, whole, the sweeps that the gradient has in pieces.
        free = list(_free_parameters(model, stage, net))
        lowered = lower_differentiated(list(updates.values()), goal.value, free)
        updates = dict(zip(updates, lowered, strict=True))
        passes += [x._replace(batches=batches) for x in _passes(model, updates, net.batch, target)]
    start = _chain_start(model, stage, feed, target)
    step = Task(passes, feed, metrics, trains=True, chains=start.feed.share if start else None)
    return CompiledStage(stage, step, start, watch)


def _training_net(model: CheckedModel, stage: Stage, feed: Feed, watch: Watcher) -> Net:
    batch = Batch.for_training(feed.batch_size, model.seed, STEP, feed.at_once)
    data, batch = feed.draw(STAGE_STEP, batch, model.dtype)
    # A machine's stage changes nothing below it, batch norm's statistics included.
    alone = is_machine(model.graph.layers[stage.objectives[0]])
    fixed = model.graph.layers if alone else set(stage.written.freeze)
    wanted = [*stage.objectives, *stage.metrics]
    return Net(model.graph, wanted, data, batch, model.dtype, watch, fixed)


def _passes(model: CheckedModel, updates: Updates, batch: Batch, target: Target) -> list[Pass]:
    return [Pass(compiled(model, each, target), times) for each, times in in_passes(updates, batch)]


def _chain_start(model: CheckedModel, stage: Stage, feed: Feed, target: Target) -> Task | None:
    sampler, name = stage.solver.sampler, stage.objectives[0]
    if name not in model.outline.machines or sampler.method == pb.Sampler.CD:
        return None
    if sampler.chains:
        feed = replace(feed, batch_size=sampler.chains)
    if feed.share and are_apart(sampler):  # a step takes a rank's share of them as one piece
        feed = replace(feed, at_once=0)
    net = _training_net(model, stage, feed, Watcher())
    with ops.made_in(ops.Origin(name)):
        updates = chain_start(net.machines[name], data_states(net.machines[name], sampler), sampler)
    return Task(_passes(model, updates, net.batch, target), feed)


def _descend(
    model: CheckedModel, stage: Stage, net: Net, goal: Objective, watch: Watcher
) -> Updates:
    """New values for the parameters that the stage changes, and for the solver's state."""
    free = _free_parameters(model, stage, net)
    if not (found := gradients(goal.value, list(free))):
        frozen = any(each.trained and each.slot not in free for each in net.parameters)
        remedy = "Freeze less." if frozen else "Put a layer with weights before the loss."
        problem = f'stage "{stage.name}" has nothing to train. {remedy}'
        raise model.spec.error((*stage.route, "freeze"), problem)

    with ops.made_in(ops.Origin(phase="update")):
        descents = _descents(model, stage, free)
        found = Descent(stage.solver, STAGE_STEP, model.dtype).clipped(found)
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


def _descents(
    model: CheckedModel, stage: Stage, free: dict[Value, Parameter]
) -> dict[Value, Descent]:
    """Parameters with the same solver share its rate and momentum."""
    by_solver: dict[str, Descent] = {}
    for each in free.values():
        if (key := str(each.settings.solver)) not in by_solver:
            solver = overridden(stage.solver, each.settings.solver)
            for name, problem in solver_problems(solver):
                raise model.spec.error((*each.route, "solver", name), problem)
            by_solver[key] = Descent(solver, STAGE_STEP, model.dtype)
    return {slot: by_solver[str(each.settings.solver)] for slot, each in free.items()}


def _free_parameters(model: CheckedModel, stage: Stage, net: Net) -> dict[Value, Parameter]:
    frozen = model.frozen_in(stage)
    held = {key for name in frozen for key in model.outline.scopes[name].used}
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
                raise model.spec.error((*stage.route, "freeze"), f"{problem} is frozen. {remedy}")
    return free
