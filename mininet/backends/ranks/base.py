"""The interface to the processes (ranks) that train one model together."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any, TypeVar

T = TypeVar("T")


class Ranks:
    """A single rank, which needs no MPI. All ranks must call the methods in the same order."""

    joined = False  # whether programs have all-reduces
    rank, count = 0, 1
    machine = 0  # identifies this machine by its first rank
    local_rank, local_count = 0, 1
    on_these_cores = 1  # how many ranks may run on this rank's cores, itself included

    def close(self) -> None:
        pass

    def gather(self, value: T, large: bool = False) -> list[T]:
        """Return every rank's `value`. If a rank has failed instead, raise its error."""
        return [value]

    def add_up(self, source: Any, out: Any) -> None:
        """Sum the flat host array `source` over all ranks into `out`, which may be `source`."""
        out[...] = source

    def failing_together(self) -> AbstractContextManager[None]:
        """Return a context in which an error on one rank ends every rank."""
        return nullcontext()

    def watching(self, check: Callable[[], None]) -> AbstractContextManager[None]:
        """Return a context in which a thread polls `check`, and ends the job if it raises."""
        return nullcontext()

    def from_first(self, make: Callable[[], T], large: bool = False) -> T:
        """Call `make` on rank 0 only, and return its result on every rank."""
        return self.gather([] if self.rank else [make()], large)[0][0]

    @contextmanager
    def in_turn(self, turn: int) -> Iterator[None]:
        """Run the block after the ranks with a lower `turn`, and wait until all have run it."""
        turns = max(self.gather(turn)) + 1
        for _ in range(turn):
            self.gather(None)
        yield
        for _ in range(turn, turns):
            self.gather(None)


ALONE = Ranks()
