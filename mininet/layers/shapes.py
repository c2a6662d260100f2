"""Layers that rearrange their inputs."""

import math

from mininet.compiler import Value, apply, ops, slices
from mininet.layers.scope import Scope
from mininet.schema import pb


def concat(scope: Scope, settings: pb.Concat, first: Value, *others: Value) -> Value:
    parts = [ops.with_channels(x) for x in (first, *others)]
    axis = scope.axis(settings.axis, parts[0])
    rest = [(x.shape[:axis], x.shape[axis + 1 :], len(x.shape)) for x in parts]
    for index, x in enumerate(parts):
        if rest[index] != rest[0]:
            both = f"{scope.shown(0, first)} and {scope.shown(index, x)}"
            remedy = "Make the other axes agree, or flatten both with `reshape { shape: -1 }`."
            raise scope.error(f"cannot join {both} along axis {axis}. {remedy}", "input", index)
    return slices.concat(parts, axis)


def slice_(scope: Scope, settings: pb.Slice, x: Value) -> Value:
    x = ops.with_channels(x)
    axis = scope.axis(settings.axis, x)
    length = settings.parts or x.shape[axis]
    unit, rest = divmod(x.shape[axis], length)
    if rest:
        problem = f"cannot cut axis {axis} of {scope.shown(0, x)} into {length} equal parts."
        raise scope.wrong("parts", f"{problem} Give a number that divides it.")
    stop = settings.stop if settings.HasField("stop") else length
    kept = range(length)[settings.start : stop]
    if not kept or max(abs(settings.start), abs(stop)) > length:
        problem = f"takes {settings.start} to {stop} of axis {axis}, which has {length}."
        raise scope.wrong("start", f"{problem} Give a part of it that is not empty.")
    return slices.cut(x, axis, kept.start * unit, len(kept) * unit)


def crop(scope: Scope, settings: pb.Crop, x: Value, like: Value | None = None) -> Value:
    if bool(settings.size) == bool(like) or (like and len(like.shape) < 3):
        raise scope.wrong("size", "needs either `size`, or a second input that is an image.")
    window, pad = like.shape[-2:] if like else scope.pair("size"), settings.pad
    top, left = offset = scope.pair("offset", 0)
    if len(x.shape) < 3 or any(offset[n] + window[n] > x.shape[n] + 2 * pad for n in (-2, -1)):
        where = f" at {list(offset)}" * bool(settings.offset)
        problem = f"cannot cut {list(window)}{where} from {scope.shown(0, x)}."
        raise scope.wrong("size", f"{problem} Give it images that large, or add `pad`.")
    if settings.offset:
        for other in (name for name in ("pad", "random", "mirror") if getattr(settings, name)):
            raise scope.wrong("offset", f"has both `offset` and `{other}`. Keep one.")
        lines = slices.cut(x, len(x.shape) - 2, top, window[0])
        return slices.cut(lines, len(x.shape) - 1, left, window[1])
    return scope.batch.crop(scope.name, x, window, settings.mirror, settings.random, pad)


def reshape(scope: Scope, settings: pb.Reshape, x: Value) -> Value:
    size, given = math.prod(x.shape[1:]), list(settings.shape)
    for axis, old in enumerate(x.shape[1 : 1 + len(given)]):
        given[axis] = given[axis] or old
    rest = size // (math.prod(n for n in given[:17] if n != -1) or 1)
    shape = [rest if n == -1 else n for n in given]
    if len(shape) > 16 or given.count(-1) > 1 or math.prod(shape) != size:
        remedy = f"Give up to 16 sizes whose product is {size}; one may be -1."
        raise scope.wrong("shape", f"cannot make {scope.shown(0, x)} into {given[:17]}. {remedy}")
    return ops.reshape(x, (x.shape[0], *shape))


def argmax(scope: Scope, settings: pb.Plain, x: Value) -> Value:
    x = ops.channels_last(ops.with_channels(x))
    return ops.cast(ops.reduce("argmax", x, len(x.shape) - 1, len(x.shape)), scope.dtype)


def one_hot(scope: Scope, settings: pb.OneHot, x: Value) -> Value:
    rows, *sides = x.shape
    sides = sides[1:] if sides[:1] == [1] else sides
    classes = ops.position("column", (rows, settings.classes, *(1 for _ in sides)))
    x = ops.reshape(x, (rows, 1, *sides))
    chosen = apply("equal", ops.cast(classes, x.dtype), x)
    if settings.HasField("ignore"):
        chosen *= 1 - apply("equal", x, settings.ignore)
    return chosen
