"""A training run, compiled and planned from its first step to its test. It touches no device."""

from dataclasses import dataclass

from mininet.backends.base import Planner
from mininet.data.catalogue import scaling_advice
from mininet.errors import log
from mininet.schema.stages import Stage, data_route, warn_of_idle_settings
from mininet.training import tasks
from mininet.training.plan import Plan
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
        parameters = [each.slot for each in setup.outline.parameters]
        self.plan = Plan(setup.spec, planner, parameters, [each.tasks for each in self.stages])
        warn_of_idle_settings(setup.graph, setup.stages)
        self._warn_of_unscaled_data()

    def fingerprints(self) -> dict[str, str]:
        """Of the rows that shape the run's results. Test rows do not."""
        return {
            f"{compiled.stage.name}/{split}/{each.settings.name}": each.table.fingerprint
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
    training = tasks.training(setup, stage, planner)
    validation = _evaluation(setup, stage, "validation", planner)
    test = _evaluation(setup, stage, "test", planner) if stage is setup.stages[-1] else None
    monitor = tasks.monitored_metric(setup, stage, training.step)
    if not validation and (stage.written.monitor or stage.solver.HasField("validate_every")):
        idle = "monitor" if stage.written.monitor else "validate_every"
        place = setup.spec.place(stage.route)
        log.warning(f"{place}: {idle} has no effect: the stage has no validation split.")
    return CompiledStage(stage, training, validation, test, monitor)


def _evaluation(setup: Setup, stage: Stage, split: str, planner: Planner) -> Task | None:
    lacking = [name for name in stage.reads if not setup.catalogue.has(stage, name, split)]
    if not lacking:
        return tasks.evaluation(setup, stage, split, planner)
    if lacking != stage.reads:
        place = setup.spec.place(data_route(setup.graph, stage, lacking[0], split))
        problem = f'data "{lacking[0]}" has no {split} file'
        log.warning(f'{place}: {problem}, so stage "{stage.name}" gives no {split} metrics.')
    return None
