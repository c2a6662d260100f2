"""Finds where to combine the partial sums of micro-batches or ranks."""

from collections.abc import Container

from mininet.compiler import ops
from mininet.compiler.ops import Value

_LINEAR = (ops.Map("add"), ops.Map("subtract"), ops.Map("negative"), ops.Reshape())


def last_linear(
    values: list[Value], results: set[Value], sums: Container[Value]
) -> tuple[list[Value], set[Value], dict[Value, int]]:
    """Return the last values that are linear in `sums`, all such values, and each value's depth.

    Combining at the last ones gives a weight one total, however often it is used. A value's depth
    is the most sums on any path that leads to it.
    """
    linear: set[Value] = set()
    depth: dict[Value, int] = {}
    for value in values:
        varying = [x for x in value.inputs if not isinstance(x.op, ops.Constant)]
        terms = varying if value.op == ops.Map("multiply") and len(varying) == 1 else value.inputs
        keeps_linear = (
            value.op in _LINEAR or isinstance(value.op, ops.Transpose) or terms is varying
        )
        if value in sums or (keeps_linear and linear.issuperset(terms)):
            linear.add(value)
        depth[value] = max((depth[x] for x in value.inputs), default=0) + (value in sums)
    read = {x for value in values if value not in linear or value in sums for x in value.inputs}
    return [x for x in values if x in linear and (x in read or x in results)], linear, depth
