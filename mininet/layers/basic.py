"""Feed-forward layers and losses. A loss's value is one number a row."""

from mininet.compiler import ops
from mininet.compiler.ops import Value
from mininet.layers.parameters import ZERO, Glorot
from mininet.layers.scope import Scope
from mininet.schema import mininet_pb2 as pb


def dense(scope: Scope, settings: pb.Dense, x: Value) -> Value:
    x = ops.flatten(x)
    weight = scope.parameter("weight", (settings.units, x.shape[1]), Glorot())
    bias = scope.parameter("bias", (settings.units,), ZERO)
    return ops.matmul(x, weight, transpose_b=True) + bias


def dropout(scope: Scope, settings: pb.Dropout, x: Value) -> Value:
    return x * scope.dropout_mask("mask", x, settings.rate)


def softmax(scope: Scope, settings: pb.Softmax, x: Value) -> Value:
    return ops.apply("exp", ops.log_softmax(x if len(x.shape) > 1 else ops.flatten(x)))


def softmax_loss(scope: Scope, settings: pb.SoftmaxLoss, scores: Value, labels: Value) -> Value:
    first, second = (scope.graph.data.get(name) for name in scope.layer.input)
    if first and first.classes and not second:
        raise scope.error("takes the scores first and the labels second. Swap them.", "input")
    scores, labels = _matched(scope, scores, labels)
    if scores.shape[1] == 1:
        raise scope.error(
            "has one score a row, whose softmax is always 1. Give one for each class."
        )
    right = ops.apply("equal", ops.argmax_each_row(scores), ops.argmax_each_row(labels))
    scope.metrics["accuracy"] = ops.cast(right, scope.dtype)
    return -ops.sum_each_row(labels * ops.log_softmax(scores))


def squared_loss(scope: Scope, settings: pb.SquaredLoss, prediction: Value, target: Value) -> Value:
    prediction, target = _matched(scope, prediction, target)
    error = prediction - target
    return ops.sum_each_row(error * error) * 0.5


def _matched(scope: Scope, prediction: Value, target: Value) -> tuple[Value, Value]:
    """Both as flat rows, which must be of one size."""
    if prediction.size != target.size:
        first, second = scope.layer.input
        made, wanted = (x.size // x.shape[0] for x in (prediction, target))
        remedy = f'Give "{first}" {wanted} units.'
        if wanted == 1 and second in scope.graph.data:
            remedy = f'If "{second}" holds labels, add `classes: {made}` to its data block.'
        shapes = f'"{first}" {list(prediction.shape[1:])} with "{second}" {list(target.shape[1:])}'
        raise scope.error(f"compares {shapes}, which differ in size. {remedy}", "input")
    return ops.flatten(prediction), ops.flatten(target)
