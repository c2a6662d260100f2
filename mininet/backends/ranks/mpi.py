"""Ranks joined by mpi4py: how they communicate, and how an error in one ends them all."""

import logging
import os
import platform
import traceback
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any, NamedTuple

from mpi4py import MPI
from mpi4py.util import pkl5

from mininet.backends.ranks.base import Ranks, T
from mininet.backends.ranks.launcher import APART, Launched
from mininet.backends.ranks.watchdog import Watchdog
from mininet.errors import InputError, RunError, log
from mininet.signals import Interrupted

# How long a rank that has failed waits for the others to hear of it, and then to wind up.
_SECONDS_TO_HEAR, _SECONDS_TO_END = 3, 15


def unfit_for(job: Launched) -> str:
    vendor, version = MPI.get_vendor()
    library = f"{vendor} {'.'.join(map(str, version))}"
    if (count := MPI.COMM_WORLD.size) != job.count:
        remedy = "Start it with that library's own mpiexec, or give srun --mpi=pmix or --mpi=pmi2."
        return f"mpi4py's {library} sees {count}. {remedy} {APART}"
    if MPI.Query_thread() < MPI.THREAD_MULTIPLE:
        return f"{library} was started without MPI_THREAD_MULTIPLE. Use an MPI that has it."
    return ""


class _Failure(NamedTuple):
    message: str
    status: int

    def error(self) -> BaseException:
        if self.status > 128:
            return Interrupted(self.status - 128)
        return (InputError if self.status == 2 else RunError)(self.message)


class _Note(NamedTuple):
    value: Any
    warnings: list[str]
    failure: _Failure | None


class MpiRanks(Ranks):
    joined = True

    def __init__(self) -> None:
        # Separate communicators, so that notes, sums and the user's calls cannot be mismatched.
        self._notes, self._sums = MPI.COMM_WORLD.Dup(), MPI.COMM_WORLD.Dup()
        self.rank, self.count = self._notes.rank, self._notes.size
        self.name = f"rank {self.rank} on {platform.node()}"
        cores = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else {0}
        here = self._notes.Split_type(MPI.COMM_TYPE_SHARED, self.rank)
        assert isinstance(here, MPI.Intracomm)
        neighbours = here.allgather((self.rank, cores))
        self.machine, self.local_rank, self.local_count = neighbours[0][0], here.rank, here.size
        self.on_these_cores = sum(bool(cores & theirs) for _, theirs in neighbours)
        here.Free()
        self._failed = False
        self._warned: set[str] = set()
        self._unsent: list[str] = []
        self._watchdog = Watchdog(self._notes.allgather(self.name))
        log.addFilter(self._filter_log)

    def close(self) -> None:
        log.removeFilter(self._filter_log)
        self._watchdog.close()
        self._notes.Free()
        self._sums.Free()

    def gather(self, value: T, large: bool = False) -> list[T]:
        notes = self._gather_notes(None if large else value, None)
        if failure := next((note.failure for note in notes if note.failure), None):
            self._wind_up(failure)
            raise failure.error()
        if large:  # pkl5 can send over 2 GiB and copies less, but is slower to start
            return list(pkl5.Intracomm(self._notes).allgather(value))
        return [note.value for note in notes]

    def add_up(self, source: Any, out: Any) -> None:
        with _explaining_errors():
            self._sums.Allreduce(MPI.IN_PLACE if source is out else source, out)

    @contextmanager
    def failing_together(self) -> Iterator[None]:
        """Report an error at the other ranks' next `gather`, or abort if they wait in a step."""
        try:
            yield
        except BaseException as error:
            if not self._failed:
                failure, trace = self._describe_failure(error)
                self._watchdog.abort_in(_SECONDS_TO_HEAR, failure.message, failure.status, trace)
                self._gather_notes(None, failure)
                self._wind_up(failure)
            raise

    def watching(self, check: Callable[[], None]) -> AbstractContextManager[None]:
        return self._watchdog.watching(check)

    def _describe_failure(self, error: BaseException) -> tuple[_Failure, str]:
        """Return the failure to send, and a traceback if the error is not one of mininet's."""
        if isinstance(error, Interrupted):
            return _Failure(f"{self.name}: {error}", 128 + error.number), ""
        if isinstance(error, InputError | RunError):
            return _Failure(f"{self.name}: {error}", 1 + isinstance(error, InputError)), ""
        return _Failure(f"{self.name}: {error!r}.", 1), traceback.format_exc()

    def _wind_up(self, failure: _Failure) -> None:
        """Set a deadline to abort, since a step that only some ranks started blocks closing."""
        self._failed = True
        self._watchdog.abort_in(_SECONDS_TO_END, failure.message, failure.status)

    def _gather_notes(self, value: object, failure: _Failure | None) -> list[_Note]:
        unsent, self._unsent = self._unsent, []
        with _explaining_errors():
            notes: list[_Note] = self._notes.allgather(_Note(value, unsent, failure))
        for rank, note in enumerate(notes if not self.rank else ()):
            for warning in (x for x in note.warnings if x not in self._warned):
                self._warned.add(warning)
                log.warning(f"rank {rank}: {warning}")
        return notes

    def _filter_log(self, record: logging.LogRecord) -> bool:
        """Filter the log: only rank 0 prints, and other ranks queue their warnings for it."""
        (self._unsent.append if self.rank else self._warned.add)(record.getMessage())
        return not self.rank


@contextmanager
def _explaining_errors() -> Iterator[None]:
    try:
        yield
    except MPI.Exception as error:
        problem = f"MPI failed ({MPI.Get_error_string(error.Get_error_class())})."
        remedy = "Look for a rank that has died, and check the network."
        raise RunError(f"{problem} {remedy}") from error
