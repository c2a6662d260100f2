"""Shares matrix products and convolutions among threads. The kernels are in the .c files.

Unlike BLAS, those kernels can run inside a tile of chains. Their sparse method skips zeros, so an
infinite weight times zero gives no NaN, but the check of that weight's update still reports it.
"""

import math
from dataclasses import astuple, replace
from functools import lru_cache

from mininet.backends.native.jobs import ELEMENT, C, Job
from mininet.backends.native.kernel_cache import Code
from mininet.backends.native.reductions import sum_job
from mininet.compiler import View, aligned, ops
from mininet.compiler.windows import ROLES, Convolution

FILES = ("matrices", "blocks", "tables", "product")
_HEIGHT = _DEPTH = 256  # as in blocks.c and product.c
_PANEL = 32  # columns; a cell of another width wastes part of its last panel
# The time to examine an element of the left operand, and to pack one of the right, in
# multiplications.
_EXAMINING, _PACKING = 12, 24
_MOST_PARTIAL_BYTES = 1 << 18  # of one thread's own copy of the filters' gradient


def product(op: ops.Matmul | ops.BatchedMatmul, a: View, b: View, out: View, threads: int) -> Job:
    (rows, columns), pairs = out.shape[-2:], math.prod(out.shape[:-2])
    depth, cell = a.size // pairs // rows, _cell(rows, columns, math.ceil(threads / pairs))
    cells = pairs * math.ceil(rows / cell[0]) * math.ceil(columns / cell[1])
    operands = [*matrix(a, op.transpose_a), *matrix(b, op.transpose_b), out]
    work = pairs * depth * _work(rows, columns)
    code = Code("product", FILES, C.type_name(out.dtype))
    return Job(code, cells, [*operands, rows, columns, depth, *cell], work)


def matrix(x: View, transposed: bool) -> list[View | int]:
    return [x, 1, x.shape[-1]] if transposed else [x, x.shape[-1], 1]


def _work(rows: int, columns: int) -> int:
    return rows * (columns + _EXAMINING) + math.ceil(rows / _HEIGHT) * columns * _PACKING


@lru_cache(maxsize=1024)
def _cell(rows: int, columns: int, threads: int) -> tuple[int, int]:
    """Return the size of the cells to cut a result into, so that the last thread ends soonest."""

    def time(cell: tuple[int, int]) -> int:
        cells = math.ceil(rows / cell[0]) * math.ceil(columns / cell[1])
        return math.ceil(cells / threads) * _work(*cell)

    blocks, counts = math.ceil(rows / _HEIGHT), range(1, threads + 1)
    heights = {math.ceil(rows / (blocks - 1 + n)) for n in counts}
    widths = {min(columns, aligned(math.ceil(columns / n), _PANEL)) for n in counts}
    return min(sorted((x, y) for x in heights for y in widths), key=time)


def workspace(op: Convolution, itemsize: int, threads: int) -> int:
    slices = _slices(op, itemsize, threads)
    return slices * math.prod(op.shape("filters")) * itemsize if slices > 1 else 0


def _slices(op: Convolution, itemsize: int, threads: int) -> int:
    """Small filters have too few columns to share out, so threads sum over slices of the places."""
    if op.makes != "filters" or math.prod(op.shape("filters")) * itemsize > _MOST_PARTIAL_BYTES:
        return 1
    return min(threads, math.ceil(math.prod(op.shape("maps")[:3]) / _HEIGHT))


def convolution(op: Convolution, views: list[View], scratch: View, threads: int) -> list[Job]:
    """Return the jobs that make the last of the views from the other two."""
    arrays, out = dict(zip([*op.operands, op.makes], views, strict=True)), views[-1]
    slices, places = _slices(op, out.dtype.itemsize, threads), math.prod(op.shape("maps")[:3])
    sharers = math.ceil(threads / slices / op.groups)
    strips = aligned(math.ceil(op.patch / _DEPTH), sharers)
    strip = aligned(math.ceil(op.patch / strips), _PANEL)
    then = []
    if slices > 1:
        arrays["filters"] = replace(scratch, shape=(slices, out.size), dtype=out.dtype)
        then.append(sum_job(arrays["filters"], out, 1, slices, out.size))
    items = {"maps": places, "images": op.rows}
    items["filters"] = slices * op.groups * math.ceil(op.patch / strip)
    sizes = [*astuple(op.window[0]), *astuple(op.window[1]), op.rows, op.groups, op.channels]
    arguments = [*(arrays[role] for role in ROLES), *sizes, op.filters, slices, strip]
    code = Code(f"make_{op.makes}", (*FILES, "convolution"), C.type_name(out.dtype))
    work = places * op.groups * op.patch * (op.filters + ELEMENT)
    return [Job(code, items[op.makes], arguments, work), *then]
