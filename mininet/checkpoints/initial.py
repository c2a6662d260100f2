"""A run's initial parameters and statistics. They are made on the host, so all devices agree."""

import math
from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path

import numpy as np

from mininet.checkpoints.checkpoint import Saved
from mininet.checkpoints.weights import Weights, loaded
from mininet.compiler import DOUBLE, Array, Shape, Value, ops
from mininet.compiler.random import gaussian_array, site_key, uniform_array
from mininet.data import transforms
from mininet.data.readers import read_array
from mininet.data.rows import InMemory
from mininet.data.sources.channels import channels_first
from mininet.data.sources.datasets import Datasets
from mininet.data.table import Table
from mininet.errors import InputError, shown, suggest
from mininet.layers.parameters import Distances, FromData, Parameter
from mininet.runtime import CheckedModel
from mininet.schema import FieldPath, split_array_name
from mininet.schema.data_blocks import centring

Statistics = dict[str, dict[str, Array]]  # by data block: its "mean" and "deviation"
_STATED = ("mean", "mean_file", "deviation", "deviation_file")
_LARGE_MEAN = 1024  # in the units that layers see; float32 rounds such values by about 1e-4


@np.errstate(over="ignore", invalid="ignore")
def initial_slots(
    model: CheckedModel, datasets: Datasets, weights: Sequence[Weights] = ()
) -> dict[str, Array]:
    arrays, found = given_parameters(model, weights), _statistics(model, datasets)
    for each in model.shape_net.parameters:
        if (name := ops.slot_name(each.slot)) not in arrays:
            arrays[name] = _start(model, datasets, each, found)
        arrays[name] = _in_precision(model, arrays[name], each.field_path, each.slot)
    for data, own in found.items():
        for kind, slot in model.statistics(data).items():
            place = model.graph.field_paths[data]
            arrays[ops.slot_name(slot)] = _in_precision(model, own[kind], place, slot)
    return arrays


def _in_precision(model: CheckedModel, array: Array, field_path: FieldPath, slot: Value) -> Array:
    if not np.isfinite(array := array.astype(slot.dtype, copy=False)).all():
        problem = f"{ops.slot_name(slot).partition('/')[2]} would start too large for {slot.dtype}."
        remedy = "Make it smaller, or set `precision: FLOAT64`."
        raise model.spec.error(field_path, f"{problem} {remedy}")
    return array


def given_statistics(model: CheckedModel, datasets: Datasets) -> Statistics:
    """Return the statistics that data blocks state in the model or read from files."""
    found: Statistics = {}
    for name, shape in model.shapes.items():
        data, own = model.graph.data[name], dict[str, Array]()
        for field in (x for x in _STATED if getattr(data, x)):
            kind, given = field.removesuffix("_file"), getattr(data, field)
            with model.spec.blaming((*model.graph.field_paths[name], field)):
                if field == kind:
                    own[kind] = transforms.given_mean(kind, np.array(given), shape)
                else:
                    array = read_array(given, datasets.host, kind)
                    if data.channels_last and array.size == math.prod(shape):
                        one_row = InMemory(shown(given), array[None])
                        array = channels_first(one_row, shape).whole()
                    own[kind] = transforms.given_mean(shown(given), array, shape)
            if kind == "deviation":
                own[kind] = np.where(own[kind], own[kind], 1)
            found[name] = own
    return found


def _statistics(model: CheckedModel, datasets: Datasets) -> Statistics:
    """Return the given statistics, and those computed from the training data.

    They come from the first stage that reads a block, since later stages inherit weights that
    expect them.
    """
    found = given_statistics(model, datasets)
    for name, shape in model.shapes.items():
        data = model.graph.data[name]
        if data.centre or data.standardise:
            table = _training_table(model, datasets, name)
            found[name] = {"mean": table.mean.reshape(shape)}
            if data.standardise:
                spread = _deviation(model, table, data.centre_in_float64)
                found[name]["deviation"] = spread.reshape(shape)
    return found


def _deviation(model: CheckedModel, table: Table, wide: bool) -> Array:
    # Data that is stored in float32 has been rounded already, however it is centred.
    return transforms.deviation(table, DOUBLE if wide and table.dtype != "f4" else model.dtype)


def _training_table(model: CheckedModel, datasets: Datasets, name: str) -> Table:
    stage = next((each for each in model.stages if name in each.reads), model.stages[0])
    return datasets.tables(stage, [name], "train")[name]


@np.errstate(over="ignore", invalid="ignore")
def choose_centring(model: CheckedModel, datasets: Datasets) -> None:
    """Set `centre_in_float64` where a mean is so large that float32 would round the data away.

    It is a field of the model, so that a checkpoint goes on to treat new rows in the same way.
    """
    given = given_statistics(model, datasets)
    for name in model.shapes if model.dtype != DOUBLE else ():
        data, own = model.graph.data[name], given.get(name, {})
        if data.HasField("centre_in_float64") or not centring(data):
            continue
        if data.centre or data.standardise:
            table = _training_table(model, datasets, name)
            if table.dtype.itemsize <= 2:  # float32 holds these exactly
                continue
            own = {"mean": table.mean}
            own |= {"deviation": _deviation(model, table, wide=True)} if data.standardise else {}
        if (abs(own["mean"] * data.scale / own.get("deviation", 1.0)) > _LARGE_MEAN).any():
            written = (x for x in model.spec.model.data if x.name == name)
            for block in [data, *written, *(stage.data[name] for stage in model.stages)]:
                block.centre_in_float64 = True


def given_parameters(model: CheckedModel, weights: Sequence[Weights]) -> dict[str, Array]:
    """Load parameters from the first of `weights` to have them, or their own file or checkpoint."""
    arrays, opened = loaded(model, weights), cache(Saved)
    for each in model.shape_net.parameters:
        name = ops.slot_name(each.slot)
        source = each.settings.WhichOneof("start")
        if name not in arrays and source in ("file", "checkpoint"):
            with model.spec.blaming((*each.field_path, source)):
                read = _from_file if source == "file" else partial(_from_checkpoint, opened)
                arrays[name] = read(getattr(each.settings, source), each)
    return arrays


def listed_arrays(model: CheckedModel) -> dict[str, Array]:
    listed = (each for each in model.shape_net.parameters if isinstance(each.start, tuple))
    return {ops.slot_name(each.slot): np.array(each.start) for each in listed}


def _start(
    model: CheckedModel, datasets: Datasets, parameter: Parameter, found: Statistics
) -> Array:
    start, shape, own = parameter.start, parameter.slot.shape, parameter.settings
    key = site_key(model.seed, ops.slot_name(parameter.slot))
    if isinstance(start, tuple):
        return np.array(start)
    if isinstance(start, Distances):
        return np.abs(np.linspace(0, 1, shape[0])[:, None] - np.linspace(0, 1, shape[1]))
    if isinstance(start, FromData):
        for stage in model.stages:
            trains = parameter.layer in model.graph.ancestors(stage.objectives)
            if trains and datasets.has(stage, start.data, "train"):
                (source,) = datasets.feed(stage, [start.data], "train").inputs
                return start.compute(source, found.get(start.data, {}))
        return np.zeros(shape)  # no stage has training rows for it
    kind = start.WhichOneof("start")
    assert kind
    drawn: Array = _UNSCALED[kind](key, shape) * getattr(start, kind)
    if kind in _VARIANCES:
        fans = _fans(shape)
        drawn *= math.sqrt(_VARIANCES[kind] / (*fans, sum(fans) / 2)[own.fan])
    if own.density < 1:
        return (drawn + own.offset) * (uniform_array(site_key(key, "kept"), shape) < own.density)
    return drawn + own.offset if own.offset else drawn


def _symmetric(key: int, shape: Shape) -> Array:
    return (uniform_array(key, shape) - 0.5) * 2


def _fans(shape: Shape) -> tuple[int, int]:
    return math.prod(shape[1:]), shape[0] * math.prod(shape[2:])


def _xavier(key: int, shape: Shape) -> Array:
    return _symmetric(key, shape) * math.sqrt(6 / sum(_fans(shape)))


def _orthogonal(key: int, shape: Shape) -> Array:
    matrix = gaussian_array(key, shape).reshape(shape[0], -1)
    wide = matrix.shape[0] < matrix.shape[1]
    q, r = np.linalg.qr(matrix.T if wide else matrix)
    q *= np.sign(r.diagonal())  # makes q unique, and so uniform over orthogonal matrices
    return (q.T if wide else q).reshape(shape)


def _simplex(key: int, shape: Shape) -> Array:
    rows = uniform_array(key, shape).reshape(shape[0], -1)
    scaled: Array = rows / rows.sum(axis=1, keepdims=True)
    return scaled.reshape(shape)


def _bilinear(key: int, shape: Shape) -> Array:
    kernel = np.ones(shape)
    for axis, taps in list(enumerate(shape))[2:]:
        tent = 1 - abs(np.arange(taps) - (taps - 1) / 2) / math.ceil(taps / 2)
        kernel *= tent.reshape(-1, *[1] * (len(shape) - 1 - axis))
    return kernel


def _upsampling(key: int, shape: Shape) -> Array:
    same_channel = np.equal(*np.indices(shape, sparse=True)[:2]) if shape[1:2] > (1,) else 1
    return np.asarray(_bilinear(key, shape) * same_channel)


# Initialisers, by the name of the field whose value scales them.
_UNSCALED: dict[str, Callable[[int, Shape], Array]] = {
    "constant": lambda _, shape: np.ones(shape),
    "gaussian": gaussian_array,
    "uniform": _symmetric,
    "xavier": _xavier,
    "he": gaussian_array,
    "lecun": _symmetric,
    "orthogonal": _orthogonal,
    "simplex": _simplex,
    "bilinear": _bilinear,
    "upsampling": _upsampling,
}
_VARIANCES = {"he": 2, "lecun": 3}  # the unscaled draws' variance is multiplied by this / fan


def _from_checkpoint(opened: Callable[[Path], Saved], location: str, parameter: Parameter) -> Array:
    path, other = split_array_name(location)
    _, layer, name = ops.slot_name(parameter.slot).split("/")
    wanted, saved = other if "/" in other else f"{other or layer}/{name}", opened(Path(path))
    if f"params/{wanted}" not in saved.shapes:
        stored = [x.removeprefix("params/") for x in saved.shapes if x.startswith("params/")]
        remedy = f'Name one after "::". {suggest(wanted, stored)}'
        raise InputError(f'{saved.label} has no parameter "{wanted}". {remedy}')
    return saved.read({f"params/{wanted}": parameter.slot.shape})[f"params/{wanted}"]


def _from_file(path: str, parameter: Parameter) -> Array:
    array, shape, columns = read_array(path), parameter.slot.shape, parameter.columns
    wanted = (*shape[:-1], columns.total) if columns else shape
    if array.shape != wanted:
        remedy = "Transpose it" if array.shape == wanted[::-1] else "Save it in that shape"
        needs = f'the {parameter.field_path[-1]} of layer "{parameter.layer}" is {list(wanted)}'
        layouts = {2: "[out, in]", 4: "[filters, channels / groups, height, width]"}
        known = parameter.trained and len(wanted) in layouts
        layout = f": weights are {layouts[len(wanted)]}" if known else ""
        raise InputError(f"{shown(path)} is {list(array.shape)}, but {needs}. {remedy}{layout}.")
    if len(wrong := np.argwhere(~np.isfinite(array))):
        problem = f"{shown(path)} is {array[tuple(wrong[0])]} at {wrong[0].tolist()}."
        raise InputError(f"{problem} Replace it with a finite number.")
    return array[..., columns.first : columns.first + shape[-1]] if columns else array
