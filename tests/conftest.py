r"""Fixtures and options for all the tests.

An arena hides overruns, so for NVIDIA's memcheck each array gets its own allocation:

    compute-sanitizer --tool memcheck pytest -n 0 -m gpu --own-allocations \
        tests/compiler/test_{ops,rewrites}.py tests/layers/test_layers.py \
        tests/backends/test_convolution.py tests/backends/cuda/test_{fused_*,resident_sweeps}.py

Run `--tool racecheck` without a kernel filter. With cuBLAS's kernels filtered out, it stops with an
internal error (seen with CUDA 13.0 on an H100).
"""

import os
import sys
import tempfile
from functools import cache

import helpers
import numpy as np
import pytest

from mininet import InputError
from mininet.backends.base import Options
from mininet.backends.devices import open_backend
from mininet.backends.native import kernel_cache
from mininet.backends.opencl import drivers


@cache
def why_not(device):
    try:
        open_backend(device, Options()).close()
    except InputError as reason:
        return str(reason)
    return None


def pytest_addoption(parser):
    why = "on a GPU, give each array of a bare program its own allocation, for compute-sanitizer"
    parser.addoption("--own-allocations", action="store_true", help=why)
    why = "a checkout of the release to compare with, where git's history is not at hand"
    parser.addoption("--release", metavar="FOLDER", help=why)
    why = "fail the OpenCL tests where there is no device, rather than skip them"
    parser.addoption("--require-opencl", action="store_true", help=why)
    why = "run every test that takes a device on OpenCL too, which is slow on PoCL"
    parser.addoption("--all-on-opencl", action="store_true", help=why)


def pytest_configure(config):
    helpers.OWN_ALLOCATIONS = config.getoption("--own-allocations")
    if not hasattr(config, "workerinput"):  # the workers share compiled kernels, but not the user's
        home = tempfile.TemporaryDirectory(prefix="mininet-tests-")
        config.add_cleanup(home.cleanup)
        os.environ["XDG_CACHE_HOME"] = home.name
        kernel_cache.folder().mkdir()
    os.environ.setdefault("POCL_WORK_GROUP_METHOD", "loops")  # builds faster than vectorised ones
    if config.getoption("numprocesses"):  # the workers, which start later, take a core each
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        os.environ.setdefault("OMP_NUM_THREADS", "1")


def pytest_runtest_setup(item):
    if item.get_closest_marker("gpu") and why_not("cuda"):
        pytest.skip(why_not("cuda"))
    if item.get_closest_marker("opencl") and (reason := why_not("opencl")):
        (pytest.fail if item.config.getoption("--require-opencl") else pytest.skip)(reason)


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--all-on-opencl"):
        items[:] = [x for x in items if not x.get_closest_marker("only_if_all_on_opencl")]


@pytest.fixture(autouse=True)
def opencl_only_where_marked(request, monkeypatch):
    """So that `auto` and `doctor` find the same devices on every machine."""
    if not request.node.get_closest_marker("opencl"):
        monkeypatch.setattr(drivers, "find_devices", lambda: ([], []))
        monkeypatch.setenv("OCL_ICD_VENDORS", os.devnull)


@pytest.fixture
def quick_builds(monkeypatch):
    """PoCL takes most of a second to optimise a product, and most tests run it only briefly."""
    if not drivers.find_devices()[0][0].gpu:
        monkeypatch.setenv("PYOPENCL_BUILD_OPTIONS", "-cl-opt-disable")


@pytest.fixture(
    params=[
        "cpu",
        pytest.param("cuda", marks=pytest.mark.gpu),
        pytest.param("opencl", marks=[pytest.mark.opencl, pytest.mark.only_if_all_on_opencl]),
    ]
)
def device(request):
    return request.param


@pytest.fixture
def work(tmp_path, monkeypatch):
    """A working directory with a small learnable data set: x, y (3 classes) and t, 53 + 7 rows."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(map(os.path.abspath, sys.path)))
    kernels = kernel_cache.folder()
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    (tmp_path / "cache").mkdir()
    kernel_cache.folder().symlink_to(kernels)
    random = np.random.default_rng(0)
    prototypes = random.random((3, 12)) < 0.5
    for suffix, rows in [("", 53), ("_test", 7)]:
        y = random.integers(3, size=rows)
        x = (prototypes[y] * 200 + random.integers(56, size=(rows, 12))).astype(np.uint8)
        np.save(f"x{suffix}.npy", x)
        np.save(f"y{suffix}.npy", y)
        np.save(f"t{suffix}.npy", random.normal(size=(rows, 2)))
    return tmp_path


@pytest.fixture
def mixed(work):
    draw = np.random.default_rng(0)
    np.save("words.npy", draw.poisson(0.4, (53, 5)))
    np.save("words_test.npy", draw.poisson(0.4, (7, 5)))
    np.save("w.npy", draw.random(53))
