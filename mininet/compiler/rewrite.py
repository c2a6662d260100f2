"""Walking and rebuilding graphs of values."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence

from mininet.compiler import ops
from mininet.compiler.ops import Composite, DType, GetOutput, Op, ScaleGradient, Value

Inputs = tuple[Value, ...]


def ancestors(
    roots: Iterable[Value], through: Callable[[Value], bool] = lambda _: True
) -> list[Value]:
    """Return the roots and all they depend on, in order of creation, so inputs come first."""
    found = set(roots)
    pending = list(found)
    while pending:
        value = pending.pop()
        if through(value):
            fresh = set(value.inputs) - found
            found |= fresh
            pending += fresh
    return sorted(found, key=lambda value: value.serial)


def lower(roots: Sequence[Value], chosen: Callable[[Value], bool] = lambda _: True) -> list[Value]:
    """Replace the chosen composite ops by plain ones, rebuilding only what depends on them."""
    new: dict[Value, Value] = {}
    results: dict[Value, list[Value]] = {}
    for value in ancestors(roots):
        inputs = tuple(new.get(x, x) for x in value.inputs)
        if isinstance(value.op, Composite) and chosen(value):
            with ops.made_in(value.origin):
                results[value] = value.op.lower(*inputs)
        elif isinstance(value.op, GetOutput) and value.inputs[0] in results:
            new[value] = results[value.inputs[0]][value.op.index]
        elif inputs != value.inputs:
            new[value] = remade(value, inputs)
    return [new.get(root, root) for root in roots]


def substitute(roots: Sequence[Value], known: Mapping[Value, Value]) -> dict[Value, Value]:
    """Map each root to a copy in which every key of `known` is replaced by its value."""
    new: dict[Value, Value] = {}
    for value in ancestors(roots, through=lambda x: x not in known):
        new[value] = known.get(value) or remade(value, tuple(new[x] for x in value.inputs))
    return {root: new[root] for root in roots}


def simplify(roots: Sequence[Value]) -> list[Value]:
    """Merge equal values, and drop the `ScaleGradient` ops, which only gradients needed."""
    new: dict[Value, Value] = {}
    known: dict[object, Value] = {}
    watched: dict[Value, Value] = {}  # later readers use the watch op, so x is stored only once
    for value in ancestors(roots):
        inputs = tuple(new[x] for x in value.inputs)
        if isinstance(value.op, ScaleGradient):
            new[value] = inputs[0]
            continue
        identity = (value.op, inputs, value.shape, value.dtype, value.rows)
        if identity not in known:
            inputs = tuple(watched.get(x, x) for x in inputs)
            if not isinstance(value.op, ops.Map | ops.RowOrder | ops.MultiOutput):
                # These ops read memory, which a constant does not have.
                inputs = tuple(ops.copy(x) if isinstance(x.op, ops.Constant) else x for x in inputs)
            known[identity] = remade(value, inputs)
        new[value] = known[identity]
        if value.op == ops.Map("watch"):
            watched[inputs[0]] = new[value]
    return [new[root] for root in roots]


def rebuilt(roots: Sequence[Value], rule: Callable[[Value, Inputs], Value]) -> list[Value]:
    """Rebuild the graph, inputs first, replacing each value by `rule(value, its new inputs)`."""
    new: dict[Value, Value] = {}
    for value in ancestors(roots):
        with ops.made_in(value.origin):
            new[value] = rule(value, tuple(new[x] for x in value.inputs))
    return [new[root] for root in roots]


def remade(value: Value, inputs: Inputs, dtype: DType | None = None, op: Op | None = None) -> Value:
    dtype = value.dtype if dtype is None else dtype
    return Value(op or value.op, inputs, value.shape, dtype, value.rows, value.origin)


def readers_of(roots: Sequence[Value]) -> defaultdict[Value, list[Value]]:
    """Map each value to its readers. A root reads itself, so rewrites see that it is needed."""
    readers = defaultdict(list, {root: [root] for root in roots})
    for value in ancestors(roots):
        for x in value.inputs:
            readers[x].append(value)
    return readers
