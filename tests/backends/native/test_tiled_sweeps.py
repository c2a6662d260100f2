"""Sweeps that take a tile of chains to a thread, against the plain op list on NumPy."""

from dataclasses import replace

import numpy as np
import pytest
from helpers import (
    as_outputs,
    assert_same_bits,
    backend_for,
    compute,
    execute,
    plain,
    relative_error,
)
from sweep_cases import CASES, Case

from mininet.backends import host
from mininet.backends.native.reductions import OneHotArgmax
from mininet.backends.native.sweeps import LEAST_ROWS
from mininet.backends.native.tiles import Tiled
from mininet.boltzmann.units import Binary, Categorical, Gaussian, NoisyRelu
from mininet.compiler import ops
from mininet.compiler.program import compile_program

# Rows and threads: one tile, a short last tile, and more tiles than threads.
every_tiling = pytest.mark.parametrize(("rows", "threads"), [(25, 1), (101, 3), (601, 2)])
DISCRETE = [*CASES[:7], Case(1, (63, 10), units=(Categorical(21), Binary()), extras=True)]
REAL = Case(1, (13, 37), units=(Gaussian(), NoisyRelu()))


def named(case):
    return "-".join(map(str, case.sizes))


def tilings(values, backend):
    launches = compile_program(as_outputs(values), backend).launches
    return [x.op for x in launches if isinstance(x.op, Tiled)]


@pytest.fixture
def backend(monkeypatch, threads):
    monkeypatch.setattr(host, "threads", lambda ranks: threads)
    return backend_for("cpu")


@every_tiling
@pytest.mark.parametrize("case", [*DISCRETE, REAL], ids=named)
def test_mean_field_equals_the_plain_list(backend, case, rows):
    values, arrays = replace(case, rows=rows).build(sampling=False)
    assert len(tilings(values, backend)) == 1
    for state, wanted in zip(
        compute(values, arrays, backend), compute(values, arrays), strict=True
    ):
        assert relative_error(state, wanted) < 2e-6


@every_tiling
@pytest.mark.parametrize("case", [*DISCRETE, REAL], ids=named)
def test_chains_draw_the_same_states_as_the_plain_list(backend, case, rows):
    values, arrays = replace(case, rows=rows).build(sampling=True)
    assert len(tilings(values, backend)) == 1
    for state, wanted in zip(
        compute(values, arrays, backend), compute(values, arrays), strict=True
    ):
        np.testing.assert_allclose(state, wanted, rtol=0, atol=2e-5 * (case is REAL))


@every_tiling
def test_chains_advance_in_place_with_one_group_unread(backend, rows):
    values, arrays = replace(CASES[4], rows=rows).build(sampling=True)
    whole = values[0].inputs[0]
    starts = [own.state for own in whole.op.named(whole.inputs).groups]
    updates = dict(zip(starts[1:], values[1:], strict=True))
    found, wanted = (execute(updates, arrays, x, repeat=3) for x in (backend, plain()))
    assert_same_bits({name: found[name] for name in wanted}, wanted)


@pytest.mark.parametrize("threads", [1, 16])
def test_with_few_chains_the_threads_share_each_product_instead(backend, threads):
    enough, too_few = (Case(LEAST_ROWS * threads - n, (6, 5)).build(True)[0] for n in (0, 1))
    assert [x.tiles for x in tilings(enough, backend)] == [threads]
    assert not tilings(too_few, backend)
    assert not tilings(enough, plain("cpu"))


@pytest.mark.parametrize("threads", [2, 4])
def test_with_many_weights_for_each_chain_the_threads_share_each_product_too(backend):
    assert tilings(Case(100, (500, 300)).build(True)[0], backend)
    assert not tilings(Case(100, (2003, 1501)).build(True)[0], backend)


@pytest.mark.parametrize("threads", [2])
def test_a_single_sweep_stays_plain(backend):
    assert not tilings(Case(101, (6, 5), count=1).build(True)[0], backend)


@pytest.mark.parametrize("letters", [2, 5, 21, 1025])
def test_letters_are_chosen_in_one_kernel_outside_tiles_too(letters):
    sizes = (letters * (3 if letters > 1000 else 77), 10)
    case = Case(7, sizes, units=(Categorical(letters), Binary()), count=1)
    (values, arrays), backend = case.build(sampling=True), backend_for("cpu")
    assert OneHotArgmax() in [x.op for x in compile_program(as_outputs(values), backend).launches]
    found, wanted = compute(values, arrays, backend), compute(values, arrays)
    np.testing.assert_array_equal(found[0], wanted[0])


@pytest.mark.parametrize("letters", range(1, 9))
@pytest.mark.parametrize("dtype", ["f4", "f8"])
def test_log_softmax_over_few_letters_equals_numpy_far_from_zero_too(letters, dtype):
    draw = np.random.default_rng(0)
    x = draw.normal(size=(7, 37, letters)) * 5 + draw.choice([-1000, 0, 1000], (7, 37, 1))
    x[1, 1, 1:], x[-1, -1, -1] = -np.inf, np.nan
    values = [ops.log_softmax(ops.slot("x", x.shape, np.dtype(dtype)))]
    found, wanted = (compute(values, {"x": x}, *own)[0] for own in ([backend_for("cpu")], []))
    np.testing.assert_allclose(found, wanted, rtol=1e-6, atol=1e-6)


@pytest.mark.parametrize("letters", range(2, 9))
@pytest.mark.parametrize("dtype", ["f4", "f8"])
def test_the_first_of_equal_letters_is_chosen_and_nan_counts_as_the_greatest(letters, dtype):
    x = np.random.default_rng(0).choice([-np.inf, -0.0, 0, 1, 1, np.nan], (7, 37, letters))
    chosen = ops.reduce("argmax", ops.slot("x", x.shape, np.dtype(dtype)), 2, 3)
    values, backend = [Categorical(letters).states(chosen, np.dtype(dtype))], backend_for("cpu")
    assert OneHotArgmax() in [x.op for x in compile_program(as_outputs(values), backend).launches]
    (found,) = compute(values, {"x": x}, backend)
    np.testing.assert_array_equal(found.reshape(x.shape), np.eye(letters)[x.argmax(2)])
