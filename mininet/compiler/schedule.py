"""Orders kernels so that slots are written after their last read, and assigns them to streams.

The kernels of one stream run in order, side by side with those of other streams.
All-reduces, and the updates that wait for them, have the last stream to themselves, so that they
hold up nothing in the backward pass.
"""

import heapq
from collections import defaultdict
from dataclasses import dataclass

from mininet.compiler import ops
from mininet.compiler.all_reduce import AllReduce
from mininet.compiler.fusion import Fused, Kernel, copy_kernel, storage
from mininet.compiler.ops import Value

# A vector clock: for each stream, the index of its last kernel known to have ended, or -1.
Clock = tuple[int, ...]


@dataclass(frozen=True)
class ScheduledKernel:
    kernel: Kernel
    stream: int
    waits: tuple[int, ...]  # indices of kernels on other streams that must end first
    clock: Clock  # when this kernel starts


def latest(first: Clock, second: Clock) -> Clock:
    return tuple(map(max, first, second))


def schedule(
    kernels: list[Kernel], writes: dict[Value, str], streams: int
) -> tuple[list[ScheduledKernel], dict[Value, str]]:
    """Return the scheduled kernels and `writes` (value -> slot), with any added copies in it."""
    order, writes = _safe_order(kernels, writes)
    needs = _dependencies(order, writes)
    return _assign_streams(order, needs, streams), writes


def _slot_readers(kernels: list[Kernel]) -> defaultdict[str, set[Kernel]]:
    readers = defaultdict(set)
    for kernel in kernels:
        for source in map(storage, kernel.inputs):
            if isinstance(source.op, ops.Slot):
                readers[source.op.name].add(kernel)
    return readers


def _producers(kernels: list[Kernel]) -> dict[Kernel, set[Kernel]]:
    maker = {value: kernel for kernel in kernels for value in kernel.outputs}
    return {k: {maker[x] for x in map(storage, k.inputs) if x in maker} for k in kernels}


def _dependencies(kernels: list[Kernel], writes: dict[Value, str]) -> dict[Kernel, set[Kernel]]:
    """Map each kernel to those it must follow: its producers, and readers of slots it writes."""
    needs, readers = _producers(kernels), _slot_readers(kernels)
    for kernel in kernels:
        for value in kernel.outputs:
            if value in writes:
                needs[kernel] |= readers[writes[value]] - {kernel}
    return needs


def _overwrites_own_input(kernel: Kernel, name: str) -> bool:
    return any(
        storage(x).op == ops.Slot(name) and index not in kernel.elementwise_inputs
        for index, x in enumerate(kernel.inputs)
    )


def _safe_order(
    kernels: list[Kernel], writes: dict[Value, str]
) -> tuple[list[Kernel], dict[Value, str]]:
    """Order the kernels so that each slot is written after all its reads.

    Where no order allows a kernel to write its slot itself, a copy at the very end does it.
    """
    direct = {
        value: writes[value]
        for kernel in kernels
        for value in kernel.outputs
        if value in writes and not _overwrites_own_input(kernel, writes[value])
    }
    producers, readers = _producers(kernels), _slot_readers(kernels)
    needs = _dependencies(kernels, direct)
    followers = defaultdict(list)
    for kernel, needed in needs.items():
        for other in needed:
            followers[other].append(kernel)

    def entry(kernel: Kernel) -> tuple[bool, int, Kernel]:
        # Kernels that only write slots go as early as they can, to free the gradients they read.
        return not all(x in writes for x in kernel.outputs), kernel.outputs[0].serial, kernel

    ready = sorted(entry(kernel) for kernel in kernels if not needs[kernel])
    done: dict[Kernel, None] = {}
    unfinished = (kernel for kernel in kernels if kernel not in done)
    while len(done) < len(kernels):
        if ready:
            kernel = heapq.heappop(ready)[-1]
        else:
            # The first unfinished kernel has its inputs, and waits only for readers of its slots.
            kernel = next(unfinished)
            assert not producers[kernel] & needs[kernel]
            for value in kernel.outputs:
                if value in direct and readers[direct[value]] & needs[kernel]:
                    del direct[value]
        done[kernel] = None
        for follower in followers[kernel]:
            needs[follower].remove(kernel)
            if not needs[follower] and follower not in done:
                heapq.heappush(ready, entry(follower))

    copies = {copy_kernel(value): name for value, name in writes.items() if value not in direct}
    return [*done, *copies], direct | {kernel.outputs[0]: name for kernel, name in copies.items()}


def _duration(kernel: Kernel) -> int:
    """Guess a kernel's running time. It decides which kernels overlap, never what they compute."""
    if isinstance(kernel.op, ops.MultiOutput):
        return 16
    return 1 if type(kernel.op) is Fused else 2


def _all_reduce_work(order: list[Kernel]) -> set[Kernel]:
    """Return the all-reduces, and the kernels that depend on any that is not urgent."""
    trailing: set[Kernel] = set()
    for kernel, producers in _producers(order).items():
        if not kernel.op.urgent if isinstance(kernel.op, AllReduce) else producers & trailing:
            trailing.add(kernel)
    return trailing | {kernel for kernel in order if isinstance(kernel.op, AllReduce)}


def _assign_streams(
    order: list[Kernel], needs: dict[Kernel, set[Kernel]], streams: int
) -> list[ScheduledKernel]:
    """Simulate the step, giving each kernel the stream on which it could start soonest."""
    apart = _all_reduce_work(order) if streams > 1 else set()
    if streams > 1:
        start: dict[Kernel, int] = {}
        for kernel in order:
            start[kernel] = max((start[k] + _duration(k) for k in needs[kernel]), default=0)
        ahead: defaultdict[Kernel, int] = defaultdict(int)  # the longest path from it to the end
        for kernel in reversed(order):
            ahead[kernel] += _duration(kernel)
            for earlier in needs[kernel]:
                ahead[earlier] = max(ahead[earlier], ahead[kernel])
        # A device starts a graph's branches one after another, so the longest should come first.
        order = sorted(order, key=lambda kernel: (start[kernel], -ahead[kernel]))

    number = {kernel: index for index, kernel in enumerate(order)}
    scheduled: list[ScheduledKernel] = []
    ends: list[int] = []
    clocks_after: list[Clock] = []
    last = [-1] * streams
    for index, kernel in enumerate(order):
        needed = sorted((number[other] for other in needs[kernel]), reverse=True)
        ready = max((ends[n] for n in needed), default=0)
        free = [ends[n] if n >= 0 else 0 for n in last]
        # On a tie, prefer a stream that has just made an input, since that needs no wait.
        choices = [streams - 1] if kernel in apart else range(streams - bool(apart))
        stream = min(choices, key=lambda i: (max(free[i], ready), last[i] not in needed, free[i]))
        clock = clocks_after[last[stream]] if last[stream] >= 0 else (-1,) * streams
        waits = []
        for other_index in needed:
            if clock[scheduled[other_index].stream] < other_index:
                waits.append(other_index)
                clock = latest(clock, clocks_after[other_index])
        scheduled.append(ScheduledKernel(kernel, stream, tuple(waits), clock))
        ends.append(max(free[stream], ready) + _duration(kernel))
        clocks_after.append((*clock[:stream], index, *clock[stream + 1 :]))
        last[stream] = index
    return scheduled
