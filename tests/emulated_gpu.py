"""Runs the GPU's plan and kernels on the CPU, slowly, so that their logic is tested everywhere.

It says nothing of the instructions in instructions.cu, which emulated_gpu.h stands in for.
"""

import ctypes
import platform
import shutil
import subprocess
import tempfile
from functools import cache, partial
from pathlib import Path

import numpy as np
import pytest
from helpers import backend_for, options_for

from mininet.backends.codegen.dialect import BFLOAT16
from mininet.backends.cuda.launches import LIBRARY, generate, module_source
from mininet.backends.cuda.planner import CudaPlanner
from mininet.backends.cuda.resident_sweeps import keep_weights_resident
from mininet.backends.cuda.small_products import fuse_small_products
from mininet.backends.cuda.steps import Call
from mininet.backends.in_ram import BackendInRam, repeated
from mininet.compiler import View

on_any_gpu = pytest.mark.parametrize(
    "gpu", ["emulated", pytest.param("cuda", marks=pytest.mark.gpu)]
)
_LEFT_OUT = ("types", "instructions", "small_products", "resident_sweeps")
_LAUNCHER = """
extern "C" bool run_{0}(void** arguments, const unsigned* grid, int shared_bytes) {{
  return emulated::launch({0}, arguments, grid, shared_bytes);
}}"""


def open_gpu(gpu, **options):
    """Without the fast paths that only some cards have, so that both kinds make the same plan."""
    if gpu == "emulated" and not (shutil.which("g++") and platform.system() == "Linux"):
        pytest.skip("emulating a GPU needs Linux and g++")
    backend = backend_for(gpu, **options) if gpu == "cuda" else EmulatedGpu(options_for(**options))
    special = (keep_weights_resident, fuse_small_products)
    backend.fast_paths = [x for x in backend.fast_paths if x not in special]
    return backend


class EmulatedGpu(CudaPlanner, BackendInRam):
    def __init__(self, options):
        CudaPlanner.__init__(self, (9, 0), options)
        self.threads = 1

    def has(self, library):
        return library == "cuBLAS"

    def bind(self, launches, times=1):
        steps = [step for launch in launches for step in generate(launch)]
        calls = [x for x in steps if isinstance(x, Call)]
        source = module_source(calls, [x for x in LIBRARY if x not in _LEFT_OUT])
        library = _compiled(
            source + "".join(map(_LAUNCHER.format, sorted({x.name for x in calls})))
        )
        run = [
            partial(self._launch, library, x) if x in calls else partial(self._gemm, x)
            for x in steps
        ]
        return repeated(run, times)

    def _launch(self, library, call):
        start = self._arena.ctypes.data
        values = [np.array(start + x.offset if isinstance(x, View) else x) for x in call.arguments]
        pointers = (ctypes.c_void_p * len(values))(*(x.ctypes.data for x in values))
        function = library[f"run_{call.name}"]
        function.restype = ctypes.c_bool
        grid = (ctypes.c_uint * 3)(*[*call.grid, 1, 1][:3])
        within = function(pointers, grid, call.shared_bytes)
        assert within, "a kernel wrote past its shared memory"

    def _gemm(self, step):
        def matrices(x, *shape):
            size = x.view.dtype.itemsize
            strides = [x.row_stride * size, size][:: -1 if x.transposed else 1]
            place = (self._arena, x.view.offset, (x.batch_stride * size, *strides))
            return np.ndarray((step.batches, *shape), x.view.dtype, *place)

        rows, columns, depth = step.sizes
        a, b = _widened(matrices(step.a, rows, depth)), _widened(matrices(step.b, depth, columns))
        out = matrices(step.out, rows, columns)
        with np.errstate(invalid="ignore"):
            total = a @ b + (_widened(out) if step.adds else 0)
        if out.dtype == BFLOAT16:
            out, total = out.view("u2"), (total.astype("f4").view("u4") + 0x8000) >> 16
        with np.errstate(over="ignore"):
            out[...] = total


def _widened(x):
    return (x.view("u2").astype("u4") << 16).view("f4") if x.dtype == BFLOAT16 else x.astype(float)


@cache
def _compiled(source):
    before, after = Path(__file__).with_suffix(".h").read_text().split("// TYPES")
    source = "\n".join([before, module_source([], ["types"]), f"//{after}", source])
    with tempfile.TemporaryDirectory() as folder:
        built = Path(folder, f"{abs(hash(source))}.so")
        flags = ["-std=c++17", "-O0", "-march=native", "-fno-strict-aliasing", "-fno-gnu-unique"]
        line = ["g++", *flags, "-shared", "-fPIC", "-o", built, "-x", "c++", "-"]
        done = subprocess.run(line, input=source, text=True, capture_output=True)
        assert not done.returncode, done.stderr
        return ctypes.CDLL(str(built))
