"""How threads share parts and trade tiles. Each job is a Python function that notes who ran it."""

import ctypes
import random
import threading
import time
from collections import Counter
from contextlib import closing
from itertools import product
from types import SimpleNamespace

import numpy as np
import pytest
from helpers import backend_for

from mininet.backends.native.jobs import Job, Tile
from mininet.backends.native.kernel_cache import Code
from mininet.backends.native.threads import SIDE_BY_SIDE, JobTable, Team, side_by_side
from mininet.backends.native.tiles import RUN_TILES
from mininet.compiler import View

NUMBERS = ctypes.POINTER(ctypes.c_int64)
KERNEL = ctypes.CFUNCTYPE(None, NUMBERS, ctypes.c_int64, ctypes.c_int64, NUMBERS)
JOBS, JOBS_OF_THE_LAST_TILE = 20, 13


def run_tiles(tiles, queues, during_job, parts=1):
    """Check that each queue does its parts once and in order. Return how many each thread did."""
    started, ended, busy, overlaps = [], [], set(), []

    @KERNEL
    def note(arguments, first, last, thread):
        job, tile, queue = arguments[:3]
        overlaps.append(queue in busy)
        busy.add(queue)
        started.append(thread[0])
        during_job(thread[0])
        ended.extend((queue, tile, job, item) for item in range(first, last))
        busy.discard(queue)

    # These views' addresses are the numbers of the tile and of the queue.
    of_tile, of_queue = (View(0, (1,), np.dtype("u1"), slot) for slot in ("tile", None))
    usual, last = (
        Tile(
            [Job(Code("note", ()), parts, [n, of_tile, of_queue], 1 << 28) for n in range(count)],
            {"tile": (of_tile, 1)},
            (of_queue, 1),
        )
        for count in (JOBS, JOBS_OF_THE_LAST_TILE)
    )
    kernels = backend_for("cpu")._kernels
    kernels.load([RUN_TILES])
    addresses = {"note": ctypes.cast(note, ctypes.c_void_p).value}
    addresses["run_tiles"] = kernels.address(RUN_TILES)
    known = SimpleNamespace(address=lambda code: addresses[code.name])
    job = Job(RUN_TILES, queues, [tiles, queues, 2, usual, last], 1 << 24)
    with closing(Team(queues, kernels)) as team:
        team.run(JobTable([job], known, 0, np.empty(0), queues))

    wanted = [(x[0] % queues, *x) for x in product(range(tiles), range(JOBS), range(parts))]
    wanted = sorted(wanted[: (JOBS_OF_THE_LAST_TILE - JOBS) * parts])
    assert sorted(ended, key=lambda x: x[0]) == wanted
    assert not any(overlaps)
    return Counter(started)


def test_a_slow_thread_is_left_with_few_of_the_jobs():
    has_started = [threading.Event(), threading.Event()]

    def during_job(thread):
        has_started[thread].set()
        has_started[1 - thread].wait(60)
        time.sleep(0.1 * (thread == 0))

    # A trade waits for the slow thread's job, so it still does some: 40 without any trade.
    assert run_tiles(4, 2, during_job)[0] < 30


@pytest.mark.parametrize(("tiles", "queues"), [(1, 1), (2, 2), (7, 3), (16, 16), (31, 16)])
@pytest.mark.parametrize("parts", [1, 2, 5])
def test_no_trade_loses_repeats_or_reorders_a_part(tiles, queues, parts):
    draw = random.Random(parts)
    delays = [draw.choice([0, 1e-4, 1e-3]) for _ in range(queues)]
    done = run_tiles(
        tiles, queues, lambda thread: time.sleep(delays[thread] * draw.random()), parts
    )
    jobs = (tiles - 1) * JOBS + JOBS_OF_THE_LAST_TILE
    assert done.total() == jobs * (parts if queues > 1 else 1)


def run_parts(threads, counts, during_part, joined=False):
    """Run jobs of that many items each. Return (job, item, thread) in the order of their ends."""
    ended = []

    @KERNEL
    def note(arguments, first, last, thread):
        during_part(thread[0])
        ended.extend((arguments[0], item, thread[0]) for item in range(first, last))

    kernels = backend_for("cpu")._kernels
    kernels.load([SIDE_BY_SIDE])
    addresses = {"note": ctypes.cast(note, ctypes.c_void_p).value}
    addresses["side_by_side"] = kernels.address(SIDE_BY_SIDE)
    known = SimpleNamespace(address=lambda code: addresses[code.name])
    jobs = [Job(Code("note", ()), x, [n] * (n + 1), 1 << 28) for n, x in enumerate(counts)]
    jobs = side_by_side(jobs, threads) if joined else jobs
    with closing(Team(threads, kernels)) as team:
        team.run(JobTable(jobs, known, 0, np.empty(0), threads))
    return ended


@pytest.mark.parametrize("threads", [2, 5, 16])
def test_each_item_is_done_once_and_before_the_next_job_starts(threads):
    draw = random.Random(0)
    counts = [draw.choice([1, 2, 3, threads, threads + 1, 97, 1000]) for _ in range(60)]
    ended = run_parts(threads, counts, lambda thread: time.sleep(draw.choice([0, 1e-4])))
    wanted = [(job, item) for job, count in enumerate(counts) for item in range(count)]
    assert sorted(x[:2] for x in ended) == wanted
    assert [x[0] for x in ended] == [x[0] for x in wanted]


@pytest.mark.parametrize("threads", [2, 5, 16])
@pytest.mark.parametrize("counts", [(1, 1), (13, 214), (1000, 3, 97), range(1, 20)], ids=str)
def test_jobs_side_by_side_do_each_of_their_items_once(threads, counts):
    ended = run_parts(threads, counts, lambda thread: None, joined=True)
    wanted = [(job, item) for job, count in enumerate(counts) for item in range(count)]
    assert sorted(x[:2] for x in ended) == wanted


def test_a_fast_thread_does_its_own_share_and_then_takes_from_the_end_of_another():
    has_started, parts_of_the_fast = threading.Event(), threading.Semaphore(0)

    def during_part(thread):
        if thread == 0:
            has_started.wait(60)
            parts_of_the_fast.release()
        else:
            has_started.set()
            assert all(parts_of_the_fast.acquire(timeout=60) for _ in range(15))

    by_the_fast = [item for _, item, thread in run_parts(2, [16], during_part) if thread == 0]
    assert by_the_fast == [*range(8), *range(15, 8, -1)]
