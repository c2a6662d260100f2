"""Divides the ops that read a whole axis among items. See reductions.cl and multinomial.cl."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from mininet.backends.opencl.calls import ELEMENT, OPENCL, Call, call
from mininet.backends.opencl.limits import Limits
from mininet.compiler import Argument, Shape, View, ops
from mininet.compiler.random import MOST_DRAWS

_GROUPS_A_UNIT = 4  # keep it busy
_LEAST_LOADS, _MOST_LOADS = 16, 1024  # of an item, in a sum that is made in parts
_NEIGHBOURS = 16  # elements in a line of the cache
# Each function's local arrays, and its work for an element if float64 is done in software.
_FUNCTIONS = {
    "sum": ({"values": "real"}, 4 * ELEMENT),
    "argmax": ({"entries": "Entry"}, 4 * ELEMENT),
    "log_softmax": ({"entries": "Entry", "values": "real"}, 64 * ELEMENT),
}


def _team(results: int, length: int, inner: int, limits: Limits) -> int:
    """Return how many items make each result: enough to read whole lines and fill the device."""
    most = min(limits.items // min(inner, _NEIGHBOURS), length)
    to_fill = limits.compute_units * _GROUPS_A_UNIT * limits.items // results
    wanted = max(to_fill, _NEIGHBOURS // inner, length // _MOST_LOADS)
    return 1 << max(1, min(most, wanted)).bit_length() - 1


def _parts(outer: int, length: int, inner: int, limits: Limits) -> int:
    """Return how many parts to sum in. A long sum with few results would leave the device idle."""
    team = _team(outer * inner, length, inner, limits)
    to_fill = limits.compute_units * _GROUPS_A_UNIT * limits.items // (outer * inner * team)
    parts = max(1, min(to_fill, length // team // _LEAST_LOADS), length // team // _MOST_LOADS)
    return math.ceil(length / math.ceil(length / parts))  # so that none is empty


def workspace(op: ops.Reduce, shape: Shape, result_bytes: int, limits: Limits) -> int:
    parts = _parts(*ops.extents(shape, op.start, op.stop), limits) if op.kind == "sum" else 1
    return parts * result_bytes if parts > 1 else 0


def reduce(op: ops.Reduce, x: View, out: View, scratch: View, limits: Limits) -> list[Call]:
    outer, _, inner = sizes = ops.extents(x.shape, op.start, op.stop)
    if op.kind == "argmax":
        return [_in_teams("argmax", sizes, inner, x, out, out.size, limits)]
    if not scratch.size:
        return [sum_of(x, out, *sizes, limits)]
    parts = scratch.size // out.nbytes
    sums = replace(scratch, shape=(outer, parts, inner), dtype=x.dtype)
    return [sum_of(x, sums, *sizes, limits), sum_of(sums, out, outer, parts, inner, limits)]


def sum_of(x: View, out: View, outer: int, length: int, inner: int, limits: Limits) -> Call:
    sizes = (outer, length, inner, out.size // (outer * inner))
    return _in_teams("sum", sizes, inner, x, out, out.size, limits)


def log_softmax(x: View, out: View, limits: Limits) -> Call:
    rows = x.size // x.shape[-1]
    return _in_teams("log_softmax", (rows, x.shape[-1]), 1, x, out, rows, limits)


def _in_teams(
    function: str,
    sizes: Sequence[int],
    inner: int,
    x: View,
    out: View,
    results: int,
    limits: Limits,
) -> Call:
    length = math.ceil(x.size / results)
    team = _team(results, length, inner, limits)
    scratch, each = _FUNCTIONS[function]
    body = [f"local {kind} {name}[ITEMS];" for name, kind in scratch.items()]
    body.append(OPENCL.call(function, [team, *sizes], "in0, out0", *scratch) + ";")
    groups, work = math.ceil(results * team / limits.items), limits.items // team * length * each
    return call(function, body, [x], [out], groups, work, "reductions")


def multinomial_workspace(cells: int) -> int:
    return cells * (8 + 4)  # the cumulative shares, and the counts


def multinomial(key: int, inputs: Sequence[Argument], out: View, scratch: View) -> Call:
    edges = View(scratch.offset, out.shape, ops.KEY)
    counts = View(scratch.offset + edges.nbytes, out.shape, np.dtype(np.int32))
    arguments = "in0, in1, subkey(in4, *in2), *in3, out0, out1, out2, stretches"
    body = ["local Soft stretches[ITEMS];", f"multinomial({out.shape[1]}, {arguments});"]
    inputs, outputs = [*inputs, np.uint64(key)], [out, edges, counts]
    work = MOST_DRAWS * ELEMENT  # only the data says how many there are
    return call("multinomial", body, inputs, outputs, out.shape[0], work, "multinomial")
