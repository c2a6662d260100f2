"""Randomness as a pure function of its coordinates. random.cu gives the same bits on a GPU.

The generator is SplitMix64 (Steele, Lea and Flood, 2014), whose nth output needs no state:
mix(key + n * GAMMA). One output serves two neighbouring columns.

Philox would work too, but SplitMix64 takes only a few in-place NumPy calls. The row order is a
Feistel permutation, keyed by the seed and the epoch.
"""

import hashlib
import math
from functools import lru_cache

import numpy as np

from mininet.compiler.ops import Array

GAMMA = 0x9E3779B97F4A7C15
_ROUNDS = ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB))
_MASK = 2**64 - 1
_FEISTEL_ROUNDS = 8
MOST_DRAWS = 1 << 24  # in one row of a multinomial: float32 cannot count any higher
_DRAWS_AT_ONCE = 1 << 16


def site_key(seed: int, *names: str) -> int:
    """Return the key of one site that makes draws, named for example by (seed, layer, role)."""
    digest = hashlib.blake2b("\0".join([str(seed), *names]).encode(), digest_size=8).digest()
    return int.from_bytes(digest, "little")


def subkey(key: int, number: int) -> int:
    """Return output `number` of the generator `key`, to use as a sweep's, step's or epoch's key."""
    bits = (key + (number + 1) * GAMMA) & _MASK
    for shift, factor in _ROUNDS:
        bits = ((bits ^ bits >> shift) * factor) & _MASK
    return bits ^ bits >> 31


def _mix(bits: Array, spare: Array) -> Array:
    """Apply the bit mixing of `subkey` to an array, in place."""
    for shift, factor in _ROUNDS:
        bits ^= np.right_shift(bits, np.uint64(shift), out=spare)
        bits *= np.uint64(factor)
    bits ^= np.right_shift(bits, np.uint64(31), out=spare)
    return bits


def subkeys(key: int | Array, numbers: Array) -> Array:
    bits = np.uint64(key) + (numbers.astype(np.uint64) + np.uint64(1)) * np.uint64(GAMMA)
    return _mix(bits, np.empty_like(bits))


@lru_cache(maxsize=64)
def _ramp(count: int) -> Array:
    return np.arange(1, count + 1, dtype=np.uint64) * np.uint64(GAMMA)


def fill_uniform(out: Array, key: int, first_row: int, scratch: tuple[Array, Array]) -> None:
    """Fill `out`, of [rows, columns], with odd multiples of 2**-24, which never reach 0 or 1.

    Each scratch array has one uint64 for each element of `out`.
    """
    rows, columns = out.shape
    pairs = (columns + 1) // 2
    bits, spare = (array[: rows * pairs] for array in scratch)
    np.add(_ramp(bits.size), np.uint64((key + first_row * pairs * GAMMA) & _MASK), out=bits)
    halves = _mix(bits, spare).view(np.uint32)
    halves >>= np.uint32(8)
    halves |= np.uint32(1)
    np.copyto(out, halves.view(np.int32).reshape(rows, -1)[:, :columns], casting="unsafe")
    out *= out.dtype.type(2.0**-24)


def uniform_array(key: int, shape: tuple[int, ...]) -> Array:
    out = np.empty((shape[0], math.prod(shape[1:])))
    rows = max(1, 2**16 // out.shape[1])
    bits, spare = np.empty((2, rows * out.shape[1]), np.uint64)
    for first in range(0, len(out), rows):
        fill_uniform(out[first : first + rows], key, first, (bits, spare))
    return out.reshape(shape)


def gaussian_array(key: int, shape: tuple[int, ...]) -> Array:
    radius, angle = (uniform_array(subkey(key, part), shape) for part in range(2))
    normal: Array = np.sqrt(-2 * np.log(radius)) * np.cos(2 * np.pi * angle)
    return normal


def fill_multinomial(out: Array, shares: Array, totals: Array, key: int, first_row: int) -> None:
    """Count each row's draws into `out`. Draw n of a row uses output n of that row's generator."""
    rows, columns = out.shape
    # Row r's cumulative shares are scaled to run from r to r + 1, so one search serves all rows.
    edges = np.cumsum(shares, axis=1, dtype=np.float64)
    edges /= edges[:, -1:].copy()
    edges += np.arange(rows)[:, None]
    counts = np.nan_to_num(totals.ravel() + 0.5).clip(0, MOST_DRAWS).astype(np.int64)
    ends, keys = counts.cumsum(), subkeys(key, np.arange(first_row, first_row + rows))
    out.fill(0)
    for first in range(0, ends[-1], _DRAWS_AT_ONCE):
        draws = np.arange(first, min(first + _DRAWS_AT_ONCE, ends[-1]))
        row = ends.searchsorted(draws, "right")
        places = (subkeys(keys[row], draws - (ends - counts)[row]) >> np.uint64(11)) * 2.0**-53
        column = edges.ravel().searchsorted(row + places, "right") - row * columns
        np.add.at(out, (row, column.clip(0, columns - 1)), out.dtype.type(1))


def grid_side(rows: int) -> int:
    return math.isqrt(rows - 1) + 1


def row_order(key: int | None, rows: int, first: int, count: int) -> Array:
    """Return the table rows at `count` positions of an endless pass. Without a key, in order.

    Each epoch is a Feistel permutation of a square grid just large enough to hold the rows. A cell
    past the last row is permuted again until it lands on a row.
    """
    cells = np.arange(first, first + count)
    epochs = cells // rows  # several times as fast as divmod
    cells -= epochs * rows
    if key is None:
        return cells
    side, keys = grid_side(rows), subkeys(key, np.arange(epochs[0], epochs[-1] + 1))
    # A round's shift depends only on the epoch and one coordinate, so it is looked up in a table.
    noise = subkeys(keys[:, None], np.arange(side * _FEISTEL_ROUNDS)) >> np.uint64(32)
    shifts = (noise * np.uint64(side) >> np.uint64(32)).view(np.int64)
    # Each coordinate and shift also carries the start of its epoch's part of the tables.
    starts = np.arange(len(keys))[:, None] * side
    tables = (shifts + starts).reshape(-1, _FEISTEL_ROUNDS).T.copy()
    wrapped = (np.arange(2 * side) % side + starts).ravel()

    def permuted(cells: Array, start: Array) -> Array:
        left, total = cells // side, np.empty_like(cells)
        left, right = left + start, cells - left * side + start
        for table in tables:  # in place, since a GPU may be waiting for these rows
            np.add(table.take(right, out=total, mode="clip"), left, out=total)
            left, right = right, wrapped.take(total, out=left, mode="clip")
        moved: Array = (left - start) * side + (right - start)
        if (past := np.flatnonzero(moved >= rows)).size:
            moved[past] = permuted(moved[past], start[past])
        return moved

    return permuted(cells, (epochs - epochs[0]) * side)
