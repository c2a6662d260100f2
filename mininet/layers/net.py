"""Emits the ops of a whole layer graph, checking shapes on the way."""

import inspect
from collections.abc import Callable, Container, Iterable, Mapping
from functools import reduce
from operator import add

from mininet.compiler import Batch, DType, Value, apply, ops
from mininet.errors import suggest
from mininet.layers import basic, images, losses, metrics, normalisation, shapes
from mininet.layers.objective import LayerObjective, Objective
from mininet.layers.parameters import Parameter
from mininet.layers.scope import Scope
from mininet.schema import LayerGraph, Stage, is_loss, kind_of, owner, pb

# Layer functions, by their field in Layer. Each maps (scope, settings, *inputs) to a value.
LayerKinds = Mapping[str, Callable[..., Value]]
LAYERS: dict[str, Callable[..., Value]] = {
    "dense": basic.dense,
    "conv": images.conv,
    "pool": images.pool,
    "channel_pool": images.channel_pool,
    "lrn": images.lrn,
    "batch_norm": normalisation.batch_norm,
    "scale": normalisation.scale,
    "bias": normalisation.bias,
    "prelu": normalisation.prelu,
    "softmax": basic.softmax,
    "dropout": basic.dropout,
    "random_mask": basic.random_mask,
    "gaussian_noise": basic.gaussian_noise,
    "identity": basic.identity,
    **dict.fromkeys(["add", "subtract", "multiply", "divide", "maximum"], basic.arithmetic),
    "power": basic.power,
    "clip": basic.clip,
    "scale_gradient": basic.scale_gradient,
    "concat": shapes.concat,
    "slice": shapes.slice_,
    "crop": shapes.crop,
    "reshape": shapes.reshape,
    "argmax": shapes.argmax,
    "one_hot": shapes.one_hot,
    "softmax_loss": losses.softmax_loss,
    "multinomial_loss": losses.multinomial_loss,
    "squared_loss": losses.squared_loss,
    "binary_cross_entropy_loss": losses.binary_cross_entropy_loss,
    "hinge_loss": losses.hinge_loss,
    "contrastive_loss": losses.contrastive_loss,
    "gaussian_kl_loss": losses.gaussian_kl_loss,
    "wasserstein_loss": losses.wasserstein_loss,
    "sparsity_loss": losses.sparsity_loss,
    "accuracy": metrics.accuracy,
    "binary_accuracy": metrics.binary_accuracy,
    "mean_average_precision": metrics.mean_average_precision,
}
# These cannot make finite values infinite, and watching them would cost a copy.
_UNWATCHED = (
    *("pool", "pool1d", "channel_pool", "identity", "concat", "slice", "crop", "reshape"),
    *("pad", "upsample", "permute"),
)

ACTIVATIONS: dict[int, Callable[[Value, pb.Layer], Value]] = {
    pb.Layer.NONE: lambda x, _: x,
    pb.Layer.RELU: lambda x, _: apply("maximum", x, 0),
    pb.Layer.LEAKY_RELU: lambda x, it: x * (apply("less", 0, x) * (1 - it.leak) + it.leak),
    pb.Layer.SIGMOID: lambda x, _: apply("sigmoid", x),
    pb.Layer.TANH: lambda x, _: apply("tanh", x),
    pb.Layer.SOFTPLUS: lambda x, _: apply("softplus", x),
    pb.Layer.EXP: lambda x, _: apply("exp", x),
    pb.Layer.SOFTMAX: lambda x, _: basic.softmax_along(ops.with_channels(x), 1),
    pb.Layer.LOG: lambda x, _: apply("log", x),
    pb.Layer.ABS: lambda x, _: apply("maximum", x, 0) + apply("maximum", -x, 0),
    pb.Layer.ELU: lambda x, it: basic.elu(x, it.leak if it.HasField("leak") else 1),
    pb.Layer.SILU: lambda x, _: x * apply("sigmoid", x),
    pb.Layer.RELU6: lambda x, _: ops.minimum(apply("maximum", x, 0), 6),
    pb.Layer.HARD_SIGMOID: lambda x, _: basic.hard_sigmoid(x),
    pb.Layer.HARD_SWISH: lambda x, _: x * basic.hard_sigmoid(x),
    pb.Layer.GELU: lambda x, _: basic.gelu(x),
}
_MOST_VALUES = 2**31 - 1  # in a row


class Net:
    """The values of the wanted layers, and of all the layers that they read, for one batch."""

    def __init__(
        self,
        graph: LayerGraph,
        kinds: LayerKinds,
        wanted: Iterable[str],
        data: Mapping[str, Value],
        batch: Batch,
        dtype: DType,
        watch: Callable[[Value, str], Value] = lambda value, _: value,
        frozen: Container[str] = (),
    ) -> None:
        self.graph, self.batch = graph, batch
        self.values = dict(data)
        self.scopes: dict[str, Scope] = {}
        self.layer_objectives: dict[str, LayerObjective] = {}
        params: dict[str, Parameter] = {}
        needed = graph.ancestors(wanted)
        for name, layer in graph.layers.items():
            if name not in needed:
                continue
            scope = Scope(graph, layer, batch, dtype, name in frozen, self.layer_objectives, params)
            with ops.made_in(ops.Origin(name)):
                value = self._emit(scope, kinds[kind_of(layer)])
                if layer.activation or kind_of(layer) not in _UNWATCHED:
                    value = watch(value, f'the value of layer "{name}"')
            self.values |= {name: value} | {f"{name}.{key}": x for key, x in scope.outputs.items()}
            self.scopes[name] = scope
        self.parameters = list(params.values())

    def check_sharing(self) -> None:
        """Check that each shared parameter's owner trains it. This needs a net of all layers."""
        for scope in self.scopes.values():
            for key in scope.used:
                parameter, name = scope.parameters[key], key.removeprefix("params/")
                declarer = self.scopes[parameter.layer]
                if key not in declarer.used or (not parameter.trained and scope is not declarer):
                    problem = f"shares {name}, which that layer does not train."
                    raise scope.error(f"{problem} Name a weight or a bias that it has.")

    def objective(self, stage: Stage, stage_step: Value) -> Objective:
        """Return what the stage minimises: a weighted sum of losses, or a layer's own objective."""
        names, layers = stage.objectives, self.graph.layers
        with ops.made_in(ops.Origin(names[0])):
            if own := self.layer_objectives.get(names[0]):
                goal = own.objective(stage.solver, stage_step)
            else:
                terms = (self.batch.mean(self.values[x]) * layers[x].loss_weight for x in names)
                goal = Objective(reduce(add, terms), {})
        for name in (*names, *stage.metrics):
            if is_loss(layers[name]):
                goal.metrics[name] = self.values[name]
            for key, metric in self.scopes[name].metrics.items():
                goal.metrics[f"{name}.{key}"] = metric
        return goal

    def _emit(self, scope: Scope, function: Callable[..., Value]) -> Value:
        layer, kind = scope.layer, kind_of(scope.layer)
        for index, name in enumerate(layer.input):
            if name not in self.values:
                outputs = (known for known in self.values if owner(known) == owner(name))
                message = f'reads "{name}", which is not an output. {suggest(name, outputs)}'
                raise scope.error(message, "input", index)
        _, _, *takes = inspect.signature(function).parameters.values()
        more = takes[-1].kind == takes[-1].VAR_POSITIONAL
        least = sum(each.default is each.empty for each in takes) - more
        if len(layer.input) < least or (len(layer.input) > len(takes) and not more):
            wanted = "one" if len(takes) == 1 else " and ".join(each.name for each in takes)
            wanted = f"{least} or more" if more else wanted
            problem = f"has {len(layer.input)} input{'s' * (len(layer.input) > 1)}."
            article = "an" if kind.startswith(("a", "e", "i", "u", "lrn", "rbm")) else "a"
            raise scope.error(f"{problem} Give {article} {kind} layer {wanted}.", "input")
        value = function(scope, getattr(layer, kind), *(self.values[name] for name in layer.input))
        if value.size // value.shape[0] > _MOST_VALUES:
            problem = f"makes {list(value.shape[1:])}, over 2**31 - 1 values a row."
            raise scope.error(f"{problem} Make it smaller.")
        if f"{layer.name}.linear" in self.graph.read:
            scope.outputs["linear"] = value
        value = ACTIVATIONS[layer.activation](value, layer)
        return value * scope.plain_mask("drop", value, layer.drop)
