"""Convolution and pooling. Their operands are channels-last: [rows, height, width, channels]."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from mininet.compiler.ops import Op, Shape, Value

# The three arrays of a convolution. Filters are [filters, height, width, channels of a group].
Role = Literal["images", "filters", "maps"]
ROLES: tuple[Role, ...] = ("images", "filters", "maps")


@dataclass(frozen=True)
class Axis:
    """A window sliding on one axis. Tap t of result r reads r * stride + t * dilation - pad."""

    pixels: int
    results: int
    taps: int
    stride: int = 1
    pad: int = 0
    dilation: int = 1

    @property
    def reach(self) -> int:
        """The number of padded pixels from the start of the first window to the end of the last."""
        return (self.results - 1) * self.stride + (self.taps - 1) * self.dilation + 1

    def covered(self) -> list[int]:
        """Return, for each result, how many of its taps fall on the pixels or their padding."""
        room = self.pixels + 2 * self.pad
        return [min(self.taps, room - result * self.stride) for result in range(self.results)]


Window = tuple[Axis, Axis]  # down and across


@dataclass(frozen=True)
class Convolution(Op):
    """Cross-correlation or one of its gradients: computes the array `makes` from the other two."""

    makes: Role
    window: Window
    rows: int
    groups: int
    channels: int  # per group
    filters: int  # per group
    algorithm: str = "AUTO"  # for a GPU; a name from Conv.Algorithm
    zeros: int = 0  # padding in each patch that a rewrite added; not counted as multiplications
    contracts = True

    @property
    def operands(self) -> list[Role]:
        return [role for role in ROLES if role != self.makes]

    @property
    def patch(self) -> int:
        """The number of values that one filter reads at one position."""
        return self.window[0].taps * self.window[1].taps * self.channels

    def shape(self, role: Role) -> Shape:
        down, across = self.window
        return {
            "images": (self.rows, down.pixels, across.pixels, self.groups * self.channels),
            "filters": (self.groups * self.filters, down.taps, across.taps, self.channels),
            "maps": (self.rows, down.results, across.results, self.groups * self.filters),
        }[role]

    def multiplications(self, inputs: Sequence[Shape], output: Shape) -> int:
        return math.prod(self.shape("maps")) * (self.patch - self.zeros)


@dataclass(frozen=True)
class Pool(Op):
    """Pools images. A maximum ignores padding. An average counts it, but not taps beyond it."""

    kind: Literal["max", "average"]
    window: Window


@dataclass(frozen=True)
class MaxPoolIndices(Op):
    """(maxima): the first tap that gave each maximum. The pool's own kernel computes it too."""


@dataclass(frozen=True)
class Unpool(Op):
    """(gradient), or for a max pool (gradient, indices): the gradient of a Pool's input."""

    window: Window


def convolve(images: Value, filters: Value, window: Window, algorithm: str = "AUTO") -> Value:
    channels = filters.shape[3]
    groups = images.shape[3] // channels
    sizes = (images.shape[0], groups, channels, filters.shape[0] // groups)
    op = Convolution("maps", window, *sizes, algorithm)
    return convolution_for(op, "maps", {"images": images, "filters": filters})


def convolution_for(op: Convolution, role: Role, known: Mapping[Role, Value]) -> Value:
    """Compute the convolution's array of this role from the other two, which are in `known`."""
    op = replace(op, makes=role)
    first, second = (known[each] for each in op.operands)
    assert [first.shape, second.shape] == list(map(op.shape, op.operands))
    rows = role != "filters" and (first.rows or second.rows)
    return Value(op, (first, second), op.shape(role), first.dtype, rows)


def pool(kind: Literal["max", "average"], x: Value, window: Window) -> Value:
    shape = (x.shape[0], window[0].results, window[1].results, x.shape[3])
    return Value(Pool(kind, window), (x,), shape, x.dtype, x.rows)


def unpool(pooled: Value, gradient: Value) -> Value:
    op, (x,), operands = pooled.op, pooled.inputs, [gradient]
    assert isinstance(op, Pool)
    if op.kind == "max":
        tap = np.dtype(np.uint8 if op.window[0].taps * op.window[1].taps <= 256 else np.int32)
        operands.append(Value(MaxPoolIndices(), (pooled,), pooled.shape, tap, pooled.rows))
    return Value(Unpool(op.window), tuple(operands), x.shape, x.dtype, x.rows)
