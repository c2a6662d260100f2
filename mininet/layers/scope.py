"""What a layer's function is given besides its settings and its inputs."""

from dataclasses import dataclass, field

from google.protobuf.message import Message

from mininet.compiler import ops
from mininet.compiler.batch import Batch
from mininet.compiler.ops import DType, Shape, Value
from mininet.errors import InputError
from mininet.layers.machine import Machine
from mininet.layers.parameters import Parameter, Share, Start
from mininet.schema import mininet_pb2 as pb
from mininet.schema.fields import Route
from mininet.schema.graph import LayerGraph, kind_of


@dataclass
class Scope:
    """One layer's view of the net. It collects what the layer declares."""

    graph: LayerGraph
    layer: pb.Layer
    batch: Batch
    dtype: DType
    machines: dict[str, Machine]  # of the whole net, by layer
    parameters: list[Parameter] = field(default_factory=list)
    outputs: dict[str, Value] = field(default_factory=dict)  # further to the layer's value
    metrics: dict[str, Value] = field(default_factory=dict)  # one number a row

    @property
    def name(self) -> str:
        return self.layer.name

    def error(self, message: str, *route: str | int) -> InputError:
        place = (*self.graph.routes[self.name], *route)
        return self.graph.spec.error(place, f'layer "{self.name}" {message}')

    def parameter(
        self, name: str, shape: Shape, default: Start, share: Share | None = None
    ) -> Value:
        """A trained array, which starts as the layer's field of this name says."""
        kind = kind_of(self.layer)
        settings: Message = getattr(self.layer, kind)
        given: pb.Parameter = getattr(settings, name)
        route: Route = (*self.graph.routes[self.name], kind, name)
        suffix = f".{share.name}" if share else ""
        slot = ops.slot(f"params/{self.name}/{name}{suffix}", shape, self.dtype)
        start = given if given.WhichOneof("start") else default
        self.parameters.append(Parameter(slot, self.name, name == "weight", start, route, share))
        return slot

    def dropout_mask(self, role: str, like: Value, rate: float) -> Value:
        """Zero with probability `rate`, and otherwise what keeps the mean. One outside training."""
        if not self.batch.training or rate == 0:
            return ops.constant(1, self.dtype)
        kept = ops.apply("less", rate, self.batch.uniform(self.name, role, like))
        return kept * (1 / (1 - rate))
