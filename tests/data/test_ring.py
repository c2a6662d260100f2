"""Whatever order feeds are read in, each step finds its own rows in the ring."""

import threading
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest

from mininet.compiler.random import row_order
from mininet.data import cache, ring
from mininet.data.feed import Feed, Input
from mininet.data.readers.in_file import Contiguous
from mininet.data.rows import InMemory, Selected
from mininet.data.table import Table
from mininet.schema import pb

ROWS = np.arange(1009 * 6, dtype=np.int16).reshape(-1, 2, 3)
BATCH = 7
WAITING = threading.Lock()


class LateDevice:
    """It does its work as late as the marks allow, so staging that is reused too soon shows."""

    def __init__(self):
        self.arena, self.queue, self.done = np.zeros(1 << 16, np.uint8), [], 0

    def staging(self, size):
        return np.zeros(size, np.uint8)

    def mark(self):
        return len(self.queue)

    def wait(self, mark):
        with WAITING:
            while self.done < mark:
                self.queue[self.done]()
                self.done += 1

    def array(self, view):
        return np.ndarray(view.shape, view.dtype, self.arena, view.offset)

    def upload(self, pieces, after):
        self.queue += [lambda to=to, x=x: np.copyto(self.array(to), x) for to, x in pieces]


def feed_of(source, **order):
    return Feed([Input(pb.Data(name="x"), Table(source), (2, 3))], BATCH, **order)


@pytest.mark.parametrize("ring_batches", [1, 2, 6, 40])
def test_training_goes_on_between_other_feeds(monkeypatch, ring_batches):
    monkeypatch.setattr(cache, "_ENOUGH_ROWS", 13 * BATCH)
    monkeypatch.setattr(ring, "_ORDERED_ROWS", 40 * BATCH)
    training = feed_of(InMemory("x", ROWS), order_key=5, endless=True)
    others = [feed_of(InMemory("x", -ROWS[:count])) for count in (300, 411)]
    layout = cache.Cache([training, *others], 0, ring_batches * BATCH * 12, alignment=4)
    device, found, wanted, starts = LateDevice(), [], [], []
    plain = ring._RingPlan.blocks
    monkeypatch.setattr(
        ring._RingPlan, "blocks", lambda x, first: (starts.append(x.feed), plain(x, first))[1]
    )

    def run(feed, batches):
        (view,) = layout.views(feed).values()
        held = device.array(view).reshape(-1, BATCH, 6)
        for number in (x for ready in stream.supply(feed, batches) for x in ready):
            device.queue.append(lambda n=number: found.append(held[n % len(held)].copy()))
            rows = row_order(feed.order_key, feed.rows, number * BATCH, BATCH)
            wanted.append(feed.inputs[0].table.take(rows))

    draw, step = np.random.default_rng(ring_batches), 0
    with closing(ring.Ring(device, layout)) as stream:
        for count in draw.integers(1, 30, 60):
            run(training, range(step, step := step + count))
            for feed in (x for x in others if draw.random() < 0.3):
                run(feed, range(feed.batches))
    device.wait(device.mark())
    assert np.array_equal(found, wanted)
    assert starts.count(training) == 1


def in_file(array, held):
    array.tofile("rows")
    rows = Contiguous("x", array.shape, array.dtype, Path("rows"), 0)
    rows.held = InMemory("x", array) if held else None
    return rows


@pytest.mark.parametrize("dtype", ["<i2", ">i2", "f2", "?"])
@pytest.mark.parametrize(
    "kind",
    [
        lambda x: InMemory("x", x),
        lambda x: InMemory("x", np.asfortranarray(x)),
        lambda x: Selected(InMemory("x", x[::-1].copy()), len(x), lambda rows: len(x) - 1 - rows),
        lambda x: in_file(x, held=False),
        lambda x: in_file(x, held=True),
    ],
    ids=["in RAM", "column-major", "selected", "in a file", "held"],
)
def test_rows_are_written_in_the_caches_type(work, kind, dtype):
    array, rows = (ROWS % 7).astype(dtype), row_order(1, len(ROWS), 0, 600)
    table = Table(kind(array))
    out = np.full((len(rows), 6), 99, table.dtype)
    table.source.take_into(rows, out)
    assert np.array_equal(out, array[rows].reshape(-1, 6))
