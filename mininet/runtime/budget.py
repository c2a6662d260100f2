"""Fits a plan to `gpu_memory` and to the free memory, or refuses it and says what would fit."""

import bisect
import copy
from collections.abc import Callable
from dataclasses import replace

from mininet.backends.base import Planner, UnsuitableAlgorithm
from mininet.errors import InputError, log
from mininet.runtime.model import CheckedModel
from mininet.runtime.plan import MemoryPlan
from mininet.schema.sizes import format_size, parse_size

# Compiles the same work under other settings.
Replan = Callable[[CheckedModel, Planner], MemoryPlan]

_SMALL_WORKSPACES = ("4M", "128K")
_KERNELS_GUESS = 256 << 20  # the driver's overhead, when there is no room to measure it


def available(planner: Planner, least: MemoryPlan) -> tuple[int | None, int]:
    """Return the most bytes that the plan's arena could take, and the driver's overhead."""
    free = _free_on_every_rank(planner)
    if free is not None and free < least.minimum:
        return max(free - _KERNELS_GUESS, free // 2), 0
    programs = (each for task in least.slots for each in least.bindings(task))
    driver = planner.measure_overhead(least.planned, programs)
    return _free_on_every_rank(planner), driver


def _free_on_every_rank(planner: Planner) -> int | None:
    """Return the least free memory of any rank, so that all ranks make the same plan."""
    planner.ranks.gather(None)  # a barrier, so that no rank allocates while another measures
    known = [x for x in planner.ranks.gather(planner.free_memory()) if x is not None]
    return min(known, default=None)


def within_budget(
    model: CheckedModel, planner: Planner, least: MemoryPlan, replan: Replan
) -> MemoryPlan:
    spec, (free, driver) = model.spec, available(planner, least)
    asked, place = spec.model.gpu_memory, spec.place(("gpu_memory",))
    budget = parse_size(asked, free) if asked and (free is not None or "%" not in asked) else free
    if not asked and (cache := spec.model.gpu_cache):
        wanted = max(least.cache_start + parse_size(cache), least.minimum)
        budget = wanted if free is None else min(wanted, free)

    def refusal(problem: str, room: int, remedy: str) -> InputError:
        parts = ", ".join(f"{name} {format_size(size)}" for name, size in least.parts.items())
        needs = f"at least {format_size(least.minimum)} ({least.minimum} bytes: {parts})"
        advice = _advice(model, planner, replan, room)
        return InputError(f"{problem}, but this run needs {needs}. {remedy}{advice}")

    if free is not None and least.minimum > free:
        problem = f"{spec.source}: {planner.name} has {format_size(free)} to spare"
        raise refusal(problem, min(budget or 0, free), "Free some memory")
    if budget is not None and least.minimum > budget:
        problem = f"{place}: gpu_memory is {format_size(budget)}"
        raise refusal(problem, budget, f"Pass --gpu-memory {format_size(least.minimum)}")
    if asked and budget is None:
        log.warning(f"{place}: cannot tell what {asked} is here, so the plan has no budget.")
    if free is not None and budget is not None and budget > free:
        log.warning(f"{place}: gpu_memory is {asked}; using the {format_size(free)} that is free.")
        budget = free
    return least.with_budget(budget, driver)


def _advice(model: CheckedModel, planner: Planner, replan: Replan, room: int) -> str:
    """Suggest the least disruptive flags that fit `room`, checking each by compiling with it."""
    largest = max(stage.micro_rows for stage in model.stages)
    planners, limits = {"": planner}, planner.capabilities
    convolves = model.layers_of("conv", "conv1d")
    now = limits.convolution_workspace if convolves else limits.product_workspace
    for size in _SMALL_WORKSPACES:
        if parse_size(size) < now:
            frugal = planners[f" --set workspace={size}"] = copy.copy(planner)
            frugal.options = replace(planner.options, workspace=parse_size(size))

    def most_rows(field: str, target: Planner) -> int:
        def overflows(rows: int) -> bool:
            try:
                return replan(model.with_solver(field, rows), target).minimum > room
            except UnsuitableAlgorithm:
                return True

        # Try the whole batch separately, since only it needs no memory to accumulate gradients.
        if not overflows(largest):
            return largest
        if overflows(1):
            return 0
        rows = bisect.bisect_left(range(2, largest), True, key=overflows) + 1
        even = -(-largest // -(-largest // rows))
        return even if field == "micro_batch" and not overflows(even) else rows

    parts = "batch norm's statistics" if model.layers_of("batch_norm") else "only the rounding"
    for field, changes in [("micro_batch", parts), ("batch_size", "the result")]:
        own = (stage.name for stage in model.stages if stage.written.solver.HasField(field))
        solvers = ["solver", *(f"stage.{name}.solver" for name in own)]
        for workspace, target in planners.items():
            if rows := most_rows(field, target):
                needed = rows < largest or field == "batch_size"
                flags = "".join(f" --set {each}.{field}={rows}" for each in solvers if needed)
                return f", or keep this budget, changing {changes}, with{flags}{workspace}"
    return ". Not even one row at a time fits, so only a smaller model would."
