"""Splits a table's lines into cells, once it has worked out what separates them."""

import csv
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from mininet.data.readers.request import Request
from mininet.data.readers.text import tidy
from mininet.errors import InputError
from mininet.schema import pb

# In order of preference, since commas and spaces also stand inside cells.
_SEPARATORS = {
    pb.TableFormat.TAB: "\t",
    pb.TableFormat.SEMICOLON: ";",
    pb.TableFormat.BAR: "|",
    pb.TableFormat.COMMA: ",",
    pb.TableFormat.SPACE: " ",
}
_NO_SEPARATOR = "\x1f"
_LINES_TRIED = 200


class Record(NamedTuple):
    line: int  # the line where the record starts, from 1
    cells: list[str]

    def cell(self, column: int) -> str:
        return tidy(self.cells[column]) if column < len(self.cells) else ""

    @property
    def extent(self) -> int:
        """Return the number of cells, not counting empty ones at the end."""
        return next((n for n in range(len(self.cells), 0, -1) if self.cell(n - 1)), 0)


def folded(name: str) -> str:
    """Normalise a column name, so that case, spaces, hyphens and underscores do not matter."""
    return re.sub(r"[\s_-]+", "", unicodedata.normalize("NFKC", name).casefold())


def usual(numbers: Sequence[int]) -> int:
    """Return the most common number. A tie goes to the last, since titles come first."""
    return Counter(reversed(numbers)).most_common(1)[0][0]


def records(request: Request, lines: Iterable[str], separator: str) -> Iterator[Record]:
    """Split lines into records, leaving out blank rows."""
    reader, line = csv.reader(lines, delimiter=separator, skipinitialspace=True), 1
    try:
        for cells in reader:
            if reader.line_num > line:
                # Catch a stray quote in a skipped column, which would hide the rows after it.
                inner = (x for cell in cells for x in cell.splitlines()[1:] if x.strip())
                if any(x.count(separator) >= len(cells) - 1 for x in inner):
                    raise csv.Error
            if any(map(tidy, cells)):
                yield Record(line, cells)
            line = reader.line_num + 1
    except csv.Error:
        problem = f"{request.label}, line {line}: a quote is not closed, or a cell is too long."
        raise InputError(f'{problem} Write a quote inside a quoted cell as "".') from None


def separator_of(request: Request, lines: list[str]) -> str:
    """Return the stated separator, or else the one that gives the most rows of one width."""
    settings = request.settings
    if settings.table.HasField("separator"):
        return _SEPARATORS[settings.table.separator]
    if hint := re.fullmatch(r'"?sep=([^"\r\n])"?\s*', "".join(lines[:1])):  # as Excel writes it
        return hint[1]
    lines = [line.strip("\r\n") for line in lines if line.strip()][:_LINES_TRIED]
    scores = {each: _regularity(lines, each) for each in _SEPARATORS.values()}
    spaced = scores.pop(" ")
    best = max(scores, key=scores.__getitem__)
    if scores[best]:
        return _NO_SEPARATOR if best == "," and _has_decimal_commas(request, lines) else best
    # A label may have spaces in it.
    return " " if spaced and (settings.columns or not settings.classes) else _NO_SEPARATOR


def _regularity(lines: list[str], separator: str) -> float:
    try:
        widths = [len(x) for x in csv.reader(lines, delimiter=separator, skipinitialspace=True)]
    except csv.Error:
        return 0
    body = widths[-max(2, len(widths) // 2) :] or [1]  # below any title
    return body.count(usual(body)) / len(body) if usual(body) > 1 else 0


def _has_decimal_commas(request: Request, lines: list[str]) -> bool:
    """Return whether rows such as "1,5" are one number each, and not two."""
    settings, cells = request.settings, [line.strip() for line in lines]
    body = [cell for cell in cells if re.match(r"[-+]?\d", cell)]
    if not body or not all(re.fullmatch(r"[-+]?\d+(,\d+)?", cell) for cell in body):
        return False
    heading = "".join(cells[: cells.index(body[0])][-1:])
    if settings.table.HasField("decimal_comma") or not heading or "," in heading:
        return settings.table.decimal_comma
    named = folded(heading) in map(folded, [*settings.columns, *request.known.columns])
    if named or not all("," in cell for cell in body):
        return True
    remedy = "Set `table { decimal_comma: true }` or `table { separator: COMMA }`."
    raise request.error(f'is ambiguous: "{body[0]}" may be one number or two. {remedy}')
