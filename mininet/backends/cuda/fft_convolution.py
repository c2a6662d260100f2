"""Convolution as a complex product at each frequency, in chunks of rows and of filters.

The planes are large enough that nothing wraps round. Padding, stride and dilation only decide where
on them each array's elements lie.
"""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import product

import numpy as np

from mininet.backends.cuda.steps import Call, Fft, Gemm, Matrix, Scratch, Transform, for_each, wide
from mininet.compiler.ops import DType
from mininet.compiler.program import View
from mininet.compiler.windows import ROLES, Convolution, Role

# The first row and the first filter of a chunk.
Corner = tuple[int, int]


def plane_side(least: int) -> int:
    """The next even size that cuFFT is fast at."""
    return next(
        n for n in range(least + least % 2, 2 * least + 1, 2) if 210 ** n.bit_length() % n == 0
    )


@dataclass(frozen=True, kw_only=True)
class FftConvolution(Convolution):
    real: DType
    row_chunk: int
    filter_chunk: int  # of each group
    blas_bytes: int
    fft_bytes: int = 0

    @classmethod
    def within(
        cls, op: Convolution, dtype: DType, room: int, blas: int, ask: Callable[[Transform], int]
    ) -> "FftConvolution":
        """It takes more than `room` if one row and one filter do. `ask` gives cuFFT's own needs."""
        it = cls(
            **vars(op),
            real=wide(dtype),
            row_chunk=op.rows,
            filter_chunk=op.filters,
            blas_bytes=blas,
        )

        def overflows() -> bool:
            return it.workspace + max(x.nbytes for x in it._buffers(Scratch())[1].values()) > room

        while overflows() and it.row_chunk * it.filter_chunk > 1:
            if it.row_chunk >= it.filter_chunk:
                it = replace(it, row_chunk=-(-it.row_chunk // 2))
            else:
                it = replace(it, filter_chunk=-(-it.filter_chunk // 2))
        return replace(it, fft_bytes=max(ask(it._transform(role)) for role in ROLES))

    @property
    def sides(self) -> list[int]:
        return [plane_side(axis.reach) for axis in self.window]

    @property
    def workspace(self) -> int:
        self._buffers(scratch := Scratch())
        return scratch.end

    def steps(self, arrays: Mapping[Role, View], workspace: View) -> list[Call | Gemm | Fft]:
        planes, spectra, blas, work = self._buffers(Scratch(workspace.offset))
        x, w, y = (Matrix(x, x.shape[2], x.shape[1] * x.shape[2]) for x in spectra.values())
        rows, filters, channels = self.row_chunk, self.filter_chunk, self.channels
        factors = {
            "maps": (x, replace(w, transposed=True), y, (rows, filters, channels)),
            "images": (y, w, x, (rows, channels, filters)),
            "filters": (replace(y, transposed=True), x, w, (filters, channels, rows)),
        }[self.makes]

        steps: list[Call | Gemm | Fft] = []
        held: dict[Role, Corner] = {}
        for corners in self._sums():
            for term, corner in enumerate(corners):
                for role in self.operands:
                    if held.get(role) != (own := _own(role, corner)):
                        held[role] = own
                        steps.append(self._move(role, arrays[role], own, planes))
                        steps.append(Fft(self._transform(role), planes, spectra[role], work))
                steps.append(Gemm(*factors, blas, x.view.shape[0], adds=term > 0))
            steps.append(Fft(self._transform(self.makes), spectra[self.makes], planes, work))
            own = _own(self.makes, corners[0])
            steps.append(self._move(self.makes, arrays[self.makes], own, planes))
        return steps

    def _sums(self) -> Iterator[list[Corner]]:
        """For each chunk of the result, the chunks that add up to it."""
        rows = range(0, self.rows, self.row_chunk)
        filters = range(0, self.filters, self.filter_chunk)
        if self.makes == "maps":
            return ([(row, first)] for first, row in product(filters, rows))
        if self.makes == "images":
            return ([(row, first) for first in filters] for row in rows)
        return ([(row, first) for row in rows] for first in filters)

    def _matrix(self, role: Role) -> tuple[int, int]:
        """The shape of a chunk at one frequency and in one group."""
        height = self.filter_chunk if role == "filters" else self.row_chunk
        return height, self.filter_chunk if role == "maps" else self.channels

    def _transform(self, role: Role) -> Transform:
        (height, width), planes = self.sides, self.groups * math.prod(self._matrix(role))
        return Transform(height, width, planes, self.real, inverse=role == self.makes)

    def _buffers(self, scratch: Scratch) -> tuple[View, dict[Role, View], View, View]:
        """Planes for any one array, the spectra of each, and scratch for cuBLAS and for cuFFT."""
        (height, width), complex_type = self.sides, np.result_type(self.real, np.complex64)
        most = max(self._transform(role).count for role in ROLES)
        planes, batches = scratch.take((height, width, most), self.real), height * (width // 2 + 1)
        spectra = {
            role: scratch.take((batches * self.groups, *self._matrix(role)), complex_type)
            for role in ROLES
        }
        return planes, spectra, scratch.take((self.blas_bytes,)), scratch.take((self.fft_bytes,))

    def _move(self, role: Role, array: View, corner: Corner, planes: View) -> Call:
        """Collects a chunk of the result from the planes, or spreads an operand's over them."""
        _, height, width, depth = array.shape
        item, (row, first) = height * width * depth, corner
        items, channels = self._matrix(role)
        rows_left, filters_left = self.rows - row, self.filters - first
        group, start, left = {
            "images": (self.channels, row * item, (rows_left, channels)),
            "filters": (self.filters * item, first * item, (filters_left, channels)),
            "maps": (self.filters, row * item + first, (rows_left, filters_left)),
        }[role]
        axes = []
        each = zip(self.window, (height, width), (width * depth, depth), self.sides, strict=True)
        for axis, size, stride, side in each:
            places = {
                "images": (axis.pad, 1),
                "filters": (0, axis.dilation),
                "maps": (0, axis.stride),
            }
            axes.append("Spread<{}, {}, {}, {}, {}>".format(size, stride, *places[role], side))
        kind = f"Planes<{', '.join(axes)}, {self.groups}, {items}, {channels}, {group}, {item}>"

        # The start is an argument, so that all the chunks share a kernel.
        numbers: list[np.generic] = [np.int64(start), *map(np.int32, left)]
        count = self._transform(role).count
        if role == self.makes:
            line = f"{kind}::collect(i, in0, in2, in3, out0 + in1);"
            return for_each("collect", height * width * count, [line], [planes, *numbers], [array])
        line = f"{kind}::spread(i, in0 + in1, in2, in3, out0);"
        return for_each(
            "spread", math.prod(self.sides) * count, [line], [array, *numbers], [planes]
        )


def _own(role: Role, corner: Corner) -> Corner:
    """With zero along the axis that this array does not have."""
    return corner[0] * (role != "filters"), corner[1] * (role != "images")
