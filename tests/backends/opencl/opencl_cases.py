"""Devices of other limits, and a way to compare many programs with NumPy after one build.

As a script it checks the kernels under Oclgrind: `python opencl_cases.py LIMITS [--short]`.
"""

import sys
from contextlib import closing, contextmanager
from dataclasses import replace
from unittest import mock

import convolution_cases
import numpy as np
import op_cases
import sweep_cases
from helpers import GUARD, as_outputs, backend_for, compute, relative_error

from mininet.backends.opencl.limits import Limits, limits_of
from mininet.compiler import View, aligned, ancestors
from mininet.compiler.program import compile_program

# What the specification leaves open, at both ends. Neither has float64.
LIMITS = {
    "card": Limits(float64=False),
    "least": Limits(
        items=32,
        local_bytes=4 << 10,
        compute_units=3,
        largest_buffer=5 << 20,
        parameter_bytes=256,
        float64=False,
        integrated=True,
        longest_launch=1 << 18,
    ),
}


@contextmanager
def limited(limits=None, **changes):
    """Devices that open meanwhile have those limits, or else their own with these changes."""
    from mininet.backends.opencl import backend

    def forced(device):
        return replace(limits or limits_of(device), **changes)

    with mock.patch.object(backend, "limits_of", forced):
        yield


def op_table(dtype="float32", chosen=lambda name: True):
    in_parts = op_cases.total((9000,), 0, 1), op_cases.product(2, 3, 4000, False, True)
    for case in (x for x in [*op_cases.CASES, *in_parts] if chosen(x.name)):
        arrays, _, output, gradients = case.prepare(dtype)
        yield case.name, [output, *gradients.values()], arrays


def convolutions(shapes, dtype="f4"):
    for op in shapes:
        yield str(op), *convolution_cases.three_directions(op, dtype)[:2]


def sweeps(cases, sampling):
    for case in cases:
        yield f"{'draws of ' * sampling}{case}", *case.build(sampling)


def differences(cases, backend, apart=False, short=False):
    """Runs each (name, values, arrays). Returns the names whose results are not NumPy's.

    All other memory starts as NaN, and the bytes between arrays must stay so. With `apart`, each
    array has a buffer of its own instead, which `short` makes an element too short.
    """
    programs, end = [], GUARD
    for name, values, arrays in cases:
        program, views = compile_program(as_outputs(values), backend, reuse=not apart), {}
        for key, slot in program.slots.items():
            views[key] = View(end, slot.shape, slot.dtype)
            end += aligned(slot.nbytes, GUARD) + GUARD
        temporaries = View(end, (program.temporary_bytes,), np.dtype("u1"))
        programs.append((name, values, arrays, views, temporaries, program.placed(views, end)))
        end += program.temporary_bytes + GUARD
    assert programs

    with closing(backend):
        slots = [x for _, _, _, views, _, _ in programs for x in views.values()]
        made = [x for *_, own in programs for y in own for x in (*y.outputs, y.workspace) if x.size]
        if apart:
            backend.limits = replace(backend.limits, largest_buffer=end - 1)
            cuts = [x.offset + n for x in slots + made for n in (0, x.nbytes)]
        else:
            cuts = [x.offset for x in slots] + [x[4].offset for x in programs]
        backend.allocate_in_parts(end, sorted(set(cuts)))
        whole, memory = View(0, (end,), np.dtype("u1")), np.full(end, 0xFF, "u1")
        backend.write(whole, memory)
        for _, _, arrays, views, _, _ in programs:
            for key in views.keys() & arrays.keys():
                backend.write(views[key], np.asarray(arrays[key]))
        if short:
            locate = backend._arena.locate
            backend._arena.locate = lambda x: (locate(x)[0], locate(x)[1] + 4 * (x.size > 9))
        for start in [backend.bind(launches) for *_, launches in programs]:
            start()
        backend._arena.__dict__.pop("locate", None)
        memory = backend.read(whole)

    wrong = []
    for name, values, arrays, views, _, _ in programs:
        for n, wanted in enumerate(compute(values, arrays)):
            view = views[f"out{n}"]
            found = np.ndarray(view.shape, view.dtype, memory, view.offset)
            exact = wanted.dtype.kind != "f" or name.startswith(("uniform", "multinomial", "draws"))
            tolerance = 1e-12 if wanted.dtype == np.float64 else 2e-5
            if not (
                np.array_equal(found, wanted)
                if exact
                else relative_error(found, wanted) <= tolerance
            ):
                wrong.append(name)
    for view in [*slots, *(x[4] for x in programs)]:
        memory[view.offset : view.offset + view.nbytes] = 0xFF
    assert (memory == 0xFF).all(), "a kernel wrote outside its output"
    return wrong


def small_enough_to_simulate():
    shapes = convolution_cases.SHAPES
    every = [*op_table(), *convolutions(shapes[-27:-2:2]), *sweeps(sweep_cases.CASES[1:3], True)]
    for case in [*every, *op_table("float64", lambda x: x.startswith(("sum", "log-", "argmax")))]:
        values = ancestors(case[1])
        work = sum(x.op.multiplications([y.shape for y in x.inputs], x.shape) for x in values)
        if max(x.size for x in values) < 25_000 and work < 250_000:
            yield case


if __name__ == "__main__":
    with limited(LIMITS[sys.argv[1]]):
        device = backend_for("opencl")
    assert "Oclgrind" in device.description, device.description
    short = "--short" in sys.argv
    cases = list(op_table(chosen="tanh".__eq__) if short else small_enough_to_simulate())
    print(len(cases), "cases, wrong:", differences(cases, device, apart=True, short=short))
