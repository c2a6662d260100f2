"""Images that are stored channels-last, which layers see channels-first."""

import math

from mininet.compiler import Array, Shape
from mininet.data.rows import Rows, squeezed
from mininet.errors import InputError
from mininet.schema import pb


class ChannelsFirst(Rows):
    """A view of rows of [height, width, channels], flat or not, in `shape`'s order."""

    def __init__(self, base: Rows, shape: Shape) -> None:
        super().__init__(base.label, (len(base), *shape), base.dtype)
        self._base, self.parts, self.columns = base, [base], base.columns

    def take(self, rows: Array) -> Array:
        return self._base.take(rows).reshape(-1, *stored(self.shape[1:])).transpose(0, 3, 1, 2)

    def place(self, row: int) -> str:
        return self._base.place(row)


def stored(shape: Shape) -> Shape:
    return (*shape[1:], shape[0])


def declared_shape(data: pb.Data) -> Shape:
    """Return a block's `shape` as layers see it. It may be written in either order."""
    shape = tuple(data.shape)
    if not data.channels_last or len(shape) != 3 or shape[0] <= 4 < min(shape[1:]):
        return shape
    return (shape[2], *shape[:2])


def channels_first(rows: Rows, shape: Shape) -> Rows:
    """Return the rows with their channels first. `shape` is the result's, if it is known."""
    found = rows.shape[1:]
    shape = shape or (*found[-1:], *found[:-1])
    flat = len(squeezed(found)) <= 1 and rows.row_size == math.prod(shape)
    if len(shape) != 3 or not (flat or squeezed(found) == squeezed(stored(shape))):
        wanted = list(stored(shape)) if len(shape) == 3 else "[height, width, channels]"
        problem = (
            f"{rows.label} has rows of {list(found or [1])}, but channels_last needs {wanted}."
        )
        raise InputError(f"{problem} Remove it, or set `shape` or `row_axis` to suit the file.")
    return ChannelsFirst(rows, shape)


def looks_channels_last(shape: Shape) -> bool:
    return len(shape) == 3 and shape[2] <= 4 < shape[0]
