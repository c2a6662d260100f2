"""The arena, as one or more buffers: a device may allow no buffer above a quarter of its memory."""

import bisect
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np
import pyopencl as cl

from mininet.compiler import View

_FILLED_AT_ONCE = 256 << 20  # bytes; a fill is a launch, and must be short too


class Arena:
    def __init__(self, queue: Any, size: int, cuts: Sequence[int], largest_buffer: int) -> None:
        parts = pairwise([0, *(cuts if size > largest_buffer else ()), size])
        self._starts = [x for start, end in parts for x in range(start, end, largest_buffer)]
        self._ends = [*self._starts[1:], size]
        self.buffers = []
        for start, end in zip(self._starts, self._ends, strict=False):
            buffer = cl.Buffer(queue.context, cl.mem_flags.READ_WRITE, end - start)
            self.buffers.append(buffer)
            # Drivers take the memory only when it is first used, and it must not run out later.
            for first in range(0, buffer.size, _FILLED_AT_ONCE):
                count = min(_FILLED_AT_ONCE, buffer.size - first)
                zero = np.uint8(0) if count % 4 else np.uint32(0)
                cl.enqueue_fill_buffer(queue, buffer, zero, first, count).wait()

    def split(self, view: View) -> list[View]:
        """Cut an array into flat views, each of which lies in one buffer."""
        end = view.offset + view.nbytes
        edges = [view.offset, *(x for x in self._starts if view.offset < x < end), end]
        size = view.dtype.itemsize
        return [View(a, ((b - a) // size,), view.dtype) for a, b in pairwise(edges) if a < b]

    def locate(self, view: View) -> tuple[Any, int]:
        """Return the buffer that holds all of an array, and the offset in it."""
        number = bisect.bisect_right(self._starts, view.offset) - 1
        assert view.offset + view.nbytes <= self._ends[number], "an array spans buffers"
        return self.buffers[number], view.offset - self._starts[number]
