"""Random values, as ops."""

import math
from dataclasses import dataclass

from mininet.compiler import ops
from mininet.compiler.ops import Op, Value
from mininet.compiler.random import subkey


@dataclass(frozen=True)
class Multinomial(Op):
    """(shares, totals, step, first row): how often each column comes up in a row's draws.

    Each row makes as many draws as its total, rounded. Its shares need not add up to 1.
    """

    key: int


@dataclass(frozen=True)
class Noise:
    """The random draws of one site, such as a mask, in one step. A site makes only one kind."""

    key: int
    step: Value
    first_row: Value

    def uniform(self, like: Value) -> Value:
        return ops.uniform(self.key, self.step, self.first_row, like)

    def gaussian(self, like: Value) -> Value:
        keys = (subkey(~self.key % 2**64, part) for part in range(2))  # ~ avoids the steps' subkeys
        return box_muller(*(ops.uniform(key, self.step, self.first_row, like) for key in keys))

    def multinomial(self, shares: Value, totals: Value) -> Value:
        inputs = (shares, totals, self.step, self.first_row)
        return Value(Multinomial(self.key), inputs, shares.shape, shares.dtype, shares.rows)


def box_muller(radius: Value, angle: Value) -> Value:
    """Return a standard Gaussian draw, made from two uniform ones."""
    length = ops.apply("sqrt", ops.apply("log", radius) * -2)
    return length * ops.apply("cos", angle * (2 * math.pi))
