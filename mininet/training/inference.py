"""Evaluating and predicting from a checkpoint, with the data settings of its stage."""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, contextmanager

import numpy as np

from mininet.backends import open_backend
from mininet.backends.base import Planner
from mininet.compiler import ops
from mininet.compiler.random import Array
from mininet.data.feed import Feed
from mininet.schema.graph import is_loss, owner
from mininet.training import tasks
from mininet.training.budget import within_budget
from mininet.training.checkpoint import Saved
from mininet.training.console import Console
from mininet.training.engine import Engine
from mininet.training.initial import listed_arrays
from mininet.training.plan import Layout
from mininet.training.setup import Setup
from mininet.training.tasks import Task


def evaluate(setup: Setup, saved: Saved, split: str, device: str, quiet: bool) -> dict[str, float]:
    def compile_task(setup: Setup, planner: Planner) -> Task:
        return tasks.evaluation(setup, setup.stages[saved.record.stage], split, planner)

    with _running(setup, saved, compile_task, device, quiet) as (engine, task):
        return engine.evaluate(task)


def predict(
    setup: Setup, saved: Saved, layer: str, split: str, labels: bool, device: str, quiet: bool
) -> Generator[Array, None, None]:
    def compile_task(setup: Setup, planner: Planner) -> Task:
        return tasks.prediction(setup, feed_for(setup, saved, layer, split), [layer], planner)

    names = np.array(class_names(setup, layer) if labels else ())
    with _running(setup, saved, compile_task, device, quiet) as (engine, task):
        for batch in engine.predict(task, layer):
            if labels:
                batch = batch.reshape(len(batch), -1).argmax(axis=1)
            yield names[batch] if len(names) else batch


def feed_for(setup: Setup, saved: Saved, layer: str, split: str) -> Feed:
    return setup.feed(setup.stages[saved.record.stage], setup.graph.data_read_by([layer]), split)


def class_names(setup: Setup, layer: str) -> Sequence[str]:
    """Of the labels that the layer's values stand for, if those are text."""
    graph, size = setup.graph, setup.outline.values[layer].size
    fitting = [name for name, data in graph.data.items() if data.classes == size]
    # A softmax or a dropout layer stands for the same as its input.
    near = {layer, *(graph.layers[layer].input if layer in graph.layers else ())}
    losses = [x for x in graph.layers.values() if is_loss(x) and near.intersection(x.input)]
    compared = {owner(name) for loss in losses for name in loss.input}
    matches = [layer] if layer in fitting else [x for x in fitting if x in compared] or fitting
    names = setup.catalogue.class_names(matches[0]) if len(matches) == 1 else ()
    return [*names, *map(str, range(len(names), size))] if names else ()


@contextmanager
def _running(
    setup: Setup,
    saved: Saved,
    compile_task: Callable[[Setup, Planner], Task],
    device: str,
    quiet: bool,
) -> Iterator[tuple[Engine, Task]]:
    """With one task, and only the parameters that it reads."""

    def lay_out(setup: Setup, planner: Planner) -> Layout:
        task = compile_task(setup, planner)
        return Layout(
            [x for x in setup.lasting_slots() if ops.slot_name(x) in task.slots], [[task]]
        )

    with closing(open_backend(device, setup.options)) as backend:
        plan = within_budget(setup, backend, lay_out(setup, backend), lay_out)
        (task,) = plan.slots
        arrays = saved.read({name: view.shape for name, view in plan.saved(task).items()})
        # What the model's text spells out may have been changed since.
        arrays |= {name: x for name, x in listed_arrays(setup).items() if name in arrays}
        setup.warn_of_device(backend)
        Console(quiet).say(f"{saved.label}: {task.feed.rows:,} rows on {backend.description}")
        with closing(Engine(backend, plan)) as engine:
            engine.load(task, arrays)
            arrays.clear()
            yield engine, task
