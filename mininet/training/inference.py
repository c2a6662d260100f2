"""Evaluating and predicting from a checkpoint, and writing predictions out."""

import csv
import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import h5py
import numpy as np

from mininet.backends import open_backend
from mininet.backends.base import Backend
from mininet.compiler.random import Array
from mininet.errors import InputError, shown
from mininet.training.checkpoint import Saved
from mininet.training.console import Console
from mininet.training.engine import Engine
from mininet.training.files import atomically
from mininet.training.plan import Plan
from mininet.training.setup import Setup
from mininet.training.tasks import Task


@contextmanager
def loaded(
    setup: Setup,
    saved: Saved,
    device: str,
    compile_task: Callable[[Backend], Task],
    console: Console,
) -> Iterator[tuple[Engine, Task]]:
    """An engine with one task, and only the parameters that it reads."""
    with closing(open_backend(device, setup.tf32, setup.workspace)) as backend:
        task = compile_task(backend)
        used = {name: x for name, x in task.program.slots.items() if name.startswith("params/")}
        plan = Plan(setup.spec, backend, list(used.values()), [[task]])
        parameters = saved.read({name: slot.shape for name, slot in used.items()})
        console.say(f"{saved.label}: {task.feed.rows:,} rows on {backend.description}")
        engine = Engine(backend, plan)
        engine.load(task, parameters)
        yield engine, task


def check_output(path: Path) -> None:
    if path.suffix.lower() not in _WRITERS:
        raise InputError(f"{shown(path)}: end the output's name with one of {', '.join(_WRITERS)}.")
    if not path.parent.is_dir():
        raise InputError(f"the folder {shown(path.parent)} does not exist. Make it first.")


def write_rows(path: Path, name: str, rows: int, batches: Iterable[Array]) -> None:
    """Batch by batch, so that the whole is never in memory."""
    with atomically(path) as partial:
        _WRITERS[path.suffix.lower()](partial, name, rows, batches)


def _write_npy(path: Path, name: str, rows: int, batches: Iterable[Array]) -> None:
    npy: Any = np.lib.format
    with path.open("wb") as file:
        for batch in batches:
            if not file.tell():
                header = npy.header_data_from_array_1_0(batch) | {"shape": (rows, *batch.shape[1:])}
                npy.write_array_header_1_0(file, header)
            file.write(batch.tobytes())


def _write_hdf5(path: Path, name: str, rows: int, batches: Iterable[Array]) -> None:
    with path.open("w+b") as raw, h5py.File(raw, "w") as file:
        done = 0
        for batch in batches:
            dataset = file.require_dataset(name, (rows, *batch.shape[1:]), batch.dtype)
            dataset[done : done + len(batch)] = batch
            done += len(batch)


def _write_csv(path: Path, name: str, rows: int, batches: Iterable[Array]) -> None:
    with path.open("w", newline="") as file:
        for batch in batches:
            csv.writer(file).writerows(batch.reshape(-1, math.prod(batch.shape[1:])).astype(str))


_WRITERS = {".npy": _write_npy, ".h5": _write_hdf5, ".csv": _write_csv}
