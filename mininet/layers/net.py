"""Emits the ops of a whole layer graph, checking shapes on the way."""

import inspect
from collections.abc import Callable, Iterable, Mapping

from mininet.compiler import ops
from mininet.compiler.batch import Batch
from mininet.compiler.ops import DType, Value
from mininet.errors import suggest
from mininet.layers import basic, boltzmann
from mininet.layers.machine import Machine
from mininet.layers.parameters import Parameter
from mininet.layers.scope import Scope
from mininet.schema import mininet_pb2 as pb
from mininet.schema.graph import LayerGraph, kind_of, owner

# By the name of their field in Layer. Each takes (scope, settings, *inputs) and gives the value.
LAYERS: dict[str, Callable[..., Value]] = {
    "dense": basic.dense,
    "dropout": basic.dropout,
    "softmax": basic.softmax,
    "softmax_loss": basic.softmax_loss,
    "squared_loss": basic.squared_loss,
    "rbm": boltzmann.rbm,
    "dbm": boltzmann.dbm,
}

ACTIVATIONS: dict[int, Callable[[Value], Value]] = {
    pb.Layer.NONE: lambda x: x,
    pb.Layer.RELU: lambda x: ops.apply("maximum", x, 0),
    pb.Layer.SIGMOID: lambda x: ops.apply("sigmoid", x),
    pb.Layer.TANH: lambda x: ops.apply("tanh", x),
}


class Net:
    """The values of the wanted layers and of those below them, for one batch."""

    def __init__(
        self,
        graph: LayerGraph,
        wanted: Iterable[str],
        data: Mapping[str, Value],
        batch: Batch,
        dtype: DType,
        watch: Callable[[Value, str], Value] = lambda value, _: value,
    ) -> None:
        self.batch = batch
        self.values = dict(data)
        self.metrics: dict[str, dict[str, Value]] = {}
        self.machines: dict[str, Machine] = {}
        self.parameters: list[Parameter] = []
        needed = graph.ancestors(wanted)
        for name, layer in graph.layers.items():
            if name not in needed:
                continue
            scope = Scope(graph, layer, batch, dtype, self.machines)
            with ops.in_layer(name):
                self.values[name] = watch(self._emit(scope), f'the value of layer "{name}"')
            self.values |= {f"{name}.{output}": x for output, x in scope.outputs.items()}
            self.metrics[name] = scope.metrics
            self.parameters += scope.parameters

    def _emit(self, scope: Scope) -> Value:
        layer, kind = scope.layer, kind_of(scope.layer)
        for index, name in enumerate(layer.input):
            if name not in self.values:
                remedy = suggest(
                    name, (known for known in self.values if owner(known) == owner(name))
                )
                raise scope.error(
                    f'reads "{name}", which is not an output. {remedy}', "input", index
                )
        function = LAYERS[kind]
        _, _, *takes = inspect.signature(function).parameters.values()
        if takes[-1].kind != takes[-1].VAR_POSITIONAL and len(takes) != len(layer.input):
            wanted = "one" if len(takes) == 1 else " and ".join(each.name for each in takes)
            problem = f"has {len(layer.input)} input{'s' * (len(layer.input) > 1)}."
            raise scope.error(f"{problem} Give a {kind} layer {wanted}.", "input")
        value = function(scope, getattr(layer, kind), *(self.values[name] for name in layer.input))
        return ACTIVATIONS[layer.activation](value)
