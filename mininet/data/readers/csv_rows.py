"""Picks a CSV file's rows from among its blank lines, comments, repeated headers and footer."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import closing

from mininet.data.readers.csv_format import CsvFormat
from mininet.data.readers.records import Record, records
from mininet.data.readers.request import Request
from mininet.data.readers.text import is_missing, readings, shortened, tidy
from mininet.errors import InputError
from mininet.schema.data_blocks import has_holes

_TOTALS = re.compile(r"(grand )?(totals?|sum|summe|gesamt):?", re.IGNORECASE)
_EMPTY = "is empty", "Fill it in"
_COMMENT = "is taken for a comment", "Remove its #"
_HEADER = "repeats the header", "Rename the columns"


class CsvRows:
    """Which lines are rows does not depend on the columns that a data block reads."""

    def __init__(
        self, request: Request, csv_format: CsvFormat, chosen: list[int], spacers: set[int]
    ) -> None:
        self._request, self._format = request, csv_format
        self._last_chosen, self._spacers = max(chosen), spacers
        self._heading = [name for name in csv_format.header if name]
        self._classes = {*request.settings.class_names, *request.known.class_names}

    def __iter__(self) -> Iterator[Record]:
        footer: list[Record] = []
        labels = set[str]()  # words such as "sum" that turned out to start a row
        for row, lead in self._candidates():
            if self._format.width > 1 and self._may_be_footer(row, lead) and lead not in labels:
                footer.append(row)
                continue
            if footer:  # they were rows after all
                labels.update(x.cell(0) for x in footer if _TOTALS.fullmatch(x.cell(0)))
                yield from map(self._fitted, footer)
                footer = []
            yield self._fitted(row)
        if footer:
            start = f'line {footer[0].line} ("{shortened(footer[0].cell(0))}")'
            self._request.warn(
                f"{self._request.label}: from {start} on is a footer, and is skipped."
            )

    def _candidates(self) -> Iterator[tuple[Record, str]]:
        """Yield each line that may be a row, with its first filled cell."""
        request, csv_format = self._request, self._format
        skipped, firsts = Counter[tuple[str, str]](), dict[tuple[str, str], int]()
        empty = Counter[tuple[str, str]]()  # since the last row: at the end they are only padding
        blanks: list[Record] = []  # the same, where they are missing cells of a single column
        padding = 0  # the first of the latest rows that have only empty cells
        with closing(request.lines()) as lines:
            for row in records(request, lines, csv_format.separator):
                if row.line < csv_format.first_line:
                    continue
                lead = row.cell(0) or next(filter(None, map(tidy, row.cells)), "")
                if has_holes(request.settings) and csv_format.width == 1 and not row.cells:
                    blanks.append(row._replace(cells=[""]))
                    continue
                if has_holes(request.settings) and not lead and len(row.cells) >= csv_format.width:
                    why = None
                elif not lead:
                    why, doubtful = (
                        _EMPTY,
                        len(row.cells) >= csv_format.width or csv_format.width == 1,
                    )
                elif lead[0] == "#" and self._is_comment(row, lead):
                    why, doubtful = _COMMENT, not self._is_prose(row)
                elif self._is_header(row, lead):
                    textual = len(csv_format.textual) == csv_format.width
                    why, doubtful = _HEADER, textual or any(map(readings, self._heading))
                else:
                    why = None
                if not why:
                    if empty or blanks:
                        yield from ((x, "") for x in blanks)
                        skipped, empty, blanks = skipped + empty, Counter(), []
                    padding = 0 if lead else padding or row.line
                    yield row, lead
                    continue
                if doubtful:
                    (skipped if lead else empty)[why] += 1
                    firsts.setdefault(why, row.line)
        if padding:
            problem = f"{request.label}: the rows from line {padding} on are empty, and are read as"
            request.warn(f"{problem} missing throughout. Remove them if they are only padding.")
        for (cause, remedy), count in skipped.items():
            place = f"{request.label}, line {firsts[cause, remedy]}"
            others = f", with {count - 1:,} more like it" * (count > 1)
            request.warn(f"{place} {cause}, and is skipped{others}. {remedy} if it is a row.")

    def _is_header(self, row: Record, lead: str) -> bool:
        names = self._heading
        if lead not in names[:1] or [x for x in map(tidy, row.cells) if x] != names:
            return False
        # Under pandas's headings 0 and 1, the same again is a row.
        return len(names) > 3 or not all(len(x) == 1 and x.isdigit() for x in names)

    def _may_be_footer(self, row: Record, lead: str) -> bool:
        """Return whether a row looks like a line of totals or a note."""
        settings = self._request.settings
        is_full = settings.missing and len(row.cells) >= self._format.width
        if is_full and (is_missing(lead) or (settings.classes and row.extent == 1)):
            return False
        if lead[0].isdigit() or re.match(r"# ?\d", lead):
            return False
        return bool(_TOTALS.fullmatch(lead)) or (row.extent == 1 and not readings(lead))

    def _is_comment(self, row: Record, lead: str) -> bool:
        """Return whether a line that starts with # is a comment. An id or a label may start so."""
        width, has_ids = self._format.width, 0 in self._format.textual
        if is_missing(lead) or lead in self._classes or (has_ids and re.fullmatch(r"# ?\d+", lead)):
            return False
        full, has_numbers = len(row.cells) >= width, any(map(readings, row.cells))
        if self._format.separator == " ":
            fits = has_numbers or (len(self._format.textual) == width == row.extent)
            return not (has_ids and lead.strip("#") and fits)
        if lead.startswith("# "):
            return not (full and has_numbers)
        return not ((full and row.extent >= min(2, width)) or (has_ids and has_numbers))

    def _is_prose(self, row: Record) -> bool:
        """Return whether a comment is too unlike a row to be worth a warning."""
        if self._format.separator == " ":
            all_numbers = row.extent > 1 and all(map(readings, row.cells[1:]))
            return not (row.cell(0).strip("#") or all_numbers)
        if not re.match(r"#+( +\D|$)", row.cell(0)) or any(map(readings, row.cells)):
            return False
        return row.extent != self._format.width or len(self._format.textual) < self._format.width

    def _fitted(self, row: Record) -> Record:
        width, found = self._format.width, len(row.cells)
        for i in filter(row.cell, self._spacers):
            problem = f"{self._request.label}, line {row.line}, column {i + 1} is filled, but empty"
            raise InputError(f'{problem} above. Fill it in, or skip "column {i + 1}".')
        if found == width or (found > width >= row.extent):
            return row
        if self._last_chosen < found < width and self._format.textual >= set(range(found, width)):
            return row  # some programs leave out empty cells at the end
        problem = f"{self._request.label}, line {row.line} has {row.extent} cells, not {width}."
        if found < width:
            raise InputError(f"{problem} Fill in the others.")
        raise InputError(f"{problem} Quote any cell that has the separator in it.")
