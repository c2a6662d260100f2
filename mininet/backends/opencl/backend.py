"""Runs programs on an OpenCL device: kernels with their arguments already set, in one queue."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

import numpy as np
import pyopencl as cl

from mininet.backends import host
from mininet.backends.base import Backend, Mark, Options
from mininet.backends.opencl.arena import Arena
from mininet.backends.opencl.calls import Call
from mininet.backends.opencl.launches import generate
from mininet.backends.opencl.limits import limits_of
from mininet.backends.opencl.planner import OpenClPlanner
from mininet.backends.opencl.programs import programs_of
from mininet.backends.ranks.base import Ranks
from mininet.compiler import AllReduce, Array, Launch, View
from mininet.errors import InputError, RunError, cause_of

Starter = Callable[[], Any]

_MOST_AHEAD = 16  # programs and uploads in the queue, each of which takes the driver's memory
_KEPT_FREE = 1 / 8  # of a card, for its display and the driver


class OpenClBackend(OpenClPlanner, Backend):
    def __init__(
        self, number: int, device: Any, options: Options, ranks: Ranks, sharers: int = 1
    ) -> None:
        super().__init__(limits_of(device), options, ranks)
        self.name = f"opencl:{number}"
        self.description = f"{self.name} ({device.name.strip()})"
        self._device, self._sharers = device, sharers
        self._programs = programs_of(device, self.limits)
        self._queue = cl.CommandQueue(self._programs.context)
        self._arena = Arena(self._queue, 0, (), self.limits.largest_buffer)
        self._unbuilt: list[tuple[list[Call], list[Starter]]] = []
        self._ahead: deque[Any] = deque()

    def free_memory(self) -> int:
        """OpenCL tells only the size of the memory, and not what other programs hold."""
        share = int(self._device.global_mem_size * (1 - _KEPT_FREE)) // self._sharers
        return min(share, host.free_memory(self.ranks)) if self.limits.integrated else share

    def environment(self) -> dict[str, str]:
        device = self._device
        driver = f"{device.platform.name} {device.driver_version}"
        units = str(self.limits.compute_units)  # tiles, and so the order of sums, depend on them
        return {"device": device.name.strip(), "driver": driver, "compute units": units}

    def allocate(self, size: int) -> None:
        self.allocate_in_parts(size, ())

    def allocate_in_parts(self, size: int, cuts: Sequence[int]) -> None:
        try:
            self._arena = Arena(self._queue, size, cuts, self.limits.largest_buffer)
        except cl.Error as error:
            problem = f"cannot allocate {size:,} bytes on {self.description}: {cause_of(error)}."
            raise InputError(f"{problem} Lower gpu_memory, or free the device.") from None

    def close(self) -> None:
        with suppress(cl.Error):  # a fault has been reported already
            self._queue.finish()
            while self._arena.buffers:
                self._arena.buffers.pop().release()
        self._ahead.clear()
        self._unbuilt.clear()

    def write(self, view: View, array: Array) -> None:
        source = np.ascontiguousarray(array, view.dtype)
        with self._doing("finishing a step or a copy"):
            for buffer, offset, piece in self._pieces(view, source):
                cl.enqueue_copy(self._queue, buffer, piece, dst_offset=offset)

    def read(self, view: View) -> Array:
        array = np.empty(view.shape, view.dtype)
        with self._doing("finishing a step or a copy"):
            for buffer, offset, piece in self._pieces(view, array):
                cl.enqueue_copy(self._queue, piece, buffer, src_offset=offset)
        return array

    def mark(self) -> Mark:
        with self._doing("marking a step"):
            event = cl.enqueue_marker(self._queue)
            self._queue.flush()
        return event

    def wait(self, mark: Mark) -> None:
        with self._doing("finishing a step"):
            mark.wait()

    def upload(self, pieces: Iterable[tuple[View, Array]], after: Mark) -> None:
        """Copies share the steps' queue, since OpenCL lets only one queue write to a buffer."""
        with self._doing("starting a copy"):
            for view, array in pieces:
                for buffer, offset, piece in self._pieces(view, array):
                    copy = partial(cl.enqueue_copy, dst_offset=offset, is_blocking=False)
                    self._note(copy(self._queue, buffer, piece))

    def bind(self, launches: list[Launch], times: int = 1) -> Starter:
        """Building waits for the first run of any program, so that all share the compiler."""
        parts: list[list[Starter]] = []
        for launch in launches:
            if isinstance(launch.op, AllReduce):
                pairs = launch.op.pairs(launch.inputs, launch.outputs)
                parts.append([partial(self._add_over_ranks, *pair) for pair in pairs])
            else:
                parts.append([])
                self._unbuilt.append((generate(launch, self.limits, self._arena.split), parts[-1]))

        def start() -> None:
            if self._unbuilt:
                self._build()
            with self._doing("starting a step"):
                for own in parts * times:
                    for each in own:
                        each()
                self._note(self.mark())

        return start

    def _build(self) -> None:
        with self._doing("compiling kernels", "Update its driver, or pass --device cpu."):
            self._programs.build(call for calls, _ in self._unbuilt for call in calls)
            for calls, starters in self._unbuilt:
                starters[:] = (each for call in calls for each in self._starters(call))
        self._unbuilt.clear()

    def _starters(self, call: Call) -> Iterator[Starter]:
        kernel, items, arguments = self._programs.kernel(call), self.limits.items, list[Any]()
        for x in call.arguments:
            buffer, offset = self._arena.locate(x) if isinstance(x, View) else (None, 0)
            arguments += [x] if buffer is None else [buffer, np.uint64(offset)]
        for number, argument in enumerate(arguments):
            kernel.set_arg(number, argument)
        for first, count in call.pieces(self.limits):
            if first:
                yield self._queue.flush  # or the driver could send all pieces to the device as one
            sizes = (count * items,), (items,), (first * items,)
            yield partial(cl.enqueue_nd_range_kernel, self._queue, kernel, *sizes)

    def _note(self, event: Any) -> None:
        """Keep the host from running far ahead. A copy's event also keeps its source alive."""
        self._ahead.append(event)
        if len(self._ahead) > _MOST_AHEAD:
            self._ahead.popleft().wait()

    def _add_over_ranks(self, x: View, out: View) -> None:
        array = self.read(x).reshape(-1)
        self.ranks.add_up(array, array)
        self.write(out, array)

    def _pieces(self, view: View, array: Array) -> Iterator[tuple[Any, int, Array]]:
        """Yield each buffer that holds some of the view, the offset, and that part of `array`."""
        assert array.nbytes == view.nbytes
        for piece in self._arena.split(view):
            first = (piece.offset - view.offset) // view.dtype.itemsize
            yield *self._arena.locate(piece), array.reshape(-1)[first : first + piece.size]

    @contextmanager
    def _doing(self, task: str, remedy: str = "") -> Iterator[None]:
        try:
            yield
        except cl.Error as error:
            remedy = remedy or "Lower gpu_memory if it ran out, or run `mininet doctor`."
            problem = f"{self.description} failed while {task}: {cause_of(error)}."
            raise RunError(f"{problem} {remedy}") from error
