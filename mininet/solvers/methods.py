"""Turns a gradient into a descent direction, by PyTorch's formulas or optionally by Caffe's."""

import math
from collections.abc import Callable

from mininet.compiler import DOUBLE, DType, Value, apply, ops
from mininet.schema import pb, setting
from mininet.solvers import schedules

# advance(name, rule) sets the parameter's solver state `name` to rule(old). State starts at zero.
Advance = Callable[[str, Callable[[Value], Value]], Value]
Direction = Callable[[Value, Advance], Value]


def _average(keeps: float, x: Value) -> Callable[[Value], Value]:
    return lambda old: old * keeps + x * (1 - keeps)


def _sgd(solver: pb.Solver, step: Value, dtype: DType) -> Direction:
    if not (scheduled := schedules.momentum(solver, step)):
        return lambda gradient, _: gradient
    momentum = ops.cast(scheduled, dtype)

    def direction(gradient: Value, advance: Advance) -> Value:
        speed = advance("momentum", lambda old: old * momentum + gradient)
        return gradient + speed * momentum if solver.method == pb.Solver.NESTEROV else speed

    return direction


def _adagrad(solver: pb.Solver, step: Value, dtype: DType) -> Direction:
    def direction(gradient: Value, advance: Advance) -> Value:
        total = advance("square", lambda old: old + gradient * gradient)
        return gradient / (apply("sqrt", total) + solver.epsilon)

    return direction


def _rmsprop(solver: pb.Solver, step: Value, dtype: DType) -> Direction:
    with_momentum = _sgd(solver, step, dtype)

    def direction(gradient: Value, advance: Advance) -> Value:
        square = advance("square", _average(setting(solver, "beta2"), gradient * gradient))
        return with_momentum(gradient / (apply("sqrt", square) + solver.epsilon), advance)

    return direction


def _adadelta(solver: pb.Solver, step: Value, dtype: DType) -> Direction:
    keeps, epsilon = setting(solver, "beta2"), setting(solver, "epsilon")

    def direction(gradient: Value, advance: Advance) -> Value:
        square = advance("square", _average(keeps, gradient * gradient))
        earlier = advance("change_square", lambda old: old)
        change = gradient * apply("sqrt", (earlier + epsilon) / (square + epsilon))
        advance("change_square", _average(keeps, change * change))
        return change

    return direction


def _adam(solver: pb.Solver, step: Value, dtype: DType) -> Direction:
    beta1, beta2 = setting(solver, "momentum"), solver.beta2

    def unbias(beta: float) -> Value:
        """Return 1 / (1 - beta ** steps taken), which corrects for averages that start at zero."""
        exponent = ops.cast(step + 1, DOUBLE) * (math.log(beta) if beta else -math.inf)
        return ops.cast(1 / (1 - apply("exp", exponent)), dtype)

    unbias_mean, unbias_square = unbias(beta1), unbias(beta2)

    def direction(gradient: Value, advance: Advance) -> Value:
        mean = advance("mean", _average(beta1, gradient))
        square = advance("square", _average(beta2, gradient * gradient))
        if solver.formulas == pb.Solver.CAFFE:
            factor = unbias_mean / apply("sqrt", unbias_square)
            return mean * factor / (apply("sqrt", square) + solver.epsilon)
        return mean * unbias_mean / (apply("sqrt", square * unbias_square) + solver.epsilon)

    return direction


METHODS = {
    pb.Solver.SGD: _sgd,
    pb.Solver.NESTEROV: _sgd,
    pb.Solver.ADAGRAD: _adagrad,
    pb.Solver.RMSPROP: _rmsprop,
    pb.Solver.ADADELTA: _adadelta,
    pb.Solver.ADAM: _adam,
    pb.Solver.ADAMW: _adam,
}
