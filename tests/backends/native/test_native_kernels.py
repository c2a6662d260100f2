"""What test_ops.py does not reach in the C kernels: their methods, ranges and other compilers."""

import importlib.util
import os
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

import numpy as np
import pytest
from helpers import ROOT, as_outputs, backend_for, compute, relative_error
from product_cases import GCC_WITH_AMX_IN_C, VALUES, products

from mininet.backends import host
from mininet.backends.native import amx, threads
from mininet.backends.native.kernel_cache import preamble
from mininet.compiler import ops
from mininet.compiler.program import compile_program

TOLERANCES = {"float64": 1e-13, "float32": 1e-6}
ZIG = f"{sys.executable} -m ziglang cc"
needs_zig = pytest.mark.skipif(
    not importlib.util.find_spec("ziglang"), reason="needs the native extra"
)
needs_gcc = pytest.mark.skipif(
    sys.platform != "linux" or not shutil.which("gcc"), reason="needs Linux and gcc"
)


def test_the_cpu_is_compiled_where_these_tests_run():
    """Otherwise they would all compare NumPy with itself."""
    assert backend_for("cpu").kind == "native", "install a C compiler, or the native extra"


@pytest.mark.parametrize("values", VALUES)
@pytest.mark.parametrize("dtype", TOLERANCES)
@pytest.mark.parametrize("count", [1, 3])
def test_products_of_any_values_equal_numpy(monkeypatch, values, dtype, count):
    monkeypatch.setattr(host, "threads", lambda ranks: count)
    monkeypatch.setattr(threads, "_LEAST_PART", 1)
    made, arrays, wanted = products(values, dtype)
    for found, right in zip(compute(made, arrays, backend_for("cpu")), wanted, strict=True):
        assert relative_error(found, right) <= TOLERANCES[dtype]


@pytest.mark.parametrize("values", ["dense", "sparse", "bits", "spins"])
@pytest.mark.parametrize("bad", [np.nan, np.inf])
def test_a_product_does_not_hide_a_value_that_is_not_finite(values, bad):
    """The value meets a 1 in the right operand, because the sparse method skips zeros."""
    made, arrays, _ = products(values, "float32")
    for n, name in enumerate(arrays):
        arrays[name] = arrays[name].copy()
        arrays[name][-1, -1] = 1 if n % 2 else bad
    assert not any(np.isfinite(x).all() for x in compute(made, arrays, backend_for("cpu")))


@pytest.mark.parametrize("name", ["exp", "log", "sigmoid", "tanh", "softplus", "sqrt", "cos"])
def test_functions_are_exact_to_a_few_roundings_over_their_whole_range(name):
    sizes = np.concatenate([np.geomspace(1e-30, 1e30, 5001), np.linspace(0, 100, 5001)])
    x = np.concatenate([sizes, -sizes, [np.nan, np.inf, -np.inf]]).astype("f4")
    x = x[abs(x) < 7] if name == "cos" else x  # it takes only angles, for draws and schedules
    single, double = (ops.apply(name, ops.slot("x", x.shape, np.dtype(t))) for t in ("f4", "f8"))
    (found,) = compute([single], {"x": x}, backend_for("cpu"))
    (wanted,) = compute([double], {"x": x})
    with np.errstate(over="ignore"):
        wanted = wanted.astype("f4")
    np.testing.assert_allclose(found, wanted, rtol=5e-7, atol=3e-7 if name == "cos" else 2**-125)


@pytest.mark.parametrize(
    ("name", "x", "absolute"),
    [
        ("erfcx", np.r_[np.geomspace(1e-30, 1e30, 5001), np.linspace(-3, 30, 5001)], 0),
        ("probit", np.r_[np.geomspace(1e-37, 1, 5001), np.linspace(0, 1, 5001)], 1e-6),
    ],
)
def test_the_functions_of_rectified_units_in_single_precision(name, x, absolute):
    x = np.append(x, np.nan).astype("f4")
    single, double = (ops.apply(name, ops.slot("x", x.shape, np.dtype(t))) for t in ("f4", "f8"))
    (found,), (wanted,) = (
        compute([single], {"x": x}, backend_for("cpu")),
        compute([double], {"x": x}),
    )
    np.testing.assert_allclose(found, wanted, rtol=1e-6, atol=absolute)


@pytest.mark.parametrize("dtype", ["f4", "f8"])
def test_only_the_logarithms_of_draws_go_unchecked(dtype):
    step, like = ops.slot("step", (), ops.INT), ops.slot("x", (37, 45), np.dtype(dtype))
    log, backend = partial(ops.apply, "log"), backend_for("cpu")
    draw = ops.uniform(1, step, step, like)
    values = [log(-log(draw)), log(log(draw)), log(-draw), log(draw * 0)]
    launches = compile_program(as_outputs(values[:1]), backend).launches
    assert sum(backend._jobs([x])[0].code.text.count("unchecked_log(") for x in launches) == 2
    with np.errstate(all="ignore"):
        wanted = compute(values, {"step": 3})
    np.testing.assert_allclose(compute(values, {"step": 3}, backend), wanted, rtol=0, atol=2e-6)


def check_every_kernel(compiler, *arguments, **variables):
    line = [sys.executable, "-m", "tests.backends.native.every_kernel", *arguments]
    path = os.pathsep.join([str(ROOT / "tests"), *sys.path])
    environment = os.environ | {"CC": compiler, "PYTHONPATH": path} | variables
    done = subprocess.run(line, cwd=ROOT, env=environment, capture_output=True, text=True)
    return done.returncode, done.stderr


def sanitised(*arguments, compiler="gcc"):
    library = subprocess.check_output(["gcc", "-print-file-name=libasan.so"], text=True).strip()
    if not Path(library).is_absolute():
        pytest.skip("this gcc has no AddressSanitizer")
    variables = {"LD_PRELOAD": library, "ASAN_OPTIONS": "detect_leaks=0"}
    return check_every_kernel(
        f"{compiler} -fsanitize=address", "--guarded", *arguments, **variables
    )


@needs_gcc
def test_no_kernel_touches_memory_outside_its_own_arrays():
    assert sanitised() == (0, "")


@needs_gcc
def test_nor_do_the_kernels_for_matrix_units():
    assert sanitised("--amx", "--hand-written", compiler=GCC_WITH_AMX_IN_C) == (0, "")


@needs_gcc
def test_the_sanitizer_notices_an_array_that_is_one_element_short():
    status, said = sanitised("--short")
    assert status and "AddressSanitizer" in said


@needs_gcc
@pytest.mark.parametrize("size", [16, 32, 64], ids=["as NEON", "as AVX2", "as AVX-512"])
def test_vectors_of_every_width_give_the_same_results(size):
    assert check_every_kernel(f"gcc -DVECTOR_BYTES={size}", "--hand-written") == (0, "")


@needs_zig
def test_the_native_extra_compiles_every_kernel(tmp_path):
    assert check_every_kernel("", PATH=str(tmp_path)) == (0, "")


@needs_zig
@pytest.mark.parametrize("target", ["aarch64-macos", "aarch64-linux-gnu", "x86_64-windows-gnu"])
def test_every_kernel_compiles_for_other_systems(target, tmp_path):
    compiler, out = f"{ZIG} -target {target}", str(tmp_path / "kernels.o")
    assert check_every_kernel(compiler, "--compile-only", OBJECT_FILE=out) == (0, "")


@needs_zig
def test_the_native_extra_compiles_the_real_matrix_instructions(tmp_path):
    line = [*ZIG.split(), "-target", "x86_64-linux-gnu", "-march=sapphirerapids", "-O2", "-c"]
    source = preamble(("threads", *amx.FILES), "float")
    line += ["-o", tmp_path / "kernels.o", "-x", "c", "-"]
    subprocess.run(line, input=source, text=True, check=True)
