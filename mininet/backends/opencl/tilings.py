"""Chooses how a product is cut into tiles, by a rule from its sizes and the device's limits."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import product
from typing import NamedTuple

from mininet.backends.opencl.limits import Limits

# Costs, in the time that a compute unit takes for one multiplication.
_LOAD, _LOCAL_LOAD = 16, 2  # of one element
_BARRIERS = 16_000  # of a step
_LAUNCH = 600_000


class Sizes(NamedTuple):
    batches: int
    rows: int
    columns: int
    depth: int


@dataclass(frozen=True)
class Tiling:
    """The constants of multiply.cl."""

    down: int
    across: int
    slices: int
    blocks_down: int
    blocks_across: int
    step: int
    parts: int = 1  # of the depth, which separate groups sum into the workspace

    @property
    def tile_rows(self) -> int:
        return 4 * self.down * self.blocks_down

    @property
    def tile_columns(self) -> int:
        return 4 * self.across * self.blocks_across

    @property
    def cells(self) -> int:
        return self.tile_rows * self.tile_columns

    @property
    def local_elements(self) -> int:
        """The panels of a step, or afterwards one block of each item."""
        panels = self.step * (self.tile_rows + self.tile_columns + 8)
        return max(panels, 16 * self.down * self.across * self.slices)

    def grid(self, sizes: Sizes) -> tuple[int, int]:
        return math.ceil(sizes.rows / self.tile_rows), math.ceil(sizes.columns / self.tile_columns)

    def groups(self, sizes: Sizes) -> int:
        return math.prod(self.grid(sizes)) * sizes.batches * self.parts

    @property
    def step_cost(self) -> int:
        local_loads = self.cells // 4 * (1 / self.blocks_down + 1 / self.blocks_across)
        loads = (self.tile_rows + self.tile_columns) * _LOAD + int(local_loads) * _LOCAL_LOAD
        return self.step * (self.cells + loads) + _BARRIERS

    def cost(self, sizes: Sizes, limits: Limits) -> int:
        steps = math.ceil(sizes.depth / self.parts / self.step) + 1
        group = steps * self.step_cost + self.cells * (self.slices + _LOAD)
        waves = math.ceil(self.groups(sizes) / limits.compute_units)
        # Parts need a launch to add them up, and another for what would have been the epilogue.
        adding = math.prod(sizes[:3]) * self.parts * _LOAD // limits.compute_units + 2 * _LAUNCH
        return waves * group + (adding if self.parts > 1 else 0)


def _candidates(itemsize: int, limits: Limits) -> Iterator[Tiling]:
    blocks = (1,) if limits.integrated else (1, 2)
    for down, slices, *own in product((1, 2, 4, 8, 16, 32, 64), (1, 2, 4, 8, 16), blocks, blocks):
        across = limits.items // (down * slices)
        for step in (16 * slices, 8 * slices, 4 * slices):
            tiling = Tiling(down, across, slices, own[0], own[1], step)
            if across and step >= 16 and tiling.local_elements * itemsize <= limits.local_bytes:
                yield tiling


@cache
def choose_tiling(sizes: Sizes, itemsize: int, workspace: int, limits: Limits) -> Tiling:
    most = workspace // (math.prod(sizes[:3]) * itemsize)

    def in_parts(tiling: Tiling) -> Iterator[Tiling]:
        for waves in (0, 1, 2, 4, 8):
            parts = min(most, waves * limits.compute_units // tiling.groups(sizes))
            yield replace(tiling, parts=max(1, min(parts, sizes.depth // tiling.step)))

    every = (x for tiling in _candidates(itemsize, limits) for x in in_parts(tiling))
    return min(every, key=lambda tiling: tiling.cost(sizes, limits))
