"""How a step is laid out for a GPU."""

from dataclasses import replace

from mininet.backends.base import Options, Planner, Rewrite
from mininet.backends.cuda import reductions
from mininet.backends.cuda.bfloat16 import in_bfloat16
from mininet.backends.cuda.convolution import choose_algorithms
from mininet.backends.cuda.cudnn import CudnnConvolution
from mininet.backends.cuda.deepen import deepen_convolutions
from mininet.backends.cuda.driver import Clusters
from mininet.backends.cuda.fft_convolution import FftConvolution
from mininet.backends.cuda.gemm_convolution import GemmConvolution
from mininet.backends.cuda.resident_sweeps import keep_weights_resident
from mininet.backends.cuda.small_products import fuse_small_products
from mininet.backends.cuda.steps import Transform
from mininet.backends.ranks.base import ALONE, Ranks
from mininet.compiler import ops
from mininet.compiler.draws import Multinomial
from mininet.compiler.fusion import Kernel
from mininet.compiler.ops import Value
from mininet.compiler.pooling import gate_before_unpooling
from mininet.compiler.rewrite import ancestors
from mininet.compiler.scaling import scale_after_summing
from mininet.compiler.windows import Convolution


class CudaPlanner(Planner):
    """By itself it has no libraries to ask, and plans for the most that they may take."""

    name = "cuda"
    description = "cuda (planned without a GPU, as for compute capability 9.0)"
    burst = 10  # the device idles for about 4 µs between two graphs

    def __init__(self, capability: tuple[int, int], options: Options, ranks: Ranks = ALONE) -> None:
        self.ranks, self.lanes = ranks, options.streams or 8
        if ranks.joined:  # NCCL needs all ranks to launch the same graphs, whatever their caches
            self.burst = 1
        self.has_bfloat16 = capability >= (8, 0)
        self.options = (
            options if self.has_bfloat16 else replace(options, tf32=False, bfloat16=False)
        )
        suited: dict[Rewrite, bool] = {
            keep_weights_resident: self.options.tf32 and capability >= (9, 0),
            scale_after_summing: True,
            gate_before_unpooling: True,
            deepen_convolutions: self.options.tf32,
            fuse_small_products: capability >= (8, 0),
        }
        usual = [rewrite for rewrite, suits in suited.items() if suits]
        self.rewrites = usual if options.fast_paths is None else options.fast_paths

    def take_whole(self, results: list[Value]) -> list[Value]:
        return self.apply(keep_weights_resident, results, self.clusters)

    def prepare(self, results: list[Value]) -> list[Value]:
        results = self.apply(scale_after_summing, results)
        results = self.apply(gate_before_unpooling, results)
        if self.options.bfloat16:
            results = in_bfloat16(results)
        if any(isinstance(value.op, Convolution) for value in ancestors(results)):
            results = choose_algorithms(self.apply(deepen_convolutions, results), self)
        return results

    def rewrite(self, kernels: list[Kernel], results: list[Value]) -> list[Kernel]:
        return self.apply(fuse_small_products, kernels, results, self.options.tf32)

    def workspace(self, kernel: Kernel) -> int:
        match kernel.op:
            case ops.Matmul():
                return self.options.product_workspace
            case ops.Reduce() as op:
                return reductions.workspace(op, kernel.inputs[0].shape, kernel.inputs[0].dtype)
            case Multinomial():
                return kernel.outputs[0].size * ops.DOUBLE.itemsize
            case CudnnConvolution() | GemmConvolution() | FftConvolution() as convolution:
                return convolution.workspace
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
