"""Walking protobuf messages, in ways that hold across protobuf versions."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, TypeVar

from google.protobuf import message_factory
from google.protobuf.message import Message

from mininet.schema import mininet_pb2 as pb

# A path from the model to one of its fields, such as ("layer", 2, "dense", "units").
FieldPath = tuple[str | int, ...]
# Protobuf's C and Python runtimes have unrelated descriptor classes.
Field = Any
Named = TypeVar("Named", pb.Units, pb.Sparsity, pb.Parameter)


def is_repeated(field: Field) -> bool:
    if hasattr(field, "is_repeated"):
        return bool(field.is_repeated)
    return bool(field.label == field.LABEL_REPEATED)


@cache
def rule_of(field: Field) -> pb.Rule:
    """Return the `(rule)` option written beside a field in mininet.proto."""
    # Only our own pool's FieldOptions knows the extension, so the options are parsed again.
    extension: Field = pb.rule
    options: Any = message_factory.GetMessageClass(extension.containing_type)()
    options.ParseFromString(field.GetOptions().SerializeToString())
    rule: pb.Rule = options.Extensions[extension]
    return rule


def items(message: Message, field_path: FieldPath = ()) -> Iterator[tuple[FieldPath, Field, Any]]:
    """Yield (path, field, value) for each value set directly in a message, lists item by item."""
    for field, value in message.ListFields():
        if is_repeated(field):
            for index, item in enumerate(value):
                yield (*field_path, field.name, index), field, item
        else:
            yield (*field_path, field.name), field, value


def messages(message: Message, field_path: FieldPath = ()) -> Iterator[tuple[FieldPath, Message]]:
    """Yield (path, message) for a message and for every message nested in it."""
    yield field_path, message
    for inner, field, value in items(message, field_path):
        if field.message_type:
            yield from messages(value, inner)


def path_fields(root: Message) -> Iterator[tuple[Message, str]]:
    """Yield (message, field name) for each field that is set and names a file."""
    for _, message in messages(root):
        for _, field, _ in items(message):
            if rule_of(field).text == pb.Rule.PATH:
                yield message, field.name


def merged_for(name: str, blocks: Iterable[Named], empty: Named) -> Named:
    """Merge the unnamed block, and then the block called `name`, into `empty`, and return it."""
    for block in sorted((x for x in blocks if x.name in ("", name)), key=lambda x: x.name):
        empty.MergeFrom(block)
    return empty


def within(root: Any, field_path: FieldPath) -> str:
    """Return a sentence that names the layer, data block or stage around a field."""
    if len(field_path) < 3 or not isinstance(field_path[1], int):
        return ""
    name = getattr(getattr(root, str(field_path[0]))[field_path[1]], "name", "")
    return f' It is in {field_path[0]} "{name}".' if name and field_path[2] != "name" else ""
