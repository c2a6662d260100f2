"""Changing a model's fields by dotted name, as in `stage.h1.solver.steps=10`."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import reduce
from pathlib import Path
from typing import Any

from google.protobuf import text_format

from mininet.errors import InputError, suggest
from mininet.schema import mininet_pb2 as pb
from mininet.schema.fields import Field, FieldPath, is_repeated, rule_of
from mininet.schema.spec import Spec, absolute, check_unicode
from mininet.schema.stages import stage_names
from mininet.schema.text import reworded


def set_field(spec: Spec, name: str, value: object, place: str | None = None) -> None:
    """Set a field by its dotted name. Later error messages about the field point to `place`."""
    place = place or f"{name}={value}"
    with _changing(spec, place) as model:
        message, field, field_path = _find(model, name.split("."))
        _assign(message, field, value)
    for index in range(len(getattr(message, field.name)) if is_repeated(field) else 1):
        spec.set_place((*field_path, index), place)


def set_in_every_stage(spec: Spec, name: str, value: object) -> None:
    """Set a field of the model's default solver, and remove each stage's own value for it."""
    if not name.startswith("solver."):
        raise InputError(f'"{name}" is not a solver field, so it is the same in every stage.')
    set_field(spec, name, value)
    *blocks, field = name.split(".")
    for stage in spec.model.stage:
        block = reduce(getattr, blocks, stage)
        choice = block.DESCRIPTOR.fields_by_name[field].containing_oneof  # such as steps or epochs
        block.ClearField(choice.name if choice else field)


def add_block(spec: Spec, kind: str, fields: Mapping[str, object]) -> None:
    """Add a block to the model. Give a nested block as a mapping, and repeated ones as a list."""
    place = f"add({kind!r}, name={fields['name']!r})" if "name" in fields else f"add({kind!r})"
    with _changing(spec, place) as model:
        _fill(model, {kind: fields})
        named_blocks: list[Any] = [*model.stage] if kind == "stage" else [*model.data, *model.layer]
        if "name" in fields and sum(x.name == fields["name"] for x in named_blocks) > 1:
            raise InputError("that name is taken. Choose another, or change that block with set.")
    listed = is_repeated(_field(model, kind))
    spec.set_place((kind, len(getattr(model, kind)) - 1 if listed else 0), place)


@contextmanager
def _changing(spec: Spec, place: str) -> Iterator[pb.Model]:
    """Yield a copy of the model to edit, so that a refused change leaves the model as it was."""
    model = pb.Model()
    model.CopyFrom(spec.model)
    try:
        yield model
    except InputError as error:
        raise InputError(f"{place}: {error}") from None
    spec.model = model


def _fill(message: Any, fields: Mapping[str, object]) -> None:
    for name, value in fields.items():
        field = _field(message, name)
        blocks: Any = value if isinstance(value, list | tuple) and is_repeated(field) else [value]
        if any(isinstance(x, Mapping) != bool(field.message_type) for x in blocks):
            wanted = "a block. Give a dict" if field.message_type else "no block. Give a value"
            raise InputError(f'"{name}" is {wanted}.')
        other = field.containing_oneof and message.WhichOneof(field.containing_oneof.name)
        if other != name and other in fields:
            raise InputError(f'"{other}" and "{name}" exclude each other. Keep one.')
        if not field.message_type:
            _assign(message, field, blocks if is_repeated(field) else value)
            continue
        for block in blocks:
            inner = getattr(message, name).add() if is_repeated(field) else getattr(message, name)
            inner.SetInParent()
            _fill(inner, block)


def _field(message: Any, name: str) -> Field:
    if name not in (fields := message.DESCRIPTOR.fields_by_name):
        raise InputError(f'there is no field "{name}" here. {suggest(name, fields)}')
    return fields[name]


def _find(model: pb.Model, parts: list[str]) -> tuple[Any, Field, FieldPath]:
    message: Any = model
    field_path: FieldPath = ()
    while True:
        name, *parts = parts
        field, field_path = _field(message, name), (*field_path, name)
        if not field.message_type:
            if parts:
                raise InputError(f'"{name}" has no fields of its own. End the name there.')
            return message, field, field_path
        if field.containing_oneof and (kind := message.WhichOneof("kind")) not in (None, name):
            raise InputError(f'this layer\'s kind is {kind}. Write "{kind}" in place of "{name}".')
        parent, message = message, getattr(message, name)
        if is_repeated(field) and parts:
            item, *parts = parts
            index = _index_of(item, parent, name)
            message, field_path = message[index], (*field_path, index)
        if not parts:
            raise InputError(f'"{name}" is a block. Name a field inside it.')


def _index_of(item: str, parent: Any, field: str) -> int:
    blocks = getattr(parent, field)
    names = [block.name for block in blocks]
    if field == "stage":
        if not blocks:
            blocks.add()  # the stage that the model implies
        names = stage_names(parent)
    elif isinstance(parent, pb.Stage | pb.Rbm | pb.Sampler | pb.Custom) and item not in names:
        blocks.add(name=item)  # a new block, whose name is checked with the rest of the model
        names.append(item)
    if item not in names:
        raise InputError(f'there is no {field} called "{item}". {suggest(item, names)}')
    return names.index(item)


def _assign(message: Any, field: Field, value: object) -> None:
    message.ClearField(field.name)
    values = [value]
    if is_repeated(field):
        listed = value if isinstance(value, list | tuple) else str(value).strip("[] ").split(",")
        values = [item for item in listed if item != ""]
    for item in values:
        text = check_unicode(str(item).strip())
        if field.type != field.TYPE_STRING:
            if not text or any(c.isspace() or c in ",;#" for c in text):
                raise InputError(f'"{text}" is not one value. Write it as in 100, 0.5 or true.')
            text = text.upper() if field.enum_type else text
            try:
                text_format.Merge(f"{field.name}: {text}", message)
            except text_format.ParseError as error:
                raise InputError(reworded(error, pb.Model(), field)) from None
            continue
        if len(text) > 1 and text[0] == text[-1] and text[0] in "\"'":
            text = text[1:-1]
        if rule_of(field).text == pb.Rule.PATH:
            text = absolute(text, Path.cwd())
        if is_repeated(field):
            getattr(message, field.name).append(text)
        else:
            setattr(message, field.name, text)
