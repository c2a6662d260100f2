"""Draws from a Boltzmann machine, freely or with some of its inputs clamped."""

from collections import defaultdict
from collections.abc import Generator, Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from mininet.backends.base import Planner
from mininet.boltzmann import mixing, stack
from mininet.boltzmann.clamps import checked_clamps
from mininet.boltzmann.conditioned import Conditioned
from mininet.boltzmann.ladder_annealing import POPULATION, annealed, saved_rungs
from mininet.boltzmann.long_chains import LongChains
from mininet.boltzmann.machine import States, machines_of
from mininet.boltzmann.missing import Masks, Missing, chosen_machine
from mininet.checkpoints.checkpoint import Saved
from mininet.checkpoints.running import as_labels, running
from mininet.compiler import DOUBLE, INT, Array, Value, ops
from mininet.data.feed import Feed
from mininet.data.sources.datasets import Datasets
from mininet.errors import InputError, Say, log, silently, suggest
from mininet.runtime import CheckedModel, Task

_MOST = 10**9
_COLDEST, _HOTTEST = 0.01, 100
_LEAST_POPULATION = 32
_COMPARED = 4  # populations of one given row, when their chains are few enough


@dataclass(frozen=True)
class Request:
    count: int
    sweeps: int = 1000
    means: bool = False
    temperature: float = 1
    check: bool = True  # whether chains from noise get a mixing check

    def __post_init__(self) -> None:
        for name, number in [("count", self.count), ("number of sweeps", self.sweeps)]:
            if not 1 <= number <= _MOST:
                raise InputError(f"the {name} is {number}. Give one from 1 to {_MOST:,}.")
        if not _COLDEST <= self.temperature <= _HOTTEST:
            problem = f"the temperature is {self.temperature}."
            raise InputError(f"{problem} Give one from {_COLDEST} to {_HOTTEST}.")


class Sampling:
    """A source of samples. `given` inputs come from the test split, repeated as needed."""

    def __init__(
        self,
        model: CheckedModel,
        datasets: Datasets,
        saved: Saved,
        machine: str | None,
        layer: str | None,
        given: list[str],
        masks: Masks,
        hidden: Mapping[str, Any] | None = None,
    ) -> None:
        for name in masks:
            if masks[name] is None or name not in given:
                remedy = f"Give --data {name}=PATH and --missing {name}=MASK together, or neither."
                raise InputError(f'"{name}" is sampled wherever it is not given. {remedy}')
        named = [layer] if layer and layer in model.graph.data else []
        machine, stage = chosen_machine(model, saved, machine, [*given, *named])
        leaves = {leaf.name: leaf for leaf in stack.leaves(machines_of(model.shape_net)[machine])}
        for name in (name for name, leaf in leaves.items() if leaf.omits):
            problem = f'"{name}" has `missing: OMIT`, so it has no single distribution to sample.'
            remedy = f"Use `predict --layer {name} --missing {name}=nan`, or train with INFER."
            raise InputError(f"{problem} {remedy}")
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
        clamps = checked_clamps(machines_of(model.shape_net)[machine], hidden or {})
        self.missing = Missing(machine, {**absent, **masks}, clamps)
        self.rungs = saved_rungs(saved, machines_of(model.shape_net)[machine], stage)
        self.doubt: str | None = None  # after a draw: why its chains seem not to have mixed

    @property
    def warning(self) -> str:
        problem = f"the chains have not mixed: {self.doubt}. The samples may miss or overweight"
        remedy = "" if self.rungs else ", or train with `sampler { method: TRAJECTORY }`"
        return f"{problem} parts of the machine's distribution. Raise --sweeps{remedy}."

    def draw(self, asked: Request, device: str, say: Say) -> Generator[Array, None, None]:
        found = (self._up_the_ladder if self.rungs else self._from_noise)(asked, device, say)
        with closing(found):
            labels = self.model.labels_behind(self.layer) and not asked.means
            yield from as_labels(self.model, self.datasets, self.layer, found) if labels else found

    def _from_noise(self, asked: Request, device: str, say: Say) -> Generator[Array, None, None]:
        """Give each sample a chain of its own. Pairs of other chains then check the mixing."""
        self._feed(self.model, asked)  # refuses before any work
        stage, name = self.model.stages[self.stage], self.missing.machine
        known = self.model, self.datasets, self.saved
        starts = mixing.data_starts(*known, stage, name, device) if asked.check else {}
        if asked.check and not starts:
            say("Without the training rows, the mixing check can start chains only from noise.")

        def compile_tasks(model: CheckedModel, planner: Planner) -> Iterator[Task]:
            whole, chains = self._feed(model, asked), LongChains(asked.sweeps)
            feed = replace(whole, count=asked.count, batch_size=min(whole.batch_size, asked.count))
            batch = Conditioned(model, feed, self.missing, asked.temperature)
            with ops.made_in(ops.Origin(name)):
                states = chains.all_carried(batch.noise())
                step = batch.sweep(chains, states)
            yield chains.task(model, feed, step, self._result(model, batch, states, asked), planner)
            if not asked.check:
                return
            pairs = min(-(-whole.batch_size // 2), mixing.PAIRS)
            feed = replace(whole, count=mixing.PAIRS, batch_size=pairs)
            batch = Conditioned(model, feed, self.missing, asked.temperature, copies=2)
            yield mixing.pairs_task(model, batch, feed, starts, asked.sweeps, planner)

        with running(self.model, self.saved, compile_tasks, device, say) as executor:
            samples, *checks = executor.plan.slots
            yield from (x for (x,) in executor.predict(samples, self.layer))
            for check in checks:
                executor.load(check, starts)
                parts = zip(*executor.predict(check, "halfway", "end"), strict=True)
                self.doubt = mixing.doubt_of_pairs(*map(np.concatenate, parts))

    def _up_the_ladder(self, asked: Request, device: str, say: Say) -> Generator[Array, None, None]:
        """Anneal populations, which take the given rows in turn, and take samples from each."""
        spec, rows = self.model.spec, max(self._feed(self.model, asked).rows, 1)
        if any("batch_size" in path and spec.is_changed(path) for path in spec.places):
            log.warning(f"the batch size has no effect: {POPULATION} chains are annealed at once.")
        size = max(_LEAST_POPULATION, min(POPULATION, 2 * POPULATION // rows))
        # Some rows get further populations, if only so that the check has others to compare with.
        repeats = min((_COMPARED - 1) * rows, -(-(_COMPARED - 1) * POPULATION // size))
        count = max(-(-asked.count // (rows * size)) * rows, rows + repeats)
        taken = -(-asked.count // (count // rows * rows))  # from each population

        def compile_tasks(model: CheckedModel, planner: Planner) -> Iterator[Task]:
            feed = replace(self._feed(model, asked), count=count, batch_size=POPULATION // size)
            batch = Conditioned(model, feed, self.missing, asked.temperature, copies=size)
            with ops.made_in(ops.Origin(self.missing.machine)):
                end = annealed(batch, self.rungs, asked.sweeps, size)
                x = self._result(model, batch, end.states, asked)[self.layer]
                x = ops.gather(x, _evenly_chosen(batch, feed.batch_size, size, taken))
                features = batch.features(end.states)
            results = {
                "samples": ops.regroup(x, (feed.batch_size, taken, *x.shape[1:])),
                "log_z": end.log_z,
                "features": ops.regroup(features, (feed.batch_size, size, features.shape[1])),
            }
            yield end.chains.task(model, feed, end.step, results, planner)

        compared, turn, left = defaultdict[int, list[list[Array]]](list), [], asked.count
        with running(self.model, self.saved, compile_tasks, device, silently) as executor:
            (task,), where = executor.plan.slots, executor.backend.description
            say(f"{self.saved.label}: {count:,} populations of {size} chains on {where}")
            executor.load(task, self.rungs)
            batches = executor.predict(task, "samples", "log_z", "features")
            every = (population for x in batches for population in zip(*x, strict=True))
            for number, (samples, *evidence) in enumerate(every):
                if number % rows < repeats and number < 2 * _COMPARED * rows:
                    compared[number % rows].append(evidence)
                turn.append(samples)  # a population of each row, whose samples then alternate
                if taken == 1 or len(turn) == rows:
                    found = np.stack(turn, axis=1).reshape(-1, *samples.shape[1:])[:left]
                    turn, left = [], left - len(found)
                    yield from [found] if len(found) else []
        stacked = ([np.stack(x) for x in zip(*each, strict=True)] for each in compared.values())
        self.doubt = mixing.doubt_of_populations([(x.ravel(), y) for x, y in stacked])

    def _feed(self, model: CheckedModel, asked: Request) -> Feed:
        feed = self.missing.feed(model, self.datasets, model.stages[self.stage], self.given, "test")
        if feed.rows > asked.count:
            remedy = f"Each is for one sample, so pass --count {feed.rows}, or give fewer."
            raise InputError(f"{feed.inputs[0].table.label} has {feed.rows:,} rows. {remedy}")
        return feed

    def _result(
        self, model: CheckedModel, batch: Conditioned, states: States, asked: Request
    ) -> dict[str, Value]:
        with ops.made_in(ops.Origin(self.missing.machine)):
            x = batch.input(self.layer, states, asked.means)
        return {self.layer: self.missing.as_stored(model, model.stages[self.stage], self.layer, x)}


def _evenly_chosen(batch: Conditioned, populations: int, size: int, taken: int) -> Value:
    """Return the indices of `taken` chains in each population, evenly spaced from a random one."""
    shape, machine = (populations, taken), batch.machine
    uniform = machine.batch.uniform(machine.name, "chosen", ops.constant(0, DOUBLE, (shape[0], 1)))
    place = ops.cast(ops.cast(ops.position("column", shape), DOUBLE) * size / taken, INT)
    place += ops.cast(uniform * size, INT)
    place -= ops.apply("less", size - 1, place) * size
    return ops.regroup(place + ops.position("row", shape) * size, (populations * taken,))
