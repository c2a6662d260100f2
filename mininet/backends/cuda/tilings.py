"""Chooses how a group's update is divided among blocks, from its shape and the card alone."""

import math
from typing import NamedTuple

from mininet.backends.cuda.float16 import PADDING
from mininet.backends.cuda.steps import Chip
from mininet.compiler import Shape


class Tiling(NamedTuple):
    height: int
    width: int
    warps_down: int
    layers: int  # of warps, which share the inner dimension; 0 if cuBLAS multiplies
    stages: int = 0  # chunks of that dimension that shared memory holds

    @property
    def stage_bytes(self) -> int:
        return (self.height + self.width) * PADDING * 2

    @property
    def shared_bytes(self) -> int:
        margin = 8 if self.layers else 32  # as in group_update.cu, at most
        cells = max(self.layers, 1) * self.height * (margin + self.width)
        return max(self.stages * self.stage_bytes, 4 * cells)

    @property
    def sharers(self) -> int:
        """How many blocks must fit a multiprocessor's registers. The largest sums leave no room."""
        return 1 if self.height * self.width * self.layers > 96 * 128 else 2

    def blocks(self, shape: Shape, site: int) -> int:
        return math.ceil(shape[0] / self.height) * math.ceil(shape[1] / (self.width // site * site))


TILINGS = [
    *(Tiling(128, 128, 2, 1), Tiling(96, 128, 2, 1), Tiling(64, 128, 2, 1)),
    *(Tiling(48, 128, 1, 2), Tiling(32, 128, 1, 2)),
    *(Tiling(128, 64, 4, 1), Tiling(96, 64, 2, 2), Tiling(64, 64, 2, 2)),
    *(Tiling(48, 64, 1, 4), Tiling(32, 64, 1, 4)),
    *(Tiling(64, 32, 2, 4), Tiling(32, 32, 2, 4)),
]
WIDEST_SITE = 128
_MOST_STAGES = 8


class Costs(NamedTuple):
    """What one multiprocessor takes, fitted to timings on an H200. Times are in cycles."""

    start: float = 4000
    loads: float = 18  # float16 numbers a cycle, from the L2 cache
    multiplications: float = 900  # a cycle at most, since shared memory feeds them
    cell: float = 0.42  # for each state that it makes
    layer: float = 0.03  # more, for each layer of sums
    site: float = 0.22  # more, if the units form sites
    library_start: float = 7000  # of each of cuBLAS's kernels
    update_start: float = 5000  # of the kernel after them
    library_multiplications: float = 1300
    library_share: float = 0.75  # of the time for cells, since more blocks run at once


COSTS = Costs()


def choose_tiling(shape: Shape, site: int, depths: list[int], chip: Chip) -> Tiling | None:
    """Return the tiling that should take the fewest cycles, or None if cuBLAS should multiply."""
    cell, depth = COSTS.cell + COSTS.site * (site > 1), sum(depths)

    def cycles(x: Tiling) -> float:
        cells, rate = x.height * x.width, min(chip.multiplications, COSTS.multiplications)
        products = depth * max((x.height + x.width) / COSTS.loads, cells / rate)
        each = products + cells * (cell + COSTS.layer * x.layers)
        return COSTS.start + each * math.ceil(x.blocks(shape, site) / chip.multiprocessors)

    fitting = [staged(x, depth, chip) for x in TILINGS if x.width >= site]
    best = min((x for x in fitting if x.shared_bytes <= chip.shared_bytes), key=cycles)
    rate = min(chip.multiplications, COSTS.library_multiplications)
    library = (depth / rate + cell * COSTS.library_share) * math.prod(shape) / chip.multiprocessors
    library += COSTS.library_start * len(depths) + COSTS.update_start
    return best if cycles(best) < library else None


def staged(tiling: Tiling, depth: int, chip: Chip) -> Tiling:
    """Give the tiling as many stages as the product can use, in up to 96K of shared memory."""
    most = min(chip.shared_bytes // tiling.stage_bytes, depth // PADDING, _MOST_STAGES)
    return tiling._replace(stages=max(2, most))


def parts_for_cublas(shape: Shape, depth: int, chip: Chip) -> int:
    """Return how many parts of the inner dimension cuBLAS should multiply side by side.

    A deep product with a small result leaves the chip idle. cuBLAS would split it too, but then
    spend a launch on adding the parts, which the update can do as it reads them.
    """
    most = min(chip.multiprocessors // Tiling(128, 128, 0, 0).blocks(shape, 1), depth // 512)
    return next(x for x in (8, 4, 2, 1) if x <= max(most, 1))


def without_products(shape: Shape, site: int, chip: Chip) -> Tiling:
    """Return the tallest tiling that fills the chip, since a thread's rows share some work."""
    tilings = [Tiling(height, WIDEST_SITE, 0, 0) for height in (32, 16, 8, 4)]
    enough = (x for x in tilings if x.blocks(shape, site) >= 3 * chip.multiprocessors)
    return next(enough, tilings[-1])
