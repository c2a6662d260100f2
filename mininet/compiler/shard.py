"""How the rows of a batch are divided among ranks."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from mininet.compiler import ops
from mininet.compiler.ops import INT, Array, Value


@dataclass(frozen=True)
class BatchShard:
    """A batch is cut into micro-batches, and each rank has one piece of every micro-batch.

    Padding makes all pieces one size, so that all ranks run the same program.
    """

    rank: int
    ranks: int
    global_rows: int
    micro_rows: int

    @property
    def local_micro_rows(self) -> int:
        return -(-self.micro_rows // self.ranks)

    @property
    def parts(self) -> int:
        return -(-self.global_rows // self.micro_rows)

    @property
    def local_rows(self) -> int:
        """The number of rows in all of this rank's pieces, including padding."""
        return self.parts * self.local_micro_rows

    @cached_property
    def offset(self) -> Value:
        """The first row of this rank's piece. As a bare constant it would fold on rank 0 only."""
        return ops.copy(ops.constant(self.rank * self.local_micro_rows, INT))

    def places(self) -> Array:
        """Return the index in the batch of each of this rank's rows. Padding repeats real rows."""
        return np.minimum(self._places()[0], self.global_rows - 1)

    def joined(self, by_rank: Sequence[Array]) -> Array:
        """Assemble the whole batch from each rank's rows."""
        whole = np.empty((self.global_rows, *by_rank[0].shape[1:]), by_rank[0].dtype)
        for rank, rows in enumerate(by_rank):
            places, real = replace(self, rank=rank)._places()
            whole[places[real]] = rows[real]
        return whole

    def _places(self) -> tuple[Array, Array]:
        part, row = np.divmod(np.arange(self.local_rows), self.local_micro_rows)
        within = self.rank * self.local_micro_rows + row
        places = part * self.micro_rows + within
        return places, (within < self.micro_rows) & (places < self.global_rows)
