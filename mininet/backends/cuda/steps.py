"""What a launch comes to on a GPU: our kernels and libraries' calls. None of it needs a device."""

import hashlib
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from mininet.compiler.memory import aligned
from mininet.compiler.ops import DType, Shape
from mininet.compiler.program import Argument, View
from mininet.compiler.windows import Window

THREADS = 256  # in a block of any kernel; the .cu files count on it
# NumPy has no such type, and needs none: only temporaries on a GPU have it.
BFLOAT16 = np.dtype([("bfloat16", np.uint16)])

_C_TYPES = {
    **{"f4": "float", "f8": "double", "V2": "bfloat16", "i8": "int64", "u8": "uint64"},
    **{"c8": "Pack<float, 2>", "c16": "Pack<double, 2>"},
    **{"i1": "signed char", "i2": "short", "i4": "int"},
    **{"u1": "unsigned char", "u2": "unsigned short", "u4": "unsigned"},
}


@dataclass(frozen=True)
class Call:
    """A kernel, and what to launch it with."""

    name: str
    source: str
    grid: tuple[int, ...]
    arguments: tuple[Argument, ...]
    shared_bytes: int = 0  # beside those that its source declares
    cluster: int = 0  # the blocks in each, if it has any


@dataclass(frozen=True)
class Matrix:
    """Row-major, or a batch of such. Strides are in elements."""

    view: View
    row_stride: int
    batch_stride: int = 0
    transposed: bool = False  # and if complex, conjugated


@dataclass(frozen=True)
class Gemm:
    """out[rows, columns] = a b, or with `adds`, out += a b."""

    a: Matrix
    b: Matrix
    out: Matrix
    sizes: tuple[int, int, int]  # rows, columns, depth
    scratch: View
    batches: int = 1
    adds: bool = False


@dataclass(frozen=True)
class Transform:
    """Real planes [count, height, width] to their spectra [count, height, width / 2 + 1]."""

    height: int
    width: int
    count: int
    dtype: DType  # the real one
    inverse: bool


@dataclass(frozen=True)
class Fft:
    transform: Transform
    source: View  # an inverse transform overwrites it
    target: View
    scratch: View


@dataclass(frozen=True)
class Exchange:
    """Each array, and where its sum over the ranks goes."""

    pairs: tuple[tuple[View, View], ...]


class Scratch:
    """Deals out a launch's workspace."""

    def __init__(self, start: int = 0) -> None:
        self.end = start

    def take(self, shape: Shape, dtype: DType | None = None) -> View:
        view = View(self.end, shape, np.dtype(np.uint8) if dtype is None else dtype)
        self.end += aligned(view.nbytes)
        return view


def c_type(dtype: DType) -> str:
    return _C_TYPES[dtype.str[1:]]


def wide(dtype: DType) -> DType:
    """The type of the arithmetic on values that are stored in this one."""
    return np.dtype(np.float32) if dtype == BFLOAT16 else dtype


def lanes(dtype: DType, *lengths: int) -> int:
    """How many elements go in a pack: up to 16 bytes, and a divisor of all these lengths."""
    return math.gcd(16 // dtype.itemsize, *lengths)


def window_type(window: Window) -> str:
    """For the body of a `for_each`."""
    down, across = (
        f"Axis<{x.pixels}, {x.results}, {x.taps}, {x.stride}, {x.pad}, {x.dilation}>"
        for x in window
    )
    return f"Window<{down}, {across}, decltype(i)>"


def listed(items: Iterable[object]) -> str:
    return ", ".join(str(x).lower() if isinstance(x, bool) else str(x) for x in items)


def indented(lines: Iterable[str]) -> list[str]:
    return [f"  {line}" for line in lines]


def call(
    title: str,
    body: list[str],
    grid: tuple[int, ...],
    inputs: Sequence[Argument],
    outputs: Sequence[View],
    least_blocks: int = 0,
    cluster: int = 0,
) -> Call:
    """The body knows its arguments as in0, in1, ... and out0, out1, ..."""
    parameters = [
        f"{c_type(x.dtype)}{'*' if isinstance(x, View) else ''} {prefix}{n}"
        for prefix, arguments in [("in", inputs), ("out", outputs)]
        for n, x in enumerate(arguments)
    ]
    rest = "\n".join([f"({', '.join(parameters)}) {{", *indented(body), "}\n"])
    name = f"{title}_{hashlib.sha256(rest.encode()).hexdigest()[:16]}"
    bounds = f"{THREADS}, {least_blocks}" if least_blocks else THREADS
    attributes = f"__cluster_dims__({cluster}, 1, 1) " * (cluster > 0)
    source = f'extern "C" __global__ void {attributes}__launch_bounds__({bounds}) {name}{rest}'
    return Call(name, source, grid, (*inputs, *outputs), cluster=cluster)


def for_each(
    title: str, count: int, body: list[str], inputs: Sequence[Argument], outputs: Sequence[View]
) -> Call:
    """A thread for each i below `count`."""
    index = "unsigned" if max(count, *(x.size for x in (*inputs, *outputs))) < 2**31 else "uint64"
    loop = [f"for_each_element<{index}>({count}, [&]({index} i) {{", *indented(body), "});"]
    return call(title, loop, (math.ceil(count / THREADS),), inputs, outputs)
