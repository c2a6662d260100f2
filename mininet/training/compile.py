"""Compiles a whole training run and plans its memory, without touching a device."""

from dataclasses import dataclass, replace

import numpy as np

from mininet.backends.base import Planner
from mininet.boltzmann.checks import check_sampler
from mininet.boltzmann.machine import machines_of
from mininet.boltzmann.training_sample import GAP, LEAST_ROWS, training_sample_task
from mininet.compiler import aligned
from mininet.data.feed import Feed, Input
from mininet.data.rows import InMemory
from mininet.data.sources.datasets import Datasets
from mininet.data.table import Table
from mininet.data.transforms import stored_shape
from mininet.errors import suggest
from mininet.runtime import CheckedModel, CompiledStage, MemoryPlan, compile_stage, tasks
from mininet.runtime.budget import within_budget
from mininet.schema import Stage, kind_of
from mininet.schema.stages import rows_field_path
from mininet.training.limits import check_length


@dataclass(frozen=True)
class CompiledRun:
    stages: list[CompiledStage]
    plan: MemoryPlan

    def fingerprints(self) -> dict[str, str]:
        """Return fingerprints of the training and validation rows, which decide the results."""
        return {
            f"{compiled.stage.name}/{split}/{each.settings.name}": each.table.summary.fingerprint
            for compiled in self.stages
            for split, task in [("train", compiled.step), ("validation", compiled.validation)]
            for each in (task.feed.inputs if task else [])
        }


def compile_run(model: CheckedModel, datasets: Datasets, planner: Planner) -> CompiledRun:
    """Compile every stage, and plan their memory with the least cache."""
    resolved = [datasets.resolved(stage) for stage in model.stages]
    check_length(model.graph, resolved)  # again, since sweeps may rise with the steps
    stages = [_compile(model, datasets, stage, planner) for stage in resolved]
    room = _room_to_predict(model, planner)
    plan = MemoryPlan(model.lasting_slots(), [x.tasks for x in stages], planner, room)
    return CompiledRun(stages, plan)


def budgeted(
    run: CompiledRun, model: CheckedModel, datasets: Datasets, planner: Planner
) -> CompiledRun:
    """Give the run's cache what `gpu_memory` leaves, or refuse a run that does not fit."""
    plan = within_budget(model, planner, run.plan, lambda x, y: compile_run(x, datasets, y).plan)
    return replace(run, plan=plan)


def _compile(
    model: CheckedModel, datasets: Datasets, stage: Stage, planner: Planner
) -> CompiledStage:
    if stage.rows.hold_out and datasets.has_own_validation(stage):
        problem = f'stage "{stage.name}" has both hold_out and validation data. Keep one.'
        raise model.spec.error(rows_field_path(stage, "hold_out"), problem)
    if machine := machines_of(model.shape_net).get(model.first_objective(stage)):
        check_sampler(model, stage, machine)
    compiled = compile_stage(model, stage, datasets.training_feed(stage), planner)
    evaluations = {
        split: tasks.evaluation(model, stage, datasets.weighted_feed(stage, split), planner)
        for split in evaluated_splits(model, stage)
        if not lacking_data(datasets, stage, split)
    }
    validation, test = evaluations.get("validation"), evaluations.get("test")
    sample_metrics, known = None, tasks.metric_names(model, stage)
    if machine:
        rows = max(validation.feed.rows if validation else 0, LEAST_ROWS)
        feed = datasets.sample_feed(stage, rows)
        sample_metrics = training_sample_task(model, stage, machine.name, feed, planner)
        known.append(f"{machine.name}.{GAP}")
    if (monitor := stage.written.monitor or known[0]) not in known:
        message = f'stage "{stage.name}" has no metric "{monitor}". {suggest(monitor, known)}'
        raise model.spec.error((*stage.field_path, "monitor"), message)
    return replace(
        compiled, validation=validation, test=test, sample_metrics=sample_metrics, monitor=monitor
    )


def evaluated_splits(model: CheckedModel, stage: Stage) -> list[str]:
    return ["validation", "test"] if stage.name == model.stages[-1].name else ["validation"]


def lacking_data(datasets: Datasets, stage: Stage, split: str) -> list[str]:
    return [name for name in stage.reads if not datasets.has(stage, name, split)]


def _room_to_predict(model: CheckedModel, planner: Planner) -> int:
    """Return enough bytes for `predict` on any layer, from new rows of the widest stored type.

    Compiling each layer's program would take quadratic time. So one program gives every value that
    no layer reads, and room is added for the largest of the others.
    """
    graph, values = model.graph, model.shape_net.values
    stage = max(model.stages, key=lambda stage: stage.micro_rows)
    inputs, local_rows = [], -(-stage.micro_rows // planner.ranks.count)
    for name, shape in model.shapes.items():
        stored = (local_rows + 1, *stored_shape(graph.data[name], shape))
        rows = InMemory(name, np.broadcast_to(0.0, stored))
        inputs.append(Input(stage.data[name], Table(rows), shape))
    # These kinds of layer may not read their second input, so it does not count as read.
    used = {"gaussian_noise": 1, "mean_average_precision": 1}
    read = {name for x in graph.layers.values() for name in x.input[: used.get(kind_of(x))]}
    ends = [name for name in values if name not in read]
    task = tasks.prediction(model, Feed(inputs, local_rows), ends, planner)
    largest = max(value.nbytes for value in values.values()) * local_rows
    plan = MemoryPlan(model.lasting_slots(), [[task]], planner)
    return plan.minimum + aligned(largest, planner.capabilities.alignment)
