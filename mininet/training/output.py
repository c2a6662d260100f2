"""Writes predictions batch by batch, so that the whole is never in memory."""

import csv
import math
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import h5py
import numpy as np

from mininet.compiler.random import Array
from mininet.errors import InputError, shown
from mininet.training.files import atomically


class Output:
    def __init__(self, path: Path, inputs: Iterable[Path]) -> None:
        self._path, suffix = path.resolve(), path.suffix.lower()
        if suffix not in _WRITERS:
            raise InputError(f"{path}: end the output's name with one of {', '.join(_WRITERS)}.")
        if not self._path.parent.is_dir():
            raise InputError(f"the folder {shown(path.parent)} does not exist. Make it first.")
        if any(self._path == each.resolve() for each in inputs):
            raise InputError(f"{path} is one of the inputs. Choose another name for the output.")
        self._writer = _WRITERS[suffix]

    def write(self, name: str, rows: int, batches: Iterable[Array]) -> None:
        with atomically(self._path) as partial:
            self._writer(partial, name, rows, batches)


def _write_npy(path: Path, name: str, rows: int, batches: Iterable[Array]) -> None:
    npy: Any = np.lib.format
    with path.open("wb") as file:
        for batch in batches:
            if not file.tell():
                header = npy.header_data_from_array_1_0(batch) | {"shape": (rows, *batch.shape[1:])}
                npy.write_array_header_1_0(file, header)
            file.write(batch.tobytes())


def _write_hdf5(path: Path, name: str, rows: int, batches: Iterable[Array]) -> None:
    with path.open("w+b") as raw, h5py.File(raw, "w") as file:
        done = 0
        for batch in batches:
            dataset = file.require_dataset(name, (rows, *batch.shape[1:]), batch.dtype)
            dataset[done : done + len(batch)] = batch
            done += len(batch)


def _write_csv(path: Path, name: str, rows: int, batches: Iterable[Array]) -> None:
    with path.open("w", newline="") as file:
        for batch in batches:
            csv.writer(file).writerows(batch.reshape(-1, math.prod(batch.shape[1:])).astype(str))


_WRITERS = {".npy": _write_npy, ".h5": _write_hdf5, ".csv": _write_csv}
