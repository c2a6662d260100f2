"""Evaluating and predicting from a checkpoint, with the data settings of its stage."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass

import numpy as np

from mininet.backends.base import Planner
from mininet.backends.devices import open_backend
from mininet.boltzmann.missing import Missing
from mininet.checkpoints.checkpoint import Saved
from mininet.checkpoints.initial import listed_arrays
from mininet.compiler import ops
from mininet.compiler.random import Array
from mininet.data.feed import Feed
from mininet.layers.net import Net
from mininet.runtime import tasks
from mininet.runtime.budget import within_budget
from mininet.runtime.engine import Engine
from mininet.runtime.plan import Layout
from mininet.runtime.setup import Setup
from mininet.runtime.tasks import Task
from mininet.schema.graph import is_loss, owner
from mininet.training.console import Console


def evaluate(setup: Setup, saved: Saved, split: str, device: str, quiet: bool) -> dict[str, float]:
    setup.first_objective(setup.stages[saved.record.stage])

    def compile_tasks(setup: Setup, planner: Planner) -> list[Task]:
        return [tasks.evaluation(setup, setup.stages[saved.record.stage], split, planner)]

    with running(setup, saved, compile_tasks, device, quiet) as engine:
        return engine.evaluate(*engine.plan.slots)


@dataclass(frozen=True)
class Prediction:
    """Whatever is `missing` is inferred first, and the layer then reads it as if it were data."""

    setup: Setup
    saved: Saved
    layer: str
    split: str
    missing: Missing | None

    @property
    def reads(self) -> list[str]:
        graph, names = self.setup.graph, self.setup.data_needed_by(self.layer)
        if not self.missing:
            return names
        needed = {*names, *graph.data_read_by([self.missing.machine])}
        return [name for name in graph.data if name in needed and not self.missing.lacks(name)]

    def feed(self, setup: Setup) -> Feed:
        stage = setup.stages[self.saved.record.stage]
        if self.missing:
            return self.missing.feed(setup, stage, self.reads, self.split)
        return setup.feed(stage, self.reads, self.split)

    def batches(self, labels: bool, device: str, quiet: bool) -> Generator[Array, None, None]:
        with running(self.setup, self.saved, self._compile, device, quiet) as engine:
            yield from batches(self.setup, engine, self.layer, labels)

    def _compile(self, setup: Setup, planner: Planner) -> list[Task]:
        feed, layer, missing = self.feed(setup), self.layer, self.missing
        if not missing:
            return [tasks.prediction(setup, feed, [layer], planner)]
        data, batch = tasks.pass_batch(setup, feed)
        data |= missing.filled(Net(setup.graph, [missing.machine], data, batch, setup.dtype))
        x = Net(setup.graph, [layer], data, batch, setup.dtype).values[layer]
        if layer in missing.masks:
            x = missing.as_stored(setup, setup.stages[self.saved.record.stage], layer, x)
        return [tasks.pass_task(setup, tasks.outputs({layer: x}), feed, {}, planner)]


def batches(setup: Setup, engine: Engine, layer: str, labels: bool) -> Iterator[Array]:
    """Of the engine's one task. With `labels`, the classes that have the highest values."""
    names, data = np.array(class_names(setup, layer) if labels else ()), setup.labels_behind(layer)
    shape = setup.outline.values[data.name].shape[1:] if data else (-1,)
    for (batch,) in engine.predict(next(iter(engine.plan.slots)), layer):
        if labels:
            batch = batch.reshape(len(batch), *shape).argmax(axis=-1)
        yield names[batch] if len(names) else batch


def class_names(setup: Setup, layer: str) -> Sequence[str]:
    """Of the labels that the layer's values stand for, if those are text."""
    graph, size = setup.graph, setup.outline.values[layer].size
    if labelled := setup.labels_behind(layer):
        matches, size = [labelled.name], labelled.classes
    else:
        fitting = [name for name, data in graph.data.items() if data.classes == size]
        # A softmax or a dropout layer stands for the same as its input.
        near = {
            layer,
            f"{layer}.linear",
            *(graph.layers[layer].input if layer in graph.layers else ()),
        }
        losses = [x for x in graph.layers.values() if is_loss(x) and near.intersection(x.input)]
        compared = {owner(name) for loss in losses for name in loss.input}
        matches = [x for x in fitting if x in compared] or fitting
    names = setup.catalogue.class_names(matches[0]) if len(matches) == 1 else ()
    return [*names, *map(str, range(len(names), size))] if names else ()


@contextmanager
def running(
    setup: Setup,
    saved: Saved,
    compile_tasks: Callable[[Setup, Planner], Iterable[Task]],
    device: str,
    quiet: bool,
) -> Iterator[Engine]:
    """With only the parameters that the tasks read. They take turns in the rest of the memory."""

    def lay_out(setup: Setup, planner: Planner) -> Layout:
        every = list(compile_tasks(setup, planner))
        read = {name for task in every for name in task.slots}
        lasting = [x for x in setup.lasting_slots() if ops.slot_name(x) in read]
        return Layout(lasting, [[task] for task in every])

    with closing(open_backend(device, setup.options)) as backend:
        plan = within_budget(setup, backend, lay_out(setup, backend), lay_out)
        task = next(iter(plan.slots))
        arrays = saved.read({name: view.shape for name, view in plan.saved(task).items()})
        # What the model's text spells out may have been changed since.
        arrays |= {name: x for name, x in listed_arrays(setup).items() if name in arrays}
        setup.warn_of_device(backend)
        Console(quiet).say(f"{saved.label}: {task.feed.rows:,} rows on {backend.description}")
        with closing(Engine(backend, plan)) as engine:
            engine.load(task, arrays)
            arrays.clear()
            yield engine
