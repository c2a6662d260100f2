"""Looks through a table's columns, to tell text from numbers and to list all that is wrong."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from mininet.data.readers.labels import PLACEHOLDERS
from mininet.data.readers.request import Request
from mininet.data.readers.text import is_missing, is_value, shortened, tidy
from mininet.errors import InputError, listed
from mininet.schema import pb
from mininet.schema.printing import on_one_line

_MOST_DISTINCT = 1000  # cells of a column that are looked at
_TEXT_SHARE = 0.2  # of a column's distinct cells; fewer are taken for mistakes among numbers
_MOST_LISTED = 25


@dataclass
class Column:
    name: str
    counts: Counter[str] = field(default_factory=Counter)  # of its first distinct cells
    missing: int = 0

    def add(self, cells: Sequence[str]) -> None:
        counts = Counter(cells)
        self.missing += sum(counts.pop(x, 0) for x in PLACEHOLDERS)
        if len(self.counts) < _MOST_DISTINCT:
            self.counts.update(counts)

    @cached_property
    def words(self) -> list[str]:
        """The distinct cells that are not meant as numbers. Ask once all cells are added."""
        return [cell for cell in self.counts if not is_value(cell)]

    @property
    def is_text(self) -> bool:
        return len(self.words) >= max(1, _TEXT_SHARE * len(self.counts))


def is_nearly_distinct(distinct: int, filled: int) -> bool:
    """Return whether a text column has too few repeats to learn from, as names and ids have."""
    return distinct >= max(10, 0.7 * filled)


def surveyed(names: Sequence[str], pieces: Iterable[Sequence[Sequence[str]]]) -> list[Column]:
    """Survey a table that comes as pieces, each of which is a list of rows."""
    columns = [Column(name) for name in names]
    for rows in pieces:
        for column, cells in zip(columns, zip(*rows, strict=True), strict=True):
            column.add(cells)
    return columns


def settle_text_columns(request: Request, label: str, columns: Sequence[Column]) -> None:
    """Decide from the block's first file which of its columns are text."""
    for position, column in enumerate(columns):
        request.known.codes[position] = {} if column.is_text else None
        words = column.words
        if (
            column.is_text
            and 2 * sum(map(column.counts.__getitem__, words)) < column.counts.total()
        ):
            problem = f'column "{shortened(column.name)}" is mostly numbers, but is read as text'
            remedy = "Fix those cells if they are mistakes."
            request.warn(
                f"{label}: {problem}, since it has {listed(map(shortened, words), 3)}. {remedy}"
            )


def all_problems(
    request: Request, label: str, columns: Sequence[Column], first: InputError
) -> InputError | None:
    """Return an error for all the columns' problems, if the `first` is not the only one."""
    settings, taken = request.settings, [x.name for x in columns if request.is_taken(x.name)]
    own = [x for x in columns if x.name not in taken]
    text = [x for x in own if x.is_text]
    useless = [x for x in text if is_nearly_distinct(len(x.counts), x.counts.total())]
    mistaken = [x for x in own if x.words and not x.is_text]
    holed = [x for x in own if x.missing or (not x.is_text and any(map(is_missing, x.counts)))]
    found = {
        "Text": [x.name for x in text if x not in useless and not settings.encode_text],
        "Text that is nearly all distinct": [x.name for x in useless],
        "Missing cells": [x.name for x in holed if not settings.missing],
        "What another data block reads": taken,
    }
    parts = [
        f"{kind}: {listed(map(shortened, x), _MOST_LISTED)}." for kind, x in found.items() if x
    ]
    if mistaken:
        cells = (f'{shortened(x.name)}" has "{shortened(tidy(x.words[0]))}' for x in mistaken)
        parts.append(f"Text among numbers, to fix or to skip: {listed(cells, _MOST_LISTED)}.")
    if sum(map(len, found.values())) + len(mistaken) < 2:
        return None
    block, skipped = pb.Data(), [*(x.name for x in [*useless, *mistaken]), *taken]
    block.CopyFrom(settings)
    if settings.columns:
        block.columns[:] = [x.name for x in columns if x.name not in skipped]
    else:
        block.skip_columns.extend(skipped)
    if found["Text"]:
        block.encode_text = True
    if set(found["Missing cells"]).difference(skipped):
        block.missing = pb.Data.FILL
    place = re.split(
        r"\. (?=[A-Z])", str(first).removeprefix(f"{label}, ").removeprefix(f"{label}: ")
    )[0]
    problem = f'{label} has several columns that data "{settings.name}" cannot use as they are.'
    parts.append(f"The first fault: {place.rstrip('.')}.")
    if request.is_trained:
        return InputError(f"{problem} {' '.join(parts)} Fix them, or train with settings for them.")
    return InputError(
        f"{problem} {' '.join(parts)} This block would work: data {on_one_line(block)}"
    )
