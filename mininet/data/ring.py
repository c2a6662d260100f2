"""Streams rows to the device, so that reading, copying and computing all overlap.

A background thread gathers blocks of batches, of about 4 MiB, into staging memory ahead of time,
and a second thread orders the rows ahead of it. The thread that runs the steps queues each copy
from there into half of the ring. The device orders copies and steps by marks, so that thread never
waits for the device, and a small ring costs only more calls.
"""

import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from queue import SimpleQueue

import numpy as np

from mininet.backends.base import Backend, Mark
from mininet.compiler import Array, View, aligned
from mininet.compiler.random import row_order
from mininet.data.cache import Cache, batches_worth_moving
from mininet.data.feed import Feed
from mininet.errors import InputError, RunError

_BLOCKS = 2  # in staging memory: one is gathered while the other is copied
_ORDERED_ROWS = 1 << 15  # at once, since each NumPy call must win the GIL back from the steps


class Ring:
    """Training has a loader of its own, which keeps its staged rows while other feeds are read."""

    def __init__(self, backend: Backend, cache: Cache) -> None:
        self._backend = backend
        self._plans = {feed: _RingPlan(cache, feed) for feed in cache.rings}
        sizes = [0, 0]  # of the staging memory; this and the loaders are indexed by `endless`
        for feed, plan in self._plans.items():
            sizes[feed.endless] = max(sizes[feed.endless], _BLOCKS * sum(plan.block_bytes))
        self._staging = np.split(backend.staging(sum(sizes)), sizes[:1]) if self._plans else []
        self._loaders: dict[bool, _Loader] = {}
        self._in_ring: Feed | None = None
        self._reading = threading.Lock()  # readers need not allow for two threads

    def supply(self, feed: Feed, batches: range) -> Iterator[range]:
        """Yield ranges of batches, each once later launches will find its rows on the device.

        The background thread reads past the last batch, so a following call finds its rows ready.
        """
        if feed not in self._plans:
            yield batches
            return
        loader = self._loaders.get(feed.endless)
        if not loader or (loader.plan.feed, loader.wanted) != (feed, batches.start):
            if loader:
                self._loaders.pop(feed.endless).stop()
            staging, plan = self._staging[feed.endless], self._plans[feed]
            loader = _Loader(self._backend, staging, self._reading, plan, batches.start)
            self._loaders[feed.endless] = loader
        elif feed is not self._in_ring:
            loader.forget_ring()
        self._in_ring = feed
        while loader.wanted < batches.stop:
            yield loader.next_batches(batches.stop)
        loader.copy_ahead()

    def close(self) -> None:
        while self._loaders:
            self._loaders.popitem()[1].stop()


class _RingPlan:
    """How a feed's batches are grouped: the ring holds segments, and a block is whole segments."""

    def __init__(self, cache: Cache, feed: Feed) -> None:
        self.feed, self.views = feed, list(cache.views(feed).values())
        self.capacity = cache.rings[feed]
        self.segment = cache.segment(feed)
        worth_moving = batches_worth_moving(feed, cache.alignment)
        self.block = max(1, worth_moving // self.segment) * self.segment
        self.batch_bytes = [feed.local_rows * each.table.row_bytes for each in feed.inputs]
        self.block_bytes = [
            aligned(self.block * size, cache.alignment) for size in self.batch_bytes
        ]

    def end(self, first: int, length: int) -> int:
        """Return the end of the segment or block of this length that contains batch `first`."""
        stop = first - first % length + length
        return stop if self.feed.endless else min(stop, self.feed.batches)

    def blocks(self, first: int) -> Iterator[tuple[int, Array]]:
        """Yield the first batch and the row numbers of each block, from batch `first` on."""
        feed, size = self.feed, self.feed.batch_size
        own = feed.shard.places() if feed.shard else slice(None)
        span = max(1, _ORDERED_ROWS // (self.block * size)) * self.block

        def rows_from(first: int) -> Array:
            count = (self.end(first, span) - first) * size
            order = row_order(feed.order_key, feed.table_rows, first * size, count)
            return order.reshape(-1, size)[:, own]

        # Ordering rows takes about as long as gathering them, so it runs a span ahead.
        with ThreadPoolExecutor(1, "mininet order") as worker:
            ahead = worker.submit(rows_from, first)
            while (stop := self.end(first, span)) > first:
                rows, start = ahead.result(), first
                if self.end(stop, span) > stop:
                    ahead = worker.submit(rows_from, stop)
                while first < stop:
                    end = self.end(first, self.block)
                    yield first, rows[first - start : end - start].ravel()
                    first = end


class _Loader:
    """Streams one feed's batches in order. Two queues give each block to one thread at a time."""

    def __init__(
        self, backend: Backend, staging: Array, reading: threading.Lock, plan: _RingPlan, first: int
    ) -> None:
        self.plan, self.wanted = plan, first
        self._backend, self._reading, self._stopping = backend, reading, False
        self._staged = first  # the first batch not yet staged
        self._block: list[Array] = []  # the staged bytes of each input
        self._block_copied = before = backend.mark()
        self.forget_ring()
        self._free: SimpleQueue[tuple[list[Array], Mark]] = SimpleQueue()
        self._filled: SimpleQueue[list[Array] | BaseException] = SimpleQueue()
        for memory in np.split(staging, _BLOCKS):
            self._free.put((np.split(memory, np.cumsum(plan.block_bytes))[:-1], before))
        self._thread = threading.Thread(target=self._gather, args=[first], name="mininet ring")
        self._thread.daemon = True
        self._thread.start()

    def next_batches(self, stop: int) -> range:
        if self.wanted == self._copied:
            self._copy_segment(self.wanted)
        first, self.wanted = self.wanted, min(stop, self._copied)
        return range(first, self.wanted)

    def copy_ahead(self) -> None:
        """Start the next copy if its rows are at hand, so that it overlaps with the last steps."""
        if self.wanted == self._copied < self._staged:
            self._copy_segment(self.wanted)

    def forget_ring(self) -> None:
        self._copied = self.wanted  # the first batch not yet copied
        self._last_read = [self._backend.mark()] * (self.plan.capacity // self.plan.segment)

    def stop(self) -> None:
        self._stopping = True
        self._free.put(([], None))
        self._thread.join()

    def _copy_segment(self, first: int) -> None:
        plan, backend = self.plan, self._backend
        place = first % plan.capacity // plan.segment
        self._last_read[place - 1] = backend.mark()
        if first == self._staged:
            if self._block:
                self._free.put((self._block, self._block_copied))
            self._block, self._staged = self._next_block(), plan.end(first, plan.block)
        self._copied = plan.end(first, plan.segment)
        pieces = []
        for view, staged, size in zip(plan.views, self._block, plan.batch_bytes, strict=True):
            piece = staged[first % plan.block * size :][: (self._copied - first) * size]
            offset = view.offset + first % plan.capacity * size
            pieces.append((View(offset, piece.shape, piece.dtype), piece))
        backend.upload(pieces, after=self._last_read[place])
        if self._copied == self._staged:
            self._block_copied = backend.mark()

    def _next_block(self) -> list[Array]:
        filled = self._filled.get()
        if isinstance(filled, InputError | RunError):
            raise RunError(filled) from filled
        if isinstance(filled, BaseException):
            files = " or ".join(each.table.label for each in self.plan.feed.inputs)
            raise RunError(f"cannot read {files}: {filled!r}.") from filled
        return filled

    def _gather(self, start: int) -> None:
        plan, inputs = self.plan, self.plan.feed.inputs
        try:
            for first, rows in plan.blocks(start):
                block, copied = self._free.get()
                if self._stopping:
                    return
                self._backend.wait(copied)
                for each, staged, size in zip(inputs, block, plan.batch_bytes, strict=True):
                    table, place = each.table, staged[first % plan.block * size :]
                    out = np.ndarray((len(rows), table.row_size), table.dtype, place)
                    with self._reading:
                        table.source.take_into(rows, out)
                self._filled.put(block)
        except BaseException as error:  # pass on every error, or the steps would wait for ever
            self._filled.put(error)
