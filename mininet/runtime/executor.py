"""Executes a memory plan on a back end: allocates the arena, loads data and runs the programs."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from mininet.backends.base import Backend
from mininet.compiler import Array, BatchShard, Value, ops
from mininet.data.feed import RING_ROWS
from mininet.data.ring import Ring
from mininet.runtime.plan import MemoryPlan
from mininet.runtime.step import FAULT, NO_FAULT, CompiledStage
from mininet.runtime.tasks import BATCH_NUMBER, OUTPUT, STEP, WEIGHT_SEEN, Task


class Executor:
    """Runs the tasks of one plan. Close it before closing its back end."""

    def __init__(self, backend: Backend, plan: MemoryPlan) -> None:
        self.backend, self.plan = backend, plan
        backend.allocate_in_parts(plan.planned, plan.cuts)
        plan.cache.load(backend)
        self._ring = Ring(backend, plan.cache)
        # Bind everything now: kernels and graphs take driver memory, which must not run out later.
        self._programs = {
            task: [backend.bind(*each) for each in plan.bindings(task)] for task in plan.slots
        }

    def close(self) -> None:
        self._ring.close()
        self._programs.clear()

    def clear(self, task: Task, prefix: str) -> None:
        for name, slot in task.slots.items():
            if name.startswith(prefix):
                self.set(task, slot, 0)

    def load(self, task: Task, arrays: Mapping[str, Array]) -> None:
        """Write a checkpoint's arrays to their slots. Of a sharded slot, write this rank's rows."""
        for name, array in arrays.items():
            own = array[shard.places()] if (shard := task.shards.get(name)) else array
            self.backend.write(self.plan.slots[task][name], own)

    def set(self, task: Task, slot: Value, number: float) -> None:
        view = self.plan.slots[task][ops.slot_name(slot)]
        self.backend.write(view, np.full(slot.shape, number, slot.dtype))

    def get(self, task: Task, slot: Value) -> Array:
        return self.backend.read(self.plan.slots[task][ops.slot_name(slot)])

    def begin(self, compiled: CompiledStage, step: int) -> None:
        """Start a stage afresh, after `step` steps of the run."""
        self.clear(compiled.step, "state/")
        self.set(compiled.step, STEP, step)
        self.prepare(compiled)
        if compiled.start:
            list(self.run(compiled.start, range(1)))

    def prepare(self, compiled: CompiledStage) -> None:
        """Reset a stage's scratch slots before its steps, since other stages use that memory."""
        for task in compiled.tasks:
            self.clear(task, "scratch/")
        self.set(compiled.step, FAULT, NO_FAULT)

    def saved_slots(self, task: Task, prefix: str = "") -> Iterator[tuple[str, Array]]:
        """Yield (name, array) for a checkpoint, reading each only when it is asked for.

        Sharded slots, such as chains, are gathered at once, so every rank must call this.
        """
        views = {name: x for name, x in self.plan.saved(task).items() if name.startswith(prefix)}
        read, chains = self.backend.read, {}
        for name, view in views.items():
            if shard := task.shards.get(name):
                chains[name] = self._gather_rows(shard, read(view))
        return ((name, chains.pop(name) if name in chains else read(views[name])) for name in views)

    def _gather_rows(self, shard: BatchShard, own: Array) -> Array:
        return shard.joined(self.backend.ranks.gather(own, large=True))

    def run(self, task: Task, batches: range) -> Iterator[int]:
        """Start the task on each batch, yielding its number without waiting for the device."""
        if task.feed.inputs:
            self.set(task, RING_ROWS, self.plan.cache.ring_rows(task.feed))
        starts, steps_per_graph = self._programs[task], self.plan.steps_per_graph(task)
        passes = list(zip(starts, task.passes, strict=False))
        multi_step = starts[len(task.passes) :]
        for ready in self._ring.supply(task.feed, batches):
            while multi_step and len(ready) >= steps_per_graph:
                multi_step[0]()
                yield from ready[:steps_per_graph]
                ready = ready[steps_per_graph:]
            for number in ready:
                for start, each in passes:
                    for _ in range(each.times if number in each.batches else 0):
                        start()
                yield number

    def take_metrics(self, task: Task, rows: float) -> dict[str, Any]:
        """Return each metric's mean over the rows summed so far, and reset the sums to zero."""
        for seen in (task.slots.get(f"{kind}/{WEIGHT_SEEN}") for kind in ("state", "scratch")):
            if seen:
                rows = float(self.get(task, seen)) or rows
                self.set(task, seen, 0)
        sums = {name: self.get(task, slot) for name, slot in task.metrics.items()}
        means = {name: (x if x.ndim else float(x)) / rows for name, x in sums.items()}
        for slot in task.metrics.values():
            self.set(task, slot, 0)
        return means

    def evaluate(self, task: Task) -> dict[str, Any]:
        self.clear(task, "scratch/")
        feed, rows, size = task.feed, task.feed.rows, task.feed.local_rows
        slots = [slot for metric in task.split_metrics.values() for slot in metric.values]
        own = {x: np.empty((feed.batches * size, *x.shape[1:]), x.dtype) for x in slots}
        for number in self.run(task, range(feed.batches)):
            for slot, array in own.items():
                array[number * size :][:size] = self.get(task, slot)
        shard = feed.shard and replace(feed.shard, global_rows=rows)
        whole = {x: self._gather_rows(shard, own[x]) if shard else own[x][:rows] for x in own}
        return self.take_metrics(task, rows) | {
            name: metric.compute(*(whole[slot] for slot in metric.values))
            for name, metric in task.split_metrics.items()
        }

    def predict(self, task: Task, *names: str) -> Iterator[list[Array]]:
        """Yield the named outputs batch by batch, without the padding rows."""
        feed = task.feed
        self.set(task, BATCH_NUMBER, 0)
        for number in self.run(task, range(feed.batches)):
            rows = feed.rows - number * feed.batch_size
            yield [self.get(task, task.slots[OUTPUT + name])[:rows] for name in names]
