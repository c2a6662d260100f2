"""Aligned sequences, from FASTA, Stockholm or strings, as the numbers of their letters."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import islice, pairwise
from typing import NamedTuple

import numpy as np

from mininet.compiler import Array
from mininet.data.readers import text
from mininet.data.readers.host_cache import SequentialSource
from mininet.data.readers.request import Request
from mininet.data.readers.stockholm import Stockholm, is_stockholm
from mininet.data.rows import PIECE_BYTES, InMemory, Rows
from mininet.errors import InputError, listed, silently
from mininet.schema import letters, pb

# Codes for a residue that is unknown, ambiguous or rare. They are read as gaps.
_AMBIGUOUS = {pb.Data.PROTEIN: "BJOUXZ*?"}
_AMBIGUOUS |= dict.fromkeys([pb.Data.RNA, pb.Data.DNA], "BDHKMNRSVWXY?")
_ANNOTATIONS = ("ss_dssp", "sa_dssp", "ss_pred", "ss_conf")  # HH-suite's records of structure
_AMBIGUOUS_CODE, _WRONG_CODE = 254, 255
_PADDING = "\0\x1a\ufeff\u200b"
_MOST_NULS = 8  # MMseqs2 ends each alignment with one; a long run is what a crash leaves


class _Record(NamedTuple):
    place: str
    letters: str
    name: str = ""


def is_fasta(start: bytes, expected: bool) -> bool:
    """Return whether a file starts as FASTA does, or as Stockholm, which is read here too."""
    if not (text.is_text(start) or text.is_text(start := start.replace(b"\0", b""))):
        return False
    lines = start.decode(text.encoding_of(start), "replace").splitlines()
    if is_stockholm(next(filter(None, map(text.tidy, lines)), "")):
        return True
    kept = [line for line in map(text.tidy, lines) if line and not line.startswith((";", "#"))]
    first, second = [*kept, "", ""][:2]
    if not first.startswith(">") or expected or re.fullmatch(r"[A-Za-z.*~-]+", second):
        return first.startswith(">")
    # A table may start with ">" too, but its lines hold cells, or labels that repeat, like ">50K".
    names = [line for line in kept if line.startswith(">")]
    if any(a[0] == b[0] == ">" for a, b in pairwise(kept)) or len(set(names)) < len(names):
        return False
    return bool(re.fullmatch(r"[^\s,;|]{4,}", second)) and (len(names) > 1 or len(second) >= 50)


def read_fasta(request: Request) -> Rows:
    if not letters(request.settings):
        remedy = 'Add `alphabet: PROTEIN`, RNA or DNA to its data block, or `letters: "..."`'
        instead = ", in place of `classes` and `class_names`" * bool(request.settings.classes)
        kind = "Stockholm" if _starts_as_stockholm(request) else "FASTA"
        raise request.error(f"is {kind}. {remedy} for an alphabet of your own{instead}.")
    if request.settings.row_axis:
        raise request.error("holds sequences, each of which is a row. Remove `row_axis`.")
    settings, quiet = request.settings, replace(request, warn=silently)
    records = _stockholm_records(request) if _starts_as_stockholm(request) else _records
    pieces = _encoded(request, request.label, partial(records, request))
    source = SequentialSource(request.label, pieces)
    rows = request.keep(source, letters(settings), bool(settings.letters), _length(request))
    names = cache(lambda: [record.name for record in records(quiet)])  # read only when wanted
    rows.name = lambda row: names()[row]  # type: ignore[method-assign]  # as in `with_lines`
    return rows


def from_strings(request: Request, label: str, strings: Array) -> Rows:
    def records() -> Iterator[_Record]:
        texts = (x.decode("latin-1") if isinstance(x, bytes) else str(x) for x in strings.flat)
        return (_Record(f"{label}, row {row}", each) for row, each in enumerate(texts))

    return InMemory(label, np.concatenate(list(_encoded(request, label, records))))


def _length(request: Request) -> int:
    """Return the sequence length, or 0 until the model or its first file has fixed it."""
    return (*request.settings.shape, *request.known.shape, 0)[0]


def _lines(request: Request) -> Iterator[tuple[int, str]]:
    """Yield each line with its number. A NUL ends a line too, where an alignment ends with it."""
    # What a spreadsheet puts before text may be among a user's own letters.
    tidy = str.strip if request.settings.letters else text.tidy
    for number, line in enumerate(request.lines(), 1):
        if "\0" * _MOST_NULS in line:
            problem = f"{request.label}, line {number} has a run of NUL bytes, so it is damaged."
            raise InputError(f"{problem} Copy or write it again.")
        for part in re.split("\0(?=[>#])", line) if "\0" in line else [line]:
            yield number, tidy(part.strip().strip(_PADDING))


def _starts_as_stockholm(request: Request) -> bool:
    return is_stockholm(next((line for _, line in _lines(request) if line), ""))


def _stockholm_records(request: Request) -> Callable[[Request], Iterator[_Record]]:
    opened = cache(lambda: Stockholm(request.label, partial(_lines, request)))

    def records(request: Request) -> Iterator[_Record]:
        marks = opened().consensus
        if cut := any(marks) and not all(marks) and _length(request) != len(marks):
            dropped = 'left out the columns that its line "#=GC RF" marks as insertions'
            request.warn(f"{request.label}: {dropped}. {sum(marks):,} columns stay.")
        for number, name, found in opened().sequences(only_consensus=cut):
            found = found if "_" in letters(request.settings) else found.replace("_", "-")
            found = found.upper() if cut and _is_upper_case(request.settings) else found
            yield _Record(f'{request.label}, line {number} ("{name[:40]}")', found, name)

    return records


def _records(request: Request) -> Iterator[_Record]:
    place, title, parts, length = "", "", list[str](), 0
    comments = tuple(mark for mark in ";#" if mark not in letters(request.settings))
    for number, line in _lines(request):
        if line.startswith(">"):
            if place:
                yield _Record(place, "".join(parts), title)
            name, title = "".join(line[1:].split()[:1])[:40], line[1:].strip()
            place, parts, length = f'{request.label}, line {number} ("{name}")', [], 0
            if name in _ANNOTATIONS:
                request.warn(f"{place}: skipped, since it is an annotation and not a sequence.")
                place = ""
        elif not line.startswith(comments):
            parts += line.split()
            request.check_line(length := length + len(line))
    if place:
        yield _Record(place, "".join(parts), title)


def _encoded(
    request: Request, label: str, records: Callable[[], Iterable[_Record]]
) -> Iterator[Array]:
    length, drops = _alignment(request, label, records)
    settings, codes = request.settings, _codes(request.settings)
    ambiguous, example, seen = 0, "", np.zeros(256, bool)
    remaining, inserted = iter(records()), _insertions(settings)
    while some := list(islice(remaining, max(1, PIECE_BYTES // length))):
        joined = "".join(inserted.sub("", x.letters) if drops else x.letters for x in some)
        points = np.frombuffer(joined.encode("utf-32-le", "replace"), "<u4").reshape(-1, length)
        piece = codes[points.clip(0, 255)]
        for row, column in np.argwhere(piece == _WRONG_CODE)[:1]:
            problem = f"has {chr(points[row, column])!r} at position {column + 1}"
            field = "letters" if settings.letters else "alphabet"
            name = "`letters`" if settings.letters else pb.Data.Alphabet.Name(settings.alphabet)
            raise InputError(
                f"{some[row].place} {problem}, and {name} is {letters(settings)}. "
                f"Fix it, or change `{field}`."
            )
        for row, column in np.argwhere(piece == _AMBIGUOUS_CODE)[:1]:
            example = example or f"{chr(points[row, column])!r} in {some[row].place}"
        ambiguous += int((unknown := piece == _AMBIGUOUS_CODE).sum())
        piece[unknown] = 0
        seen[piece] = True
        yield np.where(unknown, np.float16("nan"), piece) if settings.missing else piece
    if ambiguous and not settings.missing:
        count = f"{ambiguous:,} unknown or rare letter{'s' * (ambiguous > 1)}"
        request.warn(f"read {count} as gaps; the first is {example}.")
    used = {letters(settings)[code] for code in np.flatnonzero(seen)} - {"-"}
    is_protein = not settings.letters and settings.alphabet == pb.Data.PROTEIN
    if is_protein and used <= set("ACGTN") and len(used) > 2:
        request.warn(f"{label} has only the letters {listed(sorted(used))}. Is it RNA or DNA?")


def _is_upper_case(settings: pb.Data) -> bool:
    """Return whether the alphabet has capitals and no small letters, which leaves those free."""
    return letters(settings).isupper()


def _insertions(settings: pb.Data) -> re.Pattern[str]:
    """Return the pattern of what A2M and A3M files insert between the columns."""
    if not _is_upper_case(settings):
        return re.compile("(?!)")
    return re.compile("[a-z]+" if "." in letters(settings) else "[a-z.]+")


def _codes(settings: pb.Data) -> Array:
    """Return a lookup table from a character's byte value to its letter code."""
    known = {letter: code for code, letter in enumerate(letters(settings))}
    if "-" in known:
        known = dict.fromkeys(".~", known["-"]) | known
    if not settings.letters:
        known |= dict.fromkeys(_AMBIGUOUS[settings.alphabet], _AMBIGUOUS_CODE)
        if settings.alphabet != pb.Data.PROTEIN:
            known |= dict.fromkeys("TU", len(letters(settings)) - 1)
    if _is_upper_case(settings):
        known |= {letter.lower(): code for letter, code in known.items()}
    codes = np.full(256, _WRONG_CODE, np.uint8)
    codes[list(map(ord, known))] = list(known.values())
    return codes


def _alignment(
    request: Request, label: str, records: Callable[[], Iterable[_Record]]
) -> tuple[int, bool]:
    """Return the number of columns, and whether lower case and dots are insertions to drop."""
    whole, matched, has_lower, has_upper = Counter[int](), Counter[int](), False, False
    inserted = _insertions(request.settings)
    for _, sequence, _ in records():
        whole[len(sequence)] += 1
        matched[len(inserted.sub("", sequence))] += 1
        has_lower = has_lower or sequence != sequence.upper()
        has_upper = has_upper or sequence != sequence.lower()
    if not any(whole):
        raise InputError(f"{label} has names but no sequences. Give an alignment.")

    def usual(lengths: Counter[int]) -> int:
        return _length(request) or max(lengths, key=lambda x: lengths[x] if x else 0)

    ahead = matched[usual(matched)] * bool(usual(matched)) - whole[usual(whole)]
    drops = ahead > 0 if _length(request) and ahead else ahead >= 0 and has_lower and has_upper
    length = usual(matched if drops else whole)
    all_agree = (matched if drops else whole).keys() == {length}
    for place, sequence, _ in () if all_agree else records():
        if (own := len(inserted.sub("", sequence) if drops else sequence)) != length:
            others = "the model's have" if _length(request) else "most have"
            problem = f"{place} has {own:,} aligned positions, but {others} {length:,}."
            raise InputError(f"{problem} Align the sequences first, or remove this one.")
    if drops and whole != matched:
        dropped = "left out lower case and dots, as insertions"
        request.warn(f"{label}: {dropped}. {length:,} columns stay.")
    return length, drops
