"""Chooses each function of an expression by its type, since OpenCL C has no overloading."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from mininet.backends.codegen.expressions import EXPRESSIONS
from mininet.backends.opencl.calls import OPENCL
from mininet.backends.opencl.limits import Limits
from mininet.compiler import DOUBLE, Argument, DType, Fused

_BINARY = ("add", "subtract", "multiply", "divide", "power", "maximum")
_UNARY = ("negative", "exp", "log", "sqrt", "cos", "sigmoid")
_CASTS = ("from_float", "from_long", "to_float", "to_long")
# What soft_float.cl has, as `Dialect.functions`.
_SOFT = {
    **{f"soft_{x}": f"soft_{x}({{0}}, {{1}})" for x in _BINARY},
    **{f"soft_{x}": f"soft_{x}({{0}})" for x in (*_UNARY, *_CASTS)},
    **{f"soft_{x}": f"soft_{x}({{0}}, {{1}}) ? SOFT_ONE : 0" for x in ("less", "equal")},
    "soft_uniform": f"soft_from_float({EXPRESSIONS['uniform']})",
    "soft_watch": "(report(!soft_is_finite({0}), {1} + {2}, &{3}), {0})",
}
TYPED = replace(OPENCL, functions={**OPENCL.functions, **_SOFT})


class NeedsFloat64(Exception):
    """Its argument names some work that soft_float.cl cannot do."""


def is_soft(dtype: DType, limits: Limits) -> bool:
    return dtype == DOUBLE and not limits.float64


def typed(op: Fused, types: Sequence[DType], limits: Limits) -> Fused:
    """Return the expression with the functions of `TYPED`, given the types of its inputs."""
    every, instructions = [*types, *(x.dtype for x in op.instructions)], []
    for each in op.instructions:
        name, given = each.function, every[each.arguments[0]] if each.arguments else each.dtype
        if name == "copy" and is_soft(given, limits) != is_soft(each.dtype, limits):
            way, other = ("to", each.dtype) if given == DOUBLE else ("from", given)
            name = f"soft_{way}_{'float' if other == np.float32 else 'long'}"
        elif name != "copy" and is_soft(each.dtype, limits):
            if (name := f"soft_{name}") not in _SOFT:
                raise NeedsFloat64(each.function)
        elif name in ("erfcx", "probit"):
            name += str(8 * each.dtype.itemsize)
        instructions.append(replace(each, function=name))
    return replace(op, instructions=tuple(instructions))


def passes(op: Fused, inputs: Sequence[Argument]) -> int:
    """Return the work of one element, in passes over memory, by the slowest functions."""
    return len(inputs) + sum(256 if x.function in _SOFT else 2 for x in op.instructions)
