"""The signals that ask a run to end: Ctrl-C, a scheduler's, and a terminal's hang-up."""

import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_ENDING = [
    getattr(signal, x) for x in ("SIGINT", "SIGTERM", "SIGUSR1", "SIGHUP") if hasattr(signal, x)
]
_ECHO_SECONDS = 1  # wrappers such as `timeout` pass one signal on twice


class Interrupted(KeyboardInterrupt):
    """A signal ended the run. Commands exit with status 128 plus the signal's `number`."""

    def __init__(self, number: int, kept: str = "") -> None:
        super().__init__(f"interrupted by {signal.Signals(number).name}{kept and '; '}{kept}.")
        self.number, self.kept = number, kept


def interrupt(number: int, _: object) -> None:
    raise Interrupted(number)


class DeferredSignal:
    """A handler that records a signal, to stop between steps. A second one stops at once."""

    def __init__(self) -> None:
        self.number, self._echo_ends = 0, 0.0

    def __call__(self, number: int, _: object) -> None:
        if not self.number:
            self.number, self._echo_ends = number, time.monotonic() + _ECHO_SECONDS
        elif number in (signal.SIGINT, self.number) and time.monotonic() > self._echo_ends:
            raise Interrupted(number)


@contextmanager
def handled_by(handler: Callable[[int, object], None]) -> Iterator[None]:
    """Install `handler` for these signals, except those the program ignores or handles itself."""
    usual = (signal.SIG_DFL, signal.default_int_handler, interrupt)
    ours = _ENDING if threading.current_thread() is threading.main_thread() else []
    before = {x: signal.signal(x, handler) for x in ours if signal.getsignal(x) in usual}
    try:
        yield
    finally:
        for number, earlier in before.items():
            signal.signal(number, earlier)
