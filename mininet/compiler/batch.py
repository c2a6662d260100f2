"""The rows that a program works on: how they are counted, averaged and given random draws."""

from dataclasses import dataclass

from mininet.compiler import ops
from mininet.compiler.ops import INT, Value
from mininet.compiler.random import site_key

PART = ops.slot("scratch/part", (), INT)  # which micro-batch of the step is running


@dataclass(frozen=True)
class Batch:
    size: int
    seed: int
    training: bool
    count: int  # the rows of the whole mean that this batch is a part of
    step: Value
    first_row: Value  # the place of row 0 among those rows
    weights: Value | None = None  # one a row; over the whole split their mean is 1

    @classmethod
    def for_training(cls, count: int, seed: int, step: Value, micro: int = 0) -> "Batch":
        """A step's batch, or with `micro` below its size, that many of its rows at a time."""
        if 0 < micro < count:
            return cls(micro, seed, True, count, step, PART * micro)
        return cls(count, seed, True, count, step, ops.constant(0, INT))

    @classmethod
    def for_split(cls, size: int, seed: int, rows: int, number: Value) -> "Batch":
        """Batch `number` of one pass over a split. Its draws do not depend on the batch size."""
        return cls(size, seed, False, rows, ops.constant(0, INT), number * size)

    @property
    def parts(self) -> int:
        return -(-self.count // self.size)

    def part_of(self, whole: Value) -> Value:
        """This batch's rows of an array that has all `count`. Padding repeats the last."""
        row = ops.position("row", (self.size,)) + self.first_row
        return ops.gather(whole, -ops.apply("maximum", -row, 1 - self.count))

    def mean(self, x: Value) -> Value:
        """This batch's share of the mean over all `count` rows."""
        return self.total(x) * (1 / self.count)

    def total(self, x: Value) -> Value:
        """The weighted sum over this batch's rows. Padding after the last row is masked."""
        assert x.rows
        column = (self.size,) + (1,) * (len(x.shape) - 1)
        if self.weights:
            x = x * ops.cast(ops.reshape(self.weights, column), x.dtype)
        if self.count % self.size:
            row = ops.position("row", column) + self.first_row
            x = x * ops.cast(ops.apply("less", row, self.count), x.dtype)
        return ops.reduce("sum", x, 0, 1)

    def key(self, layer: str, role: str) -> int:
        return site_key(self.seed, layer, role)

    def uniform(self, layer: str, role: str, like: Value) -> Value:
        return ops.uniform(self.key(layer, role), self.step, self.first_row, like)
