"""Convolutions of many shapes, checked against float64. conv-shapes.csv has Theano's shapes."""

import csv
from pathlib import Path

import numpy as np
import pytest
from helpers import (
    as_outputs,
    backend_for,
    compute,
    convolved,
    relative_error,
)

from mininet.backends.cuda.cudnn import CudnnConvolution
from mininet.backends.cuda.fft_convolution import FftConvolution
from mininet.backends.cuda.gemm_convolution import GemmConvolution
from mininet.compiler import ops, windows
from mininet.compiler.gradients import gradients
from mininet.compiler.program import compile_program
from mininet.compiler.windows import Axis, Convolution

ALGORITHMS = {"CUDNN": CudnnConvolution, "GEMM": GemmConvolution, "FFT": FftConvolution}
# TF32 keeps 10 bits of each operand, and bfloat16 keeps 7 of each result.
TOLERANCES = {"float64": 1e-12, "float32": 2e-5, "tf32": 2e-3, "bfloat16": 1e-2}


def axis(pixels, taps, stride=1, pad=0, dilation=1, more_after=0):
    results = (pixels + 2 * pad + more_after - (taps - 1) * dilation - 1) // stride + 1
    return Axis(pixels, results, taps, stride, pad, dilation)


def listed_shapes():
    with Path(__file__).with_name("conv-shapes.csv").open() as file:
        for row in csv.DictReader(file):
            full, n = row.pop("mode") == "full", {name: int(x) for name, x in row.items()}
            window = tuple(
                axis(n[side], n[f"kernel_{x}"], n[f"stride_{x}"], full * (n[f"kernel_{x}"] - 1))
                for side, x in [("height", "h"), ("width", "w")]
            )
            yield Convolution("maps", window, n["batch"], 1, n["channels"], n["filters"])


def random_shape(seed):
    draw = np.random.default_rng(seed)

    def pick(*choices):
        return int(draw.choice(choices))

    def random_axis():
        taps, dilation, pad = pick(1, 2, 3, 3, 5), pick(1, 1, 1, 2, 3), pick(0, 0, 1, 2, 4)
        pixels = max(1, (taps - 1) * dilation + 1 - 2 * pad) + pick(*range(12))
        return axis(pixels, taps, pick(1, 1, 2, 3), pad, dilation, pick(0, 0, 0, 1))

    sizes = pick(1, 2, 5), pick(1, 1, 2, 3), pick(1, 3, 4, 8, 10), pick(1, 2, 7, 8)
    return Convolution("maps", (random_axis(), random_axis()), *sizes)


# At such sizes cuDNN offers other engines, one of which is inexact.
WIDE = [Convolution("maps", (axis(28, n), axis(28, n)), 16, 1, 96, 128) for n in (3, 5)]
POINTWISE = Convolution("maps", (axis(5, 1), axis(4, 1)), 3, 2, 8, 4)
SHAPES = [*listed_shapes(), *map(random_shape, range(24)), POINTWISE, *WIDE]
every_shape = pytest.mark.parametrize("op", SHAPES, ids=map(str, range(len(SHAPES))))


def three_directions(op, dtype, algorithm="AUTO"):
    """The values, their operands, and the reference's results."""
    draw = np.random.default_rng(0)
    arrays = {x: draw.normal(size=op.shape(x)).astype("f4") for x in windows.ROLES}
    images, filters, seed = (
        ops.slot(x, op.shape(x), np.dtype(dtype), rows=x != "filters") for x in windows.ROLES
    )
    maps = windows.convolve(images, filters, op.window, algorithm)
    values = [maps, *gradients(maps, [images, filters], seed).values()]
    return values, arrays, convolved(arrays["images"], arrays["filters"], op.window, arrays["maps"])


def check(op, precision, device, algorithm="AUTO", workspace=None, **more):
    options = {"tf32": precision in ("tf32", "bfloat16"), "bfloat16": precision == "bfloat16"}
    values, arrays, wanted = three_directions(
        op, "f8" if precision == "float64" else "f4", algorithm
    )
    backend = backend_for(device, workspace=workspace, **options, **more)
    launches = compile_program(as_outputs(values), backend).launches
    made = [x.op for x in launches if isinstance(x.op, Convolution)]
    if algorithm != "AUTO" and algorithm not in backend.convolution_algorithms():
        pytest.skip(f"this machine lacks the library for {algorithm}")
    assert [isinstance(x, ALGORITHMS.get(algorithm, Convolution)) for x in made] == [True] * 3
    for found, right in zip(compute(values, arrays, backend), wanted, strict=True):
        assert relative_error(found, right) <= TOLERANCES[precision]
    return made
