"""Stages, with the model's defaults filled in and their references checked."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeVar

from google.protobuf.message import Message

from mininet.errors import log, suggest
from mininet.schema import mininet_pb2 as pb
from mininet.schema.fields import Route, is_repeated, items, messages
from mininet.schema.graph import LayerGraph, is_loss, is_machine, kind_of
from mininet.schema.spec import Spec

SPLITS = ("train", "validation", "test")
M = TypeVar("M", bound=Message)


@dataclass(frozen=True)
class Stage:
    name: str
    route: Route
    written: pb.Stage  # as the user gave it
    objectives: list[str]
    solver: pb.Solver
    data: dict[str, pb.Data]  # every data block, as this stage sees it
    reads: list[str]  # the data that its objectives depend on
    rows: pb.Rows

    @property
    def rows_at_once(self) -> int:
        return min(self.solver.micro_batch or self.solver.batch_size, self.solver.batch_size)


def stage_names(model: pb.Model) -> list[str]:
    """A stage without a name takes its objective's: "loss", then "loss-2" and so on."""
    taken = {stage.name for stage in model.stage}
    names = []
    for stage in model.stage or [pb.Stage()]:
        objectives = stage.objective or _default_objectives(model)
        base = objectives[0] if len(objectives) == 1 else "losses"
        name, number = stage.name or base, 1
        while not stage.name and name in taken:
            number += 1
            name = f"{base}-{number}"
        taken.add(name)
        names.append(name)
    return names


def resolve_stages(graph: LayerGraph) -> list[Stage]:
    spec, model = graph.spec, graph.spec.model
    stages: list[Stage] = []
    for index, name in enumerate(stage_names(model)):
        written = model.stage[index] if model.stage else pb.Stage()
        route: Route = ("stage", index) if model.stage else ("solver",)
        if any(stage.name == name for stage in stages):
            raise spec.error(route, f'two stages are called "{name}". Rename one.')
        objectives = _objectives(graph, written, route)
        for position, frozen in enumerate(written.freeze):
            if frozen not in graph.layers:
                message = (
                    f'cannot freeze "{frozen}": no such layer. {suggest(frozen, graph.layers)}'
                )
                raise spec.error((*route, "freeze", position), message)
        solver = _overridden(model.solver, written.solver)
        if not solver.HasField("steps"):
            message = f'stage "{name}" has no length. Add `solver {{ steps: 1000 }}`.'
            raise spec.error(route, message)
        data = _data(graph, written, route)
        reads = graph.data_read_by(objectives)
        rows = _overridden(model.rows, written.rows)
        stages.append(Stage(name, route, written, objectives, solver, data, reads, rows))
    return stages


def data_route(graph: LayerGraph, stage: Stage, name: str, field: str) -> Route:
    """Where a data setting that a stage uses was written."""
    for index, override in enumerate(stage.written.data):
        if override.name == name and field in {given.name for given, _ in override.ListFields()}:
            return (*stage.route, "data", index, field)
    return (*graph.routes[name], field)


def rows_route(stage: Stage, field: str) -> Route:
    own = field in {given.name for given, _ in stage.written.rows.ListFields()}
    return (*stage.route, "rows", field) if own else ("rows", field)


def warn_of_idle_settings(graph: LayerGraph, stages: list[Stage]) -> None:
    """Names each data block and solver setting that changes nothing."""
    spec, read = graph.spec, graph.data_read_by(graph.layers)
    for name, data in graph.data.items():
        seen = [stage.data[name] for stage in stages if name in (*stage.reads, stage.rows.weight)]
        if not seen and name not in read:
            _warn_idle(spec, (*graph.routes[name], f'data "{name}"'), "no layer reads it")
        if seen and data.train and all(each.train != data.train for each in seen):
            _warn_idle(spec, (*graph.routes[name], "train"), "every stage has its own file")
        thresholded = any(each.binarise == pb.Data.THRESHOLD for each in seen)
        if any(each.HasField("threshold") for each in seen) and not thresholded:
            _warn_idle(spec, (*graph.routes[name], "threshold"), "it needs `binarise: THRESHOLD`")
    for stage in stages:
        for index, data in enumerate(stage.written.data):
            if data.name not in (*stage.reads, stage.rows.weight):
                route = (*stage.route, "data", index, f'data "{data.name}"')
                _warn_idle(spec, route, "the stage does not read it")

    idle = [_idle_fields(graph, stage) for stage in stages]
    own = [set(_leaves(stage.written.solver)) for stage in stages]
    for stage, reasons, fields in zip(stages, idle, own, strict=True):
        for field in sorted(fields & reasons.keys()):
            _warn_idle(spec, (*stage.route, "solver", *field), reasons[field])
    for field in _leaves(spec.model.solver):
        heirs = [reasons for reasons, fields in zip(idle, own, strict=True) if field not in fields]
        if all(field in reasons for reasons in heirs):
            reason = heirs[0][field] if heirs else "every stage sets its own"
            _warn_idle(spec, ("solver", *field), reason)


def _warn_idle(spec: Spec, route: Route, reason: str) -> None:
    log.warning(f"{spec.place(route)}: {route[-1]} has no effect: {reason}.")


def _leaves(solver: pb.Solver) -> Iterator[Route]:
    for route, message in messages(solver):
        yield from (inner for inner, field, _ in items(message, route) if not field.message_type)


def _idle_fields(graph: LayerGraph, stage: Stage) -> dict[Route, str]:
    solver, objective = stage.solver, graph.layers[stage.objectives[0]]
    idle: dict[Route, str] = {}
    if solver.method != pb.Solver.ADAM:
        idle["beta2",] = idle["epsilon",] = "it is for `method: ADAM`"
    if solver.micro_batch > solver.batch_size:
        idle["micro_batch",] = "it is above batch_size"
    if solver.schedule == pb.Solver.CONSTANT:
        idle["final_learning_rate",] = "it needs a `schedule`"
    if not solver.sampler.centred:
        idle["sampler", "centring_rate"] = "it needs `centred: true`"
    if kind_of(objective) != "dbm":
        idle["sampler", "mean_field_steps"] = "the objective is not a dbm"
    if not is_machine(objective):
        for field in pb.Sampler.DESCRIPTOR.fields:
            idle["sampler", field.name] = "the objective is not an rbm or a dbm"
    return idle


def _default_objectives(model: pb.Model) -> list[str]:
    losses = [layer.name for layer in model.layer if is_loss(layer)]
    machines = [layer.name for layer in model.layer if is_machine(layer)]
    return losses or (machines if len(machines) == 1 else [])


def _objectives(graph: LayerGraph, stage: pb.Stage, route: Route) -> list[str]:
    spec = graph.spec
    valid = [name for name, layer in graph.layers.items() if is_loss(layer) or is_machine(layer)]
    for index, name in enumerate(stage.objective):
        place = (*route, "objective", index)
        if name not in valid:
            message = f'the objective "{name}" is not a loss, rbm or dbm layer.'
            raise spec.error(place, f"{message} {suggest(name, valid)}")
        if len(stage.objective) > 1 and is_machine(graph.layers[name]):
            raise spec.error(place, f'"{name}" cannot share a stage. Give it one of its own.')
        if name in stage.objective[:index]:
            raise spec.error(place, f'the objective "{name}" is listed twice. Keep one.')
    objectives = list(stage.objective) or _default_objectives(spec.model)
    if not objectives:
        remedy = 'Add a loss layer, or name an rbm or dbm in `stage { objective: "..." }`.'
        raise spec.error(route, f"there is nothing to minimise. {remedy}")
    return objectives


def _data(graph: LayerGraph, stage: pb.Stage, route: Route) -> dict[str, pb.Data]:
    data = dict(graph.data)
    for index, override in enumerate(stage.data):
        name, place = override.name, (*route, "data", index)
        if name not in data:
            message = f'there is no data "{name}" to override. {suggest(name, data)}'
            raise graph.spec.error(place, message)
        if data[name] is not graph.data[name]:
            raise graph.spec.error(place, f'data "{name}" is overridden twice. Merge the blocks.')
        data[name] = _overridden(data[name], override)
    return data


def _overridden(defaults: M, changes: M) -> M:
    merged = type(defaults)()
    merged.CopyFrom(defaults)
    for field, _ in changes.ListFields():
        if is_repeated(field):
            merged.ClearField(field.name)  # or the merge would append
    merged.MergeFrom(changes)
    return merged
