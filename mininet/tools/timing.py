"""Timing a step, whole and launch by launch. All timers warm up, and wait for the device."""

import math
import time
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from mininet.backends.base import Backend
from mininet.compiler import Launch
from mininet.runtime import FAULT, CompiledStage, Executor

_SECONDS_FOR_A_LAUNCH = 0.002
_REPEATS = 8  # of an asynchronous launch, to hide the cost of starting it


@dataclass
class Times:
    """The milliseconds that a layer takes in each part of a step."""

    forward: float = 0
    input_gradient: float = 0
    weight_gradient: float = 0
    update: float = 0
    operations: int = 0  # the multiplications and additions of products and convolutions

    @property
    def total(self) -> float:
        return self.forward + self.input_gradient + self.weight_gradient + self.update


def seconds_of(backend: Backend, start: Callable[[], object], at_least: float) -> float:
    def run(count: int) -> float:
        started = time.perf_counter()
        for _ in range(count):
            start()
        backend.wait(backend.mark())
        return (time.perf_counter() - started) / count

    return run(math.ceil(at_least / max(run(1), 1e-6)))


def launch_times(
    backend: Backend, programs: Iterable[tuple[list[Launch], float]]
) -> dict[str, Times]:
    """Time each launch alone, and total by layer. Each program comes with its runs a step."""
    repeats = _REPEATS if backend.capabilities.asynchronous else 1
    found: defaultdict[str, Times] = defaultdict(Times)
    for launches, count in programs:
        for launch, start in zip(launches, backend.bind_apart(launches, repeats), strict=True):
            times, part = found[launch.origin.layer], str(launch.origin.phase)
            if part == "backward":
                part = "input_gradient" if launch.rows else "weight_gradient"
            seconds = seconds_of(backend, start, _SECONDS_FOR_A_LAUNCH) / repeats
            setattr(times, part, getattr(times, part) + seconds * 1e3 * count)
            shapes = [x.shape for x in launch.inputs]
            multiplications = launch.op.multiplications(shapes, launch.outputs[0].shape)
            times.operations += round(2 * multiplications * count)
    return found


def layer_times(executor: Executor, compiled: CompiledStage) -> dict[str, Times]:
    task = compiled.step
    executor.begin(compiled, 0)
    list(executor.run(task, range(1)))  # one step brings the data to the device
    passes = zip(executor.plan.launches(task), task.passes, strict=True)
    first = ((x, y.times / y.batches.step) for x, y in passes if 0 in y.batches)
    return launch_times(executor.backend, first)


def step_time(executor: Executor, compiled: CompiledStage, seconds: float) -> float:
    """Return the seconds a step takes, waiting for the device only at reports as training does."""
    task, longest = compiled.step, compiled.stage.solver.report_every

    def run(first: int, count: int) -> float:
        started = time.perf_counter()
        for _ in executor.run(task, range(first, first + count)):
            pass
        executor.get(task, FAULT)
        return time.perf_counter() - started

    executor.begin(compiled, 0)
    run(0, 1)
    spent, steps = run(1, 1), 1
    while spent < seconds:
        count = max(1, min(longest, int((seconds - spent) * steps / spent)))
        spent += run(1 + steps, count)
        steps += count
    return spent / steps
