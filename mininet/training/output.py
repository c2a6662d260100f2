"""Writes rows batch by batch, so that only a picture is ever in memory whole."""

import codecs
import csv
import itertools
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

import h5py
import numpy as np

from mininet.checkpoints.guard import check_destination
from mininet.compiler import Array, Shape
from mininet.data.readers.as_text import Excerpt
from mininet.data.readers.text import escaped, readings
from mininet.errors import InputError
from mininet.files import atomically
from mininet.runtime import CheckedModel
from mininet.schema import letters
from mininet.training.pictures import image_shape, png_grid

_Writer = Callable[[Path, str, int, Iterable[Array]], None]
_FASTA = (".fasta", ".fa", ".faa", ".fna", ".fas", ".afa")


class Output:
    """A file for `rows` rows of one of the model's values, and for any columns `kept`."""

    def __init__(
        self,
        path: Path,
        model: CheckedModel,
        inputs: list[Path],
        layer: str,
        rows: int,
        kept: Excerpt | None = None,
    ) -> None:
        suffix, data = path.suffix.lower(), model.labels_behind(layer)
        self.is_picture, self.is_fasta = suffix == ".png", suffix in _FASTA
        if not (suffix in WRITERS or self.is_picture or self.is_fasta):
            suffixes = ", ".join([*WRITERS, ".png", _FASTA[0]])
            raise InputError(f"{path}: end the output's name with one of {suffixes}.")
        self._is_csv = suffix == ".csv"
        self._kept = kept
        if kept and not (self._is_csv or self.is_fasta):
            raise InputError(
                f"{path} has no place for names or columns. Write .csv or .fasta to keep them."
            )
        check_destination(path, [*inputs, *model.spec.files()])
        self._path, self._layer, self.rows = path.resolve(), layer, rows
        if self.is_picture:
            shape = image_shape(layer, rows, model.shape_net.values[layer].shape[1:])
            self._writer: _Writer = partial(_write_png, shape)
        elif self.is_fasta:
            if not (data and letters(data)):
                problem = "FASTA is for data with an `alphabet` or `letters`"
                raise InputError(f'{problem}, and "{layer}" has none.')
            numbered = (f"{layer}_{number}" for number in itertools.count(1))
            names = (row[0] for row in kept[1]) if kept else numbered
            self._writer = partial(_write_fasta, letters(data), names)
        else:
            self._writer = partial(_write_csv, kept=kept) if kept else WRITERS[suffix]

    def write(self, batches: Generator[Array, None, None], texts: Iterable[str]) -> None:
        """Write the batches. If they are text, `texts` lists every string that they may hold."""
        with closing(batches), atomically(self._path) as path:
            # Excel needs a byte-order mark to read UTF-8; other readers do better without one.
            texts = itertools.chain(texts, *([self._kept[0], *self._kept[1]] if self._kept else ()))
            marked = self._is_csv and not all(map(str.isascii, texts))
            path.write_bytes(codecs.BOM_UTF8 * marked)
            self._writer(path, self._layer, self.rows, batches)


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


def _write_csv(
    path: Path, name: str, rows: int, batches: Iterable[Array], kept: Excerpt | None = None
) -> None:
    before = (list(map(_as_cell, row)) for row in kept[1]) if kept else None
    with path.open("a", encoding="utf-8", errors="replace", newline="") as file:
        for number, batch in enumerate(batches):
            lines: Iterable[Iterable[str]] = batch.reshape(len(batch), -1).astype(str)
            if is_text := batch.dtype.kind == "U":
                lines = (map(escaped, line) for line in lines)
            writer = csv.writer(file, quoting=csv.QUOTE_ALL if is_text else csv.QUOTE_MINIMAL)
            if kept and not number:
                columns = [f"{name}.{n}" for n in range(batch[0].size)]
                writer.writerow(map(escaped, [*kept[0], *(columns if columns[1:] else [name])]))
            writer.writerows(([*next(before), *x] for x in lines) if before else lines)


def _as_cell(text: str) -> str:
    """Escape what a spreadsheet would run. A number such as -1.5 is no formula."""
    return text if readings(text) and not text.startswith("=") else escaped(text)


def _write_png(shape: Shape, path: Path, name: str, rows: int, batches: Iterable[Array]) -> None:
    path.write_bytes(png_grid(np.concatenate(list(batches)).reshape(rows, *shape)))


def _write_fasta(
    alphabet: str, names: Iterator[str], path: Path, name: str, rows: int, batches: Iterable[Array]
) -> None:
    """Write sequences from their letters' numbers, or from probabilities by taking the highest."""
    codes = np.frombuffer(alphabet.encode(), np.uint8)
    with path.open("wb") as file:
        for batch in batches:
            if batch.dtype.kind == "f":
                batch = batch.reshape(len(batch), -1, len(codes)).argmax(axis=2)
            for row in codes[batch]:
                file.write(f">{next(names)}\n".encode() + row.tobytes() + b"\n")


WRITERS: dict[str, _Writer] = {".npy": _write_npy, ".h5": _write_hdf5, ".csv": _write_csv}
