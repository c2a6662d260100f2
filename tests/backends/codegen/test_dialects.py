"""The shared generator assumes nothing of CUDA: a dialect of plain C compiles and computes."""

import ctypes
import shutil
import subprocess

import numpy as np
import pytest
from helpers import as_outputs, compute, plain

from mininet.backends.codegen.dialect import Dialect, Vectors
from mininet.backends.codegen.kernels import describe
from mininet.compiler import ops
from mininet.compiler.program import View, compile_program
from mininet.runtime.plan import lay_out_slots

# Arrays are a buffer and an offset, as OpenCL needs them.
C99 = Dialect(
    types={"f8": "double", "i8": "int64_t", "u4": "uint32_t"},
    functions={"sigmoid": "1 / (1 + exp(-{0}))"},
    signature="void {attributes}{name}",
    array="char* {name}_buffer, size_t {name}_offset",
    prologue="{type}* {name} = ({type}*)({name}_buffer + {name}_offset);",
    loop=("for ({index} i = 0; i < {count}; ++i) {{", "}"),
    cast="({type})({value})",
    helper="{name}({constants}, {arguments})",
    window=("{}, {}", "{}"),
    vectors=Vectors(),
)
HEADERS = "#include <math.h>\n#include <stddef.h>\n#include <stdint.h>\n"


@pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")
def test_kernels_in_plain_c_give_the_reference_results(tmp_path):
    draw = np.random.default_rng(0)
    arrays = {"x": draw.normal(size=(7, 5)), "b": draw.normal(size=5), "rows": np.array([6, 0, 3])}
    x, b, rows = (ops.slot(name, a.shape, a.dtype) for name, a in arrays.items())
    values = [ops.apply("sigmoid", ops.gather(x, rows) * 0.5 + b), ops.apply("tanh", x - b)]

    program = compile_program(as_outputs(values), plain(streams=1))
    views, end = lay_out_slots(program.slots.values(), 0, 256)
    kernels = [k for launch in program.placed(views, end) for k in describe(C99, launch)]
    written = [C99.function(k.title, C99.looped(k), k.inputs, k.outputs) for k in kernels]
    (tmp_path / "k.c").write_text(HEADERS + "".join(dict(written).values()))
    flags = "-std=c99 -pedantic-errors -shared -fPIC -o k.so k.c -lm"
    subprocess.run(["cc", *flags.split()], cwd=tmp_path, check=True)

    arena, library = np.zeros(end + program.temporary_bytes, "u1"), ctypes.CDLL(tmp_path / "k.so")

    def at(view):
        return np.ndarray(view.shape, view.dtype, arena, view.offset)

    def passed(x):
        if isinstance(x, View):
            return [ctypes.c_void_p(arena.ctypes.data), ctypes.c_size_t(x.offset)]
        return [np.ctypeslib.as_ctypes_type(x.dtype)(x)]

    for name, array in arrays.items():
        at(views[name])[...] = array
    for kernel, (name, _) in zip(kernels, written, strict=True):
        library[name](*(y for x in (*kernel.inputs, *kernel.outputs) for y in passed(x)))
    for n, wanted in enumerate(compute(values, arrays)):
        np.testing.assert_allclose(at(views[f"out{n}"]), wanted, rtol=1e-13)
