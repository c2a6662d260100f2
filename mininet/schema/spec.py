"""A model, together with where each of its settings came from."""

import copy
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

from google.protobuf import text_format

from mininet.errors import InputError, shown, unreadable
from mininet.schema import mininet_pb2 as pb
from mininet.schema import text
from mininet.schema.fields import FieldPath, path_fields

MAX_MODEL_BYTES = 4 << 20


@dataclass
class Spec:
    model: pb.Model
    source: str
    places: dict[FieldPath, str]  # "file:line", or the override that set the field
    if_missing: str = ""  # advice to add to an error about a missing file

    def place(self, field_path: FieldPath) -> str:
        """Return where a field was set, or failing that, where the nearest enclosing block was."""
        numbered = _numbered(field_path)
        while numbered and numbered not in self.places:
            numbered = numbered[:-2]
        return self.places.get(numbered, self.source)

    def is_changed(self, field_path: FieldPath) -> bool:
        """Return whether a field was set by a flag or a call, and not in the model's text."""
        return not self.place(field_path).startswith(self.source)

    def is_stated(self, field_path: FieldPath) -> bool:
        """Return whether the user set this very field, and not a translation of their model."""
        return _numbered(field_path) in self.places or self.place(field_path).startswith("add(")

    def set_place(self, field_path: FieldPath, place: str) -> None:
        self.places[_numbered(field_path)] = place

    def error(self, field_path: FieldPath, message: str) -> InputError:
        lost = self.if_missing and re.search("does not exist|no file matches", message)
        advice = f" {self.if_missing}" if lost else ""
        return InputError(f"{self.place(field_path)}: {message}{advice}")

    @contextmanager
    def blaming(self, field_path: FieldPath) -> Iterator[None]:
        """Prefix any `InputError` raised inside with the place where this field was set."""
        try:
            yield
        except InputError as error:
            raise self.error(field_path, str(error)) from None

    def files(self) -> list[Path]:
        """Return each path that the model names, with any "::" and array's name after it."""
        return [Path(getattr(message, field)) for message, field in path_fields(self.model)]

    def text(self) -> str:
        return text_format.MessageToString(self.model, as_utf8=True)

    def copy(self) -> "Spec":
        return copy.copy(self)

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle the model as bytes: protobuf cannot pickle classes from our private pool."""
        serialised = self.model.SerializeToString()
        return _restored, (serialised, self.source, self.places, self.if_missing)


def _restored(model: bytes, source: str, places: dict[FieldPath, str], if_missing: str) -> Spec:
    return Spec(pb.Model.FromString(model), source, {**places}, if_missing)


def read_text(path: Path) -> str:
    source = shown(path)
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_MODEL_BYTES + 1)
    except OSError as error:
        raise InputError(unreadable(path, error)) from None
    if len(raw) > MAX_MODEL_BYTES:
        raise InputError(f"{source}: a model file may be 4M at most. Is this a .pbtxt model?")
    return text.decode(raw, source)


def load_spec(path: Path) -> Spec:
    spec = parse_spec(read_text(path), shown(path), path.parent)
    if not spec.model.HasField("name"):
        spec.model.name = safe_name(path.stem.replace(" ", "_"))
    return spec


def safe_name(name: str) -> str:
    """Return the closest name that is valid for a model, a layer or a data block."""
    return re.sub(r"[^\w -]|^ | $", "_", name[:100]) or "_"


def parse_spec(content: str, source: str, folder: Path, typed: bool = True) -> Spec:
    lines = text.parse(content, source, model := pb.Model(), typed)
    for message, field in path_fields(model):
        setattr(message, field, absolute(getattr(message, field), folder))
    places = {field_path: f"{source}:{line}" for field_path, line in lines.items()}
    return Spec(model, source, places)


def absolute(location: str, folder: Path) -> str:
    path, mark, array = location.partition("::")
    if not path or "\0" in path:
        return path  # validation reports these
    whole = os.path.realpath(folder / os.path.expanduser(path)) + mark + array  # noqa: PTH111
    return check_unicode(whole)


def check_unicode(text: str) -> str:
    """Refuse text that is not UTF-8. Model fields must be, but file names and flags need not."""
    try:
        text.encode()
    except UnicodeEncodeError:
        raise InputError(f"{text!a} has bytes that are not UTF-8. Rename it.") from None
    return text


def split_array_name(location: str) -> tuple[str, str]:
    """Split "file.h5::/train/x" into file and array, unless a file has that whole name."""
    path, mark, array = location.rpartition("::")
    return (path, array.strip("/")) if mark and not os.path.lexists(location) else (location, "")


def _numbered(field_path: FieldPath) -> FieldPath:
    """Insert index 0 after each field that has no index, to match the keys of `Spec.places`."""
    numbered: list[str | int] = []
    for part, following in pairwise((*field_path, "")):
        numbered += [part, 0] if isinstance(part, str) and isinstance(following, str) else [part]
    return tuple(numbered)
