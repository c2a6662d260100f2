"""Matrix products through cuBLAS's own interface, since CuPy's cannot be captured in a graph."""

import numpy as np
from nvmath.bindings import cublas

from mininet.compiler.ops import Matmul
from mininet.compiler.program import Launch, View

_DATA_TYPES = {"float32": 0, "float64": 1}  # cudaDataType
_DEFAULT_ALGORITHM = -1


class Blas:
    def __init__(self, tf32: bool) -> None:
        self._handle = cublas.create()
        self.version = str(cublas.get_version(self._handle))
        types = cublas.ComputeType
        self._compute_types = {
            "float32": types.COMPUTE_32F_FAST_TF32 if tf32 else types.COMPUTE_32F,
            "float64": types.COMPUTE_64F,
        }

    def close(self) -> None:
        cublas.destroy(self._handle)

    def matmul(self, launch: Launch, arena: int, stream: int) -> None:
        op, (a, b), (out,) = launch.op, launch.inputs, launch.outputs
        assert isinstance(op, Matmul) and isinstance(a, View) and isinstance(b, View)
        rows, columns = out.shape
        kind = _DATA_TYPES[out.dtype.name]
        one, zero = np.ones(1, out.dtype), np.zeros(1, out.dtype)
        # In this order: choosing a stream makes cuBLAS forget its workspace.
        cublas.set_stream(self._handle, stream)
        cublas.set_workspace(self._handle, arena + launch.workspace.offset, launch.workspace.nbytes)
        # cuBLAS is column-major, so it is asked for the transposed result: b' a'.
        cublas.gemm_ex(
            *(self._handle, int(op.transpose_b), int(op.transpose_a)),
            *(columns, rows, a.size // rows),
            one.ctypes.data,
            *(arena + b.offset, kind, b.shape[1]),
            *(arena + a.offset, kind, a.shape[1]),
            zero.ctypes.data,
            *(arena + out.offset, kind, columns),
            *(self._compute_types[out.dtype.name], _DEFAULT_ALGORITHM),
        )
