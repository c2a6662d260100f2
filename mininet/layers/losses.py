"""Loss layers. Each gives one number per row."""

import math
from collections.abc import Sequence

import numpy as np

from mininet.compiler import Value, apply, ops
from mininet.layers.metrics import is_right, labelled_weight, matched, scores_and_labels
from mininet.layers.parameters import Distances
from mininet.layers.scope import Scope
from mininet.schema import pb

_TINY = 1e-20  # replaces zero in a divisor or a logarithm


def softmax_loss(scope: Scope, settings: pb.SoftmaxLoss, scores: Value, labels: Value) -> Value:
    scores, labels = scores_and_labels(scope, scores, labels)
    weight = labelled_weight(scope, labels) if settings.labelled_only else 1
    scope.metrics["accuracy"] = is_right(scores, labels) * weight
    return cross_entropy(scope, labels, ops.log_softmax(scores), settings.class_weights) * weight


def multinomial_loss(
    scope: Scope, settings: pb.MultinomialLoss, probabilities: Value, labels: Value
) -> Value:
    probabilities, labels = scores_and_labels(scope, probabilities, labels)
    scope.metrics["accuracy"] = is_right(probabilities, labels)
    return cross_entropy(scope, labels, _log(probabilities), settings.class_weights)


def squared_loss(scope: Scope, settings: pb.SquaredLoss, prediction: Value, target: Value) -> Value:
    prediction, target = matched(scope, prediction, target)
    return _square(prediction - target) * 0.5


def binary_cross_entropy_loss(
    scope: Scope, settings: pb.BinaryCrossEntropyLoss, scores: Value, targets: Value
) -> Value:
    source = scope.graph.layers.get(scope.layer.input[0])
    if source and source.activation == pb.Layer.SIGMOID and not settings.HasField("probabilities"):
        problem = f'applies a sigmoid itself, but "{source.name}" has one too.'
        raise scope.error(f"{problem} Remove that, or set `probabilities: true` here.", "input")
    x, targets = matched(scope, scores, targets)
    share = 1 / x.shape[1] if settings.mean else 1
    if settings.probabilities:
        return -ops.sum_each_row(targets * _log(x) + (1 - targets) * _log(1 - x)) * share
    return ops.sum_each_row(apply("softplus", x) - x * targets) * share


def hinge_loss(scope: Scope, settings: pb.HingeLoss, scores: Value, labels: Value) -> Value:
    scores, labels = matched(scope, scores, labels)
    short = apply("maximum", settings.margin - (apply("less", 0, labels) * 2 - 1) * scores, 0)
    return _square(short) if settings.squared else ops.sum_each_row(short)


def contrastive_loss(
    scope: Scope, settings: pb.ContrastiveLoss, first: Value, second: Value, alike: Value
) -> Value:
    first, second = matched(scope, first, second)
    if alike.size != alike.shape[0]:
        remedy = "Give 1 or 0 for each pair, in a data block without `classes`."
        raise scope.error(f"reads {scope.shown(2, alike)} as its labels. {remedy}", "input", 2)
    alike, square = ops.reshape(alike, alike.shape[:1]), _square(first - second)
    if settings.margin_of_square:
        return (alike * square + (1 - alike) * apply("maximum", settings.margin - square, 0)) * 0.5
    short = apply("maximum", settings.margin - apply("sqrt", apply("maximum", square, 1e-30)), 0)
    return (alike * square + (1 - alike) * short * short) * 0.5


def gaussian_kl_loss(scope: Scope, settings: pb.Plain, means: Value, deviations: Value) -> Value:
    means, deviations = matched(scope, means, deviations)
    squares = means * means + deviations * deviations
    return ops.sum_each_row((squares - 1) * 0.5 - apply("log", deviations))


def wasserstein_loss(
    scope: Scope, settings: pb.WassersteinLoss, prediction: Value, target: Value
) -> Value:
    """Return the cost of the transport diag(sends) kernel diag(takes), by Sinkhorn's iterations.

    The gradient is taken through the iterations.
    """
    supply, demand = (_histogram(ops.flatten(x)) for x in (prediction, target))
    cost = scope.parameter("cost", (supply.shape[1], demand.shape[1]), Distances(), trained=False)
    kernel = apply("exp", cost * (-1 / settings.smoothing))
    least = float(np.finfo(scope.dtype).tiny)
    sends = ops.constant(1, scope.dtype, supply.shape, rows=True)
    for _ in range(settings.iterations):
        takes = demand / (ops.matmul(sends, kernel) + least)
        sends = supply / (ops.matmul(takes, kernel, transpose_b=True) + least)
    return ops.sum_each_row(sends * ops.matmul(takes, kernel * cost, transpose_b=True))


def sparsity_loss(scope: Scope, settings: pb.SparsityLoss, x: Value) -> Value:
    batch, target, x = scope.batch, settings.target, ops.flatten(x)
    ones = ops.constant(1, x.dtype, (batch.size, 1), rows=True)
    mean = batch.total(x) / apply("maximum", batch.total(ones), _TINY)
    if settings.average_rate:
        start = pb.Parameter(constant=target)
        running = scope.parameter("mean", x.shape[1:], start, trained=False)
        scope.metrics["activity"] = ops.sum_each_row(x) / x.shape[1]
        if batch.training:
            scope.updates[running] = running + (mean - running) * settings.average_rate
            mean += ops.stop_gradient(scope.updates[running] - mean)
    elif settings.HasField("mean"):
        raise scope.wrong("mean", "has `mean`, which needs `average_rate`. Add that, or remove it.")
    entropy = -target * math.log(target) - (1 - target) * math.log(1 - target)
    divergences = _log(mean) * -target - _log(1 - mean) * (1 - target) - entropy
    total = ops.reduce("sum", divergences, 0, 1)
    return ops.broadcast_like(total, ops.reshape(ones, (batch.size,)))


def _log(x: Value) -> Value:
    return apply("log", apply("maximum", x, _TINY))


def _square(x: Value) -> Value:
    return ops.sum_each_row(x * x)


def _histogram(x: Value) -> Value:
    return x / apply("maximum", ops.reshape(ops.sum_each_row(x), (x.shape[0], 1)), _TINY)


def cross_entropy(scope: Scope, labels: Value, logs: Value, weights: Sequence[float]) -> Value:
    if weights:
        if len(weights) != labels.shape[1]:
            problem = f"has {len(weights)} class_weights for {labels.shape[1]} classes."
            raise scope.wrong("class_weights", f"{problem} Give one for each.")
        labels *= scope.statistic("class_weights", (len(weights),), tuple(weights))
    return -ops.sum_each_row(labels * logs)
