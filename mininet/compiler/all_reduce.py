"""Turns a program's sums over ranks into a few all-reduces, in one order for all ranks."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from mininet.compiler import ops
from mininet.compiler.ops import RankSum, Updates, Value
from mininet.compiler.rewrite import ancestors, rebuilt, remade
from mininet.compiler.sums import last_linear

# Enough to hide a call's latency, and little enough to start early in the backward pass.
BUCKET_BYTES = 4 << 20
_MOST_MEMBERS = 48  # of one bucket


@dataclass(frozen=True)
class AllReduce(ops.MultiOutput):
    """Each of its first `count` operands, summed over the ranks.

    One more result is a token, which the next one takes, so that no schedule can reorder them.
    """

    count: int
    urgent: bool  # whether another sum waits for it, and not just the update

    def pairs(self, inputs: Sequence[Any], outputs: Sequence[Any]) -> list[tuple[Any, Any]]:
        """Each operand of its launch with its sum."""
        made = dict(zip(self.picked, outputs, strict=True))
        return [(inputs[n], made[n]) for n in range(self.count)]


def over_ranks(updates: Mapping[Value, Value]) -> Updates:
    """Every sum over rows takes in those of the other ranks too."""

    def rule(value: Value, inputs: tuple[Value, ...]) -> Value:
        made = remade(value, inputs)
        return ops.rank_sum(made) if value.sums_rows else made

    return dict(zip(updates, rebuilt(list(updates.values()), rule), strict=True))


def in_buckets(results: list[Value]) -> list[Value]:
    """A rank first adds up its own terms, so a weight that is used many times travels once."""
    values = ancestors(results)
    if not (seeds := {x for x in values if x.op == RankSum()}):
        return results
    sums, linear, ready = last_linear(values, set(results), seeds)
    own: dict[Value, Value] = {}  # of a value that is linear in the sums, this rank's term
    whole: dict[Value, Value] = {}

    def build(roots: list[Value]) -> None:
        for x in ancestors(roots, through=lambda x: x not in own):
            if x not in own:
                terms = x in linear and x not in seeds
                inputs = tuple(own[y] if terms else whole.get(y, own[y]) for y in x.inputs)
                own[x] = inputs[0] if x in seeds else remade(x, inputs)

    token: list[Value] = []
    for members, urgent in _buckets(sums, ready, set(ancestors(x.inputs[0] for x in seeds))):
        build(members)
        with ops.made_in(members[-1].origin):
            like = [*members, ops.constant(0, np.dtype(np.uint8))]
            operands = [*(own[x] for x in members), *token]
            made = ops.multi_output(AllReduce(len(members), urgent), operands, like)
        whole |= zip(members, made, strict=False)
        token = made[-1:]
    build(results)
    return [whole.get(x, own[x]) for x in results]


def _buckets(
    sums: list[Value], ready: Mapping[Value, int], awaited: set[Value]
) -> list[tuple[list[Value], bool]]:
    """Sums that others wait for, such as batch statistics, go at once. Gradients fill buckets."""
    rounds = defaultdict(list)
    for x in sums:
        rounds[ready[x] if x in awaited else 0].append(x)
    buckets = [
        (members, bool(number))
        for number, each in rounds.items()
        for members in _filled(sorted(each, key=ready.__getitem__))
    ]
    return sorted(buckets, key=lambda bucket: (ready[bucket[0][-1]], not bucket[1]))


def _filled(sums: list[Value]) -> Iterator[list[Value]]:
    members: list[Value] = []
    for x in sums:
        members.append(x)
        full = len(members) == _MOST_MEMBERS or sum(y.nbytes for y in members) >= BUCKET_BYTES
        if full or x is sums[-1]:
            yield members
            members = []
