"""Data frames, such as pandas's. Their columns are chosen and matched by name, as a table's are."""

from typing import Any

import numpy as np

from mininet.data.readers.cells import EXACT_UP_TO, is_rounded, rounding
from mininet.data.readers.records import folded
from mininet.data.readers.request import Request
from mininet.data.rows import InMemory, Rows
from mininet.errors import InputError, suggest


def is_frame(given: Any) -> bool:
    """Return whether this is a data frame with unique text column names. Others count as arrays."""
    names = list(getattr(given, "columns", ()))
    named = bool(names) and all(isinstance(name, str) for name in names)
    return named and hasattr(given, "to_numpy") and len(set(names)) == len(names)


def read_frame(request: Request, label: str, frame: Any) -> Rows:
    settings, own = request.settings, list(frame.columns)
    spelt = {folded(name): name for name in own} | {name: name for name in own}

    def find(name: str) -> str:
        if not (found := spelt.get(name) or spelt.get(folded(name))):
            raise InputError(f'{label} has no column "{name}". {suggest(name, own)}')
        return str(found)

    if not (names := list(map(find, settings.columns or request.known.names))):
        skipped = set(map(find, settings.skip_columns))
        names = [name for name in own if name not in skipped]
    columns = [np.asarray(frame[name]) for name in names]
    for index, name in enumerate(names):
        try:
            if columns[index].dtype.kind == "O" and not settings.classes:
                if any("_" in x for x in columns[index] if isinstance(x, str)):
                    raise ValueError  # Python reads 1_0 as 10
                columns[index] = columns[index].astype(float)
        except (ValueError, TypeError):
            remedy = "Leave it out with `skip_columns`, or fill in or encode its cells."
            raise InputError(f'{label}: column "{name}" is not all numbers. {remedy}') from None
        request.check_type(f'{label}, column "{name}",', columns[index].dtype, frame.shape)
    if not columns:
        raise InputError(f"{label} has no columns left to read. Skip fewer.")
    array = np.stack(columns, axis=1)
    for name, column in zip(names, array.T, strict=True) if array.dtype.kind == "f" else ():
        large = np.flatnonzero(np.isfinite(column) & (abs(column) >= np.float64(EXACT_UP_TO)))
        for row, given in zip(large, np.asarray(frame[name])[large], strict=True):
            if is_rounded(str(given), column[row]):
                request.warn(f'{label}, row {row}, column "{name}" {rounding(given, column[row])}')
                break
    rows = request.arranged(InMemory(label, array))
    rows.columns = () if settings.row_axis else names
    return rows
