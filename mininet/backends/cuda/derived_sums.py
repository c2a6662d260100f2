"""A fast path that derives a long sum from others, and so saves a pass over a large array.

Batch norm's gradient, for one, has a sum of terms that are linear in arrays already summed.
"""

from mininet.backends.cuda.fused_sums import is_large, is_long_sum
from mininet.compiler import Value, ancestors, ops, storage
from mininet.compiler.rewrite import Inputs, rebuilt, remade

_DEEPEST = 8  # ops between a sum and those that it is derived from


def derive_sums(results: list[Value]) -> list[Value]:
    if not any(map(is_long_sum, ancestors(results))):
        return results
    sums: dict[tuple[Value, int], Value] = {}  # by what is summed, and the number of its columns

    def derived(x: Value, columns: int, length: int, depth: int = 0) -> Value | None:
        def of(operand: Value) -> Value | None:
            return derived(operand, columns, length, depth + 1)

        def is_one_row(operand: Value) -> bool:
            return operand.size == 1 or operand.size == operand.shape[-1] == columns

        if is_one_row(x):
            return _flat(x) * length
        if x.size != columns * length or depth > _DEEPEST:
            return None
        if known := sums.get((x := storage(x), columns)):
            return _flat(known)
        match x.op, x.inputs:
            case ops.Map("watch"), _:
                return of(x.inputs[0])
            case ops.Map("add" | "subtract" | "negative" as function), _:
                terms = list(map(of, x.inputs))
                return ops.apply(function, *filter(None, terms)) if all(terms) else None
            case ops.Map("multiply"), (a, b) if is_one_row(a) or is_one_row(b):
                factor, total = (a, of(b)) if is_one_row(a) else (b, of(a))
                return total and total * _flat(factor)
        return None

    def rule(value: Value, inputs: Inputs) -> Value:
        if isinstance(value.op, ops.Map) and is_large(value):
            return remade(value, tuple(map(_without_broadcast, inputs)))
        if not is_long_sum(value):
            return remade(value, inputs)
        found = derived(inputs[0], value.size, inputs[0].size // value.size)
        if found and found.size == value.size:
            return remade(value, (found,), op=ops.Reshape())
        return sums.setdefault((storage(inputs[0]), value.size), remade(value, inputs))

    new = rebuilt(results, rule)
    return new if _checks(new) == _checks(results) else results


def _checks(results: list[Value]) -> int:
    """Count the checks for NaN. One would be lost if only a derived sum had read it."""
    return sum(x.op == ops.Map("watch") for x in ancestors(results))


def _flat(x: Value) -> Value:
    if isinstance(x.op, ops.Constant):
        return ops.constant(x.op.value, x.dtype)
    return Value(ops.Reshape(), (storage(x),), (x.size,), x.dtype)


def _without_broadcast(x: Value) -> Value:
    """If x only repeats one row of channels, return that row. Its reader can do the repeating."""
    whole = storage(x)
    if whole.op != ops.Map("copy") or (row := whole.inputs[0]).dtype != x.dtype or not is_large(x):
        return x
    return _flat(row) if (row.size,) == row.shape[-1:] == x.shape[-1:] != (x.size,) else x
