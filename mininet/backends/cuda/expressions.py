"""Writes elementwise expressions in C: as kernels of their own, or for the end of another."""

import math
from collections.abc import Sequence

from mininet.backends.cuda import reductions
from mininet.backends.cuda.steps import Call, c_type, for_each, indented, lanes, wide
from mininet.compiler.fusion import Fused
from mininet.compiler.ops import Shape
from mininet.compiler.program import Argument, View

# The others are C functions of the same name.
_EXPRESSIONS = {
    "add": "{0} + {1}",
    "subtract": "{0} - {1}",
    "multiply": "{0} * {1}",
    "divide": "{0} / {1}",
    "power": "pow({0}, {1})",
    "maximum": "maximum({0}, {1})",
    "less": "{0} < {1}",
    "equal": "{0} == {1}",
    "negative": "-{0}",
    "probit": "normcdfinv({0})",
    "copy": "{0}",
    "row": "i / {columns}",
    "column": "i % {columns}",
    "uniform": "uniform({0}, {1}, {2} + i / {columns}, i % {columns}, {columns})",
    "watch": "watch({0}, {1} + {2}, &{3})",
}


def read(x: Argument, name: str, shape: Shape) -> str:
    """The element of an input that goes with element i of a result of this shape."""
    if not isinstance(x, View):
        return name
    if x.size == math.prod(shape) > 1:
        return _widened(x, f"{name}[i]")
    terms = [
        f"i / {math.prod(shape[axis + 1 :])} % {shape[axis]} * {stride}"
        for axis, stride in enumerate(x.strides_within(shape))
        if stride
    ]
    return _widened(x, f"{name}[{' + '.join(terms) or 0}]")


def _widened(x: View, element: str) -> str:
    return element if wide(x.dtype) == x.dtype else f"float({element})"


def expression(op: Fused, reads: list[str], shape: Shape, result: str = "out{}[i]") -> list[str]:
    """All stores come last, since an output may be one of the inputs."""
    values, lines = list(reads), []
    for instruction in op.instructions:
        form = _EXPRESSIONS.get(instruction.function, instruction.function + "({0})")
        text = form.format(
            *(values[n] for n in instruction.arguments), columns=math.prod(shape[1:])
        )
        values.append(f"v{len(values)}")
        lines.append(f"const {c_type(wide(instruction.dtype))} {values[-1]} = {text};")
    return lines + [f"{result.format(n)} = {values[x]};" for n, x in enumerate(op.results)]


def fused(op: Fused, inputs: Sequence[Argument], outputs: Sequence[View]) -> Call:
    out = outputs[0]
    reads = [read(x, f"in{n}", out.shape) for n, x in enumerate(inputs)]
    whole = {n: x for n, x in enumerate(inputs) if isinstance(x, View) and x.size == out.size}
    arrays = [*whole.values(), *outputs]
    pack = min(8, max(lanes(x.dtype, out.size) for x in arrays))
    if out.size < reductions.WORTH_PACKS or pack == 1:
        return for_each("Fused", out.size, expression(op, reads, out.shape), inputs, outputs)

    lines = ["const auto pack = i;"]
    for n in whole:
        lines.append(f"const auto read{n} = load(packs<{pack}>(in{n}), pack);")
        reads[n] = f"read{n}.at[lane]"
    lines += [f"Pack<{c_type(wide(x.dtype))}, {pack}> made{n};" for n, x in enumerate(outputs)]
    lines += ["#pragma unroll", f"for (int lane = 0; lane < {pack}; ++lane) {{"]
    lines += indented([f"i = pack * {pack} + lane;"])
    lines += indented(expression(op, reads, out.shape, "made{}.at[lane]"))
    lines += ["}", *(f"store(packs<{pack}>(out{n}), pack, made{n});" for n in range(len(outputs)))]
    return for_each("Fused", out.size // pack, lines, inputs, outputs)
