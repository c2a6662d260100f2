"""The manual's schema reference, from the descriptor and the comments of mininet.proto."""

import re
from collections.abc import Iterator
from typing import Any

from google.protobuf import descriptor_pb2, descriptor_pool, message_factory

INTRODUCTION = """\
# Schema reference

<!-- Generated from mininet.proto by scripts/generate_schema.py. Do not edit. -->

This page lists every field of a model file, which is one `Model` in protobuf text format.
[Models](models.md) explains the file, and the [glossary](glossary.md) the words. Write a list as
`[1, 2]`, or by repeating the field. Numbers must be finite. A name has 1 to 100 letters, digits,
`_`, `-` and inner spaces. Fields that are marked with the same "one of" exclude each other.
"""
MESSAGES, FIELDS, NESTED, ENUMS, VALUES = 4, 2, 3, 4, 2  # their numbers in descriptor.proto
BOUNDS = {"min": "\u2265", "above": ">", "max": "\u2264", "below": "<"}
TEXTS = {1: "a name", 2: "a path", 3: "a size", 4: "a size or a share"}
TYPES = {1: "number", 8: "true or false", 9: "text"}


def reference(descriptors: bytes) -> str:
    """From a descriptor set that has the imports and the source's comments."""
    files, pool = (
        descriptor_pb2.FileDescriptorSet.FromString(descriptors).file,
        descriptor_pool.DescriptorPool(),
    )
    for file in files:
        pool.AddSerializedFile(file.SerializeToString())
    comments = {
        tuple(x.path): " ".join(
            " ".join(
                [*x.leading_detached_comments, x.leading_comments, x.trailing_comments]
            ).split()
        )
        for x in files[-1].source_code_info.location
    }
    rule: Any = pool.FindExtensionByName("mininet.rule")
    message_factory.GetMessageClass(rule.message_type)
    lines = [INTRODUCTION]
    for number, message in enumerate(files[-1].message_type):
        if message.name != "Rule":
            lines += section(message, message.name, (MESSAGES, number), comments, rule)
    return "\n".join(lines)


def section(
    message: Any, title: str, path: tuple[int, ...], comments: dict[tuple[int, ...], str], rule: Any
) -> Iterator[str]:
    def about(*rest: int) -> str:
        text = comments.get((*path, *rest), "").replace("<", "&lt;").replace("*", r"\*")
        return re.sub(r"docs/(\w+\.md)", r"[\1](\1)", text)

    yield from [f"## {title}", "", *[about(), ""] * bool(about())]
    if message.field:
        yield from ["| Field | Takes | Default | About |", "|---|---|---|---|"]
        for number, field in enumerate(message.field):
            takes = [kind_of(field), *limits_of(field, rule)]
            if field.HasField("oneof_index"):
                takes.append(f"one of {message.oneof_decl[field.oneof_index].name}")
            cells = f"`{field.name}`", ", ".join(takes), field.default_value, about(FIELDS, number)
            yield f"| {' | '.join(cells)} |"
        yield ""
    for number, enum in enumerate(message.enum_type):
        notes = [about(ENUMS, number, VALUES, n) for n in range(len(enum.value))]
        if any(notes):
            yield from [f"| {title}.{enum.name} | About |", "|---|---|"]
            yield from (f"| `{x.name}` | {y} |" for x, y in zip(enum.value, notes, strict=True))
            yield ""
        else:
            yield f"{title}.{enum.name}: {', '.join(f'`{x.name}`' for x in enum.value)}.\n"
    for number, inner in enumerate(message.nested_type):
        yield from section(inner, f"{title}.{inner.name}", (*path, NESTED, number), comments, rule)


def kind_of(field: Any) -> str:
    name = field.type_name.removeprefix(".mininet.")
    home = name.rpartition(".")[0] if field.type == field.TYPE_ENUM else name
    kind = (
        f"[{name}](#{home.replace('.', '').lower()})" if name else TYPES.get(field.type, "integer")
    )
    return f"list of {kind}" if field.label == field.LABEL_REPEATED else kind


def limits_of(field: Any, extension: Any) -> Iterator[str]:
    options: Any = message_factory.GetMessageClass(extension.containing_type)()
    options.ParseFromString(field.options.SerializeToString())
    rule = options.Extensions[extension]
    yield from (f"{sign} {getattr(rule, x):.12g}" for x, sign in BOUNDS.items() if rule.HasField(x))
    yield from [TEXTS.get(rule.text, "")] * bool(rule.text) + ["required"] * rule.required
