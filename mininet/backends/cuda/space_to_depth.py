"""A fast path for convolutions of few channels, such as a first layer's.

Tensor cores take 32 channels or more at once. So neighbouring pixels are moved into the channels,
of the images and of the filters alike, which leaves a smaller window on deeper images.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from mininet.backends.codegen.dialect import KernelDescription
from mininet.backends.cuda.steps import CUDA, Call, KernelOp, for_each
from mininet.compiler import DOUBLE, Argument, Shape, Value, View, ops
from mininet.compiler.rewrite import Inputs, rebuilt, remade
from mininet.compiler.windows import Axis, Convolution, Role, Window

MAX_CHANNELS = 4
_ENOUGH_DEPTH = 32


@dataclass(frozen=True)
class SpaceToDepth(KernelOp):
    """Gathers each position of the window into one pixel, padding its channels with zeros.

    With `back`, it is the adjoint, which adds each such pixel to those that it came from.
    """

    window: Window
    back: bool = False
    planar: bool = False  # whether the shallow array is channels-first

    def call(self, inputs: Sequence[Argument], outputs: Sequence[View]) -> Call:
        shallow, deep = (outputs[0], inputs[0]) if self.back else (inputs[0], outputs[0])
        channels = shallow.shape[1 if self.planar else 3]
        sizes = f"{CUDA.window_constants(self.window)}, {channels}, {deep.shape[3]}"
        if self.back:
            title, count = "depth_to_space", shallow.size
            line = f"depth_to_space<{sizes}>(i, in0, out0);"
        else:
            pack = CUDA.vector_width(deep.dtype, deep.shape[3])
            title, count = "space_to_depth", deep.size // pack
            line = f"space_to_depth<{sizes}, {int(self.planar)}>(i, in0, packs<{pack}>(out0));"
        return for_each(KernelDescription(title, count, [line], inputs, outputs))


def use_space_to_depth(results: list[Value]) -> list[Value]:
    @cache  # so that the forward pass and the filters' gradient share their deep images
    def deep(x: Value, window: Window, shape: Shape) -> Value:
        planar = x.op == ops.Transpose(1, 2)  # the kernel then does the transpose too
        shallow = x.inputs if planar else (x,)
        return Value(SpaceToDepth(window, planar=planar), shallow, shape, x.dtype, x.rows)

    def rule(value: Value, inputs: Inputs) -> Value:
        if not isinstance(op := value.op, Convolution) or not _suits(op) or value.dtype == DOUBLE:
            return remade(value, inputs)
        op, windows = _on_deep_images(op, 16 // inputs[0].dtype.itemsize)
        operands = tuple(
            deep(x, windows[role], op.shape(role)) if role in windows else x
            for role, x in zip(op.operands, inputs, strict=True)
        )
        made = Value(op, operands, op.shape(op.makes), value.dtype, value.rows)
        if op.makes not in windows:
            return made
        return remade(value, (made,), op=SpaceToDepth(windows[op.makes], back=True))

    return rebuilt(results, rule)


def _suits(op: Convolution) -> bool:
    plain = op.groups == 1 and all(axis.dilation == 1 for axis in op.window)
    return op.algorithm == "AUTO" and plain and op.channels <= MAX_CHANNELS < op.patch


def _split(axis: Axis, whole: bool) -> tuple[Axis, Axis, Axis]:
    """Return the axes that gather the images and the filters, and the axis of the new window.

    A deep pixel holds one stride of pixels, which repeats none, or with `whole`, a whole window.
    """
    block = axis.taps if whole else min(axis.stride, axis.taps)
    taps = math.ceil(axis.taps / block)
    pixels = axis.results + taps - 1
    images = Axis(axis.pixels, pixels, block, axis.stride, axis.pad)
    return images, Axis(axis.taps, taps, block, block), Axis(pixels, axis.results, taps)


def _on_deep_images(op: Convolution, pack: int) -> tuple[Convolution, dict[Role, Window]]:
    """Return the convolution on deep images, and the windows that gather its arrays.

    Its channels are rounded up to a multiple of `pack`.
    """
    for wholes in [(False, False), (True, False), (True, True)]:  # each repeats more pixels
        down, across = map(_split, op.window, wholes)
        if (depth := down[0].taps * across[0].taps * op.channels) >= _ENOUGH_DEPTH:
            break
    deep = replace(op, window=(down[2], across[2]), channels=math.ceil(depth / pack) * pack)
    deep = replace(deep, zeros=deep.patch - op.patch)
    return deep, {"images": (down[0], across[0]), "filters": (down[1], across[1])}
