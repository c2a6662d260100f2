"""Runs programs on a GPU: our kernels and libraries on one arena, replayed as a CUDA graph.

The driver's context and libraries are measured through NVML as they start. Kernels and graphs are
measured by binding every program once to the smallest arena, before the real arena is sized. 32 MiB
is added for rounding. cuDNN and cuFFT are loaded only if needed.
"""

import ctypes
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import Any

import cupy
import numpy as np
from cupy.cuda import compiler, runtime

from mininet.backends.base import Backend, Binding, Mark, Options
from mininet.backends.cuda import faults, kernel_cache
from mininet.backends.cuda.all_reduce import Nccl, ThroughHost, cut_at_all_reduces, is_all_reduce
from mininet.backends.cuda.cudnn import CudnnCall, CudnnConvolution
from mininet.backends.cuda.driver import (
    Card,
    CardSharing,
    Clusters,
    allow,
    early_launcher,
    largest_clusters,
    memory_gauge,
)
from mininet.backends.cuda.launches import OPTIONS, Step, generate, module_source
from mininet.backends.cuda.libraries import Libraries
from mininet.backends.cuda.planner import CudaPlanner
from mininet.backends.cuda.steps import THREADS, AllReduceCall, Call, Chip, Fft, Gemm, Transform
from mininet.backends.ranks.base import Ranks
from mininet.compiler import Array, Launch, View
from mininet.compiler.ops import current_origin
from mininet.errors import InputError, RunError, cause_of

Starter = Callable[[], None]
Steps = list[tuple[str, Starter]]  # a launch's steps, each with its name for error messages

# Left free for the rounding of allocations, page tables, and what first launches take.
_MARGIN = 32 << 20
_MOST_SHARED_BYTES = 97  # an attribute of the device
# By card, what the driver holds for this process until it ends: a context, and libraries.
_held: dict[int, int] = {}


class CudaBackend(CudaPlanner, Backend):
    def __init__(self, card: Card, options: Options, ranks: Ranks, sharing: CardSharing) -> None:
        super().__init__(card.capability, options, ranks)
        self.name, self.chip = f"cuda:{card.index}", Chip(card.capability, card.multiprocessors)
        self.description = f"{self.name} ({card.name})"
        # Tests also turn this off, to check graphs against plain launches.
        self.replay_graphs = not faults.launches_block()
        self._card, self._sharing = card, sharing
        self._all_reduce: Nccl | ThroughHost = ThroughHost(ranks)
        self._device = cupy.cuda.Device(card.index)
        if ranks.joined:  # otherwise switching back to card 0 gives each rank a context there
            self._device.use()
        self._arena = self._staging = 0
        self._bound: list[Starter] = []  # they keep their kernels loaded until the arena goes
        self._graphs: dict[Starter, Any] = {}  # the only references, since a live graph hangs NCCL
        self._reserved = _MARGIN  # bytes the driver will take beside the arena
        if card.index in _held:
            self._start()
            return
        with memory_gauge(card) as used:
            before = used()
            self._start()
            after = used()
        # Without the gauge, other processes' memory cannot be told from ours.
        free, total = self._device.mem_info
        taken = total - free if before is None or after is None else max(0, after - before)
        _held[card.index] = taken

    def _start(self) -> None:
        with self._device:
            # Load what every model needs now, while a failure can still mean "use the CPU".
            self._probe = _load('extern "C" __global__ void probe() {}')
            streams = range(self.capabilities.streams)
            self._streams = [cupy.cuda.Stream(non_blocking=True) for _ in streams]
            self._copy_stream = cupy.cuda.Stream(non_blocking=True)
            cuda_major = cupy.cuda.nvrtc.getVersion()[0]
            self.libraries = Libraries(cuda_major, self._card.capability, self.options)

    def connect(self) -> None:
        if self._sharing.any_shared:
            self.description += ", adding up through the host, since ranks share a GPU"
        elif self.ranks.joined:
            with self._loading("starting NCCL"):
                self._all_reduce = Nccl(self.ranks, self.libraries.extra)
            self.description += f", with NCCL {self._all_reduce.version}"

    def has(self, library: str) -> bool:
        with self._loading(f"loading {library}"):
            return self.libraries.has(library)

    def clusters(self) -> Clusters:
        with self._doing("asking for the size of its clusters"):
            shared_bytes = runtime.deviceGetAttribute(_MOST_SHARED_BYTES, self._card.index)
            return largest_clusters(self._probe.get_function("probe").ptr, THREADS, shared_bytes)

    def missing_libraries(self) -> list[str]:
        with self._loading("loading libraries"):
            missing = [x for x in ("cuDNN", "cuFFT") if not self.libraries.has(x, quiet=True)]
        return [self.libraries.complaints[name] for name in missing]

    def cudnn_workspace(self, op: CudnnConvolution) -> int | None:
        with self._loading(f"planning with cuDNN{faults.serving(current_origin())}"):
            return self.libraries.cudnn_workspace(op)

    def fft_workspace(self, transform: Transform) -> int:
        with self._loading(f"planning with cuFFT{faults.serving(current_origin())}"):
            return self.libraries.cufft.scratch_bytes(transform)

    def free_memory(self) -> int:
        return max(0, self._unused() // self._sharing.sharers - self._reserved)

    def measure_overhead(self, size: int, programs: Iterable[Binding]) -> int:
        with self.ranks.in_turn(self._sharing.turn):
            return self._measure_overhead(size, programs)

    def _measure_overhead(self, size: int, programs: Iterable[Binding]) -> int:
        before = self._unused()
        self.allocate(size)
        try:
            unbound = self._unused()
            for each in programs:
                self.bind(*each)
            with self._doing("uploading graphs"):
                self._streams[0].synchronize()
            taken = unbound - self._unused()
        except RunError as error:
            if not faults.OUT_OF_MEMORY.search(str(error.__cause__)):
                raise
            problem = f"{self.description} has room for the plan, but not for its kernels as well."
            raise InputError(f"{problem} Free some of its memory.") from None
        finally:
            with suppress(Exception):
                self._release()
        kept = max(0, before - self._unused())  # libraries' kernels stay loaded; ours do not
        _held[self._card.index] += kept
        self._reserved = max(0, taken - kept) + _MARGIN
        return _held[self._card.index] + self._reserved

    def environment(self) -> dict[str, str]:
        nvrtc = ".".join(map(str, cupy.cuda.nvrtc.getVersion()))
        return {"device": self._card.name, "nvrtc": nvrtc} | self.libraries.versions()

    def allocate(self, size: int) -> None:
        try:
            with self._device:
                self._arena = runtime.malloc(size)
        except runtime.CUDARuntimeError as error:
            message = f"cannot allocate {size:,} bytes on {self.description}: {error}."
            raise InputError(f"{message} Lower gpu_memory, or free the card.") from None

    def close(self) -> None:
        try:
            with self._device:
                self._release()
                self._all_reduce.close()
                self.libraries.close()
        except Exception:
            # After a kernel's fault nothing can be freed, and each try would print a traceback.
            ctypes.pythonapi.Py_IncRef(ctypes.py_object(self))

    def staging(self, size: int) -> Array:
        assert not self._staging
        with self._doing("pinning host memory"):
            self._staging = runtime.hostAlloc(size, runtime.hostAllocDefault)
        return np.asarray((ctypes.c_uint8 * size).from_address(self._staging))

    def mark(self) -> Mark:
        with self._doing("marking a step"):
            return _event_on(self._streams[0], sleep=True)

    def wait(self, mark: Mark) -> None:
        with suppress(runtime.CUDARuntimeError):  # a fault is explained below
            self._device.use()  # a new thread starts on card 0
        with self._doing("finishing a step"):
            mark.synchronize()

    def upload(self, pieces: Iterable[tuple[View, Array]], after: Mark) -> None:
        stream, kind = self._copy_stream, runtime.memcpyHostToDevice
        with self._doing("starting a copy"):
            stream.wait_event(after)
            for view, array in pieces:
                target = self._address(view)
                runtime.memcpyAsync(target, array.ctypes.data, view.nbytes, kind, stream.ptr)
            self._streams[0].wait_event(_event_on(stream))

    def write(self, view: View, array: Array) -> None:
        source = np.ascontiguousarray(array, view.dtype)
        assert source.nbytes == view.nbytes
        self._copy(self._address(view), source.ctypes.data, view.nbytes)

    def read(self, view: View) -> Array:
        array = np.empty(view.shape, view.dtype)
        self._copy(array.ctypes.data, self._address(view), view.nbytes)
        return array

    def bind(self, launches: list[Launch], times: int = 1) -> Starter:
        starters = self._starters(launches)
        if isinstance(self._all_reduce, Nccl) or not any(map(is_all_reduce, launches)):
            return self._captured(launches, starters, times)
        pieces = []
        for first, own in cut_at_all_reduces(launches):
            own_starters = starters[first : first + len(own)]
            pieces.append(self._captured(own, own_starters, 1, plainly=is_all_reduce(own[0])))

        def start() -> None:
            for each in pieces * times:
                each()

        return start

    def bind_apart(self, launches: list[Launch], repeats: int) -> list[Starter]:
        alone = [replace(launch, stream=0, waits=()) for launch in launches]
        pairs = zip(alone, self._starters(alone), strict=True)
        return [self._captured([launch], [own], repeats) for launch, own in pairs]

    def _captured(
        self, launches: list[Launch], starters: list[Steps], times: int, plainly: bool = False
    ) -> Starter:
        def issue() -> None:
            for _ in range(times):
                self._issue(launches, starters)

        main = self._streams[0]
        if self.replay_graphs and not plainly:
            with self._doing("capturing a graph"):
                main.begin_capture()
                try:
                    issue()
                except BaseException:
                    with suppress(Exception):  # otherwise the arena could never be freed
                        main.end_capture()
                    raise
                self._graphs[issue] = main.end_capture()
                self._graphs[issue].upload(main)

        def start() -> None:
            with self._doing("starting a step"):
                if issue in self._graphs:
                    self._graphs[issue].launch(main)
                else:
                    issue()

        self._bound.append(start)
        return start

    @contextmanager
    def _doing(self, task: str) -> Iterator[None]:
        """Select the card, and turn a library's error into one that names the `task`."""
        try:
            with self._device:
                yield
        except (InputError, RunError):
            raise
        except Exception as error:
            problem = f"{self.description} failed while {task}: {cause_of(error)}."
            raise RunError(f"{problem} {faults.advice(task, str(error))}") from error

    @contextmanager
    def _loading(self, task: str) -> Iterator[None]:
        """Do as `_doing`, and count the memory that a library takes as the driver's overhead."""
        before = self._unused()
        with self._doing(task):
            yield
        _held[self._card.index] += max(0, before - self._unused())

    def _address(self, view: View) -> int:
        return self._arena + view.offset

    def _unused(self) -> int:
        with self._doing("asking for the free memory"):
            return int(runtime.memGetInfo()[0])

    def _release(self) -> None:
        arena, staging, self._arena, self._staging = self._arena, self._staging, 0, 0
        with self._device:
            self._streams[0].synchronize()
            self._graphs.clear()
            self._bound.clear()
            runtime.free(arena)
            if staging:
                runtime.freeHost(staging)

    def _copy(self, target: int, source: int, size: int) -> None:
        with self._doing("finishing a step or a copy"):
            runtime.memcpyAsync(target, source, size, runtime.memcpyDefault, self._streams[0].ptr)
            self._streams[0].synchronize()

    def _starters(self, launches: list[Launch]) -> list[Steps]:
        """Compile the launches, and return for each the functions that queue its steps."""
        with self._doing("compiling kernels"):
            steps = list(map(generate, launches))
            module = _load(module_source(step for own in steps for step in own))

        def named(launch: Launch, step: Step) -> tuple[str, Starter]:
            name = faults.called(step) + faults.serving(launch.origin)
            with self._doing(f"preparing {name}"):
                return name, self._starter(step, module, self._streams[launch.stream].ptr)

        pairs = zip(launches, steps, strict=True)
        return [[named(launch, step) for step in own] for launch, own in pairs]

    def _starter(self, step: Step, module: Any, stream: int) -> Starter:
        match step:
            case Call():
                arguments = tuple(
                    np.uint64(self._address(x)) if isinstance(x, View) else x
                    for x in step.arguments
                )
                kernel = module.get_function(step.name)
                if step.shared_bytes:
                    allow(kernel.ptr, step.shared_bytes, step.cluster > 0)
                # Graphs can hold such a launch from CUDA 12.3 on.
                can_start_early = self.chip.capability >= (9, 0) and self._card.driver >= 12030
                if step.starts_early and can_start_early:
                    sizes = (step.grid, THREADS, step.shared_bytes)
                    values = (x.tobytes() for x in arguments)
                    return early_launcher(kernel, sizes, values, stream)
                return partial(kernel, step.grid, (THREADS,), arguments, step.shared_bytes)
            case Gemm():
                return partial(self.libraries.cublas.multiply, step, self._address, stream)
            case Fft():
                return self.libraries.cufft.bind(step, self._address, stream)
            case CudnnCall():
                return self.libraries.cudnn.bind(step, self._address, stream)
            case AllReduceCall():
                return self._all_reduce.bind(step, self._address, stream)

    def _issue(self, launches: list[Launch], starters: list[Steps]) -> None:
        """Fork the other streams from the first, queue every launch, and join the streams again.

        Each edge of a graph takes time, so the launches' own waits fork and join where they can.
        """
        main = self._streams[0]
        others = [(index, x) for index, x in enumerate(launches) if x.stream]
        first = {x.stream: x for _, x in reversed(others)}
        last = {x.stream: index for index, x in others}
        awaited = {index for launch in launches for index in launch.waits}
        events: dict[int, Any] = {}
        fork = _event_on(main)
        for number in (number for number, launch in first.items() if not launch.waits):
            self._streams[number].wait_event(fork)
        for index, (launch, own) in enumerate(zip(launches, starters, strict=True)):
            with self._streams[launch.stream] as stream:
                for earlier in launch.waits:
                    stream.wait_event(events[earlier])
                for name, start in own:
                    with self._doing(f"running {name}"):
                        start()
                if index in awaited:
                    events[index] = _event_on(stream)
        for number in (number for number, index in last.items() if index not in awaited):
            main.wait_event(_event_on(self._streams[number]))


def _load(source: str) -> Any:
    """Compile a module that is unloaded when no longer used. RawModule would keep it for ever."""
    return kernel_cache.optionally(partial(compiler._compile_module_with_cache, source, OPTIONS))


def _event_on(stream: Any, sleep: bool = False) -> Any:
    """Record an event on `stream`. With `sleep`, a thread that waits for it does not spin."""
    event = cupy.cuda.Event(block=sleep, disable_timing=True)
    event.record(stream)
    return event
