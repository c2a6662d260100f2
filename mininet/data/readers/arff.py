"""Weka's ARFF files, dense or sparse, which liac-arff splits into cells."""

import re
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from mininet.data.readers.records import LONG_LINE, Record, check_width
from mininet.data.readers.request import Request
from mininet.data.readers.text import shortened, tidy
from mininet.errors import InputError, import_extra

_QUOTED = r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\""""
_ATTRIBUTE = re.compile(rf"@attribute\s+({_QUOTED}|[^\s{{]+)\s*(.*)", re.IGNORECASE)
_NUMERIC = re.compile(r"(numeric|real|integer)\b", re.IGNORECASE)
_WIDE, _MOST_CELLS = 100, 1 << 27
# By the names of the library's exceptions.
_PROBLEMS = {
    "BadDataFormat": "does not have one value for each attribute. Fix it, and remove any {weight}",
    "BadNominalValue": "has a value that its attribute does not list. Add it to the header",
    "BadAttributeType": "has a type that cannot be read. Use numeric, string, date or a {list}",
    "BadAttributeName": "repeats the name of an attribute. Rename one",
}
_OTHER_PROBLEM = (
    "is not ARFF. Give @relation, each @attribute, @data and then rows with commas between values,"
    " and quote any value that has a space"
)


def is_arff(request: Request) -> bool:
    with closing(request.lines()) as lines:
        starts = (tidy(line[:100]) for line in lines)
        first = next((x for x in starts if x and not x.startswith("%")), "")
    return bool(re.match(r"@relation\s", first, re.IGNORECASE))


class ArffRows:
    def __init__(self, request: Request) -> None:
        self._request, self._line, self._text = request, 0, ""
        self._library = import_extra("arff", "arff", f"reading {request.label}")
        self._numeric: list[bool] = []
        with self._loaded() as content:
            self.header = [name for name, _ in content["attributes"]]
        self.textual = {i for i, numeric in enumerate(self._numeric) if not numeric}

    def check_size(self) -> None:
        """Refuse sparse rows that would be too many cells, since each is made dense."""
        lines = self._request.lines() if len(self.header) > _WIDE else ()
        rows = sum(line.lstrip().startswith("{") for line in lines)
        if (cells := rows * len(self.header)) > _MOST_CELLS:
            problem = f"has sparse rows of {cells:,} cells, over the limit of {_MOST_CELLS:,}."
            raise self._request.error(f"{problem} Save it as LIBSVM, or as SciPy's sparse .npz.")

    def __iter__(self) -> Iterator[Record]:
        # As a label, "?" would make a class.
        missing = "" if self._request.settings.classes else "?"
        with self._loaded() as content:
            for values in content["data"]:
                cells = [missing if x is None else x for x in values]
                yield Record(self._line, cells, len(self._text))

    @contextmanager
    def _loaded(self) -> Iterator[Any]:
        with closing(self._request.lines()) as lines:
            try:
                yield self._library.load(self._fed(lines), return_type=self._library.DENSE_GEN)
            except InputError:
                raise
            except Exception as error:  # it lets through those of its helpers
                raise self._error(_PROBLEMS.get(type(error).__name__, _OTHER_PROBLEM)) from None

    def _error(self, problem: str) -> InputError:
        place = f"{self._request.label}, line {self._line} ({shortened(self._text)})"
        return InputError(f"{place} {problem}.")

    def _fed(self, lines: Iterator[str]) -> Iterator[str]:
        """Give the library the lines one by one, in the spelling that it takes."""
        self._numeric = []
        for self._line, line in enumerate(lines, 1):
            if len(line) > LONG_LINE:
                check_width(self._request, self._line, line)
            if "%" in line:  # a comment may end any line
                line = re.sub(rf"({_QUOTED})|(?<!\S)%.*", r"\1", line)
            self._text = line = tidy(line)
            if found := _ATTRIBUTE.match(line):
                name, kind = found.groups()
                self._numeric.append(bool(_NUMERIC.match(kind)))
                # It has no dates, and would cut the fraction off a value of an integer attribute.
                as_text = self._numeric[-1] or kind.lower().startswith("date")
                line = f"@attribute {name} {'string' if as_text else kind}"
            elif line.lower().startswith("@relation"):
                line = "@relation any"
            elif line.startswith("{"):  # it would keep the last value of an index
                indices = re.findall(r"[{,]\s*0*(\d+)\s", re.sub(_QUOTED, "''", line))
                if len(set(indices)) < len(indices):
                    raise self._error("repeats an index. Keep one value for each")
            yield line
