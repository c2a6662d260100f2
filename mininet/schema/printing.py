"""Prints a model as text, formatted the way people write model files."""

from typing import Any

from mininet.schema import mininet_pb2 as pb
from mininet.schema.fields import is_repeated

_WIDTH = 100


def as_typed(model: pb.Model) -> str:
    return "\n".join(_lines(model, "")).lstrip("\n") + "\n"


def on_one_line(block: Any) -> str:
    return " ".join(["{", *map(str.strip, _lines(block, " ")), "}"])


def _lines(message: Any, indent: str) -> list[str]:
    """Return the lines of a message. A nested block takes a single line if it fits."""
    lines, previous = [], ""
    for field, value in message.ListFields():
        if not field.message_type:
            lines.append(indent + _scalar(field, value))
            continue
        lines += [""] * (not indent and field.name != previous)
        for inner in value if is_repeated(field) else [value]:
            parts = _lines(inner, indent + "  ")
            whole = " ".join([f"{indent}{field.name} {{", *map(str.strip, parts), "}"])
            if len(whole) <= _WIDTH:
                lines.append(whole.replace("{ }", "{}"))
            else:
                lines += [f"{indent}{field.name} {{", *parts, indent + "}"]
        previous = field.name
    return lines


def _scalar(field: Any, value: Any) -> str:
    def shown_value(x: Any) -> str:
        if isinstance(x, str):  # a hand-written file may escape only backslashes and quotes
            return '"' + x.replace("\\", "\\\\").replace('"', '\\"') + '"'
        if field.enum_type:
            return str(field.enum_type.values_by_number[x].name)
        return str(x).lower().removesuffix(".0")

    values = list(map(shown_value, value if is_repeated(field) else [value]))
    return f"{field.name}: {values[0] if len(values) == 1 else '[' + ', '.join(values) + ']'}"
