"""A fast path: each thread takes a tile of chains through all their sweeps.

Chains are independent, so sweeps need no barrier, and a tile's states stay in a core's cache. The
sweeps of a tile are a program of their own, made of the usual kernels. tiles.c shares the tiles
among the threads.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from mininet.backends.native import amx, launches
from mininet.backends.native.jobs import Job, Tile
from mininet.backends.native.kernel_cache import Code
from mininet.backends.native.reductions import fuse_one_hot_argmax
from mininet.compiler import (
    Capabilities,
    DType,
    Kernel,
    Launch,
    Shape,
    Target,
    Value,
    View,
    aligned,
    ancestors,
    ops,
    storage,
)
from mininet.compiler.program import Program, compile_program
from mininet.compiler.rewrite import Inputs, rebuilt, remade
from mininet.compiler.sweeps import Sweeps

RUN_TILES = Code("run_tiles", ("threads", "tiles"))

# Every tile reads all the weights, so with fewer rows, threads do better to share each product.
LEAST_ROWS = 24
# Sharing a product passes each state between cores, which is as slow as reading this many weights.
_PASSING = 1.6
_FEW_WEIGHTS = 1 << 18  # these stay in a core's cache, so reading them costs little
_MOST_ROWS = 256  # the height of a block in blocks.c
# A thread trades its queue once it is ahead by this part of a queue, and by this much work.
_LEAD_PART, _LEAST_LEAD = 1 / 16, 1 << 21
_FIRST_ROW = 1  # the operand's index

Role = Literal["rows", "first row", "transposed", "whole"]


class _Operand(NamedTuple):
    """What a tile's program knows of an operand. Tied weights are passed as they are stored."""

    role: Role
    shape: Shape
    dtype: DType
    constant: ops.Constant | None

    def value(self, name: str, rows: int) -> Value:
        shape = {"rows": (rows, *self.shape[1:]), "first row": ()}.get(self.role, self.shape)
        own = Value(self.constant or ops.Slot(name), (), shape, self.dtype, self.role == "rows")
        return ops.transpose(own) if self.role == "transposed" else own


@dataclass(frozen=True)
class TiledSweeps(ops.MultiOutput):
    """The operands are those of `sweeps`, but with a first row for each tile."""

    sweeps: Sweeps
    operands: tuple[_Operand, ...]
    rows: int
    tile_rows: int
    threads: int

    @property
    def tiles(self) -> int:
        return math.ceil(self.rows / self.tile_rows)

    @property
    def queues(self) -> int:
        return min(self.tiles, self.threads)

    def multiplications(self, inputs: Sequence[Shape], output: Shape) -> int:
        weights = self.operands[-len(self.sweeps.edges) :]
        return 2 * self.sweeps.count * self.rows * sum(math.prod(x.shape) for x in weights)


def sweep_in_tiles(results: list[Value], threads: int, has_amx: bool) -> list[Value]:
    if not any(isinstance(x.op, Sweeps) for x in ancestors(results)):
        return results

    def rule(value: Value, inputs: Inputs) -> Value:
        # A single sweep does better as plain ops, which can share a product with the data's means.
        if isinstance(op := value.op, Sweeps) and op.edges and op.count > 1:
            given = op.named(inputs)
            rows, weights = given.groups[0].state.shape[0], [x.shape for x in given.weights]
            suits_amx = has_amx and bool(op.keys) and amx.can_split(weights)
            if tile_rows := _tile_rows(rows, weights, threads, suits_amx):
                tiled, operands = _tiled(op, list(inputs), rows, tile_rows, threads)
                return remade(value, operands, op=tiled)
        return remade(value, inputs)

    return rebuilt(results, rule)


def _tile_rows(rows: int, weights: list[Shape], threads: int, suits_amx: bool) -> int:
    """Return the rows of a tile, or 0 if the sweeps do better as plain ops."""
    count, units = sum(map(math.prod, weights)), sum(map(sum, weights))
    saved = count * (1 - 1 / threads) if count > _FEW_WEIGHTS else 0  # by sharing each product
    has_rows = rows >= (amx.LEAST_SHARE if suits_amx else LEAST_ROWS) * threads
    if has_rows and saved <= _PASSING * rows * units:
        return math.ceil(rows / (threads * math.ceil(rows / threads / _MOST_ROWS)))
    # A single tile runs like plain ops, but still tells amx.py which weights are the chains'.
    return rows if suits_amx and rows >= amx.LEAST_WIDE_ROWS else 0


def _tiled(
    op: Sweeps, inputs: list[Value], rows: int, tile_rows: int, threads: int
) -> tuple[TiledSweeps, Inputs]:
    operands = []
    for n, x in enumerate(inputs):
        role: Role = "whole"
        if n == _FIRST_ROW:
            tile = ops.position("row", (math.ceil(rows / tile_rows), 1), rows=False)
            role, inputs[n] = "first row", x + tile * tile_rows
        elif n < len(inputs) - len(op.edges):
            role = "rows" if x.shape[:-1] == (rows,) else role
        elif isinstance(x.op, ops.Transpose):
            role, inputs[n] = "transposed", x.inputs[0]
        own = inputs[n]
        constant = own.op if isinstance(own.op, ops.Constant) else None
        operands.append(_Operand(role, own.shape, own.dtype, constant))
    return TiledSweeps(op, tuple(operands), rows, tile_rows, threads), tuple(inputs)


class _OneThread(Target):
    capabilities = Capabilities()

    def prepare(self, results: list[Value]) -> list[Value]:
        return fuse_one_hot_argmax(results)

    def workspace(self, kernel: Kernel) -> int:
        return launches.workspace(kernel, 1)


@lru_cache(maxsize=32)
def _program(op: TiledSweeps, rows: int) -> Program:
    states = op.sweeps.lower(*(x.value(f"in{n}", rows) for n, x in enumerate(op.operands)))
    picked = enumerate(storage(states[n]) for n in op.picked)  # a reshaped state would be copied
    updates = {ops.slot(f"out{n}", x.shape, x.dtype): x for n, x in picked}
    return compile_program(updates, _OneThread())


def _programs(op: TiledSweeps) -> list[Program]:
    """Return the sweeps of a usual tile, and of the last."""
    return [_program(op, x) for x in (op.tile_rows, op.rows - (op.tiles - 1) * op.tile_rows)]


def workspace(op: TiledSweeps) -> int:
    largest = max(program.temporary_bytes for program in _programs(op))
    return op.queues * aligned(largest, Capabilities.alignment)


def splits_for(launches: list[Launch]) -> amx.Splits:
    """Find the chains that these launches sample in tiles, and their weights."""
    weights, chains = list[View](), 0
    for launch in launches:
        if isinstance(op := launch.op, TiledSweeps) and op.sweeps.keys:
            weights += [x for x in launch.inputs[-len(op.sweeps.edges) :] if isinstance(x, View)]
            chains = max(chains, op.rows)
    return amx.Splits(weights, chains)


def unfolded(launch: Launch) -> list[Launch]:
    """Replace sweeps that have a single tile by that tile's launches, which all threads share."""
    if not isinstance(op := launch.op, TiledSweeps) or op.tiles > 1:
        return [launch]
    slots = {f"in{n}": x for n, x in enumerate(launch.inputs) if isinstance(x, View)}
    slots |= {f"out{n}": x for n, x in enumerate(launch.outputs)}
    return _program(op, op.rows).placed(slots, launch.workspace.offset)


def jobs(op: TiledSweeps, launch: Launch, splits: amx.Splits) -> list[Job]:
    def step(x: View, role: Role) -> int:
        return {"rows": x.nbytes // op.rows * op.tile_rows, "first row": x.dtype.itemsize}.get(
            role, 0
        )

    given = enumerate(zip(launch.inputs, op.operands, strict=True))
    views = {f"in{n}": (x, step(x, own.role)) for n, (x, own) in given if isinstance(x, View)}
    views |= {f"out{n}": (x, step(x, "rows")) for n, x in enumerate(launch.outputs)}
    temporaries = launch.workspace, launch.workspace.size // op.queues
    sampled = {name: x for name, (x, _) in views.items() if x in splits.of_chains}

    def jobs_of(inner: Launch) -> list[Job]:
        return amx.use_in_tile(launches.generate(inner, 1), inner, splits, sampled)

    usual, last = (
        Tile([job for x in each.launches for job in jobs_of(x)], views, temporaries)
        for each in _programs(op)
    )
    work = op.tiles * sum(job.work for job in usual.jobs)
    queues, count = op.queues, op.tiles * len(usual.jobs)
    lead = max(2, int(count / queues * _LEAD_PART), count * _LEAST_LEAD // work)
    return [Job(RUN_TILES, queues, [op.tiles, queues, lead, usual, last], work)]
