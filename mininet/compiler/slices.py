"""Cutting values apart and joining them, along any axis but the rows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

from mininet.compiler import ops
from mininet.compiler.ops import Op, Shape, Value

_WHEN_CHANNELS_LAST = {1: 3, 2: 1, 3: 2}


@dataclass(frozen=True)
class Slice(Op):
    axis: int
    start: int


@dataclass(frozen=True)
class Concat(Op):
    axis: int


def cut(x: Value, axis: int, start: int, length: int) -> Value:
    if length == x.shape[axis]:
        return x
    if ops.lies_channels_last(x):
        return ops.channels_first(cut(x.inputs[0], _WHEN_CHANNELS_LAST[axis], start, length))
    return Value(Slice(axis, start), (x,), _resized(x.shape, axis, length), x.dtype, x.rows)


def split(x: Value, axis: int, lengths: Sequence[int]) -> list[Value]:
    starts = accumulate(lengths, initial=0)
    return [cut(x, axis, start, length) for start, length in zip(starts, lengths, strict=False)]


def concat(parts: Sequence[Value], axis: int) -> Value:
    if len(parts) == 1:
        return parts[0]
    if any(map(ops.lies_channels_last, parts)):
        moved = list(map(ops.channels_last, parts))
        return ops.channels_first(concat(moved, _WHEN_CHANNELS_LAST[axis]))
    shape = _resized(parts[0].shape, axis, sum(x.shape[axis] for x in parts))
    return Value(Concat(axis), tuple(parts), shape, parts[0].dtype, any(x.rows for x in parts))


def pad(x: Value, axis: int, before: int, after: int) -> Value:
    """Pad x with zeros along an axis."""
    parts = (_zeros(x, axis, before), x, _zeros(x, axis, after))
    return concat([part for part in parts if part.size], axis)


def assembled(pieces: Sequence[tuple[Slice, Value]], shape: Shape) -> Iterator[Value]:
    """Yield a few values of that shape whose sum has each piece where its Slice would cut it."""
    sums: dict[tuple[int, int, int], Value] = {}
    for op, x in pieces:
        place = (op.axis, op.start, op.start + x.shape[op.axis])
        sums[place] = sums[place] + x if place in sums else x
    while sums:  # only pieces that overlap, or lie along another axis, need a further round
        axis, end, parts = min(sums)[0], 0, list[Value]()
        for own_axis, start, stop in sorted(sums):
            if own_axis == axis and start >= end:
                x = sums.pop((axis, start, stop))
                parts, end = [*parts, _zeros(x, axis, start - end), x], stop
        yield concat([x for x in (*parts, _zeros(x, axis, shape[axis] - end)) if x.size], axis)


def _zeros(like: Value, axis: int, length: int) -> Value:
    return ops.constant(0, like.dtype, _resized(like.shape, axis, length), like.rows)


def _resized(shape: Shape, axis: int, length: int) -> Shape:
    return (*shape[:axis], length, *shape[axis + 1 :])
