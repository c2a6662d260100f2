"""A training run, compiled and laid out from its first step to its test. It touches no device."""

from dataclasses import dataclass

import numpy as np

from mininet.backends.base import Planner
from mininet.compiler.memory import aligned
from mininet.data.feed import Feed, Input
from mininet.data.rows import InMemory
from mininet.data.table import Table
from mininet.data.transforms import scaling_advice
from mininet.errors import log
from mininet.schema.stages import Stage, data_route, rows_route, warn_of_idle_settings
from mininet.training import tasks
from mininet.training.budget import within_budget
from mininet.training.plan import Layout, Plan
from mininet.training.setup import Setup
from mininet.training.tasks import Task, Training


@dataclass(frozen=True)
class CompiledStage:
    stage: Stage
    training: Training
    validation: Task | None
    test: Task | None  # only the last stage is tested
    monitor: str

    @property
    def tasks(self) -> list[Task]:
        every = [self.training.step, self.training.start, self.validation, self.test]
        return [task for task in every if task]

    @property
    def validate_every(self) -> int:
        solver = self.stage.solver
        return solver.validate_every or max(self.training.step.feed.batches, solver.report_every)


class Job:
    def __init__(self, setup: Setup, planner: Planner) -> None:
        self.setup = setup
        self.stages = [_compile(setup, stage, planner) for stage in setup.stages]
        self.layout = Layout(
            setup.lasting_slots(),
            [each.tasks for each in self.stages],
            at_least=_room_to_predict(setup, planner),
        )

    def plan(self, planner: Planner) -> Plan:
        return within_budget(self.setup, planner, self.layout, lambda *given: Job(*given).layout)

    def warn(self) -> None:
        """Of settings that are idle or unwise."""
        warn_of_idle_settings(self.setup.graph, self.setup.stages)
        for compiled in self.stages:
            _warn_of_missing_splits(self.setup, compiled)
        self._warn_of_unscaled_data()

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

    def _warn_of_unscaled_data(self) -> None:
        machines = self.setup.outline.machines.values()
        binary = {group.name for machine in machines for group in machine.groups}
        for compiled in self.stages:
            for each in compiled.training.step.feed.inputs:
                name = each.settings.name
                if name in binary and (advice := scaling_advice(each.table, each.settings)):
                    place = self.setup.spec.place(self.setup.graph.routes[name])
                    log.warning(f"{place}: an rbm's inputs should lie from 0 to 1, but {advice}")
                    binary.remove(name)


def _compile(setup: Setup, stage: Stage, planner: Planner) -> CompiledStage:
    if stage.rows.hold_out and setup.catalogue.has_own_validation(stage):
        problem = f'stage "{stage.name}" has both hold_out and validation data. Keep one.'
        raise setup.spec.error(rows_route(stage, "hold_out"), problem)
    training = tasks.training(setup, stage, planner)
    evaluations = {
        split: tasks.evaluation(setup, stage, split, planner)
        for split in _evaluated_splits(setup, stage)
        if not _lacking(setup, stage, split)
    }
    monitor = tasks.monitored_metric(setup, stage, training.step)
    validation, test = evaluations.get("validation"), evaluations.get("test")
    return CompiledStage(stage, training, validation, test, monitor)


def _evaluated_splits(setup: Setup, stage: Stage) -> list[str]:
    return ["validation", "test"] if stage is setup.stages[-1] else ["validation"]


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


def _room_to_predict(setup: Setup, planner: Planner) -> int:
    """Enough for `predict` on any layer, from new rows of the widest stored type.

    Compiling each layer's program would take quadratic time. So one program gives every value that
    no layer reads, and room is added for the largest of the others.
    """
    graph, values = setup.graph, setup.outline.values
    stage = max(setup.stages, key=lambda stage: stage.rows_at_once)
    inputs = []
    for name in graph.data_read_by(graph.layers):
        shape = setup.catalogue.shape(name)
        stored = (stage.rows_at_once + 1, *(() if graph.data[name].classes else shape))
        rows = InMemory(name, np.broadcast_to(0.0, stored))
        inputs.append(Input(stage.data[name], Table(rows), shape))
    read = {name for layer in graph.layers.values() for name in layer.input}
    ends = [name for name in values if name not in read]
    task = tasks.prediction(setup, Feed(inputs, stage.rows_at_once), ends, planner)
    largest = max(value.nbytes for value in values.values()) * stage.rows_at_once
    return Layout(setup.lasting_slots(), [[task]]).minimum + aligned(largest)
