"""Layers written by users. A model file only names such a layer, and can never load code."""

import inspect
import traceback
from collections.abc import Callable, Sequence

from mininet.compiler import ops
from mininet.errors import InputError, cause_of, shown, suggest
from mininet.extensions.expression import Value, inner
from mininet.layers.parameters import XAVIER, ZERO
from mininet.layers.scope import Scope
from mininet.schema import is_loss, kind_of, pb, safe_name

FUNCTIONS: dict[str, Callable[..., Value]] = {}


class Layer:
    """The first argument of a custom layer's function. It provides parameters and random draws."""

    def __init__(self, scope: Scope) -> None:
        self._scope, self._draws = scope, 0

    @property
    def training(self) -> bool:
        """Whether this is a training step. It is False in evaluation and prediction."""
        return self._scope.batch.training

    def parameter(self, name: str, shape: Sequence[int], start: float | None = None) -> Value:
        """Return a trained array, filled with `start`, or else zeros (`xavier: 1` for a matrix).

        A `parameter` block of this name in the model overrides the starting value.
        """
        if name != safe_name(name) or not shape or min(shape) < 1:
            raise ValueError(f"{name!r} of shape {shape} cannot be a parameter")
        usual = XAVIER if len(shape) > 1 else ZERO
        default = usual if start is None else pb.Parameter(constant=start)
        return Value(self._scope.parameter(name, tuple(map(int, shape)), default))

    def uniform(self, like: Value) -> Value:
        """Return uniform draws from 0 to 1 in the shape of `like`, fresh at each step."""
        return Value(self._scope.batch.uniform(self._scope.name, self._role(like), inner(like)))

    def gaussian(self, like: Value) -> Value:
        """Return standard Gaussian draws in the shape of `like`, fresh at each step."""
        return Value(self._scope.batch.gaussian(self._scope.name, self._role(like), inner(like)))

    def _role(self, like: Value) -> str:
        if not inner(like).rows:
            raise ValueError(
                "random values are drawn row by row, so `like` must be a value that has rows"
            )
        self._draws += 1
        return f"draw/{self._draws}"


def custom(scope: Scope, settings: pb.Custom, first: ops.Value, *more: ops.Value) -> ops.Value:
    if not (function := FUNCTIONS.get(settings.kind)):
        remedy = "Import the code that defines it first, or pass --plugin FILE.py."
        known = f" {suggest(settings.kind, FUNCTIONS)}" if FUNCTIONS else ""
        problem = f'is a "{settings.kind}", but no `@mininet.ops.layer` function has that name.'
        raise scope.wrong("kind", f"{problem} {remedy}{known}")
    for field in ("setting", "parameter"):
        names = [block.name for block in getattr(settings, field)]
        if len(set(names)) < len(names) or not all(names):
            raise scope.wrong(field, f"needs a name of its own in each `{field}`. Fix them.")
    numbers = {x.name: int(x.value) if x.value.is_integer() else x.value for x in settings.setting}
    inputs = map(Value, (first, *more))
    try:
        call = inspect.signature(function).bind(Layer(scope), *inputs, **numbers)
    except TypeError as error:
        problem = f"does not suit the function {settings.kind}: {error}."
        remedy = "Fix its inputs or its settings."
        raise scope.error(f"{problem} {remedy}", kind_of(scope.layer)) from None
    try:
        given = function(*call.args, **call.kwargs)
    except InputError:
        raise
    except Exception as error:  # it is the user's code
        own = traceback.extract_tb(error.__traceback__)[1]
        place = f"{shown(own.filename)}:{own.lineno}"
        raise scope.error(f"failed at {place}: {cause_of(error)}. Fix that.") from error

    value, loss = given._inner if isinstance(given, Value) else None, is_loss(scope.layer)
    rows = first.shape[0]
    if not (value and value.rows and value.shape[0] == rows) or (loss and value.size > rows):
        wanted = "one number a row" if loss else "a value made from its rows"
        raise scope.error(f"got {given!r:.80} from {settings.kind}. Return {wanted}.")
    for block in settings.parameter:
        if block.name not in scope.asked:
            problem = f'has no parameter "{block.name}". {suggest(block.name, scope.asked)}'
            raise scope.wrong("parameter", problem)
    return ops.reshape(value, value.shape[:1]) if loss else value
