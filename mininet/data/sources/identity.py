"""Finds near-identical sequences, to weight them, and to hold them out together."""

import math
from collections.abc import Iterator

import numpy as np

from mininet.compiler import Array
from mininet.data.table import Table
from mininet.errors import InputError, Say

# Every pair of rows is compared at every position. This many comparisons take some minutes.
MOST_COMPARISONS = 4 * 10**12
_ANNOUNCE_ABOVE = 2 * 10**10
_BLOCK_ROWS, _STRIP_ROWS = 4096, 64  # a strip against a block stays in the processor's cache
_PROBES = 256  # the held-out rows that are searched for among the training rows


def identity_weights(table: Table, fraction: float, say: Say) -> Array:
    """Return 1 / the number of rows that match each row in at least `fraction` of positions."""
    alike = np.zeros(table.rows)
    for row, other, close in _all_pairs(table, fraction, say, "Weighting"):
        alike[row:][: len(close)] += close.sum(axis=1)
        if other > row:
            alike[other:][: close.shape[1]] += close.sum(axis=0)
    return 1 / alike


def identity_clusters(table: Table, fraction: float, say: Say) -> Array:
    """Return for each row the first row that a chain of similar rows links it to."""
    cluster = np.arange(table.rows)
    for row, other, close in _all_pairs(table, fraction, say, "Clustering"):
        ours, theirs = np.divmod(np.flatnonzero(close), close.shape[1])
        ends = np.stack([cluster[ours + row], cluster[theirs + other]])
        while (ends := ends[:, ends[0] != ends[1]]).size:
            np.minimum.at(cluster, ends.max(axis=0), ends.min(axis=0))
            while ((earlier := cluster[cluster]) != cluster).any():
                cluster = earlier
            ends = cluster[ends]
    return cluster


def leaked_share(held: Table, training: Table, fraction: float) -> float:
    """Estimate the share of the held-out rows that are like some training row."""
    count = min(_PROBES, held.rows)
    probes, leaked = _columns(held, np.arange(count) * held.rows // count), np.zeros(count, bool)
    for _, block in _blocks(training, 0):
        for start, close in _strips(probes, block, fraction):
            leaked[start:][: len(close)] |= close.any(axis=1)
    return float(leaked.mean())


def _all_pairs(
    table: Table, fraction: float, say: Say, doing: str
) -> Iterator[tuple[int, int, Array]]:
    """Yield the first row, first column and cells of each tile of the matrix of similar rows.

    Tiles in blocks below the diagonal are left out.
    """
    rows, length = table.rows, table.row_size
    comparisons = rows * rows * length // 2
    if comparisons > MOST_COMPARISONS:
        most = math.isqrt(2 * MOST_COMPARISONS // length)
        problem = f"{table.label} has {rows:,} sequences, and at most {most:,} of this length"
        remedy = "Choose fewer, or give weights and a validation split of your own."
        raise InputError(f"{problem} can be compared by identity. {remedy}")
    if comparisons > _ANNOUNCE_ABOVE:
        say(f"{doing} the {rows:,} sequences of {table.label} by identity.")
    for first, own in _blocks(table, 0):
        for other_first, other in _blocks(table, first):
            for start, close in _strips(own, other, fraction):
                yield first + start, other_first, close


def _columns(table: Table, rows: Array) -> Array:
    return np.ascontiguousarray(table.filled(rows, 255).T, np.uint8)


def _blocks(table: Table, start: int) -> Iterator[tuple[int, Array]]:
    for first in range(start, table.rows, _BLOCK_ROWS):
        yield first, _columns(table, np.arange(first, min(first + _BLOCK_ROWS, table.rows)))


def _strips(own: Array, other: Array, fraction: float) -> Iterator[tuple[int, Array]]:
    needed = math.ceil(round(fraction * len(own), 6))
    for start in range(0, own.shape[1], _STRIP_ROWS):
        yield start, _agreements(own[:, start : start + _STRIP_ROWS], other) >= needed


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
