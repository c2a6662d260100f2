"""A fast path: a small matrix product and the expression that reads it, in one kernel.

A sweep is a chain of dependent products of about 100 rows. Each takes a few microseconds, so the
number of launches decides its speed. The kernel is small_products.cu.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from mininet.backends.codegen.dialect import indented, listed
from mininet.backends.codegen.epilogues import fuse_epilogues
from mininet.backends.codegen.expressions import expression, read
from mininet.backends.cuda.steps import CUDA, MOST_BLOCKS, Call, KernelOp, call
from mininet.compiler import Argument, Fused, Kernel, Op, Shape, Value, View, ops

# Past these sizes cuBLAS's larger tiles gain more than the saved launch.
MAX_ROWS = 256
MAX_MULTIPLICATIONS = 1 << 27
_MAX_PRODUCTS = 2  # each needs its own shared memory
_TILE_ROWS, _TILE_COLUMNS = 16, 32  # as in small_products.cu


@dataclass(frozen=True)
class SmallProducts(KernelOp):
    """A fused op whose operands are two for each product, then the epilogue's other inputs."""

    epilogue: Fused
    products: tuple[int, ...]  # which of the epilogue's inputs they are
    transposes: tuple[tuple[bool, bool], ...]
    split: bool  # whether each operand is split into two TF32 numbers, for float32's precision

    def multiplications(self, inputs: Sequence[Shape], output: Shape) -> int:
        return sum(math.prod(a) for a in inputs[: 2 * len(self.products) : 2]) * output[1]

    def call(self, inputs: Sequence[Argument], outputs: Sequence[View]) -> Call:
        rows, columns = shape = outputs[0].shape
        operands = 2 * len(self.products)
        reads = [read(CUDA, x, f"in{n}", shape) for n, x in enumerate(inputs)][operands:]
        lines, totals = [], []
        for n, transposed in enumerate(self.transposes):
            sizes = listed([rows, columns, inputs[2 * n].size // rows, *transposed, self.split])
            lines.append(f"__shared__ PartialSums sums{n};")
            lines.append(f"multiply_tile<{sizes}>(in{2 * n}, in{2 * n + 1}, sums{n});")
            totals.append(f"const float product{n} = sums{n}.total(row, column);")
            reads.insert(self.products[n], f"product{n}")
        lines.append(f"for_each_in_tile<{rows}, {columns}>([&](unsigned i, int row, int column) {{")
        lines += [*indented(totals + expression(CUDA, self.epilogue, reads, shape)), "});"]
        grid = (math.ceil(columns / _TILE_COLUMNS), math.ceil(rows / _TILE_ROWS))
        # Asking for only two blocks a multiprocessor lets the compiler keep more loads in flight.
        return call("SmallProducts", lines, grid, inputs, outputs, least_blocks=2)


def fuse_small_products(kernels: list[Kernel], results: list[Value], tf32: bool) -> list[Kernel]:
    """Move each small product into its first reader, if that is elementwise."""

    def choose(reader: Kernel, products: list[Kernel]) -> list[Kernel]:
        # Leave a machine's two weight gradients to cuBLAS: one overlaps the other phase.
        return [x for x in products if len(products) == 1 or not _transposes(x)[0]][:_MAX_PRODUCTS]

    def merged(epilogue: Fused, numbers: tuple[int, ...], products: list[Kernel]) -> Op:
        return SmallProducts(epilogue, numbers, tuple(map(_transposes, products)), not tf32)

    return fuse_epilogues(kernels, results, _is_small, choose, merged)


def _is_small(kernel: Kernel) -> bool:
    if not isinstance(kernel.op, ops.Matmul):
        return False
    a, result = kernel.inputs[0], kernel.outputs[0]
    # A weight's gradient has many tiles, each with little to add up.
    most = MAX_MULTIPLICATIONS // 2 if kernel.op.transpose_a else MAX_MULTIPLICATIONS
    small = a.shape[0] <= MAX_ROWS and a.size * result.shape[1] <= most
    fits_a_grid = result.shape[0] <= MOST_BLOCKS[1] * _TILE_ROWS
    return small and fits_a_grid and a.dtype == np.float32


def _transposes(product: Kernel) -> tuple[bool, bool]:
    assert isinstance(product.op, ops.Matmul)
    return product.op.transpose_a, product.op.transpose_b
