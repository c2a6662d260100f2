"""What a layer declares about each of its weights, biases and other persistent arrays."""

from collections.abc import Callable
from dataclasses import dataclass

from mininet.compiler import Array, Value
from mininet.schema import FieldPath, pb


@dataclass(frozen=True)
class FromData:
    """A starting value that is computed from the training rows of a data block."""

    data: str
    compute: Callable[..., Array]  # takes that block's `Input` and its statistics


@dataclass(frozen=True)
class Distances:
    """A starting matrix of the distances between two sets of points spaced evenly from 0 to 1."""


Start = pb.Parameter | FromData | Distances | tuple[float, ...]
ZERO, ONE, XAVIER = pb.Parameter(constant=0), pb.Parameter(constant=1), pb.Parameter(xavier=1)


@dataclass(frozen=True)
class ColumnRange:
    """This parameter's columns, where one model field describes several parameters side by side."""

    name: str
    first: int
    total: int


@dataclass(frozen=True)
class Parameter:
    slot: Value
    layer: str  # the layer that owns it, even if others share it
    settings: pb.Parameter
    start: Start
    field_path: FieldPath
    columns: ColumnRange | None
    trained: bool  # whether gradient descent changes it

    @property
    def decay_factor(self) -> float:
        given = self.settings.HasField("decay_factor")
        return self.settings.decay_factor if given else float(len(self.slot.shape) > 1)
