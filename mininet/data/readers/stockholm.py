"""Stockholm alignments, as Pfam, Rfam, HMMER and Infernal write them."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import compress

from mininet.errors import InputError

Lines = Callable[[], Iterable[tuple[int, str]]]  # reads the file again, giving numbered lines
_GAPS = ".-_~"


def is_stockholm(line: str) -> bool:
    return "".join(line[:40].split()).upper().startswith("#STOCKHOLM")


@dataclass
class _Sequence:
    line: int
    name: str
    parts: list[str] = field(default_factory=list)


class Stockholm:
    """One alignment. It is held in memory only if it is wrapped into several blocks."""

    def __init__(self, label: str, lines: Lines) -> None:
        self._label, self._lines, self._marks = label, lines, list[str]()
        self._is_wrapped = max((block for block, *_ in self._rows()), default=0) > 0
        # Whether each column is one of the family's own, if a reference line says so.
        self.consensus = [mark not in _GAPS for mark in "".join(self._marks)]

    def sequences(self, only_consensus: bool) -> Iterator[tuple[int, str, str]]:
        """Yield each sequence's first line, name and letters."""
        rows = self._joined() if self._is_wrapped else (row[1:] for row in self._rows())
        for number, name, letters in rows:
            if only_consensus:
                if len(letters) != len(self.consensus):
                    problem = f'{self._label}, line {number} ("{name}") has {len(letters):,}'
                    problem += f' columns, but the line "#=GC RF" has {len(self.consensus):,}.'
                    raise InputError(f"{problem} Copy the file again, or fix the sequence.")
                letters = "".join(compress(letters, self.consensus))
            yield number, name, letters

    def _joined(self) -> Iterator[tuple[int, str, str]]:
        found: dict[str, _Sequence] = {}
        for block, number, name, letters in self._rows():
            sequence = found.setdefault(name, _Sequence(number, name))
            if len(sequence.parts) != block:
                problem = f'{self._label}, line {number}: an earlier block lacks "{name}".'
                raise InputError(f"{problem} Give every block the same sequences.")
            sequence.parts.append(letters)
        return ((x.line, x.name, "".join(x.parts)) for x in found.values())

    def _rows(self) -> Iterator[tuple[int, int, str, str]]:
        """Yield the block, line number, name and letters of each line of a sequence."""
        block, names, ended, self._marks = 0, set[str](), False, []
        first, after_blank = "", False
        for number, line in self._lines():
            words, place = line.split(), f"{self._label}, line {number}"
            if ended and words:
                raise InputError(f"{place} starts a second alignment. Save each in its own file.")
            if words[:2] == ["#=GC", "RF"]:
                self._marks += words[2:]
            ended, after_blank = ended or line == "//", after_blank or not words
            if ended or not words or line.startswith("#"):
                continue
            if words[0] == first and (after_blank or self._marks):
                block, names = block + 1, set()
            if len(words) < 2 or words[0] in names:
                problem = "repeats a name" if words[1:] else "is not a name and its sequence"
                raise InputError(f'{place} ("{words[0][:40]}") {problem}. Fix it, or remove it.')
            first, after_blank = first or words[0], False
            names.add(words[0])
            yield block, number, words[0], "".join(words[1:])
        if not ended:
            problem = f'{self._label} does not end with the line "//", so it may be cut short.'
            raise InputError(f"{problem} Copy it again, or if it is whole, add that line.")
