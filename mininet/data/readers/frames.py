"""Data frames, such as pandas's. Their columns are chosen and matched by name, as a table's are."""

from functools import partial
from typing import Any

import numpy as np

from mininet.compiler import Array
from mininet.data.readers import labels, survey
from mininet.data.readers.cells import EXACT_UP_TO, is_rounded, rounding
from mininet.data.readers.coded import Coded, Coder, check_width
from mininet.data.readers.records import folded
from mininet.data.readers.request import Request
from mininet.data.rows import InMemory, Rows
from mininet.errors import InputError, suggest


def is_frame(given: Any) -> bool:
    """Return whether this is a data frame with unique text column names. Others count as arrays."""
    names = list(getattr(given, "columns", ()))
    named = bool(names) and all(isinstance(name, str) for name in names)
    return named and hasattr(given, "to_numpy") and len(set(names)) == len(names)


def column_named(label: str, frame: Any, name: str) -> str:
    if name in frame.columns:
        return name
    if not (found := [x for x in frame.columns if folded(x) == folded(name)]):
        raise InputError(f'{label} has no column "{name}". {suggest(name, frame.columns)}')
    return str(found[-1])


def read_frame(request: Request, label: str, frame: Any) -> Rows:
    settings, own, find = request.settings, list(frame.columns), partial(column_named, label, frame)
    if not (names := list(map(find, settings.columns or request.known.names))):
        skipped = set(map(find, settings.skip_columns))
        names = [name for name in own if name not in skipped]
    if not names:
        raise InputError(f"{label} has no columns left to read. Skip fewer.")
    columns, coder = [np.asarray(frame[name]) for name in names], Coder(label)
    if settings.encode_text and not request.known.codes:
        survey.settle_text_columns(request, label, _surveyed(names, columns))
    if settings.encode_text:
        check_width(request, label, len(names))
    for index, name in enumerate(names):
        try:
            if settings.encode_text and request.known.codes[index] is not None:
                codes = coder.codes(index, name, cells := texts_of(columns[index]))
                columns[index] = np.array([codes[cell] for cell in cells], float)
            elif columns[index].dtype.kind == "O" and not settings.classes:
                columns[index] = _numbers(columns[index])
        except InputError:
            raise
        except (ValueError, TypeError):
            remedy = "Fix it, leave it out with `skip_columns`, or set `encode_text: true`."
            first = InputError(f'{label}: column "{name}" is not all numbers. {remedy}')
            given = _surveyed(names, [np.asarray(frame[x]) for x in names])
            raise survey.all_problems(request, label, given, first) or first from None
        request.check_type(f'{label}, column "{name}",', columns[index].dtype, frame.shape)
    array = np.stack(columns, axis=1)
    for name, column in zip(names, array.T, strict=True) if array.dtype.kind == "f" else ():
        large = np.flatnonzero(np.isfinite(column) & (abs(column) >= np.float64(EXACT_UP_TO)))
        for row, given in zip(large, np.asarray(frame[name])[large], strict=True):
            if is_rounded(str(given), column[row]):
                request.warn(f'{label}, row {row}, column "{name}" {rounding(given, column[row])}')
                break
    rows = request.arranged(InMemory(label, array))
    rows = Coded(request, rows, coder.names) if settings.encode_text else rows
    rows.columns = () if settings.row_axis else names
    return rows


def texts_of(column: Array) -> list[str]:
    """Return the cells as a CSV file would have them."""
    cells = column if column.dtype.kind == "M" else column.tolist()
    whole = (int(x) if isinstance(x, float) and x.is_integer() else x for x in cells)
    return ["" if labels.is_null(x) else str(x) for x in whole]


def _numbers(column: Array) -> Array:
    if any("_" in x for x in column if isinstance(x, str)):
        raise ValueError  # Python reads 1_0 as 10
    lacking = [labels.is_null(x) or x in labels.PLACEHOLDERS for x in column]
    return np.where(lacking, np.nan, column).astype(float)


def _surveyed(names: list[str], columns: list[Array]) -> list[survey.Column]:
    found = [survey.Column(name) for name in names]
    for own, column in zip(found, columns, strict=True):
        if column.dtype.kind in "OSU":
            own.add(texts_of(column))
        elif column.dtype.kind == "f":
            own.missing = int(np.isnan(column).sum())
    return found
