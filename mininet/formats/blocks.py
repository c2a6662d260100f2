"""Another tool's protobuf file, as blocks that know their lines and which fields were read.

A translation therefore cannot overlook a setting: any that it never read is refused afterwards.
"""

import codecs
import gzip
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from google.protobuf.message import DecodeError

from mininet.errors import InputError, cause_of, log, shown, unreadable
from mininet.schema import FieldPath, text
from mininet.schema.fields import is_repeated
from mininet.schema.spec import read_text

MOST_BYTES = 2**31 - 1  # protobuf's own limit
GZIP = b"\x1f\x8b"


@dataclass
class _File:
    path: Path
    lines: dict[FieldPath, int] = field(default_factory=dict)  # empty for a binary file
    read: set[FieldPath] = field(default_factory=set)
    skipped: set[FieldPath] = field(default_factory=set)
    optional: set[FieldPath] = field(default_factory=set)  # blocks skipped unless they are read
    remarks: set[str] = field(default_factory=set)


class Block:
    """A protobuf message whose fields are read as attributes. Nested messages are blocks too."""

    def __init__(self, message: Any, file: _File, field_path: FieldPath = ()) -> None:
        self.message, self._file, self._field_path = message, file, field_path

    @classmethod
    def from_text(cls, kind: Any, path: Path, lenient: bool = False) -> "Block":
        content, message = read_text(path), kind()
        typed = not re.search(r"\bmat\s*:", content)  # deepnet writes its matrices with escapes
        return cls(message, _File(path, text.parse(content, shown(path), message, typed, lenient)))

    @classmethod
    def from_binary(cls, kind: Any, path: Path, what: str) -> "Block":
        """Read a binary file, maybe gzipped. `what` names it in errors, as in "a Caffe model"."""
        try:
            return cls(kind.FromString(_bytes_of(path)), _File(path))
        except (DecodeError, EOFError, zlib.error, gzip.BadGzipFile):
            problem = f"{shown(path)} is cut short, damaged or not {what}."
            raise InputError(f"{problem} Copy or download it again.") from None
        except OSError as error:
            raise InputError(unreadable(path, error)) from None

    @property
    def file_path(self) -> Path:
        return self._file.path

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):  # as copy and pickle ask, perhaps before there is a message
            raise AttributeError(name)
        value, about = getattr(self.message, name), self.message.DESCRIPTOR.fields_by_name[name]
        field_path = (*self._field_path, name)
        self._file.read.add(field_path)
        values = list(value) if is_repeated(about) else [value]
        if about.message_type:
            values = [Block(x, self._file, (*field_path, n)) for n, x in enumerate(values)]
        elif about.enum_type:
            values = [about.enum_type.values_by_number[x].name for x in values]
        elif about.type == about.TYPE_FLOAT:  # 0.1 as it was typed, not as 0.10000000149
            values = [float(str(np.float32(x))) for x in values]
        elif about.type == about.TYPE_STRING and any(isinstance(x, bytes) for x in values):
            raise self.refusal(name, f"{name} is not UTF-8 text. Copy or download the file again.")
        return values if is_repeated(about) else values[0]

    def has(self, name: str) -> bool:
        """Return whether the file sets the field. This does not mark the field as read."""
        return any(about.name == name for about, _ in self.message.ListFields())

    def skip(self, *names: str) -> None:
        """Mark the named fields, or with no names the whole block, as safe to leave unread."""
        fields = [(*self._field_path, name) for name in names]
        self._file.skipped.update(fields or [self._field_path])

    def skip_unless_read(self) -> None:
        """Mark the block as safe to leave unread, unless one of its fields is read."""
        self._file.optional.add(self._field_path)

    def where(self, name: str = "", index: int = 0) -> str:
        """Return "file:line" for a field, or else for the nearest block around it."""
        field_path = (*self._field_path, name, index)
        while field_path and field_path not in self._file.lines:
            field_path = field_path[:-2]
        return shown(self._file.path) + (f":{self._file.lines[field_path]}" if field_path else "")

    def refusal(self, name: str, message: str) -> InputError:
        return InputError(f"{self.where(name)}: {message}")

    @contextmanager
    def blaming(self, name: str = "", if_missing: str = "") -> Iterator[None]:
        """Prefix this field's place to an InputError, or to protobuf's out-of-range error."""
        try:
            yield
        except InputError as error:
            if re.match(r".*?:\d+: ", message := str(error)) or message.startswith(self.where()):
                raise  # the message already starts with a place
            missing = if_missing and "does not exist" in message
            raise self.refusal(name, f"{message} {if_missing}" if missing else message) from None
        except ValueError as error:
            raise self.refusal(name, f"{cause_of(error)}. Give one in range.") from None

    def unsupported(self, name: str, remedy: str = "Remove it.") -> InputError:
        value = getattr(self, name)
        value = str(value).lower() if isinstance(value, bool) else value
        setting = f"{name}: {value}" if isinstance(value, str | int | float) else name
        return self.refusal(name, f"`{setting}` is not supported. {remedy}")

    def remark(self, name: str, message: str) -> None:
        if (remark := f"{self.where(name)}: {message}") not in self._file.remarks:
            self._file.remarks.add(remark)
            log.warning(remark)

    def unread(self) -> Iterator[tuple["Block", str]]:
        """Yield each non-default field, at any depth, that was neither read nor skipped."""
        fields, file = self.message.ListFields(), self._file
        untouched = not any((*self._field_path, about.name) in file.read for about, _ in fields)
        if self._field_path in file.skipped or (self._field_path in file.optional and untouched):
            return
        for about, value in fields:
            field_path, many = (*self._field_path, about.name), is_repeated(about)
            if field_path in self._file.skipped:
                continue
            if about.message_type:
                for index, inner in enumerate(value if many else [value]):
                    yield from Block(inner, self._file, (*field_path, index)).unread()
            elif field_path not in self._file.read and (
                many or value != getattr(type(self.message)(), about.name)
            ):
                yield self, about.name

    def refuse_unread(self, harmless: set[str]) -> None:
        """Refuse any unread field, except the `harmless` ones, which share one warning."""
        noted: dict[str, Block] = {}
        for block, name in self.unread():
            if name not in harmless:
                raise block.unsupported(name)
            noted.setdefault(name, block)
        for name, block in list(noted.items())[:1]:
            block.remark(
                name,
                f"these settings are ignored, and change no result: {', '.join(noted)}.",
            )


def is_binary(path: Path) -> bool:
    """Guess whether a file is binary. If unreadable, it is not, so the text reader says why."""
    try:
        with path.open("rb") as file:
            start = file.read(4096)
    except (OSError, ValueError):
        return False
    wide = start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    controls = len(re.findall(rb"[\x00-\x08\x0e-\x1a]", start))  # text may have a stray one
    return start.startswith(GZIP) or (not wide and controls > 1 + len(start) // 100)


def _bytes_of(path: Path) -> bytes:
    """Read a file. A gzip file is unpacked only up to the size in its last four bytes."""
    with path.open("rb") as file:
        packed, size = file.read(2) == GZIP, path.stat().st_size
        if packed:
            file.seek(max(size - 4, 0))
            size = int.from_bytes(file.read(4), "little")
        if size > MOST_BYTES:
            problem = f"{shown(path)} is cut short, or holds over 2G, which is protobuf's limit."
            raise InputError(f"{problem} Check that it is the file you mean, and whole.")
        file.seek(0)
        source = gzip.GzipFile(fileobj=file) if packed else file
        content = bytearray()
        while piece := source.read(1 << 24):
            content += piece
            if len(content) > size or not content[0]:  # no message starts with a zero
                raise EOFError
    return bytes(content)
