"""Works out, from a table's first lines, which are a title, which the header and which rows."""

import re
from contextlib import closing
from dataclasses import dataclass

from mininet.data.readers import labels
from mininet.data.readers.records import Record, folded, records, separator_of, usual
from mininet.data.readers.request import Request
from mininet.data.readers.text import is_missing, readings, tidy
from mininet.errors import InputError

_SAMPLE_CHARACTERS, _SAMPLE_LINES = 1 << 16, 30  # the sample has at least this many of both
_PROFILED_ROWS = 20


@dataclass(frozen=True)
class CsvFormat:
    separator: str
    header: list[str]  # empty if there is none
    first_line: int
    width: int
    numeric: set[int]  # the columns that seem to hold numbers
    blank: set[int]  # the columns that seem to be empty


def format_of(request: Request) -> CsvFormat:
    sample = _Sample(request)
    rows, width = sample.rows, sample.width
    top, first = sample.header_and_first_row()
    if first == len(rows):
        raise request.error("has a header and no rows. Give one row per example.")
    header = []
    if top is not None:
        if above := [row for row in rows[:top] if row.extent >= width]:
            skipped = f"line {above[-1].line} is skipped as a title"
            request.warn(f"{request.label}: line {rows[top].line} is the header, so {skipped}.")
        header = [labels.clean(tidy(x)) for x in rows[top].cells[: max(rows[top].extent, width)]]
        header[0] = re.sub(r"^# *(?=.)", "", header[0])  # as numpy.savetxt writes it
        if sample.separator == " " and header[0] == "#":
            del header[0]
        header = [""] * (width - len(header)) + header  # R gives its row names no heading
    width = len(header) or width
    blank = {i for i in range(width) if not any(row.cell(i) for row in rows[first:])}
    return CsvFormat(sample.separator, header, rows[first].line, width, sample.numeric, blank)


def _is_value(cell: str) -> bool:
    return bool(readings(cell)) or is_missing(cell)


class _Sample:
    def __init__(self, request: Request) -> None:
        self._request, self._is_whole = request, True
        lines, size = [], 0
        with closing(request.lines()) as every:
            for line in every:
                lines.append(line)
                if (size := size + len(line)) > _SAMPLE_CHARACTERS and len(lines) > _SAMPLE_LINES:
                    self._is_whole = False
                    break
        self.separator = separator_of(request, lines)
        rows = records(request, lines, self.separator)
        self.rows = [x for x in rows if not re.fullmatch(r"sep=.?", "".join(x.cells).strip())]
        if not self.rows:
            raise request.error("has no rows. Give one row per example.")
        self.width = usual([row.extent for row in self.rows])
        full = [row for row in self.rows if row.extent >= self.width]
        body = full[1:][-_PROFILED_ROWS:] or full
        columns = ([cell for row in body if (cell := row.cell(i))] for i in range(self.width))
        self.numeric = {i for i, x in enumerate(columns) if 2 * sum(map(_is_value, x)) > len(x)}
        settings = request.settings
        self._wanted = [*settings.columns, *settings.skip_columns, *request.known.columns]

    def header_and_first_row(self) -> tuple[int | None, int]:
        """Return the indices of the header, if any, and the first data row, skipping a title."""
        rows, table = self.rows, self._request.settings.table
        first = next((n for n, row in enumerate(rows) if self._is_data(row)), 0)
        wide = [n for n in range(first) if self._is_wide_enough(rows[n])]
        if table.header or not table.HasField("header"):
            top = self._row_with_the_names(first)
            if top is None and wide and (table.header or not any(self._values(rows[wide[-1]]))):
                top = wide[-1]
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

    def _values(self, row: Record) -> list[bool]:
        """Return, for each filled cell in a numeric column, whether it is a number or missing."""
        return [_is_value(cell) for i in self.numeric if (cell := row.cell(i))]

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
        if (counting and not cells[0]) or (named and (counting or not all_values)):
            return True
        if all_values and not (counting and len(cells) > 2):
            return False
        problem = f"line {row.line} may be a header or a row: it starts {cells[:4]}"
        remedy = "Set `table { header: true }` or `table { header: false }`."
        raise InputError(f"{self._request.label}, {problem}. {remedy}")

    def _first_label(self, first: int) -> int:
        """Return the index of the first data row in a table that holds only text.

        A heading occurs only once, and would make one label more than there are classes.
        """
        settings = self._request.settings
        texts = [labels.clean(row.cell(0)) for row in self.rows]
        known = settings.class_names or self._request.known.class_names
        for start in range(first, min(len(texts), first + _SAMPLE_LINES)):
            text, below = texts[start], set(texts[start + 1 :])
            has_room = len(below) < settings.classes and self.width == 1
            doubtful = start == first and (known or not self._is_whole)
            if text in below or text in known or (has_room and not doubtful):
                return start
        return first + 1
