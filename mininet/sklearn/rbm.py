"""An RBM with the arguments, methods and attributes of scikit-learn's BernoulliRBM."""

import zlib
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit
from sklearn.base import BaseEstimator, ClassNamePrefixFeaturesOutMixin, TransformerMixin
from sklearn.utils import check_random_state
from sklearn.utils.validation import check_is_fitted

from mininet.api.model import Model
from mininet.sklearn.fitting import trained, validated

_ATTRIBUTES = {
    "hidden/weight": "components_",
    "hidden/bias": "intercept_hidden_",
    "hidden/visible_bias": "intercept_visible_",
}


class RBM(ClassNamePrefixFeaturesOutMixin, TransformerMixin, BaseEstimator):  # type: ignore[misc]
    """An RBM with binary units, trained by persistent contrastive divergence for `n_iter` epochs.

    `settings` changes any field of the model, whose layer is "hidden": {"solver.momentum": 0.5}.

    Unlike BernoulliRBM, it shuffles the rows, initialises the visible biases from the data's means,
    and has no `h_samples_`. `partial_fit` starts its chains from its rows, and compiles at each
    call, which takes tens of milliseconds. `score_samples` always flips the same bit of a row.
    """

    def __init__(
        self,
        n_components: int = 256,
        *,
        learning_rate: float = 0.1,
        batch_size: int = 10,
        n_iter: int = 10,
        verbose: int = 0,
        random_state: Any = None,
        settings: dict[str, Any] | None = None,
        device: str = "auto",
    ) -> None:
        self.n_components, self.learning_rate = n_components, learning_rate
        self.batch_size, self.n_iter = batch_size, n_iter
        self.verbose, self.random_state = verbose, random_state
        self.settings, self.device = settings, device

    def fit(self, X: Any, y: Any = None) -> Self:
        self.random_state_ = check_random_state(self.random_state)
        solver = {"epochs": self.n_iter, "batch_size": self.batch_size}
        return self._train(validated(self, X), solver | {"sampler": {"method": "PCD"}}, None)

    def partial_fit(self, X: Any, y: Any = None) -> Self:
        """Take one step on all the rows of X, with chains that start from those rows."""
        first, weights = not hasattr(self, "components_"), None
        if not first:
            weights = {name: getattr(self, own) for name, own in _ATTRIBUTES.items()}
        X = validated(self, X, reset=first)
        return self._train(X, {"steps": 1, "batch_size": X.shape[0]}, weights)

    def transform(self, X: Any) -> NDArray[Any]:
        """Return the probability that each hidden unit is on."""
        return np.asarray(expit(self._fields(self._checked(X))))

    def gibbs(self, v: Any) -> NDArray[np.bool_]:
        """Return the visible units after one Gibbs sweep from `v`."""

        def drawn(fields: NDArray[Any]) -> NDArray[np.bool_]:
            return np.asarray(self._random().uniform(size=fields.shape) < expit(fields))

        check_is_fitted(self)
        hidden = drawn(self._fields(v if hasattr(v, "tocsr") else np.asarray(v)))
        return drawn(hidden @ self.components_ + self.intercept_visible_)

    def score_samples(self, X: Any) -> NDArray[Any]:
        """Estimate each row's pseudo-likelihood by flipping one bit, chosen by the row's hash."""
        X = self._checked(X)
        columns, values = np.empty(X.shape[0], int), np.empty(X.shape[0], X.dtype)
        for i, row in enumerate(X):
            row = row.toarray().ravel() if hasattr(row, "toarray") else row
            columns[i] = zlib.crc32(row.astype("<f8").tobytes()) % len(row)
            values[i] = row[columns[i]]
        fields, change = self._fields(X), 1 - 2 * values
        flipped = fields + change[:, None] * self.components_.T[columns]
        gain = (np.logaddexp(0, flipped) - np.logaddexp(0, fields)).sum(axis=1)
        gain += change * self.intercept_visible_[columns]
        return np.asarray(-X.shape[1] * np.logaddexp(0, gain))

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse = True
        tags.transformer_tags.preserves_dtype = ["float64", "float32"]
        return tags

    def __sklearn_is_fitted__(self) -> bool:
        return hasattr(self, "components_")

    @property
    def _n_features_out(self) -> int:
        return len(self.components_)

    def _train(self, X: Any, solver: dict[str, Any], weights: dict[str, Any] | None) -> Self:
        model = Model().add("data", name="visible").set_data("visible", X)
        model.add("layer", name="hidden", input="visible", rbm={"units": self.n_components})
        model.add("solver", learning_rate=self.learning_rate, **solver)
        model.set("name", "rbm").set("seed", self._random().randint(2**31 - 1))
        model.set("precision", "FLOAT64" if X.dtype == np.float64 else "FLOAT32")
        for field, value in (self.settings or {}).items():
            model.set(field, value)
        found = trained(model, self.device, self.verbose, weights).parameters()
        self.components_, self.intercept_hidden_, self.intercept_visible_ = (
            found[name].astype(X.dtype) for name in _ATTRIBUTES
        )
        return self

    def _random(self) -> Any:
        if not hasattr(self, "random_state_"):
            self.random_state_ = check_random_state(self.random_state)
        return self.random_state_

    def _checked(self, X: Any) -> Any:
        check_is_fitted(self)
        return validated(self, X, reset=False)

    def _fields(self, X: Any) -> NDArray[Any]:
        """Return the hidden units' pre-activations."""
        return np.asarray(X @ self.components_.T + self.intercept_hidden_)
