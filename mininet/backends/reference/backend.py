"""Binds each op to NumPy calls on views of one arena. Only BLAS uses more than one thread."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

import numpy as np
from threadpoolctl import threadpool_limits

from mininet.backends.base import Backend, Finding, Options, Platform
from mininet.backends.in_ram import BackendInRam, Calls, repeated
from mininet.backends.ranks.base import ALONE, Ranks
from mininet.backends.reference import elementwise, windows
from mininet.compiler import AllReduce, Array, Capabilities, Launch, Op, Value, View, ops
from mininet.compiler.draws import Multinomial
from mininet.compiler.fusion import Fused, Kernel
from mininet.compiler.pooling import gate_before_unpooling, pool_before_activating
from mininet.compiler.random import fill_multinomial, row_order, subkey
from mininet.compiler.slices import Concat, Slice
from mininet.compiler.windows import Convolution, Pool, Unpool

_ORDER_BLOCK_ROWS = 8192
_MULTINOMIAL_CELLS = 1 << 16  # drawn at a time, to bound the memory outside the arena


class ReferenceBackend(BackendInRam):
    kind = "numpy"

    def __init__(self, options: Options, note: str = "", ranks: Ranks = ALONE) -> None:
        # Without these rewrites, a budget that suits compiled C could be too small here.
        super().__init__(options, ranks, [gate_before_unpooling, pool_before_activating])
        self.description = f"cpu (NumPy, threads: {self.threads}{note and '; '}{note})"
        # By default BLAS starts a thread for each core that it sees, whatever the CPU quota.
        self._limits = threadpool_limits(self.threads, "blas")

    @property
    def capabilities(self) -> Capabilities:
        return Capabilities(streams=self.options.streams or 1)

    def prepare(self, results: list[Value]) -> list[Value]:
        for rewrite in self.fast_paths:
            results = rewrite(results)
        return results

    def workspace(self, kernel: Kernel) -> int:
        out = kernel.outputs[0]
        match kernel.op:
            case Fused() as op:
                return elementwise.workspace(op, len(kernel.inputs), out.shape)
            case ops.LogSoftmax():
                return out.nbytes
            case Convolution() as op:
                return windows.scratch_size(op) * out.dtype.itemsize
            case Pool():
                return windows.pooling_scratch(out.shape)
            case Unpool():
                return windows.pooling_scratch(kernel.inputs[0].shape) * out.dtype.itemsize
        return super().workspace(kernel)

    def environment(self) -> dict[str, str]:
        return super().environment() | {"numpy": np.__version__}

    def close(self) -> None:
        self._limits.restore_original_limits()
        super().close()

    def bind(self, launches: list[Launch], times: int = 1) -> Callable[[], None]:
        calls = [call for launch in launches for call in self._calls(launch)]
        # Non-finite values are reported by the program's own watch ops.
        return np.errstate(all="ignore")(repeated(calls, times))

    def _calls(self, launch: Launch) -> Calls:
        if isinstance(launch.op, AllReduce):
            return self._all_reduce(launch)
        inputs = [self._array(x) if isinstance(x, View) else x for x in launch.inputs]
        outputs = [self._array(x) for x in launch.outputs]
        return _calls(launch.op, inputs, outputs, self._array(launch.workspace))


class ReferencePlatform(Platform):
    def survey(self) -> tuple[list[Finding], list[str]]:
        return [], []  # it has no device of its own

    def open(self, number: int | None, options: Options, ranks: Ranks, note: str = "") -> Backend:
        return ReferenceBackend(options, note, ranks)


def _calls(op: Op, inputs: list[Any], outputs: list[Array], scratch: Array) -> Calls:
    out = outputs[0]
    match op:
        case Fused():
            return elementwise.bind(op, inputs, outputs, scratch)
        case ops.Matmul(transpose_a, transpose_b) | ops.BatchedMatmul(transpose_a, transpose_b):
            a, b = inputs
            return [partial(np.matmul, a.mT if transpose_a else a, b.mT if transpose_b else b, out)]
        case Convolution():
            arrays = dict(zip([*op.operands, op.makes], [*inputs, out], strict=True))
            return [partial(windows.convolve, op, **arrays, scratch=scratch.view(out.dtype))]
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
        case ops.Gather(axis):
            # The default mode would copy through a buffer; the indices are in range anyway.
            return [partial(inputs[0].take, inputs[1], axis=axis, out=out, mode="clip")]
        case ops.ScatterAdd(axis):
            places: Any = (*[slice(None)] * axis, inputs[1])
            return [partial(out.fill, 0), partial(np.add.at, out, places, inputs[0])]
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
