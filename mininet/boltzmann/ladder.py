"""The ladder: a machine's parameters at even distances along its training, in fixed memory.

A distance is the standard deviation, over the machine's states, of the change in free energy.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from mininet.boltzmann.machine import Machine
from mininet.checkpoints.checkpoint import LADDERS
from mininet.compiler import DOUBLE, INT, Updates, Value, apply, ops

_FIRST_SPACING = 0.5


@dataclass(frozen=True)
class Ladder:
    """Rung k lies in row `order[k]` of each table, so thinning the ladder moves no parameters."""

    tables: list[Value]  # one for each of the machine's `parameters`
    order: Value
    count: Value  # of the rungs in use
    spacing: Value
    length: Value  # the distance that the machine has come

    @classmethod
    def of(cls, machine: Machine, rungs: int) -> "Ladder":
        name = f"{LADDERS}{machine.name}"
        parameters = enumerate(machine.parameters)
        return cls(
            [ops.slot(f"{name}/{n}", (rungs, *x.shape), x.dtype) for n, x in parameters],
            ops.slot(f"{name}/order", (rungs,), INT),
            ops.slot(f"{name}/count", (), INT),
            ops.slot(f"{name}/spacing", (), DOUBLE),
            ops.slot(f"{name}/length", (), DOUBLE),
        )

    def started(self, parameters: Sequence[Value]) -> Updates:
        return self._written(parameters, ops.constant(0, INT)) | {
            self.order: self._places,
            self.count: ops.constant(1, INT),
            self.spacing: ops.constant(_FIRST_SPACING, DOUBLE),
        }

    def extended(self, parameters: Sequence[Value], distance: Value) -> Updates:
        """Note that the machine has moved. A full ladder drops every other rung."""
        rungs, length, place = self.order.size, self.length + distance, self._places
        due = apply("less", ops.cast(self.count, DOUBLE) * self.spacing, length)
        count, kept = self.count + ops.cast(due, INT), (rungs + 1) // 2
        full = apply("equal", count, rungs)
        evens_first = place * 2 - apply("less", kept - 1, place) * (2 * kept - 1)
        free = ops.gather(self.order, ops.reshape(self.count, (1,)))
        return self._written(parameters, ops.reshape(free, ())) | {
            self.order: ops.gather(self.order, place + (evens_first - place) * full),
            self.count: count + (kept - count) * full,
            self.spacing: self.spacing * ops.cast(full + 1, DOUBLE),
            self.length: length,
        }

    @property
    def _places(self) -> Value:
        return ops.position("row", self.order.shape, rows=False)

    def _written(self, parameters: Sequence[Value], row: Value) -> Updates:
        pairs = zip(self.tables, parameters, strict=True)
        return {to: ops.replace_rows(to, ops.reshape(x, (1, *x.shape)), row) for to, x in pairs}


def between(start: Sequence[Value], end: Sequence[Value], share: Value) -> list[Value]:
    return [a + (b - a) * ops.cast(share, a.dtype) for a, b in zip(start, end, strict=True)]


def along(tables: Sequence[Value], last: Sequence[Value], share: Value) -> list[Value]:
    """Return the parameters at a share of the way through the rungs and on to `last`."""
    legs = tables[0].shape[0]
    leg = ops.minimum(ops.cast(share * legs, INT), legs - 1)

    def rung(number: Value) -> list[Value]:
        index = ops.reshape(ops.minimum(number, legs - 1), (1,))
        return [ops.reshape(ops.gather(x, index), x.shape[1:]) for x in tables]

    end = between(rung(leg + 1), last, apply("equal", leg, legs - 1))
    return between(rung(leg), end, share * legs - ops.cast(leg, DOUBLE))
