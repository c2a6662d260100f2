"""Evaluating and predicting from a checkpoint, with the data settings of its stage."""

from collections.abc import Generator
from contextlib import closing

from mininet.backends import open_backend
from mininet.backends.base import Backend
from mininet.compiler.random import Array
from mininet.training import tasks
from mininet.training.checkpoint import Saved
from mininet.training.console import Console
from mininet.training.engine import Engine
from mininet.training.plan import Plan
from mininet.training.setup import Setup
from mininet.training.tasks import Task


def evaluate(setup: Setup, saved: Saved, split: str, device: str, quiet: bool) -> dict[str, float]:
    with closing(open_backend(device, setup.tf32, setup.workspace)) as backend:
        task = tasks.evaluation(setup, setup.stages[saved.record.stage], split, backend)
        return _engine(setup, saved, backend, task, quiet).evaluate(task)


def predict(
    setup: Setup, saved: Saved, layer: str, split: str, labels: bool, device: str, quiet: bool
) -> Generator[Array, None, None]:
    with closing(open_backend(device, setup.tf32, setup.workspace)) as backend:
        task = tasks.prediction(setup, setup.stages[saved.record.stage], split, layer, backend)
        for batch in _engine(setup, saved, backend, task, quiet).predict(task):
            yield batch.reshape(len(batch), -1).argmax(axis=1) if labels else batch


def count_rows(setup: Setup, saved: Saved, layer: str, split: str) -> int:
    stage = setup.stages[saved.record.stage]
    return setup.feed(stage, setup.graph.data_read_by([layer]), split).rows


def _engine(setup: Setup, saved: Saved, backend: Backend, task: Task, quiet: bool) -> Engine:
    """With one task, and only the parameters that it reads."""
    used = {name: slot for name, slot in task.program.slots.items() if name.startswith("params/")}
    plan = Plan(setup.spec, backend, list(used.values()), [[task]])
    parameters = saved.read({name: slot.shape for name, slot in used.items()})
    Console(quiet).say(f"{saved.label}: {task.feed.rows:,} rows on {backend.description}")
    engine = Engine(backend, plan)
    engine.load(task, parameters)
    return engine
