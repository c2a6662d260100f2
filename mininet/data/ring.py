"""Streams rows to the device, so that reading, copying and computing all overlap.

A thread gathers blocks of batches into staging, ahead of need. The steps' own thread queues each
copy from there into the ring. The device orders copies and steps by marks; the host never waits.
"""

import threading
from collections.abc import Iterator
from queue import SimpleQueue

import numpy as np

from mininet.backends.base import Backend, Mark
from mininet.compiler.memory import aligned
from mininet.compiler.ops import Array
from mininet.compiler.program import View
from mininet.compiler.random import row_order
from mininet.data.cache import SEGMENTS, Cache, batches_worth_moving
from mininet.data.feed import Feed
from mininet.errors import InputError, RunError

_BLOCKS = 2  # of staging: one is gathered while the other is copied
_ORDER_AHEAD_ROWS = 1 << 14  # working out more at once would outlast the staged blocks


class Ring:
    def __init__(self, backend: Backend, cache: Cache) -> None:
        self._backend = backend
        self._shapes = {feed: _Shape(cache, feed) for feed in cache.rings}
        sizes = [sum(shape.block_bytes) for shape in self._shapes.values()]
        self._staging = np.split(backend.staging(_BLOCKS * max(sizes)), _BLOCKS) if sizes else []
        self._pass: _Pass | None = None

    def supply(self, feed: Feed, batches: range) -> Iterator[range]:
        """Yields stretches of batches, once launches that follow will find them on the device.

        The thread reads on past the last, so a call that goes on from there finds its rows ready.
        """
        if feed not in self._shapes:
            yield batches
            return
        running = self._pass
        if not running or (running.shape.feed, running.wanted) != (feed, batches.start):
            self.close()
            running = _Pass(self._backend, self._shapes[feed], batches.start, self._staging)
            self._pass = running
        while running.wanted < batches.stop:
            yield running.next_batches(batches.stop)

    def close(self) -> None:
        if self._pass:
            self._pass.stop()
        self._pass = None


class _Shape:
    """How a feed's batches are grouped: the ring holds segments, and a block is whole segments."""

    def __init__(self, cache: Cache, feed: Feed) -> None:
        self.feed, self.views = feed, list(cache.views(feed).values())
        self.capacity = cache.rings[feed]
        self.segment = max(1, self.capacity // SEGMENTS)
        worth_moving = batches_worth_moving(feed, cache.alignment)
        self.block = max(1, worth_moving // self.segment) * self.segment
        self.batch_bytes = [feed.local_rows * each.table.row_bytes for each in feed.inputs]
        self.block_bytes = [
            aligned(self.block * size, cache.alignment) for size in self.batch_bytes
        ]

    def end(self, first: int, length: int) -> int:
        """Of the segment or block of this length that batch `first` is in."""
        stop = first - first % length + length
        return stop if self.feed.endless else min(stop, self.feed.batches)

    def blocks(self, first: int) -> Iterator[tuple[int, Array]]:
        """The first batch and the row numbers of each block from there on."""
        feed, size, order, ahead = self.feed, self.feed.batch_size, np.empty(0, np.int64), 0
        own = feed.shard.places() if feed.shard else slice(None)
        while (count := (self.end(first, self.block) - first) * size) > 0:
            if len(order) < count:
                # Its hundreds of NumPy calls each hold up the steps' thread, so blocks share them.
                order = row_order(feed.order_key, feed.table_rows, first * size, count + ahead)
                ahead = min(2 * ahead + count, _ORDER_AHEAD_ROWS)
            yield first, order[:count].reshape(-1, size)[:, own].ravel()
            first, order = first + count // size, order[count:]


class _Pass:
    """One feed's batches in order. Blocks go round two queues, so one side has each at a time."""

    def __init__(self, backend: Backend, shape: _Shape, first: int, staging: list[Array]) -> None:
        self.shape, self.wanted = shape, first
        self._backend, self._stopping = backend, False
        self._staged = self._copied = first  # the batches after the last in the block, and the ring
        self._block: list[Array] = []  # bytes of each input
        before = backend.mark()
        self._last_read = [before] * (shape.capacity // shape.segment)
        self._free: SimpleQueue[tuple[list[Array], Mark]] = SimpleQueue()
        self._filled: SimpleQueue[list[Array] | BaseException] = SimpleQueue()
        for memory in staging:
            self._free.put((np.split(memory, np.cumsum(shape.block_bytes))[:-1], before))
        self._thread = threading.Thread(target=self._gather, args=[first], name="mininet ring")
        self._thread.daemon = True
        self._thread.start()

    def next_batches(self, stop: int) -> range:
        if self.wanted == self._copied:
            self._copy_segment(self.wanted)
        first, self.wanted = self.wanted, min(stop, self._copied)
        return range(first, self.wanted)

    def stop(self) -> None:
        self._stopping = True
        self._free.put(([], None))
        self._thread.join()

    def _copy_segment(self, first: int) -> None:
        shape, backend = self.shape, self._backend
        place = first % shape.capacity // shape.segment
        self._last_read[place - 1] = backend.mark()
        if first == self._staged:
            self._block, self._staged = self._next_block(), shape.end(first, shape.block)
        self._copied = shape.end(first, shape.segment)
        pieces = []
        for view, staged, size in zip(shape.views, self._block, shape.batch_bytes, strict=True):
            piece = staged[first % shape.block * size :][: (self._copied - first) * size]
            offset = view.offset + first % shape.capacity * size
            pieces.append((View(offset, piece.shape, piece.dtype), piece))
        backend.upload(pieces, after=self._last_read[place])
        if self._copied == self._staged:
            self._free.put((self._block, backend.mark()))

    def _next_block(self) -> list[Array]:
        filled = self._filled.get()
        if isinstance(filled, InputError | RunError):
            raise RunError(filled) from filled
        if isinstance(filled, BaseException):
            files = " or ".join(each.table.label for each in self.shape.feed.inputs)
            raise RunError(f"cannot read {files}: {filled!r}.") from filled
        return filled

    def _gather(self, start: int) -> None:
        shape, inputs = self.shape, self.shape.feed.inputs
        try:
            for first, rows in shape.blocks(start):
                block, copied = self._free.get()
                if self._stopping:
                    return
                self._backend.wait(copied)
                for each, staged, size in zip(inputs, block, shape.batch_bytes, strict=True):
                    taken = each.table.take(rows).view(np.uint8).ravel()
                    staged[first % shape.block * size :][: len(taken)] = taken
                self._filled.put(block)
        except BaseException as error:  # of any kind, or the steps would wait for ever
            self._filled.put(error)
