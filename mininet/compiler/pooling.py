"""Fast paths round a max pool, which move work from its operand to its far smaller result."""

from mininet.compiler import ops
from mininet.compiler.ops import Value
from mininet.compiler.rewrite import Inputs, ancestors, readers_of, rebuilt, remade
from mininet.compiler.windows import MaxPoolIndices, Pool, Unpool


def gate_before_unpooling(results: list[Value]) -> list[Value]:
    """Takes a ReLU's gradient, a bias's gradient and the check for NaN at the pooled size.

    Only indices get a gradient, and each equals its maximum. So nothing reads the operand again.
    """
    if not any(isinstance(x.op, Unpool) for x in ancestors(results)):
        return results

    def rule(value: Value, inputs: Inputs) -> Value:
        if value.op == ops.Map("multiply") and (pooled := _pooled_behind(inputs[0])):
            (gradient, indices), gate = inputs[0].inputs, inputs[1]
            below_pixels = gate.op == ops.Map("less") and gate.inputs[1:] == pooled.inputs
            if below_pixels and not gate.inputs[0].shape:
                gated = gradient * ops.apply("less", gate.inputs[0], pooled)
                return remade(inputs[0], (gated, indices))
        if value.op == ops.Reduce("sum", 0, 3) and _pooled_behind(inputs[0]):
            return remade(value, inputs[0].inputs[:1])
        return remade(value, inputs)

    return _after_pooling(rebuilt(results, rule), {"watch"})


def pool_before_activating(results: list[Value]) -> list[Value]:
    """Adds a bias and applies a ReLU after the pool. Neither changes which pixel is greatest."""
    return _after_pooling(results, {"watch", "maximum", "add"})


def _pooled_behind(x: Value) -> Value | None:
    """The result of the max pool whose operand this is the gradient of."""
    return x.inputs[1].inputs[0] if isinstance(x.op, Unpool) and len(x.inputs) == 2 else None


def _after_pooling(results: list[Value], functions: set[str]) -> list[Value]:
    """Moves these functions behind each max pool that alone reads them."""
    readers = readers_of(results)
    pools = {x for x in readers if isinstance(x.op, Pool) and x.op.kind == "max"}
    bare: dict[Value, Value] = {}  # each pool by itself, from which its indices come

    def movable(x: Value) -> bool:
        same_everywhere = all(len(other.shape) <= 1 for other in x.inputs[1:])
        known = isinstance(x.op, ops.Map) and x.op.function in functions
        return known and same_everywhere and len(readers[x]) == 1 and x.inputs[0].shape == x.shape

    def pooled(pool: Value, old: Value, new: Value) -> Value:
        if not movable(old):
            bare[pool] = remade(pool, (new,))
            return bare[pool]
        inputs = (pooled(pool, old.inputs[0], new.inputs[0]), *new.inputs[1:])
        return Value(new.op, inputs, pool.shape, new.dtype, pool.rows, new.origin)

    def rule(value: Value, inputs: Inputs) -> Value:
        if value in pools:
            return pooled(value, value.inputs[0], inputs[0])
        return remade(value, (bare[value.inputs[0]],) if value.op == MaxPoolIndices() else inputs)

    return rebuilt(results, rule) if pools else results
