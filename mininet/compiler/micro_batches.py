"""Splits a step into passes over its micro-batches, which accumulate the sums over rows.

A sum that feeds back into the rows, as in centring, gets its own pass to stay exact. That would
cost batch norm two passes for each layer, so `Batch.channel_means` treats the current micro-batch
as one row instead. Chains that do not match the batch are not rows, so they stay whole.
"""

from collections.abc import Mapping

from mininet.compiler import ops
from mininet.compiler.all_reduce import over_ranks
from mininet.compiler.batch import PART, Batch
from mininet.compiler.ops import Updates, Value
from mininet.compiler.rewrite import ancestors, substitute
from mininet.compiler.sums import last_linear


def in_passes(updates: Mapping[Value, Value], batch: Batch) -> list[tuple[Updates, int]]:
    """Return the programs that apply `updates` to the whole batch, and how often to run each.

    A sum whose rows depend on another sum, as in centring, needs a pass of its own. Slots with rows
    hold all of the rank's rows. The sums and PART must start at zero, and are left at zero.
    """
    if batch.parts == 1:
        return [(over_ranks(updates) if batch.shard else dict(updates), 1)]
    values = ancestors(updates.values())
    sums, _, depth = last_linear(values, set(updates.values()), {x for x in values if x.sums_rows})
    totals = {x: ops.slot(f"scratch/sums/{n}", x.shape, x.dtype) for n, x in enumerate(sums)}

    local_batch = batch.local()

    def whole(slot: Value) -> Value:
        return ops.slot(ops.slot_name(slot), (local_batch.count, *slot.shape[1:]), slot.dtype)

    slots = [x for x in values if isinstance(x.op, ops.Slot) and x.rows]
    known = {slot: local_batch.part_of(whole(slot)) for slot in slots}
    with_rows = [slot for slot in updates if slot.rows]
    last = max([*(depth[x] for x in sums), *(depth[updates[slot]] + 1 for slot in with_rows)])

    programs = []
    for number in range(1, last + 1):
        now = [x for x in sums if depth[x] == number]
        part = substitute([*now, *(updates[slot] for slot in with_rows)], known)
        program = {totals[x]: totals[x] + part[x] for x in now}
        for slot in with_rows if number == last else ():  # earlier passes must see them unchanged
            new = part[updates[slot]]
            program[whole(slot)] = ops.replace_rows(whole(slot), new, local_batch.first_row)
        program[PART] = (PART + 1) * ops.apply("less", PART + 1, batch.parts)
        programs.append((program, batch.parts))
        known |= {x: ops.rank_sum(totals[x]) if batch.shard else totals[x] for x in now}

    rest = {slot: value for slot, value in updates.items() if not slot.rows}
    finished = substitute(list(rest.values()), known)
    final = {slot: finished[value] for slot, value in rest.items()}
    final |= {total: ops.constant(0, total.dtype, total.shape) for total in totals.values()}
    return [*programs, (final, 1)] if final else programs
