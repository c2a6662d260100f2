"""mininet's side: the programs and the loop of `mininet train`, without its files."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

import numpy as np

from mininet import Model
from mininet.backends.base import Backend
from mininet.backends.devices import open_backend
from mininet.boltzmann import partition
from mininet.checkpoints.initial import initial_slots
from mininet.compiler import ops
from mininet.compiler.random import Array, row_order
from mininet.data.feed import Feed
from mininet.runtime.bare import Bare
from mininet.runtime.engine import Engine
from mininet.runtime.plan import Layout, Plan
from mininet.runtime.setup import Setup
from mininet.tools import benchmark
from mininet.tools.timing import step_time
from mininet.training.console import Console
from mininet.training.job import Job
from speed.works import AIS_RUNS, AIS_SWEEPS, Given, Kind, Trial, timer

Contest = Iterator[tuple[Given, Trial]]


@contextmanager
def entered(kind: Kind, model: Model, device: str) -> Contest:
    if kind == "layer":
        setup, ends = benchmark.prepare(model._spec, {}, Console(quiet=True))
    else:
        setup = model._setup()
    with closing(open_backend(device, setup.options)) as backend:
        if kind == "layer":
            yield _passes(setup, ends, backend)
        else:
            yield from (
                _annealing(setup, backend) if kind == "annealing" else _steps(kind, setup, backend)
            )


def _unprefixed(slots: dict[str, Array], prefix: str) -> dict[str, Array]:
    return {name.removeprefix(prefix): x for name, x in slots.items() if name.startswith(prefix)}


def _steps(kind: Kind, setup: Setup, backend: Backend) -> Contest:
    """The outputs are the gradients that the first step followed, weight decay included."""
    job = Job(setup, backend)
    (stage,), plan = job.stages, job.plan(backend)
    task, rate = stage.training.step, stage.stage.solver.learning_rate
    with closing(Engine(backend, plan)) as engine:
        engine.load(task, initial_slots(setup))
        engine.begin(stage.training, 0)
        before = dict(engine.saved_slots(task))
        list(engine.run(task, range(1)))
        start, end = (_unprefixed(x, "params/") for x in (before, dict(engine.saved_slots(task))))
        outputs = {name: (x - end[name]) / rate for name, x in start.items()}

        feed = task.feed
        rows, *labels = (x.table.take(np.arange(feed.rows)) for x in feed.inputs)
        rows = rows.reshape(-1, *feed.inputs[0].shape) * np.float32(feed.inputs[0].settings.scale)
        tables = [rows, *(x.ravel().astype(np.int64) for x in labels)]
        first = row_order(feed.order_key, feed.rows, 0, feed.batch_size)
        chains = _unprefixed(before, "state/chains/")
        trial = Trial("mininet", outputs, lambda x: step_time(engine, stage, x), plan.planned)
        yield Given(kind, setup.spec.model, start, chains, tables, first), trial


def _annealing(setup: Setup, backend: Backend) -> Contest:
    """The output is the runs' mean log weight, beyond the base's own."""
    (name,), start = setup.outline.machines, initial_slots(setup)
    task = partition.annealing(setup, name, Feed([], AIS_RUNS, count=AIS_RUNS), AIS_SWEEPS, backend)
    parameters = _unprefixed(start, "params/")
    base = {"pixels": parameters["h1/visible_bias"] - 0.1, "h1": parameters["h1/bias"] - 0.1}
    with closing(Engine(backend, Plan(Layout(setup.lasting_slots(), [[task]]), None))) as engine:
        engine.load(task, start | {f"{partition.BASE}{n}": x for n, x in enumerate(base.values())})

        def anneal() -> Array:
            ((logs,),) = engine.predict(task, partition.LOG_WEIGHT)
            return logs

        gain = anneal().mean() - sum(np.logaddexp(0, x).sum() for x in base.values())
        trial = Trial("mininet", {"gain": gain}, timer(anneal, lambda: None, AIS_SWEEPS))
        yield Given("annealing", setup.spec.model, parameters, base), trial


def _passes(setup: Setup, ends: list[str], backend: Backend) -> tuple[Given, Trial]:
    """As `mininet bench` runs a model without a loss. Images are channels-last."""
    updates = benchmark.both_ways(setup, ends, setup.stages[0].rows_at_once)
    bare, known, draw = Bare(backend, updates), initial_slots(setup), np.random.default_rng(0)

    def content(slot: ops.Value) -> Array:
        if (name := ops.slot_name(slot)) not in known:
            known[name] = draw.random(slot.shape, np.float32) - 0.5
        return known[name]

    bare.load(content)
    seconds = timer(backend.bind(bare.launches), lambda: backend.wait(backend.mark()))
    maps, images, filters = map(bare.get, updates)
    outputs = {"maps": maps[-1], "images": images[-1], "filters": filters}
    given = Given("layer", setup.spec.model, _unprefixed(known, "params/"), known)
    return given, Trial("mininet", outputs, seconds, bare.size)
