"""Validation, training and prediction that the estimators share."""

import os
from tempfile import TemporaryDirectory
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray
from sklearn.utils.validation import validate_data

from mininet.api.checkpoint import Checkpoint, Masks
from mininet.api.model import Model, Start
from mininet.api.predictor import Predictor
from mininet.data.sources.binding import Inputs

# Kept beside the estimators, so that those stay plain to pickle and to compare.
_PREDICTORS: WeakKeyDictionary[Checkpoint, tuple[object, Predictor, list[Any]]] = (
    WeakKeyDictionary()
)


def validated(estimator: Any, *arrays: Any, **options: Any) -> Any:
    floats = (np.float64, np.float32)
    return validate_data(estimator, *arrays, accept_sparse="csr", dtype=floats, **options)


def trained(model: Model, device: str, verbose: int, weights: Start = None) -> Checkpoint:
    """Train in a temporary folder, so that many fits can run side by side and leave no files."""
    with model, TemporaryDirectory(prefix="mininet") as folder:
        model.set("checkpoint.minutes", 0)
        model.fit(folder, device=device, weights=weights, data_parallel=False, quiet=not verbose)
        return Checkpoint(folder)


def predicted(
    saved: Checkpoint,
    layer: str,
    data: Inputs,
    missing: Masks | None,
    units_of: str | None,
    device: str,
) -> NDArray[Any]:
    """Predict with the checkpoint's own predictor, which is compiled again only after a change."""
    arrays = list(saved._source.held.values())  # held with it, so that no other takes their ids
    state = (layer, device, os.getpid(), saved._spec.model.SerializeToString(), *map(id, arrays))
    if not (known := _PREDICTORS.get(saved)) or known[0] != state:
        known = _PREDICTORS[saved] = (
            state,
            saved._predictor(layer, None, missing, units_of, device),
            arrays,
        )
    return known[1](data)
