"""Takes fresh populations of chains up a saved ladder, for samples and for log Z.

A population starts with exact samples of the first rung, and passes through the other rungs in
straight lines to the checkpoint's parameters. It is reweighted after every 5 sweeps, and resampled
as in training. It arrives after nine tenths of the sweeps, and is resampled to equal weights. The
last tenth lets the copies of one chain move apart.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from mininet.boltzmann import populations
from mininet.boltzmann.clamps import clamped
from mininet.boltzmann.conditioned import Conditioned
from mininet.boltzmann.ladder import Ladder, along, between
from mininet.boltzmann.long_chains import LongChains
from mininet.boltzmann.machine import Machine, States
from mininet.checkpoints.checkpoint import Damaged, Saved
from mininet.compiler import DOUBLE, Array, Updates, Value, apply, ops
from mininet.errors import log
from mininet.schema import Stage, pb

POPULATION = 500  # chains
_RUNGS = "scratch/rungs/"  # the number of a parameter follows
_SWEEPS_A_STEP = 5
_ARRIVAL = 0.9  # the share of the sweeps before the last, which part the copies of a chain
_COOLING = 0.25  # the share of those in which the temperature changes, if it does


def saved_rungs(saved: Saved, machine: Machine, stage: Stage) -> dict[str, Array]:
    """Return the machine's ladder as the slots that `annealed` reads. It is empty without one."""
    if not (shape := saved.shapes.get(ops.slot_name(Ladder.of(machine, 1).order))):
        own = stage.objectives[:1] == [machine.name] and saved.record.step
        if own and stage.solver.sampler.method == pb.Sampler.TRAJECTORY:
            problem = f'{saved.label} does not have the ladder of "{machine.name}"'
            log.warning(f"{problem}. To follow its trajectory, use stage-{stage.name}.h5.")
        return {}
    ladder = Ladder.of(machine, shape[0])
    slots = [*ladder.tables, ladder.order, ladder.count]
    *tables, order, count = saved.read({ops.slot_name(x): x.shape for x in slots}).values()
    if sorted(order.tolist()) != [*range(len(order))] or not 1 <= count <= len(order):
        raise Damaged(f'{saved.label}: the ladder of "{machine.name}" is damaged.')
    used = order[: int(count)].astype(int)
    return {f"{_RUNGS}{n}": table[used] for n, table in enumerate(tables)}


@dataclass(frozen=True)
class Annealed:
    chains: LongChains
    step: Updates
    states: States  # at the end, when all chains have one weight
    log_z: Value  # a column, by population


def annealed(batch: Conditioned, rungs: Mapping[str, Array], sweeps: int, size: int) -> Annealed:
    """Anneal the batch's chains, in populations of `size`, from the first rung to its machine."""
    each = min(sweeps, _SWEEPS_A_STEP)
    chains, machine, seen = LongChains(-(-sweeps // each)), batch.machine, batch.seen
    tables = [ops.slot(name, x.shape, batch.rows.dtype) for name, x in rungs.items()]
    cooling = _COOLING * any(factor != 1 for factor in batch.factors)
    sweeping = chains.sweeping(machine)

    def on_ladder(share: Value) -> Machine:
        found = machine.with_parameters(along(tables, machine.parameters, share))
        return clamped(found, batch.hidden_clamps)

    def at(progress: Value) -> Machine:
        done = ops.minimum(progress / _ARRIVAL, 1)
        found = on_ladder(ops.minimum(done / (1 - cooling), 1)).parameters
        if cooling:
            cold = [x * factor for x, factor in zip(found, batch.factors, strict=True)]
            found = between(found, cold, apply("maximum", 1 - (1 - done) / cooling, 0))
        return sweeping.with_parameters(found)

    first = on_ladder(ops.constant(0, DOUBLE))
    start, log_z = populations.exact_start(first, range(len(machine.groups)), batch.rows)
    states = chains.all_carried(seen.laid_over(start))
    given = batch.clamps(chains)
    zeros = ops.constant(0, DOUBLE, (batch.rows.shape[0] // size, size))
    log_weights = chains.carried(zeros + log_z)

    before, after = at(chains.progress(back=1)), at(chains.progress())
    kept = {i: x for i, x in states.items() if i in machine.sides[1] or i in seen.states}
    gain = ops.regroup(after.log_weight(kept) - before.log_weight(kept), zeros.shape)
    arrived = 1 - apply("less", chains.progress(), _ARRIVAL)
    uniform = sweeping.batch.uniform(machine.name, "resample", populations.log_mean(zeros))
    parents, evened = populations.resampled(
        log_weights + gain, uniform, arrived * size + populations.UNEVEN
    )
    swept = after.gibbs({i: ops.gather(x, parents) for i, x in kept.items()}, each, *given)
    step = {slot: swept[i] for i, slot in states.items()} | {log_weights: evened}
    return Annealed(chains, step, states, populations.log_mean(log_weights))
