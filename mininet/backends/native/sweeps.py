"""A fast path: each thread takes a tile of chains through all their sweeps.

Chains are independent, so sweeps need no barrier. This file chooses the tiles, tiling.py finds the
other ops that can share them, and tiles.py runs them.
"""

import math
from dataclasses import dataclass

from mininet.backends.native import amx, amx_draws, amx_products
from mininet.compiler import Value, ancestors, ops
from mininet.compiler.rewrite import Inputs, rebuilt, remade
from mininet.compiler.sweeps import Operands, Sweeps

# Every tile reads all the weights, so with fewer rows, threads do better to share each product.
LEAST_ROWS = 24
# Sharing a product passes each state between cores, which is as slow as reading this many weights.
_PASSING, _PASSING_WITH_AMX = 1.6, 0.625
_FEW_WEIGHTS = 1 << 18  # these stay in a core's cache, so reading them costs little
_MANY_WEIGHTS = 1 << 21  # with more, bits are best drawn inside products that the threads share
_MOST_ROWS = 256  # the height of a block in blocks.c


@dataclass(frozen=True)
class MarkedSweeps(ops.MultiOutput):
    """Keeps sweeps from being lowered. The operands are theirs, with a first row for each tile."""

    sweeps: Sweeps
    rows: int
    tile_rows: int

    @property
    def tiles(self) -> int:
        return math.ceil(self.rows / self.tile_rows)

    def weights(self, operands: Inputs) -> Inputs:
        """Tied weights are returned as they are stored."""
        given = self.sweeps.named(operands).weights
        return tuple(x.inputs[0] if isinstance(x.op, ops.Transpose) else x for x in given)


def sweep_in_tiles(results: list[Value], threads: int, has_amx: bool) -> list[Value]:
    if not any(isinstance(x.op, Sweeps) for x in ancestors(results)):
        return results

    def rule(value: Value, inputs: Inputs) -> Value:
        if isinstance(op := value.op, Sweeps) and op.edges:
            given = op.named(inputs)
            if tile_rows := _tile_rows(op, given, threads, has_amx):
                marked = MarkedSweeps(op, given.groups[0].state.shape[0], tile_rows)
                first_rows = (
                    given.first_row + ops.position("row", (marked.tiles,), False) * tile_rows
                )
                return remade(value, (*given._replace(first_row=first_rows).flat(),), op=marked)
        return remade(value, inputs)

    return rebuilt(results, rule)


def _tile_rows(op: Sweeps, given: Operands, threads: int, has_amx: bool) -> int:
    """Return the rows of a tile, or 0 if the sweeps do better as plain ops."""
    rows, weights = given.groups[0].state.shape[0], [x.shape for x in given.weights]
    suits_amx = has_amx and bool(op.keys) and amx_products.can_split(weights)
    # As plain ops, a single sweep can share a product with the data's means. That saves more,
    # unless every product would split the weights again.
    if op.count == 1 and not (suits_amx and rows >= amx.LEAST_ROWS):
        return 0
    count, units = sum(map(math.prod, weights)), sum(map(sum, weights))
    saved = count * (1 - 1 / threads) if count > _FEW_WEIGHTS else 0  # by sharing each product
    share, passing = (amx.LEAST_SHARE, _PASSING_WITH_AMX) if suits_amx else (LEAST_ROWS, _PASSING)
    prefers_cells = suits_amx and count > _MANY_WEIGHTS and _can_draw_in_cells(op, given)
    if rows >= share * threads and saved <= passing * rows * units and not prefers_cells:
        return math.ceil(rows / (threads * math.ceil(rows / threads / _MOST_ROWS)))
    # A single tile runs like plain ops, but still tells amx.py which weights are the chains'.
    return rows if suits_amx and rows >= amx_products.LEAST_WIDE_ROWS else 0


def _can_draw_in_cells(op: Sweeps, given: Operands) -> bool:
    """Return whether the machine is a binary RBM whose fields are only biases and products."""
    (weights, *others), rows = given.weights, given.groups[0].state.shape[0]
    drawn = [op.new_state(given, i, own.state, 0) for i, own in enumerate(given.groups)]
    return (
        not others
        and all(x.op == ops.Map("less") for x in drawn)
        and not any(own.field.rows for own in given.groups)
        and amx_draws.has_room(amx_products.packed_bytes(rows, max(weights.shape)))
    )
