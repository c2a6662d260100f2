"""Tells of rows that are the sum or the mean of others. They stay, since it may be chance.

Such rows are looked for in the first row, in the last six, and in rows whose first cell is empty or
a word such as "Subtotal". The first 64 columns that a data block reads are compared.
"""

import re
from typing import NamedTuple

import numpy as np

from mininet.compiler import Array
from mininet.data.readers.records import Record
from mininet.data.readers.request import Request
from mininet.data.readers.text import is_value, shortened
from mininet.schema.data_blocks import has_holes

_WORDS = re.compile(
    r"\b((sub)?totals?|totale|sum|summe|somme|suma|gesamt|overall|mean|average|avg|median|std"
    r"|stdev|mittelwert|durchschnitt|moyenne|promedio|итого|среднее|合计|合計|平均)\b",
    re.IGNORECASE,
)
_COLUMNS, _LAST_ROWS, _MOST_MARKED = 64, 6, 1000  # that are compared


class _Suspect(NamedTuple):
    line: int
    lead: str  # its first cell
    values: Array
    above: Array  # for each column: the sum of the rows above, how many are not 0, and their count


class Totals:
    """It suspects the first row, the last few, and any whose first cell is empty or names a sum."""

    def __init__(self, request: Request) -> None:
        self._request = request
        self._marked: list[_Suspect] = []
        self._last: list[_Suspect] = []
        self._all = np.zeros((3, 1))
        self._least, self._greatest = np.array(np.inf), np.array(-np.inf)

    def watch(self, piece: list[Record], numbers: Array) -> None:
        numbers = numbers[:, :_COLUMNS]
        with np.errstate(all="ignore"):
            terms = _terms(numbers)
            through = self._all + terms.cumsum(axis=0)
            above = through - terms

        def suspect(n: int) -> _Suspect:
            lead = shortened(piece[n].cell(0))
            return _Suspect(piece[n].line, lead, numbers[n].copy(), above[n].copy())

        leads = [row.cells[0] for row in piece]
        marks = {x for x in set(leads) if not x[:1].isdigit() and _is_marked(x[:60].strip())}
        marked = [n for n, x in enumerate(leads) if x in marks or not (n or self._marked)]
        self._marked += map(suspect, marked[: _MOST_MARKED - len(self._marked)])
        self._last = [*self._last, *map(suspect, range(len(piece))[-_LAST_ROWS:])][-_LAST_ROWS:]
        self._all = through[-1].copy()
        self._least = np.minimum(self._least, numbers.min(axis=0))
        self._greatest = np.maximum(self._greatest, numbers.max(axis=0))

    def tell(self) -> None:
        with np.errstate(all="ignore"):
            found = self._find()
        if found:
            row, what = found[0]
            place = f"{self._request.label}, line {row.line}" + f' ("{row.lead}")' * bool(row.lead)
            others = f" So does line {found[1][0].line}." if found[1:] else ""
            remedy = "It is read as a row, so remove it unless it is an example."
            self._request.warn(f"{place} looks like {what} of other rows.{others} {remedy}")

    def _find(self) -> list[tuple[_Suspect, str]]:
        found, last = [], {row.line for row in self._last}
        leads = [row.lead for row in self._marked]
        summaries = group_start = np.zeros_like(self._all)
        for line, row in sorted({x.line: x for x in self._marked + self._last}.items()):
            own = _terms(row.values[None])[0]
            is_first = not row.above[2, 0]
            groups = (
                [self._all - own] if is_first else [row.above - summaries, row.above - group_start]
            )
            # A mark that many rows have, such as the label "average", says little.
            marked = _is_marked(row.lead) and leads.count(row.lead) <= 1 + (not row.lead)
            marked &= bool(row.lead or not has_holes(self._request.settings))
            at_end = is_first or line in last
            what = next(filter(None, (self._match(row, x, marked, at_end) for x in groups)), "")
            if not what and marked and line in last and _WORDS.fullmatch(row.lead.strip(":.")):
                what = "a summary"
            if what:
                found.append((row, what))
                summaries, group_start = summaries + own, row.above + own
        return found

    def _match(self, row: _Suspect, group: Array, marked: bool, at_end: bool) -> str:
        """Return what a row is of a group of rows, if that is unlikely to be chance."""
        (total, filled, count), values = group, row.values
        spread = self._greatest - self._least
        # A value may be off by half its last digit. A whole number is too often that near by luck.
        slack = np.full(len(values), 0.5) if marked else np.minimum(spread / 400, 0.5)
        for digits in range(6):
            slack[np.round(values, digits) != values] = 0.5 / 10 ** (digits + 1)
        slack += abs(values) * 1e-9
        telling = (values != 0) & (filled >= 2) & (spread > 0)
        sums = telling & (abs(values - total) <= slack)
        means = telling & (abs(values - total / count) <= slack) & (at_end or marked)
        means &= marked or slack < spread / 20
        matched = (sums | means).sum()
        if 2 * matched <= (spread > 0).sum():
            return ""
        named = not (row.lead and is_value(row.lead))
        if marked or (matched >= 2 and (named or count[0] >= 3)):
            return "the sum" if sums.sum() >= means.sum() else "the mean"
        return "the sum" if count[0] >= 3 and (abs(values[sums]) > 10).any() else ""


def _is_marked(lead: str) -> bool:
    return not lead or bool(_WORDS.search(lead))


def _terms(numbers: Array) -> Array:
    return np.stack([numbers, numbers != 0, np.ones_like(numbers)], axis=1)
