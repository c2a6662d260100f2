"""What a stage minimises."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Protocol

from mininet.compiler import Updates, Value
from mininet.schema import pb


@dataclass(frozen=True)
class Objective:
    value: Value
    metrics: dict[str, Value]  # one number per row, or one for the whole batch
    updates: Updates = field(default_factory=dict)
    # Converts the solver's changes into changes to the stored parameters.
    adjust: Callable[[Updates], Updates] = lambda changes: changes
    periodic: tuple[Updates, int] | None = None  # updates that follow every so many steps


class LayerObjective(Protocol):
    """What a layer supplies so that a stage can train it without a loss."""

    def objective(self, solver: pb.Solver, stage_step: Value) -> Objective:
        """Return the value to minimise, with the layer's metrics and the updates of its state."""

    def phases(self, solver: pb.Solver) -> Iterable[tuple[pb.Solver, range]]:
        """Return the settings and the steps of each part of a stage that needs its own program."""

    def initial_batch(self, solver: pb.Solver, rows: int) -> tuple[int, bool] | None:
        """Return the rows that `initial_state` reads, and whether micro-batches divide them.

        `rows` is the number in a step. None means that all the state starts at zero.
        """

    def initial_state(self, solver: pb.Solver) -> Updates:
        """Return the first values of the state's slots. Ranks divide those that have rows."""
