"""From gradients to changes of the parameters."""

import math
from collections.abc import Callable

from mininet.compiler import ops
from mininet.compiler.ops import DOUBLE, DType, Value
from mininet.schema import mininet_pb2 as pb
from mininet.solvers.schedules import learning_rate

# (name, old -> new) advances the parameter's solver state of that name, which starts at zero.
Advance = Callable[[str, Callable[[Value], Value]], Value]
# (gradient, advance) gives the direction to descend in.
Direction = Callable[[Value, Advance], Value]


def _sgd(solver: pb.Solver, step: Value, dtype: DType) -> Direction:
    def direction(gradient: Value, advance: Advance) -> Value:
        if not solver.momentum:
            return gradient
        return advance("momentum", lambda old: old * solver.momentum + gradient)

    return direction


def _adam(solver: pb.Solver, step: Value, dtype: DType) -> Direction:
    beta1, beta2 = solver.momentum if solver.HasField("momentum") else 0.9, solver.beta2

    def unbias(beta: float) -> Value:
        """1 / (1 - beta ** steps taken), which makes up for starting at zero."""
        exponent = ops.cast(step + 1, DOUBLE) * (math.log(beta) if beta else -math.inf)
        return ops.cast(1 / (1 - ops.apply("exp", exponent)), dtype)

    unbias_mean, unbias_square = unbias(beta1), unbias(beta2)

    def direction(gradient: Value, advance: Advance) -> Value:
        mean = advance("mean", lambda old: old * beta1 + gradient * (1 - beta1))
        square = advance("square", lambda old: old * beta2 + gradient * gradient * (1 - beta2))
        return mean * unbias_mean / (ops.apply("sqrt", square * unbias_square) + solver.epsilon)

    return direction


_METHODS = {pb.Solver.SGD: _sgd, pb.Solver.ADAM: _adam}


class Descent:
    """One step of a solver, emitted parameter by parameter."""

    def __init__(self, solver: pb.Solver, step: Value, dtype: DType) -> None:
        self.updates: dict[Value, Value] = {}  # of the solver's own state
        self._weight_decay = solver.weight_decay
        self._negative_rate = ops.cast(-learning_rate(solver, step), dtype)
        self._direction = _METHODS[solver.method](solver, step, dtype)

    def change(self, parameter: Value, gradient: Value, decays: bool) -> Value:
        """What to add to the parameter."""

        def advance(name: str, rule: Callable[[Value], Value]) -> Value:
            owner = ops.slot_name(parameter).removeprefix("params/")
            old = ops.slot(f"state/solver/{owner}/{name}", parameter.shape, parameter.dtype)
            self.updates[old] = rule(old)
            return self.updates[old]

        if decays and self._weight_decay:
            gradient += parameter * self._weight_decay
        return self._direction(gradient, advance) * self._negative_rate
