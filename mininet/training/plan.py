"""The memory plan: an offset in one arena for all that any program of a run will touch.

    parameters | one stage's state | one program's temporaries | data cache

Stages take turns in the second part, and programs in the third. Only the cache follows the budget.
"""

from collections.abc import Iterable

from mininet.backends.base import Planner
from mininet.compiler import ops
from mininet.compiler.memory import aligned
from mininet.compiler.ops import Value
from mininet.compiler.program import View
from mininet.data.cache import Cache, least_cache
from mininet.errors import InputError, log
from mininet.schema.sizes import format_size, parse_size
from mininet.schema.spec import Spec
from mininet.training.tasks import Task


class Plan:
    def __init__(
        self, spec: Spec, planner: Planner, parameters: list[Value], stages: list[list[Task]]
    ) -> None:
        self.parameters, state_start = _lay_out(parameters, 0)
        self.temporaries_start = state_start
        self.slots: dict[Task, dict[str, View]] = {}
        for tasks in stages:
            used = {name: slot for task in tasks for name, slot in task.program.slots.items()}
            own = [slot for name, slot in used.items() if name.startswith(("state/", "scratch/"))]
            state, end = _lay_out(own, state_start)
            self.temporaries_start = max(self.temporaries_start, end)
            self.slots |= dict.fromkeys(tasks, self.parameters | state)
        temporaries = max(task.program.temporary_bytes for task in self.slots)
        cache_start = self.temporaries_start + temporaries

        # Training feeds come first: they are read the most.
        steps = [tasks[0] for tasks in stages]
        feeds = list(dict.fromkeys(task.feed for task in [*steps, *self.slots]))
        self.parts = {
            "parameters": state_start,
            "solver state and chains": self.temporaries_start - state_start,
            "temporaries and workspaces": temporaries,
            "data cache": least_cache(feeds),
        }
        self.minimum = sum(self.parts.values())
        budget = self._budget(spec, planner)
        self.cache = Cache(feeds, cache_start, (budget or 2**63) - cache_start)
        self.parts["data cache"] = self.cache.size
        self.planned = cache_start + self.cache.size
        self.budget = budget or self.planned
        self.slots = {task: own | self.cache.views(task.feed) for task, own in self.slots.items()}

    def saved(self, task: Task) -> dict[str, View]:
        """The slots that a checkpoint of this task's stage holds."""
        slots = self.slots[task]
        return {name: slots[name] for name in slots if name.startswith(("params/", "state/"))}

    def summary(self) -> dict[str, int]:
        sizes = {"budget": self.budget, "minimum": self.minimum, "planned": self.planned}
        return sizes | {"cache": self.cache.size}

    def _budget(self, spec: Spec, planner: Planner) -> int | None:
        """None where nothing is asked and there is no device to ask."""
        asked, place = spec.model.gpu_memory, spec.place(("gpu_memory",))
        free = planner.free_memory()
        if free is None and "%" in asked:
            log.warning(f"{place}: cannot tell what {asked} is here, so the plan has no budget.")
            return None
        budget = parse_size(asked, free) if asked else free
        if free is not None and self.minimum > free:
            problem = f"{spec.source}: {planner.name} has {format_size(free)} free"
            raise self._refusal(problem, "Free some memory")
        if budget is not None and self.minimum > budget:
            problem = f"{place}: gpu_memory is {format_size(budget)}"
            raise self._refusal(problem, f"Pass --gpu-memory {format_size(self.minimum)}")
        if free is not None and budget is not None and budget > free:
            lowered = f"using the {format_size(free)} that is free"
            log.warning(f"{place}: gpu_memory is {asked}; {lowered}.")
            return free
        return budget

    def _refusal(self, problem: str, remedy: str) -> InputError:
        parts = ", ".join(f"{name} {format_size(size)}" for name, size in self.parts.items())
        needs = f"at least {format_size(self.minimum)} ({self.minimum} bytes: {parts})"
        remedy += ", or lower --batch-size"
        return InputError(f"{problem}, but this run needs {needs}. {remedy}.")


def _lay_out(slots: Iterable[Value], offset: int) -> tuple[dict[str, View], int]:
    views = {}
    for slot in slots:
        views[ops.slot_name(slot)] = View(offset, slot.shape, slot.dtype)
        offset += aligned(slot.nbytes)
    return views, offset
