"""A fast path that scales a sum over rows instead of the rows, so the factor fuses with updates."""

from mininet.compiler import ops
from mininet.compiler.ops import Value
from mininet.compiler.rewrite import Inputs, readers_of, rebuilt, remade


def scale_after_summing(results: list[Value]) -> list[Value]:
    """Move each constant factor whose product only sums read, saving a launch and its memory."""
    readers = readers_of(results)

    def factor_at(x: Value) -> int | None:
        sums = (y for y in readers[x] if y.sums_rows and isinstance(y.op, ops.Matmul | ops.Reduce))
        if x.op != ops.Map("multiply") or list(sums) != readers[x]:
            return None
        # Exactly one operand must be constant, since the sum will read the other from memory.
        found = [n for n, y in enumerate(x.inputs) if isinstance(y.op, ops.Constant)]
        return found[0] if len(found) == 1 and x.inputs[1 - found[0]].shape == x.shape else None

    def rule(value: Value, inputs: Inputs) -> Value:
        for n, old in enumerate(value.inputs if value.sums_rows else ()):
            if (at := factor_at(old)) is not None and old.inputs[1 - at].rows:
                factor, rows = inputs[n].inputs[at].op, inputs[n].inputs[1 - at]
                assert isinstance(factor, ops.Constant)
                return remade(value, (*inputs[:n], rows, *inputs[n + 1 :])) * factor.value
        return remade(value, inputs)

    return rebuilt(results, rule)
