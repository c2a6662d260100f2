"""What a layer declares about each of its weights and biases."""

from dataclasses import dataclass

from mininet.compiler.ops import Value
from mininet.layers.units import Units
from mininet.schema import mininet_pb2 as pb
from mininet.schema.fields import Route


@dataclass(frozen=True)
class Glorot:
    """Uniform within sqrt(6 / (inputs + outputs)) of zero."""


@dataclass(frozen=True)
class MatchData:
    """The bias that gives these units the mean of the training rows."""

    data: str
    units: Units


Start = pb.Parameter | Glorot | MatchData
ZERO = pb.Parameter(constant=0)


@dataclass(frozen=True)
class Share:
    """For a field that covers several parameters side by side: the columns that are this one's."""

    name: str
    first: int
    total: int


@dataclass(frozen=True)
class Parameter:
    slot: Value
    layer: str
    decays: bool
    start: Start
    route: Route
    share: Share | None
