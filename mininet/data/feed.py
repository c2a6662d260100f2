"""The rows that a program reads, their order, and the ops that draw a batch of them."""

from dataclasses import dataclass

from mininet.compiler import ops
from mininet.compiler.batch import Batch
from mininet.compiler.ops import INT, DType, Shape, Value
from mininet.data.table import Table
from mininet.schema import mininet_pb2 as pb

RING_ROWS = ops.slot("scratch/ring_rows", (), INT)


@dataclass(frozen=True)
class Input:
    settings: pb.Data
    table: Table
    shape: Shape  # of a row as layers see it

    @property
    def slot(self) -> Value:
        """The table in the data cache."""
        stored = () if self.settings.classes else self.shape
        return ops.slot(f"data/{self.settings.name}", (self.table.rows, *stored), self.table.dtype)


@dataclass(frozen=True, eq=False)
class Feed:
    inputs: list[Input]
    batch_size: int
    order_key: int | None  # None keeps the stored order

    @property
    def rows(self) -> int:
        return self.inputs[0].table.rows

    @property
    def batches(self) -> int:
        """How many cover every row."""
        return -(-self.rows // self.batch_size)

    def draw(self, number: Value, batch: Batch, dtype: DType) -> dict[str, Value]:
        """Batch `number` of each input. Only here do values leave their stored type."""
        indices = ops.row_order(self.order_key, self.rows, self.batch_size, number, RING_ROWS)
        values = {}
        for each in self.inputs:
            data = each.settings
            with ops.in_layer(data.name):
                x = ops.gather(each.slot, indices)
                if data.classes:
                    x = ops.one_hot(x, data.classes, dtype)
                x = ops.cast(x, dtype) * data.scale
                if data.binarise == pb.Data.SAMPLE and batch.training:
                    x = ops.apply("less", batch.uniform(data.name, "binarise", x), x)
                values[data.name] = x
        return values
