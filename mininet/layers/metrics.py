"""Metric layers, and the checks of a prediction against its target that losses share with them."""

import numpy as np

from mininet.compiler import Array, Value, apply, ops
from mininet.layers.scope import Scope, SplitMetric
from mininet.schema import pb

PERCENTAGES = (".accuracy", ".mean_average_precision", ".mean_iou")  # metrics from 0 to 1
HIGHER_IS_BETTER = (*PERCENTAGES, ".pseudo_likelihood", ".log_likelihood", ".r2")


def accuracy(scope: Scope, settings: pb.Accuracy, scores: Value, labels: Value) -> Value:
    scores, labels = scores_and_labels(scope, scores, labels)
    right = is_in_top(scope, settings.top_k, scores, labels)
    weight = labelled_weight(scope, labels) if settings.labelled_only else 1
    scope.metrics["accuracy"] = right * weight
    return scope.metrics["accuracy"]


def is_in_top(scope: Scope, count: int, scores: Value, labels: Value) -> Value:
    rows, classes = scores.shape
    if count > classes:
        raise scope.wrong("top_k", f"has top_k {count}. Give {classes} at most.")
    label = ops.reshape(ops.argmax_each_row(labels), (rows, 1))
    own = ops.sum_each_row(scores * ops.one_hot(ops.reshape(label, (rows,)), classes, scope.dtype))
    own = ops.reshape(own, (rows, 1))
    # Of equal scores the first ranks highest, so a constant output is not always right.
    earlier = ops.cast(apply("less", ops.position("column", scores.shape), label), scope.dtype)
    rank = ops.sum_each_row(apply("less", own, scores) + apply("equal", own, scores) * earlier)
    return apply("less", rank, count)


def binary_accuracy(
    scope: Scope, settings: pb.BinaryAccuracy, predictions: Value, targets: Value
) -> Value:
    predictions, targets = matched(scope, predictions, targets)
    says_yes = apply("less", settings.threshold, predictions)
    right = apply("equal", says_yes, 1 - apply("less", targets, 0.5))
    scope.metrics["accuracy"] = ops.sum_each_row(right) / right.shape[1]
    return scope.metrics["accuracy"]


def mean_average_precision(
    scope: Scope, settings: pb.Plain, scores: Value, targets: Value
) -> Value:
    values = matched(scope, scores, targets)
    scope.split_metrics["mean_average_precision"] = SplitMetric(values, _mean_average_precision)
    return scores


def _mean_average_precision(scores: Array, targets: Array, weights: Array) -> float:
    """Return the mean over the classes that have a positive row. Equal scores share a rank."""
    found, weights = [], weights.ravel()
    for own, positive in zip(scores.T, targets.T >= 0.5, strict=True):
        order = np.argsort(-own, kind="stable")
        last_of_rank = np.append(np.diff(own[order]) != 0, True)
        seen, hits = (x[order].cumsum()[last_of_rank] for x in (weights, weights * positive))
        if hits[-1]:
            precision = hits / np.where(seen, seen, 1)
            found.append((np.diff(hits, prepend=0) * precision).sum() / hits[-1])
    return float(np.mean(found)) if found else 0.0


def labelled_weight(scope: Scope, labels: Value) -> Value:
    """Weight unlabelled rows by 0, and the rest so that the micro-batch's mean weight is 1."""
    labelled = ops.reshape(apply("less", 0, ops.sum_each_row(labels)), (labels.shape[0], 1))
    share = apply("maximum", scope.batch.channel_means(labelled), 1 / scope.batch.micro_rows)
    return ops.reshape(labelled / share, labels.shape[:1])


def is_right(scores: Value, labels: Value) -> Value:
    right = apply("equal", ops.argmax_each_row(scores), ops.argmax_each_row(labels))
    return ops.cast(right, scores.dtype)


def check_order(scope: Scope) -> None:
    first, second = (scope.graph.data.get(name) for name in scope.layer.input)
    if first and first.classes and not second:
        raise scope.error("takes the scores first and the labels second. Swap them.", "input")


def scores_and_labels(scope: Scope, scores: Value, labels: Value) -> tuple[Value, Value]:
    check_order(scope)
    scores, labels = matched(scope, scores, labels)
    if scores.shape[1] == 1:
        raise scope.error("has one score a row, which always wins. Give one for each class.")
    return scores, labels


def matched(scope: Scope, prediction: Value, target: Value) -> tuple[Value, Value]:
    """Flatten a prediction and its target, after checking that they have the same size."""
    if prediction.size != target.size:
        first, second = scope.layer.input[:2]
        made, wanted = (x.size // x.shape[0] for x in (prediction, target))
        remedy = f'Give "{first}" {wanted} units.'
        if wanted == 1 and second in scope.graph.data:
            remedy = f'If "{second}" holds labels, add `classes: {made}` to its data block.'
        elif made % wanted == 0 and scope.layer.HasField("softmax_loss") and prediction.shape[2:]:
            remedy = "For a class number at each pixel, set `softmax_loss { axis: 1 }`."
        shapes = f"{scope.shown(0, prediction)} with {scope.shown(1, target)}"
        raise scope.error(f"compares {shapes}, which differ in size. {remedy}", "input")
    return ops.flatten(prediction), ops.flatten(target)
