"""The transforms applied to stored values as a batch is drawn, and the statistics they need."""

import math
from collections.abc import Iterator

import numpy as np

from mininet.compiler import DOUBLE, Array, Batch, DType, Shape, Value, ops, slices
from mininet.data.rows import squeezed
from mininet.data.table import HOLE, Table
from mininet.errors import InputError
from mininet.schema import pb
from mininet.schema.data_blocks import categories, centring, is_standardised


def statistics(data: pb.Data, shape: Shape, dtype: DType) -> dict[str, Value]:
    """Return the slots of a data block's `mean` and `deviation`, where it has them."""
    used = ["mean"] * bool(centring(data)) + ["deviation"] * is_standardised(data)
    dtype = centring_type(data, dtype)
    return {name: ops.slot(f"statistics/{data.name}/{name}", shape, dtype) for name in used}


def centring_type(data: pb.Data, dtype: DType) -> DType:
    return DOUBLE if data.centre_in_float64 else dtype


def transformed(data: pb.Data, x: Value, batch: Batch, dtype: DType) -> Value:
    if categories(data):
        return ops.one_hot(_cropped(data, x, batch), categories(data), dtype)
    x, slots = ops.cast(x, centring_type(data, dtype)), statistics(data, x.shape[1:], dtype)
    if "mean" in slots:
        x -= slots["mean"]
    if "deviation" in slots:
        x /= slots["deviation"]
    x = ops.cast(x * data.scale, dtype)
    if data.row_sum:
        total = ops.reshape(ops.sum_each_row(x), x.shape[:1] + (1,) * (len(x.shape) - 1))
        x *= data.row_sum / (total + ops.apply("equal", total, 0))
    if data.binarise == pb.Data.THRESHOLD:
        x = ops.apply("less", data.threshold, x)
    if data.binarise == pb.Data.SAMPLE and batch.training:
        x = ops.apply("less", batch.uniform(data.name, "binarise", x), x)
    return _cropped(data, x, batch)


def _cropped(data: pb.Data, x: Value, batch: Batch) -> Value:
    if not (data.crop or (data.mirror and batch.training)):
        return x
    window = (data.crop[0], data.crop[-1]) if data.crop else x.shape[-2:]
    return batch.crop(data.paired_with or data.name, x, window, data.mirror)


def around_holes(data: pb.Data, x: Value, batch: Batch, dtype: DType) -> tuple[Value, Value]:
    """Do as `transformed`, but give 0 at missing cells. Also return ones at the other cells."""
    stored = ops.apply("less", HOLE, x)
    x, known = transformed(data, x * stored, batch, dtype), ops.cast(stored, dtype)
    return x * (ops.reshape(known, (*known.shape, 1)) if categories(data) else known), known


def restored(data: pb.Data, x: Value, shape: Shape) -> Value:
    """Undo scaling and centring, to convert values that layers see back to their stored units."""
    x, slots = ops.cast(x, centring_type(data, x.dtype)), statistics(data, shape, x.dtype)
    for axis in (len(shape) - 2, len(shape) - 1) if data.crop else ():
        side = x.shape[axis + 1]
        slots = {k: slices.cut(s, axis, (shape[axis] - side) // 2, side) for k, s in slots.items()}
    return x / data.scale * slots.get("deviation", 1) + slots.get("mean", 0)


def stored_shape(data: pb.Data, shape: Shape) -> Shape:
    return shape[:-1] if categories(data) else shape


def cropped_shape(data: pb.Data, shape: Shape) -> Shape:
    stored = stored_shape(data, shape)
    return (
        (*stored[:-2], data.crop[0], data.crop[-1], *shape[len(stored) :]) if data.crop else shape
    )


def shape_problems(data: pb.Data, shape: Shape) -> Iterator[tuple[str, str]]:
    """Yield any field that does not suit rows of this shape, with the reason."""
    if (data.crop or data.mirror) and len(shape) < 2:
        field = "crop" if data.crop else "mirror"
        remedy = "Set `shape: [channels, height, width]`."
        yield field, f'{field} needs images, but data "{data.name}" is {list(shape)}. {remedy}'
    elif any(np.greater(cropped_shape(data, shape), shape)):
        remedy = "Crop less, or if their channels are last, set `channels_last: true`."
        yield "crop", f"crop is {data.crop}, but the rows are {list(shape)}. {remedy}"


def given_mean(label: str, mean: Array, shape: Shape) -> Array:
    """Expand a mean to a row's shape. It may be one number, one per channel or one per value."""
    if not np.isfinite(mean).all():
        raise InputError(f"{label} is not finite throughout. Replace NaN and infinity.")
    kept, wanted = squeezed(mean.shape), squeezed(shape)
    if kept in (wanted, [math.prod(shape)]) or (len(wanted) == 1 and mean.size == wanted[0]):
        return mean.reshape(shape)
    if kept in ([], [shape[0]]):
        return np.broadcast_to(mean.reshape(-1, *[1] * (len(shape) - 1)), shape)
    remedy = "Give one number, or one for each channel or each value."
    raise InputError(f"{label} is {list(mean.shape)}, but the rows are {list(shape)}. {remedy}")


def deviation(table: Table, dtype: DType, constant: float = 1) -> Array:
    """Return each column's standard deviation, or `constant` where it is only rounding error."""
    found = np.sqrt(table.variance)
    limits = np.finfo(dtype)
    rounding = abs(table.mean) * max(float(limits.eps), 1e-10) + limits.tiny
    if dtype == DOUBLE and (doubtful := (found > 0) & (found <= rounding)).any():
        # So small a deviation may be only the rounding of the mean, which is now taken out.
        error = table.mean_of(lambda x, columns: x - table.mean[columns])
        found = np.where(doubtful, np.sqrt(np.maximum(found**2 - error**2, 0)), found)
        rounding = abs(table.mean) * 1e-14 + abs(error) + limits.tiny
    return np.where(found <= rounding, constant, found)


def transformed_mean(table: Table, data: pb.Data, shape: Shape, found: dict[str, Array]) -> Array:
    """Return the flat mean of the rows after the transforms. `found` is the block's statistics."""
    if categories(data):
        return _middle(data, table.label_fractions(categories(data)), shape)
    mean, spread = (
        np.broadcast_to(found.get(name, default), shape).ravel()
        for name, default in [("mean", 0), ("deviation", 1)]
    )

    def scaled(x: Array, columns: Array | slice) -> Array:
        result: Array = (x - mean[columns]) / spread[columns] * data.scale
        return result

    if data.binarise == pb.Data.THRESHOLD:
        whole = table.mean_of(lambda x, columns: scaled(x, columns) > data.threshold)
    else:
        whole = scaled(table.mean, slice(None))
    if data.row_sum:  # an estimate, which assumes that all rows have the same sum
        whole = whole * (data.row_sum / (whole.sum() or 1))
    return _middle(data, whole, shape)


def _middle(data: pb.Data, whole: Array, shape: Shape) -> Array:
    sides = zip(shape, cropped_shape(data, shape), strict=True)
    middle = tuple(slice((full - cut) // 2, (full + cut) // 2) for full, cut in sides)
    return whole.reshape(shape)[middle].ravel()


def centred_range(table: Table, data: pb.Data) -> tuple[float, float]:
    """Return the range of the stored values after subtracting the block's `mean` field, if set."""
    stored = table.summary
    return stored.least - max(data.mean, default=0), stored.greatest - min(data.mean, default=0)


def scaling_advice(table: Table, data: pb.Data) -> str | None:
    """Return advice on what to set if the scaled values fall outside 0 to 1, or else None."""
    stored = table.summary
    if categories(data) or data.binarise == pb.Data.THRESHOLD:
        return None
    if (fields := centring(data)) not in ([], ["mean"]):
        return f'`{fields[0]}` takes values of "{data.name}" below 0. Remove it.'
    low, high = centred_range(table, data)
    least, greatest = sorted([low * data.scale, high * data.scale])
    if least >= 0 and greatest <= 1.001:  # 1/255 is usually written rounded
        return None
    remedy = f"`scale: {1 / high:.7g}`" if low >= 0 < high else ""
    if not remedy:
        span = stored.greatest - stored.least or 1
        remedy = f"`mean: {stored.least:.9g}` and `scale: {1 / span:.7g}`"
    problem = f"the values of {table.label} run from {least:g} to {greatest:g}."
    return f'{problem} Set {remedy} for data "{data.name}".'
