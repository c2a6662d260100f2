"""Warnings of settings that change nothing."""

from collections.abc import Iterator

from mininet.errors import log
from mininet.schema import (
    FieldPath,
    LayerGraph,
    Stage,
    is_machine,
    is_metric,
    kind_of,
    letters,
    overridden,
    pb,
)
from mininet.schema.fields import is_repeated, messages
from mininet.schema.solver import idle_solver_fields
from mininet.schema.stages import rows_field_path

_DECAYS = ("weight_decay", "l1_decay", "l1_squared_decay", "total_weight_decay")


def warn_of_idle_settings(
    graph: LayerGraph, stages: list[Stage], only_changed: bool = False
) -> None:
    """Warn of each data block, metric and solver setting that has no effect.

    With `only_changed`, leave out those in the model's text, of which training has warned already.
    """
    for field_path, reason in _idle_settings(graph, stages):
        if not only_changed or graph.spec.is_changed(field_path):
            place = graph.spec.place(field_path)
            log.warning(f"{place}: {field_path[-1]} has no effect: {reason}.")


def _idle_settings(graph: LayerGraph, stages: list[Stage]) -> Iterator[tuple[FieldPath, str]]:
    spec, read = graph.spec, graph.data_read_by(graph.layers)
    for name, data in graph.data.items():
        seen = [stage.data[name] for stage in stages if name in (*stage.reads, stage.rows.weight)]
        if not seen and name not in read:
            yield (*graph.field_paths[name], f'data "{name}"'), "no layer reads it"
        if seen and data.train and all(each.train != data.train for each in seen):
            yield (*graph.field_paths[name], "train"), "every stage has its own file"
        thresholded = any(each.binarise == pb.Data.THRESHOLD for each in seen)
        if any(each.HasField("threshold") for each in seen) and not thresholded:
            yield (*graph.field_paths[name], "threshold"), "it needs `binarise: THRESHOLD`"
    compared = [x for x in stages if x.rows.weight and letters(x.data[x.rows.weight])]
    if spec.model.rows.HasField("identity") and not compared:
        yield ("rows", "identity"), "`weight` names no sequences"
    for stage in stages:
        if stage.written.rows.HasField("identity") and stage not in compared:
            yield (*stage.field_path, "rows", "identity"), "`weight` names no sequences"
        for index, data in enumerate(stage.written.data):
            if data.name not in (*stage.reads, stage.rows.weight):
                field_path = (*stage.field_path, "data", index, f'data "{data.name}"')
                yield field_path, "the stage does not read it"
    if spec.model.checkpoint.HasField("keep") and not spec.model.checkpoint.every:
        yield ("checkpoint", "keep"), "it needs `every`"
    if spec.model.gpu_cache and (budget := spec.model.gpu_memory):
        yield ("gpu_cache",), f"the whole budget, `gpu_memory`, is set to {budget}"
    clustered = [x for x in stages if x.rows.hold_out_by]
    if clustered and not any(x.rows.hold_out for x in stages):
        yield rows_field_path(clustered[0], "hold_out_by"), "it needs `hold_out`"
    for field_path, block in messages(spec.model):
        for name in ("rate_factor", "solver") if getattr(block, "frozen", False) else ():
            if block.HasField(name):
                yield (*field_path, name), "the parameter is frozen"
        if isinstance(block, pb.Parameter) and (block.HasField("solver") or block.decay_factor):
            solvers = [overridden(x.solver, block.solver) for x in stages]
            idle = [idle_solver_fields(x) for x in solvers]
            for field in _set_fields(block.solver):
                if all(field in reasons for reasons in idle):
                    yield (*field_path, "solver", *field), idle[0][field]
            # Caffe's biases are translated with a factor that nobody wrote.
            if block.decay_factor and spec.is_stated(factor := (*field_path, "decay_factor")):
                if block.frozen:
                    yield factor, "the parameter is frozen"
                elif not any(getattr(x, name) for x in solvers for name in _DECAYS):
                    yield factor, "it needs `weight_decay` or `l1_decay`"
    for name, layer in graph.layers.items():
        if is_metric(layer) and not any(name in stage.metrics for stage in stages):
            field_path = (*graph.field_paths[name], f'layer "{name}"')
            yield field_path, "no stage's objective depends on the layers that it reads"

    idle = [_idle_fields(graph, stage) for stage in stages]
    own = [set(_set_fields(stage.written.solver)) for stage in stages]
    for stage, reasons, fields in zip(stages, idle, own, strict=True):
        for field in sorted(fields & reasons.keys()):
            yield (*stage.field_path, "solver", *field), reasons[field]
    for field in _set_fields(spec.model.solver):
        users = [reasons for reasons, fields in zip(idle, own, strict=True) if field not in fields]
        if all(field in reasons for reasons in users):
            reason = users[0][field] if users else "every stage sets its own"
            yield ("solver", *field), reason


def _set_fields(solver: pb.Solver) -> Iterator[FieldPath]:
    """Yield the path of each field that is set. A list of blocks counts as one field."""
    for field_path, message in messages(solver):
        in_list = any(isinstance(x, int) for x in field_path)
        for field, _ in message.ListFields():
            if not in_list and (not field.message_type or is_repeated(field)):
                yield (*field_path, field.name)


def _idle_fields(graph: LayerGraph, stage: Stage) -> dict[FieldPath, str]:
    solver = stage.solver
    objective = graph.layers[stage.objectives[0]] if stage.objectives else pb.Layer()
    idle = idle_solver_fields(solver)
    if not solver.sampler.centred:
        idle["sampler", "centring_rate"] = "it needs `centred: true`"
    if solver.sampler.method == pb.Sampler.CD:
        idle["sampler", "chains"] = "it is for `method: PCD, PT or TRAJECTORY`"
    if solver.sampler.method != pb.Sampler.TRAJECTORY:
        idle["sampler", "rungs"] = "it is for `method: TRAJECTORY`"
    for name in ("temperatures", "least_beta") if solver.sampler.method != pb.Sampler.PT else ():
        idle["sampler", name] = "it is for `method: PT`"
    if not solver.sampler.rise_every:
        idle["sampler", "rise_after"] = "it needs `rise_every`"
    if not objective.dbm.order:
        idle["sampler", "turn"] = "the objective is not a dbm with an `order`"
    if kind_of(objective) != "dbm":
        idle["sampler", "mean_field_steps"] = "the objective is not a dbm"
    if not is_machine(objective):
        for field in pb.Sampler.DESCRIPTOR.fields:
            idle["sampler", field.name] = "the objective is not an rbm or a dbm"
    return idle
