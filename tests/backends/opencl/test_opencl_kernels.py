"""The kernels against NumPy: with the device's own limits, with others forced, and in Oclgrind."""

import os
import subprocess
import sys
from pathlib import Path

import convolution_cases
import numpy as np
import opencl_cases
import pytest
import sweep_cases
from helpers import ROOT, as_outputs, backend_for, compute, execute, plain
from op_cases import ZERO
from opencl_cases import LIMITS, convolutions, differences, limited, op_table, sweeps

from mininet.backends.opencl.products import TiledProducts
from mininet.compiler import DOUBLE, INT, ops
from mininet.compiler.program import compile_program
from mininet.runtime.step import NO_FAULT

pytestmark = pytest.mark.opencl
SINGLE = np.dtype(np.float32)
OCLGRIND = Path("/usr/lib/oclgrind/liboclgrind-rt-icd.so")


def device(limits=None, **options):
    with limited(LIMITS.get(limits)):
        return backend_for("opencl", **options)


@pytest.mark.parametrize("products", [False, True], ids=["others", "products"])
@pytest.mark.parametrize("limits", LIMITS)
def test_the_op_table(request, limits, products):
    if limits == "least":
        request.getfixturevalue("quick_builds")
    cases = op_table(chosen=lambda name: ("matmul" in name) == products)
    assert not differences(cases, device(limits))


def test_the_op_table_in_float64(quick_builds):
    own = device()
    if not own.limits.float64:
        pytest.skip(f"{own.description} has no float64")
    cases = op_table("float64", lambda name: "matmul" not in name or "17x33" in name)
    assert not differences(cases, own)


def test_the_op_table_in_float64_on_a_device_without_it(quick_builds):
    lacking = ("matmul", "pool", "conv", "sweeps", "gather ", "multinomial")
    lacking += ("tanh", "softplus", "erfcx", "probit")
    cases = op_table("float64", lambda name: not any(x in name for x in lacking))
    assert not differences(cases, device("card"))


@pytest.mark.parametrize(("limits", "first"), [("card", 0), ("least", 1)])
def test_convolutions(quick_builds, limits, first):
    shapes = convolution_cases.SHAPES[-27:-2][first::3]
    assert not differences(convolutions(shapes), device(limits))


def test_large_tiles():
    own = device("card")
    cases = list(convolutions(convolution_cases.WIDE[:1]))
    launches = compile_program(as_outputs(cases[0][1]), own).launches
    assert all(x.op.tiling.blocks_down * x.op.tiling.blocks_across > 1 for x in launches)
    assert not differences(cases, own)


def test_sweeps_are_one_kernel_for_each_group_and_draw_as_numpy_does():
    own, cases = device("card"), list(sweeps(sweep_cases.CASES[2:5:2], sampling=True))
    launches = compile_program(as_outputs(cases[1][1]), own).launches
    assert len(launches) == 3 * 3
    for launch in launches:
        assert isinstance(launch.op, TiledProducts)
        assert "uniform" in {x.function for x in launch.op.epilogue.instructions}
    assert not differences(cases, own)


def test_an_expression_with_more_arguments_than_a_kernel_takes():
    arrays = {str(n): np.random.default_rng(n).normal(size=(3, 5)) for n in range(40)}
    slots = [ops.slot(name, x.shape, SINGLE) for name, x in arrays.items()]
    values, own = [sum(slots[1:count], slots[0]) for count in (40, 7, 23)], device("least")
    launches = compile_program(as_outputs(values), own).launches
    assert max(len(x.inputs) + len(x.outputs) for x in launches) <= 256 // 16
    assert not differences([("sums", values, arrays)], own)


@pytest.mark.parametrize("dtype", [SINGLE, DOUBLE])
@pytest.mark.parametrize("stamp", [100, 2**32 - 3, 2**40])
def test_watch_keeps_the_lowest_mark_with_32_bit_atomics(dtype, stamp):
    x, flag = ops.slot("x", (3, 300), dtype), ops.slot("flag", (), INT)
    fine = ops.watch(ops.apply("less", x, 0), ZERO, 1, flag)
    worse = ops.watch(ops.watch(x + fine, ZERO + stamp, 2, flag), ZERO + stamp, 3, flag)
    for bad in (np.nan, np.inf, -np.inf):
        array = np.ones(x.shape)
        array[2, 299] = bad
        for before, after in [(NO_FAULT, stamp + 2), (50, 50)]:
            found = execute({x: worse}, {"x": array, "flag": before}, device("card"))
            assert found["flag"] == after


def test_float64_in_software_rounds_as_hardware_does():
    draw = np.random.default_rng(0)
    edges = np.array([0, 1, 0.5, 3, 2**53, 5e-324, 2.3e-308, 1.7e308, 1 + 2**-52, np.inf, np.nan])
    pairs = [x.ravel() for x in np.meshgrid(*[np.concatenate([edges, -edges])] * 2)]
    any_bits = draw.integers(2**64, size=(2, 20_000), dtype="u8").view("f8")
    near = draw.normal(size=(2, 20_000)) * 2.0 ** draw.integers(-30, 30, size=(2, 20_000))
    arrays = dict(zip("ab", np.concatenate([pairs, any_bits, near], axis=1), strict=True))
    arrays |= {"n": draw.integers(-(2**63), 2**63, 999), "near": near[0]}
    a, b, n, near = (ops.slot(name, x.shape, x.dtype) for name, x in arrays.items())
    names = ("add", "subtract", "multiply", "divide", "less", "equal", "maximum")
    values = [*(ops.apply(name, a, b) for name in names), ops.cast(n, DOUBLE), ops.cast(near, INT)]
    values.append(ops.cast(ops.cast(near, SINGLE), DOUBLE))
    found = compute(values, arrays, device("card"))
    for made, wanted in zip(found, compute(values, arrays, plain()), strict=True):
        np.testing.assert_array_equal(made, wanted)


def test_functions_of_float64_in_software():
    special = [0, 1, np.inf, -np.inf, np.nan, 1000, -1000]
    arrays = {"x": np.concatenate([special, np.linspace(-700, 700, 999), np.linspace(-2, 2, 999)])}
    arrays["wide"] = np.concatenate([special, np.exp(arrays["x"][7:])])
    x, wide = (ops.slot(name, each.shape, DOUBLE) for name, each in arrays.items())
    values = [ops.apply(name, x) for name in ("exp", "sigmoid")]
    values += [ops.apply(name, wide) for name in ("log", "sqrt")]
    values += [ops.apply("power", 0.999, x), ops.apply("cos", x * 0.01) + 2]
    found = compute(values, arrays, device("card"))
    for made, wanted in zip(found, compute(values, arrays), strict=True):
        np.testing.assert_allclose(made, wanted, rtol=2e-15)


@pytest.fixture
def simulate(request, tmp_path):
    if not OCLGRIND.exists():
        required = request.config.getoption("--require-opencl")
        (pytest.fail if required else pytest.skip)("needs Debian's package oclgrind")
    (tmp_path / "oclgrind.icd").write_text(str(OCLGRIND))
    variables = {"OCL_ICD_VENDORS": str(tmp_path), "PYOPENCL_NO_CACHE": "1"}
    variables |= {"OCLGRIND_DATA_RACES": "1", "OCLGRIND_UNIFORM_WRITES": "1"}
    variables |= {"OCLGRIND_MAX_ERRORS": "3", "PYTHONPATH": f"{ROOT}{os.pathsep}{ROOT}/tests"}

    def run(limits, *flags):
        own = LIMITS[limits]  # which the simulator enforces
        sizes = {"OCLGRIND_MAX_WGSIZE": own.items, "OCLGRIND_LOCAL_MEM_SIZE": own.local_bytes}
        environment = os.environ | variables | {name: str(x) for name, x in sizes.items()}
        line = [sys.executable, opencl_cases.__file__, limits, *flags]
        return subprocess.run(line, env=environment, capture_output=True, text=True)

    return run


@pytest.mark.parametrize("limits", LIMITS)
def test_oclgrind_finds_no_race_and_no_access_outside_an_array(simulate, limits):
    done = simulate(limits)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.endswith("cases, wrong: []\n")


def test_oclgrind_would_notice_an_array_that_is_too_short(simulate):
    assert "Invalid read" in simulate("least", "--short").stderr
