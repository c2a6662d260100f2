"""Matrix products through cuBLAS's own interface, since CuPy's cannot be captured in a graph."""

from collections.abc import Callable

import numpy as np
from nvmath.bindings import cublas

from mininet.backends.codegen.dialect import wide
from mininet.backends.cuda.steps import MOST_BLOCKS, Gemm, Matrix
from mininet.compiler import View

_DATA_TYPES = {"e": 2, "f": 0, "d": 1, "F": 4, "D": 5, "V": 14}  # cudaDataType; V is bfloat16
_TRANSPOSED, _CONJUGATED = 1, 2
_DEFAULT_ALGORITHM = -1
# Some of cuBLAS's kernels lay the batch along a grid's z. A round number keeps the alignment.
_MOST_BATCHES = MOST_BLOCKS[2] // 256 * 256


class Blas:
    def __init__(self, tf32: bool) -> None:
        self._handle = cublas.create()
        self.version = int(cublas.get_version(self._handle))
        types = cublas.ComputeType
        single = types.COMPUTE_32F_FAST_TF32 if tf32 else types.COMPUTE_32F
        self._compute_types = {
            "f": single,
            "d": types.COMPUTE_64F,
        }
        self._compute_types |= dict.fromkeys("ev", types.COMPUTE_32F)

    def close(self) -> None:
        cublas.destroy(self._handle)

    def multiply(self, step: Gemm, address: Callable[[View], int], stream: int) -> None:
        dtype, (rows, columns, depth), batched = step.a.view.dtype, step.sizes, step.batches > 1
        alpha, beta = (np.array([x], wide(dtype)) for x in (1, step.adds))
        transpose = _CONJUGATED if dtype.kind == "c" else _TRANSPOSED

        def operand(x: Matrix, first: int) -> list[int]:
            start = address(x.view) + first * x.batch_stride * x.view.dtype.itemsize
            return [
                start,
                _DATA_TYPES[x.view.dtype.char],
                x.row_stride,
                *[x.batch_stride] * batched,
            ]

        # In this order: choosing a stream makes cuBLAS forget its workspace.
        cublas.set_stream(self._handle, stream)
        cublas.set_workspace(self._handle, address(step.scratch), step.scratch.nbytes)
        for first in range(0, step.batches, _MOST_BATCHES):
            count = min(_MOST_BATCHES, step.batches - first)
            # cuBLAS is column-major, so it is asked for the transposed result: b' a'.
            (cublas.gemm_strided_batched_ex if batched else cublas.gemm_ex)(
                *(self._handle, step.b.transposed * transpose, step.a.transposed * transpose),
                *(columns, rows, depth),
                *(alpha.ctypes.data, *operand(step.b, first), *operand(step.a, first)),
                *(beta.ctypes.data, *operand(step.out, first), *[count] * batched),
                *(self._compute_types[dtype.char.lower()], _DEFAULT_ALGORITHM),
            )
