"""Finds where the terms of a sum that is made in pieces should be put together."""

from collections.abc import Container

from mininet.compiler import ops
from mininet.compiler.ops import Value

_LINEAR = (ops.Map("add"), ops.Map("subtract"), ops.Map("negative"), ops.Reshape())


def last_linear(
    values: list[Value], results: set[Value], sums: Container[Value]
) -> tuple[list[Value], set[Value], dict[Value, int]]:
    """The last values that are linear in `sums`, so a weight that is used many times has one.

    Also all that are linear, and for every value the most sums on a path that leads to it.
    """
    linear: set[Value] = set()
    ready: dict[Value, int] = {}
    for value in values:
        varying = [x for x in value.inputs if not isinstance(x.op, ops.Constant)]
        terms = varying if value.op == ops.Map("multiply") and len(varying) == 1 else value.inputs
        keeps_linear = (
            value.op in _LINEAR or isinstance(value.op, ops.Transpose) or terms is varying
        )
        if value in sums or (keeps_linear and linear.issuperset(terms)):
            linear.add(value)
        ready[value] = max((ready[x] for x in value.inputs), default=0) + (value in sums)
    read = {x for value in values if value not in linear or value in sums for x in value.inputs}
    return [x for x in values if x in linear and (x in read or x in results)], linear, ready
