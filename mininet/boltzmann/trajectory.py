"""Training in equilibrium, with weighted chains that follow the machine from an exact start.

F is the free energy of a chain's state, with the first hidden layer and every second one from it
summed out. The distance between two machines is the weighted standard deviation, over the chains,
of their difference in F.

The chains sample the anchor, a smoothed copy of the parameters. It starts as the machine without
its weights, whose samples and log Z are exact. In each step:

1. The chains make `gibbs_steps` sweeps in the anchor.
2. For the gradient, each chain is also weighted by exp(F(anchor) - F(machine)).
3. The solver's update is shrunk, if need be, to a distance of 0.1. That limit falls to 0 as the
   machine's distance d from the anchor goes from 1 to 2.

After every fifth step:

1. The chains sweep again, since the last update came from their present states and would bias
   their weights.
2. The anchor moves the fraction d**2 / 2 of the way to the machine, but at least 0.03 of the way
   and at most a distance of 0.5. Each chain's log weight gains the fall in its F. The smoothing
   keeps the solver's noise out of these weights, where it would add up.
3. If the effective sample size is under 0.8 of the chains, they are resampled systematically.
4. A second population of the same size, the witnesses, does the same. The witnesses take no part
   in the gradient, which would bias the mean of their weights, so that mean gives the metric's
   log Z.
5. The anchor becomes a rung of the ladder if it has moved one spacing, at first 0.5, since the last
   rung. A full ladder drops every other rung and doubles the spacing.

Ranks divide the chains and resample them together, so they match one process up to rounding.

None of this needs an op of its own. Resampling's running sum and search are each log2(chains)
gathers, a choice is a multiplication by 0 or 1, and the ladder is thinned through a table of row
numbers. So the host decides nothing, and every back end that has the plain ops can run it.
"""

import copy
from dataclasses import dataclass, replace
from functools import cached_property

from mininet.boltzmann import populations
from mininet.boltzmann.chains import NegativePhase, own_chains, with_means
from mininet.boltzmann.ladder import Ladder, between
from mininet.boltzmann.machine import Machine, States
from mininet.compiler import DOUBLE, INT, Updates, Value, apply, ops, substitute
from mininet.schema import Stage, pb

FOLLOW_EVERY = 5  # steps between moves of the anchor
_LEAST_CHAINS = 1000  # by default
# These three are distances, as the ladder measures them.
_LONGEST_STEP = 0.1
_LONGEST_MOVE = 0.5  # of the anchor
_LONGEST_LEAD = 2  # the machine waits for an anchor that is this far behind

_LEAST_RATE = 0.03  # the least share of its lag that the anchor makes up in a move


def chain_count(solver: pb.Solver) -> int:
    return solver.sampler.chains or max(solver.batch_size * solver.accumulate, _LEAST_CHAINS)


def stateless(stage: Stage) -> Stage:
    """Return the stage without the metric that needs a running stage's chains."""
    solver = copy.deepcopy(stage.solver)
    if solver.sampler.method == pb.Sampler.TRAJECTORY:
        solver.sampler.method = pb.Sampler.PCD
    return replace(stage, solver=solver)


@dataclass(frozen=True)
class _Population:
    """Slots for this rank's chains, and for the log weights of all ranks' chains."""

    states: States
    log_weights: Value


class Trajectory:
    def __init__(self, machine: Machine, solver: pb.Solver) -> None:
        self._count, self._sweeps = chain_count(solver), solver.sampler.gibbs_steps
        self._own, self._first = own_chains(machine.batch, self._count)
        self._machine, self._ladder = machine, Ladder.of(machine, solver.sampler.rungs)
        parameters = enumerate(machine.parameters)
        self._anchor = [ops.slot(f"state/anchor/{n}", x.shape, x.dtype) for n, x in parameters]
        self._chains = self._population("chains")

    def start(self) -> Updates:
        """Start from the machine without its weights. Its batch must have a row for each chain."""
        machine, like = self._machine, next(iter(self._machine.visible.values()))
        zeros = [ops.constant(0, x.dtype, x.shape) for x in machine.weights]
        parameters = replace(machine, weights=zeros).parameters
        updates = dict(zip(self._anchor, parameters, strict=True))
        for kind in ("chains", "witnesses"):
            own = self._population(kind)
            states, log_z = populations.exact_start(self._named(machine, kind), own.states, like)
            for i, x in states.items():
                updates[ops.slot(ops.slot_name(own.states[i]), x.shape, x.dtype, rows=True)] = x
            updates[own.log_weights] = ops.broadcast_like(log_z, own.log_weights)
        return updates | self._ladder.started(parameters)

    def draw(self, total: Value | float) -> NegativePhase:
        """Advance the chains. Their weights add up to `total`, as those of the batch's rows do."""
        is_real = ops.cast(apply("less", self._numbers, self._count), DOUBLE)
        shares = ops.reshape(populations.shares(self._log_weights), (self._count,))
        return NegativePhase(
            with_means(self._machine, self._states),
            {slot: self._states[i] for i, slot in self._chains.states.items()},
            ops.stop_gradient(self._part(shares) * is_real * total),
        )

    def log_z(self) -> Value:
        """Return the witnesses' log Z of the anchor, plus the chains' ratio of the machine's."""
        anchor = populations.log_mean(self._population("witnesses").log_weights)
        before, after = map(populations.log_mean, (self._chains.log_weights, self._log_weights))
        return ops.reshape(anchor + after - before, ())

    def limited(self, changes: Updates) -> Updates:
        """Shrink the solver's changes, if they would take the machine too far from its chains."""
        now = self._machine.parameters
        moved = substitute(now, {slot: slot + change for slot, change in changes.items()})
        gain = self._gain(now, [moved[x] for x in now], self._states)
        step = populations.deviation(gain, self._log_weights)
        lead = populations.deviation(self._lead, self._chains.log_weights)
        most = ops.minimum(apply("maximum", _LONGEST_LEAD - lead, 0), 1) * _LONGEST_STEP
        factor = ops.reshape(ops.minimum(most / apply("maximum", step, 1e-30), 1), ())
        return {slot: x * ops.cast(factor, x.dtype) for slot, x in changes.items()}

    def follow(self) -> Updates:
        """Move the anchor towards the machine, and the populations and the ladder with it."""
        every = {kind: self._population(kind) for kind in ("chains", "witnesses")}
        # Sweep first. The last update came from the present states, which would bias their weights.
        swept = {kind: self._swept(own, f"follow/{kind}") for kind, own in every.items()}
        now = self._machine.parameters
        lead = self._gain(self._anchor, now, swept["chains"])
        lead = apply("maximum", populations.deviation(lead, self._chains.log_weights), 1e-30)
        rate = ops.minimum(apply("maximum", lead * lead * 0.5, _LEAST_RATE), 1)
        rate /= apply("maximum", rate * lead * (1 / _LONGEST_MOVE), 1)
        anchor = between(self._anchor, now, ops.reshape(rate, ()))

        updates = dict(zip(self._anchor, anchor, strict=True))
        for kind, own in every.items():
            log_weights = own.log_weights + self._gain(self._anchor, anchor, swept[kind])
            batch = replace(self._machine.batch, first_row=ops.constant(0, INT))
            uniform = batch.uniform(self._machine.name, f"resample/{kind}", lead)
            parents, updates[own.log_weights] = populations.resampled(
                log_weights, uniform, populations.UNEVEN
            )
            for i, slot in own.states.items():
                updates[slot] = ops.gather(self._whole(swept[kind][i]), self._part(parents))
        return updates | self._ladder.extended(anchor, ops.reshape(rate * lead, ()))

    @cached_property
    def _numbers(self) -> Value:
        """The number of each of this rank's chains among all, which padding takes past the end."""
        return ops.position("row", (self._own,), rows=False) + self._first

    @cached_property
    def _states(self) -> States:
        training = self._machine.batch.training
        return self._swept(self._chains, "step") if training else self._chains.states

    @cached_property
    def _lead(self) -> Value:
        return self._gain(self._anchor, self._machine.parameters, self._states)

    @cached_property
    def _log_weights(self) -> Value:
        """The chains' log weights as a sample of the machine itself."""
        return self._chains.log_weights + self._lead

    def _population(self, kind: str) -> _Population:
        groups = {i: self._machine.groups[i] for i in self._machine.sides[1]}
        states = {
            i: ops.slot(f"state/{kind}/{x.name}", (self._own, x.bias.size), x.bias.dtype)
            for i, x in groups.items()
        }
        return _Population(states, ops.slot(f"state/log_weights/{kind}", (1, self._count), DOUBLE))

    def _swept(self, population: _Population, role: str) -> States:
        machine = self._named(self._machine.with_parameters(self._anchor), role)
        machine = replace(machine, batch=replace(machine.batch, first_row=self._first))
        states = machine.gibbs(population.states, self._sweeps)
        return {i: states[i] for i in population.states}

    def _gain(self, old: list[Value], new: list[Value], states: States) -> Value:
        before, after = (self._machine.with_parameters(x).log_weight(states) for x in (old, new))
        return ops.reshape(self._whole(after - before), (1, self._count))

    @staticmethod
    def _named(machine: Machine, role: str) -> Machine:
        return replace(machine, name=f"{machine.name}/{role}")  # a new name gives new random draws

    def _whole(self, x: Value) -> Value:
        """Join all ranks' chains. The padding falls off the end."""
        if not self._machine.batch.shard:
            return x
        zeros = ops.constant(0, x.dtype, (self._count, *x.shape[1:]))
        return ops.rank_sum(ops.replace_rows(zeros, x, self._first))

    def _part(self, whole: Value) -> Value:
        if not self._machine.batch.shard:
            return whole
        return ops.gather(whole, ops.minimum(self._numbers, self._count - 1))
