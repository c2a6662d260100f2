"""Gathers marked sweeps, and the other ops that can share their tiles, into `Tiled` ops.

Those are the ops that work row by row on as many rows, such as the ones that find the data's means
and the reconstruction error. A sum of rows is made for each tile, and then across the tiles.
"""

from collections import defaultdict
from collections.abc import Container, Hashable
from itertools import groupby

from mininet.backends.native import tiles
from mininet.backends.native.sweeps import MarkedSweeps
from mininet.backends.native.tiles import Node, Share, Tiled
from mininet.compiler import Shape, Value, ancestors, ops
from mininet.compiler.rewrite import readers_of, remade

_FIRST_ROW = 1  # the operand's index
_SUM_OF_ROWS = ops.Reduce("sum", 0, 1)


def fill_tiles(results: list[Value], threads: int) -> list[Value]:
    values = ancestors(results)
    if not (marks := {x: x.op for x in values if isinstance(x.op, MarkedSweeps)}):
        return results
    new: dict[Value, Value] = {}
    for group in _groups(values, _keys(values, marks), readers_of(results)):
        if own := {x: marks[x] for x in group if x in marks}:
            new |= _tiled(group, own, new, threads)
        for x in group:
            new[x] = new.get(x) or remade(x, tuple(new[y] for y in x.inputs))
    return [new[x] for x in results]


def _keys(values: list[Value], marks: dict[Value, MarkedSweeps]) -> dict[Value, Hashable]:
    """Give equal keys to the values that could share tiles. Sweeps keep a single tile alone."""
    keys: dict[Value, Hashable] = {x: x for x in marks}
    key_for, weights = dict[Shape, Hashable](), defaultdict[Shape, set[Value]](set)
    for x, op in marks.items():
        if op.tiles > 1:
            keys[x] = key_for[op.rows,] = op.rows, op.tile_rows
            weights[op.rows,].update(op.weights(x.inputs))
    for x in values:
        whole = x.inputs[0] if x.op == _SUM_OF_ROWS else x
        rows = whole.shape[:1]
        if isinstance(x.op, ops.GetOutput) and x.inputs[0] in marks:
            keys[x] = keys[x.inputs[0]]
        elif whole.rows and rows in key_for and _suits_tiles(x, weights[rows]):
            keys[x] = key_for[rows]
    return keys


def _suits_tiles(value: Value, weights: Container[Value]) -> bool:
    match value.op:
        case ops.Map(function):  # these depend on a row's place in the batch, or have an effect
            return function not in ("row", "uniform", "watch")
        case ops.Matmul(transpose_a):  # other weights may be too many for every tile to read
            return not transpose_a and value.inputs[1] in weights
        case ops.Reduce(start=start):
            return start > 0 or value.op == _SUM_OF_ROWS
        case ops.Reshape() | ops.LogSoftmax():
            return len(value.shape) > 1 and value.inputs[0].shape[:1] == value.shape[:1]
    return False


def _shares(value: Value) -> list[Share]:
    """Return what a tile needs of each of the value's inputs."""
    match value.op:
        case MarkedSweeps(sweeps, rows):
            others = value.inputs[: -len(sweeps.edges)]
            shares: list[Share] = ["rows" if x.shape[:-1] == (rows,) else "whole" for x in others]
            shares[_FIRST_ROW] = "entry"
            return shares + ["whole"] * len(sweeps.edges)
        case ops.Map():
            axes, length = len(value.shape), value.shape[0]
            varies = (len(x.shape) == axes and x.shape[0] == length for x in value.inputs)
            return ["rows" if x else "whole" for x in varies]
        case ops.Matmul():
            return ["rows", "whole"]
    return ["rows"]


def _groups(
    values: list[Value], keys: dict[Value, Hashable], readers: dict[Value, list[Value]]
) -> list[list[Value]]:
    """Return the values in groups, each of which reads only itself and earlier ones."""

    def leaves_tiles(x: Value, reader: Value) -> bool:
        if keys.get(reader) != keys[x] or x.op == _SUM_OF_ROWS:
            return True
        return any(
            y is x and z != "rows" for y, z in zip(reader.inputs, _shares(reader), strict=True)
        )

    # The level rises wherever a value leaves its tiles, so no path can return to the same group.
    level: dict[Value, int] = {}
    for x in values:
        level[x] = max((level[y] + (y in keys and leaves_tiles(y, x)) for y in x.inputs), default=0)
    # An expression that only later ones read is left out, so that it can fuse with them.
    for x in reversed(values):
        is_fusable = all(isinstance(y.op, ops.Map) for y in (x, *readers[x]))
        if x in keys and is_fusable and all(level[y] > level[x] for y in readers[x]):
            del keys[x]
            level[x] += 1
    number = {key: n for n, key in enumerate([None, *keys.values()])}
    place = {x: (level[x], number[keys.get(x)]) for x in values}.__getitem__
    return [list(group) for _, group in groupby(sorted(values, key=place), place)]


def _tiled(
    group: list[Value], marks: dict[Value, MarkedSweeps], new: dict[Value, Value], threads: int
) -> dict[Value, Value]:
    """Return the group's values as results of one op. `new` has the values that they read."""
    nodes, operands, numbers = list[Node](), list[Value](), dict[tuple[Value, Share], int]()
    weights = {y for x, op in marks.items() for y in op.weights(x.inputs)}
    first, mark = next(iter(marks.items()))

    def node_of(x: Value, share: Share) -> int:
        if (x, share) not in numbers:
            op, inputs = x.op, tuple[int, ...]()
            if isinstance(op, ops.Transpose) and share == "whole" and x.inputs[0] in weights:
                inputs = (node_of(x.inputs[0], share),)
            elif not isinstance(op, ops.Constant):
                op = tiles.operand(len(operands))
                operands.append(new[x])
            numbers[x, share] = len(nodes)
            nodes.append(Node(op, inputs, x.shape, x.dtype, share))
        return numbers[x, share]

    # Sweeps go as early as they can, so that their chains can advance in place.
    early = set(ancestors(marks, set(group).__contains__))
    for x in sorted(group, key=lambda x: x not in early):
        inputs = tuple(map(node_of, x.inputs, _shares(x)))
        node = Node(marks[x].sweeps if x in marks else x.op, inputs, x.shape, x.dtype, "rows")
        if x.op == _SUM_OF_ROWS:
            node = node._replace(shape=(mark.tiles, *x.shape), share="entry")
        numbers[x, "rows"] = len(nodes)
        nodes.append(node)

    drawn = {new.get(y) for x, op in marks.items() if op.sweeps.keys for y in op.weights(x.inputs)}
    sampled = tuple(n for n, x in enumerate(operands) if x in drawn)
    work = sum(map(_multiplications, group))
    op = Tiled(tuple(nodes), mark.rows, mark.tile_rows, threads, sampled, work)
    whole = remade(first, tuple(operands), op=op)

    def result(x: Value) -> Value:
        n = numbers[x, "rows"]
        own = Value(ops.GetOutput(n), (whole,), nodes[n].shape, x.dtype, x.rows, first.origin)
        return remade(x, (own,)) if x.op == _SUM_OF_ROWS else own

    return {x: result(x) for x in group if not isinstance(x.op, ops.Reshape)}


def _multiplications(x: Value) -> int:
    if isinstance(op := x.op, MarkedSweeps):
        return 2 * op.sweeps.count * op.rows * sum(y.size for y in op.weights(x.inputs))
    return op.multiplications([y.shape for y in x.inputs], x.shape)
