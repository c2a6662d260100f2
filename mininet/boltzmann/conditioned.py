"""A batch of chains of a machine, at some temperature and with some of its inputs given."""

import math
from dataclasses import replace

from mininet.boltzmann import stack
from mininet.boltzmann.chains import quotient
from mininet.boltzmann.clamps import clamped
from mininet.boltzmann.long_chains import LongChains
from mininet.boltzmann.machine import States, machines_of
from mininet.boltzmann.missing import Missing
from mininet.boltzmann.units import DoubleRectified, Real
from mininet.compiler import Updates, Value, ops, slices
from mininet.data.feed import Feed
from mininet.runtime import CheckedModel, tasks


class Conditioned:
    """Each row of the feed has `copies` chains, which lie together.

    A temperature divides the whole energy. Real-valued states are measured in the deviation that
    they then have, so that it changes only the weights and the biases, each by one of `factors`.
    """

    def __init__(
        self,
        model: CheckedModel,
        feed: Feed,
        missing: Missing,
        temperature: float = 1,
        copies: int = 1,
    ) -> None:
        data, batch = tasks.pass_batch(model, feed)
        if copies > 1:
            batch = replace(batch, size=batch.size * copies, first_row=batch.first_row * copies)
            row = quotient(ops.position("row", (batch.size,)), copies)
            data = {name: ops.gather(x, row) for name, x in data.items()}
            batch = replace(batch, known={k: ops.gather(x, row) for k, x in batch.known.items()})
        self.net = model.net([missing.machine], data, batch)
        machine, self._given = machines_of(self.net)[missing.machine], missing.given(self.net)
        seen, self.hidden_clamps = stack.evidence(machine, self._given), missing.hidden_clamps
        machine = clamped(machine, self.hidden_clamps)
        self.machine, self.rows = seen.applied_to(machine), next(iter(machine.visible.values()))

        wider = math.sqrt(temperature)
        self._scales = scales = [wider if isinstance(x.units, Real) else 1 for x in machine.groups]
        products = [scales[edge.lower] * scales[edge.upper] for edge in machine.edges]
        self.factors = [x / temperature for x in [*products, *scales]]
        for _ in (x for x in machine.groups if isinstance(x.units, DoubleRectified)):
            self.factors += [1, 1, 1 / wider]  # its gap is a kind of bias
        self.cooled = self.machine.with_parameters(
            [x * factor for x, factor in zip(machine.parameters, self.factors, strict=True)]
        )
        self.seen = replace(seen, states={i: x * (1 / scales[i]) for i, x in seen.states.items()})

    def noise(self) -> States:
        machine, groups = self.machine, range(len(self.machine.groups))
        return {i: machine.sample(i, machine.zeros(i, self.rows), "start") for i in groups}

    def clamps(self, chains: LongChains) -> tuple[States, States]:
        """Return slots for the `given` and `known` arguments of `Machine.gibbs`."""
        return chains.all_carried(self.seen.states), chains.all_carried(self.seen.known)

    def sweep(self, chains: LongChains, states: States) -> Updates:
        """Return the updates that advance the slots of all the groups' states by one sweep."""
        given = self.clamps(chains)
        swept = chains.sweeping(self.cooled).gibbs(states, 1, *given)
        return {slot: swept[i] for i, slot in states.items()}

    def features(self, states: States) -> Value:
        """Return the means of the first hidden layer, and of every second one from it."""
        hidden = [i for i in self.machine.sides[0] if i in self.machine.hidden]
        return slices.concat([self.cooled.mean(i, states) for i in hidden], 1)

    def input(self, name: str, states: States, means: bool) -> Value:
        """Return an input at the bottom of the stack, given the states of all the groups."""
        if means:
            states = {i: self.cooled.mean(i, states) for i in self.machine.visible}
            states = self.seen.laid_over(states)
        states = {i: x * self._scales[i] for i, x in states.items()}
        x = stack.descend(self.machine, states, self._given, sampling=not means)[name]
        return ops.reshape(x, self.net.values[name].shape)
