"""Text labels: numbering them as they are read, and matching them to a model's classes."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from mininet.compiler import Array
from mininet.data.readers.host_cache import SequentialSource
from mininet.data.rows import Recoded, Rows
from mininet.errors import InputError, listed
from mininet.schema import pb

_NUMBER = re.compile(r"[+-]?(\d+([.,]\d*)?|[.,]\d+)([eE][+-]?\d+)?")
MISSING = ""  # the name of a missing label
PLACEHOLDERS = {"", "NaN", "nan", "NAN", "NA", "N/A", "<NA>", "#N/A", "?"}  # "None" may be a class
_SPARE_NAMES = 1000  # past this many more than the classes, it is the wrong column


def natural(text: str) -> tuple[list[str | int], str]:
    """Return a sort key that puts 2 before 10."""
    parts = re.split(r"([0-9]{1,100})", text.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], text


def clean(label: object) -> str:
    """Normalise a label: macOS stores accents apart from letters, and people add stray spaces."""
    text = label.decode("utf-8", "replace") if isinstance(label, bytes) else str(label)
    return " ".join(unicodedata.normalize("NFC", text).split())


def numbered(label: str, pieces: Iterable[Array], data: pb.Data) -> SequentialSource:
    """Encode text labels as numbers, in order of first appearance."""
    classes, holes = data.classes, PLACEHOLDERS - {*data.class_names} if data.missing else ()
    names: list[str] = []
    numbers: dict[str, int] = {}

    def encoded() -> Iterator[Array]:
        done = 0
        for piece in pieces:
            cells = piece.ravel().tolist()
            texts = {cell: "" if is_null(cell) else clean(cell) for cell in dict.fromkeys(cells)}
            for cell, text in texts.items():
                if text in holes:
                    text = texts[cell] = MISSING
                elif not text or (isinstance(cell, bytes) and "\ufffd" in text):
                    row = done + cells.index(cell) * len(piece) // len(cells)
                    place = f"{label}, row {row} (counting from 0)"
                    if text:
                        raise InputError(f"{place} is not UTF-8. Decode the labels, and save them.")
                    raise InputError(f"{place} has no label. Fill it in, or remove the row.")
                if numbers.setdefault(text, len(numbers)) == len(names):
                    names.append(text)
            if len(names) > classes + _SPARE_NAMES:
                raise too_many(label, names, classes, "over ")
            codes = {cell: numbers[text] for cell, text in texts.items()}
            yield np.array([codes[cell] for cell in cells], np.int32).reshape(piece.shape)
            done += len(piece)

    return SequentialSource(label, encoded(), names=names)


def is_null(cell: object) -> bool:
    return cell is None or str(cell != cell) != "False"  # pandas's NA has no truth value


def too_many(label: str, names: Sequence[str], classes: int, over: str = "") -> InputError:
    problem = f"{label} has {over}{len(names):,} different labels ({listed(names)})"
    return InputError(f"{problem}, but `classes` is {classes}. Fix the labels, or raise it.")


def renumbered(rows: Rows, names: Sequence[str], holes: bool = False) -> Rows:
    """Number text labels by their positions in `names`. Others become -1, or with `holes`, NaN."""
    number = {name: index for index, name in enumerate(names)}
    codes = [number.get(name, np.nan if holes else -1) for name in rows.names]
    return Recoded(rows, np.array(codes, np.float32 if holes else np.int32), names)


def count_from_zero(names: Iterable[str], classes: int) -> bool:
    """Return whether these labels are class numbers, unlike -1 and 1, or 1 to `classes`."""
    return all(re.fullmatch(r"\d+(\.0*)?", name) and float(name) < classes for name in names)


def as_numbers(rows: Rows) -> Rows | None:
    """Convert text labels that all spell numbers to those numbers, or else return None."""
    values = values_of(rows.names) if rows.names_may_be_numbers else []
    return Recoded(rows, np.array(values)) if values else None


def values_of(names: Sequence[str]) -> list[float]:
    """Return the numbers that the labels spell, with NaN for a missing one, or else no numbers."""
    if not all(name == MISSING or _NUMBER.fullmatch(name) for name in names):
        return []
    return [float(name.replace(",", ".") or "nan") for name in names]
