"""Values, the pure ops that make them, and the functions that layers and solvers build with."""

from __future__ import annotations

import itertools
import math
import operator
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Shape = tuple[int, ...]
DType = np.dtype[Any]
INT, KEY, DOUBLE = np.dtype(np.int64), np.dtype(np.uint64), np.dtype(np.float64)

# What a Map can compute. Comparisons give 0 or 1 in their operands' type.
FUNCTIONS = (
    *("add", "subtract", "multiply", "divide", "power", "maximum", "less", "equal"),
    *("negative", "exp", "log", "sqrt", "cos", "tanh", "sigmoid", "softplus"),
    "erfcx",  # exp(x * x) * erfc(x)
    "probit",  # the inverse of the standard normal distribution function
    "copy",  # also casts and broadcasts
    "row",  # the element's index on the first axis
    "column",  # its index within that row
    "uniform",  # (key, step, first row): a random draw
    "watch",  # (x, stamp, code, flag): x, and lowers flag to stamp + code if x is not finite
)


@dataclass(frozen=True)
class Op:
    """An operation, without its operands. Equal ops on equal operands are computed once.

    Where an op's docstring starts with a list in brackets, those are its operands.
    """

    contracts: ClassVar[bool] = False  # whether it can sum over the first axis of an operand

    def multiplications(self, inputs: Sequence[Shape], output: Shape) -> int:
        """Count the multiplications in a product or convolution, as defined, for any algorithm."""
        return 0


@dataclass(frozen=True)
class Slot(Op):
    """Reads named state, such as a weight, as it was at the start of the step."""

    name: str


@dataclass(frozen=True)
class Constant(Op):
    """An array with the same number in every element."""

    value: float


@dataclass(frozen=True)
class Map(Op):
    """An elementwise function, with NumPy's broadcasting."""

    function: str


@dataclass(frozen=True)
class Reshape(Op):
    """A view of its operand in another shape. It costs neither memory nor a launch."""


@dataclass(frozen=True)
class Transpose(Op):
    """Moves the axes from `start` to `middle - 1` to the end."""

    start: int
    middle: int

    def applied(self, shape: Shape) -> Shape:
        return shape[: self.start] + shape[self.middle :] + shape[self.start : self.middle]

    def inverse(self, axes: int) -> Transpose:
        return Transpose(self.start, self.start + axes - self.middle)


@dataclass(frozen=True)
class ScaleGradient(Op):
    """Returns its operand, and multiplies the gradient by `factor`. 0 stops the gradient."""

    factor: float


@dataclass(frozen=True)
class Replica(ScaleGradient):
    """Marks a value that all ranks have and each uses differently, so their gradients add up."""

    factor: float = 1


@dataclass(frozen=True)
class RankSum(Op):
    """Sums its operand over the ranks. The compiler groups these ops into all-reduces."""


@dataclass(frozen=True)
class Matmul(Op):
    transpose_a: bool
    transpose_b: bool
    contracts = True

    def multiplications(self, inputs: Sequence[Shape], output: Shape) -> int:
        return math.prod(inputs[0]) * output[1]


@dataclass(frozen=True)
class BatchedMatmul(Op):
    """A `Matmul` of each pair of matrices along the first axis."""

    transpose_a: bool
    transpose_b: bool

    def multiplications(self, inputs: Sequence[Shape], output: Shape) -> int:
        return math.prod(inputs[0]) * output[2]


@dataclass(frozen=True)
class Reduce(Op):
    """Reduces the axes from `start` to `stop - 1`. `argmax` takes the first of equal values."""

    kind: Literal["sum", "argmax"]
    start: int
    stop: int
    contracts = True


@dataclass(frozen=True)
class LogSoftmax(Op):
    """The logarithm of the softmax along the last axis."""


@dataclass(frozen=True)
class RowOrder(Op):
    """(batch number, ring rows): the indices of a batch's rows in the data cache.

    If ring rows is 0, the whole table is cached and this computes `random.row_order`. Otherwise
    the host has already put the rows in that order, in a ring buffer of that many rows.
    """

    key: int | None
    table_rows: int


@dataclass(frozen=True)
class Gather(Op):
    """(table, indices): the table's entries at those indices of `axis`. They must be in range."""

    axis: int = 0


@dataclass(frozen=True)
class ScatterAdd(Op):
    """(entries, indices): a Gather's gradient. Entries of one index are added in their order."""

    axis: int
    contracts = True


@dataclass(frozen=True)
class ReplaceRows(Op):
    """(table, rows, first): the table with `rows` written from row `first` on, as many as fit."""

    contracts = True  # micro-batches written into zeros add up to the whole batch


@dataclass(frozen=True)
class Crop(Op):
    """(x, top, left, mirror): a window on the last two axes, placed and mirrored row by row.

    Any part of the window that lies outside x is zero.
    """


@dataclass(frozen=True, kw_only=True)
class MultiOutput(Op):
    """An op with several results. One kernel computes all those that are used."""

    picked: tuple[int, ...] = ()  # the results that are used; set when its kernel is built
    overwritable: int = 0  # how many of its first operands a result may share memory with


@dataclass(frozen=True)
class Composite(MultiOutput):
    """An op that a back end may run as one kernel. Otherwise it is lowered to plain ops."""

    def lower(self, *operands: Value) -> list[Value]:
        """Return the same results, built from plain ops. This also defines the gradient."""
        raise NotImplementedError


@dataclass(frozen=True)
class GetOutput(Op):
    """Selects one result of a `MultiOutput` op."""

    index: int


@dataclass(frozen=True)
class Origin:
    """The layer and phase that created a value, for error messages and timings."""

    layer: str = ""
    phase: Literal["forward", "backward", "update"] = "forward"


_origin = ContextVar("origin", default=Origin())  # noqa: B039  (it is immutable)
current_origin = _origin.get


@contextmanager
def made_in(origin: Origin) -> Iterator[None]:
    token = _origin.set(origin)
    try:
        yield
    finally:
        _origin.reset(token)


@dataclass(frozen=True, eq=False, repr=False)
class Value:
    """A logical array: an op applied to inputs. The compiler decides where it lies in memory."""

    op: Op
    inputs: tuple[Value, ...]
    shape: Shape
    dtype: DType
    rows: bool = False  # whether axis 0 runs over the rows of a batch
    origin: Origin = field(default_factory=_origin.get)
    serial: int = field(default_factory=itertools.count().__next__)  # inputs have lower ones

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def nbytes(self) -> int:
        return self.size * self.dtype.itemsize

    @property
    def sums_rows(self) -> bool:
        """Whether this value sums over rows. Micro-batches and ranks are combined only here."""
        crossing = not self.rows and any(operand.rows for operand in self.inputs)
        return crossing and self.op.contracts

    def __repr__(self) -> str:
        return f"{self.op}: {self.dtype}{list(self.shape)}"

    def __add__(self, other: Operand) -> Value:
        return apply("add", self, other)

    def __sub__(self, other: Operand) -> Value:
        return apply("subtract", self, other)

    def __rsub__(self, other: float) -> Value:
        return apply("subtract", other, self)

    def __mul__(self, other: Operand) -> Value:
        return apply("multiply", self, other)

    def __truediv__(self, other: Operand) -> Value:
        return apply("divide", self, other)

    def __rtruediv__(self, other: float) -> Value:
        return apply("divide", other, self)

    def __neg__(self) -> Value:
        return apply("negative", self)

    __radd__ = __add__
    __rmul__ = __mul__


Operand = Value | float
Updates = dict[Value, Value]  # new values, or changes, by slot
_FOLDED: dict[str, Any] = {"add": operator.add, "multiply": operator.mul, "negative": operator.neg}
_NEUTRAL = {"add": Constant(0), "multiply": Constant(1)}


def extents(shape: Shape, start: int, stop: int) -> tuple[int, int, int]:
    """Return the numbers of elements before, within and after the axes `start` to `stop - 1`."""
    return math.prod(shape[:start]), math.prod(shape[start:stop]), math.prod(shape[stop:])


def slot(name: str, shape: Shape, dtype: DType, rows: bool = False) -> Value:
    return Value(Slot(name), (), shape, dtype, rows)


def slot_name(value: Value) -> str:
    assert isinstance(value.op, Slot)
    return value.op.name


def constant(value: float, dtype: DType, shape: Shape = (), rows: bool = False) -> Value:
    return Value(Constant(value), (), shape, dtype, rows)


def apply(function: str, *operands: Operand) -> Value:
    """Apply an elementwise function to operands of one type. Plain numbers take that type."""
    (dtype,) = {x.dtype for x in operands if isinstance(x, Value)}
    inputs = tuple(x if isinstance(x, Value) else constant(x, dtype) for x in operands)
    shape, rows = np.broadcast_shapes(*(x.shape for x in inputs)), any(x.rows for x in inputs)
    if any(x.rows and len(x.shape) < len(shape) for x in inputs):
        raise ValueError(f"{function} would broadcast rows along another axis: {inputs}")
    numbers = [x.op.value for x in inputs if isinstance(x.op, Constant)]
    if function in _FOLDED and len(numbers) == len(inputs):
        return constant(_FOLDED[function](*numbers), dtype, shape, rows)
    if function in _NEUTRAL:
        for x, other in (inputs, inputs[::-1]):
            if other.op == _NEUTRAL[function] and (x.shape, x.rows) == (shape, rows):
                return x
    return _map(function, inputs, shape, dtype, rows)


def _map(function: str, inputs: tuple[Value, ...], shape: Shape, dtype: DType, rows: bool) -> Value:
    """Build a Map. Channels-last images stay so, and the next convolution cancels the transpose."""
    if not any(map(lies_channels_last, inputs)):
        return Value(Map(function), inputs, shape, dtype, rows)
    moved = tuple(
        channels_last(reshape(x, (1, 1, 1, *x.shape)[-4:])) if x.shape else x for x in inputs
    )
    moved_shape = (shape[0], *shape[2:], shape[1])
    return channels_first(Value(Map(function), moved, moved_shape, dtype, rows))


def minimum(x: Value, limit: float) -> Value:
    return -apply("maximum", -x, -limit)


def copy(x: Value) -> Value:
    return Value(Map("copy"), (x,), x.shape, x.dtype, x.rows)


def cast(x: Value, dtype: DType) -> Value:
    return x if x.dtype == dtype else _map("copy", (x,), x.shape, dtype, x.rows)


def broadcast_like(x: Value, like: Value) -> Value:
    if isinstance(x.op, Constant):
        return constant(x.op.value, x.dtype, like.shape, like.rows)
    return Value(Map("copy"), (x,), like.shape, x.dtype, like.rows)


def reshape(x: Value, shape: Shape) -> Value:
    if math.prod(shape) != x.size or (x.rows and shape[:1] != x.shape[:1]):
        raise ValueError(f"cannot reshape {x} to {shape}")
    return regroup(x, shape)


def regroup(x: Value, shape: Shape) -> Value:
    """Reshape x. Unlike `reshape`, this may change the length of the row axis."""
    if isinstance(x.op, Constant):
        return constant(x.op.value, x.dtype, shape, x.rows)
    return x if shape == x.shape else Value(Reshape(), (x,), shape, x.dtype, x.rows)


def transpose(x: Value, start: int = 0, middle: int = 1) -> Value:
    op = Transpose(start, middle)
    if x.op == op.inverse(len(x.shape)):
        return x.inputs[0]
    if isinstance(x.op, Constant) or 1 in extents(x.shape, start, middle)[1:]:
        return reshape(x, op.applied(x.shape))
    return Value(op, (x,), op.applied(x.shape), x.dtype, x.rows)


def permute(x: Value, order: Sequence[int]) -> Value:
    """Put the axes in that order, by moving runs of them to the end until they are sorted."""
    places = [order.index(axis) for axis in range(len(order))]
    while places != sorted(places):
        # The lowest place that lies before its predecessor, with those that follow it in order.
        starts = map(places.index, range(len(places)))
        start = next(later for first, later in itertools.pairwise(starts) if later < first)
        middle = next(n for n in range(start + 1, len(places)) if places[n] != places[n - 1] + 1)
        x, places = transpose(x, start, middle), [*Transpose(start, middle).applied((*places,))]
    return x


def channels_last(x: Value) -> Value:
    return transpose(x, 1, 2)


def channels_first(x: Value) -> Value:
    return transpose(x, 1, len(x.shape) - 1)


def lies_channels_last(x: Value) -> bool:
    return x.rows and len(x.shape) == 4 and x.op == Transpose(1, 3)


def flatten(x: Value) -> Value:
    return reshape(x, (x.shape[0], math.prod(x.shape[1:])))


def with_channels(x: Value) -> Value:
    """Return x with at least two axes: [rows] becomes [rows, 1]."""
    return x if len(x.shape) > 1 else flatten(x)


def scale_gradient(x: Value, factor: float) -> Value:
    return x if factor == 1 else Value(ScaleGradient(factor), (x,), x.shape, x.dtype, x.rows)


def stop_gradient(x: Value) -> Value:
    return scale_gradient(x, 0)


def replica(x: Value) -> Value:
    return Value(Replica(), (x,), x.shape, x.dtype, x.rows)


def rank_sum(x: Value) -> Value:
    return Value(RankSum(), (x,), x.shape, x.dtype, x.rows)


def matmul(a: Value, b: Value, transpose_a: bool = False, transpose_b: bool = False) -> Value:
    """Multiply two matrices, or two stacks of as many matrices."""
    stack = a.shape[:-2]
    if b.op == Transpose(len(stack), len(stack) + 1):
        return matmul(a, b.inputs[0], transpose_a, not transpose_b)
    m, inner_a = a.shape[:-3:-1] if transpose_a else a.shape[-2:]
    inner_b, n = b.shape[:-3:-1] if transpose_b else b.shape[-2:]
    if (stack, inner_a, a.dtype) != (b.shape[:-2], inner_b, b.dtype) or len(stack) > 1:
        raise ValueError(f"cannot multiply {a} by {b}")
    op = (BatchedMatmul if stack else Matmul)(transpose_a, transpose_b)
    rows = (a.rows or b.rows) if stack else a.rows and not transpose_a
    return Value(op, (a, b), (*stack, m, n), a.dtype, rows)


def reduce(kind: Literal["sum", "argmax"], x: Value, start: int, stop: int) -> Value:
    """Reduce some axes. Layers prefer `sum_each_row` and `Batch.mean`, which respect rows."""
    shape, dtype = x.shape[:start] + x.shape[stop:], x.dtype if kind == "sum" else INT
    return Value(Reduce(kind, start, stop), (x,), shape, dtype, x.rows and start > 0)


def sum_each_row(x: Value) -> Value:
    return reduce("sum", x, 1, len(x.shape))


def argmax_each_row(x: Value) -> Value:
    return reduce("argmax", x, 1, len(x.shape))


def log_softmax(x: Value, axis: int = -1) -> Value:
    last = len(x.shape) - 1
    if axis not in (-1, last):
        return transpose(log_softmax(transpose(x, axis, axis + 1)), axis, last)
    return Value(LogSoftmax(), (x,), x.shape, x.dtype, x.rows)


def position(axis: Literal["row", "column"], shape: Shape, rows: bool = True) -> Value:
    return Value(Map(axis), (), shape, INT, rows)


def one_hot(labels: Value, classes: int, dtype: DType) -> Value:
    """Encode labels as one-hot vectors along a new last axis."""
    columns = position("column", (labels.size, classes), labels.rows)
    chosen = apply("equal", columns, cast(regroup(labels, (labels.size, 1)), INT))
    return regroup(cast(chosen, dtype), (*labels.shape, classes))


def uniform(key: int, step: Value, first_row: Value, like: Value) -> Value:
    """Return draws in (0, 1) that depend only on the key, step, global row and column."""
    inputs = (constant(key, KEY), step, first_row)
    return Value(Map("uniform"), inputs, like.shape, like.dtype, like.rows)


def watch(x: Value, stamp: Value, code: int, flag: Value) -> Value:
    """Return x, and lower `flag` to `stamp + code` if x has a NaN or an infinity.

    This is a step's only side effect. It takes a minimum, so the order of launches does not matter.
    """
    return _map("watch", (x, stamp, constant(code, INT), flag), x.shape, x.dtype, x.rows)


def row_order(key: int | None, table_rows: int, size: int, number: Value, ring: Value) -> Value:
    return Value(RowOrder(key, table_rows), (number, ring), (size,), INT, rows=True)


def gather(table: Value, indices: Value, axis: int = 0) -> Value:
    shape = (*table.shape[:axis], *indices.shape, *table.shape[axis + 1 :])
    return Value(
        Gather(axis), (table, indices), shape, table.dtype, (table if axis else indices).rows
    )


def replace_rows(table: Value, rows: Value, first: Value) -> Value:
    return Value(ReplaceRows(), (table, rows, first), table.shape, table.dtype)


def crop(x: Value, window: Shape, top: Value, left: Value, mirror: Value) -> Value:
    return Value(Crop(), (x, top, left, mirror), (*x.shape[:-2], *window), x.dtype, x.rows)


def multi_output(op: MultiOutput, operands: list[Value], like: list[Value]) -> list[Value]:
    """Apply the op and return its results, which have the shapes and types of `like`."""
    whole = Value(op, tuple(operands), (), like[0].dtype)
    return [Value(GetOutput(i), (whole,), x.shape, x.dtype, x.rows) for i, x in enumerate(like)]
