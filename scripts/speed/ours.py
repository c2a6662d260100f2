"""mininet's side: the programs and the loop of `mininet train`, without its files."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial

import numpy as np

from mininet import Model
from mininet.backends.base import Backend
from mininet.backends.devices import open_backend
from mininet.boltzmann import partition
from mininet.boltzmann.machine import machines_of
from mininet.checkpoints.initial import initial_slots
from mininet.compiler import ops
from mininet.compiler.ops import Array
from mininet.compiler.random import row_order
from mininet.data.feed import Feed
from mininet.data.sources.datasets import Datasets
from mininet.runtime.executor import Executor
from mininet.runtime.model import CheckedModel
from mininet.runtime.plan import MemoryPlan
from mininet.runtime.tasks import without_inputs
from mininet.tools import benchmark
from mininet.tools.timing import step_time
from mininet.training.compile import budgeted, compile_run
from mininet.training.console import Console
from speed.works import AIS_RUNS, AIS_SWEEPS, Given, Kind, Trial, timer

Contest = Iterator[tuple[Given, Trial]]


@contextmanager
def entered(kind: Kind, source: Model, device: str) -> Contest:
    if kind == "layer":
        model, datasets, ends = benchmark.prepare(source._spec, {}, Console(quiet=True))
    else:
        model, datasets = source._load()
    with closing(open_backend(device, model.options)) as backend:
        if kind == "layer":
            yield from _passes(model, ends, initial_slots(model, datasets), backend)
        elif kind == "annealing":
            yield from _annealing(model, initial_slots(model, datasets), backend)
        else:
            yield from _steps(kind, model, datasets, backend)


def _unprefixed(slots: dict[str, Array], prefix: str) -> dict[str, Array]:
    return {name.removeprefix(prefix): x for name, x in slots.items() if name.startswith(prefix)}


def _steps(kind: Kind, model: CheckedModel, datasets: Datasets, backend: Backend) -> Contest:
    """The outputs are the gradients that the first step followed, weight decay included."""
    run = budgeted(compile_run(model, datasets, backend), model, datasets, backend)
    (stage,), plan = run.stages, run.plan
    task, rate = stage.step, stage.stage.solver.learning_rate
    with closing(Executor(backend, plan)) as executor:
        executor.load(task, initial_slots(model, datasets))
        executor.begin(stage, 0)
        before = dict(executor.saved_slots(task))
        list(executor.run(task, range(1)))
        start, end = (_unprefixed(x, "params/") for x in (before, dict(executor.saved_slots(task))))
        outputs = {name: (x - end[name]) / rate for name, x in start.items()}

        feed = task.feed
        rows, *labels = (x.table.take(np.arange(feed.rows)) for x in feed.inputs)
        rows = rows.reshape(-1, *feed.inputs[0].shape) * np.float32(feed.inputs[0].settings.scale)
        tables = [rows, *(x.ravel().astype(np.int64) for x in labels)]
        first = row_order(feed.order_key, feed.rows, 0, feed.batch_size)
        chains = _unprefixed(before, "state/chains/")
        launches = (x for each in task.passes for x in each.program.launches)
        work = sum(
            x.op.multiplications([y.shape for y in x.inputs], x.outputs[0].shape) for x in launches
        )
        trial = Trial("mininet", outputs, partial(step_time, executor, stage), plan.planned, work)
        yield Given(kind, model.spec.model, start, chains, tables, first), trial


def _annealing(model: CheckedModel, start: dict[str, Array], backend: Backend) -> Contest:
    """The output is the runs' mean log weight, beyond the base's own."""
    (name,) = machines_of(model.shape_net)
    task = partition.annealing(model, name, Feed([], AIS_RUNS, count=AIS_RUNS), AIS_SWEEPS, backend)
    parameters = _unprefixed(start, "params/")
    base = {"pixels": parameters["h1/visible_bias"] - 0.1, "h1": parameters["h1/bias"] - 0.1}
    with closing(
        Executor(backend, MemoryPlan(model.lasting_slots(), [[task]], backend))
    ) as executor:
        executor.load(
            task, start | {f"{partition.BASE}{n}": x for n, x in enumerate(base.values())}
        )

        def anneal() -> Array:
            ((logs,),) = executor.predict(task, partition.LOG_WEIGHT)
            return logs

        gain = anneal().mean() - sum(np.logaddexp(0, x).sum() for x in base.values())
        trial = Trial("mininet", {"gain": gain}, timer(anneal, lambda: None, AIS_SWEEPS))
        yield Given("annealing", model.spec.model, parameters, base), trial


def _passes(
    model: CheckedModel, ends: list[str], known: dict[str, Array], backend: Backend
) -> Contest:
    """As `mininet bench` runs a model without a loss. Images are channels-last."""
    updates = benchmark.both_ways(model, ends, model.stages[0].micro_rows)
    task, draw = without_inputs(updates, backend), np.random.default_rng(0)
    plan = MemoryPlan(task.slots.values(), [[task]], backend)
    with closing(Executor(backend, plan)) as executor:
        for name in sorted(task.slots.keys() - map(ops.slot_name, updates)):
            if name not in known:
                known[name] = draw.random(task.slots[name].shape, np.float32) - 0.5
            executor.load(task, {name: known[name]})
        seconds = timer(
            lambda: list(executor.run(task, range(1))), lambda: backend.wait(backend.mark())
        )
        maps, images, filters = (executor.get(task, slot) for slot in updates)
        outputs = {"maps": maps[-1], "images": images[-1], "filters": filters}
        given = Given("layer", model.spec.model, _unprefixed(known, "params/"), known)
        yield given, Trial("mininet", outputs, seconds, plan.planned)
