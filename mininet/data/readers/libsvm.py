"""LIBSVM and SVMlight files, with rows such as "-1 3:0.5 7:1", which scikit-learn parses."""

import io
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import islice
from math import prod
from typing import Any, NamedTuple

import numpy as np

from mininet.data.readers import labels, sparse
from mininet.data.readers.cells import pieces
from mininet.data.readers.records import LONG_LINE, Record, check_width, folded
from mininet.data.readers.request import Request
from mininet.data.readers.text import shortened, tidy
from mininet.data.rows import InMemory, Rows
from mininet.errors import InputError, cause_of, import_extra

_NUMBER = r"[-+]?[\d.]+([eE][-+]?\d+)?"
_START = re.compile(rf"({_NUMBER}(,\d+)*\s+)?(qid:\d+\s+)?\d+:{_NUMBER}(\s+\d+:|\s*$)")
_TARGET = {"label", "target", "column1"}
_LINES_TRIED = 100
_COPIES = 3  # of the entries, while the pieces are joined


class _Piece(NamedTuple):
    lines: list[int]
    features: Any  # a CSR matrix whose columns are the indices as written
    targets: list[tuple[float, ...]]


def is_libsvm(request: Request) -> bool:
    """Return whether the first rows that are more than a label have pairs of index and value."""
    settings = request.settings
    named = {folded(name) for name in [*settings.columns, *settings.skip_columns]}
    if settings.table.HasField("separator") or any(x.startswith("column") for x in named - _TARGET):
        return False  # "1 12:30" may be a number and a time
    with closing(request.lines()) as lines:
        starts = (tidy(line[:1000]).partition("#")[0].strip() for line in lines)
        rows = islice(filter(None, starts), _LINES_TRIED)
        first = next((x for x in rows if not re.fullmatch(r"[-+\d.,eE]+(\s+qid:\d+)?", x)), "")
    # A time of day is a pair without a label.
    return bool(_START.match(first)) and len(first.split()) > 1


def read_libsvm(request: Request) -> Rows:
    settings = request.settings
    for name in [*settings.columns, *settings.skip_columns]:
        if folded(name) not in _TARGET:
            problem = f'is a LIBSVM file, so it has no column "{shortened(name)}".'
            raise request.error(
                f'{problem} Name "label" for its targets, or none for its features.'
            )
    is_target = settings.columns or (settings.classes and not settings.skip_columns)
    rows = _targets(request) if is_target else _features(request)
    return request.with_lines(rows, lambda: (row.line for row in _rows(request)))


def _targets(request: Request) -> Rows:
    settings, parts = request.settings, []
    for piece in _pieces(request):
        for line, own in zip(piece.lines, piece.targets, strict=True):
            if len(own) != 1 or not np.isfinite(own[0]):
                problem = f"{request.label}, line {line} has the labels {list(own[:8])}."
                raise InputError(f"{problem} Give each row one finite label.")
        parts.append(np.array(piece.targets)[:, 0])
    targets = np.concatenate(parts)
    request.host.room -= min(request.host.room, targets.nbytes)
    if not settings.classes:
        return InMemory(request.label, targets)
    spelt = {}  # 1 is the class that the model calls "+1"
    for name in settings.class_names:
        with suppress(ValueError):
            spelt[float(name)] = name
    values, codes = np.unique(targets, return_inverse=True)
    names = [spelt.get(x) or str(x + 0.0).removesuffix(".0") for x in values.tolist()]
    rows = InMemory(request.label, codes.astype(np.int32), names)
    rows.names_may_be_numbers = labels.count_from_zero(names, settings.classes)
    return rows


def _features(request: Request) -> Rows:
    parts, nbytes = [], 0
    for piece in _pieces(request):
        matrix = piece.features
        parts.append((np.array(piece.lines), matrix))
        nbytes += matrix.data.nbytes + matrix.indices.nbytes + 16 * len(piece.lines)
        if nbytes * _COPIES > max(request.host.room, 1 << 22):
            problem = f"does not fit in main_memory from line {piece.lines[0]} on."
            remedy = "Raise --main-memory, or save it with scipy.sparse.save_npz(path, x.tocsr())."
            raise request.error(f"{problem} {remedy}")
    request.host.room -= min(request.host.room, nbytes)
    indices = _indices(request, [matrix for _, matrix in parts])
    for lines, matrix in parts:
        outside = (matrix.indices < indices.start) | (matrix.indices >= indices.stop)
        for entry in np.flatnonzero(outside)[:1]:
            line, index = (
                lines[matrix.indptr.searchsorted(entry, "right") - 1],
                matrix.indices[entry],
            )
            problem = (
                f"has the index {index}, but the block's run from {indices[0]} to {indices[-1]}"
            )
            remedy = "Before training, set `shape` to the number of features in all the files"
            remedy = remedy if index else "Count from the same number in all the files"
            raise InputError(f"{request.label}, line {line} {problem}. {remedy}.")
        matrix.indices -= indices.start
        matrix.resize(len(lines), len(indices))
    stack = import_extra("scipy.sparse", "libsvm", f"reading {request.label}").vstack
    rows = sparse.from_scipy(request, request.label, stack([x for _, x in parts], "csr"))
    rows.columns = () if request.settings.row_axis else [f"indices {indices[0]} to {indices[-1]}"]
    return rows


def _indices(request: Request, matrices: list[Any]) -> range:
    """Return the indices of the columns. A later file may well lack the first and the last."""
    if request.known.indices:
        return request.known.indices
    with closing(request.lines()) as lines:  # scikit-learn says so in a comment
        stated = any("indices are zero-based" in line for line in islice(lines, 3))
    first = 0 if stated or any((x.indices == 0).any() for x in matrices) else 1
    shape = () if request.settings.row_axis else request.settings.shape or request.known.shape
    return range(first, first + prod(shape) if shape else max(2, *(x.shape[1] for x in matrices)))


def _pieces(request: Request) -> Iterator[_Piece]:
    datasets = import_extra("sklearn.datasets", "libsvm", f"reading {request.label}")

    def parsed(rows: list[Record]) -> _Piece:
        text = "\n".join(row.cells[0] for row in rows)
        file = io.BytesIO(text.replace("_", "?").encode("ascii", "replace"))  # 1_0 is not 10
        try:
            found = datasets.load_svmlight_file(file, zero_based=True, multilabel=True)
        except (ValueError, OverflowError) as error:
            if len(rows) > 1:  # it does not say which line, so try each half
                parsed(rows[: len(rows) // 2])
                parsed(rows[len(rows) // 2 :])
            raise _unparsed(request, rows[0], error) from None
        return _Piece([row.line for row in rows], *found)

    return map(parsed, pieces(_rows(request)))


def _rows(request: Request) -> Iterator[Record]:
    with closing(request.lines()) as lines:
        for number, line in enumerate(lines, 1):
            if len(line) > LONG_LINE:
                check_width(request, number, line)
            if text := tidy(line.partition("#")[0]):
                yield Record(number, [text], len(text))


def _unparsed(request: Request, row: Record, error: Exception) -> InputError:
    place, indices = f"{request.label}, line {row.line}", re.findall(r"(\d+):", row.cells[0])
    for index, count in Counter(indices).most_common(1):
        if count > 1:
            return InputError(f"{place} repeats the index {shortened(index)}. Keep one value.")
    remedy = "Write a label, and then index:value pairs with rising indices."
    return InputError(f"{place} is not a LIBSVM row ({cause_of(error)}). {remedy}")
