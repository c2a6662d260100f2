"""Times a model's own steps at several batch sizes and budgets, and its convolutions."""

import math
import statistics
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import asdict, dataclass
from typing import Any

from mininet.backends.base import Options, UnsuitableAlgorithm
from mininet.backends.devices import open_backend
from mininet.checkpoints.initial import choose_centring, initial_slots
from mininet.compiler import Array
from mininet.data.sources.binding import Arrays
from mininet.data.sources.datasets import Datasets
from mininet.errors import InputError, log
from mininet.runtime import CheckedModel, CompiledStage, Executor, available
from mininet.schema import Spec, pb, rule_of, set_field
from mininet.schema.sizes import format_size, parse_size
from mininet.tools import benchmark
from mininet.tools.timing import step_time
from mininet.training.checks import review
from mininet.training.compile import compile_run
from mininet.training.console import Console, format_table
from mininet.training.loading import load

# A smaller batch takes more steps an epoch, and a smaller budget leaves the card to others, so
# each is preferred while it keeps this share of the best speed.
_WORTH_A_SMALLER_BATCH, _WORTH_A_SMALLER_BUDGET = 0.8, 0.95
_MOST_ROWS = int(rule_of(pb.Solver.DESCRIPTOR.fields_by_name["batch_size"]).max)
_SECONDS_OF_WHOLE_STEPS = 1e-3  # only the layers' times are wanted
_ROW = "{:>7}{:>10}{:>10}{:>14}{:>11}  {}"


@dataclass(frozen=True)
class Trial:
    batch_size: int
    budget: int
    memory: dict[str, int]
    rows_per_second: float | None = None  # None if the budget is too small

    def line(self) -> str:
        start = (self.batch_size, format_size(self.budget))
        if self.rows_per_second is None:
            return _ROW.format(*start, "", "", "", f"needs {format_size(self.memory['minimum'])}")
        cache, step = format_size(self.memory["cache"]), self.batch_size / self.rows_per_second
        return _ROW.format(*start, cache, f"{self.rows_per_second:,.0f}", f"{step * 1e3:.3f}", "")


def tune(
    spec: Spec,
    arrays: Arrays,
    device: str,
    batch_sizes: Sequence[int],
    budgets: Sequence[str],
    seconds: float,
    console: Console,
) -> dict[str, Any]:
    if not (all(1 <= size <= _MOST_ROWS for size in batch_sizes) and 0 < seconds < math.inf):
        problem = f"give batch sizes from 1 to {_MOST_ROWS}, and a number of seconds above 0."
        raise InputError(problem)
    names, convolutions = _time_convolutions(spec, arrays, device, console)
    pins = []
    for layer, times in convolutions.items():
        # Set here too, since the least budget depends on it.
        field, fastest = f"layer.{layer}.conv.algorithm", min(times, key=times.__getitem__)
        set_field(spec, field, fastest)
        pins += ["--set", f"{field}={fastest}"]
    blocks = [*spec.model.data, *(data for stage in spec.model.stage for data in stage.data)]
    if pins and not arrays and not any(data.train for data in blocks):
        console.say("The model names no data, so no batch sizes or budgets were tried.")
        found: dict[str, Any] = names | {"trials": [], "flags": []}
    else:
        model, datasets = load(spec, arrays, {}, console.say)
        choose_centring(model, datasets)
        found = _try_sizes(model, datasets, device, batch_sizes, budgets, seconds, console)
    console.say("\nRecommended:")
    return found | {"convolutions": convolutions, "flags": found["flags"] + pins}


def _time_convolutions(
    spec: Spec, arrays: Arrays, device: str, console: Console
) -> tuple[dict[str, Any], dict[str, dict[str, float]]]:
    """Return the device's names, and ms a step by layer and algorithm. A CPU gives no times."""
    if not any(layer.HasField("conv") for layer in spec.model.layer):
        return {}, {}
    with closing(open_backend(device, Options())) as backend:
        algorithms = backend.convolution_algorithms()
    if not algorithms:
        return benchmark.names_of(backend), {}
    algorithms = ["AUTO", *algorithms]  # only AUTO uses space-to-depth, so it may win
    model, datasets, ends = benchmark.prepare(spec, arrays, console)
    found: defaultdict[str, dict[str, float]] = defaultdict(dict)
    for algorithm in algorithms:
        try:
            timed = _time_algorithm(model, datasets, ends, device, algorithm)
            for name, milliseconds in timed.items():
                found[name][algorithm] = milliseconds
        except InputError as error:
            log.warning(f"did not time {algorithm}: {error}")
    if found:
        rows = [["ms a step", *algorithms]]
        for name, times in found.items():
            rows.append([name, *(f"{times[x]:.3f}" if x in times else "" for x in algorithms)])
        console.say(format_table(rows, text_columns=1) + "\n")
    return benchmark.names_of(backend), dict(found)


def _time_algorithm(
    model: CheckedModel, datasets: Datasets, ends: list[str], device: str, algorithm: str
) -> dict[str, float]:
    """Return the ms a step of each conv layer that can use `algorithm`."""
    pinned = {layer.name: layer.conv for layer in model.layers_of("conv")}
    for conv in pinned.values():
        conv.algorithm = getattr(pb.Conv, algorithm)
    while True:
        try:
            with closing(open_backend(device, model.options)) as backend:
                stages = benchmark.measure(model, datasets, ends, backend, _SECONDS_OF_WHOLE_STEPS)
            break
        except UnsuitableAlgorithm as error:
            pinned.pop(error.layer).algorithm = pb.Conv.AUTO
    totals: defaultdict[str, float] = defaultdict(float)
    for stage in stages:
        for name in (name for name in pinned if name in stage["layers"]):
            totals[name] += stage["layers"][name]["total_ms"]
    return totals


def _try_sizes(
    model: CheckedModel,
    datasets: Datasets,
    device: str,
    batch_sizes: Sequence[int],
    budgets: Sequence[str],
    seconds: float,
    console: Console,
) -> dict[str, Any]:
    own = max(stage.solver.batch_size for stage in model.stages)
    sizes = sorted({*batch_sizes} or {min(max(1, own * 2**n // 2), _MOST_ROWS) for n in range(5)})
    with closing(open_backend(device, model.options)) as backend:
        free = backend.free_memory()
        try:
            asked = [parse_size(budget, free) for budget in budgets]
        except ValueError as error:
            raise InputError(f"the budget {error}") from None
        review(compile_run(model, datasets, backend), model, datasets, backend)
        slots = initial_slots(model, datasets)
        console.say(f"{model.spec.model.name} on {backend.description}\n")
    console.say(_ROW.format("batch", "budget", "cache", "rows a second", "ms a step", "").rstrip())

    trials = []
    for size in sizes:
        resized = model.with_solver("batch_size", size)
        for trial in _trials(resized, datasets, device, asked, slots, seconds):
            console.say(trial.line().rstrip())
            trials.append(trial)
    best = _recommended(trials)
    flags = ["--batch-size", str(best.batch_size), "--gpu-memory", format_size(best.budget)]
    if best.batch_size != own:
        console.say("\nAnother batch size changes the result, and may need another learning rate.")
    return benchmark.names_of(backend) | {"trials": list(map(asdict, trials)), "flags": flags}


def _trials(
    model: CheckedModel,
    datasets: Datasets,
    device: str,
    budgets: list[int],
    slots: dict[str, Array],
    seconds: float,
) -> Iterator[Trial]:
    """Try each budget at one batch size, capped by free memory and by default by `gpu_memory`."""
    size = model.stages[0].solver.batch_size
    with closing(open_backend(device, model.options)) as backend:
        run = compile_run(model, datasets, backend)
        room, driver = available(backend, least := run.plan)
    limit = model.spec.model.gpu_memory
    room = min(room or 2**62, parse_size(limit, room or 0) if limit and not budgets else 2**62)
    whole = least.with_budget(max(room, least.minimum))
    tenth = min(least.cache_start + whole.cache.data_bytes // 10, whole.planned)
    budgets = budgets or [whole.planned, max(tenth, least.minimum), least.minimum]
    for budget in sorted({min(budget, room) for budget in budgets}, reverse=True):
        if budget < least.minimum:
            yield Trial(size, budget, {"minimum": least.minimum})
            continue
        plan, backend = least.with_budget(budget, driver), open_backend(device, model.options)
        with closing(backend), closing(Executor(backend, plan)) as executor:
            datasets.hold_in_ram(plan.cache.streamed)
            executor.load(run.stages[0].step, slots)
            speed = _speed(executor, run.stages, seconds)
        yield Trial(size, budget, plan.summary(), speed)


def _speed(executor: Executor, stages: list[CompiledStage], seconds: float) -> float:
    """Return the rows a second over the whole run, weighting each stage by its length."""
    times = [step_time(executor, each, seconds / len(stages)) for each in stages]
    lengths = [each.stage.solver.steps or 1 for each in stages]
    rows = [each.stage.global_rows for each in stages]
    return statistics.fmean(rows, lengths) / statistics.fmean(times, lengths)


def _recommended(trials: list[Trial]) -> Trial:
    def within(share: float, among: list[Trial]) -> list[Trial]:
        best = max(trial.rows_per_second or 0 for trial in among)
        return [trial for trial in among if (trial.rows_per_second or -1) >= share * best]

    if not (fast := within(_WORTH_A_SMALLER_BATCH, trials)):
        least = format_size(min(trial.memory["minimum"] for trial in trials))
        remedy = "Allow more memory, or try smaller --batch-sizes."
        raise InputError(f"no trial fits: the smallest needs {least}. {remedy}")
    size = min(trial.batch_size for trial in fast)
    fast = within(_WORTH_A_SMALLER_BUDGET, [x for x in trials if x.batch_size == size])
    return min(fast, key=lambda trial: trial.budget)
