"""Gives each temporary of a program an offset, reusing memory once all its readers have ended.

Vector clocks track whether the streams' waits put a launch after all those readers. To reuse a
large temporary, it may add a wait for a much earlier launch. It tracks only the largest gaps, which
keeps its time linear. Tests compare it with `reuse=False`.
"""

import bisect
import heapq
import operator
from collections import defaultdict
from collections.abc import Container, Sequence
from dataclasses import dataclass, replace

from mininet.compiler.all_reduce import AllReduce
from mininet.compiler.fusion import Kernel, storage
from mininet.compiler.ops import Value
from mininet.compiler.schedule import Clock, ScheduledKernel, latest

# A stream that only feeds another never learns that its results were read, so it could reuse none.
# For this many bytes it may add a wait, but only on a kernel so far back that it has likely ended.
WORTH_A_WAIT = 1 << 20
_LIKELY_OVER_AFTER = 8
# Every temporary searches all the gaps, so very deep nets must drop some. GoogLeNet has 71.
_MOST_GAPS = 128

# A temporary is a value, or the workspace of a kernel.
Temporary = Value | Kernel


def aligned(size: int, alignment: int) -> int:
    return -(-size // alignment) * alignment


def within_one_buffer(offset: int, size: int, largest_buffer: int) -> int:
    """Return `offset`, or the start of the next buffer if `size` bytes would run into that."""
    fits = offset % largest_buffer + size <= largest_buffer
    return offset if fits else aligned(offset, largest_buffer)


@dataclass(order=True)
class _Gap:
    start: int
    end: int
    free_at: Clock  # a kernel may write here once its clock has reached this

    def length(self) -> int:
        return self.end - self.start

    def open_to(self, clock: Clock) -> bool:
        return all(map(operator.le, self.free_at, clock))


class _Heap:
    def __init__(self, largest_buffer: int) -> None:
        self.size, self._largest_buffer = 0, largest_buffer
        self.gaps: list[_Gap] = []

    def release(self, start: int, size: int, free_at: Clock) -> None:
        bisect.insort(self.gaps, _Gap(start, start + size, free_at))

    def take(
        self, size: int, clock: Clock, likely_over: int, slow: Container[int]
    ) -> tuple[int, Clock]:
        """Allocate in the smallest open gap that fits, or at the top. Return (offset, free_at).

        The caller may wait for kernels up to index `likely_over`, except on the `slow` streams.
        """
        after_waiting = tuple(x if n in slow else max(x, likely_over) for n, x in enumerate(clock))
        if len(self.gaps) > _MOST_GAPS:
            self._join_open_gaps(after_waiting, likely_over)
            self.gaps = sorted(heapq.nlargest(_MOST_GAPS // 2, self.gaps, key=_Gap.length))
        for each in [clock, after_waiting] if size >= WORTH_A_WAIT else [clock]:
            usable = self._join_open_gaps(each, likely_over)
            if fitting := [gap for gap in usable if gap.length() >= size]:
                return self._cut(min(fitting, key=_Gap.length), size)
        top = usable[-1] if usable and usable[-1].end == self.size else None
        if top and top.start == within_one_buffer(top.start, size, self._largest_buffer):
            return self._cut(top, size)
        if (start := within_one_buffer(self.size, size, self._largest_buffer)) > self.size:
            self.release(self.size, start - self.size, (-1,) * len(clock))
        self.size = start + size
        return start, clock

    def _cut(self, gap: _Gap, size: int) -> tuple[int, Clock]:
        start = gap.start
        gap.start += size
        if gap.start >= gap.end:
            self.gaps = [other for other in self.gaps if other is not gap]
        self.size = max(self.size, start + size)
        return start, gap.free_at

    def _join_open_gaps(self, clock: Clock, likely_over: int) -> list[_Gap]:
        """Merge neighbouring gaps that are open to `clock`, and return the open ones.

        Recently freed gaps stay apart, or they would close their neighbours to other streams.
        """
        kept: list[_Gap] = []
        usable: list[_Gap] = []
        for gap in self.gaps:
            if not gap.open_to(clock):
                kept.append(gap)
            elif (
                usable
                and usable[-1].end == gap.start
                and gap.start % self._largest_buffer
                and max(*usable[-1].free_at, *gap.free_at) <= likely_over
            ):
                usable[-1].end = gap.end
                usable[-1].free_at = latest(usable[-1].free_at, gap.free_at)
            else:
                kept.append(gap)
                usable.append(gap)
        self.gaps = kept
        return usable


def place(
    scheduled: Sequence[ScheduledKernel],
    workspaces: Sequence[int],
    in_slots: Container[Value],
    alignment: int,
    reuse: bool,
    largest_buffer: int,
) -> tuple[list[ScheduledKernel], dict[Temporary, int], int]:
    """Return the kernels with any waits that reuse needs, the offsets, and the total bytes.

    Without `reuse`, nothing shares memory. Tests compare the planner against that.
    """
    made: list[dict[Temporary, int]] = []
    last_uses: dict[Temporary, list[int]] = {}
    for index, (item, workspace) in enumerate(zip(scheduled, workspaces, strict=True)):
        kernel = item.kernel
        made.append({x: aligned(x.nbytes, alignment) for x in kernel.outputs if x not in in_slots})
        if workspace:
            made[-1][kernel] = aligned(workspace, alignment)
        last_uses |= {temporary: [-1] * len(item.clock) for temporary in made[-1]}
        for temporary in [*made[-1], *map(storage, kernel.inputs)]:
            if temporary in last_uses:
                last_uses[temporary][item.stream] = index

    heap = _Heap(largest_buffer)
    slow = {item.stream for item in scheduled if isinstance(item.kernel.op, AllReduce)}
    offsets: dict[Temporary, int] = {}
    freed_after = defaultdict(list)
    placed = []
    for index, item in enumerate(scheduled):
        waits = set(item.waits)
        likely_over = index - _LIKELY_OVER_AFTER if len(item.clock) > 1 else index - 1
        for temporary, size in made[index].items():
            offsets[temporary], free_at = heap.take(size, item.clock, likely_over, slow)
            waits |= {last for last, known in zip(free_at, item.clock, strict=True) if last > known}
            freed_after[max(last_uses[temporary])].append((temporary, size))
        placed.append(replace(item, waits=tuple(sorted(waits))))
        for temporary, size in freed_after.pop(index, []) if reuse else []:
            heap.release(offsets[temporary], size, tuple(last_uses[temporary]))
    return placed, offsets, heap.size
