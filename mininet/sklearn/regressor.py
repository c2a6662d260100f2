"""A scikit-learn regressor over any model whose loss reads a numeric target."""

from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from sklearn.base import RegressorMixin
from sklearn.utils.validation import check_is_fitted

from mininet.schema import LayerGraph, is_loss, resolve_stages
from mininet.sklearn.fitting import predicted, validated
from mininet.sklearn.supervised import Supervised, resize_head

_MLP = """
name: "mlp" precision: FLOAT64
data { name: "x" standardise: true } data { name: "y" standardise: true }
layer { name: "hidden" input: "x" dense { units: 100 } activation: RELU }
layer { name: "prediction" input: "hidden" dense { units: 1 } }
layer { name: "loss" input: ["prediction", "y"] squared_loss {} }
solver { steps: 2000 batch_size: 50 method: ADAM learning_rate: 0.01 schedule: COSINE }
"""


class Regressor(RegressorMixin, Supervised):  # type: ignore[misc]
    """A regressor that trains `model`, a path or a `Model`, on X and y instead of its files.

    y, which may have several columns, goes to the data block that the last loss reads second.
    Predictions are in y's own units. The other arguments are as for `Classifier`.
    """

    def fit(self, X: Any, y: Any) -> Self:
        X, y = validated(self, X, y, multi_output=True, y_numeric=True)
        y = np.asarray(y.toarray() if hasattr(y, "toarray") else y, np.float64)
        model = self._own_model(_MLP)
        graph = LayerGraph(model._spec)
        losses = [graph.layers[x] for stage in resolve_stages(graph) for x in stage.objectives]
        inputs = [x.input for x in losses if is_loss(x) and len(x.input) == 2]
        pairs = [
            (x, target)
            for x, target in inputs
            if target in graph.data.keys() - graph.ancestors([x])
        ]
        if not pairs or graph.data[pairs[-1][1]].classes:
            problem = "y needs a loss whose second input is a data block without `classes`."
            raise model._spec.error((), f"{problem} Add one, or use Classifier.")
        (self._prediction, self._target), self._shape = pairs[-1], y.shape[1:]
        resize_head(graph, self._prediction, y.size // len(y))
        self._train(model, X, self._target, y)
        return self

    def predict(self, X: Any) -> NDArray[Any]:
        check_is_fitted(self)
        inputs = self._inputs(validated(self, X, reset=False))
        found = predicted(
            self.checkpoint_, self._prediction, inputs, None, self._target, self.device
        )
        return found.reshape(len(found), *self._shape).astype(np.float64)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.target_tags.multi_output = True
        return tags
