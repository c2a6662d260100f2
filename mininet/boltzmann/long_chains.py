"""Tasks that replay one short program many times for each batch of chains."""

from dataclasses import replace

from mininet.boltzmann.machine import Machine, States
from mininet.compiler import DOUBLE, INT, Target, Updates, Value, ops
from mininet.data.feed import Feed
from mininet.runtime import CheckedModel, Pass, Task, tasks

_SWEEP = ops.slot("scratch/sweep", (), INT)  # from 1, since the start's random draws use 0


class LongChains:
    """Builds a task of three programs: a start that may read data, `count` sweeps, and outputs."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._start: Updates = {_SWEEP: ops.constant(1, INT)}
        self._halfway: Updates = {}

    def carried(self, x: Value) -> Value:
        """Return a slot that starts as `x` and keeps its value from one sweep to the next."""
        slot = ops.slot(f"scratch/carried/{len(self._start)}", x.shape, x.dtype, x.rows)
        self._start[slot] = x
        return slot

    def all_carried(self, states: States) -> States:
        return {i: self.carried(x) for i, x in states.items()}

    def halfway(self, x: Value) -> Value:
        """Return a slot that takes the value of `x` when half of the sweeps are done."""
        slot = ops.slot(f"scratch/halfway/{len(self._halfway)}", x.shape, x.dtype, x.rows)
        self._halfway[slot] = x
        return slot

    def sweeping(self, machine: Machine) -> Machine:
        """Return the machine to use in the sweep program, with new random draws for each sweep."""
        machine = machine.with_words(self.all_carried(machine.words))
        return replace(machine, batch=replace(machine.batch, step=_SWEEP))

    def progress(self, back: int = 0) -> Value:
        """Return the fraction of sweeps done after this sweep, or `back` sweeps earlier."""
        return ops.cast(_SWEEP - back, DOUBLE) / self._count

    def task(
        self,
        model: CheckedModel,
        feed: Feed,
        sweep: Updates,
        results: dict[str, Value],
        target: Target,
    ) -> Task:
        start = tasks.compiled(model, self._start, target)
        step = tasks.compiled(model, sweep | {_SWEEP: _SWEEP + 1}, target)
        end = tasks.pass_task(model, tasks.outputs(results), feed, {}, target)
        sweeps, half = [Pass(step, self._count)], self._count // 2
        if self._halfway:
            noted = Pass(tasks.compiled(model, self._halfway, target))
            sweeps = [Pass(step, half), noted, Pass(step, self._count - half)]
        return Task([Pass(start), *sweeps, *end.passes], feed)
