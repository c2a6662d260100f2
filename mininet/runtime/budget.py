"""Fits a layout to `gpu_memory` and to what is free, or refuses with a setting that would fit."""

import bisect
import copy
from collections.abc import Callable
from dataclasses import replace

from mininet.backends.base import Planner, Unsuited
from mininet.errors import InputError, log
from mininet.runtime.plan import Layout, Plan
from mininet.runtime.setup import Setup
from mininet.schema.sizes import format_size, parse_size

# Compiles the same work under other settings.
LayOut = Callable[[Setup, Planner], Layout]

_SMALL_WORKSPACES = ("4M", "128K")
_KERNELS_GUESS = 256 << 20  # where there is no room even to measure what the driver would take


def available(planner: Planner, layout: Layout) -> tuple[int | None, int]:
    """The most that this layout's arena could take, and what the driver takes beside it."""
    free = _free_on_every_rank(planner)
    if free is not None and free < layout.minimum:
        return max(free - _KERNELS_GUESS, free // 2), 0
    least = Plan(layout, layout.minimum)
    programs = (each for task in least.slots for each in least.bindings(task, planner.burst))
    driver = planner.rehearse(least.planned, programs)
    return _free_on_every_rank(planner), driver


def _free_on_every_rank(planner: Planner) -> int | None:
    """So that they all have one plan. None may be taking memory as another looks."""
    planner.ranks.gather(None)
    known = [x for x in planner.ranks.gather(planner.free_memory()) if x is not None]
    return min(known, default=None)


def within_budget(setup: Setup, planner: Planner, layout: Layout, lay_out: LayOut) -> Plan:
    spec, (free, driver) = setup.spec, available(planner, layout)
    asked, place = spec.model.gpu_memory, spec.place(("gpu_memory",))
    budget = parse_size(asked, free) if asked and (free is not None or "%" not in asked) else free
    if not asked and (cache := spec.model.gpu_cache):
        wanted = max(layout.cache_start + parse_size(cache), layout.minimum)
        budget = wanted if free is None else min(wanted, free)

    def refusal(problem: str, room: int, remedy: str) -> InputError:
        parts = ", ".join(f"{name} {format_size(size)}" for name, size in layout.parts.items())
        needs = f"at least {format_size(layout.minimum)} ({layout.minimum} bytes: {parts})"
        advice = _advice(setup, planner, lay_out, room)
        return InputError(f"{problem}, but this run needs {needs}. {remedy}{advice}")

    if free is not None and layout.minimum > free:
        problem = f"{spec.source}: {planner.name} has {format_size(free)} to spare"
        raise refusal(problem, min(budget or 0, free), "Free some memory")
    if budget is not None and layout.minimum > budget:
        problem = f"{place}: gpu_memory is {format_size(budget)}"
        raise refusal(problem, budget, f"Pass --gpu-memory {format_size(layout.minimum)}")
    if asked and budget is None:
        log.warning(f"{place}: cannot tell what {asked} is here, so the plan has no budget.")
    if free is not None and budget is not None and budget > free:
        log.warning(f"{place}: gpu_memory is {asked}; using the {format_size(free)} that is free.")
        budget = free
    return Plan(layout, budget, driver)


def _advice(setup: Setup, planner: Planner, lay_out: LayOut, room: int) -> str:
    """The flags that fit the room, trying first those that change the least. Each was compiled."""
    largest = max(stage.rows_at_once for stage in setup.stages)
    planners, options = {"": planner}, planner.options
    now = options.convolution_workspace if setup.layers_of("conv") else options.product_workspace
    for size in _SMALL_WORKSPACES if planner.name != "cpu" else ():
        if parse_size(size) < now:
            frugal = planners[f" --set workspace={size}"] = copy.copy(planner)
            frugal.options = replace(options, workspace=parse_size(size))

    def most_rows(field: str, target: Planner) -> int:
        def overflows(rows: int) -> bool:
            try:
                return lay_out(setup.with_solver(field, rows), target).minimum > room
            except Unsuited:
                return True

        # The whole batch is tried apart, since it alone needs no room to add gradients up in.
        if not overflows(largest):
            return largest
        if overflows(1):
            return 0
        rows = bisect.bisect_left(range(2, largest), True, key=overflows) + 1
        even = -(-largest // -(-largest // rows))
        return even if field == "micro_batch" and not overflows(even) else rows

    parts = "batch norm's statistics" if setup.layers_of("batch_norm") else "only the rounding"
    for field, changes in [("micro_batch", parts), ("batch_size", "the result")]:
        own = (stage.name for stage in setup.stages if stage.written.solver.HasField(field))
        solvers = ["solver", *(f"stage.{name}.solver" for name in own)]
        for workspace, target in planners.items():
            if rows := most_rows(field, target):
                needed = rows < largest or field == "batch_size"
                flags = "".join(f" --set {each}.{field}={rows}" for each in solvers if needed)
                return f", or fit this one, changing {changes}, with{flags}{workspace}"
    return ". Not even one row at a time fits, so only a smaller model would."
