"""Losses and metrics that have a label at each position of a row, as at each pixel of an image."""

from dataclasses import dataclass

import numpy as np

from mininet.compiler import INT, Array, Value, apply, ops
from mininet.data.rows import fits
from mininet.layers import losses, metrics
from mininet.layers.scope import Scope, SplitMetric
from mininet.schema import pb
from mininet.schema.data_blocks import categories

_Settings = pb.SoftmaxLoss | pb.Accuracy | pb.MeanIou


@dataclass(frozen=True)
class Positions:
    """Scores and one-hot labels as [rows * positions, classes]. An ignored label is all zeros."""

    scope: Scope
    scores: Value
    labels: Value
    has_gaps: bool  # whether means are to leave out the positions without a label

    @property
    def labelled(self) -> Value:
        return apply("less", 0, ops.sum_each_row(self.labels))

    @property
    def count(self) -> int:
        return self.scores.shape[0] // self.scope.batch.size

    def total(self, x: Value) -> Value:
        """Sum x over the positions of each row."""
        by_row = ops.regroup(x, (self.scope.batch.size, self.count, *x.shape[1:]))
        return ops.reduce("sum", by_row, 1, 2)

    def mean(self, x: Value, metric: str) -> Value:
        """Return a number for each row, whose mean is that of x over the labelled positions."""
        if not self.has_gaps:
            return self.total(x) * (1 / self.count)
        batch, total, count = self.scope.batch, self.total(x), self.total(self.labelled)
        # Rows have unequal counts, so a split's figure is not the mean of its rows' or batches'.
        self.scope.split_metrics[metric] = SplitMetric((total, count), _ratio)
        return total / apply("maximum", batch.mean(count) if batch.training else count, 1e-20)


def softmax_loss(scope: Scope, settings: pb.SoftmaxLoss, scores: Value, labels: Value) -> Value:
    if not _has_axis(scope, settings, "ignore", "reduction"):
        return losses.softmax_loss(scope, settings, scores, labels)
    it = _by_position(scope, settings, scores, labels)
    right = metrics.is_right(it.scores, it.labels) * it.labelled
    scope.metrics["accuracy"] = it.mean(right, "accuracy")
    each = losses.cross_entropy(
        scope, it.labels, ops.log_softmax(it.scores), settings.class_weights
    )
    if settings.reduction == settings.MEAN:
        return it.mean(each, "")
    return it.total(each) * (1 if settings.reduction == settings.SUM else 1 / it.count)


def accuracy(scope: Scope, settings: pb.Accuracy, scores: Value, labels: Value) -> Value:
    if not _has_axis(scope, settings, "ignore"):
        return metrics.accuracy(scope, settings, scores, labels)
    it = _by_position(scope, settings, scores, labels)
    right = metrics.is_in_top(scope, settings.top_k, it.scores, it.labels) * it.labelled
    scope.metrics["accuracy"] = it.mean(right, "accuracy")
    return scope.metrics["accuracy"]


def mean_iou(scope: Scope, settings: pb.MeanIou, scores: Value, labels: Value) -> Value:
    it = _by_position(scope, settings, scores, labels)
    labelled = ops.reshape(it.labelled, (it.scores.shape[0], 1))
    guessed, true = (
        ops.one_hot(ops.argmax_each_row(x), x.shape[1], scope.dtype) * labelled
        for x in (it.scores, it.labels)
    )
    both, either = it.total(guessed * true), it.total(apply("maximum", guessed, true))
    scope.split_metrics["mean_iou"] = SplitMetric((both, either), _ratio)
    return both / apply("maximum", either, 1)


def _ratio(above: Array, below: Array, weights: Array) -> float:
    """Divide two sums over rows. With several columns, average those whose divisor is not 0."""
    above, below = (np.atleast_1d(weights.ravel().astype(float) @ x) for x in (above, below))
    return float(np.mean(above[below > 0] / below[below > 0])) if below.any() else 0.0


def _has_axis(scope: Scope, settings: _Settings, *needing_it: str) -> bool:
    given = {field.name for field, _ in settings.ListFields()}
    for name in () if "axis" in given else given.intersection(needing_it):
        raise scope.wrong(name, f"has `{name}`, which needs `axis`. Add `axis: 1`.")
    return "axis" in given


def _by_position(scope: Scope, settings: _Settings, scores: Value, labels: Value) -> Positions:
    metrics.check_order(scope)
    axis = scope.axis(settings.axis, ops.with_channels(scores))
    if (classes := ops.with_channels(scores).shape[axis]) == 1:
        problem = f"has one score along axis {axis} of {scope.shown(0, scores)}, which always wins."
        raise scope.wrong("axis", f"{problem} Give one for each class.")
    moved, data = ops.transpose(scores, axis, axis + 1), scope.graph.data.get(scope.layer.input[1])
    flat, sides = (scores.size // classes, classes), moved.shape[1:-1]
    is_one_hot = bool(data and categories(data))  # its classes are the last axis

    if is_one_hot and labels.shape[-1] == classes and fits(labels.shape[1:-1], sides):
        one_hot = ops.regroup(labels, flat)
    elif not is_one_hot and labels.shape == scores.shape:
        one_hot = ops.regroup(ops.transpose(labels, axis, axis + 1), flat)
    elif not is_one_hot and fits(labels.shape[1:], sides):
        # Round, since a scale such as 1/255 is not exact. Negative numbers match no class.
        numbers = ops.cast(ops.regroup(labels, flat[:1]) + 1.5, INT) - 1
        one_hot = ops.one_hot(numbers, classes, scope.dtype)
    else:
        shapes = f"{scope.shown(0, scores)} with {scope.shown(1, labels)}"
        remedy = f"Give {list(sides) or [1]} numbers of its {classes} classes, or change `axis`."
        raise scope.error(f"cannot compare {shapes} along axis {axis}. {remedy}", "input")
    if settings.HasField("ignore") and 0 <= settings.ignore < classes:
        column = ops.position("column", (1, classes), rows=False)
        one_hot *= 1 - ops.cast(apply("equal", column, settings.ignore), scope.dtype)
    has_gaps = settings.HasField("ignore") or getattr(settings, "labelled_only", False)
    return Positions(scope, ops.regroup(moved, flat), one_hot, has_gaps)
