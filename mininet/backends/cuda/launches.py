"""Turns each launch into steps: shared kernels, kernels from the .cu files, and library calls.

The steps are plain data, so every kernel can be generated and compiled without a GPU. Kernels
include no headers, since the wheels lack some.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from importlib import resources

import numpy as np

from mininet.backends.codegen.kernels import describe
from mininet.backends.cuda import reductions
from mininet.backends.cuda.cudnn import CudnnCall, CudnnConvolution
from mininet.backends.cuda.fft_convolution import FftConvolution
from mininet.backends.cuda.float16 import PaddedProduct
from mininet.backends.cuda.fused_sums import FusedSums
from mininet.backends.cuda.gemm_convolution import GemmConvolution
from mininet.backends.cuda.steps import (
    CUDA,
    MOST_BLOCKS,
    AllReduceCall,
    Call,
    Fft,
    Gemm,
    KernelOp,
    Matrix,
    call,
    for_each,
)
from mininet.compiler import AllReduce, Launch, Multinomial, View, ops
from mininet.errors import InputError

Step = Call | Gemm | Fft | CudnnCall | AllReduceCall

OPTIONS = ("--std=c++17",)
LIBRARY = (
    "types",
    "random",
    "elementwise",
    "copies",
    "reduce",
    "windows",
    "planes",
    "small_products",
    "instructions",
    "float16",
    "group_update",
    "tile_products",
    "resident_sweeps",
)


def module_source(steps: Iterable[Step], files: Iterable[str] = LIBRARY) -> str:
    library = [resources.files(__package__).joinpath(f"{x}.cu").read_text() for x in files]
    return "\n".join([*library, *dict.fromkeys(x.source for x in steps if isinstance(x, Call))])


def generate(launch: Launch) -> Sequence[Step]:
    steps = _steps(launch)
    if any(map(_is_too_large, steps)):
        what = f'layer "{launch.origin.layer}"' if launch.origin.layer else "a batch"
        problem = f"{what} has more rows or pixels than one call on a GPU can take."
        raise InputError(f"{problem} Set solver.micro_batch, or lower the batch size.")
    return steps


def _is_too_large(step: Step) -> bool:
    if isinstance(step, Call):
        return any(size > most for size, most in zip(step.grid, MOST_BLOCKS, strict=False))
    return isinstance(step, Gemm) and max(step.sizes) >= 2**31  # cuBLAS takes them as int


def _steps(launch: Launch) -> Sequence[Step]:
    op, inputs, outputs = launch.op, launch.inputs, launch.outputs
    arrays, out = [x for x in inputs if isinstance(x, View)], outputs[0]
    match op:
        case KernelOp():
            return [op.call(inputs, outputs)]
        case ops.Matmul(transpose_a, transpose_b) | ops.BatchedMatmul(transpose_a, transpose_b):
            (rows, columns), pairs = out.shape[-2:], math.prod(out.shape[:-2])
            a, b, made = (
                Matrix(x, x.shape[-1], x.size // pairs, transposed)
                for x, transposed in zip(
                    [*arrays, out], [transpose_a, transpose_b, False], strict=True
                )
            )
            sizes = (rows, columns, arrays[0].size // pairs // rows)
            return [Gemm(a, b, made, sizes, launch.workspace, pairs)]
        case PaddedProduct():
            return [op.step(arrays, out, launch.workspace)]
        case GemmConvolution() | FftConvolution() | CudnnConvolution():
            by_role = dict(zip([op.makes, *op.operands], [out, *arrays], strict=False))
            return op.steps(by_role, launch.workspace, *arrays[2:])
        case AllReduce():
            return [AllReduceCall(tuple(op.pairs(inputs, outputs)))]
        case ops.Reduce():
            return reductions.steps(op, arrays[0], out, launch.workspace)
        case FusedSums():
            return op.steps(inputs, outputs, launch.workspace)
        case ops.LogSoftmax():
            return [reductions.log_softmax(arrays[0], out)]
        case Multinomial(key):
            edges = replace(launch.workspace, shape=out.shape, dtype=ops.DOUBLE)
            body = [f"multinomial<{out.shape[1]}>(in0, in1, subkey(in4, *in2), *in3, out0, out1);"]
            inputs = (*arrays, np.uint64(key))
            return [call("Multinomial", body, out.shape[:1], inputs, [out, edges])]
    return [for_each(kernel) for kernel in describe(CUDA, launch)]
