"""The rows that a program works on: how they are counted, averaged and given random draws."""

from dataclasses import dataclass, replace

from mininet.compiler import ops
from mininet.compiler.draws import Noise, box_muller
from mininet.compiler.ops import DOUBLE, INT, DType, Shape, Value
from mininet.compiler.random import site_key
from mininet.compiler.shard import BatchShard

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
    shard: BatchShard | None = None  # where other ranks have the rest of the rows at hand

    @classmethod
    def for_training(cls, count: int, seed: int, step: Value, micro_rows: int = 0) -> "Batch":
        """A step's batch, or with `micro_rows` below its size, that many of its rows at a time."""
        if 0 < micro_rows < count:
            return cls(micro_rows, seed, True, count, step, PART * micro_rows)
        return cls(count, seed, True, count, step, ops.constant(0, INT))

    @classmethod
    def for_split(cls, size: int, seed: int, rows: int, number: Value) -> "Batch":
        """Batch `number` of one pass over a split. Its draws do not depend on the batch size."""
        return cls(size, seed, False, rows, ops.constant(0, INT), number * size)

    def sharded(self, shard: BatchShard) -> "Batch":
        """One rank's piece of it."""
        assert shard.micro_rows == self.size
        first_row = self.first_row + shard.offset
        return replace(self, size=shard.local_micro_rows, first_row=first_row, shard=shard)

    def local(self) -> "Batch":
        """The same rows, as a part of those that this rank holds of a step or a pass's batch."""
        if not self.shard:
            return self
        return Batch.for_training(self.shard.local_rows, self.seed, self.step, self.size)

    @property
    def ranks(self) -> int:
        return self.shard.ranks if self.shard else 1

    @property
    def micro_rows(self) -> int:
        """The rows at hand on all ranks."""
        return self.shard.micro_rows if self.shard else self.size

    @property
    def parts(self) -> int:
        return -(-self.count // self.micro_rows)

    def part(self, dtype: DType) -> Value:
        """Which of them this is, from 0."""
        return ops.cast(self._start, dtype) / self.micro_rows

    @property
    def _start(self) -> Value:
        return self.first_row - self.shard.offset if self.shard else self.first_row

    def part_of(self, whole: Value) -> Value:
        """This batch's rows of an array that has all `count`. Padding repeats the last."""
        row = ops.position("row", (self.size,)) + self.first_row
        return ops.gather(whole, ops.minimum(row, self.count - 1))

    def whole(self, x: Value) -> Value:
        """All `count` rows of a value, which then no longer count as rows."""
        zeros = ops.constant(0, x.dtype, (self.count, *x.shape[1:]))
        return ops.replace_rows(zeros, x * self.mask(x) if self.shard else x, self.first_row)

    def mean(self, x: Value) -> Value:
        """This batch's share of the mean over all `count` rows."""
        return self.total(x) * (1 / self.count)

    def total(self, x: Value) -> Value:
        """The weighted sum over this batch's rows. Padding after the last row is masked."""
        assert x.rows
        if self.weights:
            x = x * ops.cast(ops.reshape(self.weights, self._column(x)), x.dtype)
        return ops.reduce("sum", x * self.mask(x), 0, 1)

    def mask(self, like: Value) -> Value:
        """One for each real row, and zero for padding."""
        if not self.count % self.micro_rows and self.micro_rows == self.size * self.ranks:
            return ops.constant(1, like.dtype)
        row = ops.position("row", self._column(like)) + self.first_row
        end = self._start + self.real_rows(INT) if self.shard else self.count
        return ops.cast(ops.apply("less", row, end), like.dtype)

    def real_rows(self, dtype: DType) -> Value:
        """Of those at hand on all ranks."""
        if not self.count % self.micro_rows:
            return ops.constant(self.micro_rows, dtype)
        return ops.cast(ops.minimum(self.count - self._start, self.micro_rows), dtype)

    def channel_means(self, x: Value) -> Value:
        """Of the last axis, over the rows at hand, which count as one: [1, ..., 1, channels].

        So unlike `mean`, it is of one micro-batch alone, and it ignores the rows' weights.
        """
        channels = x.shape[-1]
        together = ops.regroup(x * self.mask(x), (1, x.size // channels, channels))
        values = self.real_rows(x.dtype) * (x.size // channels // self.size)
        sums = ops.reduce("sum", together, 1, 2)
        means = (ops.rank_sum(sums) if self.shard else sums) / values
        return ops.reshape(means, (1,) * (len(x.shape) - 1) + (channels,))

    def _column(self, like: Value) -> Shape:
        return (self.size,) + (1,) * (len(like.shape) - 1)

    def noise(self, layer: str, role: str) -> Noise:
        return Noise(site_key(self.seed, layer, role), self.step, self.first_row)

    def uniform(self, layer: str, role: str, like: Value) -> Value:
        return self.noise(layer, role).uniform(like)

    def gaussian(self, layer: str, role: str, like: Value) -> Value:
        return box_muller(*(self.uniform(layer, f"{role}/{part}", like) for part in range(2)))

    def crop(
        self, layer: str, x: Value, window: Shape, mirror: bool, anywhere: bool = True, pad: int = 0
    ) -> Value:
        """Cuts from x with `pad` zeros round it. Outside training it is the middle, unmirrored."""
        each_row = ops.constant(0, DOUBLE, (self.size,), rows=True)

        def choice(role: str, greatest: int, random: bool) -> Value:
            if not (self.training and random and greatest):
                return ops.constant(greatest // 2, INT, each_row.shape, rows=True)
            return ops.cast(self.uniform(layer, role, each_row) * (greatest + 1), INT)

        top, left = (
            choice(role, x.shape[axis] + 2 * pad - window[axis], anywhere) + -pad
            for role, axis in [("top", -2), ("left", -1)]
        )
        return ops.crop(x, window, top, left, choice("mirror", 1, mirror))
