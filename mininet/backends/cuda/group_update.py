"""The op that updates one group of units in a sweep, and the choice of its tiles.

The kernel is group_update.cu, and fused_sweeps.py builds sweeps from it.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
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
        "uniform": "uniform({0}, {1}, {2} + row, unit, {columns})",
        "sigmoid": "quick_sigmoid({0})",
        "log": "quick_log({0})",
        "cos": "__cosf({0})",  # only of an angle within one turn
    },
)
_MARGIN = 8  # as in group_update.cu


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
        cells = self.layers * self.height * (_MARGIN + self.width)
        return max(self.stages * self.stage_bytes, 4 * cells)

    def blocks(self, shape: Shape, site: int) -> int:
        return math.ceil(shape[0] / self.height) * math.ceil(shape[1] / (self.width // site * site))


TILINGS = [
    Tiling(128, 128, 2, 1),
    Tiling(64, 128, 2, 1),
    Tiling(64, 64, 2, 2),
    Tiling(32, 128, 1, 2),
    Tiling(32, 64, 1, 4),
    Tiling(32, 32, 2, 4),
]
WIDEST_SITE = 128
WITHOUT_PRODUCTS = Tiling(16, WIDEST_SITE, 1, 1)


class Costs(NamedTuple):
    """In cycles of one multiprocessor. These are estimates, not yet fitted to timings."""

    load: float = 0.035  # for each number that a block reads
    product: float = 0.5  # for what the chip could multiply in a cycle
    cell: float = 0.25  # for each state that a block makes
    sharing: float = 1.0  # blocks that share a multiprocessor take their number to this power
    library_product: float = 0.8
    library_cell: float = 0.35
    library_start: float = 7000  # its own launch, and the gap before the update's


COSTS = Costs()


def choose_tiling(shape: Shape, site: int, depth: int, chip: Chip) -> Tiling | None:
    """Return the tiling that should take the fewest cycles, or None if cuBLAS should multiply."""
    products = depth / chip.multiplications

    def cycles(x: Tiling) -> float:
        loads = (x.height + x.width) * depth * COSTS.load
        each = loads + x.height * x.width * (products * COSTS.product + COSTS.cell)
        return each * math.pow(
            math.ceil(x.blocks(shape, site) / chip.multiprocessors), COSTS.sharing
        )

    fitting = [staged(x, depth, chip) for x in TILINGS if x.width >= site]
    best = min((x for x in fitting if x.shared_bytes <= chip.shared_bytes), key=cycles)
    library = (products * COSTS.library_product + COSTS.library_cell) / chip.multiprocessors
    return best if cycles(best) < math.prod(shape) * library + COSTS.library_start else None


def staged(tiling: Tiling, depth: int, chip: Chip) -> Tiling:
    """Give the tiling as many stages as the product can use, in up to 96K of shared memory."""
    most = min(chip.shared_bytes // tiling.stage_bytes, depth // PADDING + 1, 4)
    return tiling._replace(stages=max(2, most))


class Expression(NamedTuple):
    """Elementwise work on a tile. An argument is an operand's index, or None for the cell."""

    op: Fused
    arguments: tuple[int | None, ...]


@dataclass(frozen=True)
class GroupUpdate(KernelOp, ops.MultiOutput):
    """A group's new states, in padded float16 and in float32.

    The operands are states, weights and magnitudes for each product that the kernel makes. Then
    come a result and its magnitudes for each of cuBLAS's, and then what the expressions read.
    """

    shape: Shape
    tiling: Tiling
    products: int
    given_products: int
    first: Expression  # of the sum of the products
    site: int = 1
    on_sites: str = ""  # a method of Tile, which comes between the two expressions
    last: Expression | None = None

    def multiplications(self, inputs: Sequence[Shape], output: Shape) -> int:
        return math.prod(self.shape) * sum(x[1] for x in inputs[: 3 * self.products : 3])

    def call(self, inputs: Sequence[Argument], outputs: Sequence[View]) -> Call:
        tiling, start = self.tiling, 3 * self.products
        sizes = [*self.shape, self.site, tiling.height, tiling.width, tiling.layers]
        body = [f"typedef sweep::Tile<{listed(sizes)}> Tile;", "const Tile tile;"]
        # Read early, so that they arrive during the products.
        scalars = (n for n, x in enumerate(inputs) if isinstance(x, View) and x.size == 1)
        body += [f"const auto scalar{n} = *in{n};" for n in scalars]
        terms = ["cell"]
        for n in range(start, start + 2 * self.given_products, 2):
            scale = f"scale_of(in{n + 1})" if isinstance(inputs[n + 1], View) else "1"
            body.append(f"const float scale{n} = {scale};")
            terms.append(f"{_read(inputs[n], n)} * scale{n}")
        if self.products:
            body.append(f"Tile::Products<{tiling.warps_down}, {tiling.stages}> products;")
            for n in range(0, start, 3):
                constants = listed([inputs[n].shape[1], n == 0])
                body.append(f"products.add<{constants}>(in{n}, in{n + 1}, in{n + 2});")
            body.append("products.leave_in_tile();")
        sent = " + ".join(terms[not self.products :]) or "0"
        body += self._update(self.first, inputs, tiling.layers * bool(self.products), sent)
        if self.last:
            body += [f"tile.{self.on_sites}();", *self._update(self.last, inputs, 1, "cell")]
        body += [f"tile.store(out{n});" for n in range(len(outputs))]
        grid = (tiling.blocks(self.shape, self.site),)
        made = call("GroupUpdate", body, grid, inputs, outputs, least_blocks=2)
        return replace(made, shared_bytes=tiling.shared_bytes)

    def _update(
        self, work: Expression, inputs: Sequence[Argument], layers: int, value: str
    ) -> list[str]:
        reads = ["value" if n is None else _read(inputs[n], n) for n in work.arguments]
        lines = expression(_IN_A_TILE, work.op, reads, self.shape, "const float state")
        head = f"tile.update<{layers}>([&](unsigned row, unsigned unit, unsigned at, float cell) {{"
        return [head, *indented([f"const float value = {value};", *lines, "return state;"]), "});"]


def _read(x: Argument, n: int) -> str:
    """Return the code that reads operand `n` at a cell. Its rows may be padded."""
    if not isinstance(x, View):
        return f"in{n}"
    rows, columns = (1, 1, *x.shape)[-2:]
    terms = [f"row * {columns}"] * (rows > 1) + ["at"] * (columns > 1)
    element = f"in{n}[{' + '.join(terms)}]" if terms else f"scalar{n}"
    return f"float({element})" if x.dtype.kind == "V" else element
