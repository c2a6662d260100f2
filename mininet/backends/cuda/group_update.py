"""The op that updates one group of units in a sweep.

The kernel is group_update.cu with tile_products.cu, and fused_sweeps.py builds sweeps from it.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import NamedTuple

from mininet.backends.codegen.dialect import indented, listed
from mininet.backends.codegen.expressions import expression
from mininet.backends.cuda.steps import CUDA, Call, KernelOp, call
from mininet.backends.cuda.tilings import Tiling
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
        body = ["await_earlier_kernels();"]
        body += [f"typedef sweep::Tile<{listed(sizes)}> Tile;", "const Tile tile;"]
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
        return replace(made, shared_bytes=shared_bytes, starts_early=True)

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
