"""Convolution and pooling, one tap of the window at a time, on pieces that stay in the cache."""

import math
from collections.abc import Iterator
from itertools import product
from typing import Any

import numpy as np

from mininet.compiler import Array, Shape
from mininet.compiler.windows import Axis, Convolution, Pool, Window

_PIECE_ELEMENTS = 1 << 18
_LEAST_PLACES = 256  # in a piece of a convolution, or BLAS would do little but read the filters
_FEW_CHANNELS = 8

# The number of a tap, the results for which it falls inside the image, and the pixels it reads.
Tap = tuple[int, tuple[slice, ...], tuple[slice, ...]]


def _along(axis: Axis, first: int, count: int) -> Iterator[tuple[int, slice, slice]]:
    for tap in range(axis.taps):
        origin = first * axis.stride + tap * axis.dilation - axis.pad
        start = max(0, -(origin // axis.stride))
        stop = min(count, (axis.pixels - 1 - origin) // axis.stride + 1)
        if start < stop:
            pixels = (origin + start * axis.stride, origin + (stop - 1) * axis.stride + 1)
            yield tap, slice(start, stop), slice(*pixels, axis.stride)


def _taps(window: Window, top: int, height: int) -> Iterator[Tap]:
    """Yield the window's taps for the `height` lines of results that start at line `top`."""
    down, across = window
    pairs = product(_along(down, top, height), _along(across, 0, across.results))
    for (row, lines, pixel_lines), (column, columns, pixel_columns) in pairs:
        tap = row * across.taps + column
        yield tap, np.s_[:, lines, columns], np.s_[:, pixel_lines, pixel_columns]


def _piece(op: Convolution) -> tuple[int, int]:
    """Return how many images a piece has, and how many lines of results from each."""
    down, across = op.window
    places = max(_LEAST_PLACES, _PIECE_ELEMENTS // (op.groups * op.patch))
    lines = max(1, places // across.results)
    return min(op.rows, max(1, lines // down.results)), min(lines, down.results)


def scratch_size(op: Convolution) -> int:
    """Return the scratch elements: patches, and for filters a piece's gradient."""
    patches = math.prod(_piece(op)) * op.window[1].results * op.groups * op.patch
    return patches + (math.prod(op.shape("filters")) if op.makes == "filters" else 0)


def convolve(op: Convolution, images: Array, filters: Array, maps: Array, scratch: Array) -> None:
    """Unfold each piece of the images into patches, and do one matrix product for each group."""
    down, _ = op.window
    padded = any(axis.pad or axis.reach > axis.pixels for axis in op.window)
    images = images.reshape(*images.shape[:3], op.groups, op.channels)
    filters = filters.reshape(op.groups, op.filters, op.patch)
    if op.makes != "maps":
        (images if op.makes == "images" else filters).fill(0)
    count, height = _piece(op)
    for top in range(0, down.results, height):
        taps = list(_taps(op.window, top, min(height, down.results - top)))
        for first in range(0, op.rows, count):
            pixels, results = images[first : first + count], maps[first : first + count]
            results = results[:, top : top + height]
            patches, matrix = _patches(op, results.shape[:3], scratch)
            results = results.reshape(-1, op.groups, op.filters).swapaxes(0, 1)
            if op.makes == "images":
                np.matmul(results, filters, out=matrix)
                for tap, inside, read in taps:
                    pixels[read] += patches[tap][inside]
                continue
            if padded:
                scratch[: matrix.size] = 0
            for tap, inside, read in taps:
                patches[tap][inside] = pixels[read]
            if op.makes == "maps":
                np.matmul(matrix, filters.swapaxes(1, 2), out=results)
            else:
                contribution = scratch[-filters.size :].reshape(filters.shape)
                filters += np.matmul(results.swapaxes(1, 2), matrix, out=contribution)


def _patches(op: Convolution, places: Shape, scratch: Array) -> tuple[Array, Array]:
    """Return two views of one patch buffer.

    Their axes are [tap, image, line, column, group, channel] and [group, place, patch].
    """
    memory = scratch[: math.prod(places) * op.groups * op.patch]
    if op.channels < _FEW_CHANNELS:  # then neighbouring places make longer runs to copy
        patches = memory.reshape(op.groups, -1, op.channels, *places).transpose(1, 3, 4, 5, 0, 2)
        return patches, memory.reshape(op.groups, op.patch, -1).swapaxes(1, 2)
    patches = memory.reshape(op.groups, *places, -1, op.channels).transpose(4, 1, 2, 3, 0, 5)
    return patches, memory.reshape(op.groups, -1, op.patch)


def _pooled_rows(results: Shape) -> int:
    return min(results[0], max(1, _PIECE_ELEMENTS // 4 // math.prod(results[1:])))


def pooling_scratch(results: Shape) -> int:
    """Return the scratch elements needed to pool or unpool results of this shape."""
    return _pooled_rows(results) * math.prod(results[1:])


def _pieces(scratch: Array, results: Array, *others: Any) -> Iterator[list[Any]]:
    """Yield, for each run of rows, scratch shaped like `results` and those rows of each array."""
    count = _pooled_rows(results.shape)
    for first in range(0, len(results), count):
        rows: list[Any] = [x if x is None else x[first : first + count] for x in (results, *others)]
        yield [scratch[: rows[0].size].reshape(rows[0].shape), *rows]


def _areas(window: Window, like: Array) -> Array:
    return np.outer(window[0].covered(), window[1].covered())[..., None].astype(like.dtype)


def pool(op: Pool, scratch: Array, x: Array, out: Array, indices: Array | None = None) -> None:
    taps = list(_taps(op.window, 0, out.shape[1]))
    combine = np.maximum if op.kind == "max" else np.add
    for spare, results, pixels, own_indices in _pieces(scratch.view(bool), out, x, indices):
        results.fill(-np.inf if op.kind == "max" else 0)
        for _, inside, read in taps:
            combine(results[inside], pixels[read], out=results[inside])
        if op.kind == "average":
            results /= _areas(op.window, results)
        if own_indices is not None:
            _find_indices(taps, pixels, results, own_indices, spare)


def _find_indices(taps: list[Tap], x: Array, maxima: Array, indices: Array, spare: Array) -> None:
    indices.fill(0)
    for tap, inside, read in reversed(taps):  # so that the first tap wins a tie
        equal = np.equal(x[read], maxima[inside], out=spare[inside])
        indices[inside] += (tap - indices[inside]) * equal  # far faster than a masked copy


def unpool(
    window: Window, scratch: Array, out: Array, gradient: Array, indices: Array | None = None
) -> None:
    taps = list(_taps(window, 0, gradient.shape[1]))
    for contribution, results, pixels, own_indices in _pieces(
        scratch.view(out.dtype), gradient, out, indices
    ):
        pixels.fill(0)
        if own_indices is None:
            np.divide(results, _areas(window, results), out=contribution)
        for tap, inside, read in taps:
            if own_indices is not None:
                np.multiply(results, own_indices == tap, out=contribution)
            pixels[read] += contribution[inside]
