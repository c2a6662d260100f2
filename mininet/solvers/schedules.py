"""The learning rate and the momentum, computed on the device from the stage's step."""

import math
from collections.abc import Callable

from mininet.compiler import ops
from mininet.compiler.ops import DOUBLE, INT, Value, apply
from mininet.schema import mininet_pb2 as pb
from mininet.schema.solver import setting

PLATEAUS = ops.slot("state/plateaus", (), INT)  # the host counts them, as it validates


def reached(step: Value, mark: int) -> Value:
    return 1 - apply("less", step, mark) if mark else ops.constant(1, step.dtype)


def _milestones_reached(solver: pb.Solver, step: Value) -> Value:
    return sum((reached(step, mark) for mark in solver.milestones), ops.constant(0, DOUBLE))


def _whole_periods(step: Value, period: int) -> Value:
    return ops.cast(ops.cast(step / period, INT), DOUBLE)


Curve = Callable[[pb.Solver, Value], Value]

# From the share of the stage that is done to the share of the way down that is left.
_DESCENTS: dict[int, Curve] = {
    pb.Solver.LINEAR: lambda _, done: 1 - done,
    pb.Solver.COSINE: lambda _, done: (1 + apply("cos", done * math.pi)) * 0.5,
    pb.Solver.POLYNOMIAL: lambda it, done: apply("power", 1 - done, it.power),
}
# From the step to a factor of the rate.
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
# From the step to the share of the way to the final momentum that is gone.
_MOMENTUM_CURVES: dict[int, Callable[[Value, int], Value]] = {
    pb.MomentumSchedule.LINEAR: lambda step, steps: ops.minimum(step / steps, 1),
    pb.MomentumSchedule.STEP: reached,
    pb.MomentumSchedule.EXPONENTIAL: lambda step, steps: 1 - apply("exp", -step / steps),
}


def learning_rate(solver: pb.Solver, step: Value) -> Value:
    """`step` counts from 0, so without a warm-up the first step takes the full rate."""
    first, final = setting(solver, "learning_rate"), solver.final_learning_rate
    step, rate = ops.cast(step, DOUBLE), ops.constant(first, DOUBLE)
    if descent := _DESCENTS.get(solver.schedule):
        rate = descent(solver, step / max(solver.steps, 1)) * (first - final) + final
    if factor := _FACTORS.get(solver.schedule):
        rate = apply("maximum", rate * factor(solver, step), final)
    rate *= reached(step, solver.learn_from)
    return rate * ops.minimum((step + 1) / solver.warmup_steps, 1) if solver.warmup_steps else rate


def momentum(solver: pb.Solver, step: Value) -> Value | None:
    """None if it is zero throughout."""
    first, plan = setting(solver, "momentum"), solver.momentum_schedule
    if not solver.HasField("momentum_schedule"):
        return ops.constant(first, DOUBLE) if first else None
    gone = _MOMENTUM_CURVES[plan.curve](ops.cast(step, DOUBLE), plan.steps)
    return gone * (plan.final - first) + first
