"""Groups values into kernels. Elementwise ops fuse with each other; all others stay whole.

An elementwise op is computed as late as possible, beside its first reader. The exception is the
gradients of a much-used weight, which are added as they arrive, to free their memory.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from mininet.compiler import ops
from mininet.compiler.ops import DType, Op, Value
from mininet.compiler.rewrite import ancestors
from mininet.compiler.windows import MaxPoolIndices


@dataclass(frozen=True)
class Instruction:
    function: str
    arguments: tuple[int, ...]  # numbered through the kernel's inputs, then its instructions
    dtype: DType


@dataclass(frozen=True)
class Fused(Op):
    """An elementwise expression with several results, all of one shape."""

    instructions: tuple[Instruction, ...]
    results: tuple[int, ...]  # numbered like arguments


@dataclass(frozen=True, eq=False)
class Kernel:
    """One launch's worth of work."""

    op: Op
    inputs: tuple[Value, ...]
    outputs: tuple[Value, ...]
    # Inputs read only at the element being written, which may therefore share its memory.
    elementwise_inputs: Sequence[int] = ()
    main: Value | None = None  # the value that takes most of the work, if not the first output


def storage(value: Value) -> Value:
    """Return the value that owns this one's memory, looking through any reshapes."""
    while isinstance(value.op, ops.Reshape):
        value = value.inputs[0]
    return value


def fuse(roots: Sequence[Value], most_instructions: int) -> list[Kernel]:
    """Return kernels that compute the roots, in an order that respects their dependencies."""
    values = ancestors(roots)
    groups = _groups(values, most_instructions)
    group_of = {value: index for index, group in enumerate(groups) for value in group}
    stored = set(roots)
    for value in values:
        stored.update(x for x in value.inputs if group_of.get(x) != group_of.get(value))
    return [
        fused_kernel(group, stored) if isinstance(group[0].op, ops.Map) else _unfused_kernel(*group)
        for group in groups
    ]


def _unfused_kernel(value: Value, *by_products: Value) -> Kernel:
    if isinstance(op := value.op, ops.MultiOutput):
        picked = tuple(x.op.index for x in by_products if isinstance(x.op, ops.GetOutput))
        return Kernel(replace(op, picked=picked), value.inputs, by_products, range(op.overwritable))
    in_place = range(1 if isinstance(value.op, ops.ReplaceRows) else 0)
    return Kernel(value.op, value.inputs, (value, *by_products), in_place)


def _can_fuse(producer: Value, consumer: Value) -> bool:
    both_maps = isinstance(producer.op, ops.Map) and isinstance(consumer.op, ops.Map)
    # Fusing the sum of a weight's gradients from many uses would keep them all in memory at once.
    running_total = all(_adds_row_product(value) for value in (producer, consumer))
    return both_maps and producer.shape == consumer.shape and not running_total


def _adds_row_product(value: Value) -> bool:
    products = (x for x in value.inputs if isinstance(x.op, ops.Matmul))
    return value.op == ops.Map("add") and any(x.sums_rows for x in products)


def _groups(values: list[Value], most_instructions: int) -> list[list[Value]]:
    # A value's depth is the most kernel boundaries between it and a root. A path that leaves a
    # group can only return to a shallower one, so joining equal depths never makes a cycle. It
    # also computes each value as late as can be: beside its first reader.
    depth: defaultdict[Value, int] = defaultdict(int)
    for value in reversed(values):
        for x in value.inputs:
            depth[x] = max(depth[x], depth[value] + (not _can_fuse(x, value)))

    leader = {value: value for value in values}

    def find(value: Value) -> Value:
        while leader[value] is not value:
            leader[value] = leader[leader[value]]
            value = leader[value]
        return value

    scalars: dict[int, Value] = {}
    for value in values:
        partners = [x for x in value.inputs if _can_fuse(x, value) and depth[x] == depth[value]]
        if isinstance(value.op, ops.Map) and not value.shape:
            # Counters, rates and metrics are not worth a launch each.
            partners.append(scalars.setdefault(depth[value], value))
        if isinstance(value.op, MaxPoolIndices | ops.GetOutput):
            partners += value.inputs
        for partner in partners:
            leader[find(partner)] = find(value)

    members = defaultdict(list)
    for value in sorted(values, key=lambda value: -depth[value]):
        if not isinstance(value.op, ops.Slot | ops.Constant | ops.Reshape):
            members[find(value)].append(value)
    return [
        group[start : start + size]
        for group in members.values()
        for size in [most_instructions if isinstance(group[0].op, ops.Map) else len(group)]
        for start in range(0, len(group), size)
    ]


def fused_kernel(group: list[Value], stored: set[Value]) -> Kernel:
    """Build one kernel from elementwise values, listed inputs first. It outputs those `stored`."""
    inside = set(group)
    inputs = tuple(dict.fromkeys(x for value in group for x in value.inputs if x not in inside))
    number = {value: index for index, value in enumerate([*inputs, *group])}
    instructions = []
    for value in group:
        assert isinstance(value.op, ops.Map)
        arguments = tuple(number[x] for x in value.inputs)
        instructions.append(Instruction(value.op.function, arguments, value.dtype))
    outputs = tuple(value for value in group if value in stored)
    op = Fused(tuple(instructions), tuple(number[value] for value in outputs))
    return Kernel(op, inputs, outputs, range(len(inputs)))


def copy_kernel(x: Value) -> Kernel:
    with ops.made_in(x.origin):
        copied = ops.copy(x)
    return fused_kernel([copied], {copied})
