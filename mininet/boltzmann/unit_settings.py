"""Turns an rbm's `hidden` and `visible` blocks into its types of unit."""

import math

from mininet.boltzmann import units
from mininet.boltzmann.machine import Machine
from mininet.boltzmann.units import Categorical, Units
from mininet.compiler import Shape, Value
from mininet.errors import suggest
from mininet.layers.scope import Scope
from mininet.schema import FieldPath, merged_for, pb
from mininet.schema.data_blocks import categories

TYPES: dict[int, type[Units]] = {
    pb.Units.BINARY: units.Binary,
    pb.Units.SPIN: units.Spin,
    pb.Units.GAUSSIAN: units.Gaussian,
    pb.Units.RECTIFIED: units.Rectified,
    pb.Units.CATEGORICAL: units.Categorical,
    pb.Units.REPLICATED_SOFTMAX: units.ReplicatedSoftmax,
    pb.Units.NOISY_RELU: units.NoisyRelu,
    pb.Units.DRELU: units.DoubleRectified,
}
_FOR_VISIBLE = (
    *("name", "deviation", "learn_deviation"),
    *("weight", "visible_bias", "up_factor", "down_factor"),
)
_READ_BY = {
    "categories": ("CATEGORICAL",),
    "deviation": ("GAUSSIAN", "RECTIFIED"),
    "learn_deviation": ("GAUSSIAN", "RECTIFIED"),
    "words": ("REPLICATED_SOFTMAX",),
}


def type_name(of: Units) -> str:
    return next(pb.Units.Type.Name(number) for number, kind in TYPES.items() if type(of) is kind)


def hidden_units(scope: Scope) -> Units:
    settings, field_path = scope.layer.rbm.hidden, ("rbm", "hidden")
    for field in filter(settings.HasField, _FOR_VISIBLE):
        problem = f"has {field} in `hidden`, but it is for `visible`."
        raise scope.error(f"{problem} Remove it.", *field_path)
    return _units(scope, settings, scope.name, (scope.layer.rbm.units,), field_path)


def visible_units(scope: Scope, name: str, x: Value) -> tuple[Units, pb.Units]:
    """Return the units of one input, and its settings with the defaults filled in."""
    blocks, inputs = scope.layer.rbm.visible, scope.layer.input
    field_path: FieldPath = ("rbm",)
    for index, block in enumerate(blocks):
        here = ("rbm", "visible", index)
        if block.name and block.name not in inputs:
            raise scope.error(f'has no input "{block.name}". {suggest(block.name, inputs)}', *here)
        if any(other.name == block.name for other in blocks[:index]):
            raise scope.error("has two `visible` blocks for one input. Merge them.", *here)
        if block.name == name or (not block.name and len(field_path) == 1):
            field_path = here

    settings, inherited = merged_for(name, blocks, pb.Units()), _inherited(scope, name)
    if not settings.HasField("type"):
        settings.type = pb.Units.GAUSSIAN if inherited.type == pb.Units.DRELU else inherited.type
    if settings.type == pb.Units.DRELU:
        problem = f'has "{name}" as DRELU, which is for hidden units.'
        raise scope.error(f"{problem} Choose GAUSSIAN for real inputs.", *field_path)
    if settings.type == pb.Units.CATEGORICAL and inherited.categories and not settings.categories:
        settings.categories = inherited.categories
    return _units(scope, settings, name, x.shape[1:], field_path), settings


def _inherited(scope: Scope, name: str) -> pb.Units:
    layer, _, output = name.partition(".")
    if name in scope.graph.data and (count := categories(scope.graph.data[name])):
        return pb.Units(type=pb.Units.CATEGORICAL, categories=count)
    if isinstance(below := scope.layer_objectives.get(layer), Machine):
        source = (output or scope.graph.layers[layer].input[-1]) if below.deep else name
        if source in scope.layer_objectives:
            return scope.graph.layers[source].rbm.hidden
    return pb.Units()


def _units(
    scope: Scope, settings: pb.Units, name: str, shape: Shape, field_path: FieldPath
) -> Units:
    kind, size = pb.Units.Type.Name(settings.type), math.prod(shape)
    for field in filter(settings.HasField, _READ_BY):
        if kind not in _READ_BY[field]:
            remedy = f"Set `type: {_READ_BY[field][0]}`, or remove it."
            raise scope.error(f'has {field} for "{name}", which is {kind}. {remedy}', *field_path)
    if kind == "REPLICATED_SOFTMAX" and name not in scope.graph.data:
        problem = f'has "{name}" as {kind}, which is for data blocks of word counts.'
        raise scope.error(f"{problem} Choose another type.", *field_path)
    if kind != "CATEGORICAL":
        return TYPES[settings.type]()
    count = settings.categories or (shape[-1] if shape else 1)
    if count < 2 or size % count or (len(shape) > 1 and shape[-1] % count):
        shown = list(shape) or [1]
        problem = f'cannot cut the last axis of "{name}" {shown} into groups of {count}.'
        remedy = "Change `categories`, or if it holds class numbers, give its data `classes`."
        raise scope.error(f"{problem} {remedy}", *field_path)
    return Categorical(count)
