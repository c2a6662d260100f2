"""Layers that resize or pad images, or reorder axes."""

from mininet.compiler import DOUBLE, INT, Value, apply, ops, slices
from mininet.layers.images import as_images
from mininet.layers.scope import Scope
from mininet.schema import pb


def permute(scope: Scope, settings: pb.Permute, x: Value) -> Value:
    if sorted(settings.order) != (axes := list(range(1, len(x.shape)))):
        problem = f"has order {list(settings.order)[:17]}, but reads {scope.shown(0, x)}."
        raise scope.wrong("order", f"{problem} List each of {axes} once: axis 0 is the rows.")
    return ops.permute(x, (0, *settings.order))


def upsample(scope: Scope, settings: pb.Upsample, x: Value, like: Value | None = None) -> Value:
    x = as_images(scope, x)
    if bool(settings.factor) + bool(settings.size) + bool(like) != 1 or (
        like and not like.shape[2:]
    ):
        ways = "`factor`, `size`, or a second input that is an image of the wanted size"
        raise scope.error(f"needs one way to tell its size. Give {ways}.", "upsample")
    if settings.align_corners and settings.method != pb.Upsample.BILINEAR:
        raise scope.wrong("align_corners", "has `align_corners`. Add `method: BILINEAR`.")
    sides = like.shape[-2:] if like else scope.pair("size")
    if settings.factor:
        sides = tuple(n * by for n, by in zip(x.shape[1:3], scope.pair("factor"), strict=True))
    for axis in (2, 1):
        if sides[axis - 1] != x.shape[axis]:
            x = _resized(settings, x, axis, sides[axis - 1])
    return ops.channels_first(x)


def _resized(settings: pb.Upsample, x: Value, axis: int, side: int) -> Value:
    old, place = x.shape[axis], ops.cast(_places(side), DOUBLE)
    if settings.method == pb.Upsample.NEAREST:
        return ops.gather(x, ops.cast(place * old / side, INT), axis)
    if settings.align_corners:
        source = place * (old - 1) / max(side - 1, 1)
    else:
        source = apply("maximum", (place + 0.5) * old / side - 0.5, 0)
    first = ops.cast(source, INT)
    before, after = (ops.gather(x, n, axis) for n in (first, ops.minimum(first + 1, old - 1)))
    share = ops.cast(source - ops.cast(first, DOUBLE), x.dtype)
    return before + (after - before) * ops.reshape(share, (side, *[1] * (3 - axis)))


def pad(scope: Scope, settings: pb.Pad, x: Value) -> Value:
    x, before = as_images(scope, x), scope.pair("before", 0)
    for axis, first, last in zip((1, 2), before, scope.pair("after", before), strict=True):
        end = x.shape[axis] - 1
        if settings.mode == pb.Pad.REFLECT and max(first, last) > end:
            problem = f"cannot reflect {max(first, last)} pixels of a side of {end + 1}."
            raise scope.wrong("mode", f"{problem} Pad less.")
        if settings.mode == pb.Pad.ZEROS:
            x = slices.pad(x, axis, first, last)
        elif first or last:
            place = _places(first + end + 1 + last) - first
            nearest = ops.minimum(apply("maximum", place, 0), end)
            x = ops.gather(
                x, nearest if settings.mode == pb.Pad.EDGE else 2 * nearest - place, axis
            )
    return ops.channels_first(x)


def _places(count: int) -> Value:
    return ops.reshape(ops.position("column", (1, count), rows=False), (count,))
