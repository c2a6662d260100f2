"""A training run, compiled and laid out from its first step to its test. It touches no device."""

import math
from dataclasses import dataclass

import numpy as np

from mininet.backends.base import Planner
from mininet.boltzmann.checks import check_sparsity, check_turns, warn_of_unsuited_data
from mininet.compiler.memory import aligned
from mininet.data.feed import Feed, Input
from mininet.data.rows import InMemory
from mininet.data.table import Table
from mininet.data.transforms import stored_shape
from mininet.errors import log
from mininet.runtime import step, tasks
from mininet.runtime.budget import within_budget
from mininet.runtime.plan import Layout, Plan
from mininet.runtime.setup import Setup
from mininet.runtime.step import Training
from mininet.runtime.tasks import Task
from mininet.schema import mininet_pb2 as pb
from mininet.schema.graph import kind_of
from mininet.schema.limits import check_length
from mininet.schema.stages import Stage, data_route, rows_route, solver_route
from mininet.training.idle import warn_of_idle_settings

_LEAST_GLIMPSE = 1000  # rows


@dataclass(frozen=True)
class CompiledStage:
    stage: Stage
    training: Training
    validation: Task | None
    test: Task | None  # only the last stage is tested
    glimpse: Task | None  # of some training rows, if the objective is a machine
    monitor: str

    @property
    def tasks(self) -> list[Task]:
        every = [self.training.step, self.training.start, self.validation, self.test, self.glimpse]
        return [task for task in every if task]

    @property
    def validate_every(self) -> int:
        return self.validation_gap(self.stage.solver)

    def validation_gap(self, solver: pb.Solver) -> int:
        return solver.validate_every or max(self.training.step.feed.batches, solver.report_every)

    @property
    def test_every(self) -> int:
        return self.stage.solver.test_every if self.test else 0


class Job:
    def __init__(self, setup: Setup, planner: Planner) -> None:
        self.setup = setup
        stages = [setup.in_steps(stage) for stage in setup.stages]
        check_length(setup.graph, stages)  # again, since sweeps may rise with the steps
        self.stages = [_compile(setup, stage, planner) for stage in stages]
        self.layout = Layout(
            setup.lasting_slots(),
            [each.tasks for each in self.stages],
            at_least=_room_to_predict(setup, planner),
        )

    def plan(self, planner: Planner) -> Plan:
        return within_budget(self.setup, planner, self.layout, lambda *given: Job(*given).layout)

    def review(self, planner: Planner) -> None:
        """Names idle or unwise settings, and refuses those that lack a validation split."""
        self.setup.warn_of_device(planner)
        warn_of_idle_settings(self.setup.graph, self.setup.stages)
        for compiled in self.stages:
            _warn_of_missing_splits(self.setup, compiled)
            _require_validation(self.setup, compiled)
            _warn_of_lone_values(self.setup, compiled.stage)
            _warn_of_idle_ranks(self.setup, compiled.stage)
        warn_of_unsuited_data(self.setup, [each.training.step.feed for each in self.stages])

    def fingerprints(self) -> dict[str, str]:
        """Of the rows that shape the run's results. Test rows do not."""
        return {
            f"{compiled.stage.name}/{split}/{each.settings.name}": each.table.summary.fingerprint
            for compiled in self.stages
            for split, task in [
                ("train", compiled.training.step),
                ("validation", compiled.validation),
            ]
            for each in (task.feed.inputs if task else [])
        }


def _compile(setup: Setup, stage: Stage, planner: Planner) -> CompiledStage:
    if stage.rows.hold_out and setup.catalogue.has_own_validation(stage):
        problem = f'stage "{stage.name}" has both hold_out and validation data. Keep one.'
        raise setup.spec.error(rows_route(stage, "hold_out"), problem)
    if (machine := setup.outline.machines.get(setup.first_objective(stage))) and machine.order:
        check_turns(setup, stage, machine)
    training = step.training(setup, stage, planner)
    evaluations = {
        split: tasks.evaluation(setup, stage, split, planner)
        for split in _evaluated_splits(setup, stage)
        if not _lacking(setup, stage, split)
    }
    validation, test = evaluations.get("validation"), evaluations.get("test")
    glimpse = None
    if machine:
        check_sparsity(setup, stage, machine)
        rows = max(validation.feed.rows if validation else 0, _LEAST_GLIMPSE)
        glimpse = tasks.glimpse(setup, stage, machine.name, setup.sample_feed(stage, rows), planner)
    monitor = tasks.monitored_metric(setup, stage)
    return CompiledStage(stage, training, validation, test, glimpse, monitor)


def _evaluated_splits(setup: Setup, stage: Stage) -> list[str]:
    return ["validation", "test"] if stage.name == setup.stages[-1].name else ["validation"]


def _lacking(setup: Setup, stage: Stage, split: str) -> list[str]:
    return [name for name in stage.reads if not setup.catalogue.has(stage, name, split)]


def _warn_of_missing_splits(setup: Setup, compiled: CompiledStage) -> None:
    stage, spec = compiled.stage, setup.spec
    for split in _evaluated_splits(setup, stage):
        lacking = _lacking(setup, stage, split)
        if lacking and (lacking != stage.reads or getattr(stage.rows, split)):
            place = spec.place(data_route(setup.graph, stage, lacking[0], split))
            problem = f'data "{lacking[0]}" has no {split} file'
            log.warning(f'{place}: {problem}, so stage "{stage.name}" gives no {split} metrics.')
    if not compiled.validation and (
        stage.written.monitor or stage.solver.HasField("validate_every")
    ):
        idle = "monitor" if stage.written.monitor else "validate_every"
        log.warning(
            f"{spec.place(stage.route)}: {idle} has no effect: the stage has no validation split."
        )
    if (
        stage.solver.test_every
        and not compiled.test
        and (stage.written.solver.test_every or "test" in _evaluated_splits(setup, stage))
    ):
        place = spec.place(solver_route(stage, "test_every"))
        log.warning(f"{place}: test_every has no effect: the stage reads no test split.")


def _require_validation(setup: Setup, compiled: CompiledStage) -> None:
    solver = compiled.stage.solver
    if not compiled.validation and (solver.stop_patience or solver.schedule == pb.Solver.PLATEAU):
        field, name = ("stop_patience",) * 2 if solver.stop_patience else ("schedule", "PLATEAU")
        problem = f'{name} needs a validation split, and stage "{compiled.stage.name}" has none.'
        remedy = "Give its data `validation` files, or add `rows { hold_out: 0.1 }`."
        raise setup.spec.error(solver_route(compiled.stage, field), f"{problem} {remedy}")


def _warn_of_lone_values(setup: Setup, stage: Stage) -> None:
    rows = stage.rows_per_step % stage.rows_at_once or stage.rows_at_once  # in the last part
    trained = setup.graph.ancestors(stage.objectives).difference(stage.written.freeze)
    for layer in setup.layers_of("batch_norm") if rows == 1 else ():
        if layer.name in trained and math.prod(setup.outline.values[layer.name].shape[2:]) == 1:
            problem = f'layer "{layer.name}" will normalise one row by itself, which erases it.'
            remedy = "Change batch_size or micro_batch."
            log.warning(f"{setup.spec.place(setup.graph.routes[layer.name])}: {problem} {remedy}")


def _warn_of_idle_ranks(setup: Setup, stage: Stage) -> None:
    rows, ranks = stage.rows_at_once, setup.ranks.count
    if (busy := math.ceil(rows / math.ceil(rows / ranks))) < ranks:
        field = "micro_batch" if rows < stage.solver.batch_size else "batch_size"
        problem = (
            f'in stage "{stage.name}", {field} {rows} gives rows to only {busy} of {ranks} ranks.'
        )
        remedy = "It counts the rows of all ranks: raise it, or start fewer."
        log.warning(f"{setup.spec.place(solver_route(stage, field))}: {problem} {remedy}")


def _room_to_predict(setup: Setup, planner: Planner) -> int:
    """Enough for `predict` on any layer, from new rows of the widest stored type.

    Compiling each layer's program would take quadratic time. So one program gives every value that
    no layer reads, and room is added for the largest of the others.
    """
    graph, values = setup.graph, setup.outline.values
    stage = max(setup.stages, key=lambda stage: stage.rows_at_once)
    inputs, at_once = [], -(-stage.rows_at_once // setup.ranks.count)
    for name in graph.data_read_by(graph.layers):
        shape = setup.catalogue.shape(name)
        stored = (at_once + 1, *stored_shape(graph.data[name], shape))
        rows = InMemory(name, np.broadcast_to(0.0, stored))
        inputs.append(Input(stage.data[name], Table(rows), shape))
    # The values of these kinds may do without their second inputs.
    used = {"gaussian_noise": 1, "mean_average_precision": 1}
    read = {name for x in graph.layers.values() for name in x.input[: used.get(kind_of(x))]}
    ends = [name for name in values if name not in read]
    task = tasks.prediction(setup, Feed(inputs, at_once), ends, planner)
    largest = max(value.nbytes for value in values.values()) * at_once
    return Layout(setup.lasting_slots(), [[task]]).minimum + aligned(largest)
