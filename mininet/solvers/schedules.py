"""The learning rate, computed on the device from the stage's step."""

import math
from collections.abc import Callable

from mininet.compiler import ops
from mininet.compiler.ops import DOUBLE, Value
from mininet.schema import mininet_pb2 as pb

# From the share of the stage that is done to the share of the way down that is left.
_DECAYS: dict[int, Callable[[Value], Value]] = {
    pb.Solver.LINEAR: lambda done: 1 - done,
    pb.Solver.COSINE: lambda done: (1 + ops.apply("cos", done * math.pi)) * 0.5,
}


def learning_rate(solver: pb.Solver, step: Value) -> Value:
    """`step` counts from 0, so the first step takes the full rate."""
    if solver.schedule == pb.Solver.CONSTANT:
        return ops.constant(solver.learning_rate, DOUBLE)
    left = _DECAYS[solver.schedule](ops.cast(step, DOUBLE) / max(solver.steps, 1))
    return left * (solver.learning_rate - solver.final_learning_rate) + solver.final_learning_rate
