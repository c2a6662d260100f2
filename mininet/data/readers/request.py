"""What a reader is asked for, and the steps that several readers share."""

import codecs
import gzip
import io
import re
import zlib
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO, cast

import numpy as np

from mininet.compiler import DType, Shape
from mininet.data.readers import labels
from mininet.data.readers.host_cache import HostCache, SequentialSource, origin
from mininet.data.readers.in_file import InFile
from mininet.data.rows import PIECE_BYTES, InMemory, Rows
from mininet.errors import InputError, Say, listed, log, shown, suggest, unreadable
from mininet.schema import pb
from mininet.schema.sizes import format_size
from mininet.schema.text import encoding_of, is_plain

# A file may unpack to this, or to so many times its own size.
_ALWAYS_UNPACKED, _MOST_GROWTH = 1 << 30, 500
_LONGEST_LINE = 1 << 26
_COPIES_OF_A_LINE = 8  # that parsing holds at once
_SAMPLE_BYTES = 1 << 12

UNDECODED = "\uffff"  # stands for bytes that are not valid text; Unicode reserves it for such uses
codecs.register_error("mininet.mark", lambda error: (UNDECODED, error.end))

# For each column: the mean of its numbers, or the categories of its text.
Encoding = list[float | list[str]]


@dataclass
class Known:
    """The facts that a data block's first file fixes for its other files. Checkpoints save them."""

    shape: Shape = ()  # the shape of a row, before any crop
    columns: Sequence[str] = ()
    class_names: Sequence[str] = ()
    encoding: Encoding = field(default_factory=list)
    # With `encode_text`, by position: the code of each text met so far, or None for numbers.
    codes: dict[int, dict[str, int] | None] = field(default_factory=dict)
    # "," once a table has had decimal commas, and "?" once a point was only taken for the mark.
    decimal_marks: set[str] = field(default_factory=set)
    # The first image's white and name, by `scale`: a stage may have its own. These are not saved.
    whites: dict[float, tuple[float, str]] = field(default_factory=dict)

    @property
    def indices(self) -> range | None:
        """Return a LIBSVM file's indices. They stand in for its column names: "indices 1 to 9"."""
        found = re.fullmatch(r"indices ([01]) to (\d+)", "".join(self.columns[:2]))
        return range(int(found[1]), int(found[2]) + 1) if found else None

    @property
    def names(self) -> Sequence[str]:
        """Return the names by which to find the columns in another table."""
        return () if self.indices else self.columns


def table_settings(data: pb.Data) -> dict[str, tuple[str, ...]]:
    """Return the path of each setting for tables that the block has, by how it is written."""
    names = [name for name in ("columns", "skip_columns") if getattr(data, name)]
    inner = {f"table {{ {x.name} }}": ("table", x.name) for x, _ in data.table.ListFields()}
    return {**{name: (name,) for name in names}, **inner}


@dataclass(frozen=True)
class Request:
    settings: pb.Data
    host: HostCache
    known: Known = field(default_factory=Known)
    warn: Say = log.warning
    path: Path = Path()
    array: str = ""  # the array's name within the file
    changed: Sequence[str] = ()  # the `table_settings` that were set on a checkpoint
    is_mask: bool = False  # whether the block has a class number for each pixel
    is_trained: bool = False  # whether the block is a checkpoint's
    is_taken: Callable[[str], bool] = lambda _: False  # whether another block names this column

    @property
    def label(self) -> str:
        return shown(self.path) + (f"::/{self.array}" if self.array else "")

    def error(self, predicate: str) -> InputError:
        return InputError(f"{self.label} {predicate}")

    @contextmanager
    def open(self) -> Iterator[io.BufferedIOBase]:
        """Open the file for reading bytes, and gunzip it if necessary."""
        try:
            with self.path.open("rb") as file:
                yield gzip.GzipFile(fileobj=file) if file.peek(2)[:2] == b"\x1f\x8b" else file
        except (EOFError, zlib.error, gzip.BadGzipFile):
            problem = "is a damaged or incomplete gzip file. Copy or download it again."
            raise InputError(f"{shown(self.path)} {problem}") from None
        except OSError as error:
            raise InputError(unreadable(self.path, error)) from None

    def encoding(self) -> str:
        """Return the text's encoding: as stated, or as its first stretch beyond ASCII suggests."""
        table = self.settings.table
        if table.HasField("encoding"):
            try:
                "a".encode(table.encoding).decode(table.encoding, "mininet.mark")
            except (LookupError, ValueError):
                problem = (
                    f'cannot be read as "{table.encoding[:60]}", which is not a text encoding.'
                )
                raise self.error(f'{problem} Give a name such as "utf-8" or "cp1251".') from None
            return table.encoding
        if (key := (self.path, "encoding")) not in self.host.decided:
            with self.open() as file:
                while (sample := file.read(_SAMPLE_BYTES)) and is_plain(sample):
                    pass
                sample += file.read(_SAMPLE_BYTES)  # in case the first such byte is the last
            self.host.decided[key] = encoding_of(sample), self.settings.name
        return str(self.host.decided[key][0])

    def lines(self) -> Generator[str, None, None]:
        """Yield the lines. Unless the encoding is stated, invalid bytes become UNDECODED.

        They may well be in a comment or a column that nothing reads.
        """
        encoding, stated, number = self.encoding(), self.settings.table.HasField("encoding"), 1
        with self.open() as file:
            text = io.TextIOWrapper(cast(BinaryIO, file), encoding, "mininet.mark", newline="")
            longest = self._longest_line
            try:
                while line := text.readline(longest):
                    if len(line) >= longest:
                        self.check_line(len(line), number)
                    if stated and UNDECODED in line:
                        raise UnicodeError
                    yield line if number > 1 else line.removeprefix("\ufeff")
                    number += 1
            except UnicodeError:  # which "utf-16" raises too, if the file has no mark
                raise self.undecodable(f"{self.label}, line {number}") from None

    def undecodable(self, place: str) -> InputError:
        remedy = 'Name the right encoding, as in `table { encoding: "cp1251" }`, or save as UTF-8.'
        return InputError(f"{place} has bytes that are not {self.encoding()}. {remedy}")

    @property
    def _longest_line(self) -> int:
        return min(_LONGEST_LINE, self.host.line_room // _COPIES_OF_A_LINE)

    def check_line(self, length: int, line: int = 0) -> None:
        if length >= (longest := self._longest_line):
            problem = (
                f"has a row of {format_size(longest)} or more{f' at line {line}' * (line > 0)}"
            )
            remedy = "Save it as .npy" + ", or raise --main-memory" * (longest < _LONGEST_LINE)
            raise self.error(f"{problem}. {remedy}.")

    def check_table_settings(self, problem: str, acting: Sequence[str] = ()) -> None:
        """Refuse those that this file ignores, unless they may be there for an earlier file."""
        for setting in (x for x in table_settings(self.settings) if x not in acting):
            if not self.known.shape:
                raise InputError(f"{problem}, so `{setting}` cannot apply. Remove it.")
            if setting in self.changed:
                self.warn(f"{problem}, so `{setting}` has no effect.")

    def agree(self, aspect: str, decision: object) -> None:
        """Refuse to read a file in another way than an earlier data block did."""
        own = decision, self.settings.name
        earlier, block = self.host.decided.setdefault((self.path.resolve(), aspect), own)
        if earlier != decision and block != self.settings.name:
            both = f'{earlier} for data "{block}", but {decision} for "{self.settings.name}"'
            raise self.error(f"has one {aspect}: it is {both}. Give both blocks the same `table`.")

    def check_unpacked(self, nbytes: int, always: int = _ALWAYS_UNPACKED) -> None:
        if nbytes > max(always, _MOST_GROWTH * (size := self.path.stat().st_size)):
            problem = f"would unpack from {format_size(size)} to {format_size(nbytes)}"
            limit = f"past {format_size(always)} a file may grow {_MOST_GROWTH} times at most"
            raise self.error(f"{problem}, and {limit}. If it is not damaged, save it uncompressed.")

    def check_packed_text(self) -> None:
        """Refuse gzipped text that grows too much. It states no length, so unpack its start."""
        size = self.path.stat().st_size
        with self.open() as file:
            if not isinstance(file, gzip.GzipFile):
                return
            packed: Any = file.fileobj
            while packed.tell() * _MOST_GROWTH < _ALWAYS_UNPACKED and file.read(PIECE_BYTES):
                if file.tell() > _ALWAYS_UNPACKED:
                    self.check_unpacked(file.tell() * size // packed.tell())

    def keep(self, source: SequentialSource, *options: object) -> Rows:
        """Keep what is read from the file. `options` are all else that its values depend on."""
        # The label names the array even if the request does not.
        array = self.array, source.label.removeprefix(shown(self.path))
        options += ("missing", *self.settings.class_names) if self.settings.missing else ()
        return self.host.keep(source, [self.path], (*array, self.settings.table.encoding, *options))

    def with_lines(self, rows: Rows, lines: Callable[[], Iterable[int]]) -> Rows:
        """Make messages name a row's line. Only then is the file read again, by `lines`."""
        label = self.label

        def place(row: int) -> str:
            found = "".join(f"line {line} of " for line in islice(lines(), row, row + 1))
            return f"{found}{label}, row {row}"

        if not self.settings.row_axis:
            rows.place = place  # type: ignore[method-assign]  # a view would slow each batch
        return rows

    def choose(self, arrays: Iterable[str]) -> str:
        """Choose an array: the one requested, the only one, or the one named as the data block."""
        names = list(arrays)
        chosen = self.array or (names[0] if len(names) == 1 else self.settings.name)
        if chosen in names:
            return chosen
        if self.array:
            problem = f'{shown(self.path)} has no array "{self.array}".'
            raise InputError(f"{problem} {suggest(self.array, names)}")
        if not names:
            raise self.error("holds no arrays. Save one in it.")
        remedy = f'Name one, as in "{self.path.name}::/{names[0]}".'
        raise self.error(f"holds the arrays {listed(names)}. {remedy}")

    def check_type(self, label: str, dtype: DType, shape: Shape) -> None:
        """Refuse an unusable type or an empty shape.

        Python objects are accepted as labels, so a file's reader must refuse them itself.
        """
        text = dtype.kind in "OSUT" and self.settings.classes and dtype.itemsize
        if not text and (dtype.kind not in "biuf" or dtype.itemsize > 8):
            kind = {"O": "Python objects"} | dict.fromkeys("SUT", "text")
            remedy = "Convert it to real numbers, as with x.astype('float32')"
            remedy += ", or if it is labels, add `classes`." if dtype.kind in kind else "."
            raise InputError(f"{label} holds {kind.get(dtype.kind, f'{dtype} values')}. {remedy}")
        if not shape or min(shape) <= 0:
            problem = f"{label} has the shape {shape}, so it holds no rows."
            raise InputError(f"{problem} Give one row per example.")

    def axes(self, label: str, shape: Shape) -> list[int]:
        """Return the axes of an array of this shape, with the row axis first."""
        axis = self.settings.row_axis
        if len(shape) > 1 and not -len(shape) <= axis < len(shape):
            raise InputError(f"{label} is {shape}, so it has no axis {axis}. Change `row_axis`.")
        axis %= len(shape)
        return [axis, *(other for other in range(len(shape)) if other != axis)]

    def arranged(self, stored: Rows, column_major: bool = False) -> Rows:
        """Return the array with rows first and text as numbers, in a form fit for random reads."""
        order = range(len(stored.shape))[:: -1 if column_major else 1]
        axes = [order[i] for i in self.axes(stored.label, tuple(stored.shape[i] for i in order))]
        shape, is_text = tuple(stored.shape[i] for i in axes), stored.dtype.kind in "OSUT"
        if isinstance(stored, InMemory):
            rows = InMemory(stored.label, stored.array.transpose(axes), stored.names)
            if is_text:
                pieces = map(rows.take, rows.numbered_pieces())
                source = labels.numbered(rows.label, pieces, self.settings)
                rows = InMemory(rows.label, np.concatenate(list(source.pieces)), source.names)
            return rows
        assert isinstance(stored, InFile)
        if stored.reads_well and axes == sorted(axes) and not is_text:
            return stored
        slabs = self._slabs(stored, axes)
        if is_text:
            source = labels.numbered(stored.label, slabs, self.settings)
        else:
            source = SequentialSource(stored.label, slabs, shape, list(stored.names))
        # What is stored may be a copy, of some columns for instance.
        return self.keep(source, origin(stored.path), axes, shape)

    def _slabs(self, stored: InFile, axes: list[int]) -> Iterator[Any]:
        axis, length = axes[0], stored.shape[axes[0]]
        # If the result fits in RAM, it takes its space from the same room.
        spare = self.host.room - (stored.nbytes if stored.nbytes <= self.host.room else 0)
        step = stored.slab_length(axis, spare // 3)
        for first in range(0, length, step):
            yield stored.slab(axis, first, min(first + step, length)).transpose(axes)
