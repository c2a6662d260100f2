"""Writes a CUDA kernel for each launch, from the templates in the .cu files.

Only shapes, types and our own function names reach the source. Constants are arguments, so all the
sweeps of a layer share a kernel, and a new learning rate needs no new compilation.
"""

import hashlib
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from importlib import resources

import numpy as np

from mininet.backends.cuda.small_products import SmallProducts
from mininet.compiler import ops
from mininet.compiler.fusion import Fused
from mininet.compiler.ops import Shape
from mininet.compiler.program import Argument, Launch, View
from mininet.compiler.random import grid_side

OPTIONS = ("--std=c++17",)
THREADS = 256  # in a block of any kernel; reduce.cu and small_products.cu count on it
_TILE_ROWS, _TILE_COLUMNS = 16, 32  # as in small_products.cu
_LIBRARY = ("random.cu", "elementwise.cu", "reduce.cu", "small_products.cu")

_TYPES = {
    **{"f4": "float", "f8": "double", "i8": "int64", "u8": "uint64"},
    **{"i1": "signed char", "i2": "short", "i4": "int"},
    **{"u1": "unsigned char", "u2": "unsigned short", "u4": "unsigned"},
}
# The others are C functions of the same name.
_EXPRESSIONS = {
    "add": "{0} + {1}",
    "subtract": "{0} - {1}",
    "multiply": "{0} * {1}",
    "divide": "{0} / {1}",
    "maximum": "maximum({0}, {1})",
    "less": "{0} < {1}",
    "equal": "{0} == {1}",
    "negative": "-{0}",
    "copy": "{0}",
    "row": "i / {columns}",
    "column": "i % {columns}",
    "uniform": "uniform({0}, {1}, {2} + i / {columns}, i % {columns}, {columns})",
    "watch": "watch({0}, {1} + {2}, &{3})",
}


@dataclass(frozen=True)
class Call:
    """A kernel, and what to launch it with."""

    name: str
    source: str
    grid: tuple[int, ...]
    arguments: tuple[Argument, ...]


def module_source(calls: Iterable[Call]) -> str:
    library = [resources.files(__package__).joinpath(name).read_text() for name in _LIBRARY]
    return "\n".join([*library, *dict.fromkeys(call.source for call in calls)])


def generate(launch: Launch) -> Call:
    inputs, out = launch.inputs, launch.outputs[0]
    grid: tuple[int, ...] = (math.ceil(out.size / THREADS),)
    match launch.op:
        case Fused() as op:
            reads = [_read(x, f"in{n}", out.shape) for n, x in enumerate(inputs)]
            body = _for_each_element(out, _expression(op, reads, out.shape))
        case SmallProducts() as op:
            body = _small_products(op, inputs, out.shape)
            grid = (math.ceil(out.shape[1] / _TILE_COLUMNS), math.ceil(out.shape[0] / _TILE_ROWS))
        case ops.Reduce(kind) as op:
            outer, length, inner = op.extents(inputs[0].shape)
            width = min(32, 1 << (inner - 1).bit_length())
            partial = f"{'Sum' if kind == 'sum' else 'ArgMax'}<{_type(inputs[0])}>"
            body = [f"reduce<{partial}, {length}, {inner}, {width}>(in0, out0);"]
            grid = (outer * math.ceil(inner / width),)
        case ops.LogSoftmax():
            body = [f"log_softmax<{out.shape[-1]}>(in0, out0);"]
            grid = (out.size // out.shape[-1],)
        case ops.RowOrder(key, rows):
            number, ring = (_read(x, f"in{n}", ()) for n, x in enumerate(inputs))
            side = 0 if key is None else grid_side(rows)
            inputs = (*inputs, np.uint64(key or 0), np.uint64(rows), np.uint32(side))
            line = f"out0[i] = row_at({number} * {out.size} + i, {ring}, in2, in3, in4);"
            body = _for_each_element(out, [line])
        case ops.Gather():
            width = out.size // out.shape[0]
            line = f"out0[i] = in0[in1[i / {width}] * {width} + i % {width}];"
            body = _for_each_element(out, [line])
        case ops.ReplaceRows():
            place = f"const int64 at = int64(i) - in2[0] * {out.size // out.shape[0]};"
            line = f"out0[i] = at >= 0 && at < {inputs[1].size} ? in1[at] : in0[i];"
            body = _for_each_element(out, [place, line])
        case ops.Crop():
            planes = math.prod(out.shape[1:-2])
            sizes = ", ".join(map(str, [planes, *inputs[0].shape[-2:], *out.shape[-2:]]))
            body = _for_each_element(out, [f"out0[i] = cropped<{sizes}>(i, in0, in1, in2, in3);"])
        case _:
            raise NotImplementedError(launch.op)

    parameters = [_parameter(x, f"in{n}") for n, x in enumerate(inputs)]
    parameters += [_parameter(x, f"out{n}") for n, x in enumerate(launch.outputs)]
    rest = "\n".join([f"({', '.join(parameters)}) {{", *_indented(body), "}\n"])
    name = f"{type(launch.op).__name__}_{hashlib.sha256(rest.encode()).hexdigest()[:16]}"
    # Asking for only two blocks a multiprocessor lets the compiler keep more loads in flight.
    bounds = f"{THREADS}, 2" if isinstance(launch.op, SmallProducts) else THREADS
    source = f'extern "C" __global__ void __launch_bounds__({bounds}) {name}{rest}'
    return Call(name, source, grid, (*inputs, *launch.outputs))


def _type(x: Argument) -> str:
    return _TYPES[x.dtype.str[1:]]


def _parameter(x: Argument, name: str) -> str:
    return f"{_type(x)}{'*' if isinstance(x, View) else ''} {name}"


def _indented(lines: Iterable[str]) -> list[str]:
    return [f"  {line}" for line in lines]


def _for_each_element(out: View, body: list[str]) -> list[str]:
    index = "unsigned" if out.size < 2**31 else "uint64"
    return [f"for_each_element<{index}>({out.size}, [&]({index} i) {{", *_indented(body), "});"]


def _read(x: Argument, name: str, shape: Shape) -> str:
    """The element of an input that goes with element i of a result of this shape."""
    if not isinstance(x, View):
        return name
    if x.size == math.prod(shape) > 1:
        return f"{name}[i]"
    terms = [
        f"i / {math.prod(shape[axis + 1 :])} % {shape[axis]} * {stride}"
        for axis, stride in enumerate(x.strides_within(shape))
        if stride
    ]
    return f"{name}[{' + '.join(terms) or 0}]"


def _expression(op: Fused, reads: list[str], shape: Shape) -> list[str]:
    """All stores come last, since an output may be one of the inputs."""
    values, lines = list(reads), []
    for instruction in op.instructions:
        form = _EXPRESSIONS.get(instruction.function, instruction.function + "({0})")
        text = form.format(
            *(values[n] for n in instruction.arguments), columns=math.prod(shape[1:])
        )
        values.append(f"v{len(values)}")
        lines.append(f"const {_TYPES[instruction.dtype.str[1:]]} {values[-1]} = {text};")
    return lines + [f"out{n}[i] = {values[result]};" for n, result in enumerate(op.results)]


def _small_products(op: SmallProducts, inputs: Sequence[Argument], shape: Shape) -> list[str]:
    rows, columns = shape
    operands = 2 * len(op.products)
    reads = [_read(x, f"in{n}", shape) for n, x in enumerate(inputs)][operands:]
    lines, totals = [], []
    for n, transposed in enumerate(op.transpose_b):
        sizes = f"{rows}, {columns}, {inputs[2 * n].shape[-1]}, {str(transposed).lower()}"
        lines.append(f"__shared__ PartialSums sums{n};")
        lines.append(f"multiply_tile<{sizes}>(in{2 * n}, in{2 * n + 1}, sums{n});")
        totals.append(f"const float product{n} = sums{n}.total(row, column);")
        reads.insert(op.products[n], f"product{n}")
    lines.append(f"for_each_in_tile<{rows}, {columns}>([&](unsigned i, int row, int column) {{")
    return [*lines, *_indented(totals + _expression(op.epilogue, reads, shape)), "});"]
