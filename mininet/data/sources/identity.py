"""Weights that make a cluster of near-identical sequences count as one."""

import math

import numpy as np

from mininet.compiler import Array
from mininet.data.table import Table
from mininet.errors import InputError, Say

# Every pair of rows is compared at every position. This many comparisons take some minutes.
MOST_COMPARISONS = 4 * 10**12
_ANNOUNCE_ABOVE = 2 * 10**10
_BLOCK_ROWS, _STRIP_ROWS = 4096, 64  # a strip against a block stays in the processor's cache


def identity_weights(table: Table, fraction: float, say: Say) -> Array:
    """Return 1 / the number of rows that match each row in at least `fraction` of positions."""
    rows, length = table.rows, table.row_size
    comparisons = rows * rows * length // 2
    if comparisons > MOST_COMPARISONS:
        most = math.isqrt(2 * MOST_COMPARISONS // length)
        problem = f"{table.label} has {rows:,} sequences, and at most {most:,} of this length"
        remedy = "Choose fewer, or give weights in a data block of their own."
        raise InputError(f"{problem} can be weighted by identity. {remedy}")
    if comparisons > _ANNOUNCE_ABOVE:
        say(f"Weighting the {rows:,} sequences of {table.label} by identity.")

    def columns(first: int) -> Array:
        block = table.take(np.arange(first, min(first + _BLOCK_ROWS, rows)))
        return np.ascontiguousarray(block.T, np.uint8)

    needed, alike = math.ceil(round(fraction * length, 6)), np.zeros(rows)
    for first in range(0, rows, _BLOCK_ROWS):
        own = columns(first)
        for other_first in range(first, rows, _BLOCK_ROWS):
            other = columns(other_first)
            for start in range(0, own.shape[1], _STRIP_ROWS):
                close = _agreements(own[:, start : start + _STRIP_ROWS], other) >= needed
                alike[first + start :][: len(close)] += close.sum(axis=1)
                if other_first != first:
                    alike[other_first:][: close.shape[1]] += close.sum(axis=0)
    return 1 / alike


def _agreements(strip: Array, block: Array) -> Array:
    """Count the matching positions of each pair of rows. Both arrays are [positions, rows].

    Adding in uint8 is fastest, so positions are counted 255 at a time.
    """
    total = np.zeros((strip.shape[1], block.shape[1]), np.int32)
    same = np.empty(total.shape, bool)
    for first in range(0, len(strip), 255):
        count = np.zeros(total.shape, np.uint8)
        for ours, theirs in zip(strip[first : first + 255], block[first:], strict=False):
            count += np.equal(ours[:, None], theirs, out=same).view(np.uint8)
        total += count
    return total
