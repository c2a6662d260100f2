"""Splits a table's lines into cells, once it has worked out what separates them."""

import csv
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from mininet.data.readers.request import Request
from mininet.data.readers.text import shortened, tidy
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
LONG_LINE = 1 << 16  # characters
_LONGEST_CELL = 1 << 24
_MOST_CELLS, _BYTES_PER_CELL = 1 << 21, 400  # of a row, while it is parsed
_ONE_NUMBER = re.compile(r"[-+]?(\d+|\d{1,3}(\.\d{3})+)(,\d+([eE][-+]?\d+)?)?\s*[%€]?")


class Record(NamedTuple):
    line: int  # the line where the record starts, from 1
    cells: list[str]
    size: int = 0  # in characters

    def cell(self, column: int) -> str:
        return tidy(self.cells[column]) if column < len(self.cells) else ""

    @property
    def extent(self) -> int:
        """Return the number of cells, not counting empty ones at the end."""
        return next((n for n in range(len(self.cells), 0, -1) if self.cell(n - 1)), 0)


def folded(name: str) -> str:
    """Normalise a column name, so that case, spaces, hyphens and underscores do not matter."""
    return re.sub(r"^'|[\s_-]+", "", unicodedata.normalize("NFKC", name).casefold())


def usual(numbers: Sequence[int]) -> int:
    """Return the most common number. A tie goes to the last, since titles come first."""
    return Counter(reversed(numbers)).most_common(1)[0][0]


def check_width(request: Request, number: int, line: str) -> None:
    """Refuse a line of too many cells before splitting it, which takes far more memory."""
    most = min(_MOST_CELLS, request.host.line_room // _BYTES_PER_CELL)
    if len(line) < most:
        return
    spaced = line.count(" ") >= most and any(islice(re.finditer(" +", line), most - 1, None))
    if spaced or max(map(line.count, ",;|\t")) >= most:
        remedy = "Save it as .npy" + ", or raise --main-memory" * (most < _MOST_CELLS)
        raise InputError(f"{request.label}, line {number} has over {most:,} cells. {remedy}.")


def records(request: Request, lines: Iterable[str], separator: str) -> Iterator[Record]:
    """Split lines into records."""
    line, size = 1, 0

    def measured() -> Iterator[str]:
        nonlocal size
        for number, text in enumerate(lines, 1):
            if (size := size + len(text)) > LONG_LINE:
                request.check_line(size, line)
                check_width(request, number, text)
            yield text

    reader = csv.reader(measured(), delimiter=separator, skipinitialspace=True)
    try:
        for cells in reader:
            if reader.line_num > line:
                # Catch a stray quote in a skipped column, which would hide the rows after it.
                texts = (cell for cell in cells if not re.fullmatch(r"\[[^\"]*\]", cell))
                inner = (x for cell in texts for x in cell.splitlines()[1:] if x.strip())
                if any(x.count(separator) >= len(cells) - 1 for x in inner):
                    raise csv.Error
            yield Record(line, cells, size)
            line, size = reader.line_num + 1, 0
    except csv.Error:
        problem = f"{request.label}, line {line}: a quote is not closed, or a cell is too long."
        raise InputError(f'{problem} Write a quote inside a quoted cell as "".') from None


def separator_of(request: Request, lines: list[str]) -> str:
    """Return the stated separator, or else the one that gives the most rows of one width."""
    # The usual limit is too low for an image in one cell, and cannot be set for one reader.
    csv.field_size_limit(max(csv.field_size_limit(), _LONGEST_CELL))
    settings = request.settings
    if settings.table.HasField("separator"):
        return _SEPARATORS[settings.table.separator]
    if hint := re.fullmatch(r'"?sep=([^"\r\n])"?\s*', "".join(lines[:1])):  # as Excel writes it
        return hint[1]
    tried = [line.strip("\r\n") for line in lines if line.strip()][:_LINES_TRIED]
    scores = {each: _regularity(tried, each) for each in _SEPARATORS.values()}
    spaced = scores.pop(" ")
    best = max(scores, key=scores.__getitem__)
    if scores[best]:
        return _NO_SEPARATOR if best == "," and _has_decimal_commas(request, lines) else best
    # A label may have spaces in it.
    several = settings.columns or settings.skip_columns or settings.shape or not settings.classes
    # So may a row of values under one heading.
    listed = settings.shape and [folded(x) for x in tried[:1]] == [*map(folded, settings.columns)]
    return " " if spaced and several and not listed else _NO_SEPARATOR


def _regularity(lines: list[str], separator: str) -> float:
    if not any(separator in line for line in lines):
        return 0
    try:
        reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
        rows = [(len(x), any(c.count('"') % 2 for c in x if '"' in c)) for x in reader]
    except csv.Error:
        return 0
    body = rows[-max(2, len(rows) // 2) :]  # below any title
    widths = [width for width, _ in body]
    if widths[1:] == [1] and rows[0][0] == widths[0] > 1 and re.match(r"\W*[^\W\d]", lines[0]):
        return 0.5  # a header and a few rows, of which the last is cut short
    # In a tie, a separator that cuts through quoted cells loses.
    cuts = any(cut for _, cut in body)
    return widths.count(usual(widths)) / len(body) - cuts * 1e-6 if usual(widths) > 1 else 0


def _has_decimal_commas(request: Request, every: list[str]) -> bool:
    """Return whether rows such as "1,5" are one number each, and not two."""
    settings, cells = request.settings, [x.strip() for x in every if x.strip()][:_LINES_TRIED]
    body = [cell for cell in cells if re.match(r"[-+]?\d", cell)]
    if not body or not all(map(_ONE_NUMBER.fullmatch, body)):
        return False
    heading = "".join(cells[: cells.index(body[0])][-1:])
    if settings.table.HasField("decimal_comma") or "," in heading:
        return settings.table.decimal_comma
    remedy = "Set `table { decimal_comma: true }` or `table { separator: COMMA }`."
    if not heading:  # two columns of whole numbers are too common to refuse
        flags = all(cell.endswith((",0", ",1")) for cell in body)
        if not (flags or "column2" in map(folded, [*settings.columns, *settings.skip_columns])):
            problem = f'"{shortened(body[0])}" is read as two numbers, but may be one'
            line = next(n for n, x in enumerate(every, 1) if x.strip() == body[0])
            request.warn(f"{request.label}, line {line}: {problem} with a decimal comma. {remedy}")
        return False
    named = folded(heading) in map(folded, [*settings.columns, *request.known.names])
    if named or not all("," in cell for cell in body):
        return True
    raise request.error(f'is ambiguous: "{shortened(body[0])}" may be one number or two. {remedy}')
