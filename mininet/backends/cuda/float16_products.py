"""A fast path that makes a machine's products outside its sweeps in float16 too.

Tensor cores multiply float16 twice as fast as TF32, from half the bytes, and the sweeps have
already converted the weights and their own states.

Hidden means that a gradient reads are made by one fused kernel. Data that came as bytes is
converted without a search for a scale.
"""

from dataclasses import replace

from mininet.backends.cuda import float16
from mininet.backends.cuda.float16 import PaddedProduct, Scaled, ToFloat16
from mininet.backends.cuda.fused_sweeps import Product, sum_of_products, update_group
from mininet.backends.cuda.group_update import GroupUpdate
from mininet.backends.cuda.steps import Chip
from mininet.compiler import Value, aligned, ancestors, ops, storage
from mininet.compiler.rewrite import Inputs, readers_of, rebuilt, remade, simplify, substitute

# This many multiplications pay for converting one operand. With odd sizes TF32 is far slower.
WORTH_CONVERTING, _WITH_ODD_SIZES = 1 << 28, 8
_FOR_CUBLAS = 8  # its fast kernels need contiguous sizes that are multiples of this
_SIGMOID, _MULTIPLY, _GRADIENT = ops.Map("sigmoid"), ops.Map("multiply"), ops.Matmul(True, False)
_LINEAR = (ops.Map("add"), _MULTIPLY)


def products_in_float16(results: list[Value], chip: Chip) -> list[Value]:
    values = ancestors(results)
    if not any(isinstance(x.op, GroupUpdate) for x in values):
        return results
    conversions = (x for x in values if isinstance(x.op, ToFloat16) and len(x.inputs) > 1)
    weights, readers = {x.inputs[0] for x in conversions}, readers_of(results)
    new: dict[Value, Value] = {}

    def is_worth_converting(product: Value) -> bool:
        if not isinstance(product.op, ops.Matmul) or product.dtype != float16.SINGLE:
            return False
        missing = sum(not (x in weights or _from_sweep(new[x])) for x in product.inputs)
        arrays = (*product.inputs, product)
        work = arrays[0].size * product.shape[1]
        work *= _WITH_ODD_SIZES if any(x.shape[1] % 4 for x in arrays) else 1
        return work >= missing * WORTH_CONVERTING and max(x.size for x in arrays) < 2**30

    def as_group_update(means: Value) -> Value | None:
        """One kernel can make the means of hidden units, and convert them for the gradient."""

        def is_private(x: Value) -> bool:
            return len(readers[x]) == 1 and x.shape == means.shape

        def inside(x: Value) -> bool:
            return x is means or (x.op in _LINEAR and is_private(x))

        read = [x for x in ancestors([means], inside) if not inside(x)]
        products = [x for x in read if is_private(x) and is_worth_converting(x)]
        if len(products) != 1 or products[0].inputs[1] not in weights:
            return None
        (product,), sent = products, sum_of_products(means)
        plain = remade(product, tuple(new[x] for x in product.inputs))
        swept = _from_sweep(plain.inputs[0], or_unbounded=True)
        in_range = not swept or bool(_from_sweep(plain.inputs[0]))
        own = Product(plain, swept or _converted(plain.inputs[0]), in_range)
        known = {x: sent if x is product else new[x] for x in read}
        state = substitute([means], known)[means]
        return update_group(state, set(known.values()), [own], True, chip)[1]

    def rule(value: Value, inputs: Inputs) -> Value:
        new[value] = same = remade(value, inputs)
        if is_worth_converting(value):
            a, b = (_from_sweep(x) or _converted(x) for x in inputs)
            new[value] = _product(same, a.halves, b.halves) * a.scale * b.scale
        elif value.op == _SIGMOID and any(x.op == _GRADIENT for x in readers[value]):
            new[value] = as_group_update(value) or same
        return new[value]

    return _with_one_conversion(simplify(rebuilt(results, rule)))


def _with_one_conversion(results: list[Value]) -> list[Value]:
    """cuBLAS reads either layout, so it can share the transposed weights of our own kernels."""
    layouts: tuple[dict[Inputs, Value], ...] = ({}, {})  # the plain conversions, and the transposed
    for x in ancestors(results):
        if isinstance(x.op, ToFloat16):
            layouts[x.op.transposed][x.inputs] = x
    readers, spare = readers_of(results), set[Value]()
    for plain in (layouts[0][inputs] for inputs in layouts[0].keys() & layouts[1].keys()):
        users = [x for part in readers[plain] if part.shape for x in readers[part]]
        if all(isinstance(x.op, PaddedProduct) for x in users):
            spare.update(readers[plain])

    def rule(value: Value, inputs: Inputs) -> Value:
        if value in spare:
            halves, scale = float16.scaled(inputs[0].inputs[0], transposed=True)
            return halves if value.shape else scale
        if isinstance(op := value.op, PaddedProduct):
            a, b = (was != (x in spare) for was, x in zip(op.transposes, value.inputs, strict=True))
            return remade(value, inputs, op=replace(op, transposes=(a, b)))
        return remade(value, inputs)

    return simplify(rebuilt(results, rule)) if spare else results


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


def _from_sweep(x: Value, or_unbounded: bool = False) -> Scaled | None:
    update = x.inputs[0] if isinstance(x.op, ops.GetOutput) else x
    if not (isinstance(update.op, GroupUpdate) and (update.op.bounded or or_unbounded)):
        return None
    like = float16.unscaled(x)
    return like._replace(halves=remade(like.halves, (update,)))


def _converted(x: Value) -> Scaled:
    """float16 holds any byte exactly, so data that came as bytes needs no search for a scale."""
    source, scale = storage(x), ops.constant(1, x.dtype)
    if source.op == _MULTIPLY and isinstance(factor := source.inputs[1].op, ops.Constant):
        source, scale = storage(source.inputs[0]), ops.constant(factor.value, x.dtype)
    given = source.inputs[0] if source.op == ops.Map("copy") else x
    if given.dtype.itemsize == 1 and ops.flatten(given).shape == x.shape:
        return float16.unscaled(ops.flatten(given))._replace(scale=scale)
    return float16.scaled(x)
