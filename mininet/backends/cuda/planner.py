"""How a step is laid out for a GPU."""

from mininet.backends.base import Planner
from mininet.backends.cuda.small_products import fuse_small_products
from mininet.compiler import ops
from mininet.compiler.fusion import Kernel
from mininet.compiler.ops import Value


class CudaPlanner(Planner):
    name = "cuda"
    description = "cuda (planned without a GPU, as for compute capability 9.0)"
    lanes = 4

    def __init__(self, capability: tuple[int, int], tf32: bool, workspace: int) -> None:
        self.tf32 = tf32 and capability >= (8, 0)
        self.library_workspace = workspace
        self.rewrites = [fuse_small_products] if self.tf32 else []

    def rewrite(self, kernels: list[Kernel], results: list[Value]) -> list[Kernel]:
        for rewrite in self.rewrites:
            kernels = rewrite(kernels, results)
        return kernels

    def workspace(self, kernel: Kernel) -> int:
        return self.library_workspace if isinstance(kernel.op, ops.Matmul) else 0

    def free_memory(self) -> int | None:
        return None
