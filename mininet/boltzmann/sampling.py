"""Draws from a Boltzmann machine, freely or with some of its inputs clamped."""

from collections.abc import Generator
from dataclasses import dataclass, replace

from mininet.backends.base import Planner
from mininet.boltzmann import stack
from mininet.boltzmann.long_chains import LongChains
from mininet.boltzmann.missing import Masks, Missing, chosen_machine
from mininet.checkpoints.checkpoint import Saved
from mininet.compiler import ops
from mininet.compiler.random import Array
from mininet.errors import InputError, suggest
from mininet.runtime import tasks
from mininet.runtime.setup import Setup
from mininet.runtime.tasks import Task
from mininet.training import inference

_MOST = 10**9


@dataclass(frozen=True)
class Sampling:
    """The `given` inputs are read from the test split, whose rows repeat as far as needed."""

    setup: Setup
    saved: Saved
    stage: int
    missing: Missing
    given: list[str]
    layer: str

    @classmethod
    def of(
        cls,
        setup: Setup,
        saved: Saved,
        machine: str | None,
        layer: str | None,
        given: list[str],
        masks: Masks,
    ) -> "Sampling":
        for name in masks:
            if masks[name] is None or name not in given:
                remedy = f"Give --data {name}=PATH and --missing {name}=MASK together, or neither."
                raise InputError(f'"{name}" is sampled wherever it is not given. {remedy}')
        named = [layer] if layer and layer in setup.graph.data else []
        machine, stage = chosen_machine(setup, saved, machine, [*given, *named])
        leaves = {leaf.name for leaf in stack.leaves(setup.outline.machines[machine])}
        inputs = [name for name in [*setup.graph.data, *setup.outline.values] if name in leaves]
        free = [name for name in inputs if name not in given or name in masks]
        if not free:
            remedy = "Leave one out, or mark the cells to draw with --missing NAME=MASK."
            raise InputError(f'every input of "{machine}" is given. {remedy}')
        if layer is not None and layer not in inputs:
            raise InputError(f'"{layer}" is not an input of "{machine}". {suggest(layer, inputs)}')
        absent = dict.fromkeys(x for x in setup.graph.data_read_by([machine]) if x not in given)
        missing = Missing(machine, {**absent, **masks})
        return cls(setup, saved, setup.stages.index(stage), missing, given, layer or free[0])

    def draw(
        self, count: int, sweeps: int, means: bool, device: str, quiet: bool
    ) -> Generator[Array, None, None]:
        for name, number in [("count", count), ("number of sweeps", sweeps)]:
            if not 1 <= number <= _MOST:
                raise InputError(f"the {name} is {number}. Give one from 1 to {_MOST:,}.")

        def compile_tasks(setup: Setup, planner: Planner) -> list[Task]:
            return [self._task(setup, count, sweeps, means, planner)]

        as_labels = bool(self.setup.labels_behind(self.layer)) and not means
        with inference.running(self.setup, self.saved, compile_tasks, device, quiet) as engine:
            yield from inference.batches(self.setup, engine, self.layer, as_labels)

    def _task(self, setup: Setup, count: int, sweeps: int, means: bool, planner: Planner) -> Task:
        stage, chains = setup.stages[self.stage], LongChains(sweeps)
        feed = self.missing.feed(setup, stage, self.given, "test")
        if feed.rows > count:
            remedy = f"Each is for one sample, so pass --count {feed.rows}, or give fewer."
            raise InputError(f"{feed.inputs[0].table.label} has {feed.rows:,} rows. {remedy}")
        feed = replace(feed, count=count, batch_size=min(feed.batch_size, count))
        net = tasks.one_pass(setup, feed, [self.missing.machine])
        machine, given = net.machines[self.missing.machine], self.missing.given(net)
        seen = stack.evidence(machine, given)
        machine, rows = seen.applied_to(machine), next(iter(machine.visible.values()))

        with ops.made_in(ops.Origin(machine.name)):
            groups = range(len(machine.groups))
            noise = {i: machine.sample(i, machine.zeros(i, rows), "start") for i in groups}
            states = chains.all_carried(noise)
            clamped = chains.all_carried(seen.states), chains.all_carried(seen.known)
            swept = chains.sweeping(machine).gibbs(states, 1, *clamped)
            last = states
            if means:
                last = seen.laid_over({i: machine.mean(i, states) for i in machine.visible})
            x = stack.descend(machine, last, given, sampling=not means)[self.layer]
            x = ops.reshape(x, net.values[self.layer].shape)
        result = {self.layer: self.missing.as_stored(setup, stage, self.layer, x)}
        return chains.task(setup, feed, {states[i]: swept[i] for i in states}, result, planner)
