"""Turns a program's sums over ranks into a few all-reduces, in one order for all ranks.

Each `RankSum` moves past all linear ops, so that each gradient is sent once. Gradients go in
buckets, but a sum that other ops wait for is sent at once. Each `AllReduce` takes a token from the
one before, which fixes their order. No other stream waits to reuse their stream's memory.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from mininet.compiler import ops
from mininet.compiler.ops import RankSum, Updates, Value
from mininet.compiler.rewrite import ancestors, rebuilt, remade
from mininet.compiler.sums import last_linear

# Large enough to hide a call's latency, and small enough to start early in the backward pass.
BUCKET_BYTES = 4 << 20
_MOST_MEMBERS = 48  # the most sums in one bucket


@dataclass(frozen=True)
class AllReduce(ops.MultiOutput):
    """Sums each of its first `count` operands over the ranks.

    Its last result is a token that the next all-reduce reads, so no schedule can reorder them.
    """

    count: int
    urgent: bool  # whether another sum waits for it, and not just the update

    def pairs(self, inputs: Sequence[Any], outputs: Sequence[Any]) -> list[tuple[Any, Any]]:
        """Pair each summed input of a launch with the output that receives its sum."""
        made = dict(zip(self.picked, outputs, strict=True))
        return [(inputs[n], made[n]) for n in range(self.count)]


def over_ranks(updates: Mapping[Value, Value]) -> Updates:
    """Return the updates with every sum over rows also summed over the ranks."""

    def rule(value: Value, inputs: tuple[Value, ...]) -> Value:
        made = remade(value, inputs)
        return ops.rank_sum(made) if value.sums_rows else made

    return dict(zip(updates, rebuilt(list(updates.values()), rule), strict=True))


def in_buckets(results: list[Value]) -> list[Value]:
    """Replace the `RankSum` ops by all-reduces, each of a bucket of sums.

    A rank first adds up its own terms, so the gradient of a much-used weight is sent only once.
    """
    values = ancestors(results)
    if not (seeds := {x for x in values if x.op == RankSum()}):
        return results
    sums, linear, depth = last_linear(values, set(results), seeds)
    own: dict[Value, Value] = {}  # each value rebuilt; if linear in the sums, only this rank's term
    reduced: dict[Value, Value] = {}  # the all-reduces' results

    def build(roots: list[Value]) -> None:
        for x in ancestors(roots, through=lambda x: x not in own):
            if x not in own:
                terms = x in linear and x not in seeds
                inputs = tuple(own[y] if terms else reduced.get(y, own[y]) for y in x.inputs)
                own[x] = inputs[0] if x in seeds else remade(x, inputs)

    token: list[Value] = []
    for members, urgent in _buckets(sums, depth, set(ancestors(x.inputs[0] for x in seeds))):
        build(members)
        with ops.made_in(members[-1].origin):
            like = [*members, ops.constant(0, np.dtype(np.uint8))]
            operands = [*(own[x] for x in members), *token]
            made = ops.multi_output(AllReduce(len(members), urgent), operands, like)
        reduced |= zip(members, made, strict=False)
        token = made[-1:]
    build(results)
    return [reduced.get(x, own[x]) for x in results]


def _buckets(
    sums: list[Value], depth: Mapping[Value, int], awaited: set[Value]
) -> list[tuple[list[Value], bool]]:
    """Group sums into buckets. Those that other sums need, such as batch statistics, are urgent."""
    rounds = defaultdict(list)
    for x in sums:
        rounds[depth[x] if x in awaited else 0].append(x)
    buckets = [
        (members, bool(number))
        for number, each in rounds.items()
        for members in _fill_buckets(sorted(each, key=depth.__getitem__))
    ]
    return sorted(buckets, key=lambda bucket: (depth[bucket[0][-1]], not bucket[1]))


def _fill_buckets(sums: list[Value]) -> Iterator[list[Value]]:
    members: list[Value] = []
    for x in sums:
        members.append(x)
        full = len(members) == _MOST_MEMBERS or sum(y.nbytes for y in members) >= BUCKET_BYTES
        if full or x is sums[-1]:
            yield members
            members = []
