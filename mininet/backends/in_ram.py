"""What the back ends for the CPU share: an arena in RAM, and sums over ranks."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from mininet.backends import host
from mininet.backends.base import Backend, Options, Rewrite
from mininet.backends.ranks.base import Ranks
from mininet.compiler import AllReduce, Array, Kernel, Launch, View
from mininet.errors import InputError

Calls = list[Callable[[], Any]]

_WORTH_A_CALL = 64 << 10  # bytes; smaller arrays share one all-reduce


class BackendInRam(Backend):
    name = "cpu"

    def __init__(self, options: Options, ranks: Ranks, fast_paths: list[Rewrite]) -> None:
        self.options, self.ranks, self.threads = options, ranks, host.threads(ranks)
        self.fast_paths = fast_paths if options.fast_paths is None else options.fast_paths
        self._arena = np.empty(0, np.uint8)
        self._reserved = 0  # bytes that programs will take outside the arena

    def workspace(self, kernel: Kernel) -> int:
        summed = kernel.inputs[: kernel.op.count] if isinstance(kernel.op, AllReduce) else ()
        return sum(x.nbytes for x in summed if x.nbytes < _WORTH_A_CALL)

    def free_memory(self) -> int | None:
        return max(0, host.free_memory(self.ranks) - self._reserved)

    def environment(self) -> dict[str, str]:
        return {"device": host.processor(), "threads": str(self.threads)}

    def allocate(self, size: int) -> None:
        try:
            self._arena = committed(size, self.capabilities.alignment)
        except MemoryError:
            raise InputError(f"cannot allocate {size:,} bytes. Lower gpu_memory.") from None

    def close(self) -> None:
        self._arena = np.empty(0, np.uint8)

    def write(self, view: View, array: Array) -> None:
        self._array(view)[...] = array

    def read(self, view: View) -> Array:
        return self._array(view).copy()

    def _array(self, view: View) -> Array:
        return np.ndarray(view.shape, view.dtype, self._arena, view.offset)

    def _all_reduce(self, launch: Launch) -> Calls:
        """Return the calls of an all-reduce. Small arrays are packed and sent as one."""
        assert isinstance(launch.op, AllReduce)
        calls: Calls = []
        small, scratch = defaultdict(list), self._array(launch.workspace)
        for views in launch.op.pairs(launch.inputs, launch.outputs):
            x, out = (self._array(view).reshape(-1) for view in views)
            if x.nbytes < _WORTH_A_CALL:
                small[x.dtype].append((x, out))
            else:
                calls.append(partial(self.ranks.add_up, x, out))
        for dtype, group in small.items():
            sources, ends = [x for x, _ in group], np.cumsum([len(x) for x, _ in group])
            packed = scratch[: ends[-1] * dtype.itemsize].view(dtype)
            calls.append(partial(np.concatenate, sources, out=packed))
            calls.append(partial(self.ranks.add_up, packed, packed))
            pieces = zip(group, np.split(packed, ends[:-1]), strict=True)
            calls += [partial(np.copyto, out, piece) for (_, out), piece in pieces]
        return calls


def committed(size: int, alignment: int) -> Array:
    """Return zeroed bytes whose pages the system has already given, so they cannot run out later.

    Vector loops may round differently at different alignments, so the alignment is fixed.
    """
    memory = np.full(size + alignment, 0, np.uint8)
    return memory[-memory.ctypes.data % alignment :][:size]


def repeated(calls: Calls, times: int) -> Callable[[], None]:
    def run() -> None:
        for call in calls * times:
            call()

    return run
