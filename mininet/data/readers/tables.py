"""CSV and similar tables, as programs and spreadsheets save them. Lines are numbered from 1."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, suppress
from functools import cached_property
from itertools import islice
from operator import itemgetter

import numpy as np

from mininet.compiler import Array
from mininet.data.readers import labels
from mininet.data.readers.csv_format import format_of
from mininet.data.readers.host_cache import SequentialSource
from mininet.data.readers.records import Record, folded, records
from mininet.data.readers.request import Request
from mininet.data.readers.text import is_missing, readings, tidy
from mininet.data.rows import Rows
from mininet.errors import InputError, listed, suggest

_PIECE_CELLS = 1 << 16
_TOTALS = re.compile(r"(grand )?(totals?|sum|summe|gesamt):?", re.IGNORECASE)


def read_table(request: Request) -> Rows:
    table, settings = _Table(request), request.settings
    if settings.classes:
        source = labels.numbered(request.label, table.labels(), settings.classes)
    else:
        source = SequentialSource(request.label, table.numbers())
    options = table.format.separator, table.format.first_line, table.chosen, str(settings.table)
    rows = request.arranged(request.keep(source, *options, bool(settings.classes)))
    rows.names_may_be_numbers = True
    names = [table.names[i] for i in table.chosen]
    if table.format.header and not settings.row_axis and len(set(names)) == len(names):
        rows.columns = names
    return rows


class _Table:
    def __init__(self, request: Request) -> None:
        self._request, self.format = request, format_of(request)
        header = self.format.header or [""] * self.format.width
        self.names = [name or f"column {i + 1}" for i, name in enumerate(header)]
        self._by_name = defaultdict(list)
        for i, name in enumerate(self.names):
            self._by_name[folded(name)].append(i)
        self._heading = [name for name in self.format.header if name]
        self._spacers: set[int] = set()  # columns skipped because they seem to be empty
        self.chosen = self._choose()
        if not self.chosen:
            raise request.error("has no columns left to read. Skip fewer.")
        settings = request.settings
        if settings.classes and len(self.chosen) > 1 and not (settings.row_axis or settings.shape):
            problem = f"has the columns {listed(self.names)}, but `classes` needs one label a row."
            raise request.error(f"{problem} Name its column in `columns`.")

    def labels(self) -> Iterator[Array]:
        for lines, rows in self._pieces():
            texts = np.array([list(map(tidy, cells)) for cells in rows], object)
            for row, position in np.argwhere(texts == ""):
                raise self._cell_error(lines[row], position, "")
            yield self._shaped(texts)

    def numbers(self) -> Iterator[Array]:
        for lines, rows in self._pieces():
            numbers = self._plain_numbers(rows)
            if numbers is None or not np.isfinite(numbers).all():
                numbers = np.array(
                    [
                        [self._number(line, n, cell) for n, cell in enumerate(cells)]
                        for line, cells in zip(lines, rows, strict=True)
                    ]
                )
            yield self._shaped(numbers)

    def _shaped(self, piece: Array) -> Array:
        return piece[:, 0] if len(self.chosen) == 1 else piece

    def _choose(self) -> list[int]:
        request, settings, header = self._request, self._request.settings, self.format.header
        if settings.columns and (header or not request.known.columns):
            return [self._find(name) for name in settings.columns]
        known = request.known.columns
        if known and header:
            return [self._find(name) for name in known]
        # Only the block's first file need have all the columns to skip.
        first = not (known or request.known.shape)
        present = [name for name in settings.skip_columns if first or folded(name) in self._by_name]
        skipped = {self._find(name) for name in present}
        self._spacers = {i for i in self.format.blank if not header or not header[i]} - skipped
        skipped |= self._spacers
        if len(header) > 1 and header[0] in ("", "Unnamed: 0") and 0 not in skipped:
            request.warn(f"{request.label}: the first column has no name, so it is skipped.")
            skipped.add(0)
        chosen = [i for i in range(self.format.width) if i not in skipped]
        for i in set(self._by_name.get("id", ())) & self.format.numeric - skipped:
            remedy = "If it only numbers the rows, add it to `skip_columns`."
            request.warn(f'{request.label}: column "{self.names[i]}" is read as data. {remedy}')
        return chosen

    def _find(self, name: str) -> int:
        found = self._by_name.get(folded(name), [])
        found = [i for i in found if self.names[i] == name] or found
        if len(found) > 1:
            numbers = " and ".join(str(i + 1) for i in found)
            raise self._request.error(f'has "{name}" over columns {numbers}. Rename all but one.')
        if not found:
            lacks = "" if self.format.header else " header, so no"
            raise self._request.error(f'has no{lacks} column "{name}". {suggest(name, self.names)}')
        return found[0]

    def _pieces(self) -> Iterator[tuple[list[int], list[tuple[str, ...]]]]:
        """Yield the table in pieces: line numbers, and the chosen cells of those lines."""
        pick = itemgetter(*self.chosen) if len(self.chosen) > 1 else lambda x: (x[self.chosen[0]],)
        rows, count = self._rows(), 0
        while piece := list(islice(rows, max(1, _PIECE_CELLS // self.format.width))):
            count += len(piece)
            yield [row.line for row in piece], [pick(row.cells) for row in piece]
        if not count:
            raise self._request.error("has no rows. Give one row per example.")

    def _rows(self) -> Iterator[Record]:
        """Yield the rows, checked for width, without comments, repeated headers or a footer."""
        request, csv_format = self._request, self.format
        footer: list[Record] = []
        with closing(request.lines()) as lines:
            for row in records(request, lines, csv_format.separator):
                if row.line < csv_format.first_line:
                    continue
                lead = row.cell(0) or next(filter(None, map(tidy, row.cells)))
                if self._is_comment(row, lead) or self._is_header(row, lead):
                    continue
                starts_with_text = not lead[0].isdigit()
                if csv_format.width > 1 and starts_with_text and self._may_be_footer(row, lead):
                    footer.append(row)
                    continue
                if footer:  # they were rows after all
                    yield from map(self._fitted, footer)
                    footer = []
                yield self._fitted(row)
        if footer:
            start = f'line {footer[0].line} ("{footer[0].cell(0)[:40]}")'
            request.warn(f"{request.label}: from {start} on is a footer, and is skipped.")

    def _is_header(self, row: Record, lead: str) -> bool:
        names = self._heading
        return lead in names[:1] and [x for x in map(tidy, row.cells) if x] == names

    def _may_be_footer(self, row: Record, lead: str) -> bool:
        """Return whether a row looks like a line of totals or a note."""
        return bool(_TOTALS.fullmatch(lead)) or (row.extent == 1 and not readings(lead))

    def _is_comment(self, row: Record, lead: str) -> bool:
        if lead[0] != "#":
            return False
        full = row.extent >= self.format.width and self.format.separator != " "
        if full:  # a label or an id may start with # too
            return lead.startswith("# ") and not any(map(readings, row.cells))
        return not is_missing(lead)

    def _fitted(self, row: Record) -> Record:
        width, found = self.format.width, len(row.cells)
        for i in filter(row.cell, self._spacers):
            problem = f"{self._request.label}, line {row.line}, column {i + 1} is filled, but empty"
            raise InputError(f'{problem} above. Fill it in, or skip "column {i + 1}".')
        if found == width or (found > width >= row.extent):
            return row
        lacking = range(found, width)
        if lacking and all(i not in self.format.numeric and i not in self.chosen for i in lacking):
            return row  # some programs leave out empty cells at the end
        problem = f"{self._request.label}, line {row.line} has {row.extent} cells, not {width}."
        if lacking:
            raise InputError(f"{problem} Fill in the others.")
        raise InputError(f"{problem} Quote any cell that has the separator in it.")

    def _plain_numbers(self, rows: list[tuple[str, ...]]) -> Array | None:
        """Parse plain numbers quickly, allowing a decimal comma. Return None for anything else."""
        text = "\n".join(["\x1f".join(cells) or "?" for cells in rows])
        marks = {mark for mark in ".," if mark in text}
        if not marks or marks == {self._decimal_mark}:
            with suppress(ValueError):
                lines = text.replace(",", ".").split("\n")
                numbers = np.loadtxt(lines, delimiter="\x1f", comments=None, ndmin=2)
                return numbers if len(lines) == len(numbers) == len(rows) else None
        return None

    @cached_property
    def _decimal_mark(self) -> str | None:
        """Return the decimal mark, as stated or as the first unambiguous cell shows, or None."""
        stated, separator = self._request.settings.table, self.format.separator
        if stated.HasField("decimal_comma"):
            return "," if stated.decimal_comma else "."
        commas = False
        for _, rows in self._pieces():
            for cell in (x for cells in rows for x in cells if "." in x or "," in x):
                if len(found := readings(cell)) == 1:
                    return next(iter(found))
                commas |= "," in cell
        # The point in "1.234" is likely to group thousands only if semicolons separate the cells.
        return None if commas or separator == ";" else "."

    def _number(self, line: int, position: int, cell: str) -> float:
        found = readings(cell)
        if len(set(found.values())) == 1 and len(found) == 2:
            number = found["."]
        elif found and self._decimal_mark in found:
            number = found[self._decimal_mark]
        else:
            raise self._cell_error(line, position, cell)
        if not np.isfinite(number):
            raise self._cell_error(line, position, "inf")
        return number

    def _cell_error(self, line: int, position: int, cell: str) -> InputError:
        column, cell = self.chosen[position], tidy(cell)[:60]
        name = self.names[column]
        place = f"{self._request.label}, line {line}, column {column + 1}"
        place += f' ("{name}")' * (name != f"column {column + 1}")
        found = readings(cell)
        if is_missing(cell):
            problem = f"is {cell or 'empty'}. Give it a finite value, or remove the row."
        elif len(found) == 2:
            both = f"{found['.']:g} or {found[',']:g}"
            remedy = "Set `table { decimal_comma: true }` or false."
            problem = f'is "{cell}", which may be {both}. {remedy}'
        elif found:
            mark = "a comma" if self._decimal_mark == "," else "a point"
            problem = f'is "{cell}", but the decimal mark here is {mark}. Use one mark throughout.'
        elif column in self.format.numeric:
            problem = f'is "{cell}", which is not a number. Mend it, or remove the row.'
        else:
            problem = f'is "{cell}", which is not a number. Add "{name}" to `skip_columns`'
            problem += ", or if it is the label, read it with `classes`."
        return InputError(f"{place} {problem}")
