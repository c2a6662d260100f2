"""Plans a step for an OpenCL device, and refuses what the device cannot do."""

from collections.abc import Iterator

from mininet.backends.base import Options, Planner, Rewrite
from mininet.backends.opencl import expressions, products, reductions
from mininet.backends.opencl.limits import Limits
from mininet.backends.ranks.base import ALONE, Ranks
from mininet.compiler import Capabilities, Fused, Kernel, Multinomial, Value, ancestors, ops
from mininet.compiler.fusion import fused_kernel
from mininet.compiler.pooling import gate_before_unpooling, pool_before_activating
from mininet.compiler.scaling import scale_after_summing
from mininet.compiler.windows import Pool, Unpool
from mininet.errors import InputError
from mininet.schema.sizes import format_size

_REWRITES = (scale_after_summing, gate_before_unpooling, pool_before_activating)
_ONLY_IN_HARDWARE = products.Multiplies | Pool | Unpool | ops.ScatterAdd | Multinomial


class OpenClPlanner(Planner):
    name = kind = "opencl"
    description = "opencl (planned without a device, as for 36 compute units and buffers of 2G)"

    def __init__(self, limits: Limits, options: Options, ranks: Ranks = ALONE) -> None:
        self.limits, self.options, self.ranks = limits, options, ranks
        usual: list[Rewrite] = [*_REWRITES, products.fuse_products]
        self.fast_paths = usual if options.fast_paths is None else options.fast_paths

    @property
    def capabilities(self) -> Capabilities:
        asked, largest = self.options.workspace, self.limits.largest_buffer
        return Capabilities(
            largest_buffer=largest,
            asynchronous=True,
            product_workspace=min(largest, 4 << 20 if asked is None else asked),
            convolution_workspace=min(largest, 512 << 20 if asked is None else asked),
        )

    def prepare(self, results: list[Value]) -> list[Value]:
        for rewrite in _REWRITES:
            results = self.apply(rewrite, results)
        return results

    def rewrite(self, kernels: list[Kernel], results: list[Value]) -> list[Kernel]:
        for kernel in kernels:
            self._check_sizes(kernel)
            self._check_types(kernel)
        narrow = (x for kernel in kernels for x in self._within_arguments(kernel))
        kernels = [products.tiled(x, self.capabilities, self.limits) for x in narrow]
        return self.apply(products.fuse_products, kernels, results, self.limits)

    def workspace(self, kernel: Kernel) -> int:
        out = kernel.outputs[0]
        match kernel.op:
            case products.TiledProducts(tiling=tiling) if tiling.parts > 1:
                return tiling.parts * out.nbytes
            case ops.Reduce() as op:
                return reductions.workspace(op, kernel.inputs[0].shape, out.nbytes, self.limits)
            case Multinomial():
                return reductions.multinomial_workspace(out.size)
        return 0

    def free_memory(self) -> int | None:
        return None

    def _within_arguments(self, kernel: Kernel) -> Iterator[Kernel]:
        """Halve an expression until the arguments of each piece fit."""
        count = len(kernel.inputs) + len(kernel.outputs)
        if count <= self.limits.most_arguments or not isinstance(kernel.op, Fused):
            yield kernel
            return
        given = set(kernel.inputs)
        values = [x for x in ancestors(kernel.outputs, lambda x: x not in given) if x not in given]
        first, second = values[: len(values) // 2], values[len(values) // 2 :]
        passed_on = {x for value in second for x in value.inputs}
        yield from self._within_arguments(fused_kernel(first, {*kernel.outputs, *passed_on}))
        yield from self._within_arguments(fused_kernel(second, set(kernel.outputs)))

    def _check_sizes(self, kernel: Kernel) -> None:
        # Only a table of rows may span buffers.
        inputs = kernel.inputs[1:] if kernel.op == ops.Gather(0) else kernel.inputs
        arrays = (x for x in (*inputs, *kernel.outputs) if not isinstance(x.op, ops.Constant))
        size = max(self.workspace(kernel), *(x.nbytes for x in arrays))
        if size > (largest := self.limits.largest_buffer):
            problem = f"{_subject(kernel)} needs an array of {format_size(size)}, and the largest"
            problem += f" buffer that {self.name} allows is {format_size(largest)}."
            remedy = "Set solver.micro_batch, make the layer smaller, or pass --device cpu."
            raise InputError(f"{problem} {remedy}")

    def _check_types(self, kernel: Kernel) -> None:
        op, types = kernel.op, [x.dtype for x in kernel.inputs]
        try:
            if isinstance(op, Fused):
                expressions.typed(op, types, self.limits)
            elif isinstance(op, _ONLY_IN_HARDWARE) and expressions.is_soft(types[0], self.limits):
                raise expressions.NeedsFloat64(type(op).__name__)
        except expressions.NeedsFloat64 as work:
            problem = f"{_subject(kernel)} needs {work} in float64, which {self.name} lacks."
            raise InputError(f"{problem} Pass --device cpu.") from None


def _subject(kernel: Kernel) -> str:
    layer = kernel.outputs[0].origin.layer
    return f'layer "{layer}"' if layer else "a batch"
