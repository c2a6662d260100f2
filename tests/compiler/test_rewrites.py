"""The fast paths that rewrite values and need no kernel of their own, against the plain op list."""

import numpy as np
import pytest
from helpers import as_outputs, backend_for, compute, execute, in_eighths, plain

from mininet.compiler import ops, windows
from mininet.compiler.fusion import Fused
from mininet.compiler.gradients import gradients
from mininet.compiler.program import compile_program
from mininet.compiler.scaling import scale_after_summing
from mininet.compiler.windows import Axis

FLAG = ops.slot("flag", (), ops.INT)
WINDOWS = [
    (Axis(7, 3, 2, 2), Axis(9, 5, 2, 2)),  # a pixel left over, and a window overhanging
    (Axis(7, 3, 3, 2), Axis(9, 5, 3, 2, 1)),
    (Axis(7, 7, 3, 1, 1), Axis(9, 3, 1, 3)),
]


def slots_for(**shapes):
    draw = np.random.default_rng(0)
    arrays = {name: in_eighths(draw.normal(size=shape)) for name, shape in shapes.items()}
    dtype = np.dtype("f4")
    return [ops.slot(name, x, dtype, rows=len(x) > 1) for name, x in shapes.items()], arrays


def pooled_layer(window, kind="max", floor=0, also_read=False):
    pooled = (3, window[0].results, window[1].results, 5)
    (x, bias, seed), arrays = slots_for(x=(3, 7, 9, 5), bias=(5,), seed=pooled)
    active = ops.apply("maximum", x + bias, floor)
    active = ops.watch(active, ops.constant(0, ops.INT), 4, FLAG)
    y = windows.pool(kind, active, window)
    values = [y, *gradients(y, [x, bias], seed).values(), *[active] * also_read]
    return values, arrays | {"flag": np.array(9)}


def fused_sizes(values, backend):
    launches = compile_program(as_outputs(values), backend).launches
    return [x.outputs[0].size for x in launches if isinstance(x.op, Fused)]


@pytest.mark.parametrize("window", WINDOWS)
@pytest.mark.parametrize(
    "settings", [{}, {"floor": 0.5}, {"also_read": True}, {"kind": "average"}], ids=str
)
def test_work_moved_past_a_pool_equals_the_plain_list(device, window, settings):
    values, arrays = pooled_layer(window, **settings)
    found = compute(values, arrays, backend_for(device))
    for each, wanted in zip(found, compute(values, arrays), strict=True):
        np.testing.assert_allclose(each, wanted, atol=1e-5)


def test_nothing_elementwise_is_left_at_a_max_pools_operand():
    values, arrays = pooled_layer(WINDOWS[0])
    assert arrays["x"].size in fused_sizes(values, plain())
    assert set(fused_sizes(values, backend_for("numpy"))) == {arrays["seed"].size}


@pytest.mark.parametrize("bad", [np.nan, np.inf])
def test_a_pool_does_not_hide_what_is_not_finite(device, bad):
    values, arrays = pooled_layer(WINDOWS[1])
    assert execute(as_outputs(values), arrays, backend_for(device))["flag"] == 9
    arrays["x"][1, 3, 4, 2] = bad
    assert execute(as_outputs(values), arrays, backend_for(device))["flag"] == 4


@pytest.mark.parametrize("also_read", [False, True])
def test_a_factor_moves_to_the_sums_only_if_nothing_else_reads_the_rows(device, also_read):
    (a, b), arrays = slots_for(a=(11, 7), b=(11, 3))
    scaled = a * -0.3
    values = [ops.matmul(scaled, b, True), ops.matmul(b, scaled, True)]
    values += [ops.reduce("sum", scaled, 0, 1), *[ops.sum_each_row(scaled)] * also_read]
    backend = backend_for(device, fast_paths=[scale_after_summing])  # on the CPU it does not pay
    assert (a.size in fused_sizes(values, backend)) == also_read
    for each, wanted in zip(compute(values, arrays, backend), compute(values, arrays), strict=True):
        np.testing.assert_allclose(each, wanted, atol=1e-5)
