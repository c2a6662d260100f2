"""One step of a solver: clip, add decay, find the direction, and limit the weights."""

from collections.abc import Callable

from mininet.compiler import DOUBLE, DType, Updates, Value, apply, ops
from mininet.schema import pb
from mininet.solvers.methods import METHODS
from mininet.solvers.schedules import learning_rate, reached


class Descent:
    """Emits the ops of one solver step, parameter by parameter."""

    def __init__(self, solver: pb.Solver, step: Value, dtype: DType) -> None:
        self.updates: Updates = {}  # new values of the solver's state, such as momentum
        self._solver, self._dtype = solver, dtype
        self._negative_rate = ops.cast(-learning_rate(solver, step), dtype)
        self._l1_is_on = ops.cast(reached(ops.cast(step, DOUBLE), solver.l1_from), dtype)
        self._direction = METHODS[solver.method](solver, step, dtype)

    def clipped(self, gradients: Updates) -> Updates:
        if most := self._solver.clip_value:
            gradients = {
                slot: ops.minimum(apply("maximum", x, -most), most) for slot, x in gradients.items()
            }
        if most := self._solver.clip_norm:
            # In float64, since the gradients that need clipping may be too large to square.
            wide = (ops.cast(x, DOUBLE) for x in gradients.values())
            squares = (ops.reduce("sum", x * x, 0, len(x.shape)) for x in wide)
            factor = ops.cast(_clip_scale(sum(squares, ops.constant(0, DOUBLE)), most), self._dtype)
            gradients = {slot: x * factor for slot, x in gradients.items()}
        return gradients

    def change(
        self,
        parameter: Value,
        gradient: Value,
        rate: float,
        decay: float,
        watch: Callable[[Value], Value],
    ) -> Value:
        """Return what to add to the parameter. `rate` and `decay` multiply the solver's own."""
        owner, state = ops.slot_name(parameter).removeprefix("params/"), dict[str, Value]()

        def advance(name: str, rule: Callable[[Value], Value]) -> Value:
            slot = ops.slot(f"state/solver/{owner}/{name}", parameter.shape, parameter.dtype)
            old = state.setdefault(name, slot)
            # Watch the square: it divides the step, so its overflow would silently stop training.
            self.updates[old] = watch(rule(old)) if name == "square" else rule(old)
            return self.updates[old]

        l1, l2 = self._solver.l1_decay * decay, self._solver.weight_decay * decay
        decoupled = self._solver.method == pb.Solver.ADAMW
        if l1:
            gradient += _sign(parameter) * (self._l1_is_on * l1)
        if squared := self._solver.l1_squared_decay * decay:
            sign = _sign(parameter)
            sizes = _by_unit(ops.sum_each_row(parameter * sign), parameter)
            gradient += sign * sizes * (squared * sizes.size / parameter.size)
        if l2 and not decoupled:
            gradient += parameter * l2
        with_momentum = self._solver.method in (pb.Solver.SGD, pb.Solver.NESTEROV)
        if with_momentum and self._solver.formulas == pb.Solver.CAFFE:
            return self._direction(gradient * (self._negative_rate * rate), advance)
        direction = self._direction(gradient, advance)
        if l2 and decoupled:
            direction += parameter * l2
        return direction * (self._negative_rate * rate)

    def limited(self, weights: Value) -> Value:
        """Return the weights, with each unit's or filter's norm limited to max_norm."""
        if not self._solver.max_norm or len(weights.shape) < 2:
            return weights
        factors = _clip_scale(ops.sum_each_row(weights * weights), self._solver.max_norm)
        return weights * _by_unit(factors, weights)


def _sign(x: Value) -> Value:
    return apply("less", 0, x) - apply("less", x, 0)


def _by_unit(x: Value, weights: Value) -> Value:
    return ops.reshape(x, x.shape + (1,) * (len(weights.shape) - 1))


def _clip_scale(square: Value, most: float) -> Value:
    return most / apply("maximum", apply("sqrt", square), most)
