"""Decides a CSV file's decimal mark, from all its columns and not just those of one data block."""

import re
from collections.abc import Collection, Iterable
from itertools import product

from mininet.data.readers.cells import pieces
from mininet.data.readers.columns import Columns
from mininet.data.readers.records import Record
from mininet.data.readers.request import Request
from mininet.data.readers.text import readings, shortened, tidy

_NAMES = {".": "a point", ",": "a comma"}
# A mark that cannot be grouping thousands, or else a sign that the other mark is the decimal one.
_TELLING = {
    mark: re.compile(
        rf"\{mark}(?:(?!\d{{3}}(?!\d))|(?<![1-9]\{mark})(?<!\d\d\{mark})|(?<=\d{{4}}\{mark})"
        rf"|(?<=[ '\u2019\xa0\u202f]\d{{3}}\{mark}))|\{other}\d+\{other}"
    )
    for mark, other in (".,", ",.")
}
# These notes go among a table's warnings, which its copy on disk keeps. They are never shown.
_COMMAS, _POINTS, _DOUBTFUL_POINTS = NOTES = ("mark ,", "mark .", "mark ?")


def settle(request: Request, notes: Collection[str]) -> None:
    """Pass on a table's mark, and refuse a guess that other blocks or other files belie."""
    settings, marks = request.settings, request.known.decimal_marks
    if _POINTS in notes or _DOUBTFUL_POINTS in notes:
        request.agree("decimal mark", _NAMES["."])
    marks.update("," * (_COMMAS in notes), "?" * (_DOUBTFUL_POINTS in notes))
    if marks >= {",", "?"} and not settings.table.HasField("decimal_comma"):
        both = "one has decimal commas, so a cell such as 1.200 in another may be 1200 or 1.2"
        problem = f'is one of the files of "{settings.name}", of which {both}.'
        raise request.error(f"{problem} Set `table {{ decimal_comma }}`.")


class DecimalMark:
    def __init__(
        self, request: Request, columns: Columns, rows: Iterable[Record], separator: str
    ) -> None:
        self._request, self._columns, self._rows = request, columns, rows
        self._separator, stated = separator, request.settings.table
        self._mark: str | None = None
        self._decided = stated.HasField("decimal_comma")
        if self._decided:
            self._mark = "," if stated.decimal_comma else "."
            request.agree("decimal mark", _NAMES[self._mark])
        # Dates and notes have points and commas too.
        left_out = set(range(columns.width)) - (columns.textual - columns.blank)
        self._others = sorted(left_out - set(columns.chosen))
        self._elsewhere: dict[str, str] = {}  # by mark, a cell of another column that has it

    def __call__(self) -> str | None:
        """Return the mark, or None if it is in doubt. Only a cell that has one needs to ask."""
        if not self._decided:
            self._mark, self._decided = self._find(), True
        return self._mark

    def watch(self, piece: list[Record]) -> None:
        """Note the marks in the columns that this block does not read."""
        text = "\n".join([x.cells[i] for x in piece for i in self._others if i < len(x.cells)])
        for mark, telling in _TELLING.items():
            if mark in self._elsewhere or not telling.search(text):
                continue
            for row, i in product(piece, self._others):
                if telling.search(cell := row.cell(i)) and readings(cell).keys() == {mark}:
                    place = self._columns.place(row.line, i)
                    self._elsewhere[mark] = f'{place} is "{shortened(cell)}"'
                    break

    def tell(self) -> None:
        """Warn of two marks in the file, and leave the notes that `settle` needs."""
        if "," in (self._mark, *self._elsewhere):
            self._request.warn(_COMMAS)
        for mark, said in self._elsewhere.items():
            if self._mark and mark != self._mark:
                problem = f"but in other columns the decimal mark is {_NAMES[self._mark]}"
                self._request.warn(f"{said}, {problem}. Use one mark throughout.")

    def _find(self) -> str | None:
        """Return the mark of the first cell that allows only one, or None if that leaves doubt.

        The block's own cells come first, since a mark that they contradict is no use.
        """
        chosen, seen = self._columns.chosen, set[str]()
        for piece in pieces(self._rows):
            for cell in (x for row in piece for i in chosen if _has_mark(x := row.cells[i])):
                if len(found := readings(cell)) == 1:
                    return next(iter(found))
                if not found and self._request.settings.shape:  # a list
                    return "," if re.match(r"\W*\d+,\d+[ ;]+-?\d+,\d", tidy(cell)) else "."
                seen.update(set(cell) & _NAMES.keys())
            self.watch(piece)
        if len(self._elsewhere) == 1:
            ((mark, said),) = self._elsewhere.items()
            if grouping := seen - {mark}:
                so = f"so {_NAMES[grouping.pop()]} groups thousands in every column"
                self._request.warn(f"{said}, {so}. If not, set `table {{ decimal_comma }}`.")
            return mark
        # The point in "1.234" is likely to group thousands only if semicolons separate the cells.
        if self._elsewhere or "," in seen or self._separator == ";":
            return None
        self._request.warn(_DOUBTFUL_POINTS if seen else _POINTS)
        return "."


def _has_mark(cell: str) -> bool:
    return "." in cell or "," in cell
