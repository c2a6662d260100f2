"""A rewrite that gives each convolution its algorithm, by shape, card and workspace alone."""

import math
from dataclasses import replace
from typing import Protocol

from mininet.backends.base import Options, UnsuitableAlgorithm
from mininet.backends.cuda.cudnn import CudnnConvolution
from mininet.backends.cuda.fft_convolution import FftConvolution
from mininet.backends.cuda.gemm_convolution import GemmConvolution
from mininet.backends.cuda.steps import Transform, uses_tf32
from mininet.compiler import ops
from mininet.compiler.ops import DOUBLE, DType, Value
from mininet.compiler.program import Capabilities
from mininet.compiler.rewrite import Inputs, ancestors, readers_of, rebuilt, remade
from mininet.compiler.windows import ROLES, Convolution, Pool
from mininet.schema.sizes import format_size

_MOST_PATCH_BYTES = 256 << 20  # a chunk this large fills a card
# The multiplications that take as long as FFT spends on one element of a plane, on an H200.
_DIRECT_PER_ELEMENT = {"V": 1300, "tf32": 800, "f": 250, "d": 400}  # V is bfloat16


class Asked(Protocol):
    """What the choice needs of a planner."""

    options: Options

    @property
    def capabilities(self) -> Capabilities: ...

    def has(self, library: str) -> bool: ...

    def cudnn_workspace(self, op: CudnnConvolution) -> int | None:
        """None if cuDNN has no engine for it."""

    def fft_workspace(self, transform: Transform) -> int: ...


def choose_algorithms(results: list[Value], planner: Asked) -> list[Value]:
    # What only its one reader needs can be fused into that reader.
    private = {x for x, found in readers_of(results).items() if len(found) == 1}

    def rule(value: Value, inputs: Inputs) -> Value:
        if isinstance(value.op, Convolution):
            return _chosen(remade(value, inputs), value.op, planner)
        if inputs and value.inputs[0] in private and (found := _fused(value, inputs, planner)):
            return found
        return remade(value, inputs)

    return _watch_in_passing(rebuilt(results, rule))


def _fft_pays(op: Convolution, dtype: DType, options: Options, room: int, blas: int) -> bool:
    """Its time goes with the planes that it moves, and the direct methods' with multiplications."""
    down, across = op.window
    taps = down.taps * across.taps
    kind = "tf32" if dtype == "f4" and uses_tf32(options) else dtype.char
    # Tensor cores gain nothing from fewer channels than they take at once.
    direct = math.prod(op.shape("maps")) * taps * max(op.channels, 16)
    if taps < 25 or direct < 1 << 30:
        return False
    fft = FftConvolution.within(op, dtype, room, blas)
    return direct >= _DIRECT_PER_ELEMENT[kind] * fft.transformed


def _chosen(value: Value, op: Convolution, planner: Asked) -> Value:
    dtype, options = value.inputs[0].dtype, planner.options
    room, blas = planner.capabilities.convolution_workspace, planner.capabilities.product_workspace
    blas = min(blas, room // 8)

    def unsuited(problem: str, remedy: str) -> UnsuitableAlgorithm:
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
            raise unsuited("not even one row and filter fit", f"Set {needed} or more")

    # cuDNN's float64 engines do without tensor cores, which cuBLAS uses.
    wants_cudnn = op.algorithm == "CUDNN" or (auto and dtype != DOUBLE)
    if wants_cudnn and planner.has("cuDNN"):
        # Bounded by the arrays too, so that a plan made without a GPU is not far above the truth.
        arrays = sum(math.prod(op.shape(role)) for role in ROLES) * dtype.itemsize
        cudnn = CudnnConvolution(**vars(op), dtype=dtype, room=min(room, 4 * arrays + (32 << 20)))
        if (workspace := planner.cudnn_workspace(cudnn)) is not None:
            made = remade(value, value.inputs, dtype, replace(cudnn, workspace=workspace))
            return ops.cast(made, value.dtype)
        if op.algorithm == "CUDNN":
            raise unsuited(f"cuDNN has no engine for its {op.makes}", "Raise `workspace`")

    gemm = GemmConvolution.within(op, dtype, min(room, _MOST_PATCH_BYTES), blas)
    return remade(value, value.inputs, op=gemm)


def _fused(value: Value, inputs: Inputs, planner: Asked) -> Value | None:
    """cuDNN's convolution with the bias or the ReLU that follows it, where it has an engine."""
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


def _watch_in_passing(results: list[Value]) -> list[Value]:
    """Leaves the watch on a fused convolution or a pool to the kernel of the ReLU's gradient.

    That reads every value anyway, whereas a watch in the forward pass would be a copy of them all.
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
