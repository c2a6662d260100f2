"""A pool of threads that run a program together.

Each thread takes the most urgent part that is ready. How the work is split does not depend on which
thread does it, so neither does the result. NumPy releases the GIL during each call.
"""

import heapq
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from queue import SimpleQueue
from typing import Any

import numpy as np

ThreadCalls = list[Callable[[], Any]]  # what one thread does, in order

# In multiplications. Less work than this takes about as long as waking a thread.
WORTH_A_THREAD = 1 << 23


@dataclass(frozen=True)
class WorkItem:
    parts: list[ThreadCalls]  # these may run in parallel
    cost: int  # roughly, in multiplications
    needs: tuple[int, ...] = ()  # the indices of items that must finish first


def stretches(length: int, count: int) -> list[slice]:
    """Split `range(length)` into at most `count` slices of nearly equal length."""
    count = min(count, length)
    return [slice(length * n // count, length * (n + 1) // count) for n in range(count)]


class ThreadPool:
    """A pool of `size` threads, counting the caller's, which works too."""

    def __init__(self, size: int) -> None:
        self.size = size
        self._inbox: SimpleQueue[_Execution | None] = SimpleQueue()
        self._workers: list[threading.Thread] = []

    def bind(self, items: Sequence[WorkItem]) -> Callable[[], None]:
        if self.size == 1 or all(item.cost < WORTH_A_THREAD for item in items):
            calls = [call for item in items for part in item.parts for call in part]
            return lambda: _run_calls(calls)
        while len(self._workers) < self.size - 1:
            self._workers.append(threading.Thread(target=self._serve, name="mininet", daemon=True))
            self._workers[-1].start()

        followers: list[list[int]] = [[] for _ in items]
        urgency = [0] * len(items)  # the cost of the longest path from each to the end
        for index, item in reversed(list(enumerate(items))):
            urgency[index] = item.cost + max((urgency[x] for x in followers[index]), default=0)
            for earlier in item.needs:
                followers[earlier].append(index)

        def run() -> None:
            execution = _Execution(items, followers, urgency, [self._inbox] * len(self._workers))
            execution.work()
            if execution.failure:
                raise execution.failure

        return run

    def close(self) -> None:
        for _ in self._workers:
            self._inbox.put(None)
        while self._workers:
            self._workers.pop().join()

    def _serve(self) -> None:
        for execution in iter(self._inbox.get, None):
            execution.work()


class _Execution:
    """One run of a program."""

    def __init__(
        self,
        items: Sequence[WorkItem],
        followers: list[list[int]],
        urgency: list[int],
        idle: list[SimpleQueue[Any]],  # an inbox for each worker that has not been woken
    ) -> None:
        self._idle, self._waiting = idle, 0
        self.failure: BaseException | None = None
        self._items, self._followers, self._urgency = items, followers, urgency
        self._needs_left = [len(item.needs) for item in items]
        self._parts_left = [len(item.parts) for item in items]
        self._unfinished = len(items)
        self._ready: list[tuple[int, int, int]] = []
        self._changed = threading.Condition(threading.Lock())
        for index in (index for index, item in enumerate(items) if not item.needs):
            self._offer(index)

    def work(self) -> None:
        """Run parts until all are done or one has failed."""
        try:
            _run_calls(self._taken_calls())
        except BaseException as failure:  # Ctrl-C too must not leave the others waiting
            with self._changed:
                self.failure = failure
                self._changed.notify_all()

    def _taken_calls(self) -> Iterator[Callable[[], Any]]:
        taken = self._next(None)
        while taken:
            yield from self._items[taken[0]].parts[taken[1]]
            taken = self._next(taken[0])

    def _next(self, done: int | None) -> tuple[int, int] | None:
        with self._changed:
            if done is not None:
                self._finish_part(done)
            while not self._ready and self._unfinished and not self.failure:
                self._waiting += 1
                self._changed.wait()
                self._waiting -= 1
            if self.failure or not self._unfinished:
                self._changed.notify_all()
                return None
            _, index, part = heapq.heappop(self._ready)
            # Wake a thread only for a large item: running threads finish small ones sooner.
            if any(self._items[x].cost >= WORTH_A_THREAD for _, x, _ in self._ready):
                if self._idle and not self._waiting:
                    self._idle.pop().put(self)
                self._changed.notify()
            return index, part

    def _finish_part(self, index: int) -> None:
        self._parts_left[index] -= 1
        if not self._parts_left[index]:
            self._unfinished -= 1
            for follower in self._followers[index]:
                self._needs_left[follower] -= 1
                if not self._needs_left[follower]:
                    self._offer(follower)

    def _offer(self, index: int) -> None:
        for part in range(len(self._items[index].parts)):
            heapq.heappush(self._ready, (-self._urgency[index], index, part))


def _run_calls(calls: Iterable[Callable[[], Any]]) -> None:
    with np.errstate(all="ignore"):  # `watch` reports what is not finite
        for call in calls:
            call()
