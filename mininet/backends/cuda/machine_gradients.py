"""A fast path: both products of a machine's weight gradient, and the update, in one kernel.

With a large weight and few rows, storing the products and reading them again takes longer than
making them. The kernel is machine_gradients.cu.
"""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from mininet.backends.codegen.dialect import indented
from mininet.backends.codegen.expressions import expression, read
from mininet.backends.cuda.steps import CUDA, Call, KernelOp, call
from mininet.compiler import Argument, Fused, Kernel, Shape, Value, View, ops, storage

# Fewer weights do not fill the chip, and with more rows cuBLAS's faster products gain more.
LEAST_WEIGHTS, _MOST_ROWS = 1 << 20, 128
_HEIGHT, _WIDTH, _RUN = 64, 128, 4  # a block's share of the weight, and a thread's neighbours


@dataclass(frozen=True)
class MachineGradient(KernelOp):
    """A fused op whose operands are two for each product, then the epilogue's other inputs."""

    epilogue: Fused
    products: tuple[int, ...]  # which of the epilogue's inputs they are

    def multiplications(self, inputs: Sequence[Shape], output: Shape) -> int:
        return (inputs[0][0] + inputs[2][0]) * math.prod(output)

    def call(self, inputs: Sequence[Argument], outputs: Sequence[View]) -> Call:
        rows, columns = shape = outputs[0].shape
        others = range(4, len(inputs))
        whole = [n for n in others if inputs[n].shape == shape]
        scalars = [n for n in others if inputs[n].size == 1 and inputs[n].dtype == np.float32]
        named = {n: f"scalar{n}" for n in scalars} | {n: f"read{n}.at[lane]" for n in whole}
        given = {n: read(CUDA, inputs[n], f"in{n}", shape) for n in others}
        reads = list((given | named).values())
        body = [f"const GradientSquare<{rows}, {columns}> square;"]
        body += [f"const float scalar{n} = {given[n]};" for n in scalars]
        body += [f"square.prefetch(in{n});" for n in whole if inputs[n].dtype == np.float32]
        for n, place in enumerate(self.products):
            product = f"square.product<{inputs[2 * n].shape[0]}>(in{2 * n}, in{2 * n + 1})"
            body.append(f"const auto sums{n} = {product};")
            reads.insert(place, f"run{n}.at[lane]")
        lane = expression(CUDA, self.epilogue, reads, shape, "made{}.at[lane]")
        run = [
            *(f"const auto read{n} = load(packs<{_RUN}>(in{n}), pack);" for n in whole),
            *(f"Pack<float, {_RUN}> made{n};" for n in range(len(outputs))),
            "#pragma unroll",
            f"for (unsigned lane = 0; lane < {_RUN}; ++lane) {{",
            *indented([f"[[maybe_unused]] const unsigned i = pack * {_RUN} + lane;", *lane]),
            "}",
            *(f"store(packs<{_RUN}>(out{n}), pack, made{n});" for n in range(len(outputs))),
        ]
        body += ["square.for_each_run(sums0, sums1, [&](unsigned pack, auto run0, auto run1) {"]
        grid = (math.ceil(rows / _HEIGHT) * math.ceil(columns / _WIDTH),)
        body += [*indented(run), "});"]
        return call("MachineGradient", body, grid, inputs, outputs, least_blocks=2)


def suits(product: Value) -> bool:
    if product.op != ops.Matmul(True, False) or product.inputs[0].dtype != np.float32:
        return False
    is_large = LEAST_WEIGHTS <= product.size < 2**31 and not product.shape[1] % _RUN
    return is_large and product.inputs[0].shape[0] <= _MOST_ROWS


def fuse_machine_gradients(kernels: list[Kernel], results: list[Value]) -> list[Kernel]:
    """Move two suitable products into the expression that alone reads them."""
    reads = Counter(storage(x) for kernel in kernels for x in kernel.inputs) + Counter(results)
    moved: set[Value] = set()

    def merged(kernel: Kernel) -> Kernel:
        shape = kernel.outputs[0].shape
        products = [x for x in kernel.inputs if suits(x) and reads[x] == 1 and x.shape == shape]
        in_float32 = all(x.dtype == np.float32 for x in kernel.outputs)
        if not (isinstance(kernel.op, Fused) and len(products) == 2 and in_float32):
            return kernel
        moved.update(products)
        op = MachineGradient(kernel.op, tuple(map(kernel.inputs.index, products)))
        operands = [operand for product in products for operand in product.inputs]
        inputs = (*operands, *(x for x in kernel.inputs if x not in products))
        return Kernel(op, inputs, kernel.outputs, range(len(operands), len(inputs)), products[0])

    return [x for x in list(map(merged, kernels)) if x.outputs[0] not in moved]
