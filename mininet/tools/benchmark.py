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
from mininet.checkpoints.initial import initial_slots
from mininet.compiler import ops
from mininet.compiler.batch import Batch
from mininet.compiler.gradients import gradients
from mininet.compiler.ops import Shape, Updates, Value
from mininet.compiler.random import Array
from mininet.data.sources.catalogue import Arrays
from mininet.errors import InputError
from mininet.layers.net import Net
from mininet.runtime.bare import Bare
from mininet.runtime.engine import Engine
from mininet.runtime.setup import Setup
from mininet.schema import mininet_pb2 as pb
from mininet.schema.data_blocks import categories, forget_files
from mininet.schema.graph import LayerGraph, is_loss, is_machine
from mininet.schema.sizes import format_size, parse_size
from mininet.schema.spec import Spec
from mininet.schema.validate import validate_fields
from mininet.tools.timing import Times, launch_times, layer_times, seconds_of, step_time
from mininet.training.console import Console, format_table
from mininet.training.job import Job

_PARTS = ("forward", "input_gradient", "weight_gradient", "update", "total")
_STAND_IN = "stand-in-loss"


def bench(
    spec: Spec, arrays: Arrays, device: str, seconds: float, console: Console
) -> dict[str, Any]:
    if not 0 < seconds < math.inf:
        raise InputError("give a number of seconds above 0.")
    setup, ends = prepare(spec, arrays, console)
    with closing(open_backend(device, setup.options)) as backend:
        setup.warn_of_device(backend)
        console.say(f"{spec.model.name} on {backend.description}")
        return {"device": backend.name, "stages": measure(setup, ends, backend, seconds)}


def prepare(spec: Spec, arrays: Arrays, console: Console) -> tuple[Setup, list[str]]:
    """The model on made-up data, and if it has no loss, its last layers."""
    ends = _complete(spec := spec.copy())
    return _with_made_up_data(Setup.check(spec, arrays, {}, console.say)), ends


def measure(
    setup: Setup, ends: list[str], backend: Backend, seconds: float
) -> list[dict[str, Any]]:
    return (
        [_passes(setup, ends, backend, seconds)] if ends else list(_steps(setup, backend, seconds))
    )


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
    """Adds what training needs and timing does not. Returns the last layers if there is no loss."""
    model = spec.model
    validate_fields(spec)
    graph = LayerGraph(spec)
    if not model.solver.WhichOneof("length"):
        model.solver.steps = 0
    if model.stage or any(is_loss(x) or is_machine(x) for x in graph.layers.values()):
        return []
    model.layer.add(name=_STAND_IN, input=graph.ends[:1] * 2, squared_loss=pb.SquaredLoss())
    return graph.ends


def _with_made_up_data(setup: Setup) -> Setup:
    spec, draw, arrays = setup.spec.copy(), np.random.default_rng(0), {}
    rows = max(stage.rows_per_step for stage in setup.stages)
    read = setup.graph.data_read_by(setup.graph.layers)
    for data in (each for each in spec.model.data if each.name in read):
        arrays[data.name, "train"] = _made_up(draw, data, (rows, *setup.catalogue.shape(data.name)))
        if data.mean_file:
            data.ClearField("mean_file")
            data.mean.append(0)
        data.ClearField("deviation_file")
    forget_files(spec.model)
    for rows_block in (spec.model.rows, *(stage.rows for stage in spec.model.stage)):
        rows_block.Clear()
    made = Setup.check(spec, arrays, {}, lambda _: None)
    # The same work, but weights that stay put cannot diverge on such data.
    return made.with_solver("learning_rate", 0).with_solver("final_learning_rate", 0)


def _made_up(draw: np.random.Generator, data: pb.Data, shape: Shape) -> Array:
    """Labels, or values from 0 to 1 once scaled. A small scale suggests that they are bytes."""
    if categories(data):
        return draw.integers(categories(data), size=shape[:-1])
    if 1 / 256 <= data.scale <= 1 / 100:
        return draw.integers(int(1 / data.scale), size=shape, dtype=np.uint8)
    return draw.random(shape, np.float32) / np.float32(data.scale or 1)


def _steps(setup: Setup, backend: Backend, seconds: float) -> Iterator[dict[str, Any]]:
    job = Job(setup, backend)
    plan = job.plan(backend)
    with closing(Engine(backend, plan)) as engine:
        engine.load(job.stages[0].training.step, initial_slots(setup))
        for compiled in job.stages:
            whole, layers = step_time(engine, compiled, seconds), layer_times(engine, compiled)
            about = {"name": compiled.stage.name, "rows": compiled.stage.rows_per_step}
            yield about | {"memory": plan.planned} | _summary(setup, whole, layers)


def _passes(setup: Setup, ends: list[str], backend: Backend, seconds: float) -> dict[str, Any]:
    """Without a loss there is no step. Random gradients go back to every parameter and input."""
    rows = setup.stages[0].rows_at_once
    bare, asked = Bare(backend, both_ways(setup, ends, rows)), setup.spec.model.gpu_memory
    free = backend.free_memory() or 2**62
    if bare.size > (room := min(free, parse_size(asked, free) if asked else free)):
        problem = f"the passes need {format_size(bare.size)}, and there is {format_size(room)}."
        raise InputError(f"{problem} Lower --batch-size, or allow more with --gpu-memory.")
    known, draw = initial_slots(setup), np.random.default_rng(0)

    def content(slot: Value) -> Array:
        name = ops.slot_name(slot)
        return known[name] if name in known else draw.standard_normal(slot.shape, np.float32)

    bare.load(content)
    whole = seconds_of(backend, backend.bind(bare.launches), seconds)
    layers = launch_times(backend, [(bare.launches, 1)])
    return {"name": "passes", "rows": rows, "memory": bare.size} | _summary(setup, whole, layers)


def both_ways(setup: Setup, ends: list[str], rows: int) -> Updates:
    """Images come and go channels-last, as they would between other layers."""

    def stored(x: Value) -> Value:
        return ops.channels_last(x) if len(x.shape) == 4 else x

    def given(name: str, like: Value) -> Value:
        return ops.slot(name, (rows, *stored(like).shape[1:]), setup.dtype, rows=True)

    slots = {x: given(f"data/{x}", setup.outline.values[x]) for x in setup.graph.data_read_by(ends)}
    data = {name: ops.channels_first(x) if len(x.shape) == 4 else x for name, x in slots.items()}
    batch = Batch.for_training(rows, setup.spec.model.seed, ops.constant(0, ops.INT))
    net = Net(setup.graph, ends, data, batch, setup.dtype)
    outputs = [stored(net.values[name]) for name in ends]
    products = (y * given(f"seed/{x}", net.values[x]) for x, y in zip(ends, outputs, strict=True))
    total = reduce(add, (batch.total(ops.sum_each_row(x)) for x in products))
    wrt = [*slots.values(), *(each.slot for each in net.parameters if each.trained)]
    results = enumerate([*outputs, *gradients(total, wrt).values()])
    return {ops.slot(f"result/{n}", x.shape, x.dtype): x for n, x in results}


def _summary(setup: Setup, step_seconds: float, layers: dict[str, Times]) -> dict[str, Any]:
    def figures(times: Times) -> dict[str, float]:
        speed = times.operations / times.total / 1e6
        return {f"{part}_ms": getattr(times, part) for part in _PARTS} | {"gflops": speed}

    every = Times(*map(sum, zip(*map(astuple, layers.values()), strict=True)))
    # What belongs to no layer: row order, counters, metrics and the rate.
    names = {name: name for name in [*setup.graph.data, *setup.graph.layers]} | {"": "(other)"}
    return figures(every) | {
        "step_ms": step_seconds * 1e3,
        "step_gflops": every.operations / step_seconds / 1e9,
        "layers": {shown: figures(layers[x]) for x, shown in names.items() if x in layers},
    }
