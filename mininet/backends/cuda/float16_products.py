"""A fast path that makes a machine's products outside its sweeps in float16 too.

Tensor cores multiply float16 twice as fast as TF32, from half the bytes, and the sweeps have
already converted the weights and their own states.
"""

from mininet.backends.cuda import float16
from mininet.backends.cuda.float16 import PaddedProduct, Scaled, ToFloat16
from mininet.backends.cuda.group_update import GroupUpdate
from mininet.compiler import Value, aligned, ancestors, ops
from mininet.compiler.rewrite import Inputs, rebuilt, remade, simplify

# This many multiplications pay for converting one operand. With odd sizes TF32 is far slower.
WORTH_CONVERTING, _WITH_ODD_SIZES = 1 << 28, 8
_FOR_CUBLAS = 8  # its fast kernels need contiguous sizes that are multiples of this


def products_in_float16(results: list[Value]) -> list[Value]:
    values = ancestors(results)
    if not any(isinstance(x.op, GroupUpdate) for x in values):
        return results
    conversions = (x for x in values if isinstance(x.op, ToFloat16) and len(x.inputs) > 1)
    weights = {x.inputs[0] for x in conversions}

    def rule(value: Value, inputs: Inputs) -> Value:
        same = remade(value, inputs)
        if not isinstance(value.op, ops.Matmul) or value.dtype != float16.SINGLE:
            return same
        missing = sum(not (x in weights or _from_sweep(x)) for x in value.inputs)
        odd = any(x.shape[1] % 4 for x in (*inputs, value))
        work = inputs[0].size * value.shape[1] * (_WITH_ODD_SIZES if odd else 1)
        if work < missing * WORTH_CONVERTING or max(x.size for x in (*inputs, value)) >= 2**30:
            return same
        a, b = (_from_sweep(x) or float16.scaled(x) for x in inputs)
        return _product(same, a.halves, b.halves) * a.scale * b.scale

    return simplify(rebuilt(results, rule))


def _product(plain: Value, a: Value, b: Value) -> Value:
    assert isinstance(plain.op, ops.Matmul)
    (rows, columns), turned = plain.shape, (plain.op.transpose_a, plain.op.transpose_b)

    def padded(size: int, *limits: int) -> int:
        return min(aligned(size, _FOR_CUBLAS), *limits)

    depth = padded(plain.inputs[0].size // rows, a.shape[not turned[0]], b.shape[turned[1]])
    shape = padded(rows, a.shape[1] if turned[0] else rows), padded(columns, b.shape[not turned[1]])
    whole = Value(PaddedProduct(turned, depth), (a, b), shape, plain.dtype, plain.rows)
    # An expression reads each operand by that operand's own strides, so this copy crops for free.
    return remade(plain, (whole,), op=ops.Map("copy"))


def _from_sweep(x: Value) -> Scaled | None:
    update = x.inputs[0] if isinstance(x.op, ops.GetOutput) else x
    if not (isinstance(update.op, GroupUpdate) and update.op.bounded):
        return None
    shape = float16.unscaled(x).shape
    halves = Value(ops.GetOutput(0), (update,), shape, float16.FLOAT16, x.rows, x.origin)
    return Scaled(halves, ops.constant(1, x.dtype))
