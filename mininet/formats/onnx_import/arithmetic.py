"""Translates the ONNX ops that work value by value."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from onnx import TensorProto

from mininet.compiler import Array
from mininet.formats.onnx_import.node import GAUSSIAN_CDF, Node, Tensor, Unsupported, short
from mininet.schema import pb

_ACTIVATIONS = {
    **{name: name.upper() for name in ("Relu", "Sigmoid", "Tanh", "Softplus", "Exp", "Log", "Abs")},
    "HardSwish": "HARD_SWISH",
}
_TIMES_INPUT = {"SIGMOID": "SILU", "HARD_SIGMOID": "HARD_SWISH", GAUSSIAN_CDF: "GELU"}
_LAYERS = {"Add": "add", "Sum": "add", "Sub": "subtract", "Mul": "multiply", "Div": "divide"}
_FLOATS = (TensorProto.FLOAT, TensorProto.DOUBLE, TensorProto.FLOAT16, TensorProto.BFLOAT16)


def _activated(it: Node, name: str) -> Tensor:
    x = it.tensor()
    return Tensor(it.net.layer_of(x), x.shape, x.element, x.learnt, name, node=it.name)


def _affine(it: Node, x: Tensor, scale: float, shift: float = 0) -> Tensor:
    scale, shift = x.scale * scale, x.shift * scale + shift
    if not (math.isfinite(scale) and math.isfinite(shift)):
        raise Unsupported("its constant is not finite, or divides by zero")
    return replace(x, scale=scale, shift=shift, node=x.node or it.name)


def _leaky(it: Node, name: str, default: float) -> Tensor:
    return it.emit(identity=pb.Plain(), activation=name, leak=it.get("alpha", default))


def _selu(it: Node) -> Tensor:
    return _affine(it, _leaky(it, "ELU", 1.6732632423543772), it.get("gamma", 1.0507009873554805))


def _clipped(it: Node, x: Tensor, low: Any, high: Any) -> Tensor:
    limits = [None if n is None else float(np.asarray(n).item()) for n in (low, high)]
    low, high = (short(n) if n is not None and abs(n) < 3e38 else None for n in limits)
    if name := {(0, 6): "RELU6", (0, None): "RELU"}.get((low, high)):
        return it.emit(x, identity=pb.Plain(), activation=name)
    return it.emit(x, clip=pb.Clip(min=low, max=high))


def _hard_sigmoid(it: Node) -> Tensor:
    alpha, beta = it.get("alpha", 0.2), it.get("beta", 0.5)
    if math.isclose(alpha, 1 / 6, rel_tol=1e-6) and beta == 0.5:
        return _activated(it, "HARD_SIGMOID")
    return _clipped(it, _affine(it, it.tensor(), alpha, beta), 0, 1)


def _gelu(it: Node) -> Tensor:
    it.require("approximate", "none")
    return _activated(it, "GELU")


def _erf(it: Node) -> Tensor:
    x = it.tensor()
    if x.shift or not math.isclose(x.scale, math.sqrt(0.5), rel_tol=1e-6):
        raise Unsupported("it is supported only as a part of GELU")
    below = it.net.layer_of(replace(x, scale=1))
    return Tensor(below, x.shape, x.element, x.learnt, GAUSSIAN_CDF, 2, -1, it.name)


def _power(it: Node, exponent: float | None = None) -> Tensor:
    if exponent is None and (given := it.constant(1)).size > 1:
        raise Unsupported("it must have one exponent")
    return it.emit(power=pb.Power(exponent=short(given.item()) if exponent is None else exponent))


def _cast(it: Node) -> Tensor:
    it.get("saturate")
    if it.get("to") not in _FLOATS and it.tensor().element in _FLOATS:
        raise Unsupported("only a cast to floating point is supported")
    return it.tensor()


def _binary(it: Node) -> Tensor:
    tensors = [x for x in it.inputs if isinstance(x, Tensor)]
    if any(len(x.shape) != len(it.shapes[0]) or x.shape[0] != it.shapes[0][0] for x in tensors):
        raise Unsupported("it broadcasts one row over others")
    if tensors[0].element not in _FLOATS and it.kind == "Div":
        raise Unsupported("whole numbers cannot be divided")
    if len(it.inputs) == 1:
        return tensors[0]
    if len(tensors) < len(it.inputs):
        return _with_constant(it, tensors[0])
    for x, gate in [tensors, tensors[::-1]] if it.kind == "Mul" else ():
        if gate.activation in _TIMES_INPUT and not (x.shift or gate.shift):
            unscaled = replace(x, scale=1)
            if gate.layer == (x.layer if unscaled.is_plain else it.net.computed.get(unscaled)):
                return replace(
                    gate, activation=_TIMES_INPUT[gate.activation], scale=x.scale * gate.scale
                )
    if it.kind == "Min":
        negated = (_affine(it, x, -1) for x in tensors)
        return _affine(it, it.emit(*negated, maximum=pb.Plain()), -1)
    settings: dict[str, Any] = {_LAYERS.get(it.kind, "maximum"): pb.Plain()}
    return it.emit(*tensors, **settings)


def _with_constant(it: Node, x: Tensor) -> Tensor:
    is_first = not isinstance(it.inputs[0], Tensor)
    numbers = np.asarray(it.constant(0 if is_first else 1), float)
    if len(it.inputs) > 2 or x.shape != it.shapes[0]:
        raise Unsupported("its constant must be its only other input, and no larger than the rows")
    if it.kind in ("Max", "Min"):
        if numbers.size > 1:
            raise Unsupported("its constant must be one number")
        return _clipped(it, x, *(numbers, None)[:: 1 if it.kind == "Max" else -1])
    if it.kind == "Sub":
        x, numbers = (_affine(it, x, -1), numbers) if is_first else (x, -numbers)
    if it.kind == "Div" and is_first:
        x = it.emit(x, part="inverse", power=pb.Power(exponent=-1))
    elif it.kind == "Div":
        with np.errstate(divide="ignore"):
            numbers = 1 / numbers
    multiplies = it.kind in ("Mul", "Div")
    if not multiplies and _becomes_bias(it, x, numbers):
        return x
    if numbers.size == 1:
        return _affine(it, x, *((numbers.item(), 0) if multiplies else (1, numbers.item())))
    return _by_channel(
        it, x, numbers.reshape((1,) * (len(x.shape) - numbers.ndim) + numbers.shape), multiplies
    )


def _becomes_bias(it: Node, x: Tensor, numbers: Array) -> bool:
    """Make a constant the bias of the dense layer or convolution whose result only it reads."""
    layer, name = it.net.draft.layers.get(x.layer), it.proto.input[isinstance(it.inputs[1], Tensor)]
    if not (
        layer and x.is_plain and it.net.made_by.get(name) == x.layer and it.net.reads[name] == 1
    ):
        return False
    own = layer.dense if layer.HasField("dense") else layer.conv
    axis = len(x.shape) - 1 if layer.HasField("dense") else 1
    shape = (1,) * (len(x.shape) - numbers.ndim) + numbers.shape
    if own.use_bias or not numbers.size == shape[axis] == x.shape[axis]:
        return False
    own.ClearField("use_bias")
    it.net.arrays[x.layer, "bias"] = numbers.ravel()
    return True


def _by_channel(it: Node, x: Tensor, numbers: Array, multiplies: bool) -> Tensor:
    """Apply a constant with a `scale` or a `bias` layer, which has one number for each channel."""
    varying, shape = [axis for axis, n in enumerate(numbers.shape) if n > 1], x.shape
    if varying[0] == 0:
        raise Unsupported("its constant differs between the rows of a batch")
    order = list(range(1, len(shape)))
    order[0], order[varying[0] - 1] = varying[0], 1
    if varying[1:]:
        x, numbers = (
            it.reshaped(x, (shape[0], math.prod(shape[1:])), "flat"),
            np.broadcast_to(numbers[0], shape[1:]),
        )
    elif varying != [1]:
        x = it.emit(x, part="turn", permute=pb.Permute(order=order))
    start = None if x.learnt else pb.Parameter(frozen=True)  # it prepares the input
    settings: dict[str, Any] = {"bias": pb.Bias(bias=start), "arrays": {"bias": numbers.ravel()}}
    if multiplies:
        scale = pb.Scale(weight=start, use_bias=False)
        settings = {"scale": scale, "arrays": {"weight": numbers.ravel()}}
    x = it.emit(x, shape=x.shape, **settings)
    if varying[1:] or varying == [1]:
        return it.reshaped(x, shape, "shape")
    return it.emit(x, part="back", permute=pb.Permute(order=order))


OPS: dict[str, Callable[[Node], Tensor | list[Tensor]]] = {
    **{kind: partial(_activated, name=name) for kind, name in _ACTIVATIONS.items()},
    **dict.fromkeys([*_LAYERS, "Max", "Min"], _binary),
    "LeakyRelu": partial(_leaky, name="LEAKY_RELU", default=0.01),
    "Elu": partial(_leaky, name="ELU", default=1),
    "Selu": _selu,
    "Clip": lambda it: _clipped(it, it.tensor(), it.constant(1, "min"), it.constant(2, "max")),
    "HardSigmoid": _hard_sigmoid,
    "Gelu": _gelu,
    "Erf": _erf,
    "Neg": lambda it: _affine(it, it.tensor(), -1),
    "Pow": _power,
    "Sqrt": partial(_power, exponent=0.5),
    "Reciprocal": partial(_power, exponent=-1),
    "Cast": _cast,
    "Identity": Node.tensor,
}
