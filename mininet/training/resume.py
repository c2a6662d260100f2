"""Checks that a checkpoint can be resumed with this model, data and machine, and reads it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from mininet.checkpoints.checkpoint import Record, Saved
from mininet.checkpoints.initial import given_statistics
from mininet.compiler import ops
from mininet.data.sources.datasets import Datasets
from mininet.errors import InputError, listed, log
from mininet.runtime import CheckedModel
from mininet.schema import FieldPath, LayerGraph, kind_of, pb, resolve_stages, rule_of, setting
from mininet.schema.fields import Field, is_repeated, items
from mininet.schema.stages import solver_field_path, stage_names
from mininet.training.compile import CompiledRun

_FREE_IN_MODEL = ("name", "gpu_memory", "gpu_cache", "main_memory", "checkpoint")
_FREE_ANYWHERE = ("name", "test_count")
_LENGTHS = ("steps", "epochs", "stop_patience")
_INTERVALS = ("report_every", "validate_every", "test_every")
_FREE_IN_SOLVER = _LENGTHS + _INTERVALS
_ROUNDING_ONLY = ("micro_batch", "workspace", "algorithm", "deterministic", "centre_in_float64")
_UNSET: tuple[FieldPath, object] = ((), "unset")
_REMEDY = "Undo the change, or start a new run without --resume (--weights keeps the parameters)."


def resumed_state(
    run: CompiledRun, model: CheckedModel, datasets: Datasets, saved: Saved, now: Record
) -> tuple[Record, dict[str, ops.Array]]:
    if "state/step" not in saved.shapes:
        problem = f"{saved.label} holds weights alone, so there is no run to resume."
        remedy = f"To start from them, pass --weights {saved.label} and another --out."
        raise InputError(f"{problem} {remedy}")
    _check_model(model, saved)
    _check_data(model, datasets, saved, now)
    _check_stages(run, model, saved)
    before, after = ({"ranks": "1"} | x.environment for x in (saved.record, now))
    if before != after:
        then, here = _differences(before, after), _differences(after, before)
        log.warning(f"{saved.label} was made with {then}, not {here}; last bits may differ.")
    views = run.plan.stored(run.stages[saved.record.stage].step)
    wanted = {name: view.shape for name, view in views.items()}
    return replace(saved.record, environment=now.environment), saved.read(wanted)


def _check_data(model: CheckedModel, datasets: Datasets, saved: Saved, now: Record) -> None:
    for name, given in given_statistics(model, datasets).items():
        for kind, x in given.items():
            slot = ops.slot_name(model.statistics(name)[kind])
            if (saved.read({slot: x.shape})[slot].astype("f4") != x.astype("f4")).any():
                file = f'the {kind}_file of "{name}"'
                problem = f"{file} is not the one that {saved.label} was trained with."
                raise InputError(f"{model.spec.source}: {problem} {_REMEDY}")

    for use in now.fingerprints | saved.record.fingerprints:
        if now.fingerprints.get(use) != saved.record.fingerprints.get(use):
            _, split, name = use.split("/")
            problem = (
                f'the {split} rows of "{name}" are not those that {saved.label} was trained on.'
            )
            raise InputError(f"{model.spec.source}: {problem} {_REMEDY}")

    for name, names in now.class_names.items():
        if names != (before := saved.record.class_names.get(name, names)):
            problem = f'the classes of "{name}" are {listed(names)}, but were {listed(before)}'
            raise InputError(f"{model.spec.source}: {problem} in {saved.label}. {_REMEDY}")


def _check_stages(run: CompiledRun, model: CheckedModel, saved: Saved) -> None:
    for index, old in enumerate(resolve_stages(LayerGraph(saved.spec))):
        new, compiled = model.stages[index], run.stages[index]
        over = index < saved.record.stage
        if over and (old.solver.steps, old.solver.epochs) != (new.solver.steps, new.solver.epochs):
            log.warning(f'stage "{old.name}" is over, so its new length has no effect.')
        patient = new.solver.stop_patience or new.solver.schedule == pb.Solver.PLATEAU
        old_gap, new_gap = compiled.validate_every(old.solver), compiled.validate_every()
        if patient and not over and old_gap != new_gap:
            change = f"every {new_gap:,} steps, but every {old_gap:,} in {saved.label}"
            problem = f'stage "{new.name}" would validate {change}, and its patience counts those.'
            remedy = f"Set `validate_every: {old_gap}`."
            raise model.spec.error(solver_field_path(new, "validate_every"), f"{problem} {remedy}")


def _check_model(model: CheckedModel, saved: Saved) -> None:
    before, after = _settings(saved.spec.model), _settings(model.spec.model)
    for name in after | before:
        field_path, value = after.get(name, _UNSET)
        _, was = before.get(name, _UNSET)
        if value != was:
            change = f"{name} is {value}, but was {was} in {saved.label}"
            if (field := name.rpartition(".")[2]) not in _ROUNDING_ONLY:
                raise model.spec.error(field_path, f"{change}. {_REMEDY}")
            normalises = field == "micro_batch" and model.layers_of("batch_norm")
            effect = "batch norm's statistics will" if normalises else "last bits may"
            log.warning(f"{change}; {effect} differ.")


def _differences(facts: dict[str, str], others: dict[str, str]) -> str:
    return ", ".join(f"{name} {fact}" for name, fact in facts.items() if others.get(name) != fact)


def _settings(model: pb.Model) -> dict[str, tuple[FieldPath, object]]:
    """Return the fields that must not change, as (field path, value), by their --set names.

    Data is compared by content, so file paths may change.
    """
    stages = stage_names(model)
    settings: dict[str, tuple[FieldPath, object]] = {"the list of stages": (("stage",), stages)}

    def add(message: Any, block: FieldPath, prefix: str) -> None:
        in_solver = isinstance(message, pb.Solver)
        for field_path, field, value in [*items(message, block), *_defaults(message, block)]:
            name = prefix + field.name
            free = name in _FREE_IN_MODEL or (in_solver and field.name in _FREE_IN_SOLVER)
            if rule_of(field).text == pb.Rule.PATH:
                free, value = not isinstance(message, pb.Parameter), "given"
            if free or field.name in _FREE_ANYWHERE:
                continue
            if not field.message_type:
                if is_repeated(field):
                    name += f"[{field_path[-1]}]"
                enum = field.enum_type
                settings[name] = field_path, enum.values_by_number[value].name if enum else value
                continue
            if is_repeated(field):  # turns go by position, since their order counts
                own = stages[int(field_path[-1])] if field.name == "stage" else value.name
                name += f"[{field_path[-1]}]" if field.name == "turn" else f".{own}"
                if field.name in ("layer", "turn", "dropout", "sparsity"):  # even empty, these act
                    what = kind_of(value) if field.name == "layer" else own
                    settings[name] = field_path, what or "set"
            add(value, field_path, f"{name}.")

    add(model, (), "")
    return settings


def _defaults(message: Any, block: FieldPath) -> Iterator[tuple[FieldPath, Field, Any]]:
    """Yield the defaults of unset fields, but not in blocks where unset means inherited."""
    if block and block[0] not in ("data", "rows", "solver"):
        return
    value_of = setting if isinstance(message, pb.Solver) else getattr
    for field in message.DESCRIPTOR.fields:
        has_one = field.has_default_value or field.name in ("rows", "solver", "sampler")
        if has_one and not message.HasField(field.name):
            yield (*block, field.name), field, value_of(message, field.name)
