"""Writes elementwise expressions in C, as whole kernels or as the epilogue of another kernel."""

import math
from collections.abc import Sequence
from itertools import dropwhile

from mininet.backends.codegen.dialect import BFLOAT16, Dialect, KernelDescription, indented, wide
from mininet.compiler import Argument, Fused, Shape, View

# Any other function comes from the dialect, or else is the C function of the same name.
EXPRESSIONS = {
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
    values, lines, forms = list(reads), [], {**EXPRESSIONS, **dialect.functions}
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
    shape, size = outputs[0].shape, outputs[0].size
    whole = [x for x in inputs if isinstance(x, View) and x.size == size]
    width = min(8, max(dialect.vector_width(x.dtype, size) for x in [*whole, *outputs]))
    if size < dialect.vectors.least_elements or width == 1:
        reads = [read(dialect, x, f"in{n}", shape) for n, x in enumerate(inputs)]
        return KernelDescription(
            "Fused", size, expression(dialect, op, reads, shape), inputs, outputs
        )
    lines = vector_expression(dialect, op, inputs, shape, width)
    for n in range(len(outputs)):
        lines.append(f"store({dialect.as_vectors(f'out{n}', width)}, pack, made{n});")
    return KernelDescription("Fused", size // width, lines, inputs, outputs)


def vector_expression(
    dialect: Dialect, op: Fused, inputs: Sequence[Argument], shape: Shape, width: int, row: int = 0
) -> list[str]:
    """Return the lines that compute vector `i` of each result, as made0, made1 and so on.

    If `row` is given, the variable `column` must be that vector's place in a row of this length.
    """
    vectors, size = dialect.vectors, math.prod(shape)
    reads = [read(dialect, x, f"in{n}", shape) for n, x in enumerate(inputs)]
    lines = [vectors.constant.format(name="pack", value="i")]
    for n, x in enumerate(inputs):
        own = tuple(dropwhile(lambda side: side == 1, x.shape))
        if own and not x.size % width and (x.size == size or own == shape[-len(own) :]):
            index = {row: "column", size: "pack"}.get(x.size, f"pack % {x.size // width}")
            loaded = f"load({dialect.as_vectors(f'in{n}', width)}, {index})"
            lines.append(vectors.constant.format(name=f"read{n}", value=loaded))
            reads[n] = vectors.element.format(vector=f"read{n}")
    types = [*(x.dtype for x in inputs), *(x.dtype for x in op.instructions)]
    for n, result in enumerate(op.results):
        kind = vectors.type.format(type=dialect.type_name(wide(types[result])), width=width)
        lines.append(f"{kind} made{n};")
    body = expression(dialect, op, reads, shape, vectors.element.format(vector="made{}"))
    lines += [vectors.unroll, f"for (int lane = 0; lane < {width}; ++lane) {{"]
    return [*lines, *indented([f"i = pack * {width} + lane;", *body]), "}"]
