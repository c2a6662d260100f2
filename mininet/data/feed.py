"""The rows that a program reads, their order, and the ops that draw a batch of them."""

from dataclasses import dataclass, replace
from functools import cached_property

from mininet.backends.ranks.base import ALONE, Ranks
from mininet.compiler import DOUBLE, INT, Batch, BatchShard, DType, Shape, Value, ops
from mininet.data.table import Table
from mininet.data.transforms import around_holes, stored_shape, transformed
from mininet.schema import pb
from mininet.schema.data_blocks import has_holes

RING_ROWS = ops.slot("scratch/ring_rows", (), INT)


@dataclass(frozen=True)
class Input:
    settings: pb.Data
    table: Table
    shape: Shape  # the shape of a row, before any crop

    @property
    def slot(self) -> Value:
        """Return the slot that holds this input's table in the data cache."""
        stored = stored_shape(self.settings, self.shape)
        return ops.slot(f"data/{self.settings.name}", (self.table.rows, *stored), self.table.dtype)


@dataclass(frozen=True, eq=False)
class Feed:
    inputs: list[Input]
    batch_size: int
    order_key: int | None = None  # None keeps the stored order
    endless: bool = False  # whether it runs on from one epoch into the next
    weight: tuple[str, float] | None = None  # the input that weights the rows, and its mean
    count: int = 0  # the rows of a pass, if not the tables' own number; it may then have no inputs
    ranks: Ranks = ALONE
    micro_rows: int = 0  # the rows of a micro-batch, if a batch is several

    @cached_property
    def shard(self) -> BatchShard | None:
        """Return this rank's shard of each batch, or None outside a data-parallel run."""
        micro_rows = min(self.micro_rows or self.batch_size, self.batch_size)
        shard = BatchShard(self.ranks.rank, self.ranks.count, self.batch_size, micro_rows)
        return shard if self.ranks.joined else None

    @property
    def local_rows(self) -> int:
        """Return how many rows of each batch this rank keeps in a ring."""
        return self.shard.local_rows if self.shard else self.batch_size

    @property
    def rows(self) -> int:
        return self.count or self.table_rows

    @property
    def table_rows(self) -> int:
        return self.inputs[0].table.rows if self.inputs else self.count

    @property
    def batches(self) -> int:
        """Return the number of batches that cover every row."""
        return -(-self.rows // self.batch_size)

    def draw(self, number: Value, batch: Batch, dtype: DType) -> tuple[dict[str, Value], Batch]:
        """Return each input's rows of batch `number`, and `batch` with any row weights and holes.

        `batch` may be one micro-batch of it. Only here are values cast from their stored type.
        """
        if self.shard:
            batch = batch.sharded(self.shard)
            indices = self._local_indices(number, batch, self.shard)
        else:
            indices = self._order(number, RING_ROWS)
            indices = batch.part_of(indices) if batch.size < self.batch_size else indices
        values = {}
        for each in self.inputs:
            name = each.settings.name
            with ops.made_in(ops.Origin(name)):
                stored = ops.gather(each.slot, indices)
                if has_holes(each.settings):
                    values[name], known = around_holes(each.settings, stored, batch, dtype)
                    batch = replace(batch, known=batch.known | {name: known})
                else:
                    values[name] = transformed(each.settings, stored, batch, dtype)
                if self.weight and self.weight[0] == name:
                    batch = replace(batch, weights=ops.cast(stored, DOUBLE) / self.weight[1])
        return values, batch

    def _order(self, number: Value, ring: Value) -> Value:
        return ops.row_order(self.order_key, self.table_rows, self.batch_size, number, ring)

    def _local_indices(self, number: Value, batch: Batch, shard: BatchShard) -> Value:
        """Return the indices of this rank's rows, in a resident table or in a ring.

        A resident table holds every rank's rows, but a ring holds only this rank's.
        """
        whole = Batch.for_training(shard.global_rows, batch.seed, batch.step, shard.micro_rows)
        piece = whole.sharded(shard)
        in_table = piece.part_of(self._order(number, ops.constant(0, INT)))
        in_ring = piece.local().part_of(ops.row_order(None, 1, shard.local_rows, number, RING_ROWS))
        return in_ring + in_table * ops.apply("equal", RING_ROWS, 0)  # without a ring, in_ring is 0
