"""The metrics of a squared loss that predicts a data block, in that block's own units."""

from functools import partial

import numpy as np

from mininet.compiler import Array, Value, ops
from mininet.data.transforms import statistics
from mininet.layers import losses
from mininet.layers.scope import Scope, SplitMetric
from mininet.schema import LayerGraph, pb
from mininet.schema.data_blocks import categories

_MOST_TARGETS = 64  # in a row, since the host holds a whole split's


def squared_loss(scope: Scope, settings: pb.SquaredLoss, prediction: Value, target: Value) -> Value:
    loss = losses.squared_loss(scope, settings, prediction, target)
    if data := regression_target(scope.graph, scope.layer, target):
        deviation = statistics(data, target.shape[1:], scope.dtype).get("deviation")
        unit = (ops.cast(deviation, scope.dtype) if deviation else 1) * (1 / data.scale)
        errors = (ops.reshape(prediction, target.shape) - target) * unit
        values = ops.flatten(errors), ops.flatten(target * unit)
        for name in ("rmse", "mae", "r2"):
            scope.split_metrics[name] = SplitMetric(values, partial(_metric, name))
    return loss


def regression_target(graph: LayerGraph, layer: pb.Layer, target: Value) -> pb.Data | None:
    """Return the block that a squared loss predicts from other data, if it has plain units."""
    data = graph.data.get(layer.input[1])
    if not data or data.name in graph.ancestors(layer.input[:1]) or not data.scale:
        return None
    staged = [x for stage in graph.spec.model.stage for x in stage.data if x.name == data.name]
    if categories(data) or data.crop or any(x.HasField("scale") for x in staged):
        return None
    is_altered = any(x.binarise or x.row_sum for x in [data, *staged])
    return None if is_altered or target.size > _MOST_TARGETS * target.shape[0] else data


def _metric(name: str, errors: Array, targets: Array, weights: Array) -> float:
    """With several targets, average over them. R² is then the mean of theirs."""
    shares = weights.ravel() / weights.sum()
    errors, targets = errors.astype(float), targets.astype(float) - targets[0]
    squares = shares @ errors**2
    if name != "r2":
        return float(np.sqrt(squares.mean()) if name == "rmse" else (shares @ abs(errors)).mean())
    variance = shares @ (targets - shares @ targets) ** 2
    # A constant target leaves nothing to explain, and scores 1 only if it is met exactly.
    unexplained = np.divide(squares, variance, out=1.0 * (squares > 0), where=variance > 0)
    return float(1 - unexplained.mean())
