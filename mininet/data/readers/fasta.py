"""Aligned sequences, from FASTA or from strings, as the numbers of their letters."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np

from mininet.compiler import Array
from mininet.data.readers import text
from mininet.data.readers.host_cache import SequentialSource
from mininet.data.readers.request import Request
from mininet.data.rows import PIECE_BYTES, InMemory, Rows
from mininet.errors import InputError, listed
from mininet.schema import letters, pb

# Codes for a residue that is unknown, ambiguous or rare. They are read as gaps.
_AMBIGUOUS = {pb.Data.PROTEIN: "BJOUXZ*?"}
_AMBIGUOUS |= dict.fromkeys([pb.Data.RNA, pb.Data.DNA], "BDHKMNRSVWXY?")
_ANNOTATIONS = ("ss_dssp", "sa_dssp", "ss_pred", "ss_conf")  # HH-suite's records of structure
_AMBIGUOUS_CODE, _WRONG_CODE = 254, 255
_INSERTED = re.compile("[a-z.]+")  # insertions between the columns, in A2M and A3M files


class _Record(NamedTuple):
    place: str
    letters: str


def is_fasta(start: bytes, expected: bool) -> bool:
    lines = start.decode(text.encoding_of(start), "replace").splitlines()
    kept = (line for line in map(text.tidy, lines) if line and not line.startswith((";", "#")))
    # A table's header may start with ">" too, but its next line holds cells.
    first, second = [*islice(kept, 2), "", ""][:2]
    return first.startswith(">") and (expected or bool(re.fullmatch(r"[A-Za-z.*~-]+", second)))


def read_fasta(request: Request) -> Rows:
    if not letters(request.settings):
        raise request.error("is FASTA. Add `alphabet: PROTEIN`, RNA or DNA to its data block.")
    if request.settings.row_axis:
        raise request.error("holds sequences, each of which is a row. Remove `row_axis`.")
    pieces = _encoded(request, request.label, lambda: _records(request))
    source = SequentialSource(request.label, pieces)
    return request.keep(source, letters(request.settings), _length(request))


def from_strings(request: Request, label: str, strings: Array) -> Rows:
    def records() -> Iterator[_Record]:
        texts = (x.decode("latin-1") if isinstance(x, bytes) else str(x) for x in strings.flat)
        return (_Record(f"{label}, row {row}", each) for row, each in enumerate(texts))

    return InMemory(label, np.concatenate(list(_encoded(request, label, records))))


def _length(request: Request) -> int:
    """Return the sequence length, or 0 until the model or its first file has fixed it."""
    return (*request.settings.shape, *request.known.shape, 0)[0]


def _records(request: Request) -> Iterator[_Record]:
    place, parts, length = "", list[str](), 0
    for number, line in enumerate(map(text.tidy, request.lines()), 1):
        if line.startswith(">"):
            if place:
                yield _Record(place, "".join(parts))
            name = "".join(line[1:].split()[:1])[:40]
            place, parts, length = f'{request.label}, line {number} ("{name}")', [], 0
            if name in _ANNOTATIONS:
                request.warn(f"{place}: skipped, since it is an annotation and no sequence.")
                place = ""
        elif not line.startswith((";", "#")):
            parts += line.split()
            request.check_line(length := length + len(line))
    if place:
        yield _Record(place, "".join(parts))


def _encoded(
    request: Request, label: str, records: Callable[[], Iterable[_Record]]
) -> Iterator[Array]:
    length, drops = _alignment(request, label, records)
    settings, codes = request.settings, _codes(request.settings)
    ambiguous, example, seen = 0, "", np.zeros(256, bool)
    remaining = iter(records())
    while some := list(islice(remaining, max(1, PIECE_BYTES // length))):
        joined = "".join(_INSERTED.sub("", x.letters) if drops else x.letters for x in some)
        points = np.frombuffer(joined.encode("utf-32-le", "replace"), "<u4").reshape(-1, length)
        piece = codes[points.clip(0, 255)]
        for row, column in np.argwhere(piece == _WRONG_CODE)[:1]:
            problem = f"has {chr(points[row, column])!r} at position {column + 1}"
            alphabet = pb.Data.Alphabet.Name(settings.alphabet)
            raise InputError(
                f"{some[row].place} {problem}, and {alphabet} is {letters(settings)}. "
                "Mend it, or change `alphabet`."
            )
        for row, column in np.argwhere(piece == _AMBIGUOUS_CODE)[:1]:
            example = example or f"{chr(points[row, column])!r} in {some[row].place}"
        ambiguous += int((piece == _AMBIGUOUS_CODE).sum())
        piece[piece == _AMBIGUOUS_CODE] = 0
        seen[piece] = True
        yield piece
    if ambiguous:
        count = f"{ambiguous:,} unknown or rare letter{'s' * (ambiguous > 1)}"
        request.warn(f"read {count} as gaps; the first is {example}.")
    used = {letters(settings)[code] for code in np.flatnonzero(seen)} - {"-"}
    if settings.alphabet == pb.Data.PROTEIN and used <= set("ACGTN") and len(used) > 2:
        request.warn(f"{label} has only the letters {listed(sorted(used))}. Is it RNA or DNA?")


def _codes(settings: pb.Data) -> Array:
    """Return a lookup table from a character's byte value to its letter code."""
    known = {letter: code for code, letter in enumerate(letters(settings))}
    known |= dict.fromkeys(_AMBIGUOUS[settings.alphabet], _AMBIGUOUS_CODE) | dict.fromkeys(".~", 0)
    if settings.alphabet != pb.Data.PROTEIN:
        known |= dict.fromkeys("TU", len(letters(settings)) - 1)
    codes = np.full(256, _WRONG_CODE, np.uint8)
    for letter, code in known.items():
        codes[[ord(letter), ord(letter.lower())]] = code
    return codes


def _alignment(
    request: Request, label: str, records: Callable[[], Iterable[_Record]]
) -> tuple[int, bool]:
    """Return the number of columns, and whether lower case and dots are insertions to drop."""
    whole, matched, has_lower, has_upper = Counter[int](), Counter[int](), False, False
    for _, sequence in records():
        whole[len(sequence)] += 1
        matched[len(_INSERTED.sub("", sequence))] += 1
        has_lower = has_lower or sequence != sequence.upper()
        has_upper = has_upper or sequence != sequence.lower()
    if not any(whole):
        raise InputError(f"{label} has names but no sequences. Give an alignment.")

    def usual(lengths: Counter[int]) -> int:
        return _length(request) or max(lengths, key=lambda x: lengths[x] if x else 0)

    ahead = matched[usual(matched)] * bool(usual(matched)) - whole[usual(whole)]
    drops = ahead > 0 if _length(request) and ahead else ahead >= 0 and has_lower and has_upper
    length = usual(matched if drops else whole)
    for place, sequence in records() if (matched if drops else whole).keys() != {length} else ():
        if (own := len(_INSERTED.sub("", sequence) if drops else sequence)) != length:
            others = "the model's have" if _length(request) else "most have"
            problem = f"{place} has {own:,} aligned positions, but {others} {length:,}."
            raise InputError(f"{problem} Align the sequences first, or remove this one.")
    if drops and whole != matched:
        dropped = "left out lower case and dots, as insertions"
        request.warn(f"{label}: {dropped}. {length:,} columns stay.")
    return length, drops
