"""An ONNX node that is being translated, and the net that the nodes before it have made."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from onnx import helper, numpy_helper

from mininet.compiler import Array, Shape
from mininet.formats.draft import Draft
from mininet.schema import pb

GAUSSIAN_CDF = "erf"  # stands where an activation's name does, until it turns out to be GELU


class Unsupported(Exception):
    """Says what in a node has no translation."""


@dataclass(frozen=True)
class Tensor:
    """A value with rows: scale * activation(layer) + shift.

    The last three wait for a reader, so that a row of nodes such as SiLU's becomes one layer.
    """

    layer: str  # or a data block; "" if its node has no translation
    shape: Shape
    element: int = 1  # its ONNX type
    learnt: bool = False  # whether a trained layer lies below it
    activation: str = ""
    scale: float = 1
    shift: float = 0
    node: str = field(default="", compare=False)  # the name for a layer that computes the rest

    @property
    def is_plain(self) -> bool:
        return (self.activation, self.scale, self.shift) == ("", 1, 0)


@dataclass
class Net:
    label: str
    opset: int
    draft: Draft = field(default_factory=Draft)
    values: dict[str, Tensor | Array] = field(default_factory=dict)  # by ONNX's names
    initialisers: dict[str, Array] = field(default_factory=dict)
    consumed: set[str] = field(default_factory=set)  # the names that translated nodes have read
    arrays: dict[tuple[str, str], Array] = field(default_factory=dict)  # by layer and parameter
    former_names: dict[str, str] = field(default_factory=dict)  # of layers that became outputs
    measured: dict[str, list[Tensor]] = field(default_factory=dict)  # whose shapes made a constant
    reads: Counter[str] = field(default_factory=Counter)  # how often each of ONNX's names is read
    made_by: dict[str, str] = field(default_factory=dict)  # the layer of each product's result
    computed: dict[Tensor, str] = field(default_factory=dict)
    problems: dict[tuple[str, str], list[str]] = field(default_factory=lambda: defaultdict(list))
    notes: list[str] = field(default_factory=list)
    has_free_axes: bool = False
    has_free_sides: bool = False  # any but the batch
    is_float64: bool = False

    def layer_of(self, x: Tensor) -> str:
        """Return the layer that has this value, and add one if it is still to be computed."""
        if x.is_plain:
            return x.layer
        if x.activation == GAUSSIAN_CDF:
            raise Unsupported("it reads an Erf that is not part of a GELU")
        if x not in self.computed:
            if (x.scale, x.shift) == (1, 0):
                source, fields = x.layer, {"identity": pb.Plain(), "activation": x.activation}
            else:
                source = self.layer_of(replace(x, scale=1, shift=0))
                fields = {"power": pb.Power(scale=short(x.scale), shift=short(x.shift) or None)}
            self.computed[x] = self.draft.add(x.node, [source], self.label, **fields).name
        return self.computed[x]


def short(number: float) -> float:
    """Return the shortest decimal for a number that is a float32, so that 0.1 is written 0.1."""
    single = np.float32(number) if abs(number) < 1e38 else number
    return float(str(single)) if float(single) == number else float(number)


class Node:
    def __init__(self, net: Net, proto: Any) -> None:
        self.net, self.proto, self.kind = net, proto, str(proto.op_type)
        self.inputs = [net.values.get(name) for name in proto.input]
        self.label = str(proto.name or proto.output[0])
        self.shapes: list[Shape] = []  # of its outputs
        self.unread = {x.name: x for x in proto.attribute}

    @property
    def name(self) -> str:
        """The name of the PyTorch module that it came from, where the exporter has left that."""
        for name in self.proto.input[1:2]:
            found = re.fullmatch(r"(?:params/)?(.+)[./]weight", name)
            if found and name in self.net.initialisers:
                return found[1]
        if not self.label.startswith("/"):
            return self.label.removeprefix("node_")
        *scopes, last = self.label[1:].split("/")
        module = ""
        for scope in scopes:  # "layer1/layer1.0/conv1" stands for layer1.0.conv1
            stem = scope.rpartition(".")[0]
            module = module.removesuffix(stem) + scope if stem else f"{module}.{scope}"
        has_weights = re.match("Conv|Gemm|MatMul|.*Norm|PRelu|.*Pool", last)
        return (module if module and has_weights else f"{module}.{last.lower()}").strip(".")

    def get(self, name: str, default: Any = None) -> Any:
        """Return an attribute, and note that it has been heeded."""
        self.unread.pop(name, None)
        for value in (
            helper.get_attribute_value(x) for x in self.proto.attribute if x.name == name
        ):
            if hasattr(value, "raw_data"):
                return numpy_helper.to_array(value)
            if isinstance(value, bytes):
                return value.decode(errors="replace")
            return short(value) if isinstance(value, float) else value
        return default

    def require(self, name: str, *supported: Any) -> None:
        """Refuse an attribute that is given, and is none of these."""
        if (value := self.get(name, supported[0])) not in supported:
            raise Unsupported(f"{name}={value} is not supported")

    def tensor(self, index: int = 0) -> Tensor:
        if not isinstance(x := self.inputs[index], Tensor):
            raise Unsupported(f"input {index + 1} must depend on the net's input")
        return x

    def constant(self, index: int, attribute: str = "", default: Any = None) -> Any:
        """Return a constant input. Older opsets have some of them as attributes."""
        x = self.inputs[index] if index < len(self.inputs) else None
        if isinstance(x, Tensor):
            raise Unsupported(f"input {index + 1} must be a constant")
        return self.get(attribute, default) if x is None else x

    def axis(self, number: int) -> int:
        if not (axis := int(number) % len(self.tensor().shape)):
            raise Unsupported("it works along the batch")
        return axis

    def emit(
        self, *inputs: Tensor, shape: Shape = (), arrays: Any = None, part: str = "", **fields: Any
    ) -> Tensor:
        """Add a layer. By default it reads the node's first input, and has its output's shape."""
        net, inputs = self.net, inputs or (self.tensor(),)
        place, name = f'{net.label}, node "{self.label}"', self.name[-80:] + (part and f"-{part}")
        layer = net.draft.add(name, list(map(net.layer_of, inputs)), place, **fields)
        for key, array in (arrays or {}).items():
            if array is not None:
                net.arrays[layer.name, key] = array
        learnt = layer.WhichOneof("kind") not in ("scale", "bias") and bool(arrays)
        learnt = learnt or any(x.learnt for x in inputs)
        return Tensor(layer.name, shape or self.shapes[0], learnt=learnt)

    def reshaped(self, x: Tensor, shape: Shape, part: str = "") -> Tensor:
        if shape[:1] != x.shape[:1]:
            raise Unsupported("it moves values between the rows of a batch")
        if shape == x.shape:
            return x
        sizes = list(shape[1:]) or [1]
        if self.net.has_free_sides:
            sizes = [0 if old == new else new for old, new in zip(x.shape[1:], sizes, strict=False)]
            sizes += shape[len(sizes) + 1 :]
            sizes[sizes.index(max(sizes))] = -1
        reshape = pb.Reshape(shape=sizes if sizes[1:] else [-1])
        return self.emit(x, shape=shape, part=part, reshape=reshape)
