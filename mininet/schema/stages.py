"""Stages, with the model's defaults filled in and their references checked."""

from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import TypeVar

from google.protobuf.message import Message

from mininet.errors import suggest
from mininet.schema import mininet_pb2 as pb
from mininet.schema.fields import FieldPath, is_repeated
from mininet.schema.graph import (
    LayerGraph,
    is_loss,
    is_machine,
    is_metric,
    kind_of,
    owner,
    parameter_fields,
    with_pairs,
)
from mininet.schema.solver import solver_problems

SPLITS = ("train", "validation", "test")
NO_OBJECTIVE = (
    "there is nothing to minimise. "
    'Add a loss layer, or name an rbm or dbm in `stage { objective: "..." }`.'
)
_MOST_NAME_BYTES = 220
M = TypeVar("M", bound=Message)


@dataclass(frozen=True)
class Stage:
    name: str
    field_path: FieldPath
    written: pb.Stage  # as the user gave it
    objectives: list[str]
    metrics: list[str]  # the metric layers that it reports
    solver: pb.Solver
    data: dict[str, pb.Data]  # every data block, as this stage sees it
    reads: list[str]  # the data that its objectives and metrics depend on
    rows: pb.Rows

    def freezes(self, layer: str) -> bool:
        return any(fnmatchcase(layer, pattern) for pattern in self.written.freeze)

    @property
    def micro_rows(self) -> int:
        return min(self.solver.micro_batch or self.solver.batch_size, self.solver.batch_size)

    @property
    def global_rows(self) -> int:
        return self.solver.batch_size * self.solver.accumulate


def stage_names(model: pb.Model) -> list[str]:
    """Return the stages' names. Unnamed ones take their objective's: "loss", "loss-2" and so on."""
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
        field_path: FieldPath = ("stage", index) if model.stage else ("solver",)
        if any(stage.name == name for stage in stages):
            raise spec.error(field_path, f'two stages are called "{name}". Rename one.')
        if len(name.encode()) > _MOST_NAME_BYTES:
            message = f'"{name}" is too long for a file. Give the stage a shorter name.'
            raise spec.error(field_path, message)
        objectives = _objectives(graph, written, field_path)
        for position, frozen in enumerate(written.freeze):
            if not any(fnmatchcase(x, frozen) for x in graph.layers):
                remedy = suggest(frozen, graph.layers)
                message = f'cannot freeze "{frozen}": no such layer. {remedy}'
                raise spec.error((*field_path, "freeze", position), message)
        solver = overridden(model.solver, written.solver)
        if not solver.WhichOneof("length"):
            message = f'stage "{name}" has no length. Add `solver {{ steps: 1000 }}`.'
            raise spec.error(field_path, message)
        data, metrics = _data(graph, written, field_path), _metric_layers(graph, objectives)
        reads = graph.data_read_by([*objectives, *metrics])
        if not solver.sampler.HasField("method"):
            deep = any(kind_of(graph.layers[name]) == "dbm" for name in objectives)
            omits = any(data[name].missing == pb.Data.OMIT for name in reads)
            solver.sampler.method = pb.Sampler.PCD if deep and not omits else pb.Sampler.CD
        rows = overridden(model.rows, written.rows)
        stage = Stage(name, field_path, written, objectives, metrics, solver, data, reads, rows)
        for field, problem in solver_problems(solver):
            raise spec.error(solver_field_path(stage, field), problem)
        stages.append(stage)
    return stages


def data_field_path(graph: LayerGraph, stage: Stage, name: str, field: str) -> FieldPath:
    """Return the path of a data field: in the stage if it overrides it, or else in the model."""
    for index, override in enumerate(stage.written.data):
        if override.name == name and field in {given.name for given, _ in override.ListFields()}:
            return (*stage.field_path, "data", index, field)
    return (*graph.field_paths[name], field)


def rows_field_path(stage: Stage, field: str) -> FieldPath:
    return _field_path_in(stage, "rows", field)


def solver_field_path(stage: Stage, field: str) -> FieldPath:
    return _field_path_in(stage, "solver", field)


def _field_path_in(stage: Stage, block: str, field: str) -> FieldPath:
    own = field in {given.name for given, _ in getattr(stage.written, block).ListFields()}
    return (*stage.field_path, block, field) if own else (block, field)


def _metric_layers(graph: LayerGraph, objectives: list[str]) -> list[str]:
    """Return the metric layers that need no parameters other than those the objectives use."""
    trained = graph.ancestors(objectives)
    needs_others: set[str] = set()
    for name, layer in graph.layers.items():
        own = parameter_fields(layer) or is_machine(layer)
        if name not in trained and (own or needs_others.intersection(map(owner, layer.input))):
            needs_others.add(name)
    return [x for x, layer in graph.layers.items() if is_metric(layer) and x not in needs_others]


def _default_objectives(model: pb.Model) -> list[str]:
    losses = [layer.name for layer in model.layer if is_loss(layer)]
    machines = [layer.name for layer in model.layer if is_machine(layer)]
    return losses or (machines if len(machines) == 1 else [])


def _objectives(graph: LayerGraph, stage: pb.Stage, field_path: FieldPath) -> list[str]:
    spec = graph.spec
    valid = {name: x for name, x in graph.layers.items() if is_loss(x) or is_machine(x)}
    for index, name in enumerate(stage.objective):
        place = (*field_path, "objective", index)
        if name not in valid:
            message = f'the objective "{name}" is not a loss, rbm or dbm layer.'
            raise spec.error(place, f"{message} {suggest(name, valid)}")
        if len(stage.objective) > 1 and is_machine(graph.layers[name]):
            raise spec.error(place, f'"{name}" cannot share a stage. Give it one of its own.')
        if name in stage.objective[:index]:
            raise spec.error(place, f'the objective "{name}" is listed twice. Keep one.')
    objectives = list(stage.objective) or _default_objectives(spec.model)
    only_predicts = spec.model.solver.HasField("steps") and not spec.model.solver.steps
    if not objectives and (spec.model.stage or not only_predicts):
        raise spec.error(field_path, NO_OBJECTIVE)
    return objectives


def _data(graph: LayerGraph, stage: pb.Stage, field_path: FieldPath) -> dict[str, pb.Data]:
    data = dict(graph.data)
    for index, override in enumerate(stage.data):
        name, place = override.name, (*field_path, "data", index)
        if name not in data:
            message = f'there is no data "{name}" to override. {suggest(name, data)}'
            raise graph.spec.error(place, message)
        if data[name] is not graph.data[name]:
            raise graph.spec.error(place, f'data "{name}" is overridden twice. Merge the blocks.')
        data[name] = overridden(data[name], override)
    return with_pairs(data)


def overridden(defaults: M, changes: M) -> M:
    merged = type(defaults)()
    merged.CopyFrom(defaults)
    _clear_lists(merged, changes)  # or the merge would append
    merged.MergeFrom(changes)
    return merged


def _clear_lists(message: Message, changes: Message) -> None:
    for field, value in changes.ListFields():
        if is_repeated(field):
            message.ClearField(field.name)
        elif field.message_type:
            _clear_lists(getattr(message, field.name), value)
