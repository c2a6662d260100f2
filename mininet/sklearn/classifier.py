"""A scikit-learn classifier over any model that has labels."""

from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from scipy.special import softmax
from sklearn.base import ClassifierMixin
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted

from mininet.errors import InputError, listed
from mininet.schema import LayerGraph, Spec, is_loss, pb, resolve_stages
from mininet.sklearn.fitting import predicted, validated
from mininet.sklearn.supervised import Supervised, resize_head

_MLP = """
name: "mlp" precision: FLOAT64
data { name: "x" standardise: true } data { name: "y" classes: 2 }
layer { name: "hidden" input: "x" dense { units: 100 } activation: RELU }
layer { name: "logits" input: "hidden" dense { units: 2 } }
layer { name: "loss" input: ["logits", "y"] softmax_loss {} }
solver { steps: 300 batch_size: 50 method: ADAM learning_rate: 0.003 }
"""


class Classifier(ClassifierMixin, Supervised):  # type: ignore[misc]
    """A classifier that trains `model`, a path or a `Model`, on X and y instead of its files.

    y goes to its block with `classes`, and X's columns to the others in turn. The default model has
    one hidden layer. Arguments that are None leave the model's own values, and `settings` changes
    any other field: {"layer.hidden.dense.units": 500}. `learning_rate`, `batch_size` and `epochs`
    apply to every stage. `checkpoint_` is the trained `Checkpoint`, whose predictor is kept.

    The model's row weights are not used. The number of classes, and the units of the dense layer
    before the loss, follow y. Predictions come from the loss with the highest `loss_weight` in the
    last stage that has a loss on the labels. Without such a loss, a Boltzmann machine infers them.
    """

    def fit(self, X: Any, y: Any) -> Self:
        X, y = validated(self, X, y)
        check_classification_targets(y)
        classes, numbers = np.unique(y, return_inverse=True)
        if len(classes) < 2:
            raise InputError("y has only one class. Give rows of two classes or more.")
        model = self._own_model(_MLP)
        self._labels, self._scores, self._are_logits = _fit_classes(model._spec, len(classes))
        self._train(model, X, self._labels, numbers)
        self.classes_ = classes
        return self

    def predict_proba(self, X: Any) -> NDArray[Any]:
        check_is_fitted(self)
        inputs = self._inputs(validated(self, X, reset=False))
        missing = {self._labels: None} if self._scores == self._labels else None
        found = predicted(self.checkpoint_, self._scores, inputs, missing, None, self.device)
        found = found.reshape(len(found), -1).astype(float)
        if self._are_logits:
            return np.asarray(softmax(found, axis=1))
        return np.asarray(found / found.sum(1, keepdims=True))

    def predict(self, X: Any) -> NDArray[Any]:
        best = self.predict_proba(X).argmax(axis=1)
        return np.asarray(self.classes_[best])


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
        resize_head(graph, value, count)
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
