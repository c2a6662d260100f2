"""Products and convolutions, as one tiled kernel that may end in an elementwise expression.

A convolution is a product with a matrix of patches, which is read straight from the images. A
sweep's products so fuse with its draw, and a weight's gradient with its update.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from string import Template
from typing import NamedTuple

import numpy as np

from mininet.backends.codegen.dialect import indented, listed
from mininet.backends.codegen.epilogues import fuse_epilogues
from mininet.backends.codegen.expressions import expression, read
from mininet.backends.codegen.library import source_of
from mininet.backends.opencl import expressions, reductions
from mininet.backends.opencl.calls import ELEMENT, OPENCL, Call, call
from mininet.backends.opencl.limits import Limits
from mininet.backends.opencl.tilings import Sizes, Tiling, choose_tiling
from mininet.compiler import Argument, Capabilities, Fused, Kernel, Op, Shape, Value, View, ops
from mininet.compiler.windows import Convolution

Multiplies = ops.Matmul | ops.BatchedMatmul | Convolution
_MOST_PRODUCTS = 2  # in a kernel; the cells of each take registers
_MULTIPLY = Template(source_of(__package__, "multiply.cl"))


class Operand(NamedTuple):
    element: str  # the code for its index, from `batch`, `k`, and `row` or `column`
    along_depth: bool  # whether neighbours in memory differ in k
    run: int  # how many such neighbours there are in a row


class Product(NamedTuple):
    sizes: Sizes
    a: Operand
    b: Operand
    element: str  # the code for its index in the result
    swapped: bool = False  # whether `a` is the op's second operand


def _matrix(line: str, lines: int, depth: int, along_depth: bool) -> Operand:
    if along_depth:
        return Operand(f"(batch * {lines} + {line}) * {depth} + k", True, depth)
    return Operand(f"(batch * {depth} + k) * {lines} + {line}", False, lines)


def product_of(op: Multiplies, first: Shape, result: Shape) -> Product:
    if isinstance(op, Convolution):
        return _convolution(op)
    rows, columns, depth = *result[-2:], first[-2 if op.transpose_a else -1]
    a = _matrix("row", rows, depth, not op.transpose_a)
    b = _matrix("column", columns, depth, op.transpose_b)
    sizes = Sizes(math.prod(result[:-2]), rows, columns, depth)
    return Product(sizes, a, b, "(batch * ROWS + row) * COLUMNS + column")


def _convolution(op: Convolution) -> Product:
    """Each group is one of a batch of products."""
    constants = listed([OPENCL.window_constants(op.window), op.groups, op.channels, op.filters])
    own, places = f"(Convolution){{{constants}}}, batch", math.prod(op.shape("maps")[:3])
    by_place = f"(row * {op.groups} + batch) * COLUMNS + column"
    if op.makes == "maps":
        patches = Operand(f"in_patch({own}, row, k)", True, op.channels)
        filters = _matrix("column", op.filters, op.patch, along_depth=True)
        return Product(Sizes(op.groups, places, op.filters, op.patch), patches, filters, by_place)
    if op.makes == "filters":
        maps = Operand(f"(k * {op.groups} + batch) * ROWS + row", False, op.filters)
        patches = Operand(f"in_patch({own}, k, column)", False, op.channels)
        sizes = Sizes(op.groups, op.filters, op.patch, places)
        return Product(sizes, maps, patches, "(batch * ROWS + row) * COLUMNS + column", True)
    maps = Operand(f"in_readers({own}, row, k)", True, op.filters)
    filters = Operand(f"in_filters({own}, column, k)", False, op.channels)
    pixels, depth = math.prod(op.shape("images")[:3]), op.patch // op.channels * op.filters
    return Product(Sizes(op.groups, pixels, op.channels, depth), maps, filters, by_place, True)


@dataclass(frozen=True)
class TiledProducts(Op):
    """Products of one shape. Its operands are two for each, then the epilogue's other inputs."""

    originals: tuple[Multiplies, ...]
    products: tuple[Product, ...]
    tiling: Tiling
    epilogue: Fused | None = None
    numbers: tuple[int, ...] = ()  # which of the epilogue's inputs the products are

    def multiplications(self, inputs: Sequence[Shape], output: Shape) -> int:
        own = enumerate(self.originals)
        return sum(op.multiplications(inputs[2 * n :], output) for n, op in own)

    @property
    def steps(self) -> int:
        """The steps along the depth that each tile takes."""
        tiling = self.tiling
        return sum(math.ceil(x.sizes.depth / tiling.parts / tiling.step) for x in self.products)

    def rounds(self, limits: Limits) -> int:
        """Return into how many launches a tile's sum must be cut, for each to be short."""
        return math.ceil(self.steps / max(1, limits.longest_launch // self.tiling.step_cost))


def tiled(kernel: Kernel, allowed: Capabilities, limits: Limits) -> Kernel:
    """Choose the tiling of a product or a convolution. Return any other kernel as it is."""
    op, out = kernel.op, kernel.outputs[0]
    if not isinstance(op, Multiplies):
        return kernel
    product = product_of(op, kernel.inputs[0].shape, out.shape)
    convolves = isinstance(op, Convolution)
    room = allowed.convolution_workspace if convolves else allowed.product_workspace
    tiling = choose_tiling(product.sizes, out.dtype.itemsize, room, limits)
    return replace(kernel, op=TiledProducts((op,), (product,), tiling))


def fuse_products(kernels: list[Kernel], results: list[Value], limits: Limits) -> list[Kernel]:
    """A fast path: move each product that one launch completes into its elementwise reader."""

    def is_movable(kernel: Kernel) -> bool:
        op = kernel.op
        return isinstance(op, TiledProducts) and op.tiling.parts == op.rounds(limits) == 1

    def choose(reader: Kernel, offered: list[Kernel]) -> list[Kernel]:
        # Each adds two operands and perhaps a result, and takes the place of one input.
        room = (limits.most_arguments - len(reader.inputs) - len(reader.outputs)) // 2
        alike = [x for x in offered if _cells_of(x) == _cells_of(offered[0])]
        return alike[: min(_MOST_PRODUCTS, room)]

    def merged(epilogue: Fused, numbers: tuple[int, ...], taken: list[Kernel]) -> Op:
        own = [x.op for x in taken if isinstance(x.op, TiledProducts)]
        deepest = max(own, key=lambda op: op.products[0].sizes.depth)
        originals, products = zip(*((*x.originals, *x.products) for x in own), strict=True)
        return TiledProducts(originals, products, deepest.tiling, epilogue, numbers)

    return fuse_epilogues(kernels, results, is_movable, choose, merged)


def _cells_of(kernel: Kernel) -> object:
    """Products for which this is equal give each item the same elements of their results."""
    assert isinstance(kernel.op, TiledProducts)
    (product,) = kernel.op.products
    return product.sizes[:3], product.element, kernel.outputs[0].dtype


def calls(
    op: TiledProducts,
    inputs: Sequence[Argument],
    outputs: Sequence[View],
    scratch: View,
    limits: Limits,
) -> list[Call]:
    if op.epilogue:
        return [_with_epilogue(op, op.epilogue, inputs, outputs, limits)]
    out, tiling, rounds = outputs[0], op.tiling, op.rounds(limits)
    sums, adding = out, []
    if tiling.parts > 1:
        sums = replace(scratch, shape=(tiling.parts, out.size), dtype=out.dtype)
        adding = [reductions.sum_of(sums, out, 1, tiling.parts, out.size, limits)]
    # The argument in2 is the number of the round, and each round adds to those before.
    steps, total = math.ceil(op.steps / rounds), f"out0[part * {out.size} + i]"
    store = [f"{total} = product0[cell]{f' + (in2 ? {total} : 0)' * (rounds > 1)};"]
    first = f"(in2 * {tiling.parts} + part) * {steps * tiling.step}"
    body = _body(op, first, steps * tiling.step, store, limits)
    groups, work = tiling.groups(op.products[0].sizes), steps * tiling.step_cost
    made = [
        call("Product", body, [*inputs, np.uint32(n)], [sums], groups, work, "panels")
        for n in range(rounds)
    ]
    return made + adding


def _with_epilogue(
    op: TiledProducts,
    epilogue: Fused,
    inputs: Sequence[Argument],
    outputs: Sequence[View],
    limits: Limits,
) -> Call:
    tiling, shape, operands = op.tiling, outputs[0].shape, 2 * len(op.products)
    reads = [read(OPENCL, x, f"in{n}", shape) for n, x in enumerate(inputs)][operands:]
    types = [x.dtype for x in inputs[operands:]]
    for n, number in enumerate(op.numbers):
        reads.insert(number, f"product{n}[cell]")
        types.insert(number, inputs[0].dtype)
    epilogue = expressions.typed(epilogue, types, limits)
    body = _body(op, "0", None, expression(expressions.TYPED, epilogue, reads, shape), limits)
    work = op.steps * tiling.step_cost
    work += tiling.cells * expressions.passes(epilogue, inputs) * ELEMENT
    groups = tiling.groups(op.products[0].sizes)
    return call("Products", body, inputs, outputs, groups, work, "panels")


def _body(
    op: TiledProducts, first: str, stretch: int | None, each_cell: list[str], limits: Limits
) -> list[str]:
    """Write a kernel that sums `stretch` of the depth from `first`, and ends in `each_cell`."""
    tiling, sizes = op.tiling, op.products[0].sizes
    down, across = tiling.grid(sizes)
    names = ["down", "across", "slices", "blocks_down", "blocks_across", "step"]
    names += ["tile_rows", "tile_columns"]
    constants = (f"{x.upper()} = {getattr(tiling, x)}" for x in names)
    lines = [
        f"enum {{ {listed(constants)} }};",
        f"enum {{ ROWS = {sizes.rows}, COLUMNS = {sizes.columns}, CELLS = 16 / SLICES }};",
        f"local real4 memory[{tiling.local_elements // 4}];",
        f"const uint left = group_number() % {across} * TILE_COLUMNS;",
        f"const uint top = group_number() / {across} % {down} * TILE_ROWS;",
        f"const uint batch = group_number() / {across * down} % {sizes.batches};",
        f"const uint part = group_number() / {across * down * sizes.batches};",
    ]
    for n, product in enumerate(op.products):
        depth = product.sizes.depth
        words = {"product": f"product{n}", "first": first}
        words["end"] = f"min({depth}u, first + {stretch or depth})"
        sides = [("a", product.a, tiling.tile_rows), ("b", product.b, tiling.tile_columns)]
        for side, (name, operand, count) in enumerate(sides):
            width = 1 if operand.run % 4 else 4
            words[name] = f"in{2 * n + (side ^ product.swapped)}"
            words[f"{name}_index"] = f"(int)({operand.element})"
            words[f"{name}_layout"] = listed([width, operand.along_depth])
            words[f"{name}_loads"] = str(math.ceil(count * tiling.step / width / limits.items))
        lines += _MULTIPLY.substitute(words).splitlines()
    return [
        *lines,
        "for (uint cell = 0; cell < BLOCKS_DOWN * BLOCKS_ACROSS * CELLS; ++cell) {",
        "  const uint block = cell / CELLS, place = cell % CELLS * ITEMS + item_number();",
        "  const uint row = top + block / BLOCKS_ACROSS * 4 * DOWN + place / (4 * ACROSS);",
        "  const uint column = left + block % BLOCKS_ACROSS * 4 * ACROSS + place % (4 * ACROSS);",
        "  if (row >= ROWS || column >= COLUMNS) continue;",
        f"  const uint i = {op.products[0].element};",
        *indented(each_cell),
        "}",
    ]
