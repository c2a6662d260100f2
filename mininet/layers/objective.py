"""What a stage minimises."""

from collections.abc import Callable
from dataclasses import dataclass, field

from mininet.compiler.ops import Updates, Value


@dataclass(frozen=True)
class Objective:
    value: Value
    metrics: dict[str, Value]  # one number a row, or one for them all
    updates: Updates = field(default_factory=dict)
    # From the solver's changes to those of the stored parameters.
    adjust: Callable[[Updates], Updates] = lambda changes: changes
