"""A machine's weight gradient and its update in one kernel, against the plain op list."""

import numpy as np
import pytest
from helpers import backend_for, compile_kernels, execute, options_for, plain, relative_error

from mininet.backends.cuda import machine_gradients
from mininet.backends.cuda.machine_gradients import MachineGradient
from mininet.backends.cuda.planner import CudaPlanner
from mininet.compiler import ops
from mininet.compiler.program import compile_program

# The rows of the data and of the chains, and the weight's shape.
SIZES = [(1, 1, 1, 4), (7, 13, 37, 44), (100, 128, 131, 260), (99, 100, 1027, 1100)]


def step(rows, chains, hidden, visible):
    draw, arrays = np.random.default_rng(0), {}

    def given(*shape):
        arrays[name := str(len(arrays))] = draw.normal(size=shape)
        return ops.slot(name, shape, np.dtype("f4"))

    data, model = (ops.matmul(given(n, hidden), given(n, visible), True) for n in (rows, chains))
    weight, speed = given(hidden, visible), given(hidden, visible)
    moved = speed * 0.9 + (data - model * 0.5) * given(hidden, 1) + weight * given(visible)
    return {speed: moved, weight: weight - moved * given()}, arrays


def is_fused(updates, planner):
    kinds = [type(x.op) for x in compile_program(updates, planner).launches]
    return MachineGradient in kinds and ops.Matmul not in kinds


@pytest.mark.gpu
@pytest.mark.parametrize("sizes", SIZES, ids=str)
def test_the_update_equals_that_of_the_plain_list(monkeypatch, sizes):
    monkeypatch.setattr(machine_gradients, "LEAST_WEIGHTS", 0)
    (updates, arrays), backend = step(*sizes), backend_for("cuda", tf32=True)
    assert is_fused(updates, backend) == (backend.chip.capability >= (8, 0))
    found, wanted = (execute(updates, arrays, x, repeat=2) for x in (backend, plain()))
    assert max(relative_error(found[name], wanted[name]) for name in wanted) < 1e-3


@pytest.mark.parametrize("capability", [(8, 0), (9, 0)])
def test_the_kernel_compiles(capability):
    updates, planner = step(*SIZES[-1])[0], CudaPlanner(capability, options_for(tf32=True))
    assert is_fused(updates, planner)
    compile_kernels([compile_program(updates, planner)], capability[0] * 10)


@pytest.mark.parametrize(
    ("sizes", "capability", "tf32"),
    [
        ((99, 129, 1027, 1100), (9, 0), True),
        ((99, 100, 1027, 1101), (9, 0), True),
        ((99, 100, 500, 1000), (9, 0), True),
        (SIZES[-1], (7, 5), True),
        (SIZES[-1], (9, 0), False),
    ],
    ids=str,
)
def test_the_rest_is_left_to_cublas(sizes, capability, tf32):
    assert not is_fused(step(*sizes)[0], CudaPlanner(capability, options_for(tf32)))
