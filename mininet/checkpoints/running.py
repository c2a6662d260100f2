"""Runs tasks on the parameters of a checkpoint, and reads their outputs."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager

import numpy as np

from mininet.backends.base import Planner
from mininet.backends.devices import open_backend
from mininet.checkpoints.checkpoint import Saved
from mininet.checkpoints.initial import listed_arrays
from mininet.compiler import Array, ops
from mininet.data.sources.datasets import Datasets
from mininet.errors import Say, log
from mininet.runtime import CheckedModel, Executor, MemoryPlan, Task, within_budget
from mininet.schema import is_loss, owner


def as_labels(
    model: CheckedModel, datasets: Datasets, layer: str, values: Iterable[Array]
) -> Iterator[Array]:
    """Yield, for each batch of a layer's values, the classes that have the highest."""
    names = np.array(class_names(model, datasets, layer))
    data = model.labels_behind(layer)
    shape = model.shape_net.values[data.name].shape[1:] if data else (-1,)
    for batch in values:
        classes = batch.reshape(len(batch), *shape).argmax(axis=-1)
        yield names[classes] if len(names) else classes


def class_names(model: CheckedModel, datasets: Datasets, layer: str) -> Sequence[str]:
    """Return the names of the classes that a layer's values stand for, if the labels are text."""
    graph, size = model.graph, model.shape_net.values[layer].size
    if labelled := model.labels_behind(layer):
        matches, size = [labelled.name], labelled.classes
    else:
        fitting = [name for name, data in graph.data.items() if data.classes == size]
        # A softmax or a dropout layer stands for the same classes as its input.
        inputs = graph.layers[layer].input if layer in graph.layers else ()
        near = {layer, f"{layer}.linear", *inputs}
        losses = [x for x in graph.layers.values() if is_loss(x) and near.intersection(x.input)]
        compared = {owner(name) for loss in losses for name in loss.input}
        matches = [x for x in fitting if x in compared] or fitting
    names = datasets.class_names(matches[0]) if len(matches) == 1 else ()
    return [*names, *map(str, range(len(names), size))] if names else ()


@contextmanager
def running(
    model: CheckedModel,
    saved: Saved,
    compile_tasks: Callable[[CheckedModel, Planner], Iterable[Task]],
    device: str,
    say: Say,
) -> Iterator[Executor]:
    """Open an executor for the tasks, and load only the parameters that they read.

    The tasks run one at a time, so they share the rest of the memory.
    """

    def least_plan(model: CheckedModel, planner: Planner) -> MemoryPlan:
        every = list(compile_tasks(model, planner))
        read = {name for task in every for name in task.slots}
        lasting = [x for x in model.lasting_slots() if ops.slot_name(x) in read]
        return MemoryPlan(lasting, [[task] for task in every], planner)

    with closing(open_backend(device, model.options)) as backend:
        plan = within_budget(model, backend, least_plan(model, backend), least_plan)
        task = next(iter(plan.slots))
        arrays = saved.read({name: view.shape for name, view in plan.saved(task).items()})
        # Values listed in the model's text win, since they may have changed after saving.
        arrays |= {name: x for name, x in listed_arrays(model).items() if name in arrays}
        warn_of_device(model, backend)
        say(f"{saved.label}: {task.feed.rows:,} rows on {backend.description}")
        with closing(Executor(backend, plan)) as executor:
            executor.load(task, arrays)
            arrays.clear()
            yield executor


def warn_of_device(model: CheckedModel, planner: Planner) -> None:
    """Warn of the model's settings that this device cannot follow."""
    if model.options.precision == "BFLOAT16" and not planner.capabilities.bfloat16:
        problem = "BFLOAT16 needs a GPU of compute capability 8.0 or later"
        log.warning(f"{model.spec.place(('precision',))}: {problem}; using float32.")
    pinned = [layer.name for layer in model.layers_of("conv") if layer.conv.algorithm]
    if pinned and not planner.capabilities.chooses_algorithms:
        place = model.spec.place((*model.graph.field_paths[pinned[0]], "conv", "algorithm"))
        log.warning(f"{place}: algorithm has no effect: the CPU has only one.")
