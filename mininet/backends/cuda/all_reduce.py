"""All-reduces on a GPU: by NCCL between cards, or through the host where ranks share one."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import replace
from itertools import groupby

import numpy as np
from cupy.cuda import runtime

from mininet.backends.cuda.packages import install_advice
from mininet.backends.cuda.steps import AllReduceCall
from mininet.backends.ranks.base import Ranks
from mininet.compiler import AllReduce, Launch, View
from mininet.errors import InputError, RunError, cause_of

Address = Callable[[View], int]


class Nccl:
    """All-reduces by NCCL, whose calls are captured in the step's graph."""

    def __init__(self, ranks: Ranks, extra: str) -> None:
        # Otherwise NCCL would take its buffers only when first used, after the memory is planned.
        os.environ.setdefault("NCCL_RUNTIME_CONNECT", "0")
        try:
            from cupy.cuda import nccl

            self.version = str(nccl.get_version())
        except Exception as error:  # CuPy leaves the module empty where there is no library
            problem = f"several GPUs need NCCL, which did not load ({cause_of(error)})."
            raise InputError(f"{problem} {install_advice(extra)}") from None
        self._nccl, self._resources = nccl, ExitStack()
        self._types = {"f4": nccl.NCCL_FLOAT32, "f8": nccl.NCCL_FLOAT64, "i8": nccl.NCCL_INT64}
        name = ranks.from_first(nccl.get_unique_id)
        self._communicator = nccl.NcclCommunicator(ranks.count, name, ranks.rank)
        # Unlike `destroy`, this waits for no other rank.
        self._resources.callback(self._communicator.abort)
        self._resources.enter_context(ranks.watching(self._check))

    def close(self) -> None:
        """Close the communicator. Free all graphs that hold its calls first, or this hangs."""
        self._resources.close()

    def bind(self, step: AllReduceCall, address: Address, stream: int) -> Callable[[], None]:
        nccl = self._nccl
        calls = [
            (address(x), address(out), x.size, self._types[x.dtype.str[1:]], nccl.NCCL_SUM, stream)
            for x, out in step.pairs
        ]

        def start() -> None:
            nccl.groupStart()  # a group travels as one, so nothing need be packed
            try:
                for arguments in calls:
                    self._communicator.allReduce(*arguments)
            finally:
                nccl.groupEnd()

        return start

    def _check(self) -> None:
        """Raise an error after a network fault, on which NCCL's kernels would wait for ever."""
        try:
            self._communicator.check_async_error()
        except self._nccl.NcclError as error:
            remedy = "Check the network, and run again with NCCL_DEBUG=WARN and --resume"
            raise RunError(f"NCCL failed: {cause_of(error)}. {remedy}") from error


class ThroughHost:
    """All-reduces through host memory. They wait for the device, so they run between graphs."""

    def __init__(self, ranks: Ranks) -> None:
        self._ranks = ranks
        self._buffer = np.empty(0, np.uint8)

    def close(self) -> None:
        self._buffer = np.empty(0, np.uint8)

    def bind(self, step: AllReduceCall, address: Address, stream: int) -> Callable[[], None]:
        by_type = defaultdict(list)
        for x, out in step.pairs:
            by_type[x.dtype].append((address(x), address(out), x.nbytes))
        if (most := sum(x.nbytes for x, _ in step.pairs)) > len(self._buffer):
            self._buffer = np.full(most, 0, np.uint8)  # filled, to commit the pages before step 1

        def copy(moves: list[tuple[int, int, int]]) -> None:
            for target, source, size in moves:
                runtime.memcpyAsync(target, source, size, runtime.memcpyDefault, stream)
            runtime.streamSynchronize(stream)

        def start() -> None:
            for dtype, arrays in by_type.items():
                down, up, end = [], [], 0
                for source, target, size in arrays:
                    down.append((self._buffer.ctypes.data + end, source, size))
                    up.append((target, self._buffer.ctypes.data + end, size))
                    end += size
                packed = self._buffer[:end].view(dtype)
                copy(down)
                self._ranks.add_up(packed, packed)
                copy(up)

        return start


def is_all_reduce(launch: Launch) -> bool:
    return isinstance(launch.op, AllReduce)


def cut_at_all_reduces(launches: list[Launch]) -> Iterator[tuple[int, list[Launch]]]:
    """Yield alternating runs of all-reduces and of other launches, each with its first index."""
    first = 0
    for _, group in groupby(launches, is_all_reduce):
        own = [replace(x, waits=tuple(n - first for n in x.waits if n >= first)) for x in group]
        yield first, own
        first += len(own)
