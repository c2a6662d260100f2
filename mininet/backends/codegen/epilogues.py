"""Moves products into the elementwise kernels that read them, which become their epilogues."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from mininet.compiler import Fused, Kernel, Op, Value, storage

# Given a reader and the products that it could take, returns those that it should.
Choose = Callable[[Kernel, list[Kernel]], list[Kernel]]
# Makes an op from the epilogue, the numbers of the inputs that are products, and those products.
Merge = Callable[[Fused, tuple[int, ...], list[Kernel]], Op]


def fuse_epilogues(
    kernels: list[Kernel],
    results: list[Value],
    is_movable: Callable[[Kernel], bool],
    choose: Choose,
    merge: Merge,
) -> list[Kernel]:
    """Move products into their first reader, if that is elementwise.

    A merged kernel's operands are those of each product, and then the epilogue's other inputs.
    """
    reads = Counter(storage(x) for kernel in kernels for x in kernel.inputs) + Counter(results)
    unread: dict[Value, Kernel] = {}
    rewritten: dict[Kernel, Kernel] = {}
    for kernel in kernels:
        rewritten[kernel] = kernel
        if isinstance(kernel.op, Fused):
            shape = kernel.outputs[0].shape
            offered = [unread[x] for x in kernel.inputs if x in unread and x.shape == shape]
            if taken := offered and choose(kernel, offered):
                rewritten[kernel] = _merged(kernel, kernel.op, taken, reads, merge)
            for product in taken:
                del rewritten[product]
        for x in kernel.inputs:
            unread.pop(storage(x), None)
        if is_movable(kernel):
            unread[kernel.outputs[0]] = kernel
    return list(rewritten.values())


def _merged(
    reader: Kernel, epilogue: Fused, products: list[Kernel], reads: Counter[Value], merge: Merge
) -> Kernel:
    made = [product.outputs[0] for product in products]
    # A product is stored only where another kernel or a slot needs it too.
    kept = [x for x in made if reads[x] > 1]
    epilogue = replace(epilogue, results=(*epilogue.results, *map(reader.inputs.index, kept)))
    operands = [operand for product in products for operand in product.inputs]
    inputs = (*operands, *(x for x in reader.inputs if x not in made))
    op = merge(epilogue, tuple(map(reader.inputs.index, made)), products)
    return Kernel(op, inputs, (*reader.outputs, *kept), range(len(operands), len(inputs)), made[0])
