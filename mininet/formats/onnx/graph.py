"""Translates plain ops to ONNX nodes.

A transpose or a reshape only changes the recorded axis order of a tensor. A node is added when a
reader needs another order. So channels-last ops between two transposes come out channels-first.
"""

import math
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from onnx import GraphProto, helper, numpy_helper

from mininet.compiler import DOUBLE, INT, DType, Shape, Value, ancestors, ops, slices, windows
from mininet.compiler.ops import Constant
from mininet.formats.onnx.plain import refusal

BATCH = "batch"  # the name of the free axis
_CHANNELS_FIRST = (0, 3, 1, 2)
_COMPARISONS = {"less": "Less", "equal": "Equal"}
_FUNCTIONS = {
    **{"add": "Add", "subtract": "Sub", "multiply": "Mul", "divide": "Div", "power": "Pow"},
    **{"maximum": "Max", "negative": "Neg"},
    **{x: x.title() for x in ("exp", "log", "sqrt", "cos", "tanh", "sigmoid", "softplus")},
}


class Tensor(NamedTuple):
    """An ONNX tensor that holds the elements of a value, with the value's axes put in `order`."""

    name: str
    shape: Shape  # the ONNX tensor's, with -1 for the rows
    order: Shape


def declared_shape(value: Value) -> list[int | str]:
    return [BATCH, *value.shape[1:]]


def translate(name: str, outputs: Mapping[str, Value]) -> GraphProto:
    """Build the graph. Slots with rows become inputs; the caller initialises the other slots."""
    values = ancestors(outputs.values())
    inputs = {x.op.name: x for x in values if isinstance(x.op, ops.Slot) and x.rows}
    builder = _Builder(next(iter(inputs.values())))
    for value in values:
        builder.add(value)
    graph = builder.graph
    for output, value in outputs.items():
        graph.node.append(helper.make_node("Identity", [builder.read(value)], [output], output))
    for declared, ends in [(graph.input, inputs), (graph.output, outputs)]:
        for end, x in ends.items():
            declared.append(helper.make_tensor_value_info(end, _type(x.dtype), declared_shape(x)))
    graph.name = name
    return graph


class _Builder:
    def __init__(self, first_input: Value) -> None:
        self.graph = GraphProto()
        self._first_input = first_input
        self._tensors: dict[Value, Tensor] = {}
        self._made: dict[object, str] = {}  # so that equal nodes and constants are written once
        self._layer = ""

    def add(self, value: Value) -> None:
        self._layer = value.origin.layer
        if not isinstance(value.op, Constant):  # a constant's readers take it as a scalar
            self._tensors[value] = self._translated(value)

    def read(self, x: Value, order: Shape | None = None) -> str:
        """Return the name of `x` with its axes in `order`, adding leading axes of 1 if needed."""
        order = _natural_order(x) if order is None else order
        extra = len(order) - len(x.shape)
        own = tuple(axis - extra for axis in order if axis >= extra)
        shape = _permuted((1,) * extra + _free_shape(x), order)
        return self._reshaped(self._moved(x, own), shape)

    def _translated(self, value: Value) -> Tensor:
        op, order = value.op, _natural_order(value)
        if isinstance(op, ops.Slot):
            return _tensor(op.name, value, order)
        if isinstance(op, ops.Map):
            return self._map(value, op.function)
        match op, value.inputs:
            case ops.Reshape(), [x]:
                return self._moved(x, _natural_order(x))._replace(order=order)
            case ops.Transpose() as op, [x]:
                source, places = self._tensors[x], op.applied(order)
                return source._replace(order=tuple(map(places.index, source.order)))
            case ops.Matmul(flip_a, flip_b), [a, b]:
                name = self._node("Gemm", self.read(a), self.read(b), transA=flip_a, transB=flip_b)
            case ops.BatchedMatmul(flip_a, flip_b), [a, b]:
                orders = [(0, 2, 1) if flipped else (0, 1, 2) for flipped in (flip_a, flip_b)]
                name = self._node("MatMul", self.read(a, orders[0]), self.read(b, orders[1]))
            case ops.Gather(axis), [table, indices]:
                if len(indices.shape) == 1:
                    order = self._tensors[table].order
                entries = self.read(table, order if len(indices.shape) == 1 else None)
                name = self._node("Gather", entries, self.read(indices), axis=order.index(axis))
            case ops.Reduce("sum", start, stop), [x]:
                source_order = self._tensors[x].order
                axes = self._integers(sorted(map(source_order.index, range(start, stop))))
                terms = self.read(x, source_order)
                name = self._node("ReduceSum", terms, axes, keepdims=0, noop_with_empty_axes=1)
                kept = [axis for axis in source_order if not start <= axis < stop]
                order = tuple(map(sorted(kept).index, kept))
            case ops.Reduce("argmax", start, stop), [x]:
                shape = _free_shape(x)
                lines = (*shape[:start], math.prod(shape[start:stop]), *shape[stop:])
                flat = self._reshaped(self._moved(x, _natural_order(x)), lines)
                name = self._node("ArgMax", flat, axis=start, keepdims=0)
            case ops.LogSoftmax(), [x]:
                order = self._tensors[x].order
                name = self._node("LogSoftmax", self.read(x, order), axis=order.index(max(order)))
            case slices.Slice(axis, start), [x]:
                order = self._tensors[x].order
                limits = ([start], [start + value.shape[axis]], [order.index(axis)])
                name = self._node("Slice", self.read(x, order), *map(self._integers, limits))
            case slices.Concat(axis), parts:
                order = self._common_order(value)
                names = (self.read(x, order) for x in parts)
                name = self._node("Concat", *names, axis=order.index(axis))
            case windows.Convolution("maps" | "images" as makes, window, groups=groups), _:
                steps = [axis.dilation for axis in window]
                order, kind = _CHANNELS_FIRST, "Conv" if makes == "maps" else "ConvTranspose"
                name = self._window_node(kind, value, window, group=groups, dilations=steps)
            case windows.Pool("max", window), _:
                name, order = self._window_node("MaxPool", value, window), _CHANNELS_FIRST
            case windows.Pool("average", window), _:
                name, order = self._average(value, window), _CHANNELS_FIRST
            case _:
                raise refusal(value, f"its op {type(op).__name__} has no ONNX form")
        return _tensor(name, value, order)

    def _map(self, value: Value, function: str) -> Tensor:
        order, to = self._common_order(value), _type(value.dtype)
        arrays = [x for x in value.inputs if not isinstance(x.op, Constant)]
        relu = function == "maximum" and value.inputs[1].op == Constant(0) and value.dtype != INT
        names = [
            self._array(x.op.value, x.dtype) if isinstance(x.op, Constant) else self.read(x, order)
            for x in (value.inputs[:1] if relu else value.inputs)
        ]
        if function == "column":
            row = (1, *value.shape[1:])
            name = self._array(np.arange(math.prod(row)).reshape(row), value.dtype)
        elif function == "copy":
            same = value.inputs[0].dtype == value.dtype
            name = names[0] if same else self._node("Cast", *names, to=to)
        elif function in _COMPARISONS:
            name = self._node("Cast", self._node(_COMPARISONS[function], *names), to=to)
        elif relu:
            name = self._node("Relu", *names)  # which runtimes fuse with a convolution
        elif function in _FUNCTIONS:
            name = self._node(_FUNCTIONS[function], *names)
        else:
            raise refusal(value, f"its function {function} has no ONNX form")
        shape = np.broadcast_shapes(*(x.shape for x in arrays))
        if (shape, any(x.rows for x in arrays)) != (value.shape, value.rows):
            name = self._node("Expand", name, self._sizes(value, order))
        return _tensor(name, value, order)

    def _window_node(self, kind: str, value: Value, window: windows.Window, **settings: Any) -> str:
        if value.dtype == DOUBLE and kind != "MaxPool":
            remedy = "mininet train MODEL --weights CKPT --precision FLOAT32 --steps 0"
            cause = f"onnxruntime has no {kind} in float64"
            raise refusal(value, cause, f"Export the checkpoint that this writes: {remedy}")
        # Pad the far side by just what the last window needs, so ONNX's rounding has no effect.
        after = [max(0, axis.reach - axis.pixels - axis.pad) for axis in window]
        operands = value.inputs[::-1] if kind == "ConvTranspose" else value.inputs
        if kind == "ConvTranspose":
            settings["output_padding"] = [max(0, x.pixels + x.pad - x.reach) for x in window]
        return self._node(
            kind,
            *(self.read(x, _CHANNELS_FIRST) for x in operands),
            kernel_shape=[axis.taps for axis in window],
            strides=[axis.stride for axis in window],
            pads=[*(axis.pad for axis in window), *after],
            **settings,
        )

    def _average(self, value: Value, window: windows.Window) -> str:
        name = self._window_node("AveragePool", value, window, count_include_pad=1)
        # AveragePool also counted the taps beyond the padding, so correct its divisor.
        factors = np.outer(*(axis.taps / np.array(axis.covered()) for axis in window))
        if (factors == 1).all():
            return name
        return self._node("Mul", name, self._array(factors, value.dtype))

    def _common_order(self, value: Value) -> Shape:
        """Return the axis order of the largest operand, so that the least data is transposed."""
        full = [x for x in value.inputs if x in self._tensors and len(x.shape) == len(value.shape)]
        orders = [(x.rows, x.size, self._tensors[x].order) for x in full]
        return max(orders)[-1] if orders else _natural_order(value)

    def _moved(self, x: Value, order: Shape) -> Tensor:
        """Return `x` with its axes in `order`, in any shape. Moving axes of 1 needs no node."""
        source, shape = self._tensors[x], _free_shape(x)
        old, new = ([axis for axis in each if shape[axis] != 1] for each in (source.order, order))
        if old == new:
            return source._replace(order=order)
        name = self._reshaped(source, _permuted(shape, source.order))
        name = self._node("Transpose", name, perm=list(map(source.order.index, order)))
        return _tensor(name, x, order)

    def _reshaped(self, x: Tensor, shape: Shape) -> str:
        return x.name if x.shape == shape else self._node("Reshape", x.name, self._integers(shape))

    def _sizes(self, value: Value, order: Shape) -> str:
        """Return the name of a tensor that holds the value's shape at run time."""
        first, sizes = self._first_input, _permuted(value.shape, order)
        if not value.rows:
            return self._integers(sizes)
        rows = self._node("Shape", ops.slot_name(first), end=1)
        if sizes[0] != first.shape[0]:  # regrouped: each of the batch's rows has become several
            rows = self._node("Mul", rows, self._integers([sizes[0] // first.shape[0]]))
        return self._node("Concat", rows, self._integers(sizes[1:]), axis=0)

    def _node(self, kind: str, *inputs: str, **settings: Any) -> str:
        if (key := (kind, inputs, repr(settings))) not in self._made:
            name = self._made[key] = f"{self._layer}/{kind}_{len(self._made)}"
            self.graph.node.append(helper.make_node(kind, inputs, [name], name, **settings))
        return self._made[key]

    def _array(self, numbers: Any, dtype: DType) -> str:
        array = np.array(numbers, dtype)
        if (key := (dtype, array.shape, array.tobytes())) not in self._made:
            name = self._made[key] = f"constants/{len(self._made)}"
            self.graph.initializer.append(numpy_helper.from_array(array, name))
        return self._made[key]

    def _integers(self, numbers: Sequence[int]) -> str:
        return self._array(numbers, INT)


def _tensor(name: str, value: Value, order: Shape) -> Tensor:
    return Tensor(name, _permuted(_free_shape(value), order), order)


def _free_shape(value: Value) -> Shape:
    return (-1, *value.shape[1:]) if value.rows else value.shape


def _natural_order(value: Value) -> Shape:
    return tuple(range(len(value.shape)))


def _permuted(shape: Shape, order: Shape) -> Shape:
    return tuple(shape[axis] for axis in order)


def _type(dtype: DType) -> int:
    return helper.np_dtype_to_tensor_dtype(dtype)
