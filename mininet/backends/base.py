"""The interface that every back end implements."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from mininet.backends.ranks.base import ALONE, Ranks
from mininet.compiler import Array, Launch, Target, View
from mininet.errors import InputError

Mark = Any  # None on a back end whose launches are over when they return
Binding = tuple[list[Launch], int]  # what `bind` takes
Rewrite = Callable[..., list[Any]]  # maps a list of values, or of kernels, to a new list


class UnsuitableAlgorithm(InputError):
    """A layer's pinned algorithm cannot do its convolution."""

    def __init__(self, message: str, layer: str = "") -> None:
        super().__init__(message)
        self.layer = layer


@dataclass(frozen=True)
class Options:
    """A model's arithmetic settings. Each back end interprets them for its own device."""

    precision: str = "FLOAT32"  # a name from Model.Precision
    deterministic: bool = True
    workspace: int | None = None  # the most scratch bytes for one launch
    # These two replace the back end's own choices, so that tests can compare them with plain ones.
    fast_paths: Sequence[Rewrite] | None = None
    streams: int | None = None


class Planner(Target):
    """The half of a back end that plans a run, and needs no device."""

    name: str  # of the device, as `--device` takes it
    kind: str  # of back end, since one device may have several
    description: str
    options: Options
    ranks: Ranks = ALONE
    fast_paths: Sequence[Rewrite] = ()  # tests compare each with a run that has none

    def apply(self, rewrite: Rewrite, subjects: list[Any], *more: Any) -> list[Any]:
        return rewrite(subjects, *more) if rewrite in self.fast_paths else subjects

    @abstractmethod
    def free_memory(self) -> int | None:
        """Return the most bytes that this rank's arena could take, or None if unknown."""

    def convolution_algorithms(self) -> list[str]:
        """Return the convolution algorithms that a model can choose on this device."""
        return []

    def measure_overhead(self, size: int, programs: Iterable[Binding]) -> int:
        """Measure the memory that these programs take outside an arena of this size.

        Later calls of `free_memory` allow for it.
        """
        return 0

    def close(self) -> None:
        """Release everything that the back end holds."""


class Backend(Planner):
    """A planner that also runs programs, in one memory arena. Views are offsets into it."""

    def connect(self) -> None:
        """Connect to the back ends of the other ranks. Call this once all are open."""

    @abstractmethod
    def allocate(self, size: int) -> None: ...

    def allocate_in_parts(self, size: int, cuts: Sequence[int]) -> None:
        """Allocate an arena in which a buffer may start at each cut, and `largest_buffer` later."""
        self.allocate(size)

    @abstractmethod
    def write(self, view: View, array: Array) -> None:
        """Wait for all earlier launches, and copy `array` to the device."""

    @abstractmethod
    def read(self, view: View) -> Array:
        """Wait for all earlier launches, and copy `view` to the host."""

    def staging(self, size: int) -> Array:
        """Return a host buffer of `size` bytes that `upload` can copy from."""
        return np.empty(size, np.uint8)

    def mark(self) -> Mark:
        """Return a mark that is reached when all launches and uploads started so far have ended."""
        return None

    def wait(self, mark: Mark) -> None:
        """Block until `mark` is reached. Any thread may call this."""

    def upload(self, pieces: Iterable[tuple[View, Array]], after: Mark) -> None:
        """Start copies from staging that wait only for `after`. Later launches wait for them."""
        for view, array in pieces:
            self.write(view, array)

    @abstractmethod
    def bind(self, launches: list[Launch], times: int = 1) -> Callable[[], None]:
        """Return a function that starts the launches `times` times, and need not wait for them."""

    def missing_libraries(self) -> list[str]:
        """Load the optional libraries, and return the cause and remedy for each that fails."""
        return []

    def bind_apart(self, launches: list[Launch], repeats: int) -> list[Callable[[], None]]:
        """Return a function for each launch that starts it alone `repeats` times, for timing."""
        return [self.bind([replace(x, stream=0, waits=())], repeats) for x in launches]

    @abstractmethod
    def environment(self) -> dict[str, str]:
        """Return the hardware and library versions on which bit-for-bit results depend."""


@dataclass
class Finding:
    """What `mininet doctor` says of one device."""

    device: str  # starts with the name for `--device`, unless the survey found problems
    versions: dict[str, str] = field(default_factory=dict)
    checks: dict[str, bool] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)  # each with its remedy


class Platform(ABC):
    """Lists and opens the devices of one back end. `devices.BACKENDS` names each platform."""

    packages: Sequence[str] = ()  # whose versions `mininet doctor` reports

    @abstractmethod
    def survey(self) -> tuple[list[Finding], list[str]]:
        """Return the devices, and notes on any that cannot be reached."""

    @abstractmethod
    def open(self, number: int | None, options: Options, ranks: Ranks, note: str = "") -> Backend:
        """Open a device, or raise `NoDevice` or `Unusable`. `note` says why no other is used."""

    def open_for_auto(self, options: Options, ranks: Ranks, note: str) -> Backend:
        """Open the device that `--device auto` should take, or raise as `open` does."""
        return self.open(None, options, ranks, note)

    def offline_planner(self, options: Options, ranks: Ranks) -> Planner:
        """Return a planner for a dry run on a machine that lacks the device."""
        return self.open(None, options, ranks)
