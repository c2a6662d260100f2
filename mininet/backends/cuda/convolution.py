"""A rewrite that gives each convolution its algorithm, by shape, card and workspace alone.

AUTO takes FFT if the kernel has 25 elements or more, and direct convolution needs at least 2**30
multiplications, and _DIRECT_PER_ELEMENT of them for each element that FFT transforms. A small
workspace makes FFT transform more elements. Without a GPU to ask, a cuDNN call is allowed 32M plus
four times the size of its arrays.
"""

import math
from dataclasses import replace
from typing import Protocol

from mininet.backends.base import Options, UnsuitableAlgorithm
from mininet.backends.cuda.cudnn import CudnnConvolution
from mininet.backends.cuda.fft_convolution import FftConvolution
from mininet.backends.cuda.gemm_convolution import GemmConvolution
from mininet.backends.cuda.steps import Transform, uses_tf32
from mininet.compiler import DOUBLE, Capabilities, DType, Value, ancestors, ops
from mininet.compiler.rewrite import Inputs, readers_of, rebuilt, remade
from mininet.compiler.windows import ROLES, Convolution, Pool
from mininet.schema.sizes import format_size

_MOST_PATCH_BYTES = 256 << 20  # a chunk this large fills a card
# The multiplications that take as long as FFT spends on one element of a plane, on an H200.
_DIRECT_PER_ELEMENT = {"V": 1300, "tf32": 800, "f": 250, "d": 400}  # V is bfloat16


class LibraryQueries(Protocol):
    """The part of a planner that the choice of algorithm uses."""

    options: Options

    @property
    def capabilities(self) -> Capabilities: ...

    def has(self, library: str) -> bool: ...

    def cudnn_workspace(self, op: CudnnConvolution) -> int | None:
        """Return the bytes that cuDNN needs for `op`, or None if it has no engine for it."""

    def fft_workspace(self, transform: Transform) -> int: ...


def choose_algorithms(results: list[Value], planner: LibraryQueries) -> list[Value]:
    # Only a value with a single reader can be fused into that reader.
    private = {x for x, found in readers_of(results).items() if len(found) == 1}

    def rule(value: Value, inputs: Inputs) -> Value:
        if isinstance(value.op, Convolution):
            return _with_algorithm(remade(value, inputs), value.op, planner)
        if inputs and value.inputs[0] in private and (found := _fused(value, inputs, planner)):
            return found
        return remade(value, inputs)

    return _defer_watches(rebuilt(results, rule))


def _fft_pays(op: Convolution, dtype: DType, options: Options, room: int, blas: int) -> bool:
    """Return whether FFT wins, weighing its plane elements against direct multiplications."""
    down, across = op.window
    taps = down.taps * across.taps
    kind = "tf32" if dtype == "f4" and uses_tf32(options) else dtype.char
    # Tensor cores gain nothing from fewer channels than they take at once.
    direct = math.prod(op.shape("maps")) * taps * max(op.channels, 16)
    if taps < 25 or direct < 1 << 30:
        return False
    fft = FftConvolution.within(op, dtype, room, blas)
    return direct >= _DIRECT_PER_ELEMENT[kind] * fft.transformed


def _with_algorithm(value: Value, op: Convolution, planner: LibraryQueries) -> Value:
    dtype, options = value.inputs[0].dtype, planner.options
    room, blas = planner.capabilities.convolution_workspace, planner.capabilities.product_workspace
    blas = min(blas, room // 8)

    def unsuitable(problem: str, remedy: str) -> UnsuitableAlgorithm:
        layer = value.origin.layer
        start = f'layer "{layer}" has `algorithm: {op.algorithm}`, but {problem}.'
        return UnsuitableAlgorithm(f"{start} {remedy}, or remove the `algorithm`.", layer)

    auto = op.algorithm == "AUTO"
    wants_fft = op.algorithm == "FFT" or (auto and _fft_pays(op, dtype, options, room, blas))
    if wants_fft and planner.has("cuFFT"):
        for spare in (False, True):  # cuFFT seldom needs memory of its own
            fft = FftConvolution.within(op, dtype, room, blas, spare)
            own = max(planner.fft_workspace(fft.transform(role)) for role in ROLES)
            if (fft := replace(fft, fft_bytes=own)).workspace <= room:
                return remade(value, value.inputs, op=fft)
        if not auto:
            needed = f'`workspace: "{format_size(fft.workspace * 5 // 4)}"`'
            raise unsuitable("not even one row and filter fit", f"Set {needed} or more")

    # cuDNN's float64 engines do without tensor cores, which cuBLAS uses.
    wants_cudnn = op.algorithm == "CUDNN" or (auto and dtype != DOUBLE)
    if wants_cudnn and planner.has("cuDNN"):
        # Bounded by the arrays too, so that a plan made without a GPU is not far above the truth.
        arrays = sum(math.prod(op.shape(role)) for role in ROLES) * dtype.itemsize
        cudnn = CudnnConvolution(**vars(op), dtype=dtype, room=min(room, 4 * arrays + (32 << 20)))
        if (workspace := planner.cudnn_workspace(cudnn)) is not None:
            made = remade(value, value.inputs, dtype, replace(cudnn, workspace=workspace))
            return ops.cast(made, value.dtype)
        if op.algorithm == "CUDNN" and planner.has("cuDNN"):  # it may just have refused the card
            raise unsuitable(f"cuDNN has no engine for its {op.makes}", "Raise `workspace`")

    gemm = GemmConvolution.within(op, dtype, min(room, _MOST_PATCH_BYTES), blas)
    return remade(value, value.inputs, op=gemm)


def _fused(value: Value, inputs: Inputs, planner: LibraryQueries) -> Value | None:
    """Fuse a bias or ReLU into the cuDNN convolution before it. Return None if that fails."""
    made = inputs[0]
    op, operands = made.op, made.inputs
    if not isinstance(op, CudnnConvolution) or op.makes != "maps":
        return None
    if value.op == ops.Map("add") and not op.bias and inputs[1].shape == made.shape[3:]:
        if isinstance(inputs[1].op, ops.Constant):
            return None
        op, operands = replace(op, bias=True), (*operands, ops.cast(inputs[1], op.dtype))
    elif value.op == ops.Map("maximum") and op.bias and inputs[1].op == ops.Constant(0):
        op = replace(op, relu=True)
    else:
        return None
    workspace = planner.cudnn_workspace(op)
    if workspace is None:
        return None
    return remade(made, operands, op=replace(op, workspace=workspace))


def _defer_watches(results: list[Value]) -> list[Value]:
    """Move the NaN watch on a fused convolution or a pool into the ReLU gradient's kernel.

    That kernel reads every value anyway, whereas a watch in the forward pass would copy them all.
    """
    maps = (x for x in ancestors(results) if isinstance(x.op, ops.Map))
    passed = {x for value in maps for x in value.inputs if x.op == ops.Map("watch")}
    passed = {x for x in passed if isinstance(x.inputs[0].op, CudnnConvolution | Pool)}

    def rule(value: Value, inputs: Inputs) -> Value:
        if not isinstance(value.op, ops.Map):
            pairs = zip(inputs, value.inputs, strict=True)
            inputs = tuple(new.inputs[0] if old in passed else new for new, old in pairs)
        return remade(value, inputs)

    return rebuilt(results, rule) if passed else results
