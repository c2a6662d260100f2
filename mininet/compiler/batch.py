"""The rows that a program works on: how they are counted, averaged and given random draws."""

from dataclasses import dataclass, field, replace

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
    count: int  # the rows that means are taken over: a whole step's, or a whole split's
    step: Value
    first_row: Value  # the index of this batch's first row among those rows
    weights: Value | None = None  # one per row; over the whole split their mean is 1
    shard: BatchShard | None = None  # set if other ranks have the rest of the micro-batch
    known: dict[str, Value] = field(default_factory=dict)  # 1 at observed cells, by data block

    @classmethod
    def for_training(cls, count: int, seed: int, step: Value, micro_rows: int = 0) -> "Batch":
        """Return a step's batch of `count` rows, or its current micro-batch if that is smaller."""
        if 0 < micro_rows < count:
            return cls(micro_rows, seed, True, count, step, PART * micro_rows)
        return cls(count, seed, True, count, step, ops.constant(0, INT))

    @classmethod
    def for_split(cls, size: int, seed: int, rows: int, number: Value) -> "Batch":
        """Return batch `number` of a pass over a split. Draws do not depend on the batch size."""
        return cls(size, seed, False, rows, ops.constant(0, INT), number * size)

    def sharded(self, shard: BatchShard) -> "Batch":
        """Return one rank's piece of this batch."""
        assert shard.micro_rows == self.size
        first_row = self.first_row + shard.offset
        return replace(self, size=shard.local_micro_rows, first_row=first_row, shard=shard)

    def local(self) -> "Batch":
        """Return the same rows, numbered among only those of the batch that this rank holds."""
        if not self.shard:
            return self
        return Batch.for_training(self.shard.local_rows, self.seed, self.step, self.size)

    @property
    def ranks(self) -> int:
        return self.shard.ranks if self.shard else 1

    @property
    def micro_rows(self) -> int:
        """The number of rows in a micro-batch, counting all ranks."""
        return self.shard.micro_rows if self.shard else self.size

    @property
    def parts(self) -> int:
        return -(-self.count // self.micro_rows)

    def part(self, dtype: DType) -> Value:
        """Return the index of this micro-batch, counting from 0."""
        return ops.cast(self._start, dtype) / self.micro_rows

    @property
    def _start(self) -> Value:
        return self.first_row - self.shard.offset if self.shard else self.first_row

    def part_of(self, whole: Value) -> Value:
        """Take this batch's rows from an array of all `count` rows. Padding repeats the last."""
        row = ops.position("row", (self.size,)) + self.first_row
        return ops.gather(whole, ops.minimum(row, self.count - 1))

    def whole(self, x: Value) -> Value:
        """Gather all `count` rows of x into one array, whose first axis is not a row axis."""
        zeros = ops.constant(0, x.dtype, (self.count, *x.shape[1:]))
        return ops.replace_rows(zeros, x * self.mask(x) if self.shard else x, self.first_row)

    def mean(self, x: Value) -> Value:
        """Return this batch's contribution to the mean of x over all `count` rows."""
        return self.total(x) * (1 / self.count)

    def total(self, x: Value) -> Value:
        """Return the weighted sum of x over this batch's rows, leaving out padding."""
        assert x.rows
        if self.weights:
            x = x * ops.cast(ops.reshape(self.weights, self._column(x)), x.dtype)
        return ops.reduce("sum", x * self.mask(x), 0, 1)

    def mask(self, like: Value) -> Value:
        """Return 1 for each real row and 0 for each row of padding."""
        if not self.count % self.micro_rows and self.micro_rows == self.size * self.ranks:
            return ops.constant(1, like.dtype)
        row = ops.position("row", self._column(like)) + self.first_row
        end = self._start + self.real_rows(INT) if self.shard else self.count
        return ops.cast(ops.apply("less", row, end), like.dtype)

    def real_rows(self, dtype: DType) -> Value:
        """Return the number of rows in this micro-batch that are not padding, on all ranks."""
        if not self.count % self.micro_rows:
            return ops.constant(self.micro_rows, dtype)
        return ops.cast(ops.minimum(self.count - self._start, self.micro_rows), dtype)

    def channel_means(self, x: Value) -> Value:
        """Return each channel's mean over this micro-batch, shaped [1, ..., 1, channels].

        Channels are the last axis, and the result counts as a single row. Unlike `mean`, this
        covers only one micro-batch and ignores the rows' weights.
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
        """Crop x, padded with `pad` zeros. Outside training, take the centre, unmirrored."""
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
