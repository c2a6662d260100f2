"""A scikit-learn classifier over any model that has labels."""

import copy
import math
from dataclasses import replace
from itertools import accumulate, pairwise
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from scipy.special import softmax
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils import check_random_state
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted

from mininet.api.model import Model
from mininet.data.sources.binding import PathLike
from mininet.errors import InputError, listed
from mininet.schema import LayerGraph, Spec, is_loss, kind_of, owner, pb, resolve_stages
from mininet.schema.data_blocks import forget_files
from mininet.sklearn.fitting import predicted, trained, validated

_MLP = """
name: "mlp" precision: FLOAT64
data { name: "x" standardise: true } data { name: "y" classes: 2 }
layer { name: "hidden" input: "x" dense { units: 100 } activation: RELU }
layer { name: "logits" input: "hidden" dense { units: 2 } }
layer { name: "loss" input: ["logits", "y"] softmax_loss {} }
solver { steps: 300 batch_size: 50 method: ADAM learning_rate: 0.003 }
"""
_KEEP_THE_SIZE = ("softmax", "dropout", "identity")


class Classifier(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """A classifier that trains `model`, a path or a `Model`, on X and y instead of its files.

    y goes to its block with `classes`, and X's columns to the others in turn. The default model has
    one hidden layer. Arguments that are None leave the model's own values, and `settings` changes
    any other field: {"layer.hidden.dense.units": 500}.
    """

    def __init__(
        self,
        model: Model | PathLike | None = None,
        *,
        learning_rate: float | None = None,
        batch_size: int | None = None,
        epochs: float | None = None,
        verbose: int = 0,
        random_state: Any = None,
        settings: dict[str, Any] | None = None,
        device: str = "auto",
    ) -> None:
        self.model, self.learning_rate = model, learning_rate
        self.batch_size, self.epochs = batch_size, epochs
        self.verbose, self.random_state = verbose, random_state
        self.settings, self.device = settings, device

    def fit(self, X: Any, y: Any) -> Self:
        X, y = validated(self, X, y)
        check_classification_targets(y)
        classes, numbers = np.unique(y, return_inverse=True)
        if len(classes) < 2:
            raise InputError("y has only one class. Give rows of two classes or more.")
        model = self._own_model()
        forget_files(model._spec.model)
        self._labels, self._scores, self._are_logits = _fit_classes(model._spec, len(classes))
        self._columns = _columns(model._spec, self._labels, X.shape[1])
        for name, rows in self._inputs(X).items():
            model.set_data(name, rows)
        model.set_data(self._labels, numbers)
        self.classes_, self.checkpoint_ = classes, trained(model, self.device, self.verbose)
        return self

    def predict_proba(self, X: Any) -> NDArray[Any]:
        check_is_fitted(self)
        inputs = self._inputs(validated(self, X, reset=False))
        missing = {self._labels: None} if self._scores == self._labels else None
        found = predicted(self.checkpoint_, self._scores, inputs, missing, self.device)
        found = found.reshape(len(found), -1).astype(float)
        if self._are_logits:
            return np.asarray(softmax(found, axis=1))
        return np.asarray(found / found.sum(1, keepdims=True))

    def predict(self, X: Any) -> NDArray[Any]:
        best = self.predict_proba(X).argmax(axis=1)
        return np.asarray(self.classes_[best])

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse = True
        return tags

    def __sklearn_is_fitted__(self) -> bool:
        return hasattr(self, "checkpoint_")

    def _inputs(self, X: Any) -> dict[str, Any]:
        return {name: X[:, columns] for name, columns in self._columns.items()}

    def _own_model(self) -> Model:
        if isinstance(self.model, Model):
            model = copy.copy(self.model)
            model._open_spec, model._arrays = model._spec.copy(), {}
        else:
            model = Model.from_text(_MLP) if self.model is None else Model(self.model)
        model._origin = replace(model._origin, after_run=None)  # after_run would write files
        for field in ("learning_rate", "batch_size", "epochs"):
            if (value := getattr(self, field)) is not None:
                model.set(f"solver.{field}", value, every_stage=True)
        if self.random_state is not None:
            model.set("seed", check_random_state(self.random_state).randint(2**31 - 1))
        for field, value in (self.settings or {}).items():
            model.set(field, value)
        return model


def _fit_classes(spec: Spec, count: int) -> tuple[str, str, bool]:
    """Resize the labels, and any dense layer that scores them, to `count` classes.

    Returns the labels' name, the value that predicts them, and whether that needs a softmax.
    """
    graph = LayerGraph(spec)
    blocks = [graph.data[x] for x in graph.data_read_by(graph.layers) if graph.data[x].classes]
    if len(blocks) != 1:
        found = f"has {listed(x.name for x in blocks)}" if blocks else "reads none"
        raise spec.error((), f"y needs one data block with `classes`, but the model {found}.")
    labels, blocks[0].classes = blocks[0].name, count
    losses = {x.name: x for x in graph.layers.values() if is_loss(x) and labels in x.input}
    scores = {
        name: next((x for x in loss.input if x != labels), labels) for name, loss in losses.items()
    }
    for value in scores.values():
        layer = graph.layers.get(owner(value))
        while layer and kind_of(layer) in _KEEP_THE_SIZE:
            layer = graph.layers.get(owner(layer.input[0]))
        if layer and layer.HasField("dense"):
            layer.dense.units = count
    for stage in reversed(resolve_stages(graph)):
        if trained := [losses[name] for name in stage.objectives if name in losses]:
            loss = max(trained, key=lambda x: x.loss_weight)
            return labels, scores[loss.name], not _are_probabilities(graph, scores[loss.name], loss)
    if not any(labels in layer.input and layer.HasField("rbm") for layer in graph.layers.values()):
        raise spec.error((), f'no loss that is trained, and no rbm, reads "{labels}". Add one.')
    return labels, labels, False  # a Boltzmann machine infers them


def _are_probabilities(graph: LayerGraph, value: str, loss: pb.Layer) -> bool:
    layer = graph.layers.get(value, pb.Layer())
    plain = layer.HasField("softmax") and not layer.softmax.log
    bounded = plain or layer.activation in (layer.SOFTMAX, layer.SIGMOID)
    expected = loss.HasField("multinomial_loss") or loss.binary_cross_entropy_loss.probabilities
    return bounded or expected


def _columns(spec: Spec, labels: str, width: int) -> dict[str, slice]:
    graph = LayerGraph(spec)
    names = [name for name in graph.data_read_by(graph.layers) if name != labels]
    widths = [math.prod(graph.data[name].shape or [0]) for name in names]
    if widths.count(0) == 1:
        widths[widths.index(0)] = width - sum(widths)
    if min(widths, default=0) < 1 or sum(widths) != width:
        shapes = ", ".join(f'"{x}" {list(graph.data[x].shape) or "of no shape"}' for x in names)
        problem = f"X has {width} columns, which do not fill the data: {shapes}."
        raise spec.error((), f"{problem} Set shapes that add up to it; one may be left out.")
    edges = pairwise(accumulate(widths, initial=0))
    return {name: slice(*edge) for name, edge in zip(names, edges, strict=True)}
