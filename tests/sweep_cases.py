"""Machines of odd sizes, for the fast paths that run many sweeps in one kernel."""

from dataclasses import dataclass

import numpy as np
from helpers import in_eighths

from mininet.boltzmann.units import Binary, Spin
from mininet.compiler import ops
from mininet.compiler.sweeps import Edge, GroupOperands, Operands, Sweeps

SINGLE = np.dtype(np.float32)


@dataclass(frozen=True)
class Case:
    rows: int
    sizes: tuple
    edges: tuple = (Edge(0, 1),)
    units: tuple = (Binary(),) * 4
    extras: bool = False  # masks, fills, a temperature for each row, and tied weights
    count: int = 3
    biases: bool = False  # whether all groups have the same field in every row

    def build(self, sampling):
        """The results, and their slots' arrays. Samples' fields are exact in every precision."""
        draw, arrays = np.random.default_rng(0), {"step": np.array(7), "first_row": np.array(5)}

        def given(array, rows=True):
            arrays[name := str(len(arrays))] = array
            return ops.slot(name, array.shape, SINGLE, rows)

        def numbers(*shape):
            return in_eighths(draw.normal(size=shape)) if sampling else draw.normal(size=shape)

        def bits(size):
            return given(draw.integers(2, size=(self.rows, size)))

        zero, one = (ops.constant(x, SINGLE) for x in (0, 1))
        groups, weights = [], []
        for n, size in enumerate(self.sizes):
            is_bias = n % 2 or self.biases
            field = given(numbers(size), rows=False) if is_bias else given(numbers(self.rows, size))
            mask, fill = (bits(size), bits(size)) if self.extras else (one, zero)
            groups.append(GroupOperands(bits(size), field, mask, fill, self.units[n].operands))
        for edge in self.edges:
            weight = numbers(self.sizes[edge.upper], self.sizes[edge.lower]) / 16
            tied = ops.transpose(given(weight.T, False)) if self.extras else None
            weights.append(tied or given(weight, False))
        beta = given(draw.integers(1, 5, (self.rows, 1)) / 4) if self.extras else one
        clock = (ops.slot(name, (), ops.INT) for name in ("step", "first_row"))
        places = tuple(range(len(groups)))
        keys = tuple(11 + n for n in places) if sampling else None
        op = Sweeps(places, self.units[: len(groups)], self.edges, self.count, keys)
        operands = Operands(*clock, beta, groups, weights).flat()
        return ops.multi_output(op, operands, like=[own.state for own in groups]), arrays


CASES = [
    Case(1, (1, 1)),
    Case(17, (5, 33), count=2),
    Case(16, (129, 7), (Edge(1, 0, 2, 1),), extras=True),
    Case(7, (130, 301), units=(Spin(), Binary()), extras=True),
    Case(33, (50, 601, 19), (Edge(1, 0), Edge(0, 2))),
    Case(9, (21, 100, 77, 3), (Edge(2, 0), Edge(0, 3), Edge(3, 1)), extras=True),
    Case(5, (2501, 75)),
    Case(20, (500, 1000)),
    Case(18, (500, 784, 1000), (Edge(1, 0), Edge(0, 2))),
]
