"""Runs a part of a graph one tile of rows at a time, with no barrier between its ops.

A tile's ops are a program of their own, made of the usual kernels, whose temporaries stay in a
core's cache. tiles.c shares the tiles among the threads.
"""

import math
from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import dropwhile
from typing import Any, Literal, NamedTuple

from mininet.backends.native import amx, amx_draws, launches
from mininet.backends.native.amx_products import product_in
from mininet.backends.native.jobs import Job, Tile
from mininet.backends.native.kernel_cache import Code
from mininet.backends.native.reductions import fuse_one_hot_argmax
from mininet.backends.native.threads import parts_in_tile
from mininet.compiler import (
    Capabilities,
    DType,
    Kernel,
    Launch,
    Op,
    Shape,
    Target,
    Value,
    View,
    aligned,
    ops,
    storage,
)
from mininet.compiler.program import Program, compile_program

RUN_TILES = Code("run_tiles", ("threads", "tiles"))

# A thread trades its queue once it is ahead by this share of it, by this many parts of jobs,
# and by this much work. A trade costs it a wait for the other's part, and costs both their caches.
_LEAD_SHARE, _LEAD_PARTS, _LEAST_LEAD = 1 / 16, 2, 1 << 23

# What a tile has of an array: its own rows, its own entry on the first axis, or all.
Share = Literal["rows", "entry", "whole"]


class Node(NamedTuple):
    """A value, in a form that equal graphs share. `inputs` are the numbers of earlier nodes."""

    op: Op
    inputs: tuple[int, ...]
    shape: Shape
    dtype: DType
    share: Share


@dataclass(frozen=True)
class Tiled(ops.MultiOutput):
    """Its results are numbered like its nodes. Operand n is the node that reads `operand(n)`."""

    nodes: tuple[Node, ...]
    rows: int
    tile_rows: int
    threads: int
    sampled: tuple[int, ...]  # the operands that are the weights of chains
    work: int  # in multiplications

    @property
    def tiles(self) -> int:
        return math.ceil(self.rows / self.tile_rows)

    @property
    def queues(self) -> int:
        return min(self.tiles, self.threads)

    @property
    def shares(self) -> list[Share]:
        return [node.share for node in self.nodes if isinstance(node.op, ops.Slot)]

    def multiplications(self, inputs: Sequence[Shape], output: Shape) -> int:
        return self.work


def operand(number: int) -> ops.Slot:
    return ops.Slot(f"in{number}")


class _OneThread(Target):
    capabilities = Capabilities()

    def prepare(self, results: list[Value]) -> list[Value]:
        return fuse_one_hot_argmax(results)

    def workspace(self, kernel: Kernel) -> int:
        return launches.workspace(kernel, 1)


@lru_cache(maxsize=32)
def _program(op: Tiled, rows: int) -> Program:
    values: list[Any] = []  # each a value, or a composite's list of them
    for node in op.nodes:
        first = {"rows": (rows,), "entry": (), "whole": node.shape[:1]}[node.share]
        shape = (*first, *node.shape[1:])
        inputs = tuple(values[n] for n in node.inputs)
        match node.op:  # lowering at once keeps the ops in order
            case ops.Composite():
                values.append(node.op.lower(*inputs))
            case ops.GetOutput(index):
                values.append(inputs[0][index])
            case _:
                values.append(Value(node.op, inputs, shape, node.dtype, node.share == "rows"))
    results = (storage(values[n]) for n in op.picked)  # a reshape would be copied
    updates = {ops.slot(f"out{n}", x.shape, x.dtype): x for n, x in enumerate(results)}
    return compile_program(updates, _OneThread())


def _programs(op: Tiled) -> list[Program]:
    """Return the programs of a usual tile, and of the last."""
    return [_program(op, x) for x in (op.tile_rows, op.rows - (op.tiles - 1) * op.tile_rows)]


def in_place(kernel: Kernel, results: Container[Value]) -> Kernel:
    """Let results overwrite the rows that a tile has finished reading before it writes a result."""
    if not isinstance(op := kernel.op, Tiled):
        return kernel
    written = {f"out{n}" for n, x in enumerate(kernel.outputs) if x in results}

    def is_early(launch: Launch) -> bool:
        return written.isdisjoint(x.slot for x in launch.outputs)

    late = (x for program in _programs(op) for x in dropwhile(is_early, program.launches))
    read_late = {x.slot for launch in late for x in launch.inputs if isinstance(x, View)}
    by_rows = (n for n, share in enumerate(op.shares) if share == "rows")
    return replace(kernel, elementwise_inputs=[n for n in by_rows if f"in{n}" not in read_late])


def workspace(op: Tiled) -> int:
    largest = max(program.temporary_bytes for program in _programs(op))
    return op.queues * aligned(largest, Capabilities.alignment)


def splits_for(launches: list[Launch]) -> amx.Splits:
    """Find the chains that these launches sample in tiles, and their weights."""
    weights, chains = list[View](), 0
    for launch in launches:
        if isinstance(op := launch.op, Tiled) and op.sampled:
            weights += [x for n in op.sampled if isinstance(x := launch.inputs[n], View)]
            chains = max(chains, op.rows)
    return amx.Splits(weights, chains)


def _slots(launch: Launch) -> dict[str, View]:
    slots = {f"in{n}": x for n, x in enumerate(launch.inputs) if isinstance(x, View)}
    return slots | {f"out{n}": x for n, x in enumerate(launch.outputs)}


def unfolded(launch: Launch) -> list[Launch]:
    """Replace a launch that has a single tile by that tile's launches, which all threads share."""
    if not isinstance(op := launch.op, Tiled) or op.tiles > 1:
        return [launch]
    return _program(op, op.rows).placed(_slots(launch), launch.workspace.offset)


def jobs(op: Tiled, launch: Launch, splits: amx.Splits) -> list[Job]:
    def step(x: View, share: Share) -> int:
        steps = {"rows": x.nbytes // op.rows * op.tile_rows, "entry": x.nbytes // op.tiles}
        return steps.get(share, 0)

    slots, shares = _slots(launch), {f"in{n}": x for n, x in enumerate(op.shares)}
    shares |= {f"out{n}": op.nodes[x].share for n, x in enumerate(op.picked)}
    views = {name: (x, step(x, shares[name])) for name, x in slots.items()}
    temporaries = launch.workspace, launch.workspace.size // op.queues
    of_chains = ((name, x) for name, x in slots.items() if x in splits.of_chains)
    sampled = {replace(x, offset=0, slot=name): x for name, x in of_chains}
    chains = amx_draws.Chains(sampled, op.tile_rows, op.queues)

    def tile(inner: list[Launch]) -> Tile:
        # All the split weights are placed first, so that no queue's packed states lie over them.
        for product in filter(None, map(product_in, inner)):
            if product.weights.view in sampled:
                splits.keep(product.weights.placed(sampled))
        own, room = [], chains.room(splits)
        for run in amx_draws.grouped(inner, chains, 1):
            if len(run) > 1:
                own += amx_draws.jobs(inner, run, chains, splits)
            else:
                x = inner[run.start]
                own += amx.use_in_tile(launches.generate(x, 1), x, splits, sampled, room)
        return Tile(own, views, temporaries)

    usual, last = (tile(each.launches) for each in _programs(op))
    work = op.tiles * sum(job.work for job in usual.jobs)
    queues, count = op.queues, op.tiles * sum(parts_in_tile(usual.jobs, op.threads))
    lead = max(_LEAD_PARTS, int(count / queues * _LEAD_SHARE), count * _LEAST_LEAD // work)
    return [Job(RUN_TILES, queues, [op.tiles, queues, lead, usual, last], work)]
