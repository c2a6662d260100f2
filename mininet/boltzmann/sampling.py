"""Draws from a Boltzmann machine, freely or with some of its inputs clamped."""

from collections.abc import Generator
from dataclasses import replace
from functools import partial

from mininet.backends.base import Planner
from mininet.boltzmann import stack
from mininet.boltzmann.long_chains import LongChains
from mininet.boltzmann.machine import machines_of
from mininet.boltzmann.missing import Masks, Missing, chosen_machine
from mininet.checkpoints.checkpoint import Saved
from mininet.checkpoints.running import batches, running
from mininet.compiler import Array, ops
from mininet.data.sources.datasets import Datasets
from mininet.errors import InputError, Say, suggest
from mininet.runtime import CheckedModel, Task, tasks

_MOST = 10**9


class Sampling:
    """A request for samples. `given` inputs come from the test split, repeated as needed."""

    def __init__(
        self,
        model: CheckedModel,
        datasets: Datasets,
        saved: Saved,
        machine: str | None,
        layer: str | None,
        given: list[str],
        masks: Masks,
    ) -> None:
        for name in masks:
            if masks[name] is None or name not in given:
                remedy = f"Give --data {name}=PATH and --missing {name}=MASK together, or neither."
                raise InputError(f'"{name}" is sampled wherever it is not given. {remedy}')
        named = [layer] if layer and layer in model.graph.data else []
        machine, stage = chosen_machine(model, saved, machine, [*given, *named])
        leaves = {leaf.name for leaf in stack.leaves(machines_of(model.shape_net)[machine])}
        inputs = [name for name in [*model.graph.data, *model.shape_net.values] if name in leaves]
        free = [name for name in inputs if name not in given or name in masks]
        if not free:
            remedy = "Leave one out, or mark the cells to draw with --missing NAME=MASK."
            raise InputError(f'every input of "{machine}" is given. {remedy}')
        if layer is not None and layer not in inputs:
            raise InputError(f'"{layer}" is not an input of "{machine}". {suggest(layer, inputs)}')
        absent = dict.fromkeys(x for x in model.graph.data_read_by([machine]) if x not in given)
        self.model, self.datasets, self.saved, self.layer = model, datasets, saved, layer or free[0]
        self.stage, self.given = model.stages.index(stage), given
        self.missing = Missing(machine, {**absent, **masks})

    def draw(
        self, count: int, sweeps: int, means: bool, device: str, say: Say
    ) -> Generator[Array, None, None]:
        for name, number in [("count", count), ("number of sweeps", sweeps)]:
            if not 1 <= number <= _MOST:
                raise InputError(f"the {name} is {number}. Give one from 1 to {_MOST:,}.")
        compile_tasks = partial(self._compile, count, sweeps, means)
        as_labels = bool(self.model.labels_behind(self.layer)) and not means
        with running(self.model, self.saved, compile_tasks, device, say) as executor:
            yield from batches(self.model, self.datasets, executor, self.layer, as_labels)

    def _compile(
        self, count: int, sweeps: int, means: bool, model: CheckedModel, planner: Planner
    ) -> list[Task]:
        stage, chains = model.stages[self.stage], LongChains(sweeps)
        feed = self.missing.feed(model, self.datasets, stage, self.given, "test")
        if feed.rows > count:
            remedy = f"Each is for one sample, so pass --count {feed.rows}, or give fewer."
            raise InputError(f"{feed.inputs[0].table.label} has {feed.rows:,} rows. {remedy}")
        feed = replace(feed, count=count, batch_size=min(feed.batch_size, count))
        net = tasks.one_pass(model, feed, [self.missing.machine])
        machine, given = machines_of(net)[self.missing.machine], self.missing.given(net)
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
        result = {self.layer: self.missing.as_stored(model, stage, self.layer, x)}
        return [chains.task(model, feed, {states[i]: swept[i] for i in states}, result, planner)]
