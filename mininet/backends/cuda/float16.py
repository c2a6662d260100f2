"""Ops that convert the operands of a product to float16. The kernels are in float16.cu."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from mininet.backends.codegen.dialect import listed
from mininet.backends.cuda.steps import CUDA, Call, KernelOp, call
from mininet.compiler import Argument, Value, View, aligned, ops

FLOAT16 = np.dtype(np.float16)
PADDING = 64  # rows are padded to a multiple of this, which is 128 bytes
_MAGNITUDES = 128


@dataclass(frozen=True)
class Magnitudes(KernelOp):
    """The largest magnitude in each of several parts of a matrix. `scale_of` reads them."""

    def call(self, inputs: Sequence[Argument], outputs: Sequence[View]) -> Call:
        width = CUDA.vector_width(inputs[0].dtype, inputs[0].size)
        line = f"find_magnitudes<{inputs[0].size // width}>(packs<{width}>(in0), out0);"
        return call("Magnitudes", [line], (_MAGNITUDES,), inputs, outputs)


@dataclass(frozen=True)
class ToFloat16(KernelOp):
    """(matrix, and for weights their magnitudes): the matrix in float16, scaled and padded."""

    transposed: bool

    def call(self, inputs: Sequence[Argument], outputs: Sequence[View]) -> Call:
        sizes, (rows, pitch) = [*inputs[0].shape, self.transposed], outputs[0].shape
        scale = "scale_of(in1)" if len(inputs) > 1 else "1"
        line = f"to_float16<{listed([*sizes, rows, pitch])}>(in0, {scale}, out0);"
        grid = (math.ceil(rows / PADDING) * pitch // PADDING,)
        return call("ToFloat16", [line], grid, inputs, outputs)


def stored(weight: Value) -> tuple[Value, bool]:
    """Return the array behind a weight, and whether the weight is tied to it as its transpose."""
    transposed = isinstance(weight.op, ops.Transpose)
    return weight.inputs[0] if transposed else weight, transposed


def magnitudes(matrix: Value) -> Value:
    return Value(Magnitudes(), (matrix,), (_MAGNITUDES,), matrix.dtype)


def weights_in_float16(matrix: Value, transposed: bool) -> Value:
    shape = tuple(aligned(side, PADDING) for side in matrix.shape[:: -1 if transposed else 1])
    return Value(ToFloat16(transposed), (matrix, magnitudes(matrix)), shape, FLOAT16)


def states_in_float16(states: Value) -> Value:
    shape = (states.shape[0], aligned(states.shape[1], PADDING))
    return Value(ToFloat16(False), (states,), shape, FLOAT16, states.rows)
