"""A fast path: all the sweeps of a machine in one kernel, with its weights in shared memory.

The kernel is resident_sweeps.cu, which explains the method.

The layers must form two alternating sides, the weights must fit in a cluster (16 blocks of 227K on
an H200), and all the blocks must run at once.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from mininet.backends.codegen.dialect import indented, listed
from mininet.backends.codegen.expressions import expression, read
from mininet.backends.cuda import float16
from mininet.backends.cuda.driver import Clusters
from mininet.backends.cuda.steps import CUDA, THREADS, Call, Chip, KernelOp, call
from mininet.compiler import Argument, Edge, Fused, Kernel, Shape, Value, View, ancestors, ops
from mininet.compiler.fusion import fused_kernel
from mininet.compiler.ops import KEY
from mininet.compiler.rewrite import Inputs, rebuilt, remade
from mininet.compiler.sweeps import Operands, Sweeps

_TILE, _WARPS = 16, THREADS // 32
_MOST_TILES = (4 * _WARPS, 8 * _WARPS)  # wide and narrow, for a block; limited by registers
# The most sweeps times row tiles. Even run serially they take 0.2 s, which trips no watchdog.
MAX_TURNS = 1 << 15


class Place(NamedTuple):
    """Where a group of units lies on its side. Each group starts at a whole tile."""

    wide: bool
    first: int
    units: int


@dataclass(frozen=True)
class Tiling:
    places: tuple[Place, ...]  # in the order of a sweep
    blocks: int  # of a cluster
    wide_tiles: int  # of a block
    narrow_tiles: int

    @property
    def shared_bytes(self) -> int:
        """Return the size of the struct `Shared` in resident_sweeps.cu."""
        owned = math.ceil(2 * self.narrow_tiles / self.blocks)
        states = self.wide_tiles + self.narrow_tiles
        return 512 * (self.wide_tiles * self.narrow_tiles + owned * self.blocks + states) + 16


@dataclass(frozen=True)
class PackedWeights(KernelOp):
    """Packs the weights of all edges into one float16 array, in the order the kernel reads."""

    tiling: Tiling
    ends: tuple[tuple[int, int], ...]  # the places of each weight's rows and of its columns

    @property
    def lines(self) -> int:
        return self.tiling.blocks * self.tiling.wide_tiles * self.tiling.narrow_tiles * 32

    @property
    def blocks(self) -> int:
        return math.ceil(self.lines / THREADS)

    def call(self, inputs: Sequence[Argument], outputs: Sequence[View]) -> Call:
        pack = f"resident::pack<{self.lines}, {self.tiling.narrow_tiles}>(weight, packs<4>(out0));"
        return call("PackedWeights", [*self.reader(0), pack], (self.blocks,), inputs, outputs)

    def reader(self, first: int) -> list[str]:
        """Return the code of a function that reads the weights, from operand `first` on."""
        lines = []
        for n, ends in enumerate(self.ends, first):
            rows, columns = (self.tiling.places[i] for i in ends)
            row, column = (f"{'wide' if x.wide else 'narrow'} - {x.first}" for x in (rows, columns))
            lines.append(f"if (const unsigned r = {row}, c = {column};")
            lines.append(f"    r < {rows.units} && c < {columns.units})")
            lines.append(f"  return in{n}[r * {columns.units} + c];")
        head = "const auto weight = [&](int wide, int narrow) -> float {"
        return [head, *indented([*lines, "return 0;"]), "};"]


@dataclass(frozen=True)
class Member:
    """The operands that one group reads. Its update may also take "field", "sent" and "key"."""

    start: int | None  # None on the side that goes first, which needs no starting state
    field: int
    key: int
    update: Fused
    arguments: tuple[int | str, ...]


@dataclass(frozen=True)
class ResidentSweeps(KernelOp, ops.MultiOutput):
    """All sweeps as one op, on the starts, packed and plain weights, and members' operands."""

    tiling: Tiling
    members: tuple[Member, ...]
    count: int
    weights: int  # how many the machine has
    packing: PackedWeights

    def multiplications(self, inputs: Sequence[Shape], output: Shape) -> int:
        return 2 * self.count * output[0] * self.weights

    def call(self, inputs: Sequence[Argument], outputs: Sequence[View]) -> Call:
        tiling, rows = self.tiling, outputs[0].shape[0]
        # Read once, since the compiler cannot tell that no result overwrites them.
        of_members = list(enumerate(inputs))[self.overwritable + 1 + len(self.packing.ends) :]
        scalars = [n for n, x in of_members if isinstance(x, View) and x.size == 1]
        body = ["using resident::sigmoid;", *self.packing.reader(self.overwritable + 1)]
        body += [f"const auto scalar{n} = {read(CUDA, inputs[n], f'in{n}', ())};" for n in scalars]

        def operand(n: int, shape: Shape) -> str:
            return f"scalar{n}" if n in scalars else read(CUDA, inputs[n], f"in{n}", shape)

        for i in range(len(self.members)):
            body += self._group(i, rows, operand)
        body += [*self._side("wide"), *self._side("narrow")]
        sizes = [tiling.blocks, tiling.wide_tiles, tiling.narrow_tiles, tiling.places[0].wide]
        arguments = f"in{len(inputs)}, packs<4>(in{self.overwritable}), weight, wide, narrow"
        body.append(f"resident::sweeps<{listed(sizes)}>({arguments});")
        grid, inputs = (math.ceil(rows / _TILE) * tiling.blocks,), [*inputs, np.int32(self.count)]
        # Asking for two blocks a multiprocessor leaves registers for the kernels beside it.
        made = call("ResidentSweeps", body, grid, inputs, outputs, 2, tiling.blocks)
        return replace(made, shared_bytes=tiling.shared_bytes)

    def _group(self, i: int, rows: int, operand: Callable[[int, Shape], str]) -> list[str]:
        member, place = self.members[i], self.tiling.places[i]
        shape = (rows, place.units)
        start = "0" if member.start is None else operand(member.start, shape)
        reads = [x if isinstance(x, str) else operand(x, shape) for x in member.arguments]
        update = expression(CUDA, member.update, reads, shape, "const float state")
        parts = [
            f"[&](unsigned i) -> float {{ return {start}; }},",
            f"[&](unsigned i) -> float {{ return {operand(member.field, shape)}; }},",
            "[&](unsigned i, float field, float sent, int sweep) {",
            *[f"  const uint64 key = subkey({operand(member.key, ())}, sweep);"] * ("key" in reads),
            *indented([*update, "return state;"]),
            "},",
            f"out{self.picked.index(i)});" if i in self.picked else "nullptr);",
        ]
        kind = f"resident::group<{rows}, {place.first}, {place.units}>"
        return [f"const auto group{i} = {kind}(", *indented(parts)]

    def _side(self, name: str) -> list[str]:
        own = [(i, x) for i, x in enumerate(self.tiling.places) if x.wide == (name == "wide")]
        cases = [f"if (strip >= {x.first * 2 // _TILE}) return body(group{i});" for i, x in own]
        lines = [*cases[:0:-1], f"body(group{own[0][0]});"]
        return [f"const auto {name} = [&](int strip, auto body) {{", *indented(lines), "};"]


def keep_weights_resident(
    results: list[Value], clusters: Callable[[], Clusters], chip: Chip
) -> list[Value]:
    """Replace each `Sweeps` op that suits the kernel and fits the card's clusters."""
    wanted = (x for x in ancestors(results) if isinstance(x.op, Sweeps) and x.op.count > 1)
    if not any(wanted):
        return results

    def rule(value: Value, inputs: Inputs) -> Value:
        found = (
            _as_resident(value.op, inputs, clusters, chip) if isinstance(value.op, Sweeps) else None
        )
        return remade(value, found[1], op=found[0]) if found else remade(value, inputs)

    return rebuilt(results, rule)


def _as_resident(
    op: Sweeps, inputs: Inputs, clusters: Callable[[], Clusters], chip: Chip
) -> tuple[ResidentSweeps, Inputs] | None:
    given, sides = op.named(inputs), _sides(op)
    states = [own.state for own in given.groups]
    row_tiles = math.ceil(states[0].shape[0] / _TILE)
    if not sides or op.count < 2 or op.count * row_tiles > MAX_TURNS:
        return None
    # float16 has too little range for unbounded units.
    if states[0].dtype != np.float32 or not np.isfinite([x.bounds for x in op.units]).all():
        return None
    updates = [_update(op, given, side, i) for side in sides for i in side]
    tiling = _tiling([[states[i].shape[1] for i in side] for side in sides], clusters())
    if not tiling or None in updates:
        return None
    if tiling.blocks * row_tiles > blocks_at_once(tiling, clusters(), chip):
        return None

    starts = {i: n for n, i in enumerate(sides[1])}
    packing, stored = _packing(op, given.weights, tiling)
    packed = Value(packing, stored, (4 * packing.lines + packing.blocks,), np.dtype(np.uint32))
    operands = [*(states[i] for i in starts), packed, *packed.inputs]

    def number(x: Value) -> int:
        operands.append(x)
        return len(operands) - 1

    members = []
    for i, kernel in enumerate(filter(None, updates)):
        key = number(ops.constant(op.keys[i] if op.keys else 0, KEY))
        arguments = tuple(_name(x) or number(x) for x in kernel.inputs)
        assert isinstance(kernel.op, Fused)
        field = number(given.groups[i].field)
        members.append(Member(starts.get(i), field, key, kernel.op, arguments))
    size = sum(weight.size for weight in given.weights)
    whole = ResidentSweeps(tiling, tuple(members), op.count, size, packing)
    return replace(whole, overwritable=len(starts)), tuple(operands)


def blocks_at_once(tiling: Tiling, clusters: Clusters, chip: Chip) -> int:
    """With more, blocks wait their turn, and fused sweeps are faster with their taller tiles."""
    if 2 * tiling.shared_bytes < clusters.shared_bytes:
        return 2 * chip.multiprocessors
    return chip.multiprocessors * 7 // 8  # whole clusters leave some unused


def _ends(op: Sweeps, edge: Edge) -> tuple[int, int]:
    return op.groups.index(edge.upper), op.groups.index(edge.lower)


def _sides(op: Sweeps) -> tuple[range, range] | None:
    """Split the groups into a first and a second side that every edge joins, or return None."""
    ends = [sorted(_ends(op, edge)) for edge in op.edges]
    middle = min((later for _, later in ends), default=0)
    apart = ends and all(earlier < middle for earlier, _ in ends)
    return (range(middle), range(middle, len(op.groups))) if apart else None


def _tiling(sizes: list[list[int]], clusters: Clusters) -> Tiling | None:
    """Choose the smallest cluster with a warp per wide tile, or else the largest, if it fits."""
    tiles = [[math.ceil(units / _TILE) for units in side] for side in sizes]
    narrow, wide = sorted(map(sum, tiles))
    wide_side = 0 if sum(tiles[0]) > narrow else 1
    places = tuple(
        Place(side == wide_side, first * _TILE, units)
        for side in (0, 1)
        for first, units in zip(accumulate(tiles[side], initial=0), sizes[side], strict=False)
    )
    blocks = 2  # a block may send to a mailbox only in a cluster of several
    while 2 * blocks <= clusters.blocks and wide > blocks * _WARPS:
        blocks *= 2
    tiling = Tiling(places, blocks, math.ceil(wide / blocks), narrow)
    few = tiling.wide_tiles <= _MOST_TILES[0] and narrow <= _MOST_TILES[1]
    fits = blocks <= clusters.blocks and tiling.shared_bytes <= clusters.shared_bytes
    return tiling if few and fits else None


def _packing(op: Sweeps, weights: list[Value], tiling: Tiling) -> tuple[PackedWeights, Inputs]:
    ends, stored = [], []
    for edge, weight in zip(op.edges, weights, strict=True):
        (matrix, transposed), (upper, lower) = float16.stored(weight), _ends(op, edge)
        ends.append((lower, upper) if transposed else (upper, lower))
        stored.append(matrix)
    return PackedWeights(tiling, tuple(ends)), tuple(stored)


def _update(op: Sweeps, given: Operands, side: range, i: int) -> Kernel | None:
    """Return the kernel for group `i`'s new state, or None if the update is not elementwise."""
    like = given.groups[i].state
    factors = {x.factor for each in side for x in op.senders(each)}
    field, sent = (ops.slot(name, like.shape, like.dtype, like.rows) for name in ("field", "sent"))
    state = op.new_state(given, i, field + sent * min(factors) * given.beta, sweep=0)
    known = {field, sent, *given.flat()}
    made = ancestors([state], through=lambda x: x not in known)
    made = [x for x in made if x not in known and not isinstance(x.op, ops.Constant)]
    if len(factors) > 1 or any(not isinstance(x.op, ops.Map) or x.size != like.size for x in made):
        return None
    return fused_kernel(made, {state})


def _name(x: Value) -> str:
    """Return the kernel's variable for `x`, or "" if `x` must be passed as an operand."""
    if x.op in (ops.Slot("field"), ops.Slot("sent")):
        return ops.slot_name(x)
    return "key" if x.dtype == KEY else ""
