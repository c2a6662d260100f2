"""The compiler's driver, and what it hands to a back end."""

import math
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from mininet.compiler import ops
from mininet.compiler.all_reduce import in_buckets
from mininet.compiler.fusion import Kernel, fuse, storage
from mininet.compiler.memory import place
from mininet.compiler.ops import DType, Op, Shape, Value
from mininet.compiler.rewrite import ancestors, lower, simplify
from mininet.compiler.schedule import ScheduledKernel, schedule


@dataclass(frozen=True)
class View:
    """Where a value lies in memory. Views are row-major; any other order needs a `Transpose`."""

    offset: int
    shape: Shape
    dtype: DType
    slot: str | None = None  # before the program is placed, the slot that `offset` is relative to

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def nbytes(self) -> int:
        return self.size * self.dtype.itemsize

    def rows(self, first: int, count: int) -> "View":
        """Return a view of `count` rows from row `first`, or fewer if the array ends sooner."""
        shape = (min(count, self.shape[0] - first), *self.shape[1:])
        return replace(self, offset=self.offset + self.nbytes // self.shape[0] * first, shape=shape)

    def strides_within(self, shape: Shape) -> tuple[int, ...]:
        """Return the stride in elements along each axis of `shape`, with 0 for broadcast axes."""
        own = (1,) * (len(shape) - len(self.shape)) + self.shape
        return tuple(math.prod(own[axis + 1 :]) if n > 1 else 0 for axis, n in enumerate(own))


# Constants go to a kernel by value.
Argument = View | np.generic


@dataclass(frozen=True)
class Launch:
    op: Op
    inputs: tuple[Argument, ...]
    outputs: tuple[View, ...]
    workspace: View
    stream: int
    waits: tuple[int, ...]  # launches of other streams that must end first
    origin: ops.Origin
    rows: bool  # whether axis 0 of its main result runs over the rows of a batch


@dataclass(frozen=True)
class Capabilities:
    """What a back end can do on its device. Other code checks this, never the back end's name."""

    streams: int = 1  # launches on different streams may run at the same time
    steps_per_graph: int = 1  # how many short steps are worth starting at once
    alignment: int = 256  # of every array in the arena, in bytes; cuBLAS needs this much
    most_fused: int = 64  # instructions in a kernel; this keeps its arguments within CUDA's 4 KiB
    largest_buffer: int = 1 << 62  # bytes; the arena is cut into buffers between its arrays
    asynchronous: bool = False  # whether a launch returns before it has finished
    bfloat16: bool = False
    chooses_algorithms: bool = False  # whether it has several convolution algorithms
    # The most bytes that one launch may take under `workspace`, or 0 where that has no effect.
    product_workspace: int = 0
    convolution_workspace: int = 0


class Target(ABC):
    """What the compiler asks of a back end."""

    @property
    @abstractmethod
    def capabilities(self) -> Capabilities: ...

    def take_whole(self, results: list[Value]) -> list[Value]:
        """Return the results, with the back end's own ops for composites it has kernels for."""
        return results

    def prepare(self, results: list[Value]) -> list[Value]:
        """Return the results, rebuilt from the ops and types that the back end prefers."""
        return results

    def rewrite(self, kernels: list[Kernel], results: list[Value]) -> list[Kernel]:
        """Apply the back end's fast paths. Each result must still be some kernel's output."""
        return kernels

    @abstractmethod
    def workspace(self, kernel: Kernel) -> int:
        """Return the bytes of scratch memory that the kernel needs."""


@dataclass(frozen=True)
class Program:
    launches: list[Launch]
    slots: dict[str, Value]  # every slot that it reads or writes, by name
    temporary_bytes: int

    def placed(self, slots: Mapping[str, View], temporaries: int) -> list[Launch]:
        """Return the launches, with every offset counted from the start of the arena."""

        def move(view: Any) -> Any:
            if not isinstance(view, View):
                return view
            if view.slot is None:
                return replace(view, offset=temporaries + view.offset)
            home = slots[view.slot]
            # A table in a ring has fewer rows than the program was compiled for.
            return replace(home, shape=view.shape) if home.size == view.size else home

        return [
            replace(
                launch,
                inputs=tuple(map(move, launch.inputs)),
                outputs=tuple(map(move, launch.outputs)),
                workspace=move(launch.workspace),
            )
            for launch in self.launches
        ]


def compile_program(updates: Mapping[Value, Value], target: Target, reuse: bool = True) -> Program:
    """Compile a program that sets each slot in `updates` to its new value, all simultaneously."""
    writes: dict[Value, str] = {}
    results = simplify(lower(target.take_whole(list(updates.values()))))
    results = target.prepare(in_buckets(results))
    for slot, value in zip(updates, results, strict=True):
        assert (slot.shape, slot.dtype) == (value.shape, value.dtype), (slot, value)
        if value in writes or isinstance(value.op, ops.Slot | ops.Constant | ops.Reshape):
            with ops.made_in(value.origin):
                value = ops.copy(value)  # each slot needs a kernel's output to itself
        writes[value] = ops.slot_name(slot)
    read = [value for value in ancestors(writes) if isinstance(value.op, ops.Slot)]

    limits = target.capabilities
    kernels = target.rewrite(fuse(list(writes), limits.most_fused), list(writes))
    scheduled, writes = schedule(kernels, writes, limits.streams)
    workspaces = [target.workspace(each.kernel) for each in scheduled]
    scheduled, offsets, size = place(
        scheduled, workspaces, writes, limits.alignment, reuse, limits.largest_buffer
    )

    def view(value: Value) -> View:
        source = storage(value)
        name = source.op.name if isinstance(source.op, ops.Slot) else writes.get(source)
        return View(0 if name else offsets[source], value.shape, value.dtype, name)

    def argument(value: Value) -> Argument:
        if isinstance(value.op, ops.Constant):
            with np.errstate(over="ignore"):
                number: np.generic = value.dtype.type(value.op.value)
            return number
        return view(value)

    def launch(item: ScheduledKernel, workspace: int) -> Launch:
        kernel = item.kernel
        main = kernel.main or kernel.outputs[0]
        return Launch(
            kernel.op,
            tuple(map(argument, kernel.inputs)),
            tuple(map(view, kernel.outputs)),
            View(offsets.get(kernel, 0), (workspace,), np.dtype(np.uint8)),
            item.stream,
            item.waits,
            main.origin,
            main.rows,
        )

    launches = list(map(launch, scheduled, workspaces))
    return Program(launches, {ops.slot_name(slot): slot for slot in [*read, *updates]}, size)
