"""Binds each op to NumPy calls on views of one arena."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

import numpy as np
from threadpoolctl import threadpool_limits

from mininet.backends import host
from mininet.backends.base import Backend, Finding, Options, Platform
from mininet.backends.ranks.base import ALONE, Ranks
from mininet.backends.reference import elementwise, windows
from mininet.backends.reference.thread_pool import (
    WORTH_A_THREAD,
    ThreadCalls,
    ThreadPool,
    WorkItem,
    stretches,
)
from mininet.compiler import Array, Capabilities, Launch, Op, Value, View, ops
from mininet.compiler.all_reduce import AllReduce
from mininet.compiler.draws import Multinomial
from mininet.compiler.fusion import Fused, Kernel
from mininet.compiler.pooling import gate_before_unpooling, pool_before_activating
from mininet.compiler.random import fill_multinomial, row_order, subkey
from mininet.compiler.slices import Concat, Slice
from mininet.compiler.windows import Convolution, Pool, Unpool
from mininet.errors import InputError

# A larger pool would queue for the GIL, so with more threads than this, BLAS gets them all.
_LARGEST_POOL = 4
_FAST_PATHS = (gate_before_unpooling, pool_before_activating)
_ORDER_BLOCK_ROWS = 8192
_COST_OF_AN_ELEMENT = 8  # in multiplications, for one pass over one element
_PASSES = {"uniform": 12, "sigmoid": 12, "exp": 9, "log": 9, "tanh": 18, "softplus": 30}
_MULTINOMIAL_CELLS = 1 << 16  # drawn at a time, to bound the memory outside the arena
_WORTH_A_CALL = 64 << 10  # bytes; smaller arrays share one all-reduce


class ReferenceBackend(Backend):
    name = "cpu"

    def __init__(self, options: Options, note: str = "", ranks: Ranks = ALONE) -> None:
        self.options, self.ranks, self._threads = options, ranks, host.threads(ranks)
        self.description = f"cpu (NumPy, threads: {self._threads}{note and '; '}{note})"
        self._arena = np.empty(0, np.uint8)
        self._resources = ExitStack()
        pool_size = self._threads if self._threads <= _LARGEST_POOL else 1
        # By default BLAS starts a thread for each core that it sees, whatever the CPU quota.
        self._resources.enter_context(threadpool_limits(self._threads // pool_size, "blas"))
        self._pool = self._resources.enter_context(closing(ThreadPool(pool_size)))
        self.fast_paths = _FAST_PATHS if options.fast_paths is None else options.fast_paths

    @property
    def capabilities(self) -> Capabilities:
        return Capabilities(streams=self.options.streams or (1 if self._pool.size == 1 else 4))

    def prepare(self, results: list[Value]) -> list[Value]:
        for rewrite in self.fast_paths:
            results = rewrite(results)
        return results

    def workspace(self, kernel: Kernel) -> int:
        out = kernel.outputs[0]
        match kernel.op:
            case Fused() as op:
                return elementwise.workspace(op, len(kernel.inputs), out.shape, self._pool.size)
            case AllReduce(count=count):
                return sum(x.nbytes for x in kernel.inputs[:count] if x.nbytes < _WORTH_A_CALL)
            case ops.LogSoftmax():
                return out.nbytes
            case Convolution() as op:
                return sum(map(windows.scratch_size, self._parts(op))) * out.dtype.itemsize
            case Pool():
                return windows.pooling_scratch(out.shape)
            case Unpool():
                return windows.pooling_scratch(kernel.inputs[0].shape) * out.dtype.itemsize
        return 0

    def free_memory(self) -> int | None:
        return host.free_memory(self.ranks)

    def environment(self) -> dict[str, str]:
        return {"device": host.processor(), "threads": str(self._threads), "numpy": np.__version__}

    def allocate(self, size: int) -> None:
        alignment = self.capabilities.alignment
        try:
            # Filled, so that the pages are committed before step 1.
            memory = np.full(size + alignment, 0, np.uint8)
        except MemoryError:
            raise InputError(f"cannot allocate {size:,} bytes. Lower gpu_memory.") from None
        # Vector loops round differently at different alignments, so the alignment is fixed.
        self._arena = memory[-memory.ctypes.data % alignment :][:size]

    def close(self) -> None:
        self._resources.close()
        self._arena = np.empty(0, np.uint8)

    def write(self, view: View, array: Array) -> None:
        self._array(view)[...] = array

    def read(self, view: View) -> Array:
        return self._array(view).copy()

    def bind(self, launches: list[Launch], times: int = 1) -> Callable[[], None]:
        items: list[WorkItem] = []
        ends: list[int] = []  # the last item of each launch
        last_on_stream: dict[int, int] = {}
        for launch in launches:
            needs = {ends[n] for n in launch.waits} | {last_on_stream.get(launch.stream, -1)}
            for item in self._items(launch):
                items.append(replace(item, needs=tuple(needs - {-1})))
                needs = {len(items) - 1}
            ends.append(len(items) - 1)
            last_on_stream[launch.stream] = ends[-1]
        once = self._pool.bind(items)

        def run() -> None:
            for _ in range(times):
                once()

        return run

    def _array(self, view: View) -> Array:
        return np.ndarray(view.shape, view.dtype, self._arena, view.offset)

    def _threads_for(self, multiplications: int) -> int:
        return max(1, min(self._pool.size, multiplications // WORTH_A_THREAD))

    def _parts(self, op: Convolution) -> list[Convolution]:
        """Split a convolution by rows into one smaller convolution for each thread."""
        own = stretches(op.rows, self._threads_for(_convolution_cost(op)))
        return [replace(op, rows=rows.stop - rows.start) for rows in own]

    def _items(self, launch: Launch) -> list[WorkItem]:
        inputs: list[Any] = [self._array(x) if isinstance(x, View) else x for x in launch.inputs]
        outputs, scratch = [self._array(x) for x in launch.outputs], self._array(launch.workspace)
        out = outputs[0]
        match op := launch.op:
            case ops.Matmul(transpose_a, transpose_b):
                a, b = inputs
                cost = op.multiplications([a.shape], out.shape)
                a, b = a.T if transpose_a else a, b.T if transpose_b else b
                return [WorkItem(_product(a, b, out, self._threads_for(cost)), cost)]
            case Convolution():
                arrays = dict(zip([*op.operands, op.makes], [*inputs, out], strict=True))
                parts, then = windows.bind(self._parts(op), scratch.view(out.dtype), **arrays)
                return [WorkItem(parts, _convolution_cost(op)), WorkItem([then], out.size)]
            case AllReduce():  # one thread waits for the network while the others go on
                calls = _all_reduce(self.ranks, op.pairs(inputs, outputs), scratch)
                return [WorkItem([calls], sum(x.nbytes for x in outputs) * _COST_OF_AN_ELEMENT)]
            case Fused():
                parts = elementwise.bind(op, inputs, outputs, scratch, self._pool.size)
                passes = sum(_PASSES.get(each.function, 1) for each in op.instructions)
                return [WorkItem(parts, _COST_OF_AN_ELEMENT * passes * out.size)]
        return [WorkItem([_calls(op, inputs, outputs, scratch)], _COST_OF_AN_ELEMENT * out.size)]


class ReferencePlatform(Platform):
    def survey(self) -> tuple[list[Finding], list[str]]:
        return [Finding("cpu")], []

    def open(self, number: int | None, options: Options, ranks: Ranks, note: str = "") -> Backend:
        return ReferenceBackend(options, note, ranks)


def _convolution_cost(op: Convolution) -> int:
    """Return a convolution's cost in multiplications, including the unfolding of its patches."""
    return op.multiplications([], ()) // op.filters * (op.filters + _COST_OF_AN_ELEMENT)


def _product(a: Array, b: Array, out: Array, count: int) -> list[ThreadCalls]:
    """Split a product along its longer side, so that only the smaller operand is read again."""
    rows, columns = out.shape
    if rows > columns:
        return [[partial(np.matmul, a[x], b, out[x])] for x in stretches(rows, count)]
    return [[partial(np.matmul, a, b[:, x], out[:, x])] for x in stretches(columns, count)]


def _all_reduce(ranks: Ranks, pairs: list[tuple[Array, Array]], scratch: Array) -> ThreadCalls:
    """Return the calls of an all-reduce. Small arrays are packed in `scratch` and sent as one."""
    calls: ThreadCalls = []
    small = defaultdict(list)
    for x, out in ((x.reshape(-1), out.reshape(-1)) for x, out in pairs):
        if x.nbytes < _WORTH_A_CALL:
            small[x.dtype].append((x, out))
        else:
            calls.append(partial(ranks.add_up, x, out))
    for dtype, group in small.items():
        sources, ends = [x for x, _ in group], np.cumsum([len(x) for x, _ in group])
        packed = scratch[: ends[-1] * dtype.itemsize].view(dtype)
        calls.append(partial(np.concatenate, sources, out=packed))
        calls.append(partial(ranks.add_up, packed, packed))
        pieces = zip(group, np.split(packed, ends[:-1]), strict=True)
        calls += [partial(np.copyto, out, piece) for (_, out), piece in pieces]
    return calls


def _calls(op: Op, inputs: list[Any], outputs: list[Array], scratch: Array) -> ThreadCalls:
    out = outputs[0]
    match op:
        case ops.Reduce(kind, start, stop):
            outer, length, inner = ops.extents(inputs[0].shape, start, stop)
            x = inputs[0].reshape(outer, length, inner)
            return [partial(getattr(x, kind), axis=1, out=out.reshape(outer, inner))]
        case ops.LogSoftmax():
            return [partial(_log_softmax, inputs[0], out, scratch.view(out.dtype))]
        case ops.RowOrder():
            return [_bind_row_order(op, inputs[0], inputs[1], out)]
        case Multinomial(key):
            return [partial(_multinomial, key, out, *inputs)]
        case ops.Gather():
            # The default mode would copy through a buffer; the indices are in range anyway.
            return [partial(inputs[0].take, inputs[1], axis=0, out=out, mode="clip")]
        case ops.ReplaceRows():
            return [partial(_replace_rows, out, *inputs)]
        case ops.Crop():
            return [partial(_crop, out, *inputs)]
        case ops.Transpose(start, middle):
            moved = inputs[0].reshape(ops.extents(inputs[0].shape, start, middle)).swapaxes(1, 2)
            return [partial(np.copyto, out.reshape(moved.shape), moved)]
        case Slice(axis, start):
            kept = (slice(None),) * axis + (slice(start, start + out.shape[axis]),)
            return [partial(np.copyto, out, inputs[0][kept])]
        case Concat(axis):
            return [partial(np.concatenate, inputs, axis, out)]
        case Pool():
            return [partial(windows.pool, op, scratch, *inputs, *outputs)]
        case Unpool(window):
            return [partial(windows.unpool, window, scratch, out, *inputs)]
    raise NotImplementedError(op)


def _multinomial(
    key: int, out: Array, shares: Array, totals: Array, step: Array, first_row: Array
) -> None:
    count = max(1, _MULTINOMIAL_CELLS // out.shape[1])
    for first in range(0, len(out), count):
        rows, stream = slice(first, first + count), subkey(key, int(step))
        fill_multinomial(out[rows], shares[rows], totals[rows], stream, int(first_row) + first)


def _replace_rows(out: Array, table: Array, rows: Array, first: Array) -> None:
    if not np.may_share_memory(table, out):
        out[...] = table
    out[first : first + len(rows)] = rows[: max(0, len(out) - first)]


def _crop(out: Array, x: Array, tops: Array, lefts: Array, mirrors: Array) -> None:
    def overlap(start: int, axis: int) -> tuple[slice, slice]:
        """Return the slices of `x` and of the crop window where the two overlap on `axis`."""
        first = max(start, 0)
        end = max(first, min(start + out.shape[axis], x.shape[axis]))
        return slice(first, end), slice(first - start, end - start)

    out.fill(0)
    for image, top, left, mirror, result in zip(x, tops, lefts, mirrors, out, strict=True):
        (lines, to_lines), (columns, to_columns) = overlap(top, -2), overlap(left, -1)
        window = result[..., ::-1] if mirror else result
        window[..., to_lines, to_columns] = image[..., lines, columns]


def _log_softmax(x: Array, out: Array, scratch: Array) -> None:
    np.subtract(x, x.max(axis=-1, keepdims=True), out=out)
    out -= np.log(np.exp(out, out=scratch.reshape(out.shape)).sum(axis=-1, keepdims=True))


def _bind_row_order(op: ops.RowOrder, number: Array, ring: Array, out: Array) -> Callable[[], None]:
    size = len(out)
    batches = max(1, _ORDER_BLOCK_ROWS // size)

    # The permutation takes a hundred small NumPy calls, so many batches share them.
    @lru_cache(maxsize=1)
    def block(index: int) -> Array:
        rows = row_order(op.key, op.table_rows, index * batches * size, batches * size)
        return rows.reshape(batches, size)

    def run() -> None:
        if ring:
            out[:] = row_order(None, int(ring), int(number) * size, size)
        else:
            out[:] = block(int(number) // batches)[int(number) % batches]

    return run
