"""Threads that work through a program together.

Each takes the most urgent part of work that is ready. How the work is cut does not depend on who
does it, so neither does the result. NumPy lets go of the interpreter during each call.
"""

import heapq
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from queue import SimpleQueue
from typing import Any

import numpy as np

ThreadCalls = list[Callable[[], Any]]  # what one thread does, in order

# In multiplications. Less would take about as long as waking a thread for it.
WORTH_A_THREAD = 1 << 23


@dataclass(frozen=True)
class WorkItem:
    parts: list[ThreadCalls]  # which may be done side by side
    cost: int  # roughly, in multiplications
    needs: tuple[int, ...] = ()  # earlier items


def stretches(length: int, count: int) -> list[slice]:
    """At most `count`, of nearly equal lengths."""
    count = min(count, length)
    return [slice(length * n // count, length * (n + 1) // count) for n in range(count)]


class ThreadPool:
    """The thread that starts a program is one of its members."""

    def __init__(self, size: int) -> None:
        self.size = size
        self._inbox: SimpleQueue[_Execution | None] = SimpleQueue()
        self._workers: list[threading.Thread] = []

    def bind(self, items: Sequence[WorkItem]) -> Callable[[], None]:
        if self.size == 1 or all(item.cost < WORTH_A_THREAD for item in items):
            calls = [call for item in items for part in item.parts for call in part]
            return lambda: _do(calls)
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
        absent: list[SimpleQueue[Any]],  # where to call each helper
    ) -> None:
        self._absent, self._waiting = absent, 0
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
        """Returns once all is done, or something has failed."""
        try:
            _do(self._taken_calls())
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
                self._count(done)
            while not self._ready and self._unfinished and not self.failure:
                self._waiting += 1
                self._changed.wait()
                self._waiting -= 1
            if self.failure or not self._unfinished:
                self._changed.notify_all()
                return None
            _, index, part = heapq.heappop(self._ready)
            # Small items are quicker left to those who are awake.
            if any(self._items[x].cost >= WORTH_A_THREAD for _, x, _ in self._ready):
                if self._absent and not self._waiting:
                    self._absent.pop().put(self)
                self._changed.notify()
            return index, part

    def _count(self, index: int) -> None:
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


def _do(calls: Iterable[Callable[[], Any]]) -> None:
    with np.errstate(all="ignore"):  # `watch` reports what is not finite
        for call in calls:
            call()
