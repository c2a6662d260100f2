"""Layers that slide a window over images. They work channels-last, which users never see."""

import math
from typing import Literal

from mininet.compiler import Value, ops, windows
from mininet.compiler.windows import Axis
from mininet.layers.basic import add_bias
from mininet.layers.parameters import XAVIER
from mininet.layers.scope import Scope
from mininet.schema import pb

_METHODS: dict[int, Literal["max", "average"]] = {pb.Pool.MAX: "max", pb.Pool.AVERAGE: "average"}


def conv(scope: Scope, settings: pb.Conv, x: Value) -> Value:
    x = as_images(scope, x)
    channels, groups, kernel = x.shape[3], settings.groups, scope.pair("kernel")
    if channels % groups or settings.filters % groups:
        problem = f"cannot split {channels} channels and {settings.filters} filters into {groups}."
        raise scope.wrong("groups", f"{problem} Give `groups` a number that divides both.")
    for other in ("pad", "transposed") if settings.HasField("padding") else ():
        if getattr(settings, other):
            raise scope.wrong("padding", f"has both `{other}` and `padding`. Keep one.")

    def axis(pixels: int, taps: int, stride: int, pad: int, dilation: int, more: int) -> Axis:
        span = (taps - 1) * dilation + 1
        if more >= (stride if settings.transposed else 1):
            remedy = "It needs `transposed: true`, and must be less than the stride."
            raise scope.wrong("output_pad", f"has output_pad {more}. {remedy}")
        if settings.transposed:
            made = (pixels - 1) * stride + span - 2 * pad + more
            if not 0 < made < 2**30:
                raise scope.wrong("pad", f"would make a side of {made}. Change `pad` or `stride`.")
            return Axis(made, pixels, taps, stride, pad, dilation)
        zeros = 2 * (span - 1 if settings.padding == pb.Conv.FULL else pad)
        if settings.padding == pb.Conv.SAME:
            zeros = max(0, (pixels - 1) // stride * stride + span - pixels)
        results = _slide_range(scope, pixels + zeros, span) // stride + 1
        return Axis(pixels, results, taps, stride, zeros // 2, dilation)

    sizes = (scope.pair("stride"), scope.pair("pad", 0), scope.pair("dilation"))
    down, across = map(axis, x.shape[1:3], kernel, *sizes, scope.pair("output_pad", 0))
    maps = channels if settings.transposed else settings.filters
    images = settings.filters if settings.transposed else channels
    shape = (maps, images // groups, *kernel)
    weight = scope.parameter("weight", (*shape[:2], *kernel[scope.is_1d :]), XAVIER)
    algorithm = pb.Conv.Algorithm.Name(settings.algorithm)
    filters, window = ops.channels_last(ops.reshape(weight, shape)), (down, across)
    if settings.transposed:
        counts = (x.shape[0], groups, images // groups, maps // groups)
        op = windows.Convolution("images", window, *counts, algorithm)
        made = windows.convolution_for(op, "images", {"filters": filters, "maps": x})
    else:
        made = windows.convolve(x, filters, window, algorithm)
    return ops.channels_first(add_bias(scope, settings, made))


def pool(scope: Scope, settings: pb.Pool, x: Value) -> Value:
    x, method = as_images(scope, x), _METHODS[settings.method]
    rows, height, width, channels = x.shape
    if not settings.whole_image:
        if not settings.kernel:
            raise scope.wrong("kernel", "has no `kernel`. Add one, or `whole_image: true`.")
        kernel = scope.pair("kernel")
        stride, pad = scope.pair("stride", kernel), scope.pair("pad", 0)
        sizes = zip((height, width), kernel, stride, pad, strict=True)
        down, across = (_pooled(scope, *each, settings.round_up) for each in sizes)
        pooled = windows.pool(method, x, (down, across))
        if not settings.count_padding and method == "average" and any(pad):
            ones = ops.constant(1, x.dtype, (1, height, width, 1))
            pooled /= windows.pool(method, ones, (down, across))
        return ops.channels_first(pooled)

    for setting in ("kernel", "stride", "pad", "round_up"):
        if getattr(settings, setting):
            raise scope.wrong(setting, f"has both `{setting}` and `whole_image`. Keep one.")
    if method == "max":
        pooled = windows.pool(method, x, (Axis(height, 1, height), Axis(width, 1, width)))
    else:
        pooled = ops.reduce("sum", x, 1, 3) * (1 / (height * width))
    return ops.reshape(pooled, (rows, channels, 1, 1))


def channel_pool(scope: Scope, settings: pb.ChannelPool, x: Value) -> Value:
    x = ops.with_channels(x)
    sizes = (x.shape[1], settings.kernel, settings.stride or settings.kernel, settings.pad)
    return _along_channels(_METHODS[settings.method], x, _pooled(scope, *sizes, settings.round_up))


def lrn(scope: Scope, settings: pb.Lrn, x: Value) -> Value:
    if settings.size % 2 == 0:
        problem = f"has size {settings.size}, which has no middle."
        raise scope.wrong("size", f"{problem} Give an odd one.")

    def around(length: int) -> Axis:
        return Axis(length, length, settings.size, pad=settings.size // 2)

    if settings.within_channel:
        x = as_images(scope, x)
        near = windows.pool("average", x * x, (around(x.shape[1]), around(x.shape[2])))
        x, near = ops.channels_first(x), ops.channels_first(near)
    else:
        x = ops.with_channels(x)
        near = _along_channels("average", x * x, around(x.shape[1]))
    return x * ops.apply("power", near * settings.alpha + settings.k, -settings.beta)


def as_images(scope: Scope, x: Value) -> Value:
    if len(x.shape) == 3:  # as grey images are often stored
        return ops.reshape(x, (*x.shape, 1))
    if len(x.shape) != 4:
        source, remedy = scope.layer.input[0], "Put a `reshape` layer before it."
        if source in scope.graph.data:
            side = math.isqrt(x.size // x.shape[0])
            shape = f"1, {side}, {side}" if x.shape[1:] == (side**2,) else "channels, height, width"
            remedy = f'Set `shape: [{shape}]` for data "{source}".'
        problem = f"needs images [channels, height, width], but reads {scope.shown(0, x)}."
        raise scope.error(f"{problem} {remedy}", "input")
    return ops.channels_last(x)


def _slide_range(scope: Scope, padded: int, span: int, overhang: int = 0) -> int:
    """Return how many pixels a window can slide, and refuse one that does not fit."""
    if span > padded + overhang:
        problem = f'has a window of {span}, but that side of "{scope.layer.input[0]}" is {padded}'
        remedy = "Use a smaller kernel or more padding. Images are [channels, height, width]"
        remedy += "; for data in another order, set `channels_last: true`."
        raise scope.wrong("kernel", f"{problem} with its padding. {remedy}")
    if padded >= 2**30:
        raise scope.wrong("kernel", "has a side of 2**30 or more with its padding. Use less.")
    return padded + overhang - span


def _pooled(scope: Scope, pixels: int, taps: int, stride: int, pad: int, round_up: bool) -> Axis:
    if pad >= taps:
        problem = f"has pad {pad}, so a window would be empty."
        raise scope.wrong("pad", f"{problem} Give less than {taps}.")
    # Rounding up lets even the first window overhang.
    results = _slide_range(scope, pixels + 2 * pad, taps, round_up * (stride - 1)) // stride + 1
    if (results - 1) * stride >= pixels + pad:  # the last would start after the pixels
        results -= 1
    return Axis(pixels, results, taps, stride, pad)


def _along_channels(method: Literal["max", "average"], x: Value, axis: Axis) -> Value:
    rows, channels, *sides = x.shape
    places = math.prod(sides)
    lines = ops.reshape(ops.channels_last(x), (rows, places, channels, 1))
    pooled = windows.pool(method, lines, (Axis(places, places, 1), axis))
    return ops.channels_first(ops.reshape(pooled, (rows, *sides, axis.results)))
