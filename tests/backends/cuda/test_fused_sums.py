"""Sums of elementwise expressions, and sums derived from others, against the plain op list."""

import numpy as np
import pytest
from emulated_gpu import on_any_gpu, open_gpu
from helpers import (
    DATA,
    as_outputs,
    compile_kernels,
    compiled_run,
    compute,
    datasets,
    execute,
    fit,
    model_of,
    options_for,
    relative_error,
    shipped,
)

from mininet import RunError
from mininet.backends.cuda.devices import CudaPlatform
from mininet.backends.cuda.fused_sums import FusedSums
from mininet.backends.cuda.planner import CudaPlanner
from mininet.backends.cuda.steps import CUDA
from mininet.compiler import View, ops
from mininet.compiler.program import compile_program

SINGLE = np.dtype(np.float32)
RESIDUAL = f"""{DATA}
layer {{ name: "image" input: "x" reshape {{ shape: [1, 3, 4] }} }}
layer {{ name: "a" input: "image" conv {{ filters: 8 kernel: 3 pad: 1 use_bias: false }} }}
layer {{ name: "a_norm" input: "a" batch_norm {{}} activation: RELU }}
layer {{ name: "pool" input: "a_norm" pool {{ kernel: 2 stride: 1 }} }}
layer {{ name: "b" input: "pool" conv {{ filters: 6 kernel: 1 use_bias: false }} }}
layer {{ name: "b_norm" input: "b" batch_norm {{}} }}
layer {{ name: "c" input: "pool" conv {{ filters: 6 kernel: 3 pad: 1 use_bias: false }} }}
layer {{ name: "c_norm" input: "c" batch_norm {{ affine: false }} }}
layer {{ name: "both" input: ["b_norm", "c_norm"] add {{}} activation: RELU }}
layer {{ name: "logits" input: "both" dense {{ units: 3 }} }}
layer {{ name: "loss" input: ["logits", "y"] softmax_loss {{}} }}
solver {{ steps: 2 batch_size: 9 learning_rate: 0.1 momentum: 0.9 }}
"""


@pytest.fixture
def at_any_size(monkeypatch):
    monkeypatch.setitem(vars(CUDA), "vectors", CUDA.vectors._replace(least_elements=20))


def launches_of(values):
    return compile_program(as_outputs(values), CudaPlanner((9, 0), options_for())).launches


def operands(*shapes):
    draw = np.random.default_rng(0)
    arrays = {str(n): draw.normal(size=x).astype(SINGLE) for n, x in enumerate(shapes)}
    return [ops.slot(name, x.shape, SINGLE, x.ndim > 1) for name, x in arrays.items()], arrays


def down(x):
    return ops.reduce("sum", x, 0, len(x.shape) - 1)


@on_any_gpu
@pytest.mark.parametrize(
    "shape", [(21, 1), (5, 7), (3, 5, 6), (2, 3, 131, 8), (67, 1028), (9001, 3)]
)
def test_sums_that_share_arrays_share_a_pass(at_any_size, gpu, shape):
    each_row = (shape[0], *[1] * (len(shape) - 1))
    (x, y, mean, weight), arrays = operands(shape, shape, shape[-1:], each_row)
    centred = x - mean
    values = [
        down(centred * centred),
        down(centred * y * weight),
        down(y),
        down(x * x),
        centred + y,
    ]
    launches = launches_of(values)
    assert [len(x.outputs) for x in launches if isinstance(x.op, FusedSums)] == [3, 1]
    found = compute(values, arrays, open_gpu(gpu))
    assert max(map(relative_error, found, compute(values, arrays))) < 1e-4


@on_any_gpu
def test_a_linear_sum_of_summed_arrays_reads_no_array(at_any_size, gpu):
    (x, y, a, b), arrays = operands((50, 3, 7), (50, 3, 7), (7,), (7,))
    values = [down(x), down(y), down(-(x * a + (y - b) * 2 - ops.broadcast_like(a, x)))]
    reads = [z for each in launches_of(values) for z in each.inputs if z.size == x.size]
    assert len(reads) == 2
    found = compute(values, arrays, open_gpu(gpu))
    assert max(map(relative_error, found, compute(values, arrays))) < 1e-5


@on_any_gpu
@pytest.mark.parametrize("summed_before", [False, True])
def test_a_check_for_nan_that_only_a_sum_reads_is_kept(at_any_size, gpu, summed_before):
    (x,), arrays = operands((50, 4))
    arrays["0"][7, 1], flag = np.inf, ops.slot("flag", (), ops.INT)
    values = [down(x)] * summed_before
    values.append(down(ops.watch(x, ops.constant(0, ops.INT), 5, flag) * 2))
    assert execute(as_outputs(values), arrays | {"flag": np.array(99)}, open_gpu(gpu))["flag"] == 5


@pytest.fixture
def on_gpu(work, at_any_size, monkeypatch, gpu):
    if gpu == "emulated":

        def emulated(self, number, options, ranks, note=""):
            return open_gpu(gpu, bfloat16=options.precision == "BFLOAT16")

        monkeypatch.setattr(CudaPlatform, "open", emulated)


@on_any_gpu
@pytest.mark.parametrize(
    ("settings", "error"),
    [({}, 1e-4), ({"solver.micro_batch": 5}, 1e-4), ({"precision": "BFLOAT16"}, 0.05)],
    ids=str,
)
def test_a_residual_net_takes_the_same_steps(on_gpu, settings, error):
    settings = {"precision": "FLOAT32"} | settings
    launches = compiled_run(model_of(RESIDUAL, settings)).stages[0].step.passes[0].program.launches
    assert sum(isinstance(x.op, FusedSums) for x in launches) >= 5
    found = datasets(fit(RESIDUAL, "gpu", "cuda", settings).checkpoint)
    wanted = datasets(fit(RESIDUAL, "cpu", "numpy", settings | {"precision": "FLOAT32"}).checkpoint)
    for name in wanted:
        assert relative_error(found[name], wanted[name]) < error, name


@on_any_gpu
def test_an_overflow_before_batch_norm_is_named(on_gpu):
    with pytest.raises(RunError, match='"b"'):
        fit(RESIDUAL, device="cuda", settings={"layer.b.conv.weight.constant": 3e38})


def test_resnet_18_passes_over_each_layers_maps_at_most_13_times(work):
    model = shipped("benchmarks/resnet18").set("precision", "BFLOAT16").set("solver.batch_size", 64)
    program = compiled_run(model).stages[0].step.passes[0].program
    maps = sum(
        x.outputs[0].nbytes for x in program.launches if getattr(x.op, "makes", "") == "maps"
    )
    own = [x for x in program.launches if type(x.op).__name__ in ("Fused", "Reduce", "FusedSums")]
    arrays = [y for x in own if x.origin.phase != "update" for y in (*x.inputs, *x.outputs)]
    assert sum(x.nbytes for x in arrays if isinstance(x, View)) < 13 * maps
    compile_kernels([program], 90)
