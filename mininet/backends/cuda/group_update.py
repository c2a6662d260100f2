"""The op that updates one group of units in a sweep, and the choice of its tiles.

The kernel is group_update.cu, and fused_sweeps.py builds sweeps from it.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import NamedTuple

from mininet.backends.codegen.dialect import indented, listed
from mininet.backends.codegen.expressions import expression
from mininet.backends.cuda.float16 import PADDING
from mininet.backends.cuda.steps import CUDA, Call, Chip, KernelOp, call
from mininet.compiler import Argument, Fused, Shape, View, ops

_IN_A_TILE = replace(
    CUDA,
    functions={
        **CUDA.functions,
        "uniform": "sweep::uniform({0}, {1}, {2}, cell, {columns})",
        "sigmoid": "quick_sigmoid({0})",
        "log": "quick_log({0})",
        "sqrt": "quick_sqrt({0})",
        "cos": "__cosf({0})",  # only of an angle within one turn
    },
)


class Tiling(NamedTuple):
    height: int
    width: int
    warps_down: int
    layers: int  # of warps, which share the inner dimension
    stages: int = 0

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
    most = min(chip.multiprocessors // Tiling(128, 128, 0, 0).blocks(shape, 1), depth // 256)
    return next(x for x in (8, 4, 2, 1) if x <= max(most, 1))


def without_products(shape: Shape, site: int, chip: Chip) -> Tiling:
    """Return the tallest tiling that fills the chip, since a thread's rows share some work."""
    tilings = [Tiling(height, WIDEST_SITE, 0, 0) for height in (32, 16, 8, 4)]
    enough = (x for x in tilings if x.blocks(shape, site) >= 3 * chip.multiprocessors)
    return next(enough, tilings[-1])


class Expression(NamedTuple):
    """Elementwise work on a tile. An argument is an operand's index, or None for the cell."""

    op: Fused
    arguments: tuple[int | None, ...]


@dataclass(frozen=True)
class GroupUpdate(KernelOp, ops.MultiOutput):
    """A group's new states, in padded float16 and in float32.

    The operands are states, weights and a scale for each product that the kernel makes. Then come
    a result and a scale for each of cuBLAS's, then float32 states and weights for each of
    `exact_products`, and then what the expressions read.
    """

    shape: Shape
    bounded: bool  # whether float16 can hold any of these states
    tiling: Tiling
    products: int
    given_products: int
    # For a cell whose senders overflowed float16: whether each product transposes its weights.
    exact_products: tuple[bool, ...]
    first: Expression  # of the sum of the products
    site: int = 1
    on_sites: str = ""  # a method of Tile, which comes between the two expressions
    last: Expression | None = None

    def multiplications(self, inputs: Sequence[Shape], output: Shape) -> int:
        return math.prod(self.shape) * sum(x[1] for x in inputs[: 3 * self.products : 3])

    def call(self, inputs: Sequence[Argument], outputs: Sequence[View]) -> Call:
        tiling = self.tiling
        sizes = [*self.shape, self.site, tiling.height, tiling.width, tiling.layers]
        body = [f"typedef sweep::Tile<{listed(sizes)}> Tile;", "const Tile tile;"]
        # Read early, so that they arrive during the products.
        scalars = (n for n, x in enumerate(inputs) if isinstance(x, View) and x.size == 1)
        body += [f"const auto scalar{n} = *in{n};" for n in scalars]
        if self.products:
            body.append(f"sweep::Products<Tile, {tiling.warps_down}, {tiling.stages}> products;")
            for n in range(0, 3 * self.products, 3):
                constants = listed([inputs[n].shape[1], n == 0])
                body.append(f"products.add<{constants}>(in{n}, in{n + 1}, scalar{n + 2});")
            body.append("products.leave_in_tile();")
        body += self._function("first", self.first, inputs, self._sent(inputs))
        layers, outs = tiling.layers, (f"out{n}" for n in range(len(outputs)))
        if self.last:
            body += self._function("last", self.last, inputs, ["const float value = cell.value;"])
            body += [f"tile.update<{layers}>(first);", f"tile.{self.on_sites}();"]
            body.append(f"tile.store<1>(last, {listed(outs)});")
        else:
            body.append(f"tile.store<{layers}>(first, {listed(outs)});")
        grid = (tiling.blocks(self.shape, self.site),)
        made = call("GroupUpdate", body, grid, inputs, outputs, least_blocks=tiling.sharers)
        shared_bytes = tiling.shared_bytes * bool(self.products or self.last)
        return replace(made, shared_bytes=shared_bytes)

    def _sent(self, inputs: Sequence[Argument]) -> list[str]:
        """Return the lines that set `value` to the sum of all the products."""
        start = 3 * self.products
        end = start + 2 * self.given_products
        terms = ["cell.value"] * bool(self.products)
        for n in range(start, end, 2):
            parts, rows, columns = inputs[n].shape
            places = (f"(cell.row + {x * rows}) * {columns} + cell.unit" for x in range(parts))
            terms.append(f"({' + '.join(f'in{n}[{x}]' for x in places)}) * scalar{n + 1}")
        lines, dots = [f"float value = {' + '.join(terms) or 0};"], []
        for n, transposed in zip(count(end, 2), self.exact_products, strict=False):
            depth = inputs[n].shape[1]
            along, between = (1, depth) if transposed else (self.shape[1], 1)
            arrays = f"in{n} + cell.row * {depth}, in{n + 1} + cell.unit * {between}"
            dots.append(f"sweep::dot<{depth}, {along}>({arrays})")
        repair = f"if (!isfinite(value) && cell.exists) value = {' + '.join(dots)};"
        return [*lines, repair] if dots else lines

    def _function(
        self, name: str, work: Expression, inputs: Sequence[Argument], start: list[str]
    ) -> list[str]:
        reads = ["value" if n is None else _read(inputs[n], n) for n in work.arguments]
        lines = expression(_IN_A_TILE, work.op, reads, self.shape, "const float state")
        head = f"const auto {name} = [&](sweep::Cell cell) {{"
        return [head, *indented([*start, *lines, "return state;"]), "};"]


def _read(x: Argument, n: int) -> str:
    """Return the code that reads operand `n` at a cell."""
    if not isinstance(x, View):
        return f"in{n}"
    rows, columns = (1, 1, *x.shape)[-2:]
    terms = [f"cell.row * {columns}"] * (rows > 1) + ["cell.unit"] * (columns > 1)
    element = f"in{n}[{' + '.join(terms)}]" if terms else f"scalar{n}"
    return f"float({element})" if x.dtype.kind == "V" else element
