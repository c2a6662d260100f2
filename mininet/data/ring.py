"""Streams rows through the cache's ring: a thread fills one segment while steps read the others."""

import itertools
import threading
from collections.abc import Callable, Iterator
from queue import SimpleQueue

import numpy as np

from mininet.backends.base import Backend
from mininet.compiler.memory import aligned
from mininet.compiler.program import View
from mininet.compiler.random import Array, row_order
from mininet.data.cache import SEGMENTS, Cache
from mininet.data.feed import Feed
from mininet.errors import InputError, RunError


def _segment_batches(cache: Cache, feed: Feed) -> int:
    return max(1, cache.rings[feed] // SEGMENTS)


def _staged_bytes(cache: Cache, feed: Feed) -> list[int]:
    rows = _segment_batches(cache, feed) * feed.batch_size
    return [aligned(rows * each.table.row_bytes) for each in feed.inputs]


class Ring:
    def __init__(self, backend: Backend, cache: Cache) -> None:
        self._backend, self._cache = backend, cache
        sizes = [sum(_staged_bytes(cache, feed)) for feed in cache.rings]
        self._staging = backend.staging(max(sizes)) if sizes else np.empty(0, np.uint8)
        self._filler: _Filler | None = None

    def supply(self, feed: Feed, batches: range) -> Iterator[int]:
        """Yields each batch number once its rows are on the device.

        The thread reads on past the last, so a call that goes on from there finds its rows ready.
        """
        if feed not in self._cache.rings:
            yield from batches
            return
        filler = self._filler
        if not filler or (filler.feed, filler.wanted) != (feed, batches.start):
            self.close()
            filler = _Filler(self._backend, self._cache, feed, batches.start, self._staging)
            self._filler = filler
        for _ in batches:
            yield filler.next_batch()

    def close(self) -> None:
        if self._filler:
            self._filler.stop()
        self._filler = None


class _Filler:
    """The ring's segments go round two queues, so that only one side has each at a time."""

    def __init__(self, backend: Backend, cache: Cache, feed: Feed, first: int, staging: Array):
        self.feed, self.wanted = feed, first
        self._backend, self._views = backend, list(cache.views(feed).values())
        self._capacity, self._segment = cache.rings[feed], _segment_batches(cache, feed)
        self._staging = np.split(staging, np.cumsum(_staged_bytes(cache, feed)))[:-1]
        self._loaded: int | None = None  # the batch after the last of the segment being read
        self._stopping = False
        # A free segment is a function that waits until the device has done with it.
        self._free: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._filled: SimpleQueue[int | Exception] = SimpleQueue()
        for _ in range(self._capacity // self._segment):
            self._free.put(backend.mark())
        self._thread = threading.Thread(target=self._fill, args=[first], name="mininet ring")
        self._thread.daemon = True
        self._thread.start()

    def next_batch(self) -> int:
        if self._loaded == self.wanted:
            self._free.put(self._backend.mark())
        if self._loaded in (None, self.wanted):
            filled = self._filled.get()
            if isinstance(filled, Exception):
                known = isinstance(filled, InputError | RunError)
                raise RunError(filled if known else f"cannot read the data: {filled!r}") from filled
            self._loaded = filled
        self.wanted += 1
        return self.wanted - 1

    def stop(self) -> None:
        self._stopping = True
        self._free.put(lambda: None)
        self._thread.join()

    def _fill(self, first: int) -> None:
        try:
            for stop in itertools.count(
                first - first % self._segment + self._segment, self._segment
            ):
                stop = stop if self.feed.endless else min(stop, self.feed.batches)
                if stop <= first or self._stopping:
                    return
                pieces = list(self._staged(first, stop))
                self._free.get()()
                if self._stopping:
                    return
                self._backend.upload(pieces)
                self._filled.put(first := stop)
        except Exception as error:
            self._filled.put(error)

    def _staged(self, first: int, stop: int) -> Iterator[tuple[View, Array]]:
        feed, size = self.feed, self.feed.batch_size
        rows = row_order(feed.order_key, feed.rows, first * size, (stop - first) * size)
        for each, view, staging in zip(feed.inputs, self._views, self._staging, strict=True):
            table = each.table
            piece = staging[: len(rows) * table.row_bytes].view(table.dtype).reshape(len(rows), -1)
            piece[...] = table.take(rows)
            offset = view.offset + first % self._capacity * size * table.row_bytes
            yield View(offset, piece.shape, table.dtype), piece
