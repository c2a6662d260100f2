"""The data cache: which tables stay on the device, and a ring for the rows of the others."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from mininet.backends.base import Backend
from mininet.compiler import ops
from mininet.compiler.memory import ALIGNMENT, aligned
from mininet.compiler.program import View
from mininet.compiler.random import row_order
from mininet.data.feed import Feed
from mininet.data.table import Table

# A longer ring would save no time, and the host builds a ring's worth of rows at once.
_MAX_RING_BYTES = 64 << 20


def least_cache(feeds: list[Feed]) -> int:
    """Room for the largest batch, or for all the data if that is less."""
    return min(_largest_batch(feeds), _whole(_tables(feeds)))


def _tables(feeds: Iterable[Feed]) -> list[Table]:
    return list(dict.fromkeys(each.table for feed in feeds for each in feed.inputs))


def _whole(tables: Iterable[Table]) -> int:
    return sum(aligned(table.rows * table.row_bytes) for table in tables)


def _largest_batch(feeds: list[Feed]) -> int:
    return max(
        sum(aligned(feed.batch_size * each.table.row_bytes) for each in feed.inputs)
        for feed in feeds
    )


class Cache:
    """Lays out at most `room` bytes from `start`. Earlier feeds have the first claim to stay."""

    def __init__(self, feeds: list[Feed], start: int, room: int) -> None:
        self.data_bytes = _whole(_tables(feeds))
        reserved = 0 if self.data_bytes <= room else _largest_batch(feeds)
        self._resident: dict[Table, int] = {}
        self.size = 0
        streamed = []
        for feed in feeds:
            missing = [table for table in _tables([feed]) if table not in self._resident]
            if self.size + _whole(missing) + reserved > room:
                streamed.append(feed)
                continue
            for table in missing:
                self._resident[table] = start + self.size
                self.size += _whole([table])

        # Feeds take turns, so they share the ring.
        self._ring_start = start + self.size
        ring = min(room - self.size, max(reserved, _MAX_RING_BYTES)) if streamed else 0
        self.size += ring
        self._ring_batches = {feed: self._batches_within(ring, feed) for feed in streamed}

    @property
    def streams(self) -> bool:
        return bool(self._ring_batches)

    def ring_rows(self, feed: Feed) -> int:
        """0 for a feed that stays whole."""
        return self._ring_batches.get(feed, 0) * feed.batch_size

    def views(self, feed: Feed) -> dict[str, View]:
        views, offset, ring_rows = {}, self._ring_start, self.ring_rows(feed)
        for each in feed.inputs:
            slot = each.slot
            if ring_rows:
                view = View(offset, (ring_rows, *slot.shape[1:]), slot.dtype)
                offset += aligned(view.nbytes)
            else:
                view = View(self._resident[each.table], slot.shape, slot.dtype)
            views[ops.slot_name(slot)] = view
        return views

    def load(self, backend: Backend) -> None:
        for table, offset in self._resident.items():
            for first, piece in table.pieces():
                backend.write(
                    View(offset + first * table.row_bytes, piece.shape, table.dtype), piece
                )

    def supply(self, backend: Backend, feed: Feed, batches: range) -> Iterator[int]:
        """Yields each batch number once its rows are on the device."""
        capacity, size = self._ring_batches.get(feed), feed.batch_size
        if not capacity:
            yield from batches
            return
        views = self.views(feed).values()
        while batches:
            place = batches.start % capacity
            now, batches = batches[: capacity - place], batches[capacity - place :]
            rows = row_order(feed.order_key, feed.rows, now.start * size, len(now) * size)
            for each, view in zip(feed.inputs, views, strict=True):
                piece = each.table.take(rows)
                offset = view.offset + place * size * each.table.row_bytes
                backend.write(replace(view, offset=offset, shape=piece.shape), piece)
            yield from now

    @staticmethod
    def _batches_within(ring: int, feed: Feed) -> int:
        batch_bytes = feed.batch_size * sum(each.table.row_bytes for each in feed.inputs)
        return max(1, (ring - ALIGNMENT * len(feed.inputs)) // batch_bytes)
