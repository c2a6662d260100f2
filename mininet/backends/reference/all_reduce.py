"""An all-reduce on the CPU. Small arrays are packed in its workspace, and travel as one."""

from collections import defaultdict
from collections.abc import Iterable
from functools import partial

import numpy as np

from mininet.backends.ranks.base import Ranks
from mininet.backends.reference.thread_pool import ThreadCalls
from mininet.compiler.ops import Array, Value

_WORTH_A_CALL = 64 << 10  # bytes


def workspace(operands: Iterable[Value]) -> int:
    return sum(x.nbytes for x in operands if x.nbytes < _WORTH_A_CALL)


def bind(ranks: Ranks, pairs: list[tuple[Array, Array]], scratch: Array) -> ThreadCalls:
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
        calls += [
            partial(np.concatenate, sources, out=packed),
            partial(ranks.add_up, packed, packed),
        ]
        pieces = zip(group, np.split(packed, ends[:-1]), strict=True)
        calls += [partial(np.copyto, out, piece) for (_, out), piece in pieces]
    return calls
