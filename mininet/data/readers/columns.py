"""Chooses the columns of a table that a data block reads."""

from collections import defaultdict
from functools import cached_property

from mininet.data.readers.records import folded
from mininet.data.readers.request import Request
from mininet.data.readers.text import shortened
from mininet.errors import listed, suggest
from mininet.schema.data_blocks import has_holes

_MOST_SUGGESTED = 5000  # finding the nearest of more names is slow


class Columns:
    def __init__(
        self,
        request: Request,
        header: list[str],
        width: int,
        textual: set[int],
        blank: set[int],
        numbered: bool = False,
    ) -> None:
        """If `numbered`, the columns answer to "column 1" and so on as well as to their names."""
        self._request, self._header, self._numbered = request, header, numbered
        self.width, self.textual, self.blank = width, textual, blank
        self.spacers: set[int] = set()  # columns skipped because they seem to be empty
        self.chosen = self._choose()
        if not self.chosen:
            raise request.error("has no columns left to read. Skip fewer.")
        settings = request.settings
        if settings.classes and len(self.chosen) > 1 and not (settings.row_axis or settings.shape):
            names = listed(shortened(self.name(i)) for i in range(width))
            problem = f"has the columns {names}, but `classes` needs one label a row."
            raise request.error(f"{problem} Name its column in `columns`.")

    def name(self, column: int) -> str:
        return (self._header and self._header[column]) or f"column {column + 1}"

    def place(self, line: int, column: int) -> str:
        name, number = shortened(self.name(column)), f"column {column + 1}"
        return f"{self._request.label}, line {line}, {number}" + f' ("{name}")' * (name != number)

    def chosen_names(self) -> list[str]:
        """Return the names by which other files are matched to this one, if it has any."""
        names = [self.name(i) for i in self.chosen] if self._header else []
        return names if len(set(names)) == len(names) else []

    @cached_property
    def _by_name(self) -> dict[str, list[int]]:
        by_name = defaultdict(list)
        for i, name in enumerate(self._header):
            by_name[folded(name)].append(i)
        return by_name

    def _matches(self, name: str) -> list[int]:
        found = self._by_name.get(folded(name), [])
        word, _, number = folded(name).partition("column")
        if not word and number.isdecimal() and len(number) < 10 and 0 < int(number) <= self.width:
            i = int(number) - 1
            if not (self._header and self._header[i]) or (self._numbered and not found):
                found = sorted([*found, i])
        return [i for i in found if self.name(i) == name] or found

    def _choose(self) -> list[int]:
        request, settings, header = self._request, self._request.settings, self._header
        known = request.known.names
        if settings.columns and (header or not known):
            return [self.find(name) for name in settings.columns]
        if known and header:
            return [self.find(name) for name in known]
        # Only the block's first file need have all the columns to skip.
        first = not (known or request.known.shape)
        skipped = {self.find(x) for x in settings.skip_columns if first or self._matches(x)}
        unnamed = {i for i in self.blank if not header[i]} if header else self.blank
        self.spacers = unnamed - skipped if header or not has_holes(settings) else set()
        skipped |= self.spacers
        if len(header) > 1 and header[0] in ("", "Unnamed: 0") and 0 not in skipped:
            request.warn(f"{request.label}: the first column has no name, so it is skipped.")
            skipped.add(0)
        for i, name in enumerate(header):
            if name.casefold().strip("_- ") == "id" and i not in skipped and i not in self.textual:
                remedy = "If it only numbers the rows, add it to `skip_columns`."
                request.warn(f'{request.label}: column "{name}" is read as data. {remedy}')
        return [i for i in range(self.width) if i not in skipped]

    def find(self, name: str) -> int:
        found, short = self._matches(name), shortened(name)
        if len(found) > 1:
            numbers = " and ".join(str(i + 1) for i in found[:8])
            raise self._request.error(f'has "{short}" over columns {numbers}. Rename all but one.')
        if not found:
            lacks = "" if self._header else " header, so no"
            names = [shortened(self.name(i)) for i in range(min(self.width, _MOST_SUGGESTED))]
            remedy = suggest(short, names)
            if not (name.isascii() or self._request.encoding().startswith("utf")):
                remedy += (
                    f" If it is not in {self._request.encoding()}, set `table {{ encoding }}`."
                )
            raise self._request.error(f'has no{lacks} column "{short}". {remedy}')
        return found[0]
