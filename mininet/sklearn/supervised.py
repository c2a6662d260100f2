"""What the classifier and the regressor share: their arguments, and X's way into a model."""

import copy
import math
from dataclasses import replace
from itertools import accumulate, pairwise
from typing import Any

from sklearn.base import BaseEstimator
from sklearn.utils import check_random_state

from mininet.api.model import Model
from mininet.data.sources.binding import PathLike
from mininet.schema import LayerGraph, Spec, kind_of, owner
from mininet.schema.data_blocks import forget_files
from mininet.sklearn.fitting import trained

_KEEP_THE_SIZE = ("softmax", "dropout", "identity")


class Supervised(BaseEstimator):  # type: ignore[misc]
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

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse = True
        return tags

    def __sklearn_is_fitted__(self) -> bool:
        return hasattr(self, "checkpoint_")

    def _inputs(self, X: Any) -> dict[str, Any]:
        return {name: X[:, columns] for name, columns in self._columns.items()}

    def _own_model(self, default: str) -> Model:
        if isinstance(self.model, Model):
            model = copy.copy(self.model)
            model._open_spec, model._arrays = model._spec.copy(), {}
        else:
            model = Model.from_text(default) if self.model is None else Model(self.model)
        model._origin = replace(model._origin, after_run=None)  # after_run would write files
        for field in ("learning_rate", "batch_size", "epochs"):
            if (value := getattr(self, field)) is not None:
                model.set(f"solver.{field}", value, every_stage=True)
        if self.random_state is not None:
            model.set("seed", check_random_state(self.random_state).randint(2**31 - 1))
        for field, value in (self.settings or {}).items():
            model.set(field, value)
        forget_files(model._spec.model)
        return model

    def _train(self, model: Model, X: Any, target: str, y: Any) -> None:
        self._columns = _columns(model._spec, target, X.shape[1])
        for name, rows in (self._inputs(X) | {target: y}).items():
            model.set_data(name, rows)
        self.checkpoint_ = trained(model, self.device, self.verbose)


def resize_head(graph: LayerGraph, value: str, units: int) -> None:
    """Set the units of the dense layer that makes this value, if one does."""
    layer = graph.layers.get(owner(value))
    while layer and kind_of(layer) in _KEEP_THE_SIZE:
        layer = graph.layers.get(owner(layer.input[0]))
    if layer and layer.HasField("dense"):
        layer.dense.units = units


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
