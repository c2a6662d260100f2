"""Fast paths that move work from a max pool's input to its much smaller output."""

from mininet.compiler import ops
from mininet.compiler.ops import Value
from mininet.compiler.rewrite import Inputs, ancestors, readers_of, rebuilt, remade
from mininet.compiler.windows import MaxPoolIndices, Pool, Unpool


def gate_before_unpooling(results: list[Value]) -> list[Value]:
    """Compute a ReLU's gradient, a bias's gradient and the check for NaN at the pooled size.

    Only the pixels that a max pool selects get a gradient, and each of those equals the pooled
    value. So nothing needs to read the pool's input again.
    """
    if not any(isinstance(x.op, Unpool) for x in ancestors(results)):
        return results

    def rule(value: Value, inputs: Inputs) -> Value:
        if value.op == ops.Map("multiply") and (pooled := _max_pool_of(inputs[0])):
            (gradient, indices), gate = inputs[0].inputs, inputs[1]
            below_pixels = gate.op == ops.Map("less") and gate.inputs[1:] == pooled.inputs
            if below_pixels and not gate.inputs[0].shape:
                gated = gradient * ops.apply("less", gate.inputs[0], pooled)
                return remade(inputs[0], (gated, indices))
        if value.op == ops.Reduce("sum", 0, 3) and _max_pool_of(inputs[0]):
            return remade(value, inputs[0].inputs[:1])
        return remade(value, inputs)

    return _after_pooling(rebuilt(results, rule), {"watch"})


def pool_before_activating(results: list[Value]) -> list[Value]:
    """Add the bias and apply the ReLU after the pool. Neither changes which pixel is greatest."""
    return _after_pooling(results, {"watch", "maximum", "add"})


def _max_pool_of(x: Value) -> Value | None:
    """If x is the gradient of a max pool's input, return that pool's output."""
    return x.inputs[1].inputs[0] if isinstance(x.op, Unpool) and len(x.inputs) == 2 else None


def _after_pooling(results: list[Value], functions: set[str]) -> list[Value]:
    """Move these elementwise functions to after each max pool that is their only reader."""
    readers = readers_of(results)
    pools = {x for x in readers if isinstance(x.op, Pool) and x.op.kind == "max"}
    bare: dict[Value, Value] = {}  # each pool without the moved functions, for its indices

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
