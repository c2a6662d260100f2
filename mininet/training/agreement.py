"""Checks that all ranks were asked for the same run, or they would hang or learn nonsense."""

from collections.abc import Mapping
from typing import TypeVar

from mininet import __version__
from mininet.backends.ranks.base import Ranks
from mininet.backends.ranks.launcher import APART
from mininet.compiler import AllReduce
from mininet.errors import InputError
from mininet.schema import Spec, pb, rule_of
from mininet.schema.fields import items, messages
from mininet.training.compile import CompiledRun

K = TypeVar("K")


def check_same_request(
    spec: Spec, ranks: Ranks, device: str, arguments: Mapping[str, object]
) -> None:
    """Refuse ranks whose settings differ, except in paths: each machine may have its own data."""
    if not ranks.joined:
        return
    backend = str(device).partition(":")[0]
    facts = {"mininet's version": __version__, "--device": backend, **arguments}
    for block, message in messages(spec.model):
        for field_path, field, value in items(message, block):
            if rule_of(field).text != pb.Rule.PATH and not field.message_type:
                name = "".join(f"[{x}]" if isinstance(x, int) else f".{x}" for x in field_path)
                enum = field.enum_type
                facts[name[1:]] = enum.values_by_number[value].name if enum else value
    if found := _difference(ranks, facts):
        name, rank, theirs, ours = found
        problem = f"{name} is {theirs} on rank {rank}, but {ours} on rank 0"
        raise InputError(f"{problem}. Give every rank the same command. {APART}")


def check_same_work(run: CompiledRun, ranks: Ranks) -> None:
    if not ranks.joined:
        return
    tasks = [task for stage in run.stages for task in stage.tasks]
    inputs = [each for task in tasks for each in task.feed.inputs]
    if found := _difference(ranks, dict(enumerate(x.table.summary.fingerprint for x in inputs))):
        label = inputs[min(found[0], len(inputs) - 1)].table.label
        problem = f"rank {found[1]} has other rows than rank 0 has in {label}."
        raise InputError(f"{problem} Give every rank all of the same data; each takes its share.")
    sums = [
        [(x.shape, x.dtype.str) for x, _ in launch.op.pairs(launch.inputs, launch.outputs)]
        for task in tasks
        for each in task.passes
        for launch in each.program.launches
        if isinstance(launch.op, AllReduce)
    ]
    if found := _difference(ranks, {0: sums}):
        problem = f"rank {found[1]} would add up other arrays than rank 0."
        raise InputError(f"{problem} Give every rank the same code and the same kind of device.")


def _difference(ranks: Ranks, facts: Mapping[K, object]) -> tuple[K, int, object, object] | None:
    """Return the first fact that differs, the rank, and its values there and on rank 0."""
    first, *others = map(dict, ranks.gather(facts))
    for rank, theirs in enumerate(others, 1):
        for name in first | theirs:
            if theirs.get(name) != first.get(name):
                return name, rank, _shown(theirs.get(name)), _shown(first.get(name))
    return None


def _shown(value: object) -> object:
    return "unset" if value is None else value
