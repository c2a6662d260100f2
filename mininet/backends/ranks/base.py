"""The processes that train one model. This class is the case of one, which needs no MPI."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any, TypeVar

T = TypeVar("T")


class Ranks:
    """All ranks must call its methods in the same order."""

    joined = False  # whether programs have all-reduces
    rank, count = 0, 1
    machine = 0  # the first rank on this one
    local_rank, local_count = 0, 1
    on_these_cores = 1  # the ranks that may run on any of this one's

    def close(self) -> None:
        pass

    def gather(self, value: T, large: bool = False) -> list[T]:
        """Every rank's. If one has failed instead, this raises its error."""
        return [value]

    def add_up(self, source: Any, out: Any) -> None:
        """Of flat arrays on the host, which may be the same one."""
        out[...] = source

    def failing_together(self) -> AbstractContextManager[None]:
        """An error inside it ends every rank."""
        return nullcontext()

    def watching(self, check: Callable[[], None]) -> AbstractContextManager[None]:
        """Another thread calls `check` now and then, and ends the job if it raises an error."""
        return nullcontext()

    def from_first(self, make: Callable[[], T], large: bool = False) -> T:
        """What rank 0 alone makes."""
        return self.gather([] if self.rank else [make()], large)[0][0]

    @contextmanager
    def in_turn(self, turn: int) -> Iterator[None]:
        """Runs its block after those of earlier turns, and returns once all are over."""
        turns = max(self.gather(turn)) + 1
        for _ in range(turn):
            self.gather(None)
        yield
        for _ in range(turn, turns):
            self.gather(None)


ALONE = Ranks()
