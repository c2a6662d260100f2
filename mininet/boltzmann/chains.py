"""The Gibbs chains of the negative phase: fresh (CD), persistent (PCD) or tempered (PT)."""

import copy
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise

from mininet.boltzmann import ordered
from mininet.boltzmann.machine import Machine, States
from mininet.compiler import DOUBLE, INT, Batch, Updates, Value, apply, ops, slices
from mininet.schema import pb

_MOST_PHASES = 25  # each phase needs a program of its own


@dataclass(frozen=True)
class NegativePhase:
    states: States
    updates: Updates = field(default_factory=dict)
    # Each chain's weight in their mean, if the chains are separate from the batch's rows.
    mean_weights: Value | None = None
    swap_rate: Value | None = None


def sweep_phases(solver: pb.Solver) -> Iterator[tuple[pb.Solver, range]]:
    """Yield a solver for each number of Gibbs sweeps, with the range of steps that use it."""
    first = solver.sampler.gibbs_steps
    rise = (solver.sampler.final_gibbs_steps or first) - first
    count = max(1, min(abs(rise) + 1, _MOST_PHASES, solver.steps))
    starts = [solver.steps * phase // count for phase in range(count)]
    sweeps = [first + round(rise * phase / max(count - 1, 1)) for phase in range(count)]
    if every := solver.sampler.rise_every:
        after = solver.sampler.rise_after
        marks = (after + 1, *range(max(after + every, after % every), solver.steps, every))
        starts = sorted({0, *(mark for mark in marks if 0 < mark < solver.steps)})
        sweeps = [first + (start > after) * (1 + (start - after) // every) for start in starts]
    for number, (start, stop) in zip(sweeps, pairwise([*starts, 2**62]), strict=True):
        own = copy.deepcopy(solver)
        own.sampler.gibbs_steps = number
        yield own, range(start, stop)


def are_separate(sampler: pb.Sampler) -> bool:
    """Return whether persistent chains are separate from the batch's rows and micro-batches."""
    return sampler.method == pb.Sampler.PT or bool(sampler.chains)


def own_chains(batch: Batch, count: int) -> tuple[int, Value]:
    """Return how many of `count` separate chains this rank holds, and the number of its first."""
    if not batch.shard:
        return count, ops.constant(0, INT)
    shard = replace(batch.shard, global_rows=count, micro_rows=count)
    return shard.local_micro_rows, shard.offset


def chain_start(machine: Machine, data: States, sampler: pb.Sampler) -> Updates:
    """Start the persistent chains at the rows of a batch, which must have one row per chain."""
    if machine.order:
        return ordered.chain_start(machine, data)
    starts = {}
    for i, x in _origin(machine, data).items():
        if sampler.method == pb.Sampler.PT:
            rows, size = x.shape
            copies = ops.constant(0, x.dtype, (rows, sampler.temperatures, size), rows=True)
            x = ops.reshape(x, (rows, 1, size)) + copies
        starts[ops.slot(machine.chain_name(i), x.shape, x.dtype, rows=True)] = x
    return starts


def draw(machine: Machine, data: States, sampler: pb.Sampler) -> NegativePhase:
    """Sample the model's states, and return them with the updates that advance the chains."""
    if sampler.method == pb.Sampler.CD:
        states = machine.gibbs(_origin(machine, data), sampler.gibbs_steps, masks=machine.present)
        states = with_means(machine, states)
        return NegativePhase(states | {i: states[i] * x for i, x in machine.present.items()})
    if not are_separate(sampler):
        return _persistent(machine, data, sampler, machine.batch.size, rows=True)

    batch, count = machine.batch, sampler.chains or machine.batch.count
    own, first = own_chains(batch, count)
    number = ops.cast(ops.position("row", (own,), rows=False) + first, DOUBLE)
    is_real = ops.constant(1, DOUBLE, (own,))
    if own * batch.ranks > count:
        number, is_real = ops.minimum(number, count - 1), apply("less", number, count)
    own_row = ops.cast((number + 0.5) * (batch.count / count), INT)
    words = {i: ops.gather(batch.whole(x), own_row) for i, x in machine.words.items()}
    mean_weights = is_real * (1 / count)
    if batch.weights and words:  # so that both phases have the same mean number of words
        mean_weights *= ops.reshape(ops.gather(batch.whole(batch.weights), own_row), (own,))
    elif batch.weights:
        mean_weights *= batch.mean(ops.constant(1, DOUBLE, (batch.size,), rows=True))
    tempered = sampler.method == pb.Sampler.PT
    first *= sampler.temperatures if tempered else 1
    machine = replace(machine.with_words(words), batch=replace(batch, first_row=first))
    if tempered:
        return replace(_tempered(machine, data, sampler, is_real), mean_weights=mean_weights)
    return replace(_persistent(machine, data, sampler, own, rows=False), mean_weights=mean_weights)


def _origin(machine: Machine, data: States) -> States:
    second = {i: data[i] for i in machine.sides[1]}
    hidden = {i: x for i, x in second.items() if i in machine.hidden}
    return second | machine.rounded(hidden, "origin")


def with_means(machine: Machine, states: States) -> States:
    """Add the last half sweep that a short chain needs. It uses means, which are less noisy."""
    return states | {i: machine.mean(i, states) for i in machine.sides[0]}


def _persistent(
    machine: Machine, data: States, sampler: pb.Sampler, count: int, rows: bool
) -> NegativePhase:
    chains = {
        i: ops.slot(machine.chain_name(i), (count, data[i].shape[1]), data[i].dtype, rows)
        for i in machine.sides[1]
    }
    states = machine.gibbs(chains, sampler.gibbs_steps)
    updates = {chain: states[i] for i, chain in chains.items()}
    return NegativePhase(states if machine.deep else with_means(machine, states), updates)


def _tempered(machine: Machine, data: States, sampler: pb.Sampler, is_real: Value) -> NegativePhase:
    """Sweep at every temperature, then propose swaps between neighbouring temperatures.

    Steps alternate between even and odd pairs. `is_real` is 0 for chains that only pad a shard.
    """
    batch, count, levels, dtype = machine.batch, is_real.size, sampler.temperatures, data[0].dtype
    place = ops.position("row", (count * levels,), rows=False)
    chain = quotient(place, levels)
    level, copies = place - chain * levels, machine.with_words(_rows_of(machine.words, chain))

    def at(level: Value) -> Machine:
        beta = 1 - ops.cast(level, DOUBLE) * ((1 - sampler.least_beta) / (levels - 1))
        return copies.heated(ops.reshape(ops.cast(beta, dtype), (place.size, 1)))

    slots = {
        i: ops.slot(machine.chain_name(i), (count, levels, data[i].shape[1]), dtype)
        for i in machine.sides[1]
    }
    states = {i: ops.reshape(x, (place.size, x.shape[2])) for i, x in slots.items()}
    swept = at(level).gibbs(states, sampler.gibbs_steps)
    states = {i: swept[i] for i in slots}

    shifted = level + batch.step
    is_hotter = shifted - quotient(shifted, 2) * 2
    other = apply("maximum", ops.minimum(level + 1 - is_hotter * 2, levels - 1), 0)
    partner = place + other - level
    gain = at(other).log_weight(states) - at(level).log_weight(states)
    uniform = batch.uniform(machine.name, "swap", gain)
    uniform = ops.gather(uniform, place + (partner - place) * is_hotter)  # a pair shares one draw
    accepted = apply("less", apply("log", uniform), gain + ops.gather(gain, partner))
    states = _rows_of(states, place + (partner - place) * ops.cast(accepted, INT))

    swaps = accepted * (1 - ops.cast(apply("equal", other, level), DOUBLE))
    if batch.shard:
        swaps = ops.rank_sum(ops.reduce("sum", swaps * ops.gather(is_real, chain), 0, 1))
    else:
        swaps = ops.reduce("sum", swaps, 0, 1)
    offers = (sampler.chains or batch.count) * (levels - 1)
    updates = {slot: ops.reshape(states[i], slot.shape) for i, slot in slots.items()}
    cold = {i: ops.flatten(slices.cut(updates[slot], 1, 0, 1)) for i, slot in slots.items()}
    return NegativePhase(with_means(machine, cold), updates, swap_rate=swaps / offers)


def quotient(x: Value, divisor: int) -> Value:
    return ops.cast((ops.cast(x, DOUBLE) + 0.5) / divisor, INT)


def _rows_of(states: States, index: Value) -> States:
    return {i: ops.gather(x, index) for i, x in states.items()}
