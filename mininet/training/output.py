"""Writes predictions batch by batch, so that the whole is never in memory."""

import codecs
import csv
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import h5py
import numpy as np

from mininet.compiler.random import Array
from mininet.data.readers import files_behind
from mininet.errors import InputError, shown
from mininet.files import atomically


class Output:
    def __init__(self, path: Path, inputs: Iterable[Path]) -> None:
        self._path, suffix = path.resolve(), path.suffix.lower()
        if suffix not in _WRITERS:
            raise InputError(f"{path}: end the output's name with one of {', '.join(_WRITERS)}.")
        if not self._path.parent.is_dir():
            raise InputError(f"the folder {shown(path.parent)} does not exist. Make it first.")
        if self._path.exists() and any(self._path in files_behind(each) for each in inputs):
            raise InputError(f"{path} is one of the inputs. Choose another name for the output.")
        self._writer = _WRITERS[suffix]

    def write(self, name: str, rows: int, batches: Iterable[Array], texts: Iterable[str]) -> None:
        """`texts` are all that the batches may hold, if they are text."""
        with atomically(self._path) as partial:
            # Excel takes a file for UTF-8 only by this mark; other readers do better without it.
            marked = self._writer is _write_csv and not all(map(str.isascii, texts))
            partial.write_bytes(codecs.BOM_UTF8 * marked)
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
            batch = batch.astype(h5py.string_dtype()) if batch.dtype.kind == "U" else batch
            if not done:
                dataset = file.create_dataset(name, (rows, *batch.shape[1:]), batch.dtype)
            dataset[done : done + len(batch)] = batch
            done += len(batch)


def _write_csv(path: Path, name: str, rows: int, batches: Iterable[Array]) -> None:
    with path.open("a", encoding="utf-8", errors="replace", newline="") as file:
        for batch in batches:
            if batch.dtype.kind == "U":
                csv.writer(file, quoting=csv.QUOTE_ALL).writerows([_inert(x)] for x in batch)
            else:
                csv.writer(file).writerows(batch.reshape(len(batch), -1).astype(str))


def _inert(text: str) -> str:
    """A spreadsheet would run what starts like a formula."""
    return f"'{text}" if re.match(r"[-+=@]", text) and not re.fullmatch(r"-\d+", text) else text


_WRITERS = {".npy": _write_npy, ".h5": _write_hdf5, ".csv": _write_csv}
