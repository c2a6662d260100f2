"""Runs tasks on the parameters of a checkpoint, and reads their outputs."""

import math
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
from mininet.schema import is_loss, is_metric, kind_of, owner, pb
from mininet.schema.graph import class_axis


def as_labels(
    model: CheckedModel, datasets: Datasets, layer: str, values: Iterable[Array]
) -> Iterator[Array]:
    """Yield, for each batch of a layer's values, the classes that have the highest."""
    names = np.array(class_names(model, datasets, layer))
    data = model.labels_behind(layer)
    shape = model.shape_net.values[data.name].shape[1:] if data else (-1,)
    axis = scores_axis(model, layer)
    for batch in values:
        classes = batch.argmax(axis) if axis else batch.reshape(len(batch), *shape).argmax(axis=-1)
        yield names[classes] if len(names) else classes


def scores_axis(model: CheckedModel, layer: str) -> int | None:
    """Return the axis of the classes, if the layer has their scores at several positions."""
    shape, own = model.shape_net.values[layer].shape, model.graph.layers.get(layer, pb.Layer())
    near = {layer, f"{layer}.linear", *(own.input if own.HasField("softmax") else ())}
    readers = [x for x in model.graph.layers.values() if is_loss(x) or is_metric(x)]
    axes = [class_axis(x) for x in readers if x.input[0] in near and not x.HasField("squared_loss")]
    if not axes and len(shape) == 4 and not model.labels_behind(layer):
        axes = [1]  # an image's channels, as in a net that has no loss
    axis = next(filter(None, axes), None)
    return axis if axis and 1 < shape[axis] < math.prod(shape[1:]) else None


def class_names(model: CheckedModel, datasets: Datasets, layer: str) -> Sequence[str]:
    """Return the names of the classes that a layer's values stand for, if the labels are text."""
    graph, size = model.graph, model.shape_net.values[layer].size
    if axis := scores_axis(model, layer):
        size = model.shape_net.values[layer].shape[axis]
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
    pinned = [x for x in model.graph.layers.values() if x.conv.algorithm or x.conv1d.algorithm]
    if pinned and not planner.capabilities.chooses_algorithms:
        path = (*model.graph.field_paths[pinned[0].name], kind_of(pinned[0]), "algorithm")
        place = model.spec.place(path)
        log.warning(f"{place}: algorithm has no effect: the CPU has only one.")
