"""A plan made real on a back end: memory taken, data loaded and every program ready to start."""

from collections.abc import Iterator, Mapping

import numpy as np

from mininet.backends.base import Backend
from mininet.compiler import ops
from mininet.compiler.ops import Value
from mininet.compiler.random import Array
from mininet.data.feed import RING_ROWS
from mininet.training.plan import Plan
from mininet.training.tasks import BATCH_NUMBER, OUTPUT, Task


class Engine:
    def __init__(self, backend: Backend, plan: Plan) -> None:
        self.backend, self.plan = backend, plan
        backend.allocate(plan.planned)
        plan.cache.load(backend)
        # All now, since kernels and graphs take driver memory that must not run out later.
        self._programs = {
            task: backend.bind(task.program.placed(slots, plan.temporaries_start))
            for task, slots in plan.slots.items()
        }

    def load(self, task: Task, arrays: Mapping[str, Array]) -> None:
        for name, array in arrays.items():
            self.backend.write(self.plan.slots[task][name], array)

    def set(self, task: Task, slot: Value, number: float) -> None:
        self.load(task, {ops.slot_name(slot): np.full(slot.shape, number, slot.dtype)})

    def get(self, task: Task, slot: Value) -> Array:
        return self.backend.read(self.plan.slots[task][ops.slot_name(slot)])

    def saved_slots(self, task: Task) -> Iterator[tuple[str, Array]]:
        for name, view in self.plan.saved(task).items():
            yield name, self.backend.read(view)

    def run(self, task: Task, batches: range) -> Iterator[int]:
        """Starts the program on each batch in turn, and yields without waiting for the device."""
        cache, start = self.plan.cache, self._programs[task]
        self.set(task, RING_ROWS, cache.ring_rows(task.feed))
        for number in cache.supply(self.backend, task.feed, batches):
            start()
            yield number

    def take_metrics(self, task: Task, rows: int) -> dict[str, float]:
        """Means over the rows added up so far. The sums then start again from zero."""
        means = {name: float(self.get(task, slot)) / rows for name, slot in task.metrics.items()}
        for slot in task.metrics.values():
            self.set(task, slot, 0)
        return means

    def evaluate(self, task: Task) -> dict[str, float]:
        for slot in [BATCH_NUMBER, *task.metrics.values()]:
            self.set(task, slot, 0)
        for _ in self.run(task, range(task.feed.batches)):
            pass
        return self.take_metrics(task, task.feed.rows)

    def predict(self, task: Task) -> Iterator[Array]:
        """The output batch by batch, without the padding."""
        feed = task.feed
        self.set(task, BATCH_NUMBER, 0)
        for number in self.run(task, range(feed.batches)):
            yield self.get(task, task.program.slots[OUTPUT])[: feed.rows - number * feed.batch_size]
