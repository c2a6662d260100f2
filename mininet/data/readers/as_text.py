"""A table's cells as its file has them, to show or to copy beside predictions."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from mininet.compiler import Array
from mininet.data.readers import frames, table_files, tables
from mininet.data.readers.request import Request
from mininet.errors import silently

Excerpt = tuple[list[str], list[Sequence[str]]]  # the names of some columns, and their rows


def excerpt(request: Request, source: Any, names: Sequence[str], rows: Array) -> Excerpt | None:
    """Return some rows of the named columns, or with no names, of those that the block reads.

    `source` is a path or a data frame. Other formats have no named columns, and give None.
    """
    if frames.is_frame(source):
        given = names or request.known.names or source.columns
        found = [frames.column_named("the data frame", source, name) for name in given]
        columns = (frames.texts_of(np.asarray(source[name])[rows]) for name in found)
        return found, list(zip(*columns, strict=True))
    files = table_files(replace(request, warn=silently), source) if isinstance(source, str) else []
    cells: dict[int, Sequence[str]] = dict.fromkeys(rows.tolist(), ())
    number = 0
    for file in files:
        if not (table := tables.cells_of(file)):
            return None
        chosen = list(map(table[0].find, names)) or table[0].chosen
        found = list(map(table[0].name, chosen))
        for record in table[1]:
            if number in cells:
                cells[number] = [record.cell(n) for n in chosen]
            number += 1
    return (found, [cells[row] for row in rows.tolist()]) if files else None
