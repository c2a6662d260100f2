"""Convolution as a complex product at each frequency, in chunks of rows and of filters.

The planes are large enough that nothing wraps round. Padding, stride and dilation only decide where
on them each array's elements lie. cuFFT is fast only on whole planes and cuBLAS needs a matrix for
each frequency, so spectra are transposed on the way from one to the other.
"""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from itertools import product

import numpy as np

from mininet.backends.codegen.dialect import wide
from mininet.backends.cuda.steps import Call, Fft, Gemm, Matrix, Scratch, Transform, call
from mininet.compiler import DType, View
from mininet.compiler.windows import ROLES, Convolution, Role

_TILE = 32  # as in planes.cu
_PASSES_OF_A_TRANSFORM = 8  # the cost of one FFT, in passes over memory

# The first row and the first filter of a chunk.
Corner = tuple[int, int]


@dataclass(frozen=True)
class _Buffers:
    spectra: View  # of each array in turn
    # [frequencies * groups, height, width]. On the way in or out, each holds its array's planes.
    matrices: dict[Role, View]
    blas: View
    fft: View


@dataclass(frozen=True, kw_only=True)
class FftConvolution(Convolution):
    real: DType
    row_chunk: int
    filter_chunk: int  # of each group
    blas_bytes: int
    fft_bytes: int = 0

    @classmethod
    def within(
        cls, op: Convolution, dtype: DType, room: int, blas: int, spare: bool = False
    ) -> "FftConvolution":
        """Return the cheapest chunking that fits `room`, or else the smallest, which does not.

        With `spare`, room the size of the spectra is left over for cuFFT.
        """
        every = [
            cls(**vars(op), real=wide(dtype), row_chunk=rows, filter_chunk=filters, blas_bytes=blas)
            for rows, filters in product(_halvings(op.rows), _halvings(op.filters))
        ]
        for it in sorted(every, key=lambda it: it._cost):
            if it.workspace + spare * it._buffers(Scratch()).spectra.nbytes <= room:
                return it
        return every[-1]

    @property
    def _cost(self) -> int:
        """Estimate the cost of rereading chunks, and of retransforming if both axes are cut."""
        rows, filters = -(-self.rows // self.row_chunk), -(-self.filters // self.filter_chunk)
        x, w = self.rows * self.channels, self.filters * self.channels
        again = x * (filters - 1) + w * (rows - 1)
        return again * (1 + _PASSES_OF_A_TRANSFORM * (min(rows, filters) > 1))

    @property
    def workspace(self) -> int:
        self._buffers(scratch := Scratch())
        return scratch.end

    @property
    def transformed(self) -> int:
        """Return the most plane elements that the forward pass or either gradient transforms."""
        chunks = math.ceil(self.rows / self.row_chunk) * math.ceil(self.filters / self.filter_chunk)
        each = map(self.transform, ROLES)
        return chunks * sum(x.count * x.height * x.width for x in each)

    def transform(self, role: Role) -> Transform:
        height, width = (_fast_size(axis.reach) for axis in self.window)
        planes = self.groups * math.prod(self._matrix(role))
        return Transform(height, width, planes, self.real, inverse=role == self.makes)

    def steps(self, arrays: Mapping[Role, View], workspace: View) -> list[Call | Gemm | Fft]:
        buffers = self._buffers(Scratch(workspace.offset))
        x, w, y = (Matrix(x, x.shape[2], math.prod(x.shape[1:])) for x in buffers.matrices.values())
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
                    if held.get(role) != (own := _corner_of(role, corner)):
                        held[role] = own
                        steps += self._convert(role, arrays[role], own, buffers)
                steps.append(Gemm(*factors, buffers.blas, x.view.shape[0], adds=term > 0))
            own = _corner_of(self.makes, corners[0])
            steps += self._convert(self.makes, arrays[self.makes], own, buffers)
        return steps

    def _sums(self) -> Iterator[list[Corner]]:
        """Yield, for each chunk of the result, the chunks whose products add up to it."""
        rows = range(0, self.rows, self.row_chunk)
        filters = range(0, self.filters, self.filter_chunk)
        if self.makes == "maps":
            return ([(row, first)] for first, row in product(filters, rows))
        if self.makes == "images":
            return ([(row, first) for first in filters] for row in rows)
        return ([(row, first) for row in rows] for first in filters)

    def _matrix(self, role: Role) -> tuple[int, int]:
        """Return the shape of a chunk at one frequency and in one group."""
        height = self.filter_chunk if role == "filters" else self.row_chunk
        return height, self.filter_chunk if role == "maps" else self.channels

    def _buffers(self, scratch: Scratch) -> _Buffers:
        most = max(map(self.transform, ROLES), key=lambda each: each.count)
        frequencies, pairs = most.height * (most.width // 2 + 1), np.result_type(self.real, "c8")
        return _Buffers(
            scratch.take((most.count, frequencies), pairs),
            {x: scratch.take((frequencies * self.groups, *self._matrix(x)), pairs) for x in ROLES},
            scratch.take((self.blas_bytes,)),
            scratch.take((self.fft_bytes,)),
        )

    def _convert(self, role: Role, array: View, at: Corner, buffers: _Buffers) -> list[Call | Fft]:
        """Return the steps from an operand's chunk to its matrices, or back for the result."""
        it, spectra, matrices = self.transform(role), buffers.spectra, buffers.matrices[role]
        planes = View(matrices.offset, (it.count, it.height, it.width), self.real)
        frequencies = spectra.shape[1]
        kind, numbers = self._chunk(role, array, at)
        if it.inverse:
            collect = f"{kind}::collect(in0, in2, in3, out0 + in1);"
            pixels = array.shape[1] * array.shape[2]
            return [
                _transpose(frequencies, it.count, matrices, spectra),
                Fft(it, spectra, planes, buffers.fft),
                call("collect", [collect], _tiles(it.count, pixels), [planes, *numbers], [array]),
            ]
        spread, area = f"{kind}::spread(in0 + in1, in2, in3, out0);", it.height * it.width
        return [
            call("spread", [spread], _tiles(area, it.count), [array, *numbers], [planes]),
            Fft(it, planes, spectra, buffers.fft),
            _transpose(it.count, frequencies, spectra, matrices),
        ]

    def _chunk(self, role: Role, array: View, corner: Corner) -> tuple[str, list[np.generic]]:
        """Return a chunk's `Planes` type in planes.cu, then its offset and the sizes left."""
        _, height, width, depth = array.shape
        item, (row, first), it = height * width * depth, corner, self.transform(role)
        rows_left, filters_left = self.rows - row, self.filters - first
        group, start, left = {
            "images": (self.channels, row * item, (rows_left, self.channels)),
            "filters": (self.filters * item, first * item, (filters_left, self.channels)),
            "maps": (self.filters, row * item + first, (rows_left, filters_left)),
        }[role]
        axes, sizes = [], [(height, width * depth, it.height), (width, depth, it.width)]
        for axis, (size, stride, side) in zip(self.window, sizes, strict=True):
            step = {"images": 1, "filters": axis.dilation, "maps": axis.stride}[role]
            pad = axis.pad if role == "images" else 0
            axes.append(f"Spread<{size}, {stride}, {pad}, {step}, {side}>")
        parameters = ", ".join(map(str, [*axes, self.groups, *self._matrix(role), group, item]))
        return f"Planes<{parameters}>", [np.int64(start), *map(np.int32, left)]


def _halvings(size: int) -> list[int]:
    return [-(-size // 2**n) for n in range((size - 1).bit_length() + 1)]


@cache
def _fast_size(least: int) -> int:
    """Return the smallest even size from `least` up whose prime factors are at most 7."""
    evens = range(least + least % 2, 2 * least + 1, 2)
    return next(n for n in evens if pow(210, n.bit_length(), n) == 0)


def _tiles(rows: int, columns: int) -> tuple[int]:
    return (math.ceil(rows / _TILE) * math.ceil(columns / _TILE),)


def _transpose(rows: int, columns: int, source: View, target: View) -> Call:
    body = [f"turn_matrix<{rows}, {columns}>(in0, out0);"]
    return call("turn", body, _tiles(rows, columns), [source], [target])


def _corner_of(role: Role, corner: Corner) -> Corner:
    """Return `corner` with zero for the axis that the array of this role does not have."""
    return corner[0] * (role != "filters"), corner[1] * (role != "images")
