"""Convolution as products of the filters with patches of the images, a chunk of rows at a time."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from mininet.backends.codegen.kernels import on_vectors
from mininet.backends.cuda.steps import CUDA, Call, Gemm, Matrix, Scratch, for_each
from mininet.compiler import Capabilities, DType, View, aligned
from mininet.compiler.windows import Convolution, Role


@dataclass(frozen=True, kw_only=True)
class GemmConvolution(Convolution):
    chunk: int  # rows
    blas_bytes: int
    workspace: int

    @classmethod
    def within(cls, op: Convolution, dtype: DType, room: int, blas: int) -> "GemmConvolution":
        """Split the rows into chunks that fit `room`, unless even one row's patches do not."""
        down, across = op.window
        row = down.results * across.results * op.groups * op.patch * dtype.itemsize
        row *= not _is_own_patches(op)
        chunks = -(-op.rows // max(1, (room - blas) // row)) if row else 1
        chunk = -(-op.rows // chunks)
        workspace = aligned(blas, Capabilities.alignment) + chunk * row
        return cls(**vars(op), chunk=chunk, blas_bytes=blas, workspace=workspace)

    def steps(self, arrays: Mapping[Role, View], workspace: View) -> list[Call | Gemm]:
        scratch, patch, filters = Scratch(workspace.offset), self.patch, self.filters
        blas, unfolds = scratch.take((self.blas_bytes,)), not _is_own_patches(self)
        steps: list[Call | Gemm] = []
        for first in range(0, self.rows, self.chunk):
            images, maps = (arrays[role].rows(first, self.chunk) for role in ("images", "maps"))
            places = maps.size // maps.shape[3]
            patches = View(scratch.end, (places, self.groups, patch), images.dtype)
            # Each is a batch of matrices, one for each group.
            x = Matrix(patches if unfolds else images, self.groups * patch, patch)
            w = Matrix(arrays["filters"], patch, filters * patch)
            y = Matrix(maps, self.groups * filters, filters)
            product = {
                "maps": (x, replace(w, transposed=True), y, (places, filters, patch)),
                "images": (y, w, x, (places, patch, filters)),
                "filters": (replace(y, transposed=True), x, w, (filters, patch, places)),
            }[self.makes]
            gemm = Gemm(*product, blas, self.groups, adds=self.makes == "filters" and first > 0)
            if not unfolds:
                steps.append(gemm)
            elif self.makes == "images":
                steps += [gemm, self._move("fold", patches, images)]
            else:
                steps += [self._move("unfold", images, patches), gemm]
        return steps

    def _move(self, function: str, source: View, target: View) -> Call:
        width = CUDA.vector_width(source.dtype, self.channels)
        sizes = [CUDA.window_constants(self.window), self.groups, self.channels // width]
        count = target.size // width
        return for_each(on_vectors(CUDA, function, sizes, width, count, [source], [target]))


def _is_own_patches(op: Convolution) -> bool:
    return all((x.taps, x.stride, x.pad, x.results) == (1, 1, 0, x.pixels) for x in op.window)
