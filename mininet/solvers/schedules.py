"""The learning rate and the momentum, computed on the device from the stage's step."""

import math
from collections.abc import Callable

from mininet.compiler import DOUBLE, INT, Value, apply, ops
from mininet.schema import pb, setting

PLATEAUS = ops.slot("state/plateaus", (), INT)  # the host counts plateaus as it validates


def reached(step: Value, mark: int) -> Value:
    return 1 - apply("less", step, mark) if mark else ops.constant(1, step.dtype)


def _milestones_reached(solver: pb.Solver, step: Value) -> Value:
    return sum((reached(step, mark) for mark in solver.milestones), ops.constant(0, DOUBLE))


def _whole_periods(step: Value, period: int) -> Value:
    return ops.cast(ops.cast(step / period, INT), DOUBLE)


Curve = Callable[[pb.Solver, Value], Value]

# These map the fraction of the stage that is done to the fraction of the rate's fall that is left.
_DECAY_CURVES: dict[int, Curve] = {
    pb.Solver.LINEAR: lambda _, done: 1 - done,
    pb.Solver.COSINE: lambda _, done: (1 + apply("cos", done * math.pi)) * 0.5,
    pb.Solver.POLYNOMIAL: lambda it, done: apply("power", 1 - done, it.power),
}
# These map the step to a factor that multiplies the rate.
_FACTORS: dict[int, Curve] = {
    pb.Solver.STEP: lambda it, step: apply("power", it.gamma, _whole_periods(step, it.step_size)),
    pb.Solver.MULTISTEP: lambda it, step: apply("power", it.gamma, _milestones_reached(it, step)),
    pb.Solver.EXPONENTIAL: lambda it, step: apply("power", it.gamma, step),
    pb.Solver.INVERSE: lambda it, step: apply("power", step * it.gamma + 1, -it.power),
    pb.Solver.PLATEAU: lambda it, _: apply("power", it.gamma, ops.cast(PLATEAUS, DOUBLE)),
    pb.Solver.SIGMOID: lambda it, step: apply(
        "sigmoid", (step - it.step_size) * math.log(it.gamma)
    ),
}
# These map the step to the progress from the first momentum (0) to the final one (1).
_MOMENTUM_CURVES: dict[int, Callable[[Value, int], Value]] = {
    pb.MomentumSchedule.LINEAR: lambda step, steps: ops.minimum(step / steps, 1),
    pb.MomentumSchedule.STEP: reached,
    pb.MomentumSchedule.EXPONENTIAL: lambda step, steps: 1 - apply("exp", -step / steps),
}


def learning_rate(solver: pb.Solver, step: Value) -> Value:
    """Return the rate at `step`, counted from 0. Without a warm-up, step 0 has the full rate."""
    first, final = setting(solver, "learning_rate"), solver.final_learning_rate
    step, rate = ops.cast(step, DOUBLE), ops.constant(first, DOUBLE)
    if curve := _DECAY_CURVES.get(solver.schedule):
        rate = curve(solver, step / max(solver.steps, 1)) * (first - final) + final
    if factor := _FACTORS.get(solver.schedule):
        rate = apply("maximum", rate * factor(solver, step), final)
    rate *= reached(step, solver.learn_from)
    return rate * ops.minimum((step + 1) / solver.warmup_steps, 1) if solver.warmup_steps else rate


def momentum(solver: pb.Solver, step: Value) -> Value | None:
    """Return the momentum at `step`, or None if it is zero and has no schedule."""
    first, plan = setting(solver, "momentum"), solver.momentum_schedule
    if not solver.HasField("momentum_schedule"):
        return ops.constant(first, DOUBLE) if first else None
    progress = _MOMENTUM_CURVES[plan.curve](ops.cast(step, DOUBLE), plan.steps)
    return progress * (plan.final - first) + first
