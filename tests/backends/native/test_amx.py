"""Products on Intel's matrix units: on the real ones if there are any, and otherwise in plain C."""

import json
import shutil
import sys
from functools import cache
from pathlib import Path

import numpy as np
import pytest
from helpers import (
    DBM,
    as_outputs,
    assert_same_bits,
    backend_for,
    compute,
    datasets,
    fit,
    relative_error,
)
from product_cases import GCC_WITH_AMX_IN_C, VALUES, products
from sweep_cases import Case

from mininet.backends import host
from mininet.backends.native import amx, sweeps, threads
from mininet.boltzmann.units import Binary, Categorical, Gaussian, Spin
from mininet.compiler import ops
from mininet.compiler.program import compile_program
from mininet.compiler.sweeps import Edge

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not shutil.which("gcc"), reason="needs Linux and gcc"
)


@cache
def has_real_units():
    return "AMX" in backend_for("cpu", tf32=True).description


@pytest.fixture(autouse=True)
def even_for_small_work(monkeypatch):
    if not has_real_units():
        monkeypatch.setenv("CC", GCC_WITH_AMX_IN_C)
    monkeypatch.setattr(host, "threads", lambda ranks: 3)
    monkeypatch.setattr(threads, "_LEAST_PART", 1)
    monkeypatch.setattr(amx, "LEAST_ROWS", 1)
    monkeypatch.setattr(amx, "LEAST_SIDE", 1)


def on_amx(values, arrays):
    return compute(values, arrays, backend_for("cpu", tf32=True))


def kernels_of(values, backend):
    launches = compile_program(as_outputs(values), backend).launches
    return [code.name for x in launches for job in backend._jobs(x) for code in job.codes()]


def product_of(states, weights, gradient=False):
    """Return states @ weights, and its arrays. A gradient makes the transpose."""
    arrays = {"a": weights, "b": states.T} if gradient else {"a": states, "b": weights}
    a, b = (ops.slot(name, x.shape, np.dtype("f4")) for name, x in arrays.items())
    return [ops.matmul(a, b, transpose_a=gradient)], arrays


@pytest.mark.parametrize("values", VALUES)
@pytest.mark.parametrize("count", [1, 3])
def test_products_of_any_values_equal_numpy(monkeypatch, values, count):
    monkeypatch.setattr(host, "threads", lambda ranks: count)
    made, arrays, wanted = products(values, "float32")
    assert "amx_product" in kernels_of(made, backend_for("cpu", tf32=True))
    for found, right in zip(on_amx(made, arrays), wanted, strict=True):
        assert relative_error(found, right) <= 1e-6


@pytest.mark.parametrize("gradient", [False, True])
def test_each_weight_is_rounded_by_the_largest_of_its_own_column(gradient):
    draw = np.random.default_rng(0)
    weights = (draw.normal(size=(101, 45)) * np.geomspace(1e-25, 50, 45)).astype("f4")
    weights[:, :3] = draw.choice([-1, 1], (101, 3)) * [np.nextafter(np.float32(2), 0), 1.98, 255.9]
    (found,) = on_amx(*product_of(np.eye(101), weights, gradient))
    error = abs((found.T if gradient else found) - weights).max(0) / abs(weights).max(0)
    assert error.max() <= 1.02 * 2**-23
    assert error[3:].min() > 0, "the matrix units were not used"


@pytest.mark.parametrize("gradient", [False, True])
@pytest.mark.parametrize("large", [256, -1e30])
def test_a_large_weight_costs_the_small_ones_no_precision(gradient, large):
    weights = np.random.default_rng(0).normal(size=(101, 45)).astype("f4")
    weights[-1, -1] = large
    (found,) = on_amx(*product_of(np.eye(101), weights, gradient))
    np.testing.assert_array_equal(found.T if gradient else found, weights)


@pytest.mark.parametrize("operand", ["a", "b"])
@pytest.mark.parametrize("bad", [np.nan, np.inf])
def test_a_value_that_is_not_finite_is_not_hidden(operand, bad):
    values, arrays = product_of(np.ones((101, 70)), np.ones((70, 45)))
    arrays[operand][-1, -1] = bad
    assert not np.isfinite(on_amx(values, arrays)[0][-1, -1])


def test_the_longest_sums_do_not_overflow():
    values, arrays = product_of(np.ones((49, 1 << 14)), np.full((1 << 14, 3), -1.97, "f4"))
    assert "amx_product" in kernels_of(values, backend_for("cpu", tf32=True))
    np.testing.assert_allclose(on_amx(values, arrays)[0], -1.97 * (1 << 14), rtol=2e-7)


CHAINS = [
    Case(101, (133, 45)),
    Case(101, (70, 33, 65), (Edge(1, 0), Edge(0, 2)), (Spin(), Binary(), Spin()), extras=True),
    Case(101, (63, 37), units=(Categorical(21), Binary())),
    Case(101, (35, 67), units=(Gaussian(), Binary())),
]


@pytest.mark.parametrize("case", CHAINS, ids=lambda case: str(case.sizes))
def test_chains_draw_the_same_states_and_split_each_weight_once_a_direction(case):
    values, arrays = case.build(sampling=True)
    kernels = kernels_of(values, backend_for("cpu", tf32=True))
    assert "run_tiles" in kernels and "product" not in kernels
    assert kernels.count("split_weights") == 2 * len(case.edges)
    for state, wanted in zip(on_amx(values, arrays), compute(values, arrays), strict=True):
        np.testing.assert_allclose(state, wanted, rtol=0, atol=2e-5)


def test_weights_beyond_the_shared_memory_take_the_plain_product(monkeypatch):
    monkeypatch.setattr(amx, "MOST_SHARED_BYTES", 50_000)  # enough for one direction
    (values, arrays), backend = CHAINS[0].build(sampling=True), backend_for("cpu", tf32=True)
    assert {"product", "amx_product"} <= set(kernels_of(values, backend))
    for state, wanted in zip(
        compute(values, arrays, backend), compute(values, arrays), strict=True
    ):
        np.testing.assert_array_equal(state, wanted)
    assert 0 < backend._shared_bytes <= 50_000


def test_chains_take_shorter_tiles_than_they_do_without_them():
    values, arrays = Case(3 * sweeps.LEAST_ROWS_WITH_AMX, (133, 45)).build(sampling=True)
    assert "run_tiles" in kernels_of(values, backend_for("cpu", tf32=True))
    assert "run_tiles" not in kernels_of(values, backend_for("cpu"))
    assert_same_bits(*(dict(enumerate(run(values, arrays))) for run in (on_amx, compute)))


def test_full_precision_and_mean_field_do_without_them():
    assert "amx_product" not in kernels_of(CHAINS[0].build(True)[0], backend_for("cpu"))
    assert "amx_product" not in kernels_of(CHAINS[0].build(False)[0], backend_for("cpu", tf32=True))


def test_a_system_that_refuses_them_gets_the_plain_product(monkeypatch):
    monkeypatch.setattr(amx, "requested", lambda kernels: False)
    backend = backend_for("cpu", tf32=True)
    assert "AMX" not in backend.description
    assert "amx_product" not in kernels_of(CHAINS[0].build(True)[0], backend)


def test_a_run_resumes_to_equal_bits_and_plans_no_memory_for_split_weights(mixed, monkeypatch):
    monkeypatch.setattr(sweeps, "LEAST_ROWS", 1)
    monkeypatch.setattr(sweeps, "LEAST_ROWS_WITH_AMX", 1)
    whole = datasets(fit(DBM, "whole").checkpoint)
    fit(DBM, "parts", stop_after=13)
    assert_same_bits(whole, datasets(fit(DBM, "parts", resume=True).checkpoint))
    monkeypatch.setattr(amx, "requested", lambda kernels: False)
    fit(DBM, "plain")
    plans = [json.loads(Path(x, "plan.json").read_text()) for x in ("whole", "plain")]
    assert plans[0]["parts"] == plans[1]["parts"]
