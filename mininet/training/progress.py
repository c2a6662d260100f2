"""The progress reports that a training callback receives."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from numpy.typing import ArrayLike, NDArray

from mininet.checkpoints.weights import PARAMS, by_slot
from mininet.errors import InputError
from mininet.runtime import Executor, Task


@dataclass
class Controls:
    """The state through which a callback reads, changes or stops a run."""

    running: tuple[Executor, Task] | None = None  # set only during the callback
    finished: bool = False  # if so, no further checkpoint will be written
    stop: bool = False
    changed: set[str] = field(default_factory=set)  # the slots to send to the other ranks


@dataclass(frozen=True, kw_only=True)
class Progress:
    """One line of metrics.jsonl, as it is written. The methods work only during the callback."""

    step: int
    """Steps done in the whole run."""
    stage: str
    stage_step: int
    split: str
    """"train", "validation" or "test"."""
    metrics: dict[str, float]
    _controls: Controls = field(repr=False, compare=False)

    def parameters(self) -> dict[str, NDArray[Any]]:
        """Copies of the weights and biases, by "layer/name"."""
        executor, task = self._running()
        return {name.removeprefix(PARAMS): x for name, x in executor.saved_slots(task, PARAMS)}

    def set_parameters(self, arrays: Mapping[str, ArrayLike]) -> None:
        """Replaces some of them, from the next step on."""
        executor, task = self._running()
        if self._controls.finished:
            remedy = "Use Checkpoint.set_parameters."
            raise InputError(f"this is the last test, and the run is saved already. {remedy}")
        executor.load(task, slots := by_slot(arrays, executor.plan.saved(task)))
        self._controls.changed |= slots.keys()

    def stop(self) -> None:
        """Ends the run after this report, with a checkpoint that it can be resumed from."""
        self._running()
        self._controls.stop = True

    def _running(self) -> tuple[Executor, Task]:
        if not self._controls.running:
            raise InputError("this Progress has expired. Call its methods inside the callback.")
        return self._controls.running


Callback = Callable[[Progress], object]
