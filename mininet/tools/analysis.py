"""Writes the files of `mininet analyse`. Positions in them count from 1."""

import csv
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from mininet.boltzmann.couplings import Analysis
from mininet.checkpoints.guard import check_destination
from mininet.compiler import Array
from mininet.data.readers.text import escaped
from mininet.errors import InputError, listed, shown
from mininet.files import atomically
from mininet.training.output import WRITERS

Lines = Iterator[Sequence[object]]


def write_analysis(analysis: Analysis, files: Mapping[str, Path]) -> dict[str, Any]:
    """Write each kind of result to its file, and return what `--json` prints."""
    for kind, path in files.items():
        suffixes = list(WRITERS) if kind == "couplings" else [".csv"]
        if path.suffix.lower() not in suffixes:
            raise InputError(
                f"{shown(path)}: end the name of the {kind} with {' or '.join(suffixes)}."
            )
        if len(same := [k for k, x in files.items() if x.resolve() == path.resolve()]) > 1:
            raise InputError(f"{shown(path)} is named for {listed(same)}. Give each its own file.")
        check_destination(path, [*analysis._saved.files, *analysis._model.spec.files()])
    for kind, path in files.items():
        with atomically(path.resolve()) as partial:
            if (suffix := path.suffix.lower()) != ".csv":
                WRITERS[suffix](partial, kind, analysis._sites, analysis._blocks())
                continue
            with partial.open("w", encoding="utf-8", errors="replace", newline="") as file:
                csv.writer(file).writerows(_LINES[kind](analysis))
    about = {"machine": analysis._machine, "layer": analysis._layer, "positions": analysis._sites}
    return about | {"letters": analysis.letters} | {kind: str(x) for kind, x in files.items()}


def _contacts(analysis: Analysis) -> Lines:
    yield "i", "j", "score"
    scores = analysis.contacts()
    i, j = np.triu_indices(len(scores), 1)
    best = np.argsort(-scores[i, j], kind="stable")
    yield from zip(i[best] + 1, j[best] + 1, _texts(scores[i, j][best]), strict=True)


def _couplings(analysis: Analysis) -> Lines:
    yield "i", "j", "a", "b", "coupling"
    letters = _letters(analysis)
    pairs = [(a, b) for a in letters for b in letters]
    for i, of_site in enumerate(x for block in analysis._blocks() for x in block):
        for j in range(i + 1, of_site.shape[1]):
            for (a, b), coupling in zip(pairs, _texts(of_site[:, j].ravel()), strict=True):
                yield i + 1, j + 1, a, b, coupling


def _mutations(analysis: Analysis) -> Lines:
    yield "name", "position", "original", "mutant", "effect"
    letters = _letters(analysis)
    for name, effects, original in zip(analysis.names, *analysis._mutants(), strict=True):
        for site, old in enumerate(original):
            for new, effect in enumerate(_texts(effects[site])):
                if new != old:
                    yield escaped(name), site + 1, letters[old], letters[new], effect


def _letters(analysis: Analysis) -> list[str]:
    return [x if len(x) == 1 else escaped(x) for x in analysis.letters]  # "-" alone is no formula


def _texts(numbers: Array) -> list[str]:
    return [f"{x:.7g}" for x in numbers.tolist()]


_LINES: dict[str, Callable[[Analysis], Lines]] = {
    "contacts": _contacts,
    "couplings": _couplings,
    "mutations": _mutations,
}
