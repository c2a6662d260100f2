"""Writes elementwise expressions in C, as whole kernels or as the epilogue of another kernel."""

import math
from collections.abc import Sequence

from mininet.backends.codegen.dialect import BFLOAT16, Dialect, KernelDescription, indented, wide
from mininet.compiler import Argument, Fused, Shape, View

# Any other function comes from the dialect, or else is the C function of the same name.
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
    "copy": "{0}",
    "row": "i / {columns}",
    "column": "i % {columns}",
    "uniform": "uniform({0}, {1}, {2} + i / {columns}, i % {columns}, {columns})",
}


def read(dialect: Dialect, x: Argument, name: str, shape: Shape) -> str:
    """Return the code that reads the element of `x` broadcast to element `i` of `shape`."""
    if not isinstance(x, View):
        return name
    if x.size == math.prod(shape) > 1:
        element = f"{name}[i]"
    else:
        terms = [
            f"i / {math.prod(shape[axis + 1 :])} % {shape[axis]} * {stride}"
            for axis, stride in enumerate(x.strides_within(shape))
            if stride
        ]
        element = f"{name}[{' + '.join(terms) or 0}]"
    return dialect.cast.format(type="float", value=element) if x.dtype == BFLOAT16 else element


def expression(
    dialect: Dialect, op: Fused, reads: list[str], shape: Shape, result: str = "out{}[i]"
) -> list[str]:
    """Return the lines that compute `op`. Stores come last, since an output may be an input."""
    values, lines, forms = list(reads), [], {**_EXPRESSIONS, **dialect.functions}
    for instruction in op.instructions:
        form = forms.get(instruction.function, instruction.function + "({0})")
        arguments = [values[n] for n in instruction.arguments]
        text = form.format(*arguments, columns=math.prod(shape[1:]))
        values.append(f"v{len(values)}")
        lines.append(f"const {dialect.type_name(wide(instruction.dtype))} {values[-1]} = {text};")
    return lines + [f"{result.format(n)} = {values[x]};" for n, x in enumerate(op.results)]


def fused(
    dialect: Dialect, op: Fused, inputs: Sequence[Argument], outputs: Sequence[View]
) -> KernelDescription:
    shape, size, vectors = outputs[0].shape, outputs[0].size, dialect.vectors
    reads = [read(dialect, x, f"in{n}", shape) for n, x in enumerate(inputs)]
    whole = {n: x for n, x in enumerate(inputs) if isinstance(x, View) and x.size == size}
    width = min(8, max(dialect.vector_width(x.dtype, size) for x in [*whole.values(), *outputs]))
    if size < vectors.least_elements or width == 1:
        body = expression(dialect, op, reads, shape)
        return KernelDescription("Fused", size, body, inputs, outputs)

    lines, stores = [vectors.constant.format(name="pack", value="i")], []
    for n in whole:
        loaded = f"load({dialect.as_vectors(f'in{n}', width)}, pack)"
        lines.append(vectors.constant.format(name=f"read{n}", value=loaded))
        reads[n] = vectors.element.format(vector=f"read{n}")
    for n, x in enumerate(outputs):
        kind = vectors.type.format(type=dialect.type_name(wide(x.dtype)), width=width)
        lines.append(f"{kind} made{n};")
        stores.append(f"store({dialect.as_vectors(f'out{n}', width)}, pack, made{n});")
    body = expression(dialect, op, reads, shape, vectors.element.format(vector="made{}"))
    lines += [vectors.unroll, f"for (int lane = 0; lane < {width}; ++lane) {{"]
    lines += [*indented([f"i = pack * {width} + lane;", *body]), "}", *stores]
    return KernelDescription("Fused", size // width, lines, inputs, outputs)
