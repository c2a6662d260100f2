"""Gives each temporary of a program an offset, reusing memory whose readers are surely done."""

import bisect
import operator
from collections import defaultdict
from collections.abc import Container, Sequence
from dataclasses import dataclass

from mininet.compiler.fusion import Kernel, storage
from mininet.compiler.ops import Value
from mininet.compiler.schedule import Clock, Turn, latest

ALIGNMENT = 256  # what cuBLAS asks of a workspace

# A temporary is a value, or the workspace of a kernel.
Temporary = Value | Kernel


def aligned(size: int) -> int:
    return -(-size // ALIGNMENT) * ALIGNMENT


@dataclass(order=True)
class _Gap:
    start: int
    end: int
    free_at: Clock  # a turn may write here once its clock has reached this

    def open_to(self, clock: Clock) -> bool:
        return all(map(operator.le, self.free_at, clock))


class _Heap:
    def __init__(self) -> None:
        self.size = 0
        self.gaps: list[_Gap] = []

    def release(self, start: int, size: int, free_at: Clock) -> None:
        bisect.insort(self.gaps, _Gap(start, start + size, free_at))

    def take(self, size: int, clock: Clock) -> int:
        """The smallest open gap that fits, or else new memory at the top."""
        usable = self._join_open_gaps(clock)
        if fitting := [gap for gap in usable if gap.end - gap.start >= size]:
            gap = min(fitting, key=lambda gap: gap.end - gap.start)
        elif usable and usable[-1].end == self.size:
            gap = usable[-1]
        else:
            self.size += size
            return self.size - size
        start = gap.start
        gap.start += size
        if gap.start >= gap.end:
            self.gaps.remove(gap)
        self.size = max(self.size, start + size)
        return start

    def _join_open_gaps(self, clock: Clock) -> list[_Gap]:
        kept: list[_Gap] = []
        usable: list[_Gap] = []
        for gap in self.gaps:
            if not gap.open_to(clock):
                kept.append(gap)
            elif usable and usable[-1].end == gap.start:
                usable[-1].end = gap.end
                usable[-1].free_at = latest(usable[-1].free_at, gap.free_at)
            else:
                kept.append(gap)
                usable.append(gap)
        self.gaps = kept
        return usable


def place(
    turns: Sequence[Turn], workspaces: Sequence[int], in_slots: Container[Value], reuse: bool
) -> tuple[dict[Temporary, int], int]:
    """Offsets, and the bytes they span. Without `reuse`, nothing shares: the planner's oracle."""
    born: list[dict[Temporary, int]] = []
    last_uses: dict[Temporary, list[int]] = {}
    for index, (turn, workspace) in enumerate(zip(turns, workspaces, strict=True)):
        kernel = turn.kernel
        born.append({x: aligned(x.nbytes) for x in kernel.outputs if x not in in_slots})
        if workspace:
            born[-1][kernel] = aligned(workspace)
        last_uses |= {temporary: [-1] * len(turn.clock) for temporary in born[-1]}
        for temporary in [*born[-1], *map(storage, kernel.inputs)]:
            if temporary in last_uses:
                last_uses[temporary][turn.lane] = index

    heap = _Heap()
    offsets: dict[Temporary, int] = {}
    dying = defaultdict(list)
    for index, turn in enumerate(turns):
        for temporary, size in born[index].items():
            offsets[temporary] = heap.take(size, turn.clock)
            dying[max(last_uses[temporary])].append((temporary, size))
        for temporary, size in dying.pop(index, []) if reuse else []:
            heap.release(offsets[temporary], size, tuple(last_uses[temporary]))
    return offsets, heap.size
