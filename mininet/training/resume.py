"""Whether a checkpoint can be resumed under the model, data and machine at hand."""

from mininet.compiler import ops
from mininet.errors import InputError, log
from mininet.schema import mininet_pb2 as pb
from mininet.schema.fields import Route, items, messages, rule_of
from mininet.schema.graph import LayerGraph
from mininet.schema.stages import resolve_stages
from mininet.training.checkpoint import Record, Saved
from mininet.training.initial import given_statistics
from mininet.training.setup import Setup

_FREE_IN_MODEL = ("name", "gpu_memory", "gpu_cache", "main_memory", "checkpoint")
_FREE_IN_SOLVER = ("steps", "epochs", "stop_patience", "report_every", "test_every")
_ROUNDING_ONLY = ("micro_batch", "workspace", "algorithm", "deterministic")  # for another card
_REMEDY = "Undo the change, or start a new run without --resume (--weights keeps the parameters)."


def check_resumable(setup: Setup, saved: Saved, now: Record) -> None:
    before, after = _settings(saved.spec.model), _settings(setup.spec.model)
    for route in after | before:
        if before.get(route) != after.get(route):
            field = ".".join(part for part in route if isinstance(part, str))
            change = f"{field} is {after.get(route, 'unset')}, but was {before.get(route, 'unset')}"
            if route[-1] not in _ROUNDING_ONLY:
                raise setup.spec.error(route, f"{change} in {saved.label}. {_REMEDY}")
            normalises = route[-1] == "micro_batch" and setup.layers_of("batch_norm")
            effect = "batch norm's statistics will" if normalises else "last bits may"
            log.warning(f"{change} in {saved.label}; {effect} differ.")

    for name, given in given_statistics(setup).items():
        for kind, x in given.items():
            slot = ops.slot_name(setup.statistics(name)[kind])
            if (saved.read({slot: x.shape})[slot].astype("f4") != x.astype("f4")).any():
                problem = (
                    f'the {kind}_file of "{name}" is not the one that {saved.label} learnt with.'
                )
                raise InputError(f"{setup.spec.source}: {problem} {_REMEDY}")

    for use in now.fingerprints | saved.record.fingerprints:
        if now.fingerprints.get(use) != saved.record.fingerprints.get(use):
            _, split, name = use.split("/")
            problem = f'the {split} rows of "{name}" are not those that {saved.label} learnt from.'
            raise InputError(f"{setup.spec.source}: {problem} {_REMEDY}")

    finished = resolve_stages(LayerGraph(saved.spec))[: saved.record.stage]
    for old, new in zip(finished, setup.stages, strict=False):
        if (old.solver.steps, old.solver.epochs) != (new.solver.steps, new.solver.epochs):
            log.warning(f'stage "{old.name}" is over, so its new length has no effect.')
    if now.environment != saved.record.environment:
        then = _apart(saved.record.environment, now.environment)
        here = _apart(now.environment, saved.record.environment)
        log.warning(f"{saved.label} was made with {then}, not {here}; last bits may differ.")


def _apart(facts: dict[str, str], others: dict[str, str]) -> str:
    return ", ".join(f"{name} {fact}" for name, fact in facts.items() if others.get(name) != fact)


def _settings(model: pb.Model) -> dict[Route, object]:
    """The fields that must stay as they were. Data is judged by content, so paths may change."""
    settings: dict[Route, object] = {}
    for block, message in messages(model):
        for route, field, value in items(message, block):
            in_solver = isinstance(message, pb.Solver)
            free = route[0] in _FREE_IN_MODEL or (in_solver and field.name in _FREE_IN_SOLVER)
            if free or field.message_type or rule_of(field).text == pb.Rule.PATH:
                continue
            enum = field.enum_type
            settings[route] = enum.values_by_number[value].name if enum else value
    return settings
