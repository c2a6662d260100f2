"""Sizes that pass what one grid, or one call of cuBLAS, can take."""

import runpy
import sys
from types import SimpleNamespace

import numpy as np
import pytest
from convolution_cases import axis, check
from helpers import (
    ROOT,
    as_outputs,
    backend_for,
    compile_kernels,
    compute,
    in_eighths,
    options_for,
)

from mininet import InputError
from mininet.backends.cuda.launches import generate
from mininet.backends.cuda.planner import CudaPlanner
from mininet.backends.cuda.steps import Call, Gemm, Matrix
from mininet.compiler import View, ops
from mininet.compiler.program import compile_program
from mininet.compiler.windows import Convolution

SINGLE = np.dtype("f4")
TALLEST = 65_535 * 16  # of the products that small_products.cu can take


def program_of(values):
    return compile_program(as_outputs(values), CudaPlanner((9, 0), options_for()))


def steps_of(values):
    return [step for launch in program_of(values).launches for step in generate(launch)]


def weight_update(units):
    a, b = ops.slot("a", (2, units), SINGLE), ops.slot("b", (2, 3), SINGLE)
    return ops.matmul(a, b, True) + 1


def test_a_product_too_tall_for_a_grid_is_left_to_cublas():
    (fused,) = steps_of([weight_update(TALLEST)])
    assert fused.grid == (1, 65_535)
    assert [type(x) for x in steps_of([weight_update(TALLEST + 1)])] == [Gemm, Call]
    compile_kernels([program_of([weight_update(TALLEST + n)]) for n in (0, 1)], 90)


@pytest.mark.gpu
@pytest.mark.parametrize("units", [TALLEST, TALLEST + 1])
def test_a_tall_product_on_a_gpu(units):
    draw = np.random.default_rng(0)
    a, b = (in_eighths(draw.normal(size=(2, n))) for n in (units, 3))
    (found,) = compute([weight_update(units)], {"a": a, "b": b}, backend_for("cuda"))
    np.testing.assert_array_equal(found, a.T @ b + 1)


@pytest.mark.parametrize("shape", [(1 << 22, 40, 2), (2, 1 << 28, 2), (2, 40, 1 << 22)])
def test_no_long_axis_lies_along_a_grids_y_or_z(shape):
    x = ops.slot("x", shape, SINGLE)
    values = [ops.reduce(kind, x, n, n + 1) for kind in ("sum", "argmax") for n in range(3)]
    grids = [step.grid for step in steps_of([*values, ops.log_softmax(x), x + 1])]
    assert 1 <= max(size for grid in grids for size in (*grid[1:], 1)) <= 65_535


@pytest.mark.parametrize(
    "build",
    [ops.log_softmax, lambda x: ops.matmul(x, ops.slot("w", (40, 2), SINGLE))],
    ids=["grid", "cuBLAS"],
)
def test_what_no_call_can_take_is_refused_with_its_layer(build):
    def steps(rows):
        with ops.made_in(ops.Origin("big")):
            return steps_of([build(ops.slot("x", (rows, 40), SINGLE))])

    assert steps(2**31 - 1)
    with pytest.raises(InputError, match=r'layer "big" has more rows .* solver\.micro_batch'):
        steps(2**31)


@pytest.mark.parametrize("batches", [2, 65_280, 65_281, 140_000])
def test_cublas_gets_a_long_batch_in_pieces(monkeypatch, batches):
    """The stand-in multiplies, for each member of the batch, two numbers by one."""
    memory = np.random.default_rng(0).integers(1, 9, 5 * batches).astype(SINGLE)
    a, b, out = np.split(memory, [2 * batches, 3 * batches])

    def multiply(*arguments):
        count = arguments[20]
        assert count <= 65_535

        def operand(address, kind, row_stride, batch_stride):
            return memory[address // 4 :][: count * batch_stride].reshape(count, -1)

        operand(*arguments[16:20])[:] = operand(*arguments[11:15]) * operand(*arguments[7:11])

    cublas = SimpleNamespace(
        **dict.fromkeys(["create", "get_version", "set_stream", "set_workspace"], lambda *_: 0),
        ComputeType=SimpleNamespace(COMPUTE_32F=0, COMPUTE_64F=1),
        gemm_strided_batched_ex=multiply,
    )
    monkeypatch.setitem(sys.modules, "nvmath.bindings", SimpleNamespace(cublas=cublas))
    blas = runpy.run_path(str(ROOT / "mininet/backends/cuda/blas.py"))["Blas"](tf32=False)
    places = [(0, 2), (2, 1), (3, 2)]
    matrices = [Matrix(View(4 * x * batches, (batches, n), SINGLE), 1, n) for x, n in places]
    blas.multiply(Gemm(*matrices, (2, 1, 1), View(0, (0,), SINGLE), batches), lambda x: x.offset, 0)
    np.testing.assert_array_equal(out, a * b.repeat(2))


@pytest.mark.gpu
@pytest.mark.parametrize(
    ("algorithm", "op"),
    [
        ("FFT", Convolution("maps", (axis(384, 3), axis(384, 3)), 2, 1, 2, 2)),  # frequencies
        ("GEMM", Convolution("maps", (axis(3, 2), axis(3, 2)), 2, 70_000, 1, 2)),  # groups
    ],
    ids=["FFT", "GEMM"],
)
def test_a_convolution_of_over_65535_products_on_a_gpu(algorithm, op):
    assert check(op, "float32", "cuda", algorithm, 256 << 20)
