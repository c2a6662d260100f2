"""The chains that stand for the model in a machine's gradient: fresh, persistent or tempered."""

from dataclasses import dataclass, field, replace

from mininet.compiler import ops, slices
from mininet.compiler.ops import DOUBLE, INT, Updates, Value, apply
from mininet.layers import ordered
from mininet.layers.machine import Machine, States
from mininet.schema import mininet_pb2 as pb


@dataclass(frozen=True)
class Drawn:
    states: States
    updates: Updates = field(default_factory=dict)
    # For chains that are apart from the batch's rows: each one's share of their mean.
    shares: Value | None = None
    swap_rate: Value | None = None


def chain_start(machine: Machine, data: States, sampler: pb.Sampler) -> Updates:
    """Persistent chains begin at the rows of a batch, which must have one for each."""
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


def draw(machine: Machine, data: States, sampler: pb.Sampler) -> Drawn:
    """States of the model, and how its chains advance."""
    if sampler.method == pb.Sampler.CD:
        states = machine.gibbs(_origin(machine, data), sampler.gibbs_steps)
        return Drawn(_with_means(machine, states))
    if sampler.method == pb.Sampler.PCD and not sampler.chains:
        return _persistent(machine, data, sampler, machine.batch.size, rows=True)

    # These chains are no rows, so a step in micro-batches advances them whole, once.
    batch, count = machine.batch, sampler.chains or machine.batch.count
    number = ops.cast(ops.position("row", (count,), rows=False), DOUBLE)
    own_row = ops.cast((number + 0.5) * (batch.count / count), INT)
    words = {i: ops.gather(batch.whole(x), own_row) for i, x in machine.words.items()}
    shares = ops.constant(1 / count, DOUBLE, (count,))
    if batch.weights and words:  # or the two phases would not have the same number of words
        shares *= ops.reshape(ops.gather(batch.whole(batch.weights), own_row), (count,))
    elif batch.weights:
        shares *= batch.mean(ops.constant(1, DOUBLE, (batch.size,), rows=True))
    whole = replace(batch, first_row=ops.constant(0, INT))
    machine = replace(machine.with_words(words), batch=whole)
    if sampler.method == pb.Sampler.PT:
        return replace(_tempered(machine, data, sampler, count), shares=shares)
    return replace(_persistent(machine, data, sampler, count, rows=False), shares=shares)


def _origin(machine: Machine, data: States) -> States:
    second = {i: data[i] for i in machine.sides[1]}
    hidden = {i: x for i, x in second.items() if i in machine.hidden}
    return second | machine.rounded(hidden, "origin")


def _with_means(machine: Machine, states: States) -> States:
    """A short chain needs this last half sweep. Means are less noisy than samples would be."""
    return states | {i: machine.mean(i, states) for i in machine.sides[0]}


def _persistent(
    machine: Machine, data: States, sampler: pb.Sampler, count: int, rows: bool
) -> Drawn:
    chains = {
        i: ops.slot(machine.chain_name(i), (count, data[i].shape[1]), data[i].dtype, rows)
        for i in machine.sides[1]
    }
    states = machine.gibbs(chains, sampler.gibbs_steps)
    updates = {chain: states[i] for i, chain in chains.items()}
    return Drawn(states if machine.deep else _with_means(machine, states), updates)


def _tempered(machine: Machine, data: States, sampler: pb.Sampler, count: int) -> Drawn:
    """Sweeps at every temperature. Then neighbours offer to swap: even pairs, and next step odd."""
    levels, dtype = sampler.temperatures, data[0].dtype
    place = ops.position("row", (count * levels,), rows=False)
    chain = _quotient(place, levels)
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

    turn = level + machine.batch.step
    is_hotter = turn - _quotient(turn, 2) * 2
    other = apply("maximum", ops.minimum(level + 1 - is_hotter * 2, levels - 1), 0)
    partner = place + other - level
    gain = at(other).log_weight(states) - at(level).log_weight(states)
    luck = machine.batch.uniform(machine.name, "swap", gain)
    luck = ops.gather(luck, place + (partner - place) * is_hotter)  # one draw for both
    accepted = apply("less", apply("log", luck), gain + ops.gather(gain, partner))
    states = _rows_of(states, place + (partner - place) * ops.cast(accepted, INT))

    swaps = ops.reduce("sum", accepted * (1 - ops.cast(apply("equal", other, level), DOUBLE)), 0, 1)
    updates = {slot: ops.reshape(states[i], slot.shape) for i, slot in slots.items()}
    cold = {i: ops.flatten(slices.cut(updates[slot], 1, 0, 1)) for i, slot in slots.items()}
    return Drawn(_with_means(machine, cold), updates, swap_rate=swaps / (count * (levels - 1)))


def _quotient(x: Value, divisor: int) -> Value:
    return ops.cast((ops.cast(x, DOUBLE) + 0.5) / divisor, INT)


def _rows_of(states: States, index: Value) -> States:
    return {i: ops.gather(x, index) for i, x in states.items()}
