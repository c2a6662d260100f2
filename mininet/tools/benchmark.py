"""Times a model on made-up data of the right shapes."""

import math
from collections.abc import Iterator
from contextlib import closing
from dataclasses import astuple
from functools import reduce
from operator import add
from typing import Any

import numpy as np

from mininet.backends.base import Backend
from mininet.backends.devices import open_backend
from mininet.backends.ranks.base import ALONE, Ranks
from mininet.checkpoints.initial import initial_slots
from mininet.checkpoints.running import warn_of_device
from mininet.compiler import Array, Batch, Shape, Updates, Value, ops
from mininet.compiler.gradients import gradients
from mininet.data.sources.binding import Arrays
from mininet.data.sources.datasets import Datasets
from mininet.errors import InputError
from mininet.runtime import CheckedModel, Executor, MemoryPlan, without_inputs
from mininet.schema import LayerGraph, Spec, is_loss, is_machine, pb, validate_fields
from mininet.schema.data_blocks import categories, forget_files
from mininet.schema.graph import class_axis
from mininet.schema.sizes import format_size, parse_size
from mininet.tools.timing import Times, launch_times, layer_times, seconds_of, step_time
from mininet.training.compile import budgeted, compile_run
from mininet.training.console import Console, format_table
from mininet.training.loading import load

_PARTS = ("forward", "input_gradient", "weight_gradient", "update", "total")
_STAND_IN = "stand-in-loss"


def bench(
    spec: Spec, arrays: Arrays, device: str, seconds: float, console: Console
) -> dict[str, Any]:
    if not 0 < seconds < math.inf:
        raise InputError("give a number of seconds above 0.")
    model, datasets, ends = prepare(spec, arrays, console)
    with closing(open_backend(device, model.options)) as backend:
        warn_of_device(model, backend)
        console.say(f"{spec.model.name} on {backend.description}")
        return names_of(backend) | {"stages": measure(model, datasets, ends, backend, seconds)}


def names_of(backend: Backend) -> dict[str, Any]:
    return {"device": backend.name, "backend": backend.kind}


def prepare(
    spec: Spec, arrays: Arrays, console: Console, ranks: Ranks = ALONE
) -> tuple[CheckedModel, Datasets, list[str]]:
    """Return the model, made-up data for it, and its last layers if it has no loss."""
    ends = _complete(spec := spec.copy())
    return *_with_made_up_data(load(spec, arrays, {}, console.say)[0], ranks), ends


def measure(
    model: CheckedModel, datasets: Datasets, ends: list[str], backend: Backend, seconds: float
) -> list[dict[str, Any]]:
    if ends:
        return [_passes(model, ends, initial_slots(model, datasets), backend, seconds)]
    return list(_steps(model, datasets, backend, seconds))


def report(found: dict[str, Any]) -> Iterator[str]:
    for stage in found["stages"]:
        rows = [["layer", *(part.replace("_", " ") for part in _PARTS), "GFLOP/s"]]
        for name, times in [*stage["layers"].items(), ("all", stage)]:
            cells = (f"{ms:.3f}" if (ms := times[f"{part}_ms"]) else "" for part in _PARTS)
            rows.append([name, *cells, f"{times['gflops']:,.0f}" if times["gflops"] else ""])
        step = f"{stage['step_ms']:.3f}", f"{stage['step_gflops']:,.0f}"
        rows.append(["whole step", "", "", "", "", *step])
        title = f"{stage['name']}: {stage['rows']:,} rows, {format_size(stage['memory'])}, in ms"
        yield f"\n{title}\n{format_table(rows, text_columns=1)}"


def _complete(spec: Spec) -> list[str]:
    """Add the settings that only training needs. Return the last layers if there is no loss."""
    model = spec.model
    validate_fields(spec)
    graph = LayerGraph(spec)
    if not model.solver.WhichOneof("length"):
        model.solver.steps = 0
    if model.stage or any(is_loss(x) or is_machine(x) for x in graph.layers.values()):
        return []
    model.layer.add(name=_STAND_IN, input=graph.ends[:1] * 2, squared_loss=pb.SquaredLoss())
    return graph.ends


def _with_made_up_data(model: CheckedModel, ranks: Ranks) -> tuple[CheckedModel, Datasets]:
    spec, draw, arrays = model.spec.copy(), np.random.default_rng(0), {}
    rows = max(stage.global_rows for stage in model.stages)
    counts = {x.input[0]: x.embedding.count for x in model.layers_of("embedding")}
    counts |= {x.input[1]: 2 for x in model.graph.layers.values() if class_axis(x) is not None}
    for data in (each for each in spec.model.data if each.name in model.shapes):
        shape = (rows, *model.shapes[data.name])
        arrays[data.name, "train"] = _made_up(draw, data, shape)
        if data.name in counts and not categories(data):
            arrays[data.name, "train"] = draw.integers(counts[data.name], size=shape) / (
                data.scale or 1
            )
        if data.mean_file:
            data.ClearField("mean_file")
            data.mean.append(0)
        data.ClearField("deviation_file")
        if data.channels_last:
            arrays[data.name, "train"] = np.moveaxis(arrays[data.name, "train"], 1, -1)
    forget_files(spec.model)
    for rows_block in (spec.model.rows, *(stage.rows for stage in spec.model.stage)):
        rows_block.Clear()
    made, datasets = load(spec, arrays, {}, ranks=ranks)
    # A learning rate of 0 does the same work, but cannot diverge on made-up data.
    return made.with_solver("learning_rate", 0).with_solver("final_learning_rate", 0), datasets


def _made_up(draw: np.random.Generator, data: pb.Data, shape: Shape) -> Array:
    """Return random labels, or values that scale to 0..1. A small scale suggests bytes."""
    if categories(data):
        return draw.integers(categories(data), size=shape[:-1])
    if 1 / 256 <= data.scale <= 1 / 100:
        return draw.integers(int(1 / data.scale), size=shape, dtype=np.uint8)
    return draw.random(shape, np.float32) / np.float32(data.scale or 1)


def _steps(
    model: CheckedModel, datasets: Datasets, backend: Backend, seconds: float
) -> Iterator[dict[str, Any]]:
    run = budgeted(compile_run(model, datasets, backend), model, datasets, backend)
    with closing(Executor(backend, run.plan)) as executor:
        executor.load(run.stages[0].step, initial_slots(model, datasets))
        for compiled in run.stages:
            whole, layers = step_time(executor, compiled, seconds), layer_times(executor, compiled)
            about = {"name": compiled.stage.name, "rows": compiled.stage.global_rows}
            yield about | {"memory": run.plan.planned} | _summary(model, whole, layers)


def _passes(
    model: CheckedModel, ends: list[str], known: dict[str, Array], backend: Backend, seconds: float
) -> dict[str, Any]:
    """Time a model with no loss, by sending random gradients back to all parameters and inputs."""
    rows = model.stages[0].micro_rows
    updates, asked = both_ways(model, ends, rows), model.spec.model.gpu_memory
    task = without_inputs(updates, backend)
    plan = MemoryPlan(task.slots.values(), [[task]], backend)
    free = backend.free_memory() or 2**62
    if plan.planned > (room := min(free, parse_size(asked, free) if asked else free)):
        problem = f"the passes need {format_size(plan.planned)}, and there is {format_size(room)}."
        raise InputError(f"{problem} Lower --batch-size, or allow more with --gpu-memory.")
    draw = np.random.default_rng(0)
    with closing(Executor(backend, plan)) as executor:
        for name in sorted(task.slots.keys() - map(ops.slot_name, updates)):
            x = known[name] if name in known else draw.standard_normal(task.slots[name].shape, "f4")
            executor.load(task, {name: x})
        whole = seconds_of(backend, lambda: list(executor.run(task, range(1))), seconds)
        layers = launch_times(backend, [(plan.launches(task)[0], 1)])
    return {"name": "passes", "rows": rows, "memory": plan.planned} | _summary(model, whole, layers)


def both_ways(model: CheckedModel, ends: list[str], rows: int) -> Updates:
    """Build the forward and backward passes, with images channels-last as between other layers."""

    def stored(x: Value) -> Value:
        return ops.channels_last(x) if len(x.shape) == 4 else x

    def given(name: str, like: Value) -> Value:
        return ops.slot(name, (rows, *stored(like).shape[1:]), model.dtype, rows=True)

    reads = model.graph.data_read_by(ends)
    slots = {x: given(f"data/{x}", model.shape_net.values[x]) for x in reads}
    data = {name: ops.channels_first(x) if len(x.shape) == 4 else x for name, x in slots.items()}
    batch = Batch.for_training(rows, model.seed, ops.constant(0, ops.INT))
    net = model.net(ends, data, batch)
    outputs = [stored(net.values[name]) for name in ends]
    products = (y * given(f"seed/{x}", net.values[x]) for x, y in zip(ends, outputs, strict=True))
    total = reduce(add, (batch.total(ops.sum_each_row(x)) for x in products))
    wrt = [*slots.values(), *(each.slot for each in net.parameters if each.trained)]
    results = enumerate([*outputs, *gradients(total, wrt).values()])
    return {ops.slot(f"result/{n}", x.shape, x.dtype): x for n, x in results}


def _summary(model: CheckedModel, step_seconds: float, layers: dict[str, Times]) -> dict[str, Any]:
    def figures(times: Times) -> dict[str, float]:
        speed = times.operations / times.total / 1e6
        return {f"{part}_ms": getattr(times, part) for part in _PARTS} | {"gflops": speed}

    every = Times(*map(sum, zip(*map(astuple, layers.values()), strict=True)))
    # "(other)" is the work of no layer: row order, counters, metrics and the rate.
    names = {name: name for name in [*model.graph.data, *model.graph.layers]} | {"": "(other)"}
    return figures(every) | {
        "step_ms": step_seconds * 1e3,
        "step_gflops": every.operations / step_seconds / 1e9,
        "layers": {shown: figures(layers[x]) for x, shown in names.items() if x in layers},
    }
