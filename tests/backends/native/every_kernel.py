"""Compares every C kernel with NumPy, in a process of its own, with the compiler that CC names.

--guarded       tell AddressSanitizer that each launch may touch only its own arrays
--short         and give each array an element too few, which the sanitizer must notice
--hand-written  only products, convolutions and sweeps
--amx           on the matrix units, even for small products
--compile-only  for another system, into the file that OBJECT_FILE names
"""

import ctypes
import os
import shlex
import subprocess
import sys
from collections import defaultdict
from dataclasses import replace

import convolution_cases
import numpy as np
import op_cases
import product_cases
import sweep_cases
from helpers import as_outputs, backend_for, compute, relative_error

from mininet.backends import host
from mininet.backends.native import amx, amx_products, threads
from mininet.backends.native import backend as native
from mininet.backends.native.backend import NativeBackend
from mininet.backends.native.kernel_cache import preamble
from mininet.boltzmann.units import Binary, Categorical
from mininet.compiler import AllReduce, View
from mininet.compiler.program import compile_program


def cases():
    for values in product_cases.VALUES:
        yield values, *product_cases.products(values, "float32")[:2]
    for op in convolution_cases.SHAPES[:-2]:
        yield op, *convolution_cases.three_directions(op, "f4")[:2]
    for case in sweep_cases.CASES[:6]:
        yield case, *replace(case, rows=101).build(sampling=False)
    yield "chains", *replace(sweep_cases.CASES[3], rows=101).build(sampling=True)
    chains, arrays = sweep_cases.Case(101, (133, 45)).build(sampling=True)
    yield (
        "chains from probabilities",
        chains,
        {k: x / 2 if x.ndim else x for k, x in arrays.items()},
    )
    yield "few chains", *sweep_cases.Case(17, (133, 101)).build(sampling=True)
    yield "drawn in cells", *sweep_cases.Case(17, (133, 101), biases=True).build(sampling=True)
    yield "deep", *sweep_cases.Case(17, (8201, 35), count=2, biases=True).build(sampling=True)
    bases = sweep_cases.Case(11, (65, 10), units=(Categorical(5), Binary()), count=1)
    yield "few letters", *bases.build(sampling=True)
    if "--hand-written" not in sys.argv:
        letters = sweep_cases.Case(11, (63, 10), units=(Categorical(21), Binary()), count=1)
        yield "letters", *letters.build(sampling=True)
        for case in op_cases.CASES:
            arrays, _, output, gradients = case.prepare("float32")
            yield case.name, [output, *gradients.values()], arrays


def all_codes(backend):
    programs = (compile_program(as_outputs(values), backend) for _, values, _ in cases())
    launches = (x for each in programs for x in each.launches if not isinstance(x.op, AllReduce))
    jobs = backend._jobs(list(launches))
    return dict.fromkeys([threads.LEAD, *(code for job in jobs for code in job.codes())])


def guarded(bind):
    sanitizer = ctypes.CDLL(None)
    forbid, allow = sanitizer.__asan_poison_memory_region, sanitizer.__asan_unpoison_memory_region
    forbid.argtypes = allow.argtypes = ctypes.c_void_p, ctypes.c_size_t

    native.committed = lambda size, alignment: np.zeros(size, np.uint8)  # with no bytes to spare

    def bind_each(backend, launches):
        start, size = backend._arena.ctypes.data, backend._arena.nbytes

        def run():
            for launch in launches:
                forbid(start, size)
                for x in [*launch.inputs, *launch.outputs, launch.workspace]:
                    if isinstance(x, View) and x.nbytes:
                        allow(
                            start + x.offset, x.nbytes - ("--short" in sys.argv) * x.dtype.itemsize
                        )
                backend._shared, backend._shared_bytes = np.empty(0), 0
                bind(backend, [launch])()
            allow(start, size)

        return run

    return bind_each


def compile_only(command):
    texts = defaultdict(list)
    for code in all_codes(backend_for("cpu")):
        texts[code.files, code.real].append(code.text)
    for (files, real), own in texts.items():
        flags = ["-O1", "-Wno-pass-failed", "-c"]  # quick, so loops are not made into vectors
        line = [*shlex.split(command), *flags, "-o", os.environ["OBJECT_FILE"], "-x", "c", "-"]
        subprocess.run(line, input="\n".join([preamble(files, real), *own]), text=True, check=True)


def main():
    host.threads, threads._LEAST_PART, threads._PART_IN_TILE = lambda ranks: 3, 1, 1
    if "--compile-only" in sys.argv:
        return compile_only(os.environ.pop("CC"))
    amx.LEAST_ROWS = amx_products.LEAST_SIDE = 1
    with_amx = "--amx" in sys.argv
    backend = backend_for("cpu", tf32=with_amx)
    assert ("AMX" in backend.description) == with_amx
    if "--short" not in sys.argv:
        backend._kernels.load(all_codes(backend))  # together, which is far quicker
    if "--guarded" in sys.argv:
        NativeBackend.bind = guarded(NativeBackend.bind)
    for name, values, arrays in cases():
        found = compute(values, arrays, backend_for("cpu", tf32=with_amx))
        for made, wanted in zip(found, compute(values, arrays), strict=True):
            assert relative_error(made, wanted) <= 2e-5, name


if __name__ == "__main__":
    main()
