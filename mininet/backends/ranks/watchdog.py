"""A thread that ends the job when it could otherwise wait for ever.

mpiexec ends a job whose rank has died, but srun need not, and neither notices one that is frozen.
So each rank sends the next a heartbeat.
"""

import math
import os
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from mpi4py import MPI

from mininet.errors import cause_of, tell

SILENCE_SECONDS = 30
_GRACE_SECONDS = 2  # before reporting a dead rank, so that mpiexec can say how it died
# Time is counted in ticks, so that suspending the whole job does not look like a silent rank.
_TICK_SECONDS = 0.25
_BEAT, _FAREWELL = 0, 1  # tags


class Watchdog:
    def __init__(self, names: list[str]) -> None:
        self._beats, self._names = MPI.COMM_WORLD.Dup(), names
        rank, count = self._beats.rank, self._beats.size
        self._previous, self._next = (rank - 1) % count, (rank + 1) % count
        own_space = _process_space()
        space, process = self._beats.allgather((own_space, os.getpid()))[self._previous]
        self._process = Path(f"/proc/{process}") if own_space and space == own_space else None
        self._sending: list[MPI.Request] = []
        self._checks: list[Callable[[], None]] = []
        self._pending_abort = (math.inf, "", 0, "")  # the tick, then `_abort`'s arguments
        self._ticks = self._last_heard = 0
        self._previous_is_done = False
        self._checking, self._over = threading.Lock(), threading.Event()
        self._thread = threading.Thread(target=self._watch, name="mininet watchdog", daemon=True)
        self._thread.start()

    def abort_in(self, seconds: float, message: str, status: int, trace: str = "") -> None:
        """Abort the job after `seconds`, unless the watchdog is closed first."""
        self._pending_abort = (self._ticks + seconds / _TICK_SECONDS, message, status, trace)

    @contextmanager
    def watching(self, check: Callable[[], None]) -> Iterator[None]:
        self._checks.append(check)
        try:
            yield
        finally:
            with self._checking:
                self._checks.remove(check)

    def close(self) -> None:
        self._over.set()
        self._thread.join()
        self._sending.append(self._beats.Isend(b"", self._next, _FAREWELL))
        while not self._previous_is_done:  # MPI must not end with messages on their way
            self._listen()
        MPI.Request.Waitall(self._sending)
        self._beats.Free()

    def _watch(self) -> None:
        try:
            while not self._over.wait(_TICK_SECONDS):
                self._tick()
        except Exception as error:
            self._abort(f"{self._names[self._beats.rank]}: {cause_of(error)}.", 1)

    def _tick(self) -> None:
        self._ticks += 1
        if self._ticks > self._pending_abort[0]:
            self._abort(*self._pending_abort[1:])
        with self._checking:
            for check in self._checks:
                check()
        self._sending = [request for request in self._sending if not request.Test()]
        self._sending.append(self._beats.Isend(b"", self._next, _BEAT))
        while self._beats.Iprobe(self._previous):
            self._listen()
        silence = 0 if self._previous_is_done else (self._ticks - self._last_heard) * _TICK_SECONDS
        remedy = "Look for the cause in that machine's log. --resume goes on from last.h5."
        name = self._names[self._previous]
        if silence > _GRACE_SECONDS and self._process and not self._process.exists():
            self._abort(f"{name} has died, perhaps killed for lack of memory. {remedy}", 1)
        if silence > SILENCE_SECONDS:
            problem = f"{name} has not answered for {SILENCE_SECONDS} s"
            self._abort(f"{problem}, so it is dead, frozen or cut off. {remedy}", 1)

    def _listen(self) -> None:
        self._beats.Recv(bytearray(), self._previous, status=(status := MPI.Status()))
        self._last_heard, self._previous_is_done = self._ticks, status.tag == _FAREWELL

    def _abort(self, message: str, status: int, trace: str = "") -> None:
        with suppress(OSError):
            sys.stderr.write(trace)
            tell(f"error: {message}")
            sys.stderr.flush()
        time.sleep(_TICK_SECONDS)  # for the launcher to pass that on
        MPI.COMM_WORLD.Abort(status)


def _process_space() -> tuple[str, int] | None:
    """Return an identity that is equal for ranks on one machine and in one PID namespace."""
    try:
        boot = Path("/proc/sys/kernel/random/boot_id").read_text()
        return boot, Path("/proc/self/ns/pid").stat().st_ino
    except OSError:
        return None
