"""Plans a step for a GPU: its fast paths, algorithms and workspaces."""

from dataclasses import replace

from mininet.backends.base import Options, Planner, Rewrite
from mininet.backends.cuda import reductions
from mininet.backends.cuda.bfloat16 import in_bfloat16
from mininet.backends.cuda.convolution import choose_algorithms
from mininet.backends.cuda.cudnn import CudnnConvolution
from mininet.backends.cuda.derived_sums import derive_sums
from mininet.backends.cuda.driver import Clusters
from mininet.backends.cuda.fft_convolution import FftConvolution
from mininet.backends.cuda.float16 import PaddedProduct
from mininet.backends.cuda.float16_products import products_in_float16
from mininet.backends.cuda.fused_sums import FusedSums, fuse_sums
from mininet.backends.cuda.fused_sweeps import fuse_sweeps
from mininet.backends.cuda.gemm_convolution import GemmConvolution
from mininet.backends.cuda.resident_sweeps import keep_weights_resident
from mininet.backends.cuda.small_products import fuse_small_products
from mininet.backends.cuda.space_to_depth import use_space_to_depth
from mininet.backends.cuda.steps import Chip, Transform, uses_tf32
from mininet.backends.ranks.base import ALONE, Ranks
from mininet.compiler import Capabilities, Kernel, Multinomial, Value, ancestors, ops
from mininet.compiler.pooling import gate_before_unpooling
from mininet.compiler.scaling import scale_after_summing
from mininet.compiler.windows import Convolution

_MOST_USEFUL_TO_CUBLAS = 32 << 20  # bytes of workspace


class CudaPlanner(Planner):
    """A planner that needs no GPU. With no libraries to ask, it plans for their largest needs."""

    name = kind = "cuda"
    description = "cuda (planned without a GPU, as for compute capability 9.0)"

    def __init__(self, capability: tuple[int, int], options: Options, ranks: Ranks = ALONE) -> None:
        self.ranks, self._has_bfloat16 = ranks, capability >= (8, 0)
        self.chip, has_float16 = Chip(capability), uses_tf32(options) and capability >= (7, 5)
        if uses_tf32(options) and not self._has_bfloat16:  # the same cards lack both
            options = replace(options, precision="FLOAT32")
        self.options = options
        suited: dict[Rewrite, bool] = {
            keep_weights_resident: uses_tf32(self.options) and capability >= (9, 0),
            fuse_sweeps: has_float16,
            products_in_float16: options.precision != "BFLOAT16",
            scale_after_summing: True,
            derive_sums: True,
            fuse_sums: True,
            gate_before_unpooling: True,
            use_space_to_depth: uses_tf32(self.options),
            fuse_small_products: capability >= (8, 0),
        }
        usual = [rewrite for rewrite, suits in suited.items() if suits]
        self.fast_paths = usual if options.fast_paths is None else options.fast_paths

    @property
    def capabilities(self) -> Capabilities:
        limit = self.options.workspace
        return Capabilities(
            streams=self.options.streams or 8,
            # The device idles for about 4 µs between two graphs. But NCCL needs all ranks to
            # launch the same graphs, whatever their caches.
            steps_per_graph=1 if self.ranks.joined else 10,
            asynchronous=True,
            bfloat16=self._has_bfloat16,
            chooses_algorithms=True,
            product_workspace=4 << 20 if limit is None else min(limit, _MOST_USEFUL_TO_CUBLAS),
            convolution_workspace=512 << 20 if limit is None else limit,
        )

    def take_whole(self, results: list[Value]) -> list[Value]:
        results = self.apply(keep_weights_resident, results, self.clusters, self.chip)
        return self.apply(fuse_sweeps, results, self.chip)

    def prepare(self, results: list[Value]) -> list[Value]:
        results = self.apply(scale_after_summing, results)
        results = self.apply(products_in_float16, results, self.chip)
        results = self.apply(derive_sums, results)
        results = self.apply(gate_before_unpooling, results)
        if self.options.precision == "BFLOAT16":
            results = in_bfloat16(results)
        if any(isinstance(value.op, Convolution) for value in ancestors(results)):
            results = choose_algorithms(self.apply(use_space_to_depth, results), self)
        return self.apply(fuse_sums, results, self.chip)

    def rewrite(self, kernels: list[Kernel], results: list[Value]) -> list[Kernel]:
        return self.apply(fuse_small_products, kernels, results, uses_tf32(self.options))

    def workspace(self, kernel: Kernel) -> int:
        match kernel.op:
            case ops.Matmul() | ops.BatchedMatmul() | PaddedProduct():
                return self.capabilities.product_workspace
            case ops.Reduce() as reduce:
                return reductions.workspace(reduce, kernel.inputs[0].shape, kernel.inputs[0].dtype)
            case Multinomial():
                return kernel.outputs[0].size * ops.DOUBLE.itemsize
            case CudnnConvolution() | GemmConvolution() | FftConvolution() | FusedSums() as op:
                return op.workspace
        return 0

    def free_memory(self) -> int | None:
        return None

    def convolution_algorithms(self) -> list[str]:
        needs = {"CUDNN": "cuDNN", "GEMM": "cuBLAS", "FFT": "cuFFT"}
        return [algorithm for algorithm, library in needs.items() if self.has(library)]

    def clusters(self) -> Clusters:
        return Clusters(blocks=16, shared_bytes=227 << 10)

    def has(self, library: str) -> bool:
        return True

    def cudnn_workspace(self, op: CudnnConvolution) -> int | None:
        return op.room

    def fft_workspace(self, transform: Transform) -> int:
        spectrum = transform.height * (transform.width + 2) * transform.count
        return spectrum * transform.dtype.itemsize
