"""Checks a compiled run: warns of doubtful settings, and refuses those that cannot work."""

import math

from mininet.backends.base import Planner
from mininet.boltzmann.checks import warn_of_unsuited_data
from mininet.checkpoints.running import warn_of_device
from mininet.data.sources.datasets import Datasets
from mininet.data.sources.identity import leaked_share
from mininet.data.table import Table
from mininet.errors import log
from mininet.runtime import CheckedModel, CompiledStage
from mininet.schema import Stage, letters, pb
from mininet.schema.stages import data_field_path, rows_field_path, solver_field_path
from mininet.training.compile import CompiledRun, evaluated_splits, lacking_data
from mininet.training.doubts import warn_of_doubtful_layers
from mininet.training.idle import warn_of_idle_settings
from mininet.training.targets import check_values

_LEAK = 0.05  # the share of held-out rows with near-copies that is worth a warning


def review(run: CompiledRun, model: CheckedModel, datasets: Datasets, planner: Planner) -> None:
    warn_of_device(model, planner)
    warn_of_idle_settings(model.graph, model.stages)
    warn_of_doubtful_layers(model)
    told: set[Table] = set()
    for compiled in run.stages:
        _warn_of_missing_splits(model, datasets, compiled)
        _require_validation(model, compiled)
        _warn_of_leaks(model, compiled, told)
        _warn_of_one_row_batch_norm(model, compiled.stage)
        _warn_of_idle_ranks(model, compiled.stage, planner.ranks.count)
    feeds = [(each.stage, task.feed) for each in run.stages for task in each.tasks]
    check_values(model, feeds)
    warn_of_unsuited_data(model, [feed for _, feed in feeds], spread_too=True)


def _warn_of_missing_splits(
    model: CheckedModel, datasets: Datasets, compiled: CompiledStage
) -> None:
    stage, spec = compiled.stage, model.spec
    for split in evaluated_splits(model, stage):
        lacking = lacking_data(datasets, stage, split)
        if lacking and (lacking != stage.reads or getattr(stage.rows, split)):
            place = spec.place(data_field_path(model.graph, stage, lacking[0], split))
            problem = f'data "{lacking[0]}" has no {split} file'
            log.warning(f'{place}: {problem}, so stage "{stage.name}" gives no {split} metrics.')
    wants_validation = stage.written.monitor or stage.solver.HasField("validate_every")
    if wants_validation and not compiled.validation:
        idle = "monitor" if stage.written.monitor else "validate_every"
        place = spec.place(stage.field_path)
        log.warning(f"{place}: {idle} has no effect: the stage has no validation split.")
    if stage.rows.validation_count and not compiled.validation:
        place = spec.place(rows_field_path(stage, "validation_count"))
        log.warning(f"{place}: validation_count has no effect: the stage has no validation split.")
    wants_test = stage.written.solver.test_every or "test" in evaluated_splits(model, stage)
    if stage.solver.test_every and wants_test and not compiled.test:
        place = spec.place(solver_field_path(stage, "test_every"))
        log.warning(f"{place}: test_every has no effect: the stage reads no test split.")


def _require_validation(model: CheckedModel, compiled: CompiledStage) -> None:
    solver = compiled.stage.solver
    if not compiled.validation and (solver.stop_patience or solver.schedule == pb.Solver.PLATEAU):
        field, name = ("stop_patience",) * 2 if solver.stop_patience else ("schedule", "PLATEAU")
        problem = f'{name} needs a validation split, and stage "{compiled.stage.name}" has none.'
        remedy = "Give its data `validation` files, or add `rows { hold_out: 0.1 }`."
        raise model.spec.error(solver_field_path(compiled.stage, field), f"{problem} {remedy}")


def _warn_of_leaks(model: CheckedModel, compiled: CompiledStage, told: set[Table]) -> None:
    """Warn where a random hold-out leaves near-copies of its sequences in the training rows."""
    rows, training = compiled.stage.rows, {x.settings.name: x for x in compiled.step.feed.inputs}
    if not (compiled.validation and rows.hold_out) or rows.hold_out_by:
        return
    for held in compiled.validation.feed.inputs:
        if letters(held.settings) and held.table not in told:
            told.add(held.table)
            name = held.settings.name
            if (share := leaked_share(held.table, training[name].table, rows.identity)) > _LEAK:
                place = model.spec.place(rows_field_path(compiled.stage, "hold_out"))
                problem = f"about {share:.0%} of the held-out sequences agree with a training one"
                problem += (
                    f" at {rows.identity:.0%} of the positions, so validation will look too good."
                )
                log.warning(f'{place}: {problem} Add `hold_out_by: "{name}"` to `rows`.')


def _warn_of_one_row_batch_norm(model: CheckedModel, stage: Stage) -> None:
    rows = stage.global_rows % stage.micro_rows or stage.micro_rows  # in the last micro-batch
    trained = {x for x in model.graph.ancestors(stage.objectives) if not stage.freezes(x)}
    for layer in model.layers_of("batch_norm") if rows == 1 else ():
        if layer.name in trained and math.prod(model.shape_net.values[layer.name].shape[2:]) == 1:
            problem = f'layer "{layer.name}" will normalise one row by itself, which erases it.'
            remedy = "Change batch_size or micro_batch."
            place = model.spec.place(model.graph.field_paths[layer.name])
            log.warning(f"{place}: {problem} {remedy}")


def _warn_of_idle_ranks(model: CheckedModel, stage: Stage, ranks: int) -> None:
    rows = stage.micro_rows
    if (busy := math.ceil(rows / math.ceil(rows / ranks))) < ranks:
        field = "micro_batch" if rows < stage.solver.batch_size else "batch_size"
        place = model.spec.place(solver_field_path(stage, field))
        problem = f"{field} {rows} gives rows to only {busy} of {ranks} ranks."
        remedy = "It counts the rows of all ranks: raise it, or start fewer."
        log.warning(f'{place}: in stage "{stage.name}", {problem} {remedy}')
