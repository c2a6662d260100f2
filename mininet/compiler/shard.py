"""Which rows of a batch are one rank's."""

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
        """The rows of all its pieces."""
        return self.parts * self.local_micro_rows

    @cached_property
    def offset(self) -> Value:
        """Of its piece within a part. A bare constant would fold away on rank 0 alone."""
        return ops.copy(ops.constant(self.rank * self.local_micro_rows, INT))

    def places(self) -> Array:
        """In the batch, of the rows that it holds. Padding repeats rows that are real."""
        return np.minimum(self._places()[0], self.global_rows - 1)

    def joined(self, held: Sequence[Array]) -> Array:
        """The whole batch, from what each rank holds."""
        whole = np.empty((self.global_rows, *held[0].shape[1:]), held[0].dtype)
        for rank, rows in enumerate(held):
            places, real = replace(self, rank=rank)._places()
            whole[places[real]] = rows[real]
        return whole

    def _places(self) -> tuple[Array, Array]:
        part, row = np.divmod(np.arange(self.local_rows), self.local_micro_rows)
        within = self.rank * self.local_micro_rows + row
        places = part * self.micro_rows + within
        return places, (within < self.micro_rows) & (places < self.global_rows)
