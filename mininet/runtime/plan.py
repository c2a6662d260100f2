"""The memory plan: an offset in one arena for every array that a run's programs use.

    parameters | one stage's state | one program's temporaries | data cache

All stages reuse the second part, and all programs the third. Only the cache grows with the budget.
"""

import copy
from collections.abc import Iterable
from dataclasses import replace
from typing import Self

from mininet.backends.base import Binding
from mininet.compiler import Launch, Target, Value, View, aligned, ops
from mininet.compiler.memory import within_one_buffer
from mininet.data.cache import Cache, least_cache
from mininet.runtime.tasks import Task

# In launches. A longer step gains little from a graph of many steps, which takes driver memory.
_SHORT_STEP = 64


class MemoryPlan:
    """A new plan has the smallest data cache that works. `with_budget` gives it a larger one.

    `at_least` is the memory that a later prediction may need.
    """

    def __init__(
        self, lasting: Iterable[Value], stages: list[list[Task]], target: Target, at_least: int = 0
    ) -> None:
        self._capabilities, alignment = target.capabilities, target.capabilities.alignment
        largest = target.capabilities.largest_buffer
        shared, state_start = lay_out_slots(lasting, 0, alignment, largest)
        self._temporaries_start = state_start
        self.slots: dict[Task, dict[str, View]] = {}
        for tasks in stages:
            used = {name: slot for task in tasks for name, slot in task.slots.items()}
            own = [slot for name, slot in used.items() if name.startswith(("state/", "scratch/"))]
            state, end = lay_out_slots(own, state_start, alignment, largest)
            self._temporaries_start = max(self._temporaries_start, end)
            self.slots |= dict.fromkeys(tasks, shared | state)
        programs = (each.program for task in self.slots for each in task.passes)

        # Training feeds come first: they are read the most.
        steps = [tasks[0] for tasks in stages]
        self._feeds = list(dict.fromkeys(task.feed for task in [*steps, *self.slots]))
        self.parts = {
            "parameters": state_start,
            "solver state and chains": self._temporaries_start - state_start,
            "temporaries and workspaces": max(program.temporary_bytes for program in programs),
        }
        least = least_cache(self._feeds, alignment)
        if (lacking := at_least - least - sum(self.parts.values())) > 0:
            self.parts["room to predict"] = aligned(lacking, alignment)
        self.cache_start = sum(self.parts.values())
        self.minimum, self.driver = self.cache_start + least, 0
        self._size_cache(self.minimum)

    def with_budget(self, budget: int | None, driver: int = 0) -> Self:
        """Return a copy whose cache fits the budget, or with no budget holds all the data.

        `driver` is the memory taken outside the arena.
        """
        plan = copy.copy(self)
        plan.driver = driver
        plan._size_cache(budget)
        return plan

    def _size_cache(self, budget: int | None) -> None:
        room = (budget or 2**63) - self.cache_start
        self.cache = Cache(self._feeds, self.cache_start, room, self._capabilities.alignment)
        self.parts = self.parts | {"data cache": self.cache.size}
        self.planned = self.cache_start + self.cache.size
        self.cuts = (self._temporaries_start, self.cache_start)  # no array lies across these
        self.budget = budget or self.planned
        self.slots = {task: own | self.cache.views(task.feed) for task, own in self.slots.items()}

    def launches(self, task: Task) -> list[list[Launch]]:
        """Return the launches of each of the task's programs, placed in the arena."""
        return [x.program.placed(self.slots[task], self._temporaries_start) for x in task.passes]

    def bindings(self, task: Task) -> list[Binding]:
        """Return the task's programs, and for one short step, also several such steps as one."""
        programs, steps = self.launches(task), self.steps_per_graph(task)
        bindings = [(launches, 1) for launches in programs]
        whole = task.trains and [x.times for x in task.passes] == [1]
        if whole and steps > 1 and len(programs[0]) <= _SHORT_STEP:
            bindings.append((programs[0], steps))
        return bindings

    def steps_per_graph(self, task: Task) -> int:
        """Return how many steps to start at once. They cannot pass the end of a ring's segment."""
        most, segment = self._capabilities.steps_per_graph, self.cache.segment(task.feed)
        return segment if 1 < segment < most else most

    def saved(self, task: Task) -> dict[str, View]:
        """Return the slots that a checkpoint of this task's stage holds."""
        kept = ("params/", "statistics/", "state/")
        return {name: view for name, view in self.slots[task].items() if name.startswith(kept)}

    def stored(self, task: Task) -> dict[str, View]:
        """Return the `saved` slots in a checkpoint's shapes, which cover all ranks' chains."""
        views = self.saved(task)
        for name, view in views.items():
            if shard := task.shards.get(name):
                views[name] = replace(view, shape=(shard.global_rows, *view.shape[1:]))
        return views

    @property
    def checkpoint_bytes(self) -> int:
        """The total size of the arrays in the largest checkpoint of any stage."""
        steps = (task for task in self.slots if task.trains)
        return max(sum(view.nbytes for view in self.stored(task).values()) for task in steps)

    def summary(self) -> dict[str, int]:
        sizes = {"budget": self.budget, "minimum": self.minimum, "planned": self.planned}
        return sizes | {"cache": self.cache.size, "driver": self.driver}


def lay_out_slots(
    slots: Iterable[Value], offset: int, alignment: int, largest_buffer: int = 1 << 62
) -> tuple[dict[str, View], int]:
    views = {}
    for slot in slots:
        offset = within_one_buffer(offset, slot.nbytes, largest_buffer)
        views[ops.slot_name(slot)] = View(offset, slot.shape, slot.dtype)
        offset += aligned(slot.nbytes, alignment)
    return views, offset
