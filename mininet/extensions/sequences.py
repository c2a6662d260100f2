"""Layers for sequences: embeddings, layer norm, and windows that slide along one axis."""

import math
from collections.abc import Callable
from typing import Any

from mininet.compiler import INT, Value, apply, ops
from mininet.layers import images
from mininet.layers.parameters import ONE, ZERO
from mininet.layers.scope import Scope
from mininet.schema import pb
from mininet.schema.data_blocks import categories


def embedding(scope: Scope, settings: pb.Embedding, x: Value) -> Value:
    table = scope.parameter("weight", (settings.count, settings.units), pb.Parameter(gaussian=1))
    data = scope.graph.data.get(scope.layer.input[0])
    if not (data and categories(data)):
        return looked_up(table, x)
    if categories(data) != settings.count:
        problem = f'has count {settings.count}, but "{data.name}" has {categories(data)} classes.'
        raise scope.wrong("count", f"{problem} Make them agree.")
    return times_matrix(x, table)  # such data is one-hot


def looked_up(table: Value, numbers: Value) -> Value:
    """Return the table's rows of those numbers. A number that is no row's gives NaN."""
    numbers = ops.stop_gradient(numbers)
    indices = ops.minimum(apply("maximum", ops.cast(numbers, INT), 0), table.shape[0] - 1)
    valid = apply("equal", ops.cast(indices, numbers.dtype), numbers)
    ones = ops.reshape(valid / valid, numbers.shape + (1,) * (len(table.shape) - 1))
    return ops.gather(table, indices) * ones


def times_matrix(x: Value, matrix: Value) -> Value:
    """Multiply each vector along the last axis by a matrix that has no rows."""
    vectors = ops.regroup(x, (x.size // x.shape[-1], x.shape[-1]))
    return ops.regroup(ops.matmul(vectors, matrix), (*x.shape[:-1], matrix.shape[1]))


def layer_norm(scope: Scope, settings: pb.LayerNorm, x: Value) -> Value:
    for name in () if settings.affine else filter(settings.HasField, ("weight", "bias")):
        raise scope.wrong(name, f"has both `{name}` and `affine: false`. Keep one.")
    x = ops.with_channels(x)
    axis = scope.axis(settings.axis, x)
    shape = x.shape[axis:]

    def mean(y: Value) -> Value:
        total = ops.reduce("sum", y, axis, len(y.shape))
        return ops.reshape(total, x.shape[:axis] + (1,) * len(shape)) * (1 / math.prod(shape))

    centred = x - mean(x)
    x = centred * (1 / apply("sqrt", mean(centred * centred) + settings.epsilon))
    if not settings.affine:
        return x
    return x * scope.parameter("weight", shape, ONE) + scope.parameter("bias", shape, ZERO)


def _along_one_axis(layer: Callable[[Scope, Any, Value], Value]) -> Callable[..., Value]:
    """Run a layer for images on a sequence, as an image of height 1."""

    def on_sequences(scope: Scope, settings: Any, x: Value) -> Value:
        if len(x.shape) not in (2, 3):
            problem = f"needs sequences [channels, length], but reads {scope.shown(0, x)}."
            raise scope.error(f"{problem} Put a `reshape` layer before it.", "input")
        rows, length = x.shape[0], x.shape[-1]
        places = ops.channels_last(ops.reshape(x, (rows, x.size // rows // length, length)))
        image = ops.channels_first(ops.reshape(places, (rows, 1, *places.shape[1:])))
        made = ops.channels_last(layer(scope, settings, image))
        return ops.channels_first(ops.reshape(made, (rows, *made.shape[2:])))

    return on_sequences


conv1d, pool1d = _along_one_axis(images.conv), _along_one_axis(images.pool)
