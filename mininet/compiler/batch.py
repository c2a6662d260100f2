"""The rows that a program works on: how they are counted, averaged and given random draws."""

from dataclasses import dataclass

from mininet.compiler import ops
from mininet.compiler.ops import INT, Value
from mininet.compiler.random import site_key


@dataclass(frozen=True)
class Batch:
    size: int
    seed: int
    training: bool
    count: int  # the rows of the whole mean that this batch is a part of
    step: Value
    first_row: Value  # the place of row 0 among those rows

    @classmethod
    def for_training(cls, size: int, seed: int, step: Value) -> "Batch":
        return cls(size, seed, True, size, step, ops.constant(0, INT))

    @classmethod
    def for_split(cls, size: int, seed: int, rows: int, number: Value) -> "Batch":
        """Batch `number` of one pass over a split. Its draws do not depend on the batch size."""
        return cls(size, seed, False, rows, ops.constant(0, INT), number * size)

    def mean(self, x: Value) -> Value:
        """This batch's share of the mean over all `count` rows."""
        return self.total(x) * (1 / self.count)

    def total(self, x: Value) -> Value:
        """The sum over this batch's rows. Padding after the last row is masked."""
        assert x.rows
        if self.count % self.size:
            row = ops.position("row", (self.size,) + (1,) * (len(x.shape) - 1)) + self.first_row
            x = x * ops.cast(ops.apply("less", row, self.count), x.dtype)
        return ops.reduce("sum", x, 0, 1)

    def key(self, layer: str, role: str) -> int:
        return site_key(self.seed, layer, role)

    def uniform(self, layer: str, role: str, like: Value) -> Value:
        return ops.uniform(self.key(layer, role), self.step, self.first_row, like)
