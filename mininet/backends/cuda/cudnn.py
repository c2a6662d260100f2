"""Convolution through cuDNN: the first engine that its heuristics offer and our rules allow."""

import ctypes
import ctypes.util
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from typing import Any

import numpy as np

from mininet.backends.base import Options
from mininet.backends.codegen.dialect import wide
from mininet.backends.cuda.cudnn_api import CudnnError, Descriptor, Kind, NotSupported, call
from mininet.backends.cuda.driver import Unavailable
from mininet.backends.cuda.steps import uses_tf32
from mininet.compiler import Capabilities, DType, Shape, View
from mininet.compiler.windows import ROLES, Axis, Convolution, Role
from mininet.errors import cause_of

MAJOR_VERSION = 9
_FIRST_TO_NEED_TURING, _TURING = 91100, (7, 5)

_DATA_TYPES = {"f": 0, "d": 1, "V": 9}  # V is bfloat16
_OPERATIONS = {"maps": Kind.FORWARD, "images": Kind.BACKWARD_DATA, "filters": Kind.BACKWARD_FILTER}
_IDS = {name: number for number, name in enumerate([*ROLES, "bias", "product", "sum"], 1)}
_CROSS_CORRELATION, _ADD, _RELU = 1, 0, 100
_HEURISTICS_A, _HEURISTICS_FALLBACK = 3, 2
_TENSOR_CORES, _NARROWS_INPUTS, _NARROWS_SUMS, _FFT, _NONDETERMINISTIC = range(5)
_WINOGRAD = range(5, 9)
_COMPILES = 0
# In cuDNN 9.19 this engine has no numerical note, yet is wrong by 1e-3 on 5x5 kernels in float32.
_INEXACT_ENGINES = {("filters", 17)}
_MOST_ENGINES = 64
# Later engines can be 20 times slower, so GEMM is used instead unless cuDNN is pinned.
_GOOD_ENGINES = 4


@dataclass(frozen=True, kw_only=True)
class CudnnConvolution(Convolution):
    """A convolution that cuDNN runs. With `bias` set, the bias is a third operand."""

    dtype: DType
    room: int  # the most workspace that an engine may ask for
    bias: bool = False
    relu: bool = False
    workspace: int = 0

    def steps(self, arrays: Mapping[Role, View], workspace: View, *bias: View) -> list["CudnnCall"]:
        return [CudnnCall(self, (*(arrays[role] for role in ROLES), *bias), workspace)]


@dataclass(frozen=True)
class CudnnCall:
    op: CudnnConvolution
    arrays: tuple[View, ...]  # in the order of their ids
    scratch: View


def load(cuda_major: int) -> Any:
    try:
        from cuda.pathfinder import load_nvidia_dynamic_lib

        library = ctypes.CDLL(load_nvidia_dynamic_lib("cudnn").abs_path)
    except Exception as error:  # the finder has its own types
        other = ctypes.util.find_library("cudnn")
        cause = f"only {other} was found" if other else "none was found"
        missing = "NotFound" in type(error).__name__ and "cudnn" in str(error)[:50]
        raise Unavailable(cause if missing else f"it did not load: {cause_of(error)}") from None
    if not version_of(library).startswith(f"{MAJOR_VERSION}."):
        raise Unavailable(f"version {version_of(library)} was found")
    if (built_for := library.cudnnGetCudartVersion() // 1000) != cuda_major:
        raise Unavailable(f"version {version_of(library)} for CUDA {built_for} was found")
    return library


def version_of(library: Any) -> str:
    number = library.cudnnGetVersion()
    major, rest = divmod(number, 10000 if number >= 90000 else 1000)
    return f"{major}.{rest // 100}.{rest % 100}"


class Cudnn:
    def __init__(self, library: Any, capability: tuple[int, int], options: Options) -> None:
        self.version = version_of(library)
        # Such a version may start on an older card, and fail only when it runs a convolution.
        if capability < _TURING and library.cudnnGetVersion() >= _FIRST_TO_NEED_TURING:
            problem = "those after 9.10 do not support Pascal or Volta"
            raise Unavailable(f"version {self.version} was found, and {problem}")
        self._library, self._options = library, options
        self._make = partial(Descriptor, library)
        self._plans: dict[CudnnConvolution, Descriptor | None] = {}
        self._handle = ctypes.c_void_p()
        try:
            call(library, "cudnnCreate", ctypes.byref(self._handle))
        except CudnnError as error:
            raise Unavailable(f"version {self.version} did not start: {cause_of(error)}") from None

    def close(self) -> None:
        self._plans.clear()
        call(self._library, "cudnnDestroy", self._handle)

    def workspace(self, op: CudnnConvolution) -> int | None:
        """Return the bytes that the chosen engine needs, or None if no engine suits `op`."""
        if plan := self._plan(op):
            return plan.numbers("workspace")[0]
        if not any(self._plans.values()) and not self._plan(_ordinary_convolution()):
            raise Unavailable(f"version {self.version} has no engine for this card")
        return None

    def bind(
        self, step: CudnnCall, address: Callable[[View], int], stream: int
    ) -> Callable[[], None]:
        plan = self._plan(step.op)
        assert plan
        arrays = self._make(
            Kind.VARIANT_PACK,
            ids=list(_IDS.values())[: len(step.arrays)],
            addresses=list(map(address, step.arrays)),
            workspace=address(step.scratch),
        )

        def start() -> None:
            call(self._library, "cudnnSetStream", self._handle, ctypes.c_void_p(stream))
            call(self._library, "cudnnBackendExecute", self._handle, plan.pointer, arrays.pointer)

        return start

    def _plan(self, op: CudnnConvolution) -> Descriptor | None:
        op = replace(op, workspace=0)
        if op not in self._plans:
            limit = None if op.algorithm == "CUDNN" else _GOOD_ENGINES
            offered = islice(self._candidates(op), limit)
            fitting = (x for x in offered if x.numbers("workspace")[0] <= op.room)
            self._plans[op] = next(fitting, None)
        return self._plans[op]

    def _candidates(self, op: CudnnConvolution) -> Iterator[Descriptor]:
        for configuration in self._configurations(op):
            (engine,) = configuration.children("engine", Kind.ENGINE)
            if self._allows(engine, op):
                with suppress(NotSupported):
                    yield self._make(Kind.PLAN, handle=self._handle, configuration=configuration)

    def _configurations(self, op: CudnnConvolution) -> Iterator[Descriptor]:
        # Fusing only saves time, and a slow fallback engine would lose that saving.
        for mode in [_HEURISTICS_A] if op.bias else [_HEURISTICS_A, _HEURISTICS_FALLBACK]:
            with suppress(NotSupported):
                graph = self._make(Kind.GRAPH, handle=self._handle, operations=self._operations(op))
                heuristics = self._make(Kind.HEURISTICS, mode=mode, graph=graph)
                yield from heuristics.children("results", Kind.ENGINE_CONFIGURATION, _MOST_ENGINES)

    def _allows(self, engine: Descriptor, op: CudnnConvolution) -> bool:
        banned = {_NARROWS_INPUTS, _NARROWS_SUMS, _FFT}  # we have our own FFT, and a rule for it
        if any(axis.taps > 3 for axis in op.window):
            banned.update(_WINOGRAD)  # Winograd loses digits as the kernel grows
            if (op.makes, *engine.numbers("number")) in _INEXACT_ENGINES:
                return False
        if self._options.deterministic:
            banned.add(_NONDETERMINISTIC)
        if op.dtype.char == "f" and not uses_tf32(self._options):
            banned.add(_TENSOR_CORES)
        compiles = _COMPILES in engine.numbers("behaviour_notes", 16)
        return not compiles and banned.isdisjoint(engine.numbers("numerical_notes", 16))

    def _operations(self, op: CudnnConvolution) -> list[Descriptor]:
        code = wide(op.dtype).char
        precision = _DATA_TYPES[code]

        def tensor(name: str, shape: Shape, virtual: bool = False) -> Descriptor:
            rows, height, width, channels = shape
            return self._make(
                Kind.TENSOR,
                id=_IDS[name],
                data_type=precision if virtual else _DATA_TYPES[op.dtype.char],
                shape=[rows, channels, height, width],
                strides=[height * width * channels, 1, width * channels, channels],
                alignment=Capabilities.alignment,
                virtual=virtual,
            )

        def pointwise(mode: int, **tensors: Descriptor) -> Descriptor:
            function = self._make(Kind.POINTWISE, mode=mode, precision=precision)
            return self._make(Kind.POINTWISE_OPERATION, function=function, **tensors)

        convolution = self._make(
            Kind.CONVOLUTION,
            precision=precision,
            mode=_CROSS_CORRELATION,
            axes=2,
            dilation=[axis.dilation for axis in op.window],
            stride=[axis.stride for axis in op.window],
            pad_before=[axis.pad for axis in op.window],
            pad_after=[_pad_after(axis) for axis in op.window],
        )
        tensors: dict[str, Descriptor] = {role: tensor(role, op.shape(role)) for role in ROLES}
        after, maps = [], op.shape("maps")
        if op.bias:
            result, tensors["maps"] = tensors["maps"], tensor("product", maps, virtual=True)
            total = tensor("sum", maps, virtual=True) if op.relu else result
            bias = tensor("bias", (1, 1, 1, maps[3]))
            after = [pointwise(_ADD, x=tensors["maps"], b=bias, y=total)]
            after += [pointwise(_RELU, x=total, y=result)] if op.relu else []
        settings = {"convolution": convolution, f"alpha_{code}": 1, f"beta_{code}": 0}
        return [self._make(_OPERATIONS[op.makes], **settings, **tensors), *after]


def _ordinary_convolution() -> CudnnConvolution:
    """Return one that cuDNN can do on every card that it supports."""
    axis = Axis(pixels=12, results=8, taps=5)
    op = Convolution("maps", (axis, axis), 2, groups=1, channels=8, filters=16, algorithm="CUDNN")
    return CudnnConvolution(**vars(op), dtype=np.dtype(np.float32), room=32 << 20)


def _pad_after(axis: Axis) -> int:
    """Return the end padding: symmetric if that gives the right size, since engines prefer it."""
    least = axis.reach - axis.pixels - axis.pad
    return axis.pad if least <= axis.pad < least + axis.stride else max(least, 0)
