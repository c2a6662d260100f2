"""Validation and training that the two estimators share."""

from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from sklearn.utils.validation import validate_data

from mininet.api.checkpoint import Checkpoint
from mininet.api.model import Model, Start


def validated(estimator: Any, *arrays: Any, **options: Any) -> Any:
    floats = (np.float64, np.float32)
    return validate_data(estimator, *arrays, accept_sparse="csr", dtype=floats, **options)


def trained(model: Model, device: str, verbose: int, weights: Start = None) -> Checkpoint:
    """Train in a temporary folder, so that many fits can run side by side and leave no files."""
    with model, TemporaryDirectory(prefix="mininet") as folder:
        model.set("checkpoint.minutes", 0)
        model.fit(folder, device=device, weights=weights, data_parallel=False, quiet=not verbose)
        return Checkpoint(folder)
