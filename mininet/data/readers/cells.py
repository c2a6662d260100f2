"""Converts the chosen cells of a table's rows to numbers or labels, a piece at a time."""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from operator import itemgetter

import numpy as np

from mininet.compiler import Array
from mininet.data.readers.coded import Coder
from mininet.data.readers.columns import Columns
from mininet.data.readers.labels import PLACEHOLDERS
from mininet.data.readers.records import Record
from mininet.data.readers.request import UNDECODED, Request
from mininet.data.readers.text import is_missing, is_value, readings, shortened, tidy
from mininet.data.table import FOR_MISSING
from mininet.errors import InputError

EXACT_UP_TO = 2**53  # float64 has every whole number up to this
_PIECE_CELLS, _PIECE_CHARACTERS = 1 << 16, 1 << 20
_BETWEEN_VALUES = str.maketrans(dict.fromkeys("[](){};|", " "))
_FOR_LABELS = "A Boltzmann machine can also take it, with `missing: INFER`."
_TINY = re.compile(r"[1-9][\d.,]{0,30}[eE]-0*[1-9]\d\d")


class BadCell(InputError):
    """A cell that its data block cannot read. The table may have more."""


def pieces(rows: Iterable[Record]) -> Iterator[list[Record]]:
    piece, cells, size = [], 0, 0
    for row in rows:
        piece.append(row)
        cells, size = cells + len(row.cells), size + row.size
        if cells >= _PIECE_CELLS or size >= _PIECE_CHARACTERS:
            yield piece
            piece, cells, size = [], 0, 0
    if piece:
        yield piece


def is_rounded(cell: str, number: float) -> bool:
    """Return whether a whole number lost digits as a float, or a tiny one became 0."""
    if not number:
        return bool(_TINY.search(cell))
    whole = str(abs(int(number)))
    return "e" not in cell.lower() and not re.sub(r"\D", "", cell).lstrip("0").startswith(whole)


def rounding(cell: object, number: float) -> str:
    problem = f"is {shortened(str(cell))}, which a float rounds to {number:.0f}."
    return f"{problem} Skip the column if it is an id, and otherwise shift or scale it."


class Cells:
    def __init__(self, request: Request, columns: Columns, mark: Callable[[], str | None]) -> None:
        """`mark` gives the file's decimal mark, or None if nothing in the file decides it."""
        self._request, self._columns, self._mark = request, columns, mark
        chosen = columns.chosen
        self._pick: Callable[[list[str]], Sequence[str]] = (
            itemgetter(*chosen) if len(chosen) > 1 else lambda cells: (cells[chosen[0]],)
        )
        # A shape with more values than there are columns asks for several values in a cell.
        size = math.prod(request.settings.shape)
        self._listed = size if size > len(chosen) and not request.settings.row_axis else 0
        self._owners = chosen  # the column of each value in a row
        self._told = False

    def labels(self, piece: list[Record], unquote: Callable[[str], str]) -> Array:
        rows = self._texts(piece)
        texts = np.array([[unquote(tidy(x)) for x in cells] for cells in rows], object)
        self._check_texts(piece, texts, range(texts.shape[1]))
        return texts

    def _check_texts(self, piece: list[Record], texts: Array, positions: Sequence[int]) -> None:
        request = self._request
        for text in dict.fromkeys(texts.flat):
            is_sound = text.isascii() or (self._told and UNDECODED not in text)
            if is_sound and (text or request.settings.missing):
                continue
            if not text or UNDECODED in text:
                row, n = np.argwhere(texts == text)[0]
                raise self._error(piece[row].line, positions[n], text)
            self._told, encoding = True, request.encoding()
            if not (encoding.startswith("utf") or request.settings.table.HasField("encoding")):
                row, n = np.argwhere(texts == text)[0]
                place = self._columns.place(piece[row].line, self._owners[positions[n]])
                guess = f'is read as "{shortened(text)}", on a guess that the file is in {encoding}'
                remedy = f'Confirm or correct that with `table {{ encoding: "{encoding}" }}`.'
                request.warn(f"{place} {guess}. {remedy}")

    def _coded(self, piece: list[Record], coder: Coder) -> list[Sequence[str]]:
        """Return the cells, with the code of each text in its place."""
        rows = np.array(self._texts(piece), object)
        positions = [n for n, codes in self._request.known.codes.items() if codes is not None]
        texts = np.frompyfunc(tidy, 1, 1)(rows[:, positions])
        self._check_texts(piece, texts, positions)
        for position, own in zip(positions, texts.T, strict=True):
            codes = coder.codes(position, self._columns.name(self._owners[position]), own)
            spelt = {x: x if math.isnan(code) else str(code) for x, code in codes.items()}
            rows[:, position] = [spelt[x] for x in own]
        return list(rows.tolist())

    def numbers(self, piece: list[Record], coder: Coder | None = None) -> Array:
        rows = self._coded(piece, coder) if coder else self._texts(piece)
        holes = bool(self._request.settings.missing)
        if holes:  # the commonest, so that they too are parsed quickly
            rows = [["nan" if x in PLACEHOLDERS else x for x in cells] for cells in rows]
        text = "\n".join(["\x1f".join(cells) or "?" for cells in rows])
        numbers = self._plain_numbers(text, len(rows))
        if numbers is None or (np.isinf(numbers) if holes else ~np.isfinite(numbers)).any():
            numbers = np.array(
                [
                    [self._number(row.line, n, cell) for n, cell in enumerate(cells)]
                    for row, cells in zip(piece, rows, strict=True)
                ]
            )
        doubtful = abs(numbers) >= EXACT_UP_TO
        if re.search(r"-\d{3}", text):
            doubtful |= numbers == 0
        for row, position in () if self._told else np.argwhere(doubtful).tolist():
            if is_rounded(cell := rows[row][position], number := numbers[row, position]):
                place = self._columns.place(piece[row].line, self._owners[position])
                self._request.warn(f"{place} {rounding(tidy(cell), number)}")
                self._told = True
                break
        return numbers

    def _texts(self, piece: list[Record]) -> list[Sequence[str]]:
        if self._listed:
            return [self._split(row) for row in piece]
        return [self._pick(row.cells) for row in piece]

    def _split(self, row: Record) -> list[str]:
        """Return a row's values, where a cell may hold several: "1 2 3", or "[1, 2, 3]"."""
        chosen, values, owners = self._columns.chosen, [], []
        for column in chosen:
            parts = [cell := row.cell(column)]
            if len(chosen) == 1 or column in self._columns.textual:
                cell = cell.translate(_BETWEEN_VALUES)
                parts = cell.replace(",", " ").split()
                if len(chosen) == 1 and len(cell.split()) == self._listed < len(parts):
                    parts = cell.split()  # the commas are decimal marks
            values += parts
            owners += [column] * len(parts)
        place = self._columns.place(row.line, chosen[0])
        if len(chosen) > 1:
            place = f"{self._request.label}, line {row.line}"
        if len(values) != self._listed:
            shape = list(self._request.settings.shape)
            problem = f"has {len(values):,} values, but `shape` {shape} needs {self._listed:,}."
            raise InputError(f"{place} {problem} Fix the row, or change `shape` or the columns.")
        if self._owners is not chosen and owners != self._owners:
            raise InputError(f"{place} has lists of other lengths than the rows above. Pad them.")
        self._owners = owners
        return values

    def _plain_numbers(self, text: str, count: int) -> Array | None:
        """Parse plain numbers quickly, allowing a decimal comma. Return None for anything else."""
        marks = {mark for mark in ".," if mark in text}
        if not marks or marks == {self._mark()}:
            with suppress(ValueError):
                lines = text.replace(",", ".").split("\n")
                numbers = np.loadtxt(lines, delimiter="\x1f", comments=None, ndmin=2)
                return numbers if len(lines) == len(numbers) == count else None
        return None

    def _number(self, line: int, position: int, cell: str) -> float:
        found = readings(cell)
        if len(set(found.values())) == 1 and len(found) == 2:
            number = found["."]
        elif found and (mark := self._mark() or "") in found:
            number = found[mark]
        elif self._request.settings.missing and is_missing(cell) and "inf" not in cell.lower():
            return math.nan
        else:
            raise self._error(line, position, cell)
        if not math.isfinite(number):
            raise self._error(line, position, "inf")
        return number

    def _error(self, line: int, position: int, cell: str) -> InputError:
        column, found = self._owners[position], readings(cell)
        place, name = self._columns.place(line, column), shortened(self._columns.name(column))
        encodes = self._request.settings.encode_text or self._request.is_trained
        if UNDECODED in cell:
            return self._request.undecodable(place)
        parts = tidy(cell)[:1000].translate(_BETWEEN_VALUES).replace(",", " ").split()
        cell = shortened(tidy(cell))
        if is_missing(cell):
            remedy = "Fill it in" if self._request.settings.classes else "Give it a finite value"
            problem = f"is {cell or 'empty'}. {remedy}, or remove the row."
            if "inf" not in cell.lower():
                problem += f" {_FOR_LABELS if self._request.settings.classes else FOR_MISSING}"
        elif len(found) == 2:
            both = f"{found['.']:g} or {found[',']:g}"
            remedy = "Set `table { decimal_comma: true }` or false."
            problem = f'is "{cell}", which may be {both}. {remedy}'
        elif found:
            mark = "a comma" if self._mark() == "," else "a point"
            problem = f'is "{cell}", but the decimal mark here is {mark}. Use one mark throughout.'
        elif len(parts) > 2 and all(map(readings, parts[:-1])):
            problem = f'is "{cell}", which is a list. To read all its values, give their `shape`.'
        elif column not in self._columns.textual or is_value(cell) or self._listed or encodes:
            problem = f'is "{cell}", which is not a number. Fix it, or remove the row.'
        else:
            problem = f'is "{cell}", which is not a number. Add "{name}" to `skip_columns`'
            problem += ", set `encode_text: true`, or if it is the label, read it with `classes`."
        return BadCell(f"{place} {problem}")
