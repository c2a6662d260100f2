"""Ops for products in float16: conversions, whose kernels are in float16.cu, and the product."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from mininet.backends.codegen.dialect import listed
from mininet.backends.cuda.steps import CUDA, Call, Gemm, KernelOp, Matrix, call
from mininet.compiler import Argument, Op, Shape, Value, View, aligned, ops

FLOAT16, SINGLE = np.dtype(np.float16), np.dtype(np.float32)
PADDING = 64  # rows are padded to a multiple of this, which is 128 bytes
_MAGNITUDES = 512  # as in float16.cu


class Scaled(NamedTuple):
    """A matrix as padded float16 numbers, and the scalar to multiply them by."""

    halves: Value
    scale: Value


@dataclass(frozen=True)
class Magnitudes(KernelOp):
    """The largest magnitude in each of several parts of a matrix. `scale_of` reads them."""

    def call(self, inputs: Sequence[Argument], outputs: Sequence[View]) -> Call:
        width = CUDA.vector_width(inputs[0].dtype, inputs[0].size)
        line = f"find_magnitudes<{inputs[0].size // width}>(packs<{width}>(in0), out0);"
        return call("Magnitudes", [line], (_MAGNITUDES,), inputs, outputs)


@dataclass(frozen=True)
class ToFloat16(KernelOp, ops.MultiOutput):
    """(matrix, and to scale it, its magnitudes): the two parts of a `Scaled`."""

    transposed: bool
    shape: Shape

    def call(self, inputs: Sequence[Argument], outputs: Sequence[View]) -> Call:
        sizes, (rows, pitch) = [*inputs[0].shape, self.transposed], self.shape
        body = [f"const float scale = {'scale_of(in1)' if len(inputs) > 1 else 1};"]
        halves, *scales = (f"out{self.picked.index(n)}" for n in range(len(outputs)))
        body.append(f"to_float16<{listed([*sizes, rows, pitch])}>(in0, scale, {halves});")
        body += [f"if (blockIdx.x + threadIdx.x == 0) *{x} = scale;" for x in scales]
        grid = (math.ceil(rows / PADDING) * pitch // PADDING,)
        return call("ToFloat16", body, grid, inputs, outputs)


@dataclass(frozen=True)
class PaddedProduct(Op):
    """cuBLAS's product of the first rows and columns of two float16 matrices, in float32.

    A result of three axes has one product for each of several equal parts of the inner dimension.
    """

    transposes: tuple[bool, bool]
    depth: int  # of one part

    def multiplications(self, inputs: Sequence[Shape], output: Shape) -> int:
        return math.prod(output) * self.depth

    def step(self, inputs: Sequence[View], out: View, scratch: View) -> Gemm:
        (parts, rows, columns), (a, b), turned = (1, *out.shape)[-3:], inputs, self.transposes
        left = Matrix(a, a.shape[1], self.depth * (a.shape[1] if turned[0] else 1), turned[0])
        right = Matrix(b, b.shape[1], self.depth * (1 if turned[1] else b.shape[1]), turned[1])
        result = Matrix(out, columns, rows * columns)
        return Gemm(left, right, result, (rows, columns, self.depth), scratch, parts)


def stored(weight: Value) -> tuple[Value, bool]:
    """Return the array behind a weight, and whether the weight is tied to it as its transpose."""
    transposed = isinstance(weight.op, ops.Transpose)
    return weight.inputs[0] if transposed else weight, transposed


def magnitudes(matrix: Value) -> Value:
    return Value(Magnitudes(), (matrix,), (_MAGNITUDES,), SINGLE)


def scaled(matrix: Value, transposed: bool = False) -> Scaled:
    shape = tuple(aligned(side, PADDING) for side in matrix.shape[:: -1 if transposed else 1])
    like = [ops.constant(0, FLOAT16, shape), ops.constant(0, SINGLE)]
    op = ToFloat16(transposed, shape)
    return Scaled(*ops.multi_output(op, [matrix, magnitudes(matrix)], like))


def unscaled(states: Value) -> Scaled:
    shape = (states.shape[0], aligned(states.shape[1], PADDING))
    like = ops.constant(0, FLOAT16, shape, states.rows)
    (halves,) = ops.multi_output(ToFloat16(False, shape), [states], [like])
    return Scaled(halves, ops.constant(1, SINGLE))
