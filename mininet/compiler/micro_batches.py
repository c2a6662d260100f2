"""Splits a step into passes over the parts of its batch, which add up the sums over rows."""

from collections.abc import Mapping

from mininet.compiler import ops
from mininet.compiler.batch import PART, Batch
from mininet.compiler.ops import Updates, Value
from mininet.compiler.rewrite import ancestors, substitute

_LINEAR = (ops.Map("add"), ops.Map("subtract"), ops.Map("negative"), ops.Reshape())


def in_passes(updates: Mapping[Value, Value], batch: Batch) -> list[tuple[Updates, int]]:
    """Programs, and how often to run each in turn, that do to the whole batch what `updates` says.

    A sum whose rows depend on another sum, as in centring, takes a pass of its own. Slots with rows
    hold the whole batch. The sums and PART must start at zero, and are left so.
    """
    if batch.size == batch.count:
        return [(dict(updates), 1)]
    values = ancestors(updates.values())
    sums, ready = _sums(values, set(updates.values()))
    totals = {x: ops.slot(f"scratch/sums/{n}", x.shape, x.dtype) for n, x in enumerate(sums)}

    def whole(slot: Value) -> Value:
        return ops.slot(ops.slot_name(slot), (batch.count, *slot.shape[1:]), slot.dtype)

    slots = [x for x in values if isinstance(x.op, ops.Slot) and x.rows]
    known = {slot: batch.part_of(whole(slot)) for slot in slots}
    with_rows = [slot for slot in updates if slot.rows]
    last = max([*(ready[x] for x in sums), *(ready[updates[slot]] + 1 for slot in with_rows)])

    programs = []
    for number in range(1, last + 1):
        now = [x for x in sums if ready[x] == number]
        part = substitute([*now, *(updates[slot] for slot in with_rows)], known)
        program = {totals[x]: totals[x] + part[x] for x in now}
        for slot in with_rows if number == last else ():  # earlier passes must see them unchanged
            new = part[updates[slot]]
            program[whole(slot)] = ops.replace_rows(whole(slot), new, batch.first_row)
        program[PART] = (PART + 1) * ops.apply("less", PART + 1, batch.parts)
        programs.append((program, batch.parts))
        known |= {x: totals[x] for x in now}

    rest = {slot: value for slot, value in updates.items() if not slot.rows}
    finished = substitute(list(rest.values()), known)
    final = {slot: finished[value] for slot, value in rest.items()}
    final |= {total: ops.constant(0, total.dtype, total.shape) for total in totals.values()}
    return [*programs, (final, 1)] if final else programs


def _sums(values: list[Value], results: set[Value]) -> tuple[list[Value], dict[Value, int]]:
    """The values to add up over the parts, and for every value the passes that must precede it.

    They are the last that are linear in sums over rows, so a weight that is used many times still
    has one.
    """
    linear: set[Value] = set()
    ready: dict[Value, int] = {}
    for value in values:
        varying = [x for x in value.inputs if not isinstance(x.op, ops.Constant)]
        terms = varying if value.op == ops.Map("multiply") and len(varying) == 1 else value.inputs
        keeps_linear = (
            value.op in _LINEAR or isinstance(value.op, ops.Transpose) or terms is varying
        )
        if value.sums_rows or (keeps_linear and linear.issuperset(terms)):
            linear.add(value)
        ready[value] = max((ready[x] for x in value.inputs), default=0) + value.sums_rows
    read = {x for value in values if value not in linear or value.sums_rows for x in value.inputs}
    return [x for x in values if x in linear and (x in read or x in results)], ready
