"""Checks each field against the rule beside it in mininet.proto."""

import math
import operator
from typing import Any

from mininet.schema import mininet_pb2 as pb
from mininet.schema.fields import items, messages, rule_of, within
from mininet.schema.sizes import parse_size
from mininet.schema.spec import Spec, safe_name

_BOUNDS = {
    "min": (operator.ge, "at least"),
    "above": (operator.gt, "above"),
    "max": (operator.le, "at most"),
    "below": (operator.lt, "below"),
}

MOST_BLOCKS = {"layer": 10_000, "data": 1000, "stage": 200}


def validate_fields(spec: Spec) -> None:
    for kind, most in MOST_BLOCKS.items():
        if (count := len(getattr(spec.model, kind))) > most:
            too_many = f"the model has {count:,} {kind} blocks, and {most:,} is the most."
            raise spec.error((kind, most), f"{too_many} Make it smaller.")
    for field_path, message in messages(spec.model):
        given = {field.name for field, _ in message.ListFields()}
        for field in message.DESCRIPTOR.fields:
            if rule_of(field).required and field.name not in given:
                block = next(part for part in reversed(field_path) if isinstance(part, str))
                problem = f'this {block} block has no "{field.name}". Add one.'
                raise spec.error(field_path, problem + within(spec.model, field_path))
        for inner, field, value in items(message, field_path):
            if fault := _problem(value, rule_of(field)):
                raise spec.error(inner, f"{field.name} {fault}{within(spec.model, inner)}")


def _problem(value: Any, rule: pb.Rule) -> str | None:
    if isinstance(value, float) and not math.isfinite(value):
        return f"is {value}. Give a finite number."
    bounds = [(*test, getattr(rule, name)) for name, test in _BOUNDS.items() if rule.HasField(name)]
    if not all(holds(value, limit) for holds, _, limit in bounds):
        wanted = " and ".join(f"{words} {limit:.15g}" for _, words, limit in bounds)
        return f"is {value}. Give a value {wanted}."
    if rule.text == pb.Rule.NAME and value != safe_name(value):
        return f'is "{value}". Use 1 to 100 letters, digits, "_", "-" and inner spaces.'
    if rule.text == pb.Rule.PATH and (not value or "\0" in value):
        return f"{'has a NUL character' if value else 'is empty'}. Give a file's path."
    if rule.text in (pb.Rule.SIZE, pb.Rule.BYTES):
        try:
            parse_size(value, free=0 if rule.text == pb.Rule.SIZE else None)
        except ValueError as error:
            return str(error)
    return None
