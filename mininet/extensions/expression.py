"""The values that a user's layer works on. They wrap the compiler's, which compare by identity."""

from __future__ import annotations

from numbers import Real
from typing import NoReturn

from mininet.compiler import ops


class Value:
    """A symbolic array. It has a `shape`, with the batch's rows first, and supports + - * and /."""

    __array_ufunc__ = None  # so that NumPy's numbers leave the arithmetic to this class

    def __init__(self, inner: ops.Value) -> None:
        self._inner = inner

    @property
    def shape(self) -> tuple[int, ...]:
        return self._inner.shape

    def __repr__(self) -> str:
        return f"a value of shape {list(self.shape)}"

    def __add__(self, other: Value | float) -> Value:
        return applied("add", self, other)

    def __sub__(self, other: Value | float) -> Value:
        return applied("subtract", self, other)

    def __rsub__(self, other: float) -> Value:
        return applied("subtract", other, self)

    def __mul__(self, other: Value | float) -> Value:
        return applied("multiply", self, other)

    def __truediv__(self, other: Value | float) -> Value:
        return applied("divide", self, other)

    def __rtruediv__(self, other: float) -> Value:
        return applied("divide", other, self)

    def __neg__(self) -> Value:
        return applied("negative", self)

    def __eq__(self, *_: object) -> NoReturn:
        raise TypeError("a value's numbers are not known yet, so compare them with ops.less")

    __radd__, __rmul__ = __add__, __mul__
    __bool__ = __lt__ = __gt__ = __le__ = __ge__ = __eq__


def inner(x: object) -> ops.Value:
    if not isinstance(x, Value):
        raise TypeError(f"an op needs one of the layer's values, not {type(x).__name__}")
    return x._inner


def applied(function: str, *operands: Value | float) -> Value:
    """Apply an elementwise function to values, or to a mix of values and plain numbers."""
    if not (values := [x._inner for x in operands if isinstance(x, Value)]):
        raise TypeError(f"{function} needs a value; for plain numbers, use Python's math")
    if any(x.rows and len(x.shape) < len(y.shape) for x in values for y in values):
        shapes = " and ".join(str(list(x.shape)) for x in values)
        raise ValueError(f"{shapes} must have as many axes, to keep their rows apart")
    unwrapped = (float(x) if isinstance(x, Real) else inner(x) for x in operands)
    return Value(ops.apply(function, *unwrapped))
