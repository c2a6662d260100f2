"""Works out, from a table's first lines, which are a title, which the header and which rows."""

import re
from contextlib import closing
from dataclasses import dataclass
from itertools import pairwise
from math import nan

from mininet.data.readers import labels
from mininet.data.readers.records import (
    LONG_LINE,
    Record,
    check_width,
    folded,
    records,
    separator_of,
    usual,
)
from mininet.data.readers.request import UNDECODED, Request
from mininet.data.readers.text import is_value, readings, shortened, tidy, unescaped
from mininet.errors import InputError, listed
from mininet.schema.data_blocks import has_holes

_SAMPLE_CHARACTERS, _SAMPLE_LINES = 1 << 16, 30  # the sample has at least this many of both
_SAMPLE_LONG_LINES = 3  # or else this many
_PROFILED_ROWS, _PROFILED_COLUMNS = 20, 500  # the last rows, and the columns at either end
_BOUND = re.compile(r"[<>≤≥~≈]=? ?([-+]?[.,]?\d|[A-Z]+$)")  # as in <0.5 and <LOD
_HEADER_REMEDY = "Set `table { header: true }` or `table { header: false }`."


@dataclass(frozen=True)
class CsvFormat:
    separator: str
    header: list[str]  # empty if there is none
    first_line: int
    width: int
    textual: set[int]  # the columns that do not seem to hold numbers
    blank: set[int]  # the columns that seem to be empty


def format_of(request: Request) -> CsvFormat:
    sample = _Sample(request)
    rows, width = sample.rows, sample.width
    top, first = sample.header_and_first_row()
    if first == len(rows):
        raise request.error("has a header and no rows. Give one row per example.")
    sample.tell_of_titles(top, first)
    header = []
    if top is not None:
        cells = rows[top].cells[: max(rows[top].extent, width)]
        header = [labels.clean(tidy(x)).replace(UNDECODED, "\ufffd") for x in cells]
        header[0] = re.sub(r"^# *(?=.)", "", header[0])  # as numpy.savetxt writes it
        if sample.separator == " " and header[0] == "#":
            del header[0]
        header = [""] * (width - len(header)) + header  # R gives its row names no heading
    width = len(header) or width
    first_line = rows[first].line
    request.agree("first row", f"line {first_line}")
    if has_holes(request.settings):  # then empty cells count, at a row's end and in whole rows
        width = len(header) or usual([len(row.cells) for row in rows[first:]])
        first_line = 1 + max((x for x in sample.filled_lines if x < first_line), default=0)
    request.agree("number of columns", width)
    blank = set(range(width)) - {i for i, x in enumerate(rows[first].cells) if tidy(x)}
    blank = {i for i in blank if not any(row.cell(i) for row in rows[first:])}
    textual = sample.profiled - sample.numeric | set(range(sample.width, width))
    return CsvFormat(sample.separator, header, first_line, width, textual, blank)


class _Sample:
    def __init__(self, request: Request) -> None:
        self._request, self._is_whole = request, True
        lines, size, long = list[str](), 0, 0
        with closing(request.lines()) as every:
            for line in every:
                check_width(request, len(lines) + 1, line)
                lines.append(line)
                size, long = size + len(line), long + (len(line) > LONG_LINE)
                enough = size > _SAMPLE_CHARACTERS and len(lines) > _SAMPLE_LINES
                if enough or long == _SAMPLE_LONG_LINES:
                    self._is_whole = False
                    break
        self.separator = separator_of(request, lines)
        rows = [x for x in records(request, lines, self.separator) if any(map(tidy, x.cells))]
        self.filled_lines = [row.line for row in rows]
        self.rows = [x for x in rows if not re.fullmatch(r"sep=.?", "".join(x.cells).strip())]
        if not self.rows:
            raise request.error("has no rows. Give one row per example.")
        self.width = usual([row.extent for row in self.rows])
        full = [row for row in self.rows if row.extent >= self.width]
        body = full[1:][-_PROFILED_ROWS:] or full
        every_column = range(self.width)
        self.profiled = {*every_column[:_PROFILED_COLUMNS], *every_column[-_PROFILED_COLUMNS:]}
        columns = {i: [cell for row in body if (cell := row.cell(i))] for i in self.profiled}
        self.numeric = {i for i, x in columns.items() if 2 * sum(map(is_value, x)) > len(x)}
        settings = request.settings
        self._wanted = [*settings.columns, *settings.skip_columns, *request.known.names]

    def header_and_first_row(self) -> tuple[int | None, int]:
        """Return the indices of the header, if any, and the first data row, skipping a title."""
        rows, table = self.rows, self._request.settings.table
        first = next((n for n, row in enumerate(rows) if self._is_data(row)), 0)
        wide = [n for n in range(first) if self._is_wide_enough(rows[n])]
        if table.header or not table.HasField("header"):
            top = self._row_with_the_names(first)
            if top is None and wide and (table.header or not any(self._values(rows[wide[-1]]))):
                top = wide[-1]
                self._tell_of_bounds(rows[top])
            if top is not None:
                return top, top + 1
        # A first row with mistakes in it must not pass for a title.
        first = next((n for n in range(first) if n in wide or any(self._values(rows[n]))), first)
        if table.HasField("header"):
            return (first, first + 1) if table.header else (None, first)
        if self.numeric:
            start = first + self._is_header_of_numbers(rows[first])
        else:
            start = self._first_label(first)
        return start - 1 if start > first else None, start

    def tell_of_titles(self, top: int | None, first: int) -> None:
        """Warn of skipped lines that may be rows. Words above a header are plainly a title."""
        above = self.rows[: first if top is None else top]
        doubtful = [
            row
            for row in above
            if not re.match(r"#+( |$)", row.cell(0)) or any(self._values(row))
            if top is None or row.extent >= self.width or any(self._values(row))
        ]
        if doubtful:
            row, more = doubtful[0], f" and {len(doubtful) - 1} more" * (len(doubtful) > 1)
            skipped = f'line {row.line} ("{shortened(row.cell(0))}"){more}'
            start = f"the table starts at line {self.rows[len(above)].line}"
            problem = f"{self._request.label}: {start}, so {skipped} is skipped as a title."
            self._request.warn(f"{problem} Fix it if it is a row, and otherwise remove it.")

    def _tell_of_bounds(self, header: Record) -> None:
        """Warn of a guessed header that may be measurements. It may as well be ranges of age."""
        bound = next((x for i in sorted(self.numeric) if _BOUND.match(x := header.cell(i))), None)
        if bound and not self._request.settings.table.header:
            place = f"{self._request.label}, line {header.line}"
            problem = f'is taken for the header, but may be a row: it has "{shortened(bound)}"'
            remedy = "Write numbers in it if it is a row, or else set `table { header: true }`."
            self._request.warn(f"{place} {problem}. {remedy}")

    def _values(self, row: Record) -> list[bool]:
        """Return, for each filled cell in a numeric column, whether it is a number or missing."""
        return [is_value(cell) for i in self.numeric if (cell := row.cell(i))]

    def _is_data(self, row: Record) -> bool:
        values = self._values(row)
        return row.extent >= self.width and (not self.numeric or 2 * sum(values) > len(values))

    def _is_wide_enough(self, row: Record) -> bool:
        """Return whether a row is wide enough to be the header. R writes one a cell short."""
        short = row.extent == len(row.cells) == self.width - 1 > 1 and all(map(tidy, row.cells))
        return row.extent >= self.width or (short and not any(map(readings, row.cells)))

    def _row_with_the_names(self, first: int) -> int | None:
        """Find the row with most of the wanted column names, since a title may have one too."""
        words = {folded(name) for name in self._wanted if not readings(name)}
        scores = {}
        for n, row in enumerate(self.rows[: first + _SAMPLE_LINES] if words else ()):
            found = words.intersection(folded(tidy(cell).lstrip("#")) for cell in row.cells)
            if found and (n <= first or not (self.numeric and self._is_data(row))):
                scores[n] = (len(found), min(row.extent, self.width))
        return max(scores, key=scores.__getitem__, default=None)

    def _is_header_of_numbers(self, row: Record) -> bool:
        """Return whether a numeric table's first row is a header, and refuse an ambiguous one.

        pandas heads unnamed columns 0, 1, 2 and so on, after an empty cell for its index.
        """
        cells, all_values = [row.cell(i) for i in range(row.extent)], all(self._values(row))
        numbered = cells[cells[0] == "" :]
        counting = numbered == [str(n) for n in range(len(numbered))]
        named = self._wanted and set(self._wanted) <= set(cells)
        first, *below = self._numbers_from(row) if all_values else [[]]
        years = below and _are_years(first) and not any(map(_are_years, below))
        doubtful = years or _stands_out(first, below)
        if (counting and not cells[0]) or (named and (counting or doubtful or not all_values)):
            return True
        start = listed(map(shortened, cells), 4)
        problem = f"line {row.line} may be a header or a row: it starts {start}"
        if not all_values or (counting and len(cells) > 2) or (years and _is_even(first, 3)):
            raise InputError(f"{self._request.label}, {problem}. {_HEADER_REMEDY}")
        if doubtful:
            self._request.warn(
                f"{self._request.label}, {problem}. It is read as a row. {_HEADER_REMEDY}"
            )
        return False

    def _numbers_from(self, first: Record) -> list[list[float]]:
        """Return the numeric columns of this row and of some below it. Other cells give NaN."""
        rows = [row for row in self.rows if row.line >= first.line][:_PROFILED_ROWS]
        columns = sorted(self.numeric)[:_PROFILED_ROWS]
        return [[min(readings(x.cell(i)).values(), default=nan) for i in columns] for x in rows]

    def _first_label(self, first: int) -> int:
        """Return the index of the first data row in a table that holds only text.

        A heading occurs only once, and would make one label more than there are classes.
        """
        settings = self._request.settings
        texts = [labels.clean(row.cell(0)) for row in self.rows]
        known = settings.class_names or self._request.known.class_names
        for start in range(first, min(len(texts), first + _SAMPLE_LINES)):
            text = texts[start]
            below = {labels.clean(tidy(x)) for row in self.rows[start + 1 :] for x in row.cells}
            has_room = len(below - {""}) < settings.classes and self.width == 1
            doubtful = start == first and (known or not self._is_whole)
            if text in below or unescaped(text) in known or (has_room and not doubtful):
                return start
        return first + 1


def _is_sorted(numbers: list[float]) -> bool:
    return any(all(a < b for a, b in pairwise(each)) for each in (numbers, numbers[::-1]))


def _is_even(numbers: list[float], least: int) -> bool:
    """Return whether there are at least so many numbers, and they go up or down in equal steps."""
    steps = {round(b - a, 9) for a, b in pairwise(numbers)}
    return len(numbers) >= least and len(steps) == 1 and _is_sorted(numbers)


def _are_years(numbers: list[float]) -> bool:
    return bool(numbers) and all(1800 <= x <= 2100 and x % 1 == 0 for x in numbers)


def _stands_out(first: list[float], below: list[list[float]]) -> bool:
    """Return whether a first row, unlike the others, looks like dates, wavelengths or the like."""
    if len(first) < 2 or len(below) < 2 or not _is_sorted(first):
        return False
    whole = [all(x % 1 == 0 for x in row) for row in [first, *below]]
    least = 3 if whole[0] and not any(whole[1:]) else 4
    if _is_even(first, least) and not any(_is_even(row, least) for row in below):
        return True
    if len(first) >= 8 and not any(map(_is_sorted, below)):
        return True
    columns = zip(first, zip(*below, strict=True), strict=True)
    return all(abs(x - each[0]) > 10 * max(max(each) - min(each), 1) for x, each in columns)
