"""The steps of a launch on a GPU: kernels and library calls. Describing them needs no device."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from mininet.backends.base import Options
from mininet.backends.codegen.dialect import Dialect, KernelDescription, Vectors
from mininet.compiler import Argument, Capabilities, DType, Op, Shape, View, aligned

THREADS = 256  # in a block of any kernel; the .cu files count on it
MOST_BLOCKS = (2**31 - 1, 65_535, 65_535)  # in a grid, along x, y and z
CUDA = Dialect(
    types={
        **{
            "f4": "float",
            "f8": "double",
            "V2": "bfloat16",
            "f2": "float16",
            "i8": "int64",
            "u8": "uint64",
        },
        **{"c8": "Pack<float, 2>", "c16": "Pack<double, 2>"},
        **{"i1": "signed char", "i2": "short", "i4": "int"},
        **{"u1": "unsigned char", "u2": "unsigned short", "u4": "unsigned"},
    },
    functions={"probit": "normcdfinv({0})", "watch": "watch({0}, {1} + {2}, &{3})"},
    signature='extern "C" __global__ void {attributes}{name}',
    array="{type}* {name}",
    loop=("for_each_element<{index}>({count}, [&]({index} i) {{", "});"),
    cast="{type}({value})",
    helper="{name}<{constants}>({arguments})",
    window=("Window<{}, {}, decltype(i)>", "Axis<{}>"),
    vectors=Vectors(
        bytes=16,
        least_elements=1 << 20,  # below this a kernel waits on latency, and needs more threads
        view="packs<{width}>({array})",
        type="Pack<{type}, {width}>",
        element="{vector}.at[lane]",
        constant="const auto {name} = {value};",
        unroll="#pragma unroll",
    ),
)


@dataclass(frozen=True)
class Call:
    """A kernel, and what to launch it with."""

    name: str
    source: str
    grid: tuple[int, ...]
    arguments: tuple[Argument, ...]
    shared_bytes: int = 0  # dynamic shared memory, beside what the source declares
    cluster: int = 0  # the blocks in a cluster, or 0 for no clusters
    starts_early: bool = False  # whether its first line is await_earlier_kernels()


@dataclass(frozen=True)
class KernelOp(Op):
    """An op of a fast path, which writes its own kernel."""

    def call(self, inputs: Sequence[Argument], outputs: Sequence[View]) -> Call:
        raise NotImplementedError


@dataclass(frozen=True)
class Chip:
    """What tiles are chosen by. The defaults are an H100's."""

    capability: tuple[int, int] = (9, 0)
    multiprocessors: int = 132

    @property
    def shared_bytes(self) -> int:
        """The shared memory that a block can count on, with any card of this age."""
        return (96 if self.capability >= (8, 0) else 64) << 10

    @property
    def multiplications(self) -> int:
        """About how many a multiprocessor makes in a cycle, from float16 to float32."""
        return {(8, 0): 1024, (9, 0): 2048, (10, 0): 2048}.get(self.capability, 512)


@dataclass(frozen=True)
class Matrix:
    """A row-major matrix, or a batch of them. Strides are in elements."""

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
    """An FFT between real planes [count, height, width] and spectra of width `width / 2 + 1`."""

    height: int
    width: int
    count: int
    dtype: DType  # of the real planes
    inverse: bool


@dataclass(frozen=True)
class Fft:
    transform: Transform
    source: View  # an inverse transform overwrites it
    target: View
    scratch: View


@dataclass(frozen=True)
class AllReduceCall:
    """An all-reduce, as pairs of an array and the place for its sum over the ranks."""

    pairs: tuple[tuple[View, View], ...]


class Scratch:
    """Divides a launch's workspace into aligned views."""

    def __init__(self, start: int = 0) -> None:
        self.end = start

    def take(self, shape: Shape, dtype: DType | None = None) -> View:
        view = View(self.end, shape, np.dtype(np.uint8) if dtype is None else dtype)
        self.end += aligned(view.nbytes, Capabilities.alignment)
        return view


def uses_tf32(options: Options) -> bool:
    return options.precision in ("TF32", "BFLOAT16")


def call(
    title: str,
    body: list[str],
    grid: tuple[int, ...],
    inputs: Sequence[Argument],
    outputs: Sequence[View],
    least_blocks: int = 0,
    cluster: int = 0,
) -> Call:
    """Make a kernel whose body divides the work among the threads by itself."""
    bounds = f"{THREADS}, {least_blocks}" if least_blocks else THREADS
    attributes = f"__cluster_dims__({cluster}, 1, 1) " * (cluster > 0)
    attributes += f"__launch_bounds__({bounds}) "
    name, source = CUDA.function(title, body, inputs, outputs, attributes)
    return Call(name, source, grid, (*inputs, *outputs), cluster=cluster)


def for_each(kernel: KernelDescription) -> Call:
    """Make a kernel with one thread for each index."""
    grid = (math.ceil(kernel.count / THREADS),)
    return call(kernel.title, CUDA.looped(kernel), grid, kernel.inputs, kernel.outputs)
