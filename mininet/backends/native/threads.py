"""Lays out jobs as threads.c reads them, and keeps the threads that run them.

A job's parts depend only on the sizes and the number of threads, so reruns are identical. Helpers
stay awake through a program, and sleep about a millisecond after it ends.
"""

import ctypes
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial

import numpy as np

from mininet.backends.in_ram import committed
from mininet.backends.native.jobs import Job, Shared, Tile
from mininet.backends.native.kernel_cache import Code, KernelCache
from mininet.compiler import Argument, Array, View

LEAD, HELP = Code("lead", ("threads",)), Code("help", ("threads",))
SIDE_BY_SIDE = Code("side_by_side", ("threads",))

# As in threads.c and common.c.
MOST_THREADS = 256
_TEAM_BYTES, _SCRATCH_BYTES = 1 << 18, 3 << 19

# Amounts of work. A smaller part would take longer to hand over than to do.
_LEAST_PART = 1 << 17
_PART_IN_TILE = 1 << 20  # threads can trade their tiles after each
_LONG_PROGRAM = 1 << 32  # about a tenth of a second
# A thread's share is cut up, so that a slower core can take fewer pieces of it.
_MOST_PIECES = 16  # fewer than PIECES in threads.c
_POLL_SECONDS = 0.05

Place = tuple[int, int, int]  # an address, and how far it moves with each tile and each queue


class JobTable:
    """Jobs in C's memory. `arena` is the address from which views count."""

    def __init__(
        self, jobs: list[Job], kernels: KernelCache, arena: int, shared: Array, threads: int
    ) -> None:
        sharers = [min(_parts(job, threads), threads) for job in jobs]
        self.count, self.helpers = len(jobs), max(sharers, default=1) - 1
        self.duration = sum(job.work // n for job, n in zip(jobs, sharers, strict=True))
        self._kernels, self._arena, self._shared, self._threads = kernels, arena, shared, threads
        self._arrays: list[Array] = []  # C points into these, so they must stay
        self.address = self._table(jobs, None)

    def _table(self, jobs: list[Job], tile: Tile | None) -> int:
        threads = self._threads
        parts = parts_in_tile(jobs, threads) if tile else [_parts(x, threads) for x in jobs]
        rows = ((x.items, n, *self._call(x, tile)) for x, n in zip(jobs, parts, strict=True))
        return self._kept(rows)

    def _call(self, job: Job, tile: Tile | None) -> tuple[int, int, int]:
        places = [place for x in job.arguments for place in self._places(x, tile)]
        return self._kernels.address(job.code), self._kept(zip(*places, strict=True)), len(places)

    def _places(self, x: Argument | int | Tile | Shared | Code, tile: Tile | None) -> list[Place]:
        if isinstance(x, Code):
            return [(self._kernels.address(x), 0, 0)]
        if isinstance(x, Tile):
            return [(self._table(x.jobs, x), 0, 0), (len(x.jobs), 0, 0)]
        if isinstance(x, Shared):
            return [(self._shared.ctypes.data + x.start, 0, x.step)]
        if not isinstance(x, View):
            bits = x if isinstance(x, int) else int.from_bytes(x.tobytes(), "little")
            return [(bits, 0, 0)]
        if not tile:
            return [(self._arena + x.offset, 0, 0)]
        home, step = tile.operands[x.slot] if x.slot else tile.temporaries
        address = self._arena + home.offset + x.offset
        return [(address, step, 0) if x.slot else (address, 0, step)]

    def _kept(self, rows: Iterable[tuple[int, ...]]) -> int:
        self._arrays.append(array := np.array(list(rows), np.uint64))
        return array.ctypes.data


def _parts(job: Job, threads: int) -> int:
    most = _MOST_PIECES if threads > 1 else 1
    pieces = min(most, job.work // threads // _LEAST_PART)
    return max(1, min(job.items, job.work // _LEAST_PART, threads * max(1, pieces)))


def side_by_side(jobs: list[Job], threads: int) -> list[Job]:
    """Join jobs that do not depend on each other, so that no thread waits between them."""
    if len(jobs) < 2 or threads == 1:
        return jobs
    each = max(1, _MOST_PIECES // len(jobs))
    members = [x for job in jobs for x in (job.code, job.items, len(job.arguments), *job.arguments)]
    items, work = threads * len(jobs) * each, sum(job.work for job in jobs)
    return [Job(SIDE_BY_SIDE, items, [len(jobs), threads, each, *members], work)]


def parts_in_tile(jobs: list[Job], threads: int) -> list[int]:
    """Threads measure their progress in parts, so these are no shorter than the longest item."""
    each = max(_PART_IN_TILE, *(job.work // job.items for job in jobs))
    return [max(1, min(job.items, job.work // each)) if threads > 1 else 1 for job in jobs]


class Team:
    """The caller's thread, and helpers. These wait in C while programs run, and otherwise sleep."""

    def __init__(self, size: int, kernels: KernelCache) -> None:
        self._size, self._pool = size, ThreadPoolExecutor(size, "mininet")
        self._team = committed(_TEAM_BYTES, 128)
        self._stopped, self._running = self._team[:8], self._team[8:16].data
        self._awake = self._team[16 : 16 + size].data
        self._scratch = committed(size * _SCRATCH_BYTES, 4096).reshape(size, -1)
        team = self._team.ctypes.data
        scratch = enumerate(self._scratch)
        self._threads = np.array([(n, x.ctypes.data, team, team) for n, x in scratch])
        own = [x.ctypes.data for x in self._threads]
        # ctypes releases the GIL during these calls.
        self._lead = partial(_function(kernels.address(LEAD), 5), team, own[0], size)
        self._helps = [partial(_function(kernels.address(HELP), 2), team, x) for x in own]

    def close(self) -> None:
        self._pool.shutdown()

    def run(self, table: JobTable) -> None:
        try:
            self._running[0] = 1  # first, or a helper could fall asleep just after being counted on
            self._wake(table.helpers)
            if table.duration < _LONG_PROGRAM:
                self._lead(table.address, table.count)
            else:
                self._lead_from_another_thread(table)
        finally:
            self._running[0] = 0

    def _lead_from_another_thread(self, table: JobTable) -> None:
        """Python handles a signal only between calls, so the caller must stay out of a long one."""
        try:
            running = self._pool.submit(self._lead, table.address, table.count)
            while not wait([running], _POLL_SECONDS).done:
                self._wake(table.helpers)
        except BaseException:
            self._stopped.fill(1)
            self._running[0] = 0
            self._pool.shutdown()
            self._stopped.fill(0)
            self._pool = ThreadPoolExecutor(self._size, "mininet")
            raise

    def _wake(self, helpers: int) -> None:
        for number in range(1, helpers + 1):
            if not self._awake[number]:
                self._awake[number] = 1
                self._pool.submit(self._helps[number])


def _function(address: int, arguments: int) -> Callable[..., None]:
    return ctypes.CFUNCTYPE(None, *[ctypes.c_int64] * arguments)(address)
