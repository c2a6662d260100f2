"""The data cache: which tables stay on the device, and the room for a ring for the others."""

from collections.abc import Iterable

from mininet.backends.base import Backend
from mininet.compiler import View, aligned, ops
from mininet.data.feed import Feed
from mininet.data.table import Table

SEGMENTS = 2  # in a ring: one is filled while steps read the other
# Copying more than this at once would save no time.
_ENOUGH_BYTES, _ENOUGH_ROWS = 4 << 20, 1 << 14


def batches_worth_moving(feed: Feed, alignment: int) -> int:
    enough = min(_ENOUGH_BYTES // _ring_bytes(feed, 1, alignment), _ENOUGH_ROWS // feed.batch_size)
    return max(1, min(enough, feed.batches))


def least_cache(feeds: list[Feed], alignment: int) -> int:
    """Return the bytes for the largest batch, or for all the data if it is dense and smaller."""
    one_batch = max(_ring_bytes(feed, 1, alignment) for feed in feeds)
    whole = _table_bytes(_tables(feeds), alignment)
    return one_batch if any(map(_is_sparse, feeds)) else min(one_batch, whole)


def _tables(feeds: Iterable[Feed]) -> list[Table]:
    return list(dict.fromkeys(each.table for feed in feeds for each in feed.inputs))


def _table_bytes(tables: Iterable[Table], alignment: int) -> int:
    return sum(aligned(table.rows * table.row_bytes, alignment) for table in tables)


def _is_sparse(feed: Feed) -> bool:
    return any(each.table.sparse for each in feed.inputs)


def _ring_bytes(feed: Feed, batches: int, alignment: int) -> int:
    rows = batches * feed.local_rows
    return sum(aligned(rows * each.table.row_bytes, alignment) for each in feed.inputs)


def _ring_batches(feed: Feed, room: int, alignment: int) -> int:
    """Return the length in batches of the longest useful ring that fits, in whole segments."""
    row_bytes = sum(each.table.row_bytes for each in feed.inputs)
    useful = SEGMENTS * batches_worth_moving(feed, alignment)
    batches = min(useful, room // (feed.local_rows * row_bytes))
    while _ring_bytes(feed, batches, alignment) > room:
        batches -= 1
    return batches - batches % SEGMENTS if batches > SEGMENTS else batches


class Cache:
    """The layout of `room` bytes from `start`. Earlier feeds have priority to stay resident."""

    def __init__(self, feeds: list[Feed], start: int, room: int, alignment: int) -> None:
        self.data_bytes, self.alignment = _table_bytes(_tables(feeds), alignment), alignment
        all_stay = self.data_bytes <= room and not any(map(_is_sparse, feeds))
        ring = 0 if all_stay else least_cache(feeds, alignment)
        self._resident: dict[Table, int] = {}
        self.size = 0
        streamed = []
        for feed in feeds:
            missing = [table for table in _tables([feed]) if table not in self._resident]
            if _is_sparse(feed) or self.size + _table_bytes(missing, alignment) + ring > room:
                streamed.append(feed)
                batches = _ring_batches(feed, room - self.size, alignment)
                ring = max(ring, _ring_bytes(feed, batches, alignment))
                continue
            for table in missing:
                self._resident[table] = start + self.size
                self.size += _table_bytes([table], alignment)

        # Only one feed runs at a time, so they share the ring.
        self._ring_start = start + self.size
        self.rings = {feed: _ring_batches(feed, room - self.size, alignment) for feed in streamed}
        self.size += max((_ring_bytes(*each, alignment) for each in self.rings.items()), default=0)

    @property
    def streamed(self) -> list[Table]:
        return _tables(self.rings)

    def ring_rows(self, feed: Feed) -> int:
        """Return the number of rows in the feed's ring, or 0 if its tables are resident."""
        return self.rings.get(feed, 0) * feed.local_rows

    def segment(self, feed: Feed) -> int:
        """Return how many batches are copied to the feed's ring at once, or 1 if it has none."""
        return max(1, self.rings.get(feed, 0) // SEGMENTS)

    def views(self, feed: Feed) -> dict[str, View]:
        views, offset, ring_rows = {}, self._ring_start, self.ring_rows(feed)
        for each in feed.inputs:
            slot = each.slot
            if ring_rows:
                view = View(offset, (ring_rows, *slot.shape[1:]), slot.dtype)
                offset += aligned(view.nbytes, self.alignment)
            else:
                view = View(self._resident[each.table], slot.shape, slot.dtype)
            views[ops.slot_name(slot)] = view
        return views

    def load(self, backend: Backend) -> None:
        for table, offset in self._resident.items():
            for first, piece in table.pieces():
                view = View(offset + first * table.row_bytes, piece.shape, table.dtype)
                backend.write(view, piece)
