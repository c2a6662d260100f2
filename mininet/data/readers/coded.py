"""A table's rows in which each text cell is a code, before `encode_text` makes it one-hot."""

from collections.abc import Iterable

import numpy as np

from mininet.compiler import Array
from mininet.data.readers import labels
from mininet.data.readers.request import Request
from mininet.data.readers.text import shortened
from mininet.data.rows import Rows
from mininet.errors import InputError

MOST_CATEGORIES = 10_000  # of one column


def check_width(request: Request, label: str, width: int) -> None:
    if width != len(request.known.codes):
        problem = f"{label} has {width:,} columns to read, but the training rows had"
        raise InputError(f"{problem} {len(request.known.codes):,}. Give it the same columns.")


class Coder:
    """Numbers the text cells of one file. `names` says what each number stands for."""

    def __init__(self, label: str) -> None:
        self.names: list[str] = []  # each is a column's position, a space and the text
        self._label, self._codes = label, dict[int, dict[str, int]]()

    def codes(self, position: int, column: str, texts: Iterable[str]) -> dict[str, float]:
        """Return the code of each of these cells, which is NaN for a missing one."""
        own, found = self._codes.setdefault(position, {}), {}
        for cell in dict.fromkeys(texts):
            if (text := labels.clean(cell)) in labels.PLACEHOLDERS:
                found[cell] = np.nan
                continue
            found[cell] = own.setdefault(text, len(self.names))
            if found[cell] == len(self.names):
                self.names.append(f"{position} {text}")
        if len(own) > MOST_CATEGORIES:
            problem = f'"{shortened(column)}" has over {MOST_CATEGORIES:,} different texts'
            raise InputError(f"{self._label}: column {problem}. Add it to `skip_columns`.")
        return found


class Coded(Rows):
    """A view of one file's rows, with the codes that all the files of its data block share."""

    def __init__(self, request: Request, base: Rows, names: Iterable[str]) -> None:
        super().__init__(base.label, (len(base), base.row_size), np.dtype(np.float64))
        self._base, self.parts, shared = base, [base], request.known.codes
        self._positions = [position for position, codes in shared.items() if codes is not None]
        codes = []
        for position, _, text in (name.partition(" ") for name in names):
            own = shared[int(position)]
            assert own is not None
            codes.append(own.setdefault(text, len(own)))
        self._codes = np.array([*codes, np.nan])

    def take(self, rows: Array) -> Array:
        found = self._base.take(rows).reshape(len(rows), -1).astype(np.float64)
        own = np.nan_to_num(found[:, self._positions], nan=-1).astype(int)
        found[:, self._positions] = self._codes[own]
        return found
